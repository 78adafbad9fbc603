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
  gains_rodent: als een andere speler bij de actie voedsel pakken een knaagdier krijgt (niet door een eigenschap)
  predator_succeeds: als een roofvogel van een andere speler iets vangt
  plays_forest: als een andere speler een vogel in het bos speelt
  plays_grassland: als een andere speler een vogel in de weide speelt
  plays_wetland: als een andere speler een vogel in het moeras speelt

join:
  then: "daarna mag je {may}."
  optional: "je mag {may}."
  then_optional: "daarna mag je {may}."
  if_optional: "{condition}, mag je {may}."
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
  all_actions: als je deze ronde alle vier de verschillende acties hebt gedaan
  eggs_under: {one: als je vogels geen eieren hebben, other: "als je vogels samen minder dan {n} eieren hebben"}
  holds: als je minstens {food} in je eigen voorraad hebt
  laid_on_this: als er eerder deze beurt een ei op deze vogel is gelegd
  took_from_feeder: als je op enig moment in deze beurt {food} uit het vogelhuisje pakt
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
    supply: pak {food} uit de voorraad{per}
    feeder: pak {food} uit het vogelhuisje{per}
    dice:
      one: pak {n} dobbelsteen uit het vogelhuisje{per}
      other: pak {n} dobbelstenen uit het vogelhuisje{per}
    all: pak elke dobbelsteen met {food} uit het vogelhuisje
    all_dice: pak alle dobbelstenen uit het vogelhuisje
  cache:
    supply: bewaar {food} uit de voorraad op {birds}{per}
    feeder: bewaar {food} uit het vogelhuisje op {birds}{per}
    own: bewaar {food} uit {supply} op {birds}{per}
  uncache: je mag {food} van deze vogel naar je eigen voorraad verplaatsen
  swap: ruil 1 voedsel uit {supply} voor 1 van een andere soort
  steal: steel {food} van elke speler naast je. Wie er een kwijtraakt, mag 1 voedsel naar keuze uit de voorraad pakken
  lay: {one: "leg {n} ei op {birds}{per}", other: "leg {n} eieren op {birds}{per}"}
  lay_group: >-
    kies één groep van je vogels met hetzelfde nesttype die naast of boven elkaar liggen.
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
    any: {one: "betaal {n} voedsel, ei of kaart", other: "betaal {n} dingen (voedsel, eieren of kaarten, in elke combinatie)"}
  discard_later: aan het einde van deze beurt moet je 1 kaart uit je hand afleggen
  roll:
    any: gooi {dice} en pak 1 gegooid voedsel uit de voorraad
    once: gooi {dice}. Gooi je {wanted}, dan {catch}
    luck: >-
      gooi {dice}, hoogstens {tries} keer. Na elke worp met {wanted} {catch}.
      Bij een misser stopt de jacht en ben je de hele vangst kwijt
  gamble:
    zero: gooi alle {dice} dobbelstenen; het vogelhuisje wordt na afloop opnieuw gevuld
    one: >-
      gooi alle {dice} dobbelstenen en gooi één keer zoveel dobbelstenen opnieuw als je wilt; het vogelhuisje wordt na afloop
      opnieuw gevuld
    other: >-
      gooi alle {dice} dobbelstenen en gooi hoogstens {n} keer zoveel dobbelstenen opnieuw als je wilt; het vogelhuisje wordt
      na afloop opnieuw gevuld
  hunt:
    once: >-
      draai de bovenste kaart van de gedekte stapel om. Is de vleugelwijdte minder dan {cm} cm, stop de kaart dan weg
      onder deze vogel. Anders leg je de kaart af
    luck: >-
      draai een voor een hoogstens {n} kaarten van de gedekte stapel om. Zijn hun vleugelwijdtes samen
      minder dan {cm} cm als je ophoudt, dan stop je ze allemaal weg onder deze vogel. Bij {cm} cm of meer leg je ze allemaal af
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
  repeat: kies {bird}. Die vogel gebruikt zijn bruine eigenschap nog een keer
  activate: gebruik de bruine eigenschap van {birds}, in een volgorde naar keuze

