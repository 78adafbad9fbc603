from dataclasses import replace
from typing import get_args

import pytest
from rich.cells import cell_len

from wingspan_asia.content.names import fold
from wingspan_asia.content.terms import Symbol
from wingspan_asia.language import ENGLISH, languages, messages, speaking
from wingspan_asia.text import names
from wingspan_asia.text.icons import symbol_icon


def test_no_two_birds_of_asia_and_the_expansions_share_a_name(box, each_language):
    for cells in range(12, 36):
        found = [names.name_within(bird, cells) for bird in box.birds.values() if bird.set != "base"]
        assert len(set(map(fold, found))) == 90 + 81 + 95
        assert [name for name in found if "…" in name] == []


def test_no_two_birds_of_asia_share_a_name_on_the_smallest_mat(box, each_language):
    for cells in range(8, 12):
        found = {names.name_within(bird, cells) for bird in box.birds.values() if bird.set == "asia"}
        assert len(found) == 90, cells


def test_every_name_fits(box, each_language):
    for cells in range(24):
        assert [bird for bird in box.birds if cell_len(names.name_within(bird, cells)) > cells] == []


@pytest.mark.parametrize(
    ("code", "bird", "expected"),
    [
        (
            "en",
            "Stork-Billed Kingfisher",
            {23: "Stork-Billed Kingfisher", 12: "Stork-Billed", 10: "Stork-Bill"},
        ),
        ("en", "Eurasian Eagle-Owl", {12: "Eagle-Owl", 8: "Owl"}),
        ("nl", "Common Tailorbird", {22: "Langstaartsnijdervogel", 18: "Snijdervogel", 8: "Snijder"}),
        ("nl", "Great Spotted Woodpecker", {12: "Bonte specht", 8: "Specht"}),
        ("nl", "Red-Bellied Woodpecker", {14: "Roodbuikspecht", 12: "Specht"}),
    ],
)
def test_a_name_is_shortened_to_real_words(code, bird, expected):
    with speaking(code):
        assert {cells: names.name_within(bird, cells) for cells in expected} == expected


def test_a_name_that_fits_is_not_shortened(box, each_language):
    fitting = [bird for bird in box.birds.values() if cell_len(names.card_name(bird)) <= 12]
    assert [names.short_name(bird) for bird in fitting] == [names.card_name(bird) for bird in fitting]


def test_no_name_stands_for_two_cards_in_any_language(box):
    owners = {}
    for card in (*box.birds, *box.bonus_cards):
        for name in (*names.all_card_names(card), *names.all_short_names(card)):
            assert owners.setdefault(fold(name), card) == card


@pytest.mark.parametrize("code", languages())
def test_the_catalogue_names_the_cards_in_the_box_and_no_others(box, code):
    cards = {*box.birds, *box.bonus_cards, *(card.name for card in box.automa.bonus_cards)}
    listed = [key.split(".", 1) for key in messages(code, "names") if key != "kinds"]
    assert {name for form, name in listed if form == "full"} == (set() if code == ENGLISH else cards)
    assert {name for form, name in listed if form != "full"} <= box.birds.keys()


def test_a_card_is_named_by_its_record_or_its_english_name(box):
    with speaking("nl"):
        assert names.card_name(box.birds["Eurasian Coot"]) == names.card_name("Eurasian Coot") == "Meerkoet"
        assert names.card_name("Forest Population Monitor") == "Toezichthouder bospopulatie"


@pytest.mark.parametrize(
    ("name", "full", "short"),
    [
        ("Dodo", "Dodo", "Dodo"),
        ("Lesser Garden Dodo", "Lesser Garden Dodo", "Garden Dodo"),
        ("丹頂鶴丹頂鶴丹", "丹頂鶴丹頂鶴丹", "丹頂鶴丹頂…"),
        ("Red\x1b[31m", "Red\\x1b[31m", "Red\\x1b[31m"),
    ],
)
def test_a_bird_of_your_own_keeps_its_name(box, each_language, name, full, short):
    bird = replace(box.birds["Rook"], name=name)
    assert (names.card_name(bird), names.short_name(bird)) == (full, short)


def test_foods_are_counted_in_a_fixed_order():
    assert names.foods_text(["fish", "seed", "seed"]) == "2 seeds and 1 fish"
    assert names.foods_text({"rodent": 2, "seed": 0}) == "2 rodents"
    assert names.foods_text([]) == "no food"
    with speaking("nl"):
        assert names.foods_text(["fish", "seed", "fish", "rodent"]) == "1 zaad, 2 vissen en 1 knaagdier"


def test_symbols_fit_a_space_and_differ(each_language):
    symbols = get_args(Symbol)
    assert max(cell_len(symbol_icon(symbol)) for symbol in symbols) <= 3
    assert len(set(map(symbol_icon, symbols))) == len(set(map(names.symbol_name, symbols))) == 13


def test_the_split_face_names_both_foods():
    assert names.face_name("invertebrate/seed") == "invertebrate/seed"
    with speaking("nl"):
        assert names.face_name("invertebrate/seed") == "ongewervelde/zaad"


def test_every_goal_has_a_name_that_fits_and_a_text(box, each_language):
    goals = box.goals.values()
    assert [goal.id for goal in goals if names.goal_name(goal) == goal.id] == []
    assert max(cell_len(names.goal_name(goal)) for goal in goals) <= 24
    assert len(set(map(names.goal_name, goals))) == len(set(map(names.goal_text, goals))) == len(box.goals)


def test_a_goal_is_worded_by_what_it_counts(box):
    assert names.goal_name(replace(box.goals["forest"], where="edge")) == "Tokens on the edge"
    fewest_in_forest = replace(box.goals["forest"], fewest=True)
    assert names.goal_name(fewest_in_forest) == "forest"
    assert "goal_tiles.yaml" in names.goal_text(fewest_in_forest)


def test_parsers_get_the_names_in_every_language():
    assert names.all_card_names("Rook") == ("Rook", "Roek")
    assert {"seed", "seeds", "zaad", "zaden"} <= set(names.all_food_names("seed"))
    assert {"wetland", "moeras", "het moeras"} <= set(names.all_habitat_names("wetland"))
    assert {"bowl", "komnest"} <= set(names.all_nest_names("bowl"))
