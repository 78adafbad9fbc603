progress: "{step}/{steps}"
go_on: Druk op de spatiebalk om verder te gaan.
key:
  skip: sla over
  skip_all: zonder gids
help: >-
  De gids laat oplichten wat je moet kiezen, en met Enter kies je dat. Met de spatiebalk ga je een stap verder,
  met Backspace een stap terug, en met n spring je naar de laatste. Fout kan het niet gaan: bij een andere keuze krijg
  je alleen uitleg.
menu:
  title: Leer het spel
  intro: >-
    Nog nooit Wingspan gespeeld? Begin met de snelstart. Die is voor twee mensen aan één toetsenbord, of voor één
    die beide kanten speelt.
  go_on: Ga verder
  saved: "Snelstart · {progress} · {date}"
  lessons: Korte lessen, in willekeurige volgorde
  own: ""
  help: >-
    De snelstart leidt jullie door vijf beurten elk, en daarna gaat hetzelfde spel vrij verder. Het wordt na elke
    zet opgeslagen, dus je kunt stoppen en later doorgaan. Een les duurt een paar minuten en wordt niet opgeslagen.

nudge:
  why: We volgen nu even de gids.
  choose: "Kies ‘{option}’."
would:
  play_any: Daarmee leg je een vogel uit je hand op je tableau.
  play_there: Dan komt de vogel in {habitat}, waar hij ook kan leven.
  play: Daarmee speel je {bird}, een prima vogel voor later.
  gain_food: Daarmee haal je voedsel uit het vogelhuisje, om vogels te betalen.
  lay_eggs: Daarmee leg je eieren op je vogels, voor zover er plek is.
  draw_cards: Daarmee krijg je nieuwe vogels in je hand.
  draw: Daarmee krijg je {bird} in je hand.
  draw_deck: Daarmee trek je blind een kaart van de gedekte stapel.
  discard: Dat kost je de kaart {bird}.
  discard_egg: Dat kost je een ei van {bird}.
  discard_food: Dat kost je 1 {food}.
  lay: Dan komt het ei op {bird}.
  take: Dat levert je {food} op.
  pay: Dat kost je {foods}.
  place: "{space} ({symbol}) past ook."
  place_bonus: "{space} ({symbol}) past ook, en heeft een bonus."
  place_reset: Op het resetveld levert het fiche geen punten op.
  reset_tray: Daarmee ruil je je resetfiche voor drie nieuwe open kaarten.
  reset_feeder: Daarmee ruil je je resetfiche voor vijf nieuwe dobbelstenen.
  reroll: Daarmee gooi je alle vijf de dobbelstenen opnieuw.
  skip: Overslaan mag altijd, maar dan krijg je niets.
  tuck_deck: Daarmee stop je een kaart weg onder de vogel, voor 1 punt.
  group: Daarmee leg je eieren op een andere groep.
  other: "Dat mag ook: {sentence}"

tip:
  title: Tip
  white: >-
    {bird} heeft een witte eigenschap. Die werkt één keer, meteen nadat de vogel is gespeeld en het fiche ligt.
    Levert ze alleen iets op, dan gaat dat vanzelf en lees je het in het log.
  pink: >-
    {bird} heeft een roze eigenschap. Die werkt in de beurt van de ander, als die doet wat op de kaart staat, en
    hooguit één keer tussen twee van je eigen beurten. Het spel let er voor je op.
  teal: >-
    {bird} heeft een blauwgroene eigenschap. Die werkt aan het einde van elke ronde, vlak voordat het rondedoel
    wordt geteld. In het overzicht van de ronde lees je wat ze deed.
  yellow: >-
    {bird} heeft een gele eigenschap. Die werkt één keer, helemaal aan het einde van het spel, na het laatste
    rondedoel en voor de eindtelling. Tot dan kun je ernaartoe werken.
  round_end: >-
    Een ronde eindigt als jullie beurten op zijn. Vogels met een blauwgroene eigenschap doen iets, wie voorstaat wint het doel
    (bij gelijkspel allebei) en de vogelhouder wordt ververst. De verliezer begint de volgende ronde, die een beurt
    korter is.
  final_score: >-
    Dat was de laatste ronde! Je telt vogels, bonuskaarten en rondedoelen op, plus 1 punt per ei, bewaard voedsel,
    weggestopte kaart en fiche in je grootste groep. Op het scoreblad zie je met s waar elk punt vandaan komt.

