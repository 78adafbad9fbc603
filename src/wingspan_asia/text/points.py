"""Why these points? A score, a goal or a bonus card, broken down to the birds and spaces behind it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.content.terms import HABITATS, ROUNDS, Habitat
from wingspan_asia.engine import (
    COMBINATION_COUNTS,
    FACE_DOWN_BONUS,
    Automa,
    GameState,
    Seat,
    automa_goal_count,
    automa_points,
    bonus_points,
    bonus_progress,
    color_of,
    counted_birds,
    counted_caches,
    counted_combinations,
    counted_tokens,
    counts_double,
    filled_columns,
    groups,
    next_tier,
    score,
)
from wingspan_asia.errors import printable
from wingspan_asia.language import listing, tr
from wingspan_asia.text.cards import bonus_points_text, bonus_text, cost_text, wingspan_text
from wingspan_asia.text.names import (
    capitalized,
    card_name,
    food_name,
    foods_text,
    goal_name,
    goal_text,
    habitat_name,
    nest_name,
    symbol_name,
)
from wingspan_asia.text.rules import citation


@dataclass(frozen=True, slots=True)
class Breakdown:
    """A number of points or a count, with the parts that it is made of."""

    label: str
    value: int | None  # `None` where it is hidden
    unit: Literal["points", "count"] = "points"
    details: tuple[str, ...] = ()
    birds: tuple[Bird, ...] = ()  # to light up
    spaces: tuple[str, ...] = ()
    parts: tuple["Breakdown", ...] = ()
    key: str = ""  # of a score's category: its field in `Score`

    @property
    def amount(self) -> str:
        if self.value is None:
            return "?"
        return tr("cards.points", n=self.value) if self.unit == "points" else str(self.value)


def outline(part: Breakdown, depth: int = 0) -> Iterator[tuple[int, str]]:
    """The tree as lines, each with how far it is indented."""
    yield depth, tr("points.line", label=part.label, amount=part.amount)
    for detail in part.details:
        yield depth + 1, detail
    for inner in part.parts:
        yield from outline(inner, depth + 1)


def explain_score(state: GameState, seat: int) -> Breakdown:
    """The score as if counted now, with a part for each category that this seat can score in."""
    player, total = state.seats[seat], score(state, seat)
    parts = _automa_parts(state, seat, player.automa) if player.automa else _mat_parts(state, seat)
    scored = [round_ for round_ in range(1, ROUNDS + 1) if _has_result(state, round_, seat)]
    parts["goals"] = _sum_of([explain_goal(state, round_, seat) for round_ in scored])
    if state.mode.has_map:
        parts["map"] = _groups(state, player)
    if state.components.nectar_points:
        places = tr("points.nectar.places", points=listing(list(map(str, state.components.nectar_points))))
        rows = _sum_of([_nectar_row(state, seat, habitat) for habitat in HABITATS])
        parts["nectar"] = replace(rows, details=(places,))
    categories = tuple(
        replace(parts[key], label=tr(f"points.category.{key}"), value=points, key=key)
        for key, points in total._asdict().items()
        if key in parts
    )
    details = [tr("points.without_hidden")] if FACE_DOWN_BONUS in player.bonus + player.copied else []
    left_over = "caches" if player.automa else "food"
    details.append(tr(f"points.tie_break.{left_over}", n=state.mode.tie_break(state, seat)))
    return Breakdown(printable(player.name), total.total, details=tuple(details), parts=categories)


def explain_bonus(state: GameState, seat: int, card: BonusCard) -> Breakdown:
    """What a bonus card pays this seat now, whether or not they hold it."""
    if card is FACE_DOWN_BONUS:
        return Breakdown(tr("points.hidden_bonus"), None)
    player = state.seats[seat]
    n, points, birds = bonus_progress(player, card)
    details = [bonus_text(card), bonus_points_text(card), tr("points.counted", n=n)]
    if tier := next_tier(card, n):
        reward = tr("cards.points", n=bonus_points(card, tier))
        details.append(tr("points.next_step", n=tier - n, points=reward))
    if card.counts in COMBINATION_COUNTS:
        kind = "set" if card.counts == "nest_sets" else "column"
        parts = tuple(_combination(kind, *each, card) for each in counted_combinations(player, card))
    else:
        parts = tuple(_counted_for_bonus(player, card, bird) for bird in birds)
    label = tr("points.copied", card=card_name(card)) if card in player.copied else card_name(card)
    return Breakdown(label, points, details=tuple(details), birds=tuple(birds), parts=parts)


def _nectar_row(state: GameState, seat: int, habitat: Habitat) -> Breakdown:
    """What the nectar that is spent in a row would score now."""
    name, n = capitalized(habitat_name(habitat)), state.seats[seat].nectar_in(habitat)
    points = state.mode.nectar_points(state, habitat)[seat]
    return Breakdown(tr("points.nectar.row", habitat=name, n=n), points)


def explain_goal(state: GameState, round: int, seat: int) -> Breakdown:
    """A round's goal as it was scored, or else its count so far and what that would score."""
    goal, player = state.goals[round - 1], state.seats[seat]
    label = tr("points.goal", round=round, goal=goal_name(goal))
    if goal.counts == "nothing":
        return Breakdown(label, player.goal_points[round - 1], details=(goal_text(goal),))
    if _has_result(state, round, seat):
        # Tokens and eggs have come and gone since, so only the counts are known.
        then = [other.goal_counts[round - 1] for other in state.seats]
        counts = [count for count in then if count is not None]
        details = _standings(state, round, counts, "then") if len(counts) == len(then) else []
        return Breakdown(label, player.goal_points[round - 1], details=(goal_text(goal), *details))
    counts, points = state.mode.standings(state, round)
    counted = _counted_for_goal(state, round, seat)
    outcome = "tie" if points[seat] and counts.count(counts[seat]) > 1 else "alone"
    would = tr(f"points.would_score.{outcome}", points=tr("cards.points", n=points[seat]))
    now, *house = _standings(state, round, counts, "now")
    lines = (goal_text(goal), f"{now} {would}", *house)
    return replace(_sum_of(counted), label=label, value=counts[seat], unit="count", details=lines)


