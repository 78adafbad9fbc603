# Direct answers, under the id of their rule. The English file explains the format.

setup:
  keep:
    question: "Hoeveel vogels en voedselfiches houd ik aan het begin?"
    answer: "Vijf in totaal, vogels en voedselfiches samen, plus één van je twee bonuskaarten."
    also: >-
      starthand | voorbereiding | hoe zet je het spel klaar | waar begin je mee | per kaart die je houdt een voedsel
      inleveren | met hoeveel kaarten begin je | hoeveel kaarten krijgt iedereen bij het delen | startvoedsel
  bonus:
    question: "Met hoeveel bonuskaarten begin ik?"
    answer: "Je krijgt er twee en houdt er één, die je kiest terwijl je je vogels en de doelen al ziet."
    also: >-
      mag ik allebei de bonuskaarten houden aan het begin | bonuskaart bekijken voor ik mijn startvogels kies |
      hoeveel bonuskaarten delen
  food:
    question: "Met welk voedsel begin ik?"
    answer: >-
      Met één fiche van elk van de vijf soorten, waarvan je er één inlevert voor elke vogel die je houdt.
    also: "mag ik mijn startvoedsel zelf kiezen | twee dezelfde voedsel aan het begin"
  first:
    question: "Wie begint het spel?"
    answer: "De startspeler wordt geloot, nadat iedereen heeft gekozen wat hij houdt."
    also: >-
      wie mag beginnen | wie start | hoe bepaal je de startspeler | begint wit of zwart | wie mag als eerste
  hand-limit:
    question: "Is er een limiet aan de kaarten in mijn hand?"
    answer: "Nee, je mag zoveel kaarten in je hand hebben als je wilt."
    also: >-
      handlimiet | maximum aantal handkaarten | hoeveel kaarten mag je vasthouden | te veel kaarten op hand
  open-hands:
    question: "Spelen we met open of verborgen kaarten?"
    answer: "Dat mag allebei: je spreekt het vooraf af."
    also: "mag de ander mijn kaarten zien | moet ik mijn hand laten zien | is mijn bonuskaart geheim"
  supply:
    question: "Wat als de voedselfiches of eieren op zijn?"
    answer: "De voorraad is onbeperkt, dus gebruik iets anders als vervanging."
    also: >-
      eieren zijn op | geen voedselfiches meer in de doos | algemene voorraad leeg | is de voorraad beperkt
  food-limit:
    question: "Is er een limiet aan het voedsel dat ik mag hebben?"
    answer: "Nee, je mag zoveel hebben als je wilt, en je houdt het van ronde tot ronde."
    also: "maximum voedsel in mijn voorraad | hoeveel voedsel mag je hebben | voedsel opsparen"
  goals:
    question: "Hoe kies je de doeltegels?"
    answer: "Trek er vier, één voor elke ronde, elk met een willekeurige kant boven."
    also: >-
      hoeveel doeltegels leg je neer | welke kant van de doeltegel | rondedoelen klaarleggen aan het begin
  table:
    question: "Hoeveel kaarten en dobbelstenen liggen er aan het begin?"
    answer: "Er komen drie vogels open in de vogelhouder en vijf dobbelstenen in het vogelhuisje."
    also: "hoeveel dobbelstenen in het vogelhuisje | hoeveel kaarten liggen er open"
  mulligan:
    question: "Mag ik een slechte starthand ruilen?"
    answer: "Nee, je kiest uit de vijf vogels die je krijgt."
    also: "opnieuw delen aan het begin | nieuwe startkaarten trekken"
  rest:
    question: "Wat gebeurt er met de kaarten die ik aan het begin niet houd?"
    answer: "De vogels gaan naar de aflegstapel, en de bonuskaart naar de afgelegde bonuskaarten."
    also: "waar gaan de vogels heen die ik niet hou | andere bonuskaart afleggen"

quick-start:
  what:
    question: "Hoe werkt de snelstart?"
    answer: >-
      Elke speler begint met vaste vogels en vast voedsel in plaats van te kiezen, en alle andere regels blijven
      gelijk.
    also: "snelstartkaarten | beginnersvariant voor het eerste potje"

turn:
  count:
    question: "Hoeveel beurten heeft elke ronde?"
    answer: "Elke speler heeft 8 beurten in ronde 1, daarna 7, 6 en 5."
    also: >-
      hoeveel beurten in ronde 3 | aantal acties in de eerste ronde | hoeveel actiestenen krijg je | hoe vaak ben je
      aan de beurt | hoeveel beurten in ronde 4 | hoe vaak mag je per ronde
  rounds:
    question: "Hoeveel rondes heeft een spel?"
    answer: "Vier, en na de vierde is het spel afgelopen."
    also: >-
      wanneer is het spel afgelopen | wanneer eindigt het spel | aantal rondes | wanneer is het spel klaar
  actions:
    question: "Wat kan ik in mijn beurt doen?"
    answer: "Precies één actie: een vogel spelen, voedsel pakken, eieren leggen of kaarten trekken."
    also: >-
      welke acties zijn er | hoe gaat een beurt | hoeveel acties per beurt | hoe werkt het spel | wat mag ik allemaal
      als ik aan de beurt ben
  two-actions:
    question: "Mag ik twee acties in één beurt doen?"
    answer: "Nee, een beurt is één actie, al kan een eigenschap je een extra vogel laten spelen."
    also: >-
      twee vogels spelen in dezelfde beurt | meerdere vogels per beurt | voedsel pakken en meteen een vogel spelen
  same-action:
    question: "Mag ik steeds dezelfde actie kiezen?"
    answer: "Ja, je mag elke actie zo vaak kiezen als je wilt."
    also: "twee keer achter elkaar dezelfde actie | dezelfde rij vaker per ronde gebruiken"
  cubes:
    question: "Waar zijn de actiestenen voor?"
    answer: "Elke actiesteen is één beurt, en na elke ronde heb je er één minder."
    also: >-
      blokje inleveren na de ronde | krijg je je blokjes terug | waarom elke ronde een beurt minder | waar zet ik
      mijn blokje
  pass:
    question: "Mag ik passen?"
    answer: "Nee, je moet een actie kiezen, maar dat mag er een zijn die niets oplevert."
    also: "beurt overslaan | niets doen in mijn beurt | wat als ik niks kan"
  trading:
    question: "Mag ik met een andere speler ruilen?"
    answer: "Nee, voedsel en kaarten wisselen alleen van eigenaar als een eigenschap dat zegt."
    also: >-
      onderling voedsel ruilen | kaarten ruilen met je tegenstander | voedsel lenen of geven aan de ander

play-habitat:
  how:
    question: "Hoe speel ik een vogel?"
    answer: >-
      Betaal de eieren van de kolom en het voedsel van de vogel, leg hem in de meest linkse vrije kolom van een van
      zijn leefomgevingen, plaats een duetfiche en gebruik dan zijn witte eigenschap, als hij die heeft.
    also: >-
      vogel spelen | wat kost een vogel spelen | wat heb ik nodig om een vogel neer te leggen | moet je eieren en
      voedsel allebei betalen
  several:
    question: "Waar mag een vogel met meerdere leefomgevingen heen?"
    answer: "Naar één van de leefomgevingen op zijn kaart, in de meest linkse vrije kolom."
    also: >-
      vogel met twee leefgebieden | mag ik kiezen in welke rij | in welke rij moet mijn vogel | drie gebieden op de
      kaart | waar mag ik een vogel neerleggen
  other:
    question: "Mag ik een vogel spelen in een leefomgeving die niet op zijn kaart staat?"
    answer: "Nee, alleen in een leefomgeving die zijn kaart toont."
    also: >-
      watervogel in het bos leggen | vogel in een andere rij spelen | vogel in verkeerde rij | moet de vogel in het
      leefgebied van zijn kaart
  column:
    question: "Mag ik de kolom voor een vogel kiezen?"
    answer: "Nee, hij komt altijd in de meest linkse vrije kolom van zijn rij."
    also: >-
      een plek overslaan in de rij | moet een vogel helemaal links | op welke plek leg ik een nieuwe vogel
  full:
    question: "Hoeveel vogels passen er in een rij?"
    answer: "Vijf, en daarna kun je er geen meer spelen."
    also: >-
      mijn rij is vol | zesde vogel in het bos | maximaal aantal vogels per leefgebied | al vijf vogels in de rij
  replace:
    question: "Mag ik een gespeelde vogel vervangen of weghalen?"
    answer: "Nee, een vogel blijft liggen, tenzij een eigenschap hem verplaatst."
    also: >-
      vogel van mijn bord afleggen | vogel over een andere heen leggen | vogel terugnemen | vogels omwisselen van
      plek | gespeelde vogel vervangen als de rij vol is
  activate:
    question: "Activeert een vogel spelen de rij?"
    answer: >-
      Nee, alleen de witte eigenschap van de nieuwe vogel werkt, en bruine wachten op de actie van de rij.
    also: >-
      bruine eigenschap meteen gebruiken bij het spelen | gaan de andere vogels af als ik een vogel neerleg
  from-tray:
    question: "Mag ik een vogel rechtstreeks uit de vogelhouder spelen?"
    answer: "Nee, je speelt vogels uit je hand, dus je moet hem eerst trekken."
    also: "open kaart meteen spelen | vogel spelen die niet in mijn hand zit"

play-eggs:
  cost:
    question: "Hoeveel eieren kost het om een vogel te spelen?"
    answer: "Geen in kolom 1, 1 ei in kolom 2 en 3, en 2 eieren in kolom 4 en 5."
    also: >-
      eikosten | eitjes boven de kolommen | moet ik een ei betalen voor de tweede vogel | wat kost de vierde kolom |
      derde of vijfde plek eieren inleveren | wanneer moet je eieren betalen | moet je eieren inleveren om een vogel
      te spelen | heb ik eieren nodig voor de tweede vogel in een leefgebied
  any-bird:
    question: "Mogen de eieren die ik betaal van elke vogel komen?"
    answer: "Ja, van al je vogels, in elke rij."
    also: >-
      moet het ei uit dezelfde rij komen | eieren betalen uit een ander leefgebied | van welke vogel haal ik het ei
      af | eieren voor het spelen van een vogel uit een andere rij | maakt het uit van welke vogel ik het ei betaal
      | van welke vogel moet het ei komen dat ik betaal
  none:
    question: "Mag ik een vogel spelen zonder de eieren voor zijn kolom?"
    answer: "Nee, je hebt de eieren nodig, en voedsel kan ze niet vervangen."
    also: >-
      geen eieren om te betalen | voedsel betalen in plaats van een ei | te weinig eieren voor een vogel

play-food:
  slash:
    question: "Wat betekent een schuine streep in de voedselkosten?"
    answer: "Dat is een keuze: je betaalt maar één van die soorten."
    also: "streepje tussen het voedsel | worm / graan allebei betalen of kiezen"
  plus:
    question: "Moet ik al het voedsel op de vogelkaart betalen?"
    answer: >-
      Ja, je betaalt de volledige kosten uit je eigen voorraad, tenzij een schuine streep je laat kiezen.
    also: >-
      plusje tussen het voedsel | te weinig voedsel voor een vogel | voedselkosten | wat als je geen voedsel hebt |
      vogel spelen zonder genoeg voer
  wild:
    question: "Wat betekent het jokersymbool bij het voedsel?"
    answer: "Je betaalt het met één voedselfiche naar keuze."
    also: >-
      gekleurd rondje bij de kosten | regenboog cirkel | waarmee betaal ik een joker | twee jokers hetzelfde voedsel
  cached:
    question: "Mag ik een vogel betalen met bewaard voedsel?"
    answer: "Nee, bewaard voedsel blijft op de vogel en hoort niet bij je voorraad."
    also: >-
      voedsel dat op een vogel ligt uitgeven | opgeslagen voer gebruiken | voer op de kaart gebruiken om te betalen
  free:
    question: "Wat kost een vogel zonder voedselkosten?"
    answer: "Geen voedsel, maar je betaalt wel de eieren van zijn kolom."
    also: "doorgestreept rondje bij de kosten | gratis vogel"
  spent:
    question: "Waar gaat het voedsel heen dat ik betaal?"
    answer: "Terug naar de algemene voorraad, en niet op de vogel."
    also: "blijft betaald voedsel op de vogel liggen | wat gebeurt er met betaalde eieren en voer"

