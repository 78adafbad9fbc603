"""Reading the cards on the table."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tui.driving import SMALL, press, press_at_once, running
from tests.tui.playing import new_game
from tests.tui.pointing import click_on, shows
from wingspan_asia.engine import sample, view
from wingspan_asia.text.names import goal_name
from wingspan_asia.text.piles import card_remarks, visible_piles
from wingspan_asia.tui.reference.card_view import CardView
from wingspan_asia.tui.table.inspect_dialog import Inspect


def state_after(seed, moves):
    game, rng = new_game(seed, "AB", "hidden"), random.Random(seed)
    for _ in range(moves):
        if game.state.moves:
            game.play(rng.choice(game.state.moves))
    return game.state


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.integers(0, 99), st.integers(0, 120), st.sampled_from([None, 0, 1]))
def test_hidden_cards_change_nothing_that_is_listed_or_remarked(seed, moves, seat):
    def listed(state):
        dialog = Inspect(state, seat)
        cards = [card for _, pile in visible_piles(dialog.state, 0) for card in pile]
        return dialog.entries, [card_remarks(dialog.state, card, seat) for card in cards]

    state = state_after(seed, moves)
    seen = view(state) if seat is None else view(state, seat)
    assert listed(state) == listed(sample(seen, 1)) == listed(seen)


async def test_it_opens_on_the_card_asked_for_unless_that_is_hidden():
    state = state_after(1, 0)
    own, others = (seat.held[2] if seat.held else seat.hand[2] for seat in state.seats)
    async with running(lambda: Inspect(state, 0, own), SMALL) as pilot:
        await shows(pilot, own.scientific, "A's hand")
    async with running(lambda: Inspect(state, None, others), SMALL) as pilot:
        shown = await shows(pilot, state.tables[0].tray_cards[0].scientific)
        assert not any(words in shown for words in (own.name, others.name, "hand  "))
    async with running(lambda: Inspect(state, 0, others, open_seats=[1]), SMALL) as pilot:
        await shows(pilot, others.scientific, others.name[:20], "B's hand")


async def test_keys_and_clicks_reach_every_pile_and_the_goals():
    state = state_after(1, 0)
    tray = state.tables[0].tray_cards
    async with running(lambda: Inspect(state, 0), SMALL) as pilot:
        await press_at_once(pilot, "right", "down", "down", "up")
        assert pilot.app.screen.query_one(CardView).card is tray[1]
        await click_on(pilot, tray[2].name[:20])
        await shows(pilot, tray[2].scientific)
        await press(pilot, "right", "down")
        await shows(pilot, f"Goal 2: {goal_name(state.goals[1])}")
        await click_on(pilot, "Esc close")
        assert pilot.app._exit


def test_a_played_bird_says_what_lies_on_it_and_a_bonus_card_how_far_it_is():
    state = state_after(3, 120)
    seat = state.seats[0]
    bird = seat.birds()[0]
    seat.eggs[bird], seat.cached[bird], seat.tucked[bird] = 2, {"fish": 1}, (bird,)
    assert card_remarks(state, bird, 1) == ["2 eggs on it · 1 fish cached · 1 card tucked"]
    assert "for A now" in card_remarks(state, seat.bonus[0], 0)[0]
