import pytest
from textual import events

from tests.tui.drafting import editor, enter, squeezed
from tests.tui.driving import SMALL, WIDE, app_with, press, press_at_once, running, settled
from tests.tui.pointing import click_on, in_each_language, shows
from wingspan_asia.language import set_language
from wingspan_asia.tui.check.editor import EditorScreen
from wingspan_asia.tui.lobby.menu import MenuScreen

FEWEST_KEYS = ["4", "1", *"ko", "enter", *"st fu", "enter", *"la", "down", "enter", "1"]
ANSWER = "Yes White lays an egg on Black Stork. That makes 3, which is 1 over its limit of 2"


async def test_the_koel_question_takes_sixteen_keys_from_the_start_menu():
    assert len(FEWEST_KEYS) == 16
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, *FEWEST_KEYS[:-1])
        assert "can't" not in await shows(pilot, "Yes: this power may go 1 over the limit of 2")
        await press(pilot, FEWEST_KEYS[-1])
        assert ANSWER in squeezed(await shows(pilot, "Pink: once between your turns"))
        await press(pilot, "w")
        await shows(pilot, "A pink power answers what another player")


async def test_the_iora_question_takes_fifty_one_keys_from_the_start_menu():
    keys = "41" + "3 birds,1 egg,2 fish,iora hand,play it?grassland?"
    assert len(keys) == 51
    async with running(MenuScreen, SMALL) as pilot:
        await press(pilot, *keys)
        await shows(pilot, *ANSWERS["en"])


async def test_the_question_may_be_pasted_as_it_is_said():
    async with running(editor(), SMALL) as pilot:
        pilot.app.post_message(events.Paste("my Koel, their lay-eggs action, my Stork is full"))
        await settled(pilot)
        await press(pilot, "enter", "enter", "enter")
        assert ANSWER in squeezed(await shows(pilot))


SENTENCES = {
    "en": "I have three birds in my forest, one egg, two fish and a Common Iora in hand. May I play it "
    "in the forest? And in the grassland, and where may my token go?",
    "nl": "Ik heb drie vogels in mijn bos, één ei, twee vissen en een gewone iora in mijn hand. Mag ik "
    "hem in het bos spelen? En in de weide, en waar mag mijn fiche heen?",
}
ANSWERS = {
    "en": ("Column 4 costs 2 eggs; you have 1.", "Column 1 costs no eggs.", "C6, D4, E5, F4 or F5"),
    "nl": ("Kolom 4 kost 2 eieren", "Kolom 1 kost geen eieren.", "C6, D4, E5, F4 of F5"),
}


@in_each_language
async def test_whole_sentences_get_their_answers_in_the_editor(code):
    set_language(code)
    async with running(editor(), SMALL) as pilot:
        pilot.app.post_message(events.Paste(SENTENCES[code]))
        await settled(pilot)
        shown = squeezed(await shows(pilot))
        assert [words for words in ANSWERS[code] if words not in shown] == []


async def test_an_answer_follows_the_position_and_stand_ins_are_called_so():
    async with running(editor(), SMALL) as pilot:
        await press(pilot, *"3 forest,")
        assert "are only stand-ins" in squeezed(await shows(pilot))
        await press(pilot, *"play iora?")
        await shows(pilot, " No ", "you have none")
        await press(pilot, *"2 eggs,")
        await shows(pilot, " Yes ", "Column 4 costs 2 eggs")


