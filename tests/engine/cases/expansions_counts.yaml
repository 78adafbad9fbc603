# Europe's and Oceania's powers that count, take any number, or pick birds for eggs. ../test_cases.py explains the keys.

# Counts on another mat

- title: An egg for each of the other player's grassland cubes
  birds: [Dunnock]
  sets: &europe [asia, base, europe]
  white: {used: [eggs, eggs, eggs], wetland: [Smew]}
  black: {used: [eggs, food, eggs, cards, cards, cards, play]}
  watch: [THIS.eggs]
  outcomes: [0-2]

- title: Of several players one is chosen, and their cubes don't add up
  birds: [Dunnock]
  sets: *europe
  mode: standard
  players: {White: {used: [eggs, eggs, eggs, eggs]}, Black: {used: [eggs]}, Red: {used: [eggs, eggs, eggs]}, Blue: {}}
  watch: [THIS.eggs]
  outcomes: [0-3]

- title: In flock, the player may be of the other group
  birds: [Dunnock]
  sets: *europe
  mode: flock
  players: {White: {}, Black: {used: [eggs]}, Red: {}, Green: {used: [eggs, eggs]}, Blue: {}, Yellow: {}}
  watch: [THIS.eggs]
  outcomes: [0-2]

- title: The Automa has as many cubes as its latest card has add-cube icons
  birds: [Dunnock]
  sets: *europe
  mode: solo
  players: {White: {}, Automa: {automa: {card: A}}}
  watch: [THIS.eggs]
  outcomes: [0-3]

- title: Any food on any bird for each grassland cube
  birds: [Eurasian Magpie]
  sets: *europe
  white: {wetland: [Smew]}
  black: {used: [eggs, eggs, food]}
  watch: [THIS.cached, Smew.cached]
  outcomes: [0 0-2, 1 0-1, 2 0]

- title: The foods may differ
  birds: [Eurasian Magpie]
  sets: *europe
  black: {used: [eggs, eggs]}
  watch: [THIS.cached, THIS.cached.fish]
  outcomes: [0 0, 1 0-1, 2 0-2]

- title: A card tucked for each grassland cube, and as many drawn
  birds: [Hooded Crow]
  sets: *europe
  white: {hand: [Rook, Twite, Smew]}
  black: {used: [eggs, eggs, cards, cards, cards]}
  tray: &no_tray [null, null, null]
  watch: [THIS.tucked, White.hand]
  outcomes: [0 3, 1 2-3, 2 1-3]

- title: A card tucked for each wetland cube, and as many drawn
  birds: [Greater Flamingo]
  sets: *europe
  white: {hand: [Rook, Twite, Smew]}
  black: {turns: 3, used: [eggs, eggs, eggs, cards, cards]}
  tray: *no_tray
  watch: [THIS.tucked, White.hand]
  outcomes: [0 3, 1 2-3, 2 1-3]

- title: A brown power finds no cubes with the Automa
  birds: [Greater Flamingo]
  sets: *europe
  mode: solo
  players: {White: {turns: 7, hand: [Rook]}, Automa: {turns: 0, automa: {card: A}}}
  watch: [THIS.tucked, White.hand]
  outcomes: [0 1]

- title: A rodent for each predator of another player
  birds: [Carrion Crow, Griffon Vulture]
  sets: *europe
  white: {forest: [Forest Owlet]}
  black: {forest: [Eurasian Eagle-Owl, Smew], wetland: [Purple Heron]}
  watch: [THIS.cached.rodent]
  outcomes: [0-2]

- title: Or for each of your own
  birds: [Carrion Crow, Griffon Vulture]
  sets: *europe
  white: {forest: [Forest Owlet, Eurasian Eagle-Owl], wetland: [Brahminy Kite]}
  black: {wetland: [Purple Heron]}
  watch: [THIS.cached.rodent]
  outcomes: [0-3]

