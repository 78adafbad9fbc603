"""The texts of the game screen's dialogs: a round's summary, consent to an undo, the whole log, the keys."""

from collections.abc import Sequence
from itertools import takewhile

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.engine import score, view
from wingspan_asia.engine.events import GoalScored, RoundEnded, RoundStarted
from wingspan_asia.language import listing, tr
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.undo import Consent
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.names import goal_name
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import cell, chip, right, text
from wingspan_asia.tui.table.card_labels import points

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


def round_summary(hotseat: Hotseat) -> tuple[str, list[Text]]:
    """The title and the lines. Everybody reads it, so it leaves bonus cards out."""
    round_, state = hotseat.summaries[0], view(hotseat.game.state)
    events = [event.visible_to() for event in hotseat.game.events()]
    start = next((at for at, e in enumerate(events) if isinstance(e, RoundEnded) and e.round == round_), -1)
    teal = hotseat.log(takewhile(lambda e: not isinstance(e, GoalScored), events[start + 1 :]))
    lines = [
        text((line.text, styles.style(styles.colors().powers["teal"]))) for line in teal if not line.heading
    ]
    if lines:
        lines.append(Text())
    lines += [
        text(
            (tr("screen.card.goal", round=round_, goal=goal_name(state.goals[round_ - 1])), styles.strong())
        ),
        Text(),
    ]
    names = max(cell_len(seat.name) for seat in state.seats) + 2
    heads = (right(16, (tr(f"screen.summary.{head}"), styles.muted())) for head in ("count", "won", "so_far"))
    lines.append(text(" " * names, *heads))
    for index, seat in enumerate(state.seats):
        won = seat.goal_points[round_ - 1]
        figures = (
            str(seat.goal_counts[round_ - 1]),
            (f"+{points(won)}", styles.accent()) if won else "–",
            points(score(state, index)._replace(bonus=0).total),
        )
        lines.append(text(cell(names, chip(seat.name, index)), *(right(16, figure) for figure in figures)))
    coming = tr("screen.summary.last")
    if opening := next((e for e in events if isinstance(e, RoundStarted) and e.round > round_), None):
        starter, goal = state.seats[opening.seat].name, goal_name(state.goals[round_])
        coming = tr("screen.summary.next", round=opening.round, n=opening.n, player=starter, goal=goal)
    lines += [text((tr("screen.summary.no_bonus"), styles.muted())), Text(), text(coming)]
    return tr("screen.summary.title", round=round_), lines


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


def log_page(lines: Sequence[LogLine]) -> list[Text]:
    return [
        text((line.text, styles.accent())) if line.heading else text("  ", line.text) for line in lines
    ] or [text((tr("screen.log.empty"), styles.muted()))]


def key_help() -> list[Text]:
    return [
        text(cell(12, (tr(f"screen.help.{name}.keys"), styles.accent())), tr(f"screen.help.{name}.does"))
        for name in KEYS
    ]
