"""What playing a bird would cost, where its token could go, and what that changes. These work on a view."""

from collections.abc import Iterable
from typing import NamedTuple

from wingspan_asia.content.records import Bird, BonusCard, Space
from wingspan_asia.content.steps import PlayBird
from wingspan_asia.content.terms import ROUNDS, Food, Habitat
from wingspan_asia.engine.bonus import bonus_progress, counts_for
from wingspan_asia.engine.duet_map import PlaceDecision, groups, largest_group
from wingspan_asia.engine.flow import decision_if_any
from wingspan_asia.engine.mat import why_wrong_habitat
from wingspan_asia.engine.moves import PlaceToken
from wingspan_asia.engine.payment import Tokens, costs, payments
from wingspan_asia.engine.playing import (
    FULL_COST,
    PayFoodDecision,
    WayDecision,
    eggs_due,
    why_not_way,
)
from wingspan_asia.engine.reasons import NotInRow, Reason
from wingspan_asia.engine.seat import Seat
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.verbs.birds import PlayAnotherDecision
from wingspan_asia.engine.ways import (
    USUAL,
    Way,
    payable_in_cards,
    put_on_mat,
    seat_when_paying,
    ways_into,
    why_no_room,
)


def _play_step(state: GameState, seat: int, habitat: Habitat) -> PlayBird:
    """The step, with its discount, by which the open question lets a seat play into a row."""
    asking = decision_if_any(state)
    if isinstance(asking, PlayAnotherDecision) and asking.decider() == seat:
        return asking.step if asking.habitat(state) in (habitat, None) else FULL_COST
    return asking.step if isinstance(asking, WayDecision) and asking.seat == seat else FULL_COST


class PlayPlan(NamedTuple):
    """One way into a row that has room for it, and what that costs besides food."""

    habitat: Habitat
    way: Way
    eggs: int
    why_not: Reason | None  # the seat can't afford it


def play_plans(state: GameState, seat: int, card: Bird) -> list[PlayPlan]:
    """For any card. An egg discount that is on offer counts."""
    player, found = state.seats[seat], []
    for habitat in card.habitats:
        row, step = player.rows[habitat], _play_step(state, seat, habitat)
        step = FULL_COST if step.ignore else step  # that discount is chosen after the card
        for way in ways_into(state, seat, card, habitat):
            if not why_no_room(row, way):
                why_not = why_not_way(player, card, habitat, way, step)
                found.append(PlayPlan(habitat, way, eggs_due(row, way, step), why_not))
    return found


def ways_to_pay(
    state: GameState, seat: int, card: Bird, habitat: Habitat, way: Way = USUAL, cards: int = 0
) -> dict[Tokens, tuple[str, ...]]:
    """Each payment that the seat's food allows, the usual one first, with the spaces that it opens.

    `cards` from the hand stand in for food, where the card's power allows that.
    """
    player, paying = state.seats[seat], decision_if_any(state)
    waived, spared = None, card.cost if way.is_free else payable_in_cards(player, card)[:cards]
    if isinstance(paying, PayFoodDecision) and paying.bird is card:
        waived, spared = paying.waived, paying.spared
    ways = payments(costs(card, waived, spared), seat_when_paying(player, way).food_to_spend())
    spaces = {foods: _spaces(state, seat, card, habitat, foods, waived) for foods in set(ways.values())}
    return {tokens: spaces[foods] for tokens, foods in ways.items()}


class Reach(NamedTuple):
    """The free spaces that a card's token could go to, whichever way it is played."""

    now: frozenset[str]  # with the food, eggs and cards that the seat has
    ever: frozenset[str]  # with any food, from a row that has room


def reach(state: GameState, seat: int, card: Bird) -> Reach:
    now: set[str] = set()
    ever: set[str] = set()
    for habitat, way, _, why_not in play_plans(state, seat, card):
        ever.update(
            _spaces(state, seat, card, habitat, () if way.is_free else _any_payment(state, card), None)
        )
        for cards in () if why_not else range(len(payable_in_cards(state.seats[seat], card)) + 1):
            now.update(*ways_to_pay(state, seat, card, habitat, way, cards).values())
    return Reach(frozenset(now), frozenset(ever))


