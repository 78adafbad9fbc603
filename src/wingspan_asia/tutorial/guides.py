"""A guide is a position and the steps that lead on from it, each with a short text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from wingspan_asia.content.records import Bird, Content
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import printable
from wingspan_asia.language import ENGLISH, language, tr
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


@dataclass(frozen=True, slots=True)
class Guide:
    id: str
    title: GuideText
    about: GuideText
    position: Mapping[str, Any]
    names: tuple[str, ...]  # as the script calls the players
    steps: tuple[GuideStep, ...]
    moves: tuple[Move, ...]  # from the position on, the automatic ones included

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


class Script(NamedTuple):
    quick_start: Guide
    lessons: tuple[Guide, ...]
