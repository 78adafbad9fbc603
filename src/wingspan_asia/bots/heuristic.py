"""Choosing a move without looking ahead. It is how `easy` plays, and how every rollout finishes its turn.

A kind of move may have a written value here. One that has none is tried out: see `trials.py`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from wingspan_asia.bots.forecasts import expected_bonus_points
from wingspan_asia.bots.hand_plan import turn_value
from wingspan_asia.bots.map_value import groups_on_map, map_outlook, reset_value, token_value
from wingspan_asia.bots.network_valuation import careful_valuation
from wingspan_asia.bots.power_yields import odds_of_prey
from wingspan_asia.bots.valuation import NEVER, Valuation
from wingspan_asia.content.steps import (
    ClearTray,
    Gain,
    Gamble,
    Hunt,
    Lay,
    Pay,
    PayCards,
    PlayBird,
    Players,
    ResetFeeder,
    ResetTray,
    Steal,
)
from wingspan_asia.content.terms import FOODS_ON, ROW_ACTION
from wingspan_asia.engine import (
    GameState,
    advance,
    bonus_progress,
    has_play_options,
    matches,
    moves,
    play_plans,
    question,
    sample,
    view,
)
from wingspan_asia.engine.moves import Move

BLOCKING: Final = 0.15  # the points for taking a space, for each token that it would add to the rival's group


def heuristic_move(state: GameState, among: Sequence[Move] = ()) -> Move:
    """Among equal moves the first wins, and the engine offers the usual one first."""
    return max(among or state.moves, key=partial(move_value, careful_valuation(state)))


def quick_move(state: GameState) -> Move:
    """The same at rough prices, which will do for the rivals in a search."""
    return max(state.moves, key=partial(move_value, Valuation(state)))


def move_value(values: Valuation, move: Move) -> float:
    """Roughly the points that a move brings over skipping."""
    estimate = _MOVE_VALUES.get(type(move), _by_trial)
    if (
        values.topic == "either"
        and estimate is not _by_trial
        and (option := values.question.options.get(move))
    ):
        # The move is only the first pick of its option.
        picks = n if isinstance(n := getattr(option, "n", 1), int) else 1
        return picks * estimate(values, move) + values.worth(values.yields.of_steps(option.then))
    return estimate(values, move)


def _by_trial(values: Valuation, move: Move) -> float:
    return values.trials.value(move, values.prices)


def _constant(value: float) -> Callable[[Valuation, Move], float]:
    return lambda values, move: value


# Actions


def _play(values: Valuation, move: moves.Play) -> float:
    if has_play_options(move.card):
        gain = values.way_played(move.card, move.habitat, values.best_way(move.card, move.habitat))
    else:
        gain = values.card_played(move.card, move.habitat)
    return gain + turn_value(values.mat, values.egg_room) + 1


def _way(values: Valuation, move: Move) -> float:
    card, habitat = values.question.bird, values.question.habitat
    assert card
    assert habitat
    way = next(plan.way for plan in play_plans(values.state, values.decider, card) if plan.way.move == move)
    return values.way_played(card, habitat, way)


def _buys_a_play(values: Valuation) -> bool:
    """Such a payment is worth as much as the bird that can then be played, which only trying it tells."""
    step = values.question.step if values.topic.startswith("cost_") else None
    return bool(step and step.then and isinstance(step.then[0], PlayBird))


def _pay_for_play(values: Valuation, move: Move, price: float) -> float:
    state = sample(view(values.state, values.decider), 0)
    advance(state, move)
    while (asked := question(state)) and asked.step is values.question.step and asked.done:
        advance(state, state.moves[0])
    if not asked or asked.topic != "play_another":
        return NEVER
    return max(map(partial(move_value, Valuation(state)), state.moves)) - 1 - price * values.question.left


def _row_action(values: Valuation, move: moves.RowAction) -> float:
    row, action = values.mat.row_values[move.habitat].whole, ROW_ACTION[move.habitat]
    next_play = values.plan[0] if values.plan else None
    if action == "eggs":
        needed = next_play is not None and next_play.placement.egg_cost > values.eggs
        return row._replace(eggs=min(row.eggs, values.egg_room)).at(values.prices) + needed
    needed = (next_play is not None and next_play.food.missing > 0) if action == "food" else next_play is None
    return row.at(values.prices) + 1.2 * needed


def _pay(values: Valuation, move: moves.PayFood) -> float:
    cheapest = next(other for other in values.state.moves if isinstance(other, moves.PayFood))
    return NEVER if len(move.foods) > len(cheapest.foods) else -sum(map(values.food_spent, move.foods))


def _place_token(values: Valuation, move: moves.PlaceToken) -> float:
    content, turns, tokens = values.state.content, values.mat.turns, values.seat.tokens
    others = values.state.seats[values.decider - 1].tokens
    value = token_value(content, tokens, others, values.goals, move.space)
    value += sum(map_outlook(content, tokens | {move.space}, others, turns))
    value -= sum(map_outlook(content, tokens, others, turns))
    return value + BLOCKING * groups_on_map(content, others, tokens).growth.get(move.space, 0)


def _place_on_reset(values: Valuation, move: Move) -> float:
    tokens, turns = values.seat.reset, values.mat.turns
    return 0.01 + reset_value(tokens + 1, turns) - reset_value(tokens, turns)


# Food


def _gain_food(values: Valuation, move: moves.GainFood) -> float:
    return values.food_gained(move.food)


def _roll_feeder(values: Valuation, move: moves.RerollFeeder | moves.ResetFeeder) -> float:
    free = isinstance(move, moves.RerollFeeder)
    if values.topic == "cache_die" and free:
        return 0.5
    if values.topic not in ("take", "either"):
        return NEVER
    state, step = values.state, values.question.step
    there = state.table_of(values.decider).foods_in_feeder
    wanted = [food for food in state.components.foods if not isinstance(step, Gain) or food in step.food]
    best = max((values.food_gained(food) for food in wanted if food not in there), default=0.01)
    return best * (0.8 if free else 0.6)


def _cache(values: Valuation, move: moves.CacheFood | moves.CacheSplitDie) -> float:
    own_food = values.topic in ("cache_own", "cache_gained", "either")
    return 1 + values.reward() - own_food * values.food_spent(move.food)


def _steal(values: Valuation, move: moves.StealFood) -> float:
    step = values.question.step
    loot = 1 if isinstance(step, Steal) and step.cache else values.food_gained(move.food)
    return loot + values.reward() + _lead(values, move.player)


def _hand_over_food(values: Valuation, move: moves.HandOverFood) -> float:
    return values.reward() - values.food_spent(move.food) - 0.4 - _lead(values, move.player)


def _remove_die(values: Valuation, move: moves.DiscardDie) -> float:
    """Among dice, the one whose food is needed least."""
    return values.reward() - 0.05 * max(map(values.food_gained, FOODS_ON[move.face]))


def _choose_player(values: Valuation, move: moves.ChoosePlayer) -> float:
    if not isinstance(step := values.question.step, Players):
        return _by_trial(values, move)
    return 0.05 + values.worth(values.yields.of_steps((step,))) - _lead(values, move.player)


def _lead(values: Valuation, player: str) -> float:
    """A tie-break between rivals: gifts go to whoever has the fewest birds, and thefts hit the leader."""
    return 0.001 * next(len(seat.eggs) for seat in values.state.seats if seat.name == player)


def _row_reset(values: Valuation) -> float:
    """What a new feeder or tray is worth before a row's gain; 0 for any other trade."""
    step, table = values.question.step, values.state.table_of(values.decider)
    if step and isinstance(step.then[0], ResetFeeder) and not table.may_reroll:
        foods = values.state.components.foods
        best_there = max(map(values.food_gained, table.foods_in_feeder))
        return 1.5 * (max(map(values.food_gained, foods)) - best_there) + 0.01
    if step and isinstance(step.then[0], ResetTray):
        best_there = max(map(values.card_held, table.tray_cards), default=0)
        return max(1.5 * values.card_price() - best_there, 0) * 0.5 + 0.01
    return 0


