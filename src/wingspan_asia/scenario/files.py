"""Scenario files: a position, some steps, and claims about it."""

import re
from functools import cache
from pathlib import Path, PurePath
from typing import Any, Final, Literal, NamedTuple

from wingspan_asia.content.decoding import read_text
from wingspan_asia.content.document import Document
from wingspan_asia.content.names import Names, fold
from wingspan_asia.content.reader import collector_paused, parse_documents
from wingspan_asia.content.records import Bird, BonusCard, Content
from wingspan_asia.content.terms import Face
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.state import GameState
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.scenario.facts import FactReader, Facts
from wingspan_asia.scenario.fields import Field, FieldError, Record, each
from wingspan_asia.scenario.luck import Unfixed
from wingspan_asia.scenario.names import why_not_name
from wingspan_asia.scenario.reading import DEFAULT_NAMES, POSITION_KEYS, PositionReader
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.rules import FORMER_IDS, sections

MOST_SCENARIOS: Final = 2000
MOST_STEPS: Final = 2000
_CLAIM_KINDS: Final = ("can", "cannot", "must")
SCRIPT_KEYS: Final = ("steps", *_CLAIM_KINDS, "rule", "topics")
_ODD_COUNT: Final = re.compile("[0-9]{4}|-[0-9]")


class Make(NamedTuple):
    move: Move


class Refuse(NamedTuple):
    move: Move


class Expect(NamedTuple):
    facts: Facts


class Rolls(NamedTuple):
    """From here on, the next dice show these faces."""

    faces: tuple[Face, ...]


Step = Make | Refuse | Expect | Rolls


class Claim(NamedTuple):
    kind: Literal["can", "cannot", "must"]
    facts: Facts


class Scenario(NamedTuple):
    title: str
    file: str
    line: int
    start: GameState  # opened and not yet settled, as `read_position` gives it; play on a copy
    opening: list[Event]
    unfixed: Unfixed
    steps: tuple[Step, ...]
    claims: tuple[Claim, ...]
    rule: str | None  # the id of the rule that decides it
    topics: tuple[str, ...]


def load_scenarios(content: Content, path: Path) -> list[Scenario]:
    return parse_scenarios(content, read_text(path), str(path))


def parse_scenarios(content: Content, text: str, file: str = "scenario") -> list[Scenario]:
    """Raises a `FileError` unless every scenario in the text can be used."""
    documents = parse_documents(text, file, MOST_SCENARIOS + 1)
    if not documents:
        raise FileError(file, None, WingspanError("scenario.no_scenario"))
    if len(documents) > MOST_SCENARIOS:
        cause = WingspanError("scenario.limit.scenarios", most=MOST_SCENARIOS)
        raise FileError(file, documents[MOST_SCENARIOS].line, cause)
    # Reading 2,000 scenarios takes seconds, and a refusal shouldn't wait for that.
    order = sorted(range(len(documents)), key=lambda at: not _may_break_a_limit(content, documents[at].value))
    with collector_paused():
        scenarios = {at: read_scenario(content, documents[at]) for at in order}
    return [scenarios[at] for at in range(len(documents))]


def _may_break_a_limit(content: Content, value: object) -> bool:
    """A quick guess, which only decides what is read first."""
    if not isinstance(value, dict) or len(value) > len(POSITION_KEYS + SCRIPT_KEYS):
        return True
    keys = {fold(key): item for key, item in value.items()}
    steps, players = keys.get("steps"), keys.get("players")
    if isinstance(steps, list) and len(steps) > MOST_STEPS:
        return True
    if isinstance(players, dict) and (
        len(players) > len(DEFAULT_NAMES) or any(why_not_name(content, name, ()) for name in players)
    ):
        return True
    return bool(_ODD_COUNT.search(repr([steps, players, *map(keys.get, _CLAIM_KINDS)])))


def read_scenario(content: Content, document: Document) -> Scenario:
    try:
        return _ScenarioReader(content, document).scenario()
    except FieldError as error:
        raise document.error(error.trail, error) from None


@cache
def _rule_ids() -> Names[str]:
    return Names({rule.id: rule.id for section in sections() for rule in section.rules} | FORMER_IDS)


class _ScenarioReader:
    def __init__(self, content: Content, document: Document) -> None:
        self._document = document
        if not isinstance(document.value, dict):
            Field(document.value).mismatch("scenario.not_a_scenario")
        self._keys: Record = Field(document.value).record(POSITION_KEYS + SCRIPT_KEYS)
        self._position = PositionReader(content, self._keys)
        self._facts = FactReader(self._position).facts
        self._moves: dict[Any, Move] = {}

    def scenario(self) -> Scenario:
        keys, document, position = self._keys, self._document, self._position
        title = keys["title"].text() if keys["title"].given else None
        steps = keys["steps"].items()
        if len(steps) > MOST_STEPS:
            keys["steps"].fault("scenario.limit.steps", most=MOST_STEPS)
        script, claims = tuple(map(self._step, steps)), tuple(self._claims())
        opening: list[Event] = []
        return Scenario(
            (title or "").strip() or PurePath(document.file).name,
            document.file,
            document.line,
            position.finish(opening),
            opening,
            position.unfixed,
            script,
            claims,
            keys["rule"].find(_rule_ids(), "scenario.unknown.rule") if keys["rule"].given else None,
            tuple(each(keys["topics"].items(), Field.text)),
        )

    def _claims(self) -> list[Claim]:
        keys, claims = self._keys, []
        for kind in _CLAIM_KINDS:
            if kind in keys:
                claims += [Claim(kind, self._facts(item)) for item in self._fact_sets(kind, keys[kind])]
        return claims

    @staticmethod
    def _fact_sets(kind: str, field: Field) -> list[Field]:
        # A claim with nothing after it is a slip, and would hold without saying anything.
        if not field.given or (kind == "must" and field.value == []):
            field.fault("scenario.no_facts")
        return field.items()

    def _step(self, field: Field) -> Step:
        if not isinstance(field.value, dict):
            return Make(self._move(field))
        keys = field.record(("refuse", "expect", "rolls"))
        if len(keys) != 1:
            field.fault("scenario.one_step")
        if "refuse" in keys:
            return Refuse(self._move(keys["refuse"]))
        if "expect" in keys:
            return Expect(self._facts(keys["expect"]))
        return Rolls(tuple(self._position.faces(keys["rolls"].items())))

    def _move(self, field: Field) -> Move:
        text, state = str(field.text()), self._position.state
        if text not in self._moves:
            try:
                self._moves[text] = parse_move(state.content, [seat.name for seat in state.seats], text)
            except WingspanError as error:
                field.refuse(error)
        move = self._moves[text]
        for value in move:
            if isinstance(value, Bird | BonusCard):
                self._position.box.mention(field, value)
        return move
