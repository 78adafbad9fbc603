too_small: De terminal is te klein. Maak hem minstens {width} × {height}; er gaat niets verloren.
saved: opgeslagen
not_saved: niet opgeslagen
leave_unsaved: Het spel kan niet worden opgeslagen, dus de laatste zetten gaan verloren. Toch stoppen?
unsaved:
  how: Druk op s om het eerst ergens anders op te slaan. Ctrl+C stopt nu zonder op te slaan.
  too_small: Het spel is niet opgeslagen! {notice} Ctrl+C stopt nu zonder op te slaan.
  elsewhere: ergens anders opslaan
  where: Typ een bestand of een map, bijvoorbeeld op een andere schijf.
  save: sla op
  saved: 'Het spel is opgeslagen. Speel verder met: wingspan-asia resume "{file}"'
  lost: 'De laatste zetten zijn niet opgeslagen. {problem}'
held_key: Die toets is genegeerd, want hij is misschien nog ingedrukt. Laat los, wacht even en druk opnieuw.
double_click: Die klik is genegeerd, want hij hoort misschien bij een dubbelklik. Wacht even en klik opnieuw.
notice: Over dit opgeslagen spel
crash:
  saved: 'Er ging iets mis. Je spel is opgeslagen: ga verder met `wingspan-asia resume`. Dit bestand legt de fout vast: {report}'
  plain: 'Er ging iets mis. Dit bestand legt de fout vast: {report}'
points: '{n}pt'
more_greyed: {one: '{n} mag niet', other: '{n} mogen niet'}
more: nog {n}
'yes':
  key: j
  word: ja
'no':
  key: n
  word: nee
play_a_bird: Speel een vogel
which_bird: '{player}, welke vogel speel je?'
where:
  play: '{player}, in welke leefomgeving komt {what}?'
  tuck: '{player}, onder welke vogel stop je {what} weg?'
  cache: '{player}, op welke vogel bewaar je 1 {what}?'
  cache_split: '{player}, op welke vogel bewaar je 1 {what}?'
  give: '{player}, wie krijgt {what}?'
thinking: '{player} denkt na…'
header:
  setup: Voorbereiding
  turn: Ronde {round} van {rounds}
  round_end: Einde van ronde {round}
  over: Het spel is afgelopen
  whose: '{player} is aan de beurt'
tab:
  hand: Hand
  table: Aanbod
  map: Plattegrond
  dial: Wijzer
  goals: Doelen
  others: Anderen
  log: Log
curtain:
  or_decline: Druk op de spatiebalk om je kaarten te zien, of op 0 om over te slaan.
  setup: '{player}, neem het toetsenbord om je startkaarten te kiezen.'
  turn: '{player}, jij bent aan de beurt.'
  choice: '{player}, je moet iets kiezen met je kaarten.'
  look: '{player}, neem het toetsenbord om je kaarten te bekijken.'
  or_return: Met Escape ga je terug naar de vraag.
  how: Druk op de spatiebalk om je hand te zien, als niemand meekijkt.
look:
  heading: '{player}, je trok {cards}.'
  how: Druk op Enter om je hand te verbergen en het toetsenbord door te geven.
over:
  heading: Het spel is afgelopen.
  how: Druk op Enter voor het scoreblad.
keep:
  prompt: '{player}, houd er {n}: vogels en voedsel, in elke combinatie.'
  done: Houd deze
  more: (vink er nog {n} aan)
  fewer: (vink er {n} uit)
yield:
  food:
    one: '{n} dobbelsteen'
    other: '{n} dobbelstenen'
  eggs:
    one: '{n} ei'
    other: '{n} eieren'
  cards:
    one: '{n} kaart'
    other: '{n} kaarten'
row:
  food:
    one: '{n} dobb.'
    other: '{n} dobb.'
  eggs:
    one: '{n} ei'
    other: '{n} eieren'
  cards:
    one: '{n} kaart'
    other: '{n} krt.'
  trade: + ruil
  costs:
    one: kost {n} ei
    other: kost {n} eieren
  spent: gebruikt
seat:
  turns:
    one: nog {n} beurt
    other: nog {n} beurten
others:
  title: Andere spelers
  note: vogels per rij · m toont een tableau
  food: '{n} voedsel'
  turns:
    one: '{n} beurt'
    other: '{n} beurten'
preview:
  reaches_many: fiche op {n} velden
  needed_by_many: voor {n} van je vogels
  have: je hebt er {n}
  needed_by: voor {birds}
  little_room:
    zero: '{gain}, maar geen plek'
    one: '{gain}, plek voor {n}'
    other: '{gain}, plek voor {n}'
  powers: '{n} bruine eigenschappen'
  trade: een ruil
  then: dan {powers}
  reaches: fiche op {spaces}
  no_space: geen veld past
  pairs: twee voor één
  bonus:
    forest: pak een dobbelsteen
    grassland: leg een ei
    wetland: trek een kaart
  group: groep van {n}
  helps:
    one: telt voor doel {goals}
    other: telt voor doel {goals}
  hurts: slecht voor doel {goal}
  suits: telt {n} van de vogels die je houdt
  no_play: geen die je nu kunt spelen
  no_cards: je hand is leeg
  place_reset: later vogelhouder of -huisje verversen
  reset_tray: 'kost een resetfiche: drie nieuwe kaarten'
  reset_feeder: 'kost een resetfiche: gooi alle vijf opnieuw'
  reroll: gooi alle vijf opnieuw en kies dan
