title: Regelcheck
folder: "Map: {folder}"
seventh_player: Paars

menu:
  editor:
    name: Zet een situatie klaar
    about: "Typ de vogels waar het om gaat (\"koel\", \"ooievaar vol\") en probeer de zet. Je krijgt een ja of een nee, met de regel."
  examples:
    name: Lastige situaties
    about: Vragen die vaak terugkomen, met hun antwoord. Zoek op vogel of onderwerp.
  file:
    name: Open een scenariobestand
    about: Loop door een situatie die eerder is opgeslagen of geschreven.
  help: >-
    De regelcheck gebruikt dezelfde regels als het spel. Je hoeft alleen klaar te zetten waar je vraag over gaat; de
    rest van de tafel wordt aangevuld. In een spel op deze computer opent w de regelcheck op een kopie van dat spel.

key:
  start: begin
  end: laatste stap
  player: speler
  step: stap
  run_on: naar de vogel
  scenario: scenario
  try: probeer
  rule: regel
  dice: worp
  edit: bewerk
  undo: herstel
  save: bewaar
  examples: voorbeelden
  cancel: stop met zoeken
  proof: loop door de zetten

editor:
  title: Situatie klaarzetten
  prompt: "Voor {player}:"
  welcome: >-
    Typ wat ertoe doet, steeds met Enter: "koel", "ooievaar vol", "2 vis", "3 vogels in mijn bos". Vraag dan:
    "zij legt eieren", "mag ik roek spelen".
  start: Stap voor stap spelen
  to_move: "{player} is aan de beurt"
  round_ends: de ronde eindigt
  clear: Ruim de tafel af
  cleared: De tafel is weer leeg.
  undone: "Ongedaan gemaakt: {entry}"
  row_full: "{player} heeft meer dan {most} vogels in {habitat}"
  mend: Verbeter dit voor je gaat spelen. Ctrl+Z neemt de laatste invoer terug.
  nothing: Daar past niets bij. Voer één ding tegelijk in; Esc wist de regel en toont wat je kunt instellen.
  nearest: "Niets past bij dat alles. Dit komt in de buurt, met ↓:"
  missed: "Niet begrepen, en blijven staan: {parts}"
  stand_ins: {one: "{birds} is maar een invaller.", other: "{birds} zijn maar invallers."}
  fed: "Er is geen voedsel ingevoerd, dus {player} krijgt wat de vogel kost."
  type_name: Typ een naam van 1 tot 16 letters die geen andere speler of vogel heeft.
  leave: Deze situatie is niet opgeslagen. Wil je toch weg?
  help: >-
    Typ een paar letters, kies een suggestie met ↑ ↓ en druk op Enter. Een komma, punt of vraagteken voert die
    ook in, zodat je hele zinnen kunt typen; op een vraag krijg je dan meteen antwoord.
    De invoer geldt voor de speler die vóór de regel staat: dat wissel je met Tab, of met "mijn", "haar", "zijn"
    of een naam. Een getal stelt een aantal in; zonder getal komt er één bij. Typ de naam van een vogel nog eens, of
    klik erop, om hem te wijzigen of weg te halen. Enter op een lege regel speelt de situatie stap voor stap, Ctrl+Z
    maakt ongedaan, Ctrl+S slaat op en F2 opent de voorbeelden.