error:
  no_words: hier hoort een tekst, want de catalogus heeft er geen voor dit id
  too_long: een tekst heeft hooguit {most} tekens
  not_a_duet: een gids begint bij een beurt of het einde van een ronde in een duetspel
  player_with_move: een stap met een zet toont wie die zet doet, dus er hoort geen `player` bij
  refused: "'{move}' kan hier niet. {reason} De open vraag: {question}"
  luck: dit hangt van toeval af; noem de kaarten onder `tray`, `deck` en `bonus_deck`, en de worpen onder `rolls`

quick_start:
  title: Snelstart
  about: Een kwartier met een gids, dan zelf verder
  steps:
    welcome:
      say: >-
        Welkom! Jullie beheren elk een natuurgebied en proberen de mooiste vogels te lokken. De een speelt {first}
        en de ander {second}; ben je alleen, speel ze dan allebei.
    winning:
      say: >-
        Wie na vier rondes de meeste punten heeft, wint. Vogels zijn punten waard, net als hun eieren en een paar
        dingen die je onderweg tegenkomt. Jullie doen om de beurt één actie.
    mat:
      say: >-
        Dit is het spelertableau van {first}, met naast de naam het voedsel. De drie rijen zijn de leefomgevingen:
        bos, weide en moeras. In elke rij passen vijf vogels.
    hand:
      say: >-
        Deze vogels heeft {first} in de hand. Per vogel zie je de punten, waar hij kan leven (B, W of M), zijn
        voedsel en zijn eigenschap. De worm staat voor een ongewervelde.
    play_tit:
      say: >-
        De eerste van de vier acties is een vogel spelen. {first}, de Matkop leeft in het bos en eet fruit, en
        dat heb je. Kies hem in je hand, met Enter of zijn cijfer.
      why: Je tableau is leeg, en de Matkop is een goedkoop begin dat je bos beter maakt.
    pay:
      say: >-
        Een vogel voer je één keer, als je hem speelt. De Matkop wil een ongewervelde, zaad of fruit, dus betaal
        je fruit. (‘Twee voor één’ is een duurdere manier van betalen; die komt later.)
      why: Eén fruit is genoeg, en het knaagdier heb je straks nodig.
    map:
      say: >-
        Voor elke vogel die je speelt, leg je ook een fiche op deze duetplattegrond. Een bosvogel krijgt een
        groen veld; de meeste liggen in rij A en B. Fiches leveren punten op, onder meer doordat je er het doel
        van een ronde mee wint.
    match:
      say: >-
        Het veld moet passen bij het nest, de grootte of de snavel van de vogel, of bij het betaalde voedsel. De
        passende velden lichten op, elk met een toets. Je betaalde fruit, dus kies B1.
      why: We beginnen met het eenvoudigste, het fruit dat je betaalde.
    play_pigeon:
      say: >-
        Nu is {second} aan de beurt, dus het tableau en de hand van {second} komen naar voren. De Rotsduif is zelf geen
        punten waard, maar legt heel veel eieren. Speel hem in de weide.
      why: Eerst de Rotsduif, zodat je volgende beurt veel eieren kunt leggen.
    pay_seed:
      say: De Rotsduif wil een ongewervelde of zaad. Betaal je zaad.
      why: Eén zaad is genoeg, en de vis is voor de Neushoornalk.
    goal:
      say: >-
        Bekijk eerst de rondedoelen, voordat je het fiche legt: elke ronde heeft er een. Wie na ronde 1 de
        meeste fiches aan de rand van de plattegrond heeft, krijgt 2 punten. {first} heeft er daar al een.
    edge:
      say: >-
        De Rotsduif heeft een vleugelwijdte van 64 cm en past dus bij ‘50+’ op F2. Dat ligt in de onderste rij,
        aan de rand, dus bij het rondedoel maakt {second} er 1 tegen 1 van.
      why: Alleen F2 ligt aan de rand en telt dus voor dit rondedoel.
    gain_food:
      say: >-
        De tweede actie is voedsel pakken, en die hoort bij het bos. {first}, links in die rij staat wat je nu
        krijgt: één dobbelsteen (‘dobb.’) uit het vogelhuisje. De + erachter betekent dat je ook mag ruilen.
        Kies ‘Pak voedsel’.
      why: Je volgende vogels kosten meer voedsel dan je hebt.
    split_die:
      say: >-
        Elke dobbelsteen die je uit het vogelhuisje pakt, geeft het voedsel dat erop staat. Bij de gedeelde zijde
        kies je tussen een ongewervelde en zaad. Pak het zaad, voor je Bankivahoen.
      why: Het Bankivahoen heeft zaad nodig, dus dat pakken we eerst.
    no_trade:
      say: >-
        In een rij met één, drie of vijf vogels mag je ook ruilen: in het bos een kaart uit je hand voor een extra
        dobbelsteen. Je wilt deze vogels allebei spelen, dus kies ‘Niet ruilen’.
      why: Je krijgt er een dobbelsteen voor, maar beide vogels zijn het spelen waard.
    brown:
      say: >-
        Na de actie van een rij werken de bruine eigenschappen in die rij. Levert er een alleen iets op, dan
        gaat dat vanzelf: de Matkop haalde net fruit uit het vogelhuisje, vandaar de ‘+1’. Een • staat bij wat
        net is veranderd.
    cache_and_tuck:
      say: >-
        Dat fruit is bewaard: het blijft op de vogel liggen en is 1 punt waard, maar je kunt het niet uitgeven.
        Andere vogels stoppen een kaart weg: die gaat gedekt onder de vogel en is ook 1 punt waard.
    lay_eggs:
      say: >-
        De derde actie is eieren leggen, en die hoort bij de weide. Elk ei is een punt, en elke ○ op een vogel is
        plek voor één ei. {second}, kies ‘Leg eieren’.
      why: Eieren zijn punten, en deze actie zet ook je Rotsduif aan het werk.
    keep_fish:
      say: >-
        Beide eieren (●●) liggen op de Rotsduif, je enige vogel: valt er niets te kiezen, dan doet het spel het
        voor je. In de weide mag je voedsel ruilen voor een extra ei, maar houd je vis.
      why: Je krijgt er een ei voor, maar met de vis betaal je straks de Neushoornalk.
    pigeon_power:
      say: >-
        Nu de bruine eigenschap van de Rotsduif: jij legt nog twee eieren, en {first} legt er ook een. Helpt een
        eigenschap de ander of kost ze iets, dan vraagt het spel het eerst en mag je weigeren. Twee eieren zijn
        het hier waard.
      why: Jij krijgt hier twee eieren, en {first} maar één.
    shared_egg:
      say: >-
        De Rotsduif zit nu met vier eieren aan zijn eilimiet. En dit is het deel van {first}: een ei op de Matkop.
        Dat komt precies op tijd.
    egg_cost:
      say: >-
        De tweede en derde vogel in een rij kosten naast voedsel een ei, de vierde en vijfde twee. {first}, speel
        de Honingzuiger in het bos, naast de Matkop. Je betaalt met je ei.
      why: Met een tweede vogel geeft je bos twee dobbelstenen en twee eigenschappen.
    any_food:
      say: >-
        Het ei is betaald. De Honingzuiger kost een joker: elk voedsel is goed. Betaal het knaagdier en houd het zaad
        voor het Bankivahoen.
      why: Het Bankivahoen heeft je zaad nodig, en één voedsel is genoeg.
    map_bonus:
      say: >-
        Een veld met een + geeft een bonus: een dobbelsteen in het bos, een ei in de weide, een kaart in het
        moeras. Het jokernest van de Honingzuiger past bij elk nest. Kies A2, aan de rand en met een bonus.
      why: A2 ligt aan de rand, geeft een dobbelsteen en raakt je andere fiche.
    bonus_die:
      say: Je bonus krijg je meteen. Pak de vis, en onthoud dat er alleen twee knaagdieren overblijven.
      why: Na de vis blijven er twee gelijke dobbelstenen over, en dat komt straks van pas.
    bonus_card:
      say: >-
        Jullie hebben elk een bonuskaart, boven je hand, die aan het einde van het spel punten geeft. Die van
        {first} telt de nesttypes in het bos, en twee types zijn al 3 punten waard.
    play_auklet:
      say: >-
        {second}, jouw bonuskaart wil verschillende nesttypes in het moeras, dus begin daar. De Neushoornalk is
        5 punten waard voor maar één vis. Als eerste vogel in zijn rij kost hij geen ei.
      why: De Neushoornalk geeft de meeste punten voor je vis.
    group:
      say: >-
        Fiches die elkaar raken vormen een groep, en aan het einde is elk fiche in je grootste groep een punt. De
        snavel van de Neushoornalk wijst naar rechts en past bij F1, naast je fiche op F2. Dat veld heeft ook een bonus.
      why: F1 ligt aan de rand, geeft een kaart en raakt je andere fiche.
    tray:
      say: >-
        De bonus van het moeras is een kaart: een van de drie open vogels in de vogelhouder, of de bovenste van de
        gedekte stapel. Pak de Roek, die maar één joker kost.
      why: Je voedsel is op, en de Roek is hier veruit de goedkoopste vogel.
    two_dice:
      say: >-
        Hoe meer vogels in een rij, hoe meer de actie oplevert: daar draait het spel om. {first}, met twee vogels
        geeft je bos twee dobbelstenen. Pak voedsel.
      why: Je bos geeft nu twee dobbelstenen en twee eigenschappen in één beurt.
    reroll:
      say: >-
        Tonen alle dobbelstenen in het vogelhuisje hetzelfde, dan mag je ze eerst alle vijf opnieuw gooien. Je
        zoekt een ongewervelde voor het Bankivahoen en geen knaagdieren, dus gooi opnieuw.
      why: Opnieuw gooien is gratis, en brengt misschien de ongewervelde die je zoekt.
    take_two:
      say: Helaas, geen ongewervelde. Pak toch een vis en daarna fruit, want ook ander voedsel komt van pas.
      why: Elk voedsel is goed, maar de gids rekent op een vis en daarna fruit.
    right_to_left:
      say: >-
        Nu werken de bruine eigenschappen van de rij, van rechts naar links: eerst de Honingzuiger, dan de Matkop.
        Met de Honingzuiger gooien jullie elk een dobbelsteen en krijg je dat voedsel. Gebruik hem.
      why: Het helpt {second} ook, maar jij kunt het extra voedsel straks gebruiken.
    row_done:
      say: >-
        In het log lees je wat er gebeurde. {first} gooide een knaagdier en {second} een vis, en daarna bewaarde de
        Matkop nog een fruit. Met elke vogel erbij doet een rij meer.
    play_rook:
      say: >-
        {second}, met die vis kun je de Roek betalen. Het is de tweede vogel in je weide, dus hij kost ook een ei.
        Speel hem, en let op waar zijn fiche terechtkomt.
      why: Met de Roek legt je weide drie eieren per keer en heeft ze twee eigenschappen.
    reset_space:
      say: >-
        Geen vrij veld in de weide past bij de Roek, dus het fiche ging naar het resetveld; zie onder de doelen.
        Daar geeft het geen punten. Wel kan {second} er in een latere beurt de vogelhouder of het vogelhuisje mee
        verversen.
    play_junglefowl:
      say: >-
        {first}, het Bankivahoen kost een ongewervelde en zaad, en een ongewervelde heb je nog steeds niet. Toch
        kun je het spelen, zoals je zult zien. Leg het in je lege weide, waar het geen ei kost.
      why: Het Bankivahoen heeft plek voor zes eieren, en laat je weide meer eieren geven.
    two_for_one:
      say: >-
        Als je een vogel speelt, mag je twee willekeurige voedselfiches betalen in plaats van één dat je nodig
        hebt. Betaal het zaad, en je twee vissen in plaats van de ongewervelde.
      why: Dat kan ook, maar met twee vissen houd je verschillend voedsel over.
    block:
      say: >-
        Het grondnest van het Bankivahoen past bij F3. Dat ligt aan de rand en heeft een bonus, en de groep van
        {second} kan die kant niet meer op: op een veld past maar één fiche.
      why: F3 ligt aan de rand, geeft een ei en zit {second} in de weg.
    bonus_egg:
      say: De bonus van de weide is een ei, op een van je vogels met plek. Leg het op het Bankivahoen.
      why: Elke vogel is goed, maar het Bankivahoen heeft de meeste plek.
    reset_tray:
      say: >-
        {second}, je hebt nieuwe vogels nodig, maar die in de vogelhouder kosten veel voedsel. Geef je resetfiche
        uit voor drie nieuwe. Dat kost je geen actie.
      why: Eerst een betere vogelhouder; je actie krijg je daarna nog.
    draw_cards:
      say: Dat is beter. De vierde en laatste actie is kaarten trekken, en die hoort bij het moeras. Kies die.
      why: Je hebt nog maar één vogel in je hand, en in de vogelhouder ligt een goede.
    pick_card:
      say: >-
        Pak de Waterroodstaart. Die geeft 4 punten voor één voedsel, en zijn nest is een nieuw type voor je
        bonuskaart.
      why: De Waterroodstaart is goedkoop en leeft in het moeras, waar je bonuskaart telt.
    trade:
      say: In het moeras mag je een ei ruilen voor een extra kaart. Je hebt eieren genoeg, dus ruil deze keer wel.
      why: Je hebt drie eieren, en een extra kaart komt zo van pas.
    second_card:
      say: De vogelhouder wordt pas na je beurt aangevuld. Beproef je geluk met de bovenste kaart van de stapel.
      why: Laten we eens blind trekken.
    auklet_power:
      say: >-
        De actie is klaar, dus nu volgt de bruine eigenschap in het moeras. De Neushoornalk gaat vissen: je gooit
        twee dobbelstenen, en bij een vis bewaart hij die, voor een punt. Gebruik hem.
      why: Het kost niets en kan een punt opleveren.
    card_for_fish:
      say: >-
        Beet! Door de Neushoornalk mogen jullie ook elk een kaart afleggen voor een vis, al heeft {first} geen
        kaarten. Leg de dure Glansfazant af die je net trok: met een vis betaal je de Zilverreiger.
      why: De Glansfazant kost drie voedsel, en met een vis speel je straks de Zilverreiger.
    standing:
      say: >-
        Bij dit rondedoel leidt {first} met 3 tegen 2, maar jullie hebben elk nog drie beurten in deze ronde.
        {first} heeft nieuwe kaarten nodig en {second} kan de Zilverreiger spelen, dus alles ligt nog open.
    on_your_own:
      say: >-
        Jullie kennen alle vier de acties en spelen nu zelf verder, met echt toeval. Is er iets nieuw, dan volgt
        uitleg. Voortaan geeft h een tip, i toont elke kaart, ? helpt en q stopt: het spel wordt opgeslagen.

