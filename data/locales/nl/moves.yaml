# A move as one would type it. The parser reads these too, so each starts with a fixed word.
command:
  play: speel {what} in {where}
  gain_food: pak voedsel
  lay_eggs: leg eieren
  draw_cards: trek kaarten
  pay: betaal {what}
  pay_in_full: betaal alles
  ignore_egg: negeer 1 ei
  ignore_food: negeer {what}
  place_reset: plaats op het resetveld
  place: plaats op {what}
  reset_tray: reset de vogelhouder
  reset_feeder: reset het vogelhuisje
  skip: sla over
  end_turn: beëindig de beurt
  take_split: pak {what} van de gedeelde zijde
  take: pak {what}
  reroll: gooi het vogelhuisje opnieuw
  gain: krijg {what}
  cache_split: bewaar {what} van de gedeelde zijde op {where}
  cache: bewaar {what} op {where}
  uncache: haal {what} terug
  lay: leg een ei op {what}
  group: kies de groep met {what} van {where}
  draw_deck: trek van de gedekte stapel
  draw: trek {what}
  refill: vul de vogelhouder aan
  tuck_deck: stop een kaart van de stapel weg onder {what}
  tuck: stop {what} weg onder {where}
  discard_egg: leg een ei van {what} af
  discard_food: leg {what} af
  discard: leg {what} af
  keep_food: houd {what}
  keep: houd {what}
  keep_bonus: houd {what}
  give: geef {what} aan {where}
  use: gebruik {what}
  copy: kopieer {what}
  copy_bonus: kopieer {what}
  score: scoor {what}
  migrate: verplaats {what} naar {where}
  roll_again: gooi nog een keer
  reroll_dice: gooi {what} van de dobbelstenen opnieuw
  start_with: begin bij {what}

sentence:
  play: "{player} speelt {what} in {where}."
  gain_food: "{player} gaat voedsel pakken."
  lay_eggs: "{player} gaat eieren leggen."
  draw_cards: "{player} gaat kaarten trekken."
  pay: "{player} betaalt {what}."
  pay_in_full: "{player} betaalt de volle kosten."
  ignore_egg: "{player} betaalt 1 ei minder."
  ignore_food: "{player} betaalt {what} minder."
  place_reset: "{player} plaatst een fiche op het resetveld."
  place: "{player} plaatst een fiche op {what}."
  reset_tray: "{player} gebruikt een resetfiche voor de vogelhouder."
  reset_feeder: "{player} gebruikt een resetfiche voor het vogelhuisje."
  skip: "{player} past."
  end_turn: "{player} beëindigt de beurt."
  take_split: "{player} pakt {what} van de gedeelde zijde."
  take: "{player} pakt {what} uit het vogelhuisje."
  reroll: "{player} gooit het vogelhuisje opnieuw."
  gain: "{player} krijgt {what} uit de voorraad."
  cache_split: "{player} bewaart {what} van de gedeelde zijde op {where}."
  cache: "{player} bewaart {what} op {where}."
  uncache: "{player} haalt {what} van de vogel terug."
  lay: "{player} legt een ei op {what}."
  group: "{player} kiest de groep met {what} van {where}."
  draw_deck: "{player} trekt van de gedekte stapel."
  draw: "{player} trekt {what} uit de vogelhouder."
  refill: "{player} vult de vogelhouder aan."
  tuck_deck: "{player} stopt een kaart van de gedekte stapel weg onder {what}."
  tuck: "{player} stopt {what} weg onder {where}."
  discard_egg: "{player} legt een ei van {what} af."
  discard_food: "{player} legt {what} af."
  discard: "{player} legt {what} af."
  keep_food: "{player} houdt {what}."
  keep: "{player} houdt {what}."
  keep_bonus: "{player} houdt {what}."
  give: "{player} geeft {what} aan {where}."
  use: "{player} gebruikt {what}."
  copy: "{player} kiest de eigenschap van {what}."
  copy_bonus: "{player} kopieert {what}."
  score: "{player} scoort {what}."
  migrate: "{player} verplaatst {what} naar {where}."
  roll_again: "{player} gooit nog een keer."
  reroll_dice: "{player} gooit {what} van de dobbelstenen opnieuw."
  start_with: "{player} laat {what} als eerste kiezen."

# In an option list, under the prompt. A verb that has no label here shows its command. About 28 cells.
label:
  play: "{what}, {where}"
  pay: "{what}"
  place: "{what} {symbol}"
  place_reset: Resetveld
  take: "{what}"
  take_split: "{what} (gedeeld)"
  gain: "{what}"
  cache: "{what} op {where}"
  cache_split: "{what} (gedeeld) op {where}"
  uncache: Haal {what} terug
  lay: "{what}"
  group: "{where}, {what}"
  draw_deck: Van de gedekte stapel
  draw: "{what}"
  tuck_deck: Onder {what}
  tuck: "{what} onder {where}"
  discard_egg: "{what}"
  discard_food: "{what}"
  discard: "{what}"
  keep_food: "{what}"
  keep: "{what}"
  keep_bonus: "{what}"
  give: "{what} aan {where}"
  use: "{what}"
  copy: "{what}"
  copy_bonus: "{what}"
  score: "{what}"
  migrate: "{where}"
  reroll_dice: {one: 1 dobbelsteen opnieuw, other: "{n} dobbelstenen opnieuw"}
  start_with: "{what}"
# Where the prompt names the bird, row or player that the second slot holds.
plain:
  play: "{what}"
  cache: "{what}"
  cache_split: "{what} (gedeeld)"
  tuck: "{what}"
  give: "{what}"
# Where a topic words a verb in its own way.
in:
  use: {use: Gebruiken}
  hunt_on: {draw_deck: Draai nog een kaart om}
  cost_any: {discard_egg: "Ei van {what}"}
  either:
    cache: Bewaar {what}
    cache_split: Bewaar {what} (gedeeld)
    tuck: Stop {what} weg
    tuck_deck: Stop weg van de stapel
  tuck_deck: {tuck_deck: Stop de bovenste kaart weg}
skip:
  done: Klaar
  power: Niet gebruiken
  share: Nee, bedankt
  trade: Niet ruilen
  take: Niets pakken
  gain: Niets pakken
  lay: Geen eieren leggen
  draw: Niets trekken
  order: Geen van deze gebruiken
  reset_first: Nee, ga door
  catch: Laten gaan
  cache_gained: In mijn voorraad houden
  roll_again: Stop en houd de vangst
  hunt_on: Stop en houd de vangst
  reroll_dice: Deze worp houden
  other: Overslaan
nothing: niets
