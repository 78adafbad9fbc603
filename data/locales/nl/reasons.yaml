# The English reasons.yaml explains the keys.
seat-count:
  usual: "{mode} is voor {least} tot {most} spelers, niet voor {n}."
  solo: Solo is voor één speler, tegen de Automa.
  exact: "{mode} is voor precies {least} spelers, niet voor {n}."
sets-missing: "{mode} speel je met de kaarten van zowel Azië als het basisspel."
expansion-alone:
  one: "{sets} is een uitbreiding: kies er Azië of het basisspel bij."
  other: "{sets} zijn uitbreidingen: kies er Azië of het basisspel bij."
too-few-birds: Voor dit spel zijn {n} vogels nodig; de gekozen sets hebben er {have}.
too-few-bonus-cards: Voor dit spel zijn {n} bonuskaarten nodig; de gekozen sets hebben er {have}.
too-few-goals: Voor dit spel zijn {n} doeltegels nodig; er zijn er {have}.
raoutoma: RAOUtoma kan alleen met Oceanië, en niet naast Automubon.
game-over: Het spel is afgelopen.
other-question: "Nu niet: eerst mag {player} {task}."
not-offered: Dat kun je hier niet kiezen.
not-optional: "Overslaan kan niet: je moet {task}."
not-in-hand: Je hebt {bird} niet in je hand.
not-drawn: "{card} zit niet bij de kaarten waaruit je kiest."
not-on-mat: "{bird} ligt niet op je spelertableau."
wrong-habitat: "{bird} leeft alleen in {habitats}."
row-full: "{habitat} is vol: alle 5 vakken zijn bezet."
other-row: Hiermee speel je alleen een vogel in {habitat}.
one-slot-left: Dwars kost 2 vakken, en {habitat} heeft er nog 1.
not-in-row: "{bird} ligt bij jou niet in {habitat}."
only-as-played: Wat {bird} kan, werkt alleen bij het spelen.
eggs-short:
  one: Kolom {column} kost {n} ei; je hebt er {have}.
  other: Kolom {column} kost {n} eieren; je hebt er {have}.
food-short:
  usual: Ook met twee voor één kost dit {n} voedsel; je hebt er {have}.
  nothing: Je hebt geen voedsel om {bird} te spelen.
payment-not-held: Dat kost {food}; je hebt er {have}.
payment-wrong:
  usual: Met {foods} kun je {bird} niet spelen.
  nothing: "{bird} is niet gratis."
nothing-to-ignore: Dat hoort niet bij de kosten van {bird}.
space-taken: "{space} is bezet door {player}."
space-region: "{space} ligt in {region}; je vogel zit in {habitat}."
space-nest:
  usual: "{space} is voor een {symbol}; je vogel heeft een {nest}."
  no-nest: "{space} is voor een {symbol}; je vogel heeft geen nest."
space-food:
  usual: "{space} ({symbol}) past niet: je betaling telt als {foods}."
  nothing: "{space} ({symbol}) past niet: je betaalde geen voedsel."
space-waived: "{space} ({symbol}) past niet: dat kreeg je als korting."
space-wingspan: "{space} ({symbol}) past niet: je vogel meet {wingspan} cm."
space-beak: "{space} ({symbol}) past niet bij je vogel ({beak})."
space-beak-forward: "{space} past niet: je vogel kijkt recht naar voren."
no-reset-token: Je hebt geen fiche op het resetveld.
reset-too-soon: Dit fiche mag je pas in je volgende beurt inleveren.
reset-not-your-turn: Een resetfiche lever je alleen in je eigen beurt in.
wrong-food: Hier kies je geen {food}, alleen {foods}.
which-die: "Kies een zijde voor {food}: {faces}."
no-such-die: Er ligt geen {face}.
faces-differ: Er liggen {n} soorten; opnieuw gooien mag pas bij één.
reroll-too-late: Opnieuw gooien mag alleen vóór de eerste dobbelsteen.
no-reroll-for-supply: Bij voedsel uit de voorraad gooi je niet opnieuw.
no-food:
  usual: Je hebt geen {food} in je voorraad.
  log: "{player} heeft geen {food}."
