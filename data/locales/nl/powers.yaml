# The pieces that card texts are made of. `do` is a step as a command, `may` the same step after the word "mag".
# {per} is empty, or a space and "voor elke …". {your} is "je" or "de eigen".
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
  gains_rodent: als een andere speler bij de actie voedsel nemen een knaagdier krijgt
  predator_succeeds: als een roofvogel van een andere speler iets vangt
  plays_forest: als een andere speler een vogel in het bos speelt
  plays_grassland: als een andere speler een vogel in de weide speelt
  plays_wetland: als een andere speler een vogel in het moeras speelt

join:
  then: "daarna mag je {may}."
  you_also: "zelf mag je bovendien {may}."
  if_discard: "{condition}, moet je aan het einde van deze beurt 1 kaart uit je hand afleggen."
  either_way: "in elk geval: {text}"
  if_may: "{condition}, mag je {may}."
  if_do: "{condition}: {text}"
  trade: "{pay}. In ruil daarvoor mag je {may}."
  may_trade: "{pay} en in ruil daarvoor {gain}"
  players_may: "{who} mag {may}."
  players_do: "{who} krijgt om de beurt deze eigenschap: {text}"
  one_of: "{most}, of {last}."
  one_of_blocks: "kies er één: {options}."
  option: "({text})"
  block: "({text})"
who:
  all: elke speler
  others: elke andere speler
  fewest: elke speler met de minste vogels in {habitat}
player: {left: de speler links van je, right: de speler rechts van je, neighbors: een speler naast je}
if:
  all_actions: als je deze ronde alle vier de soorten acties hebt gedaan
  eggs_under: {one: als je vogels geen eieren hebben, other: "als je vogels samen minder dan {n} eieren hebben"}
  holds: als je minstens {food} in je eigen voorraad hebt
  laid_on_this: als er eerder deze beurt een ei op deze vogel is gelegd
  took_from_feeder: als je op enig moment in deze beurt {food} uit het vogelhuisje neemt
  cleared: als je daarbij de kaart aflegt van {bird}
  rolled: als je eindigt met {food} of meer
  caught: als je iets vangt
  tucked: als je er minstens één wegstopt
  moved: als hij verhuist
  anyone: als iemand dat doet
  either: als je een daarvan doet
  done: als je dat doet
  you_instead: als jij daarbij hoort, en dan in plaats daarvan

