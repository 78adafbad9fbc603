# What joins the steps of a power into a card text, and the noun phrases that verbs share. See also verbs.yaml.
no_power: This bird has no power.
sentence: "{text}."
lead:
  brown: "When activated: {text}"
  white: "When played: {text}"
  pink: "Once between your turns: {text}"
  teal: "At each round's end: {text}"
  yellow: "At the game's end: {text}"
trigger:
  lays_eggs: when another player chooses to lay eggs as their action
  gains_food: when another player chooses to gain food as their action
  tucks: when another player tucks any card
  gains_nectar: when another player gets nectar, in whatever way
  gains_rodent: when another player's gain-food action gives them a rodent (not through a power)
  predator_succeeds: when another player's predator makes a catch
  plays_forest: when another player plays a bird in the forest
  plays_grassland: when another player plays a bird in the grassland
  plays_wetland: when another player plays a bird in the wetland

join:
  then: then {may}.
  then_optional: then you may {may}.
  if_optional: "{condition}, you may {may}."
  you_also: you also {may}.
  either_way: "either way: {text}"
  if_may: "{condition}, {may}."
  for_each: "{each}, {may}."
  if_do: "{condition}: {text}"
  trade: "{pay} to {may}."
  may_trade: "{pay} to {gain}"
  block: ({text})
  if_done: if you do

player:
  left: the player on your left
  right: the player on your right
  neighbors: a player next to you
food_choice: {one: "{n} {foods}", other: "{n} food ({foods}, in any mix)"}
a_food:
  invertebrate: an invertebrate
  seed: a seed
  fish: a fish
  fruit: a fruit
  rodent: a rodent
  nectar: nectar
  wild: a wild
per:
  bird: for {each_bird}
  birds: for every {n} among {birds}
  eggs: {one: "for each egg on {birds}", other: "for every {n} eggs on {birds}"}
  empty_slots: {one: "for each empty slot {place}", other: "for every {n} empty slots {place}"}
  cubes: {one: "for each action cube {place}", other: "for every {n} action cubes {place}"}
  whose:
    other: "{counted} on the mat of the other player who has most"
    any: "{counted} on the mat that has most, which may be your own"

your:
  you: your
  they: their
supply:
  you: your own supply
  they: their own supply
this_bird: this bird
this_bird_if: this bird (provided that it is one {tests})
a_bird: a bird
birds:
  any: {one: a bird, each: each bird, many: birds}
  other: {one: another bird, each: each other bird, many: other birds}
own_birds:
  any: {one: "one of {your} birds", each: "each of {your} birds", many: "{your} birds"}
  other:
    one: one of {your} other birds
    each: each of {your} other birds
    many: "{your} other birds"
place:
  beside: directly left or right of this one
  to_left: to the left of this one
  adjacent: directly beside, above or below this one
  in_line: in this row or this column
  all_rows: in any row
  column: in this column
  row: in this row
  you: {forest: in your forest, grassland: in your grassland, wetland: in your wetland}
  they: {forest: in their own forest, grassland: in their own grassland, wetland: in their own wetland}
  named: {forest: in the forest, grassland: in the grassland, wetland: in the wetland}
with: with {features}
has:
  nest: a {nest}
  eats: "{foods} in the food cost"
  eats_only: only {foods} in the food cost
  wingspan_under: a wingspan under {n} cm
  wingspan_over: a wingspan over {n} cm
  points_under: {one: "a value under {n} point", other: "a value under {n} points"}
  egg_limit_under: an egg limit under {n}
  points_over: {one: "a value over {n} point", other: "a value over {n} points"}
  cost_size: "a cost of {n} food"
  several_habitats: more than one habitat
  beak: {left: a beak that points left, right: a beak that points right}
  color: {brown: a brown power, white: a white power or none, pink: a pink power, teal: a teal power, yellow: a yellow power}
  no_eggs: no eggs
  has_tucked: a tucked card
  predator: a predator power
  flocking: a flocking power
  bonus_power: a power that draws or scores a bonus card
  name_for: a name that counts for {card}
  eggs: {one: an egg, other: "at least {n} eggs"}
  full: a full nest
name_for:
  Anatomist: a body part in the English name
  Cartographer: a place or a landscape in the English name
  Historian: a person's name in the English name
  Photographer: a colour in the English name
that: that {habits}
does:
  lives_in: can live in {habitat}
  only_in: can live only in {habitat}

