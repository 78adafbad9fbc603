"""Pictures of the game screen."""

import pytest

from tests.tui.driving import app_with, press
from tests.tui.playing import game_at, match, new_game

MIDDLE = {
    "round": 2,
    "goals": ["forest", "nests", "rows", "edge"],
    "feeder": ["invertebrate/seed", "fish", "fish", "rodent"],
    "tray": ["Brambling", "Forest Owlet", "Yellow Bittern"],
    "players": {
        "Anna": {
            "turns": 4,
            "goal_points": 2,
            "hand": ["Brown Shrike", "Baya Weaver", "Mandarin Duck"],
            "bonus": ["Cartographer"],
            "food": {"invertebrate": 1, "rodent": 1, "fruit": 1},
            "forest": [{"bird": "Azure Tit", "eggs": 1}, "Common Iora"],
            "grassland": [{"bird": "Rock Pigeon", "eggs": 2}, {"bird": "Rook", "tucked": 3}],
            "wetland": [{"bird": "Eurasian Coot", "eggs": 2, "tucked": 3}],
            "tokens": ["A6", "B6", "C3", "E4", "F2"],
        },
        "Ben": {
            "turns": 4,
            "hand": ["Twite", "Ibisbill"],
            "bonus": ["Winter Feeder"],
            "food": {"seed": 2},
            "forest": [{"bird": "Willow Tit", "eggs": 1, "cached": {"seed": 2}}, "Asian Koel"],
            "wetland": [{"bird": "Smew", "eggs": 1, "tucked": 2}, "Little Egret"],
            "tokens": ["B1", "B2", "C5", "D2"],
        },
    },
}
SIZES = {"small": (80, 24), "medium": (120, 30), "large": (176, 46)}
SCREENS = {
    "keep_five": (new_game, "space 1 2 6"),
    "curtain": (lambda: game_at(MIDDLE), "space d 1 0"),
    "action": (lambda: game_at(MIDDLE), "space"),
    "token": (lambda: game_at(MIDDLE), "space 1"),
}
PICTURES = "keep_five-small curtain-small action-small token-small action-medium token-medium action-large"


@pytest.mark.parametrize("picture", PICTURES.split())
def test_screen(snap_compare, picture):
    name, size = picture.split("-")
    make, keys = SCREENS[name]

    async def arrive(pilot):
        await press(pilot, *keys.split())

    assert snap_compare(app_with(match(make())), terminal_size=SIZES[size], run_before=arrive)
