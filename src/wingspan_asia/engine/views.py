"""What one seat may know. Screens, hints and bots get a view, never the state itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from wingspan_asia.content.records import Bird, BonusCard
from wingspan_asia.engine import events
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.dealing import cards_in_play
from wingspan_asia.engine.flow import decision_if_any, settle
from wingspan_asia.engine.seat import FACE_DOWN, FACE_DOWN_BONUS, Seat
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import BY_NAME

T = TypeVar("T")


def view(state: GameState, *seats: int) -> GameState:
    """A copy with every card that these seats can't see face down, and without the seed.

    Cards that were taken openly are face down too, but stay in `Seat.shown`, and a sample deals them back.
    With no seat it is what an onlooker sees. A view can be read but not played on: see `sample`.
    """
    seen = state.copy()
    seen.chance = Chance(0)
    seen.bonus_deck = (FACE_DOWN_BONUS,) * len(seen.bonus_deck)
    for table in seen.tables:
        table.deck = [FACE_DOWN] * len(table.deck)
    for index, seat in enumerate(seen.seats):
        seat.tucked = {bird: _backs(cards) for bird, cards in seat.tucked.items()}
        if automa := seat.automa:
            deck = tuple(sorted(automa.deck, key=BY_NAME))
            seat.automa = automa._replace(deck=deck, face_down=_backs(automa.face_down))
        if index not in seats and not state.over:
            _hide_cards(seat)
    if (decision := decision_if_any(seen)) and decision.secret() and decision.decider() not in seats:
        seen.moves = []
        seen.stack[-1] = decision.concealed()
    return seen


def _backs(cards: Sequence[Bird]) -> tuple[Bird, ...]:
    return (FACE_DOWN,) * len(cards)


def _hide_cards(seat: Seat) -> None:
    if seat.shown:  # a position that was edited may have another hand
        seat.shown = tuple(card for card in seat.shown if card in seat.hand)
    seat.hand = list(_backs(seat.hand))
    seat.held, seat.owed_cards = _backs(seat.held), _backs(seat.owed_cards)
    seat.aside = tuple(map(_backs, seat.aside))
    seat.bonus = (FACE_DOWN_BONUS,) * len(seat.bonus)
    seat.copied = (FACE_DOWN_BONUS,) * len(seat.copied)
    seat.held_bonus = (FACE_DOWN_BONUS,) * len(seat.held_bonus)


def birds_in(state: GameState) -> Iterator[Bird]:
    """Every bird card, wherever it lies."""
    yield from state.prey
    for table in state.tables:
        yield from table.deck
        yield from table.discard
        yield from filter(None, table.tray)
    for seat in state.seats:
        yield from (*seat.hand, *seat.held, *seat.owed_cards, *seat.birds())
        for cards in (*seat.tucked.values(), *seat.aside):
            yield from cards
        if seat.automa:
            yield from seat.automa.face_up + seat.automa.face_down


def bonus_cards_in(state: GameState) -> Iterator[BonusCard]:
    yield from state.bonus_deck + state.bonus_discard
    for seat in state.seats:
        yield from seat.bonus + seat.held_bonus


def sample(seen: GameState, seed: int) -> GameState:
    """One whole state that fits a view, with luck of its own. It depends on the view and the seed alone."""
    state = seen.copy()
    state.chance = chance = Chance(seed)
    for seat in state.seats:
        if FACE_DOWN in seat.hand:
            seat.hand[: len(seat.shown)] = seat.shown
    birds, bonus_cards = cards_in_play(state.content, state.mode.settings.sets)
    known = {*birds_in(state), *bonus_cards_in(seen)}
    unseen_birds = chance.shuffled("sample", [card for card in birds if card not in known])
    unseen_bonus = chance.shuffled("sample", [card for card in bonus_cards if card not in known])

    def turn_up(cards: Sequence[T], back: T, unseen: list[T]) -> tuple[T, ...]:
        return tuple([unseen.pop() if card is back and unseen else card for card in cards])

    def some_birds(cards: Sequence[Bird]) -> tuple[Bird, ...]:
        return turn_up(cards, FACE_DOWN, unseen_birds)

    def some_bonus(cards: Sequence[BonusCard]) -> tuple[BonusCard, ...]:
        return turn_up(cards, FACE_DOWN_BONUS, unseen_bonus)

    for seat in state.seats:
        seat.hand = list(some_birds(seat.hand))
        seat.held, seat.owed_cards = some_birds(seat.held), some_birds(seat.owed_cards)
        seat.aside = tuple(map(some_birds, seat.aside))
        seat.tucked = {bird: some_birds(seat.tucked[bird]) for bird in seat.birds() if bird in seat.tucked}
        seat.bonus, seat.held_bonus = some_bonus(seat.bonus), some_bonus(seat.held_bonus)
        if automa := seat.automa:
            deck = tuple(chance.shuffled("sample", automa.deck))
            seat.automa = automa._replace(deck=deck, face_down=some_birds(automa.face_down))
    for table in state.tables:
        table.deck = list(some_birds(table.deck))
    state.bonus_deck = some_bonus(state.bonus_deck)
    if not state.moves:
        settle(state)  # the view hid the moves of a secret question, so work them out again
    return state


def recall_shown(state: GameState, log: Iterable[events.Event]) -> None:
    """For a position read at a turn's start: what the others know of each hand, from the events before it."""
    shown: dict[int, list[Bird]] = defaultdict(list)
    drawn: list[Bird] = []  # from the tray, since the latest power began
    for event in log:
        match event:
            case events.PowerUsed() | events.PowerResumed():
                drawn = []
            case events.CardDrawn(source="tray", card=Bird() as card):
                shown[event.seat].append(card)
                drawn.append(card)
            case events.CardKept() | events.CardsSetAside() | events.CardTucked(source="drawn"):
                # The power drew them to choose from, and the choice is secret.
                shown[event.seat] = [card for card in shown[event.seat] if card not in drawn]
            case events.CardTucked(source="hand") | events.CardGiven():
                shown[event.seat].clear()
            case events.CardsDiscarded():
                shown[event.seat] = [card for card in shown[event.seat] if card not in event.cards]
    for index, seat in enumerate(state.seats):
        seat.shown = tuple(card for card in dict.fromkeys(shown[index]) if card in seat.hand)


def revealed(before: GameState, after: GameState) -> bool:
    """Between two states, dice were rolled or a card came off a deck: going back would undo luck."""
    return (
        before.chance != after.chance
        or before.bonus_deck != after.bonus_deck
        or any(old.deck != new.deck for old, new in zip(before.tables, after.tables, strict=True))
        or any(old.automa != new.automa for old, new in zip(before.seats, after.seats, strict=True))
    )
