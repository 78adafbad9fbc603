# The rule check on screen.
title: Rule check
folder: "Folder: {folder}"
seventh_player: Purple

menu:
  editor:
    name: Set up a position
    about: "Type the birds that matter (\"koel\", \"stork full\"), then try the move. You get a yes or a no, with the rule."
  examples:
    name: Tricky situations
    about: Questions that often come up, with their answers. Search by bird or topic.
  file:
    name: Open a scenario file
    about: Step through a position that was saved or written earlier.
  help: >-
    The rule check uses the same rules as the game. You only have to set up what your question is about; the rest
    of the table is filled in for you. In a game on this computer, w opens it on a copy of that game.

key:
  start: start
  end: last step
  player: player
  step: step
  run_on: to the bird
  scenario: scenario
  try: try a move
  rule: rule
  dice: dice
  edit: edit
  undo: undo
  save: save
  examples: examples
  cancel: stop searching
  proof: step through its line

editor:
  title: Set up a position
  prompt: "For {player}:"
  welcome: >-
    Say what matters, with Enter after each: "koel", "stork full", "2 fish", "3 birds in my forest". Then ask:
    "they lay eggs", "may I play rook", "reroll".
  start: Step through it
  to_move: "{player} is to move"
  round_ends: the round ends
  clear: Clear the table
  cleared: The table is empty again.
  undone: "Undone: {entry}"
  row_full: "{player} has more than {most} birds in {habitat}"
  mend: Mend this before you step through it. Ctrl+Z takes the last entry back.
  nothing: Nothing fits that. Enter one thing at a time; Esc empties the line and lists what you can set.
  nearest: "Nothing fits all of that. The nearest things, with ↓:"
  missed: "Not understood, and still in the line: {parts}"
  stand_ins: {one: "{birds} is only a stand-in.", other: "{birds} are only stand-ins."}
  fed: "No food was entered, so {player} gets what the bird costs."
  type_name: Type a name of 1 to 16 letters that no other player or bird has.
  leave: This position is not saved. Leave it all the same?
  help: >-
    Type a few letters, pick a suggestion with ↑ ↓ and press Enter. A comma, full stop or question mark enters it too, so you
    can type whole sentences; a question is then answered at once. An
    entry is for the player named before the line: Tab changes that, and so do "my", "their" or a name. A number
    sets a count, and without one there is one more. Type a bird's name again, or click it, to change or remove it.
    Enter on an empty line steps through the position, Ctrl+Z undoes, Ctrl+S saves and F2 opens the examples.

