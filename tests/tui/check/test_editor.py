import pytest

from tests.tui.drafting import editor, enter, squeezed
from tests.tui.driving import SMALL, WIDE, app_with, press, press_at_once, running
from tests.tui.pointing import click_on, shows
from wingspan_asia.language import set_language
from wingspan_asia.tui.check.editor import EditorScreen


async def test_a_side_of_the_table_is_typed_in_one_burst():
    async with running(editor(), SMALL) as pilot:
        keys = [
            *"tail2",
            "tab",
            *"rook3 1",
            "enter",
            "tab",
            "tab",
            *"b1a2",
            "enter",
            *"2",
            "tab",
            *"anat",
            "enter",
        ]
        await press_at_once(pilot, *keys)
        assert pilot.app.screen.editor.draft.position()["players"]["White"] == {
            "forest": [{"bird": "Common Tailorbird", "eggs": 2}],
            "grassland": [{"bird": "Rook", "eggs": 3, "cached": {"invertebrate": 1}}],
            "tokens": ["B1", "A2"],
            "food": {"invertebrate": 2},
            "bonus": ["Anatomist"],
        }


async def test_a_digit_shows_at_once_and_stays_when_the_cursor_moves():
    async with running(editor("rook"), SMALL) as pilot:
        await press(pilot, "tab", "left", "2")
        await shows(pilot, "●●○")
        await press(pilot, "right", "+")
        await shows(pilot, "●●●", "✓ Rook: 3 eggs")
        await enter(pilot, "rook 9")
        assert "rook 9" in await shows(pilot, "✗ Rook has an egg limit of 3")
        await press(pilot, "escape", "delete", "ctrl+z", "escape")
        await shows(pilot, "This position is not saved")


async def test_the_cause_against_a_line_waits_for_enter():
    async with running(editor(), SMALL) as pilot:
        await press_at_once(pilot, *"rook egg")
        assert "✗" not in await shows(pilot, "Nothing fits so far")
        await press(pilot, "enter")
        await shows(pilot, '✗ "egg" needs a number')
        await press(pilot, " ")
        assert "✗" not in await shows(pilot, "Nothing fits so far")


async def test_the_mouse_alone_sets_up_a_position():
    set_language("nl")
    async with running(editor(), (120, 30)) as pilot:
        for phrase in (
            "F4 lijst",
            "Wit heeft",
            "+   weggestopt",
            "(o)+",
            "F3 instellen",
            "Ronde  ",
            "Het is ronde 2",
        ):
            await click_on(pilot, phrase, right=1)
        state = pilot.app.screen.editor.state
        assert (
            [len(foods) for foods in state.seats[0].cached.values()],
            state.seats[0].tokens,
            state.round,
        ) == ([1], {"A2"}, 2)


async def test_a_question_goes_to_the_box_and_changes_nothing():
    async with running(editor(), SMALL) as pilot:
        screen = pilot.app.screen
        await press_at_once(pilot, *"can I pay with cached food?", "enter")
        assert not isinstance(pilot.app.screen, EditorScreen)
        assert "can I pay with cached food?" in squeezed(await shows(pilot))
        assert screen.editor.earlier == []


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["small", "wide"])
def test_picture(snap_compare, size):
    app = app_with(editor("their koel, my stork full, rook 2 1, 2 fish, c4"))
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: press(pilot, "left"))


@pytest.mark.parametrize("round_", [1, 4])
async def test_a_position_at_a_round_s_end_shows_its_cards_though_no_question_is_open(round_):
    async with running(editor(f"rook hand, smew tray, round {round_}, round end"), WIDE) as pilot:
        table = pilot.app.screen.query_one("Table")
        await shows(pilot, "Rook")
        assert table.scene.state.phase == "round_end"
        for _, thing in table.stops():
            table.point_at(thing)
        await shows(pilot, "Smew")
