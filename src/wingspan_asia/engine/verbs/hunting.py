"""The verbs that turn over deck cards in search of prey."""

from wingspan_asia.content.steps import Hunt, HuntFood
from wingspan_asia.engine import events, mat
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.moves import DRAW_DECK, DrawFromDeck
from wingspan_asia.engine.pink import note_catch
from wingspan_asia.engine.questions import Question
from wingspan_asia.engine.reasons import Reason
from wingspan_asia.engine.running import PowerDecision, ask_first, push_steps, report_no_effect, verb
from wingspan_asia.engine.selectors import matches
from wingspan_asia.engine.state import GameState
from wingspan_asia.engine.table import draw_cards
from wingspan_asia.engine.verbs.cards import why_no_deck


@verb(Hunt)
def hunt(state: GameState, activation: Activation, step: Hunt) -> None:
    if reason := why_no_deck(state.table_of(activation.seat)):
        report_no_effect(state, activation, "hunt", reason)
    elif activation.bird in state.seats[activation.seat].eggs and not ask_first(state, activation, (step,)):
        _turn_over(state, activation, step)


def _turn_over(state: GameState, activation: Activation, step: Hunt) -> None:
    seat, table = activation.seat, state.table_of(activation.seat)
    (card,) = draw_cards(state, table, 1)
    state.prey += (card,)
    if kind := step.only:
        hit = matches(card, kind)
        too_small = kind.wingspan_over and card.wingspan and card.wingspan <= kind.wingspan_over
        state.emit(events.PreyTested(seat, card, hit, kind.wingspan_over if too_small else None))
    else:
        assert step.under
        total = _wingspan_of_prey(state)
        hit = total < step.under
        state.emit(events.PreyTurnedOver(seat, card, card.wingspan or 0, total, step.under, hit))
    if not hit:
        table.discard += state.prey
        state.emit(events.CardsDiscarded(seat, state.prey))
        state.prey = ()
    elif len(state.prey) < step.tries:
        state.stack.append(HuntOnDecision(activation, step))
    else:
        _tuck_prey(state, activation, step)


def _wingspan_of_prey(state: GameState) -> int:
    """A flightless bird may be as small as you like, so it never tips the sum."""
    return sum(card.wingspan or 0 for card in state.prey)


def _tuck_prey(state: GameState, activation: Activation, step: Hunt) -> None:
    for card in state.prey:
        mat.tuck_card(state, activation.seat, card, activation.bird, "prey")
    state.prey = ()
    note_catch(state, activation)
    push_steps(state, activation, step.then)


class HuntOnDecision(PowerDecision[DrawFromDeck], topic="hunt_on"):
    step: Hunt

    def describe(self, state: GameState, question: Question) -> None:
        super().describe(state, question)
        question.step, question.caught = self.step, len(state.prey)
        question.wingspan = _wingspan_of_prey(state)

    def candidates(self, state: GameState) -> list[DrawFromDeck]:
        return [DRAW_DECK]

    def why_not(self, state: GameState, move: DrawFromDeck) -> Reason | None:
        return why_no_deck(self.table(state))

    def answer(self, state: GameState, move: DrawFromDeck) -> None:
        _turn_over(state, self.activation, self.step)

    def skip(self, state: GameState) -> None:
        _tuck_prey(state, self.activation, self.step)


@verb(HuntFood)
def hunt_food(state: GameState, activation: Activation, step: HuntFood) -> None:
    seat, bird, table = activation.seat, activation.bird, state.table_of(activation.seat)
    if reason := why_no_deck(table):
        report_no_effect(state, activation, "hunt_food", reason)
    elif bird in state.seats[seat].eggs and not ask_first(state, activation, (step,)):
        cards = draw_cards(state, table, step.n)
        table.discard += cards
        found = sum(card.cost.count(step.food) for card in cards)
        state.emit(events.CostsTurnedOver(seat, cards, step.food, found))
        for _ in range(found):
            mat.cache_food(state, seat, step.food, bird, "supply")
        if found:
            note_catch(state, activation)
            push_steps(state, activation, step.then)
