"""A player for the game screen who knows only its keys."""

from tests.tui.driving import press
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.position.data import read_position
from wingspan_asia.saves.store import create_save
from wingspan_asia.tui.common.dialog import Notice
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.score_sheet import ScoreSheet
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog

# When Ada lays eggs, Bo is asked a public question.
PINK_EGG = {
    "players": {
        "Ada": {"hand": ["Smew"], "food": {"seed": 1}, "forest": ["Azure Tit"]},
        "Bo": {
            "hand": ["Rook", "Twite"],
            "bonus": ["Cartographer"],
            "forest": ["Asian Koel", "Black Stork"],
            "grassland": ["Zebra Dove"],
            "wetland": ["Purple Heron"],
        },
    }
}
# Laying eggs takes the keys 3, 1, 2, and turns up nothing.
TWO_NESTS = {
    "players": {
        "Ada": {"hand": ["Smew"], "forest": ["Azure Tit", "Willow Tit"]},
        "Bo": {"hand": ["Twite"], "forest": ["Common Iora"], "wetland": ["Purple Heron"]},
    }
}


def new_game(seed=3, names=("Anna", "Ben"), hands="hidden", **settings):
    game = GameRecord.start(load_content(), Settings(**settings), names, seed)
    game.hands = hands
    return game


def game_at(position, hands="hidden"):
    game = GameRecord.from_state(read_position(load_content(), position))
    game.hands = hands
    return game


def match(game, kept=False):
    return lambda: MatchScreen(game, create_save(game) if kept else None)


def next_key(screen, rng):
    """A key that moves the game on, with a liking for the first options; none while a bot thinks."""
    if isinstance(screen, Notice | RoundSummaryDialog):
        return "enter"
    if not screen.picker:
        return {"curtain": "space", "look": "enter"}.get(screen.hotseat.stage)
    options = screen.picker.options
    if screen.picker.question.topic == "keep_five":
        return rng.choice([o.key for o in options if o.ticked is False]) if options[-1].greyed else "enter"
    keys = [option.key for option in options if option.key and not option.greyed] or ["backspace"]
    return keys[0] if rng.random() < 0.4 else rng.choice(keys)


async def play_out(pilot, rng, until=lambda screen: False):
    while not isinstance(pilot.app.screen, ScoreSheet) and not until(pilot.app.screen):
        if key := next_key(pilot.app.screen, rng):
            await press(pilot, key)
        else:
            await pilot.pause(0.01)
