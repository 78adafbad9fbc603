# The English recap.yaml explains the keys.
play: speelde {birds}
on_space: "{bird} op {space}"
in_habitat: "{bird} in {habitat}"
on_reset: "{bird}, fiche op het resetveld"
placed: {sideways: "{bird} dwars", cover: "{bird} over {old}", replace: "{bird} in plaats van {old}"}
reset_space: het resetveld
place: plaatste een fiche op {spaces}
gain: pakte {foods}
lay: legde {eggs}
draw: {one: trok een kaart, other: "trok {n} kaarten"}
draw_named: trok {cards}
from_deck: "{n} van de stapel"
keep: {one: hield 1 kaart, other: "hield {n} kaarten"}
tuck: {one: stopte een kaart weg, other: "stopte {n} kaarten weg"}
catch: {one: ving een vogel, other: "ving {n} vogels"}
miss: {one: miste een prooi, other: "miste {n} prooien"}
miss_bird: miste {bird} ({n} cm)
miss_roll: gooide mis met {dice}
see_log: "l: wat er gebeurde"
lose_catch: vergokte {foods}
cache: bewaarde {foods}
uncache: pakte {foods} terug
steal: stal {foods} van {player}
give_food: gaf {foods} aan {player}
remove_die: {one: haalde een dobbelsteen weg, other: "haalde {n} dobbelstenen weg"}
give: {one: "gaf {player} een kaart", other: "gaf {player} {n} kaarten"}
give_bird: gaf {bird} aan {player}
migrate: verplaatste {bird} naar {habitat}
copy: kopieerde {birds}
repeat: herhaalde {birds}
keep_bonus: {one: kreeg een bonuskaart, other: "kreeg {n} bonuskaarten"}
discard_bonus: {one: legde een bonuskaart af, other: "legde {n} bonuskaarten af"}
score_bonus: {one: toonde een bonuskaart van 1 punt, other: "toonde een bonuskaart van {n} punten"}
copy_bonus: {one: kopieerde een bonuskaart, other: "kopieerde {n} bonuskaarten"}
reset_tray: ververste de vogelhouder
reset_feeder: ververste het vogelhuisje
discard_tray: {one: legde een open kaart af, other: "legde {n} open kaarten af"}
discard: {one: legde een kaart af, other: "legde {n} kaarten af"}
pay: betaalde {things}
held_back: heeft nog iets tegoed
goal: {one: kreeg 1 punt voor het rondedoel, other: "kreeg {n} punten voor het rondedoel"}
automa_keeps: hield {birds}
automa_face_down: {one: nam een gedekte kaart, other: "nam {n} gedekte kaarten"}
automa_eggs: kreeg {eggs}
automa_dice: {one: "haalde een dobbelsteen ({face}) weg", other: "haalde {n} dobbelstenen ({face}) weg"}
automa_caches: {one: kreeg een bewaarfiche, other: "kreeg {n} bewaarfiches"}
automa_cubes: {one: heeft 1 actiesteen op het doel, other: "heeft {n} actiestenen op het doel"}
chose: {play: ging een vogel spelen, food: pakte geen voedsel, eggs: legde geen eieren, cards: trok geen kaarten}
alike: "{player} {text}, net als {others}"
more: "{text} (en nog {n})"
