"""What the rule check writes beside a question's options, in the place of the game's tactical previews."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.engine.moves import LayEgg, PlaceToken
from wingspan_asia.language import tr
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tui.check.answer_text import badge
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.options import Option
from wingspan_asia.tui.table.panes.question import MARGIN
from wingspan_asia.tui.table.picker import Picker
from wingspan_asia.tui.table.previews import space_preview


def annotate(picker: Picker, width: int, goals: Collection[int]) -> None:
    """`goals` are the rounds whose goal the user has given; the others are made up, and go unmentioned."""
    state, seat = picker.state, picker.state.seats[picker.question.seat]
    labels = max((cell_len(option.label) for option in picker.options if option.reason), default=0)
    for option in picker.options:
        move = option.moves[0] if option.moves else None
        if option.reason:
            option.note = text((reason_text(option.reason, width - MARGIN - labels - 4), styles.muted()))
        elif isinstance(move, PlaceToken):
            option.note = space_preview(state, seat, move.space, goals).note
        elif isinstance(move, LayEgg) and (over := seat.eggs[move.bird] + 1 - move.bird.egg_limit) > 0:
            said = tr("check.figures.may_exceed", over=over, limit=move.bird.egg_limit)
            option.note = text(badge("allowed"), said)


def allowed_line(options: list[Option]) -> Text:
    """Everything that may be picked, for when the list has to scroll."""
    names = [
        move.space if option.moves and isinstance(move := option.moves[0], PlaceToken) else option.label
        for option in options
        if not option.greyed
    ]
    return text((tr("check.stepper.allowed"), styles.muted()), " ", (", ".join(names), styles.strong()))
