# Editing a position on the table.
title: Set up a position
leave: This position is not saved. Leave it all the same?
ask: That is a question. Enter takes it to the rule check's box.
undone: "Undone: {entry}"
redone: "Redone: {entry}"
row_full: "{player} has more than {most} birds in {habitat}"
stand_ins: {one: "{birds} is only a stand-in.", other: "{birds} are only stand-ins."}
goal_not_set: (not set)
new: {hand: "+card ", bonus: "+bonus "}
help: >-
  What you type goes where the cursor is. Tab takes it to the next place; the arrows and the mouse take it anywhere.
  A few letters of a name are enough, and ↑ ↓ choose among the suggestions. Numbers after a bird's name are its eggs,
  cached food and tucked cards. The entries below work wherever the cursor is, several in a line with commas between
  them, and for another player after their name. An entry is applied whole or refused whole.

key:
  next: next place
  step: step
  settings: settings
  list: list
  player: other player
  undo: undo
  redo: redo
  examples: examples
  remove: remove
  set: set
  next_count: next count
  token: put or take a token
  winner: who won
tip:
  next: go on to the next row, the map, the food, the cards, the next player and the goals
  step: play on from this position, with a yes or a no for each move
  settings: set the mode, names, round, turn and the rest
  list: choose from everything that can go where the cursor is
  player: enter the next player's things

# By the thing under the cursor: what stands before the line, and what can be done there.
at:
  row:
    place: "{player}'s {habitat}"
    how: 'Type a few letters of a bird and Enter. Its eggs can follow: "rook2", and then cached food and tucked cards: "rook2 1 3". Tab: next row.'
  bird:
    place: "{player}'s {card}"
    how: 'A digit sets the marked count. Or type "2 fish" (cached), "full", "used" (a pink power), or another bird to take its place.'
  sideways:
    place: "{player}'s {card}"
    how: 'A digit sets the marked count. Or type "sideways", "upright", "2 fish" (cached), "full", or another bird to take its place.'
  nectar:
    place: "{player}'s spent nectar"
    how: "Type a digit for each row from the marked one on, and Enter: \"301\". Nectar in the supply goes with the food."
  space:
    place: "{player}'s tokens, at {space}"
    how: "Type the spaces that have a token of {player} and Enter: \"b1a2f2\". Or click them. F6 changes to the other player."
  food:
    place: "{player}'s food"
    how: "Type a digit for each food from the marked one on, and Enter: \"20103\". Or by name: \"2 fish 1 seed\"."
  bonus:
    place: "{player}'s bonus cards"
    how: Type a few letters of a bonus card, and Enter.
  hand:
    place: "{player}'s hand"
    how: Type a few letters of a bird, and Enter. A number fills the hand up with any cards.
  player:
    place: "{player}"
    how: Type another name, and Enter.
  automa:
    place: "{player}"
    how: Type a few letters of each bird that it has face up, and Enter. Numbers set the counts from the marked one on.
  goal:
    place: "Goal {n}"
    how: Type a word of the goal's tile, and Enter.
  past_goal:
    place: "Goal {n}"
    how: "If it is scored, type who won it: \"{first}\", \"{second}\" or \"tie\". A word of its tile sets the tile."
  past_points:
    place: "Goal {n}"
    how: "Type each player's points for it, and Enter: \"4 1\". A word of its tile sets the tile."
  group:
    place: Largest group
    how: It follows from the tokens on the map.
  tray:
    place: Tray
    how: Type a few letters of the bird that lies here, and Enter.
  deck:
    place: Deck
    how: Type a few letters of the bird that is on top, and Enter.
  feeder:
    place: Birdfeeder
    how: "Type all its dice, and Enter: \"2 fish seed split\"."

typing:
  bird: 'Enter takes it; Tab also goes to the next row. ↑ ↓ choose. Add eggs, cached and tucked: "2 1 3", or words: "2 eggs 1 fish", "hand".'
  unfinished: Nothing fits so far. Type on, or press Enter to see why.
  other: Enter takes it, ↑ ↓ choose another, and Esc empties the line.

count:
  eggs: eggs
  cached: "cached {food}"
  tucked: tucked
  cards: cards
  turns: turns left
  reset: on the reset space
  automa_face_down: face down
  automa_eggs: eggs
  automa_caches: cache tokens
  automa_cubes: goal cubes

detail:
  eggs: {one: 1 egg, other: "{n} eggs"}
  cached: "{food} cached"
  tucked: {one: 1 tucked card, other: "{n} tucked cards"}
  spent: pink power used
  unspent: pink power not used
  sideways: sideways
  upright: upright

refused:
  because: "{cause}"
  nothing: "nothing fits \"{entry}\". F3 lists what you can set; a question ends in ?"
  near: "nothing fits \"{entry}\". Did you mean {card}?"
  word: "\"{word}\" is no detail of a bird. Try \"2 eggs\", \"1 fish\", \"3 tucked\", a habitat or \"hand\"."
  which: "is \"{word}\" {options}? Type more of it."
  how_many: "\"{word}\" needs a number."
  number: "there is nothing here for the number {n}. Add what it counts, such as \"{n} fish\"."
  whole_number: "a count is a whole number from 0 to {n}."
  twice: that gives the same thing twice.
  two_places: a card lies in one place only.
  off_the_mat: only a bird on a mat has eggs, cached food or tucked cards.
  tray_slot: "the tray has slots 1 to {n}."
  dice: "the birdfeeder holds 1 to {n} dice."
  no_nectar: "there is no nectar without Oceania. Type \"oceania\" to add that set."
  other_set: "{card} is a card of {set}. Type \"{word}\" to add that set."
  no_map: this way to play has no duet map.
  space: "the map has no space {space}."
  tile: "that tile lies on round {n}, as \"{goal}\". Remove it there first."
  last_goal: the last goal follows from its tile and the table.
  automa_name: the Automa keeps its name.
  too_many: "a line holds at most {n} entries."

