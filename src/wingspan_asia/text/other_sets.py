"""A name that is unknown only because its expansion isn't in play."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from wingspan_asia.content.names import Names
from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import EXPANSIONS, Expansion
from wingspan_asia.errors import WingspanError
from wingspan_asia.text.names import all_card_names, card_name

T = TypeVar("T")


class NamesInPlay(Names[T]):
    """Cards or goals. It proposes none of another set, but says where one is if it's named in full."""

    def __init__(self, content: Content, names: Iterable[tuple[str, T]]) -> None:
        super().__init__(names)
        self._content = content

    def refusal(self, text: str, key: str = "errors.unknown.value") -> WingspanError:
        return why_not_in_play(self._content, text) or super().refusal(text, key)


def why_not_in_play(content: Content, text: str) -> WingspanError | None:
    if (found := _names_elsewhere(content).get(text)) is None:
        return None
    return WingspanError("errors.unknown.in_other_set", card=card_name(found[0]), set=found[1])


@lru_cache(maxsize=4)
def _names_elsewhere(content: Content) -> Names[tuple[str, Expansion]]:
    return Names((spelling, found) for found in _elsewhere(content) for spelling in all_card_names(found[0]))


def _elsewhere(content: Content) -> Iterator[tuple[str, Expansion]]:
    known = {*content.birds, *content.bonus_cards, *content.goals}
    for expansion in EXPANSIONS:
        try:
            wider = content.for_sets([expansion])
        except WingspanError:  # so adding it wouldn't help
            continue
        yield from (
            (name, expansion)
            for name in (*wider.birds, *wider.bonus_cards, *wider.goals)
            if name not in known
        )
