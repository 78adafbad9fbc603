header:
  lesson: Eerste spel? Druk op t voor een korte les over deze keuze.
  setup: Voorbereiding
  scores_hidden: "{when} · stand geheim"
  turn: Ronde {round} van {rounds}
  round_end: Einde van ronde {round}
  over: Het spel is afgelopen
thinking: "{player} denkt na…"
curtain:
  setup: "{player}, pak het toetsenbord en kies je startkaarten."
  turn: "{player}, jij bent aan de beurt."
  choice: "{player}, je moet iets kiezen uit je kaarten."
  look: "{player}, pak het toetsenbord om je kaarten te bekijken."
  how: Druk op de spatiebalk om je hand te zien, als niemand meekijkt.
  or_decline: Druk op de spatiebalk om je kaarten te zien, of op 0 om over te slaan.
  or_return: Druk op de spatiebalk voor je hand, of op Escape om terug te gaan.
look:
  heading: "{player}, je trok {cards}."
  how: Druk op Enter om je hand te verbergen en het toetsenbord door te geven.
over:
  heading: Het spel is afgelopen.
  how: Druk op Enter voor het scoreblok.

keep:
  prompt: "{player}, houd er {n} in totaal: vogels (1–5) en voedsel (6–0)."
  done: Houd deze
  more: Kies er nog {n}.
  enough: Met dezelfde toetsen pas je je keuze aan.
  fewer: {one: "Dat is er {n} te veel.", other: "Dat zijn er {n} te veel."}
where:
  token: "{player}, op welk veld komt het fiche van {what}?"
  token_and_habitat: "{player}, welk veld voor {what}? Dat bepaalt de leefomgeving."
  first_token: "{player}, welk veld voor het eerste fiche van {what}?"
  play: "{player}, in welke leefomgeving komt {what}?"
  tuck: "{player}, onder welke vogel stop je {what} weg?"
  cache: "{player}, op welke vogel bewaar je 1 {what}?"
  give: "{player}, wie krijgt {what}?"
  give_food: "{player}, wie krijgt 1 {what}?"
  steal: "{player}, van wie steel je 1 {what}?"
  keep: "{player}, houd je {what}, of stop je die weg?"
  cover: &what_of "{player}, wat gebeurt er met {what}?"
  replace: *what_of
  group: "{player}, welke groep van {what} legt eieren?"
  kind: "{player}, {what}: welke?"
  only_kind: "{player}, {power}: {what}?"
kind:
  take: Pak een dobbelsteen
  gain: Pak voedsel
  cache: Bewaar voedsel
  lay: Leg een ei
  draw: Pak een open kaart
  draw_deck: Trek van de stapel
  tuck: Stop een kaart weg
  tuck_deck: Stop een gedekte kaart weg
  discard_food: Betaal voedsel
  discard_egg: Betaal een ei
  discard: Leg een kaart af
place: {map: op de plattegrond, play: speel, mat: op het tableau, tray: in de vogelhouder, cards: een kaart}
reset: {reset_tray: ↻houder, reset_feeder: ↻huisje}
use:
  unpaid: Betaal niets, doe de rest
  no_eggs: Gebruik zonder te leggen
  lay:
    one: "{player}, gebruik je {power}? Leg dan een ei op een vogel."
    other: "{player}, gebruik je {power}? Leg dan het eerste van {n} eieren."
shortcut:
  draw_cards: {label: trek van de stapel, note: "De actie Kaarten trekken, te beginnen met de bovenste kaart van de stapel."}
  gain_food: {label: gooi opnieuw en pak, note: "De actie Voedsel pakken, te beginnen met opnieuw gooien."}
way:
  prompt: "{player}, hoe speel je {bird}?"
  label: {as_usual: Gewoon, sideways: Dwars, cover: Boven op een vogel, replace: Vervang een vogel}
  note:
    as_usual: In 1 vrij vak
    sideways: Over 2 vakken, even duur
    cover: Zonder voedsel of eieren. De vogel eronder wordt een weggestopte kaart.
    replace: Wel voedsel, geen eieren. De andere vogel leg je af.
  cover: "{player}, boven op welke vogel komt {bird}?"
  replace: "{player}, welke vogel maakt plaats voor {bird}?"
  on_mat: Kies hem op je tableau.
  in_hand: Kies een handkaart om weg te stoppen.
  lose: je verliest {things}
  points: {one: 1 punt, other: "{n} punten"}
  in_all: {one: in totaal 1 punt, other: "in totaal {n} punten"}
  bonus_lost: −{n} voor bonuskaarten
  power_lost: en zijn eigenschap
  tucked: {one: 1 kaart weggestopt, other: "{n} kaarten weggestopt"}
