"""No hint is a move without effect where another has one."""

from collections import Counter
from random import Random

import pytest

from tests.bots.games import seen
from tests.engine.tabletop import BIRDS, CONTENT, lay_out, make
from wingspan_asia import engine
from wingspan_asia.bots import hints as hinting
from wingspan_asia.bots.effects import with_effect
from wingspan_asia.content.settings import Settings
from wingspan_asia.engine import moves as m

BOTH, ALL = ("asia", "base"), ("asia", "base", "europe", "oceania")
# The kinds of event by which a player is no better off, and has had no chance to be.
NO_GAIN = {
    "action", "power", "resume", "lapse", "pink_unused", "copy", "repeat", "count", "discard", "discard_egg",
    "discard_food", "spend_cache", "discard_lapses",
}  # fmt: skip


def can_gain(state, move, goes_on):
    """Whether any choices after a move bring its player anything, as long as `goes_on` holds."""
    after, events = engine.apply(state, move)
    seat = engine.decider(state)
    for event in events:
        if event.kind in ("turn", "round_end"):
            return False
        if event.seat == seat and (event.kind not in NO_GAIN or getattr(event, "spent_in", None)):
            return True
    later = [each for each in after.moves if each not in m.RESETS] if after.moves and goes_on(after) else ()
    return any(can_gain(after, each, goes_on) for each in later)


def is_idle(state, move):
    """By a search of the real game, and so with none of the bots' code."""
    asked = engine.question(state)
    if isinstance(move, m.RowAction):
        return not can_gain(state, move, lambda later: later.turn_id == state.turn_id)
    if move == m.SKIP:
        return asked.cause == "action" and asked.topic in ("take", "lay", "draw") and len(asked.moves) > 1
    if isinstance(move, m.UsePower):
        return engine.is_idle_power(state)
    if asked.topic.startswith("cost_") and m.SKIP in state.moves and move not in m.RESETS:
        return not can_gain(
            state, move, lambda later: not later.at_turn_start and engine.topic(later) != "use"
        )
    return False


def with_full_nests(state):
    state = state.copy()
    seat = state.seats[state.turn]
    seat.eggs = {bird: bird.egg_limit for bird in seat.eggs}
    engine.settle(state)
    return state


def positions(settings, seats, seed):
    """Random play, which leaves many powers with nothing to work on."""
    state, luck = engine.deal(CONTENT, settings, list("ABCDEFG"[:seats]), seed), Random(seed)
    engine.settle(state)
    while state.moves:
        yield state
        if state.at_turn_start and luck.random() < 0.3:
            yield with_full_nests(state)
        plays = [move for move in state.moves if isinstance(move, m.Play)]
        state = engine.apply(state, luck.choice(plays or state.moves))[0]


def check_game(settings, seats, seed, monkeypatch, every=1):
    """The bots are made to like idle moves best. Returns how many of each kind there were."""
    idle, found = [], Counter()
    monkeypatch.setattr(hinting, "shortlist", lambda state, _: [*idle, *state.moves])
    monkeypatch.setattr(hinting, "rank", lambda _, seed, moves, samples: dict.fromkeys(moves, 0.0))
    monkeypatch.setattr(hinting, "best_plan", hinting.plan_for)
    for state in list(positions(settings, seats, seed))[::every]:
        idle[:] = [move for move in state.moves if is_idle(state, move)]
        if idle and any(move not in (*idle, m.SKIP, *m.RESETS) for move in state.moves):
            found.update(type(move) for move in idle)
            assert hinting.hints(seen(state), 1)[0].move not in idle
        if idle and len(idle) < len(state.moves):
            assert not {*idle} & {*hinting.options(seen(state))}
    return found


@pytest.mark.parametrize("sets", [BOTH, ALL])
@pytest.mark.parametrize(
    ("mode", "seats", "every"), [("duet", 2, 1), ("standard", 3, 2), ("flock", 6, 4), ("solo", 2, 1)]
)
def test_no_hint_is_a_move_without_effect_where_another_has_one(mode, seats, every, sets, monkeypatch):
    found = check_game(Settings(mode=mode, sets=sets), seats, 1, monkeypatch, every)
    assert found[m.Skip] > 10
    assert found[m.GrasslandAction] > 0


def effective(state):
    return {str(move) for move in with_effect(seen(state), state.moves)}


def full(bird):
    return {"bird": bird, "eggs": BIRDS[bird].egg_limit}


def test_laying_eggs_without_room_has_no_effect():
    assert effective(lay_out({"forest": [full("Azure Tit")]})) == {"gain food", "draw cards"}


def test_without_room_the_grassland_still_has_its_powers():
    state = lay_out({"grassland": [full("Barn Owl")]}, feeder=["fish", "seed"])
    assert "lay eggs" in effective(state)
    hint = hinting.hint_from(hinting.plan_for(seen(state), m.GrasslandAction()), 0)
    assert hint.steps == ["choose the grassland just to use Barn Owl"]


def test_to_keep_what_a_trade_costs_is_a_real_choice():
    state = lay_out({"forest": ["Azure Tit"], "hand": ["Smew"]}, feeder=["fish", "seed", "rodent"])
    assert "skip" not in effective(make(state, "gain food"))
    assert effective(make(state, "take fish")) == {"discard Smew", "skip"}


def test_a_power_that_would_change_nothing_is_advised_against():
    state = make(lay_out({"grassland": [full("Brown Shrike")]}), "lay eggs")
    assert engine.is_idle_power(state)
    (hint,) = hinting.hints(seen(state))
    assert (hint.steps, hint.reasons) == (
        ["don't use Brown Shrike"],
        [["there is nothing to gain from it now"]],
    )
