"""The first choice of a game as one list to tick: five of the ten birds and food tokens."""

from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import KeepCard, KeepFood, Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import tr
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.options import Choices, Option, single
from wingspan_asia.tui.table.previews import needed_by

KEYS = "1234567890"


def keep_five(state: GameState, question: Question, ticked: list[Move]) -> Choices:
    seat, n = state.seats[question.seat], question.left
    birds = [move.card for move in ticked if isinstance(move, KeepCard)] or list(seat.held)
    options = []
    for key, move in zip(KEYS, question.moves, strict=False):
        option = single(state, question, move)
        option.key, option.ticked = key, move in ticked
        if isinstance(move, KeepFood):
            option.note = text((needed_by(birds, move.food), styles.muted()))
        options.append(option)
    missing = n - len(ticked)
    note = tr("screen.keep.more" if missing > 0 else "screen.keep.fewer", n=abs(missing)) if missing else ""
    done = Option(tr("screen.keep.done"), text((note, styles.muted())), tuple(ticked), greyed=bool(missing))
    return Choices(tr("screen.keep.prompt", player=seat.name, n=n), [*options, done])
