# A step's `say` has three lines of 78 cells. Its `why` follows a text of `would`, in the same room; a task's
# `why` stands alone, in 74 cells. {first} and {second} are the players, and {seed} and the like are icons.
progress: "{step}/{steps}"
go_on: Press Enter or Space to go on.
find: Move the cursor there with the arrows and press Enter, or click it.
right: That's right!
skip_task: This is a task for you. To skip it, press Space again.
key:
  skip: skip step
  skip_all: skip all
help: >-
  The guide puts the cursor on what to choose, and Enter chooses it. In a task, you find the answer yourself. Space
  skips a step, Backspace goes a step back, and n skips to the last. A wrong choice only gets an explanation.
menu:
  title: Learn to play
  intro: >-
    Never played Wingspan? Begin with the quick start. It is for two people at one keyboard, or for one who plays
    both sides.
  go_on: Go on
  saved: "Quick start · {progress} · {date}"
  lessons: Short lessons, in any order
  own: ""
  unfit: "This lesson doesn't fit your own data files: {cause}"
  help: >-
    The quick start guides you through five turns each, and the same game then goes on freely. It is saved after
    every move, so you can stop and go on later. A lesson takes a minute or two, and isn't saved.

nudge:
  why: For now, let's follow the guide.
  again: Not quite. Try another.
  choose: "Choose “{option}”."
  press: "Press {key}."
  choose_bird: "Choose the {bird}."
would:
  too_costly: You don't have the food for that bird yet.
  play_any: That would put a bird from your hand on your mat.
  play_there: That would put the bird in {habitat}, where it can live too.
  play: That would play {bird}, a fine bird for later.
  gain_food: That would get you food from the birdfeeder, to pay for birds.
  lay_eggs: That would lay eggs on your birds, as far as they have room.
  draw_cards: That would add new birds to your hand.
  draw: That would add {bird} to your hand.
  draw_deck: That would draw an unseen card from the deck.
  discard: That would cost you the card {bird}.
  discard_egg: That would cost you an egg from {bird}.
  discard_food: That would cost you your {food}.
  lay: That would lay the egg on {bird}.
  take: That would give you {food}.
  pay: That would cost you {foods}.
  place: "{space} ({symbol}) matches too."
  place_bonus: "{space} ({symbol}) matches too, and has a bonus."
  place_reset: On the reset space, the token would score nothing.
  reset_tray: That would spend your reset token on three new tray cards.
  reset_feeder: That would spend your reset token on five new dice.
  reroll: That would roll all five dice again.
  skip: You may always pass on this, and get nothing.
  tuck_deck: That would tuck a card under the bird, for 1 point.
  group: That would lay eggs on another group.
  other: "That is allowed too: {sentence}"

tip:
  title: Tip
  white: >-
    {bird} has a white power. It works just once, right after the bird is played and its token is placed. If it
    only gives you something, it runs by itself, and the top line says what it did.
  pink: >-
    {bird} has a pink power. It works in the other player's turn, when they do what the card names, and at most
    once between two turns of your own. The game watches for it.
  teal: >-
    {bird} has a teal power. It works at the end of every round, just before the goal is scored. The summary of the
    round says what it did.
  yellow: >-
    {bird} has a yellow power. It works just once, at the very end of the game, after the last goal and before the
    final score. Until then you can prepare for it.
  round_end: >-
    A round ends when your action cubes are used up. Teal powers act, the goal's leader scores it (in a tie, you both
    do) and the tray is renewed. The loser takes the first-player token, and you each have one cube fewer.
  final_score: >-
    That was the last round! You each add up birds, bonus cards and goals, and 1 point for each egg, cached food,
    tucked card and token in your largest group. On the score sheet, s shows where every point comes from.

error:
  no_words: this needs words, because the catalogue has none for its id
  too_long: a text has at most {most} characters
  not_a_duet: a guide starts from a duet game that isn't over
  player_with_move: a step with a move shows whoever makes it, so it takes no `player`
  find_with_move: a step that asks to find something takes no `move`
  needs_move: this goes with a `move`; for `also`, with exactly one
  other_way: after '{move}', the later steps no longer go as written
  by_space: this goes with a `move` that lists playing one bird, paying for it and placing its token
  keep_five: at the opening choice, a step's moves are the five things to keep
  refused: "'{move}' can't be done here. {reason} The open question: {question}"
  luck: this depends on luck; name the cards under `tray`, `deck` and `bonus_deck`, and the dice under `rolls`

