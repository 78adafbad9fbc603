# The English questions.yaml explains the keys. A `task` follows "je moet" and "mag".

action:
  prompt: "{player}, wat doe je deze beurt?"
  help: >-
    Elke beurt doe je één actie: een vogel uit je hand spelen, voedsel pakken in het bos, eieren leggen in de weide
    of kaarten trekken in het moeras. Hoe meer vogels er in een rij liggen, hoe meer de actie oplevert, en daarna
    gebruik je de bruine eigenschappen van die rij van rechts naar links.
  task: een actie kiezen

keep_five:
  prompt:
    usual: "{player}, houd {n} van deze vogels en voedselfiches. Welke?"
    more:
      one: "{player}, houd nog 1 vogel of voedselfiche. Welke?"
      other: "{player}, houd nog {n} vogels of voedselfiches. Welke?"
  help: >-
    Je kreeg vijf vogels en van elke soort één voedselfiche, en van die tien houd je er vijf naar keuze. Twee
    of drie goedkope vogels met het voedsel om ze te spelen zijn een goed begin.
  task: vogels en voedsel kiezen

keep_bonus:
  prompt:
    usual: {one: "{player}, welke bonuskaart houd je?", other: "{player}, welke {n} bonuskaarten houd je?"}
    more: "{player}, welke bonuskaart houd je nog meer?"
  help: >-
    Een bonuskaart levert aan het einde van het spel punten op en blijft tot dan geheim. Je houdt er nu {n} en legt
    de rest af.
  task: een bonuskaart houden

way:
  prompt: "{player}, hoe komt {bird} in {habitat}?"
  help: >-
    Door een witte eigenschap mag je {bird} anders spelen dan gewoonlijk. Je kiest nu, voordat je betaalt. Later doet
    die eigenschap niets meer.
  task: kiezen hoe de vogel gespeeld wordt

pay_cards:
  prompt:
    usual:
      one: "{player}, {bird}: betaal je {food} met een kaart?"
      other: "{player}, {bird}: een kaart voor {food}? Hooguit {n}."
    more: "{player}, {bird}: nog een kaart voor {food}?"
  help: >-
    Elke kaart die je onder {bird} wegstopt, vervangt één voedsel uit de kosten en is een punt waard. De rest betaal
    je met voedsel. Een kaart past bij geen enkel voedselveld op de duetplattegrond.
  task: met kaarten betalen
  skip: Betaal met voedsel

ignore:
  prompt: "{player}, welke korting neem je op {bird}?"
  help: >-
    Door de eigenschap waarmee je {bird} speelt, hoef je één onderdeel van de kosten niet te betalen. Voedsel dat je niet
    betaalt, past bij geen enkel veld op de duetplattegrond.
  task: een korting kiezen

pay_eggs:
  prompt:
    one: "{player}, betaal 1 ei om {bird} te spelen. Van welke vogel?"
    other: "{player}, betaal {n} eieren om {bird} te spelen. Van welke vogels?"
  help: >-
    Een vogel kost 1 ei in kolom 2 en 3, en 2 eieren in kolom 4 en 5. Je mag ze van al je vogels pakken. Elk ei dat
    je betaalt, kost je een punt.
  task: de eieren betalen

pay:
  prompt: "{player}, welk voedsel betaal je voor {bird}?"
  help:
    usual: >-
      Je betaalt voor {bird} uit je eigen voorraad, en twee willekeurige voedselfiches mogen één voedsel vervangen. Je
      duetfiche mag daarna op een veld met voedsel dat je hebt betaald. Bij twee voor één telt het voedsel dat
      je hebt vervangen.
    no_map: >-
      Je betaalt voor {bird} uit je eigen voorraad; bewaard voedsel telt niet mee. Twee willekeurige voedselfiches mogen
      één voedsel vervangen.
  task: het voedsel betalen

place:
  prompt:
    usual: "{player}, waar plaats je je duetfiche?"
    two_tokens: "{player}, waar plaats je het eerste van twee duetfiches?"
    more: "{player}, waar plaats je je tweede duetfiche?"
  help: >-
    Het fiche gaat op een vrij veld in {habitat} met de nestsoort, de vleugelwijdte of de snavel van {bird}, of met
    voedsel dat je ervoor betaalde. Fiches tellen voor de rondedoelen, en elk fiche in je grootste groep is een
    punt waard. Een fiche op het resetveld telt nergens voor. Je kunt het later inleveren om de vogelhouder of het vogelhuisje te verversen.
  task: een duetfiche plaatsen

