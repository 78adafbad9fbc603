"""The texts of the game screen's dialogs: a round's summary, consent to an undo, hints, the log, the keys."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.language import listing, tr
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.round_summary import summarize_round
from wingspan_asia.play.undo import Consent
from wingspan_asia.text.events import LogLine
from wingspan_asia.text.moves import move_label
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
    """The title and the lines."""
    round_, state = hotseat.summaries[0], hotseat.game.state
    summary = summarize_round(hotseat.game, round_)
    teal = hotseat.log(summary.teal_events)
    lines = [
        text((line.text, styles.style(styles.colors().powers["teal"]))) for line in teal if not line.heading
    ]
    if lines:
        lines.append(Text())
    lines += [
        text((tr("screen.card.goal", round=round_, goal=goal_name(summary.goal)), styles.strong())),
        Text(),
    ]
    names = max(cell_len(seat.name) for seat in state.seats) + 2
    heads = (right(16, (tr(f"screen.summary.{head}"), styles.muted())) for head in ("count", "won", "so_far"))
    lines.append(text(" " * names, *heads))
    for index, (name, count, won, total) in enumerate(summary.results):
        figures = str(count), (f"+{points(won)}", styles.accent()) if won else "–", points(total)
        lines.append(text(cell(names, chip(name, index)), *(right(16, figure) for figure in figures)))
    coming = tr("screen.summary.last")
    if opening := summary.next_round:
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