def _has_result(state: GameState, round_: int, seat: int) -> bool:
    """A laid-out position may give a seat points for a goal that is still open."""
    return state.is_goal_scored(round_, seat) or state.seats[seat].goal_points[round_ - 1] > 0


def _standings(state: GameState, round_: int, counts: list[int], when: str) -> list[str]:
    each = ", ".join(f"{printable(seat.name)} {n}" for seat, n in zip(state.seats, counts, strict=True))
    house = state.mode.goal_rule.house_reading(state.goals[round_ - 1], counts)
    return [tr(f"points.standings.{when}", counts=each), *([citation(house)] if house else [])]


def _counted_for_goal(state: GameState, round_: int, seat: int) -> list[Breakdown]:
    goal, player, spaces = state.goals[round_ - 1], state.seats[seat], state.content.spaces
    if state.mode.has_map:
        return [
            Breakdown(f"{token} {symbol_name(spaces[token].symbol)}", 1, "count", spaces=(token,))
            for token in counted_tokens(goal, spaces, player.tokens)
        ]
    if player.automa:
        base, cubes, _ = automa_goal_count(state, seat, round_)
        return [
            Breakdown(tr("points.automa.base"), base, "count"),
            Breakdown(tr("points.automa.cubes"), cubes, "count"),
        ]
    if goal.counts == "columns":
        return [_combination("column", at, birds, 1) for at, birds in enumerate(filled_columns(player), 1)]
    if goal.counts == "food":
        return [Breakdown(capitalized(food_name(food)), n, "count") for food, n in player.food.items() if n]
    counted = counted_birds(goal, player)
    parts = []
    for bird in filter(counted.__contains__, player.birds()):
        fact = cost_text(bird) if goal.counts == "cost" else ""
        if goal.counts in ("birds", "longest_row") and counts_double(bird):
            fact = tr("points.double")
        parts.append(Breakdown(_with_fact(bird, fact), counted[bird], "count", birds=(bird,)))
    return parts


