"""Joining steps into a summary of a few words. The barest wording keeps only the main step."""

from wingspan_asia.content.steps import Players, Step, Uncache
from wingspan_asia.text.powers.verb_text import verb_text
from wingspan_asia.text.powers.wordings import Wordings, combine


def summarize(steps: tuple[Step, ...], joiner: str = "powers.summary.and") -> Wordings:
    # Taking food back only prepares for what follows.
    first, *others = steps[1:] if len(steps) > 1 and isinstance(steps[0], Uncache) else steps
    words = verb_text(first)
    head = words.summary_with_then(summarize(first.then)) if first.then else words.summary()
    # In one list with your own steps, nobody could tell who does what.
    if not others or isinstance(first, Players) or isinstance(others[0], Players):
        return head
    return combine(joiner, a=head, b=summarize(tuple(others), joiner))