two-for-one:
  how:
    question: "Mag ik twee voedselfiches betalen in plaats van één dat ik mis?"
    answer: "Ja, als je een vogel speelt, tellen twee willekeurige fiches als één voedsel naar keuze."
    also: >-
      2 voor 1 | twee voedsel ruilen voor een ander | ik heb niet het goede voer | 2 bessen in plaats van een muis |
      voedsel omwisselen | iets anders betalen als ik dat voedsel niet heb | met 2 bessen een rups betalen | ander
      voedsel gebruiken om een vogel te betalen | twee bessen vervangen een vis
  mixed:
    question: "Moeten de twee fiches bij twee voor één gelijk zijn?"
    answer: "Nee, elke twee fiches zijn goed, en het mag voor elk voedsel in de kosten."
    also: >-
      twee verschillende voedsel als een | twee dezelfde nodig om te ruilen | vaker 2 voor 1 bij een vogel
  power:
    question: "Geldt twee voor één ook voor de kosten van een eigenschap?"
    answer: "Nee, alleen als je voor een vogel betaalt."
    also: >-
      2 voedsel ruilen voor een eigenschap | mag je altijd twee voor een ruilen | 2 voedsel ruilen voor 1 zonder een
      vogel te spelen

actions:
  food:
    question: "Hoeveel voedsel geeft de bosactie?"
    answer: >-
      Eén dobbelsteen met hoogstens één vogel in de rij, twee met twee of drie vogels, en drie met vier of vijf.
    also: >-
      hoeveel dobbelstenen mag ik pakken | hoe kom ik aan voedsel | voedsel pakken | hoeveel voer met 2 vogels in
      het bos
  eggs:
    question: "Hoeveel eieren geeft de weideactie?"
    answer: >-
      Twee met hoogstens één vogel in de rij, drie met twee of drie vogels, en vier met vier of vijf.
    also: >-
      hoeveel eieren mag ik leggen | hoe kom ik aan eieren | eieren leggen | hoeveel eieren krijg ik met 3 vogels in
      de weide
  cards:
    question: "Hoeveel kaarten geeft de moerasactie?"
    answer: >-
      Eén met hoogstens één vogel in de rij, twee met twee of drie vogels, en drie met vier of vijf.
    also: >-
      hoeveel kaarten mag ik trekken | hoe kom ik aan nieuwe kaarten | kaarten trekken | hoeveel kaarten krijg ik
      bij het water
  order:
    question: "Neem ik de opbrengst van de rij vóór de bruine eigenschappen?"
    answer: >-
      Ja: eerst de opbrengst, dan de ruil, dan de roze eigenschappen van anderen, en tot slot je bruine.
    also: >-
      eerst eieren leggen of eerst de vogels activeren | volgorde van een actie | eerst voedsel pakken of eerst
      eigenschappen
  empty:
    question: "Mag ik de actie doen van een rij zonder vogels?"
    answer: "Ja, een lege rij geeft 1 dobbelsteen, 2 eieren of 1 kaart."
    also: "lege rij gebruiken | kaarten trekken zonder vogel in het moeras"
  full:
    question: "Mag ik de actie van een volle rij nog doen?"
    answer: "Ja, die geeft 3 dobbelstenen, 4 eieren of 3 kaarten, en een ruil."
    also: "wat krijg je met vijf vogels in de rij | volle rij activeren"
  nothing:
    question: "Mag ik een actie kiezen die niets oplevert?"
    answer: "Ja, en je mag de bruine eigenschappen van de rij dan gewoon gebruiken."
    also: >-
      eieren leggen kiezen zonder plek, alleen voor de eigenschappen | actie doen alleen om vogels te activeren
  more-birds:
    question: "Geeft een rij meer als er meer vogels in liggen?"
    answer: "Ja, je krijgt wat de meest linkse vrije kolom toont, en elke vogel in de rij telt meteen mee."
    also: >-
      naar welke kolom kijk ik voor de actie | wat betekenen de symbolen in de rijen van mijn bord | welk vakje
      bepaalt hoeveel ik krijg

trade:
  what:
    question: "Hoe werkt de ruil van een rij?"
    answer: >-
      Met één, drie of vijf vogels in de rij mag je één keer een kaart ruilen voor een dobbelsteen (bos), voedsel
      voor een ei (weide) of een ei voor een kaart (moeras).
    also: >-
      wat betekent het pijltje op het spelbord | kaart afleggen voor extra voedsel | voer inleveren voor een extra
      ei | ei inleveren voor een extra kaart | mag ik een kaart ruilen voor voedsel | ei ruilen voor een kaart |
      voedsel ruilen voor een ei | pijl van een kaart naar een dobbelsteen in de bosrij
  once:
    question: "Mag ik in één actie vaker ruilen?"
    answer: "Nee, één keer per actie, en alleen met één, drie of vijf vogels in de rij."
    also: >-
      twee kaarten afleggen voor twee extra dobbelstenen | hoe vaak mag je een ei inruilen voor een kaart | meerdere
      keren voedsel voor extra ei
  optional:
    question: "Moet ik de ruil van de rij doen?"
    answer: "Nee, dat mag, en je beslist het nadat je de opbrengst hebt genomen."
    also: "is het ruilen verplicht | ruilen voor of na het pakken"

take-less:
  may:
    question: "Mag ik minder nemen dan waar ik recht op heb?"
    answer: "Ja, je mag minder voedsel, eieren of kaarten nemen."
    also: >-
      moet ik alle eieren leggen | minder dobbelstenen pakken | verplicht alle kaarten te trekken | maar een ei
      leggen in plaats van twee

feeder:
  take:
    question: "Wat gebeurt er met een dobbelsteen die ik pak?"
    answer: >-
      Die geeft één fiche van het getoonde voedsel en blijft buiten het vogelhuisje tot alle vijf opnieuw worden
      gegooid.
    also: >-
      gaat de dobbelsteen terug in het huisje | waar laat ik de gepakte dobbelsteen | hoe werkt het vogelhuisje |
      hoe pak je voedsel uit het vogelhuisje
  split:
    question: "Wat geeft de dobbelsteenzijde met twee soorten voedsel?"
    answer: "Eén fiche: een ongewervelde of een zaad, naar keuze."
    also: "dobbelsteen met worm en graan krijg ik allebei | dubbele zijde | dobbelsteen met twee symbolen"
  empty:
    question: "Wat gebeurt er als het vogelhuisje leeg is?"
    answer: "Alle vijf dobbelstenen gaan er meteen opnieuw in, ook midden in een actie."
    also: >-
      dobbelstenen zijn op | laatste dobbelsteen gepakt | wanneer vul je het vogelhuisje bij | de ander pakte de
      laatste dobbelsteen
  outside:
    question: "Mag ik voedsel pakken dat niet in het vogelhuisje ligt?"
    answer: >-
      Nee, je kunt alleen een dobbelsteen pakken die erin ligt, tenzij een eigenschap voedsel uit de voorraad geeft.
    also: "dobbelsteen buiten het huisje pakken | het voer dat ik wil zit er niet bij"
  supply:
    question: "Komt voedsel van een eigenschap uit het vogelhuisje of de voorraad?"
    answer: "Uit de voorraad, tenzij de kaart het vogelhuisje noemt."
    also: "voedsel uit de voorraad, moet er een dobbelsteen weg | verschil voorraad en vogelhuisje"
  same-food:
    question: "Mag ik twee keer hetzelfde voedsel uit het vogelhuisje pakken?"
    answer: "Ja, je kiest telkens een dobbelsteen, zolang die in het vogelhuisje ligt."
    also: >-
      twee dezelfde dobbelstenen pakken | moet ik verschillend voedsel pakken | zelf kiezen welke dobbelsteen

reroll:
  when:
    question: "Wanneer mag ik het vogelhuisje opnieuw gooien?"
    answer: >-
      Vlak voordat je er voedsel uit pakt, als alle dobbelstenen dezelfde zijde tonen of er nog maar één ligt.
    also: >-
      opnieuw gooien | alle dobbelstenen hetzelfde | wanneer mag je opnieuw dobbelen | twee dezelfde dobbelstenen
      over | nog twee dobbelstenen allebei hetzelfde voer | drie dezelfde in het huisje | mag ik de dobbelstenen
      opnieuw gooien
  one:
    question: "Mag ik opnieuw gooien als er één dobbelsteen over is?"
    answer: "Ja, vlak voordat je voedsel pakt, mag je ze alle vijf gooien."
    also: >-
      nog maar 1 dobbelsteen in het huisje | laatste dobbelsteen opnieuw gooien | moet ik de laatste dobbelsteen
      pakken | 1 dobbelsteen in het huisje opnieuw gooien | nog een enkele dobbelsteen over
  split:
    question: "Telt de gedeelde zijde als dezelfde zijde om opnieuw te gooien?"
    answer: "Nee, het is een eigen zijde, anders dan ongewervelde of zaad."
    also: "worm en worm / graan mag ik opnieuw gooien | dubbele dobbelsteen hetzelfde als graan"
  between:
    question: "Mag ik opnieuw gooien tussen twee dobbelstenen, of voor een eigenschap?"
    answer: >-
      Ja, vóór elke dobbelsteen die je uit het vogelhuisje pakt, zolang alle dobbelstenen dezelfde zijde tonen.
    also: >-
      tussendoor opnieuw gooien | halverwege de actie opnieuw dobbelen | opnieuw gooien bij een bonusveld
  optional:
    question: "Moet ik opnieuw gooien als alle dobbelstenen gelijk zijn?"
    answer: "Nee, je mag er ook gewoon een pakken."
    also: "is opnieuw gooien verplicht"
  all:
    question: "Welke dobbelstenen gooi ik opnieuw?"
    answer: "Alle vijf, ook die buiten het vogelhuisje."
    also: >-
      alle dobbelstenen opnieuw gooien of alleen die in het huisje | hoeveel dobbelstenen gooi ik opnieuw | gooi ik
      alle vijf opnieuw

eggs:
  limit:
    question: "Hoeveel eieren passen er op een vogel?"
    answer: "Zoveel als de eilimiet op zijn kaart."
    also: >-
      eilimiet | maximaal aantal eieren per vogel | wat betekenen de eitjes op de kaart | meer eieren dan het nest
      aankan | meer eieren dan er op de kaart staan | ei leggen op een volle vogel
  where:
    question: "Mag ik eieren op al mijn vogels leggen?"
    answer: "Ja, in elke rij en verdeeld zoals je wilt, tot de eilimiet van elke vogel."
    also: >-
      moeten eieren op vogels in de weide | alle eieren op dezelfde vogel | eieren verdelen | waar leg ik de eieren
      | eieren leggen op een vogel in het moeras | eieren in een andere rij leggen | op welke vogels mag ik eieren
      leggen | meerdere eieren op dezelfde vogel | twee of drie eieren op 1 vogel leggen
  no-room:
    question: "Wat gebeurt er met eieren waarvoor ik geen plaats heb?"
    answer: "Die vervallen, want eieren kunnen alleen op vogels met plaats liggen."
    also: >-
      al mijn vogels zitten vol met eieren | eieren leggen zonder vogels | te veel eieren | geen plek voor eieren |
      ik krijg meer eieren dan ik plek heb
  star:
    question: "Wat is een jokernest?"
    answer: >-
      Een nest met een ster: het telt als elke nestsoort, voor doelen, bonuskaarten, eigenschappen en de
      duetplattegrond.
    also: "sternest | sterretje op de kaart | telt een ster als elk nest | jokernest"
  no-nest:
    question: "Kan een vogel zonder nest eieren hebben?"
    answer: "Nee, hij heeft geen nestsoort en kan nooit een ei hebben."
    also: "vogel zonder nestsymbool | vogel heeft geen nest"
  move:
    question: "Mag ik eieren naar een andere vogel verplaatsen?"
    answer: "Nee, een ei blijft op zijn vogel tot je het uitgeeft."
    also: "eieren verleggen | eieren herverdelen"
  color:
    question: "Maakt de kleur van een ei uit?"
    answer: "Nee, alle eieren zijn gelijk."
    also: "verschillende kleuren eieren | wat betekenen de kleuren van de eitjes"

