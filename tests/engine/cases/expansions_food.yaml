# Europe's and Oceania's powers that use the feeder, roll dice, steal or give. ../test_cases.py explains the keys.

- title: Every invertebrate die, the split one too
  birds: [Black Woodpecker]
  sets: &europe [asia, base, europe]
  feeder: [invertebrate, invertebrate, invertebrate/seed, fish]
  watch: [White.food.invertebrate, feeder]
  outcomes: [0 4, 1 3, 2 2, 3 1]

- title: A reroll only before the first die, and nothing from a feeder that refills
  birds: [Black Woodpecker]
  sets: *europe
  feeder: [invertebrate]
  rolls: [invertebrate, invertebrate, fish, fish, seed]
  watch: [White.food.invertebrate, feeder]
  outcomes: [0 1, 0 5, 1 5, 1 4, 2 3]

- title: Any one die
  birds: [White-Backed Woodpecker]
  sets: *europe
  feeder: [fish, fruit, fruit]
  watch: [White.food.fish, White.food.fruit, feeder]
  outcomes: [0 0 3, 1 0 2, 0 1 2]

- title: A reset, and one die of its food
  birds: {European Bee-Eater: invertebrate, Hawfinch: seed}
  sets: *europe
  feeder: [IT, fruit]
  rolls: [IT, IT, fish, fruit, rodent]
  watch: [White.food.IT, feeder]
  outcomes: [0 2, 0 5, 1 4]

- title: A food that is missing after the reset yields nothing, even from five of a kind
  birds: [European Bee-Eater, Hawfinch, Bullfinch, European Honey Buzzard]
  sets: *europe
  feeder: [invertebrate/seed, fruit]
  rolls: [fish, fish, fish, fish, fish, invertebrate/seed, invertebrate/seed, fruit, fruit, fruit]
  watch: [White.food, feeder.fish]
  outcomes: [0 0, 0 5]

- title: A reset, and a seed or a fruit
  birds: [Bullfinch]
  sets: *europe
  feeder: [fish, rodent]
  rolls: [seed, fruit, fish, invertebrate, rodent]
  watch: [White.food.seed, White.food.fruit, feeder]
  outcomes: [0 0 2, 0 0 5, 1 0 4, 0 1 4]

- title: A reset, and any die
  birds: [Great Tit]
  sets: *europe
  feeder: [seed, fruit]
  rolls: [fish, fish, fish, rodent, rodent]
  watch: [White.food.fish, White.food.rodent, feeder]
  outcomes: [0 0 2, 0 0 5, 1 0 4, 0 1 4]

- title: A reset at the round's end, and every invertebrate
  birds: [European Honey Buzzard]
  sets: *europe
  feeder: [seed, fruit]
  rolls: [invertebrate, invertebrate/seed, invertebrate, fish, seed]
  watch: [White.food.invertebrate, feeder]
  outcomes: [0 2, 0 5, 1 4, 2 3, 3 2]

- title: A seed for whichever die is removed, and no reroll
  birds: [Parrot Crossbill]
  sets: *europe
  feeder: [fish, fish, invertebrate/seed]
  watch: [White.food.seed, feeder.fish, feeder]
  outcomes: [0 2 3, 0-1 1 2, 0-1 2 2]

- title: Removing the last die refills the feeder
  birds: [Parrot Crossbill]
  sets: *europe
  feeder: [fish]
  watch: [White.food.seed, feeder]
  outcomes: [0 1, 0-1 5]

- title: It caches what it steals, and the other player takes any die
  birds: {Common Kingfisher: fish, Eurasian Jay: seed, Little Owl: rodent, Red-Backed Shrike: invertebrate}
  sets: *europe
  black: {food: {IT: 2}}
  feeder: [fruit, fruit, IT]
  watch: [THIS.cached.IT, Black.food.IT, Black.food.fruit, feeder]
  outcomes: [0 2 0 3, 1 1 0 3, 1 1 1 2, 1 2 0 2]