def _discard_food(values: Valuation, move: moves.DiscardFood) -> float:
    if _buys_a_play(values):
        return _pay_for_play(values, move, values.food_spent(move.food))
    if values.topic == "cost_food" and values.question.cause == "trade" and (reset := _row_reset(values)):
        return reset - values.food_spent(move.food)
    if values.seat.held_bonus:  # each further bonus card to choose from adds less
        return 2 * values.reward() / (1 + values.question.done) - values.food_spent(move.food)
    if values.topic != "swap_out":
        return values.reward() - values.food_spent(move.food)
    others = (food for food in values.state.components.foods if food != move.food)
    return max(map(values.food_gained, others), default=0) - values.food_spent(move.food) - 0.1


# Eggs


def _lay_egg(values: Valuation, move: moves.LayEgg) -> float:
    seat, step, eggs = values.seat, values.question.step, 1
    if isinstance(step, Lay) and step.eggless_row:
        eggs = sum(seat.egg_room(bird) > 0 for bird in seat.row_of(move.bird).birds)
    return eggs + values.egg_extra(move.bird, seat.eggs[move.bird] + 1)


def _discard_egg(values: Valuation, move: moves.DiscardEgg) -> float:
    if _buys_a_play(values):
        return _pay_for_play(values, move, 1 + values.egg_extra(move.bird, values.seat.eggs[move.bird]))
    needed = 0 if values.topic == "pay_eggs" else values.egg_spent() - 1
    step, on_bird = values.question.step, values.seat.eggs[move.bird]
    if isinstance(step, Pay) and step.all:
        reward = values.reward() * (on_bird if step.for_each else 1)
        return reward - needed - sum(1 + values.egg_extra(move.bird, nth + 1) for nth in range(on_bird))
    return values.reward() - 1 - needed - values.egg_extra(move.bird, on_bird)