cards:
  source:
    question: "Mag ik zowel uit de vogelhouder als van de stapel trekken?"
    answer: "Ja, je kiest per kaart, en je mag de ene bekijken voordat je de volgende trekt."
    also: >-
      open kaart of van de dichte stapel | waar mag ik kaarten vandaan pakken | mag ik een open kaart pakken | eerst
      kijken en dan de tweede kaart kiezen | mag ik van de gedekte stapel trekken
  deck-out:
    question: "Wat gebeurt er als de stapel op is?"
    answer: "Schud de aflegstapel tot een nieuwe stapel."
    also: "trekstapel leeg | kaarten zijn op | aflegstapel schudden"
  look:
    question: "Mag ik de aflegstapel bekijken?"
    answer: "Ja, dat mag iedereen, maar je kunt er niet van trekken."
    also: "in de afgelegde kaarten kijken | aflegstapel open of dicht"
  take-discard:
    question: "Mag ik van de aflegstapel trekken?"
    answer: "Nee, alleen uit de vogelhouder of van de gedekte stapel."
    also: "afgelegde kaart terugpakken"
  from-hand:
    question: "Waar komt een kaart vandaan die ik wegstop of afleg?"
    answer: "Uit je hand, tenzij de eigenschap de stapel of de vogelhouder noemt."
    also: "wegstoppen uit de hand of van de stapel | kaart eronder zonder handkaarten"

tray:
  refill:
    question: "Wanneer wordt de vogelhouder aangevuld?"
    answer: "Aan het einde van de beurt: een plek die je leegmaakt, blijft tot dan leeg."
    also: >-
      open kaarten meteen aanvullen | komt er direct een nieuwe kaart | bijvullen tussen twee kaarten | wanneer
      komen er nieuwe kaarten in de vogelhouder
  shift:
    question: "Schuiven de kaarten in de vogelhouder door?"
    answer: "Nee, elke kaart blijft liggen, en lege plekken worden van links naar rechts gevuld."
    also: "open kaarten opschuiven | middelste kaart van de vogelhouder"

map:
  when:
    question: "Wanneer plaats ik een duetfiche?"
    answer: >-
      Telkens als je een vogel speelt: één fiche, op een vrij passend veld in het gebied van zijn leefomgeving.
    also: >-
      hoe werkt de duetplattegrond | waar zijn de zwarte en witte fiches voor | hoe werkt duet | hoeveel fiches per
      vogel mag je leggen | waar dient het duetbord voor | leg je bij elke vogel een fiche
  region:
    question: "Moet mijn fiche in de leefomgeving waar ik de vogel speelde?"
    answer: "Ja, in het gebied van die leefomgeving, ook als de vogel ergens anders zou kunnen leven."
    also: >-
      fiche in een ander gebied leggen | duetfiche in hetzelfde gebied als de vogel | mag een fiche in elk gebied
  adjacent:
    question: "Moet een fiche naast mijn andere fiches komen?"
    answer: "Nee, elk vrij passend veld mag; verbindingen tellen alleen voor je grootste groep."
    also: >-
      moeten duetfiches aansluiten | moet ik aangrenzend leggen | moet mijn fiche grenzen aan mijn eigen fiches
  taken:
    question: "Mogen er twee fiches op één veld?"
    answer: "Nee, op een veld past één fiche, en dat blijft daar liggen."
    also: >-
      veld is al bezet | fiche van de ander wegspelen | allebei op hetzelfde vakje | de ander blokkeren op de
      plattegrond
  move:
    question: "Mag ik een fiche op de plattegrond verplaatsen?"
    answer: "Nee, het blijft de rest van het spel op zijn veld."
    also: >-
      duetfiche later verleggen | gaan de fiches van de plattegrond af na een ronde | blijven de fiches liggen na
      het doel
  extra:
    question: "Plaatst een vogel die ik door een eigenschap speel een fiche?"
    answer: "Ja, voor elke vogel die je speelt, plaats je er een."
    also: "ook een duetfiche voor de extra vogel | twee vogels twee fiches"
  links:
    question: "Welke velden van de plattegrond zijn verbonden?"
    answer: >-
      Alle velden die elkaar raken, tot zes rond één veld, ook schuin en over de grens van een gebied.
    also: >-
      telt schuin ook voor de grootste groep | wat is aangrenzend | groep over meerdere gebieden | lijntjes tussen
      de velden
  run-out:
    question: "Kunnen mijn duetfiches opraken?"
    answer: "Nee, er is er altijd een voor een vogel die je speelt."
    also: "hoeveel duetfiches heb je | duetfiches zijn op"

map-match:
  what:
    question: "Op welke velden mag mijn fiche?"
    answer: >-
      Op een vrij veld in het gebied van de vogel, met zijn nestsoort, voedsel dat je ervoor betaalde, zijn
      vleugelwijdte of de richting van zijn snavel.
    also: >-
      waar mag ik mijn duetfiche leggen | wat betekenen de symbolen op de plattegrond | wanneer past een veld |
      regels voor een fiche plaatsen | hoe leg ik een duetfiche | moet de vogel aan alles voldoen
  food:
    question: "Op welk voedselveld mag mijn fiche?"
    answer: "Op een veld met voedsel dat je voor de vogel hebt betaald."
    also: >-
      voedselsymbool op de plattegrond | telt betaald voedsel of wat op de kaart staat voor het vakje | vogel kost
      worm / graan, welk vakje | moet het fiche passen bij wat ik betaald heb
  two-for-one:
    question: "Welk voedselveld past na twee voor één?"
    answer: "Het voedsel dat de twee fiches vervingen, en niet hun eigen soort."
    also: >-
      2 voor 1 betaald waar mag mijn duetfiche | geruild voedsel op de plattegrond | 2 bessen betaald in plaats van
      een muis, welk vakje of symbool | op welk veld na het ruilen van voedsel
  star:
    question: "Past een jokernest op elk nestveld?"
    answer: "Ja, het past bij alle vier de nestsymbolen."
    also: "sternest op de plattegrond | duetfiche met ster op nestvakje"
  wingspan:
    question: "Bij welk vleugelwijdteveld past een vogel?"
    answer: "Bij het kleine onder 50 cm, en bij het grote vanaf precies 50 cm."
    also: "precies 50 cm | spanwijdte vakje op de plattegrond | 50 cm groot of klein"
  beak:
    question: "Wat vraagt een snavelveld?"
    answer: >-
      Een vogel waarvan de snavel op de kaart die kant op wijst, links of rechts zoals jij het ziet.
    also: >-
      vogelkopje op de plattegrond | snavelrichting | vogel kijkt naar rechts | snavel naar links of rechts vanuit wie
      gezien

map-bonus:
  what:
    question: "Wat geeft een bonusveld?"
    answer: >-
      Meteen een dobbelsteen uit het vogelhuisje in het bos, een ei in de weide, of een kaart in het moeras.
    also: >-
      bonusvakje | klein icoontje bij een veld op de plattegrond | beloning voor een duetfiche | eitje of
      dobbelsteen op het duetbord
  egg:
    question: "Mag het ei van een bonusveld op elke vogel?"
    answer: "Ja, op elk van je vogels met plaats, ook op de vogel die je net speelde."
    also: "bonusei op de nieuwe vogel"
  card:
    question: "Mag de kaart van een bonusveld uit de vogelhouder komen?"
    answer: "Ja, uit de vogelhouder of van de gedekte stapel."
    also: "open kaart pakken voor een bonusvakje"

reset:
  no-match:
    question: "Wat als er geen veld op de plattegrond past?"
    answer: "Dan komt je fiche op het resetveld."
    also: >-
      ik kan mijn duetfiche nergens kwijt | alle passende vakjes zijn bezet | geen plek voor mijn fiche | fiche past
      nergens | vogel past op geen enkel veld
  choose:
    question: "Mag ik het resetveld kiezen terwijl er een veld past?"
    answer: "Ja, je hoeft een fiche nooit op de plattegrond te leggen."
    also: >-
      is een duetfiche leggen verplicht | vrijwillig op het resetveld | moet ik een fiche plaatsen | mag ik het
      fiche leggen overslaan
  use:
    question: "Wat doet een fiche op het resetveld?"
    answer: >-
      In een latere eigen beurt mag je het inleveren om alle vijf dobbelstenen opnieuw te gooien of de vogelhouder
      te verversen.
    also: >-
      resetveld | mag ik de open kaarten verversen | vakje linksonder naast de plattegrond | waar is het resetfiche
      voor | de drie kaarten vervangen | los vakje naast de plattegrond | wat doet de reset
  when:
    question: "Wanneer mag ik een resetfiche inleveren?"
    answer: "Vanaf je volgende beurt, op elk moment in een eigen beurt, en het kost geen actie."
    also: >-
      resetfiche meteen gebruiken | fiche onder de plattegrond inzetten | reset in dezelfde beurt | reset in de
      beurt van de ander | twee resetfiches in een beurt | resetfiche bewaren voor de volgende ronde
  score:
    question: "Telt een fiche op het resetveld ergens voor mee?"
    answer: "Nee, het telt voor geen enkel doel en levert geen punten op."
    also: >-
      resetfiche punten aan het einde | telt het resetveld mee voor het rondedoel | tellen resetfiches voor de
      grootste groep
  many:
    question: "Mogen er meerdere fiches op het resetveld liggen?"
    answer: "Ja, het is nooit vol."
    also: "hoeveel fiches passen op het resetveld"

powers:
  optional:
    question: "Moet ik de eigenschap van een vogel gebruiken?"
    answer: "Nee, je mag een eigenschap altijd ongebruikt laten."
    also: >-
      zijn eigenschappen verplicht | mag ik een bruine vogel overslaan | eigenschap niet gebruiken | moet ik alle
      vogels activeren
  colors:
    question: "Wat betekenen de kleuren van de eigenschappen?"
    answer: >-
      Bruin werkt bij de actie van zijn rij, wit bij het spelen, roze in de beurt van een ander, blauwgroen aan het
      einde van elke ronde en geel aan het einde van het spel.
    also: "soorten eigenschappen | gekleurde balk op de kaart | verschil tussen bruin, wit en roze"
  all-players:
    question: "Wie begint als een eigenschap voor alle spelers geldt?"
    answer: "De eigenaar, en daarna de anderen met de klok mee."
    also: "alle spelers ben ik dat zelf ook | iedereen krijgt iets wie kiest eerst"
  decline:
    question: "Mag ik mijn deel van de eigenschap van een ander afslaan?"
    answer: "Ja, behalve een kaart of vogel die je krijgt."
    also: "moet ik meedoen als alle spelers iets krijgen | ei van de tegenstander weigeren"
  neighbor:
    question: "Wie zijn mijn buren in een spel met twee?"
    answer: "Je tegenstander is je buur aan beide kanten, maar telt maar één keer."
    also: >-
      speler links en rechts met twee spelers | linkerbuurman in duet | wie is mijn linkerbuur of rechterbuur met zn
      tweeën | wie zit er links van mij als we met twee spelen
  own-mat:
    question: "Werkt een eigenschap op de vogels van een ander?"
    answer: "Nee, alleen op het spelertableau van de eigenaar, tenzij er andere spelers worden genoemd."
    also: "ei leggen op een vogel van de tegenstander | alleen eigen vogels"
  impossible:
    question: "Wat als een eigenschap niets kan doen?"
    answer: "Dan gebeurt er niets, en het spel gaat verder."
    also: >-
      tegenstander heeft geen voedsel om te stelen | het voedsel voor mijn eigenschap ligt niet in het huisje |
      eigenschap niet kunnen uitvoeren
  none:
    question: "Wat doet een vogel zonder eigenschap?"
    answer: "Hij levert zijn punten op, kan eieren hebben en maakt zijn rij langer, net als elke andere."
    also: "vogel zonder tekst | vogel heeft geen eigenschap"

costs:
  partial:
    question: "Mag ik maar een deel van een eigenschap gebruiken?"
    answer: >-
      Je mag minder nemen dan de eigenschap geeft, maar kosten betaal je volledig en wat moet, voer je uit.
    also: >-
      eigenschap half uitvoeren | wel de beloning niet betalen | moet ik de hele eigenschap afmaken | kosten van een
      eigenschap niet kunnen betalen | wat betekent als je dat doet
  discard:
    question: "Moet ik aan het einde van mijn beurt afleggen als mijn hand leeg is?"
    answer: "Nee, met een lege hand vervalt dat."
    also: "kaart afleggen einde beurt maar geen kaarten meer"
  refuse:
    question: "Mag ik een geschenk weigeren of een diefstal tegenhouden?"
    answer: "Nee, niemand kan een kaart of vogel weigeren die hij krijgt, of een diefstal tegenhouden."
    also: "tegenstander steelt mijn voedsel | gekregen vogel weigeren | stelen"

