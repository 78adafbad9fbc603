too_small: De terminal is te klein. Maak hem minstens {width} × {height}; er gaat niets verloren.
saved: opgeslagen
saved_copy: kopie opgeslagen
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
  saved: 'Er ging iets mis. Je spel is opgeslagen: ga verder met `wingspan-asia resume`. De details staan in dit bestand: {report}'
  plain: 'Er ging iets mis. De details staan in dit bestand: {report}'
points: '{n}pt'
'yes':
  key: j
  word: ja
'no':
  key: n
  word: nee
card:
  cached: '{foods} bewaard'
  tucked:
    one: '{n} kaart weggestopt'
    other: '{n} kaarten weggestopt'
  goal: 'Doel {round}: {goal}'
undo:
  done: De laatste keuze is teruggenomen.
  title: Terugnemen?
  nothing: Er is niets om terug te nemen.
  why:
    others: Hiermee neem je een keuze van {players} terug.
    further: Dit gaat verder terug dan was afgesproken, en neemt een keuze van {players} terug.
    revealed: Sinds die keuze van {players} is er iets onthuld of gedobbeld.
  logged: In het verloop komt te staan dat de keuze is teruggenomen.
  agree:
    zero: Toch terugnemen?
    one: '{players}, vind je dat goed?'
    other: '{players}, vinden jullie dat goed?'
redo:
  done: Wat was teruggenomen, is teruggezet.
key:
  space: Spatie
  choose: kies
  back: terug
  options: instellingen
  help: hulp
  quit: stop
  close: sluit
  go_on: verder
  scroll: blader
  rules: regels
  cards: alle kaarten
help:
  title: Hulp
