from dataclasses import fields, replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.tabletop import BIRDS, CONTENT, lay_out
from tests.strategies import CHARACTERS
from wingspan_asia.content.terms import FOODS, HABITATS, NEST_TYPES
from wingspan_asia.engine.moves import MOVE_TYPES, KeepBonusCard, KeepCard
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import speaking
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import all_card_names, all_short_names
from wingspan_asia.text.parse import parse_move, parse_move_in

AWKWARD_PLAYERS = ["No", "no", "Jo to Bo", "A  B", "Jr.", "Jr", "-", "the end", "Zoë", "Zoe", "{what}", "鳥"]
AWKWARD_BIRDS = [
    "Seed",
    "Food",
    "Cards",
    "From Deck",
    "Egg from Rook",
    "Bird in Forest",
    "Rook under Smew",
    "Owl on a Post",
    "Back to Front",
    "Gull Sp.",
    "Tern (Arctic), 2+1",
]
OWN_BIRDS = {name: replace(BIRDS["Rook"], name=name) for name in AWKWARD_BIRDS}
AWKWARD = replace(CONTENT, birds={**BIRDS, **OWN_BIRDS})


def parsed(text):
    return str(parse_move(CONTENT, ["Anna", "No"], text))


def refusal(text):
    with pytest.raises(WingspanError) as caught:
        parsed(text)
    return str(caught.value)


def every_move(move_type, birds):
    slots = {
        "bird": birds,
        "card": birds,
        "bonus": [CONTENT.bonus_cards["Forest Ranger"]],
        "face": ["invertebrate/seed", "fruit/nectar"],
        "food": FOODS,
        "foods": [(), ("seed",), ("seed", "seed", "fish")],
        "habitat": HABITATS,
        "nest": NEST_TYPES,
        "number": range(1, 6),
        "player": AWKWARD_PLAYERS,
        "space": CONTENT.spaces,
    }
    return [move_type(*values) for values in product(*(slots[field.name] for field in fields(move_type)))]


def test_a_move_parses_back_whatever_birds_and_players_are_called():
    for move_type in MOVE_TYPES:
        for move in every_move(move_type, OWN_BIRDS.values()):
            assert parse_move(AWKWARD, AWKWARD_PLAYERS, str(move)) == move


def test_a_move_parses_back_from_its_command(each_language):
    for move_type in MOVE_TYPES:
        for move in every_move(move_type, [BIRDS["Rook"], BIRDS["Black-Naped Oriole"]]):
            assert parse_move(CONTENT, AWKWARD_PLAYERS, move_command(move)) == move


@given(st.lists(st.sampled_from(FOODS), min_size=1, max_size=8), st.sampled_from([" + ", ",", " and ", " "]))
def test_a_payment_may_be_typed_in_any_order(foods, joiner):
    assert parse_move(CONTENT, [], "pay " + joiner.join(foods)).foods == tuple(sorted(foods, key=FOODS.index))


