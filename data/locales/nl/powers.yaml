# What joins the steps of a power into a card text, and the noun phrases that verbs share. See also verbs.yaml.
no_power: Deze vogel heeft geen eigenschap.
sentence: "{text}."
lead:
  brown: "Bij activeren: {text}"
  white: "Bij spelen: {text}"
  pink: "Eenmaal tussen je beurten: {text}"
  teal: "Aan het einde van elke ronde: {text}"
  yellow: "Aan het einde van het spel: {text}"
trigger:
  lays_eggs: als een andere speler de actie ‘eieren leggen’ kiest
  gains_food: als een andere speler de actie ‘voedsel pakken’ kiest
  tucks: als een andere speler op welke manier dan ook een kaart wegstopt
  gains_nectar: als een andere speler nectar krijgt, op welke manier ook
  gains_rodent: als een andere speler met de actie ‘voedsel pakken’ een knaagdier krijgt (niet door een eigenschap)
  predator_succeeds: als een roofvogel van een andere speler iets vangt
  plays_forest: als een andere speler een vogel in het bos speelt
  plays_grassland: als een andere speler een vogel in de weide speelt
  plays_wetland: als een andere speler een vogel in het moeras speelt

join:
  then: daarna mag je {may}.
  then_optional: daarna mag je {may}.
  if_optional: "{condition}, mag je {may}."
  you_also: zelf mag je bovendien {may}.
  either_way: "in elk geval: {text}"
  if_may: "{condition}, mag je {may}."
  for_each: "{each} mag je {may}."
  if_do: "{condition}: {text}"
  trade: "{pay}. In ruil daarvoor mag je {may}."
  may_trade: "{pay} en in ruil daarvoor {gain}"
  block: ({text})
  if_done: als je dat doet

player:
  left: de speler links van je
  right: de speler rechts van je
  neighbors: een speler naast je
food_choice: {one: "{n} {foods}", other: "{n} voedsel ({foods}, in elke combinatie)"}
a_food:
  invertebrate: een ongewervelde
  seed: zaad
  fish: een vis
  fruit: fruit
  rodent: een knaagdier
  nectar: nectar
  wild: een joker
per:
  bird: voor {each_bird}
  birds: voor elke {n} van {birds}
  eggs: {one: "voor elk ei op {birds}", other: "voor elke {n} eieren op {birds}"}
  empty_slots: {one: "voor elk leeg vak {place}", other: "voor elke {n} lege vakken {place}"}
  cubes: {one: "voor elke actiesteen {place}", other: "voor elke {n} actiestenen {place}"}
  whose:
    other: "{counted} bij de tegenspeler die er de meeste heeft"
    any: "{counted} bij de speler die er de meeste heeft, jijzelf meegerekend"

your:
  you: je
  they: de eigen
supply:
  you: je eigen voorraad
  they: de eigen voorraad
this_bird: deze vogel
this_bird_if: deze vogel (mits het er een is {tests})
a_bird: een vogel
birds:
  any: {one: een vogel, each: elke vogel, many: vogels}
  other: {one: een andere vogel, each: elke andere vogel, many: andere vogels}
own_birds:
  any: {one: "een van {your} vogels", each: "elk van {your} vogels", many: "{your} vogels"}
  other:
    one: een van {your} andere vogels
    each: elk van {your} andere vogels
    many: "{your} andere vogels"
place:
  beside: direct links of rechts van deze vogel
  to_left: links ervan
  adjacent: direct naast, boven of onder deze vogel
  in_line: in deze rij of deze kolom
  all_rows: in alle rijen
  column: in deze kolom
  row: in deze rij
  you: {forest: in je bos, grassland: in je weide, wetland: in je moeras}
  they: {forest: in het eigen bos, grassland: in de eigen weide, wetland: in het eigen moeras}
  named: {forest: in het bos, grassland: in de weide, wetland: in het moeras}