topic:
  put: {name: Een vogel op het tableau, like: "koel · ooievaar moeras · haar roek"}
  birds: {name: Een aantal vogels, like: "3 vogels in mijn bos · willekeurige vogel"}
  eggs: {name: Eieren, like: "4 eieren · ooievaar vol · ooievaar 2 eieren"}
  food: {name: Voedsel, like: "2 vis · 1 zaad 2 fruit · 0 vis"}
  hand: {name: Handkaarten, like: "roek hand · 3 kaarten"}
  ask: {name: De zet waar het om gaat, like: "zij legt eieren · speel roek · plaats c4"}
  turn: {name: Wie aan de beurt is, like: "zijn beurt · mijn laatste beurt"}
  token: {name: Duetfiches, like: "c4 · haar a1 a2"}
  feeder: {name: Vogelhuisje, like: "vogelhuisje 2 vis zaad"}
  tray: {name: Vogelhouder, like: "roek vogelhouder · houder 2 leeg"}
  bonus: {name: Bonuskaarten, like: "boswachter"}
  remove: {name: Iets weghalen, like: "verwijder koel · verwijder c4"}
  cached: {name: Bewaard voedsel, like: "roek 2 zaden"}
  tucked: {name: Weggestopte kaarten, like: "roek 3 weggestopt"}
  spent: {name: Gebruikte roze eigenschap, like: "koel gebruikt"}
  reset: {name: Fiches op het resetveld, like: "1 reset"}
  rolls: {name: De volgende worp, like: "worp vis vis gedeeld"}
  deck: {name: De stapels, like: "roek stapel · roek afleg · stapel leeg"}
  round: {name: Ronde, like: "ronde 3 · ronde einde · zij begon"}
  turns: {name: Resterende beurten, like: "2 beurten"}
  goal: {name: Rondedoelen, like: "doel rand · doel 2 paren · 5 doelpunten"}
  used: {name: Acties in deze ronde, like: "gedaan eieren"}
  game: {name: "Modus, spelers en sets", like: "standaard 4 · solo · zwerm 7 · basis"}
  name: {name: Naam van een speler, like: "naam Anna"}

action: {play: vogel spelen, food: voedsel pakken, eggs: eieren leggen, cards: kaarten trekken}

edit:
  put: "{player} heeft {card} in {habitat}"
  both: "{first} · {second}"
  points: "Leg de punten van {player} uit"
  goal_standing: "Bij Doelen zie je wie voorstaat; met bijvoorbeeld \"doel rand\" kies je een doel"
  try: "Mag {player} dit: {move}?"
  token_where: "Waar mag het duetfiche heen voor {card} in {habitat}?"
  birds: {one: "{player} heeft 1 vogel in {habitat}", other: "{player} heeft {n} vogels in {habitat}"}
  mat_eggs: {one: "{player} heeft in totaal 1 ei", other: "{player} heeft in totaal {n} eieren"}
  row_eggs: {one: "{player} heeft 1 ei in {habitat}", other: "{player} heeft {n} eieren in {habitat}"}
  nests:
    one: "{player} heeft 1 ei, met daarvoor een extra vogel in {habitat}"
    other: "{player} heeft {n} eieren, met daarvoor extra vogels in {habitat}"
  play: "Mag {player} {card} in {habitat} spelen?"
  play_fed: "Mag {player} {card} in {habitat} spelen, met het voedsel ervoor?"
  hand: "{player} heeft {card} in de hand"
  tray: "{card} ligt op plek {n} van de vogelhouder"
  deck: "{card} ligt boven op de gedekte stapel"
  discard: "{card} ligt op de aflegstapel"
  remove: "Verwijder {card}"
  full: {one: "{card} is vol, met 1 ei", other: "{card} is vol, met {n} eieren"}
  eggs: {one: "{card} heeft 1 ei", other: "{card} heeft {n} eieren"}
  no_eggs: "{card} heeft geen eieren"
  spent: "{card} heeft de roze eigenschap al gebruikt"
  unspent: "{card} heeft de roze eigenschap nog niet gebruikt"
  tucked: {one: "{card} heeft 1 weggestopte kaart", other: "{card} heeft {n} weggestopte kaarten"}
  cached: "{card} bewaart {food}"
  bonus: "{player} heeft de bonuskaart {card}"
  bonus_deck: "{card} ligt boven op de bonusstapel"
  gain_food: "Wat gebeurt er als {player} voedsel pakt?"
  lay_eggs: "Wat gebeurt er als {player} eieren legt?"
  draw_cards: "Wat gebeurt er als {player} kaarten trekt?"
  food: "{player} heeft {food}"
  no_food: "{player} heeft geen voedsel"
  cards: {one: "{player} heeft 1 kaart in de hand", other: "{player} heeft {n} kaarten in de hand"}
  used: "{player} deed deze actie al in deze ronde: {action}"
  unused: "{player} deed deze actie nog niet in deze ronde: {action}"
  token: "{player} heeft een duetfiche op {space} ({symbol})"
  no_token: "Verwijder het duetfiche op {space} ({symbol})"
  tokens: "Plaats of verwijder de duetfiches van {player} op {spaces}"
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
  goal_points: {one: "{player} scoorde 1 punt met doelen", other: "{player} scoorde {n} punten met doelen"}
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
  automa_caches: {one: "{player} heeft 1 bewaard fiche", other: "{player} heeft {n} bewaarde fiches"}
  automa_face_down: {one: "{player} heeft 1 gedekte vogel", other: "{player} heeft {n} gedekte vogels"}
  automa_cubes: {one: "{player} heeft 1 steen op het doel", other: "{player} heeft {n} stenen op het doel"}
  name: "Noem {player} {name}"

