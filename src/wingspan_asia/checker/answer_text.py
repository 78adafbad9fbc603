"""The rule check's answers as styled text."""

from rich.text import Text

from wingspan_asia.checker.answers import Answer
from wingspan_asia.checker.fact_words import verdict_words
from wingspan_asia.checker.run import ClaimVerdict
from wingspan_asia.language import tr
from wingspan_asia.text import styles
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.rules import citation
from wingspan_asia.text.text_layout import text


def badge(verdict: str) -> Text:
    colors = styles.colors()
    color = colors.good if verdict in ("allowed", "not_yet", "holds") else colors.bad
    return text((f" {tr(f'check.verdict.{verdict}')} ", styles.style(colors.page, color, True)), " ")


def answer_text(answer: Answer) -> Text:
    """All of it but what happened."""
    if answer.verdict is None:
        return text(answer.explanation)
    heading = text((f"{answer.heading} " if answer.heading else "", styles.strong()))
    cited = text((citation(answer.rule) if answer.rule else "", styles.accent()))
    reasons = text(" ").join(filter(None, [text(answer.explanation), cited]))
    lines = [
        text(badge(answer.verdict), heading, reasons),
    ]
    return text("\n").join(filter(None, lines))


def verdict_text(verdict: ClaimVerdict, states: int) -> Text:
    """A claim's answer, and under it the line of play that shows it."""
    answer = text(badge(verdict.answer), (f"{capitalized(verdict_words(verdict, states))}.", styles.strong()))
    if not verdict.line:
        return answer
    return text(answer, "\n", tr("check.claims.line", moves=", ".join(map(move_command, verdict.line))))
