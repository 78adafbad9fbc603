"""Wingspan Asia in the terminal. The names in `__all__` are the public API; every module is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wingspan_asia.api import (
        Game,
        IllegalMoveError,
        Move,
        Question,
        Reason,
        Score,
        UnparsableMoveError,
        WingspanError,
        apply,
        load,
        new_game,
        question,
        save,
        score,
        why_not,
        winners,
    )
else:

    def __getattr__(name: str) -> object:
        """Import the engine on first use: the command line passes through here for `--help` too."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from wingspan_asia import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Game",
    "IllegalMoveError",
    "Move",
    "Question",
    "Reason",
    "Score",
    "UnparsableMoveError",
    "WingspanError",
    "apply",
    "load",
    "new_game",
    "question",
    "save",
    "score",
    "why_not",
    "winners",
]
