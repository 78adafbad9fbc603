"""The settings that are remembered between games. A missing or damaged file means the defaults."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Final, Literal

from wingspan_asia.folders import home
from wingspan_asia.saves.disk import write_whole

VERSION: Final = 1
_MOST_BYTES: Final = 1_000_000


@dataclass(slots=True)
class Preferences:
    language: str | None = None  # None follows the system
    ask_everything: bool = False
    light_theme: bool = False
    names: tuple[str, ...] = ()  # of the last new game
    hands: Literal["hidden", "open"] = "hidden"


_USABLE: Final[dict[str, Callable[[Any], bool]]] = {
    "language": lambda value: isinstance(value, str),
    "ask_everything": lambda value: isinstance(value, bool),
    "light_theme": lambda value: isinstance(value, bool),
    "names": lambda value: isinstance(value, list) and all(map(_is_plain_text, value)),
    "hands": lambda value: value in ("hidden", "open"),
}


def _is_plain_text(value: Any) -> bool:
    return isinstance(value, str) and value.isprintable()


def preferences_path() -> Path:
    return home() / "preferences.json"


def load_preferences() -> Preferences:
    stored = _stored()
    usable = {key: stored[key] for key, test in _USABLE.items() if key in stored and test(stored[key])}
    return Preferences(**{**usable, "names": tuple(usable.get("names", ()))})


def save_preferences(preferences: Preferences) -> bool:
    """False if the file can't be written. What a newer version put in it stays."""
    data = {"version": VERSION, **_stored(), **asdict(preferences)}
    try:
        home().mkdir(parents=True, exist_ok=True)
        write_whole(preferences_path(), json.dumps(data, indent=2).encode() + b"\n")
    except (OSError, ValueError, RecursionError):
        return False
    return True


def _stored() -> dict[str, Any]:
    try:
        with preferences_path().open("rb") as file:
            data = json.loads(file.read(_MOST_BYTES))
    except (OSError, ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
