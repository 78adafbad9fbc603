"""The facts that speak for a move, as clauses in the user's language and the most important first.

A kind of move may have written reasons here, or one text in the catalogue. For any other, a trial says what
it brings.
"""

from collections.abc import Callable, Iterator
from typing import Any, Final

from wingspan_asia.bots.effects import with_effect
from wingspan_asia.bots.forecasts import expected_bonus_points
from wingspan_asia.bots.valuation import Valuation
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import ClearTray, Hunt
from wingspan_asia.content.terms import ROW_ACTION, Habitat
from wingspan_asia.engine import (
    USUAL,
    GameState,
    Seat,
    Way,
    bonus_progress,
    can_pay_food,
    costs,
    counts_for,
    depends_on_birds_only,
    goal_count,
    groups,
    matches,
    moves,
    nectar_spoils_next,
    preview_token,
    put_on_mat,
)
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.text.names import card_name, food_name, short_name

Reasons = Iterator[str]


def reasons_for(values: Valuation, move: Move) -> Reasons:
    if isinstance(step := values.question.step, Hunt) and not isinstance(move, moves.Skip):
        yield tr("bots.hint.prey", total=values.question.wingspan, under=step.under)
    elif type(move) in _REASONS:
        yield from _REASONS[type(move)](values, move)
    elif has_text(key := f"bots.hint.verb.{move.verb}"):
        yield tr(key)
    elif thing := values.trials.outcome(move).main_gain:
        yield tr(f"bots.hint.in_return.{thing}")


def progress(state: GameState, seat: Seat, after: Seat) -> Reasons:
    """The bonus cards and goals whose count is higher in `after`."""
    for card in seat.bonus:
        if bonus_progress(after, card).n > bonus_progress(seat, card).n:
            yield tr("bots.hint.bonus", card=card_name(card))
    spaces = state.content.spaces
    if rounds := [
        round_
        for round_, goal in enumerate(state.goals[state.round - 1 :], state.round)
        if not goal.fewest and goal_count(goal, spaces, after) > goal_count(goal, spaces, seat)
    ]:
        yield tr("bots.hint.goal", goal=goals_of(state, rounds))


def goals_of(state: GameState, rounds: list[int]) -> str:
    if rounds == [state.round]:
        return tr("bots.hint.this_goal")
    return tr("bots.hint.later_goals", n=len(rounds), rounds=listing(list(map(str, rounds))))


def _with_bird(seat: Seat, card: Bird, habitat: Habitat, way: Way = USUAL) -> Seat:
    after = seat.copy()
    put_on_mat(after, card, habitat, way)
    return after


def _power_gain(values: Valuation, card: Bird) -> Reasons:
    if thing := values.yields.of_bird(card).main_gain:
        yield tr(f"bots.hint.power.{thing}")


def _in_return(values: Valuation) -> Reasons:
    if (
        (step := values.question.step)
        and values.reward() > 0
        and (thing := values.yields.of_steps(step.then).main_gain)
    ):
        yield tr(f"bots.hint.in_return.{thing}")


def _play(values: Valuation, move: moves.Play) -> Reasons:
    card, habitat = move.card, move.habitat
    if card.points:
        yield tr("bots.hint.points", n=card.points)
    way = values.best_way(card, habitat)
    after = _with_bird(values.seat, card, habitat, way)
    yield from progress(values.state, values.seat, after)
    if values.mat.turns > 2 and (n := after.rows[habitat].gain) > values.seat.rows[habitat].gain:
        yield tr("bots.hint.row_grows", gain=tr(f"bots.hint.gain.{ROW_ACTION[habitat]}", n=n))
    if values.mat.turns > 2:
        yield from _power_gain(values, card)


def _sideways(values: Valuation, move: moves.PlaySideways) -> Reasons:
    if (card := values.question.bird) and (habitat := values.question.habitat):
        n = values.seat.rows[habitat].with_bird(card, True).gain
        yield tr("bots.hint.row_grows", gain=tr(f"bots.hint.gain.{ROW_ACTION[habitat]}", n=n))


def _draw_cards(values: Valuation, move: Move) -> Reasons:
    if not values.plan and values.mat.turns > 1:
        yield tr("bots.hint.weak_hand" if values.seat.hand else "bots.hint.empty_hand")


