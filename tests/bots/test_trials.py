"""The bots know nothing of the verb `roost` and its moves, which exist only here."""

from dataclasses import replace
from random import Random

import pytest

from tests.bots.games import seen, with_other_secrets
from tests.engine.tabletop import BIRDS, BOTH, CONTENT, lay_out, make
from wingspan_asia.bots.choose import choose_move
from wingspan_asia.bots.heuristic import move_value
from wingspan_asia.bots.hint_reasons import reasons_for
from wingspan_asia.bots.power_yields import PowerYields
from wingspan_asia.bots.trials import measure_step
from wingspan_asia.bots.valuation import Valuation
from wingspan_asia.bots.yields import Yield
from wingspan_asia.content import steps
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import Power, Step, record
from wingspan_asia.engine import mat, running
from wingspan_asia.engine.moves import BaseMove
from wingspan_asia.engine.table import draw_cards
from wingspan_asia.simulation.games import Matchup, play_games


@record
class Roost(Step):
    """Lose a card, cache `n` seeds, or tuck the top card of the deck if it is a predator."""

    n: int = 2


class Starve(BaseMove, verb="starve", notation="starve"):
    pass


class Hoard(BaseMove, verb="hoard", notation="hoard"):
    pass


class Peek(BaseMove, verb="peek", notation="peek"):
    pass


class RoostDecision(running.StepDecision[Roost, Starve | Hoard | Peek], topic="roost"):
    def candidates(self, state):
        return [Starve(), Peek(), Hoard()]

    def pick(self, state, activation, move):
        seat, table = self.player(state), self.table(state)
        if isinstance(move, Hoard):
            for _ in range(self.step.n):
                mat.cache_food(state, activation.seat, "seed", activation.bird, "supply")
        elif isinstance(move, Starve):
            table.discard += [seat.hand.pop()] if seat.hand else []
        else:
            for card in draw_cards(state, table, 1):
                if card.predator:
                    mat.tuck_card(state, activation.seat, card, activation.bird, "prey")
                else:
                    table.discard.append(card)


@pytest.fixture(autouse=True)
def roost(monkeypatch):
    def ask(state, activation, step):
        state.stack.append(RoostDecision(activation, step))

    monkeypatch.setitem(running._VERBS, Roost, ask)


def rooster(n, like=BIRDS["Azure Tit"]):
    return replace(like, power=Power(color="brown", do=(Roost(n=n),)))


def roosting():
    state = lay_out({"hand": ["Smew"]}, {"hand": ["Zebra Dove"]})
    state.seats[0].put_bird(rooster(2), "forest")
    return make(state, "gain food", "skip", "skip")


def test_a_new_verb_is_worth_what_its_best_choice_brings():
    yield_of = PowerYields(CONTENT, BOTH).of_steps
    assert yield_of((Roost(n=3),)) == Yield(points=3)
    assert yield_of((Roost(then=(steps.Draw(source="deck"),)),)) == Yield(points=2, cards=1)
    assert yield_of((steps.Pay(what="egg", then=(Roost(),)),)) == Yield(points=2, eggs_spent=1)


def test_a_new_verb_is_measured_once(monkeypatch):
    yields, bird = PowerYields(CONTENT, BOTH), rooster(2)
    first = yields.of_bird(bird)
    monkeypatch.delitem(running._VERBS, Roost)
    assert yields.of_bird(bird) == first


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (steps.Gain(n=2), Yield(food=2)),
        (steps.Lay(n=2), Yield(eggs=2)),
        (steps.Tuck(), Yield(points=1, cards_spent=1)),
        (steps.DiscardLater(), Yield(cards_spent=1)),
        (steps.Players(who="others", do=(steps.Lay(),)), Yield(gifts=1)),
        (steps.Roll(dice=3, food=("seed",)), Yield(points=1 - (4 / 6) ** 3)),
    ],
)
def test_measuring_finds_what_the_card_says(step, expected):
    assert measure_step(CONTENT, BOTH, step) == pytest.approx(expected, abs=0.15)


def test_a_bird_with_a_new_verb_is_valued_by_its_power():
    values = Valuation(lay_out())
    assert values.card_played(rooster(3)) > values.card_played(rooster(1)) + 5


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_finds_the_best_of_some_new_moves(level, hurried):
    assert choose_move(level, seen(roosting()), 0) == Hoard()


def test_a_new_move_is_valued_from_the_view_alone():
    def values(state):
        valuation = Valuation(state)
        return {str(move): move_value(valuation, move) for move in state.moves}

    state = roosting()
    found = values(seen(state))
    assert found["starve"] < found["skip"] < found["peek"] < 1 < found["hoard"] == 2
    assert values(state) == values(with_other_secrets(state, Random(0))) == found


def test_a_hint_says_what_a_new_move_brings():
    assert list(reasons_for(Valuation(seen(roosting())), Hoard())) == ["it earns points"]


def test_a_game_in_which_many_birds_have_a_new_verb_is_played_to_its_end():
    power = rooster(1).power
    birds = {name: replace(bird, power=power) if len(name) % 2 else bird for name, bird in BIRDS.items()}
    matchup = Matchup(Settings(), ("normal", "easy"), verify=True)
    totals = play_games(replace(CONTENT.for_sets(()), birds=birds), matchup, range(1))
    assert (totals.games, totals.breach) == (1, None)
    assert any(birds[name].power is power for name in totals.powers_used)
