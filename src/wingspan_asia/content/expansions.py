"""Adds expansions to the content. The same sets always give the very same records."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from wingspan_asia.content.files import EXPANSION_FILES, ExpansionFile
from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Card, Content
from wingspan_asia.content.terms import EXPANSIONS, Expansion
from wingspan_asia.errors import FileError, WingspanError
from wingspan_asia.language import tr

C = TypeVar("C", bound=Card)


class Expansions:
    """Makes each mix of sets once, since records compare by identity.

    If two threads make the same one at once, `setdefault` gives both the first.
    """

    def __init__(
        self, built_in: Callable[[Expansion], ExpansionFile], own_files: Mapping[str, str] | None = None
    ) -> None:
        """`own_files` says what errors call each file of `Content.replaced`."""
        self._built_in, self._own_files = built_in, own_files or {}
        self._files: dict[Expansion, ExpansionFile] = {}
        self._contents: dict[tuple[Content, Expansion], tuple[Content, str | None]] = {}

    def expand(self, core: Content, expansions: tuple[Expansion, ...]) -> Content:
        content = core
        for expansion in expansions:
            content, clash = self._with(content, expansion)
            if clash:
                raise WingspanError("errors.data.name_in_set", text=clash, set=tr(f"words.set.{expansion}"))
        return content

    def expand_fully(self, core: Content) -> Content:
        content = core
        for expansion in EXPANSIONS:
            with suppress(FileError):  # it is reported when that set is chosen
                content, _ = self._with(content, expansion)
        return content

    def file(self, core: Content, expansion: Expansion) -> ExpansionFile:
        if expansion not in self._files:
            file, name = self._built_in(expansion), EXPANSION_FILES[expansion]
            if core.replaced:
                from wingspan_asia.content.replacing import replace_expansion

                file = replace_expansion(core, expansion, file, self._own_files.get(name, name))
            self._files.setdefault(expansion, file)
        return self._files[expansion]

    def _with(self, content: Content, expansion: Expansion) -> tuple[Content, str | None]:
        """The content with one more expansion, and the first name that clashes, if any."""
        if (content, expansion) not in self._contents:
            file = self.file(content.core or content, expansion)
            made = _added(content, expansion, file), next(_clashes(content, file), None)
            self._contents.setdefault((content, expansion), made)
        return self._contents[content, expansion]


def _clashes(content: Content, file: ExpansionFile) -> Iterator[str]:
    cards: list[Card] = [*file.birds, *file.bonus_cards]
    automa, added = content.automa, file.automa
    for names, new in (
        ([*content.birds, *content.bonus_cards], _names(cards)),
        (list(content.goals), [goal.id for tile in file.goal_tiles for goal in tile]),
        (_names(automa.cards), _names(added.cards)),
        (_names(automa.bonus_cards), _names(added.bonus_cards)),
    ):
        taken = set(map(fold, new))
        yield from (name for name in names if fold(name) in taken)


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _added(content: Content, expansion: Expansion, file: ExpansionFile) -> Content:
    tiles = [tile for tile in file.goal_tiles if not any(goal.id in content.goals for goal in tile)]
    automa = content.automa
    return replace(
        content,
        birds=_by_name(content.birds.values(), file.birds),
        bonus_cards=_by_name(content.bonus_cards.values(), file.bonus_cards),
        goals={**content.goals, **{goal.id: goal for tile in tiles for goal in tile}},
        standard_tiles=(*content.standard_tiles, *tiles),
        automa=replace(
            automa,
            cards=tuple(_by_name(automa.cards, file.automa.cards).values()),
            bonus_cards=tuple(_by_name(automa.bonus_cards, file.automa.bonus_cards).values()),
            goals={**file.automa.goals, **automa.goals},
            nectar=automa.nectar or file.automa.nectar,
        ),
        expansions=(*content.expansions, expansion),
        core=content.core or content,
    )


def _by_name(cards: Iterable[C], added: Iterable[C]) -> dict[str, C]:
    """Of two cards with one name the first stays, so a user's own card outranks an expansion's."""
    found = {card.name: card for card in cards}
    taken = set(map(fold, found))
    return found | {card.name: card for card in added if fold(card.name) not in taken}
