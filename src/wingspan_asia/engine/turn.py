"""A turn: the choice of action, the row's gain, trade and powers, and the turn's end."""

from functools import cache, lru_cache
from typing import Any, Final, Literal

from wingspan_asia.content.components import Mat
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Draw, Gain, Lay, Pay, ResetFeeder, ResetTray, Step, Trade
from wingspan_asia.content.terms import FOODS, ROW_ACTION, Action, Habitat, Trigger
from wingspan_asia.engine import events, mat
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.flow import settle
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import (
    END_TURN,
    ROW_ACTIONS,
    DiscardCard,
    EndTurn,
    ForestAction,
    GrasslandAction,
    Play,
    Skip,
    WetlandAction,
)
from wingspan_asia.engine.pink import has_pinks, ready_pinks, trigger_pinks
from wingspan_asia.engine.playing import legal_plays, play_bird, why_not_play
from wingspan_asia.engine.questions import PendingPowers, Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.reset_tokens import offer_reset_first
from wingspan_asia.engine.row import Row
from wingspan_asia.engine.running import OfferPower, RunSteps, StepDecision, offer_power, use_power
from wingspan_asia.engine.seat import FACE_DOWN
from wingspan_asia.engine.state import Frame, GameState, TurnRecord
from wingspan_asia.engine.table import refill_tray
from wingspan_asia.engine.traits import steps_of
from wingspan_asia.engine.turn_end import resume_next, take_deferred
from wingspan_asia.engine.verbs.cards import DrawDecision
from wingspan_asia.engine.verbs.eggs import LayDecision
from wingspan_asia.engine.verbs.food import TakeDiceDecision

ActionMove = Play | ForestAction | GrasslandAction | WetlandAction


@cache
def _row_gain(habitat: Habitat, n: int) -> Step:
    return {"forest": Gain(source="feeder", n=n), "grassland": Lay(n=n), "wetland": Draw(n=n)}[habitat]


_GAIN_DECISIONS: Final[dict[Habitat, type[StepDecision[Any, Any]]]] = {
    "forest": TakeDiceDecision,
    "grassland": LayDecision,
    "wetland": DrawDecision,
}
_ACTION_TRIGGERS: Final[dict[Action, Trigger]] = {"eggs": "lays_eggs", "food": "gains_food"}
_USUAL_PRICE: Final[dict[Habitat, Literal["card", "food", "egg"]]] = {
    "forest": "card",
    "grassland": "food",
    "wetland": "egg",
}
_RESETS: Final[dict[Habitat, tuple[Step]]] = {
    "forest": (Pay(what="food", then=(ResetFeeder(),)),),
    "wetland": (Pay(what="food", then=(ResetTray(),)),),
}


@cache
def trade_of(layout: Mat, habitat: Habitat) -> Pay:
    usual, also, gain = _USUAL_PRICE[habitat], layout.rows[habitat].also, (_row_gain(habitat, 1),)
    if also is None or also == usual or (also in FOODS and usual == "food"):
        return Pay(what=usual, then=gain)
    if also in FOODS:
        return Trade(either=(usual, "food"), food=(also,), then=gain)
    return Trade(either=(usual, also), then=gain)


class ActionDecision(SeatDecision[ActionMove], topic="action"):
    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[ActionMove]:
        plays = [Play(card, habitat) for card in state.seats[self.seat].hand for habitat in card.habitats]
        return [*plays, *ROW_ACTIONS]

    def why_not(self, state: GameState, move: ActionMove) -> Reason | None:
        return why_not_play(state, self.seat, move.card, move.habitat) if isinstance(move, Play) else None

    def moves(self, state: GameState) -> list[ActionMove]:
        return [*legal_plays(state, self.seat), *ROW_ACTIONS]

    def rule_for(self, state: GameState, move: ActionMove | Skip) -> RuleId:
        if not isinstance(move, Play):
            return "actions"
        return "play-eggs" if state.seats[self.seat].rows[move.habitat].egg_cost else "play-habitat"

    def answer(self, state: GameState, move: ActionMove) -> None:
        index = self.seat
        seat = state.seats[index]
        action: Action = "play" if type(move) is Play else ROW_ACTION[move.habitat]
        seat.turns -= 1
        seat.action_cubes += (action,)
        state.this_turn.action = action
        if type(move) is Play:
            state.stack.append(ActionDone(index))
            play_bird(state, index, move.card, move.habitat)
            return
        if state.log is not None:
            state.emit(events.ActionChosen(index, action))
        if action in _ACTION_TRIGGERS and has_pinks(state):
            trigger_pinks(state, index, _ACTION_TRIGGERS[action])
        row = seat.rows[move.habitat]
        state.stack += _row_frames(index, row.mat, row.habitat, len(row.slots), row.brown_powers)


@lru_cache(maxsize=2048)
def _row_frames(
    seat: int, layout: Mat, habitat: Habitat, filled: int, brown: tuple[Bird, ...]
) -> tuple[Frame, ...]:
    """All that a row's action puts on the stack. Frames never change, so every such action shares them."""
    powers = [RowPowers(seat, brown)] if brown else []
    return ActionDone(seat), *powers, *_gain_frames(seat, layout, habitat, filled)