pay:
  prompt: "{player}, {bird} {where}: betaal je {payment}?"
  short: "{player}, {bird} {where}: leg voedsel bij {payment}."
  "on": op {space}
  in: in {habitat}
  reset: in {habitat} (resetveld)
  pay: Betaal
  price: "Voor {place} betaal je {payment}."
  price_to_swap: "Voor {place}: {payment}; wisselen kan daarna."
  extra: "{n} voedsel extra"
  eggs_from: "{eggs} van {bird}"
  swap_food: Ander voedsel? Druk op de toets ervan.
  swap_egg: Een ander ei? Druk op de toets van die vogel.
  swap_food_egg: Ander voedsel of ei? Druk op de toets ervan.
  choose_eggs: {one: "Of een vogeltoets betaalt meteen, met zijn ei.", other: "Of kies de {n} eieren met de toetsen van de vogels."}
  add: Leg voedsel bij met de toetsen die oplichten.
  then: Dan betaal je {payment}.
  by_hand: Wis voedsel
  by_hand_note: Neem al het voedsel terug en kies het stuk voor stuk.
warning:
  no_room: Geen vogel heeft plek voor een ei, dus deze beurt levert niets op.
  no_cards: Er is geen kaart te trekken, dus deze beurt levert niets op.
  overpaid: Je betaalt meer dan nodig. {enough} is genoeg.
  only_others: Alleen anderen hebben nu iets aan deze eigenschap.
  no_bird: Na het betalen heb je geen vogel die je kunt spelen.
  cover: Hij komt boven op {bird}, die zijn eieren en voedsel verliest.
  replace: Hiermee leg je {bird} af, met alles wat erop ligt.
  nothing: Deze beurt levert je dan helemaal niets op.
  bonus: Iedereen ziet dan {card}, en die levert nu niets op.
  ask: Toch doen?
button:
  passed_up: Je slaat {power} over
  place_reset: Daar telt het fiche niet mee, maar je kunt het inleveren om te verversen.
  reset_tray: Lever een resetfiche in voor drie nieuwe kaarten in de vogelhouder.
  reset_feeder: Lever een resetfiche in om alle vijf de dobbelstenen te gooien.
  keep_drawn: De kaart gaat naar je hand. De andere leg je af.
  tuck_drawn: Onder de vogel is de kaart een punt waard. De andere leg je af.
  renew_tray: Je ververst de vogelhouder gratis, en kiest daarna.
  reroll: Gooi alle vijf opnieuw en kies dan. Ook de ander krijgt de nieuwe worp.
  keep: De rest leg je af. Daarna kies je een bonuskaart.

gain:
  food: {one: "{n} dobbelsteen", other: "{n} dobbelstenen"}
  eggs: {one: "{n} ei", other: "{n} eieren"}
  cards: {one: "{n} kaart", other: "{n} kaarten"}
gain_short: {food: "{n} dob", eggs: "{n} ei", cards: "{n}▯"}
row:
  short: {forest: Bos, grassland: Weide, wetland: Moeras}
  action:
    food: pak {gain}
    eggs: leg {gain}
    cards: trek {gain}
  powers: {one: "{n} eigenschap", other: "{n} eigenschappen"}
  powers_short: {one: "{n} bruine", other: "{n} bruine"}
  room: {zero: geen plek, one: "plek voor {n}", other: "plek voor {n}"}
  trade: {one: "1 extra voor {price}", other: "twee keer 1 extra voor {price}"}
  reset: {food: opnieuw gooien kost 1 voedsel, cards: verversen kost 1 voedsel}
  completes: met één heb je genoeg voor {birds}
  then: "dan {powers}"
  cubes: {one: "deze ronde {n} actiesteen", other: "deze ronde {n} actiestenen"}
  spent: gebruikt
