"""The public API, which `wingspan_asia` exports. It hands out frozen values, none of the engine's own."""

from wingspan_asia.api.bot_moves import bot_move
from wingspan_asia.api.card_facts import Bird, BonusCard, bonus_cards, cards
from wingspan_asia.api.games import (
    Game,
    IllegalMoveError,
    Move,
    Question,
    Reason,
    Score,
    UnparsableMoveError,
    apply,
    load,
    new_game,
    question,
    save,
    score,
    why_not,
    winners,
)
from wingspan_asia.api.games import _unpickled as _unpickled  # older pickles of a game look for it here
from wingspan_asia.api.rule_check import Answer, ClaimResult, ScenarioResult, StepResult, ask, check
from wingspan_asia.api.views import Automa, Goal, Mat, PlayedBird, Row, Space, Table, View, view
from wingspan_asia.errors import WingspanError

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