with: met {features}
has:
  nest: een {nest}
  eats: "{foods} in de voedselkosten"
  eats_only: alleen {foods} in de voedselkosten
  wingspan_under: een vleugelwijdte van minder dan {n} cm
  wingspan_over: een vleugelwijdte van meer dan {n} cm
  points_under: {one: "een waarde van minder dan {n} punt", other: "een waarde van minder dan {n} punten"}
  egg_limit_under: een eilimiet onder {n}
  points_over: {one: "een waarde van meer dan {n} punt", other: "een waarde van meer dan {n} punten"}
  cost_size: "{n} voedsel als kosten"
  several_habitats: meer dan één leefomgeving
  beak: {left: een snavel naar links, right: een snavel naar rechts}
  color:
    brown: een bruine eigenschap
    white: een witte of geen eigenschap
    pink: een roze eigenschap
    teal: een blauwgroene eigenschap
    yellow: een gele eigenschap
  no_eggs: nul eieren
  has_tucked: een weggestopte kaart
  predator: een roofvogeleigenschap
  flocking: een zwermeigenschap
  bonus_power: een eigenschap waarmee je een bonuskaart trekt of scoort
  name_for: een naam die meetelt voor {card}
  eggs: {one: een ei, other: "minstens {n} eieren"}
  full: een vol nest
name_for:
  Anatomist: een lichaamsdeel in de Engelse naam
  Cartographer: een plaats of landschap in de Engelse naam
  Historian: een persoonsnaam in de Engelse naam
  Photographer: een kleur in de Engelse naam
that: die {habits}
does:
  lives_in: {one: "in {habitat} kan leven", other: "in {habitat} kunnen leven"}
  only_in: {one: "alleen in {habitat} kan leven", other: "alleen in {habitat} kunnen leven"}

