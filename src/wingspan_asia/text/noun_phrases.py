"""Noun phrases for the small languages inside a power: which birds, how many, which food."""

from typing import Literal

from wingspan_asia.content.steps import Amount, BirdFilter, BirdSelector, Count
from wingspan_asia.content.terms import FOODS, CostFood, Food
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import card_name, food_count, food_name, nest_name, the_habitat

# Whose mat is meant: the reader's, that of each player who takes part, or one that the sentence names.
Perspective = Literal["you", "they", "named"]
Quantifier = Literal["one", "each", "many"]


def any_food(foods: tuple[Food, ...]) -> bool:
    return set(foods) >= set(FOODS)


def food_amount(foods: tuple[Food, ...], n: int) -> str:
    """`2 seeds`, `1 seed or fruit`, `1 food of any type`."""
    if any_food(foods):
        return food_count("wild", n)
    if len(foods) == 1:
        return food_count(foods[0], n)
    return tr("powers.food_choice", n=n, foods=listing([food_name(food) for food in foods], "or"))


def a_food(foods: tuple[CostFood, ...]) -> str:
    """`a fish or a rodent`."""
    return listing([tr(f"powers.a_food.{food}") for food in foods], "or")


def printed_number(amount: Amount) -> int:
    """The number to print: a counted amount is one for each thing counted."""
    return 1 if isinstance(amount, Count) else amount


def for_each(amount: Amount, owner: Perspective) -> str:
    """What follows a counted amount, with its leading space. A plain number needs nothing."""
    if not isinstance(amount, Count):
        return ""
    among = amount.among
    if amount.of == "eggs":
        birds = birds_phrase(among, "many", owner)
        return " " + tr("powers.per.eggs", n=amount.per, birds=birds)
    if amount.per == 1:
        return " " + tr("powers.per.bird", each_bird=birds_phrase(among, "each", owner))
    return " " + tr("powers.per.birds", n=amount.per, birds=birds_phrase(among, "many", owner))


def filter_phrase(kind: BirdFilter, n: int = 1) -> str:
    """`a bird that can live in the wetland`, for cards that are on no mat."""
    return " ".join([tr("powers.a_bird", n=n), *_traits(kind, n)])


def birds_phrase(birds: BirdSelector, number: Quantifier, owner: Perspective = "you") -> str:
    """`another bird in this column`, `each of your birds with a bowl nest`."""
    if birds.which == "this":
        tests = _traits(birds, 1)
        return tr("powers.this_bird_if", tests=" ".join(tests)) if tests else tr("powers.this_bird")
    places = _places(birds, owner)
    which = "other" if birds.which == "other" else "any"
    if places or owner == "named":
        head = tr(f"powers.birds.{which}.{number}")
        n = 2 if number == "many" else 1
    else:
        head = tr(f"powers.own_birds.{which}.{number}", your=tr(f"powers.your.{owner}"))
        n = 2
    return " ".join([head, *places, *_traits(birds, n)])


def _places(birds: BirdSelector, owner: Perspective) -> list[str]:
    places = []
    if birds.which in ("beside", "to_left"):
        places.append(tr(f"powers.place.{birds.which}"))
    if birds.column:
        places.append(tr("powers.place.column"))
    if birds.row == "this" or (birds.which == "to_left" and birds.row is None):
        places.append(tr("powers.place.row"))
    elif birds.row:
        places.append(tr(f"powers.place.{owner}.{birds.row}"))
    return places


def _traits(kind: BirdFilter, n: int) -> list[str]:
    """What the birds have and what they do, as up to two phrases. `n` picks the verbs' number."""
    traits = []
    if has := _features(kind):
        traits.append(tr("powers.with", features=listing(has)))
    if does := _habits(kind, n):
        traits.append(tr("powers.that", habits=listing(does)))
    return traits


def _features(kind: BirdFilter) -> list[str]:
    found = []
    if kind.nest:
        found.append(tr("powers.has.nest", nest=nest_name(kind.nest)))
    if kind.eats:
        found.append(tr("powers.has.eats", foods=a_food(kind.eats)))
    if kind.eats_only:
        found.append(tr("powers.has.eats_only", foods=tr(f"words.food_plural.{kind.eats_only}")))
    for limit in ("wingspan_under", "wingspan_over", "points_under", "egg_limit_under"):
        if (n := getattr(kind, limit)) is not None:
            found.append(tr(f"powers.has.{limit}", n=n))
    found += [
        tr(f"powers.has.{flag}") for flag in ("predator", "flocking", "bonus_power") if getattr(kind, flag)
    ]
    if kind.counts_for:
        key = f"powers.name_for.{kind.counts_for}"
        found.append(tr(key) if has_text(key) else tr("powers.has.name_for", card=card_name(kind.counts_for)))
    if isinstance(kind, BirdSelector) and kind.min_eggs:
        found.append(tr("powers.has.eggs", n=kind.min_eggs))
    if isinstance(kind, BirdSelector) and kind.full:
        found.append(tr("powers.has.full"))
    return found


def _habits(kind: BirdFilter, n: int) -> list[str]:
    habitats = {"lives_in": kind.lives_in, "only_in": kind.only_in}
    return [tr(f"powers.does.{key}", n=n, habitat=the_habitat(at)) for key, at in habitats.items() if at]
