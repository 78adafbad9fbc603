status: turn {n}/{turns}
next: "Next: {move}"
chooses: "{player} is about to choose."
whole_turn: "This turn no longer replays move by move, so it is one step."
over: This is how the game ended.
present: This is as far as the game has come.
axis: round
# Each of these four fits on one line of 72 cells.
onlooker: The game isn't over, so hands and bonus points stay hidden.
reviewing: "The computer is going over the turns: {percent}%"
marks:
  zero: The computer found no turn where it would have done clearly better.
  one: "◆ marks the turn where the computer would have gained the most: press n."
  other: "◆ marks {n} turns where the computer would have gained the most: press n."
better:
  one: About 1 point more was possible. Press c to play on from here.
  other: About {n} points more were possible. Press c to play on from here.
review: Review
instead: "Better:"
compared: "Compared with “{move}”: {facts}."
did_nothing: That move brought nothing.
pays_later: The gain comes later.
copy:
  title: Play on from here?
  what: You play on in a copy, which is saved as a new game. This game stays as it is.
  record: A copy doesn't count for the players' record.
  luck: The deck and the dice are the same as in this game, so the same moves bring the same luck.
  spoiler: The deck and the dice are the same, so the copy may show what is still to come in this game.
  secret: A copy would give hidden cards away. Finish the game first.
  over: The game is over here. Go back to play on from an earlier move.
key: {move: move, turn: turn, round: round, mark: next ◆, copy: play on}
help:
  chart: >-
    A replay changes nothing in the game. The chart shows each player's score as if it were counted at that turn,
    all on one scale. ▲ is where you are; click the chart to go elsewhere.
  move: one move back or on
  turn: one turn back or on
  round: one round back or on
  ends: the start, or the end
  mark: the next ◆, or the one before
  copy: play on from here, in a copy of the game
  review: >-
    ◆ marks the choices, up to three for each person, where the computer expected the most from doing something
    else. It goes by what that player could see at the time, and its points are an estimate. At a ◆ the
    better plan takes the chart's place, with what it would have changed by the end of that turn.
