title: Situatie klaarzetten
leave: Deze situatie is niet opgeslagen. Wil je toch weg?
ask: Dat is een vraag. Met Enter stel je die in de regelcheck.
undone: "Ongedaan gemaakt: {entry}"
redone: "Opnieuw gedaan: {entry}"
row_full: "{player} heeft meer dan {most} vogels in {habitat}"
stand_ins: {one: "{birds} staat er alleen als opvulling.", other: "{birds} staan er alleen als opvulling."}
goal_not_set: (niet gekozen)
new: {hand: "+kaart ", bonus: "+bonus "}
help: >-
  Wat je typt, komt waar de cursor staat. Met Tab gaat die naar de volgende plek, met de pijltjes en de muis overal
  heen. Een paar letters van een naam zijn genoeg, en met ↑ ↓ kies je een suggestie. Getallen na de naam van een vogel
  zijn de eieren, het bewaarde voedsel en de weggestopte kaarten. De invoer hieronder werkt overal, ook met komma's
  achter elkaar, en voor een andere speler na diens naam. Een invoer wordt helemaal uitgevoerd of helemaal geweigerd.

key:
  next: verder
  step: spelen
  settings: instellen
  list: lijst
  player: andere speler
  undo: ongedaan
  redo: opnieuw
  examples: voorbeelden
  remove: weghalen
  set: instellen
  next_count: volgend aantal
  token: fiche erop of eraf
  winner: wie won
tip:
  next: ga naar de volgende rij, de plattegrond, het voedsel, de kaarten, de volgende speler en de doelen
  step: speel verder vanaf deze situatie, met een ja of nee bij elke zet
  settings: stel de modus, namen, ronde, beurt en de rest in
  list: kies uit alles wat op de plek van de cursor kan
  player: ga naar de volgende speler

at:
  row:
    place: "{player}: {habitat}"
    how: 'Typ een paar letters van een vogel en Enter. Eieren erachter: "roek2", dan bewaard en weggestopt: "roek2 1 3". Tab: volgende rij.'
  bird:
    place: "{player}: {card}"
    how: 'Een cijfer stelt het gemarkeerde aantal in. Of typ "2 vis" (bewaard), "vol", "gebruikt" (roze), of een andere vogel voor deze plek.'
  sideways:
    place: "{player}: {card}"
    how: 'Een cijfer stelt het gemarkeerde aantal in. Of typ "dwars", "rechtop", "2 vis" (bewaard), "vol", of een andere vogel voor deze plek.'
  nectar:
    place: "{player}: uitgegeven nectar"
    how: "Typ een cijfer voor elke rij, vanaf de gemarkeerde, en Enter: \"301\". Nectar in de voorraad hoort bij het voedsel."
  space:
    place: "{player}: duetfiches, op {space}"
    how: "Typ de velden met een fiche van {player} en Enter: \"b1a2f2\". Of klik erop. F6 wisselt naar de andere speler."
  food:
    place: "{player}: voedsel"
    how: "Typ een cijfer voor elke voedselsoort, vanaf de gemarkeerde, en Enter: \"20103\". Of met naam: \"2 vis 1 zaad\"."
  bonus:
    place: "{player}: bonuskaarten"
    how: Typ een paar letters van een bonuskaart en Enter.
  hand:
    place: "{player}: hand"
    how: Typ een paar letters van een vogel en Enter. Een getal vult de hand aan met willekeurige kaarten.
  player:
    place: "{player}"
    how: Typ een andere naam en Enter.
  automa:
    place: "{player}"
    how: Typ een paar letters van elke open vogel en Enter. Getallen stellen de aantallen in, vanaf het gemarkeerde.
  goal:
    place: "Doel {n}"
    how: Typ een woord van de doeltegel en Enter.
  past_goal:
    place: "Doel {n}"
    how: "Is het al geteld, typ dan wie won: \"{first}\", \"{second}\" of \"gelijk\". Met een woord van de tegel kies je de tegel."
  past_points:
    place: "Doel {n}"
    how: "Typ de punten van elke speler en Enter: \"4 1\". Met een woord van de tegel kies je de tegel."
  group:
    place: Grootste groep
    how: Die volgt uit de duetfiches op de plattegrond.
  tray:
    place: Vogelhouder
    how: Typ een paar letters van de vogel die hier ligt en Enter.
  deck:
    place: Gedekte stapel
    how: Typ een paar letters van de bovenste vogel en Enter.
  feeder:
    place: Vogelhuisje
    how: "Typ alle dobbelstenen en Enter: \"2 vis zaad gedeeld\"."

