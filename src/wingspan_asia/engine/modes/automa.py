"""The Automa's turn: its card, its action, its side icon and its duet token."""

from typing import Literal, get_args

from wingspan_asia.content.records import AutomaCard, AutomaRow, Corner, Side, Space, SymbolKind
from wingspan_asia.content.terms import BASIC_FOODS, HABITATS, NEST_TYPES, Trigger
from wingspan_asia.engine import events
from wingspan_asia.engine.goals import counted_tokens
from wingspan_asia.engine.pink import trigger_pinks
from wingspan_asia.engine.seat import Automa, Seat
from wingspan_asia.engine.state import Frame, GameState
from wingspan_asia.engine.table import discard_from_tray, draw_cards, roll_feeder, take_from_tray
from wingspan_asia.engine.turn import CLOSE_TURN, offer_pinks


def automa_of(seat: Seat) -> Automa:
    assert seat.automa
    return seat.automa


def shuffle_deck(state: GameState) -> tuple[AutomaCard, ...]:
    """The Automa's deck for this round, shuffled."""
    settings = state.mode.settings
    added = "raoutoma" if settings.raoutoma else "automubon" if settings.automubon else None
    extra = "map" if state.mode.has_map else added
    cards = [
        card
        for card in state.content.automa.cards
        if card.only in (None, extra) and state.round in card.rounds
    ]
    return tuple(state.chance.shuffled("automa", cards))


class AutomaTurn(Frame):
    seat: int

    def run(self, state: GameState) -> None:
        seat = state.seats[self.seat]
        *deck, card = automa_of(seat).deck or shuffle_deck(state)
        seat.automa = automa_of(seat)._replace(deck=tuple(deck), card=card)
        seat.turns -= 1
        row = card.rounds[state.round]
        state.emit(events.AutomaCardTurned(self.seat, card.name, row.action, row.side))
        state.stack.append(CLOSE_TURN)
        _ACTIONS[row.action](state, self.seat, row)
        if state.mode.has_map and row.action in ("play_bird", "draw_cards"):
            _place_token(state, self.seat, card, row)
        _side_icon(state, self.seat, row.side)


def _take_face_down(state: GameState, index: int) -> None:
    seat = state.seats[index]
    if cards := draw_cards(state, state.table_of(index), 1):
        seat.automa = automa_of(seat)._replace(face_down=automa_of(seat).face_down + cards)
        state.emit(events.AutomaTookFaceDown(index))


def _play_bird(state: GameState, index: int, row: AutomaRow) -> None:
    seat, table = state.seats[index], state.table_of(index)
    automa = automa_of(seat)
    wanted = automa.bonus.points[state.mode.settings.difficulty]
    matches = sorted(
        (card for card in table.tray_cards if card.points in wanted),
        key=lambda card: card.points,
        reverse=automa.bonus.highest,
    )
    if not matches:
        _take_face_down(state, index)
        return
    kept, rest = matches[: automa.bonus.keep], matches[automa.bonus.keep :]
    for card in kept:
        take_from_tray(table, card)
    seat.automa = automa._replace(face_up=(*automa.face_up, *kept))
    state.emit(events.AutomaKeptBirds(index, tuple(kept)))
    if rest:
        discard_from_tray(table, rest)
        state.emit(events.TrayCardsDiscarded(index, tuple(rest)))


def _draw_cards(state: GameState, index: int, row: AutomaRow) -> None:
    table = state.table_of(index)
    if cards := table.tray_cards:
        discard_from_tray(table, cards)
        state.emit(events.TrayCardsDiscarded(index, tuple(cards)))
    _take_face_down(state, index)


def _lay_eggs(state: GameState, index: int, row: AutomaRow) -> None:
    seat = state.seats[index]
    seat.automa = automa_of(seat)._replace(eggs=automa_of(seat).eggs + row.eggs)
    state.emit(events.AutomaGainedEggs(index, row.eggs))


