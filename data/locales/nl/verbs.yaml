# The English verbs.yaml explains the keys.
# `after_may` follows "mag". {your} is "je" or "de eigen".

gain:
  command:
    supply: pak {food} uit de voorraad{per}
    feeder: pak {food} uit het vogelhuisje{per}
    dice:
      one: pak {n} dobbelsteen uit het vogelhuisje{per}
      other: pak {n} dobbelstenen uit het vogelhuisje{per}
    all: pak elke dobbelsteen met {food} uit het vogelhuisje
    all_dice: pak alle dobbelstenen uit het vogelhuisje
  after_may:
    supply: "{food} uit de voorraad pakken{per}"
    feeder: "{food} uit het vogelhuisje pakken{per}"
    dice:
      one: "{n} dobbelsteen uit het vogelhuisje pakken{per}"
      other: "{n} dobbelstenen uit het vogelhuisje pakken{per}"
    all: elke dobbelsteen met {food} uit het vogelhuisje pakken
    all_dice: alle dobbelstenen uit het vogelhuisje pakken
  note:
    cache_all: Je mag dat voedsel ook op deze vogel bewaren.
    cache_some: Hoogstens {n} daarvan mag je op deze vogel bewaren.
  summary:
    supply: pak {count} | pak {n} {food} | pak {food} | pak voedsel
    feeder: pak {count} uit het vogelhuisje | pak {food} uit het vogelhuisje | pak {n} {food} uit huisje | pak voedsel uit vogelhuisje | pak voedsel
    dice: {one: pak een dobbelsteen | pak voedsel, other: "pak {n} dobbelstenen | pak voedsel"}
    all: pak alle {food} uit het huisje | alle {food} uit huisje | pak alle {food} | pak voedsel
  summary_counted: pak wat voedsel | pak voedsel
  summary_everyone_die: ieder pakt een dobbelsteen | ieder pakt
  summary_everyone: iedereen krijgt {count} | ieder krijgt {count} | ieder krijgt voedsel | ieder {n} {food} | ieder krijgt
  reward: voedsel

cache:
  command:
    supply: bewaar {food} uit de voorraad op {birds}{per}
    feeder: bewaar {food} uit het vogelhuisje op {birds}{per}
    own: bewaar {food} uit {supply} op {birds}{per}
  after_may:
    supply: "{food} uit de voorraad bewaren op {birds}{per}"
    feeder: "{food} uit het vogelhuisje bewaren op {birds}{per}"
    own: "{food} uit {supply} bewaren op {birds}{per}"
  optional: je mag {may}.
  summary:
    supply: bewaar {count} | bewaar {food} | bewaar voer
    feeder: bewaar voer uit vogelhuisje | bewaar voer
    own: bewaar je eigen {food} | bewaar {food} | bewaar voer
  summary_counted: bewaar voedsel op je vogels | bewaar voedsel | bewaar voer
  summary_everyone: ieder mag {count} bewaren | ieder mag {food} bewaren | ieder mag voedsel bewaren | elk bewaart

uncache:
  command: je mag {food} van deze vogel naar je eigen voorraad verplaatsen
  summary: haal {food} terug | pak voedsel

swap:
  command: ruil 1 voedsel uit {supply} voor 1 van een andere soort
  after_may: 1 voedsel uit {supply} ruilen voor 1 van een andere soort
  summary: ruil voedsel voor ander voer | ruil voedsel

steal:
  command: >-
    steel {food} van elke speler naast je. Wie er een kwijtraakt, mag 1 voedsel naar keuze uit de voorraad pakken
  summary: steel 1 {food} | steel voedsel | steel voer
  task: voedsel stelen

lay:
  command: {one: "leg {n} ei op {birds}{per}", other: "leg {n} eieren op {birds}{per}"}
  after_may: {one: "{n} ei leggen op {birds}{per}", other: "{n} eieren leggen op {birds}{per}"}
  note:
    spread: Elk ei komt op een andere vogel.
    over_limit: De eilimiet mag daarbij met hoogstens {n} worden overschreden.
  summary: {one: leg een ei, other: "leg {n} eieren"}
  summary_onto:
    this: "{text} op deze vogel | {text}"
    column: "{text} in deze kolom | {text}"
  summary_each:
    beside: leg eieren op zijn buren | eieren op de buren | leg eieren
    column: leg eieren in deze kolom | eieren in deze kolom | leg eieren
    nest: een ei in elk {nest} | ei in elk {nest} | ei per {nest} | leg eieren
  summary_counted: leg enkele eieren | leg eieren
  summary_everyone: {one: iedereen legt een ei | ieder legt, other: "iedereen legt {n} eieren | ieder legt"}
  reward: {one: ei, other: eieren}