typing:
  bird: 'Enter voert in; Tab gaat ook naar de volgende rij. Kies met ↑ ↓. Erachter: eieren, bewaard, weggestopt ("2 1 3") of "2 ei 1 vis".'
  unfinished: Hier past nog niets bij. Typ verder, of druk op Enter om te zien waarom.
  other: Enter voert dit in, met ↑ ↓ kies je iets anders en Esc wist de regel.

count:
  eggs: eieren
  cached: "bewaard {food}"
  tucked: weggestopt
  cards: kaarten
  turns: beurten over
  reset: op het resetveld
  automa_face_down: gedekt
  automa_eggs: eieren
  automa_caches: bewaarfiches
  automa_cubes: actiestenen

detail:
  eggs: {one: 1 ei, other: "{n} eieren"}
  cached: "{food} bewaard"
  tucked: {one: 1 weggestopte kaart, other: "{n} weggestopte kaarten"}
  spent: roze eigenschap gebruikt
  unspent: roze eigenschap niet gebruikt
  sideways: dwars
  upright: rechtop

refused:
  because: "{cause}"
  nothing: "niets past bij \"{entry}\". F3 toont wat je kunt instellen; een vraag eindigt op ?"
  near: "niets past bij \"{entry}\". Bedoel je {card}?"
  word: "\"{word}\" zegt niets over een vogel. Probeer \"2 eieren\", \"1 vis\", \"3 weggestopt\", een leefomgeving of \"hand\"."
  which: "is \"{word}\" {options}? Typ nog een letter."
  how_many: "bij \"{word}\" hoort een getal."
  number: "het getal {n} hoort hier nergens bij. Zet erbij wat je telt, zoals \"{n} vis\"."
  whole_number: "een aantal is een geheel getal van 0 tot en met {n}."
  twice: daar staat twee keer hetzelfde.
  two_places: een kaart ligt maar op één plek.
  off_the_mat: alleen een vogel op een tableau heeft eieren, bewaard voedsel of weggestopte kaarten.
  tray_slot: "de vogelhouder heeft plek 1 tot en met {n}."
  dice: "in het vogelhuisje liggen 1 tot {n} dobbelstenen."
  no_nectar: "zonder Oceanië is er geen nectar. Typ \"oceanië\" om die set toe te voegen."
  other_set: "{card} hoort bij {set}. Typ \"{word}\" om die set toe te voegen."
  no_map: deze speelwijze heeft geen duetplattegrond.
  space: "de plattegrond heeft geen veld {space}."
  tile: "die tegel ligt al bij ronde {n}, als \"{goal}\". Haal hem daar eerst weg."
  last_goal: het laatste doel volgt uit de tegel en wat er op tafel ligt.
  automa_name: de Automa houdt die naam.
  too_many: "in één regel passen hoogstens {n} dingen."

topic:
  put: {name: Een vogel op het tableau, word: "", like: "koel · ooievaar moeras · Zwart roek 2"}
  details: {name: Wat erop ligt, word: "", like: "roek 1 ei 2 vis 3 weggestopt · koel gebruikt"}
  piles: {name: Andere kaarten, word: "", like: "roek hand · roek houder 2 · 3 kaarten"}
  food: {name: Voedsel, word: "", like: "2 vis · 1 zaad 2 fruit"}
  token: {name: Duetfiches, word: "", like: "b1 a2 f2 · Zwart c4"}
  turn: {name: Wie aan de beurt is, word: beurt, like: "Zwart beurt · laatste beurt"}
  round: {name: Ronde, word: ronde, like: "ronde 3 · ronde einde · Zwart begon"}
  turns: {name: Resterende beurten, word: beurten, like: "2 beurten"}
  goal: {name: Rondedoelen, word: doel, like: "doel 4 moeras · doel 1 Zwart · doel 2 gelijk"}
  game: {name: Modus en spelers, word: spel, like: "standaard 4 · solo · zwerm 7"}
  sets: {name: Kaartsets, word: sets, like: "azië basis · europa · oceanië"}
  sideways: {name: Een dwarse vogel, word: "", like: "merel dwars · merel rechtop"}
  nectar: {name: Uitgegeven nectar, word: nectar uitgegeven, like: "2 nectar bos · nectar 3 0 1"}
  cubes: {name: Actiestenen in deze ronde, word: stenen, like: "3 stenen weide · 2 stenen spelen"}
  name: {name: Naam van een speler, word: naam, like: "naam Anna"}
  feeder: {name: Vogelhuisje, word: vogelhuisje, like: "vogelhuisje 2 vis zaad"}
  rolls: {name: De volgende worp, word: worp, like: "worp vis vis gedeeld"}
  birds: {name: Willekeurige vogels, word: vogels, like: "3 vogels bos · 4 eieren totaal"}
  reset: {name: Fiches op het resetveld, word: reset, like: "1 reset"}
  used: {name: Acties in deze ronde, word: gedaan, like: "gedaan eieren"}
  deck: {name: De stapels, word: stapel, like: "stapel leeg · roek afleg"}
  remove: {name: Iets weghalen, word: verwijder, like: "verwijder koel · verwijder c4"}

