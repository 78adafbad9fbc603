too_small: The terminal is too small. Make it at least {width} × {height}; nothing is lost.
saved: saved
saved_copy: copy saved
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
'yes':
  key: y
  word: 'yes'
'no':
  key: n
  word: 'no'
card:
  cached: '{foods} cached'
  tucked:
    one: '{n} card tucked'
    other: '{n} cards tucked'
  goal: 'Goal {round}: {goal}'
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
key:
  space: Space
  choose: choose
  back: back
  options: settings
  help: help
  quit: quit
  close: close
  go_on: go on
  scroll: scroll
  rules: rules
  cards: all cards
help:
  title: Help
