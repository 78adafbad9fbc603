line: "{label}: {amount}"
with: "{label} ({fact})"
category:
  birds: Vogels
  bonus: Bonuskaarten
  goals: Rondedoelen
  eggs: Eieren
  cached: Bewaard voedsel
  tucked: Weggestopte kaarten
  map: Grootste groep
  nectar: Uitgegeven nectar
nectar:
  row: "{habitat} ({n} nectar)"
  places: "Per rij {points} punten, naar plaats."
without_hidden: Verborgen bonuskaarten tellen hier niet mee.
tie_break:
  food: "Bij een gelijke stand: {n} voedsel over."
  caches: {one: "Bij een gelijke stand: 1 bewaarfiche over.", other: "Bij een gelijke stand: {n} bewaarfiches over."}

hidden_bonus: Een verborgen bonuskaart
copied: "{card} (gekopieerd)"
counted: De telling staat nu op {n}.
next_step: Met nog {n} erbij levert de kaart {points} op.
column: Kolom {n}
set: Set {n}
double: telt dubbel

goal: Doel {round}, {goal}
standings:
  now: "Stand: {counts}."
  then: "Bij de telling: {counts}."
would_score:
  alone: Dat zou {points} opleveren.
  tie: Dat zou {points} opleveren (gelijke stand).

group: "Verbonden: {spaces}."
apart: "Niet in deze groep: {spaces}."

automa:
  face_down: {one: "1 gedekte vogel van {each}", other: "{n} gedekte vogels van elk {each}"}
  eggs: Gelegde eieren
  caches: {one: "1 bewaarfiche, {per} per ei", other: "{n} bewaarfiches, {per} per ei"}
  base: Basiswaarde voor deze ronde
  cubes: Actiestenen op het doel