action: {play: vogel spelen, food: voedsel pakken, eggs: eieren leggen, cards: kaarten trekken}

edit:
  put: "{player} heeft {card} in {habitat}{details}"
  replace: "{card} in plaats van {old}{details}"
  details: "{card}: {details}"
  go_to: "Ga naar {card}"
  face_up: "{player} heeft {card} open liggen"
  tokens: {one: "{player} heeft een duetfiche op {spaces}", other: "{player} heeft duetfiches op {spaces}"}
  no_tokens: "Geen duetfiche op {spaces}"
  winner: "Doel {n} ging naar {players}"
  winner_on: "Doel {n} ging naar {players}, dus het is ronde {next}"
  round_points: {one: "{player} scoorde 1 punt voor doel {round}", other: "{player} scoorde {n} punten voor doel {round}"}
  no_goal: "Doel {n} heeft geen tegel en geen punten"
  given: "{line}, voor {player}"
  clear: Ruim de tafel af
  both: "{first} · {second}"
  birds: {one: "{player} heeft 1 vogel in {habitat}", other: "{player} heeft {n} vogels in {habitat}"}
  mat_eggs: {one: "{player} heeft in totaal 1 ei", other: "{player} heeft in totaal {n} eieren"}
  row_eggs: {one: "{player} heeft 1 ei in {habitat}", other: "{player} heeft {n} eieren in {habitat}"}
  nests:
    one: "{player} heeft 1 ei, met daarvoor een extra vogel in {habitat}"
    other: "{player} heeft {n} eieren, met daarvoor extra vogels in {habitat}"
  hand: "{player} heeft {card} in de hand"
  tray: "{card} ligt op plek {n} van de vogelhouder"
  deck: "{card} ligt boven op de gedekte stapel"
  discard: "{card} ligt op de aflegstapel"
  remove: "Verwijder {card}"
  bonus: "{player} heeft de bonuskaart {card}"
  bonus_deck: "{card} ligt boven op de bonusstapel"
  food: "{player} heeft {food}"
  no_food: "{player} heeft geen voedsel"
  cards: {one: "{player} heeft 1 kaart in de hand", other: "{player} heeft {n} kaarten in de hand"}
  used: "{player} deed deze actie al in deze ronde: {action}"
  unused: "{player} deed deze actie nog niet in deze ronde: {action}"
  cubes: {one: "{player} heeft 1 actiesteen op: {action}", other: "{player} heeft {n} actiestenen op: {action}"}
  nectar: "{player} heeft {n} nectar uitgegeven in {habitat}"
  nectar_rows: "{player} heeft {counts} nectar uitgegeven, van boven naar beneden"
  reset: {one: "{player} heeft 1 fiche op het resetveld", other: "{player} heeft {n} fiches op het resetveld"}
  feeder: "In het vogelhuisje ligt: {faces}"
  feeder_less: "Haal een dobbelsteen uit het vogelhuisje: {face}"
  feeder_more: "Leg een dobbelsteen in het vogelhuisje: {face}"
  rolls: "De volgende dobbelstenen tonen: {faces}"
  rolls_less: "Schrap uit de volgende worp: {face}"
  rolls_more: "Voeg toe aan de volgende worp: {face}"
  turn: "{player} is aan de beurt"
  first: "{player} is de startspeler van deze ronde"
  turns: {one: "{player} heeft nog 1 beurt", other: "{player} heeft nog {n} beurten"}
  round: "Het is ronde {n}"
  last_turn: "{player} heeft de laatste beurt van de ronde"
  round_end: "De ronde eindigt: niemand heeft nog een beurt"
  goal: "Doel {n}: {goal}"
  goal_points: {one: "{player} scoorde 1 punt voor rondedoelen", other: "{player} scoorde {n} punten voor rondedoelen"}
  tray_empty: "Plek {n} van de vogelhouder is leeg"
  rest_deck: "Alle andere vogels liggen in de gedekte stapel"
  rest_discard: "De gedekte stapel is leeg; alle andere vogels zijn afgelegd"
  rest_out: "De gedekte stapel en de aflegstapel zijn leeg"
  mode_duet: "Duet, {n} spelers"
  mode_standard: "Standaardspel, {n} spelers"
  mode_flock: "Zwermmodus, {n} spelers"
  mode_solo: "Solo tegen de Automa, op de duetplattegrond"
  mode_solo_standard: "Solo tegen de Automa, met standaarddoelen"
  sets: "Kaarten uit: {sets}"
  scoring_green: "Doelen scoren naar plaats (groene zijde)"
  scoring_blue: "Doelen scoren een punt per stuk (blauwe zijde)"
  difficulty: "Het niveau van de Automa is {level}"
  automa_eggs: {one: "{player} heeft 1 ei", other: "{player} heeft {n} eieren"}
  automa_caches: {one: "{player} heeft 1 bewaarfiche", other: "{player} heeft {n} bewaarfiches"}
  automa_face_down: {one: "{player} heeft 1 gedekte vogel", other: "{player} heeft {n} gedekte vogels"}
  automa_cubes: {one: "{player} heeft 1 actiesteen op het doel", other: "{player} heeft {n} actiestenen op het doel"}
  name: "Noem {player} {name}"

