"""The built-in script, and games that have followed it."""

from functools import cache

from wingspan_asia.content.loader import load_content
from wingspan_asia.tutorial.progress import start_guided
from wingspan_asia.tutorial.script import load_script


@cache
def script():
    return load_script(load_content())


def guides():
    return [script().quick_start, *script().lessons]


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
