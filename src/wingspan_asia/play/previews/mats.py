"""Previews of a player's rows and food."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from rich.cells import cell_len

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.content.steps import Steal
from wingspan_asia.content.terms import NECTAR_FACES, ROW_ACTION, Food
from wingspan_asia.engine import FACE_DOWN, Row, Seat
from wingspan_asia.engine import moves as mv
from wingspan_asia.language import listing, tr
from wingspan_asia.play.features import ROW_FEATURE, Feature
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.previews import nectar
from wingspan_asia.play.scene import Remark, Scene, Tone, cells_taken
from wingspan_asia.play.things import Die, RowLabel, Slot, Supply
from wingspan_asia.text.icons import icon, shows_emoji
from wingspan_asia.text.names import capitalized, face_name, food_name, foods_text, habitat_name, short_name
from wingspan_asia.text.powers import power_within
from wingspan_asia.text.questions import trade_price

LISTED_BIRDS = 3
LEAST_POWER_CELLS = 14


def gain_text(row: Row, cells: int = 20, hidden: Collection[Feature] = ()) -> str:
    """`2🎲+`, where each plus is a trade. A `↻` before it is the reset that a food buys."""
    if ROW_FEATURE[row.habitat] in hidden:
        return ""
    action, trade = (
        ROW_ACTION[row.habitat],
        "" if "trade" in hidden else "↻" * row.may_reset + "+" * row.trades,
    )
    if action != "cards" and shows_emoji():
        return f"{row.gain}{icon('die' if action == 'food' else 'egg')}{trade}"
    words = (tr(f"table.{form}.{action}", n=row.gain) + trade for form in ("gain", "gain_short"))
    return next((text for text in words if cell_len(text) <= cells), f"{row.gain}{trade}")


def row_action(scene: Scene, label: RowLabel, cells: int) -> list[Remark]:
    seat = scene.state.seats[label.seat]
    row, action = seat.rows[label.habitat], ROW_ACTION[label.habitat]
    remarks = [Remark(capitalized(tr(f"table.gain.{action}", n=row.gain)), "strong")]
    if action == "eggs" and (room := sum(map(seat.egg_room, seat.birds()))) < row.gain:
        remarks.append(Remark(tr("table.row.room", n=room), "bad"))
    if action == "food":
        foods = scene.state.table_of(label.seat).foods_in_feeder
        remarks += _birds("table.row.completes", _completed(seat, foods), "good")
    if row.may_reset:
        remarks.append(Remark(tr(f"table.row.reset.{action}")))
    if row.trades:
        price = trade_price(engine.trade_of(row.mat, row.habitat))
        remarks.append(Remark(tr("table.row.trade", n=row.trades, price=price)))
    remarks += nectar.standing(scene.state, label.seat, label.habitat)
    if brown := row.brown_powers:
        left = cells - cells_taken(remarks) - cell_len(tr("table.row.then", powers=""))
        each = left // len(brown) - 2
        named = each < LEAST_POWER_CELLS
        powers = (short_name(bird) if named else power_within(bird, each, lead=False) for bird in brown)
        remarks.append(Remark(tr("table.row.then", powers="; ".join(powers))))
    if cubes := seat.action_cubes.count(action):
        remarks.append(Remark(tr("table.row.cubes", n=cubes), "muted"))
    return remarks


def slot(scene: Scene, at: Slot) -> list[Remark]:
    row = scene.state.seats[at.seat].rows[at.habitat]
    if row.is_full:
        return []
    after = row.with_bird(FACE_DOWN)
    gain = tr(f"table.gain.{ROW_ACTION[at.habitat]}", n=after.gain)
    return [
        Remark(
            tr("table.slot.name", habitat=capitalized(habitat_name(at.habitat)), n=row.filled + 1), "strong"
        ),
        Remark(tr("table.slot.costs", n=row.egg_cost)),
        Remark(tr("table.slot.gives_trade" if after.trades else "table.slot.gives", gain=gain)),
        *([Remark(tr(f"table.row.reset.{ROW_ACTION[at.habitat]}"))] if after.may_reset else []),
    ]


def food(scene: Scene, menu: Menu | None, thing: Die | Supply) -> list[Remark]:
    """Which birds it would complete, or keep from being played."""
    seat = scene.state.seats[thing.seat if isinstance(thing, Supply) else scene.seat]
    choice = menu.choice_of(thing) if menu else None
    move = choice.answers[0] if choice else None
    remarks = [Remark(capitalized(food_name(thing.food)), "strong")]
    if isinstance(thing, Die) and thing.face in NECTAR_FACES:
        remarks = [Remark(f"{remarks[0].text} ({face_name(thing.face)})", "strong")]
    have = Remark(tr("table.food.have", n=seat.food_to_spend()[thing.food]), "muted")
    cards = [card for card in seat.hand if card is not FACE_DOWN]
    if isinstance(move, mv.KeepFood) and menu:
        cards = [card for card in seat.held if card in menu.chosen] or list(seat.held)
        return remarks + _birds("table.food.eaten_by", [card for card in cards if thing.food in card.cost])
    step = scene.question.step if scene.question else None
    if isinstance(move, mv.DiscardFood | mv.HandOverFood) or (
        move and scene.question and scene.question.topic == "cache_own"
    ):
        poorer = _with(seat, thing.food, -1)
        lost = [
            card
            for card in cards
            if engine.can_pay_food(seat, card) and not engine.can_pay_food(poorer, card)
        ]
        if move == mv.DiscardFood("nectar") and scene.question and (activation := scene.question.activation):
            habitat = engine.row_for_nectar(scene.state, activation, scene.question.step)
            remarks += nectar.gain_by_spending(scene.state, activation.seat, habitat, 1)
        return [*remarks, *_birds("table.food.loses", lost, "bad"), have]
    if isinstance(move, mv.CacheFood | mv.CacheSplitDie | mv.DiscardDie) or (
        move and isinstance(step, Steal) and step.cache
    ):
        return remarks
    wanting = [card for card in cards if not engine.can_pay_food(seat, card)]
    completes = _completed(seat, [thing.food])
    towards = [card for card in wanting if card not in completes and _needs(seat, card, thing.food)]
    saves = [card for card in cards if card not in wanting and _needs(seat, card, thing.food)]
    by_pair = [
        card
        for card in completes
        if engine.shortfall(card, _with(seat, thing.food, 1).food_to_spend()).lacking
    ]
    remarks += _birds("table.food.completes", [card for card in completes if card not in by_pair], "good")
    if "two_for_one" in scene.hidden:
        by_pair, saves = [], []
    remarks += _birds("table.food.by_pair", by_pair) + _birds("table.food.towards", towards)
    return [*remarks, *_birds("table.food.saves_pair", saves), have]


def _with(seat: Seat, kind: Food, n: int) -> Seat:
    return replace(seat, food={**seat.food, kind: seat.food[kind] + n})


def _completed(seat: Seat, foods: Iterable[Food]) -> list[Bird]:
    """The cards in hand whose food could be paid with one more token of these."""
    richer = [_with(seat, kind, 1) for kind in foods]
    wanting = (card for card in seat.hand if not engine.can_pay_food(seat, card))
    return [card for card in wanting if any(engine.can_pay_food(each, card) for each in richer)]


def _needs(seat: Seat, card: Bird, kind: Food) -> bool:
    """The card's cost names this food, and the seat hasn't enough of it."""
    before, after = (
        len(engine.shortfall(card, each.food_to_spend()).lacking) for each in (seat, _with(seat, kind, 1))
    )
    return after < before


def _birds(key: str, birds: Sequence[Bird], tone: Tone = "plain") -> list[Remark]:
    many = len(birds) > LISTED_BIRDS
    names = tr("table.food.many", n=len(birds)) if many else listing([short_name(bird) for bird in birds])
    return [Remark(tr(key, birds=names), tone)] if birds else []


def player(scene: Scene, index: int) -> list[Remark]:
    seat = scene.state.seats[index]
    facts = [tr("table.seat.turns", n=seat.turns)] if scene.state.phase == "turn" else []
    if not seat.automa:
        facts += [tr("table.gain.cards", n=len(seat.hand)), tr("table.gain.eggs", n=sum(seat.eggs.values()))]
        if seat.reset:
            facts.append(tr("table.seat.resets", n=seat.reset))
        facts += [tr("table.seat.bonus_cards", n=len(seat.bonus)), foods_text(seat.food)]
        facts.append(tr("table.seat.played", n=seat.action_cubes.count("play")))
    if scene.state.components.nectar_points:
        facts.insert(1, tr("table.nectar.spent", rows=nectar.spent_by_row(scene.state, index)))
    return [Remark(seat.name, "strong"), *map(Remark, facts)]
