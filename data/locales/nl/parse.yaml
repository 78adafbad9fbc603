unknown:
  move: "'{text}' is geen zet"
  food: "geen voedselsoort '{text}'"
  habitat: "geen leefomgeving '{text}'"
  nest: "geen nesttype '{text}'"
  player: "geen speler '{text}'"
  number: "'{text}' is geen aantal dobbelstenen"
  space: "geen veld '{text}' op de plattegrond; kies uit {first} tot en met {last}, of reset"
choose:
  food: "{cause}; kies uit ongewervelde, zaad, vis, fruit of knaagdier"
  habitat: "{cause}; kies uit bos, weide of moeras"
  nest: "{cause}; kies uit kom, holte, grond of platform"
one_food: "'{text}' is meer dan één voedsel; doe voor elk een eigen zet"
too_long: "'{text}' is te lang voor een zet"
forms: "{cause}; probeer {forms}"
examples: "{cause}; probeer 'speel VOGEL in LEEFOMGEVING', 'pak voedsel', 'leg eieren', 'trek kaarten' of 'sla over'"
slot:
  {bird: VOGEL, bonus: BONUSKAART, food: VOEDSEL, foods: VOEDSEL, habitat: LEEFOMGEVING, nest: NEST, number: AANTAL,
   player: SPELER, space: VELD}

# What the parser accepts, whichever language is set. Semicolons part the alternatives.
word:
  article: de; het
  filler: en; plus; x; fiche; fiches
  nothing: niets; niks; geen voedsel
number: {1: een, 2: twee, 3: drie, 4: vier, 5: vijf, 6: zes}

# Wordings besides `command` in moves.yaml. `(a|b|)` stands for a, b or nothing.
also:
  copy: herhaal {what}
  play: speel {what} op {where}
  gain_food: (neem|verzamel|krijg) voedsel; voedsel (pakken|nemen|verzamelen)
  lay_eggs: eieren leggen
  draw_cards: (trek|pak) (kaart|kaarten|vogelkaarten); kaarten trekken
  pay: betaal met {what}
  pay_in_full: negeer niets; betaal volledig
  ignore_egg: negeer (een|1|) ei
  place_reset: (plaats|leg) (een|) (fiche|duetfiche|) (op|) (het|) (reset|resetveld)
  place: plaats (een|) (fiche|duetfiche|) (op|) {what}; leg (een|) (fiche|duetfiche) op {what}
  reset_tray: reset (de|) vogelhouder
  reset_feeder: reset (het|) vogelhuisje
  skip: overslaan; pas; klaar; nee
  end_turn: beëindig (de|mijn|) beurt; einde beurt
  take_split: (pak|neem) {what} van (de|) gedeelde (dobbelsteen|steen|zijde)
  take: (pak|neem) {what} (uit het vogelhuisje|)
  reroll: (gooi|rol) (het|) vogelhuisje opnieuw
  gain: krijg {what}; (pak|neem) {what} uit de voorraad
  cache_split: bewaar {what} van (de|) gedeelde (dobbelsteen|steen|zijde) op {where}
  cache: bewaar {what} bij {where}
  lay: leg (een|1|) ei op {what}
  group: kies {what} groep (van|met) {where}
  draw_deck: trek (een kaart|1 kaart|kaart|) van (de|) (gedekte|) stapel
  draw: trek {what} (uit de vogelhouder|)
  refill: vul (de|) vogelhouder (aan|bij)
  tuck_deck: stop (een kaart|1 kaart|kaart|) van (de|) (gedekte|) stapel (weg|) onder {what}
  tuck: stop {what} onder {where} (weg|)
  discard_egg: leg (een|1|) ei van {what} af; (betaal|verwijder) (een|1|) ei van {what}
  use: activeer {what}
  migrate: verhuis {what} naar {where}
  reroll_dice: (gooi|rol) {what} (dobbelsteen|dobbelstenen) opnieuw
