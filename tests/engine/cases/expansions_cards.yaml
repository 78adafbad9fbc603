# Europe's and Oceania's powers that deal in cards, and their pink ones. ../test_cases.py explains the keys.

- title: Of the deck's top two, one is tucked and the other kept
  birds: ["Audouin's Gull"]
  sets: &all [asia, base, europe, oceania]
  deck: [Rook, Twite]
  watch: [THIS.tucked, White.hand.Rook, White.hand.Twite]
  outcomes: [0 0 0, 1 1 0, 1 0 1]

- title: The rest of the tray goes, and only one of the new cards can be drawn
  birds: [Black-Throated Diver, White Stork, White-Throated Dipper]
  sets: *all
  tray: [Smew, null, Brant]
  deck: [Rook, Twite, Mallard, Osprey]
  watch: [discard, White.hand.Rook, White.hand.Twite, White.hand.Mallard]
  outcomes: [0 0 0 0, 2 0 0 0, 2 1 0 0, 2 0 1 0, 2 0 0 1]

- title: A hand card under any of the birds in its row, one each
  birds: [Common Chaffinch, Common Chiffchaff]
  sets: *all
  white: {forest: [Wild Turkey, THIS], wetland: [Brant], hand: [Rook, Twite, Smew]}
  watch: [THIS.tucked, Wild Turkey.tucked, White.hand]
  outcomes: [0 0 3, 1 0 2, 0 1 2, 1 1 1]

- title: Up to three wetland birds get a card each, for one draw in all
  birds: [Mute Swan]
  sets: *all
  mode: standard
  white: {wetland: [Smew, Brant, Ibisbill, THIS], hand: [Rook, Twite, Mallard, Osprey]}
  tray: [null, null, null]
  steps: [draw cards, skip, tuck Rook under Smew, tuck Twite under Brant]
  watch: [Smew.tucked, Brant.tucked, White.tucked, White.hand]
  outcomes: [1 1 2 2-3, 1 1 3 1-2]

- title: Without a tuck there is no draw
  birds: [Mute Swan]
  sets: *all
  white: {forest: [Wild Turkey], hand: [Rook]}
  watch: [THIS.tucked, White.hand.Rook, White.hand]
  outcomes: [0 1 1, 1 0 0-1]

- title: It takes a tray card that can live in its habitat
  birds: {Common Little Bittern: Wild Turkey, Squacco Heron: Smew}
  sets: *all
  tray: [Smew, Wild Turkey, Azure Tit]
  watch: [White.hand.IT]
  outcomes: [0-1]

- title: A card for each empty slot, of which one stays
  birds: [Great Crested Grebe, "Wilson's Storm Petrel"]
  sets: *all
  white: {wetland: [Smew, Brant, THIS]}
  watch: [White.hand, discard]
  outcomes: [0 0, 1 0-1]

- title: The cards are out of reach for the row's other powers
  birds: [Great Crested Grebe]
  sets: *all
  white: {wetland: [Smew, Brant, Eurasian Coot, THIS]}
  watch: [White.hand]
  outcomes: [0-1]

- title: Two birds set aside a pile each, and one card of each pile stays
  sets: *all
  white: {wetland: [Smew, Great Crested Grebe, "Wilson's Storm Petrel"]}
  tray: [null, null, null]
  deck: [Rook, Twite, Mallard, Osprey]
  steps: [draw cards, skip, draw from deck, draw from deck, draw from deck, draw from deck]
  watch: [White.hand.Rook, White.hand.Twite, White.hand.Mallard, White.hand.Osprey]
  outcomes: [1 0 1 0, 1 0 0 1, 0 1 1 0, 0 1 0 1]

- title: The card that is kept may pay a discard that is owed
  sets: *all
  white: {wetland: [Smew, Brant, Black Tern, Great Crested Grebe]}
  tray: [Rook, Twite, Mallard]
  steps: [draw cards, skip, draw Rook, draw Twite]
  watch: [White.hand.Rook, White.hand.Twite]
  outcomes: [1 0, 0 1]

- title: With an empty hand the owed discard lapses before a card is kept
  sets: *all
  white: {wetland: [Smew, Eurasian Coot, Black Tern, Great Crested Grebe]}
  tray: [Rook, Twite, Mallard]
  steps: [draw cards, skip, draw Rook, draw Twite]
  watch: [White.hand, Eurasian Coot.tucked]
  outcomes: [1 0-1]

- title: Two cards from anywhere, and the other player's from the deck
  birds: ["Savi's Warbler"]
  sets: *all
  tray: [Smew, null, null]
  watch: [White.hand, White.hand.Smew, Black.hand, Black.hand.Smew]
  outcomes: [0-2 0 0-1 0, 1-2 1 0-1 0]

