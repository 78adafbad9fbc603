# Sections, each with its rules by id. The English file fixes the order.

start:
  title: Het spel beginnen
  setup:
    title: Voorbereiding
    text: >-
      Er komen drie vogels open in de vogelhouder en vijf dobbelstenen gaan in het vogelhuisje. Voor elke
      ronde wordt een doeltegel getrokken, met een willekeurige kant boven. Je krijgt vijf vogels, één
      voedselfiche van elk van de vijf soorten en twee bonuskaarten. Je bekijkt alles en houdt van de vogels
      en voedselfiches samen precies vijf, plus één bonuskaart. Pas daarna wordt de startspeler geloot. Je speelt
      met open of verborgen handkaarten, en er is geen handlimiet. Voedsel en eieren in de algemene voorraad raken nooit op.
  quick-start:
    title: Snelstart
    text: >-
      Bij de snelstart kies je geen vogels en voedsel: elke speler begint met een vaste set, uit de zes vogels
      die daarvoor zijn aangewezen. Alle andere regels blijven gelijk.
  turn:
    title: Rondes en beurten
    text: >-
      Een spel duurt vier rondes, waarin elke speler 8, 7, 6 en dan 5 beurten heeft: na elke ronde heb je een
      actiesteen minder. De startspeler begint en de beurt gaat met de klok mee. In je beurt doe je precies
      één actie: een vogel spelen, voedsel pakken, eieren leggen of kaarten trekken. Moet iemand iets kiezen, dan gaat het spel
      pas verder als dat is gebeurd.

play:
  title: Een vogel spelen
  play-habitat:
    title: Waar een vogel komt
    text: >-
      Je speelt een vogel uit je hand in een van de leefomgevingen op zijn kaart, in de meest linkse vrije
      kolom. Een rij met vijf vogels is vol. Je betaalt de eieren en het voedsel, plaatst een duetfiche en mag
      dan de witte eigenschap van de vogel gebruiken. Een vogel spelen activeert de rij niet.
  play-eggs:
    title: De kosten in eieren
    text: >-
      Kolom 1 is gratis, kolom 2 en 3 kosten 1 ei, en kolom 4 en 5 kosten 2 eieren. De eieren mogen van al je
      vogels komen. Heb je er te weinig, dan kun je daar geen vogel spelen.
  play-food:
    title: De kosten in voedsel
    text: >-
      Je betaalt de volledige voedselkosten uit je eigen voorraad; anders kun je de vogel niet spelen. Bewaard
      voedsel mag je niet gebruiken. Voor een joker betaal je één voedselfiche naar keuze. Biedt de kaart een keuze
      uit soorten voedsel, dan betaal je er maar één.
  two-for-one:
    title: Twee voor één
    text: >-
      Als je voor een vogel betaalt, mag je twee willekeurige voedselfiches inleveren als één voedsel naar keuze. Dat
      mag ook voor een joker, en voor voedsel dat je wel hebt. Het mag nooit voor de kosten van een eigenschap
      of voor de ruil van een rij.
  bird-card:
    title: De symbolen op een kaart
    text: >-
      Een vogelkaart toont de leefomgevingen, de voedselkosten, de punten, de nestsoort, de eilimiet en de
      vleugelwijdte. De vijf soorten voedsel zijn ongewervelde, zaad, vis, fruit en knaagdier. De nestsoorten
      zijn kom, holte, grond en platform. Nestsoort, vleugelwijdte en snavel tellen alleen waar een
      eigenschap, bonuskaart, doel of veld ze noemt.

habitats:
  title: De acties van de leefomgevingen
  actions:
    title: Voedsel pakken, eieren leggen, kaarten trekken
    text: >-
      Het bos geeft dobbelstenen uit het vogelhuisje en het moeras geeft kaarten: 1 met hoogstens één vogel in
      de rij, 2 met twee of drie vogels, en 3 met vier of vijf. De weide geeft op dezelfde manier 2, 3 of 4
      eieren. Eerst neem je die opbrengst, dan mag je ruilen, dan reageren de roze eigenschappen van anderen,
      en tot slot mag je de bruine eigenschappen van de rij gebruiken. Je mag een actie kiezen die je niets
      oplevert.
  trade:
    title: De ruil van een rij
    text: >-
      Met één, drie of vijf vogels in de rij mag je na de opbrengst één keer ruilen. In het bos geeft een
      kaart uit je hand een extra dobbelsteen, in de weide geeft een voedselfiche een extra ei, en in het
      moeras geeft een ei een extra kaart.
  take-less:
    title: Minder nemen
    text: >-
      Je hoeft nooit alles te nemen waar je recht op hebt: je mag minder voedsel, eieren of kaarten nemen.
      Meer nemen mag niet, en minder betalen dan de kosten ook niet.
  feeder:
    title: Het vogelhuisje
    text: >-
      Je kunt alleen een dobbelsteen pakken die in het vogelhuisje ligt. Die geeft één voedselfiche van de getoonde
      soort en blijft daarna buiten het huisje. De zes zijden zijn de vijf soorten voedsel en een gedeelde
      zijde, die een ongewervelde of zaad geeft. Zodra het vogelhuisje leeg is, worden alle vijf dobbelstenen
      er opnieuw in gegooid.
  reroll:
    title: De dobbelstenen opnieuw gooien
    text: >-
      Tonen alle dobbelstenen in het vogelhuisje dezelfde zijde, of ligt er nog maar één, dan mag je ze alle
      vijf opnieuw gooien vlak voordat je er voedsel uit pakt, door een actie, een eigenschap of een
      bonusveld. De gedeelde zijde telt daarbij als een aparte zijde. Bij voedsel uit de voorraad mag je
      niet opnieuw gooien.
  eggs:
    title: Eieren en nesten
    text: >-
      Je verdeelt nieuwe eieren over je vogels zoals je wilt, maar geen vogel krijgt er meer dan zijn
      eilimiet; eieren waarvoor geen plaats is, vervallen. Een jokernest telt als elke nestsoort. Een vogel
      zonder nest heeft geen nestsoort en kan nooit een ei hebben.
  cards:
    title: Kaarten trekken
    text: >-
      Je trekt kaarten een voor een, elk uit de vogelhouder of van de gedekte stapel, tenzij een eigenschap
      maar een van beide noemt. Tenzij een eigenschap iets anders zegt, komt een kaart die je speelt,
      wegstopt, weggeeft of aflegt uit je hand. Iedereen mag de aflegstapel bekijken. Is de gedekte stapel of
      de bonusstapel op, dan wordt de bijbehorende aflegstapel geschud tot een nieuwe.
  tray:
    title: De vogelhouder
    text: >-
      De vogelhouder heeft een linker-, midden- en rechterplek, en de kaarten schuiven nooit door. Een plek
      die je leegmaakt, blijft leeg tot de beurt voorbij is. De plekken worden altijd van links naar rechts
      gevuld.

