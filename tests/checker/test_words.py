import pytest

from tests.checker.checking import scenario
from tests.tui.pointing import in_each_language
from wingspan_asia.checker.fact_words import facts_words, found_words
from wingspan_asia.content.terms import BASIC_FOODS, HABITATS
from wingspan_asia.engine import Score
from wingspan_asia.language import set_language


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("must: {White.forest: 4}", "White has 4 birds in the forest"),
        ("can: {White.tokens: [B4]}", "White's token is on B4"),
        ('can: {White.food.seed: ">1"}', "White has more than 1 seed"),
        ("cannot: {Rook.eggs: 2, over: true}", "Rook has 2 eggs and the game is over"),
        ("must: {Black.hand: []}", "Black has no card in hand"),
    ],
)
def test_facts_in_words(claim, words):
    assert facts_words(scenario(claim).claims[0].facts) == words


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
    parts += [f"food.{food}" for food in BASIC_FOODS] + [f"score.{part}" for part in Score._fields]
    facts = {f"White.{part}": 1 for part in parts} | {"round": 2, "feeder": 1, "tray": 1, "winners": []}
    read = scenario({"sets": ["asia", "oceania"], "must": facts | {"turn": "Black", "first": "Black"}})
    lists = {f"White.{part}": [] for part in (*HABITATS, "hand", "bonus", "tokens")} | {
        "tray": [],
        "over": False,
    }
    more = {f"Rook.cached.{food}": "!=1" for food in BASIC_FOODS} | {"White.goal.edge": 1, "feeder": ["fish"]}
    assert "." not in facts_words(scenario({"must": lists | more}).claims[0].facts)
    (claim,) = read.claims
    assert "." not in facts_words(claim.facts)
    assert "White" in found_words(claim.facts, read.start)
