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
  one: "The computer would {move}: about 1 point more."
  other: "The computer would {move}: about {n} points more."
key: {move: move, turn: turn, round: round, mark: next ◆}
help:
  chart: >-
    A replay changes nothing in the game. The chart shows each player's score as if it were counted at that turn,
    all on one scale. ▲ is where you are; click the chart to go elsewhere.
  move: one move back or on
  turn: one turn back or on
  round: one round back or on
  ends: the start, or the end
  mark: the next ◆, or the one before
  review: >-
    ◆ marks the choices, up to three for each person, where the computer expected the most from doing something
    else. It goes by what that player could see at the time, and its points are an estimate.