duet:
  title: De duetplattegrond
  map:
    title: Een fiche plaatsen
    text: >-
      Voor elke vogel die je speelt, met de actie of door een eigenschap, plaats je één duetfiche. Het komt op
      een vrij veld in het gebied van de leefomgeving waar de vogel kwam, en dat veld moet bij de vogel
      passen. Voor een vogel die alleen verhuist, plaats je er geen. Je fiches raken nooit op. De plattegrond heeft
      de rijen A tot en met F, met elk zes velden. Velden die elkaar raken, zijn verbonden: tot zes rond één
      veld.
  map-match:
    title: Een passend veld
    text: >-
      Een veld past als het de nestsoort van de vogel toont, voedsel dat je ervoor betaalde, zijn
      vleugelwijdte (onder 50 cm, of 50 cm of meer) of de richting van zijn snavel. Een jokernest past bij
      alle vier de nestsymbolen. Twee voedselfiches die je als één betaalde, passen bij het voedsel dat ze vervingen,
      en niet bij hun eigen soort.
  map-bonus:
    title: Bonusvelden
    text: >-
      Een bonusveld beloont je zodra je fiche erop komt: in het bos met een dobbelsteen uit het vogelhuisje,
      in de weide met een ei op een van je vogels, in het moeras met een kaart uit de vogelhouder of van de
      gedekte stapel.
  reset:
    title: Het resetveld
    text: >-
      Past er geen veld, of wil je er geen, dan komt je fiche op het resetveld, dat nooit vol is. Vanaf je
      volgende beurt mag je zo'n fiche op elk moment in een eigen beurt inleveren om het vogelhuisje te
      verversen (alle vijf dobbelstenen opnieuw) of de vogelhouder (drie nieuwe kaarten). Dat mag
      niet in de beurt waarin je het plaatste, en het fiche telt niet mee voor doelen of punten.

bird-powers:
  title: Eigenschappen
  powers:
    title: Een eigenschap gebruiken
    text: >-
      Je mag een eigenschap altijd ongebruikt laten, en elke andere speler mag zijn deel ervan afslaan. Een
      eigenschap doet precies wat de kaart zegt, en alleen op het spelertableau van de eigenaar, tenzij er
      andere spelers worden genoemd. Doet elke speler mee, dan begint de eigenaar. Met twee spelers is je tegenstander
      je buur aan beide kanten, maar telt hij maar één keer.
  costs:
    title: Wat je niet mag overslaan
    text: >-
      Begin je aan een eigenschap, dan doe je alles wat volgens de kaart moet, zoals het
      wegstoppen bij het Nonnetje of het afleggen aan het einde van de beurt. Je betaalt volledig of helemaal
      niet, en zonder betaling krijg je niet wat ertegenover staat. Niemand kan een kaart of vogel weigeren
      die hij krijgt, of een diefstal tegenhouden. Je hoeft geen kaart over te houden om aan het einde van de
      beurt af te leggen: heb je dan geen kaarten, dan vervalt dat.
  brown:
    title: "Bruin: bij activeren"
    text: >-
      Als je de actie van een rij doet, mag je elke bruine eigenschap in die rij één keer gebruiken, van
      rechts naar links. Je kunt niet terug naar een vogel die je al gepasseerd bent.
  white:
    title: "Wit: bij spelen"
    text: >-
      Een witte eigenschap kun je maar één keer gebruiken, direct nadat de vogel is gespeeld. Een extra vogel
      die je daardoor speelt, kost geen beurt, maar wel de eieren van zijn eigen kolom. De witte eigenschap
      van die vogel mag weer een extra vogel opleveren.
  pink:
    title: "Roze: eenmaal tussen je beurten"
    text: >-
      Een roze eigenschap reageert op wat een andere speler in zijn beurt doet, en werkt maar één keer tot je
      eigen volgende beurt. Een nieuwe ronde verandert daar niets aan, en ook na je laatste beurt werkt de
      eigenschap nog. Is een andere eigenschap de aanleiding, dan wordt die eerst afgemaakt. Blauwgroene en gele
      eigenschappen zijn nooit een aanleiding, en eieren van een eigenschap tellen niet als de actie ‘eieren
      leggen’. Een eilimiet overschrijden mag alleen zo ver als de kaart zegt. De Amerikaanse klapekster reageert
      alleen op de dobbelstenen van de actie ‘voedsel pakken’ en de ruil daarbij, nooit op een knaagdier van een
      eigenschap.
  teal:
    title: "Blauwgroen: aan het einde van elke ronde"
    text: >-
      Blauwgroene eigenschappen gebruik je na de laatste beurt van een ronde en vóór het rondedoel, elk één
      keer. De startspeler van de ronde begint, en je kiest zelf de volgorde van de jouwe.
  yellow:
    title: "Geel: aan het einde van het spel"
    text: >-
      Gele eigenschappen gebruik je één keer, na het vierde rondedoel en vóór de eindtelling. De startspeler
      van de laatste ronde begint, en je kiest zelf de volgorde van de jouwe.
  copy:
    title: Een eigenschap kopiëren of herhalen
    text: >-
      Een vogel die een eigenschap kopieert, gebruikt die alsof hij op zijn eigen kaart staat: “deze vogel” is dan de vogel die
      kopieert. Een vogel die een eigenschap herhaalt, laat de andere vogel die nog een keer gebruiken:
      eieren, voedsel en kaarten komen op die andere vogel, zijn eigen voorwaarden en kosten gelden, en soms
      levert het niets op. Een kopie of herhaling mag tot een volgende leiden, maar nooit terug naar een
      eigenschap die al in die keten zit.
  dice:
    title: Dobbelen voor een eigenschap
    text: >-
      Een worp is raak als een dobbelsteen voedsel toont dat de eigenschap noemt; meer van zulke dobbelstenen
      leveren niets extra op. De gedeelde zijde mag als ongewervelde of als zaad tellen. Het voedsel komt uit
      de voorraad. Mag je het van een eigenschap opnieuw proberen, dan mag je na elke rake worp stoppen; bij een
      misser verlies je alles wat je er deze keer mee ving.
  caches:
    title: Bewaard voedsel en weggestopte kaarten
    text: >-
      Elk voedselfiche dat op een vogel is bewaard en elke kaart die eronder is weggestopt, is 1 punt waard.
      Ze horen niet bij je voorraad of je hand, en alleen een eigenschap die dat zegt, kan ze terughalen.
  moving:
    title: Vogels die verhuizen
    text: >-
      Een vogel kan alleen verhuizen als hij de laatste van zijn rij is, en alleen naar een leefomgeving op
      zijn kaart waar plaats is. Hij komt in de meest linkse vrije kolom en dat kost niets. Je plaatst geen fiche. De
      actie gaat verder in de rij die hij verliet. Binnen je spelertableau houdt hij zijn eieren, bewaard
      voedsel en weggestopte kaarten; gaat hij naar een andere speler, dan worden die afgelegd. Een vogel die
      zo'n eigenschap kopieert, mag naar elke leefomgeving, ook als die niet op zijn kaart staat.
  marks:
    title: Roofvogels en zwermvogels
    text: >-
      Het roofvogelsymbool staat bij eigenschappen die jagen. Een jacht slaagt als de eigenschap iets
      vangt, zoals een kaart onder de genoemde vleugelwijdte of het voedsel waarvoor ze gooit. Het
      zwermsymbool staat bij eigenschappen die kaarten wegstoppen. Geen van beide symbolen doet zelf iets,
      maar sommige eigenschappen en bonuskaarten verwijzen ernaar.