slot:
  name: "{habitat}, kolom {n}"
  price: kost {eggs}
  free: volgende
  costs: {zero: kost geen ei, one: "kost {n} ei", other: "kost {n} eieren"}
  gives: de rij geeft dan {gain}
  gives_trade: de rij geeft dan {gain} en een ruil
food:
  have: je hebt er {n}
  completes: genoeg voor {birds}
  by_pair: "genoeg voor {birds} met twee voor één"
  towards: nodig voor {birds}
  saves_pair: scheelt twee voor één bij {birds}
  loses: dan te weinig voor {birds}
  eaten_by: voor {birds}
  many: "{n} vogels"
nectar:
  standing: "{nectar} {n} tegen {best}: {points}"
  spent: "uitgegeven {rows}"
  gain: "+{n} voor {nectar}"
  spoils: "laatste beurt voor je {n} {nectar}"
  too_late: bederft vóór je volgende beurt
seat:
  turns: {one: "nog {n} beurt", other: "nog {n} beurten"}
  resets: {one: "{n} resetfiche", other: "{n} resetfiches"}
  bonus_cards: {one: "{n} bonuskaart", other: "{n} bonuskaarten"}
  played: {one: "{n} actiesteen op vogel spelen", other: "{n} actiestenen op vogel spelen"}
seats:
  title: Spelers
dial: {now: Nu, next: Daarna}
automa:
  card: "Laatste kaart:"
  no_card: deze ronde nog geen
  play_bird: speel een vogel
  draw_cards: trek kaarten
  lay_eggs: {one: "leg {n} ei", other: "leg {n} eieren"}
  gain_food: pak voedsel
  pink: roze reageert
  add_cube: + actiesteen
  remove_cube: − actiesteen
  wants: houdt er max. {n} van {points} punten
  wants_highest: houdt de beste {n} van {points} punten
  birds: "Vogels: {up} open, {down} gedekt"
  caches: {one: "{n} bewaarfiche", other: "{n} bewaarfiches"}
  cubes: {one: "{n} actiesteen op het doel", other: "{n} actiestenen op het doel"}

hand:
  title: Hand
  of: Hand van {player}
  empty: Geen kaarten
  hidden: {zero: geen kaarten, one: "{n} kaart, verborgen", other: "{n} kaarten, verborgen"}
  more: ▾nog {n}
card:
  affordable: betaalbaar
  by_pairs: met twee voor één
  with_discount: met de korting kun je betalen
  with_cards: betaalbaar met kaarten
  sideways: dwars
  only_cover: kan boven op een vogel
  only_replace: kan een vogel vervangen
  needs: mist {things}
  more_food: nog {n} voedsel
  no_row: geen plek in zijn rijen
  other_food: "geen veld, wel met ander voedsel: {spaces}"
  no_space: past op geen vrij veld
  spaces: {one: "alleen {space}", other: "{n} velden, zoals {space}"}
  eggs: {one: "{eggs} van {n} ei", other: "{eggs} van {n} eieren"}
power_mark: {white: 1×, teal: "R:", yellow: "E:"}
bonus:
  dealt: Je bonuskaarten. Je houdt er één.
  gain: bonuskaart +{n}pt
  see_text: Zet de cursor hierop voor de tekst.
  suits: "{n} van je vogels"
  progress: {one: "telt er {count}: {n} punt", other: "telt er {count}: {n} punten"}
tray:
  title: Vogelhouder
  short: Houder
  empty: leeg tot het einde van de beurt
  to_refill: leeg tot je de houder aanvult
deck:
  count: stapel {n}
  top: Bovenste kaart van de stapel
  piles: "{deck} in de stapel, {discards} afgelegd"
feeder:
  title: Vogelhuisje
  split: (gedeeld)
  instead: geen {food}
  one_face: mag opnieuw

map:
  note: "+ geeft een dobbelsteen (bos), ei (weide) of kaart (moeras)"
space:
  bonus:
    forest: +{die}
    grassland: +{egg}
    wetland: +kaart
  bonus_in_full:
    forest: "Bonus: pak een dobbelsteen"
    grassland: "Bonus: leg een ei"
    wetland: "Bonus: trek een kaart"
  bonus_space: bonusveld
  reached_by: "Hier past: {birds}"
  token: {one: "fiche van {player}", other: "fiche van {player}, in een groep van {n}"}
  goal: doel {round}
  fewest: "{change}, maar minste wint"
  leads: je staat voor
  ties: gelijk met {player}
  trails: "{player} heeft {n}"
  group_grows: groep {before}→{after}
  group: groep van {n}
  nothing: geen bonus, doel of buur
  no_bonus_or_link: geen bonus of buur
