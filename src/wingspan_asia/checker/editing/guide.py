"""What the editor's prompt says about the thing under the cursor."""

from typing import NamedTuple

from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.editing.places import bird_at, is_spent_nectar, tray_things
from wingspan_asia.content.records import Bird, BonusCard, Space
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.engine import can_lie_sideways
from wingspan_asia.language import tr
from wingspan_asia.play.things import (
    NEW_BONUS_CARD,
    Deck,
    Die,
    LargestGroup,
    Player,
    RoundGoal,
    RowLabel,
    Slot,
    Supply,
)
from wingspan_asia.text.names import card_name, habitat_name, name_within

LISTED = ("row", "bonus", "hand", "tray", "deck", "goal", "past_goal", "past_points")  # offer a list of names


class Guide(NamedTuple):
    kind: str
    place: str  # stands before the line
    how: str
    subject: str  # of the counts, where that isn't the place


def guide_for(editor: Editor) -> Guide:
    state, cursor, seat = editor.state, editor.cursor, editor.draft.seat
    values: dict[str, object] = {"player": state.seats[seat].name}
    bird = bird_at(state, cursor)
    match cursor:
        case RowLabel() if is_spent_nectar(state, cursor):
            kind = "nectar"
        case Slot() | RowLabel():
            kind, values["habitat"] = "row", habitat_name(cursor.habitat)
        case Bird() if bird:
            kind = "sideways" if can_lie_sideways(bird) and state.content.expansions else "bird"
            values["card"] = card_name(bird)
        case Space():
            kind, values["space"] = "space", cursor.id
        case Supply():
            kind = "food"
        case Player():
            kind = "automa" if state.seats[seat].automa else "player"
        case RoundGoal(round_):
            past = "past_goal" if state.mode.has_map else "past_points"
            may_be_won = state.mode.has_map and (round_ < ROUNDS or state.over)
            kind = past if round_ < state.round or may_be_won else "goal"
            values |= {"n": round_, "first": state.seats[0].name, "second": state.seats[1].name}
        case Die():
            kind = "feeder"
        case Deck():
            kind = "deck"
        case LargestGroup():
            kind = "group"
        case _ if cursor in tray_things(state, seat):
            kind = "tray"
        case _:
            kind = "bonus" if cursor == NEW_BONUS_CARD or isinstance(cursor, BonusCard) else "hand"
    place, how = (tr(f"editor.at.{kind}.{part}", **values) for part in ("place", "how"))
    return Guide(kind, place, how, name_within(bird, 12) if bird and kind == "row" else "")
