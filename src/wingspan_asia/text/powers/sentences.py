"""Joining steps into the sentences of a card.

Each function returns whole sentences, of which the first still lacks its capital.
"""

from itertools import pairwise

from wingspan_asia.content.steps import AtTurnEnd, Pay, Players, Step
from wingspan_asia.language import listing, tr
from wingspan_asia.text.names import capitalized
from wingspan_asia.text.noun_phrases import Perspective
from wingspan_asia.text.powers.verb_text import join_sentences, verb_text

Steps = tuple[Step, ...]


def sequence(steps: Steps) -> str:
    sentences = [step_sentences(steps[0])]
    for before, step in pairwise(steps):
        if before.then and not _is_trade(before):
            # Without this, the step would read as part of the condition before it.
            sentences.append(tr("powers.join.either_way", text=step_sentences(step)))
            continue
        link = "you_also" if isinstance(before, Players) else "then"
        if verb_text(step).is_optional_cost():
            link = "then_optional"
        sentences.append(one_sentence(f"powers.join.{link}", (step,), "you") or step_sentences(step))
    return join_sentences(*sentences)


def step_sentences(step: Step) -> str:
    """One step, with its `then`."""
    words = verb_text(step)
    if _is_trade(step) and (
        trade := one_sentence("powers.join.trade", step.then, "you", pay=words.command())
    ):
        return trade
    if getattr(step, "for_each", False) and (
        reward := one_sentence("powers.join.for_each", step.then, "you", each=words.success())
    ):
        return join_sentences(words.sentences(), reward)
    return join_sentences(words.sentences(), on_condition(words.success(), step.then) if step.then else "")


def on_condition(condition: str, steps: Steps, whole_power: bool = False) -> str:
    """A `whole_power` needs no brackets, since nothing stands outside the condition."""
    if not condition:
        return sequence(steps)
    first = verb_text(steps[0])
    if len(steps) == 1 and not steps[0].then and first.has("after_condition"):
        return first.text("after_condition", condition=condition)
    costs = any(verb_text(step).is_optional_cost() for step in steps)
    key = "powers.join.if_optional" if costs else "powers.join.if_may"
    return one_sentence(key, steps, "you", condition=condition) or tr(
        "powers.join.if_do", condition=condition, text=sequence(steps) if whole_power else block(steps)
    )


def block(steps: Steps) -> str:
    """Steps that belong together, in brackets if their end would not be clear otherwise."""
    text = sequence(steps)
    if len(steps) > 1 or any(step.then for step in steps):
        return tr("powers.join.block", text=capitalized(text))
    return text


def one_sentence(key: str, steps: Steps, perspective: Perspective, **values: str) -> str | None:
    """The text `key` with all these steps as its `{may}`, or `None` if they don't go into one sentence."""
    parts = [part for step in steps if (part := after_may(step, perspective))]
    if len(parts) < len(steps):
        return None
    # A note or a trade in the middle of a list would seem to be about what follows it too.
    if any(notes for _, notes in parts[:-1]) or any(step.then for step in steps[:-1]):
        return None
    # Other players may take up any part of what they are offered.
    may = listing([text for text, _ in parts], "and_or" if perspective == "they" else "and")
    return join_sentences(tr(key, may=may, **values), *parts[-1][1])


def after_may(step: Step, perspective: Perspective) -> tuple[str, tuple[str, ...]] | None:
    """The step with its `then` as it reads after `may`, and its notes, if one sentence is enough."""
    words = verb_text(step, perspective)
    if (
        isinstance(step, AtTurnEnd)
        and len(step.then) == 1
        and (later := after_may(step.then[0], perspective))
    ):
        return words.text("may", may=later[0]), later[1]
    text = words.after_may()
    if text is None:
        return None
    if not step.then:
        return text, words.clause().notes
    if _is_trade(step) and (gain := after_may(step.then[0], perspective)):
        return tr("powers.join.may_trade", pay=text, gain=gain[0]), gain[1]
    return None


def _is_trade(step: Step) -> bool:
    """A payment for one plain thing, which reads best as `pay this to get that`."""
    return (
        isinstance(step, Pay)
        and not step.for_each
        and len(step.then) == 1
        and after_may(step.then[0], "you") is not None
    )
