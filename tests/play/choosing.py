"""Choosing from the table's menus, without a screen."""

from collections import deque

from tests.engine.tabletop import CONTENT, TABLES
from wingspan_asia import engine
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.menus import menu_for
from wingspan_asia.play.scene import Scene

NAMES = ["Wilhelmina-Marie", "Bo", "小鳥", "Dirk", "Eva", "Fenna", "Gijs"]


def new_hotseat(table, seed, hands="hidden"):
    settings, seats = TABLES[table]
    game = GameRecord.start(CONTENT, settings, NAMES[:seats], seed)
    game.hands = hands
    return Hotseat(game)


def stages(hotseat, rng):
    """Each stage of a random game. Birds are played eagerly, to meet many powers."""
    hotseat.start()
    while (stage := hotseat.stage) != "over":
        yield stage
        if stage == "ask":
            moves = hotseat.question.moves
            keen = [move for move in moves if move.verb == "play" and rng.random() < 0.7]
            keen = keen or [move for move in moves if move.verb != "skip" or rng.random() < 0.2]
            hotseat.play(rng.choice(keen))
        else:
            {"summary": hotseat.close_summary, "look": hotseat.hand_over, "curtain": hotseat.show_hand}[
                stage
            ]()
    yield stage


def scene_at(state, pace="brief"):
    seat = engine.decider(state)
    seen = engine.view(state, seat)
    return Scene(seen, seat, (seat,), engine.question(seen), menu_for(seen, pace), seat)


def menu_at(state, pace="brief"):
    return scene_at(state, pace).menu


def pick(menu, *names):
    """The last choice of several, each given by its key or its label."""
    for name in names[:-1]:
        menu = pick(menu, name).opens()
    found = [choice for choice in menu.choices if names[-1] in (choice.key, choice.label)]
    assert found, [(choice.key, choice.label) for choice in menu.choices]
    return found[0]


def notation(choice):
    return [str(move) for move in choice.moves]


def menus_from(first, follows=lambda menu, choice: True):
    """Every menu that one leads to, the nearest first."""
    waiting, seen = deque([lambda: first]), set()
    while waiting:
        menu = waiting.popleft()()
        identity = menu.prompt, menu.how, menu.chosen, menu.payment, *(c.thing for c in menu.choices)
        if identity not in seen:
            seen.add(identity)
            yield menu
            waiting += (choice.opens for choice in menu.choices if choice.opens and follows(menu, choice))
