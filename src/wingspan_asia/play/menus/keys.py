"""Which key chooses which thing. A thing that has a place of its own always has the same key."""

from collections.abc import Mapping
from typing import Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import FOODS_ON, SPLIT_FACE, Habitat
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.things import Button, Deck, Die, RowLabel, Slot, Supply, Thing
from wingspan_asia.text.names import initials

# After the digits come the letters that no command uses.
KEYS: Final = "123456789bcjkpvyABCDEFGHJKLMNPQRSTVWXYZ"
ROW_KEYS: Final[dict[Habitat, str]] = {"forest": "f", "grassland": "e", "wetland": "d"}
DECLINE: Final = "0"
ENTER: Final = "enter"
BUTTON_KEYS: Final[dict[object, str]] = {
    mv.SKIP: DECLINE,
    mv.PLACE_RESET: DECLINE,
    mv.END_TURN: DECLINE,
    mv.RefillTray(): DECLINE,
    mv.REROLL: "r",
    mv.RenewTray(): "r",
    mv.RollAgain(): "r",
    mv.ResetTray(): "x",
    mv.ResetFeeder(): "z",
}


def give_keys(menu: Menu, state: GameState, seat: int, earlier: Mapping[Thing, str] | None = None) -> Menu:
    """`earlier` has the keys at the first of several picks, which have to stay put."""
    earlier = earlier or {}
    taken = {choice.key for choice in menu.choices if choice.key}

    def own_key(thing: Thing) -> str:
        key = earlier.get(thing) or _own_key(thing, state, seat)
        if key in taken or (thing not in earlier and key in earlier.values()):
            return ""
        taken.add(key)
        return key

    # Where both are on offer, skipping gets the key that it shares with refilling.
    for choice in sorted(menu.choices, key=lambda choice: choice.thing != Button(mv.SKIP)):
        choice.key = choice.key or own_key(choice.thing)
    for thing, refusal in menu.refusals.items():
        refusal.key = own_key(thing)
    has_foods = any(isinstance(choice.thing, Supply | Die) for choice in menu.choices)
    free = (key for key in spare_keys(state, has_foods) if key not in taken and key not in earlier.values())
    for choice in menu.choices:
        choice.key = choice.key or next(free, "")
    return menu


def thing_with(menu: Menu, key: str) -> Thing | None:
    """The key of a food that has no die of its own takes it from a split die."""
    chosen = (choice.thing for choice in menu.choices if choice.key == key)
    refused = (thing for thing, refusal in menu.refusals.items() if refusal.key == key)
    thing = next(chosen, None) or next(refused, None)
    if isinstance(thing, Die) and thing in menu.refusals:
        dice = (choice.thing for choice in menu.choices if isinstance(choice.thing, Die))
        return next((die for die in dice if die.food == thing.food), thing)
    return thing


def spare_keys(state: GameState, has_foods: bool) -> list[str]:
    """For things without a key of their own. An initial in front of a space would read as its owner's."""
    owners = initials([seat.name for seat in state.seats]) if state.mode.has_map else ()
    keys = KEYS[len(state.components.foods) :] if has_foods else KEYS
    return [key for key in keys if key.isdigit() or key not in owners]


def _own_key(thing: Thing, state: GameState, seat: int) -> str:
    foods = state.components.foods
    match thing:
        case Button():
            return BUTTON_KEYS.get(thing.id, "")
        case RowLabel() | Slot():
            return ROW_KEYS[thing.habitat]
        case Deck():
            return "t"
        case Die(face, food) if face == SPLIT_FACE:
            return KEYS[len(foods) + FOODS_ON[face].index(food)]
        case Die("fruit/nectar", "nectar") if "seed/nectar" in state.table_of(seat).feeder:
            return KEYS[len(foods) + len(FOODS_ON[SPLIT_FACE])]
        case Die(face, food) if face != food and food in state.table_of(seat).feeder:
            return ""  # in a feeder with both kinds of dice, the plain face has the food's key
        case Die() | Supply():
            return KEYS[foods.index(thing.food)]
        case Bird():
            for cards in (state.seats[seat].hand, state.table_of(seat).tray):
                if thing in cards:
                    return KEYS[cards.index(thing) :][:1]
    return ""
