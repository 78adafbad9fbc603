topic:
  actions: "acties"
  bonus-cards: "bonuskaarten"
  brown: "bruine eigenschappen"
  caches: "bewaard voedsel"
  cards: "kaarten en vogelhouder"
  dice: "dobbelstenen"
  eggs: "eieren"
  europe: "Europa"
  feeder: "vogelhuisje"
  game-end: "einde van het spel"
  goals: "rondedoelen"
  map: "duetplattegrond"
  more-players: "meer spelers"
  nectar: "nectar"
  other-player: "de andere speler"
  paying: "een vogel betalen"
  pink: "roze eigenschappen"
  reset: "resetveld"
  round-end: "einde van de ronde"
  score: "eindtelling"
  solo: "solo"
  teal: "blauwgroene eigenschappen"
  white: "witte eigenschappen"
  yellow: "gele eigenschappen"

# Further words that find a topic.
also:
  actions: "beurt actiesteen ruilen omruilen"
  bonus-cards: "opdracht missie"
  brown: "bij activering kracht volgorde"
  caches: "opslaan hamsteren fiche"
  cards: "trekken hand stapel afleggen open"
  dice: "dobbelsteen gooien worp rollen jagen roofvogel"
  eggs: "leggen nest eilimiet"
  europe: "uitbreiding europese"
  feeder: "dobbelsteen dobbelstenen opnieuw gooien worp rollen voedsel voederhuisje"
  game-end: "afloop laatste speleinde"
  goals: "doeltegel opdracht gelijkspel"
  map: "duetfiche veld bord symbool plaatsen"
  more-players: "drie vier vijf groep zwermmodus"
  nectar: "oceanië uitbreiding"
  other-player: "tegenstander buur partner"
  paying: "kosten prijs voedsel joker spelen"
  pink: "eenmaal tussen beurten kracht"
  reset: "verversen vernieuwen fiche"
  round-end: "afloop laatste ronde-einde"
  score: "punten score tellen winnen winnaar totaal"
  solo: "automa alleen"
  teal: "ronde-einde blauw turquoise kracht"
  white: "bij het spelen kracht"
  yellow: "speleinde kracht"

