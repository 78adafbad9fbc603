"""Where a game stands in its guide. That is kept in `GameRecord.tutorial`, so it is saved with the game."""

from contextlib import suppress
from dataclasses import replace

from wingspan_asia import engine
from wingspan_asia.content.records import Content
from wingspan_asia.engine.moves import GiveCard, Move, StartWith
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.tutorial.guides import Guide, Step, Words
from wingspan_asia.tutorial.script import load_script


def start_guided(guide: Guide, content: Content, seed: int | None = None) -> GameRecord:
    game = guide.new_game(content, seed)
    game.tutorial = {"step": 0}
    return game


def resumed_guide(game: GameRecord) -> Guide | None:
    """The quick start. Where the script can't be used, the game is still worth going on with."""
    with suppress(WingspanError):
        return load_script(game.state.content).quick_start
    return None


class Course:
    """It only keeps count: whoever holds the game makes the moves and takes them back."""

    def __init__(self, guide: Guide, game: GameRecord) -> None:
        self.guide, self.game = guide, game
        self.steps = guide.steps
        self.index = self._find_place()

    @property
    def index(self) -> int:
        """One past the last step, the game is free, and stays so whatever is undone."""
        return int(self.game.tutorial["step"])

    @index.setter
    def index(self, index: int) -> None:
        self.game.tutorial["step"] = index

    @property
    def step(self) -> Step | None:
        return self.steps[self.index] if self.index < len(self.steps) else None

    @property
    def move(self) -> Move | None:
        """The move that the step waits for."""
        step = self.step
        return self._renamed(step.move) if step and step.move else None

    def first_step_at(self, moves_made: int) -> int:
        return next((i for i, step in enumerate(self.steps) if step.at >= moves_made), len(self.steps))

    def text(self, words: Words) -> str:
        first, second = (seat.name for seat in self.game.state.seats)
        return words.text(first=first, second=second)

    def _renamed(self, move: Move) -> Move:
        names = dict(zip(self.guide.names, (seat.name for seat in self.game.state.seats), strict=True))
        return replace(move, player=names[move.player]) if isinstance(move, GiveCard | StartWith) else move

    def _find_place(self) -> int:
        """A save may be damaged, or older than the script. Its moves count for more than its step."""
        saved, history, free = self.game.tutorial.get("step"), self.game.history, len(self.steps)
        if len(self.game.state.seats) != len(self.guide.names) or (type(saved) is int and saved >= free):
            return free
        line = [str(self._renamed(move)) for move in self.guide.line]
        if [played.move for played in history] != line[: len(history)]:
            return free
        first = self.first_step_at(len(history))
        if not self._rest_is_legal(len(history)) or first == free:
            return free
        if type(saved) is int and saved > first and self.steps[saved].at == self.steps[first].at:
            return saved
        return first

    def _rest_is_legal(self, moves_made: int) -> bool:
        state = self.game.state
        try:
            for move in self.guide.line[moves_made:]:
                state, _ = engine.apply(state, self._renamed(move))
        except engine.RefusedError:
            return False
        return True
