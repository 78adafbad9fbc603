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
    cache_all: Je mag dat voedsel houden of op deze vogel bewaren.
    cache_some: Hoogstens {n} daarvan mag je op deze vogel bewaren.
    cache_any: Daarvan mag je zoveel als je wilt op deze vogel bewaren.
    again: Het moet een soort zijn die {you} deze beurt al kreeg.
    give_half: De helft daarvan, naar beneden afgerond, moet naar andere spelers.
  you: {you: je, they: die speler}
  summary:
    supply: pak {food} | {food}
    feeder: pak {food} uit het vogelhuisje | pak {food} uit huisje | {food} uit huisje ||| pak {food} | {food}
    dice: pak {dice} uit het vogelhuisje | pak {dice} uit huisje | pak {dice} | {dice}
    all: pak alle {kind} uit het vogelhuisje | pak alle {kind} uit huisje | alle {kind} uit huisje ||| alle {kind}
    counted: pak {food} {per} | {food} {per} |||| pak {food} | {food}
    may_cache: "{text}, mag {most} bewaren || {text}"
    may_cache_any: "{text}, mag ze bewaren | {text}, mag bewaren || {text}"
    again: "{text} dat je deze beurt al kreeg | {text} van deze beurt | nog eens {kind} ||| {text}"
    give_half: "{text}, geef de helft weg | {text}, geef helft | {text}, verdeel |||| verdeel {kind}"
  gain: "{food}"

gain_each:
  command: pak 1 van elke soort voedsel die in het vogelhuisje ligt
  after_may: 1 van elke soort voedsel in het vogelhuisje pakken
  note: Een gedeelde zijde mag je voor beide soorten gebruiken.
  summary: pak 1 van elke soort in het vogelhuisje | 1 van elke soort in huisje | 1 van elke soort ||| alle {any}
  gain: "{any}"

gain_together:
  command: kies {kinds}. Elke speler mag daar 1 fiche van uit de voorraad pakken
  any_kind: een soort voedsel
  summary: >-
    elke speler pakt {food} naar jouw keuze | ieder: {food} naar jouw keuze | ieder: {food}, jij kiest
    | ieder: zelfde {kind} ||| ieder: {any}
  gain: "{food}"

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
  up_to: hoogstens {things}
  spendable: met {food} op deze vogel mag je betalen alsof het in je voorraad ligt.
  summary:
    spendable: "{text}, ook om te betalen | {text}, besteedbaar ||| {text}"
    supply: bewaar {food}
    feeder: bewaar {food} uit het vogelhuisje | bewaar {food} uit huisje ||| bewaar {food}
    own:
      one: bewaar eigen {kind}
      other: bewaar hoogstens {n}× eigen {kind} | bewaar 1-{n}× eigen {kind} || bewaar {n}× eigen {kind}
    counted: bewaar {food} {per} |||| bewaar {food}
    onto: "{text} {onto} || {text}"
    each: bewaar {food} {onto} ||| bewaar {food} per vogel
    each_own: bewaar {n}× eigen {kind} {onto} | bewaar eigen {kind} {onto} ||| eigen {kind} {onto} | bewaar eigen {kind}
  gain: "{food}"
  price: "{food}"

uncache:
  command: je mag {food} van deze vogel naar je eigen voorraad verplaatsen
  summary: pak een bewaarde {food} terug | pak {food} terug | {food} terug
  gain: "{food}"

swap:
  command: ruil 1 voedsel uit {supply} voor 1 van een andere soort
  after_may: 1 voedsel uit {supply} ruilen voor 1 van een andere soort
  summary: ruil 1 voedsel voor een andere soort | ruil 1 voedsel om | ruil voedsel | ruil {any}
  price: "{any}"
  gain: "{any}"

steal:
  command:
    neighbors: steel {food} van elke speler naast je{cache}
    chosen: steel {food} van een andere speler{cache}
  and_cache: " en bewaar de buit op deze vogel"
  note:
    neighbors: Wie er een kwijtraakt, mag {repayment} pakken.
    chosen: Die speler mag {repayment} pakken.
  repayment: {supply: 1 voedsel naar keuze uit de voorraad, feeder: 1 dobbelsteen uit het vogelhuisje}
  summary:
    neighbors: >-
      steel {food} van elke buur, die voedsel naar keuze pakt | steel {food}, ander pakt voedsel
      | steel {food}, ander pakt {any} | steel {food}, ander +{any} ||| steel {food}
    other: steel {loot}, ander pakt {repayment} | steel {loot}, ander +{repayment} ||| steel {food}
    cached: "en bewaar {food} || {food}"
  gain: "{food}"

