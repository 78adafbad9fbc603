"""Moves, and the notation that each one prints as. It is the same in every language."""

import re
from functools import cache
from typing import Any, Final, NamedTuple

from wingspan_asia.content.records import Card

# Verb → notation. The first slot is a move's `what`, the second its `where`.
NOTATION: Final = {
    "play": "play {bird} in {habitat}",
    "gain_food": "gain food",
    "lay_eggs": "lay eggs",
    "draw_cards": "draw cards",
    "pay": "pay {foods}",
    "pay_in_full": "ignore nothing",
    "ignore_egg": "ignore egg",
    "ignore_food": "ignore {food}",
    "place_reset": "place reset",
    "place": "place {space}",
    "reset_tray": "reset tray",
    "reset_feeder": "reset feeder",
    "skip": "skip",
    "end_turn": "end turn",
    "take_split": "take {food} from split die",
    "take": "take {food}",
    "reroll": "reroll feeder",
    "gain": "gain {food}",
    "cache_split": "cache {food} from split die on {bird}",
    "cache": "cache {food} on {bird}",
    "uncache": "uncache {food}",
    "lay": "lay egg on {bird}",
    "group": "choose {nest} group of {bird}",
    "draw_deck": "draw from deck",
    "draw": "draw {bird}",
    "refill": "refill tray",
    "tuck_deck": "tuck from deck under {bird}",
    "tuck": "tuck {bird} under {bird}",
    "discard_egg": "discard egg from {bird}",
    "discard_food": "discard {food}",
    "discard": "discard {bird}",
    "keep_food": "keep {food}",
    "keep": "keep {bird}",
    "keep_bonus": "keep {bonus}",
    "give": "give {bird} to {player}",
    "use": "use {bird}",
    "copy": "copy {bird}",
    "copy_bonus": "copy {bonus}",
    "score": "score {bonus}",
    "migrate": "move {bird} to {habitat}",
    "roll_again": "roll again",
    "reroll_dice": "reroll {number} of the dice",
    "start_with": "start with {player}",
}
SLOT: Final = re.compile(r"\{(\w+)\}")


class Move(NamedTuple):
    """One answer to a question. A slot holds a card's record, a tuple of foods, a number or a word."""

    verb: str
    what: Any = None
    where: Any = None

    def __str__(self) -> str:
        values = iter((self.what, self.where))
        return SLOT.sub(lambda _: _spell(next(values)), NOTATION[self.verb])


def _spell(value: object) -> str:
    if isinstance(value, Card):
        return value.name
    if isinstance(value, tuple):
        return " + ".join(value) or "nothing"
    return str(value)


@cache
def offer(verb: str, what: Any = None, where: Any = None) -> Move:
    """The same move again and again: looking one up is several times faster than building it."""
    return Move(verb, what, where)


SKIP: Final = offer("skip")
END_TURN: Final = offer("end_turn")
GAIN_FOOD: Final = offer("gain_food")
LAY_EGGS: Final = offer("lay_eggs")
DRAW_CARDS: Final = offer("draw_cards")
DRAW_DECK: Final = offer("draw_deck")
PLACE_RESET: Final = offer("place_reset")
RESET_TRAY: Final = offer("reset_tray")
RESET_FEEDER: Final = offer("reset_feeder")
REROLL: Final = offer("reroll")
