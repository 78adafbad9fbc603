"""What the rule check says at a step: yes or no, the rule, what happened, and what is still to come."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rich.text import Text

from wingspan_asia import engine
from wingspan_asia.checker.files import Expect, Make, Refuse, Rolls, ScenarioStep
from wingspan_asia.checker.run import Outcome
from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import (
    ActionChosen,
    CardsDiscarded,
    EggDiscarded,
    EggLaid,
    Event,
    FoodGained,
    NoEffect,
)
from wingspan_asia.engine.moves import Move, PlaceToken, Play, RowAction, UsePower
from wingspan_asia.language import listing, tr
from wingspan_asia.text.moves import move_command, move_sentence
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.reasons import citation, reason_text
from wingspan_asia.tui.checking.ahead import Ahead
from wingspan_asia.tui.checking.allowing import figures
from wingspan_asia.tui.checking.bench import Bench
from wingspan_asia.tui.checking.facts import facts_words, instead_words
from wingspan_asia.tui.checking.table_edits import faces_text
from wingspan_asia.tui.common import styles as look
from wingspan_asia.tui.common.text_layout import text

# As a move's first event, one of these is the move itself.
_SAID_ALREADY: Final = (EggLaid, FoodGained, CardsDiscarded, EggDiscarded)


class Answer(NamedTuple):
    verdict: Text
    rule: str | None = None
    happened: tuple[str, ...] = ()


def badge(word: str, good: bool) -> Text:
    colors = look.colors()
    return text((f" {word} ", look.style(colors.page, colors.good if good else colors.bad, True)), " ")


def step_words(step: ScenarioStep) -> str:
    match step:
        case Make():
            return move_command(step.move)
        case Refuse():
            return tr("bench.step.try", move=move_command(step.move))
        case Expect():
            return tr("bench.step.expect", facts=facts_words(step.facts))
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
        facts = f"{capitalized(facts_words(step.facts))}. {instead_words(step.facts, outcome.before)}"
        return Answer(text(badge(word, outcome.ok), facts))
    if bench.ahead:
        return _later(bench.ahead, step.move, outcome.before)
    if reason := outcome.reason:
        no = _no(step.move, reason_text(reason), reason.rule)
        return no if outcome.ok else no._replace(happened=(tr("bench.verdict.line_stops"),))
    return _yes(bench, outcome, step)


def _tried(move: Move) -> Text:
    return text((f"{capitalized(move_command(move))}? ", look.strong()))


def _no(move: Move, why: str, rule: str) -> Answer:
    return Answer(text(badge(tr("bench.verdict.refused"), False), _tried(move), why, _cited(rule)), rule)


def _later(ahead: Ahead, move: Move, start: GameState) -> Answer:
    """For a move that was tried where another question was open."""
    state, reason = ahead.state, ahead.reason
    way = listing([tr("bench.verdict.quoted", move=move_command(each)) for each in ahead.line])
    if reason is None:
        rule = engine.rule_for(state, move)
        said = f"{tr('bench.verdict.after', way=way)} {figures(state, move)}".rstrip()
        return Answer(text(badge(tr("bench.verdict.not_yet"), True), _tried(move), said, _cited(rule)), rule)
    if ahead.line:
        why = tr("bench.verdict.even_after", way=way, reason=reason_text(reason))
    elif isinstance(move, PlaceToken) and start.at_turn_start:
        return _no(move, tr("bench.verdict.no_bird"), "map")
    else:
        why = reason_text(reason) + f" {tr('bench.verdict.never')}" * ahead.complete
    return _no(move, why if ahead.complete else f"{why} {tr('bench.verdict.cut_short')}", reason.rule)


def brief_answer(bench: Bench, moves: Sequence[Move]) -> Text:
    """To a question in the editor. A yes adds the row's trade, or the spaces that the token reaches."""
    bench.follow((), 0)
    bench.ask(moves)
    verdict, outcome, move = answer(bench, "").verdict, bench.last, moves[-1]
    if not outcome or outcome.reason:
        return verdict
    if isinstance(move, RowAction):
        trades = outcome.before.seats[outcome.before.turn].rows[move.habitat].trades
        return text(verdict, "\n", tr(f"bench.trade.{ROW_ACTION[move.habitat] if trades else 'closed'}"))
    if not isinstance(move, Play) or not outcome.before.mode.has_map:
        return verdict
    spaces = engine.preview_play(outcome.before, outcome.before.turn, move.card, move.habitat).spaces
    reach = tr("bench.verdict.reach", n=len(spaces), spaces=listing(list(spaces), "or"))
    return text(verdict, "\n", (reach, look.strong()))


def _yes(bench: Bench, outcome: Outcome, step: Make | Refuse) -> Answer:
    state, move, yes = outcome.before, step.move, badge(tr("bench.verdict.allowed"), True)
    question = engine.question(state)
    if question is None or engine.why_not(state, move):
        return Answer(text(tr("bench.verdict.turn_was_over")))
    rule = engine.rule_for(state, move)
    if isinstance(step, Refuse):
        said = tr("bench.verdict.not_refused", move=move_command(move))
        return Answer(text(yes, said, _cited(rule)), rule)
    sentence = move_sentence(state.seats[question.seat].name, move)
    numbers = figures(state, move)
    line = text(yes, (sentence, look.strong()), f" {numbers}" if numbers else "", _cited(rule))
    events = outcome.events
    if move.values() and not isinstance(move, UsePower) and events and isinstance(events[0], _SAID_ALREADY):
        events = events[1:]
    if (
        (asked := engine.question(bench.game.state))
        and asked.seat != question.seat
        and asked.topic != "action"
    ):
        # Another player's choice is what matters now, and not that the action itself came to nothing.
        events = [event for event in events if not _is_idle_action(event)]
    return Answer(line, rule, tuple(told for told in _told(bench, events) if told != sentence))


def _is_idle_action(event: Event) -> bool:
    return isinstance(event, ActionChosen) or (isinstance(event, NoEffect) and event.cause == "action")


def _cited(rule: str) -> Text:
    return text(" ", (citation(rule), look.accent()))


def _told(bench: Bench, events: list[Event]) -> tuple[str, ...]:
    return tuple(line.text for line in bench.log(events) if not line.heading)
