progress: "{step}/{steps}"
go_on: Druk op Enter of de spatiebalk om verder te gaan.
find: Ga erheen met de pijltjes en druk op Enter, of klik erop.
right: Goed zo!
skip_task: Dit is een opdracht. Toch overslaan? Druk nog eens op de spatiebalk.
key:
  skip: sla over
  skip_all: zonder gids
help: >-
  De gids zet de cursor op wat je moet kiezen, en met Enter kies je dat. Bij een opdracht zoek je het antwoord zelf.
  Met de spatiebalk sla je een stap over, met Backspace ga je er een terug, en met n spring je naar de laatste. Bij
  een verkeerde keuze krijg je alleen uitleg.
menu:
  title: Leer het spel
  intro: >-
    Nog nooit Wingspan gespeeld? Begin met de snelstart. Die is voor twee mensen aan één toetsenbord, of voor één
    die beide kanten speelt.
  go_on: Ga verder
  saved: "Snelstart · {progress} · {date}"
  lessons: Korte lessen, in willekeurige volgorde
  own: ""
  unfit: "Deze les past niet bij je eigen gegevensbestanden: {cause}"
  help: >-
    De snelstart leidt jullie door vijf beurten elk, en daarna gaat hetzelfde spel vrij verder. Het wordt na elke
    zet opgeslagen, dus je kunt stoppen en later doorgaan. Een les duurt een paar minuten en wordt niet opgeslagen.

nudge:
  why: We volgen nu even de gids.
  again: Dat is het niet. Probeer iets anders.
  choose: "Kies ‘{option}’."
  press: "Druk op {key}."
  choose_bird: "Kies {bird}."
would:
  too_costly: Voor die vogel heb je nog niet genoeg voedsel.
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
  reset_tray: Dan lever je je resetfiche in en wordt de vogelhouder ververst.
  reset_feeder: Dan lever je je resetfiche in voor vijf nieuwe dobbelstenen.
  reroll: Daarmee gooi je alle vijf de dobbelstenen opnieuw.
  skip: Overslaan mag altijd, maar dan krijg je niets.
  tuck_deck: Daarmee stop je een kaart weg onder de vogel, voor 1 punt.
  group: Daarmee leg je eieren op een andere groep.
  other: "Dat mag ook: {sentence}"

tip:
  title: Tip
  white: >-
    {bird} heeft een witte eigenschap. Die werkt één keer, meteen nadat de vogel is gespeeld en het fiche ligt.
    Levert ze alleen iets op, dan gaat dat vanzelf en lees je het bovenaan.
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
    De ronde is om als de actiestenen op zijn. Blauwgroene eigenschappen werken, het doel wordt geteld en de
    vogelhouder ververst. De verliezer krijgt het startspelerfiche, en ieder speelt verder met één steen minder.
  final_score: >-
    Dat was de laatste ronde! Je telt vogels, bonuskaarten en rondedoelen op, plus 1 punt per ei, bewaard voedsel,
    weggestopte kaart en fiche in je grootste groep. Op het scoreblok zie je met s waar elk punt vandaan komt.

error:
  no_words: hier hoort een tekst, want de catalogus heeft er geen voor dit id
  too_long: een tekst heeft hooguit {most} tekens
  not_a_duet: een gids begint in een duetspel dat nog niet is afgelopen
  player_with_move: een stap met een zet toont wie die zet doet, dus er hoort geen `player` bij
  find_with_move: bij een stap die iets laat zoeken, hoort geen `move`
  needs_move: hier hoort een `move` bij; bij `also` precies één
  other_way: na '{move}' verlopen de volgende stappen niet meer zoals ze er staan
  by_space: hier hoort een `move` bij die één vogel speelt, betaalt en zijn fiche legt
  keep_five: bij de beginkeuze zijn de zetten van een stap de vijf dingen die je houdt
  refused: "'{move}' kan hier niet. {reason} De open vraag: {question}"
  luck: dit hangt van toeval af; noem de kaarten onder `tray`, `deck` en `bonus_deck`, en de worpen onder `rolls`

