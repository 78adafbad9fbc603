"""Playing a game: the open question, the reason against a move, and making a move."""

from typing import Any, cast, get_args

from wingspan_asia.content.records import Bird
from wingspan_asia.engine import reasons
from wingspan_asia.engine.decisions import Decision
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.ids import RuleId, Topic
from wingspan_asia.engine.moves import RESETS, SKIP, Move, ResetFeeder, ResetTray, Skip, UsePower
from wingspan_asia.engine.pink import ready_pinks
from wingspan_asia.engine.questions import (
    Pending,
    PendingCondition,
    PendingDiscards,
    PendingHeldShares,
    PendingPower,
    PendingPowers,
    Question,
)
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.reset_tokens import spend_reset, why_no_reset
from wingspan_asia.engine.silence import Silence
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import counts_double
from wingspan_asia.engine.verbs.feeder import without_needless_face

_Reset = ResetTray | ResetFeeder
_SkipOrReset = Skip | _Reset
_SKIP_OR_RESET_TYPES = frozenset(get_args(_SkipOrReset))  # several times quicker to test than the union


class RefusedError(ValueError):
    """`apply` was given a move that has a reason against it."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(f"{move}: {reason.code}")
        self.move = move
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.move, self.reason), vars(self)


def open_decision(state: GameState) -> Decision[Any]:
    top = state.stack[-1]
    assert isinstance(top, Decision)
    return top


def decision_if_any(state: GameState) -> Decision[Any] | None:
    """There is none once the game is over, or in a position that is still being edited."""
    return top if state.stack and isinstance(top := state.stack[-1], Decision) else None


def question(state: GameState) -> Question | None:
    """Who decides what now; `None` once the game is over."""
    if not state.stack:
        return None
    decision = open_decision(state)
    asked = Question(decision.decider(), decision.topic(), tuple(state.moves), decision.secret())
    decision.describe(state, asked)
    return asked


def decider(state: GameState) -> int:
    """The seat of the open question, in a game that isn't over."""
    return open_decision(state).decider()


def topic(state: GameState) -> Topic:
    """The topic of the open question, in a game that isn't over."""
    return open_decision(state).topic()


def why_not(state: GameState, move: Move) -> Reason | None:
    """The reason against a move, or `None` if it is legal."""
    if not state.stack:
        return reasons.GameOver()
    decision = open_decision(state)
    if isinstance(move, _Reset):
        return why_no_reset(state, decision.decider())
    if isinstance(move, Skip):
        return None if SKIP in state.moves else reasons.NotOptional(decision.topic())
    if not isinstance(move, decision.accepts):
        return reasons.OtherQuestion(decision.topic(), state.seats[decision.decider()].name)
    listed = as_listed(state, move)
    return decision.why_not(state, move) or (None if listed in decision.candidates(state) else NOT_OFFERED)


def as_listed(state: GameState, move: Move) -> Move:
    """A move in the form that `state.moves` has. One that is typed may name a die's face needlessly."""
    return without_needless_face(state.table_of(open_decision(state).decider()), move)


def why_not_now(state: GameState, bird: Bird) -> Silence:
    """For a bird whose power nothing has called on."""
    owner = next((index for index, seat in enumerate(state.seats) if bird in seat.eggs), None)
    if owner is None:
        return Silence(state.turn, bird, "not_on_mat")
    if not bird.power:
        return Silence(owner, bird, "no_power")
    return Silence(owner, bird, "counts_double" if counts_double(bird) else "not_its_moment")


def rule_for(state: GameState, move: Move) -> RuleId:
    """The rule that allows a legal move."""
    return "reset" if isinstance(move, _Reset) else open_decision(state).rule_for(state, move)


def refused(state: GameState) -> list[tuple[Move, Reason]]:
    """The moves that a player might look for here and can't make, each with its reason."""
    if not state.stack:
        return []
    moves = open_decision(state).candidates(state)
    if state.seats[decider(state)].reset:
        moves += RESETS
    return [(move, reason) for move in moves if (reason := why_not(state, move))]


def obvious(state: GameState) -> Move | None:
    """A move that needn't be asked about, such as a gain that costs nothing and helps nobody else."""
    if not state.stack:
        return None
    decision = open_decision(state)
    if decision.reset_matters() and isinstance(state.moves[-1], _Reset):
        return None
    found: Move | None = decision.obvious(state, [m for m in state.moves if not isinstance(m, _SkipOrReset)])
    return found


def is_idle_power(state: GameState) -> bool:
    """A power is on offer that would change nothing for anybody."""
    if len(state.moves) != 2 or not isinstance(state.moves[0], UsePower):
        return False
    used, skipped = state.copy(), state.copy()
    advance(used, state.moves[0])
    advance(skipped, SKIP)
    return used == skipped


def pending(state: GameState) -> list[Pending]:
    """What is still to come in this turn after the open question, the first thing first."""
    found = [item for frame in reversed(state.stack[:-1]) if (item := frame.pending())]
    turn = state.this_turn
    # Pink powers answer before the row's next brown power.
    row = next(
        (at for at, item in enumerate(found) if isinstance(item, PendingPowers) and item.in_order), None
    )
    at = len(found) if row is None else row
    found[at:at] = [PendingPower(seat, bird) for seat, bird in ready_pinks(state, turn.triggers)]
    found += [PendingCondition(activation.seat, activation.bird) for activation, _ in turn.waiting]
    found += [item for effect in turn.deferred if (item := effect.pending())]
    if turn.discards:
        found.append(PendingDiscards(state.turn, turn.discards))
    for index, seat in enumerate(state.seats):
        if seat.owed and (other := state.mode.partner(state)) is not None:
            thief = other if index == state.turn else state.turn
            found += [PendingPower(thief, share.thief) for share in seat.owed if share.thief]
        if n := sum(not share.thief for share in seat.owed) + len(seat.owed_cards) + len(seat.owed_food):
            found.append(PendingHeldShares(index, n))
    return found


def apply(state: GameState, move: Move) -> tuple[GameState, list[Event]]:
    """The state after a move, and what happened. The given state stays as it is."""
    if reason := why_not(state, move):
        raise RefusedError(move, reason)
    after = state.copy()
    events: list[Event] = []
    after.log = events
    advance(after, as_listed(state, move))
    after.log = None
    return after, events


def advance(state: GameState, move: Move) -> None:
    """Make one of `state.moves` in place, unchecked. This is `apply` for search and simulation."""
    stack: list[Any] = state.stack
    if type(move) not in _SKIP_OR_RESET_TYPES:
        stack.pop().answer(state, move)
    elif type(move) is Skip:
        stack.pop().skip(state)
    else:
        spend_reset(state, cast(_Reset, move))
    settle(state)


def settle(state: GameState) -> None:
    """Let whatever needs no decision happen, and work out the legal moves of the question after it."""
    stack = state.stack
    while stack:
        top = stack.pop()
        if not isinstance(top, Decision):
            top.run(state)
            continue
        moves = top.moves(state)
        if not moves or top.optional(state):
            moves.append(SKIP)
        if (
            state.seats[state.turn].reset
            and (len(moves) > 1 or top.reset_matters())
            and not why_no_reset(state, top.decider())
        ):
            moves += RESETS
        if len(moves) > 1:
            stack.append(top)
            state.moves = moves
            return
        if moves[0] is not SKIP:
            top.answer(state, moves[0])
            continue
        if state.log is not None:
            top.report_no_move(state)
        top.skip(state)
    state.moves = []