def _gain_food(state: GameState, index: int, row: AutomaRow) -> None:
    table = state.table_of(index)
    if table.may_reroll:
        roll_feeder(state, table)
    faces = (
        face for wanted in row.food_key for face in table.feeder if face.removesuffix("/nectar") == wanted
    )
    if face := next(faces, None):
        state.emit(events.AutomaTookDice(index, face, table.feeder.count(face)))
        table.feeder = [other for other in table.feeder if other != face]
    if not table.feeder:
        roll_feeder(state, table)


_ACTIONS = {
    "play_bird": _play_bird,
    "draw_cards": _draw_cards,
    "lay_eggs": _lay_eggs,
    "gain_food": _gain_food,
}


def _side_icon(state: GameState, index: int, side: Side) -> None:
    seat = state.seats[index]
    if side == "pink":
        state.emit(events.AutomaWokePinks(index))
        for trigger in get_args(Trigger):
            trigger_pinks(state, index, trigger)
        offer_pinks(state)
    elif side != "none" and not state.mode.has_map:
        cubes = max(automa_of(seat).cubes + (1 if side == "add_cube" else -1), 0)
        seat.automa = automa_of(seat)._replace(cubes=cubes)
        state.emit(events.AutomaCubesChanged(index, side, cubes))


def move_nectar(state: GameState, index: int) -> None:
    """At a round's end, more cards' side icons change the spent nectar, a card's row for each habitat."""
    seat, rules = state.seats[index], state.content.automa.nectar
    names = []
    for _ in range(rules.cards if rules else 0):
        *deck, card = automa_of(seat).deck or shuffle_deck(state)
        seat.automa = automa_of(seat)._replace(deck=tuple(deck))
        names.append(card.name)
        for number, habitat in enumerate(HABITATS, 1):
            side = card.rounds[number].side if number in card.rounds else "none"
            if side == "add_cube" or (side == "remove_cube" and seat.nectar_in(habitat)):
                seat.add_nectar(habitat, 1 if side == "add_cube" else -1)
    if names:
        state.emit(events.AutomaNectarChanged(index, tuple(names), seat.nectar))


def _free_spaces(state: GameState, corner: Corner) -> list[Space]:
    """The free spaces, from a corner along its row and then each next row from the same side."""
    down, right = (1 if corner.startswith("top") else -1), (1 if corner.endswith("left") else -1)
    free = [space for space in state.content.spaces.values() if state.owner_of(space.id) is None]
    return sorted(free, key=lambda space: (space.row * down, space.column * right))


def _symbol_kind(space: Space) -> SymbolKind:
    return "nest" if space.symbol in NEST_TYPES else "food" if space.symbol in BASIC_FOODS else "other"


def _helps_goal(state: GameState, seat: Seat, space: Space) -> bool:
    goal, spaces = state.goals[state.round - 1], state.content.spaces
    before, after = (
        len(counted_tokens(goal, spaces, tokens)) for tokens in (seat.tokens, seat.tokens | {space.id})
    )
    return (after > before) != goal.fewest


def _place_token(state: GameState, index: int, card: AutomaCard, row: AutomaRow) -> None:
    seat, rules = state.seats[index], state.content.automa
    if len(seat.tokens) >= rules.most_tokens:
        state.emit(events.AutomaTokenPlaced(index, "spent"))
        return
    tracker = rules.trackers[state.round]

    def icon(round_: int) -> Side:
        return card.rounds[round_].side if round_ in card.rounds else "none"

    corner = tracker.corner[icon(tracker.corner_row)]
    kind, region = tracker.kind[icon(tracker.kind_row)], tracker.region[icon(tracker.region_row)]
    free = _free_spaces(state, corner)
    why: Literal["goal", "first", "wanted", "none"]
    if row.action == "draw_cards":
        why, choices = (
            "wanted",
            [space for space in free if space.region == region and _symbol_kind(space) == kind],
        )
    elif helpful := [space for space in free if _helps_goal(state, seat, space)]:
        why, choices = "goal", helpful
    else:
        why, choices = "first", free
    if choices:
        seat.tokens |= {choices[0].id}
        state.emit(events.AutomaTokenPlaced(index, why, choices[0].id, corner, kind, region))
    else:
        state.emit(events.AutomaTokenPlaced(index, "none", None, corner, kind, region))
