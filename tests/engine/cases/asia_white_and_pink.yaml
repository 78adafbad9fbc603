# Asia's white and pink powers. ../test_cases.py explains the keys.

- title: A card and an invertebrate for each, and one more card for the owner, all from the deck
  birds: [Ibisbill]
  tray: [Smew, Twite, Rook]
  watch: [White.hand, White.food.invertebrate, Black.hand, Black.food.invertebrate, tray.Smew]
  outcomes: [0-2 0-1 0-1 0-1 1]

- title: Two cards for each from the deck, and the owner's third may come from the tray
  birds: [Indian Peafowl]
  tray: [Smew, null, null]
  watch: [White.hand, White.hand.Smew, Black.hand, Black.hand.Smew]
  outcomes: [0-3 0 0-2 0, 1-3 1 0-2 0]

- title: Two eggs for each and two more for the owner
  birds: [Golden Pheasant]
  white: {wetland: [Brant]}
  black: {wetland: [King Rail]}
  watch: [White.eggs, Black.eggs]
  outcomes: [0-4 0-2]

- title: It copies a white power of either neighbour, and of nobody else
  birds: [Rose-Ringed Parakeet]
  mode: standard
  players:
    White: {wetland: [Black-Necked Stilt]}
    Black: {wetland: [Brown Pelican], forest: [Azure Tit]}
    Red: {forest: [Carolina Wren]}
    Green: {grassland: [American Goldfinch]}
  watch: [White.food.fish, White.food.seed]
  outcomes: [0-3 0, 0 1-3]

- title: A copied extra bird goes to the habitat that the copied card names
  birds: [Rose-Ringed Parakeet]
  white: {hand: [Mourning Dove], food: {seed: 1}}
  black: {wetland: [Great Egret], tokens: [B3, C1, D1, F1]}
  watch: [White.hand, White.food, White.wetland]
  outcomes: [1 1 0, 0 0 1]

- title: One of two new bonus cards
  birds: [Crested Ibis, Spoon-Billed Sandpiper]
  bonus_deck: [Winter Feeder, Anatomist, Forester]
  watch: [White.bonus.Winter Feeder, White.bonus.Anatomist]
  outcomes: [0-1 0, 0 1]

- title: The others pay exactly two things, in any mix, for the same
  birds: [Crested Ibis, Spoon-Billed Sandpiper]
  black: {hand: [Rook], food: {fish: 2}, forest: [{bird: Smew, eggs: 1, cached: {seed: 2}}]}
  watch: [White.bonus, Black.bonus, Black.hand, Black.food, Black.eggs]
  outcomes: [0-1 0 1 2 1, 1 1 1 0 1, 1 1 0 1 1, 1 1 1 1 0, 1 1 0 2 0]

- title: One thing is not enough
  birds: [Crested Ibis]
  black: {hand: [Rook]}
  watch: [White.bonus, Black.bonus, Black.hand]
  outcomes: [0-1 0 1]

- title: One of three new bonus cards
  birds: [White-Headed Duck]
  bonus_deck: [Winter Feeder, Anatomist, Forester, Oologist]
  watch: [White.bonus.Winter Feeder, White.bonus.Anatomist, White.bonus.Forester]
  outcomes: [0-1 0 0, 0 1 0, 0 0 1]

- title: Two of the drawn cards are tucked, however few are kept
  birds: [Smew]
  white: {hand: [Rook]}
  tray: [Twite, null, null]
  watch: [White.hand, White.hand.Rook, THIS.tucked, tray.Twite]
  outcomes: [1 1 0 1, 1-3 1 2 0-1]

- title: An egg on itself for each other grassland bird
  birds: [Desert Finch]
  white: {grassland: [{bird: Bobolink, eggs: 1}, Inca Dove], forest: [Smew]}
  watch: [THIS.eggs]
  outcomes: [0-2]

- title: Two eggs on each other bird of its column, up to the limit
  birds: [Asian Emerald Dove]
  white: {grassland: [Great Indian Bustard, Bobolink], wetland: [King Rail]}
  watch: [Great Indian Bustard.eggs, King Rail.eggs]
  outcomes: [0-1 0-2]

- title: The extra bird is let off its food or its egg, not both
  birds: [Small Minivet]
  mode: standard
  white: {hand: [Common Iora], food: {invertebrate: 1}, wetland: [{bird: Brant, eggs: 1}]}
  watch: [White.hand, White.forest.Common Iora, White.food, White.eggs]
  outcomes: [1 0 1 1, 0 1 1 0, 0 1 0 0-1]

