list:
  and: "{most} en {last}"
  or: "{most} of {last}"
  and_or: "{most} en/of {last}"

food:
  {invertebrate: ongewervelde, seed: zaad, fish: vis, fruit: fruit, rodent: knaagdier, nectar: nectar, wild: joker}
food_plural:
  {invertebrate: ongewervelden, seed: zaden, fish: vissen, fruit: vruchten, rodent: knaagdieren, nectar: nectar, wild: voedsel}
# At most 6 cells.
food_short: {invertebrate: ongew., seed: zaad, fish: vis, fruit: fruit, rodent: knaag., nectar: nectar, wild: joker}
# In the place of emoji: at most 2 cells.
letters: {invertebrate: On, seed: Za, fish: Vi, fruit: Fr, rodent: Kn, nectar: Ne, wild: "*", egg: Ei, die: Do}
piece: {egg: ei, die: dobbelsteen}
food_count:
  invertebrate: {one: "{n} ongewervelde", other: "{n} ongewervelden"}
  seed: {one: "{n} zaad", other: "{n} zaden"}
  fish: {one: "{n} vis", other: "{n} vissen"}
  fruit: {one: "{n} fruit", other: "{n} fruit"}
  rodent: {one: "{n} knaagdier", other: "{n} knaagdieren"}
  nectar: {one: "{n} nectar", other: "{n} nectar"}
  wild: {one: "{n} voedsel naar keuze", other: "{n} voedsel naar keuze"}
no_food: geen voedsel

habitat: {forest: bos, grassland: weide, wetland: moeras}
the_habitat: {forest: het bos, grassland: de weide, wetland: het moeras}
nest: {bowl: komnest, cavity: holtenest, ground: grondnest, platform: platformnest, star: jokernest, none: geen nest}
nest_short: {bowl: kom, cavity: holte, ground: grond, platform: platfm, star: joker, none: geen}
color: {brown: bruin, white: wit, pink: roze, teal: blauwgroen, yellow: geel}
set: {asia: Azië, base: basisspel, europe: Europa, oceania: Oceanië}
beak: {left: snavel links, right: snavel rechts, forward: snavel naar voren, both: snavel beide kanten}
symbol: {small: onder 50 cm, large: 50 cm of meer}

