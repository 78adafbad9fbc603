"""A turn: the choice of action, the row's gain, trade and powers, and the turn's end."""

from typing import Any, Final, NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Draw, Gain, Lay, Pay, Step
from wingspan_asia.content.terms import COLUMNS, Action, Habitat
from wingspan_asia.engine import mat
from wingspan_asia.engine.frames import Decision, Frame, frame
from wingspan_asia.engine.moves import DRAW_CARDS, END_TURN, GAIN_FOOD, LAY_EGGS, Move, offer
from wingspan_asia.engine.playing import play_bird, why_not_play
from wingspan_asia.engine.powers.pink import answer_triggers
from wingspan_asia.engine.powers.use import Steps, Use, start_power, start_step
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.state import GameState, Ledger
from wingspan_asia.engine.table import refill_tray


class RowAction(NamedTuple):
    action: Action
    habitat: Habitat
    gains: tuple[Gain | Lay | Draw, ...]  # by the number of birds in the row
    trade: tuple[Step]  # open with an odd number of birds


_SIZES = range(COLUMNS + 1)
ROW_ACTIONS: Final = {
    "gain_food": RowAction(
        "food",
        "forest",
        tuple(Gain(source="feeder", n=1 + birds // 2) for birds in _SIZES),
        (Pay(what="card", then=(Gain(source="feeder"),)),),
    ),
    "lay_eggs": RowAction(
        "eggs",
        "grassland",
        tuple(Lay(n=2 + birds // 2) for birds in _SIZES),
        (Pay(what="food", then=(Lay(),)),),
    ),
    "draw_cards": RowAction(
        "cards",
        "wetland",
        tuple(Draw(n=1 + birds // 2) for birds in _SIZES),
        (Pay(what="egg", then=(Draw(),)),),
    ),
}


def row_yield(row: RowAction, birds: int) -> tuple[int, bool]:
    """What a row with so many birds gives, and whether its trade is open."""
    n = row.gains[birds].n
    assert isinstance(n, int)
    return n, has_trade(birds)


def has_trade(birds: int) -> bool:
    return birds % 2 == 1


def brown_powers(row: tuple[Bird, ...]) -> tuple[Bird, ...]:
    """The birds that act with their row's action, in order: from right to left."""
    return tuple(bird for bird in reversed(row) if bird.color == "brown")


@frame
class ChooseAction(Decision):
    seat: int

    verbs = ("play", *ROW_ACTIONS)

    def asker(self) -> tuple[int, str]:
        return self.seat, "action"

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        hand = state.seats[self.seat].hand
        plays = [offer("play", bird, habitat) for bird in hand for habitat in bird.habitats]
        return [*plays, GAIN_FOOD, LAY_EGGS, DRAW_CARDS]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return why_not_play(state.seats[self.seat], move.what, move.where) if move.verb == "play" else None

    def answer(self, state: GameState, move: Move) -> None:
        seat = state.seats[self.seat]
        row = ROW_ACTIONS.get(move.verb)
        action: Action = row.action if row else "play"
        seat.turns -= 1
        seat.used |= {action}
        state.ledger.action = action
        state.stack.append(EndTurn(self.seat))
        if row is None:
            state.stack.append(RowPowers(self.seat, ()))
            play_bird(state, self.seat, move.what, move.where)
            return
        birds = seat.rows[row.habitat]
        state.emit("action", self.seat, action=action)
        if action == "eggs":
            mat.wake_pinks(state, self.seat, "lays_eggs")
        state.stack.append(RowPowers(self.seat, brown_powers(birds)))
        if has_trade(len(birds)):
            state.stack.append(Steps(Use(self.seat, "trade"), row.trade))
        start_step(state, Use(self.seat, "action"), row.gains[len(birds)])


@frame
class RowPowers(Frame):
    """The brown powers that are still to come. Before each, and after the last, pink powers answer."""

    seat: int
    birds: tuple[Bird, ...]

    def pending(self) -> tuple[str, int, dict[str, Any]] | None:
        return ("row", self.seat, {"birds": self.birds}) if self.birds else None

    def run(self, state: GameState) -> None:
        if state.ledger.triggers:
            state.stack.append(self)
            answer_triggers(state)
        elif self.birds:
            state.stack.append(RowPowers(self.seat, self.birds[1:]))
            start_power(state, self.seat, self.birds[0])


@frame
class EndTurn(Decision):
    """Asked only of a player who could still use a reset token."""

    seat: int

    verbs = ("end_turn",)

    def asker(self) -> tuple[int, str]:
        return self.seat, "end_turn"

    def renewable(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return [END_TURN]

    def answer(self, state: GameState, move: Move) -> None:
        state.stack.append(CloseTurn())
        if state.ledger.discards:
            state.stack.append(DiscardOwed(self.seat, state.ledger.discards))
            state.ledger.discards = 0


@frame
class DiscardOwed(Decision):
    seat: int
    left: int

    verbs = ("discard",)

    def asker(self) -> tuple[int, str]:
        return self.seat, "discard_owed"

    def details(self, state: GameState) -> dict[str, Any]:
        return {"n": self.left}

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("discard", card) for card in state.seats[self.seat].hand]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return mat.why_not_in_hand(state.seats[self.seat], move.what)

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            state.emit("discard_lapses", self.seat)
            return
        mat.discard_card(state, self.seat, move.what, owed=True)
        if self.left > 1:
            state.stack.append(DiscardOwed(self.seat, self.left - 1))


@frame
class CloseTurn(Frame):
    def run(self, state: GameState) -> None:
        if state.mode.release_shares(state):
            state.stack.insert(0, self)
            return
        for table in state.tables:
            refill_tray(state, table)
        state.ledger = Ledger()
        state.mode.pass_turn(state)