may:
  gain:
    supply: "{food} uit de voorraad pakken{per}"
    feeder: "{food} uit het vogelhuisje pakken{per}"
    dice:
      one: "{n} dobbelsteen uit het vogelhuisje pakken{per}"
      other: "{n} dobbelstenen uit het vogelhuisje pakken{per}"
    all: elke dobbelsteen met {food} uit het vogelhuisje pakken
    all_dice: alle dobbelstenen uit het vogelhuisje pakken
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
    any: {one: "{n} voedsel, ei of kaart betalen", other: "{n} dingen (voedsel, eieren of kaarten, in elke combinatie) betalen"}
  roll: {any: "{dice} gooien en 1 gegooid voedsel uit de voorraad pakken"}
  draw_bonus: {one: "{n} bonuskaart trekken", other: "{n} bonuskaarten trekken en er één houden"}

note:
  cache_all: Je mag dat voedsel ook op deze vogel bewaren.
  cache_some: Hoogstens {n} daarvan mag je op deze vogel bewaren.
  keep_if:
    you: Je houdt zo'n kaart alleen als het gaat om {bird}.
    they: Die speler houdt de kaart alleen als het gaat om {bird}.
    named: Die speler houdt de kaart alleen als het gaat om {bird}.
  only: Dat mag alleen met {bird}.
  spread: Elk ei komt op een andere vogel.
  over_limit: De eilimiet mag daarbij met hoogstens {n} worden overschreden.
  replace_bonus: Daarna moet je die bonuskaart afleggen en trek je een nieuwe.
  keep_bonus: De kaart telt aan het einde van het spel gewoon mee.
  you_pick_first: Jij kiest wie er begint.
catch:
  cache: bewaar je {prey} uit de voorraad op deze vogel
  gain: pak je {prey} uit de voorraad
  either: pak je {prey} uit de voorraad, om te houden of op deze vogel te bewaren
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
such_food: 1 zo'n voedselfiche
food_choice: {one: "{n} {foods}", other: "{n} voedsel ({foods}, in elke combinatie)"}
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

