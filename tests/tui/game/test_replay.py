from dataclasses import replace

import pytest
from rich.style import Style

from tests.saves.playing import CONTENT, VERSION_1, play_on, played, saved
from tests.tui.driving import SMALL, WIDE, press, running, settled
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.bots.review import TurnReview
from wingspan_asia.engine import score
from wingspan_asia.engine.moves import SKIP
from wingspan_asia.language import set_language, tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.timeline import Timeline, costliest
from wingspan_asia.position.data import read_position
from wingspan_asia.saves.results import all_results
from wingspan_asia.saves.store import list_saves, read_game
from wingspan_asia.text.parse import parse_move
from wingspan_asia.tui.game.replay import ReplayScreen
from wingspan_asia.tui.game.score_chart import paint_chart
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.panes.mat import MatPane


def game_of(position, *moves):
    game = GameRecord.from_state(read_position(CONTENT, position))
    for move in moves:
        game.play(parse_move(CONTENT, list(position["players"]), move))
    return game


def between_bots(mode):
    """A whole game that has nobody to review."""
    game = played(5000, mode)
    game.bots = dict.fromkeys(range(len(game.state.seats)), "random")
    return game


@in_each_language
async def test_stepping_by_move_turn_and_round(code):
    set_language(code)
    game = between_bots("duet")
    async with running(lambda: ReplayScreen(game), SMALL) as pilot:
        screen = pilot.app.screen
        await press(pilot, "backspace", "space", "space", "backspace")
        assert screen.replay.at == 1
        for keys, turn in ((["."] * 3, 3), (["pagedown"], 17), ([","], 16), (["pageup"], 1)):
            await press(pilot, *keys)
            await shows(pilot, tr("replay.status", n=turn, turns=52), "▲")
            assert screen.table.scene.state.at_turn_start
        await press(pilot, "end", "space")
        shown = await shows(pilot, tr("replay.over"))
        for seat, player in enumerate(game.state.seats):
            total = str(score(game.state, seat).total)
            assert [player.name, total] in [line.split()[:2] for line in shown.splitlines()]
        await click_on(pilot, "─3─", right=1)
        await shows(pilot, tr("table.header.turn", round=3, rounds=4), tr("replay.status", n=31, turns=52))


@pytest.mark.parametrize(("mode", "turns"), [("solo", 26), ("flock", 7 * 26)])
def test_the_chart_has_every_player_and_fits(mode, turns):
    timeline = Timeline(between_bots(mode))
    assert (len(timeline.turns), list(timeline.rounds)) == (turns, [1, 2, 3, 4])
    canvas = Canvas(72, len(timeline.game.state.seats) + 1, Style())
    paint_chart(canvas, timeline, timeline.last, [])
    *bands, axis = ("".join(piece.text for piece in canvas.line(row)) for row in canvas.rows())
    assert [band.split()[0] for band in bands] == [seat.name for seat in timeline.game.state.seats]
    assert "█" in "".join(bands)
    assert axis.replace("─", "").split() == ["round", "1234▲"]


async def test_the_other_mat_on_show_may_become_the_one_in_front():
    game = replace(played(30, "standard"), hands="hidden")
    async with running(lambda: ReplayScreen(game)) as pilot:
        await press(pilot, ".", "m", ".", "m")
        table = pilot.app.screen.table
        assert table.front == (table.scene.seat + 1) % 3
        mats = [pane.seat_shown(table.context()) for pane in table.query(MatPane)]
        assert len(set(mats)) == len(mats) == 2


async def test_a_game_without_a_move_can_be_replayed():
    async with running(lambda: ReplayScreen(read_game(saved(played(0)))), SMALL) as pilot:
        await press(pilot, "space", ".", "pagedown", ",", "n", "l", "escape")
        await shows(pilot, tr("replay.present"))


@in_each_language
async def test_the_review_marks_a_wasted_last_turn(code):
    set_language(code)
    ada = {
        "turns": 1,
        "hand": ["Sarus Crane"],
        "food": dict.fromkeys(["invertebrate", "seed", "fish", "fruit"], 3),
    }
    game = play_on(game_of({"round": 4, "players": {"Ada": ada, "Bo": {"turns": 0}}}, "draw cards"), 20)
    async with running(lambda: ReplayScreen(game), WIDE) as pilot:
        await pilot.app.workers.wait_for_complete()
        await settled(pilot)
        await press(pilot, "end")
        await shows(pilot, tr("replay.marks", n=1))
        await press(pilot, "n")
        assert pilot.app.screen.replay.marks[0].better.verb == "play"
        loss = round(pilot.app.screen.replay.marks[0].loss)
        await shows(
            pilot,
            f"◆ {tr('replay.better', n=loss)}",
            tr("replay.instead"),
            f"+{CONTENT.birds['Sarus Crane'].points} ",
        )