def _gain_food(values: Valuation, move: moves.GainFood) -> Reasons:
    seat, food = values.seat, move.food
    after = seat.copy()
    after.food[food] += 1
    cards = [*(play.card for play in values.plan), *seat.hand]
    eaters = [
        card
        for card in (*cards, *sorted(seat.held, key=values.card_played, reverse=True))
        if card.cost.count(food) > seat.food[food]
    ]
    if paid := [card for card in cards if can_pay_food(after, card) and not can_pay_food(seat, card)]:
        yield tr("bots.hint.pays_for", bird=short_name(paid[0]))
    elif eaters:
        yield tr("bots.hint.eaten_by", bird=short_name(eaters[0]), food=tr(f"words.food_plural.{food}"))
    else:
        yield tr("bots.hint.wild_nectar" if food == "nectar" else "bots.hint.spare_food")


def _take_card(values: Valuation, move: moves.DrawFromTray | moves.KeepCard) -> Reasons:
    card = move.card
    yield tr("bots.hint.card_points", bird=short_name(card), n=card.points)
    if placement := values.mat.best_placement(card):
        yield from progress(values.state, values.seat, _with_bird(values.seat, card, placement.habitat))
    if values.state.phase == "setup":
        yield tr("bots.hint.costs", n=len(costs(card)[0]))
    elif can_pay_food(values.seat, card):
        yield tr("bots.hint.affordable")
    yield from _power_gain(values, card)


def _give_up_card(values: Valuation, move: moves.DiscardCard | moves.TuckCard | moves.GiveCard) -> Reasons:
    if isinstance(step := values.question.step, ClearTray):
        if matches(move.card, step.wanted):
            yield tr("bots.hint.earns_reward")
        return
    if isinstance(move, moves.TuckCard):
        yield tr("bots.hint.points", n=1)
        yield from (reason for reason in _in_return(values) if reason != tr("bots.hint.in_return.points"))
    else:
        yield from _in_return(values)
    if move.card in values.seat.hand and all(play.card is not move.card for play in values.plan):
        yield tr("bots.hint.spare_card")
    elif values.topic == "tuck_tray":
        yield tr("bots.hint.no_own_card")


def _lay(values: Valuation, move: moves.LayEgg) -> Reasons:
    after = values.seat.copy()
    after.eggs[move.bird] += 1
    yield tr("bots.hint.points", n=1)
    yield from progress(values.state, values.seat, after)
    yield tr("bots.hint.room", n=after.egg_room(move.bird))


def _spend_egg(values: Valuation, move: moves.DiscardEgg) -> Reasons:
    yield from _in_return(values)
    without = values.seat.copy()
    without.eggs[move.bird] -= 1
    if not any(progress(values.state, without, values.seat)):
        yield tr("bots.hint.spare_egg")


def _spend_food(values: Valuation, move: moves.PayFood | moves.DiscardFood) -> Reasons:
    tokens = move.foods if isinstance(move, moves.PayFood) else (move.food,)
    after = values.seat.copy()
    for food in tokens:
        after.food[food] -= 1
    if isinstance(move, moves.PayFood):
        yield tr("bots.hint.costs", n=len(tokens))
    yield from _in_return(values)
    if "nectar" in tokens:
        spoils = nectar_spoils_next(values.state, values.decider)
        yield tr("bots.hint.nectar_spoils" if spoils else "bots.hint.nectar_scores")
    if kept := [play.card for play in values.plan if play.card.cost and can_pay_food(after, play.card)]:
        yield tr("bots.hint.still_pays_for", bird=short_name(kept[0]))
    elif not any(food in card.cost for card in values.seat.hand for food in tokens):
        yield tr("bots.hint.nobody_eats")


def space_reasons(state: GameState, seat: int, space: str, in_round: int | None = None) -> Reasons:
    """For a token that is placed now, or else in that round.

    The first names the space, since a plan's other moves have their reasons beside it.
    """
    in_round = in_round or state.round
    spaces, tokens = state.content.spaces, state.seats[seat].tokens
    preview = preview_token(state, seat, space)
    keys = []
    if preview.group > 1:
        joins = len(groups(spaces, tokens | {space})) < len(groups(spaces, tokens))
        keys.append("joins" if joins else "largest" if preview.group > preview.largest else "group")
    rounds = [change.round for change in preview.goals if change.round >= in_round]
    if helped := [round_ for round_ in rounds if not state.goals[round_ - 1].fewest]:
        keys.append("goal")
    if spaces[space].bonus:
        keys.append(spaces[space].region)
    if state.goals[in_round - 1].fewest and in_round not in rounds:
        keys.append("harmless")
    for at, key in enumerate(keys):
        subject = tr("bots.hint.space.it") if at else space
        yield tr(f"bots.hint.space.{key}", space=subject, n=preview.group, goal=goals_of(state, helped))


