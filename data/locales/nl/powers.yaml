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
  lays_eggs: als een andere speler de actie eieren leggen kiest
  gains_rodent: als een andere speler bij de actie voedsel pakken een knaagdier krijgt (niet door een eigenschap)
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
  wild: een joker
per:
  bird: voor {each_bird}
  birds: voor elke {n} van {birds}
  eggs: {one: "voor elk ei op {birds}", other: "voor elke {n} eieren op {birds}"}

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
  beside: direct links of rechts van deze
  to_left: links van deze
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
  wingspan_under: een vleugelwijdte onder {n} cm
  wingspan_over: een vleugelwijdte boven {n} cm
  points_under: {one: "een waarde onder {n} punt", other: "een waarde onder {n} punten"}
  egg_limit_under: een eilimiet onder {n}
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

# A summary has wordings from the fullest to the barest, parted by `|`.
summary:
  no_power: geen eigenschap
  food: voedsel
  lead:
    brown: "{text}"
    white: "direct: {text}"
    pink: "tussendoor: {text}"
    teal: "na ronde: {text}"
    yellow: "na spel: {text}"
    lays_eggs: "{text} als de ander legt"
    predator_succeeds: "{text} als ander vangt"
  and: "{a}, {b} | {a}"
  maybe: "{a}, {b} (soms) | {a}"
  everyone: iedereen krijgt iets | voor ieder
  reward: iets
