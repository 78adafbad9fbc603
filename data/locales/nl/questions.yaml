# By topic. A topic has one text, or a `usual` one and others for the cases that text/questions.py names.
prompt:
  action: "{player}, wat doe je deze beurt?"
  keep_five:
    usual: "{player}, houd {n} van deze vogels en voedselfiches. Welke?"
    more: {one: "{player}, houd nog 1 vogel of voedselfiche. Welke?", other: "{player}, houd nog {n} vogels of voedselfiches. Welke?"}
  keep_bonus: "{player}, welke bonuskaart houd je?"
  ignore: "{player}, welk deel van de kosten van {bird} negeer je?"
  pay_eggs:
    one: "{player}, betaal 1 ei om {bird} te spelen. Van welke vogel?"
    other: "{player}, betaal {n} eieren om {bird} te spelen. Van welke vogels?"
  pay: "{player}, welk voedsel betaal je voor {bird}?"
  place: "{player}, waar plaats je je duetfiche?"
  end_turn: "{player}, beëindig je je beurt, of gebruik je eerst een resetfiche?"
  reset_first: "{player}, gebruik je een resetfiche voordat {other} kiest?"
  discard_owed:
    one: "{player}, je moet na je beurt nog een kaart afleggen. Welke?"
    other: "{player}, je moet na je beurt nog {n} kaarten afleggen. Welke?"
  order: "{player}, welke eigenschap gebruik je nu?"
  use:
    usual: "{player}, gebruik je de eigenschap van {power}?"
    share: "{player}, doe je mee met de eigenschap van {power}?"
  either: "{player}, bij {power} mag je kiezen. Wat wordt het?"
  cost_food:
    usual: "{player}, betaal je {food} om {power} te gebruiken?"
    trade: "{player}, ruil je een voedselfiche voor een extra ei?"
    more: "{player}, {power} kost nog {food}. Wat betaal je?"
  cost_egg:
    usual: {one: "{player}, betaal je een ei voor {power}? Van welke vogel?", other: "{player}, betaal je {n} eieren voor {power}? Van welke vogels?"}
    trade: "{player}, ruil je een ei voor een extra kaart? Van welke vogel?"
    more: {one: "{player}, {power} kost nog 1 ei. Van welke vogel?", other: "{player}, {power} kost nog {n} eieren. Van welke vogels?"}
  cost_card:
    usual: {one: "{player}, leg je een kaart af om {power} te gebruiken?", other: "{player}, leg je {n} kaarten af om {power} te gebruiken?"}
    trade: "{player}, ruil je een kaart uit je hand voor een extra dobbelsteen?"
    more: {one: "{player}, {power} kost nog 1 kaart. Welke?", other: "{player}, {power} kost nog {n} kaarten. Welke?"}
  cost_any:
    usual: {one: "{player}, betaal je een voedselfiche, ei of kaart voor {power}?", other: "{player}, betaal je {n} keer voedsel, ei of kaart voor {power}?"}
    more: {one: "{player}, {power} kost nog 1 voedselfiche, ei of kaart. Welke?", other: "{player}, {power} kost nog {n} keer voedsel, ei of kaart. Welke?"}
  swap_in: "{player}, welk voedsel neem je ervoor terug?"
  cache_gained: "{player}, bewaar je het gekregen voedsel op {power}?"
  catch: "{player}, {power} heeft beet. Welk voedsel bewaar je?"
  tuck_hand:
    must: {one: "{player}, voor {power} moet je een kaart wegstoppen. Welke?", other: "{player}, voor {power} moet je {n} kaarten wegstoppen. Welke?"}
  sift_keep:
    one: "{player}, {power}: welke kaart houd je?"
    other: "{player}, {power}: welke {n} kaarten houd je?"
  sift_tuck:
    one: "{player}, welke kaart stop je weg onder {power}?"
    other: "{player}, welke {n} kaarten stop je weg onder {power}?"
  sift_give:
    one: "{player}, {power}: welke kaart geef je weg?"
    other: "{player}, {power}: welke {n} kaarten geef je weg?"
  draft: "{player}, {power} laat deze kaarten rondgaan. Welke houd je?"
  clear_tray:
    usual: "{player}, met {power} mag je open kaarten vervangen. Welke?"
    more: "{player}, leg je nog een kaart af, of vul je de vogelhouder aan?"
  migrate: "{player}, {power} mag verhuizen. Naar welke leefomgeving?"
  give_bird: "{player}, geef je {power} aan {other}? In welke leefomgeving?"
  copy: "{player}, van welke vogel kopieert {power} de eigenschap?"
  repeat: "{player}, van welke vogel herhaalt {power} de eigenschap?"
  start_with: "{player}, met {power} mag iedereen kiezen. Wie begint?"
  roll_again: "{player}, {power} ving er {caught}. Waag je nog een worp, met {percent}% kans?"
  hunt_on: "{player}, {power} zit op {total} cm en moet onder {under} blijven. Verder?"
  reroll_dice: "{player}, {power} zoekt {need} × {food} en heeft er {have}. Opnieuw gooien?"