quick_start:
  title: Quick start
  about: 15 minutes with a guide, then play on
  steps:
    welcome:
      say: >-
        Welcome! You each attract birds to your own nature reserve. One of you plays {first} and the other
        {second}; on your own, play both.
    winning:
      say: Whoever has the most points after four rounds wins. You take turns, with one action in each.
    mat:
      say: >-
        This is {first}'s player mat. Its three rows are the habitats: forest, grassland and wetland. Each has
        room for five birds.
    cubes:
      say: >-
        Each turn takes one of your action cubes (■): this round you have eight. {first} holds the first-player
        token, and begins.
    food:
      say: >-
        Beside your name are your food tokens: {invertebrate} invertebrate, {seed} seed, {fish} fish, {fruit}
        fruit and {rodent} rodent.
    hand:
      say: >-
        These cards are {first}'s hand. A line shows a bird's points (pt), its habitats (F, G, W) and the food
        that it costs: / means “or”, {wild} is any food, and red is what you lack.
    find_habitat:
      say: >-
        Your turn: find a bird in your hand that can live in the grassland.
      why: Not that one. Look for a G after the bird's points.
    traits:
      say: >-
        Next come the nest (\_/ bowl, (o) cavity, .:. ground, === platform, or (*) star, which counts as any), the
        wingspan (<50 or 50+ cm) and the way that the beak points: ◄°), (°►, or °v° for straight ahead.
    play_tit:
      say: >-
        The first of four actions is to play a bird. {first}, the Willow Tit eats fruit, which you have. Choose it
        with Enter or its number.
      why: The Willow Tit is a cheap start.
    pay:
      say: You pay a bird's food once, when you play it. Pay your fruit.
      why: One fruit is enough, and you'll need the rodent soon.
    map:
      say: >-
        Each bird that you play puts one of your duet tokens on this shared map, in its own habitat. The forest's
        spaces are green, mostly in rows A and B.
    find_nest:
      say: >-
        The space must match the bird's nest, wingspan or beak, or the food that you paid. Find a forest space
        with the Willow Tit's nest.
      why: Not that one. Look for (o) in row A or B.
    place_fruit:
      say: All matching spaces are now lit, each with its key. You paid fruit, so take B1.
      why: We start with the fruit that you paid.
    play_pigeon:
      say: >-
        Now {second}'s mat and hand come to the front; m shows the other's. Play the Rock Pigeon in the grassland.
      why: The Rock Pigeon will be useful next turn.
    pay_seed:
      say: The Rock Pigeon eats an invertebrate or a seed. Pay the seed.
      why: One seed is enough, and the fish is for the Auklet.
    goal:
      say: >-
        Each round has a goal, shown under the map. Whoever has more tokens on the map's edge after round 1 scores 2
        points. Beside it you see that {first} leads 1 to 0.
    find_edge:
      say: >-
        Tab goes from lit space to lit space. Find the one that counts for the goal: the bottom line with ▸ says so
        when the cursor is on it.
      why: Not that one. It has to match the Rock Pigeon, and lie on the edge.
    gain_food:
      say: >-
        The second action is to gain food, in the forest. {first}, the row's left end shows what you get: one die
        from the birdfeeder below. Press f.
      why: Your next birds need more food than you have.
    split_die:
      say: >-
        A die gives the food that it shows; the split die lets you choose. Take the seed, for your Junglefowl.
      why: The Junglefowl needs a seed.
    no_trade:
      say: >-
        A row with one, three or five birds also offers a trade (+): here, a card for one more die. You want both
        birds, so choose “No trade”.
      why: Both birds are worth playing.
    brown:
      say: >-
        Under a bird's name is its power: something extra that it does. Brown powers work after their row's action.
        The Willow Tit's costs nothing, so it ran by itself: it cached a fruit, which stays on the bird (+1).
    cache_and_tuck:
      say: Cached food can't be spent, but scores 1 point. So does a card that is tucked under a bird.
    lay_eggs:
      say: >-
        The third action is to lay eggs, in the grassland. Each egg (●) is a point, and each ○ is room for one.
        {second}, press e.
      why: Eggs are points, and this sets your Rock Pigeon to work.
    keep_fish:
      say: >-
        Both eggs went onto your only bird. The grassland trades a food for one more egg, but keep your fish.
      why: The fish pays for your Auklet next turn.
    pigeon_power:
      say: >-
        The Rock Pigeon's power lays two more eggs, and gives {first} one too. A power that costs something or
        helps the other player asks first. Use it.
      why: You gain two eggs, and {first} only one.
    egg_cost:
      say: >-
        The slot for a row's next bird shows what the row gives from then on (→), and any extra cost: one egg
        ({egg}) for the second and third bird, then two. {first}, play the Sunbird in the forest, with your new egg.
      why: A second bird makes your forest give two dice.
    any_food:
      say: The Sunbird eats any food. Pay the rodent, and save the seed.
      why: The Junglefowl needs your seed.
    map_bonus:
      say: >-
        An extra + after a symbol marks a bonus space (“50+” alone is a wingspan). It gives a die in the forest, an
        egg in the grassland, a card in the wetland. The Sunbird's star nest matches A2, so take that.
      why: A2 is on the edge, and gives you a die.
    bonus_die:
      say: Here is your bonus. Take the fish.
      why: That leaves two equal dice, which will be useful.
    bonus_card:
      say: >-
        Your bonus card, above your hand, scores at the end. {first}'s counts nest types in the forest. 2/4 3pt
        means: two types pay 3 points, and four would pay more. A bird with ✓ counts for it, and one with ~ may.
    read_card:
      say: >-
        A card's line ends with its power, in brief: the Egret's draws a card from the face-down deck. When one
        isn't clear, i shows the whole card under the cursor.
    colors:
      say: >-
        These powers are brown, which has no mark. A white one (1× or “once:”) works when played, a teal one
        (R: or “round end:”) after each round, a yellow one (E:) at the game's end, and a pink one in the other's turn.
    plan:
      say: >-
        Plan with the cursor: on a card, it lights up the spaces that the bird can reach. Which bird reaches the
        bonus space C1?
      why: >-
        Not that one. Move on until C1 lights up: it needs the nest ===.
    play_auklet:
      say: >-
        {second}, your bonus card counts nest types in the wetland. Play the Auklet there: 5 points for one fish.
      why: The Auklet gives the most points for your fish.
    find_link:
      say: >-
        Tokens that touch form a group, and each token in your largest group is a point. Find a free space that
        touches {second}'s token on F2.
      why: Not that one. Look beside F2, or just above it.
    join:
      say: Now place the Auklet's token where it joins your group and earns a bonus too.
      why: Not that one. Find a lit bonus space that touches F2.
    tray:
      say: >-
        Your bonus is a card: one of three in the bird tray, or the unseen top of the deck, which has 81 cards (▯).
        Take the Rook.
      why: The Rook is by far the cheapest bird here.
    two_dice:
      say: >-
        The more birds in a row, the more its action gives: that is the heart of the game. {first}, gain food, now
        with two dice.
      why: Your forest now gives two dice and two powers.
    reroll:
      say: >-
        When all dice show the same face, you may first reroll all five. The Junglefowl needs an invertebrate, so
        reroll.
      why: A reroll is free, and may bring an invertebrate.
    take_two:
      say: >-
        No invertebrate. But any two foods can pay for one that a bird needs: two for one. Take a fish, which turns
        the red in the Junglefowl's cost to amber, and then a fruit.
      why: Any food will do, but the guide counts on a fish and then a fruit.
    right_to_left:
      say: >-
        Brown powers work from right to left, so the Sunbird goes first: you each roll a die for food. Use it.
      why: It helps {second} too, but you need the food.
    row_done:
      say: The top line tells what just happened, and • marks what changed. The key l opens the whole log.
    play_rook:
      say: >-
        {second}, your new fish and an egg pay for the Rook. Play it, and watch its token.
      why: With the Rook, your grassland lays three eggs at a time.
    reset_space:
      say: >-
        No free space matches the Rook, so its token went to the reset space: ↻ beside {second}'s name. It scores
        nothing, but can later renew the tray or the feeder.
    real_order:
      say: >-
        So far you played birds in the rulebook's order. From now on it goes as in every real game here: choose the
        bird, then a space, which also picks the habitat. You pay last, and are asked only if there is a choice.
    by_space:
      say: >-
        {first}, choose the Junglefowl, and then F3: that puts it in your grassland, earns a bonus and blocks
        {second}'s group. Then pay the seed, and two fish for the invertebrate.
      why: The guide counts on F3, with its bonus, and on paying two fish.
    any_bird:
      say: Your bonus is an egg. Lay it on any bird you like.
      why: The egg is a free point.
    reset_tray:
      say: >-
        {second}, the birds in the tray are costly. Spend your reset token on three new ones; that takes no
        action.
      why: Let's see a better tray first; you keep your action.
    draw_cards:
      say: The fourth action is to draw cards, in the wetland. Press d.
      why: You have just one bird left in your hand.
    find_wetland:
      say: Take a bird from the tray that can live where your bonus card counts.
      why: Not that one. Your bonus card counts the wetland, so look for a W.
    trade:
      say: The wetland trades an egg for one more card. You have eggs to spare, so trade.
      why: A spare card is about to come in useful.
    second_card:
      say: The tray is refilled only after your turn. Try the top of the deck.
      why: Let's see how drawing blind works.
    auklet_power:
      say: >-
        Now the Auklet goes fishing: roll two dice, and cache a fish if one shows. Use it.
      why: It costs nothing, and may win you a point.
    card_for_fish:
      say: A catch! The Auklet also offers a fish for a card. Give up the costly Monal.
      why: The Monal costs three foods, and a fish pays for your Egret.
    standing:
      say: >-
        {first} leads this goal 3 to 2. Your score ends your line: in 12+3pt, the 3 is from the bonus card. The key
        s breaks it down, like the score pad in the box.
    round_ends:
      say: >-
        A round ends when you have both used up your cubes. Its goal is then scored, and the next round has one turn
        fewer. The key g explains what each of the four goals counts.
    on_your_own:
      say: >-
        The game is yours from here, with real luck, and a tip when something is new. Press h for a hint, ? for
        help, or q to stop: the game is saved.
    # Only for copies of the script of release 1.0.0, which name these ids.
    play_junglefowl:
      say: >-
        {first}, play the Junglefowl in your empty grassland, where it costs no egg.
      why: In the grassland, the Junglefowl adds to each laying.
    two_for_one:
      say: Pay the seed, and two fish for the invertebrate.
      why: That works too, but two fish leave you a mix of foods.
    block:
      say: >-
        Your two fish count as an invertebrate, so those spaces match too. But take F3, for the ground nest: it
        has a bonus, and blocks {second}'s group.
      why: F3 is on the edge, gives you an egg and gets in {second}'s way.
    match:
      say: >-
        The space must match the bird's nest, wingspan or beak, or the food that you paid. Those that do are lit,
        each with its key. You paid fruit, so choose B1.
      why: We start with the fruit that you paid.
    edge:
      say: >-
        The Rock Pigeon's wingspan matches “50+” on F2. That is on the edge, and brings {second} level for the
        goal.
      why: Only F2 is on the edge, where it counts for this round's goal.
    shared_egg:
      say: >-
        The Rock Pigeon is full now, with four eggs. And here is {first}'s share of its power: an egg on the
        Willow Tit.
    group:
      say: >-
        Tokens that touch form a group, and each token in your largest group is a point. The Auklet's beak matches
        F1, next to your token on F2. It has a bonus, too.
      why: F1 is on the edge, gives you a card and touches your other token.
    bonus_egg:
      say: The grassland's bonus is an egg, on any bird that has room. Lay it on the Junglefowl.
      why: Any bird will do, but the Junglefowl has the most room.
    pick_card:
      say: Take the Redstart. It gives 4 points for one food, and its nest is a new type for your bonus card.
      why: The Redstart is cheap, and lives in the wetland.

opening:
  title: The opening choice
  about: Five of ten, and a bonus card
  steps:
    about:
      say: >-
        A real game begins with a choice. You are dealt five birds and one token of each food, and keep five of
        those ten things. So each bird that you keep costs you a food.
    powers:
      say: >-
        A bird's line ends with its power: something extra that it does. A brown one has no mark, and works with
        each action in its row. White (1×) works when played, teal (R:) after each round, yellow (E:) at the end.
    marks:
      say: >-
        You are also dealt two bonus cards, which give points at the end for certain birds. A bird with ✓ counts for
        one of them, and a bird with ~ may.
    advice:
      say: >-
        Two or three cheap birds with their food make a good start, above all with brown powers. A costly bird
        such as the Monal would wait in your hand for many turns.
    keep:
      say: >-
        Now choose, with 1 to 5 for the birds and 6 to 0 for the food. Keep any five that let you play a bird in
        your first turn, and then press Enter.
      why: With that food you can't pay for any bird that you keep. Swap something.
    bonus:
      say: >-
        You keep one of the two bonus cards. Take the one that more of your birds count for, or else one that you
        can work towards with later birds.
      why: Keep one of the two bonus cards.
    result:
      say: >-
        That is your start, and the rest is discarded. In a real game, the key a proposes five for you. At a real
        table, each player also takes eight action cubes and the duet tokens of their colour.

brown:
  title: Brown powers
  about: With their row's action, from right to left
  steps:
    about:
      say: >-
        Most birds have a brown power. It works each time that you take the action of the bird's row, after the
        row's own gain. {first} has two such birds in the grassland.
    action:
      say: The grassland's action is to lay eggs, so that is what sets these two to work. Press e.
      why: Only the grassland's own action sets its birds to work.
    eggs:
      say: The row's gain comes first. Lay all three eggs on the Crested Lark, one at a time.
      why: Either bird will do, but let's fill up the Lark.
    right:
      say: >-
        Now the powers, from right to left, so the Munia goes first. It offers a seed or a tucked card. Take the
        seed, because the Lark can use it.
      why: The Lark's power costs a seed, and you have none yet.
    left:
      say: The Lark turns a seed into an egg. Every power is optional, but you have that seed now, so pay it.
      why: An egg is a point, and a leftover seed is not.
    result:
      say: >-
        That made four eggs in one turn. The other way round, the Lark would have had no seed. New birds go to the
        right and act first, so play the one that uses something before the one that supplies it.

white:
  title: White powers
  about: Once, when the bird is played
  steps:
    about:
      say: >-
        A white power works just once, when you play the bird. So it pays to pick your moment. The Emerald Dove
        lays two eggs on each other bird in its column.
    play:
      say: The first column holds two birds already, and its forest slot is free. Play the Emerald Dove there.
      why: In the forest's first slot, the Dove shares its column with two birds.
    token:
      say: The token is placed before the power works. Choose A4, for the seed that you paid.
      why: Any match will do here, so let's take A4.
    result:
      say: >-
        Four eggs! The power asked nothing, because it only gives. It won't work again, not even when you take the
        forest's action.

pink:
  title: Pink powers
  about: In the other player's turn
  steps:
    about:
      say: >-
        A pink power works in the other player's turn. {second}'s Koel waits for {first} to lay eggs, and then
        lays one in a platform nest on {second}'s own mat.
    action:
      say: "{first}, lay eggs, and see what happens."
      why: The pink power answers only when you lay eggs as your action.
    eggs:
      say: Your own eggs come first. Lay both on the Azure Tit.
      why: Either bird will do, but let's use the Azure Tit.
    answer:
      say: It is still {first}'s turn, but now {second} is asked. Lay the Koel's egg on the Zebra Dove.
      why: The egg is free, and the Zebra Dove has the most room.
    result:
      say: >-
        {second} gained a point without spending a turn. A pink power works at most once between two turns of its
        owner. Eggs that a power lays don't set off the Koel: only the action does.

teal:
  title: Teal powers
  about: At the end of every round
  steps:
    about:
      say: >-
        A teal power works at the end of every round, so the earlier you play the bird, the more it gives. The
        Black Stork lays an egg on the birds to its left and right.
    last_turn:
      say: "{second}, this is the round's last turn. It doesn't matter which action you take, so gain food."
      why: The Stork works after any action, so let's keep it short.
    die:
      say: Take the seed. That ends your turn, and with it the round.
      why: Any die will do, so let's take the seed.
    result:
      say: >-
        The Stork laid an egg on each of its neighbours. It asked nothing, because it only gives, and it will do so
        again after each round.
    summary:
      say: >-
        Teal powers work before the goal is scored, and the round's first player goes first. If you have several,
        you choose their order. The round's summary, which comes next, lists what they did.

yellow:
  title: Yellow powers
  about: Once, at the end of the game
  steps:
    about:
      say: >-
        A yellow power works once, at the very end, so you have all game to prepare for it. The Tailorbird lays an
        egg on each bird in one connected group with the same nest type.
    last_turn:
      say: "{second}, this is the last turn of the game. To get to the end quickly, draw cards."
      why: The Tailorbird works after any action, so let's keep it short.
    card:
      say: Take the Rook. Then the last goal is scored, and only after that do yellow powers work.
      why: Any card will do, so let's take the Rook.
    group:
      say: >-
        The Iora, the Shrike and the Drongo have bowl nests, and the Tailorbird's star nest fits any type. That is
        a group of four. Choose the bowl nests.
      why: The bowl nests are your largest group, and give four eggs.
    result:
      say: >-
        Those four eggs are four points, and they decide this game. They count on the score sheet, which comes
        next. Esc closes it.

round_end:
  title: The end of a round
  about: The goal, and who starts next
  steps:
    about:
      say: >-
        The four rounds have 8, 7, 6 and 5 turns for each player. {first} is out of action cubes (■), and
        {second} has one left. After that turn, the round ends.
    goal:
      say: >-
        This round's goal counts tokens in the wetland, and it stands at 1 to 1. In a tie, you would both score it.
        A player who leads scores it alone: 2 points now, and 3, 4 and 5 in the later rounds.
    play:
      say: "{second}, one more wetland token would win the goal. Play the Purple Heron."
      why: Only a new bird places a token, and you need one to lead.
    token:
      say: Any space in the wetland counts for the goal. Choose D2, next to your other token.
      why: D2 counts for the goal, and makes your group larger as well.
    scored:
      say: >-
        The round is over. Teal powers would work first, and then the goal is scored: 2 points for {second}. The
        tokens stay on the map, and count for the later goals too.
    next:
      say: >-
        The tray has three new birds, and you keep everything that you have. {first} lost the goal, and so gets
        the first-player token; after a tie, it changes hands. A summary follows.

scoring:
  title: The final score
  about: The seven ways to score
  steps:
    birds:
      say: >-
        The game is nearly over, so let's see what counts. First, each bird on your mat scores its points: 2, 5
        and 4 here. Birds in your hand score nothing.
    on_birds:
      say: >-
        Everything on a bird is 1 point: each egg (●), each cached food and each tucked card. The “+2” on the
        Willow Tit is cached food, and the “+3” on the Coot is tucked cards.
    bonus:
      say: >-
        Bonus cards score at the end, and the line above your hand shows how far they have come. {first} has two
        nest types in the forest, for 3 points.
    goals:
      say: >-
        Add the goals that you won, and 1 point for each token in your largest group on the map. Leftover food
        scores nothing, but it breaks a tie.
    last_turn:
      say: "{first}, this is the last turn. Food and cards are of no use any more, but eggs are points: lay eggs."
      why: Only eggs can still score for you.
    sheet:
      say: >-
        Two more eggs, and the game is over. The score sheet comes next. There, s shows where every point comes
        from, and Esc closes it.

group:
  title: The largest group
  about: Linking your tokens on the map
  steps:
    links:
      say: >-
        Every other row of the map is shifted, like bricks in a wall. So a space touches up to six others: two
        beside it, two above and two below. Your tokens that touch form a group, in any habitat.
    two_groups:
      say: >-
        Only your largest group scores, at 1 point a token. {first} has two groups of two, which makes just 2 points.
        {second}'s token lies in between.
    play:
      say: There is a way round, through E3 in the wetland. It wants a wingspan of 50 cm or more, so play the Coot.
      why: Only a new bird places a token, and the Coot matches E3.
    token:
      say: The line with ▸ says how large your group would be. E3 touches both of your groups, so choose that.
      why: Only E3 joins your two groups.
    result:
      say: >-
        One token took your largest group from 2 points to 5. Look out for such links, and for those that the
        other player needs: a space that is taken stays taken.

nectar:
  title: Nectar
  about: "Oceania: a wild food that spoils"
  steps:
    about:
      say: >-
        Oceania adds a sixth food: nectar ({nectar}). It pays for any food in a bird's cost, though not for a food
        that a power names. But what you haven't spent spoils when the round ends.
    mat:
      say: >-
        Oceania has its own mat, where one bird already makes a row give two. The ↻ in the forest lets you first
        pay any food for five new dice. {first}, gain food.
      why: The dice are where you get nectar.
    reset:
      say: No die shows nectar. Pay your rodent to roll all five.
      why: The Koel eats no rodents, and you will want your nectar.
    dice:
      say: Two faces of Oceania's dice offer nectar, one beside a seed and one beside a fruit. Take nectar from either.
      why: This lesson is about nectar, so take that.
    second_die:
      say: Take the other nectar too. You have one more turn to spend it in.
      why: This lesson is about nectar, so take that.
    majority:
      say: >-
        Spent nectar stays on the row where you spent it, as {nectar}4▴ in {second}'s forest. At the game's end, the
        most in each row scores 5 points and the second most 2. In a tie you get 3 each.
    trade:
      say: >-
        {second}, the ! warns that your nectar is about to spoil. In the wetland you can trade it (+) for a second
        card, and that is spending too. Draw from the deck, trade, and draw again.
      why: We draw twice from the deck, and pay the nectar in between.
    row:
      say: >-
        {first}, two nectar pay for the Koel, and go to its row. {second} has spent 4 in the forest, 1 in the
        grassland and 2 in the wetland. Play the Koel where that puts you in the lead.
      why: Add 2 to your nectar in a row. Where is that more than {second} has?
    token:
      say: >-
        The map has no nectar spaces: nectar matches the food that it stood in for. The Koel costs {invertebrate} and
        {fruit}. Put your token on a space that matches through the nectar.
      why: Look for {invertebrate} or {fruit} in the grassland.
    result:
      say: >-
        You lead in the grassland, which is worth 5 points if it stays so. The round is over, and your third nectar
        has spoiled. Spent nectar stays all game. A summary follows.

ways:
  title: New ways to play a bird
  about: "Europe: sideways, on top, or for cards"
  steps:
    about:
      say: >-
        Twelve birds of Europe can be played in a special way: sideways, on top of another bird, or with cards for
        food. Their white power says which. You may always play them as usual instead.
    sideways:
      say: The Heron may lie sideways over two slots, for the egg cost of the first. Play it, and choose sideways.
      why: Sideways, the Heron fills two slots for the price of one.
    one_token:
      say: It is still one bird, so it places one token. Choose D2, for the fish that you paid.
      why: Any match will do here, so let's take D2.
    two_slots:
      say: >-
        The Heron reaches as far as ↔│. The wetland now gives two cards, as it would with two birds. But the row has
        room for one bird fewer.
    hawk:
      say: >-
        {second} has no food. But the Sparrowhawk takes a card from your hand for each rodent in its cost. Play the
        Sparrowhawk.
      why: The Sparrowhawk is the one bird that you can play without food.
    prey:
      say: Pay with either card. It is tucked under the Sparrowhawk, where it is worth 1 point.
      why: Choose one of the two cards in your hand.
    no_rodent:
      say: You paid no food, so the rodent space doesn't match. Choose A5, for the platform nest.
      why: Any match will do here, so let's take A5.
    harrier:
      say: >-
        {first}, Montagu's Harrier may go on top of one of your birds in its habitat, even in a full row. That costs no
        food and no eggs. Play the Harrier.
      why: The Harrier is worth more than either bird in your grassland.
    cover:
      say: >-
        The bird below becomes a tucked card. You lose its points, its power, its eggs and its cached food, but keep
        its tucked cards. Cover the bird that costs you the fewest points.
      why: Each egg on the bird is a point that you lose too.
    token:
      say: The covered bird's token stays on the map, and the Harrier places one of its own. Choose F4, for its beak.
      why: F4 joins your two tokens in the grassland.
    result:
      say: >-
        The Harrier is worth 4 points, and has two tucked cards: the Junglefowl and the card that was under it. In a
        real game you choose the card, then the way to play it, and then the space.
