"""A bird's card text, put together from the steps of its power so that the two can't disagree."""

from itertools import pairwise

from wingspan_asia.content import steps as verbs
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Step
from wingspan_asia.language import listing, tr
from wingspan_asia.text.clauses import clause
from wingspan_asia.text.names import capitalized, food_count, the_habitat
from wingspan_asia.text.noun_phrases import Perspective, a_food, filter_phrase
from wingspan_asia.text.power_summaries import SUMMARY_CELLS as SUMMARY_CELLS
from wingspan_asia.text.power_summaries import brief, tag

Steps = tuple[Step, ...]
_JOINERS = (verbs.Players, verbs.If, verbs.OneOf)


def power_text(bird: Bird) -> str:
    """The whole text, beginning with when the power is used."""
    power = bird.power
    if power is None:
        return tr("powers.no_power")
    text = (
        _provided(tr(f"powers.trigger.{power.trigger}"), power.do) if power.trigger else _sequence(power.do)
    )
    return tr(f"powers.lead.{power.color}", text=text)


def power_summary(bird: Bird) -> str:
    """At most 28 cells, for a row in a list."""
    return brief(bird.power) if bird.power else tr("powers.short.no_power")


def power_summary_short(bird: Bird) -> str:
    """At most 12 cells, for the bird's place on a mat. Empty if it has no power."""
    return tag(bird.power) if bird.power else ""


# Each function below returns whole sentences, of which the first still lacks its capital.


def _join(*sentences: str) -> str:
    first, *others = filter(None, sentences)
    return " ".join([first, *map(capitalized, others)])


def _sequence(steps: Steps) -> str:
    sentences = [_step(steps[0])]
    for before, step in pairwise(steps):
        link = "powers.join.you_also" if isinstance(before, verbs.Players) else "powers.join.then"
        if _gives_up((step,)):
            link = "powers.join.then_optional"
        if before.then and not _is_trade(before):
            # Without this, the step would read as part of the condition before it.
            sentences.append(tr("powers.join.either_way", text=_step(step)))
        elif may := _offer(link, (step,), "you"):
            sentences.append(may)
        else:
            sentences.append(_step(step))
    return _join(*sentences)


def _step(step: Step) -> str:
    if isinstance(step, verbs.If):
        return _provided(_conditions(step), step.then)
    if isinstance(step, verbs.Players):
        text = _players(step)
    elif isinstance(step, verbs.OneOf):
        text = _one_of(step)
    else:
        words = clause(step)
        if _is_trade(step) and (trade := _offer("powers.join.trade", step.then, "you", pay=words.command)):
            return trade
        if isinstance(step, verbs.Cache) and step.source == "own":
            text = tr("powers.join.optional", may=words.after_may)
        else:
            text = _join(tr("powers.sentence", text=words.command), *words.notes)
    return _join(text, _provided(_success(step), step.then) if step.then else "")


def _gives_up(steps: Steps) -> bool:
    """A step takes the player's own food or cards, so its text has to say that it is a choice."""
    return any(
        isinstance(step, verbs.Pay | verbs.Give | verbs.Swap)
        or (isinstance(step, verbs.Cache) and step.source == "own")
        or (isinstance(step, verbs.Tuck) and step.source == "hand" and not step.must)
        for step in steps
    )


def _is_trade(step: Step) -> bool:
    """A payment for one plain thing, which reads best as `pay this to get that`."""
    return isinstance(step, verbs.Pay) and len(step.then) == 1 and _after_may(step.then[0], "you") is not None


def _after_may(step: Step, owner: Perspective) -> tuple[str, tuple[str, ...]] | None:
    """The step as it reads after `may`, and its notes, if that takes no more than one sentence."""
    if isinstance(step, _JOINERS):
        return None
    words = clause(step, owner)
    text = words.after_may
    if text is None:
        return None
    if not step.then:
        return text, words.notes
    if _is_trade(step) and (gain := _after_may(step.then[0], owner)):
        return tr("powers.join.may_trade", pay=text, gain=gain[0]), gain[1]
    return None


