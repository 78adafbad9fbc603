# A step's `say` has four lines of 78 cells at most. Its `why` follows a text of `would`, in the same room.
# {first} and {second} are the two players.
progress: "{step}/{steps}"
go_on: Press Space to go on.
key:
  skip: skip step
  skip_all: skip all
help: >-
  The guide lights up what to choose, and Enter chooses it. Space goes a step on, Backspace a step back, and n
  skips to the last. You can't go wrong: another choice only gets an explanation.
menu:
  title: Learn to play
  intro: >-
    Never played Wingspan? Begin with the quick start. It is for two people at one keyboard, or for one who plays
    both sides.
  go_on: Go on
  saved: "Quick start · {progress} · {date}"
  lessons: Short lessons, in any order
  own: ""
  help: >-
    The quick start guides you through five turns each, and the same game then goes on freely. It is saved after
    every move, so you can stop and go on later. A lesson takes a minute or two, and isn't saved.

nudge:
  why: For now, let's follow the guide.
  choose: "Choose “{option}”."
would:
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
    only gives you something, it runs by itself, and the log says what it did.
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
    A round ends when you are both out of turns. Birds with a teal power act, the goal's leader scores it (in a tie, you both
    do) and the tray is renewed. Whoever lost the goal starts the next round, which is one turn shorter.
  final_score: >-
    That was the last round! You each add up birds, bonus cards and goals, and 1 point for each egg, cached food,
    tucked card and token in your largest group. On the score sheet, s shows where every point comes from.

error:
  no_words: this needs words, because the catalogue has none for its id
  too_long: a text has at most {most} characters
  not_a_duet: a guide starts from a turn or a round's end in a duet game
  player_with_move: a step with a move shows whoever makes it, so it takes no `player`
  refused: "'{move}' can't be done here. {reason} The open question: {question}"
  luck: this depends on luck; name the cards under `tray`, `deck` and `bonus_deck`, and the dice under `rolls`

