# The words of the table. A pane's words have little room: the snapshots show how little.

header:
  setup: Set-up
  scores_hidden: "{when} · scores hidden"
  turn: Round {round} of {rounds}
  round_end: End of round {round}
  over: The game is over
  lesson: First game? Press t for a short lesson on this choice.
thinking: "{player} is thinking…"
curtain:
  setup: "{player}, take the keyboard to choose your starting cards."
  turn: "{player}, it is your turn."
  choice: "{player}, you have a choice to make with your cards."
  look: "{player}, take the keyboard to see your cards."
  how: Press Space to show your hand, when nobody else is looking.
  or_decline: Press Space to see your cards, or 0 to decline.
  or_return: Press Space to show your hand, or Escape to go back to the question.
look:
  heading: "{player}, you drew {cards}."
  how: Press Enter to hide your hand and pass the keyboard.
over:
  heading: The game is over.
  how: Press Enter for the score sheet.

# Menus
keep:
  prompt: "{player}, keep {n} in all: birds (1–5) and food (6–0), in any mix."
  done: Keep these
  more: Choose {n} more.
  enough: Or change your mind with the same keys.
  fewer: That is {n} too many.
where:
  token: "{player}, on which space does the token of {what} go?"
  token_and_habitat: "{player}, which space for {what}? The space picks the habitat."
  first_token: "{player}, which space for the first token of {what}?"
  play: "{player}, in which habitat does {what} go?"
  tuck: "{player}, under which bird do you tuck {what}?"
  cache: "{player}, on which bird do you cache the {what}?"
  give: "{player}, who gets {what}?"
  give_food: "{player}, who gets the {what}?"
  steal: "{player}, whose {what} do you steal?"
  keep: "{player}, keep {what}, or tuck it?"
  cover: &what_of "{player}, what becomes of {what}?"
  replace: *what_of
  group: "{player}, which group of {what} lays eggs?"
  kind: "{player}, {what}: which one?"
  only_kind: "{player}, {power}: {what}?"
kind:
  take: Take a die
  gain: Gain food
  cache: Cache food
  lay: Lay an egg
  draw: Draw from the tray
  draw_deck: Draw from the deck
  tuck: Tuck a card
  tuck_deck: Tuck from the deck
  discard_food: Pay food
  discard_egg: Pay an egg
  discard: Discard a card
place: {map: on the map, play: play, mat: on the mat, tray: in the tray, cards: a card}
reset: {reset_tray: ↻tray, reset_feeder: ↻feeder}
use:
  unpaid: Pay nothing, do the rest
  no_eggs: Use it, and lay none
  lay:
    one: "{player}, do you use {power}? Then lay an egg on a bird."
    other: "{player}, do you use {power}? Then lay the first of {n} eggs."
shortcut:
  draw_cards: {label: draw from the deck, note: "The action Draw cards, beginning with the top card of the deck."}
  gain_food: {label: reroll for food, note: "The action Gain food, beginning with a reroll of all dice."}
way:
  prompt: "{player}, how do you play {bird}?"
  label: {as_usual: As usual, sideways: Sideways, cover: On top of a bird, replace: Replace a bird}
  note:
    as_usual: In 1 free slot, at its cost
    sideways: Over 2 slots, at the same cost
    cover: No food and no eggs. The bird below becomes a tucked card.
    replace: For its food and no eggs. The other bird is discarded.
  cover: "{player}, on top of which bird does {bird} go?"
  replace: "{player}, which bird does {bird} replace?"
  on_mat: Pick it on your mat.
  in_hand: Pick a card in your hand to tuck.
  lose: you lose {things}
  points: {one: 1 point, other: "{n} points"}
  in_all: {one: 1 point in all, other: "{n} points in all"}
  bonus_lost: −{n} for bonus cards
  power_lost: and its power
  tucked: {one: 1 card tucked, other: "{n} cards tucked"}
pay:
  prompt: "{player}, {bird} {where}: pay {payment}?"
  short: "{player}, {bird} {where}: add tokens to {payment}."
  "on": on {space}
  in: in {habitat}
  reset: in {habitat} (reset space)
  pay: Pay
  price: "For {place} you pay {payment}."
  price_to_swap: "For {place} you pay {payment}; swap next."
  extra: "{n} food extra"
  eggs_from: "{eggs} from {bird}"
  swap_food: To pay other food, press its lit key.
  swap_egg: To pay another bird's egg, press its lit key.
  swap_food_egg: To pay other food or eggs, press a lit key.
  choose_eggs: {one: "Or a bird's key pays at once, with its egg.", other: "Or choose the {n} eggs by their birds' keys."}
  add: Add tokens by their lit keys.
  then: You would then pay {payment}.
  by_hand: Clear food
  by_hand_note: Take all tokens back, and choose them one by one.
