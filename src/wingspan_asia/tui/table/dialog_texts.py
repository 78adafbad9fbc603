"""The texts of the game screen's dialogs: consent to an undo, hints, the log, the keys."""

from collections.abc import Sequence

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.language import listing, tr
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.undo import Consent
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.moves import move_label
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import cell, text

KEYS = (
    "choose",
    "arrows",
    "fill",
    "back",
    "undo",
    "redo",
    "space",
    "tab",
    "mats",
    "inspect",
    "score",
    "log",
    "hint",
    "what_if",
    "options",
    "quit",
)


def consent_lines(hotseat: Hotseat, consent: Consent) -> list[Text]:
    names = [seat.name for seat in hotseat.game.state.seats]
    choosers, asked = (
        listing([names[seat] for seat in seats]) for seats in (consent.choosers, consent.asked)
    )
    return [
        text(tr(f"screen.undo.why.{consent.why}", players=choosers), " ", tr("screen.undo.logged")),
        Text(),
        text((tr("screen.undo.agree", n=len(consent.asked), players=asked), styles.accent())),
    ]


def hint_lines(request: HintRequest) -> list[Text]:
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
        for at, (move, reason) in enumerate(request.hints())
    ]


def log_page(lines: Sequence[LogLine]) -> list[Text]:
    return [
        text((line.text, styles.accent())) if line.heading else text("  ", line.text) for line in lines
    ] or [text((tr("screen.log.empty"), styles.muted()))]


def key_help() -> list[Text]:
    return [
        text(cell(12, (tr(f"screen.help.{name}.keys"), styles.accent())), tr(f"screen.help.{name}.does"))
        for name in KEYS
    ]
