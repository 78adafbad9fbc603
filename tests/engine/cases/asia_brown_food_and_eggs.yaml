# Asia's brown powers that deal in food and eggs. ../test_cases.py explains the keys.

- title: A seed for each player and an egg for the owner, on any bird
  birds: [Himalayan Monal]
  white: {wetland: [Smew]}
  black: {wetland: [Brant]}
  watch: [White.food.seed, Black.food.seed, THIS.eggs, Smew.eggs]
  outcomes: [0-1 0-1 0-1 0, 0-1 0-1 0 1]

- title: An egg for each player
  birds: [Green Pheasant]
  black: {wetland: [Brant]}
  watch: [White.eggs, Black.eggs]
  outcomes: [0-1 0-1]

- title: The owner's two eggs may share a bird
  birds: [Rock Pigeon]
  white: {wetland: [Smew]}
  black: {wetland: [Brant]}
  watch: [THIS.eggs, Smew.eggs, Black.eggs]
  outcomes: [0 0-2 0-1, 1 0-1 0-1, 2 0 0-1]

- title: Each player caches one invertebrate of their own, in the grassland only
  birds: [Brown Shrike]
  white: {food: {invertebrate: 2, seed: 1}, wetland: [Smew]}
  black: {food: {invertebrate: 1}, grassland: [Bobolink], wetland: [Brant]}
  watch: [White.food.invertebrate, THIS.cached.invertebrate, Black.food, Bobolink.cached]
  outcomes: [2 0 1 0, 2 0 0 1, 1 1 1 0, 1 1 0 1]

- title: Each player trades one seed for an egg on any bird
  birds: [Zebra Dove]
  white: {food: {fish: 2}}
  black: {food: {seed: 2}, wetland: [Brant]}
  watch: [Black.food.seed, Black.eggs]
  outcomes: [2 0, 1 0-1]

- title: The owner trades too
  birds: [Zebra Dove]
  white: {food: {seed: 1}, wetland: [Smew]}
  watch: [White.food, THIS.eggs, Smew.eggs]
  outcomes: [1 0 0, 0 0-1 0, 0 0 1]

- title: The owner may tuck, cache a fruit, or both
  birds: [Great Hornbill]
  white: {hand: [Rook, Twite], food: {fruit: 2, seed: 1}, wetland: [Smew]}
  watch: [White.hand, THIS.tucked, White.food.fruit, THIS.cached.fruit]
  outcomes: [2 0 2 0, 1 1 2 0, 2 0 1 1, 1 1 1 1]

- title: So may the others, in their own forest
  birds: [Great Hornbill]
  black: {hand: [Rook], food: {fruit: 1}, forest: [Smew], wetland: [Brant]}
  watch: [Black.hand, Smew.tucked, Black.food, Smew.cached]
  outcomes: [1 0 1 0, 0 1 1 0, 1 0 0 1, 0 1 0 1]

- title: One of three foods goes from the feeder onto the bird
  birds: [Willow Tit]
  watch: [THIS.cached.invertebrate, THIS.cached.seed, THIS.cached.fruit, feeder]
  outcomes: [0 0 0 5, 1 0 0 4, 0 1 0 4, 0 0 1 4]

- title: A feeder of one face may be rolled first
  birds: [Willow Tit]
  feeder: [fish, fish]
  rolls: [invertebrate/seed, fish, fish, rodent, rodent]
  watch: [THIS.cached.invertebrate, THIS.cached.seed, feeder]
  outcomes: [0 0 2, 0 0 5, 1 0 4, 0 1 4]

- title: The wrong dice give nothing
  birds: [Willow Tit, Coppersmith Barbet, Great Spotted Woodpecker]
  feeder: [fish, rodent]
  watch: [White.food, White.cached, feeder]
  outcomes: [0 0 2]

- title: A cache on any bird buys a tuck under this one
  birds: [Large-Billed Crow]
  white: {hand: [Rook, Twite], food: {fish: 2}, wetland: [Smew]}
  watch: [White.food, THIS.cached, Smew.cached, White.hand, THIS.tucked]
  outcomes: [2 0 0 2 0, 1 1 0 2 0, 1 0 1 2 0, 1 1 0 1 1, 1 0 1 1 1]

- title: A cache or a tuck, not both, buys a tuck from the deck
  birds: [Rook]
  white: {hand: [Twite], food: {fish: 1}, wetland: [Smew]}
  watch: [White.food, THIS.cached, White.hand, THIS.tucked]
  outcomes: [1 0 1 0, 0 1 1 0-1, 1 0 0 1-2]

- title: Five eggs are few enough
  birds: [Red Junglefowl]
  white: {wetland: [{bird: King Rail, eggs: 5}]}
  watch: [THIS.eggs]
  outcomes: [0-1]

- title: Six are too many
  birds: [Red Junglefowl]
  white: {wetland: [{bird: King Rail, eggs: 6}]}
  watch: [THIS.eggs]
  outcomes: [0]

