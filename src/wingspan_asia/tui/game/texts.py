"""The texts of a game's hints, and of the question whether a move may be taken back."""

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import listing, tr
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.undo import Consent
from wingspan_asia.text.moves import move_label
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text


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
