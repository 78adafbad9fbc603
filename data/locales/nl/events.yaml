sentence: "{player} {phrases}."
caused: "{cause}: {sentence}"
cause: {trade: Ruil, map: Bonusveld}
cited: "{rule}."

# What a player did, by the event's kind. Up to three follow one name in `sentence`.
phrase:
  play: speelt {bird} in {habitat}
  sideways: legt {bird} dwars
  cover: bedekt {bird}
  replace: vervangt {bird}
  ignore: betaalt {what} minder
  pay: betaalt {foods}
  place: plaatst een fiche op {space} ({symbol})
  place_reset: plaatst een fiche op het resetveld
  reroll: gooit de dobbelstenen opnieuw
  renew_feeder: ververst het vogelhuisje
  gain:
    feeder: pakt {things} uit het vogelhuisje
    supply: krijgt {things}
  cache: bewaart {things}
  uncache: haalt {food} van de vogel terug
  count:
    birds: {one: "telt {n} vogel bij {player}", other: "telt {n} vogels bij {player}"}
    eggs: {one: "telt {n} ei bij {player}", other: "telt {n} eieren bij {player}"}
    empty_slots: {one: "telt {n} leeg vak bij {player}", other: "telt {n} lege vakken bij {player}"}
    cubes: {one: "telt {n} actiesteen bij {player}", other: "telt {n} actiestenen bij {player}"}
  steal: steelt {food} van {player}
  steal_later: steelt {food} van {player} zodra diens beurt voorbij is
  give_food: geeft {gifts}
  remove_die: haalt een dobbelsteen met {face} uit het vogelhuisje
  lay: legt {things}
  lay_here: legt er {things} op
  draw: trekt {things}
  keep: houdt {things}
  tuck: stopt {things} weg
  give: {seen: "geeft {card} aan {player}", unseen: "geeft een kaart aan {player}"}
  discard: legt {things} af
  choose_refill: vult de vogelhouder aan
  set_aside: {one: legt die apart, other: legt ze apart}
  renew_tray: ververst de vogelhouder
  discard_tray: legt {things} uit de vogelhouder af
  discard_food: betaalt {things}
  spend_cache: neemt daarvoor {things}
  discard_egg: betaalt {things}
  migrate: verplaatst de vogel naar {habitat}
  give_bird: verplaatst de vogel naar {habitat} van {player}
  copy: kopieert {model}
  repeat: herhaalt de eigenschap van {model}
  draw_bonus: {one: trekt 1 bonuskaart, other: "trekt {n} bonuskaarten"}
  keep_bonus:
    seen: {one: "houdt de bonuskaart {cards}", other: "houdt de bonuskaarten {cards}"}
    unseen: {one: houdt een bonuskaart, other: "houdt {n} bonuskaarten"}
  search_bonus: {one: pakt de enige afgelegde bonuskaart, other: "bekijkt {n} afgelegde bonuskaarten"}
  discard_bonus:
    seen: {one: "legt de bonuskaart {cards} af", other: "legt de bonuskaarten {cards} af"}
    unseen: {one: legt een bonuskaart af, other: "legt {n} bonuskaarten af"}
  score_bonus: {one: "toont {card} (1 punt)", other: "toont {card} ({n} punten)"}
  replace_bonus: {seen: "ruilt {old} voor {card}", unseen: "ruilt {old} voor een nieuwe bonuskaart"}
  copy_bonus: {seen: "kopieert de bonuskaart {card}", unseen: kopieert een bonuskaart}
  roll: {hit: "gooit raak ({faces})", miss: "gooit mis ({faces})", sure: "dobbelt ({faces})"}
  lose_catch: verliest de vangst van {foods}
  hunt:
    hit: vangt {prey}
    miss: draait {card} om, maar die is te groot ({wingspan} cm, moet onder de {under})
    miss_sum: draait {prey} om, maar die zijn samen te groot ({total} cm, moet onder de {under})
  hunt_kind:
    hit: vangt {card}
    miss: draait {card} om, maar dat is geen geschikte prooi
    too_small: draait {card} om, maar die is te klein ({wingspan} cm, moet boven de {over})
  hunt_food:
    hit: draait {cards} om
    miss: draait {cards} om, zonder {food} in de kosten
  automa_card: "draait kaart {name} om: {action}"
  automa_face_down: neemt ongezien een kaart van de gedekte stapel
  automa_keeps: neemt voor zijn bonuskaart {cards} uit de vogelhouder
  automa_eggs: {one: krijgt 1 ei, other: "krijgt {n} eieren"}
  automa_dice:
    {one: "haalt 1 dobbelsteen ({face}) uit het vogelhuisje", other: "haalt {n} dobbelstenen ({face}) uit het vogelhuisje"}
  automa_caches: {one: krijgt 1 bewaarfiche, other: "krijgt {n} bewaarfiches"}
  automa_cubes:
    add_cube: legt een actiesteen op het doel (nu {n})
    remove_cube: haalt zo mogelijk een actiesteen van het doel (nu {n})

