# Players' words, by which a question is understood. They are never shown.
#
# The words and phrases under one name in `terms` mean the same, in all languages. Their stems count too, so only
# irregular forms need listing. A word may stand under several names: a worm is an invertebrate, and it is food.
# A question with a word under `off_topic` is most likely not about the rules.
# Each of the `nicknames` stands for the bird with that English name.

stemmer: english
ignored: >-
  a an the i me my mine we us our you your it its they them this that these those there here is are am was were be
  been being do does did done doing have has had having can could may might will would shall should to of in on at
  by for from with into onto about as and or but if then than so just also too very really actually still even only
  already ever yet what which how why whats im ive id thats theres s t please thanks hi hey ok okay um like some
  something anything thing things stuff way happen happens happened allowed allow able possible legal rule rules
  question wondering know tell want wants wanted need needs go goes going went come comes work works make makes say
  says said out up off down over while because since though anyway supposed little lie lies sit sits sitting u ur
  pls anyone someone somebody whether either per via much many well now around through let lets guys wait sure true
  correct
nicknames: >-
  peacock = Indian Peafowl, peahen = Indian Peafowl, chicken = Red Junglefowl, rooster = Red Junglefowl,
  hen = Red Junglefowl, rock dove = Rock Pigeon, mynah = Common Myna, parrot = Rose-Ringed Parakeet,
  ringneck = Rose-Ringed Parakeet, dabchick = Little Grebe, bearded tit = Bearded Reedling,
  strawberry finch = Red Avadavat, budgie = Budgerigar

