# The actions, the feeder, the tray and the reset space. ../test_cases.py explains the keys.

- title: The forest's trade takes one card for one more die
  white: {forest: [Smew], hand: [Rook, Twite]}
  steps: [gain food]
  watch: [White.food, White.hand]
  outcomes: [0-1 2, 0-2 1]

- title: The grassland's trade takes one food for one more egg
  white: {grassland: [Wild Turkey], food: {fish: 1, seed: 1}}
  steps: [lay eggs]
  watch: [White.eggs, White.food]
  outcomes: [0-2 2, 0-3 1]

- title: The wetland's trade takes one egg for one more card
  white: {wetland: [Brant], forest: [{bird: Smew, eggs: 2}]}
  steps: [draw cards]
  watch: [White.hand, White.eggs]
  outcomes: [0-1 2, 0-2 1]

- title: With an even number of birds there is no trade
  white: {forest: [Smew, Wild Turkey], hand: [Rook]}
  steps: [gain food]
  watch: [White.food]
  outcomes: [0-2]

- title: The feeder may be rolled between two dice
  white: {forest: [Smew, Wild Turkey]}
  feeder: [fish, seed, seed]
  rolls: [rodent, rodent, fruit, fruit, fruit]
  steps: [gain food, take fish]
  watch: [White.food.seed, White.food.rodent, White.food.fruit, feeder]
  outcomes: [0 0 0 2, 1 0 0 1, 0 0 0 5, 0 1 0 4, 0 0 1 4]

- title: Split dice alone are one face
  feeder: [invertebrate/seed, invertebrate/seed]
  rolls: [rodent, rodent, rodent, rodent, fish]
  steps: [gain food]
  watch: [White.food, White.food.rodent]
  outcomes: [0-1 0, 1 1]

- title: A star nest holds its limit, and a bird without a nest nothing
  white: {forest: [Asian Koel, {bird: Bell's Vireo, eggs: 1}]}
  steps: [lay eggs]
  watch: [Bell's Vireo.eggs]
  outcomes: [1-2]

- title: Eggs for a column come from any birds
  mode: standard
  white:
    hand: [Hooded Warbler]
    food: {invertebrate: 2}
    forest: [{bird: Smew, eggs: 2}, Wild Turkey, Carolina Wren]
    wetland: [{bird: Brant, eggs: 1}]
  steps: [play Hooded Warbler in forest]
  watch: [Smew.eggs, Brant.eggs]
  outcomes: [0 1, 1 0]

- title: Playing a bird activates no row
  mode: standard
  white: {hand: [Northern Cardinal], food: {seed: 1, fruit: 1}, forest: [{bird: Azure Tit, eggs: 1}]}
  steps: [play Northern Cardinal in forest]
  watch: [White.food]
  outcomes: [0]

- title: The map's egg comes in time to pay for an extra bird
  white: {hand: [Savannah Sparrow, Zebra Dove], food: {seed: 2}}
  steps:
    [play Savannah Sparrow in grassland, pay seed, place D5, lay egg on Savannah Sparrow,
     play Zebra Dove in grassland]
  watch: [White.grassland, White.eggs, tokens.E5]
  outcomes: [2 0 0, 2 0-1 1]

- title: The forest's bonus is a die, with the usual reroll
  white: {hand: [Common Iora], food: {invertebrate: 1}}
  feeder: [fish, fish]
  rolls: [seed, seed, seed, seed, fruit]
  steps: [play Common Iora in forest, place B2]
  watch: [White.food.fish, White.food.seed, White.food.fruit]
  outcomes: [0-1 0 0, 0 1 0, 0 0 1]

- title: A reset token rolls the feeder before the die is taken, or after
  white: {reset: 1}
  feeder: [fish, seed]
  rolls: [rodent, rodent, rodent, rodent, fruit]
  steps: [gain food]
  watch: [White.food, White.food.rodent, White.reset]
  outcomes: [0-1 0 0-1, 1 1 0]

- title: It works for a power that would find nothing without it
  birds: [Yellow Bittern]
  white: {reset: 1}
  tray: [Smew, null, Rook]
  deck: [Brant, Twite]
  watch: [White.hand.Twite, White.reset]
  outcomes: [0 0-1, 1 0]

- title: It works between its owner's die and the other player's
  birds: [Anna's Hummingbird]
  white: {reset: 1, forest: [THIS]}
  feeder: [fish, seed, fruit]
  rolls: [rodent, rodent, rodent, rodent, fish]
  steps: [gain food, skip, start with White, take fish]
  watch: [Black.food, Black.food.rodent, White.reset]
  outcomes: [0-1 0 0-1, 1 1 0]

- title: It works before a Vulture picks
  birds: [Black Vulture]
  white: {reset: 1, forest: [Barred Owl]}
  black: {forest: [THIS]}
  deck: [Twite]
  feeder: [fish, seed, fruit]
  rolls: [rodent, rodent, rodent, rodent, fish]
  steps: [gain food, skip, use Barred Owl]
  watch: [Black.food, Black.food.rodent, White.reset]
  outcomes: [0-1 0 0-1, 1 1 0]

- title: It doesn't work in the other player's turn
  birds: [Anna's Hummingbird]
  black: {reset: 1}
  watch: [White.food, Black.food, Black.reset]
  outcomes: [0-1 0-1 1]

- title: Nor at the round's end
  birds: [Brambling]
  white: {reset: 1}
  watch: [White.hand, THIS.tucked, White.reset]
  outcomes: [0-2 0 1, 0-1 1 1, 0 2 1]

- title: An old token may be used in the turn that adds a new one
  white: {reset: 1, hand: [Zebra Dove], food: {seed: 1}}
  steps: [play Zebra Dove in grassland, place reset]
  watch: [White.reset]
  outcomes: [1-2]

- title: A pink power that was declined stays ready
  birds: [Asian Koel]
  black: {forest: [THIS, Black Stork], turns: 0}
  steps: [lay eggs]
  watch: [Black.eggs, Black.spent]
  outcomes: [0 0, 1 1]

- title: One that rolls the feeder has had an effect
  birds: [Black Vulture]
  white: {forest: [Barred Owl]}
  black: {forest: [THIS], turns: 0}
  deck: [Twite]
  feeder: [fish]
  rolls: [seed, seed, seed, fruit, fruit]
  steps: [gain food, skip, use Barred Owl, reroll feeder]
  watch: [Black.food, Black.spent]
  outcomes: [0-1 1]