give_food:
  command: je mag {food} uit {supply} aan een andere speler geven
  after_may: "{food} uit {supply} aan een andere speler geven"
  summary: geef {food} aan een andere speler | geef een ander {food} | geef ander {food} | geef {food}
  price: geef {food} || {food}

reset_feeder:
  command: ververs het vogelhuisje
  after_may: het vogelhuisje verversen
  summary: ververs het vogelhuisje | ververs huisje | ververs ||| {die}
  summary_then: >-
    ververs het vogelhuisje, {then} | ververs huisje, {then} | ververs, {then} |||| {then}?

remove_die:
  command: haal 1 dobbelsteen naar keuze uit het vogelhuisje
  after_may: 1 dobbelsteen naar keuze uit het vogelhuisje halen
  summary: haal {die} uit het vogelhuisje | haal {die} weg | {die} weg | -{die}

lay:
  command:
    usual: {one: "leg {n} ei op {birds}{per}", other: "leg {n} eieren op {birds}{per}"}
    eggless_row:
      one: kies een rij zonder eieren en leg daar {n} ei op {birds}{per}
      other: kies een rij zonder eieren en leg daar {n} eieren op {birds}{per}
  after_may:
    usual: {one: "{n} ei leggen op {birds}{per}", other: "{n} eieren leggen op {birds}{per}"}
    eggless_row:
      one: een rij zonder eieren kiezen en daar {n} ei leggen op {birds}{per}
      other: een rij zonder eieren kiezen en daar {n} eieren leggen op {birds}{per}
  note:
    spread: Elk ei komt op een andere vogel.
    over_limit: De eilimiet mag daarbij met hoogstens {n} worden overschreden.
  summary:
    usual: leg {eggs} {onto} | {eggs} {onto} ||| leg {eggs} | {eggs}
    each: leg {eggs} {onto} | {eggs} {onto} ||| {eggs} per vogel | {eggs} op elk | eieren
    counted: leg {egg} {onto} {per} | {egg} {onto} {per} | {egg} {per} |||| leg eieren {onto} | eieren {onto}
    eggless_row:
      usual: leg {eggs} in een rij zonder eieren | {eggs} in rij zonder ei ||| {eggs}?
      each: >-
        leg {eggs} op elke vogel in een rij zonder eieren | {eggs} per vogel in rij zonder ei
        || {eggs} op rij zonder ei ||| {eggs} op rij? | {eggs}?
    over_limit: "{text}, ook boven de eilimiet | {text}, ook in vol nest || {text}"
  gain: "{eggs}"

lay_group:
  command: >-
    kies een groep vogels van jou met dezelfde nestsoort, die naast of boven elkaar liggen. Leg 1 ei op elke vogel van
    die groep. Een jokernest past in elke groep
  summary: >-
    leg {egg} op elke vogel van een aaneengesloten groep met één nestsoort
    | {egg} op elke vogel van een groep met één nestsoort | {egg} op groep van één nestsoort
    | {egg} op hele nestgroep | {egg} op nestgroep ||| {egg} op groep
  gain: "{egg}"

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
    you: Je mag zo'n kaart alleen houden als het gaat om {bird}.
    they: Die speler mag de kaart alleen houden als het gaat om {bird}.
    named: Die speler mag de kaart alleen houden als het gaat om {bird}.
    only: Dat mag alleen met {bird}.
    may_reset: Vooraf mag je de vogelhouder verversen of aanvullen.
  summary:
    any:
      one: trek een kaart | trek 1 | kaart
      other: trek {n} kaarten | trek {n}
    deck:
      one: trek een kaart van de stapel | trek een gedekte kaart | trek een kaart | trek 1 | kaart
      other: trek {n} kaarten van de stapel | trek {n} gedekte kaarten | trek {n} kaarten | trek {n}
    tray:
      one: neem een open kaart | open kaart
      other: neem {n} open kaarten | {n} open kaarten
    middle: neem de middelste open kaart | middelste open kaart || middelste kaart | middenkaart
    counted: trek een kaart {per} | trek 1 {per} ||| trek kaarten |||| trek
    keep_if: "{text}, houd bij {bird} | {text} bij {bird} ||| {text}?"
    only: "neem {bird} uit de vogelhouder | open kaart: {bird} | open: {bird} ||| {text}?"
    may_reset: "ververs of vul aan; {text} | ververs evt.; {text} || {text}"
    then_discard: "{text}, {then}"
  gain:
    one: kaart
    other: "{n} kaarten | trek {n}"

