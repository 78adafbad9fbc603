import pytest
from rich.text import Text

from tests.saves.playing import played
from tests.tui.driving import SMALL, press, running, settled
from tests.tui.pointing import shows
from wingspan_asia.bots.hints import Hint
from wingspan_asia.play.advice_text import fits, hint_lines
from wingspan_asia.play.hint_request import HintRequest
from wingspan_asia.tui.game.match import MatchScreen

LONG = Hint(None, 3, ["gain food"], [[f"reason {n} {'and so on ' * 6}ends" for n in range(9)]], "Next turn.")


def test_a_long_hint_loses_its_last_reasons_and_keeps_its_plan_and_worth():
    best, other = hint_lines([LONG, LONG._replace(value=1)])
    assert "reason 1" in best.plain
    assert "reason 4" not in best.plain
    assert best.plain.endswith("Next turn. About 2 points more than the next best.")
    assert other.plain == "☆ Gain food (2 points less)"


@pytest.mark.parametrize("size", [SMALL, (120, 30), (176, 46)])
async def test_the_longest_hint_shows_whole_until_escape(size, monkeypatch):
    lines = [Text(f"line{n} {'x' * 30} {'y' * 35}") for n in range(4)] + [Text("line4"), Text("line5")]
    assert fits(lines)
    assert not fits([*lines, Text("more")])
    monkeypatch.setattr("wingspan_asia.play.advice_text.hint_lines", lambda hints: lines)
    monkeypatch.setattr(HintRequest, "hints", lambda request: [LONG._replace(move=request.state.moves[0])])
    async with running(lambda: MatchScreen(played(30), None), size) as pilot:
        before = await shows(pilot)
        await press(pilot, "h")
        await pilot.app.workers.wait_for_complete()
        await settled(pilot)
        await shows(pilot, *(f"line{n}" for n in range(6)))
        await press(pilot, "escape")
        assert "line0" not in await shows(pilot)
        assert (await shows(pilot)).splitlines()[:10] == before.splitlines()[:10]
        assert not pilot.app.screen.query_one("#tray").styles.inline.has_rule("height")
