"""Playing a bird: the card, then its space or row, then the payment.

The engine asks in another order: row, eggs, food, space. Those moves are made together at the end.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from rich.cells import cell_len

from wingspan_asia import engine
from wingspan_asia.content.records import Bird, Space
from wingspan_asia.content.terms import Habitat
from wingspan_asia.engine import USUAL, GameState, Way
from wingspan_asia.engine import moves as mv
from wingspan_asia.engine.moves import Move
from wingspan_asia.engine.questions import Question
from wingspan_asia.language import tr
from wingspan_asia.play.best_space import best_space
from wingspan_asia.play.menus.keys import give_keys
from wingspan_asia.play.menus.menu import Choice, Menu, Payment, Refusal
from wingspan_asia.play.menus.paying import Bill, Tokens, cheapest_eggs, cheapest_first
from wingspan_asia.play.things import Button, Slot, Thing
from wingspan_asia.text.moves import move_label
from wingspan_asia.text.names import capitalized, habitat_name, short_name, the_habitat
from wingspan_asia.text.questions import PROMPT_CELLS

Place = mv.PlaceToken | mv.PlaceOnReset | None


@dataclass(frozen=True)
class BirdMenus:
    """The menus for one card, from a question that offers to play it or asks for its food."""

    state: GameState
    question: Question
    card: Bird
    habitats: Sequence[Habitat]
    always_confirm: bool  # even where only one payment makes sense
    way: Way = USUAL
    cards: tuple[Bird, ...] = ()  # that are paid in the place of food
    chosen: frozenset[Thing] = frozenset()  # in the menus for the way and those cards

    @property
    def _is_on_mat(self) -> bool:
        return self.question.topic == "pay"

    @cached_property
    def _ways(self) -> dict[Habitat, dict[Tokens, tuple[str, ...]]]:
        state, index = self.state, self.question.seat
        return {
            habitat: cheapest_first(
                state,
                index,
                self.card,
                engine.ways_to_pay(state, index, self.card, habitat, self.way, len(self.cards)),
            )
            for habitat in self.habitats
        }

    @property
    def can_be_paid(self) -> bool:
        return any(self._ways.values())

    @property
    def spaces(self) -> frozenset[str]:
        return frozenset(id for ways in self._ways.values() for spaces in ways.values() for id in spaces)

    def choice(self, thing: Thing, label: str) -> Choice:
        """For the card itself, or for the last thing that settles how it is played."""
        if not self.state.mode.has_map and len(self.habitats) == 1:
            return self._row_choice(thing, label, self.habitats[0], None)
        return Choice(thing, label, self.answers(*self.habitats), opens=self.menu)

    def menu(self) -> Menu:
        return self._spaces_menu() if self.state.mode.has_map else self._rows_menu(None)

    def bill(self, habitat: Habitat, place: Place, *chosen: Thing) -> Bill:
        ways = self._ways[habitat]
        where = tr("table.pay.reset" if place else "table.pay.in", habitat=the_habitat(habitat))
        if isinstance(place, mv.PlaceToken):
            ways = {tokens: spaces for tokens, spaces in ways.items() if place.space in spaces}
            where = tr("table.pay.on", space=place.space)
        moves, things = partial(self._moves, habitat, place), self.chosen | {self.card, *chosen}
        return Bill(
            self.state, self.question.seat, self.card, where, ways, moves, self.answers(habitat), things
        )

    def answers(self, *habitats: Habitat) -> tuple[Move, ...]:
        if self._is_on_mat:
            return tuple(move for move in self.question.moves if isinstance(move, mv.PayFood))
        return tuple(mv.Play(self.card, habitat) for habitat in habitats)

    def _spaces_menu(self) -> Menu:
        state, seat = self.state, self.question.seat
        menu = self._new_menu("table.where.token_and_habitat")
        if len(self.habitats) == 1 or cell_len(menu.prompt) > PROMPT_CELLS:
            menu = self._new_menu("table.where.token")
        if engine.counts_double(self.card):
            menu = self._new_menu("table.where.first_token")
        prices: dict[Thing, Payment] = {}
        for habitat in self.habitats:
            eggs, cheapest = self._eggs(habitat), dict[str, Tokens]()
            for tokens, spaces in self._ways[habitat].items():
                cheapest = dict.fromkeys(spaces, tokens) | cheapest
            prices |= {state.content.spaces[id]: Payment(tokens, eggs) for id, tokens in cheapest.items()}
        for space in state.content.spaces.values():
            place = mv.PlaceToken(space.id)
            if space in prices:
                menu.choices.append(self._row_choice(space, space.id, space.region, place, prices[space]))
            elif not self._is_on_mat and (
                reason := engine.why_not_reach(state, seat, self.card, space, self.way, len(self.cards))
            ):
                menu.refusals[space] = Refusal(place, reason)
        reset, label = Button(mv.PLACE_RESET), move_label(state, self.question, mv.PLACE_RESET)
        if len(self.habitats) == 1:
            menu.choices.append(self._row_choice(reset, label, self.habitats[0], mv.PLACE_RESET))
        else:
            rows = partial(self._rows_menu, mv.PLACE_RESET)
            menu.choices.append(Choice(reset, label, self.answers(*self.habitats), opens=rows))
        reached = [thing.id for thing in prices if isinstance(thing, Space)]
        best = (
            best_space(state, seat, self.card, reached, way=self.way, cards=len(self.cards))
            if reached
            else reset
        )
        menu.prices, menu.start = prices, best
        return give_keys(menu, state, seat)

    def _rows_menu(self, place: Place) -> Menu:
        menu, prices = self._new_menu("table.where.play"), dict[Thing, Payment]()
        for habitat in self.habitats:
            slot = Slot(self.question.seat, habitat)
            prices[slot] = Payment(next(iter(self.bill(habitat, place).ways)), self._eggs(habitat))
            label = capitalized(habitat_name(habitat))
            menu.choices.append(self._row_choice(slot, label, habitat, place, prices[slot]))
        menu.prices, menu.start = prices, menu.choices[0].thing
        return give_keys(menu, self.state, self.question.seat)

    def _new_menu(self, prompt: str) -> Menu:
        player = self.state.seats[self.question.seat].name
        words = tr(prompt, player=player, what=short_name(self.card))
        return Menu(words, [], chosen=self.chosen | {self.card}, card=self.card, way=self.way)

    def _row_choice(
        self, thing: Thing, label: str, habitat: Habitat, place: Place, payment: Payment | None = None
    ) -> Choice:
        """The last choice before the payment."""
        bill = self.bill(habitat, place, *() if isinstance(thing, Button) else (thing,))
        payment = payment or Payment(next(iter(bill.ways)), self._eggs(habitat))
        if self.always_confirm or bill.has_alternatives(payment):
            return Choice(thing, label, bill.answers, opens=partial(bill.menu, payment))
        moves = bill.moves(payment)
        return Choice(thing, label, moves[:1], moves)

    def _eggs(self, habitat: Habitat) -> tuple[Bird, ...]:
        seat = self.question.seat
        plans = () if self._is_on_mat else engine.play_plans(self.state, seat, self.card)
        n = next(
            (plan.eggs for plan in plans if (plan.habitat, plan.way.move) == (habitat, self.way.move)), 0
        )
        return cheapest_eggs(self.state, seat, n)

    def _moves(self, habitat: Habitat, place: Place, payment: Payment) -> tuple[Move, ...]:
        """They are tried on a copy, because the engine doesn't ask where there is one answer."""
        state = engine.sample(self.state, 0)
        moves: list[Move] = [mv.PayFood(payment.foods) if self._is_on_mat else mv.Play(self.card, habitat)]
        eggs = list(map(mv.DiscardEgg, payment.eggs))
        while True:
            engine.advance(state, moves[-1])
            asked = engine.question(state)
            if not asked or asked.bird is not self.card:
                return tuple(moves)
            if asked.topic == "way":
                moves.append(self.way.move)
            elif asked.topic == "pay_cards":
                tucks = (mv.TuckCard(card, self.card) for card in self.cards)
                moves.append(next((tuck for tuck in tucks if tuck in asked.moves), mv.SKIP))
            elif asked.topic == "pay_eggs":
                egg = next((egg for egg in eggs if egg in asked.moves), eggs[0])
                eggs.remove(egg)
                moves.append(egg)
            elif asked.topic == "pay":
                moves.append(mv.PayFood(payment.foods))
            elif place and not asked.done:  # a second token is a menu of its own
                moves.append(place)
            else:
                return tuple(moves)
