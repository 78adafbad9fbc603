"""The game screen, by keys and mouse."""

import random
import re
from contextlib import closing

import pytest

from tests.tui.driving import SMALL, press, running, screen_text, settled
from tests.tui.playing import TWO_NESTS, game_at, match, new_game, play_out
from tests.tui.pointing import click_on, shows
from wingspan_asia import engine
from wingspan_asia.engine import score
from wingspan_asia.play import animation
from wingspan_asia.saves.store import list_saves, open_save
from wingspan_asia.tui.common.dialog import Confirm
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.score_sheet import ScoreSheet
from wingspan_asia.tui.game.unsaved_dialog import Unsaved
from wingspan_asia.tui.reference.help import Help
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog

TABLE = {
    "players": {
        "Anna": {
            "hand": ["Brown Shrike", "Smew"],
            "bonus": ["Cartographer"],
            "food": {"invertebrate": 1, "rodent": 1},
            "forest": ["Azure Tit"],
            "wetland": ["Black Stork"],
        },
        "Ben": {"hand": ["Twite"], "bonus": ["Winter Feeder"], "forest": ["Common Iora", "Brambling"]},
    },
    "tray": ["Rook", "Zebra Dove", "Grandala"],
    "deck": ["Ibisbill"],
    "discard": ["Himalayan Monal"],
}


def table(**anna):
    return {**TABLE, "players": {**TABLE["players"], "Anna": {**TABLE["players"]["Anna"], **anna}}}


@pytest.mark.every_frame
async def test_a_whole_game_by_keys_ends_in_the_score_sheet_and_a_rematch():
    game = new_game()
    async with running(match(game, kept=True), SMALL) as pilot:
        await play_out(pilot, random.Random(1))
        shown = await screen_text(pilot)
        total = next(line for line in shown.splitlines() if "Total" in line)
        assert game.state.over
        assert re.findall(r"\d+", total) == [str(score(game.state, seat).total) for seat in (0, 1)]
        assert "Largest group" in shown
        await press(pilot, "enter", "n")
        again = pilot.app.screen.hotseat.game
        assert (again.state.phase, again.hands, len(again.history)) == ("setup", "hidden", 0)
    assert sorted(info.over for info in list_saves()) == [False, True]


async def test_a_round_ends_in_a_summary_and_a_doubled_enter_shows_no_hand():
    position = {**table(turns=1, wetland=["Baya Weaver"]), "goals": ["forest"]}
    position["players"]["Ben"] = {"turns": 0, "tokens": ["A1"]}
    async with running(match(game_at(position))) as pilot:
        await press(pilot, "space", "e", "0", "y")
        await shows(pilot, "Round 1 is over", "Anna starts round 2")
        await press(pilot, "enter", "enter", "escape", "escape")
        assert "Smew" not in await screen_text(pilot)


async def test_another_seats_hidden_cards_change_no_cell_of_a_dialog():
    other = {**TABLE, "seed": 7, "deck": ["Twite"], "goals": ["forest", "total", "rows", "edge"]}
    other["players"] = {**TABLE["players"]}
    other["players"]["Ben"] = {**TABLE["players"]["Ben"], "hand": ["Ibisbill"], "bonus": ["Forest Ranger"]}
    seen = []
    for position in ({**TABLE, "goals": other["goals"]}, other):
        async with running(match(game_at(position)), SMALL) as pilot:
            seen.append([pilot.app.export_screenshot(simplify=True)])
            for keys in (
                "space",
                "s right",
                "escape i right right",
                "escape l",
                "escape h",
                "tab tab tab tab",
                "m up up up left",
                "g",
                "escape w",
                "escape",
                "1 1",
            ):
                await press(pilot, *keys.split())
                await pilot.app.workers.wait_for_complete()
                seen[-1].append(await screen_text(pilot))
    assert seen[0] == seen[1]
    assert "Smew" in seen[0][1]


async def test_a_drawn_card_is_shown_before_the_curtain_falls():
    async with running(match(game_at(TABLE))) as pilot:
        await press(pilot, "space", "d", "t")
        assert "Anna  You drew Ibisbill" in await screen_text(pilot)
        await press(pilot, "space")
        assert "Twite" not in await screen_text(pilot)
        await press(pilot, "enter", "enter")
        shown = await screen_text(pilot)
        assert "Ben  It is your turn" in shown
        assert "Anna drew a card" in shown
        assert not any(card in shown for card in ("Ibisbill", "Twite", "Smew"))


async def test_a_public_question_is_asked_in_place_with_no_hand_on_show():
    async with running(match(game_at(table(grassland=["Green Pheasant"])))) as pilot:
        await press(pilot, "space", "e", "0", "0", "1")
        shown = await screen_text(pilot)
        assert "Ben  Green Pheasant" in shown
        assert not any(card in shown for card in ("Twite", "Smew"))


async def test_an_offer_about_hidden_cards_brings_the_curtain_and_can_be_declined_there():
    game = game_at(table(wetland=["Rhinoceros Auklet"], hand=[]))
    async with running(match(game)) as pilot:
        await press(pilot, "space", "d", "0", "1")
        assert pilot.app.screen.hotseat.stage == "curtain"
        await press(pilot, "0")
        assert game.state.at_turn_start
        assert len(game.state.seats[1].hand) == 1


