# The English moves.yaml explains the keys.

play:
  command: speel {what} in {where}
  also: speel {what} op {where}
  sentence: "{player} speelt {what} in {where}."
  label: "{what}, {where}"
  short_label: "{what}"

gain_food:
  command: pak voedsel
  also: (neem|verzamel|krijg) voedsel; voedsel (pakken|nemen|verzamelen)
  sentence: "{player} gaat voedsel pakken."

lay_eggs:
  command: leg eieren
  also: eieren leggen
  sentence: "{player} gaat eieren leggen."

draw_cards:
  command: trek kaarten
  also: (trek|pak) (kaart|kaarten|vogelkaarten); kaarten trekken
  sentence: "{player} gaat kaarten trekken."

pay:
  command: betaal {what}
  also: betaal met {what}
  sentence: "{player} betaalt {what}."
  label: "{what}"

as_usual:
  command: gewoon
  also: rechtop; normaal
  sentence: "{player} speelt de vogel op de gewone manier."
  label: Gewoon

sideways:
  command: dwars
  also: overdwars
  sentence: "{player} legt de vogel dwars."
  label: Dwars

cover:
  command: bedek {what}
  also: boven op {what}; bovenop {what}
  sentence: "{player} speelt de vogel boven op {what}."
  label: Boven op {what}

replace:
  command: vervang {what}
  sentence: "{player} speelt de vogel op de plaats van {what}."

pay_in_full:
  command: betaal alles
  also: negeer niets; betaal volledig
  sentence: "{player} betaalt de volle kosten."

ignore_egg:
  command: negeer 1 ei
  also: negeer (een|1|) ei
  sentence: "{player} betaalt 1 ei minder."

ignore_food:
  command: negeer {what}
  sentence: "{player} betaalt {what} minder."

place_reset:
  command: plaats op het resetveld
  also: (plaats|leg) (een|) (fiche|duetfiche|) (op|) (het|) (reset|resetveld)
  sentence: "{player} plaatst een fiche op het resetveld."
  label: Resetveld

place:
  command: plaats op {what}
  also: plaats (een|) (fiche|duetfiche|) (op|) {what}; leg (een|) (fiche|duetfiche) op {what}
  sentence: "{player} plaatst een fiche op {what}."
  label: "{what} {symbol}"

reset_tray:
  command: ververs de vogelhouder
  also: (ververs|reset) (de|) vogelhouder; vogelhouder verversen
  sentence: "{player} levert een resetfiche in en ververst de vogelhouder."

reset_feeder:
  command: ververs het vogelhuisje
  also: (ververs|reset) (het|) vogelhuisje; vogelhuisje verversen
  sentence: "{player} levert een resetfiche in en ververst het vogelhuisje."

skip:
  command: sla over
  also: overslaan; pas; klaar; nee
  sentence: "{player} slaat dit over."
  label: {done: Klaar, power: Niet gebruiken, share: "Nee, bedankt", reset: Niet verversen, trade: Niet ruilen, usual: Overslaan,
    rest_in_food: De rest met voedsel}

end_turn:
  command: beëindig de beurt
  also: beëindig (de|mijn|) beurt; einde beurt
  sentence: "{player} beëindigt de beurt."

take_split:
  command: pak {what} van de {face} zijde
  also: (pak|neem) {what} van (de|) {face} (dobbelsteen|steen|zijde|)
  sentence: "{player} pakt {what} van de {face} zijde."
  label: "{what} ({face})"

take:
  command: pak {what}
  also: (pak|neem) {what} (uit het vogelhuisje|)
  sentence: "{player} pakt {what} uit het vogelhuisje."
  label: "{what}"

reroll:
  command: gooi de dobbelstenen opnieuw
  also: (gooi|rol) (het|) vogelhuisje opnieuw; (gooi|rol) (de|alle) dobbelstenen opnieuw
  sentence: "{player} gooit de dobbelstenen opnieuw."

gain:
  command: krijg {what}
  also: krijg {what}; (pak|neem) {what} uit de voorraad
  sentence: "{player} krijgt {what} uit de voorraad."
  label: "{what}"

cache_split:
  command: bewaar {what} van de {face} zijde op {where}
  also: bewaar {what} van (de|) {face} (dobbelsteen|steen|zijde|) op {where}
  sentence: "{player} bewaart {what} van de {face} zijde op {where}."
  label: "{what} ({face}) op {where}"
  short_label: "{what} ({face})"

cache:
  command: bewaar {what} op {where}
  also: bewaar {what} bij {where}
  sentence: "{player} bewaart {what} op {where}."
  label: "{what} op {where}"
  short_label: "{what}"

uncache:
  command: haal {what} terug
  sentence: "{player} haalt {what} van de vogel terug."
  label: Haal {what} terug