def _offer(key: str, steps: Steps, owner: Perspective, **values: str) -> str | None:
    """The sentence `key` about all these steps, or None if they don't go into one sentence."""
    parts = [part for step in steps if (part := _after_may(step, owner))]
    # A note or a trade in the middle of a list would seem to be about what follows it too.
    if len(parts) < len(steps):
        return None
    if any(notes for _, notes in parts[:-1]) or any(step.then for step in steps[:-1]):
        return None
    # Other players may take up any part of what they are offered.
    may = listing([text for text, _ in parts], "and_or" if owner == "they" else "and")
    return _join(tr(key, may=may, **values), *parts[-1][1])


def _block(steps: Steps) -> str:
    """Steps that belong together, in brackets if their end would not be clear otherwise."""
    text = _sequence(steps)
    if len(steps) > 1 or any(step.then for step in steps):
        return tr("powers.join.block", text=capitalized(text))
    return text


def _provided(condition: str, steps: Steps) -> str:
    if not condition:
        return _sequence(steps)
    match steps:
        case (verbs.DiscardLater(then=()),):
            return tr("powers.join.if_discard", condition=condition)
    key = "powers.join.if_optional" if _gives_up(steps) else "powers.join.if_may"
    return _offer(key, steps, "you", condition=condition) or tr(
        "powers.join.if_do", condition=condition, text=_block(steps)
    )


def _conditions(step: verbs.If) -> str:
    tests = []
    if step.all_actions:
        tests.append(tr("powers.if.all_actions"))
    if step.eggs_under is not None:
        tests.append(tr("powers.if.eggs_under", n=step.eggs_under))
    if step.holds:
        tests.append(tr("powers.if.holds", food=food_count(step.holds, 1)))
    if step.laid_on_this:
        tests.append(tr("powers.if.laid_on_this"))
    if step.took_from_feeder:
        tests.append(tr("powers.if.took_from_feeder", food=a_food((step.took_from_feeder,))))
    return listing(tests)


def _success(step: Step) -> str:
    """What it takes for a step's `then` to run."""
    match step:
        case verbs.ClearTray():
            return tr("powers.if.cleared", bird=filter_phrase(step.wanted))
        case verbs.Gamble():
            return tr("powers.if.rolled", food=food_count(step.food, step.need), n=step.need)
        case verbs.Roll() | verbs.Hunt():
            return tr("powers.if.caught")
        case verbs.Tuck(must=False) if step.n != 1:
            return tr("powers.if.tucked")
        case verbs.Migrate():
            return tr("powers.if.moved")
        case verbs.Players():
            return tr("powers.if.anyone")
        case verbs.OneOf():
            return tr("powers.if.either")
    return tr("powers.if.done")


def _players(step: verbs.Players) -> str:
    if step.who == "fewest" and step.row:
        who = tr("powers.who.fewest", habitat=the_habitat(step.row))
    else:
        who = tr("powers.who.others" if step.you else f"powers.who.{step.who}")
    text = _offer("powers.join.players_may", step.do, "they", who=who) or tr(
        "powers.join.players_do", who=who, text=_block(step.do)
    )
    if step.you and step.who == "fewest":
        text = _join(text, _provided(tr("powers.if.you_instead"), step.you))
    elif step.you and step.who == "all":
        text = _join(_block(step.you), text)
    return _join(text, tr("powers.note.you_pick_first") if step.first == "choice" else "")


def _one_of(step: verbs.OneOf) -> str:
    if any(clause(option).notes for option in step.options):
        blocks = [tr("powers.join.option", text=capitalized(_step(option))) for option in step.options]
        return tr("powers.join.one_of_blocks", options=listing(blocks, "or"))
    *most, last = [clause(option).command for option in step.options]
    return tr("powers.join.one_of", most=", ".join(most), last=last)