brown:
  title: Bruine eigenschappen
  about: Bij de actie van hun rij, rechts eerst
  steps:
    about:
      say: >-
        De meeste vogels hebben een bruine eigenschap. Die werkt telkens als je de actie van hun rij doet, na de
        opbrengst van de rij zelf. {first} heeft twee van zulke vogels in de weide.
    action:
      say: De actie van de weide is eieren leggen, dus daarmee zet je deze twee aan het werk. Kies ‘Leg eieren’.
      why: Alleen de actie van de weide zet de vogels daar aan het werk.
    eggs:
      say: Eerst komt de opbrengst van de rij. Leg alle drie de eieren op de Kuifleeuwerik, een voor een.
      why: Beide vogels zijn goed, maar laten we de Kuifleeuwerik vullen.
    right:
      say: >-
        Nu de eigenschappen, van rechts naar links, dus eerst de Muskaatvink. Die geeft zaad of een weggestopte
        kaart. Pak het zaad, want de Kuifleeuwerik kan het gebruiken.
      why: De eigenschap van de Kuifleeuwerik kost zaad, en dat heb je nog niet.
    left:
      say: De Kuifleeuwerik maakt van zaad een ei. Een eigenschap is nooit verplicht, maar je hebt nu zaad, dus betaal.
      why: Een ei is een punt, en overgebleven zaad niet.
    result:
      say: >-
        Dat zijn vier eieren in één beurt. Andersom had de Kuifleeuwerik geen zaad gehad. Nieuwe vogels komen
        rechts en gaan eerst, dus speel de vogel die iets verbruikt vóór de vogel die het levert.

