"""The text of the question whether a move may be taken back."""

from rich.text import Text

from wingspan_asia.language import listing, tr
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.undo import Consent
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
