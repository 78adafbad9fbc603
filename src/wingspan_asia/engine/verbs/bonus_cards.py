"""The verbs that draw, score and copy bonus cards."""

from dataclasses import replace
from functools import cache
from typing import Self

from wingspan_asia.content.records import BonusCard
from wingspan_asia.content.steps import Cache, CopyBonus, DrawBonus, ScoreBonus
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import events, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.bonus import bonus_progress
from wingspan_asia.engine.decisions import SeatDecision
from wingspan_asia.engine.ids import RuleId
from wingspan_asia.engine.moves import CopyBonusCard, KeepBonusCard, ScoreBonusCard, Skip
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import StepDecision, ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.seat import FACE_DOWN_BONUS
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.table import draw_bonus_cards
from wingspan_asia.engine.verbs.food import CacheDecision


@verb(DrawBonus)
def draw_bonus(state: GameState, activation: Activation, step: DrawBonus) -> None:
    seat = activation.seat
    if not state.bonus_deck and not state.bonus_discard:
        report_no_effect(state, activation, "keep_bonus", reasons.DeckEmpty())
    elif not ask_first(state, activation, (step,)):
        push_steps(state, activation, step.then)
        state.seats[seat].held_bonus = cards = draw_bonus_cards(state, step.n)
        state.emit(events.BonusCardsDrawn(seat, len(cards)))
        state.stack += [DiscardHeldBonusCards(seat), KeepBonusDecision(seat)]


class KeepBonusDecision(SeatDecision[KeepBonusCard], topic="keep_bonus"):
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


class DiscardHeldBonusCards(Frame):
    seat: int

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        state.bonus_discard += seat.held_bonus
        seat.held_bonus = ()


@cache
def _cache_of(foods: tuple[Food, ...]) -> Cache:
    """Cached, because steps compare by identity and equal frames must hold the same step."""
    return Cache(food=foods)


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
            state.stack.append(CacheDecision(activation, _cache_of(self.step.food), points))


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