brown:
  when:
    question: "Wanneer werkt een bruine eigenschap?"
    answer: "Telkens als je de actie van die rij doet, één keer, na de opbrengst van de rij."
    also: >-
      bruine kaarten | wat betekent bij activeren | mag ik alle vogels in de rij activeren | bruine eigenschap twee
      keer gebruiken | werkt bruin elke keer als ik de rij gebruik
  order:
    question: "In welke volgorde werken bruine eigenschappen?"
    answer: "Van rechts naar links, en je kunt niet terug naar een vogel die je al gepasseerd bent."
    also: >-
      van links naar rechts of andersom | zelf de volgorde kiezen bij activeren | welke vogel eerst | richting van
      activeren | welke kant op activeren | moet ik van rechts naar links | volgorde van de bruine vogels | nieuwste
      of oudste vogel eerst
  other-rows:
    question: "Werken de bruine eigenschappen van mijn andere rijen ook?"
    answer: "Nee, alleen die in de rij waarvan je de actie doet."
    also: "vogels in alle rijen activeren"
  new-gain:
    question: "Mag een bruine eigenschap gebruiken wat ik eerder in de beurt kreeg?"
    answer: "Ja, de opbrengst van de rij en alles van vogels verder naar rechts is meteen van jou."
    also: "net getrokken kaart meteen wegstoppen | net gepakt voedsel gebruiken voor een eigenschap"

white:
  when:
    question: "Wanneer werkt een witte eigenschap?"
    answer: "Maar één keer, direct nadat de vogel is gespeeld."
    also: >-
      witte kaarten | wat betekent bij spelen | witte eigenschap elke beurt | witte eigenschap later gebruiken |
      werkt wit ook bij het activeren van de rij
  extra-cost:
    question: "Betaal ik voor een extra vogel die ik door een eigenschap mag spelen?"
    answer: >-
      Ja, zijn voedsel en de eieren van zijn kolom, min de korting die de kaart noemt, maar het kost geen beurt.
    also: "tweede vogel spelen gratis | kost de extra vogel een actie | extra vogel eieren betalen"
  chain:
    question: "Mag een extra vogel er nog een spelen?"
    answer: "Ja, zijn eigen witte eigenschap werkt gewoon."
    also: "witte eigenschap van de tweede vogel | ketting van extra vogels"

pink:
  when:
    question: "Wanneer werkt een roze eigenschap?"
    answer: >-
      In de beurt van een ander, als die doet wat er op de kaart staat, en maar één keer tot je eigen volgende
      beurt.
    also: >-
      roze kaarten | wat betekent eenmaal tussen beurten | hoe werkt roze | tegenstander speelt een vogel, gaat mijn
      roze af | moet ik een roze vogel activeren
  twice:
    question: "Mag een roze eigenschap twee keer werken tussen mijn beurten?"
    answer: "Nee, maar één keer tot je eigen volgende beurt."
    also: "hoe vaak mag roze | roze vogel meerdere keren per ronde"
  own:
    question: "Werkt mijn roze eigenschap in mijn eigen beurt?"
    answer: "Nee, die reageert alleen op wat een andere speler doet."
    also: "roze vogel zelf activeren | roze als ik zelf eieren leg"
  by-power:
    question: "Reageert een roze eigenschap op eieren door een eigenschap?"
    answer: "Nee, alleen op de actie eieren leggen."
    also: "roze bij een ei van een bruine vogel | roze door ei van bonusveld"
  teal:
    question: "Lokken blauwgroene of gele eigenschappen roze uit?"
    answer: "Nee, roze eigenschappen reageren alleen op wat in een beurt gebeurt."
    also: "roze tijdens einde ronde eigenschappen"
  last:
    question: "Werkt een roze eigenschap nog na mijn laatste beurt?"
    answer: "Ja, als je die sinds die beurt niet hebt gebruikt."
    also: "roze als mijn blokjes op zijn | roze aan het einde van het spel"
  round:
    question: "Vernieuwt een nieuwe ronde een roze eigenschap?"
    answer: "Nee, dat doet alleen een eigen beurt."
    also: "roze opnieuw in de volgende ronde"
  several:
    question: "Mogen meerdere roze vogels op dezelfde actie reageren?"
    answer: "Ja, elk werkt één keer tussen je beurten."
    also: "twee roze vogels allebei tegelijk"

teal:
  when:
    question: "Wanneer werkt een blauwgroene eigenschap?"
    answer: "Eén keer aan het einde van elke ronde, na de laatste beurt en vóór het rondedoel."
    also: >-
      blauwe kaarten | einde ronde eigenschap voor of na het doel | turquoise vogels ook in ronde 4 | blauwgroene
      vogel activeren in mijn beurt | werkt blauwgroen elke ronde
  order:
    question: "In welke volgorde gebruik je blauwgroene eigenschappen?"
    answer: "De startspeler van de ronde begint, en je kiest zelf de volgorde van de jouwe."
    also: "wie eerst met einde ronde eigenschappen | volgorde blauwe vogels"

yellow:
  when:
    question: "Wanneer werkt een gele eigenschap?"
    answer: "Eén keer, na het vierde rondedoel en vóór de eindtelling."
    also: "gele kaarten | einde spel eigenschap | geel voor of na het laatste doel"
  order:
    question: "Mag ik de volgorde van mijn gele eigenschappen kiezen?"
    answer: "Ja, je kiest zelf de volgorde, en de startspeler van de laatste ronde begint."
    also: "volgorde einde spel vogels | wie eerst met geel"

copy:
  copy:
    question: "Welke vogel krijgt de eieren, het voedsel of de kaarten van een gekopieerde eigenschap?"
    answer: "De vogel die kopieert: de eigenschap werkt alsof die op zijn eigen kaart staat."
    also: "hoe werkt kopiëren | deze vogel bij een kopie | eigenschap van de tegenstander nadoen"
  repeat:
    question: "Hoe werkt een eigenschap herhalen?"
    answer: >-
      De andere vogel gebruikt zijn eigenschap nog een keer, dus eieren, voedsel en kaarten komen op die vogel, en
      zijn kosten gelden.
    also: "verschil kopiëren en herhalen"
  chain:
    question: "Mag ik een eigenschap kopiëren of herhalen die zelf kopieert of herhaalt?"
    answer: "Ja, maar nooit terug naar een eigenschap die al in die keten zit."
    also: "eindeloos herhalen | kopie van een kopie"

dice:
  catch:
    question: "Wanneer is de worp van een eigenschap raak?"
    answer: >-
      Als een dobbelsteen voedsel toont dat de eigenschap noemt; meer van zulke dobbelstenen leveren niets extra op.
    also: "twee vissen gegooid krijg ik er twee | hoe werkt jagen met dobbelstenen | roofvogel dobbelen"
  split:
    question: "Telt de gedeelde zijde bij de worp van een eigenschap?"
    answer: "Ja, als ongewervelde of als zaad."
    also: "worm / graan gegooid bij jagen"
  miss:
    question: "Wat verlies ik als een volgende worp mist?"
    answer: >-
      Alles wat je er deze keer mee ving, maar niets uit eerdere beurten; na elke rake worp mag je stoppen.
    also: "mis gegooid alles kwijt | jacht mislukt | mag ik stoppen met gooien | doorgaan met dobbelen"

caches:
  cache:
    question: "Wat is bewaard voedsel?"
    answer: "Voedsel dat op een vogel ligt: het is 1 punt per fiche waard, en je kunt het niet uitgeven."
    also: >-
      wat betekent bewaren | punten voor voer op een vogel | voedsel opslaan op de kaart | wat houdt opslaan in |
      hoe werkt bewaren
  tuck:
    question: "Wat is een weggestopte kaart?"
    answer: "Een kaart die gedekt onder een vogel ligt. Die is 1 punt waard, wat er ook op staat."
    also: >-
      wat betekent wegstoppen | punten voor kaarten onder een vogel | kaart achter een vogel schuiven | hoe werkt
      wegstoppen | tellen weggestopte kaarten mee aan het einde
  back:
    question: "Mag ik een weggestopte kaart of bewaard voedsel terugpakken?"
    answer: "Nee, tenzij een eigenschap dat zegt."
    also: "kaart onder een vogel later nog spelen | kan bewaard voedsel gestolen worden"
  limit:
    question: "Is er een limiet aan bewaard voedsel of weggestopte kaarten?"
    answer: "Nee, op een vogel past elk aantal, tenzij zijn kaart iets anders zegt."
    also: "hoeveel kaarten mogen er onder een vogel | maximum voedsel op een vogel"

moving:
  how:
    question: "Wanneer mag een vogel naar een andere leefomgeving verhuizen?"
    answer: >-
      Alleen door een eigenschap, als hij de laatste van zijn rij is, naar een leefomgeving op zijn kaart met
      plaats; het kost niets.
    also: "vogel verplaatsen naar een andere rij | trekvogel | kost verhuizen eieren"
  keeps:
    question: "Houdt een vogel die verhuist zijn eieren?"
    answer: >-
      Binnen je spelertableau houdt hij eieren, voedsel en weggestopte kaarten; gaat hij naar een andere speler, dan
      worden die afgelegd.
    also: "gaan de eieren mee bij verplaatsen | vogel weggeven aan de ander, wat met de eieren"
  token:
    question: "Plaatst een vogel die verhuist een duetfiche?"
    answer: "Nee, je plaatst er alleen een voor een vogel die je speelt. Zijn oude fiche blijft liggen."
    also: "nieuw fiche na het verplaatsen van een vogel | krijg je een fiche voor een vogel die je cadeau krijgt"

round-end:
  steps:
    question: "Wat gebeurt er aan het einde van een ronde?"
    answer: >-
      Je gebruikt de blauwgroene eigenschappen, telt het rondedoel, ververst de vogelhouder, en de volgende ronde
      begint.
    also: >-
      ronde afgelopen wat nu | volgorde einde ronde | wanneer is een ronde voorbij | wanneer tel je het doel | na de
      laatste beurt van de ronde | alle blokjes zijn op
  tray:
    question: "Wordt de vogelhouder aan het einde van een ronde ververst?"
    answer: "Ja, na ronde 1 tot en met 3 gaan de kaarten weg en komen er drie nieuwe."
    also: "nieuwe open kaarten na elke ronde"
  feeder:
    question: "Wordt het vogelhuisje aan het einde van een ronde opnieuw gegooid?"
    answer: "Nee, de dobbelstenen blijven zoals ze liggen."
    also: "dobbelstenen opnieuw bij een nieuwe ronde"
  keep:
    question: "Houd ik mijn voedsel, eieren en kaarten voor de volgende ronde?"
    answer: "Ja, alles blijft, ook je vogels en duetfiches."
    also: "voedsel meenemen naar de volgende ronde | blijven eieren liggen na de ronde"
  game:
    question: "Wat gebeurt er aan het einde van het spel?"
    answer: >-
      Je gebruikt de blauwgroene eigenschappen, telt het vierde doel, gebruikt de gele eigenschappen, en dan volgt
      de eindtelling.
    also: "volgorde aan het einde van het spel | wat doe je na ronde 4 | na de laatste ronde"

goals:
  points:
    question: "Hoeveel punten geeft een duetdoel?"
    answer: "Alleen wie voorstaat, scoort: 2 punten in ronde 1, daarna 3, 4 en 5."
    also: >-
      hoe werken de rondedoelen | punten voor het doel in ronde 3 | krijgt de verliezer van het doel ook punten |
      wat levert het rondedoel op
  tie:
    question: "Wat gebeurt er bij een gelijke stand voor een duetdoel?"
    answer: "Jullie krijgen allebei alle punten, en wie deze ronde als tweede speelde, begint de volgende."
    also: >-
      gelijkspel rondedoel | evenveel fiches voor het doel | gelijk aan het einde van de ronde | allebei 2 fiches
      wie krijgt het doel | punten delen bij gelijk doel
  first:
    question: "Wie begint de volgende ronde in duet?"
    answer: "Wie het doel verloor, of na een gelijke stand wie als tweede speelde."
    also: >-
      wie start de nieuwe ronde | wisselt de startspeler | wie krijgt het startspelerfiche | wie is als eerste aan
      de beurt in ronde 2 | begint de verliezer of de winnaar
  counts:
    question: "Wat telt een duetdoel?"
    answer: >-
      Je fiches op de plattegrond, uit alle rondes tot nu toe, en niet de vogels op je spelertableau.
    also: "tellen fiches van vorige rondes mee voor het doel | telt het doel vogels of fiches"

