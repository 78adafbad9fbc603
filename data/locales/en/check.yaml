# The rule check on screen.
title: Rule check
folder: "Folder: {folder}"
seventh_player: Purple

menu:
  editor:
    name: Set up a position
    about: "Put the birds that matter on the table, then try the move. You get a yes or a no, with the rule."
  examples:
    name: Tricky situations
    about: Questions that often come up, with their answers. Search by bird or topic.
  file:
    name: Open a scenario file
    about: Step through a position that was saved or written earlier.
  score:
    name: Score a cardboard game
    about: Type in the finished table, and get the score sheet and the winner.
  help: >-
    The rule check uses the same rules as the game. You only have to set up what your question is about; the rest
    of the table is filled in for you. In a game on this computer, w opens it on a copy of that game.

key:
  start: start
  end: last step
  step: step
  run_on: to the bird
  scenario: scenario
  try: try a move
  rule: rule
  dice: dice
  edit: edit
  save: save
  cancel: stop searching
  proof: step through its line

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
  slots: "With {n} slots filled, {habitat} gives {gain}."
  column:
    zero: "Column {column} costs no eggs."
    one: "Column {column} costs 1 egg; {player} has {have}."
    other: "Column {column} costs {n} eggs; {player} has {have}."
  eggs: "That makes {n}, and its limit is {limit}."
  over_limit: "That makes {n}, which is {over} over its limit of {limit}: this power allows that."
  may_exceed: "{over} over its limit of {limit}, as the power allows"
  space: "{space} ({symbol}) is free and matches."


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
  food_nectar: "{who} has {count} nectar"
  cached_nectar: "{who} has {count} nectar cached"
  nectar: "{who} has spent {count} nectar"
  nectar_forest: "{who} has spent {count} nectar in the forest"
  nectar_grassland: "{who} has spent {count} nectar in the grassland"
  nectar_wetland: "{who} has spent {count} nectar in the wetland"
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
  score_nectar: {one: "{who} has {count} point for nectar", other: "{who} has {count} points for nectar"}
  score_map: {one: "{who} has {count} point for the map", other: "{who} has {count} points for the map"}
  goal: "{who} counts {count} for the goal “{goal}”"
  round: "the round is {count}"
  first: "{who} is the first player"
  turn: "it is {who}'s turn"
  over: the game is over
  not_over: the game isn't over
  sideways: "{who} lies sideways"
  not_sideways: "{who} doesn't lie sideways"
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
  answered: "Answered for you: {moves}."
  move: "“{move}” for {player}"
  moves: "{n} moves"
  skipped: {one: 1 question skipped, other: "{n} questions skipped"}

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