reset_first:
  prompt: "{player}, lever je een resetfiche in voordat {other} kiest?"
  help: >-
    Het is jouw beurt, dus je mag nog een fiche van het resetveld inleveren. Doe je dat nu, dan heeft {other} zo
    meteen iets anders te kiezen.
  task: verversen of doorgaan
  skip: Nee, ga door

end_turn:
  prompt: "{player}, beëindig je je beurt, of lever je eerst een resetfiche in?"
  help: >-
    Je actie is klaar, maar je hebt nog een fiche op het resetveld. Je mag het nu inleveren om de vogelhouder of
    het vogelhuisje te verversen, of het houden voor een latere beurt.
  task: de beurt beëindigen

discard_owed:
  prompt:
    one: "{player}, je moet na je beurt nog een kaart afleggen. Welke?"
    other: "{player}, je moet na je beurt nog {n} kaarten afleggen. Welke?"
  help: >-
    Je hebt deze beurt met een eigenschap kaarten getrokken, en daarvoor leg je er aan het einde een af. Dat mag elke
    kaart uit je hand zijn.
  task: een kaart afleggen

order:
  prompt: "{player}, welke eigenschap gebruik je nu?"
  help: >-
    Je kunt nu meerdere eigenschappen gebruiken, in een volgorde naar keuze. De ene kan opleveren wat de andere nodig
    heeft, en je hoeft ze niet allemaal te gebruiken.
  task: een eigenschap kiezen
  skip: Geen van deze gebruiken

use:
  prompt:
    usual: "{player}, gebruik je de eigenschap van {power}?"
    share: "{player}, doe je mee met de eigenschap van {power}?"
  help: Op de kaart staat wat de eigenschap doet. Als je eraan begint, moet je ook de genoemde kosten betalen.
  task: over een eigenschap beslissen
  label: {use: Gebruiken}

either:
  prompt: "{player}, bij {power} mag je kiezen. Wat wordt het?"
  help: Je mag er maar één kiezen. Eieren, bewaard voedsel en weggestopte kaarten zijn een punt per stuk waard.
  task: een beloning kiezen
  label:
    cache: Bewaar {what}
    cache_split: Bewaar {what} ({face})
    tuck: Stop {what} weg
    tuck_deck: Stop een gedekte kaart weg

take:
  gain:
    usual: {one: een dobbelsteen pakken, other: "{n} dobbelstenen pakken"}
    more: {one: nog 1 dobbelsteen pakken, other: "nog {n} dobbelstenen pakken"}
    all: alle passende dobbelstenen pakken
  ask: {one: "Welke?", other: "Welke?"}
  help: >-
    Elke dobbelsteen uit het vogelhuisje levert één voedselfiche op. Bij een gedeelde zijde kies je een van de twee.
    Tonen alle dobbelstenen dezelfde zijde, dan mag je ze eerst alle vijf opnieuw gooien.
  task: een dobbelsteen pakken
  no_effect: In het vogelhuisje ligt geen passende dobbelsteen.
  skip: Niets pakken

gain:
  gain: {usual: "{food} pakken", more: "nog {food} pakken"}
  ask: {usual: "Wat kies je?", one_food: "Doe je dat?"}
  help: >-
    Dit voedsel komt uit de algemene voorraad, dus het vogelhuisje blijft zoals het is. Het gaat naar je eigen
    voorraad.
  task: voedsel pakken
  skip: Niets pakken

cache:
  gain: {usual: "{food} bewaren", more: "nog {food} bewaren"}
  ask: {usual: "Wat kies je?", birds: "Waar?", one_food: "Doe je dat?"}
  help: >-
    Bewaard voedsel ligt op een vogel en is een punt waard. Het komt uit de algemene voorraad en je kunt het niet
    uitgeven.
  task: voedsel bewaren

cache_own:
  gain: {usual: "{food} uit je voorraad bewaren", several: "tot {food} bewaren", more: "nog {food} bewaren"}
  ask: {usual: "Wat kies je?", own_foods: "Wat kies je?", birds: "Waar?", one_food: "Doe je dat?"}
  help: >-
    Dit voedsel gaat uit je eigen voorraad op een vogel. Daar is het een punt waard, maar kun je het niet uitgeven.
  task: voedsel bewaren
  no_effect: "{player} heeft geen passend voedsel."