quick_start:
  title: Quick start
  about: 15 minutes with a guide, then play on
  steps:
    welcome:
      say: >-
        Welcome! You each run a nature reserve and try to attract the finest birds to it. One of you plays
        {first} and the other {second}; on your own, play both.
    winning:
      say: >-
        Whoever has the most points after four rounds wins. Birds are worth points, and so are their eggs and a few
        things that you'll meet on the way. You take turns, and do just one action in each.
    mat:
      say: >-
        This is {first}'s mat, with {first}'s food beside the name. Its three rows are the habitats: forest,
        grassland and wetland. Each has room for five birds.
    hand:
      say: >-
        These are the birds in {first}'s hand. A line shows a bird's points, where it can live (F, G or W), the
        food that it costs, and its power. The worm stands for an invertebrate.
    play_tit:
      say: >-
        The first of the four actions is to play a bird. {first}, the Willow Tit lives in the forest and eats
        fruit, which you have. Choose it in your hand, with Enter or its number.
      why: Your mat is empty, and the Willow Tit is a cheap start that makes your forest better.
    pay:
      say: >-
        A bird has to be fed once, when you play it. The Willow Tit wants an invertebrate, a seed or a fruit, so
        pay your fruit.
      why: One fruit is enough, and you'll need the rodent soon.
    map:
      say: >-
        Each bird that you play also puts one of your tokens on this shared map. A forest bird takes one of the
        green spaces, most of which are in rows A and B. Tokens earn points, for one thing by helping you win
        each round's goal.
    match:
      say: >-
        The space must match the bird's nest, size or beak, or the food that you paid. Those that do
        are lit, each with its key. You paid fruit, so choose B1.
      why: We start with the plainest match, the fruit that you paid.
    play_pigeon:
      say: >-
        Now it is {second}'s turn, so {second}'s mat and hand come to the front. The Rock Pigeon scores no points itself,
        but it is very good at laying eggs. Play it in the grassland.
      why: The Rock Pigeon comes first, so that you can lay lots of eggs next turn.
    pay_seed:
      say: The Rock Pigeon wants an invertebrate or a seed. Pay your seed.
      why: One seed is enough, and the fish is for the Auklet.
    goal:
      say: >-
        Before you place the token, look at the goals: each round has one. Whoever has more tokens on the edge of
        the map when round 1 ends scores 2 points. {first} has one there already.
    edge:
      say: >-
        The Rock Pigeon's wingspan is 64 cm, so it matches “50+” on F2. That is in the bottom row, on the edge,
        and brings {second} level for the goal.
      why: Only F2 is on the edge, where it counts for this round's goal.
    gain_food:
      say: >-
        The second action is to gain food, and it belongs to the forest. {first}, the left of that row says what
        you get now: one die from the birdfeeder. The + after it means that a trade is on offer too. Choose
        “Gain food”.
      why: Your next birds need more food than you have.
    split_die:
      say: >-
        Each die that you take from the birdfeeder gives you the food that it shows. The split die gives an
        invertebrate or a seed, as you like. Take the seed, for your Junglefowl.
      why: The Junglefowl needs a seed, so we take that first.
    no_trade:
      say: >-
        A row with one, three or five birds also offers a trade: in the forest, a card from your hand for one more
        die. You want to play both of these birds, so choose “No trade”.
      why: It would buy one more die, but both birds are worth playing.
    brown:
      say: >-
        After a row's action, the brown powers of its birds work. A power that only gives you something runs by
        itself, as the Willow Tit's just did: it took a fruit from the feeder, the “+1” on it. A • marks what
        has just changed.
    cache_and_tuck:
      say: >-
        That fruit is cached: it stays on the bird, scores 1 point and can't be spent. Other birds tuck a card,
        which means that it goes face down under them. A tucked card scores 1 point too.
    lay_eggs:
      say: >-
        The third action is to lay eggs, and it belongs to the grassland. Each egg is a point, and each ○ on a bird
        is room for one. {second}, choose “Lay eggs”.
      why: Eggs are points, and this action also sets your Rock Pigeon to work.
    keep_fish:
      say: >-
        Both eggs (●●) went onto the Rock Pigeon, your only bird: where there is nothing to decide, the game does
        it for you. The grassland's trade is a food for one more egg, but keep your fish.
      why: It would buy one more egg, but the fish pays for your Auklet next turn.
    pigeon_power:
      say: >-
        Now the Rock Pigeon's brown power: you lay two more eggs, and {first} gets one too. A power that helps
        the other player or costs you something asks first, and you may say no. Here, two eggs for you are worth
        it.
      why: You gain two eggs here, and {first} only one.
    shared_egg:
      say: >-
        The Rock Pigeon is full now, with four eggs. And here is {first}'s share of its power: an egg on the Willow
        Tit. It comes just in time.
    egg_cost:
      say: >-
        The second and third bird in a row cost an egg as well as food, and the fourth and fifth cost two. {first},
        play the Sunbird in the forest, next to the Willow Tit. Your egg pays for it.
      why: A second bird in the forest gets you two dice at a time, and two powers.
    any_food:
      say: The egg is paid. The Sunbird eats any one food, so pay the rodent, and save the seed for the Junglefowl.
      why: The Junglefowl needs your seed, and one food is enough.
    map_bonus:
      say: >-
        A space with a + has a bonus: a die in the forest, an egg in the grassland, a card in the wetland. The
        Sunbird's star nest matches every nest. Choose A2, which is on the edge and has a bonus.
      why: A2 is on the edge, gives you a die and touches your other token.
    bonus_die:
      say: Here is your bonus, at once. Take the fish, and remember that only two rodents are left behind.
      why: The fish leaves two equal dice, and that will be useful next turn.
    bonus_card:
      say: >-
        You each have a bonus card, shown above your hand, that scores at the end of the game. {first}'s counts
        the nest types in the forest, and two types earn 3 points already.
    play_auklet:
      say: >-
        {second}, your bonus card wants different nest types in the wetland, so make a start there. The Auklet is
        worth 5 points for just one fish. As the first bird in its row, it costs no egg.
      why: The Auklet gives you the most points for your fish.
    group:
      say: >-
        Tokens that touch form a group, and at the end each token in your largest group is a point. The Auklet's
        beak points right, which matches F1, next to your token on F2. It has a bonus, too.
      why: F1 is on the edge, gives you a card and touches your other token.
    tray:
      say: >-
        The wetland's bonus is a card: one of the three face-up birds in the tray, or the unseen top of the deck.
        Take the Rook, which eats any one food.
      why: You have no food left, and the Rook is by far the cheapest bird here.
    two_dice:
      say: >-
        The more birds a row holds, the more its action gives: that is the heart of the game. {first}, with two
        birds your forest gives two dice. Gain food.
      why: Your forest now gives two dice and two powers for a single turn.
    reroll:
      say: >-
        When all the dice in the birdfeeder show the same face, you may first roll all five again. You want an
        invertebrate for the Junglefowl, not rodents, so reroll.
      why: A reroll is free, and may bring the invertebrate that you need.
    take_two:
      say: No invertebrate, alas. Take a fish and then a fruit all the same, because spare food has its use too.
      why: Any food will do, but the guide counts on a fish and then a fruit.
    right_to_left:
      say: >-
        Now the row's brown powers work, from right to left: first the Sunbird, then the Willow Tit. The Sunbird
        lets each of you roll a die and take that food. Use it.
      why: It helps {second} too, but you can use the extra food next turn.
    row_done:
      say: >-
        The log tells what happened. {first} rolled a rodent and {second} a fish, and then the Willow Tit cached
        another fruit. Every bird that you add makes its row do more.
    play_rook:
      say: >-
        {second}, that fish can pay for the Rook. It is the second bird in your grassland, so it costs an egg too.
        Play it, and watch where its token goes.
      why: With the Rook, your grassland lays three eggs at a time and has two powers.
    reset_space:
      say: >-
        No free grassland space matches the Rook, so its token went to the reset space; the count is under the
        goals. There it scores nothing. But in a later turn, {second} can spend it to renew the tray or the feeder.
    play_junglefowl:
      say: >-
        {first}, the Junglefowl costs an invertebrate and a seed, and you still have no invertebrate. You can play
        it all the same, as you'll see. Put it in your empty grassland, where it costs no egg.
      why: The Junglefowl has room for six eggs, and in the grassland it adds to each laying.
    two_for_one:
      say: >-
        When you play a bird, any two foods may stand in for one that you need. Pay the seed, and your two fish in
        place of the invertebrate.
      why: That works too, but two fish leave you a mix of foods.
    block:
      say: >-
        The Junglefowl's ground nest matches F3. That is on the edge and has a bonus, and it keeps {second}'s group
        from growing that way: a space holds only one token.
      why: F3 is on the edge, gives you an egg and gets in {second}'s way.
    bonus_egg:
      say: The grassland's bonus is an egg, on any of your birds that has room. Lay it on the Junglefowl.
      why: Any bird will do, but the Junglefowl has the most room.
    reset_tray:
      say: >-
        {second}, you need new birds, but those in the tray cost a lot of food. Spend your reset token on three
        new ones. That doesn't use up your action.
      why: Let's see a better tray first; you still get your action afterwards.
    draw_cards:
      say: That's better. The fourth and last action is to draw cards, and it belongs to the wetland. Choose it.
      why: You have just one bird left in your hand, and the tray has a good one.
    pick_card:
      say: Take the Redstart. It gives 4 points for one food, and its nest is a new type for your bonus card.
      why: The Redstart is cheap, and lives in the wetland that your bonus card counts.
    trade:
      say: The wetland's trade is an egg for one more card. You have eggs to spare, so this time make the trade.
      why: You have three eggs, and a spare card is about to come in useful.
    second_card:
      say: The tray is refilled only when your turn ends. Try your luck with the top of the deck.
      why: Let's see how drawing blind works.
    auklet_power:
      say: >-
        The action is done, so the wetland's brown power follows. The Auklet goes fishing: you roll two dice, and a
        fish is cached on it for a point. Use it.
      why: It costs nothing, and may win you a point.
    card_for_fish:
      say: >-
        A catch! The Auklet also lets each of you discard a card for a fish, though {first} has no cards. Give up
        the costly Monal that you just drew: a fish pays for your Egret.
      why: The Monal costs three foods, and a fish lets you play the Egret next turn.
    standing:
      say: >-
        {first} leads this round's goal 3 to 2, but you each have three turns left in the round. {first} needs
        new cards, and {second} can play the Egret, so it is all to play for.
    on_your_own:
      say: >-
        You know all four actions, so the game is yours from here, with real luck. A tip comes up when something
        is new. From now on, h gives a hint, i shows any card, ? helps, and q stops: the game is saved.

brown:
  title: Brown powers
  about: With their row's action, from right to left
  steps:
    about:
      say: >-
        Most birds have a brown power. It works each time that you take the action of the bird's row, after the
        row's own gain. {first} has two such birds in the grassland.
    action:
      say: The grassland's action is to lay eggs, so that is what sets these two to work. Choose “Lay eggs”.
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
      say: "{first}, choose “Lay eggs”, and see what the Koel does."
      why: The Koel answers only when you lay eggs as your action.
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
        The four rounds have 8, 7, 6 and 5 turns for each player. {first} is out of turns and {second} has one
        left, as the top of the mat shows. After that turn, the round ends.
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
        The tray has three new birds, and you keep everything that you have. {first} lost the goal, and so starts
        round 2; after a tie, the other player than last time starts. A summary follows.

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
      say: Each option says how large your group would be. E3 touches both of your groups, so choose that.
      why: Only E3 joins your two groups.
    result:
      say: >-
        One token took your largest group from 2 points to 5. Look out for such links, and for those that the
        other player needs: a space that is taken stays taken.
