"""What the computer does for a person: "fill for me", and hints. Both see only that person's view."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia.engine import flow
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.view import sample, view
from wingspan_asia.text.moves import move_label
from wingspan_asia.tui import look
from wingspan_asia.tui.sheet import text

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


def can_fill(question: flow.Question) -> bool:
    return question.topic in FILLABLE and question.details.get("n", 1) > 1


def fill(seen: GameState, picked: Sequence[Move] = ()) -> list[Move]:
    """All the picks that the open question still wants, starting with any that are ticked."""
    from wingspan_asia.bots.choose import choose_move

    first = flow.question(seen)
    assert first
    state = sample(seen, 0)
    moves: list[Move] = []
    for left in range(first.details["n"], 0, -1):
        asked = flow.question(state)
        if not asked or (asked.seat, asked.topic, asked.details.get("n")) != (first.seat, first.topic, left):
            break
        own = view(state, asked.seat)
        own.moves = [move for move in own.moves if move not in flow.RESETS]
        moves.append(picked[len(moves)] if len(moves) < len(picked) else choose_move("normal", own, left))
        flow.advance(state, moves[-1])
        if moves[-1].verb == "skip":
            break
    return moves


def hint_lines(seen: GameState, with_reasons: bool) -> list[Text]:
    """A reason may speak of the hand, so it is left out while that is hidden."""
    from wingspan_asia.bots.hints import hints

    asked = flow.question(seen)
    assert asked
    return [
        text(
            (
                f"{'★' if at == 0 else '☆'} {move_label(seen, asked, move)}",
                look.accent() if at == 0 else look.strong(),
            ),
            f": {reason}" if with_reasons else "",
        )
        for at, (move, reason) in enumerate(hints(seen, 0))
    ]
