help:
  games: "Het aantal spellen. Standaard: 100."
  players: "Wie er spelen: random, easy, normal, hard, of in solo automa. Standaard: zo weinig random-spelers als de modus toelaat."
  seed: "De seed van het eerste spel; elk volgend spel krijgt het volgende getal. Standaard: 0."
  jobs: "Over hoeveel processen de spellen worden verdeeld. De uitkomst blijft gelijk. Standaard: 1."
  verify: "Controleer na elke zet de invarianten. Bij een schending volgen de seed en afsluitcode 1."

players:
  automa_needs_solo: "de Automa speelt alleen solo; voeg --mode solo toe"
  solo_needs_automa: "solo is één speler tegen de Automa, zoals in --players normal,automa"

worker_stopped:
  signal: "een van de processen van --jobs is voortijdig gestopt (signaal {number}), dus er zijn geen resultaten; neem er minder als het geheugen op was"
  code: "een van de processen van --jobs is voortijdig gestopt (afsluitcode {number}), dus er zijn geen resultaten; neem er minder als het geheugen op was"

results:
  player: speler
  wins: gewonnen
  share: aandeel
  mean: gemiddelde score
  margin: ± (95%)
  games:
    one: "1 spel met {decisions} beslissingen, in {seconds} s."
    other: "{n} spellen met {decisions} beslissingen, in {seconds} s."
  cards: "Gespeelde vogels: {played} van de {birds}."
  powers: "Gebruikte eigenschappen: {used} van de {powers}."
  verified: "Alle invarianten klopten na elke zet."

breach:
  line:
    one: "Schending in het spel met seed {seed}, na 1 beslissing: {what}. Herhaal het spel met --seed {seed} --games 1."
    other: "Schending in het spel met seed {seed}, na {n} beslissingen: {what}. Herhaal het spel met --seed {seed} --games 1."
  lost: "de kaart {card} is zoek"
  doubled: "de kaart {card} is er een keer te veel"
  table: "het aantal dobbelstenen in het vogelhuisje is {dice} en het aantal plaatsen in de vogelhouder {slots}"
  negative: "{player} heeft een negatief aantal"
  misplaced: "{card} ligt waar dat niet kan"
  slots: "{card} vult vakken die hij niet kan vullen"
  aside: "{player} heeft na het einde van de beurt nog kaarten apart liggen"
  no_bird: "de eieren, het bewaarde voedsel of de weggestopte kaarten van {player} passen niet bij de vogels op het spelertableau"
  eggs: "het aantal eieren op {card} is {eggs} en de eilimiet is {limit}"
  nectar: "{player} heeft {have} uitgegeven nectar liggen, maar betaalde er {due}"
  unspoiled: "{player} nam nectar mee naar een nieuwe ronde"
  faces: "de dobbelstenen in het vogelhuisje kunnen geen {faces} tonen"
  shared_space: "er liggen twee duetfiches op veld {space}"
  tokens: "het aantal duetfiches van {player} is {have} in plaats van {due}"
  turns: "het aantal beurten van {player} in ronde {round} is {have} in plaats van {due}"
  no_answer: "er moet een geldige zet zijn tot het spel is afgelopen, en daarna geen meer"
  refused: "de geldige zet '{move}' wordt geweigerd ({reason})"
  crash: "het programma liep vast op {error}"
