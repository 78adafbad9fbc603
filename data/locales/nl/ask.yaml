# The box that takes a rule question. The English file explains the format.

field: Stel een regelvraag in je eigen woorden
hint: "Bijvoorbeeld: “wie wint bij een gelijke stand”, “koël op een vol nest”, “mag de meerkoet in het bos”."
help: >-
  Typ een vraag in het Nederlands of Engels, van hoogstens {n} tekens. Je krijgt tot drie antwoorden. Elk begint met
  de vraag zoals die is begrepen, dus lees die eerst. Met Enter loop je door een situatie; bij een ander antwoord
  opent Enter de regel. Een vraag verandert nooit iets aan een spel.
nothing: Op die vraag past geen antwoord. Probeer andere woorden, of een van deze onderwerpen.
too_long: "een vraag mag hoogstens {n} tekens hebben"
understood: "Staat je vraag hierbij?"
steps: Enter speelt het na
kind: {rule: regel, situation: situatie, card: kaart, computed: berekend}
key:
  open: openen
  ask: vraag
  ask_tip: Stel een regelvraag in je eigen woorden. Het spel blijft zoals het is.

topic:
  start: Voorbereiding
  turn: Wat kan ik in mijn beurt doen?
  play: Hoe speel ik een vogel?
  feeder: Hoe werkt het vogelhuisje?
  map: Hoe werkt de duetplattegrond?
  powers: Soorten eigenschappen
  goals: Hoe werken de rondedoelen?
  score: Puntentelling

card:
  bird: "Wat doet {card}?"
  bonus: "Hoe scoort {card}?"
  bonus_text: "{counts} {points}."

counts:
  question: "Telt {bird} voor {card}?"
  "yes": "Ja, {bird} telt voor {card}. {counts}"
  "no": "Nee, {bird} telt niet voor {card}. {counts}"
  maybe: "Dat hangt af van {what}. {counts}"
  on_eggs: de eieren op de vogel
  on_cached: het voedsel dat op de vogel is bewaard
  on_tucked: de kaarten die eronder zijn weggestopt
  on_row: de rij waarin de vogel ligt
  on_others: zijn rij en je andere vogels

lives:
  question: "Kan {bird} in {habitat} leven?"
  "yes": "Ja, {bird} kan in {habitats} leven."
  "no": "Nee, {bird} kan alleen in {habitats} leven."

space:
  question: "Mag het fiche van {bird} op {space}?"
  "yes": "Ja, als {space} ({symbol}) vrij is, je de vogel in {habitat} speelt, en je het voedsel hebt betaald als het veld dat toont."
  "no": "Nee, {bird} past niet bij {space} ({symbol}, in {habitat})."

