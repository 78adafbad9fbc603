# What the player's powers do to the Automa, which has no turn left here. ../test_cases.py explains the keys.

- title: Two cache tokens for each thing
  birds:
    {Osprey: 2, Green Pheasant: 2, Little Egret: 2, Olive-Backed Sunbird: 2, Anna's Hummingbird: 2,
     Lazuli Bunting: 2, Ibisbill: 4, Indian Peafowl: 4, Golden Pheasant: 4}
  mode: solo
  players: &table {White: {}, Automa: {turns: 0}}
  watch: [Automa.caches]
  ignore: White
  outcomes: [0, IT]

- title: One where taking part has a cost
  birds: {Zebra Dove: 1, Sarus Crane: 1, Brown Shrike: 1, Great Hornbill: 2}
  mode: solo
  players: *table
  watch: [Automa.caches]
  outcomes: [0, IT]

- title: It pays nothing for a bonus card, and gets one token instead
  birds: [Crested Ibis]
  mode: solo
  players: *table
  watch: [White.bonus, Automa.caches]
  outcomes: [0 0, 1 1]

- title: What is stolen from it comes from the supply
  birds: [Eurasian Hoopoe]
  mode: solo
  players: *table
  watch: [White.food.invertebrate, Automa.caches]
  outcomes: [0 0, 1 2]

- title: A card given to it is discarded
  birds: [Satyr Tragopan]
  mode: solo
  players: {White: {hand: [Rook]}, Automa: {turns: 0}}
  watch: [White.hand, discard.Rook, Automa.caches, THIS.eggs]
  outcomes: [1 0 0 0, 0 1 2 0-2]

- title: So is a bird
  birds: [Spotted Dove]
  mode: solo
  players: *table
  watch: [White.forest, discard.THIS, Automa.caches, White.hand]
  outcomes: [1 0 0 0, 0 1 2 0-3]

- title: A teal power earns it nothing
  birds: [Mandarin Duck]
  mode: solo
  players: *table
  tray: [null, null, null]
  watch: [White.hand, THIS.tucked, discard]
  outcomes: [0 0 0, 1 1 3]

- title: Before its first turn it has the fewest of everything
  birds: [American Bittern]
  mode: solo
  players: *table
  watch: [Automa.caches]
  outcomes: [0, 2]

- title: A card with three add-cube icons is three birds
  birds: [American Bittern]
  mode: solo
  players: {White: {wetland: [Brant, THIS]}, Automa: {turns: 0, automa: {card: A}}}
  watch: [White.hand]
  outcomes: [0-1]

- title: A card with one ties with one bird
  birds: [American Bittern]
  mode: solo
  players: {White: {}, Automa: {turns: 0, automa: {card: C}}}
  watch: [White.hand, Automa.caches]
  outcomes: [0 0, 0-1 2]

- title: Its birds are copied from the tray
  birds: {Common Myna: 1, Rose-Ringed Parakeet: 3}
  mode: solo
  players: *table
  tray: [Spotted Towhee, American Goldfinch, Wild Turkey]
  watch: [White.food.seed]
  outcomes: [0-IT]

- title: Its bonus card is copied from the deck's top two
  birds: [Indian Vulture]
  mode: solo
  players: {White: {food: {seed: 4}}, Automa: {}}
  bonus_deck: [Winter Feeder, Endangered Species Protector, Small Clutch Specialist]
  watch: [White.bonus points]
  outcomes: [0, 3, 4]

- title: Three cards are drawn and two kept
  birds: [American Oystercatcher]
  mode: solo
  players: *table
  watch: [White.hand, discard, Automa.caches]
  outcomes: [0 0 0, 2 1 2]