do:
  gain:
    supply: neem {food} uit de voorraad{per}
    feeder: neem {food} uit het vogelhuisje{per}
    dice:
      one: neem {n} dobbelsteen uit het vogelhuisje{per}
      other: neem {n} dobbelstenen uit het vogelhuisje{per}
    all: neem elke dobbelsteen met {food} uit het vogelhuisje
    all_dice: neem alle dobbelstenen uit het vogelhuisje
  cache:
    supply: bewaar {food} uit de voorraad op {birds}{per}
    feeder: bewaar {food} uit het vogelhuisje op {birds}{per}
    own: bewaar {food} uit {supply} op {birds}{per}
  uncache: je mag {food} van deze vogel naar je eigen voorraad verplaatsen
  swap: ruil 1 voedsel uit {supply} voor 1 van een andere soort
  steal: steel {food} van elke speler naast je. Wie er een kwijtraakt, mag 1 voedsel naar keuze uit de voorraad nemen
  lay: {one: "leg {n} ei op {birds}{per}", other: "leg {n} eieren op {birds}{per}"}
  lay_group: >-
    kies één groep van je vogels met hetzelfde nesttype die naast of boven elkaar aansluiten.
    Leg 1 ei op elke vogel van die groep. Een jokernest past in elke groep
  draw:
    any:
      one: trek {n} kaart uit de vogelhouder of van de gedekte stapel{per}
      other: trek {n} kaarten uit de vogelhouder of van de gedekte stapel{per}
    deck: {one: "trek {n} kaart van de gedekte stapel{per}", other: "trek {n} kaarten van de gedekte stapel{per}"}
    tray: {one: "neem {n} kaart uit de vogelhouder{per}", other: "neem {n} kaarten uit de vogelhouder{per}"}
    middle: neem de middelste kaart van de vogelhouder in {your} hand
  sift: "{draw}. Van die kaarten moet je {shares}"
  draft: >-
    trek één kaart per speler, plus één extra, uit de vogelhouder of van de gedekte stapel. Elke speler kiest er
    één, jij eerst en dan met de klok mee. De laatste kaart is ook voor jou
  tuck: stop {cards} {source} weg onder {birds}{per}
  tuck_must: daarna moet je {cards} {source} wegstoppen onder {birds}{per}
  give: geef 1 kaart uit {your} hand aan een andere speler
  clear_tray: leg zoveel kaarten uit de vogelhouder af als je wilt, en vul hem weer aan
  pay:
    food: betaal {food} uit {supply}
    egg: {one: "betaal {n} ei van {birds}", other: "betaal {n} eieren van {birds}"}
    card: {one: "leg {n} kaart uit {your} hand af", other: "leg {n} kaarten uit {your} hand af"}
    any: {one: "betaal {n} voedsel, ei of kaart", other: "betaal {n} dingen (voedsel, eieren of kaarten, naar keuze)"}
  discard_later: aan het einde van deze beurt moet je 1 kaart uit je hand afleggen
  roll:
    any: gooi {dice} en neem 1 gegooid voedsel uit de voorraad
    once: gooi {dice}. Gooi je {wanted}, dan {catch}
    luck: >-
      gooi {dice}, hoogstens {tries} keer. Na elke worp met {wanted} {catch}.
      Bij een misser stopt de jacht en ben je de hele vangst kwijt
  gamble:
    zero: gooi alle {dice} dobbelstenen; het vogelhuisje wordt na afloop opnieuw gevuld
    one: >-
      gooi alle {dice} dobbelstenen en gooi één keer stenen naar keuze over; het vogelhuisje wordt na afloop
      opnieuw gevuld
    other: >-
      gooi alle {dice} dobbelstenen en gooi hoogstens {n} keer stenen naar keuze over; het vogelhuisje wordt
      na afloop opnieuw gevuld
  hunt:
    once: >-
      draai de bovenste kaart van de gedekte stapel om. Is de vleugelwijdte minder dan {cm} cm, stop hem dan weg
      onder deze vogel. Leg hem anders af
    luck: >-
      draai een voor een hoogstens {n} kaarten van de gedekte stapel om. Houd je ermee op terwijl hun vleugelwijdtes samen
      minder dan {cm} cm zijn, dan stop je ze allemaal weg onder deze vogel. Bij {cm} cm of meer leg je ze allemaal af
  draw_bonus: {one: "trek {n} bonuskaart", other: "trek {n} bonuskaarten en houd er één"}
  score_bonus: >-
    kies een van je bonuskaarten. Bewaar voor elk punt dat die nu waard is {food} uit de voorraad op deze vogel
  copy_bonus: kies een bonuskaart van {player} en scoor die met je eigen vogels
  play_bird:
    full_cost: speel nog een vogel {place}, tegen de volle kosten
    cheaper: speel nog een vogel {place}, met {food} of 1 ei korting. Een joker telt als dat voedsel
  migrate:
    habitat: als dit de laatste vogel van zijn rij is, mag je hem naar een andere van zijn leefomgevingen verplaatsen
    away: >-
      als dit de laatste vogel van zijn rij is, mag je hem verplaatsen naar het spelertableau van {player}, in een
      van zijn leefomgevingen naar keuze. Wat erop of eronder ligt, wordt afgelegd
  copy:
    own: gebruik {power} van {bird}, alsof deze vogel die had
    other: gebruik {power} van {bird} op het spelertableau van {player}, alsof deze vogel die had
  activate: gebruik de bruine eigenschap van {birds}, in een volgorde naar keuze

