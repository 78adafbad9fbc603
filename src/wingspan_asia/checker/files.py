"""Scenario files: a position, some steps, and claims about it."""

import re
from functools import cache
from pathlib import Path, PurePath
from typing import Final, Literal, NamedTuple

from wingspan_asia.checker.facts import FactReader, Facts
from wingspan_asia.content.decoding import read_text
from wingspan_asia.content.document import Document
from wingspan_asia.content.names import Names, fold
from wingspan_asia.content.reader import collector_paused, parse_documents
from wingspan_asia.content.records import Bird, BonusCard, Content
from wingspan_asia.content.terms import Face
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.position.luck import Unfixed
from wingspan_asia.position.names import DEFAULT_NAMES, why_not_name
from wingspan_asia.position.place import LocatedError, Place
from wingspan_asia.position.reading import PositionReader
from wingspan_asia.position.schema import CLAIM_KINDS, MOST_STEPS, ScenarioModel, StepModel
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.rules import FORMER_IDS, sections

MOST_SCENARIOS: Final = 2000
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


ScenarioStep = Make | Refuse | Expect | Rolls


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
    steps: tuple[ScenarioStep, ...]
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
    if not isinstance(value, dict) or len(value) > len(ScenarioModel.model_fields):
        return True
    keys = {fold(key): item for key, item in value.items()}
    steps, players = keys.get("steps"), keys.get("players")
    if isinstance(steps, list) and len(steps) > MOST_STEPS:
        return True
    if isinstance(players, dict) and (
        len(players) > len(DEFAULT_NAMES) or any(why_not_name(content, name, ()) for name in players)
    ):
        return True
    return bool(_ODD_COUNT.search(repr([steps, players, *map(keys.get, CLAIM_KINDS)])))


def read_scenario(content: Content, document: Document) -> Scenario:
    try:
        return _ScenarioReader(content, document).scenario()
    except LocatedError as error:
        raise document.error(error.location, error) from None


@cache
def _rule_ids() -> Names[str]:
    return Names({rule.id: rule.id for section in sections() for rule in section.rules} | FORMER_IDS)


class _ScenarioReader:
    def __init__(self, content: Content, document: Document) -> None:
        self._document, self._place = document, Place(content)
        self._given = self._place.read(ScenarioModel, document.value)
        self._position = PositionReader(self._place, self._given)
        self._facts = FactReader(self._position).facts
        self._moves: dict[str, Move] = {}

    def scenario(self) -> Scenario:
        given, place, document, position = self._given, self._place, self._document, self._position
        steps = tuple(self._step(place / "steps" / at, step) for at, step in enumerate(given.steps))
        claims = tuple(
            Claim(kind, self._facts(place / kind / at, facts))
            for kind in CLAIM_KINDS
            for at, facts in enumerate(getattr(given, kind))
        )
        opening: list[Event] = []
        return Scenario(
            given.title.strip() or PurePath(document.file).name,
            document.file,
            document.line,
            position.finish(opening),
            opening,
            position.unfixed,
            steps,
            claims,
            None
            if given.rule is None
            else (place / "rule").find(_rule_ids(), given.rule, "scenario.unknown.rule"),
            given.topics,
        )

    def _step(self, place: Place, step: str | StepModel) -> ScenarioStep:
        if isinstance(step, str):
            return Make(self._move(place, step))
        if "refuse" in step.model_fields_set:
            return Refuse(self._move(place / "refuse", step.refuse))
        return Expect(self._facts(place / "expect", step.expect)) if step.expect else Rolls(step.rolls)

    def _move(self, place: Place, text: str) -> Move:
        state = self._position.state
        if text not in self._moves:
            try:
                self._moves[text] = parse_move(state.content, [seat.name for seat in state.seats], text)
            except WingspanError as error:
                place.refuse(error)
        move = self._moves[text]
        for value in move.values().values():
            if isinstance(value, Bird | BonusCard):
                self._position.cards.mention(place, value)
        return move