word:
  idle: de het een is zijn heeft heb hebben in op aan van met en er voor mag kan wat als uit ligt
    liggen zit zitten staat staan hem dat dit ook alleen nu dan maar al gebeurt hoe toont tonen
  numbers: nul één twee drie vier vijf zes zeven acht negen tien elf twaalf
  it: hem
  points: punten score hoeveel waarom wie wint
  goal_standing: doel doelen rondedoel wie wint
  trade: ruil ruilen inruilen extra afleggen inleveren
  trade_gain_food: kaart dobbelsteen tegen
  trade_lay_eggs: voedsel fiche ei tegen
  trade_draw_cards: ei kaart tegen
  and: en
  with: met
  any: willekeurige willekeurig
  none: geen
  one_egg: ei
  row_full: vol
  dice: dobbelsteen dobbelstenen
  no_food: geen voedsel
  where: waar waarheen welk welke
  token_where: waar waarheen welk welke duetfiche fiche heen naartoe plaatsen leggen zetten veld velden plattegrond
  birds: vogels vogel willekeurige willekeurig rij nog vol
  mat_eggs: eieren ei totaal tableau nog geen
  row_eggs: eieren ei totaal rij
  nests: eieren ei totaal tableau nog
  try: nog
  try_reroll: opnieuw gooi gooien rol rollen herwerp herwerpen overgooien dobbelstenen
  try_take: pak pakken neem nemen
  try_draw: trek trekken pak pakken
  try_place: plaats plaatsen zet zetten leg leggen
  try_reset_tray: reset resetten
  try_reset_feeder: reset resetten
  try_lay: leg leggen
  try_use: gebruik gebruiken activeer activeren
  with_bird: ei eigenschap
  me: mijn mij ik
  them: hun zijn zij ze hij haar jij jouw ander andere tegenstander
  split: gedeeld gedeelde
  ask: actie
  game: spel modus spelers
  put: vogel tableau spelertableau rij
  play: speel speelt spelen betalen daarmee ermee bewaard voedsel actie
  play_fed: speel speelt spelen actie
  hand: hand kaart handkaart
  tray: vogelhouder houder plek
  deck: stapel gedekte boven
  discard: aflegstapel afgelegd
  remove: verwijder weg geen
  full: vol eieren nest
  eggs: ei eieren
  no_eggs: geen verwijder eieren leeg
  spent: gebruikt roze eigenschap
  unspent: gebruikt ongebruikt niet roze eigenschap
  tucked: weggestopt weggestopte wegstoppen onder kaarten
  cached: bewaard bewaart bewaren
  bonus: bonuskaart bonus
  bonus_deck: stapel bonusstapel boven bonus
  gain_food: pak pakt pakken voedsel dobbelstenen hoeveel krijg krijgt actie
  lay_eggs: leg legt leggen eieren hoeveel krijg krijgt actie
  draw_cards: trek trekt trekken kaarten hoeveel krijg krijgt actie
  food: voedsel voorraad
  cards: kaarten kaart hand handkaarten vogels
  used: gedaan deed acties
  unused: gedaan deed acties niet
  token: duetfiche duetfiches fiche plattegrond veld
  no_token: duetfiche duetfiches fiche plattegrond veld verwijder
  tokens: duetfiches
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
  goal: doel doelen rondedoel ronde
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
  automa_caches: bewaard bewaarde voedsel
  automa_face_down: vogels vogel gedekte kaarten
  automa_cubes: stenen steen doel
  name: naam noem

stepper:
  intro: "Kies een zet, ook een die niet oplicht, of druk op / en typ er een. Je krijgt een ja of een nee, met de regel."
  step: "stap {n} van {total}"
  next: "Hierna (spatie):"
  allowed: "Dit mag:"
  detour: doe deze zetten
  pending: "Komt nog:"
  fixed: "Vastgelegd:"
  claims: {one: controleer de bewering van het scenario, other: "controleer de {n} beweringen van het scenario"}
  over: "Druk op s voor de score en het waarom, of op Backspace om terug te gaan."
  mid_turn: "Alleen het begin van een beurt kun je bewerken of opslaan. Maak deze beurt hier eerst af."

