"""The tricky situations that ship with the game. Each is a scenario file, worded by the catalogue."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from wingspan_asia.checker.files import load_scenarios
from wingspan_asia.checker.scenario import Scenario
from wingspan_asia.checker.shipped import read_shipped
from wingspan_asia.content.decoding import read_text
from wingspan_asia.content.names import Names, fold
from wingspan_asia.content.reader import parse_documents
from wingspan_asia.content.records import Content
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.folders import expanded
from wingspan_asia.language import DATA_DIR, ENGLISH, language, languages, speaking, tr
from wingspan_asia.text.names import all_card_names
from wingspan_asia.text.rules import rule


@dataclass(frozen=True, slots=True)
class Example:
    name: str  # the name of its file, without the suffix
    _scenario: Scenario

    @property
    def question(self) -> str:
        return tr(f"examples.case.{self.name}.question")

    @property
    def answer(self) -> str:
        return tr(f"examples.case.{self.name}.answer")

    @property
    def topics(self) -> list[str]:
        return [tr(f"examples.topic.{topic}") for topic in self._scenario.topics]

    @property
    def rule(self) -> str:
        """The id of the rule that decides."""
        assert self._scenario.rule
        return self._scenario.rule

    @property
    def scenario(self) -> Scenario:
        """With the question as its title."""
        return self._scenario._replace(title=self.question)

    def search_text(self) -> str:
        """The players' cards, the topics with their synonyms, and the question, in every language."""
        seats = self._scenario.start.seats
        cards = [card for seat in seats for card in (*seat.hand, *seat.birds(), *seat.bonus)]
        names = [self.name, *(name for card in cards for name in all_card_names(card))]
        for code in languages():
            with speaking(code):
                synonyms = [tr(f"examples.also.{topic}") for topic in self._scenario.topics]
                names += " ".join([self.question, *self.topics, *synonyms, rule(self.rule).title]).split()
        return " ".join(map(fold, names))


def example_files() -> Names[Path]:
    return Names((path.stem, path) for path in _paths())


def _paths() -> list[Path]:
    return sorted((DATA_DIR / "examples").glob("*.yaml"))


def load_example(content: Content, path: Path) -> Example:
    (document,) = parse_documents(read_text(path), str(path))
    return Example(path.stem, read_shipped(content, document))


def load_file_or_example(content: Content, file: str, example_language: str = ENGLISH) -> list[Scenario]:
    """The scenarios in a file. If there is no such file, the shipped example of that name."""
    try:
        return load_scenarios(content, expanded(file))
    except FileError as error:
        if error.cause.key != "errors.file.missing" or Path(file).stem != file:
            raise
        names = example_files()
        if path := names.get(file):
            with speaking(example_language):
                example = load_example(content, path)
            return [example.scenario]
        if meant := names.suggest(file):
            cause = WingspanError("scenario.cli.meant_example", cause=error.cause, name=meant)
            raise FileError(file, None, cause) from None
        raise


def examples(content: Content) -> tuple[Example, ...]:
    """All examples, except those whose cards are missing from a user's own data files."""
    return _examples(content, language())


@lru_cache(maxsize=2)
def _examples(content: Content, _language: str) -> tuple[Example, ...]:
    found = []
    for path in _paths():
        try:
            found.append(load_example(content, path))
        except FileError:
            continue
    return tuple(found)


def search_examples(content: Content, query: str = "") -> list[Example]:
    """The examples that have every word of the query in a card's name, a topic or the question."""
    words = [word for word in map(fold, query.split()) if word]
    texts = _search_texts(content)
    return [
        example
        for example, text in zip(examples(content), texts, strict=True)
        if all(word in text or word.removesuffix("s") in text for word in words)
    ]


@lru_cache(maxsize=2)
def _search_texts(content: Content) -> list[str]:
    return [example.search_text() for example in examples(content)]
