"""Where a player is within the open question: the list on show, the cursor, and what is ticked."""

from collections.abc import Sequence

from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.tui.table.options import Choices, Option, Path, choices_for
from wingspan_asia.tui.table.starting_hand import keep_five


class Picker:
    def __init__(self, state: GameState, question: Question, earlier: Sequence[Option] = ()) -> None:
        self.state = state
        self.question = question
        self.earlier = earlier
        self.trail: list[tuple[Path, int]] = []  # the lists opened, and where the cursor was before each
        self.ticked: list[Move] = []
        self.choices = self._choices()
        self.cursor = self.choices.start

    def _choices(self) -> Choices:
        if self.question.topic == "keep_five":
            return keep_five(self.state, self.question, self.ticked)
        return choices_for(self.state, self.question, self.trail[-1][0] if self.trail else (), self.earlier)

    @property
    def options(self) -> list[Option]:
        return self.choices.options

    @property
    def current(self) -> Option | None:
        return self.options[self.cursor] if self.options else None

    def step(self, by: int) -> None:
        self.cursor = (self.cursor + by) % max(len(self.options), 1)

    def index_of(self, key: str) -> int | None:
        return next((at for at, option in enumerate(self.options) if option.key == key), None)

    def pick(self, index: int) -> tuple[Move, ...]:
        """The moves that this option makes; none if it only opens a list, ticks a box or is greyed."""
        self.cursor = index
        option = self.options[index]
        if option.ticked is not None:
            self.tick(*(set(self.ticked) ^ set(option.moves)))
        elif option.opens:
            self.trail.append((option.opens, index))
            self.choices = self._choices()
            self.cursor = self.choices.start
        elif not option.greyed:
            return option.moves
        return ()

    def tick(self, *moves: Move) -> None:
        self.ticked = [move for move in self.question.moves if move in moves]
        self.choices = self._choices()
        if not self.options[-1].greyed:
            self.cursor = len(self.options) - 1

    def back(self) -> bool:
        """Close the list that was opened last, or clear the ticks. False if there is neither."""
        if self.trail:
            self.cursor = self.trail.pop()[1]
        elif self.ticked:
            self.ticked, self.cursor = [], 0
        else:
            return False
        self.choices = self._choices()
        return True
