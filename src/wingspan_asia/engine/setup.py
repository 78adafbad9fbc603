"""Setting up a game, up to the first turn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

from wingspan_asia.content.records import Bird, BonusCard, Content, Goal
from wingspan_asia.content.terms import FOODS, ROUNDS, TRAY_SLOTS, CardSet
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.frames import Decision, Frame, frame
from wingspan_asia.engine.modes.choice import mode_for
from wingspan_asia.engine.modes.standard import Mode
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.powers.bonus_cards import KeepBonus
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.rounds import start_round
from wingspan_asia.engine.settings import Settings
from wingspan_asia.engine.state import GameState, Seat, Table
from wingspan_asia.engine.table import draw_bonus_cards, draw_cards, refill_tray, roll_feeder

DEALT_BIRDS: Final = 5
DEALT_BONUS_CARDS: Final = 2
KEPT: Final = 5


@lru_cache(maxsize=8)
def cards_in_play(
    content: Content, sets: tuple[CardSet, ...]
) -> tuple[tuple[Bird, ...], tuple[BonusCard, ...]]:
    birds = tuple(bird for bird in content.birds.values() if bird.set in sets)
    bonus = [card for card in content.bonus_cards.values() if set(card.sets) & set(sets)]
    return birds, tuple(card for card in bonus if card.mixes or len(set(sets)) == 1)


def draw_goals(content: Content, mode: Mode, chance: Chance, fixed: Sequence[Goal] = ()) -> tuple[Goal, ...]:
    """The goals of all rounds: the fixed ones, then a face each of other tiles."""
    tiles = chance.shuffled("goals", [tile for tile in mode.tiles(content) if not set(tile) & set(fixed)])
    faces = [tile[n % 2] for tile, n in zip(tiles, chance.numbers("goals", len(tiles)), strict=True)]
    return (*fixed, *faces)[:ROUNDS]


def deal(content: Content, settings: Settings, names: Sequence[str], seed: int) -> GameState:
    """A new game, about to ask the first player what to keep. In solo, the last name is the Automa's."""
    mode = mode_for(settings)
    chance = Chance(seed)
    birds, bonus_cards = cards_in_play(content, settings.sets)
    deck = chance.shuffled("deal", birds)
    seats = [Seat(name, mode.table_for(index)) for index, name in enumerate(names)]
    count = seats[-1].table + 1
    tables = [Table(index, deck[index::count], [], [None] * TRAY_SLOTS, []) for index in range(count)]
    goals = draw_goals(content, mode, chance)
    state = GameState(
        content, mode, chance, seats, tables, goals, tuple(chance.shuffled("bonus", bonus_cards))
    )
    mode.prepare(state)
    for table in tables:
        refill_tray(state, table)
        roll_feeder(state, table)
    for seat in seats:
        if seat.automa is None:
            seat.held = draw_cards(state, tables[seat.table], DEALT_BIRDS)
            seat.held_bonus = draw_bonus_cards(state, DEALT_BONUS_CARDS)
    ask_what_to_keep(state)
    return state


def ask_what_to_keep(state: GameState) -> None:
    state.phase = "setup"
    state.stack.append(FinishSetup())
    for index, seat in reversed(list(enumerate(state.seats))):
        if seat.automa is None:
            state.stack += [KeepBonus(index), KeepFive(index, KEPT)]


@frame
class KeepFive(Decision):
    seat: int
    left: int

    verbs = ("keep", "keep_food")

    def asker(self) -> tuple[int, str]:
        return self.seat, "keep_five"

    def details(self, state: GameState) -> dict[str, Any]:
        return {"n": self.left}

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        seat = state.seats[self.seat]
        foods = [offer("keep_food", food) for food in FOODS if not seat.food[food]]
        return [offer("keep", card) for card in seat.held] + foods

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        seat = state.seats[self.seat]
        if move.verb == "keep":
            return None if move.what in seat.held else because("not-drawn", card=move.what.name)
        return because("already-kept", food=move.what) if seat.food[move.what] else None

    def answer(self, state: GameState, move: Move) -> None:
        seat = state.seats[self.seat]
        if move.verb == "keep":
            seat.held = tuple(card for card in seat.held if card is not move.what)
            seat.hand.append(move.what)
        elif move.verb == "keep_food":
            seat.food[move.what] += 1
        if self.left > 1:
            state.stack.append(KeepFive(self.seat, self.left - 1))


@frame
class FinishSetup(Frame):
    """At a table all choose at once, so nobody's discards are shown until now."""

    def run(self, state: GameState) -> None:
        for index, seat in enumerate(state.seats):
            if seat.automa is None:
                foods = [food for food in FOODS if seat.food[food]]
                state.emit("kept", index, n=len(seat.hand), foods=foods)
            state.table_of(index).discard += seat.held
            state.bonus_discard += seat.held_bonus
            seat.held, seat.held_bonus = (), ()
        state.first = state.mode.draw_first(state)
        start_round(state)
