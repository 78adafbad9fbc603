"""The score, as if it were counted now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine.bonus import bonus_progress
from wingspan_asia.engine.duet_map import largest_group
from wingspan_asia.engine.state import GameState


class Score(NamedTuple):
    birds: int
    bonus: int
    goals: int
    eggs: int
    cached: int
    tucked: int
    map: int
    nectar: int = 0

    @property
    def total(self) -> int:
        return sum(self)


def score(state: GameState, seat: int) -> Score:
    player = state.seats[seat]
    birds, eggs = state.mode.birds_and_eggs(state, seat)
    return Score(
        birds,
        sum([bonus_progress(player, card).points for card in player.bonus + player.copied]),
        sum(player.goal_points),
        eggs,
        sum(map(len, player.cached.values())),
        sum(map(len, player.tucked.values())),
        _map_points(state.content, player.tokens),
        sum(state.mode.nectar_points(state, habitat)[seat] for habitat in HABITATS)
        if any(player.nectar)
        else 0,
    )


@lru_cache(maxsize=1024)  # the bots score the same tokens many times
def _map_points(content: Content, tokens: frozenset[str]) -> int:
    return len(largest_group(content.spaces, tokens))


def winners(state: GameState) -> list[int]:
    """The seats in the lead. Food left over breaks a tie; if that is equal too, they share the win."""
    seats = range(len(state.seats))
    totals = [score(state, seat).total for seat in seats]
    return winners_by(totals, [state.mode.tie_break(state, seat) for seat in seats])


def winners_by(totals: Sequence[int], tie_breaks: Sequence[int]) -> list[int]:
    ranks = list(zip(totals, tie_breaks, strict=True))
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
