- title: It is never asked about, and leaves everything as it is
  birds: [Cetti's Warbler, Eurasian Green Woodpecker, Greylag Goose]
  sets: [asia, base, europe]
  watch: [THIS.eggs]
  outcomes: [0]

- title: A bonus card, and then one of three bird cards
  birds: [Black-Tailed Godwit, Red Knot]
  sets: [asia, base, europe]
  bonus_deck: [Winter Feeder, Anatomist]
  tray: [null, null, null]
  deck: [Rook, Twite, Smew, Mallard]
  watch: [White.bonus.Winter Feeder, White.hand.Rook, White.hand.Twite, White.hand.Smew]
  outcomes: [0 0 0 0, 1 0-1 0 0, 1 0 1 0, 1 0 0 1]

- title: A bonus card, and then a die
  birds: [Corsican Nuthatch]
  sets: [asia, base, europe]
  bonus_deck: [Winter Feeder, Anatomist]
  feeder: [fish, fish, rodent]
  watch: [White.bonus.Winter Feeder, White.food.fish, White.food.rodent]
  outcomes: [0 0 0, 1 0-1 0, 1 0 1]

- title: A bonus card, and then a die, an egg or a card
  birds: [European Turtle Dove]
  sets: [asia, base, europe]
  bonus_deck: [Winter Feeder, Anatomist]
  feeder: [fish, fish, rodent]
  watch: [White.bonus.Winter Feeder, White.food, White.eggs, White.hand]
  outcomes: [0 0 0 0, 1 0-1 0 0, 1 0 1 0, 1 0 0 1]

- title: A bonus card, and then an egg on any bird or a card
  birds: [Little Bustard, Snowy Owl]
  sets: [asia, base, europe]
  white: {wetland: [Mallard]}
  bonus_deck: [Winter Feeder, Anatomist]
  watch: [White.bonus.Winter Feeder, THIS.eggs, Mallard.eggs, White.hand]
  outcomes: [0 0 0 0, 1 0-1 0 0, 1 0 1 0, 1 0 0 1]

- title: Three new bonus cards, and any two of all four go
  birds: [Abbott's Booby]
  sets: [asia, base, oceania]
  white: {bonus: [Oologist]}
  bonus_deck: [Winter Feeder, Anatomist, Forester, Falconer]
  watch: [White.bonus.Oologist, White.bonus.Winter Feeder, White.bonus.Anatomist, White.bonus.Forester]
  outcomes: [1 0 0 0, 1 1 0 0, 1 0 1 0, 1 0 0 1, 0 1 1 0, 0 1 0 1, 0 0 1 1]

- title: One bonus card of the first and one more for each food
  birds: [Kea]
  sets: [asia, base, oceania]
  white: {food: {fish: 2}}
  bonus_deck: [Winter Feeder, Anatomist, Forester, Falconer]
  watch: [White.food, White.bonus.Winter Feeder, White.bonus.Anatomist, White.bonus.Forester]
  outcomes: [2 0 0 0, 0-2 1 0 0, 0-1 0 1 0, 0 0 0 1]

- title: One of four bonus cards, which still scores
  birds: [Kākāpō]
  sets: [asia, base, europe, oceania]
  bonus_deck: [Ethologist, Anatomist, Forester, Falconer, Oologist]
  watch: [White.bonus.Ethologist, White.bonus.Anatomist, White.bonus.Forester, White.bonus.Falconer, White.bonus points]
  outcomes: [0 0 0 0 0, 1 0 0 0 2, 0 1 0 0 0, 0 0 1 0 0, 0 0 0 1 0]

- title: A bonus card for two of four
  birds: [North Island Brown Kiwi]
  sets: [asia, base, oceania]
  white: {bonus: [Oologist]}
  bonus_deck: [Winter Feeder, Anatomist, Forester, Falconer, Ecologist]
  watch: [White.bonus, White.bonus.Oologist, White.bonus.Winter Feeder, White.bonus.Falconer, White.bonus.Ecologist]
  outcomes: [1 1 0 0 0, 2 0 0-1 0-1 0]

- title: Nothing without a bonus card to discard
  birds: [North Island Brown Kiwi]
  sets: [asia, base, oceania]
  watch: [White.bonus]
  outcomes: [0]

- title: One of as many bonus cards as grassland birds, itself included
  birds: [Plains-Wanderer]
  sets: [asia, base, oceania]
  white: {grassland: [{bird: Rook, eggs: 1}], forest: [Smew]}
  bonus_deck: [Winter Feeder, Anatomist, Forester]
  watch: [White.bonus.Winter Feeder, White.bonus.Anatomist]
  outcomes: [0-1 0, 0 1]

- title: Any one of the discarded bonus cards
  birds: [Wrybill]
  sets: [asia, base, oceania]
  bonus_discard: [Winter Feeder, Anatomist, Forester]
  watch: [White.bonus.Winter Feeder, White.bonus.Anatomist, White.bonus.Forester]
  outcomes: [0-1 0 0, 0 1 0, 0 0 1]

- title: Nothing where none was discarded
  birds: [Wrybill]
  sets: [asia, base, oceania]
  watch: [White.bonus]
  outcomes: [0]
