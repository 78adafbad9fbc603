"""The deck and a reroll have the same key in every question, so that key can also begin its row's action."""

from typing import Final

from wingspan_asia import engine
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import tr
from wingspan_asia.play.menus.keys import give_keys
from wingspan_asia.play.menus.menu import Choice, Menu, Refusal
from wingspan_asia.play.things import Button, Deck, Thing

# Each thing, with the action that it begins and its move in that action.
SHORTCUTS: Final[dict[Thing, tuple[mv.Move, mv.Move]]] = {
    Deck(): (mv.WetlandAction(), mv.DrawFromDeck()),
    Button(mv.REROLL): (mv.ForestAction(), mv.REROLL),
}


def with_shortcuts(menu: Menu, state: GameState, question: Question) -> Menu:
    """For a turn's first question."""
    for thing, (action, pick) in SHORTCUTS.items():
        if action not in question.moves or not (picking := _at_first_pick(state, action)):
            continue
        if reason := engine.why_not(picking, pick):
            menu.refusals[thing] = Refusal(pick, reason)
        else:
            label, note = (tr(f"table.shortcut.{action.verb}.{part}") for part in ("label", "note"))
            menu.choices.append(Choice(thing, label, (action,), (action, pick), note=note, is_shortcut=True))
    return give_keys(menu, state, question.seat)


def _at_first_pick(seen: GameState, action: mv.Move) -> GameState | None:
    """None where a trade comes before the gain, or where there is nothing to gain."""
    state = engine.sample(seen, 0)
    engine.advance(state, action)
    asked = engine.question(state)
    return state if asked and asked.cause == "action" else None
