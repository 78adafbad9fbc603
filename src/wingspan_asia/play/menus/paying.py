"""Paying for a bird. One payment is proposed, and each key swaps a token or an egg in it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rich.cells import cell_len

from wingspan_asia import engine
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import Food
from wingspan_asia.engine import GameState, Seat
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import listing, tr
from wingspan_asia.play.menus.keys import ENTER, give_keys, spare_keys
from wingspan_asia.play.menus.menu import Choice, Menu, Payment
from wingspan_asia.play.things import Button, Supply, Thing
from wingspan_asia.text.icons import food_icons, icon, icon_or_word, shows_emoji
from wingspan_asia.text.names import food_name, foods_text, short_name
from wingspan_asia.text.questions import PROMPT_CELLS

Tokens = tuple[Food, ...]

PAY, BY_HAND = Button("pay"), Button("by_hand")
_KINDS = (("food", Supply), ("egg", Bird))


def payment_text(payment: Payment, brief: bool = False) -> str:
    """`🐛🍒 and 🥚 from Rook`, or in brief `🐛🍒🥚`."""
    if brief:
        return ("" if shows_emoji() else " ").join(
            [*map(icon, payment.foods), *[icon("egg")] * len(payment.eggs)]
        )
    parts = []
    if payment.foods:
        parts.append(food_icons(payment.foods) if shows_emoji() else foods_text(payment.foods))
    for bird, n in Counter(payment.eggs).items():
        eggs = icon_or_word("egg") * n if shows_emoji() else tr("table.gain.eggs", n=n)
        parts.append(tr("table.pay.eggs_from", eggs=eggs, bird=short_name(bird)))
    return listing(parts) or tr("moves.shared.nothing")


def cheapest_first(
    state: GameState, index: int, card: Bird, ways: Mapping[Tokens, tuple[str, ...]]
) -> dict[Tokens, tuple[str, ...]]:
    """The fewest tokens, then no nectar left to spoil, then those that the other cards in hand miss least."""
    seat = state.seats[index]
    held, spoils = seat.food_to_spend(), engine.nectar_spoils_next(state, index)

    def cost(tokens: Tokens) -> tuple[int, int, int]:
        left = {food: n - tokens.count(food) for food, n in held.items()}
        return (
            len(tokens),
            left["nectar"] if spoils else 0,
            sum(len(engine.shortfall(other, left).lacking) for other in seat.hand if other is not card),
        )

    return {tokens: ways[tokens] for tokens in sorted(ways, key=cost)}


def cheapest_eggs(state: GameState, index: int, n: int) -> tuple[Bird, ...]:
    """The eggs that matter least for bonus cards and goals, and of those the ones in the fullest nests."""
    state = state.copy()
    seat = state.seats[index]

    def worth_without(bird: Bird) -> tuple[int, int, int, int]:
        seat.eggs[bird] -= 1
        rounds = range(state.round, len(state.goals) + 1)
        counts = sum(state.mode.goal_count(state, index, round_) for round_ in rounds)
        progress = sum(engine.bonus_progress(seat, card).n for card in seat.bonus)  # towards a next tier
        worth = engine.score(state, index).bonus, counts, progress, -seat.egg_room(bird)
        seat.eggs[bird] += 1
        return worth

    eggs = []
    for _ in range(n):
        eggs.append(max((bird for bird in seat.birds() if seat.eggs[bird]), key=worth_without))
        seat.eggs[eggs[-1]] -= 1
    return tuple(eggs)


@dataclass(frozen=True, slots=True)
class Bill:
    """What is to be paid for, and the food payments that would do."""

    state: GameState
    index: int
    card: Bird
    where: str  # the space or row, in words
    ways: dict[Tokens, tuple[str, ...]]  # each with the spaces that it opens, the cheapest first
    moves: Callable[[Payment], tuple[Move, ...]]
    answers: tuple[Move, ...]
    chosen: frozenset[Thing] = frozenset()

    @property
    def seat(self) -> Seat:
        return self.state.seats[self.index]

    def has_alternatives(self, payment: Payment) -> bool:
        """Another payment would do that isn't just this one with more tokens, or other eggs would."""
        eggs = self.seat.eggs
        other_eggs = 0 < len(payment.eggs) < sum(eggs.values()) and sum(map(bool, eggs.values())) > 1
        return other_eggs or self._has_other_food(payment)

    def _has_other_food(self, payment: Payment) -> bool:
        return not all(Counter(payment.foods) <= Counter(tokens) for tokens in self.ways)

    def _waste(self, payment: Payment) -> str:
        """A warning, if a part of the food would pay as well and reach the same spaces."""
        paid, spaces = Counter(payment.foods), set(self.ways[payment.foods])
        for tokens, reached in self.ways.items():
            if Counter(tokens) < paid and spaces <= set(reached):
                return tr("table.warning.overpaid", enough=payment_text(Payment(tokens)))
        return ""

    def menu(self, payment: Payment, by_hand: bool = False, eggs_chosen: int = 0) -> Menu:
        """By hand, a food's key adds a token, and the payment may still be short.

        Where only the eggs are open, choosing the last of them pays, as it does for a power.
        """
        only_eggs = payment.foods in self.ways and not self._has_other_food(payment)
        eggs = (
            self._egg_picks(payment, by_hand, eggs_chosen) if only_eggs else self._egg_swaps(payment, by_hand)
        )
        choices = [*self._food_choices(payment, by_hand), *eggs]
        kinds = "_".join(
            name for name, kind in _KINDS if any(isinstance(each.thing, kind) for each in choices)
        )
        how = tr("table.pay.add" if by_hand else f"table.pay.swap_{kinds}") if kinds else ""
        if only_eggs and eggs:
            how = tr("table.pay.choose_eggs", n=len(payment.eggs) - eggs_chosen)
        if complete := payment.foods in self.ways:
            moves = self.moves(payment)
            pay = Choice(PAY, tr("table.pay.pay"), moves[:1], moves, key=ENTER, warning=self._waste(payment))
            choices.insert(0, pay)
        if len(self.ways) > 2 and payment.foods:
            anew = partial(self.menu, replace(payment, foods=()), True)
            note = tr("table.pay.by_hand_note")
            choices.append(
                Choice(BY_HAND, tr("table.pay.by_hand"), self.answers, opens=anew, key="-", note=note)
            )
        words = partial(tr, "table.pay.prompt" if complete else "table.pay.short", player=self.seat.name)
        words = partial(words, bird=short_name(self.card), where=self.where)
        prompt = words(payment=payment_text(payment))
        if cell_len(prompt) > PROMPT_CELLS:
            prompt = words(payment=payment_text(payment, brief=True))
        menu = Menu(prompt, choices, start=choices[0].thing, how=how, chosen=self.chosen)
        menu.card, menu.payment = self.card, payment
        menu.spaces = frozenset(() if self.chosen - {self.card} else self.ways.get(payment.foods, ()))
        return give_keys(menu, self.state, self.index, self._egg_keys if payment.eggs else None)

    @property
    def _egg_keys(self) -> dict[Thing, str]:
        """A bird keeps its key while the eggs are swapped, whether or not it can give one more."""
        has_foods = len(self.ways) > 1  # at some step, if not at this one
        birds = (bird for bird in self.seat.birds() if self.seat.eggs[bird])
        return dict(zip(birds, spare_keys(self.state, has_foods), strict=False))

    def _food_choices(self, payment: Payment, by_hand: bool) -> list[Choice]:
        choices = []
        for food in self.seat.food:
            tokens = self._with(food, payment.foods) if by_hand else self._swapped(food, payment.foods)
            if tokens is not None:
                after = replace(payment, foods=tokens)
                choices.append(self._choice(Supply(self.index, food), food_name(food), after, by_hand))
        return choices

    def _with(self, food: Food, tokens: Tokens) -> Tokens | None:
        more = Counter((*tokens, food))
        fits = any(more <= Counter(way) for way in self.ways)
        return tuple(kind for kind in self.seat.food for _ in range(more[kind])) if fits else None

    def _swapped(self, food: Food, tokens: Tokens) -> Tokens | None:
        """The nearest payment with more of a food, or if there is none, with the least of it."""
        have = tokens.count(food)
        least = min(way.count(food) for way in self.ways)
        if food == "nectar":  # a pair in its place is the last resort
            fewer = (
                way.count(food) for way in self.ways if len(way) <= len(tokens) and way.count(food) < have
            )
            least = min(fewer, default=least)
        ways: Sequence[Tokens] = [way for way in self.ways if way.count(food) > have] or [
            way for way in self.ways if way.count(food) == least < have
        ]

        def distance(way: Tokens) -> tuple[bool, int, int]:
            only_adds = Counter(tokens) <= Counter(way)
            return only_adds, len(way), (Counter(way) - Counter(tokens)).total()

        return min(ways, key=distance, default=None)

    def _egg_swaps(self, payment: Payment, by_hand: bool) -> list[Choice]:
        """A key's egg takes the place of the one that has been in the payment longest."""
        return [
            self._choice(bird, short_name(bird), after, by_hand)
            for bird, after in self._with_each_egg(payment)
            if after != payment
        ]

    def _egg_picks(self, payment: Payment, by_hand: bool, chosen: int) -> list[Choice]:
        """A key for each egg, and the last one pays. The eggs that have been chosen stand last."""
        choices, left = [], len(payment.eggs) - chosen
        for bird, after in self._with_each_egg(payment, proposed=payment.eggs[:left]):
            choice = self._choice(bird, short_name(bird), after, by_hand)
            if left == 1:
                choice.moves, choice.opens = self.moves(after), None
            else:
                choice.opens = partial(self.menu, after, by_hand, chosen + 1)
            choices.append(choice)
        return choices

    def _with_each_egg(
        self, payment: Payment, proposed: Sequence[Bird] = ()
    ) -> Iterator[tuple[Bird, Payment]]:
        """Each bird that can give the last egg, in place of its own proposed egg or else of the first."""
        for bird in self.seat.birds() if payment.eggs else ():
            eggs = list(payment.eggs)
            eggs.remove(bird if bird in proposed else eggs[0])
            if eggs.count(bird) < self.seat.eggs[bird]:
                yield bird, replace(payment, eggs=(*eggs, bird))

    def _choice(self, thing: Thing, label: str, after: Payment, by_hand: bool) -> Choice:
        note = tr("table.pay.then", payment=payment_text(after))
        return Choice(thing, label, self.answers, opens=partial(self.menu, after, by_hand), note=note)