lay_group:
  command: >-
    kies één groep van je vogels met hetzelfde nesttype die naast of boven elkaar liggen. Leg 1 ei op elke vogel van
    die groep. Een jokernest past in elke groep
  summary: leg eieren op een groep | eieren op een groep | leg eieren

draw:
  command:
    any:
      one: trek {n} kaart uit de vogelhouder of van de gedekte stapel{per}
      other: trek {n} kaarten uit de vogelhouder of van de gedekte stapel{per}
    deck: {one: "trek {n} kaart van de gedekte stapel{per}", other: "trek {n} kaarten van de gedekte stapel{per}"}
    tray: {one: "neem {n} kaart uit de vogelhouder{per}", other: "neem {n} kaarten uit de vogelhouder{per}"}
    middle: neem de middelste kaart van de vogelhouder in {your} hand
  after_may:
    any:
      one: "{n} kaart uit de vogelhouder of van de gedekte stapel trekken{per}"
      other: "{n} kaarten uit de vogelhouder of van de gedekte stapel trekken{per}"
    deck:
      one: "{n} kaart van de gedekte stapel trekken{per}"
      other: "{n} kaarten van de gedekte stapel trekken{per}"
    tray: {one: "{n} kaart uit de vogelhouder nemen{per}", other: "{n} kaarten uit de vogelhouder nemen{per}"}
    middle: de middelste kaart van de vogelhouder in {your} hand nemen
  note:
    you: Je houdt zo'n kaart alleen als het gaat om {bird}.
    they: Die speler houdt de kaart alleen als het gaat om {bird}.
    named: Die speler houdt de kaart alleen als het gaat om {bird}.
  summary:
    any: {one: trek een kaart | trek 1 kaart, other: "trek {n} kaarten | trek {n}"}
    deck: {one: trek een kaart | trek 1 kaart, other: "trek {n} kaarten | trek {n}"}
    tray: {one: neem een open kaart | trek 1 kaart, other: "neem {n} open kaarten | trek kaarten"}
    middle: neem de middelste open kaart | trek 1 kaart
    then_discard: trek er {n}, leg er later 1 af | trek, leg af
  summary_counted: trek enkele kaarten | trek kaarten
  summary_everyone:
    one: iedereen trekt een kaart | ieder trekt 1 kaart | ieder trekt
    other: iedereen trekt {n} kaarten | ieder trekt kaarten | ieder trekt
  reward: {one: kaart, other: kaarten}

sift:
  command: "{draw}. Van die kaarten moet je {shares}"
  share:
    keep: er {n} houden
    tuck: er {n} onder deze vogel wegstoppen
    give: er {n} aan een andere speler geven
  rest: {discard: de rest afleggen, keep: de rest houden}
  summary:
    give: verdeel {n} kaarten | deel kaarten
    tuck: trek {n} kaarten, stop {tuck} weg | trek {n}, stop {tuck} weg | trek kaarten
    keep: trek {n} kaarten, houd er {keep} | kies kaarten
    rest: bekijk {n} kaarten | bekijk {n}
  summary_counted: trek kaarten en houd er één | kies 1 kaart

draft:
  command: >-
    trek één kaart per speler, plus één extra, uit de vogelhouder of van de gedekte stapel. Elke speler kiest er
    één, jij eerst en dan met de klok mee. De laatste kaart is ook voor jou
  summary: ieder kiest een kaart | ieder kiest 1 kaart | ieder trekt

tuck:
  command:
    optional: stop {cards} {source} weg onder {birds}{per}
    must: daarna moet je {cards} {source} wegstoppen onder {birds}{per}
  after_may:
    optional: "{cards} {source} wegstoppen onder {birds}{per}"
  note: Dat mag alleen met {bird}.
  source: {hand: "uit {your} hand", deck: van de gedekte stapel, tray: uit de vogelhouder}
  cards: {one: "{n} kaart", other: "{n} kaarten"}
  up_to: hoogstens {things}
  success_several: als je er minstens één wegstopt
  summary:
    hand:
      one: stop een kaart weg | stop kaart weg | stop 1 weg
      other: stop tot {n} kaarten weg | stop {n} kaarten weg | stop {n} weg
    deck: {one: stop een kaart weg | stop kaart weg | stop 1 weg, other: "stop {n} kaarten weg | stop {n} weg"}
    tray: {one: stop een open kaart weg | stop 1 weg, other: "stop {n} open kaarten weg | stop {n} weg"}
  summary_counted: stop kaarten weg | wegstoppen
  summary_everyone: ieder mag 1 kaart wegstoppen | wegstoppen
  task: een kaart wegstoppen

