"""A plan in words: what to do, why, and what it prepares."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Final

from wingspan_asia.bots.hint_reasons import progress, reasons_for, space_reasons
from wingspan_asia.bots.plans import NextPlay, Plan, PlannedMove
from wingspan_asia.bots.valuation import Valuation
from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine import moves as m
from wingspan_asia.language import listing, tr
from wingspan_asia.text.moves import move_command, move_label
from wingspan_asia.text.names import card_name, food_count, habitat_name, short_name, the_habitat

# Picks that are told together, by their key in the catalogue.
_KINDS: Final[dict[type[m.Move], str]] = {
    m.TakeDie: "food",
    m.TakeSplitDie: "food",
    m.GainFood: "supply",
    m.LayEgg: "eggs",
    m.DrawFromTray: "cards",
    m.DrawFromDeck: "cards",
    m.KeepCard: "keep",
    m.KeepFood: "keep",
}
# The table proposes these by itself, so a plan names one only where the hint is about it.
_Implied = m.PayFood | m.PayInFull | m.PlayAsUsual | m.Skip | m.EndTurn | m.PlaceToken


def plan_steps(plan: Plan) -> list[str]:
    """Commands, in the order in which to follow them."""
    first = plan.moves[0]
    steps: list[str] = []
    powers = listing([short_name(bird) for bird in plan.powers])
    told = [each for each in plan.moves if each is first or _places(each) or not _is_implied(each)]
    action = first.move if isinstance(first.move, m.RowAction) else None
    if action and len(told) == 1 and powers and not plan.new_dice:
        return [tr("bots.plan.powers_only", habitat=the_habitat(action.habitat), birds=powers)]
    for at, (kind, group) in enumerate(groupby(told, key=lambda each: _kind(each, first))):
        picks = list(group)
        if not kind:
            steps += chain.from_iterable(_commands(each, first) for each in picks)
        elif at == 1 and action and kind == ROW_ACTION[action.habitat]:
            steps[0] = tr("bots.plan.action", action=steps[0], things=_things(picks, brief=True))
        else:
            steps.append(tr(f"bots.plan.{kind}", things=_things(picks, brief=False)))
    if plan.new_dice:
        steps.append(tr("bots.plan.new_dice", n=plan.new_dice))
    if powers:
        steps.append(tr("bots.plan.powers", birds=powers))
    runs = ((step, len(list(same))) for step, same in groupby(steps))
    return [tr("bots.plan.times", step=step, n=n) for step, n in runs]


def _places(planned: PlannedMove) -> bool:
    return planned.on_reset or planned.space is not None


def _is_implied(planned: PlannedMove) -> bool:
    return isinstance(planned.move, _Implied) or planned.question.topic == "pay_eggs"


def _kind(planned: PlannedMove, first: PlannedMove) -> str | None:
    if planned.question.topic == "hunt_on":
        return None
    # Where the question is which die to take, it matters that it is the split one.
    return (
        None
        if planned is first and isinstance(first.move, m.TakeSplitDie)
        else _KINDS.get(type(planned.move))
    )


def _commands(planned: PlannedMove, first: PlannedMove) -> Iterator[str]:
    move = planned.move
    if isinstance(move, m.Skip) and planned is first:
        yield _declining(planned)
    elif planned.renews:
        yield tr(f"bots.plan.for_new.{planned.renews}", step=move_command(move))
    elif isinstance(move, m.DrawFromDeck):
        yield tr("bots.plan.hunt_on")
    elif isinstance(move, m.KeepBonusCard):
        yield tr(
            "bots.plan.bonus_card" if planned is first else "bots.plan.with_bonus_card",
            card=card_name(move.bonus),
        )
    elif isinstance(move, m.MoveBird) and (other := planned.question.other) not in (
        None,
        planned.question.seat,
    ):
        player, habitat = planned.seen.seats[other].name, habitat_name(move.habitat)
        yield tr("bots.plan.give_bird", bird=card_name(move.bird), player=player, habitat=habitat)
    elif not isinstance(move, m.PlaceToken | m.PlaceOnReset) and (
        planned is first or not _is_implied(planned)
    ):
        yield move_command(move)
    if planned.on_reset:
        yield tr("bots.plan.reset_space")
    if planned.space:
        is_asked = planned is first and isinstance(move, m.PlaceToken)
        yield tr("bots.plan.token" if is_asked else "bots.plan.with_token", space=planned.space)


def _declining(planned: PlannedMove) -> str:
    """It names the power, since the plan may go on to use others."""
    question = planned.question
    label = move_label(planned.seen, question, planned.move)
    offered = [move.bird for move in question.moves if isinstance(move, m.UsePower)]
    birds = offered if question.topic == "use" else [question.power] if question.power else []
    if birds and label == tr("moves.skip.label.power"):
        return tr("bots.plan.unused", birds=listing([card_name(bird) for bird in birds]))
    return label


def _things(picks: Sequence[PlannedMove], brief: bool) -> str:
    moves = [each.move for each in picks]
    things = [card_name(move.card) for move in moves if isinstance(move, m.DrawFromTray | m.KeepCard)]
    if n := moves.count(m.DRAW_DECK):
        from_deck = tr("bots.plan.from_deck", n=n) if brief else tr("bots.plan.cards_from_deck", n=n)
        things.insert(0 if moves[0] == m.DRAW_DECK else len(things), from_deck)
    foods = (
        move.food for move in moves if isinstance(move, m.TakeDie | m.TakeSplitDie | m.GainFood | m.KeepFood)
    )
    things += (food_count(food, n) for food, n in Counter(foods).items())
    for bird, n in Counter(move.bird for move in moves if isinstance(move, m.LayEgg)).items():
        key = "bots.plan.on_bird" if brief or things else "bots.plan.eggs_on_bird"
        things.append(tr(key, n=n, bird=short_name(bird)))
    return listing(things)


def plan_reasons(plan: Plan, next_play: NextPlay | None) -> list[list[str]]:
    """The facts that speak for each of its moves, the weightiest first."""
    first, *later = plan.moves
    each: list[Iterator[str]] = []
    eggs = sum(isinstance(planned.move, m.LayEgg) for planned in plan.moves)
    lays_several = isinstance(first.move, m.LayEgg) and eggs > 1
    if isinstance(first.move, m.RowAction) or lays_several:
        counts = progress(first.seen, first.seen.seats[plan.seat], plan.after.seats[plan.seat])
        each.append(chain([tr("bots.hint.egg_points", n=eggs)] if eggs else (), counts))
    for planned in plan.moves:
        if _has_own_reasons(planned, first, next_play) and not (lays_several and planned is first):
            each.append(reasons_for(Valuation(planned.seen), planned.move))
        if planned.space:
            each.append(space_reasons(planned.seen, plan.seat, planned.space))
    if _is_opening(first) and later and isinstance(later[-1].move, m.KeepBonusCard):
        each.append(reasons_for(Valuation(later[-1].seen), later[-1].move))
    told: set[str] = set()
    found = []
    for reasons in map(list, each):
        if new := [reason for reason in dict.fromkeys(reasons) if reason not in told]:
            found.append(new)
            told.update(new)
    if not found and isinstance(first.move, m.RowAction) and (last_resort := list(_row_reasons(plan))):
        found.append(last_resort[:1])
    return found


def _row_reasons(plan: Plan) -> Iterator[str]:
    """For an action whose picks have no reason of their own."""
    yields = Valuation(plan.moves[0].seen).yields
    gains = filter(None, (yields.of_bird(bird).main_gain for bird in plan.powers))
    yield from (tr(f"bots.hint.row_powers.{thing}") for thing in gains)
    if any(isinstance(planned.move, m.DrawFromDeck) for planned in plan.moves):
        yield tr("bots.hint.more_choice")


def _has_own_reasons(planned: PlannedMove, first: PlannedMove, next_play: NextPlay | None) -> bool:
    move = planned.move
    if isinstance(move, m.PlaceToken) or _is_opening(planned):
        return False
    if isinstance(move, m.TakeDie | m.TakeSplitDie | m.GainFood | m.RerollFeeder):
        # The bird to come says better what the food is for.
        return not next_play and (planned is first or isinstance(first.move, m.ForestAction))
    return planned is first or isinstance(move, m.Play | m.DrawFromTray | m.PlaceOnReset)


def _is_opening(planned: PlannedMove) -> bool:
    """Its five picks are good together, and not one by one."""
    return planned.question.topic == "keep_five"


def next_turn_text(plan: Plan, play: NextPlay | None) -> str:
    """A sentence, or nothing."""
    if not play:
        return ""
    first = plan.moves[0]
    is_named = any(play.card in planned.move.values().values() for planned in plan.moves)
    if play.card in first.seen.table_of(plan.seat).tray and not is_named:
        return f"{tr('bots.plan.next.by_power', bird=card_name(play.card))} {_next_turn(plan, play)}"
    return _next_turn(plan, play)


def _next_turn(plan: Plan, play: NextPlay) -> str:
    bird = card_name(play.card)
    if play.things_lacking:
        lacking = [food_count(food, n) for food, n in Counter(play.lacking).items()]
        if play.card.cost_is_choice and lacking:
            lacking = [listing([food_count(food, 1) for food in play.card.cost], "or")]
        if play.eggs_lacking:
            lacking.append(tr("events.eggs", n=play.eggs_lacking))
        return tr("bots.plan.next.lacks", bird=bird, things=listing(lacking))
    when = "first" if plan.moves[0].seen.phase == "setup" else "usual"
    text = tr(f"bots.plan.next.{when}", bird=bird, habitat=the_habitat(play.habitat))
    if not play.space:
        return f"{text}."
    after = plan.after
    round_ = after.round + (not after.turns_left(plan.seat, after.round))
    reason = next(space_reasons(after, plan.seat, play.space, round_), None)
    return f"{text}; {reason}." if reason else f"{text}, {tr('bots.plan.next.token', space=play.space)}."
