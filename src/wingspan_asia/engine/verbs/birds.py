"""The verbs that play, move, copy and repeat birds."""

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import (
    Activate,
    CopyPower,
    Cover,
    Migrate,
    PayCards,
    PlayBird,
    PlayOption,
    RepeatPower,
    Replace,
    Sideways,
)
from wingspan_asia.content.terms import HABITATS, Color, Habitat
from wingspan_asia.engine import events, mat, reasons
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.ids import RuleId, Topic
from wingspan_asia.engine.moves import MoveBird, PickPower, Play, Skip
from wingspan_asia.engine.playing import play_bird, why_not_play
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import NOT_OFFERED, Reason
from wingspan_asia.engine.running import (
    S,
    StepDecision,
    ask_first,
    offer_powers,
    push_steps,
    report_no_effect,
    use_power,
    verb,
)
from wingspan_asia.engine.selectors import select
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.traits import play_option, steps_of
from wingspan_asia.engine.ways import birds_to_copy


@verb(PlayBird)
def play_another(state: GameState, activation: Activation, step: PlayBird) -> None:
    if step.habitat != "this" or activation.bird in state.seats[activation.seat].eggs:
        state.stack.append(PlayAnotherDecision(activation, step))


class PlayAnotherDecision(StepDecision[PlayBird, Play], topic="play_another"):
    def habitat(self, state: GameState) -> Habitat | None:
        """`None` where any will do."""
        if self.step.habitat == "this":
            return self.player(state).row_of(self.activation.bird).habitat
        return None if self.step.habitat == "any" else self.step.habitat

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.habitat = self.habitat(state)

    def secret(self) -> bool:
        return True

    def candidates(self, state: GameState) -> list[Play]:
        only, hand = self.habitat(state), self.player(state).hand
        return [Play(card, habitat) for card in hand for habitat in ((only,) if only else card.habitats)]

    def why_not(self, state: GameState, move: Play) -> Reason | None:
        if (habitat := self.habitat(state)) and move.habitat != habitat:
            return reasons.OtherRow(habitat)
        return why_not_play(state, self.activation.seat, move.card, move.habitat, self.step)

    def rule_for(self, state: GameState, move: Play | Skip) -> RuleId:
        is_late = state.phase == "round_end" and isinstance(move, Play)
        return "late-birds" if is_late else super().rule_for(state, move)

    def pick(self, state: GameState, activation: Activation, move: Play) -> None:
        play_bird(state, activation.seat, move.card, move.habitat, self.step)

    def report_no_move(self, state: GameState) -> None:
        # With cards in hand, the others may not learn whether the player couldn't or wouldn't.
        if not self.player(state).hand:
            super().report_no_move(state)


def offer_play_option(state: GameState, activation: Activation, step: PlayOption) -> None:
    """Playing the bird has asked about it, so for a bird on the mat it comes too late."""
    report_no_effect(state, activation, "way", reasons.OnlyAsPlayed(activation.chain[-1]))


for _option in (Sideways, Cover, Replace, PayCards):
    verb(_option)(offer_play_option)


@verb(Migrate)
def migrate(state: GameState, activation: Activation, step: Migrate) -> None:
    seat, bird = state.seats[activation.seat], activation.bird
    if bird in seat.eggs and seat.row_of(bird).birds[-1] is bird:
        state.stack.append(MoveBirdDecision(activation, step))
    else:
        report_no_effect(state, activation, "migrate", reasons.NotLastInRow(bird))