give:
  command: geef 1 kaart uit {your} hand aan een andere speler
  after_may: 1 kaart uit {your} hand aan een andere speler geven
  summary: geef een kaart weg | geef 1 kaart

clear_tray:
  command: leg zoveel kaarten uit de vogelhouder af als je wilt, en vul hem weer aan
  success: als je daarbij de kaart aflegt van {bird}
  summary: ververs de vogelhouder | nieuw aanbod

pay:
  command:
    food: betaal {food} uit {supply}
    egg: {one: "betaal {n} ei van {birds}", other: "betaal {n} eieren van {birds}"}
    card: {one: "leg {n} kaart uit {your} hand af", other: "leg {n} kaarten uit {your} hand af"}
    any:
      one: betaal {n} voedsel, ei of kaart
      other: betaal {n} dingen (voedsel, eieren of kaarten, in elke combinatie)
  after_may:
    food: "{food} uit {supply} betalen"
    egg: {one: "{n} ei van {birds} betalen", other: "{n} eieren van {birds} betalen"}
    card: {one: "{n} kaart uit {your} hand afleggen", other: "{n} kaarten uit {your} hand afleggen"}
    any:
      one: "{n} voedsel, ei of kaart betalen"
      other: "{n} dingen (voedsel, eieren of kaarten, in elke combinatie) betalen"
  summary:
    food: betaal {count} | betaal {n} {food} | betaal voer
    egg: {one: betaal een ei | betaal 1 ei, other: "betaal {n} eieren | betaal {n}"}
    card: {one: leg een kaart af | leg 1 af, other: "leg {n} kaarten af | leg {n} af"}
    any: betaal {n} dingen | betaal {n}
  summary_then: "{a}, {b}"
  summary_trade: ruil {paid} voor {got} | {paid} voor {got} | ruil {paid} | ruil iets
  price: {egg: ei, card: kaart, any: iets}
  summary_everyone_trade: ieder ruilt {paid} voor {got} | iedereen mag ruilen | ieder ruilt

discard_later:
  command: aan het einde van deze beurt moet je 1 kaart uit je hand afleggen
  after_condition: "{condition}, moet je aan het einde van deze beurt 1 kaart uit je hand afleggen."
  summary: leg later een kaart af | leg 1 af

roll:
  command:
    any: gooi {dice} en pak 1 gegooid voedsel uit de voorraad
    once: gooi {dice}. Gooi je {wanted}, dan {catch}
    luck: >-
      gooi {dice}, hoogstens {tries} keer. Na elke worp met {wanted} {catch}. Bij een misser stopt de jacht en ben
      je de hele vangst kwijt
  after_may:
    any: "{dice} gooien en 1 gegooid voedsel uit de voorraad pakken"
  catch:
    cache: bewaar je {prey} uit de voorraad op deze vogel
    gain: pak je {prey} uit de voorraad
    either: pak je {prey} uit de voorraad, om te houden of op deze vogel te bewaren
  dice: {one: "{n} dobbelsteen{per}", other: "{n} dobbelstenen{per}"}
  dice_outside: de dobbelstenen die buiten het vogelhuisje liggen
  such_food: 1 zo'n voedselfiche
  success: als je iets vangt
  summary:
    any: dobbel om voedsel | dobbelen
    once: dobbel om {prey} te vangen | dobbel om {prey} | vang {food} | dobbeljacht
    luck: waag een gok, vang voedsel | gokjacht
  summary_everyone: iedereen dobbelt om voedsel | ieder gooit
  task: dobbelstenen gooien

gamble:
  command:
    zero: gooi alle {dice} dobbelstenen; het vogelhuisje wordt na afloop opnieuw gevuld
    one: >-
      gooi alle {dice} dobbelstenen en gooi één keer zoveel dobbelstenen opnieuw als je wilt; het vogelhuisje wordt
      na afloop opnieuw gevuld
    other: >-
      gooi alle {dice} dobbelstenen en gooi hoogstens {n} keer zoveel dobbelstenen opnieuw als je wilt; het
      vogelhuisje wordt na afloop opnieuw gevuld
  success: als je eindigt met {food} of meer
  summary: gok op dobbelstenen met {food} | waag een gok

hunt:
  command:
    once: >-
      draai de bovenste kaart van de gedekte stapel om. Is de vleugelwijdte minder dan {cm} cm, stop de kaart dan
      weg onder deze vogel. Anders leg je de kaart af
    luck: >-
      draai een voor een hoogstens {n} kaarten van de gedekte stapel om. Zijn hun vleugelwijdtes samen minder dan
      {cm} cm als je ophoudt, dan stop je ze allemaal weg onder deze vogel. Bij {cm} cm of meer leg je ze allemaal
      af
  success: als je iets vangt
  summary:
    once: jaag op vogel onder {cm} cm | vogeljacht
    luck: waag een gok, vang vogels | gokjacht
  task: jagen

