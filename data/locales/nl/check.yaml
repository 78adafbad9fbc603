title: Regelcheck
folder: "Map: {folder}"
seventh_player: Paars

menu:
  editor:
    name: Zet een situatie klaar
    about: "Leg de vogels waar het om gaat op tafel en probeer de zet. Je krijgt een ja of een nee, met de regel."
  examples:
    name: Lastige situaties
    about: Vragen die vaak terugkomen, met hun antwoord. Zoek op vogel of onderwerp.
  file:
    name: Open een scenariobestand
    about: Loop door een situatie die eerder is opgeslagen of geschreven.
  score:
    name: Tel de punten van een bordspel
    about: Voer in wat er op tafel ligt, en je krijgt het scoreblok en de winnaar.
  help: >-
    De regelcheck gebruikt dezelfde regels als het spel. Je hoeft alleen klaar te zetten waar je vraag over gaat; de
    rest van de tafel wordt aangevuld. In een spel op deze computer opent w de regelcheck op een kopie van dat spel.

key:
  start: begin
  end: laatste stap
  step: stap
  run_on: naar de vogel
  scenario: scenario
  try: probeer
  rule: regel
  dice: worp
  edit: bewerk
  save: sla op
  cancel: stop met zoeken
  proof: loop door de zetten

stepper:
  intro: "Kies een zet, ook een die niet oplicht, of druk op / en typ er een. Je krijgt een ja of een nee, met de regel."
  step: "stap {n} van {total}"
  next: "Hierna (spatie):"
  allowed: "Dit mag:"
  detour: doe deze zetten
  pending: "Komt nog:"
  fixed: "Vastgelegd:"
  claims: {one: controleer de bewering van het scenario, other: "controleer de {n} beweringen van het scenario"}
  over: "Druk op s voor de score met uitleg, of op Backspace om terug te gaan."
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
  no_bird: Een duetfiche plaats je alleen voor een gespeelde vogel, en met geen enkele handkaart kom je zover.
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
  slots: "Met {n} gevulde vakken geeft {habitat} {gain}."
  column:
    zero: "Kolom {column} kost geen eieren."
    one: "Kolom {column} kost 1 ei; {player} heeft er {have}."
    other: "Kolom {column} kost {n} eieren; {player} heeft er {have}."
  eggs: "Dat maakt {n}, en de eilimiet is {limit}."
  over_limit: "Dat maakt {n}, dus {over} boven de eilimiet van {limit}: deze eigenschap staat dat toe."
  may_exceed: "{over} boven de eilimiet van {limit}; dat mag hier"
  space: "{space} ({symbol}) is vrij en past."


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
  save: sla de situatie en de stappen op als scenariobestand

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
  food_fruit: {one: "{who} heeft {count} fruit", other: "{who} heeft {count} fruit"}
  food_rodent: {one: "{who} heeft {count} knaagdier", other: "{who} heeft {count} knaagdieren"}
  cached_invertebrate: {one: "{who} heeft {count} ongewervelde bewaard", other: "{who} heeft {count} ongewervelden bewaard"}
  cached_seed: {one: "{who} heeft {count} zaad bewaard", other: "{who} heeft {count} zaden bewaard"}
  cached_fish: {one: "{who} heeft {count} vis bewaard", other: "{who} heeft {count} vissen bewaard"}
  cached_fruit: {one: "{who} heeft {count} fruit bewaard", other: "{who} heeft {count} fruit bewaard"}
  cached_rodent: {one: "{who} heeft {count} knaagdier bewaard", other: "{who} heeft {count} knaagdieren bewaard"}
  food_nectar: "{who} heeft {count} nectar"
  cached_nectar: "{who} heeft {count} nectar bewaard"
  nectar: "{who} heeft {count} nectar uitgegeven"
  nectar_forest: "{who} heeft {count} nectar uitgegeven in het bos"
  nectar_grassland: "{who} heeft {count} nectar uitgegeven in de weide"
  nectar_wetland: "{who} heeft {count} nectar uitgegeven in het moeras"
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
  score_nectar: {one: "{who} heeft {count} punt voor nectar", other: "{who} heeft {count} punten voor nectar"}
  score_map: {one: "{who} heeft {count} punt voor de plattegrond", other: "{who} heeft {count} punten voor de plattegrond"}
  goal: "{who} komt op {count} voor het doel ‘{goal}’"
  round: "de ronde is {count}"
  first: "{who} is de startspeler"
  turn: "{who} is aan de beurt"
  over: het spel is afgelopen
  not_over: het spel is niet afgelopen
  sideways: "{who} ligt dwars"
  not_sideways: "{who} ligt niet dwars"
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
  empty_slot: een lege plek
bound: {under: "minder dan {n}", over: "meer dan {n}", most: "hoogstens {n}", least: "minstens {n}", not: "meer of minder dan {n}"}

run_on:
  label: "Punt (.):"
  to: "ga door naar {bird}"
  point: Wijs met de pijltjes een vogel aan en druk nog eens op de punt.
  asked: "De vraag gaat nu over {bird}."
  answered: "Voor je beantwoord: {moves}."
  move: "‘{move}’ voor {player}"
  moves: "{n} zetten"
  skipped: {one: 1 vraag overgeslagen, other: "{n} vragen overgeslagen"}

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
  none: Die woorden komen in geen enkele situatie voor. Probeer er minder, of zet zelf een situatie klaar.
  help: >-
    Typ een vogel, een onderwerp of een woord uit de vraag. Het antwoord en de regel staan onderaan. Enter speelt de
    situatie stap voor stap, met Ctrl+E maak je er je eigen situatie van, en Ctrl+R toont de regel.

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
  failed: "opslaan is mislukt: {reason}"
  done: "Opgeslagen als {file}"
  help: Het bestand bevat de situatie en de stappen tot hier. `wingspan-asia check BESTAND` speelt het opnieuw af.
