too_small: The terminal is too small. Make it at least {width} × {height}; nothing is lost.
saved: saved
not_saved: not saved
leave_unsaved: The game can't be written to disk, so the latest moves would be lost. Leave all the same?
unsaved:
  how: Press s to save it somewhere else first. Ctrl+C now quits without saving.
  too_small: The game is not saved! {notice} Ctrl+C now quits without saving.
  elsewhere: save elsewhere
  where: Type a file or a folder, such as one on another disk.
  save: save
  saved: 'The game is saved. Go on with: wingspan-asia resume "{file}"'
  lost: 'The latest moves were not saved. {problem}'
held_key: That key was ignored, because it may still be held down. Let go, wait a moment and press it again.
double_click: That click was ignored, because it may be the second half of a double click. Wait a moment and click again.
notice: About this save
crash:
  saved: 'Something went wrong. Your game is saved: go on with `wingspan-asia resume`. This file reproduces the error: {report}'
  plain: 'Something went wrong. This file reproduces the error: {report}'
points: '{n}pt'
more_greyed: '{n} not allowed'
more: '{n} more'
'yes':
  key: y
  word: 'yes'
'no':
  key: n
  word: 'no'
play_a_bird: Play a bird
which_bird: '{player}, which bird do you play?'
where:
  play: '{player}, in which habitat does {what} go?'
  tuck: '{player}, under which bird do you tuck {what}?'
  cache: '{player}, on which bird do you cache the {what}?'
  cache_split: '{player}, on which bird do you cache the {what}?'
  give: '{player}, who gets {what}?'
thinking: '{player} is thinking…'
header:
  setup: Set-up
  turn: Round {round} of {rounds}
  round_end: End of round {round}
  over: The game is over
  whose: '{player}''s turn'
tab:
  hand: Hand
  table: Tray and feeder
  map: Map
  dial: Dial
  goals: Goals
  others: Others
  log: Log
curtain:
  or_decline: Press Space to see your cards, or 0 to decline.
  setup: '{player}, take the keyboard to choose your starting cards.'
  turn: '{player}, it is your turn.'
  choice: '{player}, you have a choice to make with your cards.'
  look: '{player}, take the keyboard to see your cards.'
  or_return: Escape goes back to the question.
  how: Press Space to show your hand, when nobody else is looking.
look:
  heading: '{player}, you drew {cards}.'
  how: Press Enter to hide your hand and pass the keyboard.
over:
  heading: The game is over.
  how: Press Enter for the score sheet.
keep:
  prompt: '{player}, tick {n} of these to keep: birds and food, in any mix.'
  done: Keep these
  more: (tick {n} more)
  fewer: (untick {n})
yield:
  food:
    one: '{n} die'
    other: '{n} dice'
  eggs:
    one: '{n} egg'
    other: '{n} eggs'
  cards:
    one: '{n} card'
    other: '{n} cards'
row:
  food:
    one: '{n} die'
    other: '{n} dice'
  eggs:
    one: '{n} egg'
    other: '{n} eggs'
  cards:
    one: '{n} card'
    other: '{n} cards'
  trade: + trade
  costs:
    one: costs {n} egg
    other: costs {n} eggs
  spent: used
seat:
  turns:
    one: '{n} turn left'
    other: '{n} turns left'
others:
  title: Other players
  note: birds in each row · m shows a mat
  food: '{n} food'
  turns:
    one: '{n} turn'
    other: '{n} turns'
preview:
  reaches_many: token on {n} spaces
  needed_by_many: for {n} of your birds
  have: you have {n}
  needed_by: for {birds}
  little_room:
    zero: '{gain}, but no room'
    one: '{gain}, room for {n}'
    other: '{gain}, room for {n}'
  powers: '{n} brown powers'
  trade: a trade
  then: then {powers}
  reaches: token on {spaces}
  no_space: no space matches
  pairs: two for one
  bonus:
    forest: take a die
    grassland: lay an egg
    wetland: draw a card
  group: group of {n}
  helps:
    one: helps goal {goals}
    other: helps goals {goals}
  hurts: hurts goal {goal}
  suits: counts {n} of the birds that you keep
  no_play: none that you can play now
  no_cards: your hand is empty
  place_reset: renew the tray or the feeder later
  reset_tray: 'spends a reset token: three new cards'
  reset_feeder: 'spends a reset token: roll all five dice'
  reroll: roll all five dice, then pick