async def test_options_show_what_they_would_do_and_why_not():
    async with running(match(game_at(TABLE))) as pilot:
        await press(pilot, "space")
        await shows(pilot, "Brown Shrike · you can pay · 5 spaces")
        await press(pilot, "2")
        await shows(pilot, "Smew · needs 🌾🐟 and 1 egg")
        await press(pilot, "1")
        spaces = [choice.label for choice in pilot.app.screen.table.menu.choices]
        assert spaces == ["C6", "D4", "E5", "E6", "F5", "Reset space"]


async def test_back_is_free_until_something_was_shown_and_then_the_other_agrees():
    game = game_at(TABLE)
    async with running(match(game)) as pilot:
        await press(pilot, "space", "e", "1", "backspace")
        assert not any(game.state.seats[0].eggs.values())
        await press(pilot, "u")
        assert not game.history
        await press(pilot, "d", "t", "backspace")
        assert isinstance(pilot.app.screen, Confirm)
        await press(pilot, "enter", "n")
        assert len(game.state.seats[0].hand) == 3
        await press(pilot, "backspace", "y")
        assert len(game.state.seats[0].hand) == 2
        assert "Smew" not in await screen_text(pilot)
        assert any("back" in line.text for line in pilot.app.screen.table.scene.whole_log())


async def test_keys_stay_put_while_several_things_are_picked():
    game = game_at(table(forest=[{"bird": "Azure Tit", "eggs": 3}, "Willow Tit"]))
    async with running(match(game)) as pilot:
        await press(pilot, "space", "e", "1", "3")
        assert list(game.state.seats[0].eggs.values()) == [4, 0, 1]


async def test_a_power_that_nobody_could_profit_by_is_not_asked_about():
    game = game_at({**table(grassland=["Zebra Dove"], food={}), "tray": []})
    async with running(match(game)) as pilot:
        await press(pilot, "space", "e", "a")
        assert game.state.at_turn_start


async def test_fill_for_me_makes_all_the_picks():
    game = game_at(TABLE)
    async with running(match(game)) as pilot:
        await press(pilot, "space", "e", "a")
        assert sum(game.state.seats[0].eggs.values()) == 2
        await press(pilot, "backspace", "y")  # it is Ben's turn by now
        assert sum(game.state.seats[0].eggs.values()) == 0


async def test_keep_five_is_ticked_and_only_five_will_do():
    game = new_game()
    async with running(match(game), SMALL) as pilot:
        await press(pilot, "space", *"126789")
        await shows(pilot, "That is 1 too many")
        await press(pilot, "up", "enter")
        assert not game.history
        await press(pilot, "9", "enter")
        seat = game.state.seats[0]
        assert (len(seat.hand), list(seat.food.values())) == (2, [1, 1, 1, 0, 0])


@pytest.mark.parametrize(("ask_everything", "topic"), [(False, "action"), (True, "lay")])
async def test_free_gains_run_by_themselves_unless_the_setting_asks(ask_everything, topic):
    game = game_at(table(forest=[], wetland=["Smew"], hand=[]))
    async with running(match(game)) as pilot:
        pilot.app.screen.hotseat.ask_everything = ask_everything
        await press(pilot, "space", "e")
        assert engine.question(game.state).topic == topic


async def test_the_mouse_plays_a_bird_and_reads_a_card():
    game = game_at(TABLE)
    async with running(match(game)) as pilot:
        await click_on(pilot, "Press Space")
        await click_on(pilot, "Grandala")
        await shows(pilot, "5 points · grassland")
        for words in ("1 Brown Shrike", "5\\_/"):
            await click_on(pilot, words)
        assert game.state.seats[0].tokens == {"F5"}


async def test_the_discards_can_be_read_in_full():
    async with running(match(game_at(TABLE)), SMALL) as pilot:
        await press(pilot, "i", "left", "left")
        assert "When activated" in await screen_text(pilot)
        assert "Himalayan Monal  " in await screen_text(pilot)
        assert "Your bonus card" not in await screen_text(pilot)


async def test_resume_opens_at_the_same_question_behind_the_curtain():
    game = game_at(TABLE)
    async with running(match(game, kept=True)) as pilot:
        await press(pilot, "space", "f", "1", "ctrl+c")
    resumed, save_file, _ = open_save()
    with closing(save_file):
        async with running(lambda: MatchScreen(resumed, save_file)) as pilot:
            assert engine.question(resumed.state) == engine.question(game.state)
            assert "Smew" not in await screen_text(pilot)


async def test_a_failed_save_is_shown_and_tried_again(monkeypatch):
    async with running(match(game_at(TABLE), kept=True)) as pilot:
        with monkeypatch.context() as full_disk:
            full_disk.setattr(pilot.app.screen.hotseat, "_save", lambda game: False)
            await press(pilot, "space", "e")
            assert "not saved" in await screen_text(pilot)
            await press(pilot, "q")
            assert isinstance(pilot.app.screen, Unsaved)
            await press(pilot, "n")
        await press(pilot, "1")
        assert "not saved" not in await screen_text(pilot)