may:
  gain:
    supply: "{food} uit de voorraad nemen{per}"
    feeder: "{food} uit het vogelhuisje nemen{per}"
    dice:
      one: "{n} dobbelsteen uit het vogelhuisje nemen{per}"
      other: "{n} dobbelstenen uit het vogelhuisje nemen{per}"
    all: elke dobbelsteen met {food} uit het vogelhuisje nemen
    all_dice: alle dobbelstenen uit het vogelhuisje nemen
  cache:
    supply: "{food} uit de voorraad bewaren op {birds}{per}"
    feeder: "{food} uit het vogelhuisje bewaren op {birds}{per}"
    own: "{food} uit {supply} bewaren op {birds}{per}"
  swap: 1 voedsel uit {supply} ruilen voor 1 van een andere soort
  lay: {one: "{n} ei leggen op {birds}{per}", other: "{n} eieren leggen op {birds}{per}"}
  draw:
    any:
      one: "{n} kaart uit de vogelhouder of van de gedekte stapel trekken{per}"
      other: "{n} kaarten uit de vogelhouder of van de gedekte stapel trekken{per}"
    deck:
      {one: "{n} kaart van de gedekte stapel trekken{per}", other: "{n} kaarten van de gedekte stapel trekken{per}"}
    tray: {one: "{n} kaart uit de vogelhouder nemen{per}", other: "{n} kaarten uit de vogelhouder nemen{per}"}
    middle: de middelste kaart van de vogelhouder in {your} hand nemen
  tuck: "{cards} {source} wegstoppen onder {birds}{per}"
  give: 1 kaart uit {your} hand aan een andere speler geven
  pay:
    food: "{food} uit {supply} betalen"
    egg: {one: "{n} ei van {birds} betalen", other: "{n} eieren van {birds} betalen"}
    card: {one: "{n} kaart uit {your} hand afleggen", other: "{n} kaarten uit {your} hand afleggen"}
    any: {one: "{n} voedsel, ei of kaart betalen", other: "{n} dingen (voedsel, eieren of kaarten, naar keuze) betalen"}
  roll: {any: "{dice} gooien en 1 gegooid voedsel uit de voorraad nemen"}
  draw_bonus: {one: "{n} bonuskaart trekken", other: "{n} bonuskaarten trekken en er één houden"}

note:
  cache_all: Dat voedsel mag ook op deze vogel worden bewaard.
  cache_some: Hoogstens {n} daarvan mag je op deze vogel bewaren.
  keep_if: Die kaart wordt afgelegd, tenzij het gaat om {bird}.
  only: Dat mag alleen met {bird}.
  spread: Elk ei komt op een andere vogel.
  over_limit: De eilimiet mag daarbij met hoogstens {n} worden overschreden.
  replace_bonus: Daarna moet je die bonuskaart afleggen en trek je een nieuwe.
  keep_bonus: De kaart telt aan het einde van het spel gewoon mee.
  you_pick_first: Jij kiest wie er begint.
catch:
  cache: bewaar je {prey} uit de voorraad op deze vogel
  gain: neem je {prey} uit de voorraad
  either: neem je {prey} uit de voorraad, om te houden of op deze vogel te bewaren
share: {keep: "er {n} houden", tuck: "er {n} onder deze vogel wegstoppen", give: "er {n} aan een andere speler geven"}
rest: {discard: de rest afleggen, keep: de rest houden}
source: {hand: "uit {your} hand", deck: van de gedekte stapel, tray: uit de vogelhouder}
power_of:
  brown: de bruine eigenschap
  white: de witte eigenschap
  pink: de roze eigenschap
  teal: de blauwgroene eigenschap
  yellow: de gele eigenschap

cards: {one: "{n} kaart", other: "{n} kaarten"}
up_to: hoogstens {things}
dice: {one: "{n} dobbelsteen{per}", other: "{n} dobbelstenen{per}"}
dice_outside: de dobbelstenen die buiten het vogelhuisje liggen
such_food: 1 van dat voedsel
food_choice: {one: "{n} {foods}", other: "{n} voedsel ({foods}, naar keuze)"}
a_food:
  {invertebrate: een ongewervelde, seed: zaad, fish: een vis, fruit: fruit, rodent: een knaagdier, wild: een joker}
