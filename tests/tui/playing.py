"""A player for the game screen who knows only its keys."""

from collections import deque

from tests.tui.driving import press
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.menus.keys import thing_with
from wingspan_asia.play.menus.starting_hand import ticked_moves
from wingspan_asia.position.data import read_position
from wingspan_asia.saves.store import create_save
from wingspan_asia.text.parse import parse_move
from wingspan_asia.tui.common.dialog import Confirm, Notice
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
# Laying eggs takes the keys e, 1, 2, and turns up nothing.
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


def path_to(menu, *moves):
    """The fewest choices that lead to the first moves. The last may make more, such as a payment."""
    paths, seen = deque((choice,) for choice in menu.choices), set()
    while paths:
        *_, choice = path = paths.popleft()
        if choice.moves and all(made == move for made, move in zip(choice.moves, moves, strict=False)):
            return path
        if choice.opens and moves[0] in choice.answers:
            opened = choice.opens()
            if (step := (opened.prompt, opened.chosen, opened.payment)) not in seen:
                seen.add(step)
                paths.extend((*path, further) for further in opened.choices)
    raise AssertionError(f"no menu leads to {list(map(str, moves))}")


def key_towards(table, thing):
    """Its own key, or Tab until the cursor is there for Enter."""
    key = table.menu.choice_of(thing).key or "enter"
    return "tab" if key == "enter" and table.cursor != thing else key


async def choose(pilot, thing):
    table = pilot.app.screen.table
    while (key := key_towards(table, thing)) == "tab":
        await press(pilot, key)
    await press(pilot, key)


async def make(pilot, *moves):
    """Make legal moves through the menus. They may be text: `make(pilot, "lay eggs")`.

    What one choice makes together goes in one call: the five things to keep, or a bird with its eggs, food
    and space. Whatever of that is left out is as the table proposes it. Warnings are agreed to.
    """
    table = pilot.app.screen.table
    content, names = table.scene.state.content, table.scene.names
    left = [parse_move(content, names, move) if isinstance(move, str) else move for move in moves]
    while left:
        assert table.menu, f"nothing is asked: {table.scene.heading}"
        if table.scene.question.topic == "keep_five":
            for move in sorted({*left[:5]} ^ {*ticked_moves(table.menu)}, key=str):
                await choose(pilot, table.menu.choice_for(move).thing)
            await press(pilot, "enter")
            del left[:5]
            continue
        path = path_to(table.menu, *left)
        for choice in path:
            await choose(pilot, choice.thing)
        if path[-1].warning:
            await press(pilot, "left", "enter")
        del left[: len(path[-1].moves)]


def next_key(screen, rng):
    """A key that moves the game on, with a liking for the first choices; none while a bot thinks."""
    if isinstance(screen, Notice | RoundSummaryDialog):
        return "enter"
    if isinstance(screen, Confirm):
        return rng.choice("yn")
    table = screen.table
    if not (menu := table.menu):
        return table.scene.message_key or None
    if thing_with(menu, "enter") and (not menu.payment or rng.random() < 0.7):
        return "enter"
    if table.scene.question.topic == "keep_five":
        too_many = len(menu.chosen) > table.scene.question.left
        return rng.choice(
            [choice.key for choice in menu.choices if (choice.thing in menu.chosen) == too_many]
        )
    keys = [choice.key for choice in menu.choices if choice.key]
    return keys[0] if rng.random() < 0.4 else rng.choice(keys)


async def play_out(pilot, rng, until=lambda screen: False):
    while not isinstance(pilot.app.screen, ScoreSheet) and not until(pilot.app.screen):
        if key := next_key(pilot.app.screen, rng):
            await press(pilot, key)
        else:
            await pilot.pause(0.01)
