"""Which moves would do nothing, so that no hint or review advises one.

That is an action that brings nothing, a power or a payment that brings no more than passing, and passing up
something free. To pass on what has a price, a risk or a share for a rival is a real choice.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.rollouts import LUCK_TOPICS, MOST_DECISIONS, EndlessTurnError
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import RESETS, SKIP, Move, Play

# Rolling dice or turning over cards counts as an effect, even in a sample where it brings nothing.
_LuckEvent = (
    ev.DiceRolled | ev.PreyTurnedOver | ev.PreyTested | ev.CostsTurnedOver | ev.RerollChosen
    | ev.FeederRenewed | ev.TrayRenewed | ev.RefillChosen | ev.TrayCardsDiscarded | ev.CardDrawn
    | ev.CardsSetAside | ev.BonusCardsDrawn
)  # fmt: skip
_LUCK: Final = "luck"


class _Outcome(NamedTuple):
    own: Counter[Hashable]
    rivals: list[Counter[Hashable]]


def with_effect(seen: GameState, moves: Iterable[Move]) -> list[Move]:
    """Those of the moves that do something for the seat whose view this is."""
    state, seat = engine.sample(seen, 0), engine.decider(seen)
    question = engine.question(state)
    assert question
    if not (state.at_turn_start or SKIP in state.moves) or question.topic in LUCK_TOPICS:
        return list(moves)  # something has to be chosen, or staked

    @cache
    def outcome(move: Move) -> _Outcome:
        return _outcome(state, move)

    without = _holdings(state.seats[seat]) if state.at_turn_start else outcome(SKIP).own

    def is_free_gain(move: Move) -> bool:
        if question.cause in ("action", "map"):  # whatever later powers make of it
            return True
        return outcome(move).own > without and outcome(move).rivals == outcome(SKIP).rivals

    def has_effect(move: Move) -> bool:
        if move == SKIP:
            return not any(is_free_gain(other) for other in state.moves if other not in (SKIP, *RESETS))
        return isinstance(move, Play) or move in RESETS or bool(outcome(move).own - without)

    return list(filter(has_effect, moves))


def is_same_turn(start: GameState, state: GameState) -> bool:
    """The turn, the set-up or the round's end that was under way in `start` still is."""
    return (state.phase, state.round, state.turn_id) == (start.phase, start.round, start.turn_id)


def _outcome(start: GameState, move: Move) -> _Outcome:
    """After a move and the questions that it leads to, if everything else in the turn is declined."""
    state, seat, later = start.copy(), engine.decider(start), start.stack[:-1]
    log: list[Event] = []
    state.log, follows = log, move != SKIP
    for _ in range(MOST_DECISIONS):
        engine.advance(state, move)
        if not is_same_turn(start, state):
            own = _holdings(state.seats[seat])
            own[_LUCK] = sum(isinstance(event, _LuckEvent) and event.seat == seat for event in log)
            return _Outcome(own, [_holdings(state.seats[rival]) for rival in state.clockwise(seat)[1:]])
        follows = follows and len(state.stack) > len(later) and state.stack[: len(later)] == later
        move = heuristic_move(state) if follows else SKIP if SKIP in state.moves else state.moves[0]
    raise EndlessTurnError


def _holdings(seat: Seat) -> Counter[Hashable]:
    found: Counter[Hashable] = Counter((*seat.hand, *seat.bonus, *seat.copied, *seat.tokens))
    found.update(seat.food)
    found.update({("eggs", bird): n for bird, n in seat.eggs.items()})
    found.update((habitat, bird) for habitat, row in seat.rows.items() for bird in row.birds)
    found.update(
        cached=sum(map(len, seat.cached.values())),
        tucked=sum(map(len, seat.tucked.values())),
        spent_nectar=sum(seat.nectar),
        reset=seat.reset,
        owed=len(seat.owed) + len(seat.owed_cards) + len(seat.owed_food),
        automa_caches=seat.automa.caches if seat.automa else 0,
    )
    return found