- title: The extra bird is let off its food or its egg, not both
  birds: [Trumpeter Finch]
  mode: standard
  white: {hand: [Zebra Dove], food: {seed: 1}, wetland: [{bird: Brant, eggs: 1}]}
  watch: [White.hand, White.grassland.Zebra Dove, White.food, White.eggs]
  outcomes: [1 0 1 1, 0 1 1 0, 0 1 0 0-1]

- title: A wild may be let off instead, but no other food
  birds: {Small Minivet: forest, Trumpeter Finch: grassland}
  mode: standard
  white: {hand: [House Crow, Eurasian Kestrel], wetland: [{bird: Brant, eggs: 1}]}
  watch: [White.hand.House Crow, White.IT.House Crow, White.eggs]
  outcomes: [1 0 1, 0 1 0]

- title: Food that was let off matches no space
  birds: [Small Minivet]
  white: {hand: [THIS, Common Iora], food: {invertebrate: 1}, wetland: [{bird: Brant, eggs: 1}]}
  steps: [play THIS in forest, place reset, play Common Iora in forest]
  watch: [tokens.A1, tokens.A3, tokens.A6, tokens.B2, tokens.B4]
  outcomes: [0-1 0 0 0 0, 0 1 0 0 0, 0 0 1 0 0]

- title: A seed for each point of one bonus card, which stays
  birds: [Great Indian Bustard]
  white: {bonus: [Endangered Species Protector, Winter Feeder], food: {fish: 4}}
  watch: [THIS.cached.seed, White.bonus]
  outcomes: [0-4 2]

- title: It counts itself
  birds: [Great Indian Bustard]
  white: {bonus: [Endangered Species Protector]}
  watch: [THIS.cached.seed]
  outcomes: [0-3]

- title: Any food for each point, and the scored card has to be replaced
  birds: [Red-Crowned Crane]
  white: {bonus: [Endangered Species Protector]}
  bonus_deck: [Winter Feeder]
  watch: [White.bonus.Endangered Species Protector, White.bonus.Winter Feeder, THIS.cached, THIS.cached.fish]
  outcomes: [1 0 0 0, 0 1 0-3 0, 0 1 1-3 1, 0 1 2-3 2, 0 1 3 3]

- title: The only neighbour is robbed once, and may take any food for it
  birds: [Eurasian Hoopoe]
  black: {food: {invertebrate: 2}}
  watch: [White.food.invertebrate, Black.food, Black.food.invertebrate]
  outcomes: [0 2 2, 1 1-2 1, 1 2 2]

- title: A neighbour without an invertebrate loses and gets nothing
  birds: [Eurasian Hoopoe]
  mode: standard
  players: {White: {}, Black: {food: {seed: 1}}, Red: {food: {invertebrate: 1}}, Green: {food: {invertebrate: 1}}}
  watch: [White.food.invertebrate, Green.food]
  outcomes: [0 1, 1 0-1]

- title: Both neighbours are robbed, or neither
  birds: [Eurasian Hoopoe]
  mode: standard
  players: {White: {}, Black: {food: {invertebrate: 1}}, Red: {food: {invertebrate: 1}}}
  watch: [White.food.invertebrate, Black.food, Red.food]
  outcomes: [0 1 1, 2 0-1 0-1]

- title: An egg on a bird under 30 cm, up to two over its limit
  birds: [Violet Cuckoo]
  black:
    forest: [THIS, {bird: Common Iora, eggs: 3}, {bird: Small Minivet, eggs: 4}, Northern Cardinal]
  steps: [lay eggs]
  watch: [Common Iora.eggs]
  outcomes: [3-4]

- title: An egg on a platform or a star, up to three over its limit
  birds: [Asian Koel]
  black:
    forest: [THIS, {bird: Black Stork, eggs: 4}, {bird: Satyr Tragopan, eggs: 5}, Bell's Vireo, Azure Tit]
  steps: [lay eggs]
  watch: [Black Stork.eggs, Bell's Vireo.eggs]
  outcomes: [4 0-1, 5 0]

- title: It sleeps in its owner's turn, and once used
  birds: [Asian Koel, Violet Cuckoo]
  black: {forest: [{bird: THIS, spent: true}, Bell's Vireo]}
  white: {grassland: [Brown-Headed Cowbird], forest: [Common Iora]}
  steps: [lay eggs, skip]
  watch: [eggs]
  outcomes: [0]

- title: Two of them lay on one full nest, whichever sits first
  birds: [Asian Koel]
  black: {forest: [THIS, Violet Cuckoo, {bird: Bell's Vireo, eggs: 3}]}
  steps: [lay eggs]
  watch: [Bell's Vireo.eggs]
  outcomes: [3-5]
