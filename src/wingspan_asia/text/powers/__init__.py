"""A bird's power in words. They are put together from its steps, so the text can't disagree with the rule."""

from functools import lru_cache

from rich.cells import cell_len

from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Power, Step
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

MARKED_COLORS = ("white", "teal", "yellow")  # a pink power always names its trigger, and the rest are brown
LEAST_MARKED_CELLS = 10


def power_text(bird: Bird) -> str:
    """The whole text, beginning with when the power is used."""
    return _text(bird.power, (language(), shows_emoji())) if bird.power else tr("powers.no_power")


@lru_cache(maxsize=1024)
def _text(power: Power, _settings: tuple[str, bool]) -> str:
    if power.trigger:
        text = on_condition(tr(f"powers.trigger.{power.trigger}"), power.do, whole_power=True)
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


def step_within(step: Step, cells: int) -> str:
    """The summary of one step with its `then`. Empty if none fits."""
    return best_fitting(summarize((step,)), cells)


def marked_power_within(bird: Bird, cells: int, lead: bool) -> str:
    """Where the summary leaves out when a power works, a mark says it: that mustn't rest on its colour."""
    words = power_within(bird, cells, lead)
    needs_mark = bird.color in MARKED_COLORS and words == power_within(bird, cells, False)
    if not needs_mark or cells < LEAST_MARKED_CELLS:
        return words
    mark = tr(f"table.power_mark.{bird.color}")
    return f"{mark} {power_within(bird, cells - cell_len(mark) - 1, False)}"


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
    return narrowing(
        wordings_of(key, text=text, rodent=foods(("rodent",)), nectar=foods(("nectar",)))
        + worse(text, LOSS_OF_TIMING)
    )
