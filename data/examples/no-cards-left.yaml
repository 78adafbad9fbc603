rule: house-empty-deck
topics: [cards]
players: {White: {}, Black: {}}
tray: [Twite, null, null]
rest: out
steps:
  - draw cards
  - refuse: draw from deck
  - draw Twite
must: {tray: 0}
