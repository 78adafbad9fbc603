# This language's name for itself, as the settings list it.
language: Nederlands

key:
  open: openen
  change: wijzigen
  start: beginnen
  tick: aan/uit
  next_set: andere set
  next_name: volgende naam
  list: lijst
  next_field: volgend veld
  resume: hervatten
  result: eindstand
  replay: terugkijken
  delete: verwijderen

# A player with one of these words for a name gets that colour.
color:
  white: wit
  purple: paars
  orange: oranje
  blue: blauw
  green: groen
  red: rood
  pink: roze
  black: zwart
  yellow: geel

palette:
  key: meer
  about: zoek in de opdrachten van dit scherm
  search: Typ om in de opdrachten van dit scherm te zoeken
  none: Geen opdracht gevonden. Met Escape ga je terug.
  quit: programma afsluiten

menu:
  tagline: Een spel over vogels, voor twee aan één toetsenbord
  credit: >-
    Een onofficieel fanproject, versie {version}. Wingspan Asia is ontworpen door Elizabeth Hargrave en
    uitgegeven door Stonemaier Games.
  no_game: geen lopend spel
  nothing_yet: Er is geen lopend spel. Begin een nieuw spel of leer het spel eerst.
  unusable:
    one: Eén opgeslagen spel is niet te openen. In de lijst met spellen staat waarom.
    other: "{n} opgeslagen spellen zijn niet te openen. In de lijst staat waarom."
  continue: {name: Verdergaan, about: Speel je laatste spel verder waar je gebleven was.}
  new: {name: Nieuw spel, about: "Een duet of een andere speelwijze. Eerste keer? Kies 'Leer het spel'."}
  tutorial: {name: Leer het spel, about: "Al spelend, met de snelstart van een kwartier en korte lessen."}
  check: {name: Regelcheck, about: "Mag dit, en wat gebeurt er dan? Zet het klaar en zoek het uit."}
  cards: {name: Kaarten, about: Zoek een vogel of bonuskaart op.}
  rules: {name: Spelregels, about: Lees of doorzoek de spelregels.}
  saves: {name: Opgeslagen spellen, about: "Hervat een spel, kijk het terug of verwijder het."}
  record: {name: Erelijst, about: "Overwinningen, scores en vogels van twee spelers, over al hun spellen."}
  settings: {name: Instellingen, about: "Taal, kleuren, symbolen, animatie en wat het spel je vraagt."}
  score: {name: Punten van een bordspel tellen, about: "Voer in wat er op tafel ligt, en je krijgt het scoreblok en de winnaar."}
  quit: {name: Stoppen, about: Elk spel wordt na iedere zet opgeslagen.}

