"""The verbs that try their luck: rolling for food and hunting in the deck."""

from typing import Any

from wingspan_asia.content.steps import Gamble, Hunt, Roll
from wingspan_asia.content.terms import DICE, FOODS, FOODS_ON, Face, Food
from wingspan_asia.engine import mat
from wingspan_asia.engine.frames import frame
from wingspan_asia.engine.moves import DRAW_DECK, Move, offer
from wingspan_asia.engine.powers.cards import why_no_deck
from wingspan_asia.engine.powers.food import GainFood, gain_of
from wingspan_asia.engine.powers.use import Asking, Use, fizzle, gated, later, verb
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.selectors import amount
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import draw_card, roll_feeder


def _succeed(state: GameState, use: Use, step: Roll | Hunt | Gamble) -> None:
    if use.chain and use.chain[-1].predator:
        mat.wake_pinks(state, use.seat, "predator_succeeds")
    later(state, use, step.then)


@verb(Roll)
def roll(state: GameState, use: Use, step: Roll) -> None:
    if step.dice == "outside":
        dice = DICE - len(state.table_of(use.seat).feeder)
    else:
        dice = amount(state.seats[use.seat], step.dice, use.bird)
    if not dice:
        fizzle(state, use, "roll", because("no-dice"))
    elif not gated(state, use, (step,)):
        _roll(state, use, step, dice, ())


def _roll(state: GameState, use: Use, step: Roll, dice: int, caught: tuple[Food, ...]) -> None:
    faces = state.chance.roll("dice", dice)
    foods = tuple(food for food in step.food if any(food in FOODS_ON[face] for face in faces))
    rule = None if step.dice == "outside" else "house-roll"
    state.emit("roll", use.seat, faces=faces, hit=bool(foods), sure=len(step.food) == len(FOODS), rule=rule)
    if not foods:
        for food in caught:
            mat.uncache_food(state.seats[use.seat], food, use.bird)
        if caught:
            state.emit("lose_catch", use.seat, bird=use.bird, foods=caught)
    elif step.catch == "cache" and use.bird in state.seats[use.seat].eggs:
        state.stack.append(CacheCatch(use, step, dice, caught, foods))
    else:
        _succeed(state, use, step)
        state.stack.append(GainFood(use, gain_of(foods, int(step.catch == "either"))))


@frame
class CacheCatch(Asking):
    step: Roll
    dice: int
    caught: tuple[Food, ...]
    rolled: tuple[Food, ...]

    topic = "catch"
    verbs = ("cache",)

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("cache", food, self.use.bird) for food in self.rolled]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return None if move.what in self.rolled else because("not-rolled", food=move.what)

    def obvious(self, state: GameState, moves: list[Move]) -> Move | None:
        return moves[0] if len(moves) == 1 else None

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            if self.caught:  # a hunt that brings nothing home is no success
                _succeed(state, self.use, self.step)
            return
        mat.cache_food(state, self.use.seat, move.what, self.use.bird, "supply")
        caught = (*self.caught, move.what)
        if len(caught) < self.step.tries:
            state.stack.append(RollAgain(self.use, self.step, self.dice, caught))
        else:
            _succeed(state, self.use, self.step)


@frame
class RollAgain(Asking):
    step: Roll
    dice: int
    caught: tuple[Food, ...]

    topic = "roll_again"
    verbs = ("roll_again",)

    def details(self, state: GameState) -> dict[str, Any]:
        misses = sum(not set(foods) & set(self.step.food) for foods in FOODS_ON.values())
        odds = 1 - (misses / len(FOODS_ON)) ** self.dice
        return {**self.use.details(), "caught": len(self.caught), "percent": round(100 * odds)}

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("roll_again")]

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            _succeed(state, self.use, self.step)
        else:
            _roll(state, self.use, self.step, self.dice, self.caught)


@verb(Hunt)
def hunt(state: GameState, use: Use, step: Hunt) -> None:
    if reason := why_no_deck(state.table_of(use.seat)):
        fizzle(state, use, "hunt", reason)
    elif use.bird in state.seats[use.seat].eggs and not gated(state, use, (step,)):
        _turn_over(state, use, step)


def _turn_over(state: GameState, use: Use, step: Hunt) -> None:
    table = state.table_of(use.seat)
    card = draw_card(state, table)
    assert card
    state.shown += (card,)
    total = sum(prey.wingspan for prey in state.shown)
    hit = total < step.under
    state.emit("hunt", use.seat, card=card, wingspan=card.wingspan, total=total, under=step.under, hit=hit)
    if not hit:
        table.discard += state.shown
        state.emit("discard", use.seat, cards=state.shown)
        state.shown = ()
    elif len(state.shown) < step.tries:
        state.stack.append(HuntOn(use, step))
    else:
        _tuck_prey(state, use, step)


def _tuck_prey(state: GameState, use: Use, step: Hunt) -> None:
    for card in state.shown:
        mat.tuck_card(state, use.seat, card, use.bird, "prey")
    state.shown = ()
    _succeed(state, use, step)


@frame
class HuntOn(Asking):
    step: Hunt

    topic = "hunt_on"
    verbs = ("draw_deck",)

    def details(self, state: GameState) -> dict[str, Any]:
        total = sum(card.wingspan for card in state.shown)
        return {**self.use.details(), "caught": len(state.shown), "total": total, "under": self.step.under}

    def candidates(self, state: GameState) -> list[Move]:
        return [DRAW_DECK]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return why_no_deck(state.table_of(self.use.seat))

    def answer(self, state: GameState, move: Move) -> None:
        (_tuck_prey if move.verb == "skip" else _turn_over)(state, self.use, self.step)


@verb(Gamble)
def gamble(state: GameState, use: Use, step: Gamble) -> None:
    if not gated(state, use, (step,)):
        _throw(state, use, step, (), step.rerolls)


def _throw(state: GameState, use: Use, step: Gamble, kept: tuple[Face, ...], rerolls: int) -> None:
    faces = (*kept, *state.chance.roll("dice", DICE - len(kept)))
    # The wanted food first, so that rerolling from the right takes the other dice before it.
    throw = RerollDice(
        use, step, tuple(sorted(faces, key=lambda face: step.food not in FOODS_ON[face])), rerolls
    )
    state.emit("roll", use.seat, faces=throw.faces, hit=throw.hits() >= step.need)
    state.stack.append(throw)


@frame
class RerollDice(Asking):
    step: Gamble
    faces: tuple[Face, ...]
    left: int

    topic = "reroll_dice"
    verbs = ("reroll_dice",)

    def hits(self) -> int:
        return sum(self.step.food in FOODS_ON[face] for face in self.faces)

    def details(self, state: GameState) -> dict[str, Any]:
        about = {"faces": self.faces, "have": self.hits(), "need": self.step.need, "food": self.step.food}
        return {**self.use.details(), **about}

    def candidates(self, state: GameState) -> list[Move]:
        misses = DICE - self.hits()
        counts = sorted(range(1, DICE + 1), key=lambda n: abs(n - misses))
        return [offer("reroll_dice", n) for n in counts] if self.left else []

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb != "skip":
            _throw(state, self.use, self.step, self.faces[: DICE - move.what], self.left - 1)
            return
        roll_feeder(state, state.table_of(self.use.seat))
        if self.hits() >= self.step.need:
            _succeed(state, self.use, self.step)