step:
  try: "probeer: {move}"
  expect: "controleer {facts}"
  rolls:
    zero: "de volgende worp is toeval"
    one: "de volgende dobbelsteen toont {faces}"
    other: "de volgende dobbelstenen tonen {faces}"

verdict:
  allowed: "Ja"
  refused: "Nee"
  not_yet: "Nog niet"
  quoted: "‘{move}’"
  after: "Ja, na {way}."
  even_after: "Ook niet na {way}. {reason}"
  never: Ook later in deze beurt komt het er niet van.
  cut_short: Er waren te veel mogelijkheden om ze allemaal te proberen.
  no_bird: Een duetfiche plaats je alleen voor een gespeelde vogel, en geen vogel in de hand leidt tot die keuze.
  reach: {zero: "Geen veld past, dus het duetfiche gaat naar het resetveld.", one: "Het duetfiche mag op {spaces}, of op het resetveld.", other: "Het duetfiche mag op {spaces}, of op het resetveld."}
  holds: "Waar"
  fails: "Onwaar"
  undecided: "Onbeslist"
  not_refused: "Het scenario verwacht een weigering, maar dit mag: {move}."
  other_rule: "Het scenario verwacht een weigering op grond van een andere regel. {rule}"
  line_stops: "De stappen kunnen vanaf hier niet verder."
  turn_was_over: "De beurt was al voorbij."

figures:
  row:
    zero: "Zonder vogels geeft {habitat} {gain}."
    one: "Met 1 vogel geeft {habitat} {gain}."
    other: "Met {n} vogels geeft {habitat} {gain}."
  column:
    zero: "Kolom {column} kost geen eieren."
    one: "Kolom {column} kost 1 ei; {player} heeft er {have}."
    other: "Kolom {column} kost {n} eieren; {player} heeft er {have}."
  eggs: "Dat maakt {n}, en de eilimiet is {limit}."
  over_limit: "Dat maakt {n}, dus {over} boven de eilimiet van {limit}: deze eigenschap staat dat toe."
  may_exceed: "dit mag {over} boven de eilimiet van {limit}"
  space: "{space} ({symbol}) is vrij en past."

trade:
  food: Je mag ook {times} een kaart afleggen voor een extra dobbelsteen.
  eggs: Je mag ook {times} een voedselfiche afleggen voor een extra ei.
  cards: Je mag ook {times} een ei afleggen voor een extra kaart.
  closed: "Ruilen kan niet: dat mag alleen met {birds} vogels in de rij."
  never: In deze rij kun je niet ruilen.

try:
  fillers: de het een is zijn heeft heb hebben in op aan van met en er voor mag kan wat als uit ligt
    liggen zit zitten staat staan hem dat dit ook alleen nu dan maar al gebeurt hoe toont tonen
  title: Probeer een zet
  allowed: mag
  later: "nu niet; Enter kijkt vooruit"
  how: "Typ een zet, of die nu mag of niet: \"speel roek\", \"leg ooievaar\", \"c4\"."
dice:
  split_typed: gedeeld gedeelde
  title: De volgende worp
  how: "Typ of kies de zijden, op volgorde: \"2 vis zaad gedeeld\"."
  faces: Een dobbelsteen toont {faces}.
  split: de gedeelde zijde

tip:
  run_on: "ga door tot de vogel uit je vraag, of de vogel die je aanwijst, aan bod komt"
  step: ga naar de volgende stap; controleer na de laatste de beweringen
  start: "ga ernaar terug, met de stappen van het scenario"
  scenario: ga naar de andere scenario's in het bestand
  try: typ een zet, of die nu mag of niet
  rule: lees de regel die beslist
  dice: kies wat de volgende dobbelstenen tonen
  edit: de beginsituatie
  edit_here: de situatie aan het begin van deze beurt
  save: schrijf de situatie en de stappen naar een scenariobestand

