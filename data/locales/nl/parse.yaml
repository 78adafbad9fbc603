unknown:
  move: "'{text}' is geen zet"
  food: "onbekende voedselsoort '{text}'"
  face: "geen gedeelde zijde '{text}'"
  habitat: "onbekende leefomgeving '{text}'"
  nest: "onbekende nestsoort '{text}'"
  player: "onbekende speler '{text}'"
  number: "'{text}' is geen aantal dobbelstenen"
  space: "de plattegrond heeft geen veld '{text}'; kies uit {first} tot en met {last}, of reset"
choose:
  food: "{cause}; kies uit {foods}"
  habitat: "{cause}; kies uit bos, weide of moeras"
  nest: "{cause}; kies uit kom, holte, grond of platform"
one_food: "'{text}' is meer dan één voedselfiche; doe voor elk fiche een aparte zet"
too_long: "'{text}' is te lang voor een zet"
forms: "{cause}; probeer {forms}"
examples: "{cause}; probeer 'speel VOGEL in LEEFOMGEVING', 'pak voedsel', 'leg eieren', 'trek kaarten' of 'sla over'"
argument:
  {bird: VOGEL, bonus: BONUSKAART, face: gedeelde, food: VOEDSEL, foods: VOEDSEL, habitat: LEEFOMGEVING, nest: NEST, number: AANTAL,
   player: SPELER, space: VELD}

# What the parser accepts, whichever language is set. Semicolons part the alternatives.
word:
  article: de; het
  filler: en; plus; x; fiche; fiches
  nothing: niets; niks; geen voedsel
number: {1: een, 2: twee, 3: drie, 4: vier, 5: vijf, 6: zes}
food:
  invertebrate: worm; wormen; insect; insecten; rups; rupsen
  seed: graan; tarwe; zaadje
  fruit: bes; bessen; kers; kersen; vrucht
  rodent: muis; muizen; rat; ratten; knager
