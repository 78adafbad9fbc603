"""The verbs that steer other steps: `players`, `if`, `at_turn_end` and `one_of`."""

from typing import Any

from wingspan_asia.content.steps import AtTurnEnd, If, OneOf, Players
from wingspan_asia.content.terms import ACTIONS
from wingspan_asia.engine import mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.decisions import Decision
from wingspan_asia.engine.moves import LayEgg, StartWith
from wingspan_asia.engine.questions import PendingShare, Question
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import (
    PowerDecision,
    StepDecision,
    ask_first,
    commit,
    push_steps,
    report_no_effect,
    start_step,
    start_steps,
    verb,
)
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.turn_end import DeferredSteps, defer
from wingspan_asia.engine.verbs.cards import DrawMove, TuckMove
from wingspan_asia.engine.verbs.choosing import PlayerDecision
from wingspan_asia.engine.verbs.costs import CostMove
from wingspan_asia.engine.verbs.food import CacheMove, GainMove


@verb(Players)
def players(state: GameState, activation: Activation, step: Players) -> None:
    if step.who == "chosen":
        ShareWithDecision(activation, step).ask(state)
    elif step.first == "choice" and len(_possible_starters(state, activation.seat, step)) > 1:
        state.stack.append(StartWithDecision(activation, step))
    elif not ask_first(state, activation, (step,)):
        push_steps(state, activation, step.then)
        _push_shares(state, activation, step, activation.seat)


def _takers(state: GameState, owner: int, step: Players, first: int) -> list[int]:
    """The seats that get a share, in order."""
    seats = [seat for table in state.mode.share_order(state, first) for seat in table]
    if step.who == "fewest" and step.row:
        sizes = {seat: state.mode.row_size(state, seat, step.row) for seat in seats}
        return [seat for seat in seats if sizes[seat] == min(sizes.values())]
    return [seat for seat in seats if step.who != "others" or seat != owner]


def _possible_starters(state: GameState, owner: int, step: Players) -> list[int]:
    table = state.seats[owner].table
    return [seat for seat in _takers(state, owner, step, owner) if state.seats[seat].table == table]


def _push_shares(state: GameState, activation: Activation, step: Players, first: int) -> None:
    takers = _takers(state, activation.seat, step, first)
    state.stack += [TakeShare(activation, step, seat) for seat in reversed(takers)]


class StartWithDecision(StepDecision[Players, StartWith], topic="start_with"):
    def candidates(self, state: GameState) -> list[StartWith]:
        seats = _possible_starters(state, self.activation.seat, self.step)
        return [StartWith(state.seats[seat].name) for seat in seats]

    def pick(self, state: GameState, activation: Activation, move: StartWith) -> None:
        first = state.seat_named(move.player)
        assert first is not None
        _push_shares(state, activation, self.step, first)


class ShareWithDecision(PlayerDecision[Players]):
    def chosen(self, state: GameState, activation: Activation, seat: int) -> None:
        push_steps(state, activation, self.step.then)
        # Where the owner gets something else, the card names the other player's part first.
        takers = (seat, activation.seat) if self.step.you else (activation.seat, seat)
        state.stack += [TakeShare(activation, self.step, taker) for taker in reversed(takers)]


class TakeShare(Frame):
    activation: Activation
    step: Players
    seat: int

    def pending(self) -> PendingShare:
        return PendingShare(self.seat, self.activation.bird)

    def run(self, state: GameState) -> None:
        if self.seat == self.activation.seat:
            start_steps(state, self.activation, self.step.you or self.step.do)
        else:
            state.mode.share(state, self.activation, self.seat, self.step)


@verb(If)
def run_if(state: GameState, activation: Activation, step: If) -> None:
    if reason := _why_unmet(state, activation, step):
        report_no_effect(state, activation, "if", reason)
    elif not step.took_from_feeder or step.took_from_feeder in state.this_turn.took:
        start_steps(state, activation, step.then)
    elif state.phase == "turn":
        state.this_turn.waiting += ((activation, step),)
    else:
        state.note_silence(activation.seat, activation.bird, "not_taken")


def _why_unmet(state: GameState, activation: Activation, step: If) -> Reason | None:
    seat = state.seats[activation.seat]
    if step.all_actions and (kinds := len(set(seat.action_cubes))) < len(ACTIONS):
        return reasons.NotAllActions(kinds)
    if step.eggs_under is not None and (eggs := sum(seat.eggs.values())) >= step.eggs_under:
        return reasons.TooManyEggs(step.eggs_under, eggs)
    if step.holds and step.whose != "own":
        neighbors = state.neighbors(activation.seat, step.whose)
        if not any(state.mode.has_food(state, other, step.holds) for other in neighbors):
            return reasons.NeighborLacksFood(step.whose, step.holds)
    elif step.holds and (reason := mat.why_no_food(seat, step.holds)):
        return reason
    if step.laid_on_this and activation.bird not in state.this_turn.laid_on:
        return reasons.NoEggLaidHere()
    return None


@verb(AtTurnEnd)
def at_turn_end(state: GameState, activation: Activation, step: AtTurnEnd) -> None:
    defer(state, DeferredSteps(activation, step.then))


@verb(OneOf)
def one_of(state: GameState, activation: Activation, step: OneOf) -> None:
    # Each option begins with a question. Those are taken off the stack again, to be asked as one.
    depth = len(state.stack)
    for option in step.options:
        start_step(state, activation._replace(declinable=False), option)
    options = tuple(option for option in state.stack[depth:] if isinstance(option, Decision))
    state.stack[depth:] = [OneOfDecision(activation, step, options)]


OptionMove = GainMove | CacheMove | LayEgg | DrawMove | TuckMove | CostMove


class OneOfDecision(PowerDecision[OptionMove], topic="either"):
    step: OneOf
    options: tuple[Decision[Any], ...]

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step = self.step
        question.options = {
            move: option.step
            for option in reversed(self.options)
            if isinstance(option, StepDecision)
            for move in option.moves(state)
        }

    def secret(self) -> bool:
        return any(option.secret() for option in self.options)

    def candidates(self, state: GameState) -> list[OptionMove]:
        return list(dict.fromkeys(move for option in self.options for move in option.candidates(state)))

    def why_not(self, state: GameState, move: OptionMove) -> Reason | None:
        found = [option.why_not(state, move) for option in self.options if isinstance(move, option.accepts)]
        return None if None in found else next(iter(found), NOT_OFFERED)

    def reset_matters(self) -> bool:
        return any(option.reset_matters() for option in self.options)

    def report_no_move(self, state: GameState) -> None:
        if self.activation.cause == "power":
            state.note_silence(self.activation.seat, self.activation.bird, "no_option")

    def answer(self, state: GameState, move: OptionMove) -> None:
        push_steps(state, commit(state, self.activation), self.step.then)
        next(option for option in self.options if move in option.moves(state)).answer(state, move)