cache_die:
  gain: {one: een dobbelsteen bewaren, other: "{n} dobbelstenen bewaren"}
  ask: {one: "Welke?", other: "Welke?"}
  help: >-
    Je pakt een dobbelsteen uit het vogelhuisje en het voedsel gaat op een vogel, waar het een punt waard is. Tonen
    alle dobbelstenen dezelfde zijde, dan mag je ze eerst alle vijf opnieuw gooien.
  task: een dobbelsteen bewaren
  no_effect: In het vogelhuisje ligt geen passende dobbelsteen.

cache_gained:
  prompt: "{player}, bewaar je dit voedsel op {power}?"
  help: >-
    Op de vogel is het voedsel een punt waard, maar kun je het niet uitgeven. In je voorraad kun je er vogels mee
    betalen.
  task: voedsel bewaren
  skip: In mijn voorraad houden

uncache:
  gain: "{food} terughalen"
  ask: Doe je dat?
  help: Het voedsel gaat van de vogel naar je voorraad. Daar kun je het uitgeven, maar is het geen punt meer waard.
  task: bewaard voedsel terughalen

spend_cache:
  prompt: "{player}, betaal je dat {food} liever van {bird}?"
  help: >-
    Met het voedsel op deze vogel betaal je zoals met je voorraad. Op de vogel is het een punt waard, maar voor
    rondedoelen, bonuskaarten en een gelijke stand telt alleen je voorraad.
  task: kiezen waar het voedsel vandaan komt
  skip: Uit mijn voorraad
  label: {uncache: Van de vogel}

take_each:
  prompt: "{player}, {power} geeft één van elke soort in het huisje. Welke nu?"
  help: >-
    Je mag elke soort voedsel één keer pakken, en de dobbelsteen gaat uit het vogelhuisje. Een gedeelde zijde mag je
    voor beide soorten gebruiken. Opnieuw gooien mag niet.
  task: een dobbelsteen pakken
  skip: Niets pakken

gain_together:
  prompt: "{player}, {power} geeft iedereen hetzelfde voedsel. Welk?"
  help: Je pakt één fiche van de soort die je kiest uit de algemene voorraad. Daarna mag elke andere speler dat ook.
  task: voedsel voor iedereen kiezen

steal:
  gain: "{food} stelen"
  ask: {usual: "Doe je dat?", foods: "Welk?", players: "Van wie?"}
  help: >-
    Het voedsel komt uit de eigen voorraad van een andere speler, die niet mag weigeren. Op de kaart staat wat die
    speler ervoor terugkrijgt.
  task: voedsel stelen
  no_effect: Dat voedsel valt bij niemand te stelen.

give_food:
  prompt:
    owed: "{player}, door {power} deel je {food} uit. Aan wie?"
  gain: "{food} weggeven"
  ask: {usual: "Doe je dat?", foods: "Welk?", players: "Aan wie?"}
  help: Het voedsel gaat uit je eigen voorraad naar een andere speler. Nectar die je weggeeft, telt niet als uitgegeven.
  task: voedsel weggeven
  no_effect: "{player} heeft geen geschikt voedsel."

remove_die:
  gain: een dobbelsteen weghalen
  ask: Welke?
  help: >-
    De dobbelsteen gaat uit het vogelhuisje, maar je krijgt het voedsel niet. Was het de laatste, dan worden alle vijf
    opnieuw gegooid.
  task: een dobbelsteen weghalen

swap_out:
  gain: voedsel ruilen
  ask: Wat lever je in?
  help: Je levert één voedselfiche uit je voorraad in. Daarna pak je er een van een andere soort.
  task: voedsel ruilen
  no_effect: "{player} heeft geen voedsel."

swap_in:
  prompt: "{player}, welk voedsel neem je ervoor terug?"
  help: Je hebt één voedselfiche ingeleverd. Pak een andere soort uit de algemene voorraad.
  task: ander voedsel pakken

lay:
  gain:
    usual: {one: een ei leggen, other: "{n} eieren leggen"}
    more: {one: nog 1 ei leggen, other: "nog {n} eieren leggen"}
    eggless_row: leggen in een rij zonder ei
  ask:
    usual: {one: "Op welke vogel?", other: "Op welke vogels?"}
    eggless_row: Welke?
  help:
    usual: >-
      Elk ei is een punt waard, en vanaf kolom 2 kost het eieren om een vogel te spelen. Op een vogel passen niet meer
      eieren dan zijn eilimiet aangeeft. Wat niet past, gaat verloren.
    eggless_row: Kies een vogel in een rij zonder eieren. Die krijgt het eerste ei, en de rest komt in dezelfde rij.
  task: een ei leggen
  no_effect: Geen geschikte vogel heeft nog plek.
  skip: Geen eieren leggen