goal-tiles:
  edge:
    question: "Wat telt als de rand van de plattegrond?"
    answer: "De bovenste en de onderste rij, en beide uiteinden van elke andere rij."
    also: "doel fiches aan de rand | buitenste vakjes"
  inner:
    question: "Welke velden liggen niet aan de rand van de plattegrond?"
    answer: "De 16 binnenste: de middelste vier van rij B tot en met E."
    also: "doel fiches niet aan de rand | binnenste vakjes | midden van de plattegrond"
  one-row:
    question: "Hoe telt het doel voor fiches in één rij?"
    answer: >-
      Het telt je fiches in de ene horizontale rij van de plattegrond waar je er de meeste hebt, en ze hoeven elkaar
      niet te raken.
    also: "meeste fiches op een horizontale lijn | doel fiches in dezelfde rij naast elkaar"
  rows:
    question: "Hoe telt het doel voor rijen met een fiche?"
    answer: "Elke horizontale rij van de plattegrond met minstens één fiche van jou telt voor 1."
    also: "doel verschillende rijen | meeste rijen met minstens een fiche"
  fewest:
    question: "Hoe telt het doel voor de minste fiches op bonusvelden?"
    answer: "Wie minder fiches op bonusvelden heeft, wint het, ook met nul."
    also: "doel minste fiches | zo min mogelijk bonusvakjes"
  symbols:
    question: "Hoe tellen de doelen voor nest- en voedselvelden?"
    answer: "Elk fiche van jou op een nestsymbool, of op een voedselsymbool, telt voor 1."
    also: "doel fiches op nesten | doel fiches op voedsel"
  region:
    question: "Hoe tellen de doelen voor een gebied of voor alle fiches?"
    answer: "Elk fiche van jou in dat gebied van de plattegrond, of waar dan ook erop, telt voor 1."
    also: "doel fiches in de weide | doel meeste fiches in het bos | doel totaal aantal fiches"

standard-goal-tiles:
  nests:
    question: "Hoe tellen de doelen voor nesten en eieren?"
    answer: >-
      Het ene doel telt je vogels met die nestsoort en minstens één ei, het andere alle eieren erop; jokernesten
      tellen voor beide.
    also: "doel eieren in grondnesten | doel vogels met nest met ei"
  sets:
    question: "Wat is een set eieren voor een doel?"
    answer: "Eén ei in elk van de drie leefomgevingen, dus je rij met de minste eieren beslist."
    also: "doel setjes eieren"

bonus-cards:
  when:
    question: "Wanneer en hoe tel je bonuskaarten?"
    answer: >-
      Aan het einde van het spel, elk met de vogels op je spelertableau, tenzij de kaart iets anders zegt.
    also: >-
      hoe werken bonuskaarten | bonuskaart | punten voor bonuskaarten | wanneer laat je je bonuskaart zien
  hand:
    question: "Tellen vogels in mijn hand of weggestopte kaarten voor een bonuskaart?"
    answer: "Nee, alleen de vogels op je spelertableau, tenzij de kaart iets anders zegt."
    also: "handkaarten meetellen voor bonus | kaarten onder een vogel voor de bonuskaart"
  tiers:
    question: "Tel je de treden van een bonuskaart op?"
    answer: "Nee, alleen de hoogste trede die je haalt, levert punten op."
    also: "beide puntenaantallen van de bonuskaart | bonuskaart niveaus optellen"
  several:
    question: "Mag ik meerdere bonuskaarten hebben?"
    answer: >-
      Ja, eigenschappen kunnen je er meer geven, en ze tellen allemaal; één vogel mag voor meerdere tellen.
    also: >-
      hoe kom ik aan extra bonuskaarten | dezelfde vogel voor twee bonuskaarten | maximum aantal bonuskaarten
  names:
    question: "Welke namen tellen voor bonuskaarten die naar namen kijken?"
    answer: "De Engelse namen, in elke taal."
    also: "Nederlandse of Engelse naam voor de bonuskaart | kleur of lichaamsdeel in de naam"
  run:
    question: "Hoe telt een bonuskaart voor oplopende of aflopende punten?"
    answer: >-
      Je telt de langste reeks vogels naast elkaar waarvan de punten steeds stijgen of dalen; bij twee gelijke
      waarden stopt de reeks.
    also: "oplopende reeks vogels | opeenvolgende punten"
  missed:
    question: "Verlies ik punten voor een bonuskaart die ik niet haal?"
    answer: "Nee, die levert dan gewoon niets op."
    also: "minpunten voor bonuskaart | strafpunten"
  and-goals:
    question: "Telt één vogel tegelijk voor een bonuskaart en een doel?"
    answer: "Ja, elke bonuskaart en elk doel telt apart."
    also: "vogel dubbel tellen voor doel en bonus"
  food:
    question: "Telt een joker in de kosten voor een bonuskaart over één soort voedsel?"
    answer: "Nee, zo'n kaart telt alleen vogels waarop precies dat voedsel staat."
    also: "telt jokervoedsel als elk voedsel voor de bonuskaart"

score:
  total:
    question: "Hoe tel je de eindscore?"
    answer: >-
      Tel vogels, bonuskaarten en rondedoelen op, plus 1 voor elk ei, bewaard voedsel, weggestopte kaart en fiche in
      je grootste groep op de duetplattegrond.
    also: >-
      puntentelling | hoe win je | waar krijg je punten voor | punten tellen aan het einde | scoreblok invullen |
      hoe bepaal je de winnaar | wat telt er mee aan het einde | wie heeft gewonnen
  tie:
    question: "Wie wint bij een gelijke stand?"
    answer: >-
      Wie meer voedsel in de eigen voorraad over heeft; is ook dat gelijk, dan delen de spelers de winst.
    also: "gelijkspel | evenveel punten aan het einde | gelijk geëindigd"
  leftovers:
    question: "Zijn overgebleven voedsel en handkaarten punten waard?"
    answer: "Nee, maar overgebleven voedsel beslist bij een gelijke stand."
    also: "punten voor voer dat je over hebt | tellen kaarten in je hand mee aan het einde"
  eggs:
    question: "Hoeveel punten is een ei waard?"
    answer: "Elk ei dat aan het einde op je vogels ligt, is 1 punt."
    also: "tellen eieren mee | punten voor eieren"
  group:
    question: "Hoe scoren duetfiches aan het einde?"
    answer: "Je krijgt 1 punt voor elk fiche in je grootste verbonden groep, en niets voor de andere."
    also: >-
      grootste groep | punten voor de plattegrond | aaneengesloten gebied tellen | twee even grote groepen | punten
      voor losse fiches | hoeveel punten per duetfiche

bird-card:
  feather:
    question: "Waar zijn de punten op een vogelkaart voor?"
    answer: "Die levert de vogel aan het einde op, als hij op je spelertableau ligt."
    also: >-
      veertje op de kaart | waar staan de punten van een vogel | getal op de vogelkaart | cijfer links op de kaart |
      wat is het getal bij de veer
  wingspan:
    question: "Waar is de vleugelwijdte op een kaart voor?"
    answer: "Alleen voor eigenschappen, bonuskaarten en velden die ernaar vragen."
    also: "wat betekent het aantal cm | waar dient de spanwijdte voor"
  nests:
    question: "Welke nestsoorten zijn er?"
    answer: >-
      Kom, holte, grond en platform, en de ster, die alle vier is; ze tellen alleen waar een doel, kaart of veld ze
      noemt.
    also: "nestsymbolen | wat betekent het nestje op de kaart | waar is het nesttype voor"
  foods:
    question: "Welke soorten voedsel zijn er?"
    answer: "Vijf: ongewervelde, zaad, vis, fruit en knaagdier."
    also: "voedselsoorten | wat is een ongewervelde | voedselsymbolen"
  habitats:
    question: "Wat betekenen de symbolen voor leefomgevingen?"
    answer: >-
      Ze tonen waar de vogel mag leven: in het bos (bovenste rij), de weide (middelste rij) of het moeras (onderste
      rij).
    also: "symbolen linksboven op de kaart | welke leefgebieden zijn er"

marks:
  predator:
    question: "Wat is een roofvogel?"
    answer: >-
      Een vogel met een eigenschap die als jacht is gemarkeerd, waar sommige andere kaarten naar verwijzen.
    also: "roofvogelsymbool | wat telt als roofvogel | schedel | wat betekent het doodshoofd op een kaart"
  hunt:
    question: "Wanneer slaagt de jacht van een roofvogel?"
    answer: >-
      Als zijn eigenschap iets vangt, zoals een kaart onder de genoemde vleugelwijdte of het voedsel waarvoor hij
      gooit.
    also: "geslaagde jacht | hoe werkt jagen | prooi te groot"
  flocking:
    question: "Wat betekent het zwermsymbool?"
    answer: >-
      Het markeert een eigenschap die kaarten wegstopt, en telt alleen voor kaarten die ernaar verwijzen.
    also: "icoontje met meerdere vogeltjes | zwermvogel"

sets:
  expansions:
    question: "Mogen we Azië met Europa en Oceanië mengen?"
    answer: "Ja, met een van beide of allebei en in elke modus; ze hebben wel Azië of het basisspel nodig."
    also: >-
      azië combineren met de europese uitbreiding | oceanië erbij doen | europa spelen zonder het basisspel | duet
      spelen met de europese vogels
  mix:
    question: "Mogen we Azië met het basisspel mengen?"
    answer: "Ja, je kunt met een van beide sets spelen of met allebei, ook in duet."
    also: >-
      vogels van het basisspel erbij | combineren met andere uitbreidingen | kaarten door elkaar schudden met het
      gewone spel | samen met het gewone wingspan
  alone:
    question: "Kun je Azië zonder het basisspel spelen?"
    answer: "Ja, in duet of solo; de zwermmodus heeft beide sets nodig."
    also: "is Azië los speelbaar | heb ik het basisspel nodig"
  players:
    question: "Met hoeveel spelers kun je spelen?"
    answer: >-
      Duet is voor twee, standaard voor twee tot vijf, de zwermmodus voor zes of zeven, en solo voor één.
    also: >-
      aantal spelers | kan duet met drie spelers | welke spelvarianten zijn er | maximaal aantal spelers
  count:
    question: "Hoeveel kaarten heeft elke set?"
    answer: "Azië heeft 90 vogels en 14 bonuskaarten, het basisspel 180 en 26."
    also: "hoeveel vogels zitten er in Azië"
  doubles:
    question: "Welke bonuskaarten gaan eruit als je sets mengt?"
    answer: >-
      De Historicus, en het tweede exemplaar van de Ontleedkundige, de Kaartenmaker en de Fotograaf.
    also: "dubbele bonuskaarten met het basisspel"

standard:
  what:
    question: "Wat is er in het standaardspel anders dan in duet?"
    answer: >-
      Er is geen plattegrond, de doelen tellen vogels of eieren, en de startspeler schuift elke ronde een plaats op
      met de klok mee.
    also: >-
      spelen zonder duetplattegrond | regels voor drie of vier spelers | wie begint de volgende ronde met 3 spelers
  green:
    question: "Hoe telt de groene kant van het doelenbord?"
    answer: >-
      De eerste, tweede en derde plaats krijgen 4/1/0 punten in ronde 1, daarna 5/2/1, 6/3/2 en 7/4/3; een telling
      van 0 levert niets op.
    also: "groene telling | doelpunten met vier spelers | verschil groene en blauwe kant"
  blue:
    question: "Hoe telt de blauwe kant van het doelenbord?"
    answer: "Je krijgt 1 punt per stuk, hoogstens 5."
    also: "blauwe telling"
  tie:
    question: "Hoe tel je een gelijke stand bij een groen doel?"
    answer: >-
      Spelers met een gelijke stand delen de punten van de plaatsen die ze innemen, naar beneden afgerond.
    also: "gedeelde eerste plaats met vier spelers | gelijkspel doel in het standaardspel"

flock:
  what:
    question: "Hoe werkt de zwermmodus?"
    answer: >-
      Zes of zeven spelers vormen twee groepen, elk met een eigen vogelhuisje, vogelhouder en halve stapel, en er
      zijn telkens twee spelers actief.
    also: "zwermmodus | spelen met zes of zeven | groepen verdelen in zwerm"

flock-turns:
  order:
    question: "Wie is er in de zwermmodus aan de beurt?"
    answer: >-
      De startspeler en de speler drie plaatsen verder zijn samen actief, en na elk paar beurten draait de
      beurtwijzer een plaats met de klok mee.
    also: "hoe werkt de draaischijf | tegelijk spelen in zwerm | beurtvolgorde met 7 spelers"
  same-group:
    question: "Wie gaat eerst als beide actieve zwermspelers in één groep zitten?"
    answer: "In ronde 1 en 3 die bij de eerste wijzer, en in ronde 2 en 4 de andere."
    also: "twee actieve spelers in dezelfde groep"