case:
  automa-share:
    question: "Dankzij mijn groene fazant mag elke speler een ei leggen. Wat krijgt de Automa?"
    answer: "Twee bewaarfiches in plaats van het ei."
  beak-forward:
    question: "Mijn baardmannetje kijkt me recht aan. Op welk snavelveld past het?"
    answer: "Op geen van beide. Een vogel die beide kanten op kijkt, zoals de dodaars, past op allebei."
  bittern-empty-middle:
    question: "Ik pakte de middelste kaart uit de vogelhouder. Krijgt mijn Chinese woudaap de kaart ernaast?"
    answer: "Nee. De kaarten schuiven nooit op, dus de middelste plek blijft leeg."
  brown-order:
    question: "Mag mijn meerkoet de kaart wegstoppen die een vogel links van hem nog gaat trekken?"
    answer: "Nee. Bruine eigenschappen gaan van rechts naar links, dus de meerkoet is dan al geweest."
  cached-food:
    question: "Mag ik een vogel betalen met de zaden die op mijn matkop zijn bewaard?"
    answer: "Nee. Bewaard voedsel is een punt per stuk waard en hoort niet bij je voorraad."
  copied-power:
    question: "Mijn treurmaina kopieert de roodbuikbuulbuul van de ander. Wiens fruit telt, en welke vogel krijgt het ei?"
    answer: "Jouw fruit en jouw treurmaina. Een gekopieerde eigenschap werkt alsof die op je eigen vogel staat."
  counting-pairs:
    question: "Het rondedoel telt paren. Win ik met drie komnesten van iemand met twee zaden?"
    answer: "Nee, dat is een gelijke stand. Alleen hele paren tellen, waar ze ook op de plattegrond liggen."
  egg-cost-other-row:
    question: "Mag ik voor een vogel in mijn bos betalen met eieren uit mijn moeras?"
    answer: "Ja. De eieren mogen van al je vogels komen; kolom 4 kost er twee."
  exactly-50-cm:
    question: "Mijn Chinese wielewaal heeft een vleugelwijdte van precies 50 cm. Is hij klein of groot?"
    answer: "Groot. Klein is minder dan 50 cm."
  failed-hunt:
    question: "De tweede worp van mijn bossteenuil was mis. Verliest hij wat hij in eerdere beurten heeft bewaard?"
    answer: "Nee, alleen de vangst van deze beurt. Het vogelhuisje blijft zoals het was."
  flock-pink-asleep:
    question: "Reageert mijn roze eigenschap in de zwermmodus op de andere actieve speler?"
    answer: "Nee. Die werkt niet zolang jij een van de twee actieve spelers bent. Die van alle anderen mogen wel reageren, in beide groepen."
  given-bird:
    question: "Ik geef mijn parelhalstortel weg. Krijgt de ander zijn eieren of een duetfiche, en mag die hem weigeren?"
    answer: "Geen van drieën. De eieren worden afgelegd, een verplaatste vogel levert geen duetfiche op, en een geschenk kun je niet weigeren."
  goal-tied-at-nothing:
    question: "We hebben geen van beiden een fiche voor dit rondedoel. Wie krijgt de punten, en wie begint?"
    answer: "Jullie krijgen allebei alle punten, en wie deze ronde niet begon, begint de volgende."
  hoopoe-one-neighbor:
    question: "Steelt mijn hop met twee spelers twee keer, van links en van rechts?"
    answer: "Nee. De ander is aan beide kanten je buur, en telt één keer."
  koel-egg-by-power:
    question: "Reageert een Indische koël op een ei dat met een bruine eigenschap wordt gelegd?"
    answer: "Nee. Hij reageert alleen op de actie ‘eieren leggen’, ook als die niets oplevert."
  koel-full-stork:
    question: "De ander legt eieren en mijn zwarte ooievaar zit vol. Mag mijn Indische koël er toch een ei op leggen?"
    answer: "Ja. De koël mag de eilimiet van een platformnest met hoogstens 3 overschrijden."
  largest-group:
    question: "Welke van mijn duetfiches leveren aan het einde punten op?"
    answer: "Alleen die in je grootste aaneengesloten groep, ook over gebieden heen. Fiches op het resetveld nooit."
  map-bonus-egg:
    question: "Mag het ei van een bonusveld op de vogel die ik net heb gespeeld?"
    answer: "Ja. Het mag op elke vogel van jou die nog plek heeft, en die vogel ligt er al."
  no-cards-left:
    question: "De gedekte stapel en de aflegstapel zijn allebei op. Wat trek ik?"
    answer: "Alleen wat in de vogelhouder ligt, en die blijft leeg tot er kaarten worden afgelegd."
  pink-after-last-turn:
    question: "Ik heb mijn laatste beurt van het spel gehad. Werkt mijn roze eigenschap nog?"
    answer: "Ja, nog één keer, als je die sinds die beurt niet hebt gebruikt."
  pink-new-round:
    question: "Kan ik een verbruikte roze eigenschap in een nieuwe ronde meteen weer gebruiken?"
    answer: "Nee. Dat kan pas weer na een eigen beurt."
  reroll-for-a-power:
    question: "Er ligt alleen nog vis als mijn kopersmid aan de beurt is. Mag ik voor hem opnieuw gooien?"
    answer: "Ja. Dat mag telkens als je voedsel uit het vogelhuisje gaat pakken, ook met een eigenschap."
  reroll-last-die:
    question: "Er ligt nog één dobbelsteen in het vogelhuisje. Mag ik opnieuw gooien voor ik voedsel pak?"
    answer: "Ja. Eén dobbelsteen toont één zijde, dus je mag ze alle vijf gooien."
  reroll-split-face:
    question: "In het vogelhuisje liggen twee zaden en de gedeelde zijde. Mag ik opnieuw gooien?"
    answer: "Nee. De gedeelde zijde is een zijde op zich."
  reset-between-draws:
    question: "Mag ik de vogelhouder verversen tussen twee kaarten van dezelfde actie?"
    answer: "Ja. Je mag een resetfiche op elk moment van je beurt inleveren, en krijgt dan drie nieuwe open kaarten."
  reset-same-turn:
    question: "Mag ik een fiche van het resetveld inleveren in de beurt waarin ik het daar leg?"
    answer: "Nee, pas in een latere eigen beurt."
  shared-places:
    question: "Twee van ons staan gelijk op de eerste plaats bij een groen doel. Wat krijgt ieder?"
    answer: "Jullie delen de punten van de eerste en tweede plaats, naar beneden afgerond: (4 + 1) / 2 wordt 2."
  smew-must-tuck:
    question: "Mag ik de vier kaarten van mijn nonnetje trekken en ze allemaal houden?"
    answer: "Nee. Je mag de eigenschap overslaan, maar als je trekt, moet je er twee wegstoppen."
  teal-before-goal:
    question: "Tellen de eieren die mijn zwarte ooievaar aan het einde van de ronde legt mee voor het rondedoel?"
    answer: "Ja. Blauwgroene eigenschappen komen eerst, en daarna wordt het doel geteld."
  tied-game:
    question: "We eindigen met evenveel punten. Telt mijn bewaarde voedsel mee om de winnaar te bepalen?"
    answer: "Nee. Wie het meeste voedsel in de eigen voorraad overheeft, wint."
  token-before-power:
    question: "Mag ik met de dobbelsteen van een bonusveld de extra vogel van mijn kleine menievogel betalen?"
    answer: "Ja. Het duetfiche en zijn bonus komen vóór de witte eigenschap."
  trade-once:
    question: "Ik heb voedsel over. Mag ik het vaker dan één keer voor een ei ruilen?"
    answer: "Nee. Ruilen mag één keer per actie, en alleen met één, drie of vijf vogels in de rij."
  tray-refill:
    question: "Wordt de vogelhouder aangevuld tussen mijn twee kaarten?"
    answer: "Nee. Lege plekken worden aan het einde van je beurt gevuld, van links naar rechts."
  two-for-one-in-a-power:
    question: "Mag ik twee fruit betalen voor het zaad dat mijn kuifleeuwerik vraagt?"
    answer: "Nee. Twee voor één geldt alleen als je een vogel betaalt."
  two-for-one-on-the-map:
    question: "Ik betaalde een zaad en een fruit voor een ongewervelde. Op welk voedselveld mag mijn duetfiche?"
    answer: "Op een veld met een ongewervelde. Twee fiches tellen als het voedsel dat ze vervangen, niet als zichzelf."
  vulture-copies-bonus:
    question: "Mijn Indische gier kopieert de bonuskaart van de ander. Bij wie wordt er geteld, en krijgt de ander er nog punten voor?"
    answer: "Bij jou, en de ander krijgt gewoon punten voor de eigen kaart."
  waived-food-on-the-map:
    question: "Dankzij mijn woestijnvink hoefde ik het zaad van de volgende vogel niet te betalen. Mag zijn duetfiche op een zaadveld?"
    answer: "Nee. Voedsel dat je niet hebt betaald, past op geen enkel veld."
  wild-on-the-map:
    question: "Mijn roek kost 1 voedsel naar keuze. Past hij op elk voedselveld?"
    answer: "Nee, alleen op het voedsel dat je ervoor hebt betaald."
  nectar-for-a-power:
    question: "Mijn Canadese kraanvogel wil een zaad om twee kaarten weg te stoppen. Mag dat met nectar?"
    answer: "Nee. Nectar is een joker in de kosten van een vogel, maar nooit voor voedsel dat een eigenschap noemt."
  nectar-on-the-map:
    question: "Ik betaalde het zaad van mijn zebraduif met nectar. Mag het fiche op een fruitveld?"
    answer: "Nee. De nectar telt als het zaad dat ze verving."
  nectar-before-it-spoils:
    question: "Mag mijn spreeuw mijn nectar opmaken voordat die aan het einde van de ronde bederft?"
    answer: "Ja. Blauwgroene eigenschappen gaan voor, en die nectar is uitgegeven in de rij van de spreeuw."
  nectar-dice-reroll:
    question: "Beide dobbelstenen in het vogelhuisje tonen nectar, één met zaad en één met fruit. Mag ik opnieuw gooien?"
    answer: "Nee. Dat zijn twee verschillende zijden."
  sideways-egg-cost:
    question: "Mijn merel komt dwars in een leeg bos. Moet ik het ei van kolom 2 betalen?"
    answer: "Nee. Hij kost alleen de eieren van zijn eerste vak."
  on-top-loses-eggs:
    question: "Mijn buizerd komt boven op een vogel met eieren en een weggestopte kaart. Wat blijft daarvan over?"
    answer: "De eieren ben je kwijt. De vogel en zijn kaart worden twee weggestopte kaarten."
  two-tokens:
    question: "Duetdoelen tellen geen vogels. Heb ik daar iets aan mijn grauwe gans?"
    answer: "Ja. Ze mag twee fiches plaatsen."
  theft-and-die:
    question: "Mijn steenuil steelt een knaagdier. Krijgt de andere speler daar iets voor?"
    answer: "Ja. Die pakt een dobbelsteen naar keuze uit het vogelhuisje."