sift:
  command:
    at_once: "{draw}. Van die kaarten moet je {shares}"
    set_aside: "{draw} en leg ze apart. Aan het einde van je beurt moet je {shares}"
  from_discards:
    one: trek blind {n} kaart uit de aflegstapel{per}
    other: trek blind {n} kaarten uit de aflegstapel{per}
  note: Je mag alleen kiezen voor {bird}.
  share:
    either: er {n} houden of onder deze vogel wegstoppen,
    keep: er {n} houden
    tuck: er {n} onder deze vogel wegstoppen
    give: er {n} aan een andere speler geven
  rest: {discard: de rest afleggen, keep: de rest houden}
  summary:
    usual: "trek {n} kaarten: {shares} | trek {n}: {shares} || trek {n}: {actions} ||| {shares} | kies uit {n}"
    give: >-
      trek {n} kaarten: {shares} | trek {n}: {shares} || trek {n}: {actions} ||| trek {n}, verdeel ze
      | trek {n}, geef
    counted: >-
      trek een kaart {per}, {shares} | trek 1 {per}, {shares} || trek een paar kaarten, {shares}
      | trek kaarten, {shares} | trek meer, {shares} ||| trek, {shares} | kies kaart
    discards: >-
      trek {n} uit de aflegstapel: {shares} | {n} uit aflegstapel: {shares} || kies uit {n} afgelegde kaarten
      | uit aflegstapel ||| kies uit {n}
    only: "{text} als het {bird} is | {text} ({bird}) || {text}?"
    set_aside: "{text} na je beurt || {text}"
    share:
      keep: houd {count}
      either: houd {count} of stop weg
      tuck: stop {count} weg
      give: geef {count} aan een ander | geef {count}
    action:
      keep: houd
      either: houd of stop weg | kies
      tuck: stop weg
      give: geef
      discard: leg af
    rest:
      keep: houd de rest | houd rest
      discard: leg ze af
  gain: kaart

draft:
  command: >-
    trek één kaart per speler, plus één extra, uit de vogelhouder of van de gedekte stapel. Elke speler kiest er
    één, jij eerst en dan met de klok mee. De laatste kaart is ook voor jou
  summary: >-
    elke speler kiest een kaart, en jij krijgt er 2 | ieder kiest een kaart, jij 2 | 2 kaarten, anderen 1
    | 2 kaarten, ander 1 | ieder: kaart
  gain: "2 kaarten | trek 2"

tuck:
  command:
    optional: stop {cards} {source} weg onder {birds}{per}
    must: daarna moet je {cards} {source} wegstoppen onder {birds}{per}
  after_may:
    optional: "{cards} {source} wegstoppen onder {birds}{per}"
  note: Dat mag alleen met {bird}.
  note_spread: Elke kaart komt onder een andere vogel.
  note_smallest: Dat moet de kaart met de kleinste vleugelwijdte zijn.
  source: {hand: "uit {your} hand", deck: van de gedekte stapel, tray: uit de vogelhouder}
  cards: {one: "{n} kaart", other: "{n} kaarten"}
  up_to: hoogstens {things}
  for_each: voor elke weggestopte kaart
  success_several: als je er minstens één wegstopt
  task: een kaart wegstoppen
  summary:
    hand:
      one: stop een kaart uit je hand weg | stop een handkaart weg | stop handkaart weg || stop 1 weg ||| stop weg
      other: >-
        stop max. {n} kaarten uit je hand weg | stop max. {n} handkaarten weg | stop 1-{n} handkaarten weg
        || stop 1-{n} weg ||| stop weg
    must:
      one: stop verplicht een handkaart weg | stop verplicht 1 weg || stop 1 weg
      other: stop verplicht {n} handkaarten weg | stop verplicht {n} weg || stop {n} weg
    deck:
      one: >-
        stop een kaart van de stapel weg | stop 1 van de stapel weg | stop 1 van stapel weg || stop 1 weg
        ||| stop weg
      other: stop {n} kaarten van de stapel weg | stop {n} van de stapel weg | stop {n} van stapel weg || stop {n} weg
    tray:
      one: stop een open kaart weg | stop open kaart weg ||| stop 1 weg
      other: stop max. {n} open kaarten weg ||| stop 1-{n} weg
    counted: stop een kaart weg {per} | stop 1 weg {per} ||| wegstoppen
    smallest: stop de kleinste open kaart weg | stop kleinste open kaart weg || stop kleinste weg ||| stop 1 weg
    one:
      hand: stop een handkaart weg | stop handkaart weg || stop 1 weg
      deck: stop een gedekte kaart weg || stop 1 weg
      tray: stop een open kaart weg || stop 1 weg
    each: "{text} per {birds} ||| stop weg"
    spread: "{text} per {birds}, max. {n} || stop 1-{n} weg, 1 per vogel | stop 1-{n} weg ||| stop weg"
    only: "{text} als het {bird} is | {text}: {bird} || {text}?"
    habitat: "{text} in {habitat} || {text}"
  price: kaart