- title: No theft, no die, and a cache is safe
  birds: {Common Kingfisher: fish, Eurasian Jay: seed, Little Owl: rodent, Red-Backed Shrike: invertebrate}
  sets: *europe
  black: {food: {fruit: 1}, forest: [{bird: Smew, cached: {IT: 1}}]}
  watch: [THIS.cached, Black.food, feeder]
  outcomes: [0 1 5]

- title: Any one food of any one player, for your own supply
  birds: [Black-Headed Gull]
  sets: *europe
  mode: standard
  players: {White: {}, Black: {food: {fish: 1, seed: 1}}, Red: {food: {seed: 1}}}
  feeder: [fruit, rodent]
  watch: [White.food.fish, White.food.seed, Black.food, Red.food, feeder]
  outcomes: [0 0 2 1 2, 1 0 1 1 2, 1 0 2 1 1, 0 1 1 1 2, 0 1 2 1 1, 0 1 2 0 2, 0 1 2 1 1]

- title: The Automa has food if its card shows an add-cube icon, and gets two tokens for it
  birds: [Little Owl]
  sets: *europe
  mode: solo
  players: {White: {}, Automa: {turns: 0, automa: {card: A}}}
  watch: [THIS.cached.rodent, Automa.caches, feeder]
  outcomes: [0 0 5, 1 2 5]

- title: Before its first card, the Automa has nothing to steal
  birds: [Little Owl]
  sets: *europe
  mode: solo
  players: &solo {White: {}, Automa: {turns: 0}}
  watch: [THIS.cached, Automa.caches]
  outcomes: [0 0]

- title: Everybody gets the same food
  birds: [Bluethroat, Common Nightingale]
  sets: *europe
  watch: [White.food, White.food.fish, Black.food, Black.food.fish]
  outcomes: [0 0 0 0, 1 0 0-1 0, 1 1 0 0, 1 1 1 1]

- title: One more of a food that the action gave
  birds: [European Robin]
  sets: *europe
  white: {forest: [THIS], food: {seed: 1}}
  feeder: [fish, fruit, rodent]
  steps: [gain food, take fish]
  watch: [White.food.fish]
  outcomes: [1-2]

- title: Or of a food that another bird gained or cached, but not of one from before
  birds: [European Robin]
  sets: *europe
  white: {forest: [THIS, Carolina Chickadee], food: {fish: 1}}
  steps: [gain food, skip]
  watch: [White.food.seed, White.cached.seed]
  outcomes: [0 0, 0-1 1]

- title: One of your own seeds on each forest bird, itself included
  birds: [Eurasian Nutcracker]
  sets: *europe
  white: {forest: [Smew, THIS], wetland: [Brant], food: {seed: 3, fish: 1}}
  watch: [THIS.cached.seed, Smew.cached.seed, White.food.seed]
  outcomes: [0 0 3, 1 0 2, 0 1 2, 1 1 1]