class MoveBirdDecision(StepDecision[Migrate, MoveBird]):
    def topic(self) -> Topic:
        return "migrate" if self.step.to == "habitat" else "give_bird"

    def host(self, state: GameState) -> int:
        """The seat whose mat the bird goes to."""
        seat = self.activation.seat
        return seat if self.step.to == "habitat" else state.neighbors(seat, self.step.to)[0]

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.other = self.host(state)

    def candidates(self, state: GameState) -> list[MoveBird]:
        bird = self.activation.bird
        return [
            MoveBird(bird, habitat) for habitat in (HABITATS if self.activation.copied else bird.habitats)
        ]

    def why_not(self, state: GameState, move: MoveBird) -> Reason | None:
        row = state.seats[self.host(state)].rows[move.habitat]
        if move.bird is not self.activation.bird:
            return NOT_OFFERED
        if move.bird in row.birds:
            return reasons.SameRow(move.habitat)
        # A bird's habitats don't limit a move that it copies.
        return mat.why_no_slot(row) if self.activation.copied else mat.why_not_in_row(row, move.bird)

    def rule_for(self, state: GameState, move: MoveBird | Skip) -> RuleId:
        return (
            super().rule_for(state, move) if isinstance(move, Skip) else self._house_reading(move) or "moving"
        )

    def _house_reading(self, move: MoveBird) -> RuleId | None:
        return (
            "house-copier-given"
            if self.step.to != "habitat" and move.habitat not in move.bird.habitats
            else None
        )

    def pick(self, state: GameState, activation: Activation, move: MoveBird) -> None:
        seat, bird, host = self.player(state), move.bird, self.host(state)
        row = seat.row_of(bird)
        seat.rows[row.habitat] = row.without(bird)
        if host == activation.seat:
            seat.put_bird(bird, move.habitat)
            state.emit(events.BirdMoved(host, bird, move.habitat))
            return
        # Only the card goes over.
        del seat.eggs[bird]
        seat.cached.pop(bird, None)
        seat.spent -= {bird}
        self.table(state).discard += seat.tucked.pop(bird, ())
        name = state.seats[host].name
        state.emit(events.BirdGiven(activation.seat, bird, move.habitat, name, self._house_reading(move)))
        state.mode.give_bird(state, activation, host, bird, move.habitat)


class OtherPowerDecision(StepDecision[S, PickPower]):
    """Which other bird's power to copy or repeat."""

    def birds(self, state: GameState) -> list[Bird]:
        """The birds that the step means, whatever their power."""
        raise NotImplementedError

    def color(self) -> Color:
        return "brown"

    def candidates(self, state: GameState) -> list[PickPower]:
        return [PickPower(bird) for bird in self.birds(state)]

    def why_not(self, state: GameState, move: PickPower) -> Reason | None:
        bird = move.bird
        if bird not in self.birds(state):
            return reasons.BirdUnfit(bird)
        if bird.color != self.color():
            return reasons.WrongColor(bird, self.color())
        if play_option(bird):
            return reasons.OnlyAsPlayed(bird)
        return reasons.CopyLoop(bird) if bird in self.activation.chain else None

    def rule_for(self, state: GameState, move: PickPower | Skip) -> RuleId:
        return super().rule_for(state, move) if isinstance(move, Skip) else "copy"


@verb(CopyPower)
def copy_power(state: GameState, activation: Activation, step: CopyPower) -> None:
    state.stack.append(CopyDecision(activation, step))


class CopyDecision(OtherPowerDecision[CopyPower], topic="copy"):
    def birds(self, state: GameState) -> list[Bird]:
        return birds_to_copy(state, self.activation.seat, self.step, self.activation.bird)

    def color(self) -> Color:
        return self.step.color

    def pick(self, state: GameState, activation: Activation, move: PickPower) -> None:
        state.emit(events.PowerCopied(activation.seat, activation.bird, move.bird))
        push_steps(state, activation._replace(chain=(*activation.chain, move.bird)), steps_of(move.bird))


@verb(RepeatPower)
def repeat_power(state: GameState, activation: Activation, step: RepeatPower) -> None:
    state.stack.append(RepeatDecision(activation, step))


class RepeatDecision(OtherPowerDecision[RepeatPower], topic="repeat"):
    def birds(self, state: GameState) -> list[Bird]:
        return self.select(state, self.step.among)

    def pick(self, state: GameState, activation: Activation, move: PickPower) -> None:
        state.emit(events.PowerRepeated(activation.seat, activation.bird, move.bird))
        use_power(state, activation.seat, move.bird, activation.chain)


@verb(Activate)
def activate(state: GameState, activation: Activation, step: Activate) -> None:
    birds = select(state.seats[activation.seat], step.among, activation.bird)
    brown = [bird for bird in birds if bird.color == "brown" and bird not in activation.chain]
    if not brown:
        report_no_effect(state, activation, "activate", reasons.NothingCounted())
    elif not ask_first(state, activation, (step,)):
        push_steps(state, activation, step.then)
        offer_powers(state, activation.seat, brown, activation.chain)
