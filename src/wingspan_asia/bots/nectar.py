"""What nectar is worth: its share in the rows' majorities, and the risk that it spoils."""

from functools import lru_cache
from math import exp, prod, sqrt
from statistics import NormalDist
from typing import Final

from wingspan_asia.content.terms import HABITATS, Habitat
from wingspan_asia.engine import GameState

SPENT_PER_TURN: Final = 0.2  # in one row, by a player
# The odds that a nectar is spent in time, by the turns still to begin in the round. With none, a trade may.
SPENT_IN_TIME: Final = (0.1, 0.65, 0.85, 0.95)


def odds_of_spending(state: GameState, seat: int) -> float:
    turns = state.turns_left(seat, state.round)
    return SPENT_IN_TIME[min(turns, len(SPENT_IN_TIME) - 1)]


def majority_points(state: GameState, seat: int, habitat: Habitat, more: int = 0) -> float:
    """The points that a seat can expect from a row at the game's end, with `more` nectar spent there now."""
    turns = state.turns_left(seat)
    rivals = tuple(
        # The Automa's nectar goes down as well as up.
        (other.nectar_in(habitat), 0 if other.automa else state.turns_left(at))
        for at, other in enumerate(state.seats)
        if at != seat
    )
    own = state.seats[seat].nectar_in(habitat) + more
    return _expected(state.components.nectar_points, own, turns, rivals)


def spending_gain(state: GameState, seat: int, habitat: Habitat | None = None, n: int = 1) -> float:
    """What spending `n` more nectar adds to a row's expected points, or to those of an average row."""
    rows = (habitat,) if habitat else HABITATS
    gains = (majority_points(state, seat, row, n) - majority_points(state, seat, row) for row in rows)
    return sum(gains) / len(rows)


@lru_cache(maxsize=8192)
def _expected(places: tuple[int, ...], own: int, turns: int, rivals: tuple[tuple[int, int], ...]) -> float:
    """Only the first two places count, and the rivals are taken as independent."""
    ahead = []
    for count, their_turns in rivals:
        lead = own - count + SPENT_PER_TURN * (turns - their_turns)
        ahead.append(NormalDist(0, sqrt(0.05 + 2 * SPENT_PER_TURN * (turns + their_turns))).cdf(lead))
    second = sum((1 - odds) * prod(ahead[:at] + ahead[at + 1 :]) for at, odds in enumerate(ahead))
    has_any = 1 if own else 1 - exp(-SPENT_PER_TURN * turns)
    return has_any * sum(points * odds for points, odds in zip(places, (prod(ahead), second), strict=False))
