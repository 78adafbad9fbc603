"""What playing a bird would cost, and where its token could go. These work on a view too."""

from collections.abc import Iterable
from typing import NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Food, Habitat
from wingspan_asia.engine.duet_map import PlaceDecision
from wingspan_asia.engine.flow import open_decision
from wingspan_asia.engine.moves import PayFood, PlaceToken
from wingspan_asia.engine.payment import costs, pairs_in, payments
from wingspan_asia.engine.playing import DiscountDecision, PayFoodDecision
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.verbs.birds import PlayAnotherDecision


class PlayPreview(NamedTuple):
    eggs: int
    pairs: int  # how often two tokens stand in for one food
    spaces: tuple[str, ...]  # that the token could go to; none without a map


def preview_play(state: GameState, seat: int, card: Bird, habitat: Habitat) -> PlayPreview:
    """For any card and a row with room, paid with the fewest tokens. A discount on offer counts.

    A card that the seat can't afford reaches the spaces that it would if paid as printed.
    """
    player = state.seats[seat]
    ways = []
    for eggs, waived in _costs_after_discount(state, seat, card, habitat):
        options = costs(card, waived)
        held = payments(options, player.food)
        found = held or payments(options, dict.fromkeys(player.food, len(card.cost)))
        fewest = min(map(len, found))
        counts_as = {food for tokens, foods in found.items() if len(tokens) == fewest for food in foods}
        spaces = _spaces(state, seat, card, habitat, counts_as, waived)
        ways.append(PlayPreview(eggs, pairs_in(options, fewest), spaces))
    reached = {space for way in ways for space in way.spaces}
    return PlayPreview(min(way.eggs for way in ways), min(way.pairs for way in ways), tuple(sorted(reached)))


def _costs_after_discount(
    state: GameState, seat: int, card: Bird, habitat: Habitat
) -> list[tuple[int, Food | None]]:
    row = state.seats[seat].rows[habitat]
    asking = open_decision(state) if state.stack else None
    if isinstance(asking, PlayAnotherDecision) and asking.decider() == seat and asking.step.ignore:
        discount = DiscountDecision(seat, card, row.filled, row.egg_cost, asking.step.ignore)
        if asking.habitat(state) == habitat and (moves := discount.moves(state)):
            return [discount.cost_after(move) for move in moves]
    return [(row.egg_cost, None)]


def preview_payment(state: GameState, move: PayFood) -> PlayPreview:
    """For a legal answer to the open question about a bird's food. Its eggs are paid by then."""
    paying = open_decision(state)
    assert isinstance(paying, PayFoodDecision)
    habitat = state.seats[paying.seat].row_of(paying.bird).habitat
    counts_as = paying.payments(state)[move.foods]
    spaces = _spaces(state, paying.seat, paying.bird, habitat, counts_as, paying.waived)
    return PlayPreview(0, paying.pairs(move), spaces)


def _spaces(
    state: GameState, seat: int, bird: Bird, habitat: Habitat, counts_as: Iterable[Food], waived: Food | None
) -> tuple[str, ...]:
    if not state.mode.has_map:
        return ()
    moves = PlaceDecision(seat, bird, habitat, frozenset(counts_as), waived).moves(state)
    return tuple(move.space for move in moves if isinstance(move, PlaceToken))