async def test_playing_on_makes_a_copy_that_hides_hands_and_counts_for_no_record(monkeypatch):
    monkeypatch.setattr(Timeline, "reviewed", [])
    original = saved(replace(played(5000), hands="hidden"))
    before, record = original.read_bytes(), all_results()
    async with running(lambda: ReplayScreen(read_game(original)), SMALL) as pilot:
        replay = pilot.app.screen.replay
        await press(pilot, "end", "c")
        await shows(pilot, tr("replay.copy.over"))
        await press(pilot, "comma", "comma", "c")
        await shows(pilot, tr("replay.copy.record"))
        await press(pilot, "y")
        hotseat, path = pilot.app.screen.hotseat, pilot.app.screen.autosave.file.path
        assert (hotseat.stage, hotseat.open_seats) == ("curtain", ())
        assert hotseat.game.state == replay.timeline.game.state_before(replay.at)
        await shows(pilot, tr("screen.saved_copy"))
        while not hotseat.game.state.over:
            hotseat.play(hotseat.game.state.moves[0])
        await press(pilot, "q")
        assert pilot.app.screen.replay is replay
        assert len(replay.timeline.game.history) == replay.timeline.last
    assert (original.read_bytes(), all_results()) == (before, record)
    assert [(save.over, save.copy) for save in list_saves() if save.path == path] == [(True, True)]
    assert read_game(path).is_copy
    assert not read_game(original).is_copy


async def test_an_unfinished_game_with_hidden_hands_is_not_copied():
    async with running(lambda: ReplayScreen(replace(played(30), hands="hidden")), SMALL) as pilot:
        saves = list_saves()
        await press(pilot, ".", "c", "y")
        await shows(pilot, tr("replay.copy.secret"))
        assert list_saves() == saves


def test_each_player_gets_their_three_worst_turns():
    losses = {1: (0, 5.0), 2: (1, 0.0), 3: (0, 1.0), 4: (1, 0.7), 5: (0, 2.0), 7: (0, 9.0)}
    verdicts = {at: TurnReview(at, seat, loss, SKIP) for at, (seat, loss) in losses.items()}
    assert list(costliest(verdicts)) == [1, 4, 5, 7]


@pytest.mark.parametrize(
    ("table", "open_seats"), [({"hands": "hidden"}, ()), ({"bots": {1: "easy"}}, ()), ({}, (0, 1))]
)
def test_an_unfinished_game_is_shown_and_reviewed_only_if_no_hand_is_secret(table, open_seats):
    timeline = Timeline(replace(played(30), **table))
    assert (timeline.spectator.open_seats, tuple(timeline.reviewed)) == (open_seats, open_seats)


async def test_hidden_cards_of_an_unfinished_game_change_nothing_on_screen():
    async def frames(held, bonus, drawn):
        bo = {"hand": [held], "bonus": [bonus], "forest": ["Barn Owl"]}
        tray = ["Smew", "Brambling", "Little Egret"]
        position = {"sets": ["asia", "base"], "turn": "Bo", "players": {"Ada": {}, "Bo": bo}, "tray": tray}
        game = game_of({**position, "deck": [drawn]}, "draw cards", "draw from deck")
        async with running(lambda: ReplayScreen(replace(game, hands="hidden"))) as pilot:
            seen = [await shows(pilot, tr("replay.onlooker"))]
            for key in ("space", "space", "m", "down", "l", "escape", "i", "escape", "s", "down", "enter"):
                await press(pilot, key)
                seen.append(await shows(pilot))
            assert not pilot.app.workers
        return seen

    assert await frames("Rook", "Falconer", "Zebra Dove") == await frames(
        "Azure Tit", "Oologist", "Asian Koel"
    )


async def test_a_finished_game_shows_its_hands():
    game = replace(between_bots("duet"), hands="hidden")
    async with running(lambda: ReplayScreen(game)) as pilot:
        await press(pilot, ".")
        state = game.state_before(pilot.app.screen.replay.at)
        await shows(pilot, state.seats[state.turn].bonus[0].name)


@in_each_language
async def test_a_turn_from_before_a_corrected_rule_is_one_step(code):
    set_language(code)
    game = read_game(VERSION_1 / "catbird_in_mid_game.json")
    game.bots = {0: "easy", 1: "easy"}  # nobody to review
    async with running(lambda: ReplayScreen(game)) as pilot:
        screen = pilot.app.screen
        assert screen.table.scene.state.phase == "setup"
        await press(pilot, *["."] * 11)
        await shows(pilot, tr("replay.whole_turn"), tr("replay.status", n=11, turns=16))
        await press(pilot, "space")
        await shows(pilot, tr("replay.status", n=12, turns=16))
        assert CONTENT.birds["Gray Catbird"] in screen.table.scene.changed
        assert screen.table.scene.state.seats[0].cached[CONTENT.birds["Gray Catbird"]] == ("seed",)
        await press(pilot, "backspace")
        await shows(pilot, tr("replay.whole_turn"))