scoring:
  title: Doelen en punten
  round-end:
    title: Het einde van een ronde
    text: >-
      Als niemand nog een beurt heeft, worden de blauwgroene eigenschappen gebruikt en daarna wordt het
      rondedoel geteld. Na ronde 1 tot en met 3 krijgt de vogelhouder drie nieuwe kaarten en begint de
      volgende ronde. Na ronde 4 volgen de gele eigenschappen en de eindtelling.
  goals:
    title: Duetdoelen
    text: >-
      Een duetdoel telt je fiches op de plattegrond. Alleen wie voorstaat, scoort: 2 punten in ronde 1, daarna
      3, 4 en 5. De andere speler begint de volgende ronde. Bij een gelijke stand krijgen jullie allebei de
      punten, en wie deze ronde als tweede speelde, begint de volgende.
  bonus-cards:
    title: Bonuskaarten
    text: >-
      Elk van je bonuskaarten wordt aan het einde van het spel geteld, met de vogels op je spelertableau,
      tenzij de kaart iets anders zegt. Alleen de hoogste trede die je haalt, levert punten op. Gaat het om
      de naam van een vogel, dan telt altijd de Engelse. Voor de Bosbeheerder, Weidewachter en
      Moeraswachter moeten de vogels naast elkaar liggen, en bij twee gelijke waarden stopt de reeks.
  score:
    title: De eindtelling
    text: >-
      Tel de punten van je vogels, je bonuskaarten en je rondedoelen op. Tel er 1 bij voor elk ei, elk bewaard
      voedselfiche en elke weggestopte kaart, en op de duetplattegrond 1 voor elk fiche in je grootste
      verbonden groep. Het hoogste totaal wint. Bij een gelijke stand wint wie meer voedsel in de eigen
      voorraad heeft; is ook dat gelijk, dan delen de spelers de winst.
  goal-tiles:
    title: Wat elk duetdoel telt
    text: >-
      De meeste tegels tellen je fiches op bepaalde velden: in één gebied, op nestsymbolen, op
      voedselsymbolen, aan de rand, niet aan de rand, of waar dan ook op de plattegrond. De rand is de
      bovenste en de onderste rij en beide uiteinden van elke andere rij. Eén tegel telt je fiches in de
      horizontale rij waar je er de meeste hebt, één de rijen waarin je een fiche hebt, en één je fiches op
      paren van gelijke symbolen; ze hoeven elkaar daarbij niet te raken. De tegel voor bonusvelden win je met
      de minste fiches daar.
  standard-goal-tiles:
    title: Wat elk standaarddoel telt
    text: >-
      Een tegel telt je vogels, in totaal of in één leefomgeving; je eieren, in één leefomgeving of op één
      nestsoort; je vogels van één nestsoort met een ei; of je sets eieren. Een set is één ei in elk van de
      drie leefomgevingen. Een jokernest telt als elke soort.

