from tests.engine.tabletop import BIRDS, lay_out, make
from wingspan_asia import engine
from wingspan_asia.engine.moves import PayFood, Play
from wingspan_asia.language import speaking
from wingspan_asia.text.moves import move_command, move_label, move_sentence


def labels(state):
    question = engine.question(state)
    return [move_label(state, question, move) for move in question.moves]


def test_labels_leave_out_what_the_prompt_says():
    state = lay_out({"grassland": ["Rock Pigeon"], "food": {"fish": 1}})
    assert labels(state) == ["Gain food", "Lay eggs", "Draw cards"]
    assert labels(make(state, "lay eggs")) == ["Rock Pigeon", "Lay no eggs"]
    assert labels(make(state, "lay egg on Rock Pigeon")) == ["Rock Pigeon", "Done"]
    assert labels(make(state, "skip")) == ["Fish", "No trade"]
    assert labels(make(state, "skip")) == ["Use it", "Don't use it"]


def test_a_payment_is_a_sum():
    state = make(
        lay_out({"hand": ["Zebra Dove"], "food": {"seed": 1, "fish": 2}}), "play Zebra Dove in grassland"
    )
    assert labels(state) == ["Seed", "2 fish", "Seed + fish"]


def test_the_split_die_is_told_from_a_plain_one():
    state = make(lay_out(feeder=["seed", "invertebrate/seed"]), "gain food")
    assert labels(state) == ["Seed", "Invertebrate (split die)", "Seed (split die)", "Take nothing"]


def test_a_move_on_its_own():
    move = Play(BIRDS["Rook"], "grassland")
    assert move_sentence("Anna", move) == "Anna plays Rook in the grassland."
    assert move_sentence("Anna", PayFood(())) == "Anna pays nothing."
    with speaking("nl"):
        assert move_sentence("Anna", move) == "Anna speelt Roek in de weide."
        assert move_command(move) == "speel Roek in de weide"
