"""Joining steps into a summary. No step is left out: where they don't all fit, an outline takes over."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Final

from wingspan_asia.content.steps import Players, Step, walk
from wingspan_asia.text.powers.short_phrases import joined
from wingspan_asia.text.powers.verb_text import verb_text
from wingspan_asia.text.powers.wordings import (
    LOSS_OF_GIST,
    Wording,
    Wordings,
    exactly,
    narrowing,
    wordings_of,
    worse,
)

Steps = tuple[Step, ...]

_OUTLINE: Final = "powers.summary.outline"
HONEST_CELLS: Final = 18  # from this width on, a gain never shows without its price or the other players


def summarize(steps: Steps) -> Wordings:
    text = _with_then(steps[0])
    for before, step in pairwise(steps):
        if isinstance(before, Players) and not isinstance(step, Players):
            gain = _gains((step,))[0] if _is_free(step) else _with_then(step)
            text = wordings_of("powers.summary.you_also", a=text, b=_with_then(step), gain=gain)
        else:
            text = verb_text(step).summary_after(text, before, _with_then(step))
    return text


def _with_then(step: Step) -> Wordings:
    words = verb_text(step)
    return words.summary_with_then(summarize(step.then)) if step.then else words.summary()


def _is_free(step: Step) -> bool:
    return not step.then and not _prices((step,)) and not verb_text(step).involves_others()


def _distinct(parts: Iterable[Wordings]) -> list[Wordings]:
    return list({part[-1].text: part for part in parts if part}.values())


def _prices(steps: Steps) -> list[Wordings]:
    return _distinct(verb_text(step).price() for step in walk(steps))


def _gains(steps: Steps) -> list[Wordings]:
    """Of a trade, only what it is for: not the point for the card that is tucked."""
    own = tuple(step for step in steps if not (isinstance(step, Players) and step.who == "others")) or steps
    words = [each for each in map(verb_text, walk(own)) if not (each.price() and each.step.then)]
    if gains := _distinct(each.gain() for each in words):
        return gains
    # Nesting can make even the barest summary too wide, so the last resort is the innermost step.
    return [narrowing(summarize(steps[:1]) + worse(words[-1].summary(), LOSS_OF_GIST))]


def _followed_by(wordings: Wordings, mark: str) -> Wordings:
    return [Wording(loss, text + mark) for loss, text in wordings]


def outlines(steps: Steps, cells: int) -> Iterator[Wording]:
    """Only who takes part, what is paid and what is gained: `all: 🌾→🥚`. The last have the gains alone."""
    for_all = isinstance(steps[0], Players) and steps[0].who == "all"
    told = steps[:1] if for_all else steps  # your own steps would seem to be everybody's
    words = [verb_text(step) for step in walk(told)]
    gains, prices = _gains(told), _prices(told if cells >= HONEST_CELLS else told[:1])
    doubt = "?" * any(each.depends_on_luck for each in words)
    gained = [
        _followed_by(joined(f"{_OUTLINE}.gains", gains[:n]), doubt + "…" * (n < len(gains) or told != steps))
        for n in range(len(gains), 0, -1)
    ]
    texts = gained
    if prices:
        # Only a price that comes on top of another makes both of them due.
        either = not any(verb_text(step).price() and _prices(step.then) for step in walk(told))
        price = joined(f"{_OUTLINE}.{'either' if either else 'both'}", prices)
        texts = [wordings_of(f"{_OUTLINE}.paid", price=price, gain=gain) for gain in gained]
    if cells >= HONEST_CELLS and len(_prices(steps)) > len(prices):  # of a step that isn't told
        texts = []
    # Where there is room, rather no gain at all than one that seems free, or yours alone.
    for text in (*texts, exactly("…")) if cells >= HONEST_CELLS else texts:
        if any(each.involves_others() for each in words):
            yield from wordings_of(
                "verbs.players.summary.all" if for_all else f"{_OUTLINE}.with_others", text=text
            )
        else:
            yield from text
    yield from chain(*texts, *gained, gains[0])
