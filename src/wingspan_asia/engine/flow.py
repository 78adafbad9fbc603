"""The one door to the rules: the open question, the reason against a move, and making a move."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from wingspan_asia.engine.events import Event, plain
from wingspan_asia.engine.frames import Decision
from wingspan_asia.engine.moves import RESET_FEEDER, RESET_TRAY, SKIP, Move
from wingspan_asia.engine.powers import verbs as _verbs  # noqa: F401  (registers every verb)
from wingspan_asia.engine.powers.pink import ready_pinks
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import renew_tray, roll_feeder

RESETS = (RESET_TRAY, RESET_FEEDER)


class RefusedError(ValueError):
    """`apply` was given a move that has a reason against it."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(f"{move}: {reason.code}")
        self.move = move
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.move, self.reason), vars(self)


@dataclass(frozen=True, slots=True)
class Question:
    seat: int  # who decides, which need not be whose turn it is
    topic: str
    moves: tuple[Move, ...]  # the legal ones
    details: dict[str, Any]  # plain data: `n` still to pick, `power` (the bird), `cause`, …
    secret: bool  # only the deciding player may see the options


class Pending(NamedTuple):
    kind: str
    seat: int
    values: dict[str, Any]


def open_decision(state: GameState) -> Decision:
    top = state.stack[-1]
    assert isinstance(top, Decision)
    return top


def question(state: GameState) -> Question | None:
    """Who decides what now; `None` once the game is over."""
    if not state.stack:
        return None
    decision = open_decision(state)
    seat, topic = decision.asker()
    return Question(seat, topic, tuple(state.moves), plain(decision.details(state)), decision.secret())


def why_not(state: GameState, move: Move) -> Reason | None:
    """The reason against a move, or `None` if it is legal."""
    if not state.stack:
        return because("game-over")
    decision = open_decision(state)
    seat, topic = decision.asker()
    if move in RESETS:
        return _why_no_reset(state, seat)
    if move == SKIP:
        return None if SKIP in state.moves else because("not-optional", topic=topic)
    if move.verb not in decision.verbs:
        return because("other-question", topic=topic, player=state.seats[seat].name)
    return decision.why_not(state, move) or (None if move in decision.candidates(state) else NOT_OFFERED)


def refused(state: GameState) -> list[tuple[Move, Reason]]:
    """The moves that a player might look for here and can't make, each with its reason."""
    if not state.stack:
        return []
    decision = open_decision(state)
    moves = decision.candidates(state)
    if state.seats[decision.asker()[0]].reset:
        moves += RESETS
    return [(move, reason) for move in moves if (reason := why_not(state, move))]


def obvious(state: GameState) -> Move | None:
    """A move that needn't be asked about: a gain that costs nothing and helps nobody else, or the like."""
    if not state.stack:
        return None
    decision = open_decision(state)
    if decision.renewable() and RESET_TRAY in state.moves:
        return None
    moves = [move for move in state.moves if move != SKIP and move not in RESETS]
    return decision.obvious(state, moves)


def idle(state: GameState) -> Move | None:
    """`skip`, where a power is on offer that would change nothing for anybody."""
    if len(state.moves) != 2 or state.moves[0].verb != "use":
        return None
    used, skipped = state.copy(), state.copy()
    advance(used, state.moves[0])
    advance(skipped, SKIP)
    return SKIP if used == skipped else None


def pending(state: GameState) -> list[Pending]:
    """What is still to come in this turn after the open question, the first thing first."""
    found = [item for frame in reversed(state.stack[:-1]) if (item := frame.pending())]
    ledger = state.ledger
    pinks = [("pink", seat, {"bird": bird}) for seat, bird in ready_pinks(state, ledger.triggers)]
    row = next((at for at, item in enumerate(found) if item[0] == "row"), len(found))
    found[row:row] = pinks
    found += [("waiting", use.seat, {"bird": use.bird}) for use, _ in ledger.waiting]
    if ledger.discards:
        found.append(("discard", state.turn, {"n": ledger.discards}))
    for index, seat in enumerate(state.seats):
        if n := len(seat.owed) + len(seat.owed_cards) + len(seat.owed_food):
            found.append(("owed", index, {"n": n}))
    return [Pending(kind, seat, plain(values)) for kind, seat, values in found]


def apply(state: GameState, move: Move) -> tuple[GameState, list[Event]]:
    """The state after a move, and what happened. The given state stays as it is."""
    if reason := why_not(state, move):
        raise RefusedError(move, reason)
    after = state.copy()
    events: list[Event] = []
    after.log = events
    advance(after, move)
    after.log = None
    return after, events


def advance(state: GameState, move: Move) -> None:
    """Make one of `state.moves` in place, unchecked. This is `apply` for search and simulation."""
    if move.verb in ("reset_tray", "reset_feeder"):
        _use_reset(state, move)
    else:
        decision: Any = state.stack.pop()
        decision.answer(state, move)
    settle(state)


def settle(state: GameState) -> None:
    """Let whatever needs no decision happen, and work out the legal moves of the question after it."""
    stack = state.stack
    while stack:
        top: Any = stack.pop()
        if not top.asks:
            top.run(state)
            continue
        moves = top.moves(state)
        if not moves or top.optional(state):
            moves.append(SKIP)
        if (
            state.seats[state.turn].reset
            and (len(moves) > 1 or top.renewable())
            and not _why_no_reset(state, top.asker()[0])
        ):
            moves += RESETS
        if len(moves) > 1:
            stack.append(top)
            state.moves = moves
            return
        if state.log is not None and moves[0] is SKIP:
            top.lapse(state)
        top.answer(state, moves[0])
    state.moves = []


def _why_no_reset(state: GameState, seat: int) -> Reason | None:
    tokens = state.seats[seat].reset
    if not tokens:
        return because("no-reset-token")
    if state.phase != "turn" or seat != state.turn:
        return because("reset-not-your-turn")
    return because("reset-too-soon") if tokens <= state.ledger.new_resets else None


def _use_reset(state: GameState, move: Move) -> None:
    state.seats[state.turn].reset -= 1
    state.emit(move.verb, state.turn)
    renew = renew_tray if move.verb == "reset_tray" else roll_feeder
    renew(state, state.table_of(state.turn))