card:
  progress:
    one: Counts {count} now, for {n} point.
    other: Counts {count} now, for {n} points.
  counts_for: Counts for {cards}.
  cached: '{foods} cached'
  tucked:
    one: '{n} card tucked'
    other: '{n} cards tucked'
  goal: 'Goal {round}: {goal}'
map:
  title: Duet map
  note: spaces that touch are linked
  forest: +die
  grassland: +egg
  wetland: +card
goals:
  title: Goals
  group: Largest group
  reset: Reset tokens
tray:
  title: Tray
  piles: deck {deck} · discards {discards}
  empty: empty until the turn ends
feeder:
  title: Birdfeeder
  one_face: 'one face: may be rerolled'
dial:
  title: Turn-order dial
  group: 'Group {n}: {names}'
  now: Now
  next: Next
hand:
  empty: No cards
  title: '{player}''s hand'
  hidden:
    zero: No cards; bonus cards are hidden.
    one: '{n} card, hidden'
    other: '{n} cards, hidden'
  dealt_bonus: Your bonus cards, of which you keep one
  bonus: 'bonus:'
  more: +{n}, press i
log:
  title: Last moves
  whole: Everything so far
  empty: Nothing has happened yet.
automa:
  card: Its latest card
  no_card: No card yet in this round
  play_bird: play a bird
  draw_cards: draw cards
  lay_eggs:
    one: lay {n} egg
    other: lay {n} eggs
  gain_food: gain food
  pink: pink powers
  add_cube: + cube
  remove_cube: − cube
  wants: keeps up to {n} of {points} points
  birds: 'birds: {up} face up, {down} face down'
  caches:
    one: '{n} cache token'
    other: '{n} cache tokens'
  cubes:
    one: '{n} cube on the goal'
    other: '{n} cubes on the goal'
undo:
  done: The last choice has been taken back.
  title: Take it back?
  nothing: There is nothing to take back.
  why:
    others: This takes back what {players} chose.
    further: This goes further back than was agreed, and takes back what {players} chose.
    revealed: Since that choice by {players}, something hidden was shown or dice were rolled.
  logged: The log will say that it was taken back.
  agree:
    zero: Take it back all the same?
    one: '{players}, do you agree?'
    other: '{players}, do you all agree?'
redo:
  done: What was taken back has been put back.
  nothing: There is nothing to put back.
hint:
  thinking: Thinking…
key:
  space: Space
  choose: choose
  fill: fill for me
  show_hand: show hand
  back: back
  undo: undo
  redo: redo
  tabs: tabs
  mats: mats
  inspect: inspect
  score: score
  log: log
  hint: hint
  what_if: what if
  options: settings
  help: help
  quit: quit
  close: close
  go_on: go on
  scroll: scroll
  rules: rules
  cards: all cards
  player: player
help:
  title: Help
  choose:
    keys: 1-9, 0
    does: Choose at once; 0 declines. A click does too.
  arrows:
    keys: ↑ ↓ Enter
    does: See what an option would do, then choose it.
  fill:
    keys: f
    does: Fill for me, where several things are to be picked.
  back:
    keys: Backspace
    does: Take back the last choice.
  undo:
    keys: u
    does: Undo the whole turn.
  redo:
    keys: Shift+U
    does: 'Redo: put back what was taken back.'
  space:
    keys: Space, Esc
    does: Show your hand, and hide it again.
  tab:
    keys: Tab
    does: The next tab, on a small screen.
  mats:
    keys: m
    does: Another player's mat.
  inspect:
    keys: i
    does: Read any card in full, the discards too.
  score:
    keys: s
    does: The score so far, and why.
  log:
    keys: l
    does: Everything that has happened.
  hint:
    keys: h
    does: A hint.
  what_if:
    keys: w
    does: 'What if: try moves on a copy of the game.'
  options:
    keys: o
    does: 'Settings: language, theme, ask about everything.'
  quit:
    keys: q, Ctrl+C
    does: Stop. The game is saved after every move.
