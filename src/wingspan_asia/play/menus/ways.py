"""For a bird that can be played in several ways: which way, on which bird, or for which cards.

These menus come between the card and its space. Like those, they make no move until all is chosen.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import ROW_ACTION
from wingspan_asia.engine import FACE_DOWN, USUAL, PlayPlan
from wingspan_asia.engine import moves as mv
from wingspan_asia.language import tr
from wingspan_asia.play.menus.keys import give_keys
from wingspan_asia.play.menus.menu import Choice, Menu, Payment, Refusal
from wingspan_asia.play.menus.paying import payment_text
from wingspan_asia.play.menus.playing import BirdMenus
from wingspan_asia.play.things import Button, Thing
from wingspan_asia.text.names import food_count, short_name


def card_choice(menus: BirdMenus) -> Choice:
    """The choice for a card in the hand: it opens the first menu that has something to choose."""
    card, label = menus.card, short_name(menus.card)
    if not engine.has_play_options(card):
        return menus.choice(card, label)
    answers = menus.answers(*menus.habitats)
    if engine.payable_in_cards(menus.state.seats[menus.question.seat], card):
        return Choice(card, label, answers, opens=partial(_cards_menu, menus))
    by_kind: dict[str, list[PlayPlan]] = {}
    for plan in engine.play_plans(menus.state, menus.question.seat, card):
        if plan.habitat in menus.habitats:
            by_kind.setdefault(plan.way.move.verb, []).append(plan)
    open_kinds = [plans for plans in by_kind.values() if any(not plan.why_not for plan in plans)]
    if len(open_kinds) == 1:
        return _kind_choice(menus, card, label, open_kinds[0])
    return Choice(card, label, answers, opens=partial(_kinds_menu, menus, open_kinds))


def _new_menu(menus: BirdMenus, prompt: str, **words: object) -> Menu:
    player = menus.state.seats[menus.question.seat].name
    text = tr(prompt, player=player, bird=short_name(menus.card), **words)
    return Menu(text, [], chosen=menus.chosen | {menus.card}, card=menus.card)


def _narrowed(menus: BirdMenus, thing: Thing, plans: Sequence[PlayPlan]) -> BirdMenus:
    """The menus for the first legal way among these plans, in each row where that way is legal."""
    way = next(plan.way for plan in plans if not plan.why_not)
    habitats = [plan.habitat for plan in plans if plan.way.move == way.move and not plan.why_not]
    return replace(menus, habitats=habitats, way=way, chosen=menus.chosen | {thing})


def _kind_choice(menus: BirdMenus, thing: Thing, label: str, plans: Sequence[PlayPlan]) -> Choice:
    if not plans[0].way.old:
        return _narrowed(menus, thing, plans).choice(thing, label)
    habitats = dict.fromkeys(plan.habitat for plan in plans if not plan.why_not)
    birds = partial(_birds_menu, replace(menus, chosen=menus.chosen | {thing}), plans)
    return Choice(thing, label, menus.answers(*habitats), opens=birds)


def _kinds_menu(menus: BirdMenus, kinds: Sequence[Sequence[PlayPlan]]) -> Menu:
    menu, reaches = _new_menu(menus, "table.way.prompt"), dict[Thing, frozenset[str]]()
    kinds = sorted(kinds, key=lambda plans: plans[0].way != USUAL)
    for plans in kinds:
        verb = plans[0].way.move.verb
        choice = _kind_choice(menus, Button(verb), tr(f"table.way.label.{verb}"), plans)
        choice.note = _kind_note(menus, plans)
        menu.choices.append(choice)
        each = (_narrowed(menus, choice.thing, [plan]).spaces for plan in plans if not plan.why_not)
        reaches[choice.thing] = frozenset().union(*each)
    menu.reaches, menu.start = reaches, menu.choices[0].thing
    return give_keys(menu, menus.state, menus.question.seat)


def _kind_note(menus: BirdMenus, plans: Sequence[PlayPlan]) -> str:
    habitat, way, *_ = plans[0]
    note = tr(f"table.way.note.{way.move.verb}")
    if way.old or len(plans) > 1:
        return note
    row = menus.state.seats[menus.question.seat].rows[habitat].with_bird(FACE_DOWN, way.is_sideways)
    gain = tr(f"table.gain.{ROW_ACTION[habitat]}", n=row.gain)
    return f"{note} · {tr('table.slot.gives_trade' if row.trades else 'table.slot.gives', gain=gain)}"


def _birds_menu(menus: BirdMenus, plans: Sequence[PlayPlan]) -> Menu:
    """The cursor starts on the bird that takes the fewest points with it."""
    seat, verb = menus.state.seats[menus.question.seat], plans[0].way.move.verb
    menu = _new_menu(menus, f"table.way.{verb}")
    birds = {plan.way.old: plan for plan in plans if plan.way.old}
    for bird, plan in birds.items():
        if plan.why_not:
            menu.refusals[bird] = Refusal(plan.way.move, plan.why_not)
        else:
            menu.choices.append(_narrowed(menus, bird, [plan]).choice(bird, short_name(bird)))
    open_birds = {bird: plan for bird, plan in birds.items() if not plan.why_not}
    menu.ways = {bird: plan.way for bird, plan in open_birds.items()}
    menu.reaches = {bird: _narrowed(menus, bird, [plan]).spaces for bird, plan in open_birds.items()}
    menu.start = min(open_birds, key=lambda bird: engine.points_lost(seat, birds[bird].way))
    menu.how = tr("table.way.on_mat")
    return give_keys(menu, menus.state, menus.question.seat)


def _cards_menu(menus: BirdMenus) -> Menu:
    """One card at a time, until the rest is paid in food or no more can be a card."""
    seat = menus.state.seats[menus.question.seat]
    left = engine.payable_in_cards(seat, menus.card)[len(menus.cards) :]
    case = "more" if menus.cards else "usual"
    menu = _new_menu(menus, f"questions.pay_cards.prompt.{case}", food=food_count(left[0], 1), n=len(left))
    for card in seat.hand:
        if card is not menus.card and card not in menus.cards:
            menu.choices.append(_paid_card(menus, card, len(left) == 1))
    menu.start, menu.how = menu.choices[0].thing, tr("table.way.in_hand")
    if menus.can_be_paid:
        in_food = Button(mv.SKIP)
        label = tr("moves.skip.label.rest_in_food" if menus.cards else "questions.pay_cards.skip")
        menu.choices.append(replace(menus, chosen=menus.chosen | {in_food}).choice(in_food, label))
        cheapest = next(iter(menus.bill(menus.habitats[0], None).ways))
        menu.choices[-1].note = tr("table.pay.then", payment=payment_text(Payment(cheapest)))
        menu.start, menu.reaches = in_food, {in_food: menus.spaces}
    return give_keys(menu, menus.state, menus.question.seat)


def _paid_card(menus: BirdMenus, card: Bird, is_last: bool) -> Choice:
    after = replace(menus, cards=(*menus.cards, card), chosen=menus.chosen | {card})
    if is_last:
        return after.choice(card, short_name(card))
    return Choice(card, short_name(card), menus.answers(*menus.habitats), opens=partial(_cards_menu, after))
