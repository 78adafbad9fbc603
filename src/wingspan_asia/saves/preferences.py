"""The settings that are remembered between games. A missing or damaged file means the defaults."""

import json
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal

from wingspan_asia.folders import home
from wingspan_asia.saves.disk import write_whole

if TYPE_CHECKING:
    from pydantic_core import SchemaValidator

VERSION: Final = 1
_MOST_BYTES: Final = 1_000_000


@dataclass(slots=True)
class Preferences:
    language: str | None = None  # None follows the system
    ask_everything: bool = False
    light_theme: bool = False
    names: tuple[str, ...] = ()  # of the last new game
    hands: Literal["hidden", "open"] = "hidden"
    emoji: bool | None = None  # None goes by the terminal
    animation: bool = True
    colors: tuple[str, ...] = ()  # of the last new game; empty where none was chosen
    choices: dict[str, str] = field(default_factory=dict)  # the last new game's other answers
    lesson_offered: bool = False  # the one on the opening choice, which only the first game offers


@cache
def _validator() -> "SchemaValidator":
    """From pydantic's core, which imports in a tenth of pydantic's time. A bad value is left out."""
    from pydantic_core import SchemaValidator
    from pydantic_core import core_schema as schema

    name = schema.no_info_after_validator_function(_printable, schema.str_schema())
    values = {
        "language": schema.str_schema(),
        "ask_everything": schema.bool_schema(strict=True),
        "light_theme": schema.bool_schema(strict=True),
        "emoji": schema.bool_schema(strict=True),
        "animation": schema.bool_schema(strict=True),
        "lesson_offered": schema.bool_schema(strict=True),
        "names": schema.tuple_schema([name], variadic_item_index=0),
        "colors": schema.tuple_schema([name], variadic_item_index=0),
        "choices": schema.dict_schema(name, name),
        "hands": schema.literal_schema(["hidden", "open"]),
    }
    fields = {
        key: schema.typed_dict_field(schema.with_default_schema(value, on_error="omit"), required=False)
        for key, value in values.items()
    }
    return SchemaValidator(schema.typed_dict_schema(fields))


def _printable(name: str) -> str:
    if not name.isprintable():
        raise ValueError(name)
    return name


def preferences_path() -> Path:
    return home() / "preferences.json"


def load_preferences() -> Preferences:
    stored = _stored()
    return Preferences(**_validator().validate_python(stored)) if stored else Preferences()


def stored_language() -> str:
    """Not validated, so that `--help` needn't wait: use it only to look for a language that exists."""
    return str(_stored().get("language") or "")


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
