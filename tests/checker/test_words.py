import pytest

from tests.checker.checking import scenario
from tests.tui.pointing import in_each_language
from wingspan_asia.checker.words import claim_words, facts_words, instead_words
from wingspan_asia.content.terms import FOODS, HABITATS
from wingspan_asia.engine import Score
from wingspan_asia.language import set_language


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("must: {White.forest: 4}", "It must end with White's birds in the forest: 4"),
        ('can: {White.food.seed: ">1"}', "It can end with White's seeds: more than 1"),
        ("cannot: {Rook.eggs: 2, over: true}", "It can't end with Rook's eggs: 2; the game over: yes"),
        ("must: {Black.hand: []}", "It must end with Black's cards in hand: none"),
    ],
)
def test_a_claim_in_words(claim, words):
    assert claim_words(scenario(claim).claims[0]) == words


@in_each_language
def test_every_kind_of_fact_has_words(code):
    set_language(code)
    parts = [
        *HABITATS,
        "food",
        "eggs",
        "cached",
        "tucked",
        "reset",
        "turns",
        "hand",
        "bonus",
        "tokens",
        "score",
    ]
    parts += [f"food.{food}" for food in FOODS] + [f"score.{part}" for part in Score._fields]
    facts = {f"White.{part}": 1 for part in parts} | {"round": 2, "feeder": 1, "tray": 1, "winners": []}
    read = scenario({"must": facts | {"turn": "Black", "first": "Black"}})
    (claim,) = read.claims
    assert "." not in facts_words(claim.facts)
    assert "White" in instead_words(claim.facts, read.start)