summary:
  no_power: geen eigenschap
  egg:
    one: ei
    other: "{n} eieren"
  die:
    one: dobbelsteen
    other: "{n} dobbelstenen"
  any_food:
    zero: voedsel || {icon}
    one: "1 voedsel | voedsel || {icon}"
    other: "{n} voedsel || {n}{icon}"
  lead:
    white: "bij spelen: {text} | direct: {text}"
    pink: "tussendoor: {text}"
    teal: "einde ronde: {text} | na ronde: {text}"
    yellow: "einde spel: {text} | na spel: {text}"
    lays_eggs: "als een ander eieren legt: {text} | als ander legt: {text} | ander legt: {text}"
    gains_food: "als een ander voedsel pakt: {text} | ander pakt voedsel: {text} | ander pakt: {text}"
    tucks: "als een ander een kaart wegstopt: {text} | als ander wegstopt: {text} | ander stopt weg: {text}"
    gains_nectar: "als een ander {nectar} krijgt: {text} | ander krijgt {nectar}: {text} || ander {nectar}: {text}"
    gains_rodent: "als een ander {rodent} pakt: {text} | ander pakt {rodent}: {text} || ander {rodent}: {text}"
    predator_succeeds: >-
      als de roofvogel van een ander iets vangt: {text} | als ander iets vangt: {text} | ander vangt: {text}
    plays_forest: "als een ander een bosvogel speelt: {text} | ander speelt bosvogel: {text} | ander in bos: {text}"
    plays_grassland: >-
      als een ander een weidevogel speelt: {text} | ander speelt weidevogel: {text} | ander in weide: {text}
    plays_wetland: >-
      als een ander een moerasvogel speelt: {text} | ander speelt moerasvogel: {text} | ander in moeras: {text}
  and: "{a}, {b}"
  apart: "{a}; {b}"
  for: "{a} → {b} | {a}→{b}"
  for_each: "{a} → per stuk: {b} | {a} → {b} per stuk | {a}→{b} per stuk ||| {a}→{b}"
  if_lucky: "{a}; lukt dat, {b} | {a} → {b} | {a}→{b}"
  you_also: "{a}; jij ook: {b} | {a}; jij +{gain}"
  outline:
    with_others: "{text}, anderen ook | {text}, ander ook | {text} +ander"
    paid: betaal {price} → {gain} | {price} → {gain} | {price}→{gain}
    gains: "{a}, {b} | {a} {b}"
    both: "{a}+{b}"
    either: "{a} of {b} | {a}/{b}"
  points: punten | pt
  player:
    left: linkerbuur | buur
    right: rechterbuur | buur
    neighbors: buur
  "on":
    this: op deze vogel | hier ||
    any: op een vogel naar keuze | naar keuze |
    any_other: op een andere vogel | elders
    beside: op een vogel ernaast | ernaast
    adjacent: op een aangrenzende vogel | op buurvogel | ernaast
    column: op een vogel in deze kolom | in deze kolom | in kolom
    column_other: op een andere vogel in deze kolom | elders in deze kolom || in deze kolom | in kolom
    row: op een vogel in deze rij | in deze rij
    habitat: op een {habitat}vogel | in {habitat}
    nest: in een {nest} | in {nest} || in {icon}
    small: op een vogel onder {cm} cm | op vogel <{cm} cm | op <{cm} cm
    certain: op bepaalde vogels
  on_each:
    this: op deze vogel | hier
    any: op al je vogels | per vogel
    any_other: op al je andere vogels | op elke andere vogel || op elke vogel | per vogel
    beside: op de vogels links en rechts ernaast | op beide buurvogels | links en rechts | ernaast
    adjacent: op elke aangrenzende vogel | op elke buurvogel
    in_line: per andere vogel in deze rij en kolom | per vogel in rij en kolom | uit rij en kolom
    column: op elke vogel in deze kolom | per vogel in kolom | per kolomvogel
    column_other: op elke andere vogel in deze kolom | per andere vogel in kolom || per vogel in kolom | per kolomvogel
    row: op elke vogel in deze rij | per vogel in rij | op hele rij
    habitat: op elke {habitat}vogel | per {habitat}vogel
    nest: in elk {nest} || in elk {icon} | per {icon}
    small: op elke vogel onder {cm} cm | per vogel <{cm} cm | op alle <{cm}
    large: op elke vogel boven {cm} cm | per vogel >{cm} cm | op alle >{cm}
    certain: op bepaalde vogels
  under_each:
    any: vogel
    row: vogel in deze rij | vogel in rij
    habitat: "{habitat}vogel"
    certain: bepaalde vogel || vogel
  per:
    any: per vogel
    to_left: per vogel links ervan | per vogel links
    column: per vogel in deze kolom | per vogel in kolom | per kolomvogel
    column_other: per andere vogel in deze kolom | per andere vogel in kolom || per vogel in kolom | per kolomvogel
    row: per vogel in deze rij | per vogel in rij
    habitat: per {habitat}vogel
    habitat_other: per andere {habitat}vogel || per {habitat}vogel
    nest: per {nest} || per {icon}
    nest_other: per ander {nest} || per {nest} || per {icon}
    predator: per roofvogel
    certain: per bepaalde vogel
  per_empty_slots:
    any: {one: per leeg vak, other: "per {n} lege vakken"}
    row: {one: per leeg vak in deze rij | per leeg vak, other: "per {n} lege vakken in deze rij || per {n} lege vakken"}
    habitat: {one: "per leeg vak in {habitat} || per leeg vak", other: "per {n} lege vakken in {habitat}"}
  per_cubes:
    any: {one: per actiesteen | per steen, other: "per {n} actiestenen | per {n} stenen"}
    row: {one: per actiesteen in deze rij || per steen, other: "per {n} actiestenen in deze rij || per {n} stenen"}
    habitat:
      one: per actiesteen in {habitat} | per steen in {habitat} || per steen
      other: per {n} actiestenen in {habitat} || per {n} stenen
  per_whose:
    other: "{text} van een tegenspeler | {text} van een ander | {text} van ander"
    any: "{text} van een speler naar keuze | {text} van één speler || {text}"
  per_birds: per {n} vogels
  and_small: "{text} onder {cm} cm | {text} <{cm} cm ||| {text}?"
  with_egg: "{text} met {egg} ||| {text}"
  per_eggs:
    any: per {eggs}
    habitat: per {eggs} in je {habitat} | per {eggs} in {habitat} ||| per {eggs}
    certain: per {eggs} op bepaalde vogels ||| per {eggs}
  a:
    any: een vogel
    lives_in: een {habitat}vogel | {habitat}vogel
    eats: een {food}-eter | {food}-eter
    predator: een roofvogel | roofvogel
    nest: een vogel met {nest} | {nest}
    small: een vogel onder {cm} cm | <{cm} cm
    large: een vogel boven {cm} cm | >{cm} cm
    certain: de juiste soort