white:
  title: Witte eigenschappen
  about: Eén keer, als de vogel wordt gespeeld
  steps:
    about:
      say: >-
        Een witte eigenschap werkt één keer, als je de vogel speelt. Het loont dus om je moment te kiezen. De
        Smaragdduif legt twee eieren op elke andere vogel in zijn kolom.
    play:
      say: In de eerste kolom liggen al twee vogels, en de plek in het bos is vrij. Speel de Smaragdduif daar.
      why: Vooraan in het bos deelt de Smaragdduif zijn kolom met twee vogels.
    token:
      say: Je legt het fiche voordat de eigenschap werkt. Kies A4, voor het zaad dat je betaalde.
      why: Elk passend veld is hier goed, dus we nemen A4.
    result:
      say: >-
        Vier eieren! De eigenschap vroeg niets, want ze levert alleen iets op. Ze werkt niet nog eens, ook niet als
        je de actie van het bos doet.

pink:
  title: Roze eigenschappen
  about: In de beurt van de ander
  steps:
    about:
      say: >-
        Een roze eigenschap werkt in de beurt van de ander. De Koël van {second} wacht tot {first} eieren legt, en
        legt er dan een in een platformnest op het eigen tableau.
    action:
      say: "{first}, kies ‘Leg eieren’ en kijk wat de Koël doet."
      why: De Koël reageert alleen als je als actie eieren legt.
    eggs:
      say: Je eigen eieren gaan voor. Leg ze allebei op de Azuurmees.
      why: Beide vogels zijn goed, maar we nemen de Azuurmees.
    answer:
      say: Het is nog de beurt van {first}, maar nu mag {second} kiezen. Leg het ei van de Koël op de Zebraduif.
      why: Het ei is gratis, en de Zebraduif heeft de meeste plek.
    result:
      say: >-
        {second} heeft een punt zonder er een beurt aan te besteden. Een roze eigenschap werkt hooguit één keer
        tussen twee eigen beurten. Op eieren van een eigenschap reageert de Koël niet, alleen op de actie.