group:
  gain: eieren op een groep leggen
  ask: Welke?
  help: >-
    Een groep bestaat uit vogels met dezelfde nestsoort die in een rij of kolom aan elkaar grenzen; een jokernest
    past overal bij. Elke vogel in de groep die nog plek heeft, krijgt een ei.
  task: een groep kiezen

draw:
  gain:
    usual: {one: een kaart trekken, other: "{n} kaarten trekken"}
    more: {one: nog 1 kaart trekken, other: "nog {n} kaarten trekken"}
  ask:
    usual: {one: "Welke?", other: "Welke?"}
    deck: Doe je dat?
    may_reset: Of ververs eerst.
  help:
    usual: >-
      Je trekt één kaart tegelijk: een open kaart uit de vogelhouder of de bovenste van de gedekte stapel. De
      vogelhouder wordt pas aan het einde van je beurt aangevuld.
    deck: Deze kaarten moeten van de gedekte stapel komen. Je mag er minder trekken dan je tegoed hebt.
    tray: Deze kaarten moeten uit de vogelhouder komen. Die wordt pas aan het einde van de beurt aangevuld.
    may_reset: >-
      De kaart moet uit de vogelhouder komen, en van de soort zijn die de eigenschap noemt. Vooraf mag je de
      vogelhouder één keer gratis verversen of aanvullen.
  task: een kaart trekken
  no_effect: Er valt geen kaart te trekken.
  skip: Niets trekken
  label: {refill: Vul aan}

tuck_hand:
  prompt:
    must:
      one: "{player}, voor {power} moet je een kaart wegstoppen. Welke?"
      other: "{player}, voor {power} moet je {n} kaarten wegstoppen. Welke?"
  gain:
    usual: {one: een kaart wegstoppen, other: "max. {n} kaarten wegstoppen"}
    more: {one: nog 1 kaart wegstoppen, other: "nog {n} kaarten wegstoppen"}
  ask: {one: "Welke?", other: "Welke?"}
  help: >-
    Een weggestopte kaart gaat uit je hand gedekt onder een vogel. Daar is hij een punt waard, maar je kunt hem
    niet meer spelen.
  task: een kaart wegstoppen
  no_effect: "{player} heeft geen geschikte kaart."

tuck_deck:
  gain: {one: een gedekte kaart wegstoppen, other: "{n} gedekte kaarten wegstoppen"}
  ask: {usual: "Doe je dat?", birds: "Waar?"}
  help: De bovenste kaart van de gedekte stapel gaat onder een vogel. Dat kost je niets en levert een punt op.
  task: een kaart wegstoppen
  label:
    tuck_deck: Stop de bovenste kaart weg

tuck_tray:
  gain: {one: een open kaart wegstoppen, other: "{n} open kaarten wegstoppen"}
  ask: {one: "Welke?", other: "Welke?"}
  help: >-
    Een kaart uit de vogelhouder gaat gedekt onder een vogel. Dat levert een punt op, en niemand kan de kaart nog trekken.
  task: een kaart wegstoppen
  no_effect: In de vogelhouder ligt geen passende kaart.

give:
  gain: een kaart weggeven
  ask: Welke?
  help: De kaart gaat uit jouw hand naar die van een andere speler. Weigeren mag niet.
  task: een kaart weggeven
  no_effect: "{player} heeft geen kaarten."

clear_tray:
  prompt:
    usual: "{player}, met {power} mag je open kaarten vervangen. Welke?"
    more: "{player}, leg je nog een kaart af, of vul je de vogelhouder aan?"
  help: >-
    Leg een voor een kaarten uit de vogelhouder af, en vul hem aan als je klaar bent. Op de kaart staat welke
    afgelegde vogel een beloning oplevert.
  task: de vogelhouder verversen

