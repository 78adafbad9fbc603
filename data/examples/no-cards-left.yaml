rule: house-empty-deck
topics: [cards]
tray: [Twite, null, null]
rest: out
steps:
  - draw cards
  - refuse: draw from deck
  - draw Twite
must: {tray: 0}
