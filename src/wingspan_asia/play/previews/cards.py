"""Previews of birds and bonus cards, and of the buttons that belong to a bird's power."""

from rich.cells import cell_len

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, BonusCard, Space
from wingspan_asia.engine import FACE_DOWN, GameState, Seat, Way
from wingspan_asia.engine.events import DiceRolled
from wingspan_asia.engine.moves import SKIP, KeepCard, Play, TuckCard, UsePower
from wingspan_asia.language import has_text, listing, tr
from wingspan_asia.play.best_space import best_space
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.previews.board import token_changes
from wingspan_asia.play.scene import Remark, Scene, cells_taken
from wingspan_asia.play.things import Button, Thing
from wingspan_asia.text.cards import bonus_points_text, bonus_share_text, bonus_text, cost_text, wingspan_text
from wingspan_asia.text.event_phrases import counted_text, lost_with_bird
from wingspan_asia.text.icons import NEST_ICONS, dice_text, food_icons, icon_or_word, shows_emoji
from wingspan_asia.text.names import card_name, foods_text, habitat_name, nest_name, short_name
from wingspan_asia.text.powers import power_text, power_within

LEAST_POWER_CELLS = 12
WITH_REWARD = ("cost_", "tuck_hand", "give", "use")  # the beginnings of topics


def cards_in_sight(scene: Scene, menu: Menu | None) -> list[Bird]:
    """The cards that could yet be played: those on offer, in open hands and in the tray."""
    offered = [card for card in (menu.offered if menu else ()) if isinstance(card, Bird)]
    hands = [card for seat in scene.state.seats for card in seat.hand if card is not FACE_DOWN]
    tray = () if "tray" in scene.hidden else scene.state.table_of(scene.seat).tray_cards
    return [*offered, *hands, *tray]


def holder(scene: Scene, card: Bird) -> int:
    """For whom a card is read: who holds it, or else the player in front."""
    holders = (
        index for index, seat in enumerate(scene.state.seats) if card in seat.hand or card in seat.eggs
    )
    return next(holders, scene.seat)


def reaching(scene: Scene, menu: Menu | None, space: Space) -> list[Bird]:
    cards = cards_in_sight(scene, menu)
    return [card for card in cards if space.id in engine.reach(scene.state, holder(scene, card), card).ever]


def bird(scene: Scene, menu: Menu | None, card: Bird, cells: int) -> list[Remark]:
    index = holder(scene, card)
    seat = scene.state.seats[index]
    if card in seat.eggs:
        about = [Remark(card_name(card), "strong"), *on_bird(seat, card), *_counted(scene, index, card)]
        facts = [Remark(tr("screen.points", n=card.points), "muted"), Remark(nest_name(card.nest), "muted")]
        return [*about, *_power(card, cells, about), *facts]
    about = [Remark(short_name(card), "strong"), playability(scene.state, index, card)]
    if scene.state.mode.has_map:
        now, ever = engine.reach(scene.state, index, card)
        if not ever:
            about.append(Remark(tr("table.card.no_space"), "bad"))
        elif not now and engine.is_affordable(scene.state, index, card):
            about.append(Remark(tr("table.card.other_food", spaces=" ".join(sorted(ever))), "bad"))
        elif index == scene.seat:
            best = best_space(scene.state, index, card, now or ever)
            about.append(Remark(tr("table.card.spaces", n=len(now or ever), space=best.id)))
            about += token_changes(scene, best)
    about += _suited_bonus_cards(seat, card)
    return about if scene.state.mode.has_map else [*about, *_power(card, cells, about)]


def _counted(scene: Scene, seat: int, power: Bird) -> list[Remark]:
    """What a power finds on another mat, which may be out of sight."""
    found = engine.preview_counts(scene.state, seat, power)
    return [Remark(counted_text(each), "good" if each.n else "muted") for each in found]


def counted(scene: Scene, thing: Thing) -> list[Remark]:
    """The same for the power whose question is open. The bird's own preview has it already."""
    question = scene.question
    if not (question and question.activation and question.power) or thing is question.power:
        return []
    return _counted(scene, question.seat, question.activation.copied or question.power)


