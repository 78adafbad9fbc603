"""The players' choices before the first turn: five of ten birds and foods, and a bonus card."""

from itertools import filterfalse
from typing import Final

from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import KeepCard, KeepFood, Skip
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.rounds import start_round
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.values import interned
from wingspan_asia.engine.verbs.bonus_cards import KeepBonusDecision

KEPT: Final = 5

_keep_card = interned(KeepCard)
_keep_food = interned(KeepFood)


def ask_what_to_keep(state: GameState) -> None:
    state.phase = "setup"
    state.stack.append(FinishSetup())
    for seat in reversed(state.mode.players(state)):
        state.stack += [KeepBonusDecision(seat), KeepFiveDecision(seat, KEPT)]


class KeepFiveDecision(SeatDecision[KeepCard | KeepFood], topic="keep_five"):
    left: int

    def describe(self, state: GameState, question: Question) -> None:
        question.left, question.done = self.left, KEPT - self.left

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[KeepCard | KeepFood]:
        seat = state.seats[self.seat]
        foods = filterfalse(seat.food.get, state.components.dealt_foods)
        return [*map(_keep_card, seat.held), *map(_keep_food, foods)]

    moves = candidates

    def why_not(self, state: GameState, move: KeepCard | KeepFood) -> Reason | None:
        seat = state.seats[self.seat]
        if isinstance(move, KeepCard):
            return None if move.card in seat.held else reasons.NotDrawn(move.card)
        return reasons.AlreadyKept(move.food) if seat.food.get(move.food) else None

    def rule_for(self, state: GameState, move: KeepCard | KeepFood | Skip) -> RuleId:
        return "setup"

    def answer(self, state: GameState, move: KeepCard | KeepFood) -> None:
        seat = state.seats[self.seat]
        if isinstance(move, KeepCard):
            seat.held = tuple([card for card in seat.held if card is not move.card])
            seat.hand.append(move.card)
        else:
            seat.food[move.food] += 1
        if self.left > 1:
            state.stack.append(_keep_five(self.seat, self.left - 1))


_keep_five = interned(KeepFiveDecision)


class FinishSetup(Frame):
    """At a real table all choose at once, so nobody's discards are shown until now."""

    def run(self, state: GameState) -> None:
        for index in state.mode.players(state):
            seat = state.seats[index]
            for food in state.components.starting_foods:
                seat.food[food] += 1
            if state.log is not None:
                foods = tuple(food for food, n in seat.food.items() for _ in range(n))
                state.emit(events.StartingHandKept(index, len(seat.hand), foods))
            state.table_of(index).discard += seat.held
            state.bonus_discard += seat.held_bonus
            seat.held, seat.held_bonus = (), ()
        state.first = state.mode.draw_first(state)
        start_round(state)
