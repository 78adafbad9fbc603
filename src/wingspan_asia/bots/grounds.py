"""The facts that speak for a move, as clauses in the user's language and the weightiest first."""

from collections.abc import Callable, Iterator
from typing import Final

from wingspan_asia.bots.aviary import goes_by_birds
from wingspan_asia.bots.instinct import Instinct
from wingspan_asia.bots.outlook import bonus_outlook, territory, token_count
from wingspan_asia.bots.yields import yield_of
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Step
from wingspan_asia.content.terms import Habitat
from wingspan_asia.engine import mat
from wingspan_asia.engine.bonus import progress
from wingspan_asia.engine.goals import goal_count
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.payment import costs, tokens_needed
from wingspan_asia.engine.powers.eggs import room
from wingspan_asia.engine.selectors import is_kind
from wingspan_asia.engine.state import GameState, Seat
from wingspan_asia.engine.turn import ROW_ACTIONS, row_yield
from wingspan_asia.language import has_text, tr
from wingspan_asia.text.names import card_name, food_name, short_name

Clauses = Iterator[str]


def grounds(mind: Instinct, move: Move) -> Clauses:
    if mind.topic == "hunt_on" and move.verb != "skip":
        yield tr("bots.hint.prey", **mind.question.details(mind.state))
    elif move.verb in _GROUNDS:
        yield from _GROUNDS[move.verb](mind, move)
    elif has_text(key := f"bots.hint.verb.{move.verb}"):
        yield tr(key)


def _progress(state: GameState, seat: Seat, after: Seat) -> Clauses:
    """The bonus cards and goals whose count is higher in `after`."""
    for card in seat.bonus:
        if progress(after, card).n > progress(seat, card).n:
            yield tr("bots.hint.bonus", card=card_name(card))
    spaces = state.content.spaces
    for round_, goal in enumerate(state.goals[state.round - 1 :], state.round):
        if not goal.fewest and goal_count(goal, spaces, after) > goal_count(goal, spaces, seat):
            yield tr("bots.hint.goal", round=round_)


def _with_bird(seat: Seat, card: Bird, habitat: Habitat) -> Seat:
    after = seat.copy()
    mat.put_bird(after, card, habitat)
    return after


def _affords(seat: Seat, card: Bird) -> bool:
    return tokens_needed(costs(card), seat.food) <= sum(seat.food.values())


def _main_gain(steps: tuple[Step, ...]) -> str | None:
    amounts = yield_of(steps)._asdict()
    thing = max(("points", "eggs", "food", "cards"), key=amounts.__getitem__)
    return thing if amounts[thing] else None


def _power(card: Bird) -> Clauses:
    if card.power and (thing := _main_gain(card.power.do)):
        yield tr(f"bots.hint.power.{thing}")


def _in_return(mind: Instinct) -> Clauses:
    if mind.reward() > 0 and (thing := _main_gain(mind.question.step.then)):
        yield tr(f"bots.hint.in_return.{thing}")


def _play(mind: Instinct, move: Move) -> Clauses:
    card, habitat = move.what, move.where
    yield tr("bots.hint.points", n=card.points)
    yield from _progress(mind.state, mind.seat, _with_bird(mind.seat, card, habitat))
    row = next(row for row in ROW_ACTIONS.values() if row.habitat == habitat)
    birds = len(mind.seat.rows[habitat])
    if mind.aviary.turns > 2 and (n := row_yield(row, birds + 1)[0]) > row_yield(row, birds)[0]:
        yield tr("bots.hint.row_grows", gain=tr(f"bots.hint.gain.{row.action}", n=n))
    if mind.aviary.turns > 2:
        yield from _power(card)


def _row_action(mind: Instinct, move: Move) -> Clauses:
    row, seat = ROW_ACTIONS[move.verb], mind.seat
    birds = seat.rows[row.habitat]
    n, _ = row_yield(row, len(birds))
    if row.action == "eggs":
        n = min(n, sum(room(seat, bird) for bird in seat.eggs))
    yield tr(f"bots.hint.gain.{row.action}", n=n)
    for entry in mind.agenda:
        bird = short_name(entry.card)
        if row.action == "food" and not _affords(seat, entry.card):
            yield tr("bots.hint.needs_food", bird=bird)
            break
        if row.action == "eggs" and n and entry.prospect.eggs > sum(seat.eggs.values()):
            yield tr("bots.hint.needs_eggs", bird=bird, n=entry.prospect.eggs)
            break
    if row.action == "cards" and not mind.agenda:
        yield tr("bots.hint.weak_hand" if seat.hand else "bots.hint.empty_hand")
    if brown := sum(bird.color == "brown" for bird in birds):
        yield tr("bots.hint.brown", n=brown)


def _food(mind: Instinct, move: Move) -> Clauses:
    seat, food = mind.seat, move.what
    after = seat.copy()
    after.food[food] += 1
    cards = [*(entry.card for entry in mind.agenda), *seat.hand]
    eaters = [
        card
        for card in (*cards, *sorted(seat.held, key=mind.gain, reverse=True))
        if card.cost.count(food) > seat.food[food]
    ]
    if paid := [card for card in cards if _affords(after, card) and not _affords(seat, card)]:
        yield tr("bots.hint.pays_for", bird=short_name(paid[0]))
    elif eaters:
        yield tr("bots.hint.eaten_by", bird=short_name(eaters[0]), food=food_name(food))
    else:
        yield tr("bots.hint.spare_food")


