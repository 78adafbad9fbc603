"""The duet map: how a player's largest group may still grow, and what a token on a space is worth."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.forecasts import BIRDS_A_TURN, token_count
from wingspan_asia.bots.goal_value import GoalOutlook
from wingspan_asia.content.records import Bird, Content
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import HABITATS, CardSet
from wingspan_asia.engine import GameState

FIT_ODDS: Final = 0.4  # the odds that an unknown bird of a space's habitat fits it
SPACE_ODDS: Final = 0.16  # the odds that the next token goes on one certain space, if that is wanted
KNOWN_CARD_ODDS: Final = 0.6  # the same for a space that a known card fits
BONUS_SPACE: Final = 0.9  # in points, for its die, egg or card


class MapOutlook(NamedTuple):
    """Roughly in points, each still to come."""

    room: float  # tokens that find a space beside the largest group
    bridges: float  # tokens outside it that one more token will link to it
    strays: float  # all tokens outside it, which a growing group may meet


class Groups(NamedTuple):
    growth: Mapping[str, int]  # what a token adds to the largest group, on the free spaces where it adds any
    bridges: list[tuple[int, list[str]]]  # each other group's size, and the free spaces that would link it
    strays: int


@lru_cache(maxsize=4096)
def groups_on_map(content: Content, tokens: frozenset[str], others: frozenset[str]) -> Groups:
    spaces, taken = content.spaces, tokens | others
    if not tokens:
        return Groups({space: 1 for space in spaces if space not in taken}, [], 0)
    groups = engine.groups(spaces, tokens)
    edges = [sorted({link for space in group for link in spaces[space].links} - taken) for group in groups]
    joined: dict[str, int] = {}
    for group, edge in zip(groups, edges, strict=True):
        for space in edge:
            joined[space] = joined.get(space, 1) + len(group)
    largest = len(groups[0])
    bridges = [
        (len(group), [space for space in edge if space in edges[0]])
        for group, edge in zip(groups[1:], edges[1:], strict=True)
    ]
    growth = {space: size - largest for space, size in joined.items() if size > largest}
    return Groups(growth, bridges, len(tokens) - largest)


@lru_cache(maxsize=4096)
def map_outlook(
    content: Content,
    tokens: frozenset[str],
    others: frozenset[str],
    turns: int,
    in_reach: frozenset[str] = frozenset(),
) -> MapOutlook:
    """`in_reach` are the spaces that the player is known to have a card for."""
    birds = BIRDS_A_TURN * turns
    if not tokens:
        return MapOutlook(FIT_ODDS * min(birds, 2), 0, 0)
    groups = groups_on_map(content, tokens, others)
    misses = dict.fromkeys(HABITATS, 1.0)
    for space in groups.growth:
        misses[content.spaces[space].region] *= 1 - FIT_ODDS
    room = (1 - sum(misses.values()) / len(misses)) * min(birds, 2)
    room += KNOWN_CARD_ODDS * min(birds, 1) * (1 - FIT_ODDS) * (not in_reach.isdisjoint(groups.growth))
    bridges = 0.0
    for size, spaces in groups.bridges:
        miss = (1 - SPACE_ODDS) ** (min(birds, 6) * len(spaces))
        bridges += size * (
            1 - miss * (1 - KNOWN_CARD_ODDS * min(birds, 1) * (not in_reach.isdisjoint(spaces)))
        )
    return MapOutlook(0.8 * room, 0.7 * bridges, groups.strays * min(birds, 6) / 20)


def reset_value(tokens: int, turns: int) -> float:
    """Of the tokens on the reset space. A new feeder or tray helps only while there is time to use it."""
    return 0.5 * sqrt(tokens) * min(max(turns - 1, 0), 6) / 6


def token_value(
    content: Content, tokens: frozenset[str], others: frozenset[str], goals: Iterable[GoalOutlook], space: str
) -> float:
    """What a token on a free space adds to the largest group and to the goals, with the space's bonus."""
    value = groups_on_map(content, tokens, others).growth.get(space, 0)
    points = value + BONUS_SPACE * content.spaces[space].bonus
    for outlook in goals:
        before = frozenset() if outlook.goal.counts == "tokens" else tokens  # these count one by one
        more = token_count(content, outlook.goal, before | {space}) - token_count(
            content, outlook.goal, before
        )
        points += more * outlook.stake
    return points


def spaces_for(state: GameState, card: Bird) -> frozenset[str]:
    """The spaces that a card fits, free or not."""
    return _spaces_for(state.content, state.mode.settings.sets, card)


@lru_cache(maxsize=1024)
def _spaces_for(content: Content, sets: tuple[CardSet, ...], card: Bird) -> frozenset[str]:
    return engine.reach(_empty_duet(content, sets), 0, card).ever


@lru_cache(maxsize=16)
def _empty_duet(content: Content, sets: tuple[CardSet, ...]) -> GameState:
    return engine.empty_game(content, Settings(mode="duet", sets=sets), ["A", "B"], 0)
