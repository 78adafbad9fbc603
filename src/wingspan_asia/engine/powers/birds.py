"""The verbs that play, move, copy and repeat birds."""

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Activate, CopyPower, Migrate, PlayBird, RepeatPower
from wingspan_asia.content.terms import HABITATS, Color, Habitat
from wingspan_asia.engine import mat
from wingspan_asia.engine.moves import Move, offer
from wingspan_asia.engine.playing import play_bird, why_not_play
from wingspan_asia.engine.powers.use import Doing, Use, fizzle, gated, later, offer_powers, run_power, verb
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason, because
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import GameState


@verb(PlayBird)
def play_another(state: GameState, use: Use, step: PlayBird) -> None:
    if step.habitat != "this" or use.bird in state.seats[use.seat].eggs:
        state.stack.append(PlayAnother(use, step))


class PlayAnother(Doing[PlayBird]):
    __slots__ = ()
    topic = "play_another"
    verbs = ("play",)

    def secret(self) -> bool:
        return True

    def lapse(self, state: GameState) -> None:
        # With cards in hand, the others may not learn whether the player couldn't or wouldn't.
        if not state.seats[self.use.seat].hand:
            super().lapse(state)

    def habitat(self, state: GameState) -> Habitat:
        habitat = self.step.habitat
        return state.seats[self.use.seat].find(self.use.bird)[0] if habitat == "this" else habitat

    def candidates(self, state: GameState) -> list[Move]:
        habitat = self.habitat(state)
        return [offer("play", card, habitat) for card in state.seats[self.use.seat].hand]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        if move.where != (habitat := self.habitat(state)):
            return because("other-row", habitat=habitat)
        return why_not_play(state.seats[self.use.seat], move.what, habitat, self.step.ignore)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        play_bird(state, use.seat, move.what, move.where, self.step.ignore)


@verb(Migrate)
def migrate(state: GameState, use: Use, step: Migrate) -> None:
    seat, bird = state.seats[use.seat], use.bird
    if bird in seat.eggs and seat.rows[seat.find(bird)[0]][-1] is bird:
        state.stack.append(MoveBird(use, step))
    else:
        fizzle(state, use, "migrate", because("not-last-in-row", bird=bird.name))


class MoveBird(Doing[Migrate]):
    __slots__ = ()
    verbs = ("migrate",)

    def asker(self) -> tuple[int, str]:
        return self.use.seat, "migrate" if self.step.to == "habitat" else "give_bird"

    def host(self, state: GameState) -> int:
        return self.use.seat if self.step.to == "habitat" else state.neighbors(self.use.seat, self.step.to)[0]

    def candidates(self, state: GameState) -> list[Move]:
        habitats = HABITATS if self.use.is_copy else self.use.bird.habitats
        return [offer("migrate", self.use.bird, habitat) for habitat in habitats]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        host = state.seats[self.host(state)]
        if move.what is not self.use.bird:
            return NOT_OFFERED
        if move.what in host.rows[move.where]:
            return because("same-row", habitat=move.where)
        if self.use.is_copy:  # a bird's habitats don't limit a move that it copies
            return mat.why_no_slot(host, move.where)
        return mat.why_not_in_row(host, move.what, move.where)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        seat, bird, host = state.seats[use.seat], use.bird, self.host(state)
        habitat = seat.find(bird)[0]
        seat.rows[habitat] = seat.rows[habitat][:-1]
        if host == use.seat:
            mat.put_bird(seat, bird, move.where)
            state.emit("migrate", use.seat, bird=bird, habitat=move.where)
            return
        # Only the card goes over.
        del seat.eggs[bird]
        seat.cached.pop(bird, None)
        seat.spent -= {bird}
        state.table_of(use.seat).discard += seat.tucked.pop(bird, ())
        rule = None if move.where in bird.habitats else "house-copier-given"
        state.emit(
            "give_bird", use.seat, bird=bird, habitat=move.where, player=state.seats[host].name, rule=rule
        )
        state.mode.give_bird(state, use, host, bird, move.where)


def _why_not_again(use: Use, bird: Bird, fitting: list[Bird], color: Color) -> Reason | None:
    """The reason against copying or repeating a bird's power."""
    if bird not in fitting:
        return because("bird-unfit", bird=bird.name)
    if bird.color != color:
        return because("wrong-color", bird=bird.name, color=color)
    return because("copy-loop", bird=bird.name) if bird in use.chain else None


@verb(CopyPower)
def copy_power(state: GameState, use: Use, step: CopyPower) -> None:
    state.stack.append(ChooseModel(use, step))


class ChooseModel(Doing[CopyPower]):
    __slots__ = ()
    topic = "copy"
    verbs = ("copy",)

    def models(self, state: GameState) -> list[Bird]:
        use, step = self.use, self.step
        owners = [use.seat] if step.whose == "own" else state.neighbors(use.seat, step.whose)
        return [
            bird for seat in owners for bird in state.mode.birds_to_copy(state, seat, step.among, use.bird)
        ]

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("copy", bird) for bird in self.models(state)]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return _why_not_again(self.use, move.what, self.models(state), self.step.color)

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.emit("copy", use.seat, bird=use.bird, model=move.what)
        later(state, use._replace(chain=(*use.chain, move.what)), move.what.power.do)


@verb(RepeatPower)
def repeat_power(state: GameState, use: Use, step: RepeatPower) -> None:
    state.stack.append(ChooseRepeat(use, step))


class ChooseRepeat(Doing[RepeatPower]):
    """Its move is written `copy BIRD` too, as in the scenarios and saves of every release."""

    __slots__ = ()
    topic = "repeat"
    verbs = ("copy",)

    def birds(self, state: GameState) -> list[Bird]:
        return select(state.seats[self.use.seat], self.step.among, self.use.bird)

    def candidates(self, state: GameState) -> list[Move]:
        return [offer("copy", bird) for bird in self.birds(state)]

    def why_not(self, state: GameState, move: Move) -> Reason | None:
        return _why_not_again(self.use, move.what, self.birds(state), "brown")

    def do(self, state: GameState, use: Use, move: Move) -> None:
        state.emit("repeat", use.seat, bird=use.bird, model=move.what)
        run_power(state, use.seat, move.what, use.chain)


@verb(Activate)
def activate(state: GameState, use: Use, step: Activate) -> None:
    birds = select(state.seats[use.seat], step.among, use.bird)
    brown = [bird for bird in birds if bird.color == "brown" and bird not in use.chain]
    if not brown:
        fizzle(state, use, "activate", because("nothing-counted"))
    elif not gated(state, use, (step,)):
        later(state, use, step.then)
        offer_powers(state, use.seat, brown, use.chain)
