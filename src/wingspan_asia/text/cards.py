"""The printed facts of birds and bonus cards, in words."""

from collections import Counter
from collections.abc import Collection, Iterable

from rich.cells import set_cell_size

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.steps import is_any_food
from wingspan_asia.content.terms import HABITATS, LARGE_WINGSPAN, CostFood
from wingspan_asia.engine import counts_for
from wingspan_asia.language import listing, tr
from wingspan_asia.text.icons import BEAK_ICONS, FLIGHTLESS_ICON, NEST_ICONS, food_icons, icon, symbol_icon
from wingspan_asia.text.names import (
    capitalized,
    card_name,
    food_count,
    food_name,
    food_short,
    habitat_name,
    nest_name,
)
from wingspan_asia.text.noun_phrases import birds_phrase

COLUMN_CELLS = 26  # of `card_columns`


def cost_text(bird: Bird, short: bool = False) -> str:
    """`invertebrate + 2 seeds`, or `invertebrate or fish` where one of them will do."""
    if not bird.cost:
        return tr("cards.free")
    if bird.cost_is_choice:
        return listing([_cost_part(food, 1, short) for food in dict.fromkeys(bird.cost)], "or")
    return " + ".join(_cost_part(food, n, short) for food, n in Counter(bird.cost).items())


def _cost_part(food: CostFood, n: int, short: bool) -> str:
    if n == 1:
        return food_short(food) if short else food_name(food)
    if short:
        return f"{n} {food_short(food)}"
    return tr("cards.wilds", n=n) if food == "wild" else food_count(food, n)


def bird_facts(bird: Bird) -> list[str]:
    """Two lines, and a third for a predator or a flocking bird."""
    habitats = listing([habitat_name(habitat) for habitat in bird.habitats], "or")
    nest = tr("cards.nest", nest=nest_name(bird.nest), n=bird.egg_limit)
    lines = [
        [habitats, cost_text(bird)],
        [nest, wingspan_text(bird), tr(f"words.beak.{bird.beak}")],
        [tr(f"cards.{mark}") for mark in ("predator", "flocking") if getattr(bird, mark)],
    ]
    return [capitalized(" · ".join(line)) for line in lines if line]


def spelled_facts(bird: Bird) -> list[str]:
    """Points, habitats, nest, egg limit, wingspan and beak, a line each, with the icons spelled out."""
    marks = [tr(f"cards.{mark}") for mark in ("predator", "flocking") if getattr(bird, mark)]
    return [
        " · ".join([_points(bird.points), *marks]),
        listing([habitat_name(habitat) for habitat in bird.habitats], "or"),
        f"{NEST_ICONS[bird.nest]} {nest_name(bird.nest)}",
        f"{icon('egg')}  {tr('cards.egg_limit', n=bird.egg_limit)}",
        f"{_wingspan_icon(bird)} {wingspan_text(bird, 'cards.wingspan_of')}",
        f"{BEAK_ICONS[bird.beak]} {tr(f'words.beak.{bird.beak}')}",
    ]


def spelled_cost(bird: Bird) -> str:
    """`Costs 🐛🌾🌾: invertebrate + 2 seeds`."""
    if not bird.cost:
        return tr("cards.costs_nothing")
    return tr("cards.costs", icons=_cost_icons(bird), foods=cost_text(bird))


def card_columns(bird: Bird) -> str:
    """Habitats, cost, nest, egg limit, wingspan and beak as icons, lined up for a list."""
    habitats = "".join(habitat_name(h)[0].upper() if h in bird.habitats else "·" for h in HABITATS)
    cost, nest = set_cell_size(_cost_icons(bird), 8), NEST_ICONS[bird.nest]
    return f"{habitats} {cost} {nest}{bird.egg_limit:2} {wingspan_and_beak(bird)}"


def _cost_icons(bird: Bird) -> str:
    return food_icons(bird.cost, "/" if bird.cost_is_choice else "")


def wingspan_text(bird: Bird, key: str = "cards.wingspan") -> str:
    return tr("cards.flightless") if bird.wingspan is None else tr(key, n=bird.wingspan)


def wingspan_and_beak(bird: Bird) -> str:
    return f"{_wingspan_icon(bird)} {BEAK_ICONS[bird.beak]}"


def _wingspan_icon(bird: Bird) -> str:
    if bird.wingspan is None:
        return FLIGHTLESS_ICON
    return symbol_icon("large" if bird.wingspan >= LARGE_WINGSPAN else "small")


def counts_for_text(bird: Bird, bonus_cards: Iterable[BonusCard]) -> str:
    """Those that it is sure to count for. Empty if there are none."""
    names = sorted(card_name(card) for card in bonus_cards if counts_for(bird, card) == "yes")
    return tr("cards.counts_for", cards=listing(names)) if names else ""


def bonus_text(card: BonusCard) -> str:
    """What the card counts."""
    foods = listing([tr(f"words.food_plural.{food}") for food in card.food])
    counts: str = card.counts
    if counts in ("cached", "food") and (not card.food or is_any_food(card.food)):
        counts += "_any"
    birds = birds_phrase(card.among, "many")
    sentences = [tr(f"cards.counts.{counts}", birds=birds, foods=foods)]
    if card.among.nest and "star" not in card.among.nest:
        sentences.append(tr("cards.star_counts"))
    if card.among.full:
        sentences.append(tr("cards.needs_nest"))
    return " ".join(sentences)


def bonus_points_text(card: BonusCard) -> str:
    """`2–3 birds: 3 points · 4+ birds: 7 points`."""
    unit = f"cards.unit.{card.counts}"
    if not card.tiers:
        return tr("cards.each", points=_points(card.each), unit=tr(unit, n=1))
    starts = sorted(card.tiers)
    tiers = []
    for start, following in zip(starts, [*starts[1:], None], strict=True):
        span = f"{start}+" if following is None else f"{start}–{following - 1}"
        if following == start + 1:
            span = str(start)
        things = tr(unit, n=1 if span == "1" else 2)
        tiers.append(tr("cards.tier", span=span, unit=things, points=_points(card.tiers[start])))
    return " · ".join(tiers)


def bonus_points_brief(card: BonusCard) -> str:
    """`2→3pt 4→7pt`: what it pays from which count on."""
    if not card.tiers:
        return tr("cards.each_brief", n=card.each)
    return " ".join(
        f"{start}→{tr('screen.points', n=points)}" for start, points in sorted(card.tiers.items())
    )


def bonus_share_text(card: BonusCard, birds: Collection[Bird]) -> str:
    """`21% of the birds`: how many of them can count. Empty for a card that counts something else."""
    if card.counts != "birds" or not birds:
        return ""
    fitting = sum(counts_for(bird, card) != "no" for bird in birds)
    return tr("cards.share", percent=round(100 * fitting / len(birds)))


def _points(n: int) -> str:
    return tr("cards.points", n=n)
