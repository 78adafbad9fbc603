"""The verbs that treat the feeder as a whole, or remove a die from it."""

from wingspan_asia.content.steps import Cache, Gain, GainEach, RemoveDie, ResetFeeder
from wingspan_asia.content.terms import FOODS, FOODS_ON, Face, Food
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.moves import DiscardDie, GainFood, TakeDie, TakeSplitDie
from wingspan_asia.engine.pink import note_catch, would_trigger_pinks
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import StepDecision, ask_first, commit, push_steps, report_no_effect, verb
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import roll_feeder
from wingspan_asia.engine.verbs import feeder


@verb(ResetFeeder)
def reset_feeder(state: GameState, activation: Activation, step: ResetFeeder) -> None:
    if ask_first(state, activation, (step,)):
        return
    table = state.table_of(activation.seat)
    state.emit(events.FeederRenewed(activation.seat))
    roll_feeder(state, table)
    match step.then:
        # Even five dice of one face aren't rolled again to look for the food.
        case (Gain(source="feeder", food=foods) | Cache(source="feeder", food=foods), *rest) if (
            table.foods_in_feeder.isdisjoint(foods)
        ):
            report_no_effect(state, activation, "take", None)
            push_steps(state, activation, tuple(rest))
        case _:
            push_steps(state, activation, step.then)


@verb(RemoveDie)
def remove_die(state: GameState, activation: Activation, step: RemoveDie) -> None:
    state.stack.append(RemoveDieDecision(activation, step))


def _by_food(face: Face) -> list[int]:
    return [FOODS.index(food) for food in FOODS_ON[face]]


class RemoveDieDecision(StepDecision[RemoveDie, DiscardDie], topic="remove_die"):
    """No food is gained, so there is no reroll."""

    def candidates(self, state: GameState) -> list[DiscardDie]:
        return [DiscardDie(face) for face in sorted(set(self.table(state).feeder), key=_by_food)]

    def why_not(self, state: GameState, move: DiscardDie) -> Reason | None:
        return None if move.face in self.table(state).feeder else reasons.NoSuchDie(move.face)

    def pick(self, state: GameState, activation: Activation, move: DiscardDie) -> None:
        table = self.table(state)
        table.feeder.remove(move.face)
        state.emit(events.DieRemoved(activation.seat, move.face))
        if not table.feeder:
            roll_feeder(state, table)


@verb(GainEach)
def gain_each(state: GameState, activation: Activation, step: GainEach) -> None:
    state.stack.append(TakeEachDecision(activation, step))


EachMove = TakeDie | TakeSplitDie | GainFood


class TakeEachDecision(StepDecision[GainEach, EachMove], topic="take_each"):
    """`picked` holds the foods gained. A split die leaves with its first food; its second is a `GainFood`."""

    spare: frozenset[Food] = frozenset()  # on the dice that were taken, and not gained yet
    emptied: bool = False  # the feeder was rolled again, and those dice don't count

    def candidates(self, state: GameState) -> list[EachMove]:
        foods = state.components.foods
        dice = [] if self.emptied else feeder.takes(self.table(state).feeder, foods)
        return [*(GainFood(food) for food in foods if food in self.spare), *dice]

    def why_not(self, state: GameState, move: EachMove) -> Reason | None:
        if move.food in self.picked:
            return reasons.TakenAlready(move.food)
        if isinstance(move, GainFood):
            return None if move.food in self.spare else NOT_OFFERED
        return NOT_OFFERED if self.emptied else feeder.why_no_die(self.table(state).feeder, move)

    def obvious(self, state: GameState, moves: list[EachMove]) -> EachMove | None:
        """In any order, the same foods are gained. Nectar waits for last if a pink power would answer it."""
        if would_trigger_pinks(state, self.decider(), "gains_nectar"):
            moves = [move for move in moves if move.food != "nectar"]
        return self.only_gain(moves[:1])

    def answer(self, state: GameState, move: EachMove) -> None:
        activation, table = commit(state, self.activation), self.table(state)
        picked, spare, emptied = tuple(sorted((*self.picked, move.food))), self.spare, self.emptied
        if not isinstance(move, GainFood):
            spare, emptied = spare.union(FOODS_ON[feeder.face_of(table, move)]), len(table.feeder) == 1
        state.stack.append(
            TakeEachDecision(activation, self.step, 1, len(picked), picked, spare.difference(picked), emptied)
        )
        state.mode.give_food(state, activation, move.food)
        note_catch(state, activation)
        if not isinstance(move, GainFood):
            feeder.remove_die(state, activation.seat, move)
