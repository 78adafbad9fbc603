"""The verbs that draw, discard, score and copy bonus cards, and the one that counts for goals."""

from dataclasses import replace
from typing import Final, Self

from wingspan_asia.content.records import BonusCard
from wingspan_asia.content.steps import (
    CopyBonus,
    CountDouble,
    DiscardBonus,
    DrawBonus,
    Pay,
    ScoreBonus,
)
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.bonus import bonus_progress
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import CopyBonusCard, DiscardBonusCard, KeepBonusCard, ScoreBonusCard, Skip
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import StepDecision, ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.seat import FACE_DOWN_BONUS
from wingspan_asia.engine.selectors import amount
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.table import draw_bonus_cards
from wingspan_asia.engine.verbs.food import CacheDecision, cache_of

# A draw that keeps nothing only adds to the cards that are being chosen from.
_BUY_MORE: Final = Pay(what="food", up_to="any", for_each=True, then=(DrawBonus(n=1, keep=0),))


@verb(DrawBonus)
def draw_bonus(state: GameState, activation: Activation, step: DrawBonus) -> None:
    index, n = activation.seat, amount(state, activation, step.n)
    if reason := _why_no_cards(state, step, n):
        report_no_effect(state, activation, "keep_bonus", reason)
        return
    if ask_first(state, activation, (step,)):
        return
    push_steps(state, activation, step.then)
    if step.source == "discards":
        cards, state.bonus_discard = state.bonus_discard, ()
        state.emit(events.BonusDiscardsSearched(index, len(cards)))
    else:
        cards = draw_bonus_cards(state, n)
        state.emit(events.BonusCardsDrawn(index, len(cards)))
    state.seats[index].held_bonus += cards
    if step.keep:
        state.stack += [DiscardHeldBonusCards(index), KeepBonusDecision(index, step.keep)]
    if step.more_for_food and (state.bonus_deck or state.bonus_discard):
        push_steps(state, activation, (_BUY_MORE,))


def _why_no_cards(state: GameState, step: DrawBonus, n: int) -> Reason | None:
    if step.source == "discards":
        return None if state.bonus_discard else reasons.NoBonusDiscards()
    if not n:
        return reasons.NothingCounted()
    return None if state.bonus_deck or state.bonus_discard else reasons.DeckEmpty()


class KeepBonusDecision(SeatDecision[KeepBonusCard], topic="keep_bonus"):
    left: int = 1
    done: int = 0

    def describe(self, state: GameState, question: Question) -> None:
        if self.left + self.done > 1:
            question.left, question.done = self.left, self.done

    def moves(self, state: GameState) -> list[KeepBonusCard]:
        """Where every card is kept, their order is no decision."""
        found = self.candidates(state)
        return found[:1] if len(found) <= self.left else found

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[KeepBonusCard]:
        return [KeepBonusCard(card) for card in state.seats[self.seat].held_bonus]

    def why_not(self, state: GameState, move: KeepBonusCard) -> Reason | None:
        return None if move.bonus in state.seats[self.seat].held_bonus else reasons.NotDrawn(move.bonus)

    def rule_for(self, state: GameState, move: KeepBonusCard | Skip) -> RuleId:
        return "setup" if state.phase == "setup" else "powers"

    def answer(self, state: GameState, move: KeepBonusCard) -> None:
        seat = state.seats[self.seat]
        seat.held_bonus = tuple(card for card in seat.held_bonus if card is not move.bonus)
        seat.bonus += (move.bonus,)
        state.emit(events.BonusCardKept(self.seat, move.bonus, seen_by=(self.seat,)))
        if self.left > 1 and seat.held_bonus:
            state.stack.append(KeepBonusDecision(self.seat, self.left - 1, self.done + 1))


class DiscardHeldBonusCards(Frame):
    seat: int

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        state.bonus_discard += seat.held_bonus
        seat.held_bonus = ()


@verb(DiscardBonus)
def discard_bonus(state: GameState, activation: Activation, step: DiscardBonus) -> None:
    state.stack.append(DiscardBonusDecision(activation, step, step.n))