draw_bonus:
  command: {one: "trek {n} bonuskaart", other: "trek {n} bonuskaarten en houd er één"}
  after_may: {one: "{n} bonuskaart trekken", other: "{n} bonuskaarten trekken en er één houden"}
  summary: kies 1 van {n} bonuskaarten | kies een bonuskaart | bonuskaart

score_bonus:
  command: kies een van je bonuskaarten. Bewaar voor elk punt dat die nu waard is {food} uit de voorraad op deze vogel
  note:
    replace: Daarna moet je die bonuskaart afleggen en trek je een nieuwe.
    keep: De kaart telt aan het einde van het spel gewoon mee.
  summary: scoor een bonuskaart | scoor bonus

copy_bonus:
  command: kies een bonuskaart van {player} en scoor die met je eigen vogels
  summary: leen een bonuskaart | leen bonus

play_bird:
  command:
    full_cost: speel nog een vogel {place}, tegen de volle kosten
    cheaper: speel nog een vogel {place}, met {food} of 1 ei korting. Een joker telt als dat voedsel
  summary:
    here: speel hier nog een vogel | speel nog een vogel | extra vogel
    habitat: speel nog een {habitat}vogel | nog een {habitat}vogel | extra vogel

migrate:
  command:
    habitat: als dit de laatste vogel van zijn rij is, mag je hem naar een andere van zijn leefomgevingen verplaatsen
    away: >-
      als dit de laatste vogel van zijn rij is, mag je hem verplaatsen naar het spelertableau van {player}, in een
      van zijn leefomgevingen naar keuze. Wat erop of eronder ligt, wordt afgelegd
  success: als hij verhuist
  summary:
    habitat: verhuis naar een andere rij | verhuis
    away: geef hem weg

copy_power:
  command:
    own: gebruik {power} van {bird}, alsof deze vogel die had
    other: gebruik {power} van {bird} op het spelertableau van {player}, alsof deze vogel die had
  power:
    brown: de bruine eigenschap
    white: de witte eigenschap
    pink: de roze eigenschap
    teal: de blauwgroene eigenschap
    yellow: de gele eigenschap
  summary:
    own: kopieer een eigenschap | kopieer
    other: leen andermans eigenschap | leen een eigenschap | kopieer

repeat_power:
  command: kies {bird}. Die vogel gebruikt zijn bruine eigenschap nog een keer
  summary:
    power: herhaal een eigenschap | herhaal
    hunt: laat een roofvogel weer jagen | laat roofvogel opnieuw jagen | jaag opnieuw

activate:
  command: gebruik de bruine eigenschap van {birds}, in een volgorde naar keuze
  summary:
    hunts: je roofvogels jagen | roofvogels jagen | jaag opnieuw
    birds: activeer andere vogels | activeer
  task: andere eigenschappen gebruiken

players:
  offer: "{who} mag {may}."
  block: "{who} krijgt om de beurt deze eigenschap: {text}"
  who:
    all: elke speler
    others: elke andere speler
    fewest: elke speler met de minste vogels in {habitat}
  you_instead: als jij daarbij hoort, en dan in plaats daarvan
  note: Jij kiest wie er begint.
  success: als iemand dat doet
  summary:
    others: "{text} (de anderen) | help anderen"
    others_too: "{text}, anderen ook | {text}"
    fewest: minste vogels? {text} | {text}
    lay:
      one: leg {n} ei, de anderen {theirs} | ieder legt
      other: leg {n} eieren, de anderen {theirs} | {n} eieren, anderen {theirs} | ieder legt

if:
  condition:
    all_actions: als je deze ronde alle vier de verschillende acties hebt gedaan
    eggs_under: {one: als je vogels geen eieren hebben, other: "als je vogels samen minder dan {n} eieren hebben"}
    holds: als je minstens {food} in je eigen voorraad hebt
    laid_on_this: als er eerder deze beurt een ei op deze vogel is gelegd
    took_from_feeder: als je op enig moment in deze beurt {food} uit het vogelhuisje pakt
  summary:
    eggs_under: onder {word} eieren? {text}
    holds: heb je {word}? {text}
    took_from_feeder: "{word} gepakt? {text}"
    laid_on_this: ei gekregen? {text}
    other: "{text} (soms) | {text}"
  task: de eigenschap gebruiken

one_of:
  commands: "{most}, of {last}."
  blocks: "kies er één: {options}."
  block: ({text})
  success: als je een daarvan doet
  summary: "{a} of {b} | {a}"
