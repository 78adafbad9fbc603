"""The scenarios that ship with the game are written in English, but their players' names are translated."""

import re
from dataclasses import replace
from typing import Any, Final

from wingspan_asia.checker.draft import default_names
from wingspan_asia.checker.files import read_scenario
from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.content.document import Document
from wingspan_asia.content.records import Content
from wingspan_asia.position.names import DEFAULT_NAMES

# A colour that goes on with a capital is a bird: Black Stork, White-Headed Duck.
_PLAYER: Final = re.compile(rf"\b({'|'.join(DEFAULT_NAMES)})\b(?![ -][A-Z])")


def read_shipped(content: Content, document: Document) -> Scenario:
    """The players go by their colours in the user's language, in the steps and claims too."""
    names = dict(zip(DEFAULT_NAMES, default_names(), strict=True))
    return read_scenario(content, replace(document, value=_renamed(document.value, names)))


def _renamed(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {_renamed(key, names): _renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, names) for item in value]
    return _PLAYER.sub(lambda found: names[found[0]], value) if isinstance(value, str) else value
