free: geen voedsel
wilds: "{n} jokers"
nest: {zero: "{nest}", one: "{nest}, {n} ei", other: "{nest}, {n} eieren"}
wingspan: "{n} cm"
flightless: vliegt niet
predator: roofvogel
flocking: zwermvogel
bonus_card: Bonuskaart
egg_limit: {zero: geen eieren, one: max. 1 ei, other: "max. {n} eieren"}
wingspan_of: "vleugels {n} cm"
costs: "Kost {icons}: {foods}"
costs_nothing: Kost geen voedsel
counts_for: Telt voor {cards}.
notes: Toelichting
notes_mark: {one: "i: {n} toelichting", other: "i: {n} toelichtingen"}
more_notes_mark: {one: "i: nog {n} toelichting", other: "i: nog {n} toelichtingen"}

counts:
  birds: Telt {birds}.
  shortest_row: Telt de vogels in de kortste van je drie rijen.
  nest_types: Telt de verschillende nestsoorten van {birds}. Een jokernest telt als een soort naar keuze, of als vijfde soort.
  run: Telt de langste aaneengesloten reeks {birds} waarvan de punten steeds stijgen of steeds dalen.
  wingspan_run: Telt de langste reeks {birds} op volgorde van vleugelwijdte. Op- of aflopend, zonder gat; gelijk of loopvogel mag.
  colors: Telt de kleuren van de eigenschappen in je rij met de meeste kleuren. Een vogel zonder eigenschap is wit.
  color_columns: Telt je kolommen met eigenschappen in drie verschillende kleuren. Een vogel zonder eigenschap is wit.
  nest_sets: Telt je sets van een kom-, een holte-, een grond- en een platformnest. Een jokernest vult één plek.
  nest_pairs: >-
    Telt de paren van gelijke nesten in elk van je kolommen. Drie gelijke zijn drie paren. Een jokernest is in zijn
    kolom één soort.
  cached: Telt de {foods} die bewaard zijn op {birds}.
  cached_any: Telt het voedsel dat bewaard is op {birds}.
  hand: Telt de vogelkaarten die je nog in je hand hebt.
  food: Telt de {foods} die je nog in je eigen voorraad hebt. Bewaard voedsel telt niet mee.
  food_any: Telt het voedsel dat je nog in je eigen voorraad hebt. Bewaard voedsel telt niet mee.
star_counts: Een jokernest telt ook.
share: "{percent}% van de vogels"
needs_nest: Een vogel zonder nest telt niet mee.

unit:
  birds: &birds {one: vogel, other: vogels}
  shortest_row: *birds
  run: *birds
  wingspan_run: *birds
  colors: {one: kleur, other: kleuren}
  color_columns: {one: kolom, other: kolommen}
  nest_sets: {one: set, other: sets}
  nest_pairs: {one: paar, other: paren}
  nest_types: {one: soort, other: soorten}
  cached: &food {one: voedselfiche, other: voedselfiches}
  food: *food
  hand: {one: kaart, other: kaarten}
points: {one: "{n} punt", other: "{n} punten"}
each: "{points} per {unit}"
tier: "{span} {unit}: {points}"
each_brief: "elk {n}pt"
