free: no food
wilds: "{n} food of any type"
nest: {zero: "{nest}", one: "{nest}, {n} egg", other: "{nest}, {n} eggs"}
wingspan: "{n} cm"
flightless: flightless
predator: predator
flocking: flocking
bonus_card: Bonus card
egg_limit: {zero: holds no eggs, one: holds 1 egg, other: "holds {n} eggs"}
wingspan_of: "wingspan {n} cm"
costs: "Costs {icons}: {foods}"
costs_nothing: Costs no food
counts_for: Counts for {cards}.
notes: Notes
notes_mark: {one: "i: {n} note", other: "i: {n} notes"}
more_notes_mark: {one: "i: {n} more note", other: "i: {n} more notes"}

counts:
  birds: Counts {birds}.
  shortest_row: Counts the birds in whichever of your three rows is the shortest.
  nest_types: Counts the different nest types among {birds}. A star nest may be any type, or a fifth one.
  run: Counts the longest line of neighbouring {birds} whose points keep rising, or keep falling.
  wingspan_run: Counts the longest line of {birds} in order of wingspan. It may rise or fall, and equal or flightless birds fit.
  colors: Counts the power colours in whichever of your rows has the most. A bird without a power is white.
  color_columns: Counts your columns with three different power colours. A bird without a power is white.
  nest_sets: Counts your sets of a bowl, a cavity, a ground and a platform nest. A star nest fills one place.
  nest_pairs: >-
    Counts the pairs of equal nests in each of your columns. Three alike make three pairs. A star nest is one type
    in its column.
  cached: Counts the {foods} cached on {birds}.
  cached_any: Counts the food cached on {birds}.
  hand: Counts the bird cards left in your hand.
  food: Counts the {foods} left in your own supply. Caches don't count.
  food_any: Counts the food left in your own supply. Caches don't count.
star_counts: A star nest counts too.
share: "{percent}% of the birds"
needs_nest: A bird that can hold no eggs doesn't count.

unit:
  birds: &birds {one: bird, other: birds}
  shortest_row: *birds
  run: *birds
  wingspan_run: *birds
  colors: {one: colour, other: colours}
  color_columns: {one: column, other: columns}
  nest_sets: {one: set, other: sets}
  nest_pairs: {one: pair, other: pairs}
  nest_types: {one: type, other: types}
  cached: &food {one: food, other: food}
  food: *food
  hand: {one: card, other: cards}
points: {one: "{n} point", other: "{n} points"}
each: "{points} for each {unit}"
tier: "{span} {unit}: {points}"
each_brief: "{n}pt each"