- title: The Automa's icons stand for its predators
  birds: [Carrion Crow]
  sets: *europe
  mode: solo
  players: {White: {forest: [Forest Owlet]}, Automa: {automa: {card: A}}}
  watch: [THIS.cached.rodent]
  outcomes: [0-3]

# Counts on your own mat

- title: An egg for each other cavity or star nest
  birds: [Common Goldeneye]
  sets: *europe
  white: {wetland: [Smew, Atlantic Puffin, Brant]}
  black: {forest: [Carolina Wren]}
  watch: [THIS.eggs]
  outcomes: [0-2]

- title: An egg for every two in the wetland, rounded down
  birds: [Pacific Black Duck]
  sets: &oceania [asia, base, oceania]
  white: {wetland: [{bird: Smew, eggs: 4}, {bird: Brant, eggs: 1}], forest: [{bird: Carolina Wren, eggs: 5}]}
  watch: [THIS.eggs]
  outcomes: [0-2]

- title: Its own eggs count once, and its limit holds
  birds: [Pacific Black Duck]
  sets: *oceania
  white: {wetland: [{bird: THIS, eggs: 5}, {bird: Brant, eggs: 1}]}
  watch: [THIS.eggs]
  outcomes: [5-6]

- title: A nectar for each forest bird under 49 cm, which it isn't itself
  birds: [Red Wattlebird]
  sets: *oceania
  white: {forest: [{bird: Small Minivet, eggs: 2}, Smew, Kākāpō], grassland: [Desert Finch]}
  watch: [White.food.nectar]
  outcomes: [0-2]

# Paying and tucking any number

- title: A deck card for each of up to five foods
  birds: [Common Starling, Eurasian Collared-Dove]
  sets: *europe
  white: {food: {fish: 5, fruit: 1}}
  watch: [White.food.fish, White.food.fruit, THIS.tucked]
  outcomes:
    [5 1 0, 4 1 0-1, 3 1 0-2, 2 1 0-3, 1 1 0-4, 0 1 0-5, 5 0 0-1, 4 0 0-2, 3 0 0-3, 2 0 0-4, 1 0 0-5]

- title: A deck card for each of up to five of one food
  birds: {Common Swift: invertebrate, House Sparrow: seed}
  sets: *europe
  white: {food: {IT: 6, fish: 1}}
  watch: [White.food.IT, THIS.tucked]
  outcomes: [6 0, 5 0-1, 4 0-2, 3 0-3, 2 0-4, 1 0-5]

- title: As many cards drawn as tucked, up to three
  birds: [Ruff]
  sets: *europe
  white: {hand: [Rook, Twite, Smew, Brant]}
  tray: *no_tray
  watch: [THIS.tucked, White.hand]
  outcomes: [0 4, 1 3-4, 2 2-4, 3 1-4]

- title: A card for each food, with no limit
  birds: [Kelp Gull]
  sets: *oceania
  white: {food: {fish: 6}}
  tray: *no_tray
  watch: [White.food, White.hand]
  outcomes: [6 0, 5 0-1, 4 0-2, 3 0-3, 2 0-4, 1 0-5, 0 0-6]

- title: A nectar for each rodent
  birds: [Korimako]
  sets: *oceania
  white: {food: {rodent: 2, seed: 1, nectar: 1}}
  watch: [White.food.rodent, White.food.nectar]
  outcomes: [2 1, 1 1-2, 0 1-3]

- title: An egg for each seed, up to the limit, and nectar is no seed
  birds: [Peaceful Dove]
  sets: *oceania
  white: {food: {seed: 3, nectar: 1}, forest: [{bird: THIS, eggs: 2}], wetland: [Smew]}
  watch: [White.food.seed, THIS.eggs]
  outcomes: [3 2, 2 2-3, 1 2-4, 0 2-4]

- title: An egg for each of up to six foods
  birds: [Stubble Quail]
  sets: *oceania
  white: {food: {fish: 7}, wetland: [Smew]}
  watch: [White.food, THIS.eggs]
  outcomes: [7 0, 6 0-1, 5 0-2, 4 0-3, 3 0-4, 2 0-5, 1 0-6]