class DiscardBonusDecision(StepDecision[DiscardBonus, DiscardBonusCard], topic="discard_bonus"):
    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[DiscardBonusCard]:
        return [DiscardBonusCard(card) for card in self.player(state).bonus]

    def why_not(self, state: GameState, move: DiscardBonusCard) -> Reason | None:
        cards = self.player(state).bonus
        if move.bonus not in cards:
            return reasons.NotYourBonusCard(move.bonus)
        return None if self.step.must or len(cards) >= self.left else reasons.CostShort(self.left, len(cards))

    def optional(self, state: GameState) -> bool:
        return self.activation.declinable or not (self.step.must or self.done)

    def pick(self, state: GameState, activation: Activation, move: DiscardBonusCard) -> None:
        seat = self.player(state)
        seat.bonus = tuple(card for card in seat.bonus if card is not move.bonus)
        state.bonus_discard += (move.bonus,)
        state.emit(events.BonusCardDiscarded(activation.seat, move.bonus, seen_by=(activation.seat,)))


@verb(ScoreBonus)
def score_bonus(state: GameState, activation: Activation, step: ScoreBonus) -> None:
    state.stack.append(ScoreBonusDecision(activation, step))


class ScoreBonusDecision(StepDecision[ScoreBonus, ScoreBonusCard], topic="score_bonus"):
    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[ScoreBonusCard]:
        return [ScoreBonusCard(card) for card in self.player(state).bonus]

    def why_not(self, state: GameState, move: ScoreBonusCard) -> Reason | None:
        return None if move.bonus in self.player(state).bonus else reasons.NotYourBonusCard(move.bonus)

    def pick(self, state: GameState, activation: Activation, move: ScoreBonusCard) -> None:
        points = bonus_progress(self.player(state), move.bonus).points
        state.emit(events.BonusCardScored(activation.seat, move.bonus, points))
        if self.step.replace:
            state.stack.append(ReplaceBonusCard(activation.seat, move.bonus))
        if points:
            state.stack.append(CacheDecision(activation, cache_of(self.step.food), points))


class ReplaceBonusCard(Frame):
    seat: int
    card: BonusCard

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        state.bonus_discard += (self.card,)
        (new,) = draw_bonus_cards(state, 1)
        seat.bonus = (*(card for card in seat.bonus if card is not self.card), new)
        state.emit(events.BonusCardReplaced(self.seat, self.card, new, seen_by=(self.seat,)))


@verb(CopyBonus)
def copy_bonus(state: GameState, activation: Activation, step: CopyBonus) -> None:
    if not ask_first(state, activation, (step,)):
        (neighbor,) = state.neighbors(activation.seat, step.whose)
        state.stack.append(
            CopyBonusDecision(activation, step, picked=state.mode.bonus_to_copy(state, neighbor))
        )


class CopyBonusDecision(StepDecision[CopyBonus, CopyBonusCard], topic="copy_bonus"):
    """`picked` holds the bonus cards that the neighbour shows."""

    def secret(self) -> bool:
        return True

    def concealed(self) -> Self:
        return replace(self, picked=(FACE_DOWN_BONUS,) * len(self.picked))

    def candidates(self, state: GameState) -> list[CopyBonusCard]:
        return [CopyBonusCard(card) for card in self.picked]

    def rule_for(self, state: GameState, move: CopyBonusCard | Skip) -> RuleId:
        return super().rule_for(state, move) if isinstance(move, Skip) else "copy"

    def obvious(self, state: GameState, moves: list[CopyBonusCard]) -> CopyBonusCard | None:
        return self.only_gain(moves)

    def pick(self, state: GameState, activation: Activation, move: CopyBonusCard) -> None:
        self.player(state).copied += (move.bonus,)
        state.emit(events.BonusCardCopied(activation.seat, move.bonus, seen_by=(activation.seat,)))


@verb(CountDouble)
def count_double(state: GameState, activation: Activation, step: CountDouble) -> None:
    """There is nothing to do: the goals and the map ask `counts_double`."""
