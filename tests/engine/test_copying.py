"""Copies and repeats: where they may leave a bird, and that every chain of them ends."""

import pytest

from tests.checker.checking import holds, scenario
from tests.content.samples import built_in
from tests.engine.tabletop import BIRDS, CONTENT, endings, events, lay_out, make
from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.rollouts import EndlessTurnError, finish_turn
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import deal
from wingspan_asia.engine.verbs import birds
from wingspan_asia.errors import WingspanError
from wingspan_asia.position.data import read_position, write_position
from wingspan_asia.simulation.invariants import InvariantChecker

COPIER = """
- {{name: {name}, points: 1, habitats: [forest], cost: [], nest: bowl, egg_limit: 1, wingspan: 9, beak: left,
   predator: true, power: {{color: brown, do: [copy_power: {{color: {color}}}]}}}}
"""


def with_copiers(color):
    copiers = "".join(COPIER.format(name=name, color=color) for name in ("Echo", "Mimic"))
    return content_from_texts({"birds.yaml": built_in("birds.yaml") + copiers})


def opened(content, white):
    state = read_position(
        content, {"sets": ["asia", "base"], "players": {"White": white, "Black": {"turns": 0}}}
    )
    engine.settle(state)
    return state


def owl_and_two_copiers():
    return opened(with_copiers("teal"), {"forest": ["Oriental Bay-Owl", "Echo", "Mimic"], "turns": 0})


def test_a_power_that_activates_others_cannot_be_copied_by_them():
    assert {ending.round for ending in endings(owl_and_two_copiers())} == {2}


def test_a_bot_reports_a_turn_that_does_not_end(monkeypatch):
    offer_powers = birds.offer_powers
    monkeypatch.setattr(birds, "offer_powers", lambda *args: offer_powers(*args[:3]))  # forgets the chain
    with pytest.raises(EndlessTurnError, match="a turn doesn't end"):
        finish_turn(owl_and_two_copiers())


def test_the_audit_counts_decisions_by_the_turn(monkeypatch):
    monkeypatch.setattr("wingspan_asia.simulation.invariants.MOST_DECISIONS", 40)
    state = deal(CONTENT, Settings(), ["A", "B"], 0)
    checker = InvariantChecker(state)
    engine.settle(state)
    while state.round < 3:
        checker.check()
        engine.advance(state, heuristic_move(state))
    with pytest.raises(EndlessTurnError, match="a turn doesn't end"):
        [checker.check() for _ in range(41)]


def test_copy_power_among_your_own_birds_still_copies():
    state = opened(with_copiers("brown"), {"forest": ["Carolina Chickadee", "Echo"]})
    make(state, "gain food", "skip", "copy Carolina Chickadee", "cache seed on Echo")
    assert [bird.name for bird in state.seats[0].cached] == ["Echo"]


def test_a_copier_that_left_its_habitats_is_a_position():
    state = lay_out({"grassland": ["Common Myna"]}, {"grassland": ["Spotted Dove"]})
    make(state, "lay eggs", "skip", "copy Spotted Dove", "move Common Myna to wetland", "skip")
    assert events(state, "give_bird")[0].rule == "house-copier-given"
    assert read_position(CONTENT, write_position(state)).seats[1].rows["wetland"].birds == (
        BIRDS["Common Myna"],
    )


def test_a_copier_of_powers_that_move_nothing_keeps_to_its_habitats():
    with pytest.raises(WingspanError, match="can't live in the wetland"):
        lay_out({"wetland": ["Rose-Ringed Parakeet"]})


@pytest.mark.parametrize("word", ["copy", "repeat", "herhaal"])
def test_a_repeat_may_be_written_as_a_copy(word):
    white = {"forest": ["Carolina Chickadee", "Gray Catbird"]}
    steps = ["gain food", "skip", f"{word} Carolina Chickadee"]
    claim = [{"Carolina Chickadee.cached": 2}]
    holds({"sets": ["asia", "base"], "players": {"White": white, "Black": {}}, "steps": steps, "can": claim})


@pytest.mark.parametrize(("former", "now"), [("house-shrike", "pink"), ("house-discard-lapses", "costs")])
def test_a_scenario_may_name_a_dropped_house_reading(former, now):
    assert scenario({"rule": former}).rule == now