quick_start:
  title: Snelstart
  about: Een kwartier met een gids, dan zelf verder
  steps:
    welcome:
      say: >-
        Welkom! Jullie lokken elk vogels naar je eigen natuurgebied. De een speelt met {first}, de ander met
        {second}. Ben je alleen, speel dan voor allebei.
    winning:
      say: Wie na vier rondes de meeste punten heeft, wint. Jullie doen om de beurt één actie.
    mat:
      say: >-
        Dit is het spelertableau van {first}. De drie rijen zijn de leefomgevingen: bos, weide en moeras. In elke
        rij passen vijf vogels.
    cubes:
      say: >-
        Elke beurt kost een actiesteen (■), en deze ronde heb je er acht. {first} heeft het startspelerfiche en
        begint.
    food:
      say: >-
        Naast je naam liggen je voedselfiches: {invertebrate} ongewervelde, {seed} zaad, {fish} vis, {fruit} fruit
        en {rodent} knaagdier.
    hand:
      say: >-
        Deze kaarten heeft {first} in de hand. Per vogel zie je de punten (pt), de leefomgevingen (B, W, M) en het
        voedsel dat hij kost: / betekent ‘of’, {wild} is voedsel naar keuze, en wat rood is kom je tekort.
    find_habitat:
      say: >-
        Nu jij: zoek in je hand een vogel die in de weide kan leven.
      why: Die niet. Zoek een W achter de punten van de vogel.
    traits:
      say: >-
        Daarachter staan de nestsoort (\_/ kom, (o) holte, .:. grond, === platform of (*) joker, die overal voor
        telt), de vleugelwijdte (<50 of 50+ cm) en de kant waar de snavel heen wijst: ◄°), (°► of recht vooruit,
        °v°.
    play_tit:
      say: >-
        De eerste van de vier acties is een vogel spelen. {first}, de Matkop eet fruit, en dat heb je. Kies hem
        met Enter of met zijn cijfer.
      why: De Matkop is een goedkoop begin.
    pay:
      say: Voedsel betaal je alleen op het moment dat je de vogel speelt. Betaal met je fruit.
      why: Eén fruit is genoeg, en het knaagdier heb je straks nodig.
    map:
      say: >-
        Voor elke gespeelde vogel leg je een duetfiche op deze plattegrond, in zijn eigen leefomgeving. De
        bosvelden zijn groen en liggen vooral in rij A en B.
    find_nest:
      say: >-
        Het veld moet passen bij het nest, de vleugelwijdte of de snavel van de vogel, of bij het betaalde
        voedsel. Zoek een bosveld met het nest van de Matkop.
      why: Dat niet. Zoek (o) in rij A of B.
    place_fruit:
      say: Alle passende velden lichten nu op, elk met een toets. Je hebt fruit betaald, dus neem B1.
      why: We beginnen met het fruit dat je hebt betaald.
    play_pigeon:
      say: >-
        Nu is {second} aan de beurt en zie je diens tableau; met m bekijk je het andere. Speel de Rotsduif in de
        weide.
      why: De Rotsduif komt volgende beurt van pas.
    pay_seed:
      say: De Rotsduif eet een ongewervelde of zaad. Betaal met het zaad.
      why: Eén zaad is genoeg, en de vis is voor de Neushoornalk.
    goal:
      say: >-
        Elke ronde heeft een doel; het staat onder de plattegrond. Wie na ronde 1 de meeste fiches aan de rand
        heeft, krijgt 2 punten. Ernaast zie je dat {first} met 1 tegen 0 voorstaat.
    find_edge:
      say: >-
        Met Tab spring je langs de oplichtende velden. Zoek het veld dat meetelt voor het doel: staat de cursor
        erop, dan lees je dat onderaan achter ▸.
      why: Dat niet. Het moet bij de Rotsduif passen én aan de rand liggen.
    gain_food:
      say: >-
        De tweede actie is voedsel pakken, in het bos. {first}, links in de rij staat wat je krijgt: één
        dobbelsteen uit het vogelhuisje, onder je tableau. Druk op f.
      why: Je volgende vogels kosten meer voedsel dan je hebt.
    split_die:
      say: >-
        Je krijgt het voedsel dat op de dobbelsteen staat; staan er twee soorten op, dan kies je. Pak het zaad,
        voor je Bankivahoen.
      why: Het Bankivahoen heeft zaad nodig.
    no_trade:
      say: >-
        In een rij met één, drie of vijf vogels mag je ruilen (+): hier een kaart voor een dobbelsteen. Je wilt beide
        vogels houden, dus ruil niet.
      why: Beide vogels zijn het spelen waard.
    brown:
      say: >-
        Onder de naam van een vogel staat zijn eigenschap: iets extra's dat hij doet. Bruine werken na de actie van
        hun rij. Die van de Matkop levert alleen iets op en ging dus vanzelf: hij bewaart een fruit (+1).
    cache_and_tuck:
      say: >-
        Bewaard voedsel kun je niet uitgeven, maar het is 1 punt waard. Dat geldt ook voor een kaart die je onder
        een vogel wegstopt.
    lay_eggs:
      say: >-
        De derde actie is eieren leggen, in de weide. Elk ei (●) is een punt, en elke ○ is plek voor een ei.
        {second}, druk op e.
      why: Eieren zijn punten, en zo zet je ook je Rotsduif aan het werk.
    keep_fish:
      say: >-
        Beide eieren liggen op je enige vogel. In de weide mag je voedsel ruilen voor een extra ei, maar houd je
        vis.
      why: Met de vis betaal je straks de Neushoornalk.
    pigeon_power:
      say: >-
        Met de Rotsduif leg je nog twee eieren, en {first} krijgt er ook een. Kost een eigenschap iets of helpt ze
        de ander, dan vraagt het spel het eerst. Gebruik de eigenschap.
      why: Jij krijgt twee eieren, en {first} maar één.
    egg_cost:
      say: >-
        Op de volgende plek in een rij staat wat de rij daarna geeft (→), en wat die plek extra kost: één ei ({egg})
        voor de tweede en derde vogel, daarna twee. {first}, speel de Honingzuiger in het bos.
      why: Met een tweede vogel geeft je bos twee dobbelstenen.
    any_food:
      say: De Honingzuiger eet alles. Betaal met het knaagdier en houd het zaad.
      why: Het zaad heb je nodig voor het Bankivahoen.
    map_bonus:
      say: >-
        Een extra + achter het symbool is een bonus (‘50+’ is alleen een vleugelwijdte): in het bos een dobbelsteen,
        in de weide een ei, in het moeras een kaart. Het jokernest van de Honingzuiger past bij A2; neem dat.
      why: A2 ligt aan de rand en geeft een dobbelsteen.
    bonus_die:
      say: Je bonus krijg je meteen. Pak de vis.
      why: Dan blijven er twee gelijke dobbelstenen over, en dat komt van pas.
    bonus_card:
      say: >-
        Je bonuskaart, boven je hand, telt aan het einde. Die van {first} telt nestsoorten in het bos. 2/4 3pt
        betekent: twee soorten geven 3 punten, vier geven er meer. Een vogel met ✓ telt mee, een met ~ misschien.
    read_card:
      say: >-
        Achteraan op elke regel staat in het kort de eigenschap: met de Zilverreiger trek je een kaart van de
        gedekte stapel. Met i bekijk je de hele kaart waar de cursor op staat.
    colors:
      say: >-
        Deze eigenschappen zijn bruin, zonder teken. De kleur wit (1× of ‘direct:’) werkt bij het spelen, blauwgroen
        (R: of ‘na ronde:’) na elke ronde, geel (E:) aan het einde van het spel, en roze in de beurt van de ander.
    plan:
      say: >-
        Met de cursor kijk je vooruit: op een kaart laat hij de velden oplichten die bij de vogel passen. Welke
        vogel past bij bonusveld C1?
      why: >-
        Die niet. Zoek verder tot C1 oplicht: daar hoort het nest === bij.
    play_auklet:
      say: >-
        {second}, jouw bonuskaart telt de nestsoorten in het moeras. Speel daar de Neushoornalk: 5 punten voor één
        vis.
      why: De Neushoornalk geeft de meeste punten voor je vis.
    find_link:
      say: >-
        Fiches die aan elkaar grenzen vormen een groep, en elk fiche in je grootste groep is een punt. Zoek een
        vrij veld dat grenst aan het fiche van {second} op F2.
      why: Dat niet. Kijk naast F2, of er vlak boven.
    join:
      say: Leg het fiche van de Neushoornalk nu zo dat je groep groeit en je ook een bonus krijgt.
      why: Dat niet. Zoek een oplichtend bonusveld dat aan F2 grenst.
    tray:
      say: >-
        Je bonus is een kaart: een van de drie in de vogelhouder, of de bovenste van de gedekte stapel van 81
        kaarten (▯). Pak de Roek.
      why: De Roek is hier veruit de goedkoopste vogel.
    two_dice:
      say: >-
        Hoe meer vogels in een rij, hoe meer de actie oplevert: daar draait het spel om. {first}, pak voedsel, nu
        met twee dobbelstenen.
      why: Je bos geeft nu twee dobbelstenen en twee eigenschappen.
    reroll:
      say: >-
        Tonen alle dobbelstenen hetzelfde, dan mag je ze eerst alle vijf opnieuw gooien. Doe dat, want je zoekt
        een ongewervelde voor het Bankivahoen.
      why: Het kost niets, en misschien gooi je een ongewervelde.
    take_two:
      say: >-
        Geen ongewervelde. Maar voedsel dat je mist, mag je vervangen door twee andere fiches: twee voor één. Pak
        een vis, dan wordt het rood bij het Bankivahoen oranje. Pak daarna fruit.
      why: Alles is goed, maar de gids rekent op een vis en daarna fruit.
    right_to_left:
      say: >-
        Bruine eigenschappen werken van rechts naar links, dus eerst de Honingzuiger: jullie dobbelen elk om
        voedsel. Gebruik de eigenschap.
      why: Het helpt {second} ook, maar jij hebt het voedsel nodig.
    row_done:
      say: >-
        Bovenaan lees je wat er net is gebeurd, en • staat bij wat er is veranderd. Met l open je het hele
        verloop.
    play_rook:
      say: >-
        {second}, met je nieuwe vis en een ei betaal je de Roek. Speel hem, en let op zijn fiche.
      why: Met de Roek leg je drie eieren per keer.
    reset_space:
      say: >-
        Geen vrij veld past bij de Roek, dus zijn fiche ligt op het resetveld: ↻ achter de naam van {second}. Het
        is geen punten waard, maar je kunt er later de vogelhouder of het vogelhuisje mee verversen.
    real_order:
      say: >-
        Tot nu toe speelde je vogels in de volgorde van de spelregels. Voortaan gaat het zoals in een echt spel:
        kies de vogel en dan een veld, dat ook de leefomgeving bepaalt. Betalen komt als laatste, vaak vanzelf.
    by_space:
      say: >-
        {first}, kies het Bankivahoen en dan F3: zo komt het in je weide, krijg je een bonus en blokkeer je de groep
        van {second}. Betaal dan het zaad, en twee vissen voor de ongewervelde.
      why: De gids rekent op bonusveld F3, en op betalen met twee vissen.
    any_bird:
      say: Je bonus is een ei. Leg het op een vogel naar keuze.
      why: Het ei is een gratis punt.
    reset_tray:
      say: >-
        {second}, de vogels in de vogelhouder zijn duur. Lever je resetfiche in om hem te verversen; dat kost geen
        actie.
      why: Eerst een betere vogelhouder; je actie houd je.
    draw_cards:
      say: De vierde actie is kaarten trekken, in het moeras. Druk op d.
      why: Je hebt nog maar één vogel in je hand.
    find_wetland:
      say: Pak uit de vogelhouder een vogel die kan leven waar je bonuskaart telt.
      why: Die niet. Je bonuskaart telt in het moeras, dus zoek een M.
    trade:
      say: In het moeras mag je een ei ruilen voor een extra kaart. Je hebt eieren genoeg, dus doe dat.
      why: Een extra kaart komt zo van pas.
    second_card:
      say: De vogelhouder wordt pas na je beurt aangevuld. Probeer de bovenste kaart van de stapel.
      why: Laten we eens blind trekken.
    auklet_power:
      say: >-
        Nu gaat de Neushoornalk vissen: gooi je met twee dobbelstenen een vis, dan bewaart hij die. Gebruik de
        eigenschap.
      why: Het kost niets en kan een punt opleveren.
    card_for_fish:
      say: Beet! Je mag ook nog een kaart afleggen voor een vis. Doe de dure Glansfazant weg.
      why: De Glansfazant is duur, en met een vis speel je straks de Zilverreiger.
    standing:
      say: >-
        {first} leidt bij dit doel met 3 tegen 2. Je score staat rechts van je naam: in 12+3pt komt de 3 van de
        bonuskaart. Met s zie je de hele telling, zoals op het scoreblok uit de doos.
    round_ends:
      say: >-
        Een ronde is om als jullie actiestenen op zijn. Dan wordt het doel geteld, en de volgende ronde heeft één
        beurt minder. Met g lees je wat elk van de vier doelen telt.
    on_your_own:
      say: >-
        Nu spelen jullie zelf verder, met echt toeval, en met uitleg bij alles wat nieuw is. Druk op h voor een
        hint, op ? voor hulp of op q om te stoppen: het spel is opgeslagen.
    # Only for copies of the script of release 1.0.0, which name these ids.
    play_junglefowl:
      say: >-
        {first}, speel het Bankivahoen in je lege weide, waar het geen ei kost.
      why: Met het Bankivahoen in de weide leg je straks meer eieren.
    two_for_one:
      say: Betaal met het zaad, en met twee vissen voor de ongewervelde.
      why: Dat kan ook, maar zo houd je verschillend voedsel over.
    block:
      say: >-
        Je twee vissen gelden als ongewervelde, dus die velden passen ook. Neem toch F3, met het grondnest: dat
        geeft een bonus en blokkeert de groep van {second}.
      why: F3 ligt aan de rand, geeft een ei en zit {second} in de weg.
    match:
      say: >-
        Het veld moet passen bij het nest, de vleugelwijdte of de snavel van de vogel, of bij het betaalde
        voedsel. De passende velden lichten op, elk met een toets. Je hebt fruit betaald, dus kies B1.
      why: We beginnen met het fruit dat je hebt betaald.
    edge:
      say: >-
        De vleugelwijdte van de Rotsduif past bij ‘50+’ op F2. Dat veld ligt aan de rand, dus bij het doel komt
        {second} op gelijke stand.
      why: Alleen F2 ligt aan de rand en telt dus voor dit rondedoel.
    shared_egg:
      say: De Rotsduif zit nu vol, met vier eieren. En {first} profiteert mee, met een ei op de Matkop.
    group:
      say: >-
        Fiches die aan elkaar grenzen vormen een groep, en elk fiche in je grootste groep is een punt. De snavel
        van de Neushoornalk past bij F1, naast je fiche op F2. Dat veld geeft ook een bonus.
      why: F1 ligt aan de rand, geeft een kaart en grenst aan je andere fiche.
    bonus_egg:
      say: De bonus van de weide is een ei, op een vogel die nog plek heeft. Leg het op het Bankivahoen.
      why: Elke vogel is goed, maar het Bankivahoen heeft de meeste plek.
    pick_card:
      say: >-
        Pak de Roodstaart. Die is goedkoop en 4 punten waard, en heeft een nieuwe nestsoort voor je bonuskaart.
      why: De Roodstaart is goedkoop en leeft in het moeras.

opening:
  title: De beginkeuze
  about: Vijf van de tien, en een bonuskaart
  steps:
    about:
      say: >-
        Een echt spel begint met een keuze. Je krijgt vijf vogels en van elke soort voedsel één fiche, en van die
        tien houd je er vijf. Elke vogel die je houdt, kost je dus een voedselfiche.
    powers:
      say: >-
        Achteraan staat de eigenschap: iets extra's dat de vogel doet. Een bruine heeft geen teken en werkt bij elke
        actie in zijn rij. Wit (1×) werkt bij het spelen, blauwgroen (R:) na elke ronde, geel (E:) aan het einde.
    marks:
      say: >-
        Je krijgt ook twee bonuskaarten, die aan het einde punten geven voor bepaalde vogels. Een vogel met ✓ telt
        voor zo'n kaart mee, een met ~ misschien.
    advice:
      say: >-
        Twee of drie goedkope vogels met hun voedsel zijn een goed begin, zeker met bruine eigenschappen. Een dure
        vogel als de Glansfazant blijft lang in je hand zitten.
    keep:
      say: >-
        Kies nu zelf, met 1 tot en met 5 voor de vogels en 6 tot en met 0 voor het voedsel. Houd er vijf waarmee
        je in je eerste beurt een vogel kunt spelen, en druk dan op Enter.
      why: Met dit voedsel kun je geen van je vogels betalen. Wissel iets om.
    bonus:
      say: >-
        Je houdt een van de twee bonuskaarten. Neem de kaart waarvoor de meeste van je vogels meetellen, of anders
        een waar je met latere vogels naartoe kunt werken.
      why: Houd een van de twee bonuskaarten.
    result:
      say: >-
        Hiermee begin je, en de rest leg je af. In een echt spel krijg je met a een voorstel. Aan een echte tafel
        pakt ieder ook acht actiestenen en de duetfiches in de eigen kleur.

brown:
  title: Bruine eigenschappen
  about: Bij de actie van hun rij, rechts eerst
  steps:
    about:
      say: >-
        De meeste vogels hebben een bruine eigenschap. Die werkt telkens als je de actie van hun rij doet, na de
        opbrengst van de rij zelf. {first} heeft twee van zulke vogels in de weide.
    action:
      say: De actie van de weide is eieren leggen, dus daarmee zet je deze twee aan het werk. Druk op e.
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
      say: "{first}, leg eieren en kijk wat er gebeurt."
      why: De roze eigenschap werkt alleen als je de actie eieren leggen kiest.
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
      say: "{second}, dit is de laatste beurt van de ronde. Welke actie je doet, maakt niet uit. Pak voedsel."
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
        Snijdervogel legt een ei op elke vogel in één aaneengesloten groep met dezelfde nestsoort.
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
        Die vier eieren zijn vier punten, en ze beslissen dit spel. Ze tellen mee op het scoreblok, dat je nu te zien krijgt.
        Met Esc sluit je het.

round_end:
  title: Het einde van een ronde
  about: Het rondedoel, en wie daarna begint
  steps:
    about:
      say: >-
        In de vier rondes heeft ieder 8, 7, 6 en 5 beurten. {first} heeft geen actiestenen (■) meer en
        {second} nog één. Na die beurt eindigt de ronde.
    goal:
      say: >-
        Dit rondedoel telt fiches in het moeras, en het staat 1 tegen 1. Bij een gelijke stand krijgen jullie allebei de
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
        krijgt dus het startspelerfiche; bij een gelijke stand gaat het naar de ander. Nu volgt een overzicht.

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
        Bonuskaarten tellen aan het einde, en boven je hand zie je hoe ver ze zijn. {first} heeft twee nestsoorten in
        het bos, voor 3 punten.
    goals:
      say: >-
        Tel daar je punten voor rondedoelen bij op, en 1 punt voor elk fiche in je grootste groep op de plattegrond.
        Overgebleven voedsel geeft geen punten, maar beslist bij een gelijke stand.
    last_turn:
      say: "{first}, dit is de laatste beurt. Aan voedsel en kaarten heb je niets meer, maar eieren zijn punten: leg eieren."
      why: Alleen eieren leveren je nog punten op.
    sheet:
      say: >-
        Nog twee eieren, en het spel is afgelopen. Nu volgt het scoreblok. Daar zie je met s waar elk punt vandaan
        komt, en met Esc sluit je het.

group:
  title: De grootste groep
  about: Je fiches op de plattegrond verbinden
  steps:
    links:
      say: >-
        De rijen van de plattegrond verspringen, als stenen in een muur. Een veld heeft dus tot zes buren: twee
        ernaast, twee erboven en twee eronder. Eigen fiches die aan elkaar grenzen vormen een groep.
    two_groups:
      say: >-
        Alleen je grootste groep telt, voor 1 punt per fiche. {first} heeft twee groepen van twee, en dat zijn
        maar 2 punten. Het fiche van {second} ligt ertussen.
    play:
      say: Je kunt eromheen, via E3 in het moeras. Dat vraagt een vleugelwijdte van 50 cm of meer, dus speel de Meerkoet.
      why: Alleen met een nieuwe vogel leg je een fiche, en de Meerkoet past bij E3.
    token:
      say: Achter ▸ staat hoe groot je groep wordt. E3 grenst aan allebei je groepen, dus kies dat veld.
      why: Alleen E3 verbindt je twee groepen.
    result:
      say: >-
        Met één fiche ging je grootste groep van 2 naar 5 punten. Let op zulke schakels, ook op die van de ander:
        een bezet veld blijft bezet.

nectar:
  title: Nectar
  about: "Oceanië: een joker die bederft"
  steps:
    about:
      say: >-
        Oceanië heeft een zesde soort voedsel: nectar ({nectar}). Bij het spelen van een vogel is dat een joker, maar
        niet als een eigenschap om bepaald voedsel vraagt. Wat je aan het einde van de ronde overhebt, bederft.
    mat:
      say: >-
        Op het tableau van Oceanië levert een rij met één vogel al twee op. Bij de ↻ in het bos mag je eerst een
        voedsel inleveren voor vijf nieuwe dobbelstenen. {first}, pak voedsel.
      why: Nectar haal je uit het vogelhuisje.
    reset:
      say: Er ligt geen nectar in het vogelhuisje. Lever je knaagdier in en gooi alle vijf de dobbelstenen opnieuw.
      why: De Koël eet geen knaagdieren, en je nectar heb je nog nodig.
    dice:
      say: >-
        Op de dobbelstenen van Oceanië staat twee keer nectar: naast het zaad en naast het fruit. Pak een nectar; het
        maakt niet uit welke.
      why: Deze les gaat over nectar, dus die pakken we.
    second_die:
      say: Pak ook de andere nectar. Je hebt nog één beurt om die uit te geven.
      why: Deze les gaat over nectar, dus die pakken we.
    majority:
      say: >-
        Uitgegeven nectar blijft bij de rij liggen, zoals {nectar}4▴ in het bos van {second}. Wie aan het einde in een
        rij de meeste heeft, krijgt 5 punten, en de tweede 2. Bij een gelijke stand krijgt ieder er 3.
    trade:
      say: >-
        {second}, het uitroepteken waarschuwt dat je nectar gaat bederven. In het moeras ruil (+) je die voor een
        tweede kaart, en ook dat is uitgeven. Trek van de gedekte stapel, ruil, en trek nog eens.
      why: We trekken twee keer blind en ruilen tussendoor de nectar.
    row:
      say: >-
        {first}, je betaalt de Koël met twee nectar, en die komen bij zijn rij. {second} heeft er 4 in het bos, 1 in de
        weide en 2 in het moeras. Speel de Koël in een rij waar je dan voorstaat.
      why: Tel 2 op bij je nectar in een rij. Waar heb je dan meer dan {second}?
    token:
      say: >-
        De plattegrond heeft geen nectarvelden: nectar telt als het voedsel dat je ermee verving. De Koël kost
        {invertebrate} en {fruit}. Leg je fiche op een veld dat dankzij de nectar past.
      why: Zoek {invertebrate} of {fruit} in de weide.
    result:
      say: >-
        Je staat voor in de weide: 5 punten, als dat zo blijft. De ronde is voorbij en je derde nectar is bedorven.
        Uitgegeven nectar blijft het hele spel liggen. Nu volgt een overzicht.

ways:
  title: Vogels anders spelen
  about: "Europa: dwars, bovenop of voor kaarten"
  steps:
    about:
      say: >-
        Twaalf vogels van Europa kun je op een bijzondere manier spelen: dwars, boven op een andere vogel of met
        kaarten als voedsel. Dat staat in hun witte eigenschap. Gewoon spelen mag ook altijd.
    sideways:
      say: >-
        De Blauwe reiger mag dwars over twee vakken liggen, en kost dan alleen de eieren van het eerste. Speel hem en
        kies ‘Dwars’.
      why: Dwars vult de reiger twee vakken voor de prijs van één.
    one_token:
      say: Het blijft één vogel, dus je legt één fiche. Kies D2, want je hebt met vis betaald.
      why: Elk passend veld is hier goed, dus we nemen D2.
    two_slots:
      say: >-
        De reiger loopt door tot ↔│. Het moeras geeft nu twee kaarten, net als met twee vogels. Er past wel een vogel
        minder in de rij.
    hawk:
      say: >-
        {second} heeft geen voedsel. Maar bij de Sperwer mag je elk knaagdier in de kosten met een kaart uit je hand
        betalen. Speel de Sperwer.
      why: Alleen de Sperwer kun je zonder voedsel spelen.
    prey:
      say: Betaal met een van je twee kaarten. Die stop je weg onder de Sperwer, waar hij 1 punt waard is.
      why: Kies een van de twee kaarten in je hand.
    no_rodent:
      say: Je hebt geen voedsel betaald, dus het veld met het knaagdier past niet. Kies A5, voor het platformnest.
      why: Elk passend veld is hier goed, dus we nemen A5.
    harrier:
      say: >-
        {first}, de Grauwe kiekendief mag in zijn leefomgeving boven op een van je vogels, zelfs in een volle rij. Dat
        kost geen voedsel en geen eieren. Speel hem.
      why: De kiekendief is meer waard dan elke vogel in je weide.
    cover:
      say: >-
        De onderste vogel wordt een weggestopte kaart. Zijn punten, eigenschap, eieren en bewaarde voedsel ben je kwijt;
        zijn weggestopte kaarten houd je. Kies de vogel die je de minste punten kost.
      why: Ook elk ei op de vogel is een punt dat je kwijtraakt.
    token:
      say: Het fiche van de bedekte vogel blijft liggen, en je legt er een nieuw bij. Kies F4, voor de snavel.
      why: F4 verbindt je twee fiches in de weide.
    result:
      say: >-
        De kiekendief is 4 punten waard en heeft twee weggestopte kaarten: het Bankivahoen en de kaart die daaronder
        lag. In een echt spel kies je de kaart, dan de manier en dan het veld.