claims:
  title: Beweringen
  searching: "Elke manier om de beurt af te maken wordt doorzocht: {states} van hoogstens {most} toestanden…"
  can_holds: "{facts}"
  can_fails: "dit komt bij geen enkele afloop van de beurt voor: {facts}"
  cannot_holds: "dit komt bij geen enkele afloop van de beurt voor: {facts}"
  cannot_fails: "dit kan wel gebeuren: {facts}"
  must_holds: "{facts}, hoe de beurt ook afloopt"
  must_fails: "de bewering is ‘{facts}’, maar {found}"
  undecided: "de beurt kan op te veel manieren aflopen om dit na te gaan: {facts}; de limiet is {most} toestanden"
  line: "Na: {moves}."

fact:
  food_invertebrate: {one: "{who} heeft {count} ongewervelde", other: "{who} heeft {count} ongewervelden"}
  food_seed: {one: "{who} heeft {count} zaad", other: "{who} heeft {count} zaden"}
  food_fish: {one: "{who} heeft {count} vis", other: "{who} heeft {count} vissen"}
  food_fruit: {one: "{who} heeft {count} fruit", other: "{who} heeft {count} vruchten"}
  food_rodent: {one: "{who} heeft {count} knaagdier", other: "{who} heeft {count} knaagdieren"}
  cached_invertebrate: {one: "{who} heeft {count} ongewervelde bewaard", other: "{who} heeft {count} ongewervelden bewaard"}
  cached_seed: {one: "{who} heeft {count} zaad bewaard", other: "{who} heeft {count} zaden bewaard"}
  cached_fish: {one: "{who} heeft {count} vis bewaard", other: "{who} heeft {count} vissen bewaard"}
  cached_fruit: {one: "{who} heeft {count} fruit bewaard", other: "{who} heeft {count} vruchten bewaard"}
  cached_rodent: {one: "{who} heeft {count} knaagdier bewaard", other: "{who} heeft {count} knaagdieren bewaard"}
  food: "{who} heeft {count} voedsel"
  eggs: {one: "{who} heeft {count} ei", other: "{who} heeft {count} eieren"}
  cached: "{who} heeft {count} voedsel bewaard"
  tucked: {one: "{who} heeft {count} weggestopte kaart", other: "{who} heeft {count} weggestopte kaarten"}
  reset: {one: "{who} heeft {count} fiche op het resetveld", other: "{who} heeft {count} fiches op het resetveld"}
  turns: {one: "{who} heeft {count} beurt over", other: "{who} heeft {count} beurten over"}
  hand: {one: "{who} heeft {count} handkaart", other: "{who} heeft {count} handkaarten"}
  bonus: {one: "{who} heeft {count} bonuskaart", other: "{who} heeft {count} bonuskaarten"}
  tokens: {one: "{who} heeft {count} duetfiche op de plattegrond", other: "{who} heeft {count} duetfiches op de plattegrond"}
  forest: {one: "{who} heeft {count} vogel in het bos", other: "{who} heeft {count} vogels in het bos"}
  grassland: {one: "{who} heeft {count} vogel in de weide", other: "{who} heeft {count} vogels in de weide"}
  wetland: {one: "{who} heeft {count} vogel in het moeras", other: "{who} heeft {count} vogels in het moeras"}
  score: {one: "{who} heeft {count} punt", other: "{who} heeft {count} punten"}
  score_birds: {one: "{who} heeft {count} punt voor vogels", other: "{who} heeft {count} punten voor vogels"}
  score_bonus: {one: "{who} heeft {count} punt voor bonuskaarten", other: "{who} heeft {count} punten voor bonuskaarten"}
  score_goals: {one: "{who} heeft {count} punt voor rondedoelen", other: "{who} heeft {count} punten voor rondedoelen"}
  score_eggs: {one: "{who} heeft {count} punt voor eieren", other: "{who} heeft {count} punten voor eieren"}
  score_cached: {one: "{who} heeft {count} punt voor bewaard voedsel", other: "{who} heeft {count} punten voor bewaard voedsel"}
  score_tucked: {one: "{who} heeft {count} punt voor weggestopte kaarten", other: "{who} heeft {count} punten voor weggestopte kaarten"}
  score_map: {one: "{who} heeft {count} punt voor de plattegrond", other: "{who} heeft {count} punten voor de plattegrond"}
  goal: "{who} komt op {count} voor het doel ‘{goal}’"
  round: "de ronde is {count}"
  first: "{who} is de startspeler"
  turn: "{who} is aan de beurt"
  over: het spel is afgelopen
  not_over: het spel is niet afgelopen
  feeder: {one: "in het vogelhuisje ligt {count} dobbelsteen", other: "in het vogelhuisje liggen {count} dobbelstenen"}
  tray: {one: "in de vogelhouder ligt {count} kaart", other: "in de vogelhouder liggen {count} kaarten"}
  second_table_feeder:
    {one: "in het tweede vogelhuisje ligt {count} dobbelsteen", other: "in het tweede vogelhuisje liggen {count} dobbelstenen"}
  second_table_tray: {one: "in de tweede vogelhouder ligt {count} kaart", other: "in de tweede vogelhouder liggen {count} kaarten"}
