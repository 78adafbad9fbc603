list:
  and: "{most} and {last}"
  or: "{most} or {last}"
  and_or: "{most} and/or {last}"

food: {invertebrate: invertebrate, seed: seed, fish: fish, fruit: fruit, rodent: rodent, nectar: nectar, wild: any food}
food_plural: {invertebrate: invertebrates, seed: seeds, fish: fish, fruit: fruits, rodent: rodents, nectar: nectar, wild: food}
# At most 6 cells.
food_short: {invertebrate: invert, seed: seed, fish: fish, fruit: fruit, rodent: rodent, nectar: nectar, wild: any}
# In the place of emoji: at most 2 cells.
letters: {invertebrate: In, seed: Se, fish: Fi, fruit: Fr, rodent: Ro, nectar: Ne, wild: "*", egg: Eg, die: Di}
piece: {egg: egg, die: die}
food_count:
  invertebrate: {one: "{n} invertebrate", other: "{n} invertebrates"}
  seed: {one: "{n} seed", other: "{n} seeds"}
  fish: {one: "{n} fish", other: "{n} fish"}
  fruit: {one: "{n} fruit", other: "{n} fruit"}
  rodent: {one: "{n} rodent", other: "{n} rodents"}
  nectar: {one: "{n} nectar", other: "{n} nectar"}
  wild: {one: "{n} food of any type", other: "{n} food of any type"}
no_food: no food

habitat: {forest: forest, grassland: grassland, wetland: wetland}
the_habitat: {forest: the forest, grassland: the grassland, wetland: the wetland}
nest:
  {bowl: bowl nest, cavity: cavity nest, ground: ground nest, platform: platform nest, star: star nest, none: no nest}
nest_short: {bowl: bowl, cavity: cavity, ground: ground, platform: platfm, star: star, none: none}
color: {brown: brown, white: white, pink: pink, teal: teal, yellow: yellow}
set: {asia: Asia, base: base game, europe: Europe, oceania: Oceania}
beak: {left: beak left, right: beak right, forward: beak forward, both: beak both ways}
symbol: {small: under 50 cm, large: 50 cm or more}

# By what a goal counts. A name is at most 24 cells.
goal:
  tokens-forest: {name: Forest tokens, text: The most duet tokens in the map's forest region.}
  tokens-grassland: {name: Grassland tokens, text: The most duet tokens in the map's grassland region.}
  tokens-wetland: {name: Wetland tokens, text: The most duet tokens in the map's wetland region.}
  pairs:
    name: Tokens on pairs
    text: The most duet tokens on pairs of equal symbols, anywhere on the map. Each complete pair counts 2.
  tokens: {name: Tokens on the map, text: The most duet tokens on the map. The reset space doesn't count.}
  tokens-bonus-fewest: {name: Fewest on bonus spaces, text: The fewest duet tokens on bonus spaces.}
  fullest_row: {name: Tokens in one row, text: "The most duet tokens in a single row of the map, A to F."}
  rows: {name: Rows with a token, text: The most rows of the map that hold at least one of your duet tokens.}
  tokens-inner:
    {name: Tokens off the edge, text: The most duet tokens on spaces that are not on the map's edge.}
  tokens-edge:
    name: Tokens on the edge
    text: "The most duet tokens on the map's edge: its top and bottom row, and both ends of every other row."
  tokens-nest: {name: Tokens on nests, text: The most duet tokens on nest symbols.}
  tokens-food: {name: Tokens on food, text: The most duet tokens on food symbols.}
  birds-row-forest: {name: Birds in the forest, text: The most birds in the forest.}
  birds-row-grassland: {name: Birds in the grassland, text: The most birds in the grassland.}
  birds-row-wetland: {name: Birds in the wetland, text: The most birds in the wetland.}
  eggs-row-forest: {name: Eggs in the forest, text: The most eggs on birds in the forest.}
  eggs-row-grassland: {name: Eggs in the grassland, text: The most eggs on birds in the grassland.}
  eggs-row-wetland: {name: Eggs in the wetland, text: The most eggs on birds in the wetland.}
  birds-nest-bowl-min_eggs-1:
    {name: Bowl nests with eggs, text: The most birds with a bowl or star nest and at least one egg.}
  birds-nest-cavity-min_eggs-1:
    {name: Cavity nests with eggs, text: The most birds with a cavity or star nest and at least one egg.}
  birds-nest-ground-min_eggs-1:
    {name: Ground nests with eggs, text: The most birds with a ground or star nest and at least one egg.}
  birds-nest-platform-min_eggs-1:
    {name: Platform nests with eggs, text: The most birds with a platform or star nest and at least one egg.}
  eggs-nest-bowl: {name: Eggs in bowl nests, text: The most eggs on birds with a bowl or star nest.}
  eggs-nest-cavity: {name: Eggs in cavity nests, text: The most eggs on birds with a cavity or star nest.}
  eggs-nest-ground: {name: Eggs in ground nests, text: The most eggs on birds with a ground or star nest.}
  eggs-nest-platform:
    {name: Eggs in platform nests, text: The most eggs on birds with a platform or star nest.}
  birds: {name: Birds in all, text: The most birds on your mat.}
  egg_sets:
    name: Sets of eggs
    text: The most sets of eggs. A set is one egg in each of the three habitats.
  longest_row:
    name: Birds in one row
    text: The most birds in a single row. Each player counts their own best one.
  columns: {name: Filled columns, text: The most columns in which all three slots are covered.}
  birds-no_eggs: {name: Birds without eggs, text: The most birds with no egg on them.}
  birds-points_over-4: {name: Birds worth 5 or more, text: The most birds that are worth 5 points or more.}
  birds-points_under-4: {name: Birds worth 0 to 3, text: The most birds that are worth 3 points or fewer.}
  birds-has_tucked:
    name: Birds with tucked cards
    text: The most birds with at least one card tucked under them.
  birds-color-brown: {name: Brown powers, text: The most birds with a brown power.}
  birds-color-white: {name: White or no power, text: The most birds with a white power or with none.}
  birds-beak-left:
    name: Beaks to the left
    text: The most birds whose beak points left. A card that faces both ways counts too.
  birds-beak-right:
    name: Beaks to the right
    text: The most birds whose beak points right. A card that faces both ways counts too.
  cost:
    name: Food cost of birds
    text: The most food symbols in the costs of your played birds. A choice counts as one.
  cost-fruit-seed:
    name: Fruit and seeds in costs
    text: The most fruit and seed symbols in the costs of your played birds. A choice counts as one.
  cost-invertebrate:
    name: Invertebrates in costs
    text: The most invertebrate symbols in the costs of your played birds.
  cost-rodent-fish:
    name: Rodents, fish in costs
    text: The most rodent and fish symbols in the costs of your played birds. A choice counts as one.
  hand: {name: Cards in hand, text: The most bird cards in hand.}
  food: {name: Food in supply, text: The most food in your own supply. Cached food doesn't count.}
  play_cubes:
    name: Cubes on playing a bird
    text: The most turns of that round in which you chose to play a bird. An extra bird takes no cube.
  nothing:
    name: No goal
    text: Nothing is scored. Everyone keeps that cube, so each later round is one turn longer.
own_goal: "{name}: a goal from your own goal_tiles.yaml."