give:
  command: geef 1 kaart uit {your} hand aan een andere speler
  after_may: 1 kaart uit {your} hand aan een andere speler geven
  summary: >-
    geef een andere speler een kaart | geef de ander een kaart | geef ander een kaart | geef kaart ||| geef 1 | geef
  price: kaart

reset_tray:
  command: ververs de vogelhouder
  after_may: de vogelhouder verversen
  summary: ververs de vogelhouder | ververs houder ||| ververs | ↻
  summary_then: ververs de vogelhouder en {then} | ververs houder, {then} | ververs, {then} || {then}

clear_tray:
  command: leg zoveel kaarten uit de vogelhouder af als je wilt en vul de lege plekken aan
  success: als je daarbij de kaart aflegt van {bird}
  summary: ververs open kaarten | ververs
  summary_then: >-
    ververs open kaarten; zit er {bird} bij: {then} | ververs open kaarten: {then} bij {bird}
    | ververs: {then} bij {bird} |||| ververs: {then}?

pay:
  command:
    food: betaal {food} uit {supply}
    spent_in: betaal {food} uit {supply} (die telt als uitgegeven {place})
    egg: {one: "betaal {n} ei van {birds}", other: "betaal {n} eieren van {birds}"}
    card: {one: "leg {n} kaart uit {your} hand af", other: "leg {n} kaarten uit {your} hand af"}
    any:
      one: betaal {n} voedselfiche, ei of kaart
      other: betaal {n} keer een voedselfiche, ei of kaart
    up_to: betaal hoogstens {most} {things}
    some: betaal zoveel {things} als je wilt
    gained: betaal daarvan zoveel als je wilt
    all_eggs: betaal alle eieren van {birds}
    each_egg: betaal 1 ei van {birds}, voor zover er een op ligt
  after_may:
    food: "{food} uit {supply} betalen"
    spent_in: "{food} uit {supply} betalen (die telt als uitgegeven {place})"
    egg: {one: "{n} ei van {birds} betalen", other: "{n} eieren van {birds} betalen"}
    card: {one: "{n} kaart uit {your} hand afleggen", other: "{n} kaarten uit {your} hand afleggen"}
    any:
      one: "{n} voedselfiche, ei of kaart betalen"
      other: "{n} keer een voedselfiche, ei of kaart betalen"
    up_to: hoogstens {most} {things} betalen
    some: een willekeurig aantal {things} betalen
    gained: een willekeurig aantal daarvan betalen
    all_eggs: alle eieren van {birds} betalen
    each_egg: 1 ei van {birds} betalen, voor zover er een op ligt
  things:
    food: "{foods} uit {supply}"
    any_food: voedselfiches uit {supply}
    egg: eieren van {birds}
    card: kaarten uit {your} hand
    any: voedselfiches, eieren of kaarten
  for_each: {food: voor elk fiche, egg: voor elk ei, card: voor elke kaart, any: per stuk}
  summary:
    up_to: betaal hoogstens {most} {things} | betaal 1-{most} {things} | 1-{most} {things} ||| {things}
    gained: betaal daarvan naar keuze | betaal {things} | {things}
    alone: betaal {price} ||| betaal
    some: betaal zoveel {things} als je wilt | betaal 1+ {things} | 1+ {things} ||| {things}
    things: {food: "{kind}", egg: "{egg}", card: kaarten, any: "× voedsel, ei of kaart | dingen"}
    all_eggs: betaal elk {egg} van {bird} || betaal elk {egg} van één vogel ||| betaal {egg} | {egg}
    each_egg: betaal {egg} {onto} ||| betaal {egg} per vogel | betaal {egg} | {egg}
    food: betaal {food} | {food}
    egg: betaal {eggs} | {eggs}
    other_egg: betaal {eggs} van een andere vogel | betaal {eggs} van andere vogel || betaal {eggs} | {eggs}
    card:
      one: leg een kaart af | leg kaart af | kaart
      other: leg {n} kaarten af | leg {n} af
    any: betaal {n}× voedsel, ei of kaart | betaal {n} naar keuze | betaal {n}

discard_later:
  command: aan het einde van deze beurt moet je 1 kaart uit je hand afleggen
  after_condition: "{condition}, moet je aan het einde van deze beurt 1 kaart uit je hand afleggen."
  summary: leg er na je beurt 1 af | leg er later 1 af | later 1 af || 1 af
  price: kaart