fact:
  habitat:
    question: "Waar kan {bird} leven?"
    answer: "{bird} kan in {habitats} leven."
    also: welk leefgebied | waar mag ik hem spelen | in welke rij | mag hij in het leefgebied | in de leefomgeving leggen | in welk gebied | waar leeft hij | waar woont hij
  token:
    question: "Waar mag het fiche van {bird} heen?"
    answer: "Naar een vrij veld in het gebied waar je hem speelt, en op voedsel alleen als je dat betaalde: {spaces}."
    region: "in {habitat} {spaces}"
    for_nectar: Betaal je de nectar uit zijn kosten, ook met twee fiches, dan past elk voedselveld.
    two: Hij mag twee fiches plaatsen.
    nowhere: Alleen naar het resetveld, want er past geen veld.
    also: welke velden op de plattegrond | waar leg ik het duetfiche | op welk vakje past hij | waar mag mijn fiche als ik hem speel
  cost:
    other_way: "Met zijn eigenschap kan het ook anders: {power}"
    question: "Wat kost {bird}?"
    answer: "{bird} kost {cost}, plus de eieren van zijn kolom."
    also: voedselkosten | welk voer moet ik betalen | wat eet hij | hoeveel kost hij | welk voedsel heb ik nodig
  nest:
    question: "Welk nest heeft {bird}?"
    answer: "{bird}: {nest}."
    also: nestsoort | wat voor nest | heeft hij een sternest
  egg_limit:
    question: "Hoeveel eieren passen er op {bird}?"
    answer: {zero: "Op {bird} passen geen eieren.", one: "Op {bird} past 1 ei.", other: "Op {bird} passen {n} eieren."}
    also: eilimiet | hoeveel eieren kan hij hebben | maximaal aantal eieren | hoeveel eieren mogen erop
  wingspan:
    question: "Wat is de vleugelwijdte van {bird}?"
    answer: "{bird} heeft een vleugelwijdte van {wingspan} cm."
    flightless: "{bird} kan niet vliegen, en telt dus mee voor elke vleugelwijdte."
    also: spanwijdte | hoe groot is hij | hoeveel cm | onder of boven de 50 cm | telt hij als klein of groot
  beak:
    question: "Welke kant wijst de snavel van {bird} op?"
    answer: "{bird}: {beak}."
    also: snavelrichting | kijkt hij naar links of rechts | snavel | welke kant kijkt hij op
  points:
    question: "Hoeveel punten is {bird} waard?"
    answer: "{bird} is {points} waard."
    also: punten | hoeveel punten levert hij op
  color:
    question: "Welke kleur heeft de eigenschap van {bird}?"
    none: "{bird} heeft geen eigenschap."
    answer: "Zijn eigenschap is {color}. {timing}"
    also: welke kleur | is hij bruin of wit | wanneer werkt zijn eigenschap | wanneer activeert hij
  bonus_cards:
    question: "Voor welke bonuskaarten telt {bird}?"
    answer: "{cards}"
    none: Alleen op grond van zijn kaart telt hij voor geen enkele.
    also: bonuskaarten
  predator:
    question: "Is {bird} een roofvogel?"
    "yes": "Ja, {bird} heeft het roofvogelsymbool."
    "no": "Nee, {bird} heeft geen roofvogelsymbool."
    also: telt hij als roofvogel | heeft hij een doodshoofd
  twice:
    question: "Mag de eigenschap van {bird} twee keer achter elkaar worden gebruikt?"
    none: "{bird} heeft geen eigenschap."
    "no": "Nee. {timing}"
    also: mag hij twee keer reageren | hoe vaak mag ik hem gebruiken | twee keer per beurt of ronde | twee keer
  sideways:
    question: "Mag ik {bird} dwars spelen?"
    "yes": Ja, hij mag de volgende twee vakken van zijn rij vullen, voor de eieren van het eerste.
    "no": "Nee, de eigenschap van {bird} staat dat niet toe."
    copied: Alleen door een vogel van een buur met die eigenschap te kopiëren.
    also: mag ik hem dwars leggen | vult hij twee vakken
  on_top:
    question: "Mag ik {bird} boven op een andere vogel spelen?"
    "yes": Ja, zonder voedsel of eieren, en de bedekte vogel stop je eronder weg.
    "no": "Nee, de eigenschap van {bird} staat dat niet toe."
    copied: Alleen door een vogel van een buur met die eigenschap te kopiëren.
    also: mag ik hem er bovenop leggen | mag hij een vogel bedekken
  double:
    question: "Telt {bird} dubbel?"
    "yes": Ja, voor een doel dat vogels telt, en op de duetplattegrond mag hij twee fiches plaatsen.
    "no": "Nee, {bird} is voor elk doel één vogel, en plaatst één duetfiche."
    also: telt hij dubbel voor het rondedoel | telt hij dubbel in duet
  nectar:
    question: "Mag ik {bird} met nectar betalen?"
    "yes": "Ja, met Oceanië betaalt een nectar één voedsel naar keuze uit de kosten: {cost}."
    free: "{bird} kost geen voedsel."
    also: mag ik nectar gebruiken om hem te spelen | nectar in plaats van worm, zaad, vis, fruit of muis in de kosten
  flightless:
    question: "Is {bird} een vogel die niet vliegt?"
    "yes": Ja, dus elke vleugelwijdte telt.
    "no": "Nee, {bird} heeft een vleugelwijdte van {wingspan} cm."
    also: is het een loopvogel
  optional:
    question: "Moet ik de eigenschap van {bird} gebruiken?"
    none: "{bird} heeft geen eigenschap."
    "no": Nee, je mag een eigenschap altijd ongebruikt laten.
    also: is zijn eigenschap verplicht | mag ik hem overslaan

timing:
  brown: Een bruine eigenschap werkt elke keer dat je de actie van die rij doet, één keer.
  white: Een witte eigenschap werkt maar één keer, direct nadat de vogel is gespeeld.
  pink: Een roze eigenschap werkt in de beurt van een ander, en maar één keer tot je eigen volgende beurt.
  teal: Een blauwgroene eigenschap werkt één keer aan het einde van elke ronde, vóór het rondedoel.
  yellow: Een gele eigenschap werkt één keer, na het vierde rondedoel.
