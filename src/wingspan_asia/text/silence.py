"""Why a power does nothing, in one sentence with its rule, and the log with those sentences in it."""

from collections.abc import Sequence

from wingspan_asia.engine import Silence, rule_for_no_effect
from wingspan_asia.engine.events import (
    Event,
    GoalScored,
    NoEffect,
    PowerResumed,
    PowerUsed,
    RoundEnded,
    TurnStarted,
)
from wingspan_asia.errors import printable
from wingspan_asia.language import tr
from wingspan_asia.text.events import LogLine, log_lines
from wingspan_asia.text.names import cards_text
from wingspan_asia.text.rules import citation


def silence_text(names: Sequence[str], silences: Sequence[Silence]) -> str:
    """For birds of one player that are silent for the same cause."""
    seat, bird, cause, _ = first = silences[0]
    power, n = bird.power, len(silences)
    key = f"silence.moment.{bird.color}" if cause == "not_its_moment" else f"silence.cause.{cause}"
    trigger = tr(f"powers.trigger.{power.trigger}") if power and power.trigger else ""
    why = tr(key, player=printable(names[seat]), trigger=trigger, n=n)
    birds = cards_text([each.bird for each in silences])
    sentence = tr("silence.pink" if bird.color == "pink" else "silence.other", birds=birds, why=why, n=n)
    return _cited(sentence, first.rule)


def _cited(sentence: str, rule: str) -> str:
    return tr("silence.cited", sentence=sentence, rule=citation(rule))


def log_with_silences(
    names: Sequence[str], events: Sequence[Event], silences: Sequence[Silence]
) -> list[LogLine]:
    """The verbose log, in which each power that does nothing has its reason and its rule."""
    rules = {
        log_lines(names, [event], verbose=True)[0].text: rule_for_no_effect(event)
        for event in events
        if isinstance(event, NoEffect) and event.power
    }
    lines = [
        line._replace(text=_cited(line.text, rules[line.text])) if line.text in rules else line
        for line in log_lines(names, events, verbose=True)
    ]
    alike: dict[object, list[Silence]] = {}
    for each in silences:
        alike.setdefault((each.seat, each.cause, each.rule), []).append(each)
    for group in reversed(alike.values()):
        before = log_lines(names, events[: _next_break(events, group[0].at)], verbose=True)
        lines.insert(len(before), LogLine(group[0].seat, silence_text(names, group)))
    return lines


def _next_break(events: Sequence[Event], start: int) -> int:
    """Where a sentence of the log is sure to end."""
    breaks = PowerUsed | PowerResumed | TurnStarted | RoundEnded | GoalScored
    return next((at for at in range(start, len(events)) if isinstance(events[at], breaks)), len(events))