def bird_facts(scene: Scene, card: Bird, spelled: bool) -> list[Remark]:
    """For the card in full. `spelled` gives the icons their words."""
    seat = scene.state.seats[holder(scene, card)]
    worth, beak = tr("cards.points", n=card.points), tr(f"words.beak.{card.beak}")
    wingspan, nest = wingspan_text(card), NEST_ICONS[card.nest]
    cost = food_icons(card.cost, "/" if card.cost_is_choice else "")
    facts = [f"{worth} · {cost or tr('cards.free')}", f"{nest} ○{card.egg_limit} · {wingspan}"]
    if spelled:
        habitats = "/".join(map(habitat_name, card.habitats))
        nest = f"{nest} {nest_name(card.nest)} ○{card.egg_limit}"
        facts = [f"{worth} · {habitats}", f"{cost} {cost_text(card)}".strip(), nest, f"{wingspan} · {beak}"]
    remarks = [Remark(card_name(card), "strong"), *map(Remark, facts)]
    if card in seat.eggs:
        if lying := on_bird(seat, card):
            remarks.append(Remark(", ".join(text for text, _ in lying), "good"))
    elif spelled and card in seat.hand:
        remarks.append(playability(scene.state, holder(scene, card), card))
    return remarks + _suited_bonus_cards(seat, card)


def _suited_bonus_cards(seat: Seat, card: Bird) -> list[Remark]:
    names = [card_name(bonus) for bonus in engine.bonus_cards_for(seat, card)]
    return [Remark(f"✓ {listing(names)}", "good")] if names else []


def on_bird(seat: Seat, card: Bird) -> list[Remark]:
    cached, tucked = seat.cached.get(card, ()), len(seat.tucked.get(card, ()))
    foods = food_icons(cached) if shows_emoji() and len(cached) < 4 else foods_text(cached)
    parts = (
        card.egg_limit and tr("table.card.eggs", eggs=seat.eggs[card], n=card.egg_limit),
        cached and tr("screen.card.cached", foods=foods),
        tucked and tr("screen.card.tucked", n=tucked),
        seat.row_of(card).is_sideways(card) and tr("table.card.sideways"),
        card in seat.spent and tr("table.row.spent"),
    )
    return [Remark(part) for part in parts if part]


def loss(scene: Scene, card: Bird, way: Way, cells: int) -> list[Remark]:
    """What goes with the bird that a card would cover or replace."""
    seat, old = scene.state.seats[scene.seat], way.old
    assert old
    tucked = len(seat.tucked.get(old, ()))
    lost = lost_with_bird(seat.eggs[old], seat.cached.get(old, ()), 0 if way.is_free else tucked)
    things = listing([tr("table.way.points", n=old.points), *lost])
    if cell_len(things) > cells // 2:
        things = tr("table.way.in_all", n=engine.points_lost(seat, way))
    about = [Remark(short_name(old), "strong"), Remark(tr("table.way.lose", things=things), "bad")]
    if old.color not in (None, "white"):
        about.append(Remark(tr("table.way.power_lost"), "bad"))
    if bonus := engine.bonus_gain(seat, card, seat.row_of(old).habitat, way):
        words = tr("table.bonus.gain", n=bonus) if bonus > 0 else tr("table.way.bonus_lost", n=-bonus)
        about.append(Remark(words, "good" if bonus > 0 else "bad"))
    if way.is_free:
        about.append(Remark(tr("table.way.tucked", n=1 + tucked), "good"))
    return about