steal:
  command: steel {what} van {where}
  sentence: "{player} steelt {what} van {where}."
  label: "{what} van {where}"

give_food:
  command: geef {what} aan {where}
  sentence: "{player} geeft {what} aan {where}."
  label: "{what} aan {where}"

remove_die:
  command: verwijder de dobbelsteen met {face}
  also: verwijder (de|een|) (dobbelsteen|steen) (met|) {face}; haal {face} uit het vogelhuisje
  sentence: "{player} haalt een dobbelsteen met {face} uit het vogelhuisje."
  label: "{face}"

lay:
  command: leg een ei op {what}
  also: leg (een|1|) ei op {what}
  sentence: "{player} legt een ei op {what}."
  label: "{what}"

group:
  command: kies de groep met {what} van {where}
  also: kies {what} groep (van|met) {where}
  sentence: "{player} kiest de groep met {what} van {where}."
  label: "{where}, {what}"

draw_deck:
  command: trek van de gedekte stapel
  also: trek (een kaart|1 kaart|kaart|) van (de|) (gedekte|) stapel
  sentence: "{player} trekt een kaart van de gedekte stapel."
  label: Van de gedekte stapel

draw:
  command: trek {what}
  also: trek {what} (uit de vogelhouder|)
  sentence: "{player} trekt {what} uit de vogelhouder."
  label: "{what}"

renew_tray:
  command: vernieuw de vogelhouder
  also: vernieuw (de|) vogelhouder
  sentence: "{player} ververst de vogelhouder."
  label: Ververs gratis

refill:
  command: vul de vogelhouder aan
  also: vul (de|) vogelhouder (aan|bij)
  sentence: "{player} vult de vogelhouder aan."

tuck_deck:
  command: stop een kaart van de stapel weg onder {what}
  also: stop (een kaart|1 kaart|kaart|) van (de|) (gedekte|) stapel (weg|) onder {what}
  sentence: "{player} stopt een kaart van de gedekte stapel weg onder {what}."
  label: Onder {what}

tuck:
  command: stop {what} weg onder {where}
  also: stop {what} onder {where} (weg|)
  sentence: "{player} stopt {what} weg onder {where}."
  label: "{what} onder {where}"
  short_label: "{what}"

discard_egg:
  command: betaal een ei van {what}
  also: leg (een|1|) ei van {what} af; (betaal|verwijder) (een|1|) ei van {what}; lever (een|1|) ei van {what} in
  sentence: "{player} betaalt een ei van {what}."
  label: "{what}"

discard_food:
  command: lever {what} in
  also: leg {what} af
  sentence: "{player} levert {what} in."
  label: "{what}"

discard:
  command: leg {what} af
  sentence: "{player} legt {what} af."
  label: "{what}"

keep_food:
  command: houd {what}
  sentence: "{player} houdt {what}."
  label: "{what}"

keep:
  command: houd {what}
  sentence: "{player} houdt {what}."
  label: "{what}"

keep_bonus:
  command: houd {what}
  sentence: "{player} houdt {what}."
  label: "{what}"

give:
  command: geef {what} aan {where}
  sentence: "{player} geeft {what} aan {where}."
  label: "{what} aan {where}"
  short_label: "{what}"

use:
  command: gebruik {what}
  also: activeer {what}
  sentence: "{player} gebruikt {what}."
  label: "{what}"

copy:
  command: kopieer {what}
  also: herhaal {what}
  sentence: "{player} kiest de eigenschap van {what}."
  label: "{what}"

copy_bonus:
  command: kopieer {what}
  sentence: "{player} kopieert {what}."
  label: "{what}"

discard_bonus:
  command: leg {what} af
  sentence: "{player} legt {what} af."
  label: "{what}"

score:
  command: scoor {what}
  sentence: "{player} scoort {what}."
  label: "{what}"

migrate:
  command: verplaats {what} naar {where}
  also: verhuis {what} naar {where}
  sentence: "{player} verplaatst {what} naar {where}."
  label: "{where}"

roll_again:
  command: gooi nog een keer
  sentence: "{player} gooit nog een keer."

reroll_dice:
  command: gooi {what} van de dobbelstenen opnieuw
  also: (gooi|rol) {what} (dobbelsteen|dobbelstenen) opnieuw
  sentence: "{player} gooit {what} van de dobbelstenen opnieuw."
  label: {one: 1 dobbelsteen opnieuw, other: "{n} dobbelstenen opnieuw"}

player:
  command: kies {what}
  also: kies speler {what}
  sentence: "{player} kiest {what}."
  label: "{what}"

start_with:
  command: begin bij {what}
  sentence: "{player} laat {what} als eerste kiezen."
  label: "{what}"

shared:
  split: {sentence: gedeelde, label: gedeeld}
  nothing: niets
