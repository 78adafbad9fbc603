total: Total
goal_count: Count for goal {round}, {goal}
nothing: Nothing to count.

why:
  title: Why these points?
  line: line
  open: open or shut
  scroll: scroll

summary:
  title: Round {round} is over
  count: count
  won: goal points
  nectar: spent
  so_far: score so far
  no_bonus: Bonus cards are left out until the end.
  next: "{player} starts round {round}, with {n} turns each."
  next_goal: "Its goal: {goal}."
  last: That was the last round. Yellow powers and the final score follow.
  teal: Powers at the end of the round

sheet:
  title: The final score
  wins: {one: "{players} wins with 1 point!", other: "{players} wins with {n} points!"}
  ahead: {one: "Just 1 point ahead of {players}.", other: "{n} points ahead of {players}."}
  tie_break: "A tie at {n} points: {players} wins on what is left over."
  shared: "{players} share the win, with {n} points."
  left:
    food: "{player} has {n} food left."
    caches: {one: "{player} has 1 cache token left.", other: "{player} has {n} cache tokens left."}
  groups: ✶ marks each largest group
  best_bird: Best bird
  skip: Any key shows the result at once.
  key: {review: review, rematch: rematch, record: record, points: points, table: table, menu: menu}
  help: >-
    The review steps through the game and marks the turns where the computer would have chosen better. A rematch is
    a new deal for the same players, which the loser starts. The record adds up all games between two players.
    "Points" gives the reasons for each line. A best bird counts with its eggs, cached food and tucked cards.

result:
  of_two: "{players} wins {scores}"
  tie_break: "{players} wins the tie, {scores}"
  of_many: "{players} wins with {n}"
  shared: "{players} share the win with {n}"

record:
  title: Record
  reading: Reading the saved games…
  none: There is no record yet. It begins with the first game that two players finish.
  skipped:
    one: 1 saved game can't be read, and isn't counted.
    other: "{n} saved games can't be read, and aren't counted."
  pair: {one: "{players} · 1 game", other: "{players} · {n} games"}
  wins: Wins
  shared: Shared wins
  best: Best score
  mean: Mean score
  decimal: "{whole}.{tenths}"
  species: Different birds
  seen: Together they have played {n} of the {all} birds.
  bird: Most played
  chart: Scores from {low} to {high} · ★ won · the latest on the right
  chart_of_last: The last {n} games · scores from {low} to {high} · ★ won
  key: {pair: other players}
  help: >-
    The record is worked out from the finished games for two among the saved games, so a deleted game no longer
    counts. Scored cardboard games count too, but copies that were played on from a replay don't.
    Capitals in a name and the order of the seats make no difference. A bird counts if it is on a mat at the
    end of a game. The birds that nobody has played yet are at the bottom of the list.
