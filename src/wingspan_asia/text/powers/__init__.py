"""A bird's power in words. They are put together from its steps, so the text can't disagree with the rule."""

from functools import cache
from typing import Final

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Power
from wingspan_asia.language import has_text, language, tr
from wingspan_asia.text.powers import verbs as _verbs  # noqa: F401  (importing it registers every verb)
from wingspan_asia.text.powers.sentences import on_condition, sequence
from wingspan_asia.text.powers.summaries import summarize
from wingspan_asia.text.powers.wordings import best_fitting, combine

SUMMARY_CELLS: Final = 28
SHORT_SUMMARY_CELLS: Final = 12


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
    """The fullest wording in so many cells, with icons. With `lead`, it may say when the power is used."""
    if cells >= SUMMARY_CELLS or not bird.power:
        return power_summary(bird) if lead or bird.power else ""
    return power_summary_short(bird)


def power_summary(bird: Bird) -> str:
    """At most 28 cells, for a row in a list."""
    return _summaries(bird.power, language())[0] if bird.power else tr("powers.summary.no_power")


def power_summary_short(bird: Bird) -> str:
    """At most 12 cells, for the bird's place on a mat. Empty if it has no power."""
    return _summaries(bird.power, language())[1] if bird.power else ""


@cache
def _summaries(power: Power, _language: str) -> tuple[str, str]:
    """Only the longer one says when the power is used."""
    wordings = summarize(power.do)
    leads = filter(has_text, (f"powers.summary.lead.{when}" for when in (power.trigger, power.color)))
    with_lead = [text for key in leads for text in combine(key, text=wordings)]
    return best_fitting(with_lead, SUMMARY_CELLS), best_fitting(wordings, SHORT_SUMMARY_CELLS)
