"""What the thing under the cursor is, and what choosing it would do."""

from typing import NamedTuple, assert_never

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, BonusCard, Card, Space
from wingspan_asia.engine.moves import ChooseGroup
from wingspan_asia.engine.reasons import EggsShort, FoodShort
from wingspan_asia.language import tr
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.previews import board, cards, mats, nectar
from wingspan_asia.play.scene import Remark, Scene, cells_taken
from wingspan_asia.play.things import (
    Button,
    Deck,
    Die,
    LargestGroup,
    Player,
    RoundGoal,
    RowLabel,
    Slot,
    Supply,
    Thing,
)
from wingspan_asia.text.reasons import reason_text


def describe(scene: Scene, menu: Menu | None, thing: Thing, cells: int) -> list[Remark]:
    """The most important first. A power's summary is made to fit what the rest leaves of `cells`."""
    if "previews" in scene.hidden and ("space_previews" in scene.hidden or not isinstance(thing, Space)):
        return []
    choice = menu.choice_of(thing) if menu else None
    spoiling = nectar.spoiling(scene, choice)
    if choice and choice.note:
        return [Remark(choice.note), *spoiling]
    if menu and menu.card and thing in menu.ways:
        return cards.loss(scene, menu.card, menu.ways[thing], cells)
    lead = cards.turned_up(scene) + cards.counted(scene, thing) if choice else []
    if choice and not isinstance(thing, Button):
        lead += cards.reward(scene, cells // 2)
    about = [*lead, *_about(scene, menu, thing, cells - cells_taken([*lead, *spoiling]))]
    if menu and menu.card and isinstance(thing, Space | Slot) and thing in menu.prices:
        about[1:1] = _price_remarks(scene, menu, thing)
    elif menu and menu.card:
        about[1:1] = nectar.gain_by_paying(scene, menu)
    else:
        about[1:1] = spoiling
    if choice and choice.warning:
        return [Remark(choice.warning, "bad"), *about]
    if menu and (refusal := menu.refusals.get(thing)):
        why = Remark(reason_text(refusal.reason, cells), "bad")
        if isinstance(refusal.reason, FoodShort | EggsShort):  # the card's own preview names what is missing
            return about if "two_for_one" in scene.hidden else [*about, why]
        return [why, *(remark for remark in about[1:] if remark.tone != "bad")]
    return about


def _price_remarks(scene: Scene, menu: Menu, place: Space | Slot) -> list[Remark]:
    """Where one place for a bird differs from the others: in its food, and for the bonus cards."""
    assert menu.card
    extra = len(menu.prices[place].foods) - min(len(price.foods) for price in menu.prices.values())
    habitat = place.region if isinstance(place, Space) else place.habitat
    points = engine.bonus_gain(scene.state.seats[scene.seat], menu.card, habitat, menu.way)
    remarks = [Remark(tr("table.pay.extra", n=extra), "bad")] if extra else []
    if points > 0:
        remarks.append(Remark(tr("table.bonus.gain", n=points), "good"))
    spent = menu.prices[place].foods.count("nectar")
    return remarks + nectar.gain_by_spending(scene.state, scene.seat, habitat, spent)


def _about(scene: Scene, menu: Menu | None, thing: Thing, cells: int) -> list[Remark]:
    match thing:
        case Bird():
            return cards.bird(scene, menu, thing, cells)
        case Card():
            assert isinstance(thing, BonusCard)
            return cards.bonus_card(scene, thing)
        case Space():
            return board.space(scene, menu, thing)
        case RoundGoal():
            return board.goal(scene, thing.round).remarks()
        case LargestGroup():
            return board.largest_groups(scene).remarks()
        case Deck():
            return board.deck(scene)
        case Die() | Supply():
            return mats.food(scene, menu, thing)
        case RowLabel():
            return mats.row_action(scene, thing, cells)
        case Slot():
            return mats.slot(scene, thing)
        case Player():
            return mats.player(scene, thing.seat)
        case Button():
            return cards.button(scene, menu, thing, cells)
    assert_never(thing)


class Highlights(NamedTuple):
    """What the thing under the cursor points to."""

    things: frozenset[Thing] = frozenset()
    dimly: frozenset[Thing] = frozenset()  # spaces that an affordable card reaches only with other food


def highlights_for(scene: Scene, menu: Menu | None, thing: Thing | None) -> Highlights:
    if "previews" in scene.hidden:
        return Highlights()
    state, seat = scene.state, scene.state.seats[scene.seat]
    spaces = state.content.spaces
    if menu and menu.card and state.mode.has_map and thing not in cards.cards_in_sight(scene, menu):
        row = [Slot(scene.seat, thing.region)] if isinstance(thing, Space) and thing in menu.prices else []
        lit = menu.reaches.get(thing, menu.spaces) if thing else menu.spaces
        return Highlights(frozenset((*(() if menu.way.old else row), *(spaces[id] for id in lit))))
    match thing:
        case Bird() if thing in cards.cards_in_sight(scene, menu):
            index = cards.holder(scene, thing)
            now, ever = engine.reach(state, index, thing)
            now = now if engine.is_affordable(state, index, thing) else ever
            return Highlights(frozenset(spaces[id] for id in now), frozenset(spaces[id] for id in ever))
        case Space():
            return Highlights(frozenset(cards.reaching(scene, menu, thing)))
        case BonusCard():
            counted = engine.bonus_progress(seat, thing).birds
            fitting = (
                card for card in cards.cards_in_sight(scene, menu) if engine.counts_for(card, thing) == "yes"
            )
            return Highlights(frozenset((*counted, *fitting)))
        case RoundGoal(round_) if round_ in scene.known_goals:
            goal = state.goals[round_ - 1]
            tokens = (spaces[id] for id in engine.counted_tokens(goal, spaces, seat.tokens))
            return Highlights(
                frozenset((*tokens, *engine.counted_birds(goal, seat), *board.spaces_for(scene, round_)))
            )
        case LargestGroup():
            return Highlights(frozenset(spaces[id] for id in engine.largest_group(spaces, seat.tokens)))
    choice = menu.choice_of(thing) if menu else None
    if choice and scene.question and isinstance(move := choice.answers[0], ChooseGroup):
        return Highlights(frozenset(scene.question.groups[move]))
    return Highlights()
