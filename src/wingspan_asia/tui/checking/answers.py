"""What the rule check says at a step: yes or no, the rule, what happened, and what is still to come."""

from typing import Final, NamedTuple

from rich.text import Text

from wingspan_asia.engine import flow
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.state import GameState
from wingspan_asia.language import tr
from wingspan_asia.scenario.files import Expect, Make, Refuse, Rolls, Step
from wingspan_asia.scenario.report import facts_text, outcome_text
from wingspan_asia.scenario.run import Outcome
from wingspan_asia.text.moves import move_command, move_sentence
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.pending import pending_text
from wingspan_asia.text.reasons import citation, reason_text
from wingspan_asia.tui import look
from wingspan_asia.tui.checking.allowing import allowing_rule, figures
from wingspan_asia.tui.checking.bench import Bench
from wingspan_asia.tui.checking.table_edits import faces_text
from wingspan_asia.tui.sheet import text

# As a move's first event, one of these is the move itself.
_SAID_ALREADY: Final = ("lay", "gain", "discard", "discard_egg")


class Answer(NamedTuple):
    verdict: Text
    rule: str | None = None
    happened: tuple[str, ...] = ()


def badge(word: str, good: bool) -> Text:
    colors = look.colors()
    return text((f" {word} ", look.style(colors.page, colors.good if good else colors.bad, True)), " ")


def step_words(step: Step) -> str:
    match step:
        case Make():
            return move_command(step.move)
        case Refuse():
            return tr("bench.step.try", move=move_command(step.move))
        case Expect():
            return tr("bench.step.expect", facts=facts_text(step.facts))
        case Rolls():
            return tr("bench.step.rolls", n=len(step.faces), faces=faces_text(step.faces))


def answer(bench: Bench, intro: str) -> Answer:
    """To the step that was taken last; before the first, the intro and whatever happened by itself."""
    outcome = bench.last
    if outcome is None:
        return Answer(text(intro), bench.scenario.rule, _told(bench, bench.game.opening))
    step = outcome.step
    if isinstance(step, Rolls):
        return Answer(text(capitalized(step_words(step))), "dice")
    if isinstance(step, Expect):
        word = tr("bench.verdict.holds" if outcome.ok else "bench.verdict.fails")
        return Answer(text(badge(word, outcome.ok), facts_text(step.facts), " ", outcome_text(outcome)))
    if reason := outcome.reason:
        tried = (f"{capitalized(move_command(step.move))}? ", look.strong())
        line = text(
            badge(tr("bench.verdict.refused"), False), tried, reason_text(reason), _cited(reason.rule)
        )
        return Answer(line, reason.rule, () if outcome.ok else (tr("bench.verdict.line_stops"),))
    return _yes(bench, outcome, step)


def _yes(bench: Bench, outcome: Outcome, step: Make | Refuse) -> Answer:
    state, move, yes = outcome.before, step.move, badge(tr("bench.verdict.allowed"), True)
    question = flow.question(state)
    if question is None or flow.why_not(state, move):
        return Answer(text(tr("bench.verdict.turn_was_over")))
    rule = allowing_rule(state, question, move, outcome.events)
    if isinstance(step, Refuse):
        said = tr("bench.verdict.not_refused", move=move_command(move))
        return Answer(text(yes, said, _cited(rule)), rule)
    sentence = move_sentence(state.seats[question.seat].name, move)
    numbers = figures(state, question, move)
    line = text(yes, (sentence, look.strong()), f" {numbers}" if numbers else "", _cited(rule))
    events = outcome.events
    if move.what and move.verb != "use" and events and events[0].kind in _SAID_ALREADY:
        events = events[1:]
    return Answer(line, rule, tuple(told for told in _told(bench, events) if told != sentence))


def _cited(rule: str) -> Text:
    return text(" ", (citation(rule), look.accent()))


def _told(bench: Bench, events: list[Event]) -> tuple[str, ...]:
    return tuple(line.text for line in bench.log(events) if not line.heading)


def pending_items(state: GameState) -> list[str]:
    return [pending_text(state, item) for item in flow.pending(state)]