async def test_what_nothing_fits_stays_in_the_line():
    async with running(editor(), SMALL) as pilot:
        await enter(pilot, "2 fish qqq")
        await shows(pilot, "For White: 2 fish qqq", "The nearest things", "White has 2 fish")
        assert pilot.app.screen.draft.position()["players"]["White"] == {}
        await press(pilot, *", 1 seed,")
        await shows(pilot, "still in the line: “2 fish qqq”", "For White: 2 fish qqq,")
        assert pilot.app.screen.draft.position()["players"]["White"] == {"food": {"seed": 1}}
        await press_at_once(pilot, "left", "left", *["backspace"] * 4, "enter", *"rook", "enter")
        assert pilot.app.screen.draft.position()["players"]["White"]["food"] == {"seed": 1, "fish": 2}
        assert pilot.app.screen.draft.named() == ["Rook"]


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("There is one die left. May I reroll?", "Yes, after “gain food”"),
        ("My rook has two cached seeds and an egg. Can I pay for a zebra dove?", "You have no food to pay"),
        ("I have three birds in my wetland. Can I discard an egg for an extra card?", "also discard an egg"),
        ("I have two birds in my grassland. May I trade food for an egg?", "There is no trade"),
        ("I have a reset token. Can I reset the tray?", "Yes"),
        ("May I play a rook?", "White gets what the bird costs"),
        ("I have a rook with two eggs. How many points do I have?", "Eggs ▴2 0"),
    ],
)
async def test_questions_that_come_up_in_a_game(said, answer):
    async with running(editor(), SMALL) as pilot:
        pilot.app.post_message(events.Paste(said))
        await settled(pilot)
        shown = squeezed(await shows(pilot))
        assert answer in shown
        assert "Not understood" not in shown


async def test_the_koel_question_in_dutch():
    set_language("nl")
    async with running(editor(), SMALL) as pilot:
        await enter(pilot, "koel,ooievaar vol,zij leg")
        await press(pilot, "1")
        await shows(pilot, "Ja", "1 boven de", "Regel 5.5")


async def test_an_inconsistent_position_says_so_and_does_not_start():
    async with running(editor("stork"), SMALL) as pilot:
        await enter(pilot, "9 eg")
        await press(pilot, "enter")
        await shows(pilot, "✗ Black Stork has an egg limit of 2")
        await press(pilot, "ctrl+z")
        await shows(pilot, "Undone: Black Stork has 9 eggs", "○○")
        await press(pilot, "enter")
        await shows(pilot, "What do you do this turn?")


async def test_the_list_teaches_the_words_and_the_mouse_works():
    async with running(editor("koel"), WIDE) as pilot:
        await press(pilot, "tab")
        await press(pilot, "down", "down", "down", "down")
        await click_on(pilot, "2 fish · 1 seed")
        await click_on(pilot, "Black has 1 seed")
        await click_on(pilot, "C ===+", right=10)
        await click_on(pilot, "Asian Koel")
        await click_on(pilot, "Remove Asian Koel")
        players = pilot.app.screen.draft.position()["players"]
        assert players == {"White": {}, "Black": {"food": {"seed": 1}, "tokens": ["C2"]}}


async def test_escape_never_loses_a_position_unasked():
    async with running(editor(), SMALL) as pilot:
        await press(pilot, *"c4", "enter", "enter", *["escape"] * 3)
        assert isinstance(pilot.app.screen, EditorScreen)
        await press(pilot, "q", "escape", "escape", "y")
        assert pilot.app._exit


@pytest.mark.parametrize(
    ("table", "shown"), [("solo", "Automa"), ("flock 7", "Purple"), ("standard 4", "Green")]
)
async def test_other_tables_are_set_up_and_played(table, shown):
    async with running(editor(f"koel, {table}"), WIDE) as pilot:
        await press(pilot, "shift+tab")
        await shows(pilot, f"For {shown}:")
        await press(pilot, "enter", "e")
        await shows(pilot, "chooses to lay eggs")


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=["small", "wide"])
def test_picture(snap_compare, size):
    app = app_with(editor("their rook 2 eggs, my koel, 2 fish, c4"))
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: press(pilot, *"sto"))


@pytest.mark.parametrize(("mode", "part"), [("flock 6", "Yellow"), ("duet", "===+")])
async def test_undo_takes_away_what_the_earlier_mode_lacks(mode, part):
    async with running(editor("standard 2"), SMALL) as pilot:
        await press(pilot, *mode, "enter")
        await shows(pilot, part)
        await press(pilot, "ctrl+z")
        assert part not in await shows(pilot, "Feeder")


async def test_a_terminal_that_is_too_small_takes_no_paste():
    async with running(editor(), (60, 20)) as pilot:
        pilot.app.post_message(events.Paste("koel,"))
        await settled(pilot)
        assert pilot.app.screen.draft.named() == []
