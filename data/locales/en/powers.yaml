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
  wild: a wild
per:
  bird: for {each_bird}
  birds: for every {n} among {birds}
  eggs: {one: "for each egg on {birds}", other: "for every {n} eggs on {birds}"}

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

# A summary has wordings from the fullest to the barest, parted by `|`.
summary:
  no_power: no power
  food: food
  lead:
    brown: "{text}"
    white: "once: {text}"
    pink: "{text} in rival's turn"
    teal: "round end: {text}"
    yellow: "game end: {text}"
    lays_eggs: "{text} when rival lays"
    predator_succeeds: "{text} on rival's catch"
  and: "{a}, {b} | {a}"
  maybe: "{a}, maybe {b} | {a}"
  everyone: everyone gets something | for everyone
  reward: something
