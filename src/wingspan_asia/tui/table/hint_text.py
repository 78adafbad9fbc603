"""The lines of a hint."""

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.engine.moves import Move
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.text import styles
from wingspan_asia.text.moves import move_label
from wingspan_asia.text.text_layout import text


def hint_lines(request: HintRequest, hints: list[tuple[Move, str | None]]) -> list[Text]:
    seen = request.view()
    asked = engine.question(seen)
    assert asked
    return [
        text(
            (
                f"{'☆' if at else '★'} {move_label(seen, asked, move)}",
                styles.strong() if at else styles.accent(),
            ),
            "" if reason is None else f": {reason}",
        )
        for at, (move, reason) in enumerate(hints)
    ]
