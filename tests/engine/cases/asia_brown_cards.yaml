# Asia's brown powers that deal in cards and birds. ../test_cases.py explains the keys.

- title: It copies a brown power from the grassland on its left, and has it for itself
  birds: [Common Myna]
  players:
    White: {}
    Black: {grassland: [Scaled Quail, Desert Finch], forest: [Azure Tit]}
    Red: {grassland: [Spotted Towhee]}
  mode: standard
  watch: [THIS.eggs]
  outcomes: [0-1]

- title: Copying a Grandala asks for an egg on the Myna
  birds: [Common Myna]
  white: {grassland: [THIS], forest: [Smew]}
  black: {grassland: [{bird: Grandala, eggs: 1}]}
  steps: [lay eggs]
  watch: [THIS.eggs, Smew.eggs, THIS.tucked]
  outcomes: [0 0-2 0, 1 0-1 0-1, 2 0 0-1]

- title: Copying a Dove sends the Myna itself, to any row of the neighbour
  birds: [Common Myna]
  black: {grassland: [Spotted Dove]}
  watch: [White.grassland, Black.forest.THIS, Black.grassland.THIS, Black.wetland.THIS, White.hand]
  outcomes: [1 0 0 0 0, 0 1 0 0 0-3, 0 0 1 0 0-3, 0 0 0 1 0-3]

- title: The egg takes a discarded bird that can live in the grassland
  birds: [Black Drongo]
  tray: [Smew, Common Iora, Brant]
  watch: [discard, discard.Common Iora, tray, THIS.eggs]
  outcomes: [0-2 0 3 0, 1-3 1 3 0-1]

- title: The egg takes a discarded predator
  birds: [Red-Wattled Lapwing]
  tray: [Twite, Forest Owlet, Rook]
  watch: [discard, discard.Forest Owlet, tray, THIS.eggs]
  outcomes: [0-2 0 3 0, 1-3 1 3 0-1]

- title: With nothing discarded it still fills a gap, in time for the next draw
  birds: [Red-Wattled Lapwing]
  white: {wetland: [Yellow Bittern, THIS]}
  tray: [Twite, Smew, Rook]
  deck: [Brant]
  steps: [draw cards, draw Smew, skip, refill tray]
  watch: [White.hand.Brant]
  outcomes: [0-1]

- title: A card for each wetland bird with an egg, of which one stays
  birds: [Common Sandpiper]
  white: {wetland: [{bird: Smew, eggs: 2}, Brant, {bird: THIS, eggs: 1}], forest: [{bird: Wild Turkey, eggs: 1}]}
  tray: [Rook, Twite, Bobolink]
  watch: [White.hand, White.hand.Rook, discard]
  outcomes: [0 0 0, 1 0-1 0-1]

- title: A card for each bird of its column with an egg, of which one stays
  birds: [Little Grebe]
  white:
    forest: [{bird: Smew, eggs: 1}, {bird: Wild Turkey, eggs: 1}]
    grassland: [Bobolink]
    wetland: [{bird: THIS, eggs: 2}, {bird: Brant, eggs: 1}]
  watch: [White.hand, discard]
  outcomes: [0 0, 1 0-1]

- title: The other player keeps a bird that eats invertebrates or seeds
  birds: [Plumbeous Redstart]
  deck: [Twite, Common Iora]
  watch: [White.hand.Twite, Black.hand.Twite, Black.hand.Common Iora, discard]
  outcomes: [0-1 0 0 0, 0 1 0 0, 1 0 1 0]

- title: A wild is neither
  birds: [Plumbeous Redstart]
  deck: [Rook, House Crow]
  watch: [White.hand, discard]
  outcomes: [0-1 0-1]

- title: The other player keeps only a wetland bird
  birds: [Little Egret]
  deck: [Twite, Smew]
  watch: [White.hand.Twite, Black.hand.Smew, discard.Twite]
  outcomes: [0 0 0-1, 1 0-1 0]

- title: The tray's middle card
  birds: [Yellow Bittern]
  tray: [Smew, Twite, Rook]
  watch: [White.hand.Twite]
  outcomes: [0-1]

- title: An empty middle slot gives nothing
  birds: [Yellow Bittern]
  tray: [Smew, null, Rook]
  watch: [White.hand]
  outcomes: [0]

