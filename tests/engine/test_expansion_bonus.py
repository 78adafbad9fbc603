"""The bonus cards of Europe and Oceania."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.tabletop import BIRDS, CONTENT, empty_seat, lay_out, make
from wingspan_asia.content.terms import HABITATS, NEST_TYPES
from wingspan_asia.engine import bonus_progress, cards_in_play, counts_for
from wingspan_asia.text.events import log_lines

BANDED = "Smew, Wild Turkey, Barn Owl, Kea, Bushtit, American Crow, Asian Koel"
THREE_FOODS = "Smew, Wild Turkey, Emu, Bobolink, Baya Weaver"
# By power: none, white, brown, pink, teal, yellow.
NONE, WHITE, BROWN, PINK, TEAL, YELLOW = "Hooded Warbler", "Smew", "Rook", "Asian Koel", "Twite", "Kākāpō"
BOWL, CAVITY, GROUND, PLATFORM = "Twite", "Smew", "Brant", "Rook"
ONE_SET = f"{BOWL}, {CAVITY}, {GROUND}, {PLATFORM}"

# Card, the rows of the mat, points. A bird that is named twice in a row lies sideways.
CASES = [
    ("Behaviorist", (WHITE, BROWN, TEAL), 3),
    ("Behaviorist", (f"{WHITE}, {PINK}", f"{BROWN}, {NONE}", f"{TEAL}, {YELLOW}"), 6),
    ("Behaviorist", (WHITE, BROWN, NONE), 0),
    ("Behaviorist", (WHITE, BROWN, ""), 0),
    ("Behaviorist", (f"{BROWN}, {TEAL}", f"{PINK}, {YELLOW}", "Grey Heron, Grey Heron"), 6),
    ("Ethologist", ("", "", ""), 0),
    ("Ethologist", (f"{WHITE}, {NONE}", BROWN, TEAL), 2),
    ("Ethologist", (f"{WHITE}, {PINK}", f"{BROWN}, {NONE}, {TEAL}, Mallard", YELLOW), 6),
    ("Ethologist", (f"{NONE}, {BROWN}, {PINK}, {TEAL}, {YELLOW}", "", ""), 10),
    ("Mechanical Engineer", (ONE_SET, "", ""), 3),
    ("Mechanical Engineer", (f"{BOWL}, {CAVITY}", f"{GROUND}, Willet", "Asian Koel"), 0),
    ("Mechanical Engineer", (f"{CAVITY}, {PLATFORM}", "Bushtit", "Canvasback"), 3),
    ("Mechanical Engineer", (ONE_SET, "Barn Owl, Osprey", "Bushtit, Canvasback"), 8),
    ("Mechanical Engineer", (f"{BOWL}, {CAVITY}, {PLATFORM}", "Blue Jay, Barn Owl, Osprey", "Bushtit"), 3),
    ("Site Selection Expert", (BOWL, CAVITY, GROUND), 0),
    ("Site Selection Expert", (BOWL, "", "Blue Jay"), 1),
    ("Site Selection Expert", (f"{PLATFORM}, {GROUND}", "Osprey, Willet", "Anhinga"), 4),
    ("Site Selection Expert", (BOWL, "Bushtit", GROUND), 1),
    ("Site Selection Expert", (BOWL, "Bushtit", "Canvasback"), 3),
    ("Site Selection Expert", ("Asian Koel", "Brown-Headed Cowbird", "Bushtit"), 0),
    ("Site Selection Expert", ("Long-Tailed Tit, Long-Tailed Tit", "Rook, Twite", "Black Stork"), 4),
]
RUNS = [
    ("Goldcrest, Bullfinch", 0),  # 15, 24
    ("Goldcrest, Black Woodpecker, Bullfinch, Eurasian Jay", 0),  # 15, 70, 24, 56
    ("Goldcrest, Bullfinch, Black Woodpecker, Eurasian Jay, Azure Tit", 3),  # 15, 24, 70, 56, 22
    ("Goldcrest, Black Woodpecker, Eurasian Jay, Bullfinch, Great Tit", 5),  # 15, 70, 56, 24, 24
    ("Goldcrest, Great Tit, Bullfinch, Kākāpō, Black Woodpecker", 8),  # 15, 24, 24, any, 70
    ("Goldcrest, Black Woodpecker, Kākāpō, Bullfinch", 3),  # 15, 70, any, 24
    ("Goldcrest, Grey Heron, Grey Heron", 0),
]
TESTED = {"Bird Bander", "Diet Specialist", "Citizen Scientist", *(case[0] for case in CASES)}
TESTED |= {f"{habitat.title()} Data Analyst" for habitat in HABITATS}


def birds(text):
    return [BIRDS[name] for name in text.split(", ") if name]


def seat_with(rows):
    seat = empty_seat()
    for habitat, row in rows.items():
        for bird in birds(row):
            seat.put_bird(bird, habitat)
    return seat


def points(card, seat):
    return bonus_progress(seat, CONTENT.bonus_cards[card]).points


def test_these_cards_come_with_their_sets_only():
    def dealt(*sets):
        return {card.name for card in cards_in_play(CONTENT, ("asia", "base", *sets))[1]}

    assert dealt("europe", "oceania") - dealt() == TESTED
    assert len(dealt("europe") - dealt()) == 5


@pytest.mark.parametrize(("card", "rows", "expected"), CASES)
def test_cards_that_go_by_the_whole_mat(card, rows, expected):
    assert points(card, seat_with(dict(zip(HABITATS, rows, strict=True)))) == expected


@pytest.mark.parametrize(("row", "expected"), RUNS)
def test_an_analyst_pays_for_the_longest_run_in_its_own_row(row, expected):
    for card, habitat in product(HABITATS, HABITATS):
        assert points(f"{card.title()} Data Analyst", seat_with({habitat: row})) == expected * (
            card == habitat
        )


@pytest.mark.parametrize(
    ("card", "hits", "misses", "expected"),
    [
        ("Bird Bander", BANDED, "Rook, Mallard", [0, 0, 0, 4, 4, 7, 7]),
        ("Diet Specialist", THREE_FOODS, "Blue Rock-Thrush, Twite", [0, 3, 3, 6, 6]),
    ],
)
def test_cards_that_go_by_the_printed_bird_of_any_set(card, hits, misses, expected):
    seat, found = seat_with({"forest": misses}), []
    for bird in birds(hits):
        assert counts_for(bird, CONTENT.bonus_cards[card]) == "yes"
        seat.put_bird(bird, "wetland")
        found.append(points(card, seat))
    assert found == expected


def test_citizen_scientist_counts_birds_and_not_cards():
    seat, found = seat_with({"forest": f"{BANDED}, Greylag Goose"}), []
    for bird in reversed(seat.birds()):
        seat.tucked[bird] = tuple(birds("Rook, Twite"))
        found.append(points("Citizen Scientist", seat))
    assert found == [0, 0, 0, 3, 3, 3, 6, 6]
    assert counts_for(BIRDS["Smew"], CONTENT.bonus_cards["Citizen Scientist"]) == "maybe"


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.sampled_from(sorted(BIRDS)), unique=True, max_size=15))
def test_the_stars_make_as_many_sets_of_nests_as_they_can(names):
    nests = [BIRDS[name].nest for name in names]
    lacking = [sum(max(sets - nests.count(nest), 0) for nest in NEST_TYPES) for sets in range(1, 5)]
    progress = bonus_progress(
        seat_with({"forest": ", ".join(names)}), CONTENT.bonus_cards["Mechanical Engineer"]
    )
    assert progress.n == sum(n <= nests.count("star") for n in lacking)
    assert len(progress.birds) == 4 * progress.n


def test_the_others_learn_only_how_many_bonus_cards_are_kept_and_discarded():
    white = {"hand": ["Abbott's Booby"], "food": {"fish": 2}, "bonus": ["Oologist"]}
    state = lay_out(white, mode="standard", sets=["base", "oceania"], bonus_deck=["Forester"])
    make(
        state, "play Abbott's Booby in wetland", "use Abbott's Booby", "discard Oologist", "discard Forester"
    )
    own, other = (
        " ".join(line.text for line in log_lines(["A", "B"], [event.visible_to(seat) for event in state.log]))
        for seat in (0, 1)
    )
    assert "discards the bonus cards Oologist and Forester" in own
    assert "keeps 3 bonus cards" in other
    assert "discards 2 bonus cards" in other
