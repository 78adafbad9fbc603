"""Saved games and scenario files rely on these very values."""

from collections import Counter

from tests.engine.tabletop import CONTENT, deal, names
from wingspan_asia.engine import Chance

DIE = CONTENT.components.for_sets(("asia",)).faces


def test_dice_and_shuffles_never_change():
    chance = Chance(7)
    assert chance.roll("feeder0", [DIE] * 5) == (
        "invertebrate",
        "invertebrate",
        "fish",
        "invertebrate/seed",
        "rodent",
    )
    assert chance.shuffled("deal", range(8)) == [6, 0, 7, 3, 5, 1, 4, 2]
    assert chance.below("first", 1000) == 9


def test_a_seed_deals_the_same_game_for_ever():
    state = deal("duet", 1)
    assert names(state.tables[0].tray) == ["Spotted Dove", "Willow Tit", "Black Drongo"]
    assert [goal.id for goal in state.goals] == ["food", "one-row", "forest", "edge"]


def test_one_stream_does_not_move_another():
    busy = Chance(3)
    busy.roll("dice", [DIE] * 4)
    assert busy.roll("feeder0", [DIE] * 5) == Chance(3).roll("feeder0", [DIE] * 5)


def test_fixed_rolls_come_first_whatever_they_are_for():
    chance = Chance(0, rolls=("fish", "seed", "fruit"))
    assert chance.roll("dice", [DIE] * 2) == ("fish", "seed")
    assert chance.roll("feeder0", [DIE] * 5)[0] == "fruit"
    assert chance.rolls == ()


def test_the_six_faces_are_equally_likely():
    counts = Counter(Chance(0).roll("dice", [DIE] * 6000))
    assert len(counts) == 6
    assert all(900 < n < 1100 for n in counts.values())