@cache
def _gain_frames(seat: int, layout: Mat, habitat: Habitat, filled: int) -> tuple[Frame, ...]:
    """A row's reset, gain and trades, the last first. They don't depend on which birds fill its slots."""
    row = Row(layout, habitat, (FACE_DOWN,) * filled)
    action, trade = Activation(seat, "action"), Activation(seat, "trade")
    trades = (RunSteps(trade, (trade_of(layout, habitat),)),) * row.trades
    gain = _row_gain(habitat, row.gain)
    if row.may_reset:
        return *trades, RunSteps(action, (gain,)), RunSteps(trade, _RESETS[habitat])
    return *trades, _GAIN_DECISIONS[habitat](action, gain, row.gain)


def use_power_alone(state: GameState, bird: Bird) -> None:
    """Spend the turn that is about to start on one bird's power, to see what that does. No rule allows it."""
    seat = state.turn
    state.this_turn.action = ROW_ACTION[state.seats[seat].row_of(bird).habitat]
    state.stack[-1:] = [ActionDone(seat)]
    use_power(state, seat, bird, ())
    settle(state)


class RowPowers(Frame):
    """The brown powers that are still to come. Before each, pink powers answer."""

    seat: int
    birds: tuple[Bird, ...]

    def pending(self) -> PendingPowers:
        return PendingPowers(self.seat, self.birds, in_order=True)

    def without(self, bird: Bird) -> Frame | None:
        birds = tuple(other for other in self.birds if other is not bird)
        return RowPowers(self.seat, birds) if birds else None

    def run(self, state: GameState) -> None:
        if state.this_turn.triggers:
            state.stack.append(self)
            offer_pinks(state)
            return
        if rest := self.birds[1:]:
            state.stack.append(RowPowers(self.seat, rest))
        offer_power(state, self.seat, self.birds[0])


def offer_pinks(state: GameState) -> None:
    triggers, state.this_turn.triggers = state.this_turn.triggers, ()
    for seat, bird in reversed(ready_pinks(state, triggers)):
        state.stack.append(OfferPower(seat, bird))
        offer_reset_first(state, seat, steps_of(bird))


class ActionDone(Frame):
    """The action and its powers are over. Pink powers answer what is left, and then the turn ends."""

    seat: int

    def run(self, state: GameState) -> None:
        turn = state.this_turn
        if turn.triggers:
            state.stack.append(self)
            offer_pinks(state)
        elif state.seats[self.seat].reset:
            state.stack.append(EndTurnDecision(self.seat))
        elif turn.deferred or turn.discards:
            _end_turn(state, self.seat)
        else:
            CLOSE_TURN.run(state)


class EndTurnDecision(SeatDecision[EndTurn], topic="end_turn"):
    """Asked only of a player who could still spend a reset token."""

    def candidates(self, state: GameState) -> list[EndTurn]:
        return [END_TURN]

    def reset_matters(self) -> bool:
        return True

    def rule_for(self, state: GameState, move: EndTurn | Skip) -> RuleId:
        return "reset"

    def answer(self, state: GameState, move: EndTurn) -> None:
        _end_turn(state, self.seat)


def _end_turn(state: GameState, seat: int) -> None:
    state.stack.append(CLOSE_TURN)
    effects, owed = take_deferred(state, seat), state.this_turn.discards
    state.this_turn.discards = 0
    discard = [OwedDiscardDecision(seat, owed)] if owed else []
    # Any order is allowed, and the best is to discard last, unless the hand is too short for it.
    state.stack += (*effects, *discard) if len(state.seats[seat].hand) < owed else (*discard, *effects)


def is_before_end_of_turn(state: GameState) -> bool:
    """An action is under way, and `end turn` is still to come."""
    return any(isinstance(frame, ActionDone | EndTurnDecision) for frame in state.stack)


class OwedDiscardDecision(SeatDecision[DiscardCard], topic="discard_owed"):
    left: int

    def describe(self, state: GameState, question: Question) -> None:
        question.left = self.left

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[DiscardCard]:
        return [DiscardCard(card) for card in state.seats[self.seat].hand]

    moves = candidates

    def why_not(self, state: GameState, move: DiscardCard) -> Reason | None:
        return mat.why_not_in_hand(state.seats[self.seat], move.card)

    def rule_for(self, state: GameState, move: DiscardCard | Skip) -> RuleId:
        return "costs"

    def answer(self, state: GameState, move: DiscardCard) -> None:
        mat.discard_card(state, self.seat, move.card, owed=True)
        if self.left > 1:
            state.stack.append(OwedDiscardDecision(self.seat, self.left - 1))

    def skip(self, state: GameState) -> None:
        state.emit(events.OwedDiscardDropped(self.seat))


class CloseTurn(Frame):
    def run(self, state: GameState) -> None:
        turn = state.this_turn
        if turn.triggers or turn.deferred:
            state.stack.append(self)
            (offer_pinks if turn.triggers else resume_next)(state)
            return
        if state.mode.release_shares(state):
            state.stack.insert(0, self)  # under the shares' frames, to run again after them
            return
        for table in state.tables:
            refill_tray(state, table)
        for activation, _ in turn.waiting:
            state.note_silence(activation.seat, activation.bird, "not_taken")
        state.this_turn = TurnRecord()
        for seat in state.seats:
            seat.spendable = ()
        state.mode.pass_turn(state)


CLOSE_TURN: Final = CloseTurn()