cost_food:
  prompt:
    usual: "{player}, betaal je {food} om {power} te gebruiken?"
    more_bonus: "{player}, betaal je voedsel om uit één bonuskaart meer te kiezen?"
    trade: "{player}, ruil je een voedselfiche voor een extra ei?"
    feeder: "{player}, betaal je voedsel om eerst alle vijf de stenen te gooien?"
    new_tray: "{player}, betaal je voedsel om eerst de vogelhouder te verversen?"
    more: "{player}, {power} kost nog {food}. Wat betaal je?"
    up_to: {one: "{player}, betaal je {food} voor {power}?", other: "{player}, betaal je tot {food} voor {power}?"}
    up_to_more: "{player}, betaal je nog meer voor {power}, of stop je?"
  help:
    usual: Je krijgt de beloning alleen als je alles betaalt. Bewaard voedsel telt niet mee, en twee voor één mag hier niet.
    more_bonus: Voor elk voedselfiche trek je een extra bonuskaart. Je ziet ze pas als je klaar bent met betalen, en je houdt er één.
    trade: >-
      Met {birds} vogels in de weide mag je een voedselfiche betalen voor een extra ei. Dat mag {times}.
    feeder: >-
      Voordat je dobbelstenen pakt, mag je in deze kolom één keer een voedselfiche betalen om ze alle vijf te gooien.
    new_tray: >-
      Voordat je kaarten trekt, mag je in deze kolom één keer een voedselfiche betalen om de vogelhouder te verversen.
    up_to: &as_many >-
      Je kiest zelf hoeveel je betaalt. De beloning komt als je klaar bent;
      daarna kun je niet meer bijbetalen.
    up_to_more: *as_many
  task: voedsel betalen
  no_effect: "{player} heeft te weinig voedsel."

cost_egg:
  prompt:
    usual:
      one: "{player}, betaal je een ei voor {power}? Van welke vogel?"
      other: "{player}, betaal je {n} eieren voor {power}? Van welke vogels?"
    trade: "{player}, ruil je een ei voor een extra kaart? Van welke vogel?"
    more:
      one: "{player}, {power} kost nog 1 ei. Van welke vogel?"
      other: "{player}, {power} kost nog {n} eieren. Van welke vogels?"
    up_to: {one: "{player}, betaal je een ei voor {power}?", other: "{player}, betaal je tot {n} eieren voor {power}?"}
    up_to_more: "{player}, betaal je nog een ei voor {power}, of stop je?"
    all_eggs: "{player}, betaal je alle eieren van één vogel voor {power}?"
    each_egg:
      one: "{player}, betaal je een ei voor {power}?"
      other: "{player}, betaal je van {n} vogels een ei voor {power}?"
  help:
    usual: Je krijgt de beloning alleen als je alles betaalt. Elk ei dat je betaalt, kost je een punt.
    trade: Met {birds} vogels in het moeras mag je een ei betalen voor een extra kaart. Dat mag {times}.
    up_to: *as_many
    up_to_more: *as_many
    all_eggs: De vogel die je kiest, verliest al zijn eieren. Elk ei kost je een punt en levert de beloning op.
    each_egg: Als je begint, staan al deze vogels een ei af. Elk ei kost je een punt en levert de beloning op.
  task: een ei betalen
  no_effect: "{player} heeft te weinig bruikbare eieren."

cost_card:
  prompt:
    usual:
      one: "{player}, leg je een kaart af om {power} te gebruiken?"
      other: "{player}, leg je {n} kaarten af om {power} te gebruiken?"
    trade: "{player}, ruil je een kaart uit je hand voor een extra dobbelsteen?"
    more: {one: "{player}, {power} kost nog 1 kaart. Welke?", other: "{player}, {power} kost nog {n} kaarten. Welke?"}
    up_to: {one: "{player}, leg je een kaart af voor {power}?", other: "{player}, leg je tot {n} kaarten af voor {power}?"}
    up_to_more: "{player}, leg je nog een kaart af voor {power}, of stop je?"
  help:
    usual: Je krijgt de beloning alleen als je alles betaalt. Afgelegde kaarten mag iedereen bekijken.
    trade: >-
      Met {birds} vogels in het bos mag je een kaart afleggen voor een extra dobbelsteen. Dat mag {times}.
    up_to: *as_many
    up_to_more: *as_many
  task: een kaart afleggen
  no_effect: "{player} heeft te weinig kaarten."

