"""A power that begins with a cost or an egg is asked about once: paying or laying says yes."""

from dataclasses import replace
from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.engine import GameState
from wingspan_asia.engine.events import PowerUsed
from wingspan_asia.engine.moves import RESETS, SKIP, Move, UsePower
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import tr
from wingspan_asia.play.menus.keys import give_keys
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.menus.picks import picks_menu
from wingspan_asia.play.things import Button
from wingspan_asia.text.names import short_name

COSTS = ("cost_food", "cost_egg")


class FirstPick(NamedTuple):
    """The first question that a power asks of its own player."""

    moves: tuple[Move, ...]  # that lead to it
    state: GameState
    question: Question


def with_first_picks(menu: Menu, state: GameState, question: Question) -> Menu:
    """For the question whether to use a power, or which one next."""
    before = engine.sample(state, 0)
    for choice in menu.choices:
        use = choice.moves[0]
        if not isinstance(use, UsePower) or not (pick := _first_pick(before, use)):
            continue
        if question.topic == "use":
            return _joined_menu(menu, state, before, pick, short_name(use.bird))
        payments = [move for move in pick.question.moves if move not in (SKIP, *RESETS)]
        is_whole_power = use.bird.power and use.bird.power.do == (pick.question.step,)
        if pick.question.topic in COSTS and len(payments) == 1 and is_whole_power:
            choice.moves += (payments[0],)
    return menu


def _first_pick(before: GameState, use: UsePower) -> FirstPick | None:
    """A cost has to come before anything happens, and an egg before anything hidden shows."""
    moves: tuple[Move, ...] = (use,)
    after, events = engine.apply(before, use)
    asked = engine.question(after)
    if asked and asked.topic in COSTS:
        is_first = SKIP in asked.moves and all(isinstance(event, PowerUsed) for event in events)
    else:
        while asked and asked.power is use.bird and (obvious := engine.obvious(after)):
            engine.advance(after, obvious)
            moves, asked = (*moves, obvious), engine.question(after)
        is_first = asked is not None and asked.topic == "lay" and not engine.revealed(before, after)
    if is_first and asked and (asked.seat, asked.power) == (engine.decider(before), use.bird):
        return FirstPick(moves, after, asked)
    return None


def _joined_menu(asking: Menu, state: GameState, before: GameState, pick: FirstPick, power: str) -> Menu:
    yes, asked = asking.choices[0], pick.question
    menu = picks_menu(engine.view(pick.state), asked)
    picks = [choice for choice in menu.choices if choice.moves[0] not in (SKIP, *RESETS)]
    menu.choices = [replace(each, answers=yes.answers, moves=(*pick.moves, *each.moves)) for each in picks]
    if SKIP in asked.moves and engine.apply(pick.state, SKIP)[0] != engine.apply(before, SKIP)[0]:
        label = tr("table.use.unpaid" if asked.topic in COSTS else "table.use.no_eggs")
        menu.choices.append(replace(yes, label=label, moves=(*pick.moves, SKIP), key=""))
    menu.choices += asking.choices[1:]
    if asked.topic in COSTS:
        menu.refusals, menu.start = {}, Button(SKIP)
    else:
        menu.prompt = tr("table.use.lay", player=state.seats[asked.seat].name, power=power, n=asked.left)
    return give_keys(menu, state, asked.seat)