paying: "{play} en betaalt {costs}"
pairs: {one: "{play} (twee voedselfiches voor één)", other: "{play} ({n} keer twee voedselfiches voor één)"}
waived: "{play} ({what} korting)"
as_model: "{play} (naar het voorbeeld van {model})"
placed:
  sideways: "{play}, dwars"
  cover: "{play}, boven op {bird}"
  replace: "{play}, op de plaats van {bird}"
  losing: "{play} (weg: {things})"
  tucked: {one: 1 weggestopte kaart, other: "{n} weggestopte kaarten"}
gift: "{things} aan {player}"
prey: "{card} ({wingspan} cm)"
flightless_prey: "{card} (vliegt niet)"
column: "{habitat} (kolom {column})"
eggs: {one: 1 ei, other: "{n} eieren"}
cards: {one: 1 kaart, other: "{n} kaarten"}
birds: {one: 1 vogel, other: "{n} vogels"}
"on": "{things} op {bird}"
from: "{things} van {bird}"
under: "{things} onder {bird}"
source:
  deck: "{things} van de gedekte stapel"
  tray: "{things} uit de vogelhouder"
  hand: "{things} uit de hand"
  discards: "{things} uit de aflegstapel"
  drawn: "{things}"
  mat: "{things} van het spelertableau"
  prey: de vangst
cached:
  supply: "{things}"
  own: "{things} uit eigen voorraad"
  stolen: de buit
  feeder: "{things} uit het vogelhuisje"

# Events that are a line of their own.
line:
  round: "Ronde {round}: ieder {n} beurten, {player} begint"
  turn: {one: "Laatste beurt van {player} in deze ronde", other: "Beurt van {player} (nog {n})"}
  reset_tray: "{player} levert een resetfiche in en ververst de vogelhouder."
  reset_feeder: "{player} levert een resetfiche in en ververst het vogelhuisje."
  round_end: Ronde {round} is afgelopen.
  spoil: "Bij {player} bederft {n} nectar."
  automa_nectar: >-
    {player} draait {cards} om en heeft nu {forest} nectar in het bos, {grassland} in de weide en {wetland} in het
    moeras.
  game_over: Het spel is afgelopen.
  undo: "{player} neemt in overleg een zet terug, nadat er iets was onthuld."
  undo_choice: "Wat {player} koos, wordt in overleg teruggenomen."
  redo: "Wat was teruggenomen, wordt teruggezet."
  reshuffle: {one: De enige afgelegde kaart wordt de nieuwe stapel., other: "De {n} afgelegde kaarten worden tot een nieuwe stapel geschud."}
  held_back: "{bird}: {player} is pas na de eigen beurt aan bod."
  released: "{player} krijgt nu de uitgestelde beloning."
  automa_pink: "De kaart van {player} toont het roze symbool: ongebruikte roze eigenschappen mogen reageren."
  refill: De vogelhouder wordt aangevuld met {cards}.
  feeder: "Het vogelhuisje wordt opnieuw gevuld: {faces}."
  deck_empty: De gedekte stapel en de aflegstapel zijn leeg, dus er komt geen kaart.
  pink_unused: "{player} laat {bird} ongebruikt, dus die blijft beschikbaar."
  discard_lapses: "{player} moet nog een kaart afleggen, maar heeft er geen."

chosen:
  food: "{player} gaat voedsel pakken."
  eggs: "{player} gaat eieren leggen."
  cards: "{player} gaat kaarten trekken."
in_vain:
  food: "{player} kiest voor voedsel, maar pakt niets."
  eggs: "{player} kiest voor eieren, maar legt er geen."
  cards: "{player} kiest voor kaarten, maar trekt er geen."
used: "{player} gebruikt {bird}."
kept: "{player} begint met {things}."
goal:
  counts: "Doel {round}, {goal}: {counts}."
  points: {one: "{player} scoort 1 punt.", other: "{player} scoort {n} punten."}
  no_points: Niemand scoort.
  nothing: "Ronde {round} heeft geen doel, dus iedereen houdt die actiesteen."

no_effect: "{player} mag {task}, maar dat lukt niet."

automa_card: {alliance: Alliantie, automubon: Automubon Society, raoutoma: RAOUtoma}
automa_action: {play_bird: vogel spelen, draw_cards: kaarten trekken, lay_eggs: eieren leggen, gain_food: voedsel pakken}
automa_no_match: Geen open vogel past bij de bonuskaart, dus {player} neemt ongezien een kaart van de gedekte stapel.
automa_token:
  goal: "{player} plaatst een fiche op {space}: vanaf {corner} het eerste vrije veld dat helpt bij het doel."
  first: "{player} plaatst een fiche op {space}: geen veld helpt bij het doel, dus het eerste vrije vanaf {corner}."
  wanted: "{player} plaatst een fiche op {space}: vanaf {corner} het eerste vrije veld met {symbols} in {region}."
  none: "{player} plaatst geen fiche: er is geen vrij veld met {symbols} in {region}."
  spent: "{player} heeft geen fiches meer om te plaatsen."
corner: {top_left: linksboven, top_right: rechtsboven, bottom_left: linksonder, bottom_right: rechtsonder}
symbols: {nest: een nest, food: voedsel, other: een snavel of vleugelwijdte}
