status: beurt {n}/{turns}
next: "Hierna: {move}"
chooses: "{player} gaat kiezen."
whole_turn: "Deze beurt is niet meer zet voor zet na te spelen en is daarom één stap."
over: Zo is het spel geëindigd.
present: Verder is het spel nog niet.
axis: ronde
# Each of these four fits on one line of 72 cells.
onlooker: Het spel loopt nog, dus handkaarten en bonuspunten blijven verborgen.
reviewing: "De computer loopt de beurten na: {percent}%"
marks:
  zero: De computer vond geen beurt die hij duidelijk beter had gespeeld.
  one: "◆ staat bij de beurt waarin meer te halen viel: druk op n."
  other: "◆ staat bij de {n} beurten waarin het meest te winnen viel: druk op n."
better:
  one: Er zat ongeveer 1 punt meer in. Druk op c om vanaf hier te spelen.
  other: Er zaten zo’n {n} punten meer in. Druk op c om vanaf hier te spelen.
review: Nabespreking
instead: "Beter:"
compared: "Vergeleken met ‘{move}’: {facts}."
did_nothing: Die zet leverde niets op.
pays_later: De winst komt later.
copy:
  title: Vanaf hier verder spelen?
  what: Je speelt verder in een kopie, die als nieuw spel wordt opgeslagen. Dit spel blijft zoals het is.
  record: Een kopie telt niet mee voor de erelijst.
  luck: De stapel en de dobbelstenen zijn dezelfde als in dit spel, dus dezelfde zetten geven hetzelfde toeval.
  spoiler: De stapel en de dobbelstenen zijn dezelfde, dus de kopie kan verklappen wat er in dit spel nog komt.
  secret: Een kopie zou verborgen kaarten verraden. Speel het spel eerst uit.
  over: Hier is het spel voorbij. Ga terug om vanaf een eerdere zet te spelen.
key: {move: zet, turn: beurt, round: ronde, mark: volgende ◆, copy: speel verder}
help:
  chart: >-
    Terugkijken verandert niets aan het spel. De grafiek toont ieders tussenstand na elke beurt,
    op één schaal. ▲ geeft aan waar je bent; klik op de grafiek om ergens anders heen te gaan.
  move: een zet terug of verder
  turn: een beurt terug of verder
  round: een ronde terug of verder
  ends: het begin, of het einde
  mark: de volgende ◆, of de vorige
  copy: speel vanaf hier verder, in een kopie van het spel
  review: >-
    ◆ staat bij de keuzes, hoogstens drie per persoon, waar volgens de computer de meeste punten bleven liggen. Hij
    gaat uit van wat die speler toen kon zien, en de punten zijn een schatting. Bij een ◆ staat het betere plan
    op de plek van de grafiek, met wat het aan het eind van die beurt had uitgemaakt.