flock-powers:
  pink:
    question: "Hoe werken roze eigenschappen in de zwermmodus?"
    answer: "Ze reageren op de actieve spelers van beide groepen, maar niet zolang je zelf actief bent."
    also: "roze bij de andere groep in zwerm"
  all:
    question: "Gelden eigenschappen voor alle spelers in beide zwermgroepen?"
    answer: >-
      Ja, en ook links en rechts trekken zich niets van groepen aan, maar de andere actieve speler krijgt zijn deel
      pas na zijn eigen beurt.
    also: "iedereen krijgt iets in zwerm | buren in de zwermmodus"

flock-goals:
  points:
    question: "Hoe tel je doelen in de zwermmodus?"
    answer: >-
      De eerste vijf plaatsen krijgen 5/2/1/0/0 punten in ronde 1, daarna 6/3/2/1/0, 7/4/3/2/1 en 8/5/4/3/2, en bij
      een gelijke stand krijgt ieder alle punten.
    also: "gelijkspel bij een doel in zwerm | doelpunten met zeven spelers"

solo:
  what:
    question: "Hoe werkt het solospel?"
    answer: >-
      Je speelt tegen de Automa, die geen spelertableau, hand of voedsel heeft. Een stapel kaarten bepaalt zijn
      beurten.
    also: >-
      kan ik in mijn eentje spelen | wat is de automa | automa klaarzetten | moet de automa voedsel betalen
  first:
    question: "Wie begint tegen de Automa?"
    answer: "Jij, in elke ronde."
    also: "startspeler in solo"

automa-turn:
  turn:
    question: "Wat doet de Automa in zijn beurt?"
    answer: >-
      Hij draait een kaart om, doet de actie in de rij van deze ronde, en daarna wat het symbool ernaast toont.
    also: "hoe lees je een automakaart | acties van de automa"
  bird:
    question: "Welke vogel neemt de Automa?"
    answer: >-
      De vogels uit de vogelhouder die bij zijn bonuskaart passen, of als er geen past, gedekt een kaart van de
      stapel.
    also: "automa speelt een vogel | bonuskaart van de automa"
  food:
    question: "Welke dobbelstenen neemt de Automa?"
    answer: >-
      Alle dobbelstenen met de eerste aanwezige zijde van zijn lijst, maar als ze allemaal gelijk zijn, gooit hij
      eerst opnieuw.
    also: "automa pakt voedsel"
  cards:
    question: "Wat gebeurt er als de Automa kaarten trekt of eieren legt?"
    answer: >-
      Bij trekken leegt hij de vogelhouder en neemt hij gedekt een kaart van de stapel; bij leggen krijgt hij de
      getoonde eieren.
    also: "automa open kaarten weg | eieren van de automa"
  pink:
    question: "Werken roze eigenschappen tegen de Automa?"
    answer: >-
      Alleen als zijn kaart het roze symbool toont, en dan mag je al je ongebruikte roze eigenschappen gebruiken.
    also: "roze vogels in solo"
  goal:
    question: "Hoe telt de Automa voor een standaarddoel?"
    answer: >-
      Hij heeft een basiswaarde plus zijn actiestenen op het doel. Door de symbolen komt er een bij of gaat er een
      af.
    also: "blokjes van de automa op het rondedoel"

automa-tokens:
  where:
    question: "Waar legt de Automa zijn duetfiche?"
    answer: >-
      Na ‘vogel spelen’ of ‘kaarten trekken’ zoekt hij rij voor rij vanuit de hoek die zijn kaart aangeeft, en neemt
      hij het eerste geschikte vrije veld.
    also: "wanneer plaatst de automa een fiche op de plattegrond | krijgt de automa de bonus van een veld"

automa-powers:
  gifts:
    question: "Wat krijgt de Automa van mijn eigenschappen?"
    answer: "Bewaarfiches: 2 per stuk, of 1 als spelers ervoor moeten betalen."
    also: "alle spelers krijgen iets, de automa ook | bewaarfiches van de automa"
  take:
    question: "Hoe steel of kopieer ik van de Automa?"
    answer: "Wat je afneemt, komt uit de voorraad, en zijn vogels kopieer je uit de vogelhouder."
    also: "stelen in solo | eigenschap van de automa kopiëren"

automa-score:
  total:
    question: "Hoe scoort de Automa?"
    answer: >-
      Hij scoort zijn open vogels, 3, 4 of 5 per gedekte vogel, zijn eieren, zijn doelen en zijn grootste groep,
      maar niet zijn bonuskaart.
    also: "punten van de automa tellen | wat zijn de gedekte kaarten van de automa waard"
  levels:
    question: "Wat veranderen de niveaus van de Automa?"
    answer: >-
      Van makkelijk naar moeilijk is een gedekte vogel 3, 4 of 5 punten waard en worden elke 5, 4 of 3 bewaarfiches
      een ei.
    also: "automa moeilijker maken | moeilijkheidsgraad solo | automa makkelijker maken"
  tie:
    question: "Wie wint een gelijke stand tegen de Automa?"
    answer: "De Automa, als hij meer bewaarfiches over heeft dan jij voedsel."
    also: "gelijkspel in solo"

house-token-first:
  order:
    question: "Komt het duetfiche vóór de witte eigenschap?"
    answer: "Ja, je plaatst eerst het fiche en neemt de bonus ervan."
    also: "eerst fiche leggen of eerst de eigenschap | witte eigenschap voor of na het fiche"

house-empty-deck:
  none:
    question: "Wat als de stapel en de aflegstapel allebei leeg zijn?"
    answer: "Trekken van de stapel levert dan niets op, en lege plekken in de vogelhouder blijven leeg."
    also: "helemaal geen kaarten meer, niets te schudden"

house-wild:
  space:
    question: "Bij welk voedselveld past een joker in de kosten?"
    answer: "Bij het voedsel waarmee je hem betaalde."
    also: "joker betaald waar mag het duetfiche | jokervoedsel op de plattegrond"

house-waived:
  space:
    question: "Past voedsel dat ik niet hoefde te betalen bij een veld?"
    answer: "Nee, kwijtgescholden voedsel past bij geen enkel veld."
    also: "korting op een vogel, fiche op dat voedsel | gratis gespeelde vogel voedselvakje"

house-beak:
  forward:
    question: "Bij welk snavelveld past een snavel die naar voren wijst?"
    answer: "Bij geen van beide: hij is niet links en niet rechts."
    also: "vogel kijkt recht vooruit | vogel kijkt je aan links of rechts"
  both:
    question: "Bij welk snavelveld past een kaart met snavels naar beide kanten?"
    answer: "Bij allebei: de kaart telt als links en als rechts."
    also: "twee vogels op de kaart kijken elk een andere kant op"

house-pink-unused:
  later:
    question: "Is een roze eigenschap verbruikt als ik die afsla of als er niets gebeurt?"
    answer: "Nee, je mag die vóór je volgende beurt alsnog gebruiken als er weer een aanleiding is."
    also: "roze overslaan en later gebruiken"

house-roll:
  feeder:
    question: "Verandert de worp van een eigenschap het vogelhuisje?"
    answer: "Nee, het vogelhuisje blijft zoals het was, tenzij de kaart iets anders zegt."
    also: >-
      met welke dobbelstenen gooit een roofvogel | dobbelstenen buiten het huisje gooien voor een eigenschap

house-pairs:
  count:
    question: "Hoe telt het doel voor paren?"
    answer: >-
      Het telt fiches in hele paren op hetzelfde symbool, waar ze ook liggen: twee of drie tellen voor 2, vier of
      vijf voor 4.
    also: "doel paren gelijke symbolen | moeten paren naast elkaar liggen"

house-zero-tie:
  both:
    question: "Scoren we een duetdoel als we allebei 0 tellen?"
    answer: "Ja, dat is een gewone gelijke stand, en jullie krijgen allebei de punten."
    also: >-
      niemand heeft iets voor het rondedoel | allebei nul | geen van beiden haalt het doel | allebei geen fiches
      voor het doel

house-cache-counts:
  gain:
    question: "Telt bewaren uit het vogelhuisje als voedsel pakken?"
    answer: "Ja, het telt als uit het vogelhuisje gepakt."
    also: "is bewaard voedsel ook gepakt"

house-tucked-hidden:
  look:
    question: "Mag ik weggestopte kaarten bekijken?"
    answer: "Nee, ze liggen voor iedereen gedekt, en alleen hun aantal is te zien."
    also: "kaarten onder een vogel open of dicht"

house-flock-deck:
  empty:
    question: "Wat als de stapel van een zwermgroep op is?"
    answer: "Die groep schudt de eigen aflegstapel en neemt niets van de andere groep."
    also: "stapel leeg in zwerm"

house-flock-zero:
  none:
    question: "Levert een telling van 0 iets op bij een zwermdoel?"
    answer: "Nee, daar krijg je geen punten voor."
    also: "nul voor een doel in zwerm"

house-automa-count:
  amount:
    question: "Hoeveel heeft de Automa als een eigenschap vergelijkt?"
    answer: >-
      Zoveel als er symbolen voor een extra actiesteen staan op de kaart die hij het laatst omdraaide.
    also: "speler met de minste vogels in solo"

house-automa-gift:
  card:
    question: "Wat gebeurt er met een kaart die ik aan de Automa geef?"
    answer: "Die wordt afgelegd, en de Automa krijgt er bewaarfiches voor."
    also: "vogel weggeven aan de automa"

nectar:
  what:
    question: "Wat is nectar?"
    answer: >-
      Het zesde voedsel, uit Oceanië: een joker in de kosten van een vogel, die na het uitgeven punten oplevert en aan
      het einde van elke ronde bederft.
    also: "hoe werkt nectar | waar dient nectar voor | wat betekent het roze bloemetje"
  wild:
    question: "Mag ik elk voedsel in de kosten van een vogel met nectar betalen?"
    answer: "Ja, als je een vogel speelt, betaalt één nectar één voedsel naar keuze."
    also: >-
      is nectar een joker | nectar gebruiken in plaats van vis voor een vogel | hele vogel met nectar betalen | telt
      nectar als elk voedsel | nectar gebruiken als muis, worm of zaad
  power:
    question: "Mag nectar voedsel vervangen dat een eigenschap bij naam noemt?"
    answer: "Nee, een eigenschap die om zaad vraagt, wil zaad; nectar mag alleen waar een joker staat."
    also: >-
      is nectar een joker voor eigenschappen | nectar afleggen in plaats van zaad voor een bruine kracht | eigenschap
      betalen met nectar | nectar als vis gebruiken om kaarten weg te stoppen | nectar voor de rups die een bruine
      vogel vraagt
  any-food:
    question: "Hoort nectar bij de joker van een eigenschap?"
    answer: "Ja, met Oceanië mag je nectar pakken, betalen of bewaren waar een joker staat."
    also: >-
      nectar pakken als een kracht een joker geeft | nectar uit de voorraad kiezen bij een joker | mag ik nectar
      bewaren op een vogel
  cost:
    question: "Mag ik een vogel die nectar kost spelen zonder nectar?"
    answer: "Ja, twee andere voedselfiches betalen één nectar, maar ze tellen niet als uitgegeven nectar."
    also: >-
      twee voor een voor een nectar | 2 voedsel betalen in plaats van nectar | vogel kost nectar en ik heb geen nectar
      | vogel kost nectar mag 2 zaad ook
  pair:
    question: "Mag nectar een van de twee fiches van twee-voor-één zijn?"
    answer: "Nee, en dat hoeft ook niet: één nectar betaalt het voedsel al."
    also: "nectar en zaad samen als twee voor een | twee nectar betalen voor een voedsel"
  start:
    question: "Begin ik met nectar?"
    answer: "Ja, met Oceanië krijgt iedereen er één na de startkeuze, boven op de vijf dingen die je houdt."
    also: >-
      hoeveel nectar bij het begin | voorbereiding oceanië | startnectar | nectar inleveren om een startvogel te
      houden
  gain:
    question: "Hoe kom ik aan nectar?"
    answer: >-
      Met een dobbelsteen die zaad/nectar of fruit/nectar toont, en met eigenschappen die nectar of een joker geven.
    also: "hoe krijg ik nectar | nectar pakken uit het vogelhuisje | waar haal je nectar vandaan"