roll:
  command:
    any: gooi {dice} en pak 1 voedsel van een gegooide soort uit de voorraad
    bare: gooi {dice}
    per_die: gooi {dice}. Voor elke dobbelsteen met {wanted} {catch}
    once: gooi {dice}. Gooi je {wanted}, dan {catch}
    luck: >-
      gooi hoogstens {tries} keer met {dice}. Na elke worp met {wanted} {catch}. Bij een misser stopt de jacht en ben
      je de hele vangst kwijt
  after_may:
    any: "{dice} gooien en 1 voedsel van een gegooide soort uit de voorraad pakken"
  catch:
    cache: bewaar je {prey} uit de voorraad op deze vogel
    gain: pak je {prey} uit de voorraad
    either: pak je {prey} uit de voorraad, om te houden of op deze vogel te bewaren
  dice: {one: "{n} dobbelsteen{per}", other: "{n} dobbelstenen{per}"}
  dice_outside: de dobbelstenen die buiten het vogelhuisje liggen
  such_food: 1 fiche van die soort
  success_bare: als je {wanted} gooit
  success: als je iets vangt
  task: dobbelstenen gooien
  summary:
    any: >-
      gooi {dice}, pak 1 voedsel uit de worp | gooi {dice}, pak 1 voedsel || dobbel om voedsel
      | dobbel om {any} ||| gooi {die} | {any}
    once: >-
      gooi {dice}: bij {kind} {catch} je er een | gooi {dice}: bij {kind} {catch} je 1 || dobbel met {dice} om {kind}
      | dobbel om {kind} | vang {kind}? ||| {kind}?
    bare: gooi {kind} met {dice} || gooi {kind} ||| {kind}?
    per_die: >-
      gooi {dice}: bewaar elke {kind} uit de worp | gooi {dice}: bewaar elke {kind} || dobbel om elke {kind}
      | dobbel om {kind} | vang {kind}? ||| {kind}?
    luck: >-
      gooi max. {tries} keer {dice} en {catch} {kind}; bij een misser is alles weg
      | max. {tries} keer {dice}: {catch} {kind} of verlies alles || gok met {dice}: {catch} {kind}
      | gok met {dice} op {kind} | gok op {kind} ||| {kind}?
    dice:
      outside: de dobbelstenen buiten het huisje | {die} buiten huisje | losse {die}
      counted: "{die} {per} || dobbelstenen"
    catch:
      cache: bewaar
      gain: pak
      either: pak of bewaar | pak
  gain: "{kind}"

gamble:
  command:
    zero: gooi alle {dice} dobbelstenen. Na afloop wordt het vogelhuisje opnieuw gevuld
    one: >-
      gooi alle {dice} dobbelstenen. Je mag één keer dobbelstenen naar keuze opnieuw gooien. Na afloop wordt het
      vogelhuisje opnieuw gevuld
    other: >-
      gooi alle {dice} dobbelstenen. Je mag {n} keer dobbelstenen naar keuze opnieuw gooien. Na afloop wordt
      het vogelhuisje opnieuw gevuld
  success: als je minstens {food} hebt gegooid
  summary: gooi {food} met {dice}, met herkansingen | gooi {food} met {dice} | gooi {food} ||| {food}?

hunt:
  command:
    once: >-
      draai de bovenste kaart van de gedekte stapel om. Is de vleugelwijdte minder dan {cm} cm, stop de kaart dan
      weg onder deze vogel. Anders leg je de kaart af
    only: >-
      draai de bovenste kaart van de gedekte stapel om. Is het {bird}, stop de kaart dan weg onder deze vogel.
      Anders leg je de kaart af
    luck: >-
      draai een voor een hoogstens {n} kaarten van de gedekte stapel om. Zijn hun vleugelwijdtes samen minder dan
      {cm} cm als je ophoudt, dan stop je ze allemaal weg onder deze vogel. Bij {cm} cm of meer leg je ze allemaal
      af
  success: als je iets vangt
  task: jagen
  summary:
    once: >-
      jaag: stop de bovenste kaart weg als die onder {cm} cm is | jaag: stop kaart onder {cm} cm weg
      | jaag op vogel onder {cm} cm | jaag onder {cm} cm | jaag <{cm} cm | jaag <{cm} ||| jaag
    luck: >-
      jaag op 1-{tries} kaarten: stop ze weg als ze samen onder {cm} cm zijn
      | jaag op 1-{tries} vogels, samen onder {cm} cm | jaag op 1-{tries}, samen <{cm} cm
      | jaag, samen <{cm} cm | jaag, samen <{cm} ||| gokjacht | jaag
    only: "jaag: stop de bovenste kaart weg als het {bird} is | jaag op {bird} ||| jaag"
  gain: punten | pt

