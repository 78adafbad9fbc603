"""Where a game stands in its guide. That is kept in `GameRecord.tutorial`, so it is saved with the game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from wingspan_asia.content.records import Content
from wingspan_asia.engine.moves import ChoosePlayer, GiveCard, HandOverFood, Move, StartWith, StealFood
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.text.icons import EMOJI, icon
from wingspan_asia.tutorial.guides import Guide, GuideStep, GuideText
from wingspan_asia.tutorial.script import load_script

_NamesPlayer = GiveCard | HandOverFood | StealFood | StartWith | ChoosePlayer


def start_guided(guide: Guide, content: Content, seed: int | None = None) -> GameRecord:
    game = guide.new_game(content, seed)
    game.tutorial = {"step": 0}
    return game


def resumed_guide(game: GameRecord) -> Guide | None:
    """The quick start. `None` if the script can't be read, as the game can go on without it."""
    with suppress(WingspanError):
        return load_script(game.state.content).quick_start
    return None


class GuideProgress:
    """The present step, and moving to another. The moves of the steps are made in the hot seat."""

    def __init__(self, guide: Guide, game: GameRecord) -> None:
        self.guide, self.game = guide, game
        self.steps = guide.steps
        self.index = self._step_to_resume()

    @property
    def index(self) -> int:
        """One past the last step, the guide is done, and stays so whatever is undone."""
        return int(self.game.tutorial["step"])

    @index.setter
    def index(self, index: int) -> None:
        self.game.tutorial["step"] = index

    @property
    def step(self) -> GuideStep | None:
        return self.steps[self.index] if self.index < len(self.steps) else None

    @property
    def move(self) -> Move | None:
        """The move that the step waits for."""
        step = self.step
        return self._renamed(step.move) if step and step.move else None

    @property
    def right_moves(self) -> list[Move]:
        step = self.step
        return [self._renamed(move) for move in (step.move, *step.also)] if step and step.move else []

    def first_step_at(self, moves_made: int) -> int:
        return next((i for i, step in enumerate(self.steps) if step.at >= moves_made), len(self.steps))

    def advance(self, hotseat: Hotseat, answer: Sequence[Move] = ()) -> None:
        """Go to the next step, making this one's move or else the player's own right answer."""
        step, move = self.step, self.move
        scripted = (move, *step.rest_of_five) if step and move else ()
        self.index += 1
        # The script has a step for each question, even about a power that would change nothing.
        hotseat.skips_idle_powers = self.step is None
        if scripted:
            hotseat.play(*(answer or scripted))
        if answer and tuple(answer) != scripted and not self._goes_on():
            self.index = len(self.steps)  # a script's answers were tried one by one, and not in combination
        for _ in step.rest_of_play if step else ():
            self.advance(hotseat)

    def previous_index(self) -> int:
        """A bird that was played in one go is taken back in one."""
        before = max(self.index - 1, 0)
        return next(i for i, step in enumerate(self.steps) if i + len(step.rest_of_play) >= before)

    def skip_to_end(self, hotseat: Hotseat) -> None:
        """It stops at the last step, so that a skip by mistake can still be taken back."""
        self.advance(hotseat)
        while self.index < len(self.steps) - 1:
            self.advance(hotseat)

    def return_to(self, index: int, hotseat: Hotseat) -> bool:
        """It needs no consent, as a guide's luck is fixed. False if a damaged save doesn't reach that far."""
        at = self.steps[index].at
        if at < len(self.game.history):
            if not self.game.has_state(at):
                return False
            hotseat.go_back(at)
        self.index = index
        return True

    def text(self, text: GuideText) -> str:
        first, second = (seat.name for seat in self.game.state.seats)
        return text.text(first=first, second=second, **{str(name): icon(name) for name in EMOJI})

    def _renamed(self, move: Move) -> Move:
        """With the game's player names in place of the script's."""
        names = dict(zip(self.guide.names, (seat.name for seat in self.game.state.seats), strict=True))
        return replace(move, player=names[move.player]) if isinstance(move, _NamesPlayer) else move

    def _step_to_resume(self) -> int:
        """A save may be damaged, or older than the script. Where moves and step disagree, the moves win."""
        saved, history, done = self.game.tutorial.get("step"), self.game.history, len(self.steps)
        if len(self.game.state.seats) != len(self.guide.names) or (type(saved) is int and saved >= done):
            return done
        also = {step.at: step.also for step in self.steps if step.also}
        if len(history) > len(self.guide.moves) or any(
            played.move
            not in (str(self._renamed(move)) for move in (self.guide.moves[at], *also.get(at, ())))
            for at, played in enumerate(history)
        ):
            return done
        first = self.first_step_at(len(history))
        if not self._goes_on() or first == done:
            return done
        if type(saved) is int and saved > first and self.steps[saved].at == self.steps[first].at:
            return saved
        return first

    def _goes_on(self) -> bool:
        return self.guide.goes_on_from(self.game.state, len(self.game.history), self._renamed)
