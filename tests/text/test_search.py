import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wingspan_asia.language import speaking
from wingspan_asia.text.search import CardFilter, search_cards


@pytest.fixture(scope="module")
def cards(box):
    return [*box.birds.values(), *box.bonus_cards.values()]


def names(cards, query="", **only):
    return [card.name for card in search_cards(cards, query, CardFilter(**only)).cards]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("rook", "Rook"),
        ("  ZEBRA   dove ", "Zebra Dove"),
        ("dove zebra", "Zebra Dove"),
        ("annas hum", "Anna's Hummingbird"),
        ("anna’s", "Anna's Hummingbird"),
        ("eagleowl", "Eurasian Eagle-Owl"),
        ("indische koel", "Asian Koel"),
        ("hop", "Eurasian Hoopoe"),
        ("Lanius cristatus", "Brown Shrike"),
        ("Am. Kestrel", "American Kestrel"),
        ("kaartenm", "Cartographer"),
    ],
)
def test_the_best_match_comes_first(cards, each_language, query, first):
    found = search_cards(cards, query)
    assert (found.cards[0].name, found.near) == (first, False)


def test_a_whole_word_comes_before_part_of_one(cards):
    found = names(cards, "crow")
    assert [name.removesuffix(" Crow") for name in found[:6]] == [
        "American",
        "Carrion",
        "Fish",
        "Hooded",
        "House",
        "Large-Billed",
    ]
    assert "Red-Crowned Crane" in found[6:]


@pytest.mark.parametrize(("query", "meant"), [("Zebra Dvoe", "Zebra Dove"), ("meerkot", "Eurasian Coot")])
def test_a_slip_gives_near_misses(cards, query, meant):
    found = search_cards(cards, query)
    assert (found.cards[0].name, found.near) == (meant, True)


@pytest.mark.parametrize("query", ["xyzzy", "[b]", "q" * 10_000])
def test_nonsense_finds_nothing(cards, query):
    found = search_cards(cards, query)
    assert (found.cards, found.near) == ([], False)


def test_without_a_query_all_cards_are_listed_by_the_name_shown(box):
    assert names(box.birds.values())[:2] == ["Abbott's Booby", "Acorn Woodpecker"]
    with speaking("nl"):
        assert names(box.birds.values())[0] == "Great Cormorant"  # Aalscholver


def test_sets(cards):
    assert len(names(cards, sets=("asia",))) == 90 + 14
    assert len(names(cards, sets=("base",))) == 180 + 26


def test_filters_add_up_and_leave_bonus_cards_out(cards):
    assert names(cards, sets=("asia",), color="pink") == ["Asian Koel", "Violet Cuckoo"]
    assert names(cards, "dove", sets=("asia",), habitat="forest", food="fruit") == ["Asian Emerald Dove"]


def test_a_star_nest_is_found_under_every_type(box):
    def nests(nest):
        return {bird.nest for bird in search_cards(box.birds.values(), only=CardFilter(nest=nest)).cards}

    assert (nests("bowl"), nests("star"), nests("none")) == ({"bowl", "star"}, {"star"}, {"none"})


@pytest.mark.parametrize(
    ("card", "counts", "does_not"),
    [
        ("Cartographer", "Asian Koel", "Rook"),
        ("Endangered Species Protector", "Great Indian Bustard", "Rook"),
        ("Avian Theriogenologist", "Rook", "Asian Koel"),
        ("Breeding Manager", "Yellow Bittern", "Rook"),
        ("Wetland Ranger", "Asian Koel", "Rook"),
        ("Wetland Population Monitor", "Yellow Bittern", "Asian Koel"),
    ],
)
def test_a_bonus_card_finds_the_birds_that_could_count(box, cards, card, counts, does_not):
    found = names(cards, bonus=box.bonus_cards[card])
    assert counts in found
    assert does_not not in found


@settings(derandomize=True, max_examples=20, deadline=None)
@given(data=st.data())
def test_any_piece_of_a_name_finds_its_card(cards, data):
    card = data.draw(st.sampled_from(cards))
    start = data.draw(st.integers(0, len(card.name) - 1))
    assert card.name in names(cards, card.name[start : start + data.draw(st.integers(1, 12))])
