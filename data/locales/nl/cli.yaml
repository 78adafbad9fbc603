no_terminal: "hiervoor is een terminal nodig; start het in een terminalvenster, zonder pipe of omleiding"
system_error: "lezen of schrijven is mislukt ({reason})"
unexpected: "het programma is gestopt door een onverwachte fout; het verslag staat in {file}"

about:
  program: "Het bordspel Wingspan Azië aan één toetsenbord. Zonder opdracht opent het startmenu."
  play: "Begin meteen een nieuw spel."
  resume: "Ga verder met een opgeslagen spel."
  replay: "Loop stap voor stap door een opgeslagen spel."
  tutorial: "Leer het spel met de snelstart en korte lessen."
  ask: "Beantwoord een regelvraag in je eigen woorden."
  check: "Zoek een regelvraag uit, op het scherm of uit scenariobestanden."
  score: "Tel de punten van een spel dat op tafel is gespeeld."
  cards: "Zoek vogels en bonuskaarten op."
  simulate: "Laat de computer zelf spellen spelen, zonder speltafel."

heading:
  usage: "Gebruik: {line} [OPTIES]"
  commands: "Opdrachten:"
  arguments: "Argumenten:"
  options: "Opties:"

metavar:
  COMMAND: OPDRACHT
  DIR: MAP
  FILE: BESTAND
  HANDS: hidden|open
  LEVEL: NIVEAU
  MODE: MODUS
  N: N
  NAMES: A,B,...
  PLAYERS: A,B,...
  QUESTION: VRAAG
  QUERY: ZOEKTERM
  SAVE: SPEL
  SCORING: green|blue
  SETS: asia,base

help:
  lang: "De taal. Standaard: de onthouden instelling, of anders die van het systeem."
  data: "Een map met YAML-bestanden die de ingebouwde met dezelfde naam vervangen."
  version: "Toon de versie."
  help: "Toon deze hulp."
  names: "De spelers, met de klok mee. Bij solo alleen je eigen naam."
  mode: "duet (twee spelers; dit geldt als je niets kiest), standard (twee tot vijf), flock (zwermmodus, zes of zeven) of solo (tegen de Automa)."
  sets: "De kaarten waarmee je speelt: asia, base of beide, eventueel met europe of oceania. Standaard: asia; in de zwermmodus asia,base."
  scoring: "De kant van het doelenbord in het standaardspel: groen of blauw. Bij solo kies je hiermee standaarddoelen in plaats van de duetplattegrond."
  hands: "Of de spelers elkaars kaarten zien (open) of niet (hidden). Standaard: zoals de vorige keer, eerst hidden."
  bot: "De computer neemt de laatste plaats: easy, normal of hard."
  difficulty: "Het niveau van de Automa: eaglet, eagle (standaard) of eagle-eyed."
  automubon: "Een moeilijker solospel: standaarddoelen, met de kaart Automubon Society."
  raoutoma: "Hetzelfde, maar dan met de kaart RAOUtoma uit Oceanië."
  seed: "Hetzelfde getal geeft dezelfde kaarten en worpen."
  resume: "De naam of het bestand van een opgeslagen spel. Standaard: het laatste spel dat nog niet uit is."
  replay: "De naam of het bestand van een opgeslagen spel."
  question: "Een vraag in het Nederlands of Engels, van hoogstens 400 tekens."
  query: "Een deel van de naam van een kaart, in welke taal ook. Zonder zoekterm zie je alle kaarten."
  card_sets: "De sets waarin je zoekt: asia, base, europe, oceania. Standaard: asia, en base als een naam daar niet in zit."
  json: "Geef JSON als uitvoer."

usage:
  no_command: "de opdracht '{text}' bestaat niet"
  no_option: "de optie '{text}' bestaat niet"
  belongs_to: "{option} hoort achter de opdracht, zoals in '{command} {option}'"
  needs_value: "{option} verwacht een waarde"
  takes_no_value: "bij {option} hoort geen waarde"
  missing: "{option} ontbreekt; zie '{command} --help'"
  extra: "'{text}' is een argument te veel; zie '{command} --help'"
  bad_value: "{option} heeft een onbruikbare waarde; zie '{command} --help'"
  other: "deze argumenten zijn onbruikbaar; zie '{command} --help'"
  choice: "{option} kan niet '{text}' zijn; kies uit {options}"
  number:
    none: "{option} verwacht een geheel getal"
    least: "{option} verwacht een geheel getal van {least} of meer"
    both: "{option} verwacht een geheel getal van {least} tot en met {most}"

play:
  bot_in_solo: "bij solo speel je tegen de Automa; laat --bot weg en kies het niveau met --difficulty"

cards:
  nothing: "Geen enkele kaart past bij '{text}'."
  near: "Geen enkele kaart past bij '{text}'. Deze lijken erop:"
  elsewhere:
    one: "In een andere set past 1 kaart; voeg --sets {sets} toe om die te zien."
    other: "In een andere set passen {n} kaarten; voeg --sets {sets} toe om ze te zien."
  bonus_card: "bonuskaart"
  power: "({color}) {text}"