- title: Each player trades an egg for the deck's top card
  birds: [Sarus Crane]
  white: {wetland: [{bird: THIS, eggs: 2}]}
  black: {wetland: [{bird: Brant, eggs: 1}]}
  tray: [Smew, Twite, Rook]
  watch: [White.eggs, White.hand, Black.eggs, Black.hand, hand.Smew]
  outcomes: [2 0 1 0 0, 1 0-1 1 0 0, 2 0 0 0-1 0, 1 0-1 0 0-1 0]

- title: A gift buys two cards, and can't be turned down
  birds: [Red Avadavat]
  white: {hand: [Rook]}
  tray: [Smew, null, null]
  watch: [Black.hand.Rook, White.hand, White.hand.Smew]
  outcomes: [0 1 0, 1 0-2 0, 1 1-2 1]

- title: A gift buys two eggs on this bird
  birds: [Satyr Tragopan]
  white: {hand: [Rook], wetland: [Smew]}
  watch: [White.hand, Black.hand, THIS.eggs]
  outcomes: [1 0 0, 0 1 0-2]

- title: It tucks one tray bird that eats invertebrates
  birds: [Green Bee-Eater]
  tray: [Smew, Rook, Common Iora]
  watch: [THIS.tucked, tray.Smew, tray.Rook, tray.Common Iora]
  outcomes: [0 1 1 1, 1 0 1 1, 1 1 1 0]

- title: Only the card goes over, to a row with room, for three cards
  birds: [Blue Rock-Thrush, Spotted Dove]
  white: {forest: [{bird: THIS, eggs: 1, tucked: 2, cached: {seed: 1}}]}
  black: {wetland: [Smew, Brant, King Rail, Wood Stork, Ibisbill]}
  watch: [White.THIS, Black.forest.THIS, Black.grassland.THIS, discard, White.hand, Black.tokens]
  outcomes: [5 0 0 0 0 0, 0 1 0 2 0-3 0, 0 0 1 2 0-3 0]

- title: It goes to the neighbour on its own side
  birds: {Blue Rock-Thrush: Black, Spotted Dove: Red}
  mode: standard
  players: {White: {}, Black: {}, Red: {}}
  watch: [White.forest, IT.THIS, White.hand]
  outcomes: [1 0 0, 0 1 0-3]

- title: A bird to its right holds it back
  birds: [Blue Rock-Thrush, Spotted Dove]
  white: {forest: [THIS, Smew]}
  watch: [White.forest, White.hand]
  outcomes: [2 0]

- title: A tuck buys one of three foods from the feeder
  birds: [White-Crested Laughingthrush]
  white: {hand: [Rook, Twite]}
  watch: [White.hand, THIS.tucked, White.food.invertebrate, White.food.seed, White.food.fruit, feeder]
  outcomes: [2 0 0 0 0 5, 1 1 0 0 0 5, 1 1 1 0 0 4, 1 1 0 1 0 4, 1 1 0 0 1 4]

- title: Up to three tucks
  birds: [Eurasian Coot]
  white: {hand: [Rook, Twite, Smew, Brant]}
  watch: [White.hand, THIS.tucked]
  outcomes: [4 0, 3 1, 2 2, 1 3]

- title: Up to three tucks bring one invertebrate
  birds: [Rosy Starling]
  white: {hand: [Rook, Twite, Smew, Brant]}
  watch: [White.hand, THIS.tucked, White.food.invertebrate]
  outcomes: [4 0 0, 3 1 0-1, 2 2 0-1, 1 3 0-1]

- title: Up to three tucks bring one egg
  birds: [Baya Weaver]
  white: {hand: [Rook, Twite, Smew, Brant]}
  watch: [White.hand, THIS.tucked, THIS.eggs]
  outcomes: [4 0 0, 3 1 0-1, 2 2 0-1, 1 3 0-1]

- title: It stops at three cards, here of 23, 25 and 22 cm
  birds: [Eurasian Eagle-Owl, Eurasian Marsh-Harrier]
  deck: [Twite, Zebra Dove, Azure Tit, Red Avadavat]
  watch: [THIS.tucked, discard]
  outcomes: [0-3 0]

- title: 62, 23 and 25 cm make 110, which loses all three
  birds: [Eurasian Eagle-Owl, Eurasian Marsh-Harrier]
  deck: [Smew, Twite, Zebra Dove]
  watch: [THIS.tucked, discard]
  outcomes: [0-2 0, 0 3]

- title: 109 cm is a catch
  birds: [Eurasian Eagle-Owl, Eurasian Marsh-Harrier]
  deck: [Northern Harrier]
  tray: [Smew, Twite, Rook]
  rest: out
  watch: [THIS.tucked, discard]
  outcomes: [0-1 0]
