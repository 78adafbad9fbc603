# Asia's brown powers that roll dice. ../test_cases.py explains the keys.

- title: A roll for each wetland bird, and one fish at most, to keep or to cache
  birds: [Stork-Billed Kingfisher]
  white: {wetland: [Smew, Brant, THIS]}
  rolls: [seed, fish, fish]
  watch: [White.food.fish, THIS.cached.fish, feeder]
  outcomes: [0-1 0 5, 0 1 5]

- title: Birds in other rows add no roll
  birds: [Stork-Billed Kingfisher]
  white: {wetland: [Brant, THIS], forest: [Smew]}
  rolls: [seed, rodent, fish]
  watch: [White.food, THIS.cached]
  outcomes: [0 0]

- title: Three rolls at most, each caching what it shows
  birds: [White-Throated Kingfisher]
  rolls: [invertebrate/seed, fish, rodent, fish]
  watch: [THIS.cached.invertebrate, THIS.cached.fish, THIS.cached.rodent]
  outcomes: [0-1 0 0, 1 1 0-1]

- title: A miss takes back this turn's catch and no more
  birds: [White-Throated Kingfisher]
  white: {forest: [{bird: THIS, cached: {fish: 2}}]}
  rolls: [fish, fruit, fish]
  steps: [gain food, skip, use THIS, cache fish on THIS, roll again]
  watch: [THIS.cached]
  outcomes: [2]

- title: Two dice, one cache a roll, and a choice where both fit
  birds: {Purple Heron: fish, Forest Owlet: rodent}
  rolls: [invertebrate, IT, seed, IT, IT, IT, IT, IT]
  watch: [THIS.cached.invertebrate, THIS.cached.IT]
  outcomes: [0 0-3, 1 0-2]

- title: The other's food is a miss, and there is no third die
  birds: {Purple Heron: rodent, Forest Owlet: fish}
  rolls: [IT, seed, invertebrate]
  watch: [THIS.cached]
  outcomes: [0]

- title: Three dice a roll, for fish or rodents
  birds: [Brahminy Kite]
  rolls: [seed, seed, fish, fruit, fruit, rodent, invertebrate, seed, fruit, fish]
  watch: [THIS.cached.fish, THIS.cached.rodent]
  outcomes: [0 0, 1 0-1]

- title: Each player gains one food of their own die
  birds: [Olive-Backed Sunbird]
  rolls: [invertebrate/seed, fish]
  watch: [White.food.invertebrate, White.food.seed, Black.food.fish, feeder]
  outcomes: [0-1 0 0-1 5, 0 1 0-1 5]

- title: A die for each bird of its row with an egg, and one food in all
  birds: {White-Browed Tit-Warbler: forest, Desert Wheatear: grassland}
  white:
    IT: [{bird: Wild Turkey, eggs: 3}, American Woodcock, {bird: THIS, eggs: 1}]
    wetland: [{bird: Brant, eggs: 1}]
  rolls: [fish, fruit, rodent]
  watch: [White.food.fish, White.food.fruit]
  outcomes: [0-1 0, 0 1]

- title: No egg, no die
  birds: [White-Browed Tit-Warbler, Desert Wheatear]
  watch: [White.food]
  outcomes: [0]

- title: The split face is a hit
  birds: [Sri Lanka Frogmouth]
  rolls: [invertebrate/seed]
  watch: [THIS.cached.invertebrate]
  outcomes: [0-1]

- title: Two fish cache one
  birds: [Rhinoceros Auklet]
  rolls: [fish, fish]
  watch: [THIS.cached.fish]
  outcomes: [0-1]

- title: After a miss, every player may still trade a card
  birds: {Sri Lanka Frogmouth: invertebrate, Rhinoceros Auklet: fish}
  white: {hand: [Rook]}
  black: {hand: [Twite, Smew]}
  rolls: [fruit, seed, IT]
  watch: [White.hand, White.food.IT, Black.hand, Black.food.IT]
  outcomes: [1 0 2 0, 0 0-1 2 0, 1 0 1 0-1, 0 0-1 1 0-1]

- title: The catch may be left, and the trade made all the same
  birds: [Rhinoceros Auklet]
  white: {hand: [Rook]}
  rolls: [seed, fish]
  watch: [THIS.cached, White.hand, White.food.fish]
  outcomes: [0-1 1 0, 0-1 0 0-1]

- title: Rodents among three dice cache one
  birds: {Eurasian Kestrel: rodent}
  rolls: [seed, rodent, rodent]
  watch: [THIS.cached.IT, feeder]
  outcomes: [0-1 5]

- title: There is no fourth die
  birds: [Eurasian Kestrel]
  rolls: [seed, fish, fruit, rodent]
  watch: [THIS.cached]
  outcomes: [0]

- title: One cached fish may come off before the roll
  birds: [Great Cormorant]
  white: {wetland: [{bird: THIS, cached: {fish: 2}}]}
  rolls: [seed, fish]
  watch: [White.food.fish, THIS.cached.fish]
  outcomes: [0 2-3, 1 1-2]

- title: The new catch stays on the bird
  birds: [Great Cormorant]
  rolls: [fish, fish]
  watch: [White.food, THIS.cached]
  outcomes: [0 0-1]
