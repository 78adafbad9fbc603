"""Every question of random games, laid out without a terminal."""

import random

import pytest

from tests.tui.playing import new_game
from wingspan_asia.engine import FACE_DOWN
from wingspan_asia.language import speaking
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.tui.table.panes.layout import arrange
from wingspan_asia.tui.table.picker import Picker
from wingspan_asia.tui.table.scene import Pick
from wingspan_asia.tui.table.scene_builder import build_scene

BOTH = ("asia", "base")
SIZES = [(80, 24), (100, 30), (120, 36), (180, 56)]
TABLES = [
    ("en", 2, {}),
    ("nl", 2, {"sets": BOTH}),
    ("nl", 4, {"mode": "standard", "sets": ("base",)}),
    ("en", 7, {"mode": "flock", "sets": BOTH}),
    ("nl", 2, {"mode": "solo"}),
]


def reachable(picker):
    """The moves that the lists lead to, by opening each."""
    for index, option in enumerate(picker.options):
        if option.opens:
            picker.pick(index)
            yield from reachable(picker)
            picker.back()
        elif not option.greyed:
            yield from option.moves


@pytest.mark.parametrize(("language", "seats", "settings"), TABLES)
def test_every_legal_move_can_be_picked_and_the_panes_fit(language, seats, settings):
    rng = random.Random(seats)
    names = ["Wilhelmina-Marie", "Bo", "小鳥", "Dirk", "Eva", "Fenna", "Gijs"][:seats]
    hotseat = Hotseat(new_game(5, names, **settings))
    with speaking(language):
        while not hotseat.game.state.over:
            hotseat.drawn, hotseat.summaries = [], []
            hotseat.show_hand()
            hotseat.show_hand()  # at a public question, the first has brought the curtain
            question = hotseat.question
            assert set(reachable(Picker(hotseat.view(), question))) == set(question.moves)
            if rng.random() < 0.4 / seats:
                check_layout(hotseat, rng)
            hotseat.play(rng.choice(question.moves[:-1] if rng.random() < 0.7 else question.moves))


def check_layout(hotseat, rng):
    scene, picker = build_scene(hotseat)
    scene.heading, scene.options = picker.choices.prompt, picker.options
    scene.cursor = rng.randrange(len(scene.options))
    others = [seat for index, seat in enumerate(scene.state.seats) if index not in hotseat.open_seats]
    assert all(card is FACE_DOWN for seat in others for card in seat.hand)
    for width, height in SIZES:
        panes = arrange(scene, width, height)
        cells = [
            (x, y)
            for pane in panes.values()
            for y in range(pane.y, pane.y + pane.height)
            for x in (pane.x, pane.x + pane.sheet.width - 1)
        ]
        assert len(cells) == len(set(cells))
        assert all(x < width and y < height - 1 for x, y in cells)
        question = panes["question"]
        assert any(h.target == Pick(scene.cursor) and h.y < question.height for h in question.sheet.hits)
