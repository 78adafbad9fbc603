# Ways to play a bird, and birds that powers play. `test_ways.py` has the slots, the map and the refusals.
- title: any rodent may be a tucked card
  birds: ["Bonelli's Eagle", Eastern Imperial Eagle]
  sets: [asia, base, europe]
  mode: standard
  white: {hand: [THIS, Rook, Twite, Smew, Zebra Dove], food: {rodent: 3}}
  steps: [play THIS in grassland]
  watch: [THIS.tucked, White.hand, White.food]
  outcomes: [0 4 0, 1 3 0-1, 2 2 1-2, 3 1 3]

- title: one rodent in the cost takes one card at most
  birds: [Eurasian Sparrowhawk]
  sets: [asia, base, europe]
  mode: standard
  white: {hand: [THIS, Rook, Twite], food: {rodent: 1}}
  steps: [play THIS in forest]
  watch: [THIS.tucked, White.hand, White.food]
  outcomes: [0 2 0, 1 1 1]

- title: a card and a pair pay for two rodents, and the egg is still due
  birds: [Northern Goshawk]
  sets: [asia, base, europe]
  mode: standard
  white: {hand: [THIS, Rook, Twite], food: {seed: 2}, forest: [{bird: Azure Tit, eggs: 1}]}
  steps: [play THIS in forest]
  watch: [THIS.tucked, White.hand, White.food, White.eggs]
  outcomes: [1 1 0 0, 2 0 2 0]

- title: paying with cards is a predator's success
  birds: [Eurasian Sparrowhawk]
  sets: [asia, base, europe]
  mode: standard
  white: {hand: [THIS, Rook], food: {rodent: 1}}
  black: {forest: [Black Vulture]}
  feeder: [fish, fish, seed]
  steps: [play THIS in forest]
  watch: [THIS.tucked, White.hand, White.food, Black.food]
  outcomes: [0 1 0 0, 1 0 1 0-1]

- title: sideways or not, it is one bird for the lower egg cost
  birds: {Common Blackbird: forest, Long-Tailed Tit: forest, European Roller: grassland, Grey Heron: wetland}
  sets: [asia, base, europe]
  mode: standard
  white:
    hand: [THIS]
    food: {invertebrate: 1, seed: 1, fish: 2, fruit: 2, rodent: 1}
    IT: [{bird: Common Myna, eggs: 2}, Indian Peafowl]
  steps: [play THIS in IT, sideways]
  watch: [White.IT, White.eggs]
  ignore: food
  outcomes: [3 1]

- title: on top, it costs nothing, and the bird below keeps only its cards
  birds: [Common Buzzard, Eurasian Hobby, "Montagu's Harrier", Red Kite]
  sets: [asia, base, europe]
  mode: standard
  white:
    hand: [THIS]
    grassland: [{bird: Rook, eggs: 1, tucked: 2, cached: {seed: 1}}, {bird: Twite, eggs: 2}]
  steps: [play THIS in grassland]
  watch: [Rook.grassland, Twite.grassland, THIS.tucked, White.tucked, White.eggs, White.cached]
  outcomes: [0 1 3 3 2 0, 1 0 1 3 1 1]

- title: covering is a play and a predator's success, and paying is only a play
  birds: [Common Buzzard]
  sets: [asia, base, europe]
  mode: standard
  white: {hand: [THIS], food: {rodent: 1}, forest: [{bird: Azure Tit, eggs: 1}]}
  black: {forest: [Black Vulture, Eastern Kingbird]}
  feeder: [fish, fish, seed]
  steps: [play THIS in forest]
  watch: [THIS.tucked, White.forest, White.food, Black.food.invertebrate, Black.food]
  outcomes: [0 2 0 0 0, 0 2 0 1 1, 1 1 1 0 0-1, 1 1 1 1 1-2]

- title: it replaces a bird for 4 eggs and 2 fruit, or pays the egg and gets nothing
  birds: [Southern Cassowary]
  sets: [asia, base, oceania]
  mode: standard
  white: {hand: [THIS], food: {fruit: 3}, forest: [{bird: Azure Tit, eggs: 2, tucked: 2, cached: {seed: 1}}]}
  steps: [play THIS in forest]
  watch: [White.forest, THIS.eggs, Azure Tit.eggs, White.food.fruit, White.tucked, White.cached, discard]
  outcomes: [2 0 1 0 2 1 0, 1 0-4 0 0-2 0 0 3]

- title: a food buys an extra wetland bird at its full cost
  birds: [Common Moorhen]
  sets: [asia, base, europe]
  mode: standard
  white: {wetland: [{bird: THIS, eggs: 1}], hand: [Spotted Dove, Zebra Dove], food: {seed: 2}}
  watch: [Spotted Dove.wetland, White.hand, White.food, White.eggs]
  outcomes: [0 2 1-2 1, 1 1 0 0]

