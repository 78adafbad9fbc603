"""What the computer does for a person: "fill for me", and hints. Both see only that person's view."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.engine import GameState, sample, view
from wingspan_asia.engine.moves import RESETS, SKIP, Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.text.moves import move_label
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text

# Picks that turn up nothing new, so that all of them can be planned at once.
FILLABLE = (
    "keep_five",
    "lay",
    "pay_eggs",
    "gain",
    "cache",
    "cache_own",
    "tuck_hand",
    "sift_tuck",
    "discard_owed",
)


def can_fill(question: Question) -> bool:
    return question.topic in FILLABLE and question.left > 1


def fill(seen: GameState, picked: Sequence[Move] = ()) -> list[Move]:
    """All the picks that the open question still wants, starting with any that are ticked."""
    from wingspan_asia.bots.choose import choose_move

    first = engine.question(seen)
    assert first
    state = sample(seen, 0)
    moves: list[Move] = []
    for left in range(first.left, 0, -1):
        asked = engine.question(state)
        if not asked or (asked.seat, asked.topic, asked.left) != (first.seat, first.topic, left):
            break
        own = view(state, asked.seat)
        own.moves = [move for move in own.moves if move not in RESETS]
        moves.append(picked[len(moves)] if len(moves) < len(picked) else choose_move("normal", own, left))
        engine.advance(state, moves[-1])
        if moves[-1] == SKIP:
            break
    return moves


def hint_lines(seen: GameState, with_reasons: bool) -> list[Text]:
    """A reason may speak of the hand, so it is left out while that is hidden."""
    from wingspan_asia.bots.hints import hints

    asked = engine.question(seen)
    assert asked
    return [
        text(
            (
                f"{'★' if at == 0 else '☆'} {move_label(seen, asked, move)}",
                styles.accent() if at == 0 else styles.strong(),
            ),
            f": {reason}" if with_reasons else "",
        )
        for at, (move, reason) in enumerate(hints(seen, 0))
    ]