def playability(state: GameState, index: int, card: Bird) -> Remark:
    """What is missing to play a card, if anything."""
    seat, plans = state.seats[index], engine.play_plans(state, index, card)
    if not plans:
        return Remark(tr("table.card.no_row"), "bad")
    ways = [plan.way for plan in plans if not plan.why_not]
    if not ways and any(isinstance(move, Play) and move.card is card for move in state.moves):
        return Remark(tr("table.card.with_discount"), "good")
    if ways and engine.USUAL not in ways:
        return Remark(tr(f"table.card.only_{ways[0].move.verb}"), "good")
    if ways and not engine.can_pay_food(seat, card):
        return Remark(tr("table.card.with_cards"), "good")
    short, missing = engine.shortfall(card, seat.food_to_spend()), []
    if short.missing:
        foods = [icon_or_word(food) for food in (card.cost if card.cost_is_choice else short.lacking)]
        is_exact = card.cost_is_choice or len(foods) == short.missing
        joiner = "/" if card.cost_is_choice else "" if shows_emoji() else " + "
        missing.append(joiner.join(foods) if is_exact else tr("table.card.more_food", n=short.missing))
    if eggs := engine.eggs_short(state, index, card):
        missing.append(tr("table.gain.eggs", n=eggs))
    if missing:
        return Remark(tr("table.card.needs", things=listing(missing)), "bad")
    return Remark(tr("table.card.by_pairs" if short.lacking else "table.card.affordable"), "good")


def _power(card: Bird, cells: int, before: list[Remark]) -> list[Remark]:
    room = cells - cells_taken(before)
    if not card.power or room < LEAST_POWER_CELLS:
        return []
    return [Remark(power_text(card) if cell_len(power_text(card)) <= room else power_within(card, room))]


def bonus_card(scene: Scene, card: BonusCard) -> list[Remark]:
    return [Remark(bonus_text(card)), *bonus_standing(scene, card), Remark(bonus_points_text(card), "muted")]


def bonus_standing(scene: Scene, card: BonusCard) -> list[Remark]:
    """How far the card has come, and how common its birds are."""
    state = scene.state
    seat = next((seat for seat in state.seats if card in seat.bonus + seat.copied), state.seats[scene.seat])
    if state.phase == "setup":
        n = sum(engine.counts_for(bird, card) == "yes" for bird in seat.hand or seat.held)
        remarks = [Remark(tr("table.bonus.suits", n=n), "good")] if n else []
    else:
        n, won, _ = engine.bonus_progress(seat, card)
        remarks = [Remark(tr("table.bonus.progress", count=n, n=won), "good" if won else "plain")]
    share = bonus_share_text(card, engine.cards_in_play(state.content, state.mode.settings.sets)[0])
    return [*remarks, Remark(share, "muted")] if share else remarks


def button(scene: Scene, menu: Menu | None, thing: Button, cells: int) -> list[Remark]:
    choice, question = menu.choice_of(thing) if menu else None, scene.question
    if not choice:
        return []
    move = choice.moves[-1] if thing.id == "pay" and choice.moves else thing.id
    if isinstance(move, KeepCard | TuckCard):
        return [Remark(tr(f"table.button.{move.verb}_drawn"))]
    if has_text(key := f"table.button.{getattr(move, 'verb', move)}"):
        return [Remark(tr(key))]
    if menu and menu.card:
        spaces = [at for at in menu.chosen if isinstance(at, Space)]
        return [Remark(spaces[0].id, "strong"), *token_changes(scene, spaces[0])] if spaces else []
    if question and question.activation and (power := question.activation.copied or question.power):
        name = [] if isinstance(thing.id, UsePower) else [Remark(short_name(power), "strong")]
        if thing.id == SKIP and question.topic == "use":
            name = [Remark(tr("table.button.passed_up", power=short_name(power)), "strong")]
        return [*name, *_power(power, cells, name)]
    return []


def reward(scene: Scene, cells: int) -> list[Remark]:
    """What giving something up is for, or what else comes with a yes."""
    question = scene.question
    if not (question and question.activation and question.power and question.topic.startswith(WITH_REWARD)):
        return []
    return [Remark(power_within(question.activation.copied or question.power, cells, lead=False), "accent")]


def turned_up(scene: Scene) -> list[Remark]:
    """The dice or the cards that the running power has turned up, while a question about them is open."""
    if prey := scene.state.prey:
        return [Remark(" + ".join(f"{short_name(card)} {card.wingspan or '*'}" for card in prey), "accent")]
    last = scene.news[-1] if scene.news else None
    rolls = [event for event in scene.news if isinstance(event, DiceRolled)]
    is_open = scene.question and (isinstance(last, DiceRolled) or scene.question.topic == "roll_again")
    return [Remark(dice_text(rolls[-1].faces), "accent")] if rolls and is_open else []