def test_every_name_of_every_card_means_that_card():
    for card in (*BIRDS.values(), *CONTENT.bonus_cards.values()):
        for name in (*all_card_names(card), *all_short_names(card)):
            assert parse_move(CONTENT, [], f"keep {name}") in (KeepCard(card), KeepBonusCard(card))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  PLAY  zebra\tdove in the Grassland. ", "play Zebra Dove in grassland"),
        ("play olive backed sunbird into forests", "play Olive-Backed Sunbird in forest"),
        ("use Anna’s Hummingbird", "use Anna's Hummingbird"),
        ("draw Coot from the tray", "draw Eurasian Coot"),
        ("draw a card from the deck", "draw from deck"),
        ("pay 1 fish and 2 seeds", "pay seed + seed + fish"),
        ("pay fish,seed", "pay seed + fish"),
        ("pay with two fruits & an invert", "pay invertebrate + fruit + fruit"),
        ("pay 2x rodent", "pay rodent + rodent"),
        ("pay no food", "pay nothing"),
        ("pay an egg from Rook", "discard egg from Rook"),
        ("place c6", "place C6"),
        ("put a token on the reset space", "place reset"),
        ("lay an egg on Rook", "lay egg on Rook"),
        ("take food", "gain food"),
        ("take a seed from the supply", "gain seed"),
        ("take Seeds", "take seed"),
        ("pass", "skip"),
        ("give Rook to no", "give Rook to No"),
        ("keep Cartographer", "keep Cartographer"),
        ("speel Roek in het bos", "play Rook in forest"),
        ("leg eieren", "lay eggs"),
        ("leg een ei op de Roek", "lay egg on Rook"),
        ("betaal 2 zaden en één vis", "pay seed + seed + fish"),
        ("pak ongew.", "take invertebrate"),
        ("beeindig beurt", "end turn"),
        ("stop Roek onder Matkop weg", "tuck Rook under Willow Tit"),
    ],
)
def test_a_move_as_people_type_it(typed, meant):
    assert parsed(typed) == meant


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("play Zebra Dvoe in forest", "no bird 'Zebra Dvoe'; did you mean Zebra Dove?"),
        ("keep Zebra Dvoe", "no bird 'Zebra Dvoe'; did you mean Zebra Dove?"),
        ("discard egg from Rok", "no bird 'Rok'; did you mean Rook?"),
        ("keep Cartografer", "no bonus card 'Cartografer'; did you mean Cartographer?"),
        ("pay fish + sead", "no food 'sead'; did you mean seed?"),
        ("play Rook in sky", "no habitat 'sky'; choose from forest, grassland or wetland"),
        ("place G7", "no space 'G7' on the map; choose from A1 to F6, or reset"),
        ("give Rook to Xerxes", "no player 'Xerxes'; choose from Anna or No"),
        ("take 2 seeds", "'2 seeds' is more than one food; make a move for each"),
        ("place rest", "'place rest' is not a move; did you mean 'place reset'?"),
        ("paly Rook in forest", "'paly Rook in forest' is not a move; did you mean 'play Rook in forest'?"),
        ("play Rook", "'play Rook' is not a move; try 'play BIRD in HABITAT'"),
        ("lay 2 eggs on Rook", "'lay 2 eggs on Rook' is not a move; try 'lay eggs' or 'lay an egg on BIRD'"),
    ],
)
def test_a_slip_gets_a_suggestion(typed, error):
    assert refusal(typed) == error


def test_an_error_is_in_the_users_language():
    with speaking("nl"):
        assert refusal("speel Roek") == "'speel Roek' is geen zet; probeer 'speel VOGEL in LEEFOMGEVING'"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        ".",
        "pay 2",
        "pay and",
        "pay 999999 seeds",
        "reroll ½ dice",
        "tuck " + "under " * 60,
        "x\x1b " * 10**5,
    ],
    ids=lambda typed: ascii(typed[:20]),
)
def test_garbage_gets_a_short_printable_error(typed):
    error = refusal(typed)
    assert error.isprintable()
    assert len(error) < 200


WORDS = sorted(
    {
        *" ".join(move.notation for move in MOVE_TYPES).split(),
        "Rook",
        "seed",
        "2",
        "+",
        "C6",
        "No",
        "leg",
        "af",
        ".",
    }
)


@settings(max_examples=200, derandomize=True)
@given(
    st.text(CHARACTERS)
    | st.lists(st.sampled_from(WORDS) | st.text(CHARACTERS, max_size=3), max_size=6).map(" ".join)
)
def test_any_text_is_a_move_or_one_of_our_errors(text):
    try:
        move = parsed(text)
    except WingspanError as error:
        move = None
        # These two belong in names, so an error may quote them as they are.
        message = str(error).replace("\N{ZERO WIDTH JOINER}", "").replace("\N{NO-BREAK SPACE}", "")
    assert message.isprintable() if move is None else parsed(move) == move


def test_an_error_proposes_only_the_foods_in_play():
    state = lay_out()
    with pytest.raises(WingspanError, match=r"choose from invertebrate, seed, fish, fruit or rodent$"):
        parse_move_in(state, "gain xyzzy")
    state.components = replace(state.components, foods=("seed", "fish"))
    for text in ("gain xyzzy", "gain rodnet"):
        with pytest.raises(WingspanError, match=r"choose from seed or fish$"):
            parse_move_in(state, text)
    assert str(parse_move_in(state, "gain rodent")) == "gain rodent"