# What joins summaries, and their noun phrases. verbs.yaml explains the bars. A wording may be empty.
summary:
  no_power: no power
  egg:
    one: egg
    other: "{n} eggs"
  die:
    one: die
    other: "{n} dice"
  any_food:
    zero: food || {icon}
    one: "1 food | food || {icon}"
    other: "{n} food || {n}{icon}"
  lead:
    white: "when played: {text} | once: {text}"
    pink: "between turns: {text}"
    teal: "round end: {text}"
    yellow: "game end: {text}"
    lays_eggs: "when a rival lays eggs: {text} | when rival lays: {text} | rival lays: {text}"
    gains_food: >-
      when a rival chooses food: {text} | rival's food action: {text} | rival feeds: {text}
    tucks: "when a rival tucks a card: {text} | when rival tucks: {text} | rival tucks: {text}"
    gains_nectar: "when a rival gains {nectar}: {text} || rival gains {nectar}: {text} | rival {nectar}: {text}"
    gains_rodent: "when a rival takes {rodent}: {text} || rival takes {rodent}: {text} | rival {rodent}: {text}"
    predator_succeeds: "when a rival's hunt succeeds: {text} | rival's hunt succeeds: {text} | rival catches: {text}"
    plays_forest: >-
      when a rival plays a forest bird: {text} | rival plays in forest: {text} | rival's forest bird: {text}
      | rival in forest: {text}
    plays_grassland: >-
      when a rival plays a grassland bird: {text} | rival plays in grassland: {text} | rival in grassland: {text}
      | rival in grass: {text}
    plays_wetland: >-
      when a rival plays a wetland bird: {text} | rival plays in wetland: {text} | rival's wetland bird: {text}
      | rival in wetland: {text}
  and: "{a}, {b}"
  apart: "{a}; {b}"
  for: "{a} → {b} | {a}→{b}"
  for_each: "{a} → for each, {b} | {a} → {b} each | {a}→{b} each ||| {a}→{b}"
  if_lucky: "{a}; if so, {b} | {a} → {b} | {a}→{b}"
  you_also: "{a}; you also: {b} | {a}; you +{gain}"
  outline:
    with_others: "{text}, others too | {text} +others"
    paid: pay {price} → {gain} | {price} → {gain} | {price}→{gain}
    gains: "{a}, {b} | {a} {b}"
    both: "{a}+{b}"
    either: "{a} or {b} | {a}/{b}"
  points: points | pt
  player:
    left: left neighbour | rival
    right: right neighbour | rival
    neighbors: neighbour | rival
  "on":
    this: on this bird | here ||
    any: on any bird |
    any_other: on another bird | elsewhere
    beside: on a bird beside it | beside it
    adjacent: on an adjacent bird | on adjacent bird | adjacent
    column: on a bird in its column | in its column | in column
    column_other: on another bird in its column | elsewhere in its column || in its column | in column
    row: on a bird in its row | in its row
    habitat: on a {habitat} bird | in {habitat}
    nest: in a {nest} | in {nest} || in {icon}
    small: on a bird under {cm} cm | on bird <{cm} cm | on <{cm} cm
    certain: on certain birds
  on_each:
    this: on this bird | here
    any: on each of your birds | on each bird
    any_other: on each of your other birds | on each other bird || on each bird | on each
    beside: on the birds left and right of it | on each bird beside it | on both sides | each side
    adjacent: on each adjacent bird | on each adjacent
    in_line: per other bird in its row and column | per bird in row and column | per bird in line
    column: on each bird in its column | on each in column
    column_other: on each other bird in its column | on each other in column || on each in column | each in column
    row: on each bird in its row | on each in row | on its row
    habitat: on each {habitat} bird | per {habitat} bird
    nest: in each {nest} || in each {icon} | per {icon}
    small: on each bird under {cm} cm | on each under {cm} cm | on each <{cm} cm | each <{cm}
    large: on each bird over {cm} cm | on each over {cm} cm | on each >{cm} cm | each >{cm}
    certain: on each of certain birds | on certain birds
  under_each:
    any: bird
    row: bird in its row | bird in row | row bird
    habitat: "{habitat} bird"
    certain: bird of some kind || bird
  per:
    any: per bird
    to_left: per bird to its left | per bird on left | per left bird
    column: per bird in its column | per bird in column | per column bird
    column_other: per other bird in its column | per other bird in column || per bird in column | per column bird
    row: per bird in its row | per bird in row
    habitat: per {habitat} bird
    habitat_other: per other {habitat} bird || per {habitat} bird
    nest: per {nest} || per {icon}
    nest_other: per other {nest} || per {nest} || per {icon}
    predator: per predator
    certain: per bird of some kind
  per_empty_slots:
    any: {one: per empty slot, other: "per {n} empty slots"}
    row: {one: per empty slot in its row | per empty slot, other: "per {n} empty slots in its row || per {n} empty slots"}
    habitat: {one: "per empty {habitat} slot || per empty slot", other: "per {n} empty {habitat} slots"}
  per_cubes:
    any: {one: per action cube | per cube, other: "per {n} action cubes | per {n} cubes"}
    row: {one: per action cube in its row || per cube, other: "per {n} cubes in its row || per {n} cubes"}
    habitat: {one: "per {habitat} cube || per cube", other: "per {n} {habitat} cubes || per {n} cubes"}
  per_whose:
    other: "{text} of a rival | {text} of rival"
    any: "{text} of any one player | {text} of one player || {text}"
  per_birds: per {n} birds
  and_small: "{text} under {cm} cm | {text} <{cm} cm ||| {text}?"
  with_egg: "{text} with {egg} ||| {text}"
  per_eggs:
    any: per {eggs}
    habitat: per {eggs} in your {habitat} | per {eggs} in {habitat} ||| per {eggs}
    certain: per {eggs} on certain birds ||| per {eggs}
  a:
    any: a bird
    lives_in: a {habitat} bird | {habitat} bird | {habitat}
    eats: a {food} eater | {food} eater
    predator: a predator | predator
    nest: a bird with a {nest} | {nest}
    small: a bird under {cm} cm | <{cm} cm
    large: a bird over {cm} cm | >{cm} cm
    certain: the right kind