async def test_a_small_terminal_shows_a_notice_takes_no_keys_and_reveals_no_hand():
    game = game_at(TABLE)
    async with running(match(game)) as pilot:
        await pilot.resize_terminal(60, 20)
        await press(pilot, "space", "e")
        await shows(pilot, "too small")
        await pilot.resize_terminal(*SMALL)
        shown = await shows(pilot, "Anna  It is your turn")
        assert not game.history
        assert "Smew" not in shown


async def test_names_stay_text():
    names = ("[b]Jo[/b]", "小鳥 [red")
    game = new_game(names=names, hands="open")
    async with running(match(game)) as pilot:
        await play_out(pilot, random.Random(2), lambda _: game.state.phase == "turn")
        for keys in ("", "s", "escape l", "escape i"):
            await press(pilot, *keys.split())
            assert "[b]Jo[/b]" in await screen_text(pilot)


async def test_a_bot_takes_its_turn_and_keeps_its_cards_hidden():
    game = game_at(TABLE, hands="open")
    game.bots = {1: "easy"}
    async with running(match(game)) as pilot:
        await press(pilot, "e", "a")
        await play_out(pilot, random.Random(0), lambda _: game.state.turn == 0)
        assert game.state.seats[1].turns == 7
        assert pilot.app.screen.hotseat.open_seats == (0,)


async def test_a_look_at_the_settings_keeps_a_half_made_play():
    async with running(match(game_at(table(hand=["House Crow"], food={"seed": 3})))) as pilot:
        await press(pilot, "space", "1", "o", "escape")
        assert pilot.app.screen.table.menu.card.name == "House Crow"


async def test_help_explains_the_open_question():
    async with running(match(game_at(TABLE)), SMALL) as pilot:
        await press(pilot, "space", "?")
        assert isinstance(pilot.app.screen, Help)
        assert "Anna, what do you do this turn" in await screen_text(pilot)


@pytest.mark.parametrize("size", [(12, 4), (10, 50)])
async def test_a_game_opens_in_a_tiny_terminal(size):
    async with running(match(game_at(TABLE, hands="open")), size) as pilot:
        await pilot.resize_terminal(*SMALL)
        await shows(pilot, "Smew")


async def test_the_scores_are_hidden_from_the_last_turn_until_the_sheet():
    position = {**table(turns=1), "round": 4, "turn": "Ben"}
    position["players"]["Ben"] = {**TABLE["players"]["Ben"], "turns": 2, "tokens": ["A1"]}

    async def scores_show():
        shown = await screen_text(pilot)
        on_seat_lines = re.findall(r"cards? +\d+pt", shown)
        top = pilot.app.screen
        await press(pilot, "s")
        if opens := pilot.app.screen is not top:
            await press(pilot, "escape")
        assert bool(on_seat_lines) == opens, shown
        return opens

    game = game_at(position, "open")
    async with running(match(game)) as pilot:
        assert await scores_show()
        for keys in ("e", "a", "e", "a", "e"):
            await press(pilot, keys)
            assert await scores_show() == (len(game.history) == 1)
        await press(pilot, "a")
        await play_out(pilot, random.Random(0), lambda screen: isinstance(screen, RoundSummaryDialog))
        assert game.state.over
        assert "score so far" not in await screen_text(pilot)
        assert pilot.app.screen_stack[-2].table.scene.hides_scores
        await press(pilot, "enter")
        assert isinstance(pilot.app.screen, ScoreSheet)
        assert pilot.app.screen_stack[-2].table.scene.hides_scores
        await press(pilot, "escape")
        assert await scores_show()


@pytest.fixture
def endless_frames(monkeypatch):
    for name in ("STEP", "TUMBLE", "PAUSE", "GLOW"):
        monkeypatch.setattr(animation, name, 999)


@pytest.mark.parametrize("key", ["2", "enter", "tab", "right", "backspace", "escape", "i", "s", "j"])
@pytest.mark.slow_after(3)
async def test_any_key_skips_an_animation_and_acts_as_it_would_without(key, endless_frames):
    seen = []
    for animated in (True, False):
        game = game_at(TWO_NESTS, "open")
        async with running(match(game), SMALL) as pilot:
            pilot.app.animates_headless, table = animated, pilot.app.screen.table
            await press(pilot, "e")
            assert table.is_animating == animated
            frame = table.context().frame
            await press(pilot, key)
            assert not table.is_animating or table.context().frame != frame
            seen.append((game.state, table.cursor, type(pilot.app.screen)))
    assert seen[0] == seen[1]


async def test_a_bot_waits_for_an_animation_and_goes_on_when_it_is_skipped(endless_frames):
    game = game_at(TWO_NESTS, "open")
    game.bots = {1: "easy"}
    async with running(match(game), SMALL) as pilot:
        pilot.app.animates_headless = True
        await press(pilot, "e", "1", "2")
        await pilot.app.workers.wait_for_complete()
        await settled(pilot)
        assert len(game.history) == 3
        await press(pilot, "j")
        assert len(game.history) > 3
