"""The plan behind a move: its turn as far as the player can foresee it, and the bird to play next.

A plan is played in a sample, but ends before the first choice among dice or cards that only the sample shows.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wingspan_asia import engine
from wingspan_asia.bots.effects import is_same_turn, with_effect
from wingspan_asia.bots.evaluation import Evaluator
from wingspan_asia.bots.hand_plan import plan_hand
from wingspan_asia.bots.heuristic import heuristic_move
from wingspan_asia.bots.map_value import BONUS_SPACE
from wingspan_asia.bots.mat_value import mat_value
from wingspan_asia.bots.rollouts import MOST_DECISIONS, EndlessTurnError
from wingspan_asia.content.records import Bird, Card
from wingspan_asia.content.terms import CostFood, Habitat
from wingspan_asia.engine import GameState, view
from wingspan_asia.engine import events as ev
from wingspan_asia.engine.events import Event
from wingspan_asia.engine.moves import SKIP, DrawFromDeck, Move, UsePower
from wingspan_asia.engine.questions import Question


class PlannedMove(NamedTuple):
    seen: GameState  # the player's view just before it
    question: Question
    move: Move
    space: str | None  # where a token goes by it, which may take no question
    renews: Literal["feeder", "tray"] | None  # what a payment buys anew
    on_reset: bool = False  # a token goes to the reset space, which may take no question either


class NextPlay(NamedTuple):
    card: Bird
    habitat: Habitat
    space: str | None = None
    lacking: tuple[CostFood, ...] = ()  # with any food or eggs lacking, it can't be played yet
    eggs_lacking: int = 0

    @property
    def things_lacking(self) -> int:
        return len(self.lacking) + self.eggs_lacking


@dataclass(slots=True)
class Plan:
    seat: int
    after: GameState  # the player's view at the turn's end, without what luck may add
    moves: list[PlannedMove] = field(default_factory=list)
    new_dice: int = 0  # still to take when the feeder is rolled
    powers: list[Bird] = field(default_factory=list)  # that are used after the moves
    is_sure: bool = True  # no dice are rolled, and no card but a plain draw is turned over


def plan_for(seen: GameState, move: Move, choose: Callable[[GameState], Move] = heuristic_move) -> Plan:
    """`choose` picks the later moves of the plan, each from the player's view at that point."""
    seat, state, known = engine.decider(seen), engine.sample(seen, 0), _cards_in(seen)
    plan, first, foreseen = Plan(seat, seen), engine.question(seen), state
    assert first
    own_power = move.bird if isinstance(move, UsePower) else first.power
    for _ in range(MOST_DECISIONS):
        question = engine.question(state)
        if not question or not is_same_turn(seen, state) or (seen.phase == "setup" and question.seat != seat):
            plan.after = _without_luck(seen, foreseen, state, known)
            return plan
        is_own = question.seat == seat
        is_told = not plan.moves or (is_own and plan.is_sure and _is_part_of_plan(question, own_power))
        own_view = view(state, seat) if is_told else state
        if plan.moves:
            move = engine.obvious(state) or (choose(own_view) if is_told else heuristic_move(state))
        after, events = engine.apply(state, move)
        if not known.issuperset(_cards_named(move)):
            plan.is_sure = plan.is_sure and not is_own
        elif is_told:
            space, on_reset = _space_in(events, seat), ev.TokenPutOnReset(seat) in events
            plan.moves.append(PlannedMove(own_view, question, move, space, _renewed(events), on_reset))
        if is_own and move != SKIP:
            _note_power(plan, state, move, known, own_power)
        if plan.is_sure:
            foreseen = after
            if is_same_turn(seen, after) and _is_luck(state, move, after, seat):
                plan.is_sure, plan.new_dice = False, _dice_to_take(after, seat) if is_told else 0
        state = after
    raise EndlessTurnError


def _cards_in(seen: GameState) -> frozenset[Card]:
    """A question may show more than the table does, such as a neighbour's bonus cards to copy."""
    offered = (card for move in seen.moves for card in _cards_named(move))
    return frozenset((*engine.birds_in(seen), *engine.bonus_cards_in(seen), *offered))


def _cards_named(move: Move) -> list[Card]:
    return [value for value in move.values().values() if isinstance(value, Card)]


def _is_part_of_plan(question: Question, own_power: Bird | None) -> bool:
    """Of the powers that are still to come, a plan has only the names, and the birds that they play."""
    if question.topic in ("use", "order", "end_turn"):
        return False
    return question.power in (None, own_power) or question.topic == "play_another"


def _space_in(events: list[Event], seat: int) -> str | None:
    return next((e.space for e in events if isinstance(e, ev.TokenPlaced) and e.seat == seat), None)