nectar-spent:
  where:
    question: "Waar komt nectar die ik uitgeef?"
    answer: "Bij de rij waarin je de vogel speelt, of de rij die je activeerde, en daar blijft ze tot de eindtelling."
    also: >-
      in welke leefomgeving leg ik betaalde nectar | mag ik de rij kiezen voor uitgegeven nectar | gaat gebruikte
      nectar terug naar de voorraad | nectarvak op het spelersbord | in welk vak komt de nectar als ik een vogel speel
  power:
    question: "Telt nectar voor een eigenschap of voor de ruil van een rij als uitgegeven?"
    answer: "Ja, wat je voor een eigenschap, een ruil of een verversing inlevert, komt bij die rij."
    also: >-
      nectar afgelegd voor een kracht telt als uitgegeven | nectar voor een extra ei of kaart telt voor de meerderheid
      | nectar betaald om het vogelhuisje te verversen
  gift:
    question: "Telt weggegeven, bewaarde of gestolen nectar als uitgegeven?"
    answer: "Nee, alleen nectar die je betaalt, komt op je spelersbord."
    also: "nectar aan een andere speler geven telt als uitgegeven | telt bewaarde nectar voor de meerderheid"
  again:
    question: "Mag ik uitgegeven nectar opnieuw gebruiken of verplaatsen?"
    answer: "Nee, ze blijft tot het einde van het spel bij haar rij, ook als de vogel verhuist of verdwijnt."
    also: "uitgegeven nectar terugpakken van het bord | verhuist nectar mee met een vogel"

nectar-spoils:
  keep:
    question: "Houd ik mijn nectar voor de volgende ronde?"
    answer: "Nee, de nectar in je voorraad lever je aan het einde van elke ronde in."
    also: >-
      bederft nectar | overgebleven nectar aan het einde van de ronde | nectar meenemen | raak ik mijn nectar kwijt |
      nectar weggooien | nectar bewaren voor de volgende ronde
  when:
    question: "Wanneer precies bederft nectar?"
    answer: "Na de blauwgroene eigenschappen, die haar nog mogen uitgeven, en vóór het rondedoel."
    also: >-
      nectar gebruiken voor een blauwgroene eigenschap voordat ze weg moet | telt nectar voor het doel voedsel in
      voorraad | nectar inleveren voor of na het rondedoel
  stays:
    question: "Bederft uitgegeven of bewaarde nectar ook?"
    answer: "Nee, alleen de nectar in je voorraad."
    also: >-
      gaat de nectar op mijn bord weg aan het einde van de ronde | blijft bewaarde nectar op een vogel liggen | blijft
      uitgegeven nectar liggen

nectar-score:
  cached:
    question: "Wat is nectar waard die op een vogel is bewaard?"
    answer: "Een punt per stuk, zoals al het bewaarde voedsel; ze bederft niet en telt niet als uitgegeven."
    also: "punten voor nectar op een vogel | telt nectar op een vogel als punt"
  points:
    question: "Hoe levert nectar punten op?"
    answer: >-
      Aan het einde van het spel krijgt in elk van de drie rijen de meeste uitgegeven nectar 5 punten, en de op een na
      meeste 2.
    also: >-
      meerderheid nectar | hoeveel punten is nectar waard | nectar tellen per leefomgeving | tweede plaats nectar met
      twee spelers | nectar elke ronde tellen of aan het einde
  tie:
    question: "Wat als we in een rij evenveel nectar hebben uitgegeven?"
    answer: >-
      Je deelt de punten van de plaatsen die je samen inneemt, naar beneden afgerond: ieder 3 als je met zijn tweeën
      eerste bent, ieder 1 als tweede.
    also: >-
      evenveel nectar in het bos | gelijke stand nectar meerderheid | allebei evenveel nectar wie krijgt de 5 punten
  none:
    question: "Word ik tweede in een rij waar ik geen nectar uitgaf?"
    answer: "Nee, je hebt daar minstens één uitgegeven nectar nodig."
    also: "nul nectar toch 2 punten | punten met 0 nectar in een leefomgeving"
  flock:
    question: "Hoe telt een gelijke stand bij nectar in de zwermmodus?"
    answer: "Ieder krijgt de volle punten, en de tweede plaats telt nog mee."
    also: "meerderheid nectar met 6 spelers"

oceania-dice:
  last:
    question: "Mag ik opnieuw gooien als er nog één dobbelsteen met nectar ligt?"
    answer: "Ja, en ook als alle dobbelstenen dezelfde zijde met nectar tonen."
    also: "laatste dobbelsteen is nectar opnieuw gooien | nog 1 dobbelsteen met nectar"
  face:
    question: "Wat geeft een dobbelsteen met zaad/nectar of fruit/nectar?"
    answer: "Eén fiche: je kiest de nectar of het andere voedsel."
    also: >-
      dobbelsteen met nectar krijg ik allebei | fruit en nectar op dezelfde dobbelsteen | gedeelde zijde met nectar |
      welke dobbelstenen gebruik je met oceanië
  reroll:
    question: "Mag ik opnieuw gooien als er zaad/nectar en fruit/nectar ligt?"
    answer: "Nee, dat zijn verschillende zijden, al staat op allebei nectar."
    also: >-
      alle dobbelstenen tonen nectar opnieuw gooien | zijn de twee nectarzijden hetzelfde | alleen nog nectar in het
      vogelhuisje
  power:
    question: "Telt een dobbelsteen met nectar voor een eigenschap als elk voedsel?"
    answer: "Nee, alleen als nectar en als het zaad of fruit dat ernaast staat."
    also: "roofvogel gooit nectar is dat raak | is nectar een joker bij een worp voor de jacht"
  flock:
    question: "Welke dobbelstenen gebruik je in de zwermmodus met Oceanië?"
    answer: "Elk vogelhuisje heeft er twee van Oceanië en drie gewone."
    also: "dobbelstenen met nectar bij 6 spelers"

oceania-mat:
  gain:
    question: "Hoeveel geeft een rij van het spelersbord van Oceanië?"
    answer: >-
      Met 0 tot 5 bezette vakken geeft elke rij 1, 2, 2, 2, 3 en 4 dobbelstenen, eieren of kaarten, zonder ruil.
    also: >-
      hoeveel eieren in de weide op het oceanië bord | hoeveel voedsel geeft het bos in oceanië | hoeveel kaarten in
      het moeras | wat is er anders op het nieuwe spelersbord
  trade:
    question: "Wat kun je ruilen op het spelersbord van Oceanië?"
    answer: >-
      Bij 0, 2, 3 of 4 bezette vakken: een kaart voor een dobbelsteen, een kaart of voedsel voor een ei, en een ei of
      een nectar voor een kaart.
    also: >-
      nectar betalen voor een extra kaart in het moeras | kaart afleggen voor een extra ei in oceanië | nectar ruilen
      voor een ei | nectar afleggen om nog een kaart te trekken | met oceanië een kaart inleveren voor een ei
  twice:
    question: "Hoe vaak mag ik in één actie ruilen op het spelersbord van Oceanië?"
    answer: "Eén keer, behalve in de weide met drie bezette vakken: daar mag het twee keer."
    also: "twee keer ruilen in de weide van oceanië"
  reset:
    question: "Hoe werkt het verversen op het spelersbord van Oceanië?"
    answer: >-
      Bij 1 of 3 bezette vakken mag je, voordat je iets pakt, één keer voedsel naar keuze inleveren om alle vijf de
      dobbelstenen te gooien (bos) of de vogelhouder te verversen (moeras).
    also: >-
      voedsel betalen om het vogelhuisje te resetten | voedsel inleveren om de open kaarten te vervangen | reset
      symbool op het spelersbord | voedsel betalen om opnieuw te gooien
  duet:
    question: "Welk spelersbord gebruiken we als we Oceanië met Azië mengen?"
    answer: >-
      Het bord en de dobbelstenen van Oceanië, in elke modus; vogels kosten evenveel eieren als anders, en de
      duetplattegrond blijft gelijk.
    also: "duet spelen met oceanië | oude of nieuwe borden met oceanië | eikosten op het bord van oceanië"

steal:
  how:
    question: "Wat krijgt een speler van wie een vogel uit Europa voedsel steelt?"
    answer: "Eén dobbelsteen naar keuze uit het vogelhuisje; opnieuw gooien mag zoals altijd."
    also: >-
      hoe werkt voedsel stelen | wie kiest de dobbelsteen na een diefstal | krijgt de bestolen speler iets terug |
      mijn voedsel is gestolen mag ik een dobbelsteen kiezen
  cached:
    question: "Mag ik bewaard voedsel of uitgegeven nectar stelen?"
    answer: "Nee, alleen voedsel uit de eigen voorraad van een andere speler."
    also: "voedsel van een vogel af stelen | nectar van het bord stelen"

house-no-theft:
  none:
    question: "Pakt iemand een dobbelsteen als er niets te stelen is?"
    answer: "Nee, dan doet de eigenschap niets."
    also: "tegenstander heeft het voedsel niet dat ik steel | niemand heeft voedsel om te stelen"

feeder-reset:
  what:
    question: "Wat bedoelt een eigenschap met het vogelhuisje verversen?"
    answer: "Gooi alle vijf de dobbelstenen erin; ligt het voedsel van de kaart er dan niet, dan krijg je niets."
    also: "kracht zegt reset het vogelhuisje | vogelhuisje resetten en het voedsel ligt er niet"

counting-others:
  cubes:
    question: "Welke actiestenen telt een eigenschap?"
    answer: >-
      Die in deze ronde in die rij liggen: elke steen blijft bij zijn actie tot de blauwgroene eigenschappen zijn
      gebruikt.
    also: "blokjes tellen in de weide van de tegenstander | gaan de actiestenen weg voor de blauwgroene eigenschappen"

spendable-caches:
  pay:
    question: "Welk bewaard voedsel mag ik uitgeven?"
    answer: >-
      Alleen zaad op een vogel waarvan de eigenschap dat zegt, zoals de zwarte mees of de boomklever; daarmee betaal
      je zoals met ander zaad.
    also: "vogels uit europa waarvan je bewaard zaad mag uitgeven | bewaard zaad op elk moment uitgeven"
  supply:
    question: "Telt bewaard zaad dat ik mag uitgeven als voedsel in mijn voorraad?"
    answer: >-
      Nee, tot je het uitgeeft is het bewaard voedsel: een punt per stuk, maar niets voor een doel, een gelijke stand
      of een dief.
    also: "uitgeefbaar zaad voor het doel voedsel in voorraad"

sideways:
  how:
    question: "Hoe werkt een dwarse vogel?"
    answer: >-
      Hij vult de volgende twee vakken van zijn rij, zodat de actie twee vakken opschuift, maar het blijft één vogel.
    also: >-
      vogel die twee vakken bedekt | welke actie krijg ik na een dwarse vogel | vogel dwars leggen | hoeveel vogels
      passen er in een rij met een dwarse vogel
  eggs:
    question: "Hoeveel eieren kost een dwarse vogel?"
    answer: "Alleen die van het eerste van zijn twee vakken."
    also: "eieren van beide vakken betalen voor een dwarse vogel"
  count:
    question: "Telt een dwarse vogel als twee vogels?"
    answer: "Nee, voor doelen, bonuskaarten en eigenschappen is het één vogel, al vult hij een vak in beide kolommen."
    also: >-
      telt een dwarse vogel dubbel voor het doel | dwarse vogel twee keer tellen voor een bonuskaart | dwarse vogel en
      volle kolommen
  must:
    question: "Moet ik een dwarse vogel dwars spelen?"
    answer: "Nee, hij mag ook rechtop, en in kolom 5 moet dat."
    also: >-
      dwarse vogel in het laatste vak | nog maar een vak over voor een dwarse vogel | is dwars verplicht | dwars in de
      vijfde kolom
  token:
    question: "Plaatst een dwarse vogel twee duetfiches?"
    answer: "Nee, maar één; het fiche van zijn tweede vak is gewoon over."
    also: "hoeveel fiches voor een dwarse vogel | dwarse vogel op de duetplattegrond"

house-sideways:
  beak:
    question: "Welke kant wijst de snavel van een dwarse vogel op?"
    answer: "Dezelfde kant als wanneer de kaart rechtop zou staan."
    also: "dwarse vogel voor het doel snavel links of rechts"

