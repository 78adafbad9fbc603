"""The reasons for points, a round's summary, the score sheet and the record."""

import asyncio
import re
import threading

import pytest

from tests.saves.playing import played, saved
from tests.tui.driving import SMALL, press, running, screen_text, settled
from tests.tui.playing import game_at, match
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.engine import score, view
from wingspan_asia.language import set_language, tr
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.saves import results
from wingspan_asia.text.names import card_name
from wingspan_asia.text.score_lines import outcome
from wingspan_asia.tui.common.page import Page
from wingspan_asia.tui.game import score_sheet
from wingspan_asia.tui.game.record import RecordScreen
from wingspan_asia.tui.game.score_sheet import ScoreSheet
from wingspan_asia.tui.lobby.saves import SavesScreen
from wingspan_asia.tui.table.points_dialog import PointsDialog
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog

TO_THE_END = 9999
ANNA = {"bonus": ["Cartographer"], "forest": [{"bird": "Azure Tit", "eggs": 2}], "tokens": ["A1", "A2"]}
BEN = {"bonus": ["Winter Feeder"], "wetland": ["Smew"], "tokens": ["F6"]}


def table(round_=4, anna=ANNA, ben=BEN, turns=0):
    players = {"Anna": {**anna, "turns": turns}, "[b]Ben": {**ben, "turns": 0}}
    return game_at({"round": round_, "goals": ["forest", "total", "rows", "edge"], "players": players})


async def figures(pilot, label):
    line = next(line for line in (await screen_text(pilot)).splitlines() if label in line)
    return re.findall(r"[\d?+]+", line.partition(label)[2])


async def open_over(pilot, screen):
    """The list gets what the screen ends with."""
    endings = []
    await pilot.app.push_screen(screen, endings.append)
    await settled(pilot)
    return endings


async def read(pilot):
    await pilot.app.workers.wait_for_complete()
    await settled(pilot)


@pytest.mark.parametrize("hidden", [True, False])
async def test_a_line_opens_to_its_reasons_but_not_to_a_hidden_bonus_card(hidden):
    seen = view(table(2, turns=3).state, *([0] if hidden else [0, 1]))
    async with running(Page, SMALL) as pilot:
        closed = await open_over(pilot, PointsDialog(seen, 0))
        await shows(pilot, "Azure Tit", "Smew", "[b]Ben", "Count for goal 4")
        assert (await figures(pilot, "Total"))[1].endswith("+?") == hidden
        await click_on(pilot, "Bonus cards")
        assert ("Winter Feeder" in await shows(pilot, "Cartographer")) != hidden
        await press(pilot, *["down"] * 5, "enter")
        assert "Round goals" not in await shows(pilot, "Linked: A1 and A2.")
        await press(pilot, "escape")
        assert closed == [None]


async def test_the_reasons_of_seven_players_begin_with_the_seat_and_scroll():
    async with running(lambda: PointsDialog(view(played(TO_THE_END, "flock").state), 3), SMALL) as pilot:
        first = await screen_text(pilot)
        assert (first.count("Dev"), first.count("Zoë")) == (2, 1)
        await press(pilot, *["pagedown"] * 9)
        assert await screen_text(pilot) != first


@pytest.mark.parametrize("key", ["space", "enter", "escape"])
async def test_a_round_ends_with_counts_points_and_the_next_starter(key):
    game = table(1, turns=1)
    game.hands = "open"
    async with running(match(game), SMALL) as pilot:
        screen = pilot.app.screen
        while not screen.hotseat.summaries:
            screen.hotseat.play(game.state.moves[-1])
        screen.update_table()
        await settled(pilot)
        assert isinstance(pilot.app.screen, RoundSummaryDialog)
        shown = await shows(pilot, "Round 1 is over", "starts round 2")
        anna, total = game.state.seats[0], score(game.state, 0)._replace(bonus=0).total
        assert re.search(rf"Anna +{anna.goal_counts[0]} +\+{anna.goal_points[0]} +{total}", shown)
        await press(pilot, key)
        assert (pilot.app.screen, screen.hotseat.summaries) == (screen, [])


async def test_the_last_summary_keeps_the_scores_back():
    async with running(Page, SMALL) as pilot:
        hotseat = Hotseat(table())
        hotseat.summaries = [4]
        await open_over(pilot, RoundSummaryDialog(hotseat))
        assert "score so far" not in await shows(pilot, "goal points", "That was the last round")


@in_each_language
@pytest.mark.parametrize("mode", ["duet", "solo", "standard", "flock"])
@pytest.mark.slow_after(2)
async def test_the_whole_sheet_fits_a_small_screen(mode, code):
    set_language(code)
    game = played(TO_THE_END, mode)
    seats = game.state.seats
    async with running(lambda: ScoreSheet(game), SMALL) as pilot:
        cards = [card_name(card).split()[0] for seat in seats for card in seat.bonus]
        await shows(pilot, *outcome(game.state), *cards, tr("scores.sheet.title"), tr("screen.key.help"))
        totals = [str(score(game.state, seat).total) for seat in range(len(seats))]
        assert await figures(pilot, tr("scores.total")) == totals


