"""The words for the choices in the prompt."""

from wingspan_asia.content.records import Space
from wingspan_asia.content.terms import FOODS_ON, NECTAR_FACES, ROW_ACTION, SPLIT_FACE, Food, Habitat
from wingspan_asia.engine.moves import RESETS, Play, RerollDice, RowAction
from wingspan_asia.language import tr
from wingspan_asia.play.menus.menu import Choice
from wingspan_asia.play.previews.mats import gain_text
from wingspan_asia.play.scene import Scene
from wingspan_asia.play.things import Die, Supply
from wingspan_asia.text.icons import icon, icon_or_word, shows_emoji
from wingspan_asia.text.names import food_short
from wingspan_asia.text.powers import power_within

LEAST_POWER_CELLS = 16  # a shorter summary tells too little
# As the line gets terser: the cells for a row's powers, and whether its action has its verb.
ROW_FORMS = ((54, True), (40, True), (27, True), (20, True), (17, True), (1, True), (1, False), (0, False))
TERSENESS = range(len(ROW_FORMS))


def choice_label(scene: Scene, choice: Choice, terse: int) -> str:
    """It gets shorter as `terse` goes through `TERSENESS`."""
    thing, move = choice.thing, choice.answers[0]
    if isinstance(move, RowAction) and not choice.is_shortcut:
        return _row_action(scene, move.habitat, *ROW_FORMS[terse])
    if isinstance(move, RerollDice) and terse:
        return f"↻{move.number}{icon('die')}"
    if isinstance(thing, Die) and terse == 2 and _is_on_another_die(scene, thing):
        return f"{icon(thing.food)}({icon(_other_half(thing))})"
    if isinstance(thing, Die | Supply) and terse:
        return icon(thing.food) if terse > 1 else _food(thing)
    return tr(f"table.reset.{move.verb}") if move in RESETS and terse else choice.label


def _is_on_another_die(scene: Scene, die: Die) -> bool:
    """With nectar dice, an icon alone may not tell two split faces apart."""
    feeder = scene.state.table_of(scene.seat).feeder
    faces = {face for face in feeder if die.food in FOODS_ON[face]}
    return die.face != die.food and len(faces) > 1 and not faces.isdisjoint(NECTAR_FACES)


def _other_half(die: Die) -> Food:
    return next(food for food in FOODS_ON[die.face] if food != die.food)


def _food(thing: Die | Supply) -> str:
    if isinstance(thing, Die) and thing.face == SPLIT_FACE:
        return f"{icon_or_word(thing.food)} {tr('table.feeder.split')}"
    if isinstance(thing, Die) and thing.face != thing.food:
        other = _other_half(thing)
        return f"{icon_or_word(thing.food)} ({tr('table.feeder.instead', food=icon_or_word(other))})"
    return f"{icon(thing.food)} {food_short(thing.food)}" if shows_emoji() else icon_or_word(thing.food)


def _row_action(scene: Scene, habitat: Habitat, cells: int, with_verb: bool) -> str:
    """What the row gives, and in so many cells what its brown powers add."""
    row = scene.state.seats[scene.seat].rows[habitat]
    action, brown = gain_text(row, hidden=scene.hidden), row.brown_powers
    if with_verb:
        action = tr(f"table.row.action.{ROW_ACTION[row.habitat]}", gain=action)
    if not brown or not cells or "powers" in scene.hidden:
        return action
    each = cells // len(brown) - 1
    if each < LEAST_POWER_CELLS:
        count = tr("table.row.powers", n=len(brown))
        return f"{action}, {count if len(count) <= cells else tr('table.row.powers_short', n=len(brown))}"
    return f"{action}, {'; '.join(power_within(bird, each, lead=False) for bird in brown)}"


def place_of(scene: Scene, choice: Choice) -> str:
    """Where on the table a choice lies, as a key under `table.place`."""
    thing, state = choice.thing, scene.state
    if isinstance(thing, Space):
        return "map"
    if isinstance(choice.answers[0], Play):
        return "play"
    if any(thing in seat.eggs for seat in state.seats):
        return "mat"
    return "tray" if thing in state.table_of(scene.seat).tray else "cards"
