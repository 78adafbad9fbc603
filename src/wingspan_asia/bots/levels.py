"""The names of the computer players. They have a module of their own, so that `--help` loads no bot."""

from typing import Final, Literal, get_args

Level = Literal["random", "easy", "normal", "hard"]
Player = Literal[Level, "automa"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
PLAYERS: Final[tuple[Player, ...]] = get_args(Player)
