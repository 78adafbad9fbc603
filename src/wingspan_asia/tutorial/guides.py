"""A guide is a position and the steps that lead on from it, each with a short text."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, Content, Space
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import printable
from wingspan_asia.language import ENGLISH, language, tr
from wingspan_asia.play.features import Feature
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.new_game import draw_seed
from wingspan_asia.position.data import read_position
from wingspan_asia.position.names import DEFAULT_NAMES

# The panes that a step can highlight.
PANES: Final = ("mat", "others", "hand", "tray", "feeder", "map", "goals", "log")


class GuideText(NamedTuple):
    """A text of the catalogue, unless the script has its own, by language."""

    key: str
    own: Mapping[str, str]

    def text(self, **names: str) -> str:
        if not self.own:
            return tr(self.key, **names)
        words = self.own.get(language()) or self.own.get(ENGLISH) or next(iter(self.own.values()))
        for placeholder, name in names.items():
            words = words.replace(f"{{{placeholder}}}", name)
        return printable(" ".join(words.split()))


class GuideStep(NamedTuple):
    id: str
    number: int  # as shown; the moves of one list share theirs
    at: int  # how many moves come before it, the automatic ones included
    say: GuideText
    why: GuideText  # shown if the player picks another option
    move: Move | None  # None: there is only something to read
    pane: str | None
    seat: int | None  # whose mat and hand to show
    card: Bird | None  # to show in full
    teaches: frozenset[Feature] = frozenset()  # these are hidden until this step
    is_task: bool = False  # the guide doesn't show the way to an answer
    also: tuple[Move, ...] = ()  # as right as `move`
    find: tuple[Bird | Space, ...] = ()  # the right answers of a task that only points at something
    rest_of_five: tuple[Move, ...] = ()  # at the opening choice, what is kept together with `move`
    # A bird that is played as in a real game: its payment and its space. These moves also follow as steps
    # with the same number, which only a game that was saved between them stops at.
    rest_of_play: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True)
class Guide:
    id: str
    title: GuideText
    about: GuideText
    position: Mapping[str, Any]
    names: tuple[str, ...]  # as the script calls the players
    steps: tuple[GuideStep, ...]
    moves: tuple[Move, ...]  # from the position on, the automatic ones included

    def hidden_at(self, index: int) -> frozenset[Feature]:
        return frozenset(feature for step in self.steps[index + 1 :] for feature in step.teaches)

    def goes_on_from(self, state: GameState, moves_made: int, renamed: Callable[[Move], Move]) -> bool:
        """Whether the remaining moves are legal, and the same ones of them run by themselves."""
        chosen = {step.at + n for step in self.steps if step.move for n in range(1 + len(step.rest_of_five))}
        for at, move in enumerate(map(renamed, self.moves[moves_made:]), moves_made):
            if engine.why_not(state, move) or engine.obvious(state) != (None if at in chosen else move):
                return False
            state, _ = engine.apply(state, move)
        return True

    def new_game(self, content: Content, seed: int | None = None) -> GameRecord:
        """The seed decides the luck that the script leaves open. White and Black get the user's language."""
        opening: list[Event] = []
        luck = {"seed": draw_seed() if seed is None else seed}
        state = read_position(content, {**self.position, **luck}, opening)
        if set(self.names) <= set(DEFAULT_NAMES):
            for seat in state.seats:
                seat.name = tr(f"saves.start.name.{DEFAULT_NAMES.index(seat.name) + 1}")
        game = GameRecord.from_state(state)
        game.opening[:0] = opening
        return game


class Lesson(NamedTuple):
    """It is played through when it is first wanted, so that nobody waits for another lesson's expansion."""

    id: str
    title: GuideText
    about: GuideText
    guide: Callable[[], Guide]  # raises a `FileError` if it doesn't fit the content


class Script(NamedTuple):
    quick_start: Guide
    lessons: tuple[Lesson, ...]
