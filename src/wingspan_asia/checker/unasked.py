"""The `use` and `skip` steps that a reader of the cards would write, where the engine asks nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.engine import GameState, Silence
from wingspan_asia.engine.events import Event, NoEffect
from wingspan_asia.engine.moves import END_TURN, SKIP, Move, PickPower, UsePower


class Unasked(NamedTuple):
    """What the engine has done without a question since the last move."""

    questions: int  # passed over, since there was nothing to choose
    powers: frozenset[Bird]  # that had their moment, and needed no `use`
    named: frozenset[Bird] = frozenset()  # by a `use` step already; a second one is illegal

    @classmethod
    def after(
        cls,
        events: Sequence[Event],
        silences: Sequence[Silence],
        made: tuple[GameState, Move, GameState] | None = None,
    ) -> "Unasked":
        """`made` is the move that caused the events, between the states before and after it."""
        lapsed = [event for event in events if isinstance(event, NoEffect)]
        idle = [each.bird for each in silences if each.cause in ("no_option", "not_taken")]
        questions = len(lapsed) + len(idle) + sum(each.cause == "spent" for each in silences)
        powers = {event.power for event in lapsed if event.power} | set(idle)
        if made is None:
            return cls(questions, frozenset(powers))
        before, move, after = made
        old, new = engine.question(before), engine.question(after)
        if old and old.left > 1 and move != SKIP and not (new and new.done):
            questions += 1  # there were picks left, and nothing to pick
        if isinstance(move, PickPower):
            powers.add(move.bird)
        elif old and old.power:  # it was under way already
            powers.discard(old.power)
        return cls(questions, frozenset(powers), frozenset([move.bird] if isinstance(move, UsePower) else []))

    def covers(self, state: GameState, move: Move) -> bool:
        """Never true of a legal move."""
        if move in state.moves:
            return False
        if move == SKIP:
            return self.questions > 0 and END_TURN not in state.moves
        if not isinstance(move, UsePower) or move.bird in self.named:
            return False
        return move.bird in self.powers or _is_on_offer(state, move.bird)

    def without(self, move: Move) -> "Unasked":
        if isinstance(move, UsePower):
            return self._replace(named=self.named | {move.bird})
        return self._replace(questions=max(self.questions - 1, 0))


def _is_on_offer(state: GameState, bird: Bird) -> bool:
    """The power's first pick is the open question, or the power waits for its condition."""
    question = engine.question(state)
    if question and question.activation and question.activation.declinable and question.power is bird:
        return True
    return any(activation.bird is bird for activation, _ in state.this_turn.waiting)
