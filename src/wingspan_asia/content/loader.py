"""Reads the data files into one `Content`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from wingspan_asia.content.builder import build
from wingspan_asia.content.layout import Layout
from wingspan_asia.content.records import AutomaRules, Bird, BonusCard, Content, Goal, GoalPoints
from wingspan_asia.content.steps import record
from wingspan_asia.language import DATA_DIR


@record
class GoalTiles:
    duet: tuple[tuple[Goal, Goal], ...]
    standard: tuple[tuple[Goal, Goal], ...]
    points: GoalPoints


FILES: dict[str, Any] = {
    "birds.yaml": tuple[Bird, ...],
    "bonus_cards.yaml": tuple[BonusCard, ...],
    "duet_map.yaml": Layout,
    "goal_tiles.yaml": GoalTiles,
    "automa.yaml": AutomaRules,
}


def load_content(data_dir: Path | None = None) -> Content:
    """The built-in content, with the files in `data_dir` replacing those of the same name."""
    paths = [data_dir / name for name in FILES] if data_dir else []
    return content_from_texts({path.name: path.read_text("utf-8") for path in paths if path.is_file()})


def content_from_texts(replaced: Mapping[str, str]) -> Content:
    """The content that a game was begun with, from its `Content.replaced`."""
    return _assemble(replaced) if replaced else _built_in()


@cache
def _built_in() -> Content:
    return _assemble({})


def _assemble(replaced: Mapping[str, str]) -> Content:
    birds, bonus_cards, layout, tiles, automa = (
        build(kind, yaml.load(replaced.get(name) or (DATA_DIR / name).read_text("utf-8"), yaml.CSafeLoader))
        for name, kind in FILES.items()
    )
    return Content(
        birds={bird.name: bird for bird in birds},
        bonus_cards={card.name: card for card in bonus_cards},
        spaces={space.id: space for space in layout.spaces()},
        goals={goal.id: goal for tile in tiles.duet + tiles.standard for goal in tile},
        duet_tiles=tiles.duet,
        standard_tiles=tiles.standard,
        goal_points=tiles.points,
        automa=automa,
        replaced=dict(replaced),
    )
