total: Totaal
goal_count: Telling voor doel {round}, {goal}
nothing: Niets te tellen.

why:
  title: Waarom deze punten?
  line: regel
  open: open of dicht
  scroll: blader

summary:
  title: Ronde {round} is voorbij
  count: aantal
  won: punten voor het doel
  nectar: uitgegeven
  so_far: tussenstand
  no_bonus: Bonuskaarten tellen pas aan het einde mee.
  next: "{player} begint ronde {round}, met ieder {n} beurten."
  next_goal: "Het doel: {goal}."
  last: Dat was de laatste ronde. Nu volgen de gele eigenschappen en de eindtelling.
  teal: Eigenschappen aan het einde van de ronde

sheet:
  title: De eindtelling
  wins: {one: "{players} wint met 1 punt!", other: "{players} wint met {n} punten!"}
  ahead: {one: "Maar 1 punt meer dan {players}.", other: "{n} punten meer dan {players}."}
  tie_break: "Gelijke stand met {n} punten: {players} heeft meer over en wint."
  shared: "{players} delen de winst, met {n} punten."
  left:
    food: "{player} heeft {n} voedsel over."
    caches: {one: "{player} heeft 1 bewaarfiche over.", other: "{player} heeft {n} bewaarfiches over."}
  groups: ✶ staat bij elke grootste groep
  best_bird: Beste vogel
  skip: Druk op een toets om de uitslag meteen te zien.
  key: {review: terugkijken, rematch: revanche, record: erelijst, points: punten, table: tafel, menu: menu}
  help: >-
    Bij terugkijken loop je het spel door en zie je in welke beurten de computer iets beters wist. Een revanche is
    een nieuw spel met dezelfde spelers, waarin de verliezer begint. De erelijst telt alle spellen tussen twee
    spelers op. Bij "punten" zie je waar elke regel vandaan komt. Voor de beste vogel tellen ook zijn eieren, bewaard
    voedsel en weggestopte kaarten mee.

result:
  of_two: "{players} wint met {scores}"
  tie_break: "{players} wint bij gelijke stand, {scores}"
  of_many: "{players} wint met {n}"
  shared: "{players} delen de winst met {n}"

record:
  title: Erelijst
  reading: De opgeslagen spellen worden gelezen…
  none: Er is nog geen erelijst. Die begint zodra twee spelers een spel uitspelen.
  skipped:
    one: 1 opgeslagen spel is onleesbaar en telt niet mee.
    other: "{n} opgeslagen spellen zijn onleesbaar en tellen niet mee."
  pair: {one: "{players} · 1 spel", other: "{players} · {n} spellen"}
  wins: Gewonnen
  shared: Gedeelde winst
  best: Hoogste score
  mean: Gemiddelde score
  decimal: "{whole},{tenths}"
  species: Vogelsoorten
  seen: Samen hebben ze {n} van de {all} vogels gespeeld.
  bird: Meest gespeeld
  chart: Scores van {low} tot {high} · ★ gewonnen · het laatste spel staat rechts
  chart_of_last: De laatste {n} spellen · scores van {low} tot {high} · ★ gewonnen
  key: {pair: andere spelers}
  help: >-
    De erelijst wordt berekend uit de opgeslagen spellen voor twee die zijn uitgespeeld. Een verwijderd spel telt
    dus niet meer mee. Ingevoerde bordspellen tellen ook mee, maar kopieën waarin je na het terugkijken verder speelde niet.
    Hoofdletters in een naam en de volgorde van de spelers maken niet uit. Een vogel telt als hij
    aan het einde van een spel op een tableau ligt. Onderaan de lijst staan de vogels die nog niemand heeft gespeeld.