- title: a card buys an extra forest bird at its full cost
  birds: [Goldcrest]
  sets: [asia, base, europe]
  mode: standard
  white: {forest: [{bird: THIS, eggs: 1}], hand: [Spotted Dove, Zebra Dove], food: {seed: 1}}
  watch: [Spotted Dove.forest, White.hand, White.food, White.eggs]
  outcomes: [0 1-2 1 1, 1 0 0 0]

- title: an egg buys an extra forest bird at its full cost
  birds: [Short-Toed Treecreeper]
  sets: [asia, base, europe]
  mode: standard
  white: {forest: [{bird: THIS, eggs: 2}], hand: [Spotted Dove], food: {seed: 1}}
  watch: [Spotted Dove.forest, White.hand, White.food, White.eggs]
  outcomes: [0 1 1 1-2, 1 0 0 0]

- title: a covered bird's brown power is lost
  birds: [Short-Toed Treecreeper]
  sets: [asia, base, europe]
  mode: standard
  white: {forest: [Blue-Gray Gnatcatcher, {bird: THIS, eggs: 1}], hand: [Red Kite]}
  watch: [Blue-Gray Gnatcatcher.forest, THIS.forest, White.food, White.eggs, White.hand, Red Kite.forest, White.tucked]
  outcomes: [1 1 0-1 0-1 1 0 0, 1 0 0-1 0 0 1 1, 0 1 0 0 0 1 1]

- title: after all four actions it plays a bird in any habitat
  birds: ["Moltoni's Warbler", White Wagtail, Yellowhammer]
  sets: [asia, base, europe]
  mode: standard
  white: {used: [play, food, eggs, cards], grassland: [{bird: THIS, eggs: 1}], hand: [Spotted Dove], food: {seed: 1}}
  row: grassland
  watch: [Spotted Dove.forest, Spotted Dove.grassland, White.hand, White.food, White.eggs]
  ignore: wetland
  outcomes: [0 0 1 1 1, 1 0 0 0 1, 0 1 0 0 0, 0 0 0 0 1]

- title: three kinds of action are too few
  birds: ["Moltoni's Warbler", White Wagtail, Yellowhammer]
  sets: [asia, base, europe]
  mode: standard
  white: {used: [food, food, eggs, cards], hand: [Spotted Dove], food: {seed: 1}}
  watch: [White.hand]
  outcomes: [1]

- title: the extra bird costs one egg less
  birds: {Australian Reed Warbler: wetland, Golden-Headed Cisticola: grassland, Grey Warbler: forest}
  sets: [asia, base, oceania]
  mode: standard
  white: {IT: [{bird: Common Myna, eggs: 3}, Indian Peafowl], hand: [American Crow], food: {fish: 1}}
  watch: [American Crow.IT, White.hand, White.food, White.eggs]
  outcomes: [0 1 1 2, 1 0 0 1]

- title: at the game's end it plays a bird at its full cost
  birds: ["Gould's Finch"]
  sets: [asia, base, oceania]
  mode: standard
  white: {forest: [{bird: THIS, eggs: 1}], hand: [Spotted Dove], food: {seed: 1}}
  watch: [Spotted Dove.forest, Spotted Dove.grassland, White.hand, White.food, White.eggs]
  ignore: wetland
  outcomes: [0 0 1 1 1, 1 0 0 0 0, 0 1 0 0 1, 0 0 0 0 1]

- title: at the game's end it plays a bird for one egg less
  birds: [Grey-Headed Mannikin]
  sets: [asia, base, oceania]
  mode: standard
  white: {grassland: [{bird: THIS, eggs: 1}, Zebra Dove, Indian Peafowl], forest: [Azure Tit], hand: [Spotted Dove], food: {seed: 1}}
  watch: [Spotted Dove.forest, Spotted Dove.grassland, White.hand, White.food, White.eggs]
  ignore: wetland
  outcomes: [0 0 1 1 1, 1 0 0 0 1, 0 1 0 0 0, 0 0 0 0 1]

- title: two forest eggs buy a grassland bird that costs no eggs
  birds: [Magpie-Lark]
  sets: [asia, base, oceania]
  mode: standard
  white:
    grassland: [{bird: THIS, eggs: 2}, Zebra Dove, Indian Peafowl]
    forest: [{bird: Azure Tit, eggs: 3}]
    hand: [Spotted Dove]
    food: {seed: 1}
  watch: [Spotted Dove.grassland, White.hand, White.food, Azure Tit.eggs, THIS.eggs]
  outcomes: [0 1 1 3 2, 0 1 1 1 2, 1 0 0 1 2]

- title: it copies a brown power in the forest of the player to the right
  birds: [Superb Lyrebird]
  sets: [asia, base, oceania]
  mode: standard
  players: &three
    White: {}
    Left: {forest: [Northern Cardinal], grassland: [Spotted Towhee]}
    Right: {forest: [Blue-Gray Gnatcatcher], grassland: [Mourning Dove]}
  watch: [White.food.invertebrate]
  outcomes: [0-1]

- title: it copies a brown power in the forest of the player to the left
  birds: [Tūī]
  sets: [asia, base, oceania]
  mode: standard
  players: *three
  watch: [White.food.fruit]
  outcomes: [0-1]
