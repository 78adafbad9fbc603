"""Dealing a new game, and the reason why one can't be dealt."""

from collections.abc import Sequence
from functools import lru_cache

from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import (
    CORE_SETS,
    DEALT_BIRDS,
    DEALT_BONUS_CARDS,
    EXPANSIONS,
    ROUNDS,
    TRAY_SLOTS,
    CardSet,
)
from wingspan_asia.engine import reasons
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.goals import only_scored_faces
from wingspan_asia.engine.modes import mode_for
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.setup import ask_what_to_keep
from wingspan_asia.engine.state import GameState, Table
from wingspan_asia.engine.table import draw_bonus_cards, draw_cards, refill_tray, roll_feeder


@lru_cache(maxsize=8)
def cards_in_play(
    content: Content, sets: tuple[CardSet, ...]
) -> tuple[tuple[Bird, ...], tuple[BonusCard, ...]]:
    if not set(sets) <= {*CORE_SETS, *content.expansions}:
        content = content.for_sets(sets)
    birds = tuple(bird for bird in content.birds.values() if bird.set in sets)
    bonus = [card for card in content.bonus_cards.values() if set(card.sets) & set(sets)]
    mixed = set(CORE_SETS) <= set(sets)
    return birds, tuple(card for card in bonus if card.mixes or not mixed)


def why_no_game(content: Content, settings: Settings, seats: int) -> Reason | None:
    """The reason why so many seats, the Automa's included, can't play with these settings."""
    mode = mode_for(settings)
    counts = mode.seat_counts
    if seats not in counts:
        return reasons.SeatCount(settings.mode, seats, counts[0], counts[-1])
    if not set(mode.needs_sets) <= set(settings.sets):
        return reasons.SetsMissing(settings.mode, mode.needs_sets)
    if settings.raoutoma and (settings.automubon or "oceania" not in settings.sets):
        return reasons.RaoutomaRefused()
    if settings.sets and set(settings.sets) <= set(EXPANSIONS):
        return reasons.ExpansionAlone(settings.sets)
    content = content.for_sets(settings.sets)
    birds, bonus_cards = cards_in_play(content, settings.sets)
    tables = [mode.table_for(seat) for seat in range(seats)]
    needed = len(set(tables)) * (TRAY_SLOTS + DEALT_BIRDS * max(map(tables.count, tables)))
    if len(birds) < needed:
        return reasons.TooFewBirds(needed, len(birds))
    if len(bonus_cards) < seats * DEALT_BONUS_CARDS:
        return reasons.TooFewBonusCards(seats * DEALT_BONUS_CARDS, len(bonus_cards))
    if (tiles := len(mode.tiles(content))) < ROUNDS:
        return reasons.TooFewGoals(ROUNDS, tiles)
    return None


def empty_game(content: Content, settings: Settings, names: Sequence[str], seed: int) -> GameState:
    """The seats and tables, with no cards, dice or goals. In solo, the last name is the Automa's."""
    mode = mode_for(settings)
    components = content.components.for_sets(settings.sets, settings.mode == "flock")
    seats = [Seat.empty(name, components, mode.table_for(index)) for index, name in enumerate(names)]
    tables = [Table(index, [], [], [None] * TRAY_SLOTS, []) for index in range(seats[-1].table + 1)]
    state = GameState(content.for_sets(settings.sets), components, mode, Chance(seed), seats, tables)
    mode.prepare(state)
    return state


def draw_goals(state: GameState, fixed: Sequence[Goal] | None = None) -> None:
    """Set the goals of all rounds: a position's `fixed` ones, then a face each of other tiles.

    A goal that a position leaves open is one that is scored, so that chance doesn't change a round's length.
    """
    free = state.mode.tiles(state.content)
    if fixed is not None:
        free = only_scored_faces(tile for tile in free if set(tile).isdisjoint(fixed))
    tiles = state.chance.shuffled("goals", free)
    faces = [tile[n % 2] for tile, n in zip(tiles, state.chance.numbers("goals", len(tiles)), strict=True)]
    state.goals = (*(fixed or ()), *faces)[:ROUNDS]


def deal(content: Content, settings: Settings, names: Sequence[str], seed: int) -> GameState:
    """A new game. Once settled, it asks the first seat what to keep."""
    state = empty_game(content, settings, names, seed)
    birds, bonus_cards = cards_in_play(content, settings.sets)
    deck = state.chance.shuffled("deal", birds)
    draw_goals(state)
    state.bonus_deck = tuple(state.chance.shuffled("bonus", bonus_cards))
    for table in state.tables:
        table.deck = deck[table.index :: len(state.tables)]
        refill_tray(state, table)
        roll_feeder(state, table)
    for index in state.mode.players(state):
        state.seats[index].held = draw_cards(state, state.table_of(index), DEALT_BIRDS)
        state.seats[index].held_bonus = draw_bonus_cards(state, DEALT_BONUS_CARDS)
    ask_what_to_keep(state)
    return state