hunt_food:
  command:
    one: >-
      draai de bovenste kaart van de gedekte stapel om en leg die af. Bewaar {food} op deze vogel voor elke keer dat
      er {symbol} in de voedselkosten staat
    other: >-
      draai {n} kaarten van de gedekte stapel om en leg ze af. Bewaar {food} uit de voorraad op deze vogel
      voor elke keer dat er {symbol} in hun voedselkosten staat
  success: als je iets vangt
  task: jagen
  summary: >-
    draai er {n} om: bewaar elke {kind} in hun kosten | draai {n} om: bewaar {kind} uit kosten
    || jaag op {kind} in {n} kaarten | jaag op {kind} ||| {kind}?
  gain: "{kind}"

draw_bonus:
  command:
    all: {one: "trek {n} bonuskaart", other: "trek {n} bonuskaarten"}
    some: "trek {n} bonuskaarten en houd er {kept}"
    counted: "trek {n} bonuskaart{per} en houd er {kept}"
    discards: "bekijk de afgelegde bonuskaarten en houd er {kept}"
  after_may:
    all: {one: "{n} bonuskaart trekken", other: "{n} bonuskaarten trekken"}
    some: "{n} bonuskaarten trekken en er {kept} houden"
    counted: "{n} bonuskaart{per} trekken en er {kept} houden"
    discards: "de afgelegde bonuskaarten bekijken en er {kept} houden"
  kept: {one: één, other: "{n}"}
  note: Daarna mag je zoveel voedsel afleggen als je wilt, om er evenveel bij te trekken. Houd {kept} van de getrokken kaarten.
  summary:
    all:
      one: trek een bonuskaart | bonuskaart ||| bonus
      other: trek {n} bonuskaarten | {n} bonuskaarten | {n} bonus ||| bonus
    some: >-
      trek {n} bonuskaarten, houd er {keep} | kies {keep} van {n} bonuskaarten | {keep} van {n} bonuskaarten
      || bonuskaart ||| bonus
    counted: trek een bonuskaart {per}, houd er {keep} | bonuskaart {per}, houd {keep} || bonuskaart ||| bonus
    discards: houd {keep} van de afgelegde bonuskaarten | afgelegde bonuskaart || bonuskaart ||| bonus
    more_for_food: >-
      trek {n} bonuskaart en 1 extra per betaalde {any}, houd er {keep} | bonuskaart, +1 per {any}, houd {keep}
      || bonuskaart ||| bonus
  gain: bonus

discard_bonus:
  command: {one: "leg een van je bonuskaarten af", other: "leg {n} van je bonuskaarten af"}
  after_may: {one: "een van je bonuskaarten afleggen", other: "{n} van je bonuskaarten afleggen"}
  must:
    one: je moet een van je bonuskaarten afleggen, oud of nieuw
    other: je moet {n} van je bonuskaarten afleggen, oud of nieuw
  summary:
    one: leg een bonuskaart af | leg bonus af | -1 bonus
    other: leg {n} bonuskaarten af | leg {n} bonus af | -{n} bonus
  price: bonus

score_bonus:
  command: kies een van je bonuskaarten. Bewaar voor elk punt dat die nu waard is {food} uit de voorraad op deze vogel
  note:
    replace: Daarna moet je die bonuskaart afleggen en een nieuwe trekken.
    keep: De bonuskaart telt aan het einde van het spel gewoon weer mee.
  summary:
    keep: >-
      bewaar {food} per punt dat een bonuskaart nu waard is | bewaar {food} per punt van een bonuskaart
      | bewaar {food} per bonuspunt | {food} per bonuspunt ||| scoor bonus
    replace: >-
      bewaar {food} per punt van een bonuskaart en vervang die | scoor een bonuskaart nu en vervang die
      | scoor en vervang bonuskaart | scoor en ruil bonus | scoor, ruil bonus ||| ruil bonus
  gain: punten

copy_bonus:
  command: kies een bonuskaart van {player} en scoor die met je eigen vogels
  summary: >-
    scoor een bonuskaart van je {player} met je eigen vogels | kopieer een bonuskaart van je {player}
    | kopieer bonuskaart van {player} | kopieer bonus van {player} | leen bonus van {player} ||| leen bonus
  gain: bonus

count_double:
  command: als het doel vogels telt en deze vogel eraan voldoet, telt hij voor twee
  note: Met de duetplattegrond mag je bij het spelen een tweede fiche plaatsen.
  summary: telt als 2 vogels voor het doel | telt dubbel voor het doel | dubbel voor doel | doel ×2 ||| ×2
  gain: ×2

