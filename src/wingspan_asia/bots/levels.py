"""The names of the computer players, apart from them so that `--help` needn't load any."""

from typing import Final, Literal, get_args

Level = Literal["random", "easy", "normal", "hard"]
Player = Literal[Level, "automa"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
PLAYERS: Final[tuple[Player, ...]] = get_args(Player)