# Cards


def _take_card(values: Valuation, move: moves.DrawFromTray | moves.KeepCard) -> float:
    return 0.11 + values.card_held(move.card)


def _draw_from_deck(values: Valuation, move: Move) -> float:
    if values.topic == "hunt_on" and isinstance(step := values.question.step, Hunt) and step.under:
        return _one_more_try(odds_of_prey(step.under - values.question.wingspan), values.question.caught)
    return 0.01 + values.card_price()


def _reset_tray(values: Valuation, move: Move) -> float:
    return 1.1 * values.card_price() if values.topic == "draw" and values.mat.turns > 2 else NEVER


def _new_tray_cards(values: Valuation, move: moves.RenewTray | moves.RefillTray) -> float:
    """Before a draw of one kind. A card that fits now is worth more, and a refill keeps it on offer."""
    if values.topic != "draw":
        return 0.1
    fitting = [other for other in values.state.moves if isinstance(other, moves.DrawFromTray)]
    if isinstance(move, moves.RefillTray) and fitting:
        return 0.01 + max(_take_card(values, other) for other in fitting)
    return 0.1 if isinstance(move, moves.RenewTray) else 0.05


def _tuck(values: Valuation, move: moves.TuckCard) -> float:
    if values.topic == "pay_cards" and isinstance(step := values.question.step, PayCards):
        saved = values.food_spent(step.food) if values.seat.food[step.food] else 2 * values.prices.food
        return 1 + saved - values.card_held(move.card)
    return (
        1 + values.reward() - (values.topic not in ("tuck_tray", "sift_either")) * values.card_held(move.card)
    )


def _discard_card(values: Valuation, move: moves.DiscardCard) -> float:
    if _buys_a_play(values):
        return _pay_for_play(values, move, values.card_held(move.card))
    if isinstance(step := values.question.step, ClearTray):
        return 1 if not values.question.caught and matches(move.card, step.wanted) else -1
    return values.reward() - values.card_held(move.card)


def _keep_bonus_card(values: Valuation, move: moves.KeepBonusCard | moves.DiscardBonusCard) -> float:
    count = bonus_progress(values.seat, move.bonus).n
    return expected_bonus_points(values.state.content, move.bonus, count, values.mat.turns)