- title: All the eggs of one cavity or star nest, for twice as many deck cards
  birds: [Blyth's Hornbill]
  sets: *oceania
  white: {wetland: [{bird: Smew, eggs: 3}, {bird: Atlantic Puffin, eggs: 1}, {bird: Brant, eggs: 2}]}
  watch: [Smew.eggs, Atlantic Puffin.eggs, THIS.tucked]
  outcomes: [3 1 0, 0 1 0-6, 3 0 0-2]

- title: An egg from every other bird of its row and column that has one, for two seeds each
  birds: [Australian Magpie]
  sets: *oceania
  white:
    forest: [{bird: Small Minivet, eggs: 1}, {bird: Carolina Wren, eggs: 1}]
    grassland: [{bird: THIS, eggs: 1}, Bobolink, {bird: Desert Finch, eggs: 2}]
    wetland: [Smew, {bird: Brant, eggs: 1}]
  watch: [Small Minivet.eggs, Desert Finch.eggs, THIS.cached.seed]
  outcomes: [1 2 0, 0 1 0-4]

- title: Up to five of your own foods are cached
  birds: [Australian Raven]
  sets: *oceania
  white: {food: {fish: 5, fruit: 1}}
  watch: [White.food, THIS.cached]
  outcomes: [6 0, 5 1, 4 2, 3 3, 2 4, 1 5]

- title: Up to eight of your own seeds are cached
  birds: [Crested Pigeon]
  sets: *oceania
  white: {food: {seed: 9, fish: 1}}
  watch: [White.food.seed, THIS.cached.seed]
  outcomes: [9 0, 8 1, 7 2, 6 3, 5 4, 4 5, 3 6, 2 7, 1 8]

# One price

- title: One seed for two eggs on itself
  birds: [Thekla's Lark, Horsfield's Bushlark]
  sets: [asia, europe, oceania]
  white: {food: {seed: 2, fish: 1, nectar: 1}, wetland: [Smew]}
  watch: [White.food.seed, THIS.eggs]
  outcomes: [2 0, 1 0-2]

- title: Any one food for a deck card
  birds: [Crimson Chat]
  sets: *oceania
  white: {food: {fish: 2, nectar: 1}}
  watch: [White.food.fish, White.food.nectar, White.spent nectar.grassland row, THIS.tucked]
  outcomes: [2 1 0 0, 1 1 0 0-1, 2 0 1 0-1]

- title: A tucked card gives each player a food
  birds: {Major Mitchell's Cockatoo: seed, Sulphur-Crested Cockatoo: nectar}
  sets: *oceania
  white: {hand: [Rook, Twite]}
  watch: [White.hand, THIS.tucked, White.food.IT, Black.food.IT]
  outcomes: [2 0 0 0, 1 1 0-1 0-1]

- title: One seed, however many of three cards are tucked
  birds: [Maned Duck]
  sets: *oceania
  white: {hand: [Rook, Twite, Smew, Brant]}
  watch: [White.hand, THIS.tucked, White.food.seed]
  outcomes: [4 0 0, 3 1 0-1, 2 2 0-1, 1 3 0-1]

- title: A tucked card gives it two eggs, and the others one
  birds: [Noisy Miner]
  sets: *oceania
  white: {hand: [Rook, Twite], wetland: [Smew]}
  black: {wetland: [Brant]}
  watch: [White.hand, THIS.tucked, THIS.eggs, Black.eggs]
  outcomes: [2 0 0 0, 1 1 0-2 0-1]

- title: The Automa's share costs it nothing
  birds: [Major Mitchell's Cockatoo, Sulphur-Crested Cockatoo, Noisy Miner]
  sets: *oceania
  mode: solo
  players: {White: {hand: [Rook]}, Automa: {turns: 0}}
  watch: [THIS.tucked, Automa.caches]
  ignore: White
  outcomes: [0 0, 1 2]

# A neighbour's supply. Black sits on White's left, and Blue on the right.

- title: The food of the player on the left earns one from the general supply
  birds: {Kererū: nectar, Red-Capped Robin: invertebrate, Red-Necked Avocet: invertebrate}
  sets: *oceania
  mode: standard
  players: {White: {}, Black: {food: {IT: 2}}, Red: {}, Blue: {}}
  watch: [White.food.IT]
  outcomes: [0-1]

- title: That of anyone but the player on the left doesn't
  birds: {Kererū: nectar, Red-Capped Robin: invertebrate}
  sets: *oceania
  mode: standard
  players: {White: {food: {IT: 1}}, Black: {food: {fish: 1}}, Red: {food: {IT: 1}}, Blue: {food: {IT: 1}}}
  watch: [White.food.IT]
  outcomes: [1]

- title: The food of the player on the right earns one from the general supply
  birds: {Pesquet's Parrot: nectar, Red-Necked Avocet: invertebrate}
  sets: *oceania
  mode: standard
  players: {White: {}, Black: {}, Red: {}, Blue: {food: {IT: 2}}}
  watch: [White.food.IT]
  outcomes: [0-1]

- title: The invertebrate of the player on the right earns a cached one
  birds: [South Island Robin]
  sets: *oceania
  mode: standard
  players: {White: {}, Black: {}, Blue: {food: {invertebrate: 2}}}
  watch: [THIS.cached.invertebrate]
  outcomes: [0-1]

- title: The seed of the player on the right earns a deck card
  birds: [Australian Zebra Finch]
  sets: *oceania
  mode: standard
  players: {White: {}, Black: {}, Blue: {food: {seed: 2}}}
  watch: [THIS.tucked]
  outcomes: [0-1]

- title: Food that the player on the right has only cached, or that others have, earns nothing
  birds: {Pesquet's Parrot: nectar, South Island Robin: invertebrate, Australian Zebra Finch: seed}
  sets: *oceania
  mode: standard
  players: {White: {food: {IT: 1}}, Black: {food: {IT: 1}}, Blue: {wetland: [{bird: Smew, cached: {IT: 1}}]}}
  watch: [White.food, THIS.cached, THIS.tucked]
  outcomes: [1 0 0]

- title: Two neighbours still give one
  birds: [Red-Necked Avocet]
  sets: *oceania
  mode: standard
  players: {White: {}, Black: {food: {invertebrate: 1}}, Blue: {food: {invertebrate: 1}}}
  watch: [White.food.invertebrate]
  outcomes: [0-1]

- title: The player opposite is no neighbour, and nectar is no invertebrate
  birds: [Red-Necked Avocet]
  sets: *oceania
  mode: standard
  players: {White: {}, Black: {food: {nectar: 1}}, Red: {food: {invertebrate: 1}}, Blue: {}}
  watch: [White.food]
  outcomes: [0]

- title: The Automa meets the condition, and gets nothing
  birds: [Kererū, Pesquet's Parrot]
  sets: *oceania
  mode: solo
  players: {White: {}, Automa: {turns: 0}}
  watch: [White.food.nectar]
  outcomes: [0-1]

# Which birds get an egg

- title: An egg on each bird of one row without eggs
  birds: [Black Redstart, Lesser Whitethroat]
  sets: *europe
  white: {forest: [Small Minivet, {bird: Carolina Wren, eggs: 1}], grassland: [THIS], wetland: [Smew, Brant]}
  watch: [THIS.eggs, Smew.eggs, Brant.eggs]
  outcomes: [1 0 0, 0 0-1 0-1]

- title: No row is without eggs
  birds: [Black Redstart, Lesser Whitethroat]
  sets: *europe
  white: {grassland: [THIS, {bird: Bobolink, eggs: 1}]}
  watch: [White.eggs]
  outcomes: [1]

- title: An egg on each bird of its column, itself too
  birds: [Red-Legged Partridge]
  sets: *europe
  white: {forest: [Small Minivet, Carolina Wren], grassland: [Bobolink, THIS], wetland: [Smew, Brant, King Rail]}
  watch: [Carolina Wren.eggs, THIS.eggs, Brant.eggs]
  outcomes: [0-1 0-1 0-1]

- title: A sideways bird is in both its columns
  birds: [Red-Legged Partridge]
  sets: *europe
  white: {forest: [{bird: Common Blackbird, sideways: true}, Small Minivet], grassland: [Bobolink, THIS]}
  watch: [Common Blackbird.eggs, THIS.eggs]
  outcomes: [0-1 0-1]

- title: One egg beside or above it, but not two rows up or across a corner
  birds: [Pūkeko]
  sets: *oceania
  white:
    forest: [Small Minivet, Carolina Wren]
    grassland: [Bobolink, Desert Finch, Inca Dove]
    wetland: [Smew, THIS, Brant, King Rail]
  watch: [Smew.eggs, Brant.eggs, Desert Finch.eggs]
  outcomes: [0-1 0 0, 0 1 0, 0 0 1]

- title: An egg on each bird over 100 cm, and on a flightless one
  birds: [Black Swan]
  sets: *oceania
  white: {forest: [Spotted Owl, Emu], wetland: [Smew]}
  watch: [THIS.eggs, Spotted Owl.eggs, Emu.eggs]
  outcomes: [0-1 0-1 0-1]

- title: An egg on each bird under 30 cm, and on a flightless one
  birds: [Splendid Fairywren]
  sets: *oceania
  white: {forest: [Small Minivet, Emu], grassland: [Bobolink]}
  watch: [THIS.eggs, Small Minivet.eggs, Emu.eggs]
  outcomes: [0-1 0-1 0-1]

- title: An egg on each nest of its own type, and on each star
  birds: {Little Pied Cormorant: King Rail, Malleefowl: Brant, Orange-Footed Scrubfowl: Brant}
  sets: *oceania
  white: {wetland: [King Rail, Brant, Atlantic Puffin, Smew]}
  watch: [THIS.eggs, IT.eggs, Atlantic Puffin.eggs]
  outcomes: [0-1 0-1 0-1]

- title: An egg on each star nest, and on no other
  birds: [Red-Backed Fairywren]
  sets: *oceania
  white: {wetland: [King Rail, Brant, Atlantic Puffin, Smew], forest: [Small Minivet]}
  watch: [THIS.eggs, Atlantic Puffin.eggs]
  outcomes: [0-1 0-1]

- title: An egg on each wetland bird
  birds: [Spotless Crake]
  sets: *oceania
  white: {wetland: [Smew, Brant], grassland: [Bobolink]}
  watch: [THIS.eggs, Smew.eggs, Brant.eggs]
  outcomes: [0-1 0-1 0-1]

- title: An egg on each grassland bird
  birds: [White-Breasted Woodswallow]
  sets: *oceania
  white: {grassland: [{bird: Bobolink, eggs: 1}], wetland: [Smew]}
  watch: [THIS.eggs, Bobolink.eggs]
  outcomes: [0-1 0-1]

# When another player lays eggs

- title: One egg in a bowl, ground or star nest
  birds: [Common Cuckoo]
  sets: *europe
  black: {forest: [THIS, Small Minivet], wetland: [Brant, Atlantic Puffin, Smew, King Rail]}
  steps: [lay eggs]
  watch: [Small Minivet.eggs, Brant.eggs, Atlantic Puffin.eggs]
  outcomes: [0-1 0 0, 0 1 0, 0 0 1]

- title: One egg on a bird under 30 cm, or a flightless one
  birds: [Horsfield's Bronze-Cuckoo]
  sets: *oceania
  black: {forest: [THIS, Small Minivet, Kākāpō], grassland: [Bobolink]}
  steps: [lay eggs]
  watch: [Small Minivet.eggs, Kākāpō.eggs]
  outcomes: [0-1 0, 0 1]

- title: One egg on itself
  birds: [Pheasant Coucal]
  sets: *oceania
  black: {grassland: [THIS, Bobolink]}
  steps: [lay eggs]
  watch: [THIS.eggs]
  outcomes: [0-1]
