# Asia's powers for the end of a round and of the game. ../test_cases.py explains the keys.

- title: The other predators' brown powers, in any order, and no others
  birds: [Oriental Bay-Owl]
  white: {forest: [Sri Lanka Frogmouth, Azure Tit, Eurasian Kestrel]}
  rolls: [rodent, seed, seed, invertebrate]
  watch: [Sri Lanka Frogmouth.cached, Eurasian Kestrel.cached]
  outcomes: [0-1 0-1]

- title: The other order of the same two
  birds: [Oriental Bay-Owl]
  white: {forest: [Sri Lanka Frogmouth, Eurasian Kestrel]}
  rolls: [invertebrate, seed, seed, rodent]
  watch: [Sri Lanka Frogmouth.cached, Eurasian Kestrel.cached]
  outcomes: [0-1 0-1]

- title: A catch at the round's end feeds no Vulture
  birds: [Oriental Bay-Owl]
  white: {forest: [Eurasian Kestrel]}
  black: {forest: [Black Vulture]}
  rolls: [rodent, seed, seed]
  watch: [Eurasian Kestrel.cached]
  outcomes: [0-1]

- title: Once begun, two cards are tucked
  birds: [Twite]
  watch: [White.hand, THIS.tucked]
  outcomes: [0 0, 0 2]

- title: They may be cards that were in hand before
  birds: [Twite]
  white: {hand: [Rook]}
  watch: [White.hand, White.hand.Rook, THIS.tucked]
  outcomes: [1 1 0, 1 0-1 2, 0 0 2]

- title: Two cards from the deck, then up to two tucks
  birds: [Brambling]
  white: {hand: [Rook]}
  watch: [White.hand, THIS.tucked]
  outcomes: [1-3 0, 0-2 1, 0-1 2]

- title: Five cards, of which one is kept and one tucked
  birds: [Ruddy Shelduck]
  white: {hand: [Rook]}
  tray: [null, null, null]
  watch: [White.hand, White.hand.Rook, THIS.tucked, discard]
  outcomes: [1 1 0 0, 2 1 1 3]

- title: Five cards, of which one is kept, one tucked and one given away
  birds: [Mandarin Duck]
  white: {hand: [Rook]}
  tray: [null, null, null]
  watch: [White.hand, White.hand.Rook, THIS.tucked, Black.hand, discard]
  outcomes: [1 1 0 0 0, 2 1 1 1 2]

- title: An egg for each other bird of its column that has one
  birds: [Bearded Reedling]
  white:
    forest: [{bird: Smew, eggs: 3}]
    grassland: [Bobolink, {bird: Inca Dove, eggs: 1}]
    wetland: [{bird: THIS, eggs: 1}]
  watch: [THIS.eggs]
  outcomes: [1-2]

- title: Eleven eggs in its row give three food, of which two may be cached
  birds: {Eurasian Treecreeper: forest, Oriental Magpie-Robin: grassland}
  white:
    IT: [{bird: Wild Turkey, eggs: 5}, {bird: California Quail, eggs: 6}]
    wetland: [{bird: Smew, eggs: 4}]
  row: IT
  watch: [White.food, THIS.cached]
  outcomes: [0-3 0, 0-2 1, 0-1 2]

- title: The two foods may be mixed
  birds: {Eurasian Treecreeper: forest, Oriental Magpie-Robin: grassland}
  white: {IT: [{bird: California Quail, eggs: 6}]}
  row: IT
  watch: [White.invertebrate, White.seed]
  outcomes: [0 0-2, 1 0-1, 2 0]

- title: A card for every three wetland eggs, then up to two tucks
  birds: [Common Teal]
  white: {hand: [Rook, Twite], wetland: [{bird: King Rail, eggs: 5}], forest: [{bird: Smew, eggs: 4}]}
  watch: [White.hand, THIS.tucked]
  outcomes: [2-3 0, 1-2 1, 0-1 2]

- title: It tucks without any eggs too
  birds: [Common Teal]
  white: {hand: [Rook]}
  watch: [White.hand, THIS.tucked]
  outcomes: [1 0, 0 1]

- title: All four actions earn a food, an egg and a card
  birds: [Black-Naped Oriole]
  white: {used: [play, food, eggs, cards], wetland: [Smew]}
  tray: [Rook, Twite, Brant]
  watch: [White.food, White.eggs, White.hand, White.hand.Rook]
  outcomes: [0-1 0-1 0-1 0]

