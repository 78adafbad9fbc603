# The base game's white and pink powers, and its birds without one. ../test_cases.py explains the keys.

- title: Playing it sets off nothing
  birds: [American Woodcock, Blue-Winged Warbler, Hooded Warbler, Prothonotary Warbler, Trumpeter Swan, Wild Turkey]
  watch: [White.THIS, White.food, White.hand]
  outcomes: [1 0 0]

- title: Two cards from tray or deck
  birds: [Black-Necked Stilt, Carolina Wren]
  tray: [Rook, null, null]
  watch: [White.hand, White.hand.Rook]
  outcomes: [0-2 0, 1-2 1]

- title: One of two new bonus cards
  birds:
    [Atlantic Puffin, Bell's Vireo, California Condor, Cassin's Finch, Cerulean Warbler, Chestnut-Collared Longspur,
     Greater Prairie-Chicken, King Rail, Painted Bunting, Red-Cockaded Woodpecker, Roseate Spoonbill, Spotted Owl,
     Sprague's Pipit, Whooping Crane, Wood Stork]
  bonus_deck: [Winter Feeder, Anatomist, Forester]
  watch: [White.bonus.Winter Feeder, White.bonus.Anatomist]
  outcomes: [0-1 0, 0 1]

- title: All four cards are drawn, from tray or deck, and the owner gets two
  birds: [American Oystercatcher]
  mode: standard
  players: {White: {}, Black: {}, Red: {}}
  tray: [Rook, null, null]
  watch: [White.hand, Black.hand, Red.hand, hand.Rook]
  outcomes: [0 0 0 0, 2 1 1 0-1]

- title: The owner picks first, then the next seat
  birds: [American Oystercatcher]
  mode: standard
  players: {White: {hand: [THIS], food: {invertebrate: 2}}, Black: {}, Red: {}}
  tray: [Rook, Twite, Smew]
  deck: [Brant]
  steps: [play THIS in wetland, draw Rook, draw Twite, draw Smew, keep Rook, keep Twite]
  watch: [White.hand.Rook, Black.hand.Twite, hand.Smew, hand.Brant, Red.hand]
  outcomes: [1 1 1 1 1]

- title: The tray's three cards and none from the deck
  birds: [Brant]
  tray: [Rook, Twite, Smew]
  watch: [White.hand.Rook, White.hand.Twite, White.hand.Smew]
  outcomes: [0-1 0-1 0-1]

- title: Three food from the supply
  birds: {Brown Pelican: fish, American Goldfinch: seed}
  watch: [White.food.IT, feeder]
  outcomes: [0-3 5]

- title: Every fish in the feeder
  birds: [Bald Eagle]
  feeder: [fish, seed, fish, fish]
  watch: [White.food.fish, feeder]
  outcomes: [0 4, 1 3, 2 2, 3 1]

- title: The feeder that it empties gives no more
  birds: [Bald Eagle]
  white: {hand: [THIS], food: {fish: 2, rodent: 1}}
  feeder: [fish, fish]
  rolls: [fish, fish, fish, seed, seed]
  steps: [play THIS in wetland, place reset, take fish]
  watch: [White.food.fish, feeder]
  outcomes: [1 1, 2 5]

- title: Every invertebrate in the feeder, on split faces too
  birds: [Northern Flicker]
  feeder: [invertebrate, invertebrate/seed, seed, fish]
  watch: [White.food.invertebrate, feeder]
  outcomes: [0 4, 1 3, 2 2]

- title: An egg on each bird with its kind of nest, itself and stars too
  birds:
    {Say's Phoebe: Hooded Warbler, Ash-Throated Flycatcher: Carolina Wren, Bobolink: Wild Turkey,
     Inca Dove: Black Stork}
  white: {forest: [Hooded Warbler, Carolina Wren, Wild Turkey, Black Stork, Bell's Vireo]}
  black: {wetland: [Atlantic Puffin]}
  watch: [THIS.eggs, IT.eggs, Bell's Vireo.eggs]
  outcomes: [0-1 0-1 0-1]

- title: The extra bird has to pay the egg of its column
  birds:
    {House Wren: grassland, Downy Woodpecker: forest, Red-Eyed Vireo: forest, Ruby-Crowned Kinglet: forest,
     Tufted Titmouse: forest, Eastern Bluebird: grassland, Mountain Bluebird: grassland,
     Savannah Sparrow: grassland, Great Blue Heron: wetland, Great Egret: wetland}
  mode: standard
  row: IT
  white: {hand: [Eurasian Kestrel, Mourning Dove], food: {rodent: 1}}
  watch: [White.hand, White.IT]
  outcomes: [2 1]

- title: With an egg to pay, it is played
  birds: {House Wren: grassland, Downy Woodpecker: forest, Red-Eyed Vireo: forest, Ruby-Crowned Kinglet: forest,
          Tufted Titmouse: forest, Eastern Bluebird: grassland, Mountain Bluebird: grassland,
          Savannah Sparrow: grassland}
  mode: standard
  row: IT
  white: {hand: [Eurasian Kestrel], food: {rodent: 1}, wetland: [{bird: Brant, eggs: 2}]}
  watch: [White.hand, White.IT.Eurasian Kestrel, White.food, White.eggs]
  outcomes: [1 0 1 2, 0 1 0 1]

- title: With an egg to pay, it is played in the wetland
  birds: [Great Blue Heron, Great Egret]
  mode: standard
  white: {hand: [Eurasian Kestrel], food: {rodent: 1}, forest: [{bird: Smew, eggs: 2}]}
  watch: [White.hand, White.wetland.Eurasian Kestrel, White.food, White.eggs]
  outcomes: [1 0 1 2, 0 1 0 1]

- title: Extra birds chain
  birds: [House Wren]
  mode: standard
  white: {hand: [Red-Eyed Vireo, Eurasian Kestrel], food: {fruit: 1, rodent: 1}, wetland: [{bird: Brant, eggs: 2}]}
  watch: [White.forest, White.hand, White.food, White.eggs]
  outcomes: [1 2 2 2, 2 1 0-1 1, 3 0 0 0]

- title: A food when another player plays into its habitat
  birds: {Eastern Kingbird: forest}
  mode: standard
  white: {hand: [Mourning Dove], food: {seed: 1}}
  black: {wetland: [THIS, Belted Kingfisher]}
  steps: [play Mourning Dove in IT]
  watch: [Black.food.invertebrate]
  outcomes: [0-1]

- title: A food when another player plays into its habitat
  birds: {Belted Kingfisher: wetland}
  mode: standard
  white: {hand: [Mourning Dove], food: {seed: 1}}
  black: {wetland: [THIS, Eastern Kingbird]}
  steps: [play Mourning Dove in IT]
  watch: [Black.food.fish]
  outcomes: [0-1]

- title: A bird that a power plays counts too
  birds: [Belted Kingfisher]
  mode: standard
  white: {hand: [Rose-Ringed Parakeet, Eurasian Kestrel], food: {fruit: 1, rodent: 1}}
  black: {wetland: [THIS, Great Egret]}
  steps: [play Rose-Ringed Parakeet in forest, pay fruit, copy Great Egret]
  watch: [White.wetland, White.hand, White.food, Black.food.fish]
  outcomes: [0 1 1 0, 1 0 0 0-1]

- title: A tuck when another player plays into the grassland
  birds: [Horned Lark]
  mode: standard
  white: {hand: [Mourning Dove], food: {seed: 1}}
  black: {grassland: [THIS], hand: [Rook, Twite]}
  steps: [play Mourning Dove in grassland]
  watch: [Black.hand, THIS.tucked]
  outcomes: [2 0, 1 1]

- title: One rodent cached, however many the other player gains in the forest
  birds: [Loggerhead Shrike]
  white: {forest: [Smew, Wild Turkey]}
  black: {grassland: [THIS]}
  feeder: [rodent, rodent, fish, seed]
  steps: [gain food]
  watch: [White.food, White.food.rodent, THIS.cached.rodent]
  outcomes: [0-2 0 0, 1-2 1 0-1, 2 2 0-1]

- title: The forest's trade counts
  birds: [Loggerhead Shrike]
  white: {forest: [Wild Turkey], hand: [Rook]}
  black: {grassland: [THIS]}
  feeder: [rodent, fish, seed]
  steps: [gain food, take fish, discard Rook, take rodent]
  watch: [THIS.cached.rodent]
  outcomes: [0-1]

- title: A rodent from a share in a forest power doesn't count
  birds: [Loggerhead Shrike]
  white: {forest: [Anna's Hummingbird]}
  black: {grassland: [THIS]}
  steps: [gain food, skip, start with White, take rodent, skip]
  watch: [THIS.cached]
  outcomes: [0]

- title: A rodent gained in another action doesn't count
  birds: [Loggerhead Shrike]
  white: {grassland: [Anna's Hummingbird]}
  black: {grassland: [THIS]}
  steps: [lay eggs, skip, start with White, take rodent, skip]
  watch: [THIS.cached]
  outcomes: [0]

- title: An egg on a bowl or a star of its owner's, within the limit
  birds: {Bronzed Cowbird: grassland, Brown-Headed Cowbird: grassland, Yellow-Billed Cuckoo: forest}
  white: {forest: [Hooded Warbler]}
  black:
    IT: [THIS]
    wetland: [Bearded Reedling, Atlantic Puffin, Smew, {bird: Plumbeous Redstart, eggs: 2}]
  steps: [lay eggs, skip]
  watch: [Bearded Reedling.eggs, Atlantic Puffin.eggs]
  outcomes: [0-1 0, 0 1]

- title: An egg on another bird with its own kind of nest
  birds: {Barrow's Goldeneye: Smew, American Avocet: Brant}
  black: {wetland: [THIS, Smew, Brant, Atlantic Puffin]}
  steps: [lay eggs]
  watch: [IT.eggs, Atlantic Puffin.eggs]
  outcomes: [0-1 0, 0 1]

- title: A cowbird fills the nest before a Cuckoo goes over its limit
  birds: [Brown-Headed Cowbird]
  black: {forest: [Violet Cuckoo, {bird: Common Iora, eggs: 1}], grassland: [THIS]}
  steps: [lay eggs]
  watch: [Common Iora.eggs]
  outcomes: [1-3]

- title: One die between its owner's turns, however many predators succeed
  birds: {Black Vulture: forest, Black-Billed Magpie: grassland, Turkey Vulture: wetland}
  white: {forest: [Barred Owl, Cooper's Hawk]}
  black: {IT: [THIS]}
  deck: [Twite, Azure Tit]
  steps: [gain food, skip]
  watch: [White.tucked, Black.food, feeder]
  outcomes: [0-2 0 5, 1-2 1 4]

- title: A failed hunt feeds nobody
  birds: [Black Vulture]
  white: {forest: [Barred Owl]}
  black: {forest: [THIS]}
  deck: [Brant]
  steps: [gain food, skip]
  watch: [Black.food]
  outcomes: [0]

- title: Nor does a catch that is lost again
  birds: [Black Vulture]
  white: {forest: [Forest Owlet]}
  black: {forest: [THIS]}
  rolls: [rodent, seed, seed, seed]
  steps: [gain food, skip, use Forest Owlet, cache rodent on Forest Owlet]
  watch: [Forest Owlet.cached, Black.food]
  outcomes: [0 0, 1 0-1]

- title: They pick from the active player's left
  birds: [Turkey Vulture]
  mode: standard
  players: {White: {forest: [THIS]}, Black: {forest: [Barred Owl]}, Red: {forest: [Black Vulture]}}
  turn: Black
  deck: [Twite]
  feeder: [fish, seed, fruit]
  steps: [gain food, skip, use Barred Owl, take fish]
  watch: [Red.food.fish, White.food]
  outcomes: [1 0-1]
