"""What the rule check offers besides its box. Each screen is imported late, so the box opens quickly."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from textual.screen import Screen

from wingspan_asia.content.records import Content


class Way(NamedTuple):
    name: str  # its key under `check.menu` in the catalogue
    key: str
    screen: Callable[[Content], Screen[Any]]


def _editor(content: Content) -> Screen[Any]:
    from wingspan_asia.checker.draft import PositionDraft
    from wingspan_asia.tui.check.editor import EditorScreen

    return EditorScreen(PositionDraft.empty(content))


def _examples(content: Content) -> Screen[Any]:
    from wingspan_asia.tui.check.editor import EditorScreen
    from wingspan_asia.tui.check.examples import ExamplesScreen

    return ExamplesScreen(content, EditorScreen)


def _file(_content: Content) -> Screen[Any]:
    from wingspan_asia.tui.check.editor import EditorScreen
    from wingspan_asia.tui.check.scenario_files import OpenScenario
    from wingspan_asia.tui.check.stepper import Stepper

    return OpenScenario(partial(Stepper, editor=EditorScreen))


def _score(content: Content) -> Screen[Any]:
    from wingspan_asia.tui.check.scoring import ScoringScreen

    return ScoringScreen(content)


WAYS = (
    Way("editor", "f2", _editor),
    Way("examples", "f3", _examples),
    Way("file", "f4", _file),
    Way("score", "f5", _score),
)


def example_stepper(content: Content, name: str) -> Screen[Any] | None:
    """None if the user's own data lacks the situation's cards."""
    from wingspan_asia.checker.examples import example_files, load_example
    from wingspan_asia.errors import FileError
    from wingspan_asia.tui.check.editor import EditorScreen
    from wingspan_asia.tui.check.examples import ExampleStepper

    try:
        return ExampleStepper(load_example(content, example_files().find(name)), EditorScreen)
    except FileError:
        return None