def _renewed(events: list[Event]) -> Literal["feeder", "tray"] | None:
    match events:
        case [ev.FoodDiscarded(), *later] if any(isinstance(e, ev.FeederRenewed) for e in later[:2]):
            return "feeder"
        case [ev.FoodDiscarded(), *later] if any(isinstance(e, ev.TrayRenewed) for e in later[:2]):
            return "tray"
    return None


def _note_power(
    plan: Plan, state: GameState, move: Move, known: Collection[Card], own_power: Bird | None
) -> None:
    question = engine.question(state)
    assert question
    bird = move.bird if isinstance(move, UsePower) else question.power
    is_new = bird is not None and bird is not own_power and bird not in plan.powers
    is_own_bird = bird in known and bird in state.seats[plan.seat].eggs
    if bird and is_new and is_own_bird and with_effect(view(state, plan.seat), [move]):
        plan.powers.append(bird)


def _is_luck(before: GameState, move: Move, after: GameState, seat: int) -> bool:
    """What follows can't be planned on. A plain draw spoils no plan that leaves its card alone."""
    old, new = before.table_of(seat), after.table_of(seat)
    if engine.decider(before) != seat:
        return (old.feeder, old.tray) != (new.feeder, new.tray)
    if isinstance(move, DrawFromDeck) and engine.topic(before) == "draw":
        return before.chance != after.chance or len(old.deck) - len(new.deck) > 1
    return engine.revealed(before, after)


def _dice_to_take(state: GameState, seat: int) -> int:
    question = engine.question(state)
    return question.left if question and (question.seat, question.topic) == (seat, "take") else 0


def _without_luck(seen: GameState, foreseen: GameState, end: GameState, known: Collection[Card]) -> GameState:
    """What the seat had before luck came in, less what it then spent. The Automa hasn't moved yet."""
    seat = engine.decider(seen)
    after = view(foreseen, seat)
    after.stack, after.moves = [], []
    own, last = after.seats[seat], end.seats[seat]
    own.hand = [card for card in own.hand if card in known and card in last.hand]
    own.food = {food: min(n, last.food[food]) for food, n in own.food.items()}
    own.eggs = {bird: min(n, last.eggs.get(bird, 0)) for bird, n in own.eggs.items()}
    if "nectar" in own.food and after.phase != "setup" and not after.turns_left(seat, after.round):
        own.food["nectar"] = 0
    for rival in after.clockwise(seat)[1:]:
        after.seats[rival].tokens = seen.seats[rival].tokens
    return after


def next_play(plan: Plan) -> NextPlay | None:
    """A bird worth playing that the plan makes affordable, or else one that it brings nearer."""
    state, before, seat = plan.after, plan.moves[0].seen, plan.after.seats[plan.seat]
    if state.over or not state.turns_left(plan.seat):
        return None
    held = () if before.phase == "setup" else before.seats[plan.seat].hand
    nearer = None
    for play in plan_hand(mat_value(state, plan.seat), seat, seat.hand):
        card, habitat = play.card, play.placement.habitat
        if card in held and engine.is_affordable(before, plan.seat, card):
            continue
        for way in engine.play_plans(state, plan.seat, card):
            if way.habitat == habitat and not way.why_not:
                spaces = engine.ways_to_pay(state, plan.seat, card, habitat, way.way)
                fewest = min(map(len, spaces), default=0)
                cheap = {space for tokens, some in spaces.items() if len(tokens) == fewest for space in some}
                return NextPlay(card, habitat, _best_space(state, plan.seat, sorted(cheap)))
        lack = _lack(state, plan.seat, card, habitat)
        if (
            plan.is_sure
            and lack.things_lacking
            and (
                card not in held
                or lack.things_lacking < _lack(before, plan.seat, card, habitat).things_lacking
            )
        ):
            nearer = nearer or lack
    return nearer


def _lack(state: GameState, seat: int, card: Bird, habitat: Habitat) -> NextPlay:
    player = state.seats[seat]
    short = engine.shortfall(card, player.food_to_spend())
    named = short.lacking if short.missing else ()
    any_food: tuple[CostFood, ...] = ("wild",)
    foods = named + any_food * (short.missing - len(named))
    return NextPlay(card, habitat, None, foods, engine.eggs_short(state, seat, card))


def _best_space(state: GameState, seat: int, spaces: list[str]) -> str | None:
    evaluator = Evaluator(state, seat)

    def value(space: str) -> float:
        placed = state.copy()
        placed.seats[seat].tokens |= {space}
        return evaluator.value(placed) + BONUS_SPACE * state.content.spaces[space].bonus

    return max(spaces, key=value, default=None)