warning:
  no_room: No bird has room for an egg, so this turn would do nothing.
  no_cards: There is no card to draw, so this turn would do nothing.
  no_bird: After paying, you would have no bird that you can play.
  cover: This goes on top of {bird}, which loses its eggs and food.
  replace: This discards {bird} with all that is on it.
  overpaid: You pay more than you need to. {enough} is enough.
  only_others: Only the others can gain from this power now.
  nothing: You would get nothing at all for this turn.
  bonus: This shows {card} to everyone, and it scores nothing now.
  ask: Do it all the same?
button:
  passed_up: You pass up {power}
  place_reset: The token counts for nothing there, but renews the tray or the feeder later.
  reset_tray: Spends a reset token for three new cards in the tray.
  reset_feeder: Spends a reset token to roll all five dice.
  keep_drawn: It goes into your hand. The other cards are discarded.
  tuck_drawn: It is worth a point under the bird. The other cards are discarded.
  renew_tray: The tray is discarded and dealt afresh, for free. Then you pick.
  reroll: Roll all five dice, and then pick. The other player gets the new dice too.
  keep: The rest is discarded. Next you choose a bonus card.

# Mats
gain:
  food: {one: "{n} die", other: "{n} dice"}
  eggs: {one: "{n} egg", other: "{n} eggs"}
  cards: {one: "{n} card", other: "{n} cards"}
gain_short: {food: "{n} dice", eggs: "{n} egg", cards: "{n}▯"}
row:
  short: {forest: Forest, grassland: Grass, wetland: Wetl.}
  action:
    food: food {gain}
    eggs: lay {gain}
    cards: draw {gain}
  powers: {one: "{n} power", other: "{n} powers"}
  powers_short: {one: "{n} power", other: "{n} powers"}
  room: {zero: no room for any, one: "room for {n}", other: "room for {n}"}
  trade: {one: "{price} buys 1 more", other: "{price} buys 1 more, twice"}
  reset: {food: a food rerolls first, cards: a food renews the tray first}
  completes: a die completes {birds}
  then: "then {powers}"
  cubes: {one: "{n} cube here this round", other: "{n} cubes here this round"}
  spent: used
slot:
  name: "{habitat}, column {n}"
  price: costs {eggs}
  free: next bird
  costs: {zero: costs no egg, one: "costs {n} egg", other: "costs {n} eggs"}
  gives: the row then gives {gain}
  gives_trade: the row then gives {gain} and a trade
food:
  have: you have {n}
  completes: completes {birds}
  by_pair: "completes {birds} by two for one"
  towards: towards {birds}
  saves_pair: saves two for one on {birds}
  loses: then you can't pay {birds}
  eaten_by: for {birds}
  many: "{n} birds"
nectar:
  standing: "{nectar} spent {n} to {best}: {points}"
  spent: "spent {rows}"
  gain: "+{n} for {nectar}"
  spoils: "last turn to spend {n} {nectar}"
  too_late: it spoils before your next turn
seat:
  turns: {one: "{n} turn left", other: "{n} turns left"}
  resets: {one: "{n} reset token", other: "{n} reset tokens"}
  bonus_cards: {one: "{n} bonus card", other: "{n} bonus cards"}
  played: {one: "{n} cube on playing a bird", other: "{n} cubes on playing a bird"}
seats:
  title: Players
dial: {now: Now, next: Next}
automa:
  card: "Latest card:"
  no_card: none yet in this round
  play_bird: play a bird
  draw_cards: draw cards
  lay_eggs: {one: "lay {n} egg", other: "lay {n} eggs"}
  gain_food: gain food
  pink: pink powers
  add_cube: + cube
  remove_cube: − cube
  wants: keeps up to {n} of {points} points
  wants_highest: keeps its best {n} of {points} points
  birds: "Birds: {up} face up, {down} face down"
  caches: {one: "{n} cache token", other: "{n} cache tokens"}
  cubes: {one: "{n} cube on the goal", other: "{n} cubes on the goal"}

# Cards
hand:
  title: Hand
  of: "{player}'s hand"
  empty: No cards
  hidden: {zero: no cards, one: "{n} card, hidden", other: "{n} cards, hidden"}
  more: ▾{n} more
card:
  affordable: you can pay
  by_pairs: with two for one
  with_discount: you can pay with the discount
  with_cards: you can pay with cards
  sideways: sideways
  only_cover: can go on top of a bird
  only_replace: can replace a bird
  needs: needs {things}
  more_food: "{n} more food"
  no_row: its rows are full
  other_food: "no space, but with other food: {spaces}"
  no_space: matches no free space
  spaces: {one: "only {space}", other: "{n} spaces, such as {space}"}
  eggs: {one: "{eggs} of {n} egg", other: "{eggs} of {n} eggs"}