- title: A deck card under each grassland bird
  birds: [Australasian Pipit]
  sets: *all
  white: {grassland: [Wild Turkey, THIS], forest: [Hooded Warbler]}
  watch: [THIS.tucked, Wild Turkey.tucked]
  outcomes: [0-1 0-1]

- title: A deck card under each bird in its row
  birds: [Welcome Swallow]
  sets: *all
  row: wetland
  white: {wetland: [{bird: Brant, eggs: 1}], grassland: [Wild Turkey]}
  watch: [THIS.tucked, Brant.tucked]
  outcomes: [0-1 0-1]

- title: One of two discards is kept or tucked, and the other goes back
  birds: [Australian Ibis]
  sets: *all
  discard: [Rook, Twite]
  watch: [THIS.tucked, White.hand.Rook, White.hand.Twite, discard]
  outcomes: [0 0 0 2, 1 0 0 1, 0 1 0 1, 0 0 1 1]

- title: Without discards it does nothing
  birds: [Australian Ibis]
  sets: *all
  watch: [THIS.tucked, White.hand]
  outcomes: [0 0]

- title: A tray card with its nest or a star, as the tray lies, refilled or reset
  birds: {Australian Shelduck: Smew, Musk Duck: Brant, Royal Spoonbill: Rook, Willie-Wagtail: Twite}
  sets: *all
  tray: [Black Tern, null, Brown-Headed Cowbird]
  deck: [IT, Bronzed Cowbird, Asian Koel]
  watch: [White.hand.Black Tern, White.hand.IT, discard]
  outcomes: [1 0 0, 0 0-1 0, 0 0-1 2]

- title: It leaves the other nests
  birds: {Australian Shelduck: Smew, Musk Duck: Brant, Royal Spoonbill: Rook, Willie-Wagtail: Twite}
  sets: *all
  tray: [Smew, Brant, Rook]
  deck: [Twite, Bronzed Cowbird, Asian Koel]
  watch: [White.hand.IT]
  outcomes: [0-1]

- title: It catches a bird that eats invertebrates or rodents
  birds: [Brown Falcon]
  sets: *all
  deck: [Black Stork]
  watch: [THIS.tucked, discard]
  outcomes: [0-1 0]

- title: A choice in the cost will do
  birds: [Brown Falcon]
  sets: *all
  deck: [Mallard]
  watch: [THIS.tucked, discard]
  outcomes: [0-1 0]

- title: It catches a wetland bird
  birds: [Rufous Night-Heron]
  sets: *all
  deck: [Smew]
  watch: [THIS.tucked, discard]
  outcomes: [0-1 0]

- title: The wrong prey is discarded, and a wild is no food in particular
  birds:
    Brown Falcon: Rook
    Rufous Night-Heron: Rook
    Grey Butcherbird: Common Sandpiper
    Wedge-Tailed Eagle: Great Crested Grebe
  sets: *all
  deck: [IT]
  watch: [THIS.tucked, discard]
  outcomes: [0 0-1]

- title: The right wingspan is tucked, and a rodent cached
  birds: {Grey Butcherbird: Twite, Wedge-Tailed Eagle: Willet}
  sets: *all
  deck: [IT]
  watch: [THIS.tucked, THIS.cached.rodent]
  outcomes: [0 0, 1 0-1]

- title: Flightless prey is both small and large
  birds: [Grey Butcherbird, Wedge-Tailed Eagle]
  sets: *all
  deck: [Emu]
  watch: [THIS.tucked, THIS.cached.rodent]
  outcomes: [0 0, 1 0-1]

- title: It tucks the tray's smallest bird, and a flightless one is a choice
  birds: [Budgerigar]
  sets: *all
  tray: [Rook, Emu, Smew]
  watch: [THIS.tucked, tray.Rook, tray.Emu, tray.Smew]
  outcomes: [0 1 1 1, 1 1 0 1, 1 1 1 0]

- title: Between equals you choose
  birds: [Budgerigar]
  sets: *all
  tray: [Willet, Rook, Green Heron]
  watch: [THIS.tucked, tray.Rook, tray.Willet, tray.Green Heron]
  outcomes: [0 1 1 1, 1 1 0 1, 1 1 1 0]

- title: A seed tucks a tray card
  birds: [Cockatiel]
  sets: *all
  white: {food: {seed: 2, fish: 1, nectar: 1}}
  tray: [Rook, null, null]
  watch: [White.food.seed, THIS.tucked, tray.Rook]
  outcomes: [1-2 0 1, 1 1 0]

- title: Of the deck's top two, the other player gets one
  birds: [Green Pygmy-Goose, Pink-Eared Duck]
  sets: *all
  deck: [Rook, Twite]
  watch: [White.hand.Rook, White.hand.Twite, Black.hand.Rook, Black.hand.Twite]
  outcomes: [0 0 0 0, 1 0 0 1, 0 1 1 0]