only-nectar:
  usual: Nectar is geen {food}, behalve in vogelkosten.
  log: "{player} heeft geen {food}, en nectar is alleen een joker in vogelkosten."
not-cached: Op {bird} is geen {food} bewaard.
same-food: Die soort ({food}) leverde je in; kies een andere.
not-rolled: Je gooide geen {food} voor deze eigenschap.
no-nest: "{bird} heeft geen nest, dus ook geen eieren."
nest-full: {one: "{bird} zit vol: de limiet is {n} ei.", other: "{bird} zit vol: de limiet is {n} eieren."}
far-over-limit: "{bird} zit al {over} boven de eilimiet van {n}."
no-egg: "{bird} heeft geen eieren."
bird-unfit: Deze eigenschap geldt niet voor {bird}.
had-its-share: "{bird} krijgt hiervan niets meer."
paid-its-egg: "{bird} heeft zijn ei al afgestaan."
row-has-eggs: In {habitat} liggen al eieren.
not-in-tray: "{bird} ligt niet in de vogelhouder."
deck-only: Deze kaart moet van de gedekte stapel komen.
not-smallest: "{card} is niet de kleinste vogel in de vogelhouder."
no-discards: De aflegstapel is leeg.
no-gap: De vogelhouder heeft geen lege plek.
tray-only: Deze kaart moet uit de vogelhouder komen.
middle-only: Alleen de middelste kaart van de vogelhouder mag.
deck-empty: De gedekte stapel en de aflegstapel zijn allebei leeg.
tray-full: De vogelhouder is vol; leg er eerst een kaart uit af.
cost-short:
  usual: Dit kost er {n}; je hebt er {have}.
  log: Dit kost er {n}; {player} heeft er {have}.
not-another-player: De kaart moet naar een andere speler.
not-last-in-row: "{bird} is niet de laatste vogel in de rij."
same-row: De vogel zit al in {habitat}.
wrong-color: De eigenschap van {bird} is niet {color}.
copy-loop: Met {bird} zou het kopiëren nooit ophouden.
not-your-bonus: "{card} is geen bonuskaart van jou."
no-bonus-discards: Er is geen bonuskaart afgelegd.
already-kept: Die soort ({food}) houd je al; je kreeg er maar één.
not-all-actions:
  usual: Je deed deze ronde {n} van de 4 acties.
  log: "{player} deed deze ronde {n} van de 4 acties."
too-many-eggs:
  usual: Dit mag alleen bij minder dan {n} eieren; je hebt er {have}.
  log: Dit mag alleen bij minder dan {n} eieren; {player} heeft er {have}.
no-egg-laid-here: Deze beurt is er geen ei op deze vogel gelegd.
neighbor-lacks-food:
  usual: Geen van de buren heeft {food} in voorraad.
  left: De linkerbuur heeft geen {food} in voorraad.
  right: De rechterbuur heeft geen {food} in voorraad.
no-dice: Er zijn geen dobbelstenen om te gooien.
no-cubes-counted: Geen andere speler heeft een actiesteen in die rij.
nobody-counted: Op geen enkel tableau ligt iets dat hiervoor telt.
nothing-counted: Niets op het spelertableau telt voor deze eigenschap.
not-gained-yet: Er is deze beurt nog geen {food} gepakt.
nothing-gained-yet: Er is deze beurt nog geen voedsel gepakt.
taken-already: Elke soort mag één keer, en {food} is al geweest.
they-have-none: Bij {other} valt geen {food} te stelen.
automa-has-nothing: De laatste Automakaart geeft geen extra actiesteen.
nothing-to-steal: Bij de buren valt geen {food} te stelen.

shared:
  none: geen
  mode: {duet: duet, standard: het standaardspel, flock: de zwermmodus, solo: solo}
  cite:
    rule: "Regel {number}: {title}"
    house: "Huisregel {number}: {title}"