modes:
  title: Andere manieren om te spelen
  sets:
    title: Kaartensets
    text: >-
      Azië heeft 90 vogels en 14 bonuskaarten, het basisspel 180 en 26. Je kunt met een van beide sets spelen,
      of met allebei. Gemengd bevatten die twee de Ontleedkundige, de Kaartenmaker en de Fotograaf maar één
      keer, en de Historicus niet. Europa voegt 81 vogels toe en Oceanië 95, elk met 5 bonuskaarten; als
      huisregel speel je ze samen met Azië of het basisspel. Hun volledige spelregels waren niet beschikbaar. De
      sets moeten genoeg kaarten hebben voor alle spelers. Duet is voor twee spelers, standaard voor twee tot
      vijf, de zwermmodus voor zes of zeven (met Azië en het basisspel), en solo voor één speler en de Automa.
  bee-eater:
    title: Twijfel over de kleine groene bijeneter
    text: >-
      Volgens de kaartgegevens kan de Aziatische kleine groene bijeneter in het moeras leven. Eén openbare
      melding zegt dat de gedrukte kaart dat niet toestaat, maar die is niet bevestigd, dus het spel volgt de
      gegevens. Wijkt jouw kaart af, verbeter die dan in een eigen birds.yaml en start het spel met --data.
  standard:
    title: "Standaard: twee tot vijf spelers"
    text: >-
      Er is geen plattegrond, de doelen tellen vogels of eieren, en de startspeler schuift elke ronde een
      plaats op met de klok mee. De volgende speler zit links van je. Bij de groene telling krijgen de eerste,
      tweede en derde plaats 4/1/0 punten in ronde 1, daarna 5/2/1, 6/3/2 en 7/4/3. Spelers met een gelijke
      stand delen de punten van de plaatsen die ze innemen, naar beneden afgerond. Wie op 0 staat, krijgt niets. Bij
      de blauwe telling krijg je 1 punt per stuk, hoogstens 5.
  flock:
    title: "Zwermmodus: zes of zeven spelers"
    text: >-
      De zwermmodus speel je met beide sets en volgens de standaardregels, maar met telkens twee actieve spelers. De
      eerste drie plaatsen vormen één groep en de overige een tweede. Elke groep heeft een eigen vogelhuisje,
      een eigen vogelhouder en de helft van de gedekte stapel; de doelen en de bonusstapel zijn van iedereen.
  flock-turns:
    title: "Zwermmodus: de beurtvolgorde"
    text: >-
      De startspeler is actief samen met de speler drie plaatsen verder, en na elk paar beurten draait de
      beurtwijzer een plaats met de klok mee. Met zeven spelers eindigen ronde 2 en 4 met een losse beurt voor de
      speler rechts van de startspeler. Zitten beide actieve spelers in één groep, dan gaat die bij de eerste
      wijzer in ronde 1 en 3 eerst en in ronde 2 en 4 als tweede; tussendoor wordt de vogelhouder aangevuld.
      Aan één toetsenbord speelt elk paar na elkaar.
  flock-powers:
    title: "Zwermmodus: eigenschappen"
    text: >-
      Zolang je bij het actieve paar hoort, komen je roze eigenschappen weer beschikbaar, maar kun je ze
      nog niet gebruiken. Daarbuiten reageren ze op actieve spelers van beide groepen. Eigenschappen die andere spelers
      raken, en links en rechts, trekken zich niets aan van groepen, maar de andere actieve speler krijgt
      zijn deel pas na zijn eigen beurt. Kiezen spelers om de beurt dobbelstenen of kaarten, dan kiest
      elke groep uit het eigen vogelhuisje of de eigen vogelhouder. De andere groep krijgt alleen wat elke speler krijgt, te beginnen bij de
      actieve speler van die groep, of anders bij wie het eerst startspeler wordt.
  flock-goals:
    title: "Zwermmodus: doelen"
    text: >-
      De eerste vijf plaatsen krijgen 5/2/1/0/0 punten in ronde 1, daarna 6/3/2/1/0, 7/4/3/2/1 en 8/5/4/3/2.
      Bij een gelijke stand krijgt ieder alle punten van die plaats, en de plaats
      erna wordt niet overgeslagen.
  solo:
    title: Solo tegen de Automa
    text: >-
      Jij begint elke ronde. De Automa heeft geen spelertableau, hand of voedsel: een stapel kaarten bepaalt
      zijn beurten, en hij heeft één willekeurige eigen bonuskaart. Je speelt tegen hem op de duetplattegrond,
      zonder de doeltegel voor de rand en het binnenste, of met standaarddoelen; daarbij kan de kaart
      Automubon Society erbij om het moeilijker te maken.
  automa-turn:
    title: De beurt van de Automa
    text: >-
      Hij draait een kaart om en doet de actie in de rij van deze ronde. Bij ‘vogel spelen’ neemt hij de
      vogels uit de vogelhouder die bij zijn bonuskaart passen en houdt er zoveel open als die kaart zegt;
      past er geen, dan neemt hij gedekt een kaart van de stapel. Bij ‘kaarten trekken’ leegt hij de vogelhouder
      en neemt hij gedekt een kaart van de stapel. Bij ‘eieren leggen’ krijgt hij het getoonde aantal. Bij
      ‘voedsel pakken’ gooit hij eerst opnieuw als alle dobbelstenen gelijk zijn. Hij zoekt de eerste zijde van zijn lijst die er ligt, en haalt al die dobbelstenen weg. Dan volgt het symbool ernaast: bij roze mag je al je
      ongebruikte roze eigenschappen gebruiken (op andere acties van de Automa reageren ze niet), en met standaarddoelen
      komt er een actiesteen op het doel of gaat er een af. Zijn telling voor dat doel is een basiswaarde
      plus die actiestenen. Daarna wordt de vogelhouder aangevuld. Tussen de rondes gaat de verlopen kaart uit
      zijn stapel en wordt die geschud.
  automa-tokens:
    title: De fiches van de Automa
    text: >-
      Op de duetplattegrond plaatst hij een fiche na ‘vogel spelen’ of ‘kaarten trekken’, hoogstens 15 per
      spel, en hij krijgt geen bonus. Hij zoekt rij voor rij vanuit één hoek, steeds vanaf dezelfde kant. Na
      ‘vogel spelen’ neemt hij het eerste vrije veld dat hem helpt bij het rondedoel, of anders het eerste
      vrije. Na ‘kaarten trekken’ neemt hij het eerste vrije veld van één gebied en één soort symbool, als dat
      er is. De symbolen in de drie andere rijen van de kaart geven de hoek, het gebied en de soort aan.
  automa-powers:
    title: Jouw eigenschappen en de Automa
    text: >-
      Wat jouw witte of bruine eigenschap de Automa zou geven, krijgt hij in bewaarfiches: 2 per stuk, of 1 als
      spelers ervoor moeten betalen. Hij voldoet altijd aan de voorwaarden en betaalt nooit. Wat je van hem
      afneemt, komt uit de voorraad. Zijn vogels kopieer je uit de vogelhouder, en om zijn bonuskaart te
      kopiëren kies je een van twee kaarten van de bonusstapel. De Amerikaanse bonte scholekster trekt drie
      kaarten, waarvan jij er twee houdt.
  automa-score:
    title: De punten van de Automa
    text: >-
      Hij scoort zijn open vogels, zijn eieren, zijn doelen en zijn grootste groep, maar niet zijn bonuskaart.
      Op de drie niveaus, van makkelijk naar moeilijk, is een gedekte vogel 3, 4 of 5 punten waard en worden
      elke 5, 4 of 3 bewaarfiches een ei. Bij een gelijke stand wint de Automa als hij meer bewaarfiches over
      heeft dan jij voedsel.