# The other topics are gains: `offer` says who gives it, `gain` what it is, and `ask` what is to choose.
offer:
  action: "{player}, je mag {gain}. {ask}"
  trade: "{player}, door je ruil mag je {gain}. {ask}"
  map: "{player}, door het bonusveld mag je {gain}. {ask}"
  power: "{player}, met {power} mag je {gain}. {ask}"
  share: "{player}, dankzij {power} mag je {gain}. {ask}"
gain:
  take:
    usual: {one: een dobbelsteen pakken, other: "{n} dobbelstenen pakken"}
    more: {one: nog 1 dobbelsteen pakken, other: "nog {n} dobbelstenen pakken"}
    all: alle passende dobbelstenen pakken
  gain: {usual: "{food} pakken", more: "nog {food} pakken"}
  cache: {usual: "{food} bewaren", more: "nog {food} bewaren"}
  cache_own: {usual: "{food} van jezelf bewaren", more: "nog {food} bewaren"}
  cache_die: {one: een dobbelsteen bewaren, other: "{n} dobbelstenen bewaren"}
  uncache: "{food} terughalen"
  swap_out: voedsel ruilen
  lay:
    usual: {one: een ei leggen, other: "{n} eieren leggen"}
    more: {one: nog 1 ei leggen, other: "nog {n} eieren leggen"}
  group: eieren op een groep leggen
  draw:
    usual: {one: een kaart trekken, other: "{n} kaarten trekken"}
    more: {one: nog 1 kaart trekken, other: "nog {n} kaarten trekken"}
  tuck_hand:
    usual: {one: een kaart wegstoppen, other: "tot {n} kaarten wegstoppen"}
    more: {one: nog 1 kaart wegstoppen, other: "nog {n} kaarten wegstoppen"}
  tuck_deck: {one: een gedekte kaart wegstoppen, other: "{n} gedekte kaarten wegstoppen"}
  tuck_tray: {one: een open kaart wegstoppen, other: "{n} open kaarten wegstoppen"}
  give: een kaart weggeven
  play_another: een vogel in {habitat} spelen
  score_bonus: een bonuskaart scoren
  copy_bonus: een bonuskaart kopiëren
ask:
  take: &which {one: "Welke?", other: "Welke?"}
  gain: {usual: "Wat kies je?", one_food: "Doe je dat?"}
  cache: &cache
    {usual: "Wat kies je?", birds: "Waar?", one_food: "Doe je dat?"}
  cache_own: *cache
  cache_die: *which
  uncache: Doe je dat?
  swap_out: Wat lever je in?
  lay: {one: "Op welke vogel?", other: "Op welke vogels?"}
  group: Welke?
  draw: {usual: *which, deck: "Doe je dat?"}
  tuck_hand: *which
  tuck_deck: {usual: "Doe je dat?", birds: "Waar?"}
  tuck_tray: *which
  give: Welke?
  play_another: Welke?
  score_bonus: Welke?
  copy_bonus: Welke?

any_food: {one: 1 voedsel, other: "{n} voedsel"}
one_of: 1 {foods}
copying: "{power} (als {copied})"

