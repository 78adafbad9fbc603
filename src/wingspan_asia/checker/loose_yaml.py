"""Scenario files as people type them. A file that can't be read as it stands gets a second reading.

What has one possible meaning is mended, without moving anything to another line. The rest gets its cause.
"""

import re
from collections.abc import Iterable
from typing import Any, Final

from wingspan_asia.checker.schema import CLAIM_KINDS, ScenarioModel
from wingspan_asia.content.document import Document, YamlList, YamlMap
from wingspan_asia.content.names import excerpt, fold
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.position.data_path import LocatedError
from wingspan_asia.position.names import Vocabulary
from wingspan_asia.position.schema import PlayerSeatModel
from wingspan_asia.position.values import MOST_COUNT


def _folded(keys: Iterable[str]) -> frozenset[str]:
    return frozenset(map(fold, keys))


_TOP_KEYS: Final = _folded(ScenarioModel.model_fields)
_SEAT_KEYS: Final = _folded(PlayerSeatModel.model_fields)
_BLOCK_KEYS: Final = _folded(("players", "second_table", *CLAIM_KINDS))
_FOOD_KEYS: Final = _folded(("food", "cached", "owed_food", "feeder", "rolls"))
_LIST_KEYS: Final = _FOOD_KEYS | _folded((
    *HABITATS, "hand", "bonus", "tokens", "used", "copied", "dealt", "dealt_bonus", "owed_cards", "tucked",
    "goal_points", "goal_counts", "face_up", "face_down", "tray", "deck", "discard", "bonus_deck",
    "bonus_discard", "goals", "players", "winners", "steps",
))  # fmt: skip

_KEY: Final = r"\w[\w .'’-]{0,60}"
_FACTS_KEY: Final = r"^( *(?:- )?(?:expect|must|can|cannot))"
# Each stays within its line. A title is free text.
_TEXT_MENDS: Final = tuple(
    (re.compile(pattern, re.MULTILINE | re.IGNORECASE), replacement)
    for pattern, replacement in (
        (rf"^( *(?:- )?{_KEY}):(?=\S)", r"\1: "),  # round:2
        # {seed:1}
        (rf"^( *title:.*)|([{{\[,] ?{_KEY}:)(?=[^\s,}}])", lambda found: found[1] or f"{found[2]} "),
        (r"^(players|steps|must|can|cannot) *$", r"\1:"),
        (r"^( *)-(?=[a-z])", r"\1- "),  # -lay eggs
        (rf"{_FACTS_KEY} (?=[{{\[])", r"\1: "),  # expect {round: 2}
        (rf"{_FACTS_KEY}:? +({_KEY}: [^#\n]*)", r"\1: {\2} "),  # must: round: 2
        (rf"^( *(?:food|cached):) +({_KEY}: +[0-9][^#\n]*)", r"\1 {\2} "),  # food: seed: 2
    )
)  # fmt: skip
_STEP_WORD: Final = re.compile(r"(refuse|rolls) +(.+?)(?:,? because:? (\S+))?", re.IGNORECASE)
_BECAUSE: Final = re.compile(r"(.+?),? because (\S+)", re.IGNORECASE)
_COUNT_FIRST: Final = re.compile(r"([0-9]{1,3}) ?(?:[x×] )?([^\W\d]\D*)")
_COUNT_LAST: Final = re.compile(r"([^\W\d]\D*?)(?: [x×] ?| )([0-9]{1,3})")
_LONGEST: Final = 400  # characters of a step or a food that are looked at


def mend_text(text: str) -> str:
    """Puts in the spaces, colons and braces that YAML needs."""
    for pattern, replacement in _TEXT_MENDS:
        text = pattern.sub(replacement, text)
    return text


def mend_values(document: Document, names: Vocabulary) -> Document:
    """Reads lists without brackets, counted foods, and steps whose colon is missing."""
    return Document(document.file, document.line, _Mender(names).value("", document.value, document.line))


def _yaml_list(entries: Iterable[tuple[Any, int]]) -> YamlList:
    items = YamlList()
    for item, line in entries:
        items.append(item)
        items.lines.append(line)
    return items


def _yaml_map(entries: Iterable[tuple[str, Any, int]]) -> YamlMap:
    mapping = YamlMap()
    for key, value, line in entries:
        mapping[key], mapping.lines[key] = value, line
    return mapping


