key:
  clear: wis
  filter: filters
  its_birds: toon de vogels
  section: hoofdstuk
  in_section: toon in hoofdstuk
  page: een bladzijde terug of verder
  pile: stapel

help: {keys: Toetsen, icons: Symbolen, marks: Tekens op dit scherm}

cards:
  title: Kaarten
  search: Typ de naam van een vogel of bonuskaart
  count: {one: 1 kaart, other: "{n} kaarten"}
  near: die naam bestaat niet; deze lijken erop
  none: Geen enkele kaart past. Escape wist de zoektekst en de filters.
  any: "{filter}: alle"
  filter: {habitat: Leefomgeving, food: Voedsel, nest: Nest, color: Kleur, set: Set, kind: Soort, bonus: Bonuskaart}
  kind: {birds: vogels, bonus_cards: bonuskaarten}
  help: >-
    Typ een deel van een naam, in een van de talen van het spel of in het Latijn. Tab gaat naar het volgende filter,
    en Enter klapt het uit. Bij elke vogel staan zijn punten en, voor zover het past, de beginletters van zijn
    leefomgevingen, zijn kosten, nestsoort, aantal eieren, vleugelwijdte, snavel en eigenschap.
    Op een bonuskaart toont Enter de vogels die ervoor
    kunnen meetellen. Escape wist de zoektekst en de filters, en gaat daarna terug.

rules:
  title: Regels
  search: Typ een woord of een regelnummer om te zoeken
  count: {one: 1 regel, other: "{n} regels"}
  none: Geen enkele regel bevat al deze woorden. Probeer er minder, of wis ze met Escape.
  house: huisregel
  help: >-
    Met de pijltjes omhoog en omlaag ga je van regel naar regel, en met links en rechts naar een ander hoofdstuk.
    Typ om te zoeken; Enter toont de gekozen regel dan in zijn hoofdstuk. Een huisregel (⌂) geeft aan wat dit
    programma doet waar de officiële regels iets openlaten.

inspect:
  title: Kaarten op tafel
  hand: Hand van {player}
  tray: Vogelhouder
  mat: Vogels van {player}
  aside: Apart gelegd door {player}
  other_tray: Vogelhouder andere groep
  discards: Aflegstapel
  bonus_discards: Afgelegde bonuskaarten
  goals: Doelen
  goal: "Doel {round}: {goal}"
  progress:
    one: "Telt er nu {count} voor {player}: {n} punt."
    other: "Telt er nu {count} voor {player}: {n} punten."
  suits: {one: "✓ Jouw bonuskaart: {cards}", other: "✓ Jouw bonuskaarten: {cards}"}
  eggs: {one: 1 ei gelegd, other: "{n} eieren gelegd"}
  cached: "{foods} bewaard"
  tucked: {one: 1 kaart weggestopt, other: "{n} kaarten weggestopt"}
