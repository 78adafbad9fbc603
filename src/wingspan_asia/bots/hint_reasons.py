"""The facts that speak for a move, as clauses in the user's language and the weightiest first."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from wingspan_asia.bots.forecasts import bonus_outlook, territory, token_count
from wingspan_asia.bots.heuristic import Heuristic
from wingspan_asia.bots.yields import yield_of
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import ClearTray, Hunt, Step
from wingspan_asia.content.terms import ROW_ACTION, Habitat
from wingspan_asia.engine import (
    GameState,
    Seat,
    bonus_progress,
    can_pay_food,
    costs,
    depends_on_birds_only,
    goal_count,
    matches,
    moves,
)
from wingspan_asia.engine.moves import ROW_ACTIONS, Move
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import card_name, food_name, short_name

Clauses = Iterator[str]


def grounds(mind: Heuristic, move: Move) -> Clauses:
    if isinstance(step := mind.question.step, Hunt) and not isinstance(move, moves.Skip):
        yield tr("bots.hint.prey", total=mind.question.wingspan, under=step.under)
    elif type(move) in _GROUNDS:
        yield from _GROUNDS[type(move)](mind, move)
    elif has_text(key := f"bots.hint.verb.{move.verb}"):
        yield tr(key)


def _progress(state: GameState, seat: Seat, after: Seat) -> Clauses:
    """The bonus cards and goals whose count is higher in `after`."""
    for card in seat.bonus:
        if bonus_progress(after, card).n > bonus_progress(seat, card).n:
            yield tr("bots.hint.bonus", card=card_name(card))
    spaces = state.content.spaces
    for round_, goal in enumerate(state.goals[state.round - 1 :], state.round):
        if not goal.fewest and goal_count(goal, spaces, after) > goal_count(goal, spaces, seat):
            yield tr("bots.hint.goal", round=round_)


def _with_bird(seat: Seat, card: Bird, habitat: Habitat) -> Seat:
    after = seat.copy()
    after.put_bird(card, habitat)
    return after


def _main_gain(steps: tuple[Step, ...]) -> str | None:
    amounts = yield_of(steps)._asdict()
    thing = max(("points", "eggs", "food", "cards"), key=amounts.__getitem__)
    return thing if amounts[thing] else None


def _power(card: Bird) -> Clauses:
    if card.power and (thing := _main_gain(card.power.do)):
        yield tr(f"bots.hint.power.{thing}")


def _in_return(mind: Heuristic) -> Clauses:
    if (step := mind.question.step) and mind.reward() > 0 and (thing := _main_gain(step.then)):
        yield tr(f"bots.hint.in_return.{thing}")


def _play(mind: Heuristic, move: moves.Play) -> Clauses:
    card, habitat = move.card, move.habitat
    yield tr("bots.hint.points", n=card.points)
    yield from _progress(mind.state, mind.seat, _with_bird(mind.seat, card, habitat))
    row = mind.seat.rows[habitat]
    if mind.aviary.turns > 2 and (n := row.with_bird(card).gain) > row.gain:
        yield tr("bots.hint.row_grows", gain=tr(f"bots.hint.gain.{ROW_ACTION[habitat]}", n=n))
    if mind.aviary.turns > 2:
        yield from _power(card)


def _row_action(mind: Heuristic, move: moves.RowAction) -> Clauses:
    action, seat = ROW_ACTION[move.habitat], mind.seat
    row = seat.rows[move.habitat]
    n = row.gain
    if action == "eggs":
        n = min(n, sum(seat.egg_room(bird) for bird in seat.eggs))
    yield tr(f"bots.hint.gain.{action}", n=n)
    for entry in mind.agenda:
        bird = short_name(entry.card)
        if action == "food" and not can_pay_food(seat, entry.card):
            yield tr("bots.hint.needs_food", bird=bird)
            break
        if action == "eggs" and n and entry.prospect.eggs > sum(seat.eggs.values()):
            yield tr("bots.hint.needs_eggs", bird=bird, n=entry.prospect.eggs)
            break
    if action == "cards" and not mind.agenda:
        yield tr("bots.hint.weak_hand" if seat.hand else "bots.hint.empty_hand")
    if brown := len(row.brown_powers):
        yield tr("bots.hint.brown", n=brown)


def _food(mind: Heuristic, move: moves.GainFood) -> Clauses:
    seat, food = mind.seat, move.food
    after = seat.copy()
    after.food[food] += 1
    cards = [*(entry.card for entry in mind.agenda), *seat.hand]
    eaters = [
        card
        for card in (*cards, *sorted(seat.held, key=mind.gain, reverse=True))
        if card.cost.count(food) > seat.food[food]
    ]
    if paid := [card for card in cards if can_pay_food(after, card) and not can_pay_food(seat, card)]:
        yield tr("bots.hint.pays_for", bird=short_name(paid[0]))
    elif eaters:
        yield tr("bots.hint.eaten_by", bird=short_name(eaters[0]), food=food_name(food))
    else:
        yield tr("bots.hint.spare_food")


def _card(mind: Heuristic, move: moves.DrawFromTray | moves.KeepCard) -> Clauses:
    card = move.card
    yield tr("bots.hint.points", n=card.points)
    if prospect := mind.aviary.prospect(card):
        yield from _progress(mind.state, mind.seat, _with_bird(mind.seat, card, prospect.habitat))
    if mind.state.phase == "setup":
        yield tr("bots.hint.costs", n=len(costs(card)[0]))
    elif can_pay_food(mind.seat, card):
        yield tr("bots.hint.affordable")
    yield from _power(card)


def _parting(mind: Heuristic, move: moves.DiscardCard | moves.TuckCard | moves.GiveCard) -> Clauses:
    if isinstance(step := mind.question.step, ClearTray):
        if matches(move.card, step.wanted):
            yield tr("bots.hint.earns_reward")
        return
    if isinstance(move, moves.TuckCard):
        yield tr("bots.hint.points", n=1)
    yield from _in_return(mind)
    if move.card in mind.seat.hand and all(entry.card is not move.card for entry in mind.agenda):
        yield tr("bots.hint.spare_card")
    elif mind.topic == "tuck_tray":
        yield tr("bots.hint.no_own_card")


def _lay(mind: Heuristic, move: moves.LayEgg) -> Clauses:
    after = mind.seat.copy()
    after.eggs[move.bird] += 1
    yield tr("bots.hint.points", n=1)
    yield from _progress(mind.state, mind.seat, after)
    yield tr("bots.hint.room", n=after.egg_room(move.bird))


def _spend_egg(mind: Heuristic, move: moves.DiscardEgg) -> Clauses:
    yield from _in_return(mind)
    without = mind.seat.copy()
    without.eggs[move.bird] -= 1
    if not any(_progress(mind.state, without, mind.seat)):
        yield tr("bots.hint.spare_egg")


def _spend_food(mind: Heuristic, move: moves.PayFood | moves.DiscardFood) -> Clauses:
    tokens = move.foods if isinstance(move, moves.PayFood) else (move.food,)
    after = mind.seat.copy()
    for food in tokens:
        after.food[food] -= 1
    if isinstance(move, moves.PayFood):
        yield tr("bots.hint.costs", n=len(tokens))
    yield from _in_return(mind)
    if kept := [entry.card for entry in mind.agenda if entry.card.cost and can_pay_food(after, entry.card)]:
        yield tr("bots.hint.still_pays_for", bird=short_name(kept[0]))
    elif not any(food in card.cost for card in mind.seat.hand for food in tokens):
        yield tr("bots.hint.nobody_eats")


def _place(mind: Heuristic, move: moves.PlaceToken) -> Clauses:
    content, seat = mind.state.content, mind.seat
    after = seat.copy()
    after.tokens |= {move.space}
    before, now = (territory(content, own.tokens, frozenset()).largest for own in (seat, after))
    if now > max(before, 1):
        yield tr("bots.hint.group", n=now)
    if (space := content.spaces[move.space]).bonus:
        yield tr(f"bots.hint.space.{space.region}")
    yield from _progress(mind.state, mind.seat, after)
    goal = mind.state.goals[mind.state.round - 1]
    if goal.fewest and token_count(content, goal, after.tokens) == token_count(content, goal, seat.tokens):
        yield tr("bots.hint.harmless")


def _bonus_card(
    mind: Heuristic, move: moves.KeepBonusCard | moves.CopyBonusCard | moves.ScoreBonusCard
) -> Clauses:
    card, seat = move.bonus, mind.seat
    count, points, _ = bonus_progress(seat, card)
    if points or not isinstance(move, moves.KeepBonusCard):
        yield tr("bots.hint.worth_now", n=points)
    if isinstance(move, moves.KeepBonusCard):
        if card.counts == "birds" and depends_on_birds_only(card):
            yield tr("bots.hint.in_hand", n=sum(matches(bird, card.among) for bird in seat.hand))
        yield tr(
            "bots.hint.outlook", n=round(bonus_outlook(mind.state.content, card, count, mind.aviary.turns))
        )


def _reroll(mind: Heuristic, move: Move) -> Clauses:
    there = mind.foods_in_feeder()
    missing = [food for entry in mind.agenda for food in entry.bill.lacking if food not in there]
    yield tr("bots.hint.not_in_feeder", food=food_name(missing[0])) if missing else tr("bots.hint.new_dice")


def _skip(mind: Heuristic, move: Move) -> Clauses:
    if has_text(key := f"bots.hint.skip.{mind.topic}"):
        yield tr(key)


_GROUNDS: Final[dict[type[Move], Callable[[Heuristic, Any], Clauses]]] = {
    moves.Play: _play,
    **dict.fromkeys(map(type, ROW_ACTIONS), _row_action),
    **dict.fromkeys(
        (moves.GainFood, moves.TakeDie, moves.TakeSplitDie, moves.KeepFood, moves.UncacheFood), _food
    ),
    **dict.fromkeys((moves.DrawFromTray, moves.KeepCard), _card),
    **dict.fromkeys((moves.DiscardCard, moves.TuckCard, moves.GiveCard), _parting),
    **dict.fromkeys((moves.PayFood, moves.DiscardFood), _spend_food),
    **dict.fromkeys((moves.KeepBonusCard, moves.CopyBonusCard, moves.ScoreBonusCard), _bonus_card),
    **dict.fromkeys((moves.RerollFeeder, moves.ResetFeeder), _reroll),
    **dict.fromkeys(
        (moves.CacheFood, moves.CacheSplitDie, moves.TuckFromDeck),
        lambda *_: iter([tr("bots.hint.points", n=1)]),
    ),
    **dict.fromkeys((moves.UsePower, moves.PickPower), lambda mind, move: _power(move.bird)),
    moves.LayEgg: _lay,
    moves.DiscardEgg: _spend_egg,
    moves.PlaceToken: _place,
    moves.RollAgain: lambda mind, move: iter([tr("bots.hint.odds", percent=round(100 * mind.question.odds))]),
    moves.Skip: _skip,
}
