"""The notes on the cards: official rulings, each as a question with its answer.

The files in `data/notes/` say which cards a note is for, and the catalogue's `notes` area has its words.
An expansion has files of its own in both places, which are read only for an expansion's card.
"""

from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

import yaml

from wingspan_asia.content.loader import load_content
from wingspan_asia.content.records import Bird, BonusCard, Card
from wingspan_asia.content.terms import EXPANSIONS
from wingspan_asia.language import DATA_DIR, tr
from wingspan_asia.text.names import card_name

NOTES_DIR = DATA_DIR / "notes"


@dataclass(frozen=True, slots=True)
class CardNote:
    """A note as it reads on one card. The cards that share it have the same `id`."""

    id: str
    card: str  # the English name
    verdict: Literal["yes", "no"] | None
    rule: str | None  # the id of the rule that decides
    about: tuple[str, ...]  # the fields of the card that it rests on
    scenario_file: Path  # holds a scenario whose title is the id; `checker.note_scenarios` reads it
    played_with: str  # the card that the scenario uses

    @property
    def area(self) -> str:
        """The part of the catalogue that has the words."""
        group = self.scenario_file.stem
        return f"notes_{group}" if group in EXPANSIONS else "notes"

    @property
    def question(self) -> str:
        return tr(f"{self.area}.{self.id}.question", card=card_name(self.card))

    @property
    def answer(self) -> str:
        return tr(f"{self.area}.{self.id}.answer", card=card_name(self.card))

    def as_played(self) -> "CardNote":
        return replace(self, card=self.played_with)


@lru_cache(maxsize=1024)
def notes_of(card: Card) -> tuple[CardNote, ...]:
    """The card's notes, without those that rest on something that a user's data has changed."""
    core = load_content()
    content = core.for_sets(card.sets if isinstance(card, BonusCard) else [getattr(card, "set", "")])
    printed = (content.birds if isinstance(card, Bird) else content.bonus_cards).get(card.name)
    if printed is None:
        return ()
    is_core = card.name in core.birds or card.name in core.bonus_cards
    notes = _notes_by_card(with_expansions=not is_core).get(card.name, ())
    changed = set() if card is printed else _changed_fields(card, printed)
    return tuple(note for note in notes if changed.isdisjoint(note.about))


def _changed_fields(card: Card, printed: Card) -> set[str]:
    names = (field.name for field in fields(printed))
    return {name for name in names if _by_value(getattr(card, name)) != _by_value(getattr(printed, name))}


def _by_value(value: Any) -> Any:
    """Records compare by identity. Two verbs may have the same fields, so the type is kept."""
    if is_dataclass(value):
        return type(value), [_by_value(getattr(value, field.name)) for field in fields(value)]
    return [_by_value(item) for item in value] if isinstance(value, tuple) else value


@cache
def _notes_by_card(*, with_expansions: bool) -> dict[str, list[CardNote]]:
    paths = [path for path in sorted(NOTES_DIR.glob("*.yaml")) if path.stem not in EXPANSIONS]
    if with_expansions:
        paths += [path for each in EXPANSIONS if (path := NOTES_DIR / f"{each}.yaml").is_file()]
    by_id: dict[str, CardNote] = {}
    notes: dict[str, list[CardNote]] = {}
    for path in paths:
        for note_id, entry in _entries(path).items():
            if "cards" in entry:
                first, about = entry["cards"][0], tuple(entry.get("about", ["power"]))
                scenarios = NOTES_DIR / "scenarios" / path.name
                verdict, rule = entry.get("verdict"), entry.get("rule")
                by_id[note_id] = CardNote(note_id, first, verdict, rule, about, scenarios, first)
            for card in entry.get("cards") or entry["also_for"]:
                notes.setdefault(card, []).append(replace(by_id[note_id], card=card))
    return notes


@cache
def _entries(path: Path) -> dict[str, dict[str, Any]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # keeps `yes` and `no` as words
    return dict(yaml.load(path.read_text(encoding="utf-8"), loader))
