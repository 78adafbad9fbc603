"""The built-in script, and games that have followed it."""

from functools import cache
from pathlib import Path

from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.tutorial.progress import start_guided
from wingspan_asia.tutorial.script import load_script

VERSION_1 = Path(__file__).parent / "version_1" / "tutorial.yaml"


@cache
def script():
    return load_script(load_content())


@cache
def content_of_version_1():
    return content_from_texts({"tutorial.yaml": VERSION_1.read_text(encoding="utf-8")})


@cache
def script_of_version_1():
    return load_script(content_of_version_1())


def lessons(of=None):
    return [lesson.guide() for lesson in (of or script()).lessons]


def lesson_named(name):
    return next(lesson for lesson in script().lessons if lesson.id == name).guide()


def guides():
    return [script().quick_start, *lessons()]


def index_of(step_id):
    return [step.id for step in script().quick_start.steps].index(step_id)


def game_at(guide, index=None, seed=1):
    """As it stands at a step; by default, when the guide is done."""
    index = len(guide.steps) if index is None else index
    game = start_guided(guide, load_content(), seed)
    chosen = {step.at for step in guide.steps if step.move}
    for at, move in enumerate(guide.moves[: guide.steps[index].at if index < len(guide.steps) else None]):
        game.play(move, automatic=at not in chosen)
    game.tutorial["step"] = index
    return game