- title: One wetland bird of three is kept or tucked
  birds: [Grey Teal]
  sets: *all
  deck: [Smew, Rook, Brant]
  watch: [THIS.tucked, White.hand.Smew, White.hand.Brant, discard.Rook, discard]
  outcomes: [0 0 0 0 0, 1 0 0 1 2, 0 1 0 1 2, 0 0 1 1 2]

- title: Without a wetland bird all three go
  birds: [Grey Teal]
  sets: *all
  deck: [Twite, Rook, Azure Tit]
  watch: [discard]
  outcomes: [0, 3]

- title: A fish for each one in five costs, also in a choice, and none for a wild
  birds: [Little Penguin]
  sets: *all
  deck: [Great Cormorant, Rook, Black Tern, Twite, Smew, Osprey]
  watch: [THIS.cached.fish, discard]
  outcomes: [0 0, 4 5]

- title: It tucks a tray card under 75 cm, and that is a catch
  birds: [Rufous Owl]
  sets: *all
  black: {forest: [Black Vulture]}
  tray: [Eurasian Coot, Ibisbill, Emu]
  watch: [THIS.tucked, tray.Eurasian Coot, tray.Ibisbill, tray.Emu, Black.food]
  outcomes: [0 1 1 1 0, 1 1 0 1 0-1, 1 1 1 0 0-1]

- title: It answers the first of two tucks or the second, but only one
  birds: [European Goldfinch]
  sets: *all
  white: {wetland: [Eurasian Coot, "Audouin's Gull"], hand: [Rook]}
  black: {forest: [THIS]}
  steps: [draw cards, skip]
  ignore: hand
  watch: [White.tucked, THIS.tucked]
  outcomes: [0 0, 1-3 0-1]

- title: It tucks from the hand, and draws before the tray is refilled
  birds: [Snow Bunting]
  sets: *all
  white: {wetland: [Eurasian Coot], hand: [Rook]}
  black: {grassland: [THIS], hand: [Mallard]}
  tray: [Smew, null, null]
  deck: [Twite, Brant]
  steps: [draw cards, skip, tuck Rook under Eurasian Coot]
  watch: [THIS.tucked, Black.hand.Mallard, Black.hand.Smew, Black.hand.Twite]
  outcomes: [0 1 0 0, 1 0 0 0, 1 0 1 0, 1 0 0 1]

- title: A third player's tuck counts, but the active player's bird sleeps
  sets: *all
  mode: standard
  players:
    White: {forest: [European Goldfinch, Great Hornbill]}
    Black: {forest: [Wild Turkey], hand: [Rook]}
    Red: {grassland: [Snow Bunting], hand: [Twite]}
  steps: [gain food, skip]
  ignore: hand
  watch: [Wild Turkey.tucked, Snow Bunting.tucked]
  outcomes: [0 0, 1 0-1]

- title: After the gain-food action it takes one of its foods, from what is left at the turn's end
  birds:
    Eurasian Golden Oriole: fruit
    Eurasian Tree Sparrow: seed
    Australian Owlet-Nightjar: invertebrate
    Sacred Kingfisher: rodent
  sets: *all
  feeder: [invertebrate, fish, rodent, seed/nectar, fruit/nectar]
  black: {forest: [THIS]}
  steps: [gain food, take fish]
  ignore: invertebrate
  watch: [Black.food.IT]
  outcomes: [0-1]

- title: It takes an invertebrate too
  birds: [Eurasian Golden Oriole, Sacred Kingfisher]
  sets: *all
  feeder: [invertebrate, seed/nectar, seed/nectar]
  black: {forest: [THIS]}
  steps: [gain food, skip]
  watch: [Black.food.invertebrate]
  outcomes: [0-1]

- title: Another action leaves it asleep
  birds: [Eurasian Golden Oriole, Eurasian Tree Sparrow, Australian Owlet-Nightjar, Sacred Kingfisher]
  sets: *all
  black: {forest: [THIS]}
  white: {forest: [Wild Turkey]}
  steps: [lay eggs]
  ignore: eggs
  watch: [Black.food]
  outcomes: [0]

- title: Its fish is a catch for a third player, but not for the active one
  birds: [Sacred Kingfisher]
  sets: *all
  mode: standard
  players:
    White: {forest: [Turkey Vulture]}
    Black: {forest: [THIS]}
    Red: {forest: [Black Vulture]}
  feeder: [fish, seed/nectar, fruit/nectar]
  steps: [gain food, skip]
  watch: [Black.food.fish, Red.food]
  outcomes: [0 0, 1 0-1]
