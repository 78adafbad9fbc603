from tests.engine.tabletop import deal, lay_out, make
from wingspan_asia import engine
from wingspan_asia.engine import view
from wingspan_asia.language import speaking
from wingspan_asia.text.questions import explanation, prompt


def asked(state):
    return prompt(state, engine.question(state))


def test_an_action_its_trade_and_a_share_each_say_who_gives_the_eggs():
    state = lay_out({"grassland": ["Rock Pigeon"], "food": {"fish": 1}}, {"grassland": ["Rook"]})
    assert asked(state) == "White, what do you do this turn?"
    assert asked(make(state, "lay eggs")) == "White, you may lay 2 eggs. On which birds?"
    assert asked(make(state, "lay egg on Rock Pigeon")) == "White, you may lay 1 more egg. On which bird?"
    assert asked(make(state, "skip")) == "White, trade a food for one more egg?"
    assert asked(make(state, "discard fish")) == "White, your trade lets you lay an egg. On which bird?"
    assert asked(make(state, "skip")) == "White, do you use the power of Rock Pigeon?"
    make(state, "use Rock Pigeon", "skip")
    assert asked(state) == "Black, Rock Pigeon lets you lay an egg. On which bird?"
    assert explanation(state, engine.question(state)).endswith("your share in another player's Rock Pigeon.")
    with speaking("nl"):
        assert asked(state) == "Black, dankzij Rotsduif mag je een ei leggen. Op welke vogel?"


def test_playing_a_bird_onto_a_bonus_space():
    state = lay_out({"hand": ["Zebra Dove"], "food": {"seed": 1, "fish": 1}})
    assert (
        asked(make(state, "play Zebra Dove in grassland")) == "White, which food do you pay for Zebra Dove?"
    )
    assert asked(make(state, "pay seed")) == "White, where does your duet token go?"
    assert asked(make(state, "place D5")) == "White, the bonus space lets you lay an egg. On which bird?"


def test_a_copied_power_names_both_birds():
    state = lay_out({"grassland": ["Common Myna"]}, {"grassland": ["Rock Pigeon"]})
    make(state, "lay eggs", "skip", "copy Rock Pigeon")
    assert asked(state) == "White, Common Myna (as Rock Pigeon) lets you lay 2 eggs. On which birds?"


def test_the_set_up_counts_down_and_reads_the_same_to_an_onlooker():
    state = deal("duet", 0)
    assert asked(state) == "A, keep 5 of these birds and foods. Which ones?"
    make(state, "keep seed")
    assert asked(state) == asked(view(state)) == "A, keep 4 more birds or foods. Which ones?"
