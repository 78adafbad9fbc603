# What the powers of Asia, the base game and Europe do with nectar. ../test_cases.py explains the keys.

- title: A wild that it gains may be nectar
  birds: [American Crow, Fish Crow, Black-Crowned Night-Heron]
  sets: &all [asia, base, europe, oceania]
  row: wetland
  white: {forest: [{bird: Smew, eggs: 1}]}
  watch: [Smew.eggs, White.food, White.food.nectar]
  outcomes: [1 0 0, 0 0-1 0, 0 1 1]

- title: Nectar that it trades away is spent, and can't be traded for nectar
  birds: [Green Heron]
  sets: *all
  white: {food: {nectar: 1}}
  watch: [White.food, White.food.nectar, White.spent nectar.wetland row]
  outcomes: [1 1 0, 1 0 1]

- title: Nectar that another player discards is spent in that player's wetland
  birds: [Crested Ibis, Spoon-Billed Sandpiper]
  sets: *all
  mode: standard
  black: {food: {nectar: 2}}
  watch: [Black.food.nectar, Black.spent nectar.wetland row, Black.bonus]
  ignore: White
  outcomes: [2 0 0, 0 2 1]

- title: Nectar that it caches is not spent
  birds: [Rook]
  sets: *all
  white: {food: {nectar: 1}}
  watch: [White.food.nectar, THIS.cached.nectar, THIS.tucked]
  outcomes: [1 0 0, 0 1 0-1]

- title: Nectar is cached before it spoils
  birds: [House Crow]
  sets: *all
  white: {food: {nectar: 2}}
  watch: [White.food.nectar, THIS.cached.nectar]
  outcomes: [0 0-1]

- title: Nectar is discarded before it spoils, and is spent in the bird's row
  birds: [Common Starling, Eurasian Collared-Dove]
  sets: *all
  row: grassland
  white: {food: {nectar: 2}}
  watch: [White.spent nectar.grassland row, THIS.tucked]
  outcomes: [0 0, 1 0-1, 2 0-2]

- title: Nectar is not the food that it names
  birds: [Canada Goose, Sandhill Crane, American White Pelican, Double-Crested Cormorant]
  sets: *all
  white: {food: {nectar: 2}}
  watch: [White.food.nectar, THIS.tucked]
  outcomes: [2 0]

- title: A nectar die gives the other food on its face, and no nectar
  birds: {Blue Jay: seed, Rose-Breasted Grosbeak: fruit}
  sets: *all
  feeder: [IT/nectar, fish]
  watch: [White.IT, White.nectar, feeder]
  outcomes: [0 0 2, 1 0 1]

- title: A rolled nectar face gives one of its two foods
  birds: [Desert Wheatear]
  sets: *all
  white: {grassland: [{bird: THIS, eggs: 1}]}
  rolls: [fruit/nectar]
  watch: [White.food.fruit, White.food.nectar]
  outcomes: [0-1 0, 0 1]

- title: The nectar that it steals is not spent
  birds: [Black-Headed Gull]
  sets: *all
  black: {food: {nectar: 1}}
  feeder: [fish, rodent]
  watch: [White.food.nectar, Black.food.nectar, Black.food]
  outcomes: [0 1 1, 1 0 0-1]

- title: Nectar that goes straight onto a bird is gained too
  birds: [Red-Crowned Crane]
  sets: *all
  mode: standard
  white: {bonus: [Ethologist]}
  black: {forest: [Spangled Drongo]}
  watch: [THIS.cached.nectar, Black.food.nectar]
  ignore: White
  outcomes: [0 0, 1-2 0-1]