play_bird:
  command:
    full_cost: speel nog een vogel {place}, tegen de normale kosten
    cheaper: speel nog een vogel {place}, met {food} of 1 ei korting. De korting geldt ook voor een joker
    fewer_eggs:
      one: speel nog een vogel {place}, met 1 ei korting
      other: speel nog een vogel {place}, met {n} eieren korting
    no_eggs: speel nog een vogel {place}, wel voor zijn voedsel maar zonder eieren te betalen
  anywhere: in een leefomgeving naar keuze
  summary:
    anywhere: speel nog een vogel | extra vogel
    fewer_eggs: "{text} met {eggs} korting | {text}, {eggs} korting | {text}, -{eggs} || {text}"
    no_eggs: "{text}, kost geen {egg} | {text}, geen {egg} || {text}"
    here: speel nog een vogel in deze rij | speel hier nog een vogel | extra vogel hier ||| extra vogel
    habitat: speel nog een {habitat}vogel | extra {habitat}vogel ||| extra vogel
    cheaper: "{text} met {food} of {egg} korting | {text}, {food}/{egg} korting | {text}, -{food}/{egg} || {text}"
  gain: "+1 vogel"

sideways:
  command:
    anywhere: je mag deze vogel dwars over de volgende 2 vakken van zijn rij leggen, voor de eieren van het eerste
    habitat: je mag deze vogel dwars over de volgende 2 vakken {place} leggen, voor de eieren van het eerste
  summary: mag dwars over 2 vakken liggen | mag 2 vakken vullen | mag dwars || dwars
  gain: dwars

cover:
  command:
    anywhere: >-
      je mag deze vogel gratis boven op een van je vogels spelen, in een rij waar hij kan leven. Die vogel verliest
      zijn eieren en bewaarde voedsel en wordt met zijn kaarten onder deze weggestopt
    habitat: >-
      je mag deze vogel gratis boven op een van je vogels {place} spelen. Die vogel verliest zijn eieren en bewaarde
      voedsel en wordt met zijn kaarten onder deze weggestopt
  summary: mag gratis boven op een vogel | gratis op een vogel || bovenop
  gain: bovenop

replace:
  command:
    anywhere: >-
      je mag deze vogel op de plaats van een van je vogels spelen, zonder eieren te betalen. Die vogel leg je af met
      alles wat erop of eronder ligt
    habitat: >-
      je mag deze vogel op de plaats van een van je vogels {place} spelen, zonder eieren te betalen. Die vogel leg je
      af met alles wat erop of eronder ligt
  summary: mag een van je vogels vervangen | vervang een vogel | vervang vogel || vervang
  price: vogel

pay_cards:
  command: elk {food}symbool in de kosten van deze vogel mag je betalen met een handkaart, die je eronder wegstopt
  summary: stop handkaarten weg in plaats van {kind} | betaal {kind} met kaarten | kaart voor {kind} || kaart={kind}
  gain: kaart={kind}

migrate:
  command:
    habitat: als dit de laatste vogel van zijn rij is, mag je hem naar een andere van zijn leefomgevingen verplaatsen
    away: >-
      als dit de laatste vogel van zijn rij is, mag je hem verplaatsen naar het spelertableau van {player}, in een
      rij waar hij kan leven. Wat erop of eronder ligt, wordt afgelegd
  success: als hij verhuist
  summary:
    habitat: >-
      verhuis hem als laatste van de rij naar een andere rij | achteraan? verhuis naar andere rij
      | achteraan? naar andere rij || naar andere rij ||| verhuis
    away: >-
      geef deze vogel als laatste van de rij aan je {player} | achteraan? geef hem aan {player}
      || geef deze vogel aan {player} | geef deze vogel weg | geef vogel weg | geef vogel ||| geef
  price: vogel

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
    own: kopieer een {power} van een eigen vogel | kopieer een {power} ||| kopieer
    other: >-
      kopieer een {power} van je {player} | kopieer {power} van {player} | leen {power} van {player}
      || leen eigenschap van {player} | doe vogel van {player} na ||| doe {player} na | kopieer
    habitat: >-
      kopieer een {power} van een {habitat}vogel van je {player} | kopieer {habitat}vogel van {player}
      | doe {habitat}vogel van {player} na ||| doe {player} na | kopieer
    power:
      brown: bruine eigenschap
      white: witte eigenschap
      pink: roze eigenschap
      teal: blauwgroene eigenschap
      yellow: gele eigenschap
  gain: kopieer

