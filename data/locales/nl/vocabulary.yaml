# Players' words, by which a question is understood. The English file explains the format.

stemmer: dutch
ignored: >-
  de het een ik me mij mijn mn m we wij ons onze je jij jou jouw jullie u hij hem zij ze haar hun zijn zn die dat
  deze dit er daar hier is ben bent was waren wordt worden word werd heb hebt heeft hebben had mag mogen mocht kan
  kun kunt kunnen kon zal zou zullen wil wilt willen te van in op aan bij voor uit met naar om door tot over als dan
  en of maar dus ook nog al wel toch even eens echt eigenlijk gewoon alleen steeds altijd nu nou wat welke welk hoe
  waarom hoi hallo hey oke graag alsjeblieft bedankt iets ding dingen gebeurt gebeuren toegestaan mogelijk regel
  regels vraag weten zeggen zegt staat staan ligt liggen zit zitten gaat gaan ga komt komen kom werkt werken doe
  doet doen gedaan maakt maken mee af toe neer erop ervan ervoor erin ermee erbij eraf daarvan daarmee waarvoor
  waarmee waarop want omdat terwijl zo zon t n s per net pas iemand veel heel ergens zoveel soms ie weer zomaar hè
  he nee ja ok misschien
nicknames: >-
  kip = Red Junglefowl, boshoen = Red Junglefowl, stadsduif = Rock Pigeon, postduif = Rock Pigeon,
  papegaai = Rose-Ringed Parakeet, baardman = Bearded Reedling, baardmees = Bearded Reedling, koet = Eurasian Coot,
  kasuaris = Southern Cassowary, kiwi = North Island Brown Kiwi, pinguïn = Little Penguin, roodborstje = European Robin