def _card(mind: Instinct, move: Move) -> Clauses:
    card = move.what
    yield tr("bots.hint.points", n=card.points)
    if prospect := mind.aviary.prospect(card):
        yield from _progress(mind.state, mind.seat, _with_bird(mind.seat, card, prospect.habitat))
    if mind.state.phase == "setup":
        yield tr("bots.hint.costs", n=len(costs(card)[0]))
    elif _affords(mind.seat, card):
        yield tr("bots.hint.affordable")
    yield from _power(card)


def _parting(mind: Instinct, move: Move) -> Clauses:
    if mind.topic == "clear_tray":
        if is_kind(move.what, mind.question.step.wanted):
            yield tr("bots.hint.earns_reward")
        return
    if move.verb == "tuck":
        yield tr("bots.hint.points", n=1)
    yield from _in_return(mind)
    if move.what in mind.seat.hand and all(entry.card is not move.what for entry in mind.agenda):
        yield tr("bots.hint.spare_card")
    elif mind.topic == "tuck_tray":
        yield tr("bots.hint.no_own_card")


def _lay(mind: Instinct, move: Move) -> Clauses:
    after = mind.seat.copy()
    after.eggs[move.what] += 1
    yield tr("bots.hint.points", n=1)
    yield from _progress(mind.state, mind.seat, after)
    yield tr("bots.hint.room", n=room(after, move.what))


def _spend_egg(mind: Instinct, move: Move) -> Clauses:
    yield from _in_return(mind)
    without = mind.seat.copy()
    without.eggs[move.what] -= 1
    if not any(_progress(mind.state, without, mind.seat)):
        yield tr("bots.hint.spare_egg")


def _spend_food(mind: Instinct, move: Move) -> Clauses:
    tokens = move.what if move.verb == "pay" else (move.what,)
    after = mind.seat.copy()
    for food in tokens:
        after.food[food] -= 1
    if move.verb == "pay":
        yield tr("bots.hint.costs", n=len(tokens))
    yield from _in_return(mind)
    if kept := [entry.card for entry in mind.agenda if entry.card.cost and _affords(after, entry.card)]:
        yield tr("bots.hint.still_pays_for", bird=short_name(kept[0]))
    elif not any(food in card.cost for card in mind.seat.hand for food in tokens):
        yield tr("bots.hint.nobody_eats")


def _place(mind: Instinct, move: Move) -> Clauses:
    content, seat = mind.state.content, mind.seat
    after = seat.copy()
    after.tokens |= {move.what}
    before, now = (territory(content, own.tokens, frozenset()).largest for own in (seat, after))
    if now > max(before, 1):
        yield tr("bots.hint.group", n=now)
    if (space := content.spaces[move.what]).bonus:
        yield tr(f"bots.hint.space.{space.region}")
    yield from _progress(mind.state, mind.seat, after)
    goal = mind.state.goals[mind.state.round - 1]
    if goal.fewest and token_count(content, goal, after.tokens) == token_count(content, goal, seat.tokens):
        yield tr("bots.hint.harmless")


def _bonus_card(mind: Instinct, move: Move) -> Clauses:
    card, seat = move.what, mind.seat
    count, points, _ = progress(seat, card)
    if points or move.verb != "keep_bonus":
        yield tr("bots.hint.worth_now", n=points)
    if move.verb == "keep_bonus":
        if card.counts == "birds" and goes_by_birds(card):
            yield tr("bots.hint.in_hand", n=sum(is_kind(bird, card.among) for bird in seat.hand))
        yield tr(
            "bots.hint.outlook", n=round(bonus_outlook(mind.state.content, card, count, mind.aviary.turns))
        )


def _reroll(mind: Instinct, move: Move) -> Clauses:
    there = mind.foods_in_feeder()
    missing = [food for entry in mind.agenda for food in entry.bill.lacking if food not in there]
    yield tr("bots.hint.not_in_feeder", food=food_name(missing[0])) if missing else tr("bots.hint.new_dice")


def _skip(mind: Instinct, move: Move) -> Clauses:
    if has_text(key := f"bots.hint.skip.{mind.topic}"):
        yield tr(key)


_GROUNDS: Final[dict[str, Callable[[Instinct, Move], Clauses]]] = {
    "play": _play,
    **dict.fromkeys(ROW_ACTIONS, _row_action),
    **dict.fromkeys(("gain", "take", "take_split", "keep_food", "uncache"), _food),
    **dict.fromkeys(("draw", "keep"), _card),
    **dict.fromkeys(("discard", "tuck", "give"), _parting),
    **dict.fromkeys(("pay", "discard_food"), _spend_food),
    **dict.fromkeys(("keep_bonus", "copy_bonus", "score"), _bonus_card),
    **dict.fromkeys(("reroll", "reset_feeder"), _reroll),
    **dict.fromkeys(("cache", "cache_split", "tuck_deck"), lambda *_: iter([tr("bots.hint.points", n=1)])),
    **dict.fromkeys(("use", "copy"), lambda mind, move: _power(move.what)),
    "lay": _lay,
    "discard_egg": _spend_egg,
    "place": _place,
    "roll_again": lambda mind, move: iter([tr("bots.hint.odds", **mind.question.details(mind.state))]),
    "skip": _skip,
}
