row:
  one: "{player}'s brown power: {birds}"
  other: "{player}'s brown powers, in this order: {birds}"
powers:
  one: "{player}'s power: {birds}"
  other: "{player}'s powers, in any order: {birds}"
power: "{player}'s power: {bird}"
pink: "{player}'s pink power may answer: {bird}"
share: "{player}'s share in {bird}"
steps:
  action: The rest of {player}'s action
  trade: "{player}'s trade"
  map: The rest of {player}'s map bonus
  power: The rest of {player}'s {power}
  share: "{player}'s share in {power}"
waiting: "{player}'s {bird} waits for its food to be taken from the birdfeeder"
turn_end: "{player}'s {bird} acts when the turn ends"
discard:
  one: "{player} discards 1 card when the turn ends"
  other: "{player} discards {n} cards when the turn ends"
owed:
  one: "{player} gets 1 held-back share after their own turn"
  other: "{player} gets {n} held-back shares after their own turn"
end_powers:
  teal: "{player}'s teal powers"
  yellow: "{player}'s yellow powers"
goal: "Goal {round} is scored: {goal}"