repeat_power:
  command: kies {bird}. Die vogel gebruikt zijn bruine eigenschap nog een keer
  summary:
    power: herhaal een andere bruine eigenschap | herhaal een eigenschap | herhaal eigenschap ||| herhaal
    hunt: laat een andere roofvogel opnieuw jagen | herhaal een jacht | herhaal jacht | jaag weer ||| herhaal
    in_row: "{text} in deze rij | {text} in rij || {text}"
  gain: herhaal

activate:
  command: gebruik de bruine eigenschap van {birds}, in een volgorde naar keuze
  task: andere eigenschappen gebruiken
  summary:
    hunts: al je andere roofvogels gaan op jacht | al je roofvogels jagen | roofvogels jagen ||| jacht
    birds: gebruik meerdere bruine eigenschappen | activeer vogels ||| activeer
  gain: activeer

players:
  offer: "{who} mag {may}."
  block: "{who} gebruikt op zijn beurt deze eigenschap: {text}"
  who:
    all: elke speler
    others: elke andere speler
    fewest: elke speler met de minste vogels in {habitat}
  you_instead: als dat voor jou geldt, en dan in plaats daarvan
  choose: kies een andere speler.
  both: ieder van jullie
  that_player: die speler
  offer_both: jij en die speler mogen elk {may}.
  chosen_block: "{who} mag dit doen: {text}"
  yours: "voor jezelf: {text}"
  note: Jij kiest wie er begint.
  success: als iemand dat doet
  summary:
    all: "elke speler: {text} | ieder: {text} ||| ieder:{text} | elk: {text} | elk:{text}"
    others: "andere spelers: {text} | anderen: {text} | ander: {text}"
    both: "jij en een ander: {text} | jij en ander: {text} | jij+ander: {text}"
    chosen: "{yours}; één ander: {text} | {yours}; ander: {text} | {yours}; ander {text} |||| {yours} +ander"
    fewest: >-
      wie de minste {habitat}vogels heeft: {text} | minste {habitat}vogels: {text} | minste in {habitat}: {text}
      ||| minste vogels: {text} | minste: {text} | minst: {text}
    fewer: >-
      {text}; andere spelers leggen er {theirs} | {text}, andere spelers {theirs} | {text}, anderen {theirs}
      | {text}, ander {theirs}
    too_if: >-
      {text}; anderen ook, en houden alleen {bird} | {text}; anderen ook bij {bird} || {text}, anderen soms ook
      | {text}, anderen ook | {text}, ander ook
    too_for: >-
      {text}; anderen ook ({pay}) || {text}; anderen tegen betaling | {text}; ander mag kopen ||| {text}; ander koopt

if:
  condition:
    all_actions: als je deze ronde alle vier de acties hebt gedaan
    eggs_under: {one: als je vogels geen eieren hebben, other: "als je vogels samen minder dan {n} eieren hebben"}
    holds: als je minstens {food} in je eigen voorraad hebt
    other_holds: als {player} minstens {food} in de eigen voorraad heeft
    laid_on_this: als er eerder deze beurt een ei op deze vogel is gelegd
    took_from_feeder: als je op enig moment in deze beurt {food} uit het vogelhuisje pakt
  task: de eigenschap gebruiken
  summary:
    all_actions: alle 4 de acties gedaan? {text} | alle 4 acties? {text} | 4 acties? {text} |||| {text}?
    eggs_under: "{text} als je minder dan {eggs} hebt | {text} als je <{eggs} hebt || {text} bij <{eggs} ||| {text}?"
    holds: "{text} als je {food} hebt | heb je {food}? {text} | {text} bij {food} ||| {text}?"
    other_holds: "{text} als je {player} {food} heeft | {text} als {player} {food} heeft ||| {text}?"
    took_from_feeder: >-
      {text} als je deze beurt {food} uit het huisje pakt | {text} als je {food} uit huisje pakt
      | {text} als je {food} pakt | {text} bij {food} ||| {text}?
    laid_on_this: >-
      {text} als hier deze beurt {egg} is gelegd | hier net {egg} gelegd? {text} | net {egg} hier? {text}
      | {egg} hier? {text} ||| {text}?
    several: "onder voorwaarden: {text} | soms: {text} | {text}?"

at_turn_end:
  success: als deze beurt eindigt
  may: aan het einde van die beurt {may}
  summary: na de beurt
  summary_then: "{then} aan het einde van de beurt | {then} na de beurt || {then}"

one_of:
  commands: "{most}, of {last}."
  offers: je mag {most}, of {last}.
  blocks: "kies er één: {options}."
  block: ({text})
  success: als je een daarvan doet
  summary: "{a} of {b} || {a}/{b}"
