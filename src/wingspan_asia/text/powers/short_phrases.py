"""The noun phrases of summaries, in several widths: which food, how many eggs, which birds."""

from functools import reduce
from typing import Literal

from wingspan_asia.content.steps import Amount, BirdFilter, BirdSelector, Count, is_any_food
from wingspan_asia.content.terms import CostFood, Food, Habitat
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.icons import NEST_ICONS, Piece, icon, shows_emoji
from wingspan_asia.text.names import food_name, food_short, habitat_name, nest_name
from wingspan_asia.text.powers.wordings import (
    LOSS_OF_WORD,
    Wording,
    Wordings,
    exactly,
    narrowing,
    wordings_of,
    worse,
)

# A summary only says that the power is about "certain" birds.
_TRAITS_WITHOUT_WORDS = (
    "wingspan_over", "points_under", "points_over", "egg_limit_under", "eats_only", "cost_size", "counts_for",
    "several_habitats", "beak", "color", "flocking", "bonus_power", "full", "no_eggs", "has_tucked",
)  # fmt: skip


def pieces(piece: Piece, n: int = 1) -> Wordings:
    """`2🥚`. Without emoji `2 eggs`, or else `2Eg`."""
    icons = exactly(f"{n if n > 1 else ''}{icon(piece)}")
    if shows_emoji():
        return icons
    return narrowing(wordings_of(f"powers.summary.{piece}", n) + worse(icons, LOSS_OF_WORD))


def foods(kinds: tuple[CostFood, ...] | tuple[Food, ...], n: int = 1) -> Wordings:
    """`2🌾`, or `🐛/🌾` for either. With 0 for `n`, it is the kind of food, not an amount."""
    if is_any_food(tuple(kind for kind in kinds if kind != "wild")):
        return wordings_of("powers.summary.any_food", n, icon=exactly(icon("wild")))
    number = str(n) if n > 1 else ""
    icons = exactly(number + "/".join(map(icon, kinds)))
    if shows_emoji():
        return icons
    words = [
        Wording(loss, f"{number} {'/'.join(map(name, kinds))}".lstrip())
        for loss, name in enumerate((food_name if n <= 1 else _plural, food_short))
    ]
    return narrowing(words + worse(icons, LOSS_OF_WORD))


def _plural(food: CostFood) -> str:
    return tr(f"words.food_plural.{food}")


def habitat(where: Habitat) -> Wordings:
    return exactly(habitat_name(where))


def joined(key: str, parts: list[Wordings]) -> Wordings:
    """All parts in a row, by a text that joins `{a}` and `{b}`."""
    return reduce(lambda a, b: wordings_of(key, a=a, b=b), parts)


def per(amount: Amount) -> Wordings:
    """`per 3🥚 in forest`. A plain number needs nothing."""
    if not isinstance(amount, Count):
        return exactly("")
    if amount.whose == "own":
        return _counted(amount)
    return wordings_of(f"powers.summary.per_whose.{amount.whose}", text=_counted(amount))


def _counted(amount: Count) -> Wordings:
    among = amount.among
    if amount.of in ("empty_slots", "cubes"):
        key = f"powers.summary.per_{amount.of}"
        if among.row is None or among.row == "this":
            return wordings_of(f"{key}.{'row' if among.row else 'any'}", amount.per)
        return wordings_of(f"{key}.habitat", amount.per, habitat=habitat(among.row))
    if amount.of == "eggs":
        return birds("per_eggs", among, eggs=pieces("egg", amount.per))
    if amount.per > 1:
        return wordings_of("powers.summary.per_birds", amount.per)
    text = birds("per", among)
    if among.wingspan_under and among.row:
        text = wordings_of("powers.summary.and_small", text=text, cm=exactly(among.wingspan_under))
    return wordings_of("powers.summary.with_egg", text=text, egg=pieces("egg")) if among.min_eggs else text


def birds(
    form: Literal["on", "on_each", "under_each", "per", "per_eggs", "a"], test: BirdFilter, **parts: Wordings
) -> Wordings:
    """Birds by the first of their traits that has words in this form, or else as `certain` birds."""
    traits = _traits(test)
    other = isinstance(test, BirdSelector) and test.which == "other"
    for name, values in [*traits.items(), ("certain" if traits else "any", {})]:
        for case in (f"{name}_other", name)[not other :]:
            if has_text(key := f"powers.summary.{form}.{case}"):
                return wordings_of(key, 1, **values, **parts)
    raise KeyError(form)


def _traits(test: BirdFilter) -> dict[str, dict[str, Wordings]]:
    """What the test asks for, the most telling first, with the values for its words."""
    found: dict[str, dict[str, Wordings]] = {}
    if isinstance(test, BirdSelector):
        if test.which not in ("any", "other"):
            found[test.which] = {}
        if test.column:
            found["column"] = {}
        if test.row:
            found |= {"row": {}} if test.row == "this" else {"habitat": {"habitat": habitat(test.row)}}
    if test.nest:
        names, icons = [nest_name(nest) for nest in test.nest], [NEST_ICONS[nest] for nest in test.nest]
        found["nest"] = {"nest": exactly(listing(names, "or")), "icon": exactly(" ".join(icons))}
    if test.wingspan_under:
        found["small"] = {"cm": exactly(test.wingspan_under)}
    if where := test.lives_in or test.only_in:
        found["lives_in"] = {"habitat": habitat(where)}
    if test.eats:
        found["eats"] = {"food": foods(test.eats)}
    if test.wingspan_over:
        found["large"] = {"cm": exactly(test.wingspan_over)}
    if test.predator:
        found["predator"] = {}
    if any(getattr(test, name, None) for name in _TRAITS_WITHOUT_WORDS):
        found["certain"] = {}
    return found
