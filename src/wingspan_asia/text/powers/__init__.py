"""A bird's power in words. They are put together from its steps, so the text can't disagree with the rule."""

from functools import lru_cache

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Power
from wingspan_asia.language import language, tr
from wingspan_asia.text.icons import shows_emoji
from wingspan_asia.text.powers import verbs as _verbs  # noqa: F401  (importing it registers every verb)
from wingspan_asia.text.powers.sentences import on_condition, sequence
from wingspan_asia.text.powers.short_phrases import foods
from wingspan_asia.text.powers.summaries import outlines, summarize
from wingspan_asia.text.powers.wordings import (
    LOSS_OF_TIMING,
    Wordings,
    best_fitting,
    exactly,
    narrowing,
    wordings_of,
    worse,
)


def power_text(bird: Bird) -> str:
    """The whole text, beginning with when the power is used."""
    power = bird.power
    if power is None:
        return tr("powers.no_power")
    if power.trigger:
        text = on_condition(tr(f"powers.trigger.{power.trigger}"), power.do)
    else:
        text = sequence(power.do)
    return tr(f"powers.lead.{power.color}", text=text)


def power_within(bird: Bird, cells: int, lead: bool = True) -> str:
    """The most telling summary in so many cells, with icons. Empty if not even an icon fits.

    With `lead`, it says when the power is used, or that there is none. What sets off a pink power is said
    either way, since its colour doesn't tell.
    """
    if bird.power is None:
        return best_fitting(exactly(tr("powers.summary.no_power")), cells) if lead else ""
    return _within(bird.power, cells, lead, (language(), shows_emoji()))


@lru_cache(maxsize=4096)
def _within(power: Power, cells: int, lead: bool, settings: tuple[str, bool]) -> str:
    summary = best_fitting(_summaries(power, lead, settings), cells)
    return summary or best_fitting(outlines(power.do, cells), cells)


@lru_cache(maxsize=1024)
def _summaries(power: Power, lead: bool, _settings: tuple[str, bool]) -> Wordings:
    text = summarize(power.do)
    if power.color == "brown" or not (lead or power.trigger):
        return text
    key = f"powers.summary.lead.{power.trigger or power.color}"
    return narrowing(wordings_of(key, text=text, rodent=foods(("rodent",))) + worse(text, LOSS_OF_TIMING))
