"""Wingspan Asia in the terminal. The names in `__all__` are the public API; every module is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wingspan_asia.api import (
        Answer,
        Automa,
        Bird,
        BonusCard,
        ClaimResult,
        Game,
        Goal,
        IllegalMoveError,
        Mat,
        Move,
        PlayedBird,
        Question,
        Reason,
        Row,
        ScenarioResult,
        Score,
        Space,
        StepResult,
        Table,
        UnparsableMoveError,
        View,
        WingspanError,
        apply,
        ask,
        bonus_cards,
        bot_move,
        cards,
        check,
        load,
        new_game,
        question,
        save,
        score,
        view,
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
    "Answer",
    "Automa",
    "Bird",
    "BonusCard",
    "ClaimResult",
    "Game",
    "Goal",
    "IllegalMoveError",
    "Mat",
    "Move",
    "PlayedBird",
    "Question",
    "Reason",
    "Row",
    "ScenarioResult",
    "Score",
    "Space",
    "StepResult",
    "Table",
    "UnparsableMoveError",
    "View",
    "WingspanError",
    "apply",
    "ask",
    "bonus_cards",
    "bot_move",
    "cards",
    "check",
    "load",
    "new_game",
    "question",
    "save",
    "score",
    "view",
    "why_not",
    "winners",
]
