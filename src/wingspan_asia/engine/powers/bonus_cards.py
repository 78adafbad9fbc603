"""The verbs that draw, score and copy bonus cards."""

from dataclasses import replace
from functools import cache

from wingspan_asia.content.records import BonusCard
from wingspan_asia.content.steps import Cache, CopyBonus, DrawBonus, ScoreBonus
from wingspan_asia.content.terms import Food
from wingspan_asia.engine.bonus import progress
from wingspan_asia.engine.frames import Decision, Frame, frame
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.powers.food import CacheFood
from wingspan_asia.engine.powers.use import Doing, Use, fizzle, gated, later, verb
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.state import FACE_DOWN_BONUS, GameState
from wingspan_asia.engine.table import draw_bonus_cards


@verb(DrawBonus)
def draw_bonus(state: GameState, use: Use, step: DrawBonus) -> None:
    if not state.bonus_deck and not state.bonus_discard:
        fizzle(state, use, "keep_bonus", because("deck-empty"))
    elif not gated(state, use, (step,)):
        later(state, use, step.then)
        seat = state.seats[use.seat]
        seat.held_bonus = draw_bonus_cards(state, step.n)
        state.emit("draw_bonus", use.seat, n=len(seat.held_bonus))
        state.stack += [DiscardBonus(use.seat), KeepBonus(use.seat)]


@frame
class KeepBonus(Decision):
    seat: int

    verbs = ("keep_bonus",)

    def asker(self) -> tuple[int, str]:
        return self.seat, "keep_bonus"

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("keep_bonus", card) for card in state.seats[self.seat].held_bonus]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        held = state.seats[self.seat].held_bonus
        return None if move.what in held else because("not-drawn", card=move.what.name)

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "keep_bonus":
            seat = state.seats[self.seat]
            seat.held_bonus = tuple(card for card in seat.held_bonus if card is not move.what)
            seat.bonus += (move.what,)
            state.emit("keep_bonus", self.seat, (self.seat,), card=move.what)


@frame
class DiscardBonus(Frame):
    seat: int

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        state.bonus_discard += seat.held_bonus
        seat.held_bonus = ()


@cache
def _cache_of(foods: tuple[Food, ...]) -> Cache:
    return Cache(food=foods)


@verb(ScoreBonus)
def score_bonus(state: GameState, use: Use, step: ScoreBonus) -> None:
    state.stack.append(ScoreNow(use, step))


class ScoreNow(Doing[ScoreBonus]):
    __slots__ = ()
    topic = "score_bonus"
    verbs = ("score",)

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("score", card) for card in state.seats[self.use.seat].bonus]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        owned = move.what in state.seats[self.use.seat].bonus
        return None if owned else because("not-your-bonus", card=move.what.name)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        points = progress(state.seats[use.seat], move.what).points
        state.emit("score_bonus", use.seat, card=move.what, n=points)
        if self.step.replace:
            state.stack.append(ReplaceBonus(use.seat, move.what))
        if points:
            state.stack.append(CacheFood(use, _cache_of(self.step.food), points))


@frame
class ReplaceBonus(Frame):
    seat: int
    card: BonusCard

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        state.bonus_discard += (self.card,)
        (new,) = draw_bonus_cards(state, 1)
        seat.bonus = (*(card for card in seat.bonus if card is not self.card), new)
        state.emit("replace_bonus", self.seat, (self.seat,), old=self.card, card=new)


@verb(CopyBonus)
def copy_bonus(state: GameState, use: Use, step: CopyBonus) -> None:
    if not gated(state, use, (step,)):
        (neighbor,) = state.neighbors(use.seat, step.whose)
        state.stack.append(CopyCard(use, step, 1, 0, state.mode.bonus_to_copy(state, neighbor)))


class CopyCard(Doing[CopyBonus]):
    """`taken` holds the bonus cards that the neighbour shows."""

    __slots__ = ()
    topic = "copy_bonus"
    verbs = ("copy_bonus",)

    def secret(self) -> bool:
        return True

    def concealed(self) -> Decision:
        return replace(self, taken=(FACE_DOWN_BONUS,) * len(self.taken))

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("copy_bonus", card) for card in self.taken]

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        return self.only_gain(moves)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.seats[use.seat].copied += (move.what,)
        state.emit("copy_bonus", use.seat, (use.seat,), card=move.what)