def why_not_reach(
    state: GameState, seat: int, card: Bird, space: Space, way: Way = USUAL, cards: int = 0
) -> Reason | None:
    """Why a card's token can't go to a space, if it is played that way and paid as the seat can afford."""
    player, row = state.seats[seat], state.seats[seat].rows[space.region]
    if reason := why_wrong_habitat(card, space.region):
        return reason
    if way.old and way.old not in row.birds:
        return NotInRow(way.old, space.region)
    spared = card.cost if way.is_free else payable_in_cards(player, card)[:cards]
    held = payments(costs(card, None, spared), seat_when_paying(player, way).food_to_spend())
    paid = frozenset().union(*held.values()) if held else _any_payment(state, card)
    return (
        why_no_room(row, way)
        or PlaceDecision(seat, card, space.region, paid, None).why_not(state, PlaceToken(space.id))
        or why_not_way(player, card, space.region, way, _play_step(state, seat, space.region))
    )


def open_rows(state: GameState, seat: int, card: Bird) -> list[Habitat]:
    """The rows that have room for a card, in any way."""
    return list(dict.fromkeys(plan.habitat for plan in play_plans(state, seat, card)))


def eggs_short(state: GameState, seat: int, card: Bird) -> int:
    """The eggs that a seat lacks to play a card in the cheapest way that has room."""
    cheapest = min((plan.eggs for plan in play_plans(state, seat, card)), default=0)
    return max(cheapest - sum(state.seats[seat].eggs.values()), 0)


def is_affordable(state: GameState, seat: int, card: Bird) -> bool:
    """The seat could play the card in some row and in some way, if it held it."""
    return any(not plan.why_not for plan in play_plans(state, seat, card))


def bonus_cards_for(seat: Seat, card: Bird) -> list[BonusCard]:
    """Those that the bird is sure to count for, of the cards that the seat has or is choosing from."""
    return [bonus for bonus in seat.bonus + seat.held_bonus if counts_for(card, bonus) == "yes"]


def _any_payment(state: GameState, card: Bird) -> frozenset[Food]:
    fits_all = "wild" in card.cost or "nectar" in card.cost
    return frozenset(food for food in state.components.foods if fits_all or food in card.cost)


def _spaces(
    state: GameState, seat: int, bird: Bird, habitat: Habitat, counts_as: Iterable[Food], waived: Food | None
) -> tuple[str, ...]:
    if not state.mode.has_map:
        return ()
    moves = PlaceDecision(seat, bird, habitat, frozenset(counts_as), waived).moves(state)
    return tuple(move.space for move in moves if isinstance(move, PlaceToken))


def bonus_gain(seat: Seat, card: Bird, habitat: Habitat, way: Way = USUAL) -> int:
    """The points that a seat's bonus cards would pay more with a card in a row, before its cost is paid."""
    if card in seat.eggs or why_no_room(seat.rows[habitat], way):
        return 0
    after = seat.copy()
    put_on_mat(after, card, habitat, way)
    return sum(
        bonus_progress(after, bonus).points - bonus_progress(seat, bonus).points for bonus in seat.bonus
    )


class GoalChange(NamedTuple):
    round: int
    before: int
    counts: list[int]  # afterwards, by seat
    points: list[int]  # if it were scored then


class TokenPreview(NamedTuple):
    group: int  # the size of the group that the token would be in
    largest: int  # the size of the seat's largest group without it
    goals: list[GoalChange]  # the open goals whose count it changes


def preview_token(state: GameState, seat: int, space: str) -> TokenPreview:
    """What a seat's token on a free space would change."""
    spaces, after = state.content.spaces, state.copy()
    after.seats[seat].tokens |= {space}
    changes = []
    for round_ in range(state.round, ROUNDS + 1):
        before = state.mode.goal_count(state, seat, round_)
        if not state.is_goal_scored(round_, seat) and before != state.mode.goal_count(after, seat, round_):
            changes.append(GoalChange(round_, before, *state.mode.standings(after, round_)))
    group = next(group for group in groups(spaces, after.seats[seat].tokens) if space in group)
    return TokenPreview(len(group), len(largest_group(spaces, state.seats[seat].tokens)), changes)
