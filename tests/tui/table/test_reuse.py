"""What a pane keeps from earlier paintings never shows where a fresh painting would differ."""

import random
from itertools import islice

import pytest

from tests.engine.tabletop import CONTENT
from tests.play.choosing import NAMES, stages
from tests.tui.table.looking import cells, table_for
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.terms import CARD_SETS
from wingspan_asia.language import speaking
from wingspan_asia.play.animation import animate
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.scene import scene_of
from wingspan_asia.text.icons import use_emoji
from wingspan_asia.tui.table.canvas import Canvas

STAGES = 70


def assert_as_if_fresh(table, monkeypatch):
    reused = cells(table), list(table.places())
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "reuse", lambda _canvas, _key, paint: paint())
        table.repaint()
    assert (cells(table), list(table.places())) == reused


def look_around(table, rng):
    """Each step repaints the table."""
    table.point_at(rng.choice(table.stops())[1])
    yield
    while table.menu and (opening := [each for each in table.menu.choices if each.opens]):
        table.open_menu(rng.choice(opening).opens())
        yield
        if rng.random() < 0.4:
            break
    if rng.random() < 0.2:
        table.action_next_mat()
        yield


@pytest.mark.parametrize(
    ("mode", "seats", "sets", "size", "seed"),
    [
        ("duet", 2, CARD_SETS, "medium", 0),
        ("duet", 2, ("asia",), "large", 1),
        ("standard", 3, CARD_SETS, "small", 2),
    ],
)
@pytest.mark.slow_after(1)
async def test_a_reused_part_is_what_a_fresh_one_would_be(mode, seats, sets, size, seed, monkeypatch):
    hotseat = Hotseat(GameRecord.start(CONTENT, Settings(mode=mode, sets=sets), NAMES[:seats], seed))
    rng, since = random.Random(seed), 0
    async with table_for(hotseat.game.state, size) as (table, _):
        for step, _ in enumerate(islice(stages(hotseat, rng), STAGES)):
            use_emoji(step // 50 % 2 == 0)
            with speaking("en" if step // 60 % 2 == 0 else "nl"):
                scene = scene_of(hotseat)
                frames = animate(scene.state, hotseat.visible(hotseat.game.events(since)))
                since = len(hotseat.game.history)
                for shown in [*([frame] for frame in rng.sample(frames, min(len(frames), 2))), []]:
                    table.show(scene, shown)
                    assert_as_if_fresh(table, monkeypatch)
                for _ in look_around(table, rng):
                    assert_as_if_fresh(table, monkeypatch)