# By what a goal counts. A name is at most 24 cells.
goal:
  tokens-forest: {name: Fiches in het bos, text: De meeste duetfiches in het bosgebied van de plattegrond.}
  tokens-grassland:
    {name: Fiches in de weide, text: De meeste duetfiches in het weidegebied van de plattegrond.}
  tokens-wetland:
    {name: Fiches in het moeras, text: De meeste duetfiches in het moerasgebied van de plattegrond.}
  pairs:
    name: Fiches op paren
    text: De meeste duetfiches op paren van gelijke symbolen, waar ze ook liggen. Elk volledig paar telt voor 2.
  tokens: {name: Fiches in totaal, text: De meeste duetfiches op de plattegrond. Het resetveld telt niet mee.}
  tokens-bonus-fewest: {name: Minst op bonusvelden, text: De minste duetfiches op bonusvelden.}
  fullest_row:
    {name: Fiches in één rij, text: "De meeste duetfiches in één rij van de plattegrond, A tot en met F."}
  rows:
    {name: Rijen met een fiche, text: De meeste rijen van de plattegrond met minstens één eigen duetfiche.}
  tokens-inner: {name: Fiches niet aan de rand, text: De meeste duetfiches op velden die niet aan de rand liggen.}
  tokens-edge:
    name: Fiches aan de rand
    text: "De meeste duetfiches aan de rand: de bovenste en onderste rij, en beide uiteinden van elke andere rij."
  tokens-nest: {name: Fiches op nesten, text: De meeste duetfiches op nestsymbolen.}
  tokens-food: {name: Fiches op voedsel, text: De meeste duetfiches op voedselsymbolen.}
  birds-row-forest: {name: Vogels in het bos, text: De meeste vogels in het bos.}
  birds-row-grassland: {name: Vogels in de weide, text: De meeste vogels in de weide.}
  birds-row-wetland: {name: Vogels in het moeras, text: De meeste vogels in het moeras.}
  eggs-row-forest: {name: Eieren in het bos, text: De meeste eieren op vogels in het bos.}
  eggs-row-grassland: {name: Eieren in de weide, text: De meeste eieren op vogels in de weide.}
  eggs-row-wetland: {name: Eieren in het moeras, text: De meeste eieren op vogels in het moeras.}
  birds-nest-bowl-min_eggs-1:
    {name: Komnesten met ei, text: De meeste vogels met een kom- of jokernest en minstens één ei.}
  birds-nest-cavity-min_eggs-1:
    {name: Holtenesten met ei, text: De meeste vogels met een holte- of jokernest en minstens één ei.}
  birds-nest-ground-min_eggs-1:
    {name: Grondnesten met ei, text: De meeste vogels met een grond- of jokernest en minstens één ei.}
  birds-nest-platform-min_eggs-1:
    {name: Platformnesten met ei, text: De meeste vogels met een platform- of jokernest en minstens één ei.}
  eggs-nest-bowl: {name: Eieren in komnesten, text: De meeste eieren op vogels met een kom- of jokernest.}
  eggs-nest-cavity:
    {name: Eieren in holtenesten, text: De meeste eieren op vogels met een holte- of jokernest.}
  eggs-nest-ground:
    {name: Eieren in grondnesten, text: De meeste eieren op vogels met een grond- of jokernest.}
  eggs-nest-platform:
    {name: Eieren in platformnesten, text: De meeste eieren op vogels met een platform- of jokernest.}
  birds: {name: Vogels in totaal, text: De meeste vogels op je spelertableau.}
  egg_sets:
    name: Sets eieren
    text: De meeste sets eieren. Een set is één ei in elk van de drie leefomgevingen.
  longest_row: {name: Vogels in één rij, text: De meeste vogels in één rij. Ieder telt de eigen beste rij.}
  columns: {name: Volle kolommen, text: De meeste kolommen waarin alle drie de vakken bezet zijn.}
  birds-no_eggs: {name: Vogels zonder ei, text: De meeste vogels waar geen ei op ligt.}
  birds-points_over-4: {name: Vogels van 5+ punten, text: De meeste vogels die 5 punten of meer waard zijn.}
  birds-points_under-4:
    name: Vogels van 0–3 punten
    text: De meeste vogels die hoogstens 3 punten waard zijn.
  birds-has_tucked:
    name: Vogels met kaart eronder
    text: De meeste vogels waaronder minstens één kaart is weggestopt.
  birds-color-brown: {name: Bruine eigenschappen, text: De meeste vogels met een bruine eigenschap.}
  birds-color-white:
    name: Witte of geen eigenschap
    text: De meeste vogels met een witte eigenschap of zonder eigenschap.
  birds-beak-left:
    name: Snavels naar links
    text: De meeste vogels met de snavel naar links. Een kaart met snavels naar beide kanten telt ook.
  birds-beak-right:
    name: Snavels naar rechts
    text: De meeste vogels met de snavel naar rechts. Een kaart met snavels naar beide kanten telt ook.
  cost:
    name: Voedselkosten
    text: De meeste voedselsymbolen in de kosten van je gespeelde vogels. Een keuze telt voor één.
  cost-fruit-seed:
    name: Fruit en zaad in kosten
    text: De meeste symbolen voor fruit en zaad in de kosten van je gespeelde vogels. Een keuze telt voor één.
  cost-invertebrate:
    name: Ongewervelden in kosten
    text: De meeste symbolen voor ongewervelden in de kosten van je gespeelde vogels.
  cost-rodent-fish:
    name: Knaagdier, vis in kosten
    text: De meeste symbolen voor knaagdier en vis in de kosten van je gespeelde vogels. Een keuze telt voor één.
  hand: {name: Kaarten in de hand, text: De meeste vogelkaarten in de hand.}
  food:
    name: Voedsel in voorraad
    text: Het meeste voedsel in je eigen voorraad. Bewaard voedsel telt niet mee.
  play_cubes:
    name: Stenen op vogel spelen
    text: De meeste beurten in die ronde waarin je een vogel speelde als actie. Een extra vogel kost geen actiesteen.
  nothing:
    name: Geen doel
    text: Er wordt niets geteld. Iedereen houdt die actiesteen, dus elke volgende ronde duurt een beurt langer.
own_goal: "{name}: een doel uit je eigen goal_tiles.yaml."
