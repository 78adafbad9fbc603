"""Hints and the review as paragraphs, with as much detail as every layout of the table has room for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Final

from rich.cells import cell_len
from rich.text import Text

from wingspan_asia.language import tr
from wingspan_asia.play.scene import Coach, Scene, panes_for
from wingspan_asia.text import styles
from wingspan_asia.text.moves import move_command
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.parts import wrap
from wingspan_asia.text.text_layout import text

if TYPE_CHECKING:
    from wingspan_asia.bots.hints import Hint
    from wingspan_asia.bots.review import Explanation

# Cells and lines: in the card's pane of a wide terminal, and in place of the tray of a narrow one.
ROOM: Final = ((43, 10), (78, 6))
LINE_CELLS: Final = 78
MOST_REASONS: Final = 4


def hint_coach(hints: Sequence["Hint"], scene: Scene) -> Coach:
    """If only the hand or the tray can stay in sight, a plan that draws from the tray keeps that."""
    needs = {"tray"} if hints[0].uses_tray else panes_for(scene)
    return Coach(tr("table.hint.title"), hint_lines(hints), needs=needs)


def review_coach(explanation: "Explanation") -> Coach:
    needs = {"tray" if explanation.better.uses_tray else "hand"}
    return Coach(tr("replay.review"), review_lines(explanation), needs=needs)


def hint_lines(hints: Sequence["Hint"]) -> list[Text]:
    """The best plan in full, and a line for each of the others."""
    best, *others = hints
    worth = tr("bots.worth.ahead", n=round(best.value - others[0].value)) if others else ""
    lines = [_other_option(other, best) for other in others]
    wordings = list(_wordings("★ ", best, worth))
    return _first_that_fits(
        [
            *([plan, *lines] for plan in wordings[: MOST_REASONS - 1]),
            *([plan, *lines[:1]] for plan in wordings[: MOST_REASONS + 1]),
            *([plan] for plan in wordings),
        ]
    )


def review_lines(explanation: "Explanation") -> list[Text]:
    """The better plan, and how it leaves the player off against the move that was made."""

    better, played, differences, remark = explanation

    def compared(n: int) -> list[Text]:
        facts = ", ".join(differences[:n])
        sentences = [tr("replay.compared", move=move_command(played), facts=facts)] if facts else []
        words = " ".join([*sentences, remark]).strip()
        return [text(words)] if words else []

    wordings = list(_wordings(tr("replay.instead") + " ", better, "", capital=False))
    return _first_that_fits(
        [
            *([plan, *compared(len(differences))] for plan in wordings[:MOST_REASONS]),
            *([plan, *compared(n)] for plan in wordings[MOST_REASONS - 1 :] for n in (5, 3)),
        ]
    )


def _wordings(lead: str, hint: "Hint", worth: str, capital: bool = True) -> Iterator[Text]:
    """From the fullest to the briefest. Reasons go first, then the next turn, then the last steps."""

    def wording(steps: int, reasons: int, next_turn: str) -> Text:
        plan = _steps(hint, steps)
        why = _reasons(hint, reasons)
        head = f"{lead}{capitalized(plan) if capital else plan}{'' if plan.endswith('…') else '.'}"
        rest = "".join(f" {part}" for part in (why, next_turn) if part)
        return text((head, styles.accent()), rest, (f" {worth}" if worth else "", styles.strong()))

    for reasons in range(MOST_REASONS, 0, -1):
        yield wording(len(hint.steps), reasons, hint.next_turn)
    if hint.next_turn:  # that is a reason too
        yield wording(len(hint.steps), 0, hint.next_turn)
    for steps in range(len(hint.steps), 0, -1):
        yield wording(steps, 1, "")


def _reasons(hint: "Hint", n: int) -> str:
    """Each move gets a reason before any gets a second, and those of one move stay together."""
    places = [(move, at) for move, clauses in enumerate(hint.reasons) for at in range(len(clauses))]
    kept = sorted(sorted(places, key=lambda place: place[1])[:n])
    return f"{capitalized('; '.join(hint.reasons[move][at] for move, at in kept))}." if kept else ""


def _steps(hint: "Hint", n: int) -> str:
    return ", ".join(hint.steps[:n]) + (", …" if n < len(hint.steps) else "")


def _other_option(hint: "Hint", best: "Hint") -> Text:
    worth = f" ({tr('bots.worth.behind', n=round(best.value - hint.value))})"
    plans = [f"☆ {capitalized(_steps(hint, n))}" for n in range(len(hint.steps), 0, -1)]
    plan = next((plan for plan in plans if cell_len(plan + worth) <= LINE_CELLS), plans[-1])
    return text((plan, styles.strong()), (worth, styles.muted()))


def fits(paragraphs: Iterable[Text]) -> bool:
    plain = [paragraph.plain for paragraph in paragraphs]
    return all(sum(len(wrap(words, cells)) for words in plain) <= lines for cells, lines in ROOM)


def _first_that_fits(choices: Sequence[list[Text]]) -> list[Text]:
    return next(filter(fits, choices), choices[-1])