# The explanations get two lines of 60 cells.
new:
  seat: Speler {seat}
  type_a_name: Typ een naam, of houd deze. Met Tab ga je naar de kleur.
  no_name: Geef deze speler een naam.
  start: Beginnen
  remembered: Bij het volgende nieuwe spel staan deze keuzes al klaar.
  help: >-
    De keuzes van je vorige spel staan al klaar, en met Enter begin je. Typ over een naam heen, of laat hem staan.
    Met de pijltjes omhoog en omlaag ga je naar een andere regel, en met links en rechts wijzig je de keuze. Met Tab
    ga je naar het volgende veld, zoals de kleur van een speler, of wie er speelt: een mens of de computer. Daar
    opent Enter de lijst.
  color:
    about: De kleur van de naam, actiestenen en fiches van deze speler.
  first:
    label: Startspeler
    about: Wie begint. Na elke ronde schuift het startspelerfiche door.
    random: {name: loten}
  hands:
    label: Handkaarten
    hidden: {name: verborgen, about: "Alleen jij ziet je kaarten: je geeft het toetsenbord door."}
    open: {name: open, about: "Iedereen ziet alle kaarten. Sneller, en handig om te leren."}
  mode:
    label: Modus
    duet: {name: duet, about: Twee spelers. Elke vogel bezet een veld op de duetplattegrond.}
    standard: {name: standaard, about: "Twee tot vijf spelers, zonder plattegrond."}
    flock: {name: zwerm, about: "Zes of zeven spelers in twee groepen, met Azië en het basisspel."}
    solo: {name: solo, about: "Jij tegen de Automa, die zijn eigen stapel kaarten volgt."}
  seats:
    label: Spelers
    standard: Ze zitten met de klok mee, in de volgorde hieronder.
    flock: Speler 1 tot en met 3 vormen de ene groep, de rest de andere.
  sets:
    label: Kaarten
    asia: {name: Azië, about: De vogels en bonuskaarten van Wingspan Azië.}
    base: {name: basisspel, about: De Noord-Amerikaanse vogels en bonuskaarten van het basisspel.}
    europe: {name: Europa, about: "De uitbreiding Europa: meer vogels, bonuskaarten en doelen, en nieuwe manieren om een vogel te spelen."}
    oceania: {name: Oceanië, about: "De uitbreiding Oceanië: meer vogels, bonuskaarten en doelen, met eigen voedsel, dobbelstenen en spelersbord."}
    needed: Voor een zwerm zijn Azië en het basisspel allebei nodig.
    none: Vink minstens één set aan.
  scoring:
    label: Telling
    green: {name: groen, about: "Wie een doel het best haalt, krijgt de meeste punten."}
    blue: {name: blauw, about: "Doelen geven een punt per stuk, hoogstens vijf. Minder strijd."}
  difficulty:
    label: Automa
    eaglet: {name: arendsjong, about: De makkelijkste Automa.}
    eagle: {name: arend, about: De Automa op zijn gewone sterkte.}
    eagle_eyed: {name: arendsoog, about: "De moeilijkste Automa: vogels en bewaarfiches tellen zwaarder."}
  goals:
    label: Doelen
    map: {name: duetplattegrond, about: Jij en de Automa leggen duetfiches op de plattegrond.}
    standard: {name: standaarddoelen, about: "Geen plattegrond: de doelen tellen vogels en eieren."}
  automubon:
    label: Automubon
    without: {name: zonder, about: De Automa speelt met zijn gewone stapel.}
    with: {name: met, about: "De kaart Automubon Society komt erbij, voor een zwaarder spel."}
    raoutoma: {name: RAOUtoma, about: "De kaart RAOUtoma uit Oceanië komt erbij, in plaats van Automubon."}
  player:
    person: {name: mens, about: "Hier speelt een mens. Je kunt ook de computer laten spelen."}
    easy: {name: "computer, licht", about: "Hier speelt de computer, een prettige eerste tegenstander."}
    normal: {name: "computer, gewoon", about: "Hier speelt de computer, met oog voor doelen en bonuskaarten."}
    hard: {name: "computer, sterk", about: "Hier speelt de computer, en die denkt vooruit."}

saves:
  count: {one: 1 spel, other: "{n} spellen"}
  none: Er zijn nog geen opgeslagen spellen. Een spel wordt na elke zet vanzelf opgeslagen.
  column: {players: Spelers, mode: Modus, standing: Ronde of uitslag, date: Laatst gespeeld}
  when: "{day:02}-{month:02}-{year} {time}"
  in_round: ronde {round}
  over: afgelopen
  unusable: onleesbaar
  tutorial: snelstart
  copy: "kopie, {mode}"
  not_opened: Dit spel is niet te openen
  not_deleted: Dit spel is niet verwijderd
  delete: Dit spel verwijderen?
  for_good: Je kunt het niet meer terughalen.
  help: >-
    Elk spel wordt na iedere zet opgeslagen, en het laatste staat bovenaan. Met Enter speel je verder, of zie je de
    eindstand. Bij terugkijken loop je het spel vanaf het begin door, zonder iets te veranderen. Verwijderen moet
    je eerst bevestigen.

settings:
  language: {label: Taal}
  light_theme: {label: Kleuren, dark: donker, light: licht}
  emoji: {label: Symbolen, automatic: automatisch, emoji: emoji, letters: letters}
  animation: {label: Animatie, "on": aan, "off": uit}
  ask_everything: {label: Vraag naar, choices: echte keuzes, everything: alles}
  about:
    automatic: "{icons}  Emoji, als deze terminal ze kan tonen."
    emoji: "{icons}  Ziet dit er vreemd uit? Kies dan letters."
    letters: "{icons}  Letters werken in elke terminal."
    "on": Je ziet elke beurt gebeuren. Met een toets sla je dat over.
    "off": De tafel toont meteen het resultaat van een zet.
    choices: Wat verplicht of gratis is, gaat vanzelf.
    everything: Je bevestigt elke stap, ook als die voor de hand ligt.
  not_kept: De instellingen zijn niet op te slaan, dus ze gelden tot je stopt.
  help: >-
    Met de pijltjes omhoog en omlaag ga je naar een andere instelling, en met links en rechts wijzig je die. Een
    wijziging geldt meteen en wordt onthouden.
