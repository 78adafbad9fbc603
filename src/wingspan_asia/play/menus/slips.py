"""Moves that are more likely a slip than a plan. They are never the default, and are asked about first."""

from wingspan_asia import engine
from wingspan_asia.content.steps import Pay, PlayBird, Players, ScoreBonus
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.events import NoEffect, PowerUsed
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import tr
from wingspan_asia.text.names import card_name


def warning_for(state: GameState, question: Question, move: Move) -> str:
    """Empty for most moves."""
    seat = state.seats[question.seat]
    match move:
        case mv.ScoreBonusCard(bonus) if isinstance(question.step, ScoreBonus) and not question.step.replace:
            if not engine.bonus_progress(seat, bonus).points:
                return tr("table.warning.bonus", card=card_name(bonus))
        case mv.Play(card, habitat) if engine.has_play_options(card):
            plans = engine.play_plans(state, question.seat, card)
            ways = [plan.way for plan in plans if plan.habitat == habitat and not plan.why_not]
            if len(ways) == 1 and ways[0].old:  # the engine wouldn't ask
                return tr(f"table.warning.{ways[0].move.verb}", bird=card_name(ways[0].old))
        case mv.DiscardFood() | mv.DiscardEgg() | mv.DiscardCard() if _buys_a_play(question):
            return "" if _leaves_a_play(state, move) else tr("table.warning.no_bird")
        case mv.GrasslandAction() if not any(map(seat.egg_room, seat.birds())):
            return tr("table.warning.no_room") if _wastes_turn(state, move) else ""
        case mv.WetlandAction() if not state.table_of(question.seat).can_draw:
            return tr("table.warning.no_cards") if _wastes_turn(state, move) else ""
        case mv.UsePower() if _serves_only_others(state, move):
            return tr("table.warning.only_others")
        case mv.Skip() if question.cause == "action" and not question.done:
            return tr("table.warning.nothing") if _wastes_turn(state, move) else ""
    return ""


def _buys_a_play(question: Question) -> bool:
    step = question.step
    return isinstance(step, Pay) and not question.done and any(isinstance(s, PlayBird) for s in step.then[:1])


def _leaves_a_play(seen: GameState, move: Move) -> bool:
    """After this move and the rest of its payment, there is a bird to play."""
    state, paying = engine.sample(seen, 0), engine.question(seen)
    engine.advance(state, move)
    while (asked := engine.question(state)) and paying and asked.step is paying.step and asked.done:
        engine.advance(state, state.moves[0])
    return asked is not None and asked.topic == "play_another"


def _serves_only_others(seen: GameState, use: mv.UsePower) -> bool:
    """The power ends in a share for everybody, and gets to the next player without doing anything."""
    if not (use.bird.power and isinstance(use.bird.power.do[-1], Players)):
        return False
    after, events = engine.apply(engine.sample(seen, 0), use)
    asked = engine.question(after)
    is_passed_on = asked is not None and asked.power is use.bird and asked.seat != engine.decider(seen)
    return is_passed_on and all(isinstance(event, PowerUsed | NoEffect) for event in events)


def _wastes_turn(seen: GameState, move: Move) -> bool:
    """After the move, the turn ends with nothing more to choose, and nothing gained or turned up."""
    before = engine.sample(seen, 0)
    state, seat = engine.apply(before, move)[0], before.turn
    turn = state.turn_id if state.turn == seat and not state.at_turn_start else None
    while turn and state.turn_id == turn and not state.at_turn_start:
        if engine.decider(state) != seat:
            engine.advance(state, mv.SKIP if mv.SKIP in state.moves else state.moves[0])
        elif mv.END_TURN in state.moves:
            engine.advance(state, mv.END_TURN)
        elif automatic := engine.obvious(state) or (mv.SKIP if engine.is_idle_power(state) else None):
            engine.advance(state, automatic)
        else:
            return False
    # The end of a round renews the tray, which says nothing about the turn.
    took_a_chance = state.phase == "turn" and state.round == before.round and engine.revealed(before, state)
    return not took_a_chance and _belongings(before.seats[seat]) == _belongings(state.seats[seat])


def _belongings(seat: Seat) -> object:
    return seat.food, seat.hand, seat.eggs, seat.cached, seat.tucked, seat.nectar