card:
  progress:
    one: De telling staat op {count}, goed voor {n} punt.
    other: De telling staat op {count}, goed voor {n} punten.
  counts_for: Telt voor {cards}.
  cached: '{foods} bewaard'
  tucked:
    one: '{n} kaart weggestopt'
    other: '{n} kaarten weggestopt'
  goal: 'Doel {round}: {goal}'
map:
  title: Duetplattegrond
  note: buurvelden zijn verbonden
  forest: +dobb
  grassland: +ei
  wetland: +krt
goals:
  title: Rondedoelen
  group: Grootste groep
  reset: Op het resetveld
tray:
  title: Vogelhouder
  piles: stapel {deck} · afgelegd {discards}
  empty: leeg tot het einde van de beurt
feeder:
  title: Vogelhuisje
  one_face: 'één symbool: mag opnieuw'
dial:
  title: Beurtwijzer
  group: 'Groep {n}: {names}'
  now: Nu
  next: Daarna
hand:
  empty: Geen kaarten
  title: Hand van {player}
  hidden:
    zero: Geen kaarten; bonuskaarten zijn verborgen.
    one: '{n} kaart, verborgen'
    other: '{n} kaarten, verborgen'
  dealt_bonus: Je bonuskaarten, waarvan je er één houdt
  bonus: 'bonus:'
  more: +{n}, druk op i
log:
  title: Laatste zetten
  whole: Het hele verloop
  empty: Er is nog niets gebeurd.
automa:
  card: De laatste kaart
  no_card: Nog geen kaart in deze ronde
  play_bird: speel een vogel
  draw_cards: trek kaarten
  lay_eggs:
    one: leg {n} ei
    other: leg {n} eieren
  gain_food: pak voedsel
  pink: roze reageert
  add_cube: + blokje
  remove_cube: − blokje
  wants: houdt er tot {n} van {points} punten
  birds: 'vogels: {up} open, {down} gedekt'
  caches:
    one: '{n} bewaarfiche'
    other: '{n} bewaarfiches'
  cubes:
    one: '{n} blokje op het doel'
    other: '{n} blokjes op het doel'
undo:
  done: De laatste keuze is teruggenomen.
  title: Terugnemen?
  nothing: Er is niets om terug te nemen.
  why:
    others: Hiermee neem je een keuze van {players} terug.
    further: Dit gaat verder terug dan was afgesproken, en neemt een keuze van {players} terug.
    revealed: Sinds die keuze van {players} is er iets onthuld of gedobbeld.
  logged: In het log komt te staan dat de keuze is teruggenomen.
  agree:
    zero: Toch terugnemen?
    one: '{players}, vind je dat goed?'
    other: '{players}, vinden jullie dat goed?'
redo:
  done: Wat was teruggenomen, is teruggezet.
  nothing: Er is niets om terug te zetten.
hint:
  thinking: Even nadenken…
key:
  space: Spatie
  choose: kies
  fill: kies voor mij
  show_hand: toon hand
  back: terug
  undo: beurt terug
  redo: opnieuw
  tabs: tabblad
  mats: tableaus
  inspect: bekijk
  score: score
  log: log
  hint: tip
  what_if: wat als
  options: instellingen
  help: hulp
  quit: stop
  close: sluit
  go_on: verder
  scroll: blader
  rules: regels
  cards: alle kaarten
  player: speler
help:
  title: Hulp
  choose:
    keys: 1-9, 0
    does: Kies meteen; 0 slaat over. Klikken kan ook.
  arrows:
    keys: ↑ ↓ Enter
    does: Bekijk wat een keuze doet en kies die dan.
  fill:
    keys: f
    does: Kies voor mij, als er meer dingen te kiezen zijn.
  back:
    keys: Backspace
    does: Neem de laatste keuze terug.
  undo:
    keys: u
    does: Neem de hele beurt terug.
  redo:
    keys: Shift+U
    does: 'Opnieuw: zet terug wat was teruggenomen.'
  space:
    keys: Spatie, Esc
    does: Toon je hand en verberg die weer.
  tab:
    keys: Tab
    does: Het volgende tabblad, op een klein scherm.
  mats:
    keys: m
    does: Het tableau van een andere speler.
  inspect:
    keys: i
    does: Lees elke kaart, ook die op de aflegstapel.
  score:
    keys: s
    does: De tussenstand, en waarom.
  log:
    keys: l
    does: Alles wat er is gebeurd.
  hint:
    keys: h
    does: Een tip.
  what_if:
    keys: w
    does: 'Wat als: probeer zetten uit op een kopie van het spel.'
  options:
    keys: o
    does: 'Instellingen: taal, kleuren, alles vragen.'
  quit:
    keys: q, Ctrl+C
    does: Stop. Het spel wordt na elke zet opgeslagen.