terms:
  bird: "bird, birdie, put a bird, place a bird, lay a bird"
  card: "card, bird card"
  egg: "egg, eggs, need eggs"
  food: >-
    food, foods, food token, feed, resource, worm, grub, bug, insect, caterpillar, invertebrate, seed, wheat, grain,
    corn, fish, fruit, berry, cherry, rodent, mouse, mice, rat
  invertebrate: "worm, grub, bug, insect, caterpillar, invertebrate"
  seed: "seed, wheat, grain, corn"
  fish: "fish"
  fruit: "fruit, berry, cherry"
  rodent: "rodent, mouse, mice, rat"
  wild: >-
    wild, wildcard, wild card, joker, rainbow, multicolor, multicolored, multicoloured, multi colored, multi
    coloured, colored circle, coloured circle, colorful circle, colourful circle, color wheel, colour wheel, pie,
    pinwheel, coloured symbol, colored symbol, coloured icon, colored icon
  slash: "slash"
  plus: "plus"
  dice: "die, dice"
  face: "face, side"
  split: >-
    double face, dual, two foods, two symbols, two icons, half half, combo, worm slash seed, worm slash wheat, worm
    slash grain, seed slash worm, wheat slash worm, invertebrate slash seed, half worm, half wheat, half seed, split
    face, split die, split side
  feeder: "birdfeeder, feeder, bird feeder, bird house, birdhouse, dice tower, tower"
  roll: "roll, throw, threw, thrown, reroll, re roll, rethrow"
  again: "again, reroll, re roll, rethrow, anew"
  tray: >-
    tray, market, display, face up cards, face up birds, faceup cards, open cards, visible cards, three cards, 3
    cards, offer, card holder
  deck: "deck, draw pile, pile, stack, on top of the deck, on top of the pile"
  discards: "discard pile, discards"
  discard: "discard, throw away, toss, get rid, dump, give up"
  hand: "hand, hands, unplayed"
  draw: "draw, drew, drawn"
  gain: "gain, get, got, take, took, taken, receive, collect, grab, pick up, earn, give, gives, yield"
  give: "give away, gift, given, hand over, donate"
  lay: "lay, laid, place, put, placement, cover, occupy, claim"
  play: "play, put a bird, put down, place a bird, lay a bird, put a card down, lay down"
  pay: "pay, paid, spend, spent, cost, price, afford, payment, hand in, buy a bird, need eggs"
  free: "free, waive, discount, cheaper, ignore"
  trade: >-
    trade, exchange, convert, conversion, swap, substitute, instead, in place of, stand in, turn into, arrow
  two_for_one: >-
    2 for 1, two for one, 2 to 1, two to one, 2 1, 2for1, any two, any 2, 2 food, two food, 2 foods, two tokens as
  extra: "extra, additional, more, further"
  cache: >-
    cache, cached, caching, store, stored, stash, hoard, food on a bird, food on the bird, food on my bird, food on
    birds, food on a card, food on cards, food on my cards, seed on a bird, seed on my bird, fish on a bird, fish on
    my bird, food off a bird, seed off a bird, fish off a bird
  tuck: >-
    tuck, behind, underneath, beneath, under a bird, under my bird, under the bird, under birds, under it, under one
    bird, cards under
  supply: "supply, stock, bank, reserve, pool"
  nest: "nest, nests"
  star: "star, asterisk, wild nest"
  nest_type: "bowl, cup, cavity, ground, platform"
  limit: "limit, maximum, max, capacity, cap, at most, unlimited, exceed"
  room: "room, fit, hold, egg space, egg slot, space for"
  full: "full, filled up, maxed"
  habitat: >-
    habitat, biome, terrain, environment, forest, woods, woodland, grassland, grass, meadow, prairie, plains,
    wetland, water, swamp, marsh, blue row, blue area, bottom row, green row, top row, yellow row, middle row
  forest: "forest, woods, woodland, tree, green row, top row"
  grassland: "grassland, grass, meadow, prairie, plains, yellow row, middle row"
  wetland: "wetland, water, swamp, marsh, blue row, blue area, bottom row"
  live: "live, lives"
  region: "region, area, zone, section"
  row: "row, line"
  column: "column, slot, position, filled columns"
  mat: "mat, player mat, player board, my board, tableau, board"
  map: "map, duet map, duet board, duet"
  token: "token, marker, chip, disc, piece, yin yang, yinyang, ying yang"
  space: "space, spot, hex, square, circle, cell, cover, occupy"
  match: >-
    match, matching, criteria, criterion, qualify, requirement, condition, eligible, correspond, fits
  linked: >-
    linked, link, connected, adjacent, touch, contiguous, next to, side by side, neighboring, diagonal, diagonally,
    attached, beside, neighbouring, in a chain
  group: "group, cluster, blob"
  largest: "largest, biggest, longest"
  reset: "reset"
  refresh: "refresh, wipe, renew, clear, replace, flush"
  refill: "refill, replenish, restock, fill"
  bonus: "bonus, reward"
  bonus_card: >-
    bonus card, objective card, secret objective, secret goal, personal goal, mission, goal card
  goal: >-
    goal, round goal, end of round goal, objective, goal tile, round bonus, tile, no goal tile, no goal round, tile no
    goal, the no goal, without a goal
  edge: "edge, border, outer, rim, perimeter"
  inner: "inner, interior, centre, center, middle, not on the edge, not on edge, non edge"
  pair: "pair"
  fewest: "fewest, least"
  beak: "beak, bill, facing, pointing, faces left, faces right, looking left, looking right, head"
  forward: "forward, straight, ahead, front, at me, camera"
  wingspan: "wingspan, span, cm, size, wing"
  power: "power, ability, effect, skill, text"
  activate: "activate, activation, trigger, fire, go off, set off, resolve, react, respond, answer, wake"
  use: "use, used"
  brown: "brown, when activated"
  white: "white, when played, on play, white or no power, white and no power, white no power"
  pink: "pink, once between turns, between turns, purple"
  teal: >-
    teal, turquoise, cyan, blue power, blue card, blue bird, round end power, round end bird, end of round power,
    end of round bird, end of round ability, round end ability
  yellow: >-
    yellow, game end power, game end bird, end of game power, end game power, end game bird, end of game bird, game
    end ability
  color: "colour, color"
  copy: "copy, mimic, imitate"
  repeat: "repeat"
  move: "move, migrate, relocate, shift, rearrange"
  predator: "predator, bird of prey, raptor, hunter, hunt, prey"
  skull: "skull, crossbones"
  miss: "miss, fail, bust, unsuccessful"
  succeed: "succeed, success, successful, catch, caught, hit"
  steal: "steal, stole, theft, rob"
  turn: "turn, turns, goes do, my go"
  action: "action"
  cube: "cube, action cube"
  round: "round"
  game: "game"
  start: >-
    start, begin, beginning, initial, opening, setup, set up, deal, dealt, go first, goes first, first player,
    starting player, starter
  end: "end, finish, final, is over, endgame"
  points: "point, score, scoring, worth, vp, victory point, pts, value, worth over 4, worth more than 4"
  count: "count, add up, tally, calculate, work out"
  win: "win, won, winner"
  lose: "lose, lost, loser"
  tie: >-
    tie, tied, tiebreak, tiebreaker, tie breaker, a draw, same score, same points, equal points, equal score, same
    number, same amount, equal
  same: "same, identical, alike"
  different: "different, difference, differ, vs, versus"
  opponent: >-
    opponent, other player, another player, partner, wife, husband, girlfriend, boyfriend, friend, someone else,
    she, he, her, his, their
  player: "player, people, person"
  everyone: "everyone, everybody, all players, each player, every player"
  neighbor: >-
    neighbour, neighbor, player to the left, player to your left, player on my left, player to my left, player to
    the right, player on my right
  automa: "automa, solo, bot, ai, automata, single player, by myself, alone"
  flock: >-
    flock, flock mode, six players, seven players, 6 players, 7 players, 6 or 7, six or seven, 6 people, 7 people,
    6 of us, 7 of us, six of us, seven of us, we are 6, we are 7, we are six, we are seven, dial
  flocking: "flocking"
  standard: >-
    standard, three players, four players, five players, 3 players, 4 players, 5 players, 3 people, 4 people, green
    side, blue side, green goal, green scoring, blue scoring
  green: "green, green side, green goal, green scoring"
  blue: "blue, blue side, blue scoring"
  base: >-
    base game, base, core, original, normal game, regular game, regular
    wingspan, normal wingspan, original wingspan, american, north american
  expansion: "expansion"
  europe: "europe, european, ee"
  oceania: >-
    oceania, oceanic, oceana, oe, australia, new board, new mat, new player mat, new player board, new dice
  nectar: "nectar, flower, flower token, pink flower, pink food, nectar token"
  spoil: "spoil, spoilt, rot, expire, go bad, goes bad, perish, decay, wilt"
  majority: "majority, most"
  sideways: >-
    sideways, sideway, side ways, bird horizontally, horizontal bird, landscape, rotated, on its side, two slots, 2
    slots, two columns, 2 columns, covers two spaces, covers 2 spaces, takes two spaces, takes up two spaces,
    takes 2 spaces, takes up 2 spaces
  on_top: >-
    on top, ontop, cover a bird, cover another bird, cover my bird, cover one of my birds, covered bird, bird is
    covered, bird that is covered, bird gets covered, bird i cover, over another bird
  flightless: >-
    flightless, cant fly, cannot fly, doesnt fly, dont fly, no wingspan, without wingspan, without a wingspan, star
    wingspan, star for a wingspan, star for wingspan, star as wingspan, star instead of a wingspan, star instead of
    wingspan, wingspan is a star, asterisk wingspan, wild wingspan
  no_goal: "no goal tile, no goal round, tile no goal, the no goal, after no goal, says no goal, without a goal"
  goal_name: "worth over 4, worth more than 4, white or no power, white and no power, white no power, filled columns"
  double: "double"
  mix: "mix, combine, shuffle together, shuffle in"
  quick: "quick start, swift start, quickstart, swiftstart"
  must: "must, have to, has to, need to, mandatory, optional, required, forced, obliged, compulsory"
  skip: "skip, pass, decline, refuse, turn down, unused, not use"
  choose: "choose, chose, choice, pick, decide, select"
  keep: "keep, kept, carry over, stay, remain, retain, save, save up"
  order: >-
    order, sequence, direction, left to right, right to left, which way, which end, newest, oldest, backwards,
    reverse, other way round
  first: "first, 1st, before"
  after: "after, afterwards, later, next"
  now: "immediately, right away, straight away, at once, instantly, directly"
  during: "during, in the middle of, mid, between, halfway"
  empty: "empty, run out, runs out, ran out, no more, exhausted, depleted, gone"
  leftover: >-
    leftover, left over, remaining, spare, excess, is left, are left, dice left, die left, food left, cards left,
    have left
  look: "look, see, peek, show, reveal, visible, secret, hidden"
  face_down: "face down, facedown"
  icon: "icon, symbol, sign, picture, mark, logo"
  mean: "mean, meaning, stand for, explain, purpose, used for"
  how_many: "how many, how much, number of, amount"
  twice: >-
    twice, two times, 2 times, 2x, more than once, multiple times, several times, how often, how many times, second
    time, once, every time, every turn, each turn
  several: "several, multiple, more than one"
  both: "both"
  all: "all, every, each, whole, any, everything, anywhere"
  not: "not, no, without, cant, cannot, dont, doesnt, isnt, didnt, never, none, nothing, nowhere, lack"
  zero: "0, zero, nobody, neither, no one"
  one: "1, one, single"
  two: "2, two, second, 2nd, two of us"
  three: "3, three, third, 3rd"
  four: "4, four, fourth, 4th"
  five: "5, five, fifth, 5th"
  fifty: "50, fifty"
  last: "last"
  less: "less, fewer"
  left: "left, leftmost"
  right: "right, rightmost"
  own: "own, myself"
  other: "other, another"
  new: "new"
  exactly: "exactly, precisely"
  type: "type, kind, sort"
  name: "name"
  when: "when"
  where: "where"
  source: "from which, from what"
  who: "who, whose"
  shuffle: "shuffle, reshuffle"
  back: "back, return"
  occupied: "occupied, blocked, block"
  feather: "feather"
  eat: "eat, eats, diet"
  asia: "asia, asian"
  number: "number, digit"
  enough: "enough, sufficient"
  hard: "hard, difficult, difficulty, easy, level, harder, easier"
  forget: "forgot, forget, forgotten"
  divide: "split, divide, spread, distribute, share"
  off_topic: >-
    best, strongest, worst, better, strategy, strategies, tip, tips, tactic, overpowered, recommend, favourite,
    favorite, fun, shop, amazon, euro, dollar, sale, sleeve, sleeves, garden, real life, in the wild, weather, recipe,
    dinner, pizza, cook, boil, designer, designed, artist, illustrated, publisher, released, review, app, steam,
    online, download, wifi, password, football, movie, joke, capital, chess, catan, monopoly, poker, uno, scrabble,
    yahtzee, ticket to ride, carcassonne, sound, sing, pet, lifespan, tomorrow, shipping, replacement, youtube, video,
    minutes, hours, to buy it, buy the game, buy this game, buy the expansion, buy wingspan, i buy the, focus, who
    made, invented, created, how long does, how long is, how old, per year, in winter, in spring, in summer, everdell,
    should i pick, worth it, worth buying, good idea, cat, dog, real, attract, species, rating, age, kids, fly,
    storage, organizer, insert, missing piece, president, election, a good, any good, good at, good card, good bird,
    beat my, win more, refund, poem, teach, easiest, fastest, promo, clean, nature, breed, tennis, rugby, soccer,
    coffee, lunch, song, music, new expansion, next expansion, translate, phone, digital, champion, record, ever,
    weigh, smell, why do i lose, always lose, the store, a store, smart, smarter, smartest, wise, wiser, stronger,
    weakest, optimal, advice, worthwhile, prioritize, prioritise, good move, bad idea, is it good to, how to beat, how
    do i beat, how can i beat, win against, keep losing, where can i buy, where to buy, where do i buy, should i buy,
    purchase, for sale, second hand copy, ebay, etsy, wooden, plastic, neoprene, upgraded, deluxe, printed in, 3d,
    art, artwork, artists, illustrator, painted, who drew, who wrote, who designed, author, creator, inventor,
    published, stonemaier, hargrave, award, awards, kickstarter, top ten, top 10, too strong, too weak, sugar, honey
    bee