def _bonus_card(
    values: Valuation,
    move: moves.KeepBonusCard | moves.CopyBonusCard | moves.ScoreBonusCard | moves.DiscardBonusCard,
) -> Reasons:
    card, seat = move.bonus, values.seat
    count, points, _ = bonus_progress(seat, card)
    if points or not isinstance(move, moves.KeepBonusCard):
        yield tr("bots.hint.worth_now", n=points)
    if isinstance(move, moves.KeepBonusCard):
        if card.counts == "birds" and depends_on_birds_only(card):
            yield tr("bots.hint.in_hand", n=sum(counts_for(bird, card) != "no" for bird in seat.hand))
        yield tr(
            "bots.hint.expected",
            n=round(expected_bonus_points(values.state.content, card, count, values.mat.turns)),
        )


def _reroll(values: Valuation, move: Move) -> Reasons:
    there = values.state.table_of(values.decider).foods_in_feeder
    missing = [food for play in values.plan for food in play.food.lacking if food not in there]
    yield tr("bots.hint.not_in_feeder", food=food_name(missing[0])) if missing else tr("bots.hint.new_dice")


def _one_point(values: Valuation, move: Move) -> Reasons:
    yield tr("bots.hint.points", n=1)


def _roll_again(values: Valuation, move: Move) -> Reasons:
    if odds := values.question.odds:
        yield tr("bots.hint.odds", percent=round(100 * odds))


def _no_reason(values: Valuation, move: Move) -> Reasons:
    """The move gains nothing by itself: the rest of its plan speaks for it."""
    return iter(())


def _skip(values: Valuation, move: Move) -> Reasons:
    others = [other for other in values.state.moves if other not in (move, *moves.RESETS)]
    if others and not with_effect(values.state, others):
        yield tr("bots.hint.nothing_to_gain")
    elif has_text(key := f"bots.hint.skip.{values.topic}"):
        yield tr(key)


_REASONS: Final[dict[type[Move], Callable[[Valuation, Any], Reasons]]] = {
    moves.Play: _play,
    moves.ForestAction: _no_reason,
    moves.GrasslandAction: _no_reason,
    moves.WetlandAction: _draw_cards,
    moves.GainFood: _gain_food,
    moves.TakeDie: _gain_food,
    moves.TakeSplitDie: _gain_food,
    moves.KeepFood: _gain_food,
    moves.UncacheFood: _gain_food,
    moves.PayFood: _spend_food,
    moves.DiscardFood: _spend_food,
    moves.RerollFeeder: _reroll,
    moves.ResetFeeder: _reroll,
    moves.CacheFood: _one_point,
    moves.CacheSplitDie: _one_point,
    moves.TuckFromDeck: _one_point,
    moves.LayEgg: _lay,
    moves.DiscardEgg: _spend_egg,
    moves.DrawFromTray: _take_card,
    moves.KeepCard: _take_card,
    moves.DiscardCard: _give_up_card,
    moves.TuckCard: _give_up_card,
    moves.GiveCard: _give_up_card,
    moves.KeepBonusCard: _bonus_card,
    moves.CopyBonusCard: _bonus_card,
    moves.DiscardBonusCard: _bonus_card,
    moves.ScoreBonusCard: _bonus_card,
    moves.UsePower: lambda values, move: _power_gain(values, move.bird),
    moves.PickPower: lambda values, move: _power_gain(values, move.bird),
    moves.PlaceToken: lambda values, move: space_reasons(values.state, values.decider, move.space),
    moves.RollAgain: _roll_again,
    moves.Skip: _skip,
    moves.PlayAsUsual: _no_reason,
    moves.PlaySideways: _sideways,
    moves.CoverBird: lambda values, move: iter([tr("bots.hint.for_free")]),
    moves.ReplaceBird: lambda values, move: iter([tr("bots.hint.no_eggs")]),
    moves.PayInFull: _no_reason,
    moves.RefillTray: _no_reason,
    moves.ChooseGroup: _no_reason,
    moves.MoveBird: _no_reason,
    moves.StartWith: _no_reason,
    moves.ChoosePlayer: _no_reason,
    moves.StealFood: _no_reason,
    moves.HandOverFood: _no_reason,
    moves.DiscardDie: _no_reason,
}
