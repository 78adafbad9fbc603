"""The typed line of the rule check, and the place among its suggestions."""

import unicodedata
from dataclasses import dataclass

MOST_LETTERS = 60


@dataclass(slots=True)
class Field:
    value: str = ""
    selected: bool = False  # typing replaces all of it
    most: int = MOST_LETTERS

    def type(self, letters: str) -> None:
        kept = "" if self.selected else self.value
        added = "".join(filter(str.isprintable, letters[: self.most]))
        self.value, self.selected = unicodedata.normalize("NFC", kept + added)[: self.most], False

    def erase(self, key: str) -> bool:
        """Whether the key is one that erases."""
        left = {"backspace": self.value[:-1], "ctrl+w": self.value.rstrip().rpartition(" ")[0]}
        if key not in (*left, "delete", "ctrl+u"):
            return False
        self.value, self.selected = left.get(key, ""), False
        return True


@dataclass(slots=True)
class Cursor:
    """The place in a list that may be longer than its room."""

    at: int = 0
    room: int = 1

    def move(self, key: str, count: int) -> None:
        """Follow the key if it is one that moves, and stay within the list."""
        steps = {"up": -1, "down": 1, "pageup": -self.room, "pagedown": self.room}
        by = {**steps, "home": -count, "end": count}.get(key, 0)
        self.at = max(min(self.at + by, count - 1), 0)
