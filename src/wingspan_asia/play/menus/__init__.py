"""The open question as menus of things on the table. They are worked out from the deciding player's view."""

from dataclasses import replace
from typing import Literal

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import PlayBird
from wingspan_asia.engine import GameState
from wingspan_asia.engine.moves import RESETS, Move, PayFood, PlaceToken, Play
from wingspan_asia.engine.questions import Question
from wingspan_asia.play.best_space import best_space
from wingspan_asia.play.menus.ask_once import with_first_picks
from wingspan_asia.play.menus.keys import give_keys
from wingspan_asia.play.menus.menu import Choice, Menu, Payment
from wingspan_asia.play.menus.picks import picks_menu
from wingspan_asia.play.menus.playing import BirdMenus
from wingspan_asia.play.menus.shortcuts import with_shortcuts
from wingspan_asia.play.menus.starting_hand import starting_hand_menu
from wingspan_asia.play.menus.ways import card_choice
from wingspan_asia.play.things import Button, Thing
from wingspan_asia.text.moves import move_label

# brief: a choice may answer several questions. thorough: the same, but each payment is confirmed.
# stepwise: one question at a time, as a guide or a scenario has them.
Pace = Literal["brief", "thorough", "stepwise"]


def menu_for(
    state: GameState, pace: Pace = "brief", first_pick: GameState | None = None, wanted: Move | None = None
) -> Menu:
    """`first_pick` is the view before the first of several picks. The cursor starts towards `wanted`."""
    question = engine.question(state)
    assert question
    if question.topic == "keep_five":
        return starting_hand_menu(state, question)
    if question.topic == "pay":
        return _paying_menu(state, question, pace, wanted)
    menu = picks_menu(state, question, _keys_at(first_pick) if first_pick else None)
    if pace != "stepwise" and not (isinstance(question.step, PlayBird) and question.step.ignore):
        _play_by_space(menu, state, question, pace)
    if question.topic == "way":
        _name_ways(menu, state, question)
    if pace == "brief" and question.topic in ("use", "order"):
        menu = with_first_picks(menu, state, question)
    if pace != "stepwise" and question.topic == "action":
        menu = with_shortcuts(menu, state, question)
    spaces = [move.space for move in question.moves if isinstance(move, PlaceToken)]
    if spaces and question.bird and question.done:  # a bird's second token
        menu.start = best_space(state, question.seat, question.bird, spaces, is_paid=True)
    if choice := menu.choice_for(wanted):
        menu.start = choice.thing
    return menu


def _keys_at(first_pick: GameState) -> dict[Thing, str]:
    """With those of its second step, which is about the same birds after each first."""
    choices = menu_for(first_pick, "stepwise").choices
    second = next((choice.opens().choices for choice in choices if choice.opens), [])
    return {choice.thing: choice.key for choice in (*second, *choices)}


def _play_by_space(menu: Menu, state: GameState, question: Question, pace: Pace) -> None:
    for at, choice in enumerate(menu.choices):
        habitats = [move.habitat for move in choice.answers if isinstance(move, Play)]
        if habitats and isinstance(choice.thing, Bird):
            menus = BirdMenus(state, question, choice.thing, habitats, pace == "thorough")
            menu.choices[at] = replace(card_choice(menus), key=choice.key)


def _name_ways(menu: Menu, state: GameState, question: Question) -> None:
    """So that a bird on the mat tells what would be lost with it."""
    assert question.bird
    plans = engine.play_plans(state, question.seat, question.bird)
    menu.card, menu.ways = question.bird, {plan.way.old: plan.way for plan in plans if plan.way.old}
    menu.ways = {bird: way for bird, way in menu.ways.items() if menu.choice_of(bird)}


def _paying_menu(state: GameState, question: Question, pace: Pace, wanted: Move | None) -> Menu:
    """The bird is on the mat already: after a discount, in a guide, or in a game that was saved here."""
    assert question.bird
    habitat = state.seats[question.seat].row_of(question.bird).habitat
    menus = BirdMenus(state, question, question.bird, [habitat], pace == "thorough")
    if pace != "stepwise" and state.mode.has_map:
        menu = menus.menu()
    else:
        bill = menus.bill(habitat, None)
        tokens = next((tokens for tokens in bill.ways if PayFood(tokens) == wanted), next(iter(bill.ways)))
        menu = bill.menu(Payment(tokens))
    for move in question.moves:
        if move in RESETS:
            menu.choices.append(Choice(Button(move), move_label(state, question, move), (move,), (move,)))
    return give_keys(menu, state, question.seat)
