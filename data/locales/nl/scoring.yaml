title: Punten tellen
welcome: "F3: modus, sets en namen. Enter: het scoreblok, ook voor losse getallen."
set_aside: Dit is een nieuwe tafel. Ctrl+Z haalt de vorige terug.
resumed: Deze tafel heb je het laatst ingevoerd. Met F2 begin je een nieuwe.
damaged: "de laatste tafel is onleesbaar, en bewaard als {file}."
sure: De tafel afruimen voor een nieuw spel? Zolang je op dit scherm blijft, haalt Ctrl+Z hem terug.
leave: Wat je hebt ingevoerd, kan niet worden opgeslagen en gaat dus verloren. Wil je toch weg?
not_kept: Opslaan lukt niet. Je invoer blijft staan tot je de tafel verlaat.
not_recorded: "De erelijst kan niet worden aangepast: {reason}"
recorded: Dit spel staat in de erelijst
mark: "* ingetypt, niet berekend"
help: >-
  Typ van elke speler de vogels, duetfiches, het voedsel en de bonuskaarten in, dan wie doel 1 tot en met 3 won, en de
  tegel van doel 4. Laat weg wat je liever zelf telt: op het scoreblok kun je op elke regel een getal invullen. Alles
  wat je typt blijft bewaard, ook als je weggaat. Voer de vogels in zoals ze vóór de gele eigenschappen lagen; het
  scoreblok biedt die dan aan.
sheet_help: >-
  De punten volgen uit de tafel. Typ een getal om er een te vervangen; met Del wordt het weer berekend. Een ? staat bij
  een doel of een gele eigenschap die nog niet meetelt. Bij een gelijke stand beslist het overgebleven voedsel. Een spel
  voor twee kan in de erelijst, en wat je hier daarna verbetert, verandert daar mee.

key:
  sheet: scoreblok
  new: nieuw spel
  go_on: verder
  clear: berekenen
  add: in erelijst
  take_out: uit erelijst
tip:
  sheet: bekijk de punten en vul losse getallen in
  new: ruim de tafel af
  clear: haal het ingetypte getal weg
  add: tel dit spel mee in de erelijst van de twee spelers

line:
  bonus_card: "{card} (telt er {n})"
  other_bonus: Andere bonuskaarten
  goal: "Doel {n}"
  yellow: "Gele eigenschap van {bird}"
  left_over: Voedsel over, bij een gelijke stand
so_far: "Tussenstand: {standing}"
too_many: "{line} levert hoogstens {n} punten op."
how:
  number: Typ een getal om dit te vervangen.
  given: "Volgens de tafel is het {n}. Del zet dat terug."
  yellow: Enter biedt deze eigenschap aan. Of typ de punten.
open:
  sentence: "Nog niet meegeteld: {parts}."
  goals: {one: "doel {rounds}", other: "doel {rounds}"}
  nectar: de uitgegeven nectar
  yellow: {one: een gele eigenschap, other: "{n} gele eigenschappen"}
yellow:
  use: Gebruiken
  skip: Niet gebruiken, of het ligt al op tafel
