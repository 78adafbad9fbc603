"""Reading the arguments of a typed move: a card, a food, a payment, a space, a player."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import permutations, product
from typing import Any, Final

from wingspan_asia.content.names import Names, excerpt, fold
from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import (
    FOODS,
    FOODS_ON,
    HABITATS,
    NEST_TYPES,
    SPLIT_FACE,
    Face,
    Food,
)
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import languages, listing, messages
from wingspan_asia.text.names import (
    all_card_names,
    all_food_names,
    all_habitat_names,
    all_nest_names,
    all_short_names,
    food_name,
)
from wingspan_asia.text.other_sets import NamesInPlay

# A payment is read as numbers and words; `+`, commas and full stops only part them.
_PAYMENT_PIECE: Final = re.compile(r"[0-9]+|[^\s0-9+,&.×]+")
_MOST_COUNTED: Final = 20
_UNKNOWN: Final = {"bird": "errors.unknown.bird", "bonus": "errors.unknown.bonus_card"}


def alternatives(key: str) -> list[str]:
    """The ways to say something, in every language. The catalogue parts them with semicolons."""
    area, _, name = key.partition(".")
    texts = [messages(code, area).get(name) for code in languages()]
    return [way.strip() for text in texts if isinstance(text, str) for way in text.split(";")]


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(map(fold, alternatives(f"parse.word.{name}")))


@cache
def _numbers() -> dict[str, int]:
    counts = range(_MOST_COUNTED + 1)
    spelled = {fold(word): n for n in counts for word in alternatives(f"parse.number.{n}")}
    return spelled | {str(n): n for n in counts}


def _named(values: Iterable[Any], *spellings: Callable[[Any], Iterable[str]]) -> Names[Any]:
    return Names(_spelled(values, *spellings))


def _spelled(values: Iterable[Any], *spellings: Callable[[Any], Iterable[str]]) -> list[tuple[str, Any]]:
    return [(name, value) for spelling in spellings for value in values for name in spelling(value)]


def food_nicknames(food: Food) -> list[str]:
    """What players call a food after its picture, such as `worm`, in every language."""
    return alternatives(f"parse.food.{food}")


def face_names(face: Face) -> list[str]:
    """A face in every language. A split face's two foods may be written in either order."""
    names = [[*all_food_names(food), *food_nicknames(food)] for food in FOODS_ON[face]]
    return ["/".join(each) for order in permutations(names) for each in product(*order)]


@cache
def _faces() -> Names[Face]:
    def usual(face: Face) -> list[str]:
        return alternatives("moves.shared.split.sentence") if face == SPLIT_FACE else []

    return _named(FOODS_ON, usual, face_names)


@cache
def _food_names(foods: tuple[Food, ...]) -> Names[Food]:
    return _named(foods, lambda food: [name.rstrip(".") for name in all_food_names(food)], food_nicknames)


@lru_cache(maxsize=4)
def _vocabulary(content: Content) -> dict[str, Names[Any]]:
    # English names come first, so that no translation or short name hides a card of the user's own.
    def own(card: Any) -> list[str]:
        return [card.name]

    return {
        "bird": NamesInPlay(content, _spelled(content.birds.values(), own, all_card_names, all_short_names)),
        "bonus": NamesInPlay(content, _spelled(content.bonus_cards.values(), own, all_card_names)),
        "habitat": _named(HABITATS, all_habitat_names),
        "nest": _named(NEST_TYPES, all_nest_names),
        "space": Names.of(content.spaces),
    }


class ArgumentReader:
    """Reads the arguments of moves at one table. An argument's `kind` is the name of its field."""

    def __init__(self, content: Content, player_names: Sequence[str], foods: Sequence[Food]) -> None:
        self._foods = tuple(foods)
        self._spaces = list(content.spaces)
        self._names = {
            **_vocabulary(content),
            "food": _food_names(self._foods),
            "face": _faces(),
            "player": Names.of(player_names),
        }
        # Two names may differ in case or accents alone.
        self._exact: dict[str, Any] = {
            "bird": content.birds,
            "bonus": content.bonus_cards,
            "player": {name.strip(): name for name in player_names},
        }

    def read(self, kind: str, text: str) -> Any:
        """The value that the text stands for, or `None`."""
        if kind == "number":
            return _numbers().get(fold(text))
        if kind in ("food", "foods"):
            tokens, wrong = self._payment(text)
            if wrong is not None:
                return None
            return tokens if kind == "foods" else tokens[0] if len(tokens) == 1 else None
        found = self._exact.get(kind, {}).get(text) or self._names[kind].get(text)
        article, _, rest = text.partition(" ")
        if found is None and rest and fold(article) in _words("article"):
            return self._names[kind].get(rest)
        return found

    def suggest(self, kind: str, text: str) -> str | None:
        return self._names[kind].suggest(text) if kind in self._names and kind != "space" else None

    def refusal(self, kind: str, text: str) -> WingspanError:
        """Why `read` found nothing."""
        if kind == "number":
            return WingspanError("parse.unknown.number", text=excerpt(text))
        if kind == "space":
            first, last = self._spaces[0], self._spaces[-1]
            return WingspanError("parse.unknown.space", text=excerpt(text), first=first, last=last)
        if kind in ("food", "foods"):
            wrong = self._payment(text)[1]
            if wrong is None:
                return WingspanError("parse.one_food", text=excerpt(text))
            kind, text = "food", wrong
        key = _UNKNOWN.get(kind, f"parse.unknown.{kind}")
        if kind in ("food", "habitat", "nest") and not self.suggest(kind, text):
            cause, foods = (
                WingspanError(key, text=excerpt(text)),
                listing(list(map(food_name, self._foods)), "or"),
            )
            return WingspanError(f"parse.choose.{kind}", cause=cause, foods=foods)
        return self._names[kind].refusal(text, key)

    def _payment(self, text: str) -> tuple[tuple[Food, ...], str | None]:
        """The tokens, and the first piece that makes no sense."""
        if fold(text) in _words("nothing"):
            return (), None
        tokens: list[Food] = []
        count = None
        for piece in _PAYMENT_PIECE.findall(text):
            word = fold(piece)
            # A food that is not in play is read too, so that the engine can say why the move is refused.
            if food := _food_names(FOODS).get(word):
                tokens += [food] * (1 if count is None else count)
                count = None
            elif count is None and word in _numbers():
                count = _numbers()[word]
            elif word not in _words("filler") and word not in _words("article"):
                return (), piece
        return tuple(sorted(tokens, key=FOODS.index)), None if tokens and count is None else text