# For list rows (28 cells) and mat cells (12). The first wording that fits is used, so the last has 12 at most.
# {count} is "1 ongewervelde" and {food} is "ongew.".
short:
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
  or: "{a} of {b} | {a}"
  to: "{a}, {b}"
  maybe: "{a}, {b} (soms) | {a}"
  trade: ruil {paid} voor {got} | {paid} voor {got} | ruil {paid} | ruil iets
  thing:
    egg: ei
    card: kaart
    any: iets
    gain: voedsel
    lay: {one: ei, other: eieren}
    draw: {one: kaart, other: kaarten}
  if:
    eggs_under: "onder {word} eieren? {text}"
    holds: "heb je {word}? {text}"
    took_from_feeder: "{word} gepakt? {text}"
    laid_on_this: "ei gekregen? {text}"
    other: "{text} (soms) | {text}"
  players:
    others: "{text} (de anderen) | help anderen"
    others_too: "{text}, anderen ook | {text}"
    fewest: "minste vogels? {text} | {text}"
    lay:
      one: leg {n} ei, de anderen {theirs} | ieder legt
      other: leg {n} eieren, de anderen {theirs} | {n} eieren, anderen {theirs} | ieder legt
  everyone:
    gain: iedereen krijgt {count} | ieder krijgt {count} | ieder krijgt voedsel | ieder {n} {food} | ieder krijgt
    die: ieder pakt een dobbelsteen | ieder pakt
    lay: {one: iedereen legt een ei | ieder legt, other: "iedereen legt {n} eieren | ieder legt"}
    draw:
      one: iedereen trekt een kaart | ieder trekt 1 kaart | ieder trekt
      other: iedereen trekt {n} kaarten | ieder trekt kaarten | ieder trekt
    roll: iedereen dobbelt om voedsel | ieder gooit
    cache: ieder mag {count} bewaren | ieder mag {food} bewaren | ieder mag voedsel bewaren | elk bewaart
    tuck: ieder mag 1 kaart wegstoppen | wegstoppen
    trade: ieder ruilt {paid} voor {got} | iedereen mag ruilen | ieder ruilt
    something: iedereen krijgt iets | voor ieder
  # Where the number depends on the mat.
  several:
    gain: pak wat voedsel | pak voedsel
    cache: bewaar voedsel op je vogels | bewaar voedsel | bewaar voer
    lay: leg enkele eieren | leg eieren
    draw: trek enkele kaarten | trek kaarten
    tuck: stop kaarten weg | wegstoppen
  onto:
    this: "{text} op deze vogel | {text}"
    column: "{text} in deze kolom | {text}"
  lay_each:
    beside: leg eieren op zijn buren | eieren op de buren | leg eieren
    column: leg eieren in deze kolom | eieren in deze kolom | leg eieren
    nest: een ei in elk {nest} | ei in elk {nest} | ei per {nest} | leg eieren
  gain:
    supply: pak {count} | pak {n} {food} | pak {food} | pak voedsel
    feeder: pak {count} uit het vogelhuisje | pak {food} uit het vogelhuisje | pak {n} {food} uit huisje | pak voedsel uit vogelhuisje | pak voedsel
    dice: {one: pak een dobbelsteen | pak voedsel, other: "pak {n} dobbelstenen | pak voedsel"}
    all: pak alle {food} uit het huisje | alle {food} uit huisje | pak alle {food} | pak voedsel
  cache:
    supply: bewaar {count} | bewaar {food} | bewaar voer
    feeder: bewaar voer uit vogelhuisje | bewaar voer
    own: bewaar je eigen {food} | bewaar {food} | bewaar voer
  uncache: haal {food} terug | pak voedsel
  swap: ruil voedsel voor ander voer | ruil voedsel
  steal: steel 1 {food} | steel voedsel | steel voer
  lay: {one: leg een ei, other: "leg {n} eieren"}
  lay_group: leg eieren op een groep | eieren op een groep | leg eieren
  draw:
    any: &short_draw {one: trek een kaart | trek 1 kaart, other: "trek {n} kaarten | trek {n}"}
    deck: *short_draw
    tray: {one: neem een open kaart | trek 1 kaart, other: "neem {n} open kaarten | trek kaarten"}
    middle: neem de middelste open kaart | trek 1 kaart
  draw_discard: trek er {n}, leg er later 1 af | trek, leg af
  sift:
    several: trek kaarten en houd er één | kies 1 kaart
    give: verdeel {n} kaarten | deel kaarten
    tuck: trek {n} kaarten, stop {tuck} weg | trek {n}, stop {tuck} weg | trek kaarten
    keep: trek {n} kaarten, houd er {keep} | kies kaarten
    rest: bekijk {n} kaarten | bekijk {n}
  draft: ieder kiest een kaart | ieder kiest 1 kaart | ieder trekt
  tuck:
    hand:
      one: stop een kaart weg | stop kaart weg | stop 1 weg
      other: stop tot {n} kaarten weg | stop {n} kaarten weg | stop {n} weg
    deck: {one: stop een kaart weg | stop kaart weg | stop 1 weg, other: "stop {n} kaarten weg | stop {n} weg"}
    tray: {one: stop een open kaart weg | stop 1 weg, other: "stop {n} open kaarten weg | stop {n} weg"}
  give: geef een kaart weg | geef 1 kaart
  clear_tray: ververs de vogelhouder | nieuw aanbod
  pay:
    food: betaal {count} | betaal {n} {food} | betaal voer
    egg: {one: betaal een ei | betaal 1 ei, other: "betaal {n} eieren | betaal {n}"}
    card: {one: leg een kaart af | leg 1 af, other: "leg {n} kaarten af | leg {n} af"}
    any: betaal {n} dingen | betaal {n}
  discard_later: leg later een kaart af | leg 1 af
  roll:
    any: dobbel om voedsel | dobbelen
    once: dobbel om {prey} te vangen | dobbel om {prey} | vang {food} | dobbeljacht
    luck: waag een gok, vang voedsel | gokjacht
  gamble: gok op dobbelstenen met {food} | waag een gok
  hunt:
    once: jaag op vogel onder {cm} cm | vogeljacht
    luck: waag een gok, vang vogels | gokjacht
  draw_bonus: kies 1 van {n} bonuskaarten | kies een bonuskaart | bonuskaart
  score_bonus: scoor een bonuskaart | scoor bonus
  copy_bonus: leen een bonuskaart | leen bonus
  play_bird:
    here: speel hier nog een vogel | speel nog een vogel | extra vogel
    habitat: speel nog een {habitat}vogel | nog een {habitat}vogel | extra vogel
  migrate:
    habitat: verhuis naar een andere rij | verhuis
    away: geef hem weg
  copy:
    own: kopieer een eigenschap | kopieer
    other: leen andermans eigenschap | leen een eigenschap | kopieer
  repeat:
    power: herhaal een eigenschap | herhaal
    hunt: laat een roofvogel weer jagen | laat roofvogel opnieuw jagen | jaag opnieuw
  activate:
    hunts: je roofvogels jagen | roofvogels jagen | jaag opnieuw
    birds: activeer andere vogels | activeer