@pytest.mark.parametrize(
    ("food", "headline"),
    [
        (3, "A tie at 5 points: Anna wins on what is left over."),
        (1, "Anna and [b]Ben share the win, with 5 points."),
    ],
)
def test_a_tie_is_explained(food, headline):
    game = table(anna={"food": {"seed": food}}, ben={"food": {"fish": 1}})
    assert outcome(game.state) == (headline, f"Anna has {food} food left. [b]Ben has 1 food left.")


async def test_the_sheet_fills_in_order_and_nothing_moves(monkeypatch):
    monkeypatch.setattr(score_sheet, "STEP_SECONDS", 999)
    async with running(Page, (120, 30)) as pilot:
        pilot.app.animates_headless = True
        await open_over(pilot, sheet := ScoreSheet(table()))
        first_seen, places = {}, set()
        for step in range(len(sheet.steps) + 1):
            sheet.shown = step
            await settled(pilot)
            shown = await screen_text(pilot)
            places.add(shown.index("The final score"))
            signs = {
                label: await figures(pilot, label) for label in ("Birds", "Bonus cards", "Eggs", "Total")
            }
            signs |= {
                phrase: phrase in shown for phrase in ("Cartographer", "✶Anna", "wins with", "Best bird")
            }
            first_seen = {sign: step for sign in signs if signs[sign]} | first_seen
        order = ["Birds", "Cartographer", "Bonus cards", "Eggs", "✶Anna", "Total", "wins with", "Best bird"]
        assert [first_seen[sign] for sign in order] == [1, 2, 3, 5, 8, 9, 10, 10]
        assert len(places) == 1


async def test_the_sheet_fills_in_by_itself(monkeypatch):
    monkeypatch.setattr(score_sheet, "STEP_SECONDS", 0.01)
    async with running(Page, SMALL) as pilot:
        pilot.app.animates_headless = True
        await open_over(pilot, ScoreSheet(table()))
        async with asyncio.timeout(20):
            while "wins with" not in await screen_text(pilot):
                await asyncio.sleep(0.02)
        assert "Any key" not in await screen_text(pilot)


@pytest.mark.parametrize(("key", "wishes"), [("enter", []), ("1", []), ("n", ["rematch"]), ("q", ["leave"])])
async def test_any_key_skips_and_the_sheets_own_keys_act_too(key, wishes, monkeypatch):
    monkeypatch.setattr(score_sheet, "STEP_SECONDS", 999)
    async with running(Page, SMALL) as pilot:
        pilot.app.animates_headless = True
        ended = await open_over(pilot, ScoreSheet(table()))
        assert "wins with" not in await screen_text(pilot)
        await press(pilot, key)
        assert ended == wishes
        assert ("wins with" in await screen_text(pilot)) == (not wishes)


async def test_a_held_enter_does_not_skip_and_a_click_does(monkeypatch):
    monkeypatch.setattr(score_sheet, "STEP_SECONDS", 999)
    async with running(Page, SMALL) as pilot:
        pilot.app.animates_headless, pilot.app.key_guard.clock = True, lambda: 0.0
        await press(pilot, "enter")
        await open_over(pilot, ScoreSheet(table()))
        await press(pilot, "enter", "enter")
        assert "wins with" not in await screen_text(pilot)
        await click_on(pilot, "Birds")
        await shows(pilot, "wins with")


async def test_the_sheet_leads_to_its_players_record_where_another_pair_can_be_chosen(home):
    game = table()
    for each in (game, game, played(TO_THE_END), played(3)):
        saved(each)
    (home / "saves" / "broken.json").write_text("{")
    async with running(lambda: ScoreSheet(game), SMALL) as pilot:
        await press(pilot, "r")
        await read(pilot)
        await shows(pilot, "Anna and [b]Ben · 2 games", "1 saved game can't be read", "2 of the 90")
        assert (await figures(pilot, "Wins"))[:2] == ["2", "0"]
        assert await figures(pilot, "Azure Tit") == ["2"]
        await press(pilot, "p")
        assert "Dismiss" not in await shows(pilot, "Ada and Bo")
        await press(pilot, "escape")
        assert "Ada" not in await shows(pilot, "Wins")
        await press(pilot, "p", "up", "enter")
        assert "Anna" not in await shows(pilot, "Ada and Bo · 1 game")
        await click_on(pilot, "Ada and Bo")
        await click_on(pilot, "Anna and")
        assert "Ada" not in await shows(pilot, "Azure Tit")
        await press(pilot, "escape")
        assert isinstance(pilot.app.screen, ScoreSheet)


async def test_an_empty_record_says_so_and_takes_any_key():
    async with running(RecordScreen, SMALL) as pilot:
        await read(pilot)
        await press(pilot, "p", "tab", "enter", "down", "tab", "enter", "down")
        await shows(pilot, "There is no record yet")


async def test_keys_act_while_the_saves_are_being_read(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(results, "read_result", lambda save: released.wait(20) and None)
    saved(table())
    async with running(Page, SMALL) as pilot:
        for screen in (RecordScreen(), SavesScreen()):
            ended = await open_over(pilot, screen)
            await press(pilot, "down", "escape")
            assert ended == [None]
        released.set()


async def test_the_list_of_saves_shows_a_result():
    game = table()
    saved(game)
    anna, ben = (score(game.state, seat).total for seat in (0, 1))
    async with running(SavesScreen, SMALL) as pilot:
        await read(pilot)
        await shows(pilot, f"Anna wins {anna}–{ben}", f"Anna {anna} · [b]Ben {ben}")