house:
  title: Huisregels
  house-token-first:
    title: Het fiche gaat vóór de witte eigenschap
    text: >-
      Je plaatst het duetfiche, en neemt de bonus ervan, voordat je de witte eigenschap van de nieuwe vogel
      gebruikt. De spelregels geven geen volgorde, maar op het spelertableau moet het fiche weg voordat de
      vogel er kan liggen.
  house-empty-deck:
    title: Geen kaarten meer
    text: >-
      Zijn de gedekte stapel en de aflegstapel allebei leeg, dan levert trekken van de stapel niets op en
      blijven lege plekken in de vogelhouder leeg. Met maar 90 vogels komt dat echt voor.
  house-wild:
    title: Een joker op de plattegrond
    text: >-
      Voor een passend veld telt een joker in de kosten als het voedsel waarmee je hem betaalde.
  house-waived:
    title: Kwijtgescholden voedsel op de plattegrond
    text: >-
      Voedsel dat je door een eigenschap niet hoefde te betalen, is niet betaald en past dus bij geen enkel
      veld.
  house-beak:
    title: Snavels zonder één richting
    text: >-
      Een snavel die naar voren wijst, past bij geen enkel snavelveld. Een kaart met snavels naar beide kanten
      past bij links en bij rechts.
  house-copier-given:
    title: Een kopiërende vogel die wordt weggegeven
    text: >-
      Kopieert een vogel een eigenschap waarmee hij naar een andere speler verhuist, dan mag hij daar in elke
      rij met plaats komen, net zoals hij bij jezelf naar elke leefomgeving mag.
  house-pink-unused:
    title: Een roze eigenschap die niets deed
    text: >-
      Een roze eigenschap is pas verbruikt als er iets gebeurt. Sla je de kans over of heeft het geen effect, dan
      mag je de eigenschap vóór je volgende beurt alsnog gebruiken als er weer een aanleiding is.
  house-roll:
    title: Dobbelen verandert het vogelhuisje niet
    text: >-
      Een eigenschap die een aantal dobbelstenen gooit, verandert niets aan het vogelhuisje. De Apenarend is
      de uitzondering, zoals op zijn kaart staat.
  house-pairs:
    title: Paren tellen
    text: >-
      Het doel voor paren telt fiches, geen paren, en de twee velden hoeven elkaar niet te raken. Twee of drie
      fiches op hetzelfde symbool tellen voor 2, vier of vijf voor 4, enzovoort.
  house-zero-tie:
    title: Een duetdoel op nul-nul
    text: >-
      Staan beide spelers op 0 bij een duetdoel, dan is dat een gewone gelijke stand en scoren ze allebei.
  house-cache-counts:
    title: Bewaren uit het vogelhuisje telt als pakken
    text: >-
      Voedsel dat rechtstreeks van het vogelhuisje op een vogel komt, telt als uit het vogelhuisje gepakt.
      Een ongewervelde die zo is bewaard, telt dus voor de Azuurvliegenvanger.
  house-tucked-hidden:
    title: Weggestopte kaarten blijven gedekt
    text: >-
      Weggestopte kaarten liggen voor iedereen gedekt, ook voor de eigenaar. Alleen hun aantal is te zien.
  house-flock-deck:
    title: De stapel van een zwermgroep
    text: >-
      Is de gedekte stapel van een groep op, dan schudt die groep de eigen aflegstapel tot een nieuwe en neemt
      niets van de andere groep.
  house-flock-zero:
    title: Niets te tellen in de zwermmodus
    text: >-
      In de zwermmodus krijgt een speler die bij een doel op 0 staat, daar geen punten voor, net als bij de groene
      telling.
  house-automa-bonus-space:
    title: De Automa en bonusvelden
    text: >-
      Is het doel de minste fiches op bonusvelden, dan is het veld dat de Automa helpt het eerste vrije veld
      zonder bonus.
  house-automa-row:
    title: Een ontbrekende rij op een Automakaart
    text: >-
      Is voor het fiche van de Automa een rij nodig die zijn kaart niet heeft, dan geldt die als een rij
      zonder symbool.
  house-automa-round-4:
    title: De fiches van de Automa in ronde 4
    text: >-
      De tabel die symbolen omzet in een hoek, een gebied en een soort was alleen beschikbaar voor ronde 1 tot
      en met 3. Die voor ronde 4 is naar hetzelfde patroon bedacht; je kunt hem verbeteren in automa.yaml.
  house-automa-count:
    title: Hoeveel de Automa heeft
    text: >-
      Vergelijkt jouw eigenschap iets met de Automa, dan is zijn aantal het aantal symbolen voor een extra
      actiesteen op de kaart die hij het laatst omdraaide. Tot zijn eerste beurt in een ronde is dat aantal 0.
  house-automa-gift:
    title: De Automa een kaart geven
    text: >-
      Een kaart of vogel die jouw witte of bruine eigenschap aan de Automa geeft, wordt afgelegd, en de Automa
      krijgt er bewaarfiches voor, zoals voor elk ander geschenk.

