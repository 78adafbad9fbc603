import pytest

from tests.checker.games import TABLES, random_game
from tests.tui.driving import SMALL, WIDE, press, running
from tests.tui.playing import game_at, match
from tests.tui.pointing import shows
from wingspan_asia import engine
from wingspan_asia.engine import sample, view
from wingspan_asia.tui.check.what_if import what_if

# Draw from the deck, go back, roll the birdfeeder, look at the score and at the other hand.
KEYS = ("w", "d", "t", "backspace", "backspace", "f", "3", "s", "escape")


def game(seed, their_hand, their_bonus, tucked):
    players = {
        "Anna": {"hand": ["Rook"], "bonus": ["Forest Ranger"]},
        "Ben": {
            "hand": their_hand,
            "bonus": [their_bonus],
            "wetland": [{"bird": "Smew", "tucked": [tucked]}],
        },
    }
    table = {"tray": ["Twite", "Azure Tit", "Brambling"], "feeder": ["fish"]}
    return game_at({"seed": seed, "goals": ["edge", "food", "rows", "total"], "players": players, **table})


async def test_hidden_cards_and_the_seed_change_no_screen():
    seen = []
    for live in (
        game(1, ["Asian Koel", "Black Stork"], "Winter Feeder", "Zebra Dove"),
        game(2, ["Common Iora", "Willow Tit"], "Wetland Ranger", "Grandala"),
    ):
        async with running(match(live), WIDE) as pilot:
            await press(pilot, "space")
            seen.append([])
            for key in KEYS:
                await press(pilot, key)
                seen[-1].append(await shows(pilot))
    assert seen[0] == seen[1]
    assert "Anna draws" in seen[0][2]
    assert "Ben  What do you do" in seen[0][-1]
    assert "2 cards" in seen[0][-1]
    assert "hidden" not in seen[0][-1]


async def test_the_game_stays_as_it_was():
    live = game(1, ["Asian Koel"], "Winter Feeder", "Zebra Dove")
    before = live.state.copy()
    async with running(match(live, kept=True), SMALL) as pilot:
        await press(pilot, "space")
        screen = await shows(pilot)
        await press(pilot, "w")
        await shows(pilot, "This is a copy", "invented")
        await press(pilot, "f", "3")
        await shows(pilot, "invented")
        await press(pilot, "escape")
        assert await shows(pilot) == screen
    assert (live.state, live.history) == (before, [])


@pytest.mark.parametrize("table", TABLES)
def test_it_opens_at_any_question_on_what_the_seat_sees(table):
    for at, state in enumerate(random_game(table, 1)):
        if at % 23 == 0 and (question := engine.question(state)):
            twin = sample(view(state, question.seat), at)
            first, second = (what_if(view(each, question.seat)).hotseat for each in (state, twin))
            assert first.game.state == second.game.state
            assert first.question.topic == question.topic
