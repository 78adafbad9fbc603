"""A power that begins with a cost is asked about once: paying says yes."""

from dataclasses import replace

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


def with_costs(menu: Menu, state: GameState, question: Question) -> Menu:
    """For the question whether to use a power, or which one next."""
    before = engine.sample(state, 0)
    for choice in menu.choices:
        use = choice.moves[0]
        if not isinstance(use, UsePower) or not (after := _at_cost(before, use)):
            continue
        asked = engine.question(after)
        assert asked
        if question.topic == "use":
            skipping_differs = engine.apply(after, SKIP)[0] != engine.apply(before, SKIP)[0]
            return _cost_menu(menu, state, after, asked, use, skipping_differs)
        payments = [move for move in asked.moves if move not in (SKIP, *RESETS)]
        if len(payments) == 1 and use.bird.power and use.bird.power.do == (asked.step,):
            choice.moves += (payments[0],)
    return menu


def _at_cost(before: GameState, use: UsePower) -> GameState | None:
    """The state after a yes, if nothing has happened by then and its player is asked to pay."""
    after, events = engine.apply(before, use)
    asked = engine.question(after)
    is_cost = asked and asked.topic in ("cost_food", "cost_egg") and SKIP in asked.moves
    is_next = asked and (asked.seat, asked.power) == (engine.decider(before), use.bird)
    return after if is_cost and is_next and all(isinstance(event, PowerUsed) for event in events) else None


def _cost_menu(
    asking: Menu, state: GameState, after: GameState, asked: Question, use: Move, skipping_differs: bool
) -> Menu:
    menu = picks_menu(engine.view(after), asked)
    paying = [choice for choice in menu.choices if choice.moves[0] not in (SKIP, *RESETS)]
    menu.choices = [replace(choice, answers=(use,), moves=(use, *choice.moves)) for choice in paying]
    if skipping_differs:
        unpaid = replace(asking.choices[0], label=tr("table.use_unpaid"), moves=(use, SKIP), key="")
        menu.choices.append(unpaid)
    menu.choices += asking.choices[1:]
    menu.refusals, menu.start = {}, Button(SKIP)
    return give_keys(menu, state, asked.seat)
