"""Texts about the mat and the dice follow `components.yaml`."""

import pytest

from tests.content.samples import built_in
from tests.engine.tabletop import make
from wingspan_asia import engine
from wingspan_asia.checker.scenario import scenario_from
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.checker.words import die_faces_words
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.questions import explanation

TRADES, DIE = "[0, 1, 0, 1, 0, 1]", "fruit, rodent, invertebrate/seed]"


def walkthrough(old, new):
    content = content_from_texts({"components.yaml": built_in("components.yaml").replace(old, new)})
    white = {"hand": ["Rook", "Smew"]}
    return Walkthrough(scenario_from(content, {"players": {"White": white, "Black": {}}}))


def test_help_and_the_log_tell_of_both_trades():
    state = walkthrough(TRADES, "[2, 0, 1, 0, 0, 0]").game.state.copy()
    state.log = []
    make(state, "gain food", "skip")
    assert explanation(state, engine.question(state)) == (
        "With 0 or 2 birds in the forest, you may discard a card for one more die. You may do so twice."
    )
    make(state, "discard Rook", "take fish", "discard Smew", "take seed")
    lines = log_lines(["White", "Black"], state.log)
    assert len([line for line in lines if line.text.startswith("Trade: White discards")]) == 2


@pytest.mark.parametrize(
    ("die", "words"),
    [
        (DIE, "A die shows invertebrate, seed, fish, fruit, rodent or the split face."),
        ("fish, fish]", "A die shows invertebrate, seed or fish."),
    ],
)
def test_the_faces_that_can_be_fixed_are_those_of_the_die(die, words):
    assert die_faces_words(walkthrough(DIE, die).game.state) == words