word:
  filler: de het een in op met en heeft heb van
  question: mag kan moet wat waarom hoe hoeveel wie wanneer waar welk welke telt is als krijg
  tie: gelijk gelijkspel beide allebei
  winner: doel won gewonnen winnaar
  winner_on: doel won gewonnen winnaar
  eggs: ei eieren
  tucked: weggestopt weggestopte
  cached: bewaard bewaarde
  hand: hand
  tray: vogelhouder houder
  deck: stapel
  discard: aflegstapel afgelegd
  full: vol
  spent: gebruikt
  unspent: ongebruikt
  remove: verwijder weg
  me: mijn ik
  them: hun haar zijn zij hij
  any: willekeurige willekeurig
  none: geen
  one_egg: ei
  row_full: vol
  dice: dobbelsteen dobbelstenen
  no_food: geen voedsel
  birds: vogels vogel willekeurige willekeurig rij nog vol
  mat_eggs: eieren ei totaal tableau nog geen
  row_eggs: eieren ei totaal rij
  nests: eieren ei totaal tableau nog
  game: spel modus spelers
  food: voedsel voorraad
  cards: kaarten kaart hand handkaarten vogels
  used: gedaan deed acties stenen steen actiestenen blokjes
  unused: gedaan deed acties stenen steen actiestenen blokjes niet
  cubes: gedaan deed acties stenen steen actiestenen actiesteen blokjes keer
  nectar: uitgegeven betaald
  sideways: dwars zijwaarts
  upright: rechtop
  reset: reset resetveld fiches
  feeder: vogelhuisje huisje dobbelstenen dobbelsteen nog over
  feeder_less: verwijder dobbelsteen dobbelstenen
  feeder_more: erbij dobbelsteen dobbelstenen
  rolls: worp volgende
  rolls_less: verwijder dobbelsteen dobbelstenen
  rolls_more: erbij dobbelsteen dobbelstenen
  turn: beurt
  first: startspeler begon begint eerste ronde
  turns: beurten over nog
  round: ronde
  last_turn: laatste beurt ronde
  round_end: ronde einde eindigt
  goal: doel doelen rondedoel
  goal_points: doelpunten doel punten
  tray_empty: vogelhouder houder plek leeg
  rest_deck: stapel gedekte rest vol
  rest_discard: stapel gedekte leeg aflegstapel rest
  rest_out: stapel gedekte leeg aflegstapel rest
  mode_duet: duet
  mode_standard: standaard standaardspel
  mode_flock: zwerm zwermmodus
  mode_solo: solo automa
  mode_solo_standard: solo automa standaard
  sets: sets set
  scoring_green: groen groene telling zijde
  scoring_blue: blauw blauwe telling zijde
  difficulty: niveau
  automa_eggs: eieren ei
  automa_caches: bewaard bewaarde voedsel bewaarfiche bewaarfiches
  automa_face_down: vogels vogel gedekte kaarten
  automa_cubes: stenen steen doel actiesteen actiestenen
  name: naam noem