class _Mender:
    def __init__(self, names: Vocabulary) -> None:
        self._names = names
        self._tokens_left = 10 * MOST_COUNT  # so that counts can't blow a small file up

    def value(self, key: str, value: Any, line: int) -> Any:
        name = fold(key.rpartition(".")[2])  # a fact ends in the key that it is about
        is_food = name in _FOOD_KEYS and "." not in key
        if isinstance(value, str) and name in _LIST_KEYS and not self._is_card(value):
            parts = [part.strip() for part in re.split("[,;]", value) if part.strip()]
            if len(parts) > 1 or (is_food and _counted(value)):
                value = _yaml_list((part, line) for part in parts)
        if isinstance(value, YamlMap) and is_food and not any(value.values()) and any(map(_counted, value)):
            value = _yaml_list(value.lines.items())  # {2 seed, 1 fish}
        if isinstance(value, YamlMap):
            lines, are_names = value.lines, name == "players"  # a player's name is no key of the format
            return _yaml_map(
                (each, self.value("" if are_names else each, item, lines[each]), lines[each])
                for each, item in value.items()
            )
        if not isinstance(value, YamlList):
            return value
        entries = list(zip(value, value.lines, strict=True))
        if name == "steps":
            entries = [(_step(item, at), at) for item, at in entries]
        elif is_food:
            entries = [(token, at) for item, at in entries for token in self._tokens(item)]
        return _yaml_list((self.value("", item, at), at) for item, at in entries)

    def _is_card(self, text: str) -> bool:
        """A card of the user's own may have a comma in its name."""
        return text in self._names.birds or text in self._names.bonus_cards

    def _tokens(self, item: Any) -> list[Any]:
        pairs = item.items() if isinstance(item, dict) else ()  # [seed: 2, fish: 1]
        found = [_counted(text) for text in [f"{n} {food}" for food, n in pairs] or [item]]
        counts = [each for each in found if each]
        total = sum(n for _, n in counts)
        if len(counts) < len(found) or total > self._tokens_left:
            return [item]
        self._tokens_left -= total
        return [food for food, n in counts for _ in range(n)]


def _counted(text: Any) -> tuple[str, int] | None:
    """`2 seed`, `2x seed`, `seed 2` or `seed x2`."""
    if not isinstance(text, str) or len(text) > _LONGEST:
        return None
    if found := _COUNT_FIRST.fullmatch(text):
        return found[2], int(found[1])
    return (found[1], int(found[2])) if (found := _COUNT_LAST.fullmatch(text)) else None


def _step(step: Any, line: int) -> Any:
    if isinstance(step, str) and len(step) <= _LONGEST and (found := _STEP_WORD.fullmatch(step)):
        value = found[2].strip("[]")
        return _yaml_map([(found[1], value, line), *([("because", found[3], line)] if found[3] else [])])
    move = step.get("refuse") if isinstance(step, dict) and len(step) == 1 else None
    if isinstance(move, str) and len(move) <= _LONGEST and (found := _BECAUSE.fullmatch(move)):
        return _yaml_map([("refuse", found[1], line), ("because", found[2], line)])
    return step


def misplaced_key(document: Document, error: LocatedError) -> FileError | None:
    """The real cause, where an error is about a key that indentation or missing brackets put where it is."""
    mapping, location = document.value, error.location
    for depth, part in enumerate(location):
        if isinstance(mapping, YamlList) and isinstance(part, int) and part < len(mapping):
            mapping = mapping[part]
        elif isinstance(mapping, YamlMap) and isinstance(part, str):
            key = next((key for key in mapping if fold(key) == fold(part)), None)
            if key is None:
                break
            in_players = depth > 0 and location[0] == "players"
            if cause := _why_misplaced(mapping, key, depth, in_players, depth == len(location) - 1):
                return document.error(location[: depth + 1], cause)
            mapping = mapping[key]
    if tuple(location) == ("players",) and isinstance(mapping, YamlMap):  # there seem to be too many
        for key in (key for key in mapping if fold(key) in _TOP_KEYS | _SEAT_KEYS):
            cause = _why_misplaced(mapping, key, 1, in_players=True, at_fault=False)
            return document.error(("players", key), cause) if cause else None
    return None


def _why_misplaced(
    mapping: YamlMap, key: str, depth: int, in_players: bool, at_fault: bool
) -> WingspanError | None:
    name, keys, text = fold(key), list(mapping), excerpt(key)
    earlier = keys[: keys.index(key)]
    empty = next((each for each in reversed(earlier) if mapping[each] is None), None)
    if in_players and depth <= 2 and name in _TOP_KEYS:
        return WingspanError("scenario.layout.too_deep", text=text)
    if in_players and depth == 1 and name in _SEAT_KEYS and empty:
        return WingspanError("scenario.layout.indent", text=text, parent=excerpt(empty))
    if not at_fault:
        return None
    if earlier and mapping[key] is None and mapping.lines[key] == mapping.lines[earlier[-1]]:
        if isinstance(mapping[earlier[-1]], str) and name not in _SEAT_KEYS | _TOP_KEYS and "." not in key:
            return WingspanError("scenario.layout.brackets", text=text, parent=excerpt(earlier[-1]))
    elif depth == 0 and name not in _TOP_KEYS:
        if empty and fold(empty) in _BLOCK_KEYS:
            return WingspanError("scenario.layout.indent", text=text, parent=excerpt(empty))
        if name in _SEAT_KEYS:
            return WingspanError("scenario.layout.needs_player", text=text)
    return None