- title: One egg for any rodents among the dice outside the feeder
  birds: [Eleonora's Falcon]
  sets: *europe
  feeder: [seed, fruit]
  rolls: [rodent, rodent, fish]
  watch: [THIS.eggs]
  outcomes: [0-1]

- title: A die in the feeder isn't rolled
  birds: {Eleonora's Falcon: rodent, Northern Gannet: fish}
  sets: *europe
  feeder: [IT, IT, fruit]
  rolls: [seed, fruit, IT]
  watch: [THIS.eggs, THIS.cached]
  outcomes: [0 0]

- title: A fish for each that is rolled
  birds: [Northern Gannet]
  sets: *europe
  feeder: [fish]
  rolls: [fish, seed, fish, fish]
  watch: [THIS.cached.fish, feeder]
  outcomes: [0-3 1]

- title: You and one other player gain its food
  birds:
    {Count Raggi's Bird-of-Paradise: fruit, Eastern Whipbird: seed, Lewin's Honeyeater: nectar,
     Regent Bowerbird: invertebrate}
  sets: &oceania [asia, base, oceania]
  mode: standard
  players: &three {White: {}, Black: {}, Red: {}}
  watch: [White.food.IT, Black.food.IT, Red.food.IT]
  outcomes: [0-1 0-1 0, 0-1 0 1]

- title: You and one other player draw from the deck
  birds: [Australasian Shoveler]
  sets: *oceania
  mode: standard
  players: *three
  tray: [Smew, Twite, Rook]
  watch: [White.hand, Black.hand, Red.hand, tray.Smew]
  outcomes: [0-1 0-1 0 1, 0-1 0 1 1]

- title: You both lay an egg, on any bird
  birds: [Princess Stephanie's Astrapia]
  sets: *oceania
  white: {wetland: [Smew]}
  black: {wetland: [Brant]}
  watch: [THIS.eggs, Smew.eggs, Black.eggs]
  outcomes: [0-1 0 0-1, 0 1 0-1]

- title: They lay an egg, and you draw two cards
  birds: [Brolga]
  sets: *oceania
  black: {wetland: [Brant]}
  watch: [White.hand, Black.eggs]
  outcomes: [0-2 0-1]

- title: You draw even if they have no bird
  birds: [Brolga]
  sets: *oceania
  watch: [White.hand]
  outcomes: [0-2]

- title: They reset the feeder for a seed, and you tuck two cards
  birds: [Galah]
  sets: *oceania
  feeder: [fish, rodent]
  rolls: [seed/nectar, seed/nectar, fish, fish, rodent]
  watch: [THIS.tucked, Black.food.seed, feeder]
  outcomes: [0-2 0 2, 0-2 0 5, 0-2 1 4]

- title: The Automa gets two tokens for its share, and leaves the feeder alone
  birds: [Galah, Brolga, Eastern Whipbird]
  sets: *oceania
  mode: solo
  players: *solo
  feeder: [fish, rodent]
  watch: [Automa.caches, feeder]
  ignore: White
  outcomes: [0 2, 2 2]

- title: Everybody gains a fruit, and you a second
  birds: [Many-Colored Fruit-Dove]
  sets: *oceania
  watch: [White.food.fruit, Black.food.fruit]
  outcomes: [0-2 0-1]

- title: Each player may trade an egg from a wetland bird for any food
  birds: [Lesser Frigatebird]
  sets: *oceania
  white: {forest: [{bird: Smew, eggs: 1}]}
  black: {wetland: [{bird: Brant, eggs: 2}]}
  watch: [Black.eggs, Black.food, Black.food.nectar]
  outcomes: [2 0 0, 1 0-1 0, 1 1 1]

- title: A fruit, or a nectar for a fruit
  birds: [Mistletoebird]
  sets: *oceania
  white: {food: {fruit: 1, seed: 1}}
  watch: [White.food.fruit, White.food.nectar]
  outcomes: [0-2 0, 0 1]

- title: A nectar given away earns two eggs or two dice
  birds: [Red-Winged Parrot]
  sets: *oceania
  white: {food: {nectar: 2}, grassland: [Twite]}
  feeder: [fish, fish, fish, rodent, rodent]
  watch: [White.food.nectar, Black.food.nectar, THIS.eggs, White.food]
  outcomes: [2 0 0 2, 1 1 0-2 1, 1 1 0 2-3]

- title: Without nectar there is no reward
  birds: [Red-Winged Parrot]
  sets: *oceania
  white: {food: {fish: 1}}
  watch: [White.food, THIS.eggs]
  outcomes: [1 0]

- title: All five seeds or none, and two go to any of the others
  birds: [Emu]
  sets: *oceania
  mode: standard
  players: *three
  feeder: [seed/nectar, seed/nectar, seed/nectar, invertebrate/seed, invertebrate/seed]
  rolls: [seed/nectar, seed/nectar, fish, fish, rodent]
  watch: [White.food.seed, Black.food.seed, Red.food.seed]
  outcomes: [0 0 0, 3 2 0, 3 1 1, 3 0 2]

- title: A single seed is kept
  birds: [Emu]
  sets: *oceania
  feeder: [seed/nectar, fish, rodent]
  watch: [White.food.seed]
  outcomes: [0-1]

- title: The Automa gets two tokens for each seed
  birds: [Emu]
  sets: *oceania
  mode: solo
  players: *solo
  feeder: [seed/nectar, seed/nectar, seed/nectar, seed/nectar, fish]
  watch: [White.food.seed, Automa.caches]
  outcomes: [0 0, 2 4]

- title: A reset and all of its food, to keep or to cache
  birds: {Grey Shrikethrush: rodent, White-Faced Heron: fish}
  sets: *oceania
  white: {food: {IT: 1}}
  feeder: [invertebrate, seed/nectar]
  rolls: [IT, IT, invertebrate, invertebrate, seed/nectar]
  watch: [White.food.IT, THIS.cached.IT, feeder]
  outcomes: [1 0 2, 1 0 5, 2 0 4, 1 1 4, 3 0 3, 2 1 3, 1 2 3]

- title: A reset and one invertebrate, fish or rodent
  birds: [Laughing Kookaburra]
  sets: *oceania
  rolls: [invertebrate/seed, fish, rodent, fruit/nectar, seed/nectar]
  watch: [White.food.invertebrate, White.food.fish, White.food.rodent]
  outcomes: [0 0 0, 1 0 0, 0 1 0, 0 0 1]

- title: A reset, and one of its two foods is cached
  birds: {Tawny Frogmouth: invertebrate, White-Bellied Sea-Eagle: fish}
  sets: *oceania
  feeder: [invertebrate, seed/nectar]
  rolls: [invertebrate, fish, rodent, rodent, seed/nectar]
  watch: [THIS.cached.IT, THIS.cached.rodent, feeder]
  outcomes: [0 0 2, 0 0 5, 1 0 4, 0 1 4]

- title: A die that a predator takes is a catch, and a reset alone is none
  birds: [Laughing Kookaburra, Tawny Frogmouth]
  sets: *oceania
  black: {forest: [Black Vulture]}
  feeder: [fish, seed/nectar]
  rolls: [rodent, fruit/nectar, fruit/nectar, seed/nectar, seed/nectar]
  watch: [White.rodent, Black.food, feeder]
  outcomes: [0 0 2, 0 0 5, 1 0 4, 1 1 3]

- title: The rodent may be given away for up to three eggs
  birds: [Black-Shouldered Kite]
  sets: *oceania
  rolls: [rodent, rodent, fish, fish, invertebrate]
  watch: [White.food.rodent, Black.food.rodent, THIS.eggs]
  outcomes: [0-1 0 0, 0 1 0-3]

- title: A rodent from before can't be given
  birds: [Black-Shouldered Kite]
  sets: *oceania
  white: {food: {rodent: 1}}
  rolls: [fish, fish, fish, fish, invertebrate]
  watch: [White.food.rodent, THIS.eggs]
  outcomes: [1 0]

- title: Only the fish just gained may become tucked cards
  birds: [Black Noddy]
  sets: *oceania
  white: {food: {fish: 1}}
  rolls: [fish, fish, rodent, rodent, invertebrate]
  watch: [White.food.fish, THIS.tucked]
  outcomes: [1 0-2, 2 0-1, 3 0]

- title: Each food once, and a split die gives both
  birds: [Masked Lapwing]
  sets: *oceania
  mode: standard
  feeder: [rodent, invertebrate]
  rolls: [seed/nectar, fish, fish, fish, fish]
  watch: [White.food.seed, White.food.nectar, White.food.fish, feeder]
  outcomes: [0 0 0 2, 0 0 0 5, 0 0 1 4, 1 0-1 0 4, 0 1 0 4, 1 0-1 1 3, 0 1 1 3]

- title: A feeder that it empties gives no more
  birds: [Masked Lapwing]
  sets: *oceania
  mode: standard
  white: {hand: [THIS], food: {invertebrate: 1}}
  rolls: [seed/nectar, fish, rodent, invertebrate, invertebrate/seed, fruit/nectar, fruit/nectar, fish, fish, fish]
  steps:
    [play THIS in grassland, use THIS, take fish, take rodent, take invertebrate, take seed from split die,
     take nectar]
  watch: [White.food, feeder]
  outcomes: [5 5]