def _combination(
    kind: str, number: int, birds: Sequence[Bird], n: int, card: BonusCard | None = None
) -> Breakdown:
    """A column or a set of birds that count together."""
    names = tuple(_with_fact(bird, _fact_for(card, bird) if card else "") for bird in birds)
    return Breakdown(tr(f"points.{kind}", n=number), n, "count", names, tuple(birds))


def _with_fact(bird: Bird, fact: str) -> str:
    return tr("points.with", label=card_name(bird), fact=fact) if fact else card_name(bird)


def _counted_for_bonus(player: Seat, card: BonusCard, bird: Bird) -> Breakdown:
    if card.counts == "cached":
        foods = counted_caches(player, card)[bird]
        return Breakdown(_with_fact(bird, foods_text(foods)), len(foods), "count", birds=(bird,))
    return Breakdown(_with_fact(bird, _fact_for(card, bird)), 1, "count", birds=(bird,))


def _fact_for(card: BonusCard, bird: Bird) -> str:
    """What a bonus card goes by in a bird, where that isn't plain."""
    match card.counts:
        case "run":
            return tr("cards.points", n=bird.points)
        case "wingspan_run":
            return wingspan_text(bird)
        case "nest_types" | "nest_sets" | "nest_pairs":
            return nest_name(bird.nest)
        case "colors" | "color_columns":
            return tr(f"words.color.{color_of(bird)}")
    return ""


def _sum_of(parts: list[Breakdown]) -> Breakdown:
    """An unnamed part over these, with all their birds and spaces."""
    return Breakdown(
        "",
        sum(part.value or 0 for part in parts),
        birds=tuple(dict.fromkeys(bird for part in parts for bird in part.birds)),
        spaces=tuple(dict.fromkeys(space for part in parts for space in part.spaces)),
        parts=tuple(parts),
    )


def _by_bird(player: Seat, amounts: Mapping[Bird, int]) -> Breakdown:
    """In the order of the mat."""
    birds = [bird for bird in player.birds() if bird in amounts]
    return _sum_of([Breakdown(card_name(bird), amounts[bird], birds=(bird,)) for bird in birds])


def _mat_parts(state: GameState, seat: int) -> dict[str, Breakdown]:
    player = state.seats[seat]
    return {
        "birds": _by_bird(player, {bird: bird.points for bird in player.birds()}),
        "bonus": _sum_of([explain_bonus(state, seat, card) for card in player.bonus + player.copied]),
        "eggs": _by_bird(player, {bird: n for bird, n in player.eggs.items() if n}),
        "cached": _by_bird(player, {bird: len(foods) for bird, foods in player.cached.items() if foods}),
        "tucked": _by_bird(player, {bird: len(cards) for bird, cards in player.tucked.items() if cards}),
    }


def _automa_parts(state: GameState, seat: int, automa: Automa) -> dict[str, Breakdown]:
    points = automa_points(state, seat)
    birds = [Breakdown(card_name(bird), bird.points, birds=(bird,)) for bird in automa.face_up]
    if n := len(automa.face_down):
        label = tr("points.automa.face_down", n=n, each=points.level.face_down_points)
        birds.append(Breakdown(label, points.face_down))
    caches = tr("points.automa.caches", n=automa.caches, per=points.level.tokens_per_egg)
    eggs = [
        Breakdown(tr("points.automa.eggs"), points.eggs),
        Breakdown(caches, points.caches),
    ]
    return {"birds": _sum_of(birds), "eggs": _sum_of(eggs)}


def _groups(state: GameState, player: Seat) -> Breakdown:
    largest, *others = groups(state.content.spaces, player.tokens) or [[]]
    details = [tr("points.group", spaces=listing(largest))] if largest else []
    if others:
        apart = sorted(space for group in others for space in group)
        details.append(tr("points.apart", spaces=listing(apart)))
    return Breakdown("", len(largest), details=tuple(details), spaces=tuple(largest))