def _score_bonus_card(values: Valuation, move: moves.ScoreBonusCard | moves.CopyBonusCard) -> float:
    return bonus_progress(values.seat, move.bonus).points + 0.1


# Powers


def _use_power(values: Valuation, move: moves.UsePower) -> float:
    yields = values.yields
    found = yields.of_steps(values.question.steps) if values.topic == "use" else yields.of_bird(move.bird)
    return 0.05 + values.worth(found)


def _move_bird(values: Valuation, move: moves.MoveBird) -> float:
    if values.topic == "give_bird":
        return values.reward() - move.bird.points - values.seat.eggs[move.bird] - 2
    return values.bird_moved(move.bird, move.habitat)


def _roll_again(values: Valuation, move: Move) -> float:
    if values.topic != "roll_again":
        return _by_trial(values, move)
    return _one_more_try(round(100 * values.question.odds) / 100, values.question.caught)


def _one_more_try(odds: float, caught: int) -> float:
    """A hit adds a point, and a miss loses all that was caught."""
    return odds * (caught + 1) - caught


def _reroll_dice(values: Valuation, move: Move) -> float:
    if not isinstance(step := values.question.step, Gamble):
        return _by_trial(values, move)
    return 1 if values.question.caught < step.need else -1


_MOVE_VALUES: Final[dict[type[Move], Callable[[Valuation, Any], float]]] = {
    moves.Play: _play,
    moves.ForestAction: _row_action,
    moves.GrasslandAction: _row_action,
    moves.WetlandAction: _row_action,
    moves.PlayAsUsual: _way,
    moves.PlaySideways: _way,
    moves.CoverBird: _way,
    moves.ReplaceBird: _way,
    moves.PayFood: _pay,
    moves.PayInFull: _constant(0),
    moves.IgnoreEgg: _constant(1),
    moves.IgnoreFood: _constant(1),
    moves.PlaceToken: _place_token,
    moves.PlaceOnReset: _place_on_reset,
    moves.Skip: _constant(0),
    moves.EndTurn: _constant(1),
    moves.GainFood: _gain_food,
    moves.TakeDie: _gain_food,
    moves.TakeSplitDie: _gain_food,
    moves.KeepFood: _gain_food,
    moves.RerollFeeder: _roll_feeder,
    moves.ResetFeeder: _roll_feeder,
    moves.CacheFood: _cache,
    moves.CacheSplitDie: _cache,
    moves.UncacheFood: lambda values, move: values.food_gained(move.food) - 1,
    moves.DiscardFood: _discard_food,
    moves.StealFood: _steal,
    moves.HandOverFood: _hand_over_food,
    moves.DiscardDie: _remove_die,
    moves.ChoosePlayer: _choose_player,
    moves.LayEgg: _lay_egg,
    moves.ChooseGroup: _constant(1),
    moves.DiscardEgg: _discard_egg,
    moves.DrawFromTray: _take_card,
    moves.KeepCard: _take_card,
    moves.DrawFromDeck: _draw_from_deck,
    moves.ResetTray: _reset_tray,
    moves.RenewTray: _new_tray_cards,
    moves.RefillTray: _new_tray_cards,
    moves.TuckCard: _tuck,
    moves.TuckFromDeck: _constant(1),
    moves.DiscardCard: _discard_card,
    moves.GiveCard: lambda values, move: values.reward() - values.card_held(move.card) - 0.4,
    moves.KeepBonusCard: _keep_bonus_card,
    moves.DiscardBonusCard: lambda values, move: values.reward() - _keep_bonus_card(values, move),
    moves.ScoreBonusCard: _score_bonus_card,
    moves.CopyBonusCard: _score_bonus_card,
    moves.UsePower: _use_power,
    moves.PickPower: lambda values, move: values.worth(values.yields.of_bird(move.bird)),
    moves.MoveBird: _move_bird,
    moves.RollAgain: _roll_again,
    moves.RerollDice: _reroll_dice,
    moves.StartWith: lambda values, move: 1 + (move.player == values.seat.name),
}