teal:
  title: Blauwgroene eigenschappen
  about: Aan het einde van elke ronde
  steps:
    about:
      say: >-
        Een blauwgroene eigenschap werkt aan het einde van elke ronde, dus hoe eerder je de vogel speelt, hoe meer
        hij oplevert. De Zwarte ooievaar legt een ei op de vogels links en rechts van hem.
    last_turn:
      say: "{second}, dit is de laatste beurt van de ronde. Het maakt niet uit welke actie je doet, dus pak voedsel."
      why: De ooievaar werkt na elke actie, dus we houden het kort.
    die:
      say: Pak het zaad. Daarmee eindigt je beurt, en dus de ronde.
      why: Elke dobbelsteen is goed, dus we nemen het zaad.
    result:
      say: >-
        De ooievaar legde een ei op elk van zijn buren. Hij vroeg niets, want hij levert alleen iets op, en na elke
        ronde doet hij het weer.
    summary:
      say: >-
        Blauwgroene eigenschappen werken voordat het doel wordt geteld, en de startspeler gaat eerst. Heb je er
        meer, dan kies je de volgorde. In het overzicht van de ronde, dat nu volgt, staat wat ze deden.

yellow:
  title: Gele eigenschappen
  about: Eén keer, aan het einde van het spel
  steps:
    about:
      say: >-
        Een gele eigenschap werkt één keer, helemaal aan het einde, dus je kunt er het hele spel naartoe werken. De
        Snijdervogel legt een ei op elke vogel in één aaneengesloten groep met hetzelfde nesttype.
    last_turn:
      say: "{second}, dit is de laatste beurt van het spel. Trek kaarten, dan zijn we snel bij het einde."
      why: De Snijdervogel werkt na elke actie, dus we houden het kort.
    card:
      say: Pak de Roek. Dan wordt het laatste doel geteld, en pas daarna werken gele eigenschappen.
      why: Elke kaart is goed, dus we nemen de Roek.
    group:
      say: >-
        De Iora, de Klauwier en de Drongo hebben een komnest, en het jokernest van de Snijdervogel past overal bij.
        Dat is een groep van vier. Kies de komnesten.
      why: De komnesten zijn je grootste groep, en geven vier eieren.
    result:
      say: >-
        Die vier eieren zijn vier punten, en ze beslissen dit spel. Ze tellen mee op het scoreblad, dat nu volgt.
        Met Esc sluit je het.

