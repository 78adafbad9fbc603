endless_turn: "een beurt eindigt niet"

hint:
  both: "{first}; {second}"
  best: "levert naar verwachting de meeste punten op"
  close: "bijna even goed als de beste keuze"
  behind: {one: "zo'n 1 punt minder dan de beste keuze", other: "zo'n {n} punten minder dan de beste keuze"}
  points: {one: "1 punt", other: "{n} punten"}
  bonus: "telt voor {card}"
  goal: "telt voor doel {round}"
  harmless: "is niet nadelig voor dit doel"
  row_grows: "de rij geeft dan {gain}"
  sideways: dwars
  cover: boven op {bird}
  replace: op de plaats van {bird}
  for_free: het kost geen voedsel en geen eieren
  no_eggs: het kost geen eieren
  gain:
    food: {one: "1 dobbelsteen", other: "{n} dobbelstenen"}
    eggs: {zero: "geen plek voor eieren", one: "1 ei", other: "{n} eieren"}
    cards: {one: "1 kaart", other: "{n} kaarten"}
  power:
    points: "de eigenschap kan punten opleveren"
    eggs: "de eigenschap kan eieren opleveren"
    food: "de eigenschap kan voedsel opleveren"
    cards: "de eigenschap kan kaarten opleveren"
  in_return:
    {points: "levert punten op", eggs: "levert eieren op", food: "levert voedsel op", cards: "levert kaarten op"}
  brown: {one: "1 bruine eigenschap", other: "{n} bruine eigenschappen"}
  needs_food: "je mist voedsel voor {bird}"
  needs_eggs: {one: "{bird} spelen kost 1 ei", other: "{bird} spelen kost {n} eieren"}
  empty_hand: "je hand is leeg"
  weak_hand: "geen sterke vogel in je hand"
  pays_for: "dan heb je het voedsel voor {bird}"
  still_pays_for: "laat genoeg over voor {bird}"
  eaten_by: "{bird} eet {food}"
  wild_nectar: nectar betaalt elk voedsel
  nectar_scores: uitgegeven nectar telt voor de meerderheid in de rij
  nectar_spoils: de nectar zou bederven
  spare_food: "voor later: twee fiches tellen als één voedsel"
  nobody_eats: "geen vogel in je hand eet dit"
  costs: {zero: "kost geen voedsel", one: "kost 1 voedsel", other: "kost {n} voedsel"}
  affordable: "je hebt het voedsel ervoor"
  spare_card: "een kaart die je kunt missen"
  no_own_card: "kost je geen kaart"
  earns_reward: "deze vogel levert de beloning op"
  room: {zero: "maakt het nest vol", one: "er kan er nog 1 bij", other: "er kunnen er nog {n} bij"}
  spare_egg: "dit ei telt voor geen doel of bonuskaart"
  group: "je grootste groep groeit naar {n}"
  space: {forest: "geeft een dobbelsteen", grassland: "geeft een ei", wetland: "geeft een kaart"}
  worth_now: {one: "nu 1 punt waard", other: "nu {n} punten waard"}
  in_hand: {zero: "past bij geen handkaart", one: "past bij 1 handkaart", other: "past bij {n} handkaarten"}
  expected: {one: "reken op zo'n 1 punt", other: "reken op zo'n {n} punten"}
  not_in_feeder: "wat je zoekt ({food}) ligt er niet"
  new_dice: "vijf nieuwe dobbelstenen om uit te kiezen"
  odds: "{percent}% kans op nog een vangst"
  prey: "nu {total} cm; het moet onder de {under} blijven"
  verb:
    draw_deck: "een gok, maar meestal een redelijke kaart"
    place_reset: "om later vogelhuisje of vogelhouder te verversen"
    reset_tray: "drie nieuwe kaarten om uit te kiezen"
    renew_tray: "gratis drie nieuwe kaarten om uit te kiezen"
    end_turn: "je houdt je resetfiche voor later"
    ignore_egg: "bespaart een ei, en dus een punt"
    ignore_food: "bespaart een voedselfiche"
    reroll_dice: "nog een kans op de worp die je nodig hebt"
  skip:
    cost_food: "je houdt je voedsel"
    cost_egg: "je houdt je eieren, elk een punt"
    cost_card: "je houdt je kaarten"
    cost_any: "je houdt wat je hebt"
    tuck_hand: "je houdt je kaarten om ze te spelen"
    give: "je houdt je kaarten en helpt niemand"
    cache_own: "je houdt het voedsel om vogels te spelen"
    cache_gained: "je houdt het voedsel om vogels te spelen"
    uncache: "bewaard voedsel is een punt waard"
    roll_again: "je houdt wat je hebt gevangen"
    hunt_on: "je houdt wat je hebt gevangen"
    give_bird: "je houdt de vogel en wat erop ligt"
