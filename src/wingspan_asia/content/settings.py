"""What is agreed before a game starts."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

from wingspan_asia.content.terms import CardSet, Difficulty

ModeName = Literal["duet", "standard", "flock", "solo"]
Scoring = Literal["green", "blue"]

MODE_NAMES: Final[tuple[ModeName, ...]] = get_args(ModeName)
SCORINGS: Final[tuple[Scoring, ...]] = get_args(Scoring)
DIFFICULTIES: Final[tuple[Difficulty, ...]] = get_args(Difficulty)


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    mode: ModeName = "duet"
    sets: tuple[CardSet, ...] = ("asia",)
    scoring: Scoring = "green"  # of standard goals
    difficulty: Difficulty = "eagle"  # the Automa's
    solo_goals: Literal["map", "standard"] = "map"
    automubon: bool = False  # one more Automa card, with standard goals
    raoutoma: bool = False  # Oceania's extra Automa card, in place of that one