round_end:
  title: Het einde van een ronde
  about: Het rondedoel, en wie daarna begint
  steps:
    about:
      say: >-
        In de vier rondes heeft ieder 8, 7, 6 en 5 beurten. {first} heeft geen beurten meer en {second} nog één,
        zoals boven het tableau staat. Na die beurt eindigt de ronde.
    goal:
      say: >-
        Dit rondedoel telt fiches in het moeras, en het staat 1 tegen 1. Bij gelijkspel krijgen jullie allebei de
        punten. Wie voorstaat, krijgt ze alleen: nu 2, en in de latere rondes 3, 4 en 5.
    play:
      say: "{second}, met nog één fiche in het moeras win je het doel. Speel de Purperreiger."
      why: Alleen met een nieuwe vogel leg je een fiche, en dat heb je nodig.
    token:
      say: Elk veld in het moeras telt voor het doel. Kies D2, naast je andere fiche.
      why: D2 telt voor het doel en maakt ook je groep groter.
    scored:
      say: >-
        De ronde is voorbij. Eerst zouden blauwgroene eigenschappen werken, en dan wordt het doel geteld: 2 punten
        voor {second}. De fiches blijven liggen en tellen ook voor de latere doelen.
    next:
      say: >-
        In de vogelhouder liggen drie nieuwe vogels, en je houdt alles wat je hebt. {first} verloor het doel en
        begint dus ronde 2; bij gelijkspel wisselt de startspeler. Nu volgt een overzicht.

