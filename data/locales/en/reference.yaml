# The card browser, the rules, the help and the cards on the table.
key:
  clear: clear
  filter: filters
  its_birds: its birds
  section: section
  in_section: show in its section
  page: a page up or down
  pile: pile

help: {keys: Keys, icons: Icons, marks: Marks on this screen}

cards:
  title: Cards
  search: Type the name of a bird or bonus card
  count: {one: 1 card, other: "{n} cards"}
  near: no such name; these come closest
  none: No card fits. Escape clears the search and the filters.
  any: "{filter}: any"
  filter: {habitat: Habitat, food: Food, nest: Nest, color: Colour, set: Set, kind: Kind, bonus: Bonus card}
  kind: {birds: birds, bonus_cards: bonus cards}
  help: >-
    Type part of a name, in any of the game's languages or in Latin. Tab goes to the next filter, and Enter opens
    it. A bird's line has its points and name, then as far as they fit its habitats by initial, cost, nest, egg
    limit, wingspan, beak and power. On a bonus card, Enter lists the birds that can count for it.
    Escape clears the search and the filters, and after that goes back.

rules:
  title: Rules
  search: Type a word or a rule's number to search
  count: {one: 1 rule, other: "{n} rules"}
  none: No rule has all of these words. Try fewer, or Escape to clear the search.
  house: house reading
  help: >-
    The up and down arrows go from rule to rule, and left and right to another section. Type to search; Enter then
    shows the chosen rule in its section. A house reading (⌂) is how this program settles a point that the
    published rules leave open.

inspect:
  title: Cards on the table
  hand: "{player}'s hand"
  tray: Tray
  mat: "{player}'s birds"
  aside: Set aside by {player}
  other_tray: The other group's tray
  discards: Discards
  bonus_discards: Discarded bonus cards
  goals: Goals
  goal: "Goal {round}: {goal}"
  progress:
    one: "Counts {count} for {player} now: {n} point."
    other: "Counts {count} for {player} now: {n} points."
  suits: {one: "✓ Your bonus card: {cards}", other: "✓ Your bonus cards: {cards}"}
  eggs: {one: 1 egg on it, other: "{n} eggs on it"}
  cached: "{foods} cached"
  tucked: {one: 1 card tucked, other: "{n} cards tucked"}