cost_any:
  prompt:
    trade: "{player}, ruil je {price} voor een extra {reward}?"
    usual:
      one: "{player}, betaal je een voedselfiche, ei of kaart voor {power}?"
      other: "{player}, betaal je {n} keer voedsel, ei of kaart voor {power}?"
    more:
      one: "{player}, {power} kost nog 1 voedselfiche, ei of kaart. Welke?"
      other: "{player}, {power} kost nog {n} keer voedsel, ei of kaart. Welke?"
    up_to: "{player}, betaal je tot {n} keer voedsel, ei of kaart voor {power}?"
    up_to_more: "{player}, betaal je nog meer voor {power}, of stop je?"
  help:
    usual: >-
      Je mag voedsel, eieren en kaarten in elke combinatie betalen. Je krijgt de beloning alleen als je alles betaalt.
    up_to: *as_many
    up_to_more: *as_many
    trade: Met {birds} vogels in deze rij mag je {price} betalen voor een extra {reward}. Dat mag {times}.
  task: de kosten betalen
  no_effect: "{player} heeft te weinig om mee te betalen."
  label: {discard_egg: "Ei van {what}"}

sift_keep:
  prompt: {one: "{player}, {power}: welke kaart houd je?", other: "{player}, {power}: welke {n} kaarten houd je?"}
  help: Dit zijn de kaarten die je net trok. Wat je houdt, gaat naar je hand.
  task: een kaart houden

sift_either:
  prompt: "{player}, {power}: welke kaart houd je of stop je weg?"
  help: >-
    Dit zijn de kaarten die je net trok. De kaart die je kiest gaat naar je hand, of voor een punt onder de vogel.
    De rest leg je af.
  task: een kaart houden of wegstoppen
  label: {keep: "Houd {what}", tuck: "Stop {what} weg"}

sift_tuck:
  prompt:
    one: "{player}, welke kaart stop je weg onder {power}?"
    other: "{player}, welke {n} kaarten stop je weg onder {power}?"
  help: Dit zijn de kaarten die je net trok. Wat je wegstopt, komt gedekt onder de vogel en is een punt per kaart waard.
  task: een kaart wegstoppen

sift_give:
  prompt:
    one: "{player}, {power}: welke kaart geef je weg?"
    other: "{player}, {power}: welke {n} kaarten geef je weg?"
  help: Dit zijn de kaarten die je net trok. Wat je weggeeft, gaat naar de hand van een andere speler.
  task: een kaart weggeven

draft:
  prompt: "{player}, {power} laat deze kaarten rondgaan. Welke houd je?"
  help: >-
    Iedereen houdt om de beurt één van deze kaarten en geeft de rest door. De eigenaar van de vogel krijgt de
    laatste.
  task: een kaart kiezen

play_another:
  gain:
    usual: een vogel in {habitat} spelen
    any_row: een vogel spelen
  ask: Welke?
  help:
    usual: De extra vogel kost geen beurt, maar je betaalt wel {cost}. Hij moet naar {habitat}.
    any_row: De extra vogel kost geen beurt, maar je betaalt wel {cost}. Hij mag naar elk van zijn leefomgevingen.
  task: nog een vogel spelen
  no_effect: "{player} heeft geen vogel die daar gespeeld kan worden."

migrate:
  prompt: "{player}, {power} mag verhuizen. Naar welke leefomgeving?"
  help: >-
    De vogel verhuist met alles wat erop ligt naar de eerste vrije kolom van een andere leefomgeving waar hij kan
    leven. Dat kost geen eieren en je plaatst geen fiche.
  task: een vogel verplaatsen
  no_effect: Er is geen andere leefomgeving waar de vogel heen kan.

give_bird:
  prompt: "{player}, geef je {power} aan {other}? In welke leefomgeving?"
  help: >-
    De vogel gaat naar het spelertableau van {other}, die hem niet mag weigeren. De eieren, het bewaarde voedsel en
    de weggestopte kaarten gaan verloren.
  task: een vogel doorgeven
  no_effect: Op het andere spelertableau is geen rij waar de vogel heen kan.

copy:
  prompt: "{player}, van welke vogel kopieert {power} de eigenschap?"
  help: De eigenschap die je kiest, werkt alsof die op jouw vogel staat. Met de andere vogel gebeurt niets.
  task: een eigenschap kopiëren
  no_effect: Geen vogel heeft een eigenschap die gekopieerd mag worden.

repeat:
  prompt: "{player}, van welke vogel herhaalt {power} de eigenschap?"
  help: De vogel die je kiest, gebruikt zijn eigenschap nog een keer. Eieren, voedsel en kaarten komen op die vogel.
  task: een eigenschap herhalen
  no_effect: Geen vogel heeft een eigenschap die herhaald mag worden.