# What F3 and the help list. Choosing one types its word.
topic:
  put: {name: A bird on the mat, word: "", like: "koel · stork wetland · Black rook 2"}
  details: {name: What lies on it, word: "", like: "rook 1 egg 2 fish 3 tucked · koel used"}
  piles: {name: Other cards, word: "", like: "rook hand · rook tray 2 · rook deck · 3 cards"}
  food: {name: Food, word: "", like: "2 fish · 1 seed 2 fruit"}
  token: {name: Duet tokens, word: "", like: "b1 a2 f2 · Black c4"}
  turn: {name: Whose turn it is, word: turn, like: "Black turn · last turn"}
  round: {name: Round, word: round, like: "round 3 · round end · Black started"}
  turns: {name: Turns left, word: turns, like: "2 turns"}
  goal: {name: Goals, word: goal, like: "goal 4 wetland · goal 1 Black · goal 2 tie"}
  game: {name: Mode and players, word: game, like: "standard 4 · solo · flock 7"}
  sets: {name: Card sets, word: sets, like: "asia base · europe · oceania"}
  sideways: {name: A sideways bird, word: "", like: "roller sideways · roller upright"}
  nectar: {name: Spent nectar, word: nectar spent, like: "2 nectar forest · nectar 3 0 1"}
  cubes: {name: Action cubes this round, word: cubes, like: "3 cubes grassland · 2 cubes play"}
  name: {name: A player's name, word: name, like: "name Anna"}
  feeder: {name: Birdfeeder, word: feeder, like: "feeder 2 fish seed"}
  rolls: {name: The next dice, word: rolls, like: "rolls fish fish split"}
  birds: {name: Any birds, word: birds, like: "3 birds forest · 4 eggs total"}
  reset: {name: Reset tokens, word: reset, like: "1 reset"}
  used: {name: Actions taken this round, word: did, like: "did eggs"}
  deck: {name: Deck and discards, word: deck, like: "deck empty · rook discard"}
  remove: {name: Remove something, word: remove, like: "remove koel · remove c4"}

action: {play: play a bird, food: gain food, eggs: lay eggs, cards: draw cards}

# What a suggestion says. `word` has the words that find it, under the same key.
edit:
  put: "{player} has {card} in {habitat}{details}"
  replace: "{card} in the place of {old}{details}"
  details: "{card}: {details}"
  go_to: "Go to {card}"
  face_up: "{player} has {card} face up"
  tokens: {one: "{player} has a token on {spaces}", other: "{player} has tokens on {spaces}"}
  no_tokens: "No token on {spaces}"
  winner: "Goal {n} went to {players}"
  winner_on: "Goal {n} went to {players}, so it is round {next}"
  round_points: {one: "{player} scored 1 point for goal {round}", other: "{player} scored {n} points for goal {round}"}
  no_goal: "Goal {n} has no tile and no points"
  given: "{line}, for {player}"
  clear: Clear the table
  both: "{first} · {second}"
  birds: {one: "{player} has 1 bird in {habitat}", other: "{player} has {n} birds in {habitat}"}
  mat_eggs: {one: "{player} has 1 egg in all", other: "{player} has {n} eggs in all"}
  row_eggs: {one: "{player} has 1 egg in {habitat}", other: "{player} has {n} eggs in {habitat}"}
  nests:
    one: "{player} has 1 egg, with an extra bird in {habitat} to hold it"
    other: "{player} has {n} eggs, with extra birds in {habitat} to hold them"
  hand: "{player} has {card} in hand"
  tray: "{card} lies in tray slot {n}"
  deck: "{card} is on top of the deck"
  discard: "{card} is on the discards"
  remove: "Remove {card}"
  bonus: "{player} has the bonus card {card}"
  bonus_deck: "{card} is on top of the bonus deck"
  food: "{player} has {food}"
  no_food: "{player} has no food"
  cards: {one: "{player} has 1 card in hand", other: "{player} has {n} cards in hand"}
  used: "{player} has taken this action in this round: {action}"
  unused: "{player} has not taken this action in this round: {action}"
  cubes: {one: "{player} has 1 cube on: {action}", other: "{player} has {n} cubes on: {action}"}
  nectar: "{player} has spent {n} nectar in {habitat}"
  nectar_rows: "{player} has spent {counts} nectar, from the top row down"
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
  filler: a an the in on with and has have of
  question: can may does do is are what why how who when where which must should if will would
  tie: tie tied both
  winner: goal won winner
  winner_on: goal won winner
  eggs: egg eggs
  tucked: tucked tucks
  cached: cached caches
  hand: hand
  tray: tray
  deck: deck
  discard: discard discarded
  full: full
  spent: used spent
  unspent: unused
  remove: remove delete
  me: my I
  them: their they
  birds: birds bird any row full
  any: any another
  none: "no"
  one_egg: egg
  row_full: full
  dice: die dice
  no_food: no food
  mat_eggs: eggs egg total mat no
  row_eggs: eggs egg total row
  nests: eggs egg total mat
  game: game mode players
  food: food
  cards: cards card hand birds
  used: did taken done actions cubes cube
  unused: did taken done actions cubes cube not
  cubes: did taken done actions cubes cube times
  nectar: spent paid
  sideways: sideways
  upright: upright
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
  goal: goal goals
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