scoring:
  title: De eindtelling
  about: De zeven manieren om punten te krijgen
  steps:
    birds:
      say: >-
        Het spel is bijna afgelopen, dus we kijken wat er telt. Allereerst geeft elke vogel op je tableau zijn
        punten: hier 2, 5 en 4. Vogels in je hand tellen niet.
    on_birds:
      say: >-
        Alles op een vogel is 1 punt: elk ei (●), elk bewaard voedsel en elke weggestopte kaart. De ‘+2’ op de
        Matkop is bewaard voedsel, en de ‘+3’ op de Meerkoet zijn weggestopte kaarten.
    bonus:
      say: >-
        Bonuskaarten tellen aan het einde, en boven je hand zie je hoe ver ze zijn. {first} heeft twee nesttypes in
        het bos, voor 3 punten.
    goals:
      say: >-
        Tel er de gewonnen rondedoelen bij, en 1 punt voor elk fiche in je grootste groep op de plattegrond.
        Overgebleven voedsel geeft geen punten, maar beslist bij gelijkspel.
    last_turn:
      say: "{first}, dit is de laatste beurt. Aan voedsel en kaarten heb je niets meer, maar eieren zijn punten: leg eieren."
      why: Alleen eieren leveren je nog punten op.
    sheet:
      say: >-
        Nog twee eieren, en het spel is afgelopen. Nu volgt het scoreblad. Daar zie je met s waar elk punt vandaan
        komt, en met Esc sluit je het.

group:
  title: De grootste groep
  about: Je fiches op de plattegrond verbinden
  steps:
    links:
      say: >-
        De rijen van de plattegrond verspringen, als stenen in een muur. Een veld raakt dus tot zes andere: twee
        ernaast, twee erboven en twee eronder. Je fiches die elkaar raken vormen een groep, in elke leefomgeving.
    two_groups:
      say: >-
        Alleen je grootste groep telt, voor 1 punt per fiche. {first} heeft twee groepen van twee, en dat zijn
        maar 2 punten. Het fiche van {second} ligt ertussen.
    play:
      say: Je kunt eromheen, via E3 in het moeras. Dat vraagt een vleugelwijdte van 50 cm of meer, dus speel de Meerkoet.
      why: Alleen met een nieuwe vogel leg je een fiche, en de Meerkoet past bij E3.
    token:
      say: Bij elke keuze staat hoe groot je groep wordt. E3 raakt allebei je groepen, dus kies dat veld.
      why: Alleen E3 verbindt je twee groepen.
    result:
      say: >-
        Met één fiche ging je grootste groep van 2 naar 5 punten. Let op zulke schakels, ook op die van de ander:
        een bezet veld blijft bezet.
