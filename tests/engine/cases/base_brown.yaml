# The base game's brown powers that deal in food and eggs. ../test_cases.py explains the keys.

- title: The same food for each player
  birds:
    {Osprey: fish, Baltimore Oriole: fruit, Black-Chinned Hummingbird: fruit, Eastern Phoebe: invertebrate,
     Scissor-Tailed Flycatcher: invertebrate, Red Crossbill: seed}
  watch: [White.food.IT, Black.food.IT]
  outcomes: [0-1 0-1]

- title: An egg for each on its kind of nest, and the owner's second on another bird
  birds: {Lazuli Bunting: Hooded Warbler, Pileated Woodpecker: Carolina Wren, Western Meadowlark: Wild Turkey}
  white: {wetland: [King Rail, Atlantic Puffin, Belted Kingfisher]}
  black: {forest: [Hooded Warbler, Carolina Wren, Wild Turkey]}
  watch: [THIS.eggs, Atlantic Puffin.eggs, Belted Kingfisher.eggs, IT.eggs]
  outcomes: [0-1 0-1 0 0-1, 0-1 0 1 0-1, 0 1 1 0-1]

- title: A seed from the supply onto itself
  birds: [Carolina Chickadee, Juniper Titmouse, Mountain Chickadee, Red-Breasted Nuthatch, White-Breasted Nuthatch]
  watch: [THIS.cached.seed, feeder]
  outcomes: [0-1 5]

- title: Another bird's egg buys any food
  birds: {American Crow: 1, Black-Crowned Night-Heron: 1, Fish Crow: 1, Chihuahuan Raven: 2, Common Raven: 2}
  white: {forest: [{bird: Smew, eggs: 2}]}
  watch: [Smew.eggs, White.food, feeder]
  outcomes: [2 0 5, 1 0-IT 5]

- title: Its own egg doesn't
  birds:
    {American Crow: forest, Black-Crowned Night-Heron: wetland, Fish Crow: forest, Chihuahuan Raven: grassland,
     Common Raven: forest}
  white: {IT: [{bird: THIS, eggs: 1}]}
  watch: [THIS.eggs, White.food]
  outcomes: [1 0]

- title: A die for each player, and the owner says who starts
  birds: [Anna's Hummingbird, Ruby-Throated Hummingbird]
  feeder: [fish, seed, fruit]
  watch: [White.food, Black.food, feeder]
  outcomes: [0 0 3, 1 0 2, 0 1 2, 1 1 1]

- title: The second to pick may roll what the first has left
  birds: [Anna's Hummingbird]
  white: {forest: [THIS]}
  feeder: [fish, seed]
  rolls: [rodent, rodent, rodent, fruit, fruit]
  steps: [gain food, skip, start with Black, take fish]
  watch: [White.food.seed, White.food.rodent, White.food.fruit]
  outcomes: [0-1 0 0, 0 1 0, 0 0 1]

- title: Any one die
  birds: [American Redstart]
  feeder: [fish, fish, rodent]
  watch: [White.food.fish, White.food.rodent, feeder]
  outcomes: [0 0 3, 1 0 2, 0 1 2]

- title: One food from the supply
  birds:
    {Northern Cardinal: fruit, Blue-Gray Gnatcatcher: invertebrate, Painted Whitestart: invertebrate,
     Yellow-Bellied Sapsucker: invertebrate, Spotted Towhee: seed}
  watch: [White.food.IT, feeder]
  outcomes: [0-1 5]

- title: An invertebrate from the feeder, after a reroll if need be
  birds: [Great Crested Flycatcher]
  feeder: [fish, fish]
  rolls: [invertebrate, seed, fish, fruit, rodent]
  watch: [White.food.invertebrate, feeder]
  outcomes: [0 2, 0 5, 1 4]

- title: A fruit or one other food from the feeder, after a reroll if need be
  birds: {Indigo Bunting: invertebrate, Western Tanager: invertebrate, Rose-Breasted Grosbeak: seed}
  feeder: [fish, fish]
  rolls: [invertebrate, seed, fish, fruit, rodent]
  watch: [White.food.IT, White.food.fruit, feeder]
  outcomes: [0 0 2, 0 0 5, 1 0 4, 0 1 4]

- title: A seed from the feeder, to keep or to cache
  birds:
    [Acorn Woodpecker, Blue Jay, Clark's Nutcracker, Red-Bellied Woodpecker, Red-Headed Woodpecker, Steller's Jay]
  watch: [White.food.seed, THIS.cached.seed, feeder]
  outcomes: [0 0 5, 1 0 4, 0 1 4]

- title: An egg on any bird
  birds: [Baird's Sparrow, Cassin's Sparrow, Chipping Sparrow, Grasshopper Sparrow]
  white: {wetland: [Brant]}
  watch: [THIS.eggs, Brant.eggs]
  outcomes: [0-1 0, 0 1]

- title: An egg on itself
  birds: [California Quail, Mourning Dove, Northern Bobwhite, Scaled Quail]
  white: {wetland: [Brant]}
  watch: [THIS.eggs]
  outcomes: [0-1]

- title: A die for those with the fewest forest birds
  birds: [Hermit Thrush]
  mode: standard
  players: {White: {}, Black: {forest: [Smew, Azure Tit]}, Red: {forest: [Wild Turkey]}}
  watch: [White.food, Red.food, feeder]
  outcomes: [0 0 5, 1 0 4, 0 1 4, 1 1 3]

- title: The owner may be left out
  birds: [Hermit Thrush]
  watch: [Black.food]
  outcomes: [0-1]

- title: Among equals the owner says who starts
  birds: [Hermit Thrush]
  white: {forest: [THIS]}
  black: {forest: [Smew]}
  feeder: [fish, seed, fruit]
  steps: [gain food, skip, start with Black, take fish]
  watch: [White.food.seed, White.food.fruit]
  outcomes: [0-1 0, 0 1]

- title: Two dice are outside, and hits among them cache one food
  birds: &rollers
    {Anhinga: fish, Black Skimmer: fish, Common Merganser: fish, Snowy Egret: fish, White-Faced Ibis: fish,
     Willet: fish, American Kestrel: rodent, Barn Owl: rodent, Broad-Winged Hawk: rodent, Burrowing Owl: rodent,
     Eastern Screech-Owl: rodent, Ferruginous Hawk: rodent, Mississippi Kite: rodent}
  feeder: [seed, seed, fruit]
  rolls: [IT, IT]
  watch: [THIS.cached.IT, feeder]
  outcomes: [0-1 3]

- title: The dice in the feeder aren't rolled
  birds: *rollers
  feeder: [fish, rodent, fruit]
  rolls: [invertebrate, seed, IT]
  watch: [THIS.cached]
  outcomes: [0]

- title: A food for one of another type
  birds: [Green Heron]
  white: {food: {fish: 2}}
  watch: [White.food, White.food.fish, White.food.rodent, feeder]
  outcomes: [2 2 0 5, 2 1 0-1 5]

- title: The trade can't bring back the same type
  birds: [Green Heron]
  white: {wetland: [THIS], food: {fish: 1}}
  steps: [draw cards, skip, discard fish]
  watch: [White.food, White.food.fish]
  outcomes: [1 0]