fact_list:
  tokens:
    zero: "{who} heeft geen duetfiche op de plattegrond"
    one: "het duetfiche van {who} ligt op {items}"
    other: "de duetfiches van {who} liggen op {items}"
  hand: {zero: "{who} heeft geen handkaarten", one: "{who} heeft {items} in de hand", other: "{who} heeft {items} in de hand"}
  bonus: {zero: "{who} heeft geen bonuskaart", one: "{who} heeft de bonuskaart {items}", other: "{who} heeft de bonuskaarten {items}"}
  forest: {zero: "het bos van {who} is leeg", one: "{who} heeft {items} in het bos", other: "{who} heeft {items} in het bos"}
  grassland: {zero: "de weide van {who} is leeg", one: "{who} heeft {items} in de weide", other: "{who} heeft {items} in de weide"}
  wetland: {zero: "het moeras van {who} is leeg", one: "{who} heeft {items} in het moeras", other: "{who} heeft {items} in het moeras"}
  winners: {zero: er is nog geen winnaar, one: "{items} wint", other: "{items} delen de winst"}
  feeder: {zero: het vogelhuisje is leeg, one: "het vogelhuisje toont {items}", other: "het vogelhuisje toont {items}"}
  tray: "de vogelhouder toont {items}"
  second_table_feeder: {zero: het tweede vogelhuisje is leeg, one: "het tweede vogelhuisje toont {items}", other: "het tweede vogelhuisje toont {items}"}
  second_table_tray: "de tweede vogelhouder toont {items}"
  empty_slot: een leeg vak
bound: {under: "minder dan {n}", over: "meer dan {n}", most: "hoogstens {n}", least: "minstens {n}", not: "meer of minder dan {n}"}

run_on:
  label: "Punt (.):"
  to: "ga door naar {bird}"
  point: Wijs met de pijltjes een vogel aan en druk nog eens op de punt.
  asked: "De vraag gaat nu over {bird}."
  move: {one: "‘{move}’", other: "{n} keer ‘{move}’"}
  answered: "Voor je beantwoord: {moves}."
  many: "Voor je beantwoord: {n} vragen, met als laatste {moves}."

what_if:
  status: "Wat als… onbekende kaarten en worpen zijn verzonnen"
  intro: >-
    Dit is een kopie, dus probeer wat je wilt; Esc gaat terug naar je spel. Elke kaart die je niet kon zien, ook in
    andere handen, en elke worp is verzonnen.

examples:
  title: Lastige situaties
  field: "Zoek op vogel of onderwerp: koel, roze, vogelhuisje, doelen…"
  open: stap voor stap
  answer: "Antwoord: {answer}"
  count: {one: 1 situatie, other: "{n} situaties"}
  none: Geen situatie heeft die woorden. Probeer er minder, of zet zelf een situatie klaar.
  help: >-
    Typ een vogel, een onderwerp of een woord uit de vraag. Het antwoord en de regel staan onderaan. Enter speelt de
    situatie stap voor stap, met Ctrl+E bewerk je haar tot ze de jouwe is, en Ctrl+R toont de regel.

open:
  title: Open een scenariobestand
  field: Typ de naam of het pad van een bestand
  open: open
  help: Scenariobestanden eindigen op .yaml. Kies een map om erin te kijken, of typ of plak een heel pad.

save:
  title: Opslaan als scenariobestand
  field: Typ een naam of pad, of druk op Enter
  open: sla op
  stem: scenario
  new: "Sla op als {file}"
  replace: "Vervang {file}"
  sure: "{file} bestaat al. Wil je het vervangen?"
  failed: "het kan niet worden geschreven: {reason}"
  done: "Opgeslagen als {file}"
  help: Het bestand bevat de situatie en de stappen tot hier. `wingspan-asia check BESTAND` speelt het opnieuw af.