expansions:
  title: Europa en Oceanië
  nectar:
    title: Nectar
    text: >-
      Met Oceanië krijgt iedereen na de startkeuze één nectar. Nectar betaalt elk voedsel in de kosten van een
      vogel en hoort bij elke joker, maar vervangt nooit voedsel dat een eigenschap bij naam noemt.
      Een nectar in de kosten mag je met twee andere fiches betalen. Uit de tweede hand: nectar is nooit een van
      zo'n tweetal.
  nectar-spent:
    title: Uitgegeven nectar
    text: >-
      Nectar die je betaalt, komt bij een rij van je spelersbord te liggen: die van de vogel die je speelt, of
      de rij die je activeerde. Inleveren en ruilen voor een eigenschap is ook uitgeven, weggeven niet. Uit de
      tweede hand: twee fiches in plaats van een nectar tellen niet mee.
  nectar-spoils:
    title: Nectar bederft
    text: >-
      Aan het einde van een ronde, na de blauwgroene eigenschappen en vóór het rondedoel, levert iedereen de
      nectar uit de eigen voorraad in. Uitgegeven en bewaarde nectar blijft liggen. Het precieze moment en wat
      blijft liggen zijn uit de tweede hand.
  nectar-score:
    title: Punten voor nectar
    text: >-
      Per rij levert de meeste uitgegeven nectar 5 punten op en de op een na meeste 2. Zonder nectar krijg je
      niets. Uit de tweede hand: bij een gelijke stand deel je de punten van de plaatsen die je samen inneemt,
      naar beneden afgerond. In de zwermmodus krijgt ieder dan de volle punten en telt de tweede plaats nog mee.
  oceania-dice:
    title: De dobbelstenen van Oceanië
    text: >-
      De zijden zaad/nectar en fruit/nectar vervangen zaad en fruit. In de zwermmodus heeft elk vogelhuisje twee
      dobbelstenen van Oceanië en drie gewone. Uit de tweede hand: de andere zijden blijven gelijk, een gedeelde
      zijde geeft een van beide soorten, en bij opnieuw gooien telt ze als een eigen zijde.
  oceania-mat:
    title: Het spelersbord van Oceanië
    text: >-
      Met 0 tot 5 bezette vakken geeft elke rij 1, 2, 2, 2, 3 en 4 dobbelstenen, eieren of kaarten. Bij 0, 2, 3
      of 4 bezette vakken mag je ruilen voor één extra: een kaart voor een dobbelsteen, een kaart of voedsel voor
      een ei, een ei of een nectar voor een kaart. Bij 3 mag je in de weide twee keer ruilen. Bij 1 of 3 mag
      je in het bos en het moeras één keer voedsel naar keuze inleveren om alle vijf de dobbelstenen te gooien of
      de vogelhouder te verversen. Uit de tweede hand: dat doe je voordat je iets pakt.
  steal:
    title: Voedsel stelen en weggeven
    text: >-
      Om te stelen kies je een andere speler die dat voedsel in de eigen voorraad heeft. Die mag niet weigeren, en
      mag daarna een dobbelsteen naar keuze uit het vogelhuisje pakken; opnieuw gooien mag zoals altijd. Ook
      voedsel dat je cadeau krijgt, mag je niet weigeren.
  feeder-reset:
    title: Eigenschappen die het vogelhuisje verversen
    text: >-
      Gooi alle vijf de dobbelstenen in het vogelhuisje. Ligt het genoemde voedsel er dan niet, dan krijg je niets,
      ook niet als ze allemaal dezelfde zijde tonen: de toelichting bij de kaart gaat dan voor de gewone regel. Een
      eigenschap die alle dobbelstenen van een soort pakt, gaat nooit door met een nieuwe worp.
  counting-others:
    title: Tellen bij een andere speler
    text: >-
      Sommige eigenschappen tellen de roofvogels van één speler, of diens actiestenen in een rij. Een actiesteen
      blijft in de rij van zijn actie liggen tot de blauwgroene eigenschappen van die ronde zijn gebruikt. Wie
      geteld wordt, verliest niets, en je mag altijd minder nemen. Daarom telt het spel bij wie er de meeste
      heeft. Bij de Automa vindt een bruine eigenschap geen actiestenen.
  paying-any-number:
    title: Zoveel betalen als je wilt
    text: >-
      Geeft een eigenschap iets voor alles wat je betaalt of wegstopt, dan betaal je eerst zoveel als je wilt.
      Daarna pas neem je de beloning. Je kunt niet bijbetalen als je die hebt gezien, en er ook niet mee betalen.
  adjacent:
    title: Aangrenzende vogels
    text: Een vogel grenst aan de vogels die er direct naast, boven en onder liggen.
  spendable-caches:
    title: Betalen met bewaard zaad
    text: >-
      Zegt de eigenschap van een vogel dat je het zaad erop mag uitgeven, dan betaal je ermee zoals met zaad uit
      je voorraad. Tot dan telt het als bewaard voedsel, en niet als voorraad voor een rondedoel of een gelijke
      stand. Een vogel die zo'n eigenschap kopieert, mag dat zaad alleen in dezelfde beurt uitgeven.
  sideways:
    title: Dwarse vogels
    text: >-
      Een vogel met deze eigenschap mag de volgende twee vakken van zijn rij vullen, voor de eieren van het
      eerste. In kolom 5 staat hij rechtop. Het is één vogel met één duetfiche, maar de actie van zijn rij
      schuift twee vakken op en hij hoort bij beide kolommen.
  on-top:
    title: Een vogel boven op een andere
    text: >-
      Een vogel met deze eigenschap mag zonder voedsel of eieren boven op een van je vogels, in een leefomgeving
      waar hij kan leven, ook als die rij vol is. De bedekte vogel verliest zijn eieren en bewaarde voedsel. Hij
      wordt met zijn weggestopte kaarten onder de nieuwe vogel weggestopt, en die vult beide vakken als de oude
      dwars lag. Voor roze eigenschappen telt dit als spelen, als wegstoppen en als een geslaagde jacht. De
      nieuwe vogel plaatst een duetfiche, maar niet op een voedselveld.
  cards-for-food:
    title: Kaarten voor knaagdieren
    text: >-
      Bij een vogel met deze eigenschap mag je elk knaagdier uit de kosten vervangen door een handkaart, die je
      eronder wegstopt. De eieren betaal je gewoon. Voor roze eigenschappen telt dit als wegstoppen en als een
      geslaagde jacht. Een kaart past bij geen enkel voedselveld op de duetplattegrond. Net als de andere
      manieren van spelen kan dit ook bij een extra vogel.
  replacing:
    title: Een vogel op de plaats van een andere
    text: >-
      De Helmkasuaris mag de plaats van een vogel in je bos innemen. Je betaalt dan wel zijn voedsel, maar geen
      eieren. De andere vogel leg je af met zijn eieren, bewaarde voedsel en weggestopte kaarten. In een leeg
      vak kost de kasuaris gewoon eieren en doet zijn eigenschap niets.
  late-birds:
    title: Een vogel spelen met een blauwgroene of gele eigenschap
    text: >-
      Die vogel gebruikt zijn witte eigenschap en plaatst een duetfiche. Speel je aan het einde van een ronde
      een blauwgroene vogel, of aan het einde van het spel een gele, dan gebruik je die wanneer je wilt tussen
      je andere eigenschappen van die kleur. Een vogel die je met een gele eigenschap speelt, komt te laat voor
      het rondedoel en voor zijn blauwgroene eigenschap.
  turn-end-powers:
    title: Eigenschappen die wachten op het einde van de beurt
    text: >-
      Kaarten die je voor een eigenschap apart legt, kun je niet uitgeven, wegstoppen of spelen totdat je er aan
      het einde van je beurt uit kiest. Een roze eigenschap die aan het einde van andermans beurt werkt, komt na
      wat die speler zelf nog kiest en aflegt. De sneeuwgors trekt voordat de vogelhouder wordt aangevuld. Heb je
      meer van zulke effecten, dan mag dat in elke volgorde; een verplichte kaart leg je als laatste af, tenzij je
      daarvoor te weinig handkaarten hebt.
  pink-any-player:
    title: Roze eigenschappen bij wegstoppen of een vangst
    text: >-
      Een roze eigenschap die reageert op wegstoppen of op de vangst van een roofvogel, doet dat tijdens een beurt
      bij elke andere speler, ook als die een roze eigenschap gebruikt of met een eigenschap meedoet. In je eigen
      beurt werkt ze nooit. Een dobbelsteen die de heilige ijsvogel pakt, telt als vangst.
  flightless:
    title: Loopvogels
    text: >-
      Een loopvogel voldoet aan elke eis die een eigenschap of bonuskaart aan de vleugelwijdte stelt,
      ook aan twee die elkaar uitsluiten. Als prooi telt hij bij een som van vleugelwijdtes niet mee.
  automa-nectar:
    title: De nectar van de Automa
    text: >-
      De Automa begint met uitgegeven nectar in elke rij. Aan het einde van elke ronde draait hij nog twee kaarten
      om, waarvan de eerste drie rijen voor bos, weide en moeras staan: een symbool voor een extra actiesteen geeft
      daar een nectar, een symbool voor een actiesteen minder haalt er een weg. Uit de tweede hand: de Automa dingt als
      een speler mee naar de punten voor nectar.
  expansion-goals:
    title: De doelen van Europa en Oceanië
    text: >-
      Hun tegels komen bij de standaarddoelen en doen nooit mee met de duetplattegrond. In een volle kolom zijn
      alle drie de vakken bezet. Een vogel zonder eigenschap telt als wit. Kosten met een keuze tellen hoogstens
      één keer, en bij de doelen voor bepaald voedsel tellen jokers en nectar niet mee. Een snavel naar voren telt
      voor geen van beide kanten, een kaart met snavels naar beide kanten voor allebei. Voor een extra vogel komt
      er geen actiesteen op "een vogel spelen".
  no-goal:
    title: Een ronde zonder doel
    text: >-
      Er wordt niets geteld en niemand levert een actiesteen in, dus elke volgende ronde duurt een beurt langer.
  count-double:
    title: Vogels die dubbel tellen
    text: >-
      De Cetti's zanger, de groene specht en de grauwe gans tellen voor twee bij een doel dat vogels op je
      tableau telt. Hun eieren, kosten en kolommen tellen één keer, en dat doen ze zelf ook in je hand of voor een
      bonuskaart. Met de duetplattegrond mag je voor hen twee fiches plaatsen, op verschillende velden. Elk van
      beide mag ook naar het resetveld.
  expansion-bonus-cards:
    title: De bonuskaarten van Europa en Oceanië
    text: >-
      Voor de Gedragswetenschapper en de Etholoog is een vogel zonder eigenschap wit. Een data-analist levert
      punten op voor één reeks, waarin vleugelwijdtes gelijk mogen zijn en een loopvogel overal past. Voor de
      Werktuigbouwkundige vult een jokernest één plek in één set. Voor de Locatieonderzoeksexpert is het in zijn
      kolom één soort, en bij een dwarsliggende vogel mag het in de tweede kolom een andere soort zijn.
  automa-additions:
    title: De andere kaarten van de Automa
    text: >-
      Europa voegt twee bonuskaarten voor de Automa toe, waarmee hij de vogels met de meeste punten houdt: met
      de Auvogelaar hoogstens twee van 3 of 4 punten, met het RASPB Erelid één van 5 tot 7. Uit de tweede hand:
      met Oceanië en standaarddoelen mag de kaart RAOUtoma in zijn stapel, in plaats van de Automubon Society.
      Ook zijn basiswaarden voor de doelen van de uitbreidingen komen uit de tweede hand. Voor bruine
      eigenschappen in ronde 3 gebruikt het spel 4, waar één andere bron 6 noemt.

