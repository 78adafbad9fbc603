# The box that takes a rule question. An `also` holds other ways to ask, parted by |, and is never shown.

field: Ask a rule question in your own words
hint: "For example: “can I pay with cached food”, “koel on a full nest”, “does Smew count for Anatomist”."
help: >-
  Type a question in English or Dutch, of at most {n} characters. You get up to three answers. Each begins with the
  question as it was understood, so read that first. Enter steps through a situation, and opens the rule of any
  other answer. Asking never changes a game.
nothing: No answer fits that question. Try other words, or one of these topics.
too_long: "a question can have at most {n} characters"
understood: "Is your question among these?"
steps: Enter steps through it
kind: {rule: rule, situation: situation, card: card, computed: worked out}
key:
  open: open
  ask: ask
  ask_tip: Ask a rule question in your own words. The game stays as it is.

# Each is a question that has an answer.
topic:
  start: Setup
  turn: What can I do on my turn?
  play: How do I play a bird?
  feeder: How does the birdfeeder work?
  map: How does the duet map work?
  powers: Types of powers
  goals: How are round goals scored?
  score: Scoring

card:
  bird: "What does {card} do?"
  bonus: "How does {card} score?"
  bonus_text: "{counts} {points}."

counts:
  question: "Does {bird} count for {card}?"
  "yes": "Yes, {bird} counts for {card}. {counts}"
  "no": "No, {bird} doesn't count for {card}. {counts}"
  maybe: "That depends on {what}. {counts}"
  on_eggs: the eggs on it
  on_cached: the food cached on it
  on_tucked: whether a card is tucked under it
  on_row: the row that it is in
  on_others: its row and the other birds on your mat

lives:
  question: "Can {bird} live in {habitat}?"
  "yes": "Yes, {bird} can live in {habitats}."
  "no": "No, {bird} can live only in {habitats}."

space:
  question: "May the token of {bird} go on {space}?"
  "yes": "Yes, if {space} ({symbol}) is free, you play the bird in {habitat}, and you have paid any food that the space shows."
  "no": "No, {bird} doesn't match {space} ({symbol}, in {habitat})."

fact:
  habitat:
    question: "Where can {bird} live?"
    answer: "{bird} can live in {habitats}."
    also: which habitat | where can I play it | which row does it go in | can it be played in the habitat | put it in the row | can it live there | what are its habitats | habitat
  token:
    question: "Where can the token of {bird} go?"
    answer: "On a free space of the region where you play it, and on food only if you paid that food: {spaces}."
    region: "in {habitat} {spaces}"
    for_nectar: Paying the nectar in its cost, also with a pair, matches every food space.
    two: It may place two tokens.
    nowhere: Only on the reset space, since no space matches it.
    also: which spaces on the duet map does it match | where do I put the duet token | token space | can its token go on a nest, food or beak space in the habitat | can the token go on a fish, seed, worm, fruit or rodent space | which spots fit in the forest, grassland or wetland
  cost:
    question: "What does {bird} cost?"
    answer: "{bird} costs {cost}, plus the eggs of its column."
    other_way: "Its power offers another way: {power}"
    also: food cost | which food do I pay to play it | what does it eat | how much does it cost | what food does it need | how many worms, seeds, fish, fruit or rodents does it cost
  nest:
    question: "Which nest does {bird} have?"
    answer: "{bird}: {nest}."
    also: nest type | what kind of nest | does it have a star nest | is it a bowl nest | which nest icon
  egg_limit:
    question: "How many eggs can {bird} hold?"
    answer: {zero: "{bird} can hold no eggs.", one: "{bird} can hold 1 egg.", other: "{bird} can hold {n} eggs."}
    also: egg limit | how many eggs fit on it | maximum eggs | how many eggs can I lay on it | egg capacity | how many eggs can it have
  wingspan:
    question: "What is the wingspan of {bird}?"
    answer: "{bird} has a wingspan of {wingspan} cm."
    flightless: "{bird} is flightless, so it counts as having any wingspan."
    also: wingspan | how big is it | how many cm | is it under 50 cm | small or large | does it count as a large bird over 50
  beak:
    question: "Which way does the beak of {bird} point?"
    answer: "{bird}: {beak}."
    also: beak direction | is it facing left or right | which way does it face | does it look left or right | which side is its beak on | is the beak forward
  points:
    question: "How many points is {bird} worth?"
    answer: "{bird} is worth {points}."
    also: points | how many points does it give | feather value | how much does it score
  color:
    question: "Which colour is the power of {bird}?"
    none: "{bird} has no power."
    answer: "Its power is {color}. {timing}"
    also: what colour is it | what type of power | is it a brown or white power | is it pink, teal or yellow | when does it activate | when do I use its power
  bonus_cards:
    question: "Which bonus cards does {bird} count for?"
    answer: "{cards}"
    none: By its printed card alone, it counts for none.
    also: bonus cards
  predator:
    question: "Is {bird} a predator?"
    "yes": "Yes, {bird} has the predator mark."
    "no": "No, {bird} has no predator mark."
    also: does it count as a predator | does it have a skull
  twice:
    question: "May the power of {bird} be used twice in a row?"
    none: "{bird} has no power."
    "no": "No. {timing}"
    also: can it trigger twice | how often can I use its power | activate twice between my turns | twice in one turn or round | twice | can I use it again | can it lay twice
  sideways:
    question: "May {bird} be played sideways?"
    "yes": Yes, it may fill the next two slots of its row, for the eggs of the first.
    "no": "No, the power of {bird} doesn't allow that."
    copied: Only by copying a neighbour's bird that has that power.
    also: can I put it sideways | does it take two slots
  on_top:
    question: "May {bird} be played on top of another bird?"
    "yes": Yes, for no food and no eggs, and the covered bird is tucked under it.
    "no": "No, the power of {bird} doesn't allow that."
    copied: Only by copying a neighbour's bird that has that power.
    also: can I put it on top | can it cover a bird
  double:
    question: "Does {bird} count double?"
    "yes": Yes, for a goal that counts birds, and on the duet map it may place two tokens.
    "no": "No, {bird} is one bird for every goal, and places one duet token."
    also: does it count double for the round goal | does it count double in duet
  nectar:
    question: "May I pay for {bird} with nectar?"
    "yes": "Yes, with Oceania a nectar pays for any one food of its cost: {cost}."
    free: "{bird} costs no food."
    also: can I use nectar to play it | nectar instead of the worm, seed, fish, fruit or rodent in its cost
  flightless:
    question: "Is {bird} flightless?"
    "yes": Yes, so it counts as having any wingspan.
    "no": "No, {bird} has a wingspan of {wingspan} cm."
    also: is it a flightless bird
  optional:
    question: "Do I have to use the power of {bird}?"
    none: "{bird} has no power."
    "no": No, you may always leave a power unused.
    also: is its power optional | can I skip it | must I activate it

timing:
  brown: A brown power works once each time that you take its row's action.
  white: A white power works only once, right after its bird is played.
  pink: A pink power works in another player's turn, and only once until your own next turn.
  teal: A teal power works once at the end of each round, before the goal.
  yellow: A yellow power works once, after the fourth goal.