topic:
  put: {name: A bird on the mat, like: "koel · stork wetland · their rook"}
  birds: {name: So many birds, like: "3 birds in my forest · any bird"}
  eggs: {name: Eggs, like: "4 eggs · stork full · stork 2 eggs"}
  food: {name: Food, like: "2 fish · 1 seed 2 fruit · 0 fish"}
  hand: {name: Cards in hand, like: "rook hand · 3 cards"}
  ask: {name: The move in question, like: "they lay eggs · play rook · reroll · place c4"}
  turn: {name: Whose turn it is, like: "their turn · my last turn"}
  token: {name: Duet tokens, like: "c4 · their a1 a2"}
  feeder: {name: Birdfeeder, like: "feeder 2 fish seed"}
  tray: {name: Tray, like: "rook tray · tray 2 empty"}
  bonus: {name: Bonus cards, like: "forest ranger"}
  remove: {name: Remove something, like: "remove koel · remove c4"}
  cached: {name: Cached food, like: "rook 2 seeds"}
  tucked: {name: Tucked cards, like: "rook 3 tucked"}
  spent: {name: A used pink power, like: "koel used"}
  reset: {name: Reset tokens, like: "1 reset"}
  rolls: {name: The next dice, like: "rolls fish fish split"}
  deck: {name: Deck and discards, like: "rook deck · rook discard · deck empty"}
  round: {name: Round, like: "round 3 · round end · they started"}
  turns: {name: Turns left, like: "2 turns"}
  goal: {name: Goals, like: "goal edge · goal 2 pairs · 5 goal points"}
  used: {name: Actions taken this round, like: "did eggs"}
  game: {name: "Mode, players and sets", like: "standard 4 · solo · flock 7 · base"}
  name: {name: A player's name, like: "name Anna"}

action: {play: play a bird, food: gain food, eggs: lay eggs, cards: draw cards}

# What a suggestion says. `word` has the same keys, with the words that find it; a topic types the first one.
edit:
  put: "{player} has {card} in {habitat}"
  both: "{first} · {second}"
  points: "Explain {player}'s points"
  goal_standing: "The Goals pane shows who leads; \"goal edge\" and the like set a goal"
  try: "May {player} {move}?"
  token_where: "Where may the token go for {card} in {habitat}?"
  birds: {one: "{player} has 1 bird in {habitat}", other: "{player} has {n} birds in {habitat}"}
  mat_eggs: {one: "{player} has 1 egg in all", other: "{player} has {n} eggs in all"}
  row_eggs: {one: "{player} has 1 egg in {habitat}", other: "{player} has {n} eggs in {habitat}"}
  nests:
    one: "{player} has 1 egg, with an extra bird in {habitat} to hold it"
    other: "{player} has {n} eggs, with extra birds in {habitat} to hold them"
  play: "May {player} play {card} in {habitat}?"
  play_fed: "With its food, may {player} play {card} in {habitat}?"
  hand: "{player} has {card} in hand"
  tray: "{card} lies in tray slot {n}"
  deck: "{card} is on top of the deck"
  discard: "{card} is on the discards"
  remove: "Remove {card}"
  full: {one: "{card} is full, with 1 egg", other: "{card} is full, with {n} eggs"}
  eggs: {one: "{card} has 1 egg", other: "{card} has {n} eggs"}
  no_eggs: "{card} has no eggs"
  spent: "{card} has used its pink power"
  unspent: "{card} has not used its pink power"
  tucked: {one: "{card} has 1 tucked card", other: "{card} has {n} tucked cards"}
  cached: "{card} has {food} cached"
  bonus: "{player} has the bonus card {card}"
  bonus_deck: "{card} is on top of the bonus deck"
  gain_food: "What happens if {player} gains food?"
  lay_eggs: "What happens if {player} lays eggs?"
  draw_cards: "What happens if {player} draws cards?"
  food: "{player} has {food}"
  no_food: "{player} has no food"
  cards: {one: "{player} has 1 card in hand", other: "{player} has {n} cards in hand"}
  used: "{player} has taken this action in this round: {action}"
  unused: "{player} has not taken this action in this round: {action}"
  token: "{player} has a token on {space} ({symbol})"
  no_token: "Remove the token on {space} ({symbol})"
  tokens: "Put or remove {player}'s tokens on {spaces}"
  reset: {one: "{player} has 1 token on the reset space", other: "{player} has {n} tokens on the reset space"}
  feeder: "The birdfeeder shows: {faces}"
  feeder_less: "Take a die out of the birdfeeder: {face}"
  feeder_more: "Put a die into the birdfeeder: {face}"
  rolls: "The next dice show: {faces}"
  rolls_less: "Drop from the next dice: {face}"
  rolls_more: "Add to the next dice: {face}"
  turn: "It is {player}'s turn"
  first: "{player} started this round"
  turns: {one: "{player} has 1 turn left", other: "{player} has {n} turns left"}
  round: "It is round {n}"
  last_turn: "{player} has the last turn of the round"
  round_end: "The round ends: nobody has a turn left"
  goal: "Goal {n}: {goal}"
  goal_points: {one: "{player} has scored 1 point with goals", other: "{player} has scored {n} points with goals"}
  tray_empty: "Tray slot {n} is empty"
  rest_deck: "All other birds are in the deck"
  rest_discard: "The deck is empty; all other birds are discarded"
  rest_out: "The deck and the discards are empty"
  mode_duet: "Duet, {n} players"
  mode_standard: "Standard play, {n} players"
  mode_flock: "Flock, {n} players"
  mode_solo: "Solo against the Automa, on the duet map"
  mode_solo_standard: "Solo against the Automa, with standard goals"
  sets: "Cards from: {sets}"
  scoring_green: "Goals score by place (green side)"
  scoring_blue: "Goals score a point each (blue side)"
  difficulty: "The Automa's level is {level}"
  automa_eggs: {one: "{player} has 1 egg", other: "{player} has {n} eggs"}
  automa_caches: {one: "{player} has 1 cache token", other: "{player} has {n} cache tokens"}
  automa_face_down: {one: "{player} has 1 bird face down", other: "{player} has {n} birds face down"}
  automa_cubes: {one: "{player} has 1 cube on the goal", other: "{player} has {n} cubes on the goal"}
  name: "Call {player} {name}"

word:
  idle: a an the is are has have had in on at to of with and it its it's for can may what if when from there
    do does how about also only just still now then but so already allowed happens happen got am be that this some
    please show shows showing all
  numbers: zero one two three four five six seven eight nine ten eleven twelve
  it: it
  points: points score many why who wins winning leads ahead
  goal_standing: goal goals round who wins winning leads leading ahead
  trade: trade exchange swap extra discard spend
  trade_gain_food: card die more
  trade_lay_eggs: food token egg more
  trade_draw_cards: egg card more
  and: and
  with: with
  any: any another
  none: "no"
  one_egg: egg
  row_full: full
  dice: die dice
  no_food: no food
  where: where which
  token_where: where which token duet go goes put place space spaces map
  birds: birds bird any another row full
  mat_eggs: eggs egg total mat no
  row_eggs: eggs egg total row
  nests: eggs egg total mat
  try: again
  try_reroll: reroll re roll dice die
  try_take: take
  try_draw: draw take
  try_place: place put go
  try_reset_tray: reset
  try_reset_feeder: reset
  try_lay: lay
  try_use: use activate
  with_bird: egg power
  me: my mine me I I've I'm
  them: their they them his her he she opponent opponent's
  split: split
  ask: action
  game: game mode players
  put: bird mat tableau row
  play: play plays afford pay use them cached food action
  play_fed: play plays action
  hand: hand card holds
  tray: tray slot
  deck: deck top
  discard: discard discards discarded pile
  remove: remove delete no
  full: full eggs nest
  eggs: egg eggs
  no_eggs: no remove eggs empty
  spent: used spent pink power
  unspent: used unused not spent pink power
  tucked: tucked tuck under cards
  cached: cached cache caches
  bonus: bonus card
  bonus_deck: deck top bonus
  gain_food: gain gains take takes get food dice many much action
  lay_eggs: lay lays eggs get many action
  draw_cards: draw draws cards get many action
  food: food
  cards: cards card hand birds
  used: did taken done actions
  unused: did taken done actions not
  token: token tokens duet map space
  no_token: token tokens duet map space remove
  tokens: tokens
  reset: reset tokens space
  feeder: feeder birdfeeder dice die left
  feeder_less: remove die dice out
  feeder_more: add die dice
  rolls: rolls roll next
  rolls_less: remove die dice
  rolls_more: add die dice
  turn: turn move
  first: first started starts player round
  turns: turns left
  round: round
  last_turn: last turn round
  round_end: round end ends
  goal: goal goals round
  goal_points: goal points scored
  tray_empty: tray slot empty
  rest_deck: deck rest full
  rest_discard: deck empty discards rest
  rest_out: deck empty discards rest
  mode_duet: duet
  mode_standard: standard
  mode_flock: flock
  mode_solo: solo automa
  mode_solo_standard: solo automa standard
  sets: sets set
  scoring_green: green scoring side
  scoring_blue: blue scoring side
  difficulty: level difficulty
  automa_eggs: eggs egg
  automa_caches: cached caches cache food
  automa_face_down: birds bird face down cards
  automa_cubes: cubes cube goal
  name: name rename call

stepper:
  intro: "Pick a move, one that isn't lit too, or press / and type one. You get a yes or a no, with the rule."
  step: "step {n} of {total}"
  next: "Next (Space):"
  allowed: "Allowed:"
  detour: make these moves
  pending: "Still to come:"
  fixed: "Fixed:"
  claims: {one: check the scenario's claim, other: "check the scenario's {n} claims"}
  over: "Press s for the score and why, or Backspace to go back."
  mid_turn: "Only the start of a turn can be edited or saved. Finish this turn here first."

step:
  try: "try to {move}"
  expect: "check {facts}"
  rolls:
    zero: "the next dice are left to chance"
    one: "the next die shows {faces}"
    other: "the next dice show {faces}"

verdict:
  allowed: "Yes"
  refused: "No"
  not_yet: "Not yet"
  quoted: "“{move}”"
  after: "Yes, after {way}."
  even_after: "Not after {way} either. {reason}"
  never: Nothing later in this turn leads to it.
  cut_short: There were too many ways to try them all.
  no_bird: A token is placed only for a bird that is played, and no bird in the hand leads to that choice.
  reach: {zero: "No space matches, so the token goes to the reset space.", one: "The token may go on {spaces}, or to the reset space.", other: "The token may go on {spaces}, or to the reset space."}
  holds: "True"
  fails: "False"
  undecided: "Undecided"
  not_refused: "The scenario expects a refusal, but you may {move}."
  other_rule: "The scenario expects a refusal by another rule. {rule}"
  line_stops: "The steps can't go on from here."
  turn_was_over: "The turn had ended already."

figures:
  row:
    zero: "With no birds, {habitat} gives {gain}."
    one: "With 1 bird, {habitat} gives {gain}."
    other: "With {n} birds, {habitat} gives {gain}."
  column:
    zero: "Column {column} costs no eggs."
    one: "Column {column} costs 1 egg; {player} has {have}."
    other: "Column {column} costs {n} eggs; {player} has {have}."
  eggs: "That makes {n}, and its limit is {limit}."
  over_limit: "That makes {n}, which is {over} over its limit of {limit}: this power allows that."
  may_exceed: "this power may go {over} over the limit of {limit}"
  space: "{space} ({symbol}) is free and matches."

trade:
  food: You may also discard a card, {times}, for one more die.
  eggs: You may also discard a food, {times}, for one more egg.
  cards: You may also discard an egg, {times}, for one more card.
  closed: "There is no trade: that takes {birds} birds in the row."
  never: This row has no trade.

try:
  fillers: a an the is are has have had in on at to of with and it its it's for can may what if when from there
    do does how about also only just still now then but so already allowed happens happen got am be that this some
    please show shows showing all
  title: Try a move
  allowed: allowed
  later: "not now; Enter looks ahead"
  how: "Type any move, allowed or not: \"play rook\", \"lay stork\", \"c4\", \"reroll\"."
dice:
  split_typed: split
  title: The next dice show
  how: "Type or pick the faces, in order: \"2 fish seed split\"."
  faces: A die shows {faces}.
  split: the split face

tip:
  run_on: "run on to the next moment of the bird in question, or of the one that you point at"
  step: go on to the next step; after the last, check the claims
  start: "go back to it, with a scenario's own steps"
  scenario: go to the file's other scenarios
  try: type any move, allowed or not
  rule: read the rule that decides
  dice: choose what the next dice show
  edit: open the starting position in the editor
  edit_here: open the start of this turn in the editor
  save: write the position and the steps so far to a scenario file

claims:
  title: Claims
  searching: "Searching every way to finish the turn: {states} of at most {most} states…"
  can_holds: "{facts}"
  can_fails: "there is no way to finish the turn so that {facts}"
  cannot_holds: "there is no way to finish the turn so that {facts}"
  cannot_fails: "it can happen that {facts}"
  must_holds: "{facts}, however the turn is finished"
  must_fails: "the claim is that {facts}, but {found}"
  undecided: "there are too many ways to finish the turn to tell whether {facts}; the limit is {most:,} states"
  line: "After: {moves}."

# `count` is a number, or one of `bound`.
fact:
  food_invertebrate: {one: "{who} has {count} invertebrate", other: "{who} has {count} invertebrates"}
  food_seed: {one: "{who} has {count} seed", other: "{who} has {count} seeds"}
  food_fish: "{who} has {count} fish"
  food_fruit: "{who} has {count} fruit"
  food_rodent: {one: "{who} has {count} rodent", other: "{who} has {count} rodents"}
  cached_invertebrate: {one: "{who} has {count} invertebrate cached", other: "{who} has {count} invertebrates cached"}
  cached_seed: {one: "{who} has {count} seed cached", other: "{who} has {count} seeds cached"}
  cached_fish: "{who} has {count} fish cached"
  cached_fruit: "{who} has {count} fruit cached"
  cached_rodent: {one: "{who} has {count} rodent cached", other: "{who} has {count} rodents cached"}
  food: "{who} has {count} food"
  eggs: {one: "{who} has {count} egg", other: "{who} has {count} eggs"}
  cached: "{who} has {count} cached food"
  tucked: {one: "{who} has {count} tucked card", other: "{who} has {count} tucked cards"}
  reset: {one: "{who} has {count} token on the reset space", other: "{who} has {count} tokens on the reset space"}
  turns: {one: "{who} has {count} turn left", other: "{who} has {count} turns left"}
  hand: {one: "{who} has {count} card in hand", other: "{who} has {count} cards in hand"}
  bonus: {one: "{who} has {count} bonus card", other: "{who} has {count} bonus cards"}
  tokens: {one: "{who} has {count} token on the map", other: "{who} has {count} tokens on the map"}
  forest: {one: "{who} has {count} bird in the forest", other: "{who} has {count} birds in the forest"}
  grassland: {one: "{who} has {count} bird in the grassland", other: "{who} has {count} birds in the grassland"}
  wetland: {one: "{who} has {count} bird in the wetland", other: "{who} has {count} birds in the wetland"}
  score: {one: "{who} has {count} point", other: "{who} has {count} points"}
  score_birds: {one: "{who} has {count} point for birds", other: "{who} has {count} points for birds"}
  score_bonus: {one: "{who} has {count} point for bonus cards", other: "{who} has {count} points for bonus cards"}
  score_goals: {one: "{who} has {count} point for goals", other: "{who} has {count} points for goals"}
  score_eggs: {one: "{who} has {count} point for eggs", other: "{who} has {count} points for eggs"}
  score_cached: {one: "{who} has {count} point for cached food", other: "{who} has {count} points for cached food"}
  score_tucked: {one: "{who} has {count} point for tucked cards", other: "{who} has {count} points for tucked cards"}
  score_map: {one: "{who} has {count} point for the map", other: "{who} has {count} points for the map"}
  goal: "{who} counts {count} for the goal “{goal}”"
  round: "the round is {count}"
  first: "{who} is the first player"
  turn: "it is {who}'s turn"
  over: the game is over
  not_over: the game isn't over
  feeder: {one: "the birdfeeder holds {count} die", other: "the birdfeeder holds {count} dice"}
  tray: {one: "the tray holds {count} card", other: "the tray holds {count} cards"}
  second_table_feeder: {one: "the second birdfeeder holds {count} die", other: "the second birdfeeder holds {count} dice"}
  second_table_tray: {one: "the second tray holds {count} card", other: "the second tray holds {count} cards"}
fact_list:
  tokens: {zero: "{who} has no token on the map", one: "{who}'s token is on {items}", other: "{who}'s tokens are on {items}"}
  hand: {zero: "{who} has no card in hand", one: "{who}'s hand is {items}", other: "{who}'s hand is {items}"}
  bonus: {zero: "{who} has no bonus card", one: "{who}'s bonus card is {items}", other: "{who}'s bonus cards are {items}"}
  forest: {zero: "{who}'s forest is empty", one: "{who}'s forest holds {items}", other: "{who}'s forest holds {items}"}
  grassland: {zero: "{who}'s grassland is empty", one: "{who}'s grassland holds {items}", other: "{who}'s grassland holds {items}"}
  wetland: {zero: "{who}'s wetland is empty", one: "{who}'s wetland holds {items}", other: "{who}'s wetland holds {items}"}
  winners: {zero: nobody has won yet, one: "{items} wins", other: "{items} share the win"}
  feeder: {zero: the birdfeeder is empty, one: "the birdfeeder shows {items}", other: "the birdfeeder shows {items}"}
  tray: "the tray shows {items}"
  second_table_feeder: {zero: the second birdfeeder is empty, one: "the second birdfeeder shows {items}", other: "the second birdfeeder shows {items}"}
  second_table_tray: "the second tray shows {items}"
  empty_slot: an empty slot
bound: {under: "fewer than {n}", over: "more than {n}", most: "at most {n}", least: "at least {n}", not: "more or fewer than {n}"}

run_on:
  label: "Full stop (.):"
  to: "run on to {bird}"
  point: Point at a bird with the arrows, then press . again.
  asked: "The question is about {bird} now."
  move: {one: "“{move}”", other: "“{move}” {n} times"}
  answered: "Answered for you: {moves}."
  many: "Answered for you: {n} questions, ending with {moves}."

what_if:
  status: "What if… unseen cards and dice are invented"
  intro: >-
    This is a copy, so try what you like; Esc returns to your game. Every card that you couldn't see, the other
    hands too, and every roll is invented.

examples:
  title: Tricky situations
  field: "Search by bird or topic: koel, pink, reroll, goals…"
  open: step through
  answer: "Answer: {answer}"
  count: {one: 1 situation, other: "{n} situations"}
  none: No situation has those words. Try fewer, or set up your own position.
  help: >-
    Type a bird, a topic or a word from the question. The answer and its rule are at the bottom. Enter steps
    through the situation, Ctrl+E opens it in the editor so that you can make it yours, and Ctrl+R shows the rule.

open:
  title: Open a scenario file
  field: Type a file's name or path
  open: open
  help: Scenario files end in .yaml. Pick a folder to look into it, or type or paste a whole path.

save:
  title: Save as a scenario file
  field: Type a name or path, or press Enter
  open: save
  stem: scenario
  new: "Save as {file}"
  replace: "Replace {file}"
  sure: "{file} exists already. Replace it?"
  failed: "it can't be written: {reason}"
  done: "Saved as {file}"
  help: The file holds the position and the steps so far. `wingspan-asia check FILE` runs it again.
