"""The forms that steer other steps: `players`, `if` and `one_of`."""

from typing import Any

from wingspan_asia.content.steps import If, OneOf, Players
from wingspan_asia.content.terms import ACTIONS
from wingspan_asia.engine.frames import Decision, Frame, frame
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.powers.use import (
    Asking,
    Doing,
    Use,
    begin,
    decline,
    fizzle,
    gated,
    later,
    start_step,
    start_steps,
    verb,
)
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.state import GameState


def _takers(state: GameState, use: Use, step: Players, first: int) -> list[int]:
    seats = [seat for circle in state.mode.circles(state, first) for seat in circle]
    if step.who == "fewest" and step.row:
        sizes = {seat: state.mode.row_size(state, seat, step.row) for seat in seats}
        return [seat for seat in seats if sizes[seat] == min(sizes.values())]
    return [seat for seat in seats if step.who != "others" or seat != use.seat]


@verb(Players)
def players(state: GameState, use: Use, step: Players) -> None:
    if step.first == "choice" and len(_starters(state, use, step)) > 1:
        state.stack.append(ChooseStart(use, step))
    elif not gated(state, use, (step,)):
        later(state, use, step.then)
        _deal_shares(state, use, step, use.seat)


def _starters(state: GameState, use: Use, step: Players) -> list[int]:
    table = state.seats[use.seat].table
    return [seat for seat in _takers(state, use, step, use.seat) if state.seats[seat].table == table]


def _deal_shares(state: GameState, use: Use, step: Players, first: int) -> None:
    state.stack += [TakeShare(use, step, seat) for seat in reversed(_takers(state, use, step, first))]


class ChooseStart(Doing[Players]):
    __slots__ = ()
    topic = "start_with"
    verbs = ("start_with",)

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("start_with", state.seats[seat].name) for seat in _starters(state, self.use, self.step)]

    def do(self, state: GameState, use: Use, move: Move) -> None:
        first = state.seat_named(move.what)
        assert first is not None
        _deal_shares(state, use, self.step, first)


@frame
class TakeShare(Frame):
    use: Use
    step: Players
    seat: int

    def pending(self) -> tuple[str, int, dict[str, Any]]:
        return "share", self.seat, {"bird": self.use.bird}

    def run(self, state: GameState) -> None:
        if self.seat == self.use.seat:
            start_steps(state, self.use, self.step.you or self.step.do)
        else:
            state.mode.share(state, self.use, self.seat, self.step)


@verb(If)
def provided(state: GameState, use: Use, step: If) -> None:
    if reason := _unmet(state, use, step):
        fizzle(state, use, "if", reason)
    elif step.took_from_feeder and step.took_from_feeder not in state.ledger.took:
        if state.phase == "turn":
            state.ledger.waiting += ((use, step),)
    else:
        start_steps(state, use, step.then)


def _unmet(state: GameState, use: Use, step: If) -> Reason | None:
    seat = state.seats[use.seat]
    if step.all_actions and len(seat.used) < len(ACTIONS):
        return because("not-all-actions", n=len(seat.used))
    if step.eggs_under is not None and (eggs := sum(seat.eggs.values())) >= step.eggs_under:
        return because("too-many-eggs", n=step.eggs_under, have=eggs)
    if step.holds and not seat.food[step.holds]:
        return because("no-food", food=step.holds)
    if step.laid_on_this and use.bird not in state.ledger.laid_on:
        return because("no-egg-laid-here")
    return None


@verb(OneOf)
def one_of(state: GameState, use: Use, step: OneOf) -> None:
    # Each option is a single question. They are taken off the stack again, to be asked as one.
    depth = len(state.stack)
    for option in step.options:
        start_step(state, use._replace(fresh=False), option)
    options = tuple(option for option in state.stack[depth:] if isinstance(option, Decision))
    state.stack[depth:] = [Either(use, step, options)]


@frame
class Either(Asking):
    step: OneOf
    options: tuple[Decision, ...]

    topic = "either"
    verbs = (
        "gain",
        "take",
        "take_split",
        "reroll",
        "cache",
        "cache_split",
        "lay",
        "draw",
        "draw_deck",
        "tuck",
        "tuck_deck",
    )

    def secret(self) -> bool:
        return any(option.secret() for option in self.options)

    def renewable(self) -> bool:
        return any(option.renewable() for option in self.options)

    def candidates(self, state: GameState) -> list[Move]:
        return list(dict.fromkeys(move for option in self.options for move in option.candidates(state)))

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        reasons = [option.why_not(state, move) for option in self.options if move.verb in option.verbs]
        return None if None in reasons else next(iter(reasons), NOT_OFFERED)

    def answer(self, state: GameState, move: Move) -> None:
        if move.verb == "skip":
            decline(state, self.use)
            return
        later(state, begin(state, self.use) if self.use.fresh else self.use, self.step.then)
        next(option for option in self.options if move in option.moves(state)).answer(state, move)