terms:
  bird: >-
    vogel, vogels, vogeltje, vogeltjes, beest, vogelkaart, vogel neerleggen, vogel leggen, vogel plaatsen, vogel
    neerzetten
  card: "kaart, kaarten, kaartje, kaartjes, vogelkaart, handkaart"
  egg: "ei, eieren, eitje, eitjes, eiers, eikosten, eilimiet, bonusei, eieren nodig"
  food: >-
    voedsel, voer, voeding, eten, voedselfiche, voedsel fiche, voerfiche, grondstof, worm, wormen, wormpje, rups,
    rupsen, insect, ongewervelde, ongewervelden, zaad, zaden, zaadje, graan, granen, tarwe, vis, vissen, visje,
    fruit, vrucht, bes, bessen, besje, kers, kersen, knaagdier, muis, muizen, muisje, rat, ratten
  invertebrate: "worm, wormen, wormpje, rups, rupsen, insect, ongewervelde, ongewervelden"
  seed: "zaad, zaden, zaadje, graan, granen, tarwe"
  fish: "vis, vissen, visje"
  fruit: "fruit, vrucht, bes, bessen, besje, kers, kersen"
  rodent: "knaagdier, muis, muizen, muisje, rat, ratten"
  wild: >-
    joker, jokers, wild, regenboog, gekleurd rondje, gekleurde rondje, gekleurde cirkel, gekleurde bolletje,
    kleurenwiel, kleurencirkel, veelkleurig, gekleurde symbool, gekleurd symbool
  slash: "schuine streep, schuin streepje, streep, streepje, slash"
  plus: "plus, plusje, plusteken"
  dice: "dobbelsteen, dobbelstenen, dobbel, dobbels, dobbelsteentje, stenen, steen"
  face: "zijde, kant, vlak"
  split: >-
    gedeelde zijde, dubbele zijde, dubbele kant, dubbele dobbelsteen, twee symbolen, combi, worm slash graan, worm
    slash zaad, rups slash graan, graan slash worm, graan slash rups, rups slash zaad, half worm, half graan
  feeder: >-
    vogelhuisje, vogelhuis, huisje, voederhuisje, voerhuisje, voederhuis, voerbak, voederbak, voederplank,
    voedertafel, dobbeltoren, toren, vogel huisje
  roll: >-
    gooien, gooi, gooit, gegooid, gooide, dobbelen, rollen, werpen, worp, herrollen, overgooien, hergooien,
    herwerpen, rerollen
  again: "opnieuw, nogmaals, herrollen, overgooien, hergooien, herwerpen, rerollen"
  tray: >-
    vogelhouder, houder, kaarthouder, kaartenhouder, markt, aanbod, open kaarten, open kaart, open vogels,
    openliggende kaarten, bakje, kaartenbak, display, etalage, drie kaarten, 3 kaarten
  deck: "stapel, trekstapel, dichte stapel, gedekte stapel, pot, dek, boven op de stapel, bovenop de stapel"
  discards: "aflegstapel, afleg stapel, weggooistapel"
  discard: "afleggen, afleg, afgelegd, afgelegde, weggooien, wegleggen, wegdoen, weg"
  hand: "hand, handen, handkaart, handkaarten"
  draw: "trekken, trek, trekt, getrokken, trok"
  gain: >-
    pakken, pak, pakt, gepakt, pakte, nemen, neem, neemt, genomen, krijgen, krijg, krijgt, gekregen, geeft, levert,
    opleveren, oplevert, opbrengst, halen, verzamelen
  give: "weggeven, weggeef, geschenk, cadeau, doorgeven, geven, geef"
  lay: >-
    leggen, leg, legt, gelegd, plaatsen, plaats ik, plaatst, geplaatst, zetten, zet, neerzetten, neerleggen,
    bedekken, bedek, afdekken, bezetten
  play: >-
    spelen, speel, speelt, gespeeld, speelde, uitspelen, opleggen, vogel neerleggen, vogel leggen, vogel plaatsen,
    vogel neerzetten
  pay: >-
    betalen, betaal, betaalt, betaald, betaalde, kost, kosten, prijs, uitgeven, inleveren, ingeleverd, lever,
    eikosten, vogel kopen, vogel te kopen, eieren nodig
  free: "gratis, korting, kwijtgescholden, goedkoper, negeren"
  trade: >-
    ruilen, ruil, geruild, inruilen, omruilen, wisselen, inwisselen, omwisselen, omzetten, in plaats van, ipv, pijl,
    pijltje
  two_for_one: >-
    2 voor 1, twee voor een, 2 tegen 1, twee tegen een, 2 op 1, 2 1, twee willekeurige, 2 willekeurige, 2 voedsel,
    twee voedsel, 2 voer, twee voer, twee voedselfiches
  extra: "extra, meer, bijkomende"
  cache: >-
    bewaren, bewaar, bewaard, bewaarde, opslaan, opgeslagen, hamsteren, gehamsterd, gecachet, cachen, voedsel op een
    vogel, voedsel op de vogel, voedsel op mijn vogel, voedsel op vogels, voer op een vogel, voer op de vogel, voer
    op mijn vogel, voer op vogels, voedsel op de kaart, voer op de kaart, voedsel op een kaart, voedsel van een
    vogel af, voer van een vogel af, graan van een vogel af, zaad van een vogel af, vis van een vogel af, muis van
    een vogel af, graan op een vogel, zaad op een vogel, vis op een vogel, graan op mijn vogel, zaad op mijn vogel,
    vis op mijn vogel, voer dat op een vogel, voedsel dat op een vogel, voer dat op mijn vogel, voedsel dat op mijn
    vogel
  tuck: >-
    wegstoppen, wegstop, weggestopt, weggestopte, eronder, erachter, onderschuiven, ondergeschoven, onderstoppen,
    instoppen, ingestopt, onder een vogel, onder de vogel, onder mijn vogel, onder vogels, achter een vogel, achter
    de vogel, kaarten onder, kaart onder, tucken, getuckt, getuckte
  supply: "voorraad, bank, reserve"
  nest: "nest, nesten, nestje, nesttype, nestsoort, sternest, sterrennest, jokernest"
  star: "ster, sterretje, sterren, sternest, sterrennest, jokernest, joker nest"
  nest_type: "kom, komnest, holte, holtenest, grondnest, platform, platformnest, schaalnest"
  limit: >-
    limiet, maximum, maximaal, maximale, max, hoogstens, onbeperkt, beperkt, grens, eilimiet, capaciteit
  room: "ruimte, passen er, past er, passen op, kwijt, plek voor, plaats voor"
  full: "vol, volle"
  habitat: >-
    leefomgeving, leefgebied, habitat, biotoop, omgeving, terrein, bos, woud, weide, wei, gras, grasland, weiland,
    moeras, water, watergebied, blauwe rij, blauwe gebied, onderste rij, groene rij, bovenste rij, gele rij,
    middelste rij
  forest: "bos, woud, boom, boompje, groene rij, bovenste rij"
  grassland: "weide, wei, gras, grasland, weiland, gele rij, middelste rij"
  wetland: "moeras, water, watergebied, blauwe rij, blauwe gebied, onderste rij"
  live: "leven, leeft, wonen, woont"
  region: "gebied, regio, zone"
  row: "rij, rijen, lijn, rijtje"
  column: "kolom, kolommen, positie, volle kolommen, gevulde kolommen"
  mat: "spelertableau, tableau, spelersbord, spelbord, speelbord, mijn bord, mat, bord"
  map: >-
    plattegrond, duetplattegrond, duetbord, duetkaart, duet kaart, duet bord, duet, landkaart, duetfiche, duetfiches
  token: "fiche, fiches, duetfiche, duetfiches, token, steentje, schijfje, pion, yin yang, yinyang, muntje"
  space: >-
    veld, velden, vak, vakje, vakjes, vakken, plek, plekje, plekken, hokje, rondje, bedekken, bedek, afdekken
  match: >-
    past, passend, passende, passen bij, overeenkomen, voldoen, voldoet, voorwaarde, criteria, kloppen, klopt,
    matchen
  linked: >-
    verbonden, verbinding, aangrenzend, aansluiten, aaneengesloten, raken, naast, aan elkaar, grenzen, schuin,
    diagonaal, tegen elkaar, vast aan, ernaast, aaneen, aanliggend, buurveld
  group: "groep, groepen, groepje, cluster"
  largest: "grootste, langste"
  reset: "reset, resetten"
  refresh: "verversen, ververst, vernieuwen, vervangen"
  refill: "aanvullen, aangevuld, bijvullen, bijgevuld, vullen, vul, gevuld, bijleggen"
  bonus: "bonus, beloning, bonusei"
  bonus_card: >-
    bonuskaart, bonuskaarten, bonus kaart, bonuskaartje, opdrachtkaart, missie, geheime opdracht, doelkaart
  goal: >-
    doel, doelen, rondedoel, rondedoelen, ronde doel, doeltegel, doeltegels, tegel, opdracht, rondeopdracht,
    rondebonus, tegel geen doel, geen doel tegel, zonder doel
  edge: "rand, randen, buitenrand, buitenste, buitenkant, zijkant"
  inner: "binnenste, midden, middelste, binnenkant, niet aan de rand, niet op de rand"
  pair: "paar, paren, paartjes, koppel, tweetal"
  fewest: "minste, minst"
  beak: "snavel, bek, kijkrichting, kijkt, wijst, kop, kopje"
  forward: "voren, vooruit, rechtdoor, recht"
  wingspan: "vleugelwijdte, spanwijdte, vleugel, vleugels, cm, centimeter, grootte, vleugelspanwijdte"
  power: "eigenschap, eigenschappen, kracht, krachten, effect, vaardigheid, vermogen, tekst, functie"
  activate: >-
    activeren, activeer, activeert, geactiveerd, activatie, afgaan, reageren, reageert, triggeren, uitvoeren
  use: "gebruiken, gebruik, gebruikt, inzetten, benutten"
  brown: "bruin, bruine, bij activeren, bij activering"
  white: "wit, witte, bij spelen, wanneer gespeeld, indien gespeeld, witte of geen kracht, witte of geen eigenschap"
  pink: "roze, rose, paarse, tussen beurten, tussen de beurten"
  teal: >-
    blauwgroen, blauwgroene, turquoise, turkoois, groenblauwe, blauwe kaart, blauwe vogel, blauwe eigenschap, blauwe
    kracht, einde ronde eigenschap, einde ronde vogel, einde ronde kracht
  yellow: "geel, gele, einde spel eigenschap, einde spel vogel, einde spel kracht"
  color: "kleur, kleuren, gekleurde"
  copy: "kopiëren, kopieer, kopieert, gekopieerd, gekopieerde, kopie, nadoen"
  repeat: "herhalen, herhaal, herhaalt, herhaald"
  move: >-
    verhuizen, verhuist, verplaatsen, verplaats, verplaatst, verleggen, verschuiven, verzetten, migreren
  predator: "roofvogel, roofdier, jager, jagen, jaagt, jacht, prooi"
  skull: "doodshoofd, doodshoofdje, doodskop, doodskopje, schedel"
  miss: "mis, mist, misser, mislukt, mislukken, faalt"
  succeed: "slaagt, geslaagd, lukt, gelukt, raak, vangen, vangt, succesvol"
  steal: "stelen, steel, steelt, gestolen, diefstal, afpakken, jatten, pikken"
  turn: "beurt, beurten, aan zet"
  action: "actie, acties"
  cube: "actiesteen, actiestenen, blokje, blokjes, actieblokje, actieblokjes, kubus"
  round: "ronde, rondes, ronden"
  game: "spel, potje, partij"
  start: >-
    begin, beginnen, begint, start, starten, voorbereiding, opzetten, opzet, klaarzetten, klaarleggen, uitdelen,
    startspeler, beginspeler, startspelerfiche, eerste speler
  end: >-
    einde, eind, eindigt, eindigen, geëindigd, afgelopen, voorbij, afloop, slot, eindtelling, eindscore
  points: >-
    punt, punten, score, scoren, scoort, waard, waarde, telling, puntentelling, eindtelling, eindscore, scoreblok, van
    meer dan 4 punten
  count: "tellen, tel, telt, geteld, meetellen, meetelt, optellen, geldt, gelden, berekenen, uitrekenen"
  win: "winnen, win, wint, gewonnen, winnaar, winst"
  lose: "verliezen, verlies, verliest, verloren, verliezer, vervallen"
  tie: >-
    gelijkspel, gelijke stand, gelijk spel, gelijkstand, evenveel, even veel, gelijk staan, staan gelijk, gelijke
    punten, gelijke score, zelfde score, remise, gelijk
  same: "zelfde, dezelfde, hetzelfde, gelijke, identiek"
  different: "verschillende, verschillend, verschil, anders, vs"
  opponent: >-
    tegenstander, tegenspeler, medespeler, andere speler, partner, vrouw, man, vriend, vriendin, ander
  player: "speler, spelers, personen, mensen, tweeën, tweetjes"
  everyone: "iedereen, alle spelers, elke speler, iedere speler"
  neighbor: >-
    buur, buren, buurman, buurvrouw, linkerbuurman, rechterbuurman, speler links, speler rechts, linkerbuur,
    rechterbuur, linkerbuurvrouw, rechterbuurvrouw
  automa: "automa, solo, bot, solospel, eentje, solomodus"
  flock: >-
    zwerm, zwermmodus, zes spelers, zeven spelers, 6 spelers, 7 spelers, zes of zeven, 6 of 7, zessen, zevenen,
    beurtwijzer, draaischijf
  flocking: "zwermvogel, zwermsymbool"
  standard: >-
    standaard, standaardspel, drie spelers, vier spelers, vijf spelers, 3 spelers, 4 spelers, 5 spelers, drieën,
    vieren, groene kant, blauwe kant, groene telling, blauwe telling, groen doel
  green: "groen, groene, groene kant, groene telling, groen doel"
  blue: "blauw, blauwe, blauwe kant, blauwe telling"
  base: >-
    basisspel, basis, origineel, originele, gewone spel, gewone wingspan, normale
    spel, normale wingspan, amerikaanse vogels
  expansion: "uitbreiding, uitbreidingen"
  europe: "europa, europese, europees"
  oceania: >-
    oceanië, oceanische, australië, nieuwe bord, nieuwe borden, nieuwe spelersbord, nieuwe speelbord, nieuwe
    dobbelstenen
  nectar: "nectar, bloem, bloemetje, roze bloem, roze bloemetje, nectarfiche, nectarfiches, nectar fiche"
  spoil: "bederven, bederft, bedorven, verloopt, verlopen, verrot, verwelkt"
  majority: "meerderheid, meeste"
  sideways: >-
    dwars, dwarse, overdwars, dwarsliggende, zijwaarts, zijwaartse, zijdelings, gekanteld, gedraaid, op zijn kant, op
    zn kant, liggende vogel, horizontale vogel, vogel horizontaal, twee vakken, 2 vakken, twee kolommen, twee
    plekken inneemt, twee vakjes inneemt
  on_top: >-
    bovenop, boven op, erbovenop, eroverheen, overheen, op een andere vogel spelen, over een andere vogel, vogel
    bedekken, vogel bedek, bedekte vogel, vogel wordt bedekt, vogel die wordt bedekt, afgedekte vogel, over een andere
    heen
  flightless: >-
    loopvogel, loopvogels, niet vliegt, niet vliegen, niet kan vliegen, niet kunnen vliegen, niet vliegende, zonder
    spanwijdte, zonder vleugelwijdte, geen spanwijdte, geen vleugelwijdte, sterretje bij de spanwijdte, sterretje bij
    spanwijdte, sterretje als spanwijdte, ster als spanwijdte, ster bij de spanwijdte, sterretje als vleugelwijdte
  no_goal: "tegel geen doel, doel geen doel, na geen doel, geen doel tegel, zonder doel, zonder rondedoel"
  goal_name: "van meer dan 4 punten, witte of geen kracht, witte of geen eigenschap, volle kolommen, gevulde kolommen"
  double: "dubbel, dubbele"
  mix: "mengen, combineren, mixen, door elkaar, erbij doen, samenvoegen"
  quick: "snelstart, snelle start, snel start"
  must: "moet, moeten, verplicht, hoeft, hoef, optioneel, vrijwillig"
  skip: "overslaan, sla, passen, afslaan, weigeren, ongebruikt, niet gebruiken"
  choose: "kiezen, kies, kiest, gekozen, keuze, uitkiezen, bepalen, bepaal"
  keep: "houden, houd, hou, houdt, behouden, blijven, blijft, meenemen, sparen, opsparen, spaar"
  order: >-
    volgorde, richting, van links naar rechts, van rechts naar links, nieuwste, oudste, andersom, achterstevoren,
    van achter naar voren, van voor naar achter
  first: "eerst, eerste, voordat, 1e"
  after: "na, nadat, daarna, later, volgende"
  now: "meteen, direct, onmiddellijk, gelijk weer"
  during: "tijdens, tussendoor, halverwege, tussen, midden in"
  empty: "leeg, lege, op is, is op, zijn op, op zijn, opraken, raakt op, raken op, uitgeput"
  leftover: "overgebleven, resterende, overig, over heb, over hebt, restant, overschot, over is, over zijn"
  look: "kijken, bekijken, zien, inzien, tonen, geheim, verborgen, zichtbaar"
  face_down: "gedekt, gedekte, dicht, dichte, blind"
  icon: "symbool, symbolen, icoon, icoontje, teken, tekentje, plaatje, pictogram"
  mean: "betekent, betekenen, betekenis, uitleg, houdt in, inhoudt, dient, houdt dat in, bedoeld"
  how_many: "hoeveel, aantal, hoe veel"
  twice: >-
    twee keer, 2 keer, 2x, tweemaal, vaker, meerdere keren, meerdere keer, hoe vaak, hoeveel keer, eenmaal, een
    keer, 1 keer, 1x, elke keer, elke beurt, eenmalig, hoevaak
  several: "meerdere, meer dan een"
  both: "allebei, beide, beiden"
  all: "alle, allemaal, alles, elke, elk, ieder, iedere, hele, overal"
  not: "niet, geen, zonder, nooit, niets, niks, nergens"
  zero: "0, nul, niemand, geen van beiden"
  one: "1, ene"
  two: "2, twee, tweede, 2e, tweeën, tweetjes"
  three: "3, drie, derde, 3e"
  four: "4, vier, vierde, 4e"
  five: "5, vijf, vijfde, 5e"
  fifty: "50, vijftig"
  last: "laatste"
  less: "minder"
  left: "links, linker, linkse"
  right: "rechts, rechter, rechtse"
  own: "eigen, zelf"
  other: "andere"
  new: "nieuw, nieuwe"
  exactly: "precies, exact"
  type: "soort, soorten, type"
  name: "naam, namen"
  when: "wanneer"
  where: "waar, waarheen, heen"
  source: "van welke, uit welke, vandaan"
  who: "wie, wiens"
  shuffle: "schudden, schud, geschud"
  back: "terug"
  occupied: "bezet, bezette, blokkeren"
  feather: "veer, veertje"
  eat: "eet, vreet"
  asia: "azië, aziatisch, aziatische"
  number: "getal, cijfer, nummer"
  enough: "genoeg, voldoende"
  hard: "moeilijk, moeilijker, makkelijk, makkelijker, niveau, moeilijkheidsgraad"
  forget: "vergeten, vergat"
  divide: "verdelen, verdeel, verdeeld, spreiden"
  off_topic: >-
    beste, sterkste, slechtste, beter, slim, slimste, strategie, tactiek, tip, tips, aanraden, favoriete, leuk,
    leuker, leukste, mooiste, kopen, koop, winkel, euro, aanbieding, hoesjes, sleeves, tuin, in het echt, in het wild,
    nederland, weerbericht, het weer, recept, avondeten, vanavond, pizza, koken, kook, bakken, ontwerper, ontworpen,
    bedacht, uitgever, recensie, app, online, downloaden, wifi, wachtwoord, voetbal, film, mop, hoofdstad, schaken,
    catan, monopoly, poker, uno, scrabble, yahtzee, ticket to ride, carcassonne, geluid, zingt, huisdier, morgen,
    bestellen, youtube, video, minuten, uur, hoe laat, gemaakt, uitgevonden, hoe lang duurt, hoelang duurt, hoe oud,
    per jaar, in de winter, in de lente, in de zomer, everdell, een goede, verstandig, handig, kat, hond, echte,
    lokken, leeftijd, kinderen, vandaag, vliegen, opbergen, van hout, president, verkiezingen, vaker winnen, win ik
    vaker, verkrijgbaar, bol com, lekker, broedt, natuur, koffie, muziek, liedje, nieuwe uitbreiding, schoonmaken,
    versla, gedicht, snelste, makkelijkste, vakantie, trein, telefoon, buitenspel, het best, waarom verlies, verlies
    ik altijd, ooit, kampioen, afwas, supermarkt, slimmer, verstandiger, handiger, sterker, zwakste, optimaal, advies,
    aanrader, de moeite, loont, goede zet, goed idee, hoe win ik van, hoe win je van, hoe win ik nou, hoe win ik eens,
    hoe win ik eindelijk, verslaan, te koop, tweedehands, marktplaats, webshop, houten, plastic, luxe, 3d,
    illustrator, illustraties, geïllustreerd, heeft getekend, wie tekende, tekenaar, geschilderd, kunstenaar, auteur,
    maker, makers, bedenker, vertaald, stonemaier, hargrave, 999 games, te sterk, te zwak, suiker, bijen