discard_bonus:
  prompt:
    usual: {one: "{player}, welke bonuskaart leg je af voor {power}?", other: "{player}, welke {n} bonuskaarten leg je af voor {power}?"}
    more: "{player}, welke bonuskaart leg je nog meer af?"
  help: Je mag elke bonuskaart kiezen die je hebt, oud of nieuw. Een afgelegde bonuskaart levert niets meer op.
  task: een bonuskaart afleggen

score_bonus:
  gain: een bonuskaart scoren
  ask: Welke?
  help: >-
    Je laat een van je bonuskaarten zien en telt hoeveel punten die nu waard is. Voor elk punt mag je een voedselfiche
    bewaren.
  task: een bonuskaart scoren

copy_bonus:
  gain: een bonuskaart kopiëren
  ask: Welke?
  help: >-
    Je kiest een van deze bonuskaarten en scoort die alsof hij van jou is. Je telt je eigen vogels, en de eigenaar
    verliest niets.
  task: een bonuskaart kopiëren

player:
  prompt: "{player}, welke speler kies je voor {power}?"
  help: Op de kaart staat wat je keuze betekent voor jou en voor de speler die je kiest.
  task: een speler kiezen

start_with:
  prompt: "{player}, met {power} mag iedereen kiezen. Wie begint?"
  help: De spelers nemen na elkaar hun deel, met de klok mee. De eerste heeft de meeste keus.
  task: kiezen wie begint

catch:
  prompt: "{player}, {power} heeft beet. Welk voedsel bewaar je?"
  help: De dobbelstenen tonen voedsel dat de vogel kan vangen. Je mag één fiche daarvan op de vogel bewaren. Dat is een punt waard.
  task: de vangst bewaren
  skip: Laten gaan

roll_again:
  prompt: "{player}, {power} ving er {caught}. Waag je nog een worp, met {percent}% kans?"
  help: >-
    Met nog een worp heb je {percent}% kans op een extra vangst. Is het mis, dan verlies je alles wat de vogel deze
    keer ving.
  task: doorgooien of stoppen
  skip: Stop en houd de vangst

hunt_on:
  prompt: "{player}, {power} zit op {total} cm en moet onder {under} blijven. Verder?"
  help: >-
    De vleugelwijdtes op de omgedraaide kaarten zijn samen {total} cm. Houd je nu op, dan stop je alle kaarten weg; brengt de
    volgende kaart de som op {under} cm of meer, dan verlies je ze allemaal.
  task: doorjagen of stoppen
  skip: Stop en houd de vangst
  label: {draw_deck: Draai nog een kaart om}

reroll_dice:
  prompt: "{player}, {power} zoekt {need} × {food} en heeft er {have}. Opnieuw gooien?"
  help: >-
    Je moet {need} × {food} gooien en hebt er nu {have}. Als je opnieuw gooit, gaan de dobbelstenen met iets
    anders voor.
  task: opnieuw gooien of stoppen
  skip: Deze worp houden

shared:
  extra_cost:
    usual: zijn voedsel en de eieren voor zijn kolom
    fewer_eggs: zijn voedsel en de eieren voor zijn kolom, op {n} na
    no_eggs: zijn voedsel (geen eieren)
  times: {one: één keer, other: twee keer}
  price: {food: voedsel, egg: een ei, card: een kaart}
  reward: {gain: dobbelsteen, lay: ei, draw: kaart}
  offer:
    action: "{player}, je mag {gain}. {ask}"
    trade: "{player}, door je ruil mag je {gain}. {ask}"
    map: "{player}, door het bonusveld mag je {gain}. {ask}"
    power: "{player}, met {power} mag je {gain}. {ask}"
    share: "{player}, dankzij {power} mag je {gain}. {ask}"
  any_food: {one: 1 voedsel, other: "{n} voedsel"}
  one_of: 1 {foods}
  copying: "{power} (als {copied})"
  because:
    action: Dit is de opbrengst van je rij, en je mag minder nemen.
    trade: Dit krijg je voor je ruil.
    map: Je fiche kwam op een bonusveld.
    power: Dit is de eigenschap van {power}.
    copied: Dit is de eigenschap die {power} kopieert.
    share: Dit is jouw deel van {power}, de vogel van een andere speler.