# For the help key: the topic's text, then one on what caused the question.
help:
  action: >-
    Elke beurt doe je één actie: een vogel uit je hand spelen, voedsel pakken in het bos, eieren leggen in de
    weide of kaarten trekken in het moeras. Hoe meer vogels er in een rij liggen, hoe meer de actie oplevert, en
    daarna gebruik je de bruine eigenschappen van die rij van rechts naar links.
  keep_five: >-
    Je kreeg vijf vogels en van elke soort één voedselfiche, en van die tien houd je er vijf, hoe je maar wilt. Twee of
    drie goedkope vogels met het voedsel om ze te spelen zijn een goed begin.
  keep_bonus: >-
    Een bonuskaart levert aan het einde van het spel punten op voor wat ze telt, en de anderen zien haar niet.
    Je houdt er hier één van, en de rest wordt afgelegd.
  ignore: >-
    Door de eigenschap waarmee je {bird} speelt, mag je één onderdeel van de kosten negeren. Voedsel dat je
    niet betaalt, past bij geen enkel veld op de duetplattegrond.
  pay_eggs: >-
    Een vogel kost 1 ei in kolom 2 en 3, en 2 eieren in kolom 4 en 5. Ze mogen van al je vogels komen, en elk ei
    was een punt waard.
  pay:
    usual: >-
      Je betaalt {bird} uit je eigen voorraad, en twee willekeurige voedselfiches mogen één voedsel vervangen. Je
      duetfiche mag daarna op voedsel waarvoor je betaalde. Twee voor één telt daarbij als het voedsel dat
      je verving.
    no_map: >-
      Je betaalt {bird} uit je eigen voorraad; bewaard voedsel telt niet mee. Twee willekeurige voedselfiches mogen één
      voedsel vervangen.
  place: >-
    Het fiche gaat op een vrij veld in {habitat} met het nest, de vleugelwijdte of de snavel van {bird}, of met
    voedsel dat je ervoor betaalde. Fiches tellen voor de rondedoelen, en elk fiche in je grootste groep is een
    punt. Een fiche op het resetveld telt nergens voor, maar ververst in een latere beurt de vogelhouder of het
    vogelhuisje.
  end_turn: >-
    Je actie is klaar, maar je hebt nog een fiche op het resetveld. Je mag er nu de vogelhouder of het vogelhuisje
    mee verversen, of het houden voor een latere beurt.
  reset_first: >-
    Het is jouw beurt, dus je mag nog een fiche van het resetveld gebruiken. Doe je dat nu, dan verandert waaruit
    {other} zo meteen kiest.
  discard_owed: >-
    Een eigenschap gaf je deze beurt kaarten, en daarvoor leg je er aan het einde een af. Elke kaart uit je hand
    is goed.
  order: >-
    Meerdere van je eigenschappen werken nu, en jij kiest de volgorde. De ene kan opleveren wat de andere nodig
    heeft, en je hoeft ze niet allemaal te gebruiken.
  use: Op de kaart staat wat de eigenschap doet. Als je eraan begint, moet je ook de genoemde kosten betalen.
  either: Je krijgt maar één van deze dingen. Eieren, bewaard voedsel en weggestopte kaarten zijn elk een punt.
  take: >-
    Elke dobbelsteen uit het vogelhuisje levert één voedsel op; de gedeelde zijde een ongewervelde of een zaad.
    Tonen alle dobbelstenen dezelfde zijde, dan mag je ze eerst alle vijf opnieuw gooien.
  gain: Dit voedsel komt uit de algemene voorraad, dus het vogelhuisje blijft zoals het is. Het gaat naar je eigen voorraad.
  cache: Bewaard voedsel ligt op een vogel en is een punt waard. Het komt uit de algemene voorraad en je kunt het niet uitgeven.
  cache_own: Dit voedsel gaat uit je eigen voorraad op een vogel. Daar is het een punt waard, maar kun je het niet uitgeven.
  cache_die: >-
    Je pakt een dobbelsteen uit het vogelhuisje en het voedsel gaat op een vogel, waar het een punt waard is.
    Tonen alle dobbelstenen dezelfde zijde, dan mag je ze eerst alle vijf opnieuw gooien.
  cache_gained: Op de vogel is het voedsel een punt waard, maar kun je het niet uitgeven. In je voorraad kun je er vogels mee betalen.
  uncache: Het voedsel gaat van de vogel naar je voorraad. Daar kun je het uitgeven, maar is het geen punt meer.
  swap_out: Je levert één voedselfiche uit je voorraad in. Daarna pak je er een van een andere soort.
  swap_in: Je hebt één voedselfiche ingeleverd. Pak een andere soort uit de algemene voorraad.
  lay: >-
    Elk ei is een punt, en met eieren betaal je vogels in latere kolommen. Op een vogel passen niet meer eieren dan
    zijn eilimiet, en wat niet past, gaat verloren.
  group: >-
    Een groep bestaat uit vogels met hetzelfde nesttype die in een rij of kolom aan elkaar grenzen; een jokernest
    past overal bij. Elke vogel in de groep die plaats heeft, krijgt een ei.
  draw:
    usual: >-
      Je trekt één kaart tegelijk: een open kaart uit de vogelhouder of de bovenste van de gedekte stapel. De
      vogelhouder wordt pas aan het einde van je beurt aangevuld.
    deck: Deze kaarten moeten van de gedekte stapel komen. Je mag er minder trekken dan je tegoed hebt.
    tray: Deze kaarten moeten uit de vogelhouder komen. Die wordt pas aan het einde van de beurt aangevuld.
  tuck_hand: Een weggestopte kaart gaat uit je hand gedekt onder een vogel. Ze is een punt waard en kan niet meer gespeeld worden.
  tuck_deck: De bovenste kaart van de gedekte stapel gaat onder een vogel. Ze is een punt waard en kost je niets.
  tuck_tray: Een kaart uit de vogelhouder gaat gedekt onder een vogel. Ze is een punt waard, en niemand kan haar nog trekken.
  give: De kaart gaat uit jouw hand naar die van een andere speler. Die mag haar niet weigeren.
  clear_tray: >-
    Leg een voor een kaarten uit de vogelhouder af, en vul hem aan als je klaar bent. Op de kaart staat welke
    afgelegde vogel een beloning oplevert.
  cost_food:
    usual: Je krijgt de beloning alleen als je alles betaalt. Bewaard voedsel en twee voor één gelden hier niet.
    trade: Met één, drie of vijf vogels in de weide mag je een voedselfiche betalen voor een extra ei. Dat mag één keer.
  cost_egg:
    usual: Je krijgt de beloning alleen als je alles betaalt. Elk ei dat je betaalt, was een punt waard.
    trade: Met één, drie of vijf vogels in het moeras mag je een ei betalen voor een extra kaart. Dat mag één keer.
  cost_card:
    usual: Je krijgt de beloning alleen als je alles betaalt. Afgelegde kaarten liggen open, voor iedereen te zien.
    trade: Met één, drie of vijf vogels in het bos mag je een kaart afleggen voor een extra dobbelsteen. Dat mag één keer.
  cost_any: Je mag voedsel, eieren en kaarten in elke combinatie betalen. Je krijgt de beloning alleen als je alles betaalt.
  sift_keep: Dit zijn de kaarten die je net trok. Wat je houdt, gaat naar je hand.
  sift_tuck: Dit zijn de kaarten die je net trok. Wat je wegstopt, ligt gedekt onder de vogel, voor een punt per kaart.
  sift_give: Dit zijn de kaarten die je net trok. Wat je weggeeft, gaat naar de hand van een andere speler.
  draft: Iedereen houdt om de beurt één van deze kaarten en geeft de rest door. De eigenaar van de vogel krijgt de laatste.
  play_another: >-
    De extra vogel kost geen beurt, maar je betaalt wel zijn voedsel en de eieren voor zijn kolom. Hij moet naar
    {habitat}.
  migrate: >-
    De vogel verhuist met alles wat erop ligt naar de eerste vrije kolom van een andere leefomgeving waar hij kan
    leven. Dat kost geen eieren en je plaatst geen fiche.
  give_bird: De vogel gaat naar het spelertableau van {other}, die hem niet mag weigeren. De eieren, het bewaarde voedsel en de weggestopte kaarten gaan verloren.
  copy: De eigenschap die je kiest, werkt alsof ze op jouw vogel staat. Met de andere vogel gebeurt niets.
  repeat: De vogel die je kiest, gebruikt zijn eigenschap nog een keer. Eieren, voedsel en kaarten komen op die vogel.
  score_bonus: >-
    Je laat een van je bonuskaarten zien en telt haar zoals het er nu voor staat. Voor elk punt mag je een voedsel
    bewaren.
  copy_bonus: >-
    Je kiest een van deze bonuskaarten en scoort haar alsof ze van jou is. Ze telt je eigen vogels, en de eigenaar
    verliest niets.
  start_with: De spelers nemen na elkaar hun deel, met de klok mee. De eerste heeft de meeste keus.
  catch: De dobbelstenen tonen voedsel dat de vogel kan vangen. Je mag er één op de vogel bewaren, voor een punt.
  roll_again: >-
    Met nog een worp heb je {percent}% kans op een extra vangst. Is het mis, dan verlies je alles wat de vogel
    deze keer ving.
  hunt_on: >-
    De omgedraaide vleugelwijdtes zijn samen {total} cm. Houd je nu op, dan stop je alle kaarten weg; brengt de volgende
    kaart de som op {under} cm of meer, dan verlies je ze allemaal.
  reroll_dice: >-
    Je hebt {need} dobbelstenen met {food} nodig, en je hebt er {have}. Bij opnieuw gooien gooi je eerst de
    dobbelstenen die iets anders tonen.
because:
  action: Dit is de opbrengst van je rij, en je mag minder nemen.
  trade: Dit heb je met je ruil gekocht.
  map: Je fiche kwam op een bonusveld.
  power: Dit is de eigenschap van {power}.
  copied: Dit is een gekopieerde eigenschap, gebruikt door {power}.
  share: Dit is jouw deel van {power}, de vogel van een andere speler.
