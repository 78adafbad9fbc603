endless_turn: "een beurt eindigt niet"

# The English bots.yaml explains the keys.
plan:
  action: "{action}: {things}"
  food: pak {things}
  supply: pak {things} uit de voorraad
  eggs: leg {things}
  cards: trek {things}
  keep: houd {things}
  on_bird: "{n} op {bird}"
  eggs_on_bird: {one: "1 ei op {bird}", other: "{n} eieren op {bird}"}
  from_deck: "{n} van de stapel"
  cards_from_deck: {one: 1 kaart van de stapel, other: "{n} kaarten van de stapel"}
  new_dice: pak {n} van de nieuwe dobbelstenen
  token: plaats je fiche op {space}
  with_token: fiche op {space}
  reset_space: plaats je fiche op het resetveld
  bonus_card: houd de bonuskaart {card}
  times: {one: "{step}", other: "{step} ({n} keer)"}
  for_new: {feeder: "{step} om het vogelhuisje te verversen", tray: "{step} om de vogelhouder te verversen"}
  unused: gebruik {birds} niet
  powers: gebruik {birds}
  with_bonus_card: met de bonuskaart {card}
  give_bird: geef {bird} aan {player} ({habitat})
  hunt_on: draai nog een kaart om
  powers_only: kies {habitat} alleen om {birds} te gebruiken
  next:
    usual: Volgende beurt kun je {bird} in {habitat} spelen
    first: In je eerste beurt kun je {bird} in {habitat} spelen
    by_power: Pak {bird} met de eigenschap.
    token: met een fiche op {space}
    lacks: Voor {bird} mis je dan nog {things}.

worth:
  ahead:
    zero: De tweede keus is ongeveer even goed.
    one: Ongeveer 1 punt meer dan de tweede keus.
    other: Zo’n {n} punten meer dan de tweede keus.
  behind: {zero: bijna even goed, one: 1 punt minder, other: "{n} punten minder"}

difference:
  birds: {one: 1 vogelpunt, other: "{n} vogelpunten"}
  bonus: {one: 1 bonuspunt, other: "{n} bonuspunten"}
  goals: {one: 1 punt uit doelen, other: "{n} punten uit doelen"}
  eggs: {one: 1 ei, other: "{n} eieren"}
  cached: "{n} bewaard voedsel"
  tucked: {one: 1 weggestopte kaart, other: "{n} weggestopte kaarten"}
  map: "{n} in de grootste groep"
  nectar: {one: 1 nectarpunt, other: "{n} nectarpunten"}
  goal: "{n} voor {goal}"
  brown: {one: 1 bruine eigenschap, other: "{n} bruine eigenschappen"}
  food: "{n} voedsel"
  cards: {one: 1 kaart, other: "{n} kaarten"}
  reset: {one: 1 resetfiche, other: "{n} resetfiches"}
  rival_goals: {one: 1 punt voor een tegenstander, other: "{n} punten voor een tegenstander"}

hint:
  points: {one: "dat is 1 punt", other: "dat zijn {n} punten"}
  nothing_to_gain: er valt nu niets mee te winnen
  egg_points: {one: "het ei is 1 punt", other: "de eieren zijn {n} punten"}
  card_points: {one: "{bird} is 1 punt waard", other: "{bird} is {n} punten waard"}
  bonus: "dat telt voor {card}"
  goal: "dat telt voor {goal}"
  this_goal: dit rondedoel
  later_goals: {one: "het doel van ronde {rounds}", other: "de doelen van ronde {rounds}"}
  space:
    it: het
    joins: "{space} verbindt je groepen tot één van {n}"
    largest: "{space} brengt je grootste groep op {n}"
    group: "{space} maakt een groep van {n}"
    goal: "{space} telt voor {goal}"
    harmless: "{space} schaadt dit rondedoel niet"
    forest: "{space} geeft een dobbelsteen"
    grassland: "{space} geeft een ei"
    wetland: "{space} geeft een kaart"
  row_grows: "de rij geeft dan {gain}"
  for_free: het kost geen voedsel en geen eieren
  no_eggs: het kost geen eieren
  gain:
    food: {one: "1 dobbelsteen", other: "{n} dobbelstenen"}
    eggs: {one: "1 ei", other: "{n} eieren"}
    cards: {one: "1 kaart", other: "{n} kaarten"}
  power:
    points: "de eigenschap kan punten opleveren"
    eggs: "de eigenschap kan eieren opleveren"
    food: "de eigenschap kan voedsel opleveren"
    cards: "de eigenschap kan kaarten opleveren"
  in_return:
    {points: "het levert punten op", eggs: "het levert eieren op", food: "het levert voedsel op", cards: "het levert kaarten op"}
  row_powers:
    points: "de eigenschappen kunnen punten opleveren"
    eggs: "de eigenschappen kunnen eieren opleveren"
    food: "de eigenschappen kunnen voedsel opleveren"
    cards: "de eigenschappen kunnen kaarten opleveren"
  more_choice: "je krijgt meer vogels om uit te kiezen"
  empty_hand: "je hand is leeg"
  weak_hand: "je hebt geen sterke vogel in je hand"
  pays_for: "dan heb je het voedsel voor {bird}"
  still_pays_for: "je houdt genoeg over voor {bird}"
  eaten_by: "{bird} eet {food}"
  wild_nectar: nectar betaalt elk voedsel
  nectar_scores: uitgegeven nectar telt voor de meerderheid in de rij
  nectar_spoils: de nectar zou bederven
  spare_food: "twee losse fiches vervangen later één voedsel dat je mist"
  nobody_eats: "geen vogel in je hand eet dit"
  costs: {zero: "het kost geen voedsel", one: "het kost 1 voedsel", other: "het kost {n} voedsel"}
  affordable: "je hebt het voedsel ervoor"
  spare_card: "deze kaart kun je missen"
  no_own_card: "het kost je geen kaart"
  earns_reward: "deze vogel levert de beloning op"
  room: {zero: "het nest is dan vol", one: "er kan er nog 1 bij", other: "er kunnen er nog {n} bij"}
  spare_egg: "dit ei telt voor geen doel of bonuskaart"
  worth_now: {one: "de kaart is nu 1 punt waard", other: "de kaart is nu {n} punten waard"}
  in_hand:
    zero: nog geen vogel die je houdt telt voor de bonuskaart
    one: 1 vogel die je houdt telt voor de bonuskaart
    other: "{n} vogels die je houdt tellen voor de bonuskaart"
  expected: {one: "reken op ongeveer 1 punt", other: "reken op zo’n {n} punten"}
  not_in_feeder: "wat je zoekt ({food}) ligt er niet"
  new_dice: "je kiest dan uit vijf nieuwe dobbelstenen"
  odds: "{percent}% kans op nog een vangst"
  prey: "nu {total} cm; het moet onder de {under} blijven"
  verb:
    draw_deck: "een gedekte kaart is meestal redelijk"
    place_reset: "een resetfiche ververst later dobbelstenen of kaarten"
    reset_tray: "je kiest dan uit drie nieuwe kaarten"
    renew_tray: "je kiest dan gratis uit drie nieuwe kaarten"
    end_turn: "je houdt je resetfiche voor later"
    ignore_egg: "het bespaart een ei, en dus een punt"
    ignore_food: "het bespaart een voedselfiche"
    reroll_dice: "nog een kans op de worp die je nodig hebt"
  skip:
    use: "je betaalt niets en helpt niemand"
    either: "je houdt wat het zou kosten"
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