power_mark: {white: 1×, teal: "R:", yellow: "E:"}
bonus:
  dealt: Your bonus cards. You keep one of them.
  gain: bonus card +{n}pt
  see_text: Put the cursor here to read it.
  suits: "{n} of your birds"
  progress: {one: "counts {count}, for {n} point", other: "counts {count}, for {n} points"}
tray:
  title: Tray
  short: Tray
  empty: empty until the turn ends
  to_refill: empty until you refill the tray
deck:
  count: deck {n}
  top: Top of the deck
  piles: "{deck} cards in the deck, {discards} discarded"
feeder:
  title: Feeder
  split: (split)
  instead: not {food}
  one_face: may be rerolled

# The map and the goals
map:
  note: "+ gives a die (forest), egg (grassland) or card (wetland)"
space:
  bonus:
    forest: +{die}
    grassland: +{egg}
    wetland: +card
  bonus_in_full:
    forest: "Bonus: take a die"
    grassland: "Bonus: lay an egg"
    wetland: "Bonus: draw a card"
  bonus_space: bonus space
  reached_by: "Reached by: {birds}"
  token: {one: "{player}'s token", other: "{player}'s token, in a group of {n}"}
  goal: goal {round}
  fewest: "{change}, but fewest wins"
  leads: you lead
  ties: ties {player}
  trails: "{player} has {n}"
  group_grows: group {before}→{after}
  group: group of {n}
  nothing: no bonus, goal or link
  no_bonus_or_link: no bonus or link
goal:
  title: Goals
  group: Largest group
  group_text: Each token in your largest linked group is a point at the end.
  standing: "{count} ({n}pt now)"
log:
  title: Last turns
  whole: Everything so far
  empty: Nothing has happened yet.
motion:
  rolls: "{player} rolls {faces}"
  caught: "{bird}, {wingspan} cm: {total} is under {under}"
  flightless: "{bird} is flightless, and fits any limit"
  prey: "{bird} is caught"
  no_prey: "{bird} gets away"
  cost: "{bird} costs {n} × {food}"
  escapes: "{bird}, {wingspan} cm: {total} is not under {under}"
hint:
  title: Hint
  thinking: Thinking…

# Keys and help
help: >-
  Choose on the table: press the key that is lit on a card, bird, die or space, or click it. The arrows look
  around without changing anything, and the line with ▸ says what the thing under the cursor would do.
key:
  roam: look
  choose: choose
  next: next choice
  inspect: card
  goals: goals
  mat: mats
  score: score
  log: log
  show_hand: show hand
  fill: fill for me
  lesson: lesson
  escape: cancel
  undo: undo
  redo: redo
  hint: hint
  what_if: what if
tip:
  roam: move the cursor over the whole table
  choose: take what the cursor is on
  next: move the cursor from choice to choice
  inspect: read any card in full, the discards too
  goals: all four, with their texts and standings
  mat: bring the next player's mat to the front
  score: the score so far, and why
  log: everything that has happened
  show_hand: lift the curtain
  fill: where several things are to be picked
  back: take back the last step or choice
  escape: close a hint, go back to the question's start, or hide your hand
  undo: take back the whole turn
  redo: put back what was taken back
  what_if: try moves on a copy of the game
  quit: the game is saved after every move
legend:
  key: the key that chooses this thing
  eggs: an egg, and room for one
  extras: cached food and tucked cards on a bird
  trade: what a row's action gives; the plus is its trade
  cubes: "action cubes: beside a name the turns left, in a row those used there this round"
  cards: cards
  reset: tokens on the reset space
  row_reset: in a row's action, any food first buys a new feeder or tray
  nectar: nectar spent in this row; it is the most, or shares first place
  spoils: nectar that spoils before your next turn
  sideways: a bird that lies sideways; the line is where its second slot ends
  spendable: seeds in the supply, and cached ones that can pay too
  lacking: food or an egg that you lack
  by_pair: food that you lack, but can replace with two others
  bonus: counts for your bonus card; may count for it
  when: a power that works once when played, at each round's end, at the game's end
  then: in a power, do the first to get the second; in a free slot, what the row gives with a bird there
  new: has changed since your last choice
  reached: a space that the card under the cursor can reach
  other_food: a space that it reaches only with other food or more eggs
  bonus_space: a bonus space. The letter after it is the region's, and the one before the symbol its owner's.
  score: the score so far, and what the bonus cards that you can see add to it
  leads: leads for this goal
