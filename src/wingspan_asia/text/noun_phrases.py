"""The noun phrases of card texts: which birds, how many, which food."""

from typing import Literal

from wingspan_asia.content.steps import Amount, BirdFilter, BirdSelector, Count, is_any_food
from wingspan_asia.content.terms import CostFood, Food
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import card_name, food_count, food_name, nest_name, the_habitat

# Whose mat is meant: the reader's, that of each player who takes part, or one that the sentence names.
Perspective = Literal["you", "they", "named"]
# As in "a bird", "each bird" and "birds".
Quantifier = Literal["one", "each", "many"]


def food_amount(foods: tuple[Food, ...], n: int) -> str:
    """`2 seeds`, `1 seed or fruit`, `1 food of any type`."""
    if is_any_food(foods):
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


def for_each(amount: Amount, perspective: Perspective) -> str:
    """What follows a counted amount, with its leading space. A plain number needs nothing."""
    if not isinstance(amount, Count):
        return ""
    if amount.whose == "own":
        return " " + _counted(amount, perspective)
    return " " + tr(f"powers.per.whose.{amount.whose}", counted=_counted(amount, "named"))


def _counted(count: Count, perspective: Perspective) -> str:
    among = count.among
    if count.of in ("empty_slots", "cubes"):
        (place,) = _places(among, perspective) or [tr("powers.place.all_rows")]
        return tr(f"powers.per.{count.of}", n=count.per, place=place)
    if count.of == "eggs":
        return tr("powers.per.eggs", n=count.per, birds=birds_phrase(among, "many", perspective))
    if count.per == 1:
        return tr("powers.per.bird", each_bird=birds_phrase(among, "each", perspective))
    return tr("powers.per.birds", n=count.per, birds=birds_phrase(among, "many", perspective))


def filter_phrase(test: BirdFilter, n: int = 1) -> str:
    """`a bird that can live in the wetland`, for cards that are on no mat."""
    return " ".join([tr("powers.a_bird", n=n), *_traits(test, n)])


def birds_phrase(birds: BirdSelector, quantifier: Quantifier, perspective: Perspective = "you") -> str:
    """`another bird in this column`, `each of your birds with a bowl nest`."""
    if birds.which == "this":
        tests = _traits(birds, 1)
        return tr("powers.this_bird_if", tests=" ".join(tests)) if tests else tr("powers.this_bird")
    places = _places(birds, perspective)
    which = "other" if birds.which in ("other", "in_line") else "any"
    if places or perspective == "named":
        head = tr(f"powers.birds.{which}.{quantifier}")
        n = 2 if quantifier == "many" else 1
    else:
        head = tr(f"powers.own_birds.{which}.{quantifier}", your=tr(f"powers.your.{perspective}"))
        n = 2
    return " ".join([head, *places, *_traits(birds, n)])


def _places(birds: BirdSelector, perspective: Perspective) -> list[str]:
    places = []
    if birds.which in ("beside", "to_left", "adjacent", "in_line"):
        places.append(tr(f"powers.place.{birds.which}"))
    if birds.column:
        places.append(tr("powers.place.column"))
    if birds.row == "this" or (birds.which == "to_left" and birds.row is None):
        places.append(tr("powers.place.row"))
    elif birds.row:
        places.append(tr(f"powers.place.{perspective}.{birds.row}"))
    return places


def _traits(test: BirdFilter, n: int) -> list[str]:
    """What the birds have and what they do, as up to two phrases. `n` picks the verbs' number."""
    traits = []
    if has := _features(test):
        traits.append(tr("powers.with", features=listing(has)))
    if does := _habits(test, n):
        traits.append(tr("powers.that", habits=listing(does)))
    return traits


def _features(test: BirdFilter) -> list[str]:
    found = []
    if test.nest:
        found.append(tr("powers.has.nest", nest=listing([nest_name(nest) for nest in test.nest], "or")))
    if test.eats:
        found.append(tr("powers.has.eats", foods=a_food(test.eats)))
    if test.eats_only:
        found.append(tr("powers.has.eats_only", foods=tr(f"words.food_plural.{test.eats_only}")))
    for limit in (
        "wingspan_under",
        "wingspan_over",
        "points_under",
        "points_over",
        "egg_limit_under",
        "cost_size",
    ):
        if (n := getattr(test, limit)) is not None:
            found.append(tr(f"powers.has.{limit}", n=n))
    if test.beak:
        found.append(tr(f"powers.has.beak.{test.beak}"))
    if test.color:
        found.append(tr(f"powers.has.color.{test.color}"))
    found += [
        tr(f"powers.has.{flag}")
        for flag in ("predator", "flocking", "bonus_power", "several_habitats")
        if getattr(test, flag)
    ]
    if test.counts_for:
        key = f"powers.name_for.{test.counts_for}"
        found.append(tr(key) if has_text(key) else tr("powers.has.name_for", card=card_name(test.counts_for)))
    if isinstance(test, BirdSelector) and test.min_eggs:
        found.append(tr("powers.has.eggs", n=test.min_eggs))
    found += [
        tr(f"powers.has.{key}") for key in ("full", "no_eggs", "has_tucked") if getattr(test, key, False)
    ]
    return found


def _habits(test: BirdFilter, n: int) -> list[str]:
    habitats = {"lives_in": test.lives_in, "only_in": test.only_in}
    return [tr(f"powers.does.{key}", n=n, habitat=the_habitat(at)) for key, at in habitats.items() if at]
