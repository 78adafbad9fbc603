"""Reading scenario files."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePath
from typing import Final

from wingspan_asia.checker.fact_reader import FactReader
from wingspan_asia.checker.loose_yaml import mend_text, mend_values, misplaced_key
from wingspan_asia.checker.scenario import (
    Claim,
    ExpectStep,
    MoveStep,
    RefuseStep,
    RollsStep,
    Scenario,
    ScenarioStep,
)
from wingspan_asia.checker.schema import CLAIM_KINDS, MOST_STEPS, ScenarioModel, ScenarioStepModel
from wingspan_asia.content.decoding import check_size, read_text, tidy
from wingspan_asia.content.document import Document
from wingspan_asia.content.names import Names, fold
from wingspan_asia.content.reader import collector_paused, parse_documents
from wingspan_asia.content.records import Card, Content
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import Move
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.position.data_path import DataPath, LocatedError
from wingspan_asia.position.foods import faces_in_play, foods_in_play
from wingspan_asia.position.names import DEFAULT_NAMES, vocabulary, why_not_name
from wingspan_asia.position.reading import PositionReader, path_for_sets
from wingspan_asia.text.parse import parse_move_in
from wingspan_asia.text.rules import FORMER_IDS, sections

MOST_SCENARIOS: Final = 2000
_ODD_COUNT: Final = re.compile("[0-9]{4}|-[0-9]")


def load_scenarios(content: Content, file: Path) -> list[Scenario]:
    return parse_scenarios(content, read_text(file), str(file))


def parse_scenarios(content: Content, text: str, file: str = "scenario") -> list[Scenario]:
    """Raises a `FileError` unless every scenario in the text can be used."""
    try:
        return _parse_scenarios(content, text, file)
    except FileError:
        check_size(len(text), file)
        text = tidy(text)
        if (mended := mend_text(text)) == text or not _is_yaml(mended):
            raise
    return _parse_scenarios(content, mended, file)


def _is_yaml(text: str) -> bool:
    try:
        parse_documents(text, "", MOST_SCENARIOS + 1)
    except FileError:
        return False
    return True


def _parse_scenarios(content: Content, text: str, file: str) -> list[Scenario]:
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
    with suppress(LocatedError):
        return _ScenarioReader(content, document).scenario()
    in_play = path_for_sets(DataPath(content, lambda _: None), document.value).content
    document = mend_values(document, vocabulary(in_play))
    try:
        return _ScenarioReader(content, document).scenario()
    except LocatedError as error:
        raise misplaced_key(document, error) or document.error(error.location, error) from None


@cache
def _rule_ids() -> Names[str]:
    return Names({rule.id: rule.id for section in sections() for rule in section.rules} | FORMER_IDS)


class _ScenarioReader:
    def __init__(self, content: Content, document: Document) -> None:
        self._document, self._path = document, path_for_sets(DataPath(content), document.value)
        self._given = self._path.read(ScenarioModel, document.value)
        self._position = PositionReader(self._path, self._given)
        self._facts = FactReader(self._position).facts
        self._moves: dict[str, Move] = {}

    def scenario(self) -> Scenario:
        given, path, document, position = self._given, self._path, self._document, self._position
        steps = tuple(self._step(path / "steps" / at, step) for at, step in enumerate(given.steps))
        claims = tuple(
            Claim(kind, self._facts(path / kind / at, facts))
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
            position.random_fill,
            steps,
            claims,
            None
            if given.rule is None
            else (path / "rule").find(_rule_ids(), given.rule, "scenario.unknown.rule"),
            given.topics,
        )

    def _step(self, path: DataPath, step: str | ScenarioStepModel) -> ScenarioStep:
        if isinstance(step, str):
            return MoveStep(self._move(path, step))
        if "refuse" in step.model_fields_set:
            because = (path / "because").find(_rule_ids(), step.because, "scenario.unknown.rule")
            return RefuseStep(self._move(path / "refuse", step.refuse), because)
        if step.expect:
            return ExpectStep(self._facts(path / "expect", step.expect))
        return RollsStep(faces_in_play(path / "rolls", self._position.state.components, step.rolls))

    def _move(self, path: DataPath, text: str) -> Move:
        state = self._position.state
        if text not in self._moves:
            try:
                self._moves[text] = parse_move_in(state, text)
            except WingspanError as error:
                path.refuse(error)
        move = self._moves[text]
        for name, value in move.values().items():
            if isinstance(value, Card):
                self._position.cards.mention(path, value)
            elif name in ("food", "foods"):
                foods_in_play(path, state.components, value if name == "foods" else [value])
        return move
