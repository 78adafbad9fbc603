"""What the rule check says at a step: yes or no, the rule that decides, what happened and what comes next."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from wingspan_asia import engine
from wingspan_asia.checker.fact_words import facts_words, found_words
from wingspan_asia.checker.look_ahead import LookAhead
from wingspan_asia.checker.run import StepOutcome
from wingspan_asia.checker.running_on import asks_about
from wingspan_asia.checker.scenario import ExpectStep, MoveStep, RefuseStep, RollsStep
from wingspan_asia.checker.walkthrough import Walkthrough
from wingspan_asia.checker.words import move_figures, step_words, unasked_words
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
from wingspan_asia.engine.moves import SKIP, Move, PlaceToken, UsePower
from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.text.moves import move_command, move_sentence
from wingspan_asia.text.names import capitalized, card_name
from wingspan_asia.text.pending import pending_text
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.text.rules import citation
from wingspan_asia.text.silence import log_with_silences, silence_text

# As a move's first event, one of these only repeats the move.
_REPEATS_MOVE: Final = (EggLaid, FoodGained, CardsDiscarded, EggDiscarded)
_MOST_NAMED: Final = 4  # of the moves that were made for the user


class Answer(NamedTuple):
    # `None` where nothing was asked.
    verdict: Literal["allowed", "refused", "not_yet", "holds", "fails"] | None = None
    heading: str = ""  # the move that was made or tried
    explanation: str = ""
    rule: str | None = None
    happened: tuple[str, ...] = ()  # the lines of the log
    silent_rule: str | None = None  # by which a power in `happened` does nothing


def answer_to_last_step(walkthrough: Walkthrough, intro: str = "") -> Answer:
    """Before the first step, the answer is the intro and whatever happened by itself."""
    answer, ran_on = _answer_to_step(walkthrough, intro), walkthrough.ran_on
    if ran_on is None:
        return answer._replace(silent_rule=next((each.rule for each in walkthrough.silences), None))
    state = walkthrough.game.state
    names, bird = [seat.name for seat in state.seats], ran_on.bird
    passed = _answered_words(walkthrough.outcomes[walkthrough.at - len(ran_on.answered) : walkthrough.at])
    silent = [each for each in walkthrough.silences if each.bird is bird]
    if not ran_on.arrived:
        silent = [engine.why_not_now(state, bird)]
    # The last move was beside the point too, so the answer is about the bird alone.
    if silent and not asks_about(state, bird):
        return Answer(explanation=silence_text(names, silent[:1]), rule=silent[0].rule, happened=passed)
    there = tr("check.run_on.asked", bird=card_name(bird)) if asks_about(state, bird) else ""
    if not ran_on.answered:  # the step is the scenario's own
        return answer._replace(explanation=answer.explanation or there)
    return Answer(explanation=there, rule=bird.color, happened=(*answer.happened, *passed))


def _answered_words(outcomes: Sequence[StepOutcome]) -> tuple[str, ...]:
    """Who made which move, and how many questions were skipped."""
    made = [
        tr(
            "check.run_on.move",
            player=printable(each.before.seats[engine.decider(each.before)].name),
            move=move_command(each.step.move),
        )
        for each in outcomes
        if isinstance(each.step, MoveStep) and each.step.move != SKIP
    ]
    skipped = len(outcomes) - len(made)
    if len(made) > _MOST_NAMED:
        made = [tr("check.run_on.moves", n=len(made) - 1), made[-1]]
    parts = made + [tr("check.run_on.skipped", n=skipped)] * bool(skipped)
    return (tr("check.run_on.answered", moves="; ".join(parts)),) if parts else ()


def _answer_to_step(walkthrough: Walkthrough, intro: str) -> Answer:
    outcome = walkthrough.last
    if outcome is None:
        happened = _log_texts(walkthrough, walkthrough.game.opening)
        return Answer(explanation=intro, rule=walkthrough.scenario.rule, happened=happened)
    step = outcome.step
    if isinstance(step, RollsStep):
        return Answer(explanation=capitalized(step_words(step)), rule="dice")
    if isinstance(step, ExpectStep):
        key = "check.claims.can_holds" if outcome.ok else "check.claims.must_fails"
        facts = tr(key, facts=facts_words(step.facts), found=found_words(step.facts, outcome.before))
        return Answer("holds" if outcome.ok else "fails", explanation=f"{capitalized(facts)}.")
    if outcome.is_unasked:
        return Answer(explanation=unasked_words(step.move))
    if walkthrough.ahead:
        return _answer_from_look_ahead(walkthrough.ahead, step.move, outcome.before)
    if reason := outcome.reason:
        happened = () if outcome.ok else (tr("check.verdict.line_stops"),)
        if isinstance(step, RefuseStep) and step.because and not outcome.ok:
            happened = (tr("check.verdict.other_rule", rule=citation(step.because)),)
        return Answer("refused", _as_question(step.move), reason_text(reason), reason.rule, happened)
    return _answer_to_legal_move(walkthrough, outcome, step)


def what_comes_next(walkthrough: Walkthrough) -> dict[str, str]:
    """The next step, what is pending in the turn, and the dice that are fixed, each under its label."""
    state, said = walkthrough.game.state, {}
    if walkthrough.detour:
        said["next"] = tr("check.stepper.detour")
    elif walkthrough.coming:
        said["next"] = step_words(walkthrough.coming)
    elif walkthrough.claims_due:
        said["next"] = tr("check.stepper.claims", n=len(walkthrough.scenario.claims))
    if pending := engine.pending(state):
        said["pending"] = "; ".join(pending_text(state, item) for item in pending)
    if state.chance.rolls and not (walkthrough.last and isinstance(walkthrough.last.step, RollsStep)):
        said["fixed"] = step_words(RollsStep(state.chance.rolls))
    return {tr(f"check.stepper.{key}"): words for key, words in said.items()}


def _as_question(move: Move) -> str:
    return f"{capitalized(move_command(move))}?"


def _answer_from_look_ahead(ahead: LookAhead, move: Move, start: GameState) -> Answer:
    """For a move that was tried where another question was open."""
    state, reason, question = ahead.state, ahead.reason, _as_question(move)
    way = listing([tr("check.verdict.quoted", move=move_command(each)) for each in ahead.line])
    if reason is None:
        why = f"{tr('check.verdict.after', way=way)} {move_figures(state, move)}".rstrip()
        return Answer("not_yet", question, why, engine.rule_for(state, move))
    if ahead.line:
        why = tr("check.verdict.even_after", way=way, reason=reason_text(reason))
    elif isinstance(move, PlaceToken) and start.at_turn_start:
        return Answer("refused", question, tr("check.verdict.no_bird"), "map")
    else:
        why = reason_text(reason) + f" {tr('check.verdict.never')}" * ahead.complete
    if not ahead.complete:
        why += f" {tr('check.verdict.cut_short')}"
    return Answer("refused", question, why, reason.rule)


def _answer_to_legal_move(
    walkthrough: Walkthrough, outcome: StepOutcome, step: MoveStep | RefuseStep
) -> Answer:
    state, move = outcome.before, step.move
    if engine.why_not(state, move):  # a scenario may spell out a move that the engine made unasked
        return Answer(explanation=tr("check.verdict.turn_was_over"))
    rule, seat = engine.rule_for(state, move), engine.decider(state)
    if isinstance(step, RefuseStep):
        return Answer("allowed", "", tr("check.verdict.not_refused", move=move_command(move)), rule)
    events = outcome.events
    if move.values() and not isinstance(move, UsePower) and events and isinstance(events[0], _REPEATS_MOVE):
        events = events[1:]
    asked = engine.question(walkthrough.game.state)
    if asked and asked.seat != seat and asked.topic != "action":
        # Another player's choice is what matters now, and not that the action itself came to nothing.
        events = [event for event in events if not _is_about_action(event)]
    sentence = move_sentence(state.seats[seat].name, move)
    happened = tuple(line for line in _log_texts(walkthrough, events) if line != sentence)
    return Answer("allowed", sentence, move_figures(state, move), rule, happened)


def _is_about_action(event: Event) -> bool:
    return isinstance(event, ActionChosen) or (isinstance(event, NoEffect) and event.cause == "action")


def _log_texts(walkthrough: Walkthrough, events: list[Event]) -> tuple[str, ...]:
    names = [seat.name for seat in walkthrough.game.state.seats]
    lines = log_with_silences(names, walkthrough.visible(events), walkthrough.silences)
    return tuple(line.text for line in lines if not line.heading)