- title: All four actions earn any two food
  birds: [Gray Wagtail]
  white: {used: [play, food, eggs, cards]}
  watch: [White.food, White.food.rodent]
  outcomes: [0-2 0, 1-2 1, 2 2]

- title: Three actions earn nothing
  birds: [Black-Naped Oriole, Gray Wagtail]
  white: {used: [food, eggs, cards]}
  watch: [White.food]
  outcomes: [0]

- title: An egg on each bird beside it
  birds: [Black Stork]
  white: {forest: [Wild Turkey, Smew, THIS, Azure Tit, Willow Tit], grassland: [Bobolink, Inca Dove, Rook]}
  watch: [Smew.eggs, Azure Tit.eggs]
  outcomes: [0-1 0-1]

- title: An egg on itself for each bird to its left
  birds: [Fire-Fronted Serin]
  white: {forest: [Wild Turkey, Smew, THIS, Azure Tit], grassland: [Bobolink]}
  watch: [THIS.eggs]
  outcomes: [0-2]

- title: Three rodents by the third roll win one of two bonus cards, and the feeder is rolled
  birds: [Philippine Eagle]
  white: {forest: [THIS], turns: 0}
  black: {turns: 0}
  feeder: [fish]
  bonus_deck: [Winter Feeder, Anatomist]
  rolls: [rodent, seed, seed, fish, fruit, rodent, seed, seed, seed, seed, seed, rodent]
  steps: [use THIS, reroll 4 of the dice, reroll 3 of the dice]
  watch: [White.bonus.Winter Feeder, White.bonus.Anatomist, feeder]
  outcomes: [1 0 5, 0 1 5]

- title: Two win nothing, there is no fourth roll, and the feeder is rolled all the same
  birds: [Philippine Eagle]
  white: {forest: [THIS], turns: 0}
  black: {turns: 0}
  feeder: [fish]
  rolls: [rodent, rodent, seed, fish, fruit, seed, seed, rodent, rodent, rodent, rodent, rodent]
  steps: [use THIS, reroll 1 of the dice, reroll 1 of the dice]
  watch: [White.bonus, feeder.rodent]
  outcomes: [0 5]

- title: Left unused, it leaves the feeder alone
  birds: [Philippine Eagle]
  white: {forest: [THIS], turns: 0}
  black: {turns: 0}
  feeder: [fish]
  steps: [skip]
  watch: [White.bonus, feeder]
  outcomes: [0 1]

- title: One food on each bird of its row, itself too
  birds: [House Crow]
  white: {food: {fish: 3}, forest: [Smew], wetland: [Brant]}
  watch: [White.food, THIS.cached, Smew.cached]
  outcomes: [3 0 0, 2 1 0, 2 0 1, 1 1 1]

- title: One food on each other bird
  birds: [Sri Lanka Blue-Magpie]
  white: {food: {fish: 3}, forest: [Smew], wetland: [Brant]}
  watch: [White.food, Brant.cached, Smew.cached]
  outcomes: [3 0 0, 2 1 0, 2 0 1, 1 1 1]

- title: The left neighbour's cards are worth 7 or 3 here
  birds: [Greater Adjutant]
  mode: standard
  players:
    White: {food: {seed: 7}}
    Black: {bonus: [Winter Feeder, Endangered Species Protector]}
    Red: {bonus: [Fishery Manager, Omnivore Specialist]}
  watch: [White.bonus points]
  outcomes: [0, 3, 7]

- title: The right neighbour's card is worth 3 here
  birds: [Indian Vulture]
  mode: standard
  players:
    White: {food: {seed: 7}}
    Black: {bonus: [Winter Feeder]}
    Red: {bonus: [Endangered Species Protector]}
  watch: [White.bonus points]
  outcomes: [0, 3]

- title: With two players both may copy one card
  birds: [Indian Vulture]
  white: {food: {seed: 7}, wetland: [Greater Adjutant]}
  black: {bonus: [Winter Feeder]}
  watch: [White.bonus points]
  outcomes: [0, 7, 14]

# The star joins the cavity to its right or the grounds below it. The Woodcock's ground is only diagonal to those.
- title: An egg on each bird of one adjoining group
  birds: [Common Tailorbird]
  white: {forest: [THIS, Smew, American Woodcock], grassland: [Bobolink, Wild Turkey]}
  watch: [THIS.eggs, Smew.eggs, Bobolink.eggs, Wild Turkey.eggs, American Woodcock.eggs]
  outcomes: [0-1 0-1 0 0 0, 0-1 0 0-1 0-1 0, 0 0 0 0 1]
