line: "{label}: {amount}"
with: "{label} ({fact})"
category:
  birds: Birds
  bonus: Bonus cards
  goals: Round goals
  eggs: Eggs
  cached: Cached food
  tucked: Tucked cards
  map: Largest group
  nectar: Spent nectar
nectar:
  row: "{habitat} ({n} nectar)"
  places: "Each row pays {points} by place."
without_hidden: Hidden bonus cards are not counted here.
tie_break:
  food: "For a tie: {n} food left."
  caches: {one: "For a tie: 1 cache token left.", other: "For a tie: {n} cache tokens left."}

hidden_bonus: A hidden bonus card
copied: "{card} (copied)"
counted: It counts {n} now.
next_step: With {n} more it pays {points}.
column: Column {n}
set: Set {n}
double: counts double

goal: Goal {round}, {goal}
standings:
  now: "So far: {counts}."
  then: "When it was scored: {counts}."
would_score:
  alone: That would score {points}.
  tie: That would score {points} (a tie).

group: "Linked: {spaces}."
apart: "Not in this group: {spaces}."

automa:
  face_down: {one: "1 face-down bird at {each}", other: "{n} face-down birds at {each} each"}
  eggs: Eggs laid
  caches: {one: "1 cache token at {per} to an egg", other: "{n} cache tokens at {per} to an egg"}
  base: Base value for this round
  cubes: Cubes on the goal
