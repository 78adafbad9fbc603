"""The tutorial, every lesson and a whole game in Dutch, at each size: no text is cut off or English."""

import re
from functools import cache
from random import Random

import pytest

from tests.tui.driving import screen_text, settled
from tests.tui.learn.walking import coaching_faults, guided_table, walk
from tests.tui.playing import new_game
from tests.tui.table.looking import at_each_size, picture
from tests.tutorial.following import guides
from wingspan_asia.content.loader import load_content
from wingspan_asia.engine.moves import SKIP, Play
from wingspan_asia.language import DATA_DIR, messages, set_language
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.scene import scene_of
from wingspan_asia.tui.game.score_sheet import ScoreSheet
from wingspan_asia.tui.table.canvas import Canvas
from wingspan_asia.tui.table.round_summary_dialog import RoundSummaryDialog

# These areas quote the English keys of files and commands.
QUOTING = ("check", "cli", "errors", "parse", "scenario")
# An ellipsis also stands in a range of keys, and for "and more" after a gain in the outline of a power.
NOT_CUT = re.compile(r"(?<!\S)\w…\w(?!\w)|[🐛🌾🐟🍒🐁✶🥚🎲?\d]…")


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"{\w+}", " ", text).lower()))


def catalogue_words(code, left_out=()):
    areas = (path.stem for path in (DATA_DIR / "locales" / code).glob("*.yaml") if path.stem not in left_out)
    texts = (text for area in areas for key, text in messages(code, area).items() if ".command" not in key)
    return words_in(" ".join(" ".join(text.values()) if isinstance(text, dict) else text for text in texts))


@cache
def english_words():
    content = load_content()
    names = words_in(" ".join((*content.birds, *content.bonus_cards)))
    return (catalogue_words("en") | names) - catalogue_words("nl", QUOTING) - {"enter", "ctrl", "esc"}


def faults_in(text):
    cut = (line.strip() for line in text.split("\n") if "…" in NOT_CUT.sub("", line))
    return {
        *(f"cut off: {line}" for line in cut),
        *(f"English: {line}" for line in text.split("\n") if words_in(line) & english_words()),
    }


@pytest.fixture
def overwritten(monkeypatch):
    """What a canvas cuts off itself, and the pieces that it drops as they overlap the one before."""
    found, line = set(), Canvas.line

    def checked(canvas, row):
        end = 0
        for _, x, width, piece in sorted(row, key=lambda each: each[1]):
            if piece and piece[-1].text == "…":
                found.add(f"cut off: {''.join(segment.text for segment in piece)}")
            if x >= end:
                end = x + width
            elif text := "".join(segment.text for segment in piece).strip(" ▌▾▴╲╱"):
                found.add(f"overwritten: {text}")
        return line(canvas, row)

    monkeypatch.setattr(Canvas, "line", checked)
    return found


def game_scenes(table, seed):
    """Each question of a game with hidden hands, its curtains, and the menus on the way to a random move."""
    hotseat, luck = Hotseat(new_game(seed)), Random(seed)
    hotseat.start()
    while hotseat.stage != "over":
        table.show(scene_of(hotseat))
        yield hotseat
        if hotseat.stage == "summary":
            hotseat.close_summary()
        elif hotseat.stage == "look":
            hotseat.hand_over()
        elif hotseat.stage == "curtain":
            hotseat.show_hand()
        elif hotseat.question.topic == "keep_five":
            hotseat.play(*luck.sample(hotseat.question.moves, 5))
        else:
            choices = [choice for choice in table.menu.choices if SKIP not in choice.answers]
            plays = [choice for choice in choices if isinstance(choice.answers[0], Play)]
            choice = luck.choice(plays or choices or table.menu.choices)
            while choice.opens:
                table.open_menu(choice.opens())
                yield hotseat
                choice = table.menu.choice_of(table.cursor) or table.menu.choices[0]
            hotseat.play(*choice.moves)
    yield hotseat


async def text_of_dialog(pilot, dialog):
    await pilot.app.push_screen(dialog)
    await screen_text(pilot)
    await settled(pilot)
    await screen_text(pilot)
    area = dialog.query(".box, #sheet").first().region  # without the table around it
    strips = dialog._compositor.render_strips()[area.y : area.bottom]
    await pilot.app.pop_screen()
    return "\n".join(strip.crop(area.x, area.right).text for strip in strips)


@at_each_size
@pytest.mark.slow_after(1)
async def test_no_text_is_cut_off_or_english(size, overwritten):
    set_language("nl")
    found = set()
    async with guided_table(size) as (table, pilot):
        for guide in guides():
            for progress, wanted in walk(table, guide, load_content(), nudges=size != "large"):
                found |= faults_in(picture(table))
                found |= {
                    f"{guide.id}, {progress.step.id}: {fault}" for fault in coaching_faults(table, wanted)
                }
        dialogs = []
        for hotseat in game_scenes(table, seed=len(size)):
            found |= faults_in(picture(table))
            if hotseat.summaries == [1]:
                dialogs = [RoundSummaryDialog(hotseat)]
        for dialog in (*dialogs, ScoreSheet(hotseat.game, reveal=False)):
            text = await text_of_dialog(pilot, dialog)
            assert "Anna" in text
            found |= faults_in(text)
    assert not found | overwritten, "\n".join(sorted(found | overwritten))