per:
  bird: voor {each_bird}
  birds: voor elke {n} van {birds}
  eggs: {one: "voor elk ei op {birds}", other: "voor elke {n} eieren op {birds}"}

your: {you: je, they: de eigen}
supply: {you: je eigen voorraad, they: de eigen voorraad}
this_bird: deze vogel
this_bird_if: deze vogel (mits het er een is {tests})
a_bird: een vogel
birds:
  any: {one: een vogel, each: elke vogel, many: vogels}
  other: {one: een andere vogel, each: elke andere vogel, many: andere vogels}
own_birds:
  any: {one: "een van {your} vogels", each: "elk van {your} vogels", many: "{your} vogels"}
  other: {one: "een van {your} andere vogels", each: "elk van {your} andere vogels", many: "{your} andere vogels"}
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
  bonus_power: een eigenschap die een bonuskaart trekt of scoort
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

# For list rows (28 cells) and mat cells (12). The first wording that fits is used.
short:
  no_power: geen eigenschap
  food: voedsel
  some: enkele
  nest: {bowl: kom, cavity: holte, ground: grond, platform: platform}
  lead:
    brown: "{text}"
    white: "direct: {text}"
    pink: "tussendoor: {text}"
    teal: "na ronde: {text}"
    yellow: "na spel: {text}"
    lays_eggs: "ander legt: {text}"
    gains_rodent: "knaagdier bij ander: {text}"
    predator_succeeds: "ander vangt: {text}"
    plays_forest: "ander in bos: {text}"
    plays_grassland: "ander in weide: {text}"
    plays_wetland: "ander in moeras: {text}"
  and: "{a}, {b}"
  or: "{a} of {b} | {a}/{b} | {a}…"
  then: "{a} → {b} | {a}→{b}"
  one_of_then: "{a} → {b} | {a}"
  if: "{test}: {text} | soms {text}"
  per: "{text} per {unit} | {text}/{unit}"
  unit:
    birds: {one: vogel, other: "{n} vogels"}
    eggs: {one: ei, other: "{n} eieren | {n} ei"}
  test:
    all_actions: alle 4 acties | 4 acties
    eggs_under: onder {n} eieren
    holds: met {food}
    took_from_feeder: "{food} uit huisje"
    laid_on_this: hier gelegd
  players:
    all: "ieder: {text} | elk: {text}"
    others: "anderen: {text}"
    you_differ: "{you}, anderen: {text} | ieder: {text} | elk: {text}"
    lay:
      one: leg {n} ei, anderen {theirs} | ieder legt
      other: leg {n} eieren, anderen {theirs} | {n} eieren, anderen {theirs} | ieder legt
    trade: "ieder: {text} | ieder mag ruilen | ieder ruilt"
    fewest: "minste vogels: {text} | minst: {text}"
  onto:
    this: "{text} hier | {text}"
    beside: "{text} ernaast | {text}"
    column: "{text} in kolom | {text}"
    row: "{text} in rij | {text}"
    nest: "{text} op {word}nest | {text} op {word} | {text} {word} | {text}"
    habitat: "{text} in {word} | {text}"
    small: "{text} op <{word}cm | {text}"
    any: "{text}"
  onto_each:
    this: "{text} hier | {text}"
    beside: "{text} links en rechts | {text} ernaast"
    column: "{text} op elk in kolom | {text} in kolom | kolom{text}"
    row: "{text} op hele rij | {text} rij"
    nest: "{text} op elk {word}nest | {text} per {word}nest | {text} per {word} | {text}/{word}"
    habitat: "{text} op elk in {word} | {text} elk"
    small: "{text} op elk <{word}cm | {text} elk"
    any: "{text} op elk | {text} elk"
  gain:
    supply: neem {count} | neem {n} {food} | +{n} {food} | +{n} voedsel | {food} | voer
    feeder: "{count} uit vogelhuisje | {n} {food} uit vogelhuisje | {food} uit huisje | uit huisje | voer"
    dice: {one: neem een dobbelsteen | dobbelsteen | steen, other: "neem {n} dobbelstenen | {n} stenen"}
    all: alle {food} uit huisje | alle {food}
  cache:
    supply: bewaar {count} | bewaar {n} {food} | bewaar {food} | bewaar
    feeder: bewaar {n} {food} uit huisje | bewaar uit vogelhuisje | bewaar
    own: bewaar {n} eigen {food} | bewaar {food} | bewaar
  uncache: pak bewaarde {food} | pak {food}
  swap: ruil een voedselfiche | ruil voedsel
  steal: steel 1 {food} | steel {food}
  lay: {one: leg een ei | een ei | ei, other: "leg {n} eieren | {n} eieren | eieren"}
  lay_group: eieren op een groep | ei op groep
  draw:
    any: &short_draw {one: trek een kaart | trek 1 | kaart | trek, other: "trek {n} kaarten | trek {n}"}
    deck: *short_draw
    tray: {one: neem een open kaart | open kaart, other: "neem {n} open kaarten | open kaarten"}
    middle: neem de middelste kaart | middenkaart
  draw_discard: trek {n}, leg later 1 af | +{n} -1 kaart
  sift:
    give: verdeel {n} kaarten | verdeel {n}
    tuck: trek {n}, stop {tuck} weg | trek, stop weg | trek/wegstop
    keep: trek {n}, houd {keep} | kies {keep} kaart
    rest: bekijk {n} kaarten | bekijk
  draft: "ieder kiest kaart | ieder: kaart"
  tuck:
    hand: {one: stop een kaart weg | stop 1 weg | wegstop, other: "stop tot {n} kaarten weg | stop {n} weg | wegstop"}
    must: stop {n} weg | wegstop
    deck: stop {n} van stapel weg | stop {n} weg | wegstop
    tray: stop {n} uit vogelhouder weg | stop {n} weg | wegstop
  give: geef een kaart | geef
  clear_tray: ververs vogelhouder | ververs
  pay:
    food: betaal {n} {food} | {n} {food} | {food}
    egg: {one: betaal een ei | een ei | ei, other: "betaal {n} eieren | {n} eieren"}
    card: {one: leg een kaart af | een kaart | kaart, other: "leg {n} kaarten af | {n} kaarten"}
    any: betaal {n} dingen | betaal {n}
  discard_later: leg later 1 af | leg 1 af
  roll:
    some: dobbel om {food} | gooi {food} | dobbel
    once:
      one: gooi {n} steen voor {food} | dobbel om {food} | gooi {food} | dobbel
      other: gooi {n} stenen voor {food} | dobbel om {food} | gooi {food} | dobbel
    luck:
      one: jaag met {n} steen, {tries} keer | gokjacht | jaag
      other: jaag met {n} stenen, {tries} keer | gokjacht | jaag
  gamble: gooi {n} {food} | gok
  hunt:
    once: jaag op vogel onder {cm} cm | jaag <{cm}cm | jaag
    luck: jaag op {n} kaarten, <{cm} cm | jaag <{cm}cm | jaag
  draw_bonus: kies 1 van {n} bonuskaarten | 1 uit {n} bonuskaarten | bonuskaart | bonus
  score_bonus: scoor een bonuskaart | scoor bonus
  copy_bonus: {left: bonuskaart links | leen bonus, right: bonuskaart rechts | leen bonus}
  play_bird:
    here: speel hier nog een vogel | extra vogel hier | extra vogel
    habitat: extra vogel in {habitat} | extra {habitat}vogel | extra vogel
  migrate:
    habitat: naar andere leefomgeving | verhuist
    left: vlieg naar links | vlieg
    right: vlieg naar rechts | vlieg
  copy:
    own: herhaal een eigenschap | herhaal
    hunt: herhaal een roofvogel | jaag opnieuw
    other: kopieer eigenschap van buur | kopieer van buur | kopieer
  activate: {hunts: je roofvogels jagen | roofvogels jagen | alle jagen, birds: activeer vogels | activeer}