- title: A card buys an egg on this bird
  birds: [Little Ringed Plover]
  white: {hand: [Rook, Twite], forest: [Smew]}
  watch: [White.hand, discard, THIS.eggs]
  outcomes: [2 0 0, 1 1 0-1]

- title: An egg from any bird buys an invertebrate
  birds: [Graceful Prinia]
  white: {grassland: [{bird: THIS, eggs: 1}], forest: [{bird: Smew, eggs: 1}]}
  watch: [THIS.eggs, Smew.eggs, White.food.invertebrate]
  outcomes: [1 1 0, 0 1 0-1, 1 0 0-1]

- title: A seed buys an egg on this bird
  birds: [Crested Lark]
  white: {food: {seed: 2, fish: 2}, forest: [Smew]}
  watch: [White.food.seed, THIS.eggs]
  outcomes: [2 0, 1 0-1]

- title: A cached seed doesn't
  birds: [Crested Lark]
  white: {grassland: [{bird: THIS, cached: {seed: 1}}]}
  watch: [THIS.cached, THIS.eggs]
  outcomes: [1 0]

- title: An invertebrate or a fruit from the feeder
  birds: [Coppersmith Barbet]
  watch: [White.food.invertebrate, White.food.fruit, feeder]
  outcomes: [0 0 5, 1 0 4, 0 1 4]

- title: An invertebrate or a rodent from the feeder, to keep or to cache
  birds: [Common Green Magpie]
  watch: [White.food.invertebrate, White.food.rodent, THIS.cached.invertebrate, THIS.cached.rodent, feeder]
  outcomes: [0 0 0 0 5, 1 0 0 0 4, 0 1 0 0 4, 0 0 1 0 4, 0 0 0 1 4]

- title: Either food of the split face
  birds: [Great Spotted Woodpecker]
  feeder: [invertebrate/seed, fruit, fish]
  watch: [White.food.invertebrate, White.food.seed, feeder]
  outcomes: [0 0 3, 1 0 2, 0 1 2]

- title: One of three foods from the supply, and no reroll
  birds: [Azure Tit]
  feeder: [fish]
  watch: [White.food.invertebrate, White.food.seed, White.food.fruit, feeder]
  outcomes: [0-1 0 0 1, 0 1 0 1, 0 0 1 1]

- title: A seed or a tuck, not both
  birds: [Scaly-Breasted Munia]
  watch: [White.food.seed, THIS.tucked]
  outcomes: [0 0-1, 1 0]

- title: The fruit is only shown
  birds: [Red-Vented Bulbul]
  white: {food: {fruit: 1}, forest: [Smew]}
  watch: [White.food, THIS.eggs]
  outcomes: [1 0-1]

- title: A cached fruit won't do
  birds: [Red-Vented Bulbul]
  white: {food: {seed: 2}, grassland: [{bird: THIS, cached: {fruit: 1}}]}
  watch: [THIS.eggs]
  outcomes: [0]

- title: One fruit, however many invertebrates came from the feeder
  birds: [Verditer Flycatcher]
  white: {forest: [Smew, THIS]}
  feeder: [invertebrate, invertebrate/seed, fish, rodent]
  steps: [gain food, take invertebrate, take invertebrate from split die]
  watch: [White.food.fruit]
  outcomes: [0-1]

- title: An invertebrate that comes later counts
  birds: [Verditer Flycatcher]
  white: {forest: [Great Spotted Woodpecker, THIS]}
  watch: [White.food.invertebrate, White.food.seed, White.food.fruit]
  outcomes: [0 0-1 0, 1 0 0-1]

- title: One from the supply doesn't
  birds: [Verditer Flycatcher]
  white: {forest: [THIS, Blue-Gray Gnatcatcher]}
  watch: [White.food.invertebrate, White.food.fruit]
  outcomes: [0-1 0]

- title: Nor does one that the other player takes
  birds: [Verditer Flycatcher]
  white: {forest: [Anna's Hummingbird, THIS]}
  feeder: [invertebrate, fish, rodent]
  steps: [gain food, skip, start with Black, take invertebrate]
  watch: [White.food.fish, White.food.rodent, White.food.fruit]
  outcomes: [0-1 0 0, 0 1 0]

- title: An egg on this bird, in this turn, earns a tuck
  birds: [Grandala]
  white: {grassland: [THIS], forest: [Great Hornbill]}
  steps: [lay eggs]
  watch: [THIS.eggs, Great Hornbill.eggs, THIS.tucked]
  outcomes: [0 0-2 0, 1 0-1 0-1, 2 0 0-1]

- title: An egg that comes after its power is too late
  birds: [Grandala]
  white: {grassland: [Baird's Sparrow, THIS]}
  watch: [White.eggs, THIS.tucked]
  outcomes: [0-1 0]

- title: An egg on another bird of its column
  birds: [Common Iora]
  white: {forest: [Smew, THIS], grassland: [Inca Dove, Bobolink], wetland: [King Rail, Brant]}
  watch: [Bobolink.eggs, Brant.eggs]
  outcomes: [0-1 0, 0 1]