on-top:
  how:
    question: "Wat kost het om een vogel boven op een andere te spelen?"
    answer: "Niets, geen voedsel en geen eieren, maar het mag alleen met een vogel waarvan de eigenschap dat zegt."
    also: >-
      hoe werkt een vogel boven op een andere spelen | eieren betalen als ik een vogel bedek | is bovenop spelen
      gratis
  covered:
    question: "Wat gebeurt er met een vogel die wordt bedekt?"
    answer: >-
      Zijn eieren en bewaarde voedsel gaan weg, en hij komt met zijn weggestopte kaarten onder de nieuwe vogel, voor
      een punt per kaart.
    also: >-
      houd ik de eieren van de bedekte vogel | telt de bedekte vogel nog voor punten | weggestopte kaarten als ik er
      een vogel bovenop speel | bedekte vogel voor bonuskaart of doel
  full:
    question: "Mag ik in een volle rij een vogel boven op een andere spelen?"
    answer: "Ja, als de nieuwe vogel maar in die leefomgeving kan leven."
    also: "vogel bedekken als de rij vijf vogels heeft | bovenop spelen in elke leefomgeving"
  token:
    question: "Plaatst een vogel die boven op een andere komt een duetfiche?"
    answer: "Ja, maar niet op een voedselveld, want er is geen voedsel betaald."
    also: "duetfiche als ik een vogel bedek | vogel bovenop voedselveld op de plattegrond"
  pink:
    question: "Reageren roze eigenschappen op een vogel die boven op een andere komt?"
    answer: "Ja, het telt als een vogel spelen, als wegstoppen en als een geslaagde jacht."
    also: "telt een vogel bedekken als wegstoppen | is bovenop spelen een geslaagde jacht"
  sideways:
    question: "Mag ik een vogel boven op een dwarse vogel spelen?"
    answer: "Ja, en de nieuwe vogel vult dan beide vakken."
    also: "dwarse vogel bedekken"

house-token-stays:
  covered:
    question: "Blijft het duetfiche van een bedekte of vervangen vogel liggen?"
    answer: "Ja, en de nieuwe vogel plaatst er zelf ook een."
    also: >-
      fiche van de bedekte vogel weghalen | oude fiche kwijt als ik bovenop speel | vogel bovenop een andere blijft
      het fiche liggen

cards-for-food:
  how:
    question: "Hoe betaal ik een vogel met kaarten in plaats van knaagdieren?"
    answer: >-
      Als zijn eigenschap dat zegt, mag elk knaagdier in de kosten een handkaart zijn, die je eronder wegstopt; de
      eieren betaal je gewoon.
    also: >-
      kaarten betalen in plaats van voedsel | deels kaarten en deels muizen betalen | worden betaalde kaarten
      weggestopt | kaarten als prooi
  map:
    question: "Past een kaart die een knaagdier betaalt bij het knaagdierveld?"
    answer: "Nee, alleen voedsel dat echt is betaald, past bij een voedselveld."
    also: "met kaarten betaald mag mijn duetfiche op de muis"

late-birds:
  powers:
    question: "Gebruikt een vogel die ik met een blauwgroene of gele eigenschap speel zijn eigen eigenschap?"
    answer: >-
      Ja, als die wit is, of van de kleur die aan de beurt is: blauwgroen aan het einde van een ronde, geel aan het
      einde van het spel.
    also: >-
      vogel gespeeld aan het einde van de ronde blauwgroene kracht activeren | gele vogel gespeeld door een gele
      kracht
  goal:
    question: "Telt een vogel die ik met een gele eigenschap speel voor het laatste doel?"
    answer: "Nee, dat is dan al geteld, maar de vogel levert wel zijn punten op en plaatst een duetfiche."
    also: "vogel gespeeld aan het einde van het spel doel ronde 4 | duetfiche voor een vogel van een gele kracht"

flightless:
  wingspan:
    question: "Welke vleugelwijdte heeft een vogel die niet vliegt?"
    answer: >-
      Elke die je wilt: hij voldoet aan elke eis aan de vleugelwijdte, en telt tegelijk voor bonuskaarten voor kleine
      en voor grote vogels.
    also: >-
      wat betekent een sterretje bij de spanwijdte | loopvogels | loopvogel voor een bonuskaart met spanwijdte | is
      een loopvogel klein of groot | vogel heeft een ster in plaats van cm | sterretje in plaats van een getal bij de
      spanwijdte
  hunt:
    question: "Kan een roofvogel een vogel vangen die niet vliegt?"
    answer: "Ja, welke vleugelwijdte de jacht ook vraagt."
    also: "bij de jacht een loopvogel getrokken wegstoppen | loopvogel als prooi"

house-flightless-map:
  space:
    question: "Op welk veld voor vleugelwijdte past een vogel die niet vliegt?"
    answer: "Op allebei: dat voor kleine en dat voor grote vogels."
    also: "loopvogel op de duetplattegrond | fiche van een loopvogel onder of boven de 50"

house-nectar-map:
  replaced:
    question: "Op welk voedselveld van de plattegrond past nectar?"
    answer: "Op dat van het voedsel dat ze verving: nectar voor een vis past alleen op het visveld."
    also: >-
      met nectar betaald waar mag mijn fiche | telt nectar als elk voedsel voor een duetveld | nectar in plaats van
      vis mag ik op het visveld | nectar betaald in plaats van fruit mag mijn fiche op de vis
  cost:
    question: "Welk voedselveld past bij een vogel die nectar kost?"
    answer: "Elk voedselveld; wij lezen het ook zo als twee fiches de nectar betaalden, of nectar een joker."
    also: >-
      nectar in de kosten van de vogel duetfiche | is er een nectarveld op de plattegrond | nectar voor een joker welk
      veld

house-nectar-row:
  power:
    question: "Bij welke rij komt nectar voor een blauwgroene of witte eigenschap, of die van een ander?"
    answer: "Bij jouw rij van de leefomgeving waarin de vogel met die eigenschap zit."
    also: "nectar betaald in de beurt van de tegenstander waar leggen"

house-nectar-last:
  tie:
    question: "Beslist overgebleven nectar een gelijke stand?"
    answer: >-
      Nee, die bederft vóór het laatste doel; alleen nectar die een gele eigenschap daarna geeft, telt als
      overgebleven voedsel.
    also: "nectar in mijn voorraad aan het einde van het spel | is overgebleven nectar punten waard"

count-double:
  goals:
    question: "Waarvoor telt een vogel dubbel?"
    answer: >-
      Alleen voor een doel dat vogels op je tableau telt, als hij eraan voldoet; niet voor zijn eieren, zijn kosten of
      bonuskaarten.
    also: "telt dubbel voor het rondedoel | tellen de eieren erop dubbel | dubbel tellen voor bonuskaarten"
  tokens:
    question: "Plaatst een vogel die dubbel telt twee duetfiches?"
    answer: "Ja, dat mag, op verschillende velden, en elk van beide mag ook naar het resetveld."
    also: "dubbel tellen in duet | twee fiches voor een vogel | hoeveel fiches plaatst hij"

house-two-tokens:
  match:
    question: "Moeten beide fiches van een vogel die dubbel telt passen?"
    answer: "Ja, elk moet op een passend veld, en elk levert de bonus van dat veld op."
    also: "tweede fiche van een dubbele vogel overal | bonus voor beide duetfiches"

expansion-goals:
  duet:
    question: "Gebruiken we de doeltegels van Europa en Oceanië in duet?"
    answer: "Nee, die komen bij de standaarddoelen, en de duetplattegrond houdt haar eigen doelen."
    also: "doelen van de uitbreiding met de duetplattegrond"
  columns:
    question: "Hoe telt het doel voor volle kolommen?"
    answer: >-
      Elke kolom waarvan alle drie de vakken bezet zijn, telt voor 1; een dwarse vogel bezet een vak in beide
      kolommen.
    also: "gevulde kolommen doel | wat is een volle kolom"
  cost:
    question: "Hoe tellen de doelen voor voedselkosten?"
    answer: >-
      Ze tellen de symbolen op je gespeelde vogels, en een keuze hoogstens één keer; bij die voor bepaald voedsel
      tellen jokers en nectar niet mee.
    also: >-
      doel voedselkosten van gespeelde vogels | schuine streep bij het doel voedselkosten | telt een joker voor het
      doel wormen in de kosten
  beak:
    question: "Hoe tellen de doelen voor snavels?"
    answer: >-
      Elke vogel met de snavel naar die kant telt; een snavel naar voren telt voor geen van beide, een kaart met
      snavels naar beide kanten voor allebei.
    also: "doel snavel naar links | vogels die naar rechts kijken rondedoel"
  colors:
    question: "Telt een vogel zonder eigenschap voor het doel voor witte eigenschappen?"
    answer: >-
      Ja, hij telt als wit; blauwgroen, geel en roze tellen niet voor dat doel en ook niet voor dat voor bruin.
    also: "doel witte of geen kracht | doel bruine eigenschappen"
  cubes:
    question: >-
      Hoe telt het doel voor actiestenen op "een vogel spelen"?
    answer: >-
      Het telt hoe vaak je die actie in deze ronde koos; voor een extra vogel van een eigenschap komt er geen steen
      bij.
    also: "doel blokjes op vogel spelen | twee vogels met een actiesteen voor het doel"
  birds:
    question: "Welke vogels tellen voor de doelen voor geen eieren, weggestopte kaarten of punten?"
    answer: >-
      Elke gespeelde vogel telt één keer als hij geen ei heeft (ook zonder nest), een weggestopte kaart heeft, of
      zoveel punten op zijn kaart heeft.
    also: "doel vogels zonder eieren | doel vogels met weggestopte kaarten | doel vogels van meer dan 4 punten"
  held:
    question: "Wat tellen de doelen voor voedsel in voorraad en kaarten in de hand?"
    answer: "Wat je na de blauwgroene eigenschappen hebt; bewaard voedsel telt niet, en nectar is dan al bedorven."
    also: "doel voedsel in eigen voorraad | doel handkaarten"

no-goal:
  what:
    question: >-
      Wat doet de tegel "geen doel"?
    answer: "Er wordt niets geteld en je houdt de actiesteen, dus elke volgende ronde duurt een beurt langer."
    also: >-
      ronde zonder doel | extra beurt na geen doel | houd ik mijn blokje bij de tegel geen doel | wat betekent het
      doel geen doel

automa-nectar:
  how:
    question: "Hoe komt de Automa aan nectar?"
    answer: >-
      Hij begint met 3, 4 of 5 in elke rij, naar niveau, en aan het einde van elke ronde doen twee extra kaarten er
      wat bij of af.
    also: "nectar in solo | doet de automa mee voor de meerderheid nectar | solo met oceanië"

house-automa-nectar:
  dice:
    question: "Welke dobbelstenen met nectar pakt de Automa?"
    answer: >-
      In zijn voedselsleutel telt zaad/nectar als zaad en fruit/nectar als fruit; nectar krijgt hij er niet van.
    also: "automa haalt dobbelstenen met nectar uit het vogelhuisje"

house-automa-theft:
  how:
    question: "Kan een vogel uit Europa van de Automa stelen?"
    answer: >-
      Ja, als zijn laatste kaart een extra actiesteen toont: je pakt het voedsel uit de voorraad, en hij krijgt 2
      bewaarfiches.
    also: "voedsel stelen in solo met europa | krijgt de automa een dobbelsteen na een diefstal"

house-automa-cubes:
  count:
    question: "Hoeveel actiestenen of roofvogels heeft de Automa voor een eigenschap?"
    answer: >-
      Voor een blauwgroene evenveel als er extra actiestenen op zijn laatste kaart staan; een bruine vindt er geen.
    also: "blokjes van de automa in een rij tellen"

automa-additions:
  cards:
    question: "Welke kaarten voegen Europa en Oceanië toe voor de Automa?"
    answer: >-
      Europa de bonuskaarten Auvogelaar en RASPB Erelid, en Oceanië de kaart RAOUtoma, die bij standaarddoelen mee mag
      doen.
    also: "auvogelaar | raspb erelid | raoutoma | solo met europa"

expansion-bonus-cards:
  run:
    question: "Hoe telt een bonuskaart voor een reeks vleugelwijdtes?"
    answer: >-
      Ze telt de langste reeks vogels naast elkaar in die rij met oplopende of aflopende vleugelwijdte; gelijk mag, en
      een loopvogel past overal.
    also: "bonuskaart oplopende of aflopende spanwijdte | zelfde spanwijdte in een reeks"

adjacent:
  birds:
    question: "Welke vogels grenzen aan een vogel?"
    answer: "Die er direct naast, boven en onder liggen, dus niet die schuin ernaast."
    also: "aangrenzende vogel op mijn tableau | telt een vogel schuin als aangrenzend | ei op een aangrenzende vogel"