expansions-house:
  title: Huisregels voor Europa en Oceanië
  house-nectar-row:
    title: De rij waarin een eigenschap nectar uitgeeft
    text: >-
      Noemt een eigenschap geen rij, dan komt de nectar die je ervoor betaalt bij jouw rij van de leefomgeving
      waarin de vogel zit, ook als het de vogel van een ander is. Bewaarde of gestolen nectar is niet uitgegeven.
  house-nectar-last:
    title: Nectar van een gele eigenschap
    text: >-
      Nectar die je na het laatste rondedoel krijgt, bederft niet en telt bij een gelijke stand als overgebleven
      voedsel.
  house-nectar-map:
    title: Nectar op de plattegrond
    text: >-
      Nectar past bij het voedsel dat ze verving, en nectar voor nectar past op elk voedselveld. Wij lezen het zo
      dat ook nectar voor een joker en twee fiches voor een nectar op elk voedselveld passen.
  house-nectar-dice:
    title: Welke dobbelstenen een eigenschap in de zwermmodus gooit
    text: >-
      Een eigenschap gooit met de dobbelstenen van Oceanië. Die tonen elk voedsel even vaak als de gewone, en
      bovendien nectar, dus de eigenaar zou nooit de andere kiezen.
  house-sideways:
    title: Eigenschappen en een dwarse vogel
    text: >-
      Een dwarse vogel ligt voor elke eigenschap in beide kolommen en grenst aan de vogels boven en onder elk
      van zijn vakken. Eén gebruik van een eigenschap raakt hem één keer. Op de duetplattegrond wijst zijn
      snavel alsof hij rechtop staat.
  house-token-stays:
    title: Het fiche van een vogel die van het tableau verdwijnt
    text: >-
      Het duetfiche van een bedekte of vervangen vogel blijft liggen, en de nieuwe vogel plaatst er zelf ook
      een. Een eigenschap die de oude vogel in die beurt of aan het einde van die ronde nog mocht gebruiken,
      vervalt.
  house-replacing:
    title: Wat een vervangende vogel overneemt
    text: >-
      Een vogel die een dwarse vogel vervangt, vult beide vakken. De oude vogel wordt afgelegd voordat je het
      voedsel betaalt, dus met zaden die erop bewaard waren kun je de nieuwe niet betalen.
  house-copied-way:
    title: Een manier van spelen kopiëren
    text: >-
      De Halsbandparkiet mag boven op een vogel, op de plaats van een vogel of dwars, als een vogel van een buur
      die eigenschap heeft. Dat kies je terwijl je hem speelt, in een leefomgeving die bij de parkiet en bij de
      eigenschap past. Daarna kopieert hij niets meer. In zijn kosten zit geen knaagdier dat je met een kaart
      kunt betalen.
  house-no-theft:
    title: Niets te stelen
    text: >-
      Heeft niemand het voedsel dat een eigenschap steelt, dan gebeurt er niets en pakt niemand een dobbelsteen.
      Bewaard zaad dat je mag uitgeven, is alleen om mee te betalen: het kan niet worden gestolen, weggegeven of
      op een andere vogel bewaard.
  house-flock-theft:
    title: Stelen in de zwermmodus
    text: >-
      Wie bestolen wordt, pakt de dobbelsteen uit het vogelhuisje van de eigen groep. Je mag de andere actieve
      speler aanwijzen als die nog moet spelen, maar je steelt pas na diens beurt, en alleen als dat voedsel er dan
      nog is.
  house-automa-theft:
    title: Stelen van de Automa
    text: >-
      Een eigenschap waarbij je kiest van wie je steelt, vindt voedsel bij de Automa als zijn laatste kaart een
      symbool voor een extra actiesteen toont. Het voedsel komt uit de voorraad, en de Automa krijgt 2 bewaarfiches
      in plaats van een dobbelsteen.
  house-gained:
    title: Voedsel dat je deze beurt kreeg
    text: >-
      Alles wat je in je beurt uit het vogelhuisje of de voorraad pakte of van een ander stal, telt mee. Dat geldt
      ook als het meteen op een vogel kwam of al is uitgegeven. Roze eigenschappen reageren op al die nectar,
      en ook op nectar die iemand cadeau krijgt.
  house-feeder-catch:
    title: Roofvogels die in het vogelhuisje jagen
    text: >-
      Een roofvogel die zijn prooi uit het vogelhuisje haalt, slaagt zodra je een dobbelsteen pakt. Een roofvogel
      die om een ei dobbelt, slaagt als de worp raak is, ook als zijn nest vol zit.
  house-smallest:
    title: De kleinste vogel in de vogelhouder
    text: >-
      Een vogel die niet vliegt, mag als kleinste tellen, maar dat hoeft niet: je mag ook de kleinste van de
      andere nemen. Bij gelijke vleugelwijdte kies je zelf.
  house-turn-end:
    title: Roze eigenschappen aan het einde van de beurt
    text: >-
      Ze werken allemaal voordat de vogelhouder wordt aangevuld, met de klok mee vanaf de actieve speler, en zijn
      pas verbruikt als er dan iets gebeurt. Ook het roze symbool van de Automa is een aanleiding, voor het einde
      van zijn beurt.
  house-each-egg:
    title: Een ei van elke vogel
    text: >-
      De eieren voor de Zwartrugfluitvogel zijn samen één betaling. Gebruik je de eigenschap, dan staat elke andere
      vogel in die rij en die kolom een ei af, als er een op ligt.
  house-tuck-for-all:
    title: De eieren van de Tuinhoningeter voor de anderen
    text: Net als de eigenaar mogen de andere spelers hun ei alleen leggen als er een kaart is weggestopt.
  house-automa-cubes:
    title: De actiestenen en roofvogels van de Automa
    text: >-
      Telt een blauwgroene eigenschap de actiestenen of roofvogels van de Automa, dan zijn dat er evenveel als er
      symbolen voor een extra actiesteen op zijn laatste kaart staan, zoals in de soloregels van Azië. Die van
      Europa, die we uit de tweede hand kennen, tellen de stenen op het rondedoel.
  house-automa-nectar:
    title: De Automa met Oceanië
    text: >-
      De Automa begint met 3, 4 of 5 nectar in elke rij, van het makkelijkste niveau tot het moeilijkste. In de
      voedselsleutel telt zaad/nectar als zaad en fruit/nectar als fruit.
  house-two-tokens:
    title: Het tweede duetfiche van een vogel
    text: >-
      Elk van de twee fiches moet passen bij de vogel of bij het betaalde voedsel, en elk levert de bonus van
      zijn veld op: het eerste voordat je het tweede plaatst. Verder telt niets op de plattegrond dubbel.
  house-flightless-map:
    title: Een loopvogel op de plattegrond
    text: Hij past op de velden van beide vleugelwijdtes, zoals hij ook aan elke andere eis daaraan voldoet.
  house-no-goal-solo:
    title: Geen doel, tegen de Automa
    text: >-
      De regel van de Automa voor een ronde zonder doel was niet beschikbaar. Daarom ligt die tegel in het
      solospel altijd met de andere kant boven.
  house-no-goal-flock:
    title: Geen doel, met zeven spelers
    text: >-
      In elke ronde met een oneven aantal beurten per speler speelt één speler de laatste beurt alleen, ook als
      dat door een ronde zonder doel andere rondes zijn geworden.
  house-expansion-sets:
    title: Waarmee je een uitbreiding speelt
    text: Europa en Oceanië kun je niet los spelen, maar Azië mag het basisspel vervangen.
