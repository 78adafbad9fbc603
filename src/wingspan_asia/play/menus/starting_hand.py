"""The first choice of a game: five of the ten birds and food tokens, ticked in any order."""

from collections.abc import Collection
from functools import partial

from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import KeepCard, KeepFood, Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import tr
from wingspan_asia.play.menus.keys import ENTER, KEYS
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.things import Button, Supply, Thing
from wingspan_asia.text.moves import move_label

FOOD_KEYS = "67890"
BIRD_KEYS = [key for key in KEYS if key not in FOOD_KEYS]  # a position may deal more than five birds
KEEP = Button("keep")


def starting_hand_menu(state: GameState, question: Question, ticked: Collection[Move] | None = None) -> Menu:
    seat, is_first = state.seats[question.seat], ticked is None
    ticked = ticked or ()
    things: dict[Move, Thing] = {}
    choices, bird_keys = [], dict(zip(seat.held, BIRD_KEYS, strict=False))
    for move in question.moves:
        if isinstance(move, KeepCard):
            things[move], key = move.card, bird_keys.get(move.card, "")
        else:
            assert isinstance(move, KeepFood)
            things[move] = Supply(question.seat, move.food)
            key = FOOD_KEYS[state.components.dealt_foods.index(move.food)]
        toggled = partial(starting_hand_menu, state, question, {*ticked} ^ {move})
        choices.append(
            Choice(things[move], move_label(state, question, move), (move,), opens=toggled, key=key)
        )
    menu = Menu(tr("table.keep.prompt", player=seat.name, n=question.left), choices, offered=seat.held)
    menu.chosen = frozenset(things[move] for move in ticked)
    if missing := question.left - len(ticked):
        menu.how = tr("table.keep.more" if missing > 0 else "table.keep.fewer", n=abs(missing))
        menu.start = choices[0].thing if is_first else None
    else:
        kept = tuple(move for move in question.moves if move in ticked)
        menu.choices.append(Choice(KEEP, tr("table.keep.done"), kept[:1], kept, key=ENTER))
        menu.start, menu.how = KEEP, tr("table.keep.enough")
    return menu


def ticked_moves(menu: Menu) -> list[Move]:
    return [choice.answers[0] for choice in menu.choices if choice.thing in menu.chosen]


def with_ticked(state: GameState, menu: Menu) -> GameState:
    """A copy in which the seat has the ticked food, so that the birds' costs can be read against it."""
    state = state.copy()
    for thing in menu.chosen:
        if isinstance(thing, Supply):
            state.seats[thing.seat].food[thing.food] += 1
    return state
