from tests.tui.driving import SMALL, press, press_at_once, running
from tests.tui.pointing import click_on, shows
from wingspan_asia.checker.editing.editor import Editor
from wingspan_asia.checker.score_file import keep
from wingspan_asia.checker.score_pad import finished_table, table_for
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.saves.results import all_results
from wingspan_asia.tui.check.scoring import ScoringScreen
from wingspan_asia.tui.lobby.menu import MenuScreen


async def test_from_the_menu_to_the_record_with_a_slip_on_the_way():
    async with running(MenuScreen, SMALL) as pilot:
        await press_at_once(pilot, "s", *"tailo1", "enter", "escape", "s")
        await shows(pilot, "Tailorbird", "typed in last")
        await press(pilot, "enter")
        await shows(pilot, "So far: White 3, Black 0", "goals 1, 2, 3 and 4; a yellow power")
        await press(pilot, "enter", "enter")
        await click_on(pilot, "Birds")
        await press_at_once(pilot, "right", *"31", "ctrl+s")
        await shows(pilot, "31*", "So far: White 4, Black 31", "in the record")
    assert [result.summary() for result in all_results()[0]] == ["Black wins 31–4"]


async def test_other_settings_open_a_new_table_and_undo_brings_the_last_one_back():
    content = load_content()
    editor = Editor(finished_table(content))
    assert editor.apply(editor.read("rook")[0])
    assert keep(editor.draft)
    wanted = table_for(content, Settings(sets=("asia", "oceania")), ["Ann", "Bo"])
    async with running(lambda: ScoringScreen(content, wanted), SMALL) as pilot:
        assert "Rook" not in await shows(pilot, "Ann's forest", "This is a new table")
        await press(pilot, "ctrl+z")
        await shows(pilot, "Rook", "White's")
