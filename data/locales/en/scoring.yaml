# Scoring a game that was played on cardboard.
title: Score a cardboard game
welcome: "F3: mode, sets, names. Enter: the score sheet, which takes plain numbers too."
set_aside: This is a new table. Ctrl+Z brings back the one that you typed in last.
resumed: This is the table that you typed in last. F2 starts a new one.
damaged: "the last table can't be read. It is kept as {file}."
sure: Clear the table for a new game? Ctrl+Z brings it back until you leave this screen.
leave: What you typed can't be written to disk, so it would be lost. Leave all the same?
not_kept: What you typed can't be written to disk. It lasts until you leave the table.
not_recorded: "The record can't be changed: {reason}"
recorded: This game is in the record
mark: "* typed in, not worked out"
help: >-
  Type in both players' birds, tokens, food and bonus cards, then who won goals 1 to 3, and the tile of goal 4. Leave
  out whatever you would sooner count yourself: the score sheet takes a plain number on every line. All that you type
  is kept, also if you leave. Enter birds as they were before the yellow powers, and the sheet offers those.
sheet_help: >-
  The figures follow from the table. Type a number to replace one, and Del to have it worked out again. A ? marks a goal
  or a yellow power that counts for nothing yet. Food left over breaks a tie. A game for two can go into the players'
  record, where it follows any correction that you make here.

key:
  sheet: score sheet
  new: new game
  go_on: next
  clear: work it out
  add: add to record
  take_out: take out of record
tip:
  sheet: see the score, and type plain numbers
  new: clear the table
  clear: drop the typed number
  add: count this game in the two players' record

line:
  bonus_card: "{card} (counts {n})"
  other_bonus: Other bonus cards
  goal: "Goal {n}"
  yellow: "{bird}'s yellow power"
  left_over: Food left, for a tie
so_far: "So far: {standing}"
too_many: "{line} pays at most {n} points."
how:
  number: Type a number to replace this one.
  given: "The table gives {n}. Del goes back to that."
  yellow: Enter offers this power. Or type its points.
open:
  sentence: "Not counted yet: {parts}."
  goals: {one: "goal {rounds}", other: "goals {rounds}"}
  nectar: the spent nectar
  yellow: {one: a yellow power, other: "{n} yellow powers"}
yellow:
  use: Use it
  skip: Don't use it, or it is on the table already