goal:
  title: Rondedoelen
  group: Grootste groep
  group_text: Elk fiche in je grootste verbonden groep is aan het einde een punt waard.
  standing: "{count} (nu {n}pt)"
log:
  title: Laatste beurten
  whole: Het hele verloop
  empty: Er is nog niets gebeurd.
motion:
  rolls: "Worp van {player}: {faces}"
  caught: "{bird}, {wingspan} cm: {total} is minder dan {under}"
  flightless: "{bird} vliegt niet, en past dus altijd"
  prey: "{bird} is gevangen"
  no_prey: "{bird} ontsnapt"
  cost: "{bird} kost {n} × {food}"
  escapes: "{bird}, {wingspan} cm: {total} is niet minder dan {under}"
hint:
  title: Tip
  thinking: Even denken…

help: >-
  Je kiest op de tafel zelf: druk op de toets die oplicht bij een kaart, vogel, dobbelsteen of veld, of klik erop.
  Met de pijltjes kijk je rond zonder iets te veranderen. De regel met ▸ zegt wat je keuze zou doen.
key:
  lesson: les
  roam: kijk
  choose: kies
  next: volgende keuze
  inspect: kaart
  goals: doelen
  mat: tableau
  score: stand
  log: verloop
  show_hand: toon hand
  fill: vul aan
  escape: annuleer
  undo: beurt terug
  redo: zet terug
  hint: tip
  what_if: wat als
tip:
  roam: beweeg de cursor over de hele tafel
  choose: kies wat onder de cursor staat
  next: spring met de cursor van keuze naar keuze
  inspect: lees de hele tekst van een kaart, ook van een afgelegde
  goals: alle vier, met uitleg en stand
  mat: haal het tableau van de volgende speler naar voren
  score: de punten tot nu toe, en waarom
  log: alles wat er is gebeurd
  show_hand: bekijk je kaarten
  fill: als je meer dingen tegelijk moet kiezen
  back: neem de laatste stap of keuze terug
  escape: sluit een tip, begin de keuze opnieuw, of verberg je hand
  undo: neem de hele beurt terug
  redo: zet terug wat je had teruggenomen
  what_if: probeer zetten uit op een kopie van het spel
  quit: het spel wordt na elke zet opgeslagen
legend:
  key: de toets waarmee je dit kiest
  eggs: een ei, en plek voor een ei
  extras: bewaard voedsel en weggestopte kaarten bij een vogel
  trade: wat de actie van een rij geeft; de plus is de ruil
  cubes: "actiestenen: naast een naam de beurten die nog komen, in een rij die van deze ronde"
  cards: kaarten
  reset: fiches op het resetveld
  row_reset: bij de actie van een rij mag je eerst voor voedsel het vogelhuisje of de vogelhouder verversen
  nectar: nectar die in deze rij is uitgegeven; de meeste, of een gedeelde eerste plaats
  spoils: nectar die vóór je volgende beurt bederft
  sideways: een vogel die dwars ligt; bij de streep eindigt zijn tweede vak
  spendable: zaden in de voorraad, en bewaarde zaden waarmee je ook kunt betalen
  lacking: voedsel of een ei dat je mist
  by_pair: voedsel dat je mist, maar met twee andere kunt betalen
  bonus: telt voor je bonuskaart; telt misschien
  when: werkt één keer bij het spelen, aan het einde van elke ronde, aan het einde van het spel
  then: in een eigenschap krijg je het tweede als je het eerste doet; op een vrije plek wat de rij geeft met een vogel erbij
  new: is veranderd sinds je vorige keuze
  reached: een veld waar de kaart onder de cursor op past
  other_food: een veld waar hij alleen met ander voedsel of meer eieren op past
  bonus_space: een bonusveld. De letter erachter is die van het gebied, de letter voor het symbool die van de eigenaar.
  score: de punten tot nu toe, plus die van de bonuskaarten die je kunt zien
  leads: staat voor bij dit doel
