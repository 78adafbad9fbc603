"""A saved log with null or a wrong type in any place of any event."""

import json
import shutil
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest

from tests.saves.playing import TABLES, data_of, played
from tests.tui.driving import press, running, screen_text
from wingspan_asia.language import languages, speaking, tr
from wingspan_asia.saves.reading import load_data
from wingspan_asia.saves.store import open_save, read_game
from wingspan_asia.text.events import log_lines
from wingspan_asia.tui.game.match import MatchScreen
from wingspan_asia.tui.game.replay import ReplayScreen

NULL_IN_LOG = Path(__file__).parent / "damaged" / "null_in_log.json"
WRONG = (None, True, 7654321, 0.7654321, "oops", ["oops"], {"oops": None})
SIGNS = ("None", "True", "7654321", "oops")  # how they would show in a line of the log


def places(value, trail=()):
    """Each value with the trail to it. The first item stands for a whole list of cards or food."""
    yield trail, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[: 1 if trail else None]:
            yield from places(value[key], (*trail, key))


def with_value(whole, trail, value):
    return value if not trail else _with_item(whole, trail[0], with_value(whole[trail[0]], trail[1:], value))


def _with_item(whole, key, value):
    changed = whole.copy()
    changed[key] = value
    return changed


@cache
def damaged_events(mode):
    """Each form of event, damaged in each way. Its neighbours come along: some events are told as one."""
    found, seen = [], set()
    for seed in (1, 2, 3):
        data = data_of(played(10_000, mode, seed))
        log = [*data["opening"], *(e for turn in data["turns"] for m in turn["moves"] for e in m["events"])]
        for at, event in enumerate(log):
            before, after = log[max(at - 2, 0) : at], log[at + 1 : at + 2]
            for trail, right in places(event):
                if (form := (event[0], trail, type(right))) not in seen:
                    seen.add(form)
                    for wrong in WRONG:
                        if type(wrong) is not type(right):
                            found += [*before, with_value(event, trail, wrong), *after]
    return found


def damaged_save(mode):
    data = data_of(played(60, mode))
    data["turns"][1]["moves"][0]["events"] += deepcopy(damaged_events(mode))
    return data


@pytest.mark.parametrize("mode", TABLES)
@pytest.mark.slow_after(1)
def test_the_game_is_whole_and_its_log_tells_nothing_of_the_damage(mode):
    loaded = load_data(damaged_save(mode))
    game = loaded.game
    assert (game.state, loaded.notices) == (played(60, mode).state, [tr("saves.log_gaps")])
    names, events = [seat.name for seat in game.state.seats], list(game.events())
    for code in languages():
        for seat, verbose in ((0, True), (-1, False)):
            with speaking(code):
                told = [event.visible_to(seat) for event in events]
                lines = log_lines(names, told, verbose)
            assert [line.text for line in lines if any(sign in line.text for sign in SIGNS)] == []
    assert load_data(data_of(game)).notices == []


@pytest.fixture(params=["one null", "everything"])
def path(request, tmp_path):
    path = tmp_path / "game.json"
    if request.param == "one null":
        shutil.copy(NULL_IN_LOG, path)
    else:
        path.write_text(json.dumps(damaged_save("duet")))
    return path


@pytest.mark.slow_after(1)
async def test_it_resumes_and_shows_its_log(path):
    game, save_file, notices = open_save(path)
    assert tr("saves.log_gaps") in notices
    game.hands = "open"
    async with running(lambda: MatchScreen(game, save_file)) as pilot:
        table = pilot.app.screen
        await press(pilot, "l")
        assert pilot.app.screen is not table
        assert game.state.seats[0].name in await screen_text(pilot)
    save_file.close()


@pytest.mark.slow_after(1)
async def test_it_replays(path):
    game = read_game(path)
    async with running(lambda: ReplayScreen(game)) as pilot:
        await press(pilot, *["down"] * 4, "end")
        assert pilot.app.screen.replay.at == len(game.history)
        assert game.state.seats[0].name in await screen_text(pilot)
