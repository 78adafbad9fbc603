"""What the table shows at each step: what the step talks about, and nothing that a later one explains."""

import re

import pytest

from tests.tui.learn.walking import coach_pane, coaching_faults, guided_table, walk
from tests.tui.pointing import in_each_language
from tests.tui.table.looking import lines, picture, shown_panes
from tests.tutorial.following import (
    content_of_version_1,
    game_at,
    guides,
    index_of,
    lessons,
    script,
    script_of_version_1,
)
from wingspan_asia.content.loader import load_content
from wingspan_asia.language import set_language
from wingspan_asia.play.features import FEATURES
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.scene import scene_of
from wingspan_asia.text.names import short_name
from wingspan_asia.tutorial.coaching import coach_tip
from wingspan_asia.tutorial.tips import due_tip, mark_given

# By the step that explains them: icons, and the terms in English and in Dutch. Each is a regular expression.
EXPLAINED = {
    "winning": ("", r"\bround", r"\bronde"),
    "mat": ("", "forest grass wetl", r"\bbos weide moeras"),
    "cubes": ("■", "cube", "actieste"),
    "food": ("🐛 🌾 🐟 🍒 🐁", "invertebrate rodent", "ongew knaag"),
    "hand": (r"✶ pt\b", r"\bhand\b", r"\bhand\b"),
    "traits": (
        r"\\_/ \(o\) \.:\. === \(\*\) <50 50\+ ◄°\) \(°►",
        "nest wingspan beak",
        "nest vleugel snavel",
    ),
    "map": ("", r"\bmap\b duet.token", "plattegrond duetfiche"),
    "goal": ("▴", "goal edge", r"doel \brand"),
    "gain_food": ("🎲", r"feeder \bdie\b", "vogelhuisje dobbel"),
    "no_trade": (r"[🎲🥚]\+", "trade", "ruil"),
    "brown": ("", "power cache", "eigenschap bewaar"),
    "cache_and_tuck": ("", "tuck", "wegst"),
    "lay_eggs": ("🥚 ○ ●", r"\begg", r"\bei(eren)?\b"),
    "map_bonus": (r"\+🎲 \(o\)\+", "bonus", "bonus"),
    "bonus_card": (r"(?<=[^\n])✓ ~", "bonus.card", "bonuskaart"),
    "read_card": ("", "deck", "stapel"),
    "colors": (r"1× \bR: \bE:", "teal yellow pink", "blauwgroen geel roze"),
    "find_link": ("", "group", "groep"),
    "tray": ("", "tray", r"\b(vogel)?houder"),
    "reroll": ("", "reroll", "opnieuw"),
    "take_two": ("", "two.for.one", "twee.voor.één"),
    "row_done": ("•", r"\blog\b", "verloop"),
    "reset_space": ("↻", "reset", "reset"),
    "standing": (r"\d\dpt", "s.score goal.[234]", r"\bscore doel.[234]"),
}
# These stand on the table for the step's words to point at, and aren't in those words themselves.
SHOWN_ONLY = {
    "▴",
    "🎲",
    "🥚",
    r"[🎲🥚]\+",
    r"\+🎲",
    r"\(o\)\+",
    "goal.[234]",
    "doel.[234]",
    "s.score",
    r"\d\dpt",
}


def terms_of(step_id, code):
    icons, english, dutch = EXPLAINED[step_id]
    return f"{icons} {english if code == 'en' else dutch}".split()


def table_text(table):
    host = coach_pane(table)
    return "\n".join(line for pane in shown_panes(table) if pane is not host for line in lines(pane))


@pytest.mark.parametrize(
    ("code", "size"), [("en", "small"), ("nl", "small"), ("en", "large"), ("nl", "medium")]
)
@pytest.mark.slow_after(2)
async def test_nothing_shows_before_the_step_that_explains_it(code, size):
    set_language(code)
    early, roamed = set(), set()
    async with guided_table(size) as (table, _):
        for progress, _ in walk(table, script().quick_start, load_content(), nudges=size == "small"):
            step, seen = progress.step, picture(table)
            if step.id in EXPLAINED:
                said = progress.text(step.say)
                terms = set(terms_of(step.id, code)) - SHOWN_ONLY
                assert [term for term in terms if not re.search(term, said, re.I)] == [], step.id
            if (size, step.number % 6) == ("small", 5) and step.number not in roamed:
                roamed.add(step.number)
                cursor = table.cursor
                for _, thing in table.stops()[::2]:
                    table.point_at(thing)
                    seen += picture(table)
                table.point_at(cursor)
            later = (term for id in EXPLAINED if index_of(id) > progress.index for term in terms_of(id, code))
            hits = filter(None, (re.search(term, seen, re.I) for term in later))
            early |= {(step.id, hit[0], seen[max(hit.start() - 40, 0) : hit.end()]) for hit in hits}
    assert not early, str(sorted(early))


def test_the_quick_start_begins_with_a_bare_table_and_ends_with_all_of_it():
    guide = script().quick_start
    assert (guide.hidden_at(0), guide.hidden_at(len(guide.steps) - 1)) == (set(FEATURES), set())


def missing_subjects(table, progress):
    """The birds that a step names, and the answers of its task, that aren't in sight."""
    state, step = table.scene.state, progress.step
    said, in_sight = progress.text(step.say), {thing for _, thing in table.places()}
    birds = [card for seat in state.seats for card in (*seat.hand, *seat.held, *seat.birds())]
    named = [bird for bird in (*birds, *state.table_of(0).tray_cards) if short_name(bird).split()[-1] in said]
    return [f"{thing} is out of sight" for thing in (*named, *step.find) if thing not in in_sight]


@in_each_language
@pytest.mark.slow_after(1)
async def test_on_a_small_screen_each_text_is_whole_and_what_it_talks_about_is_in_sight(code):
    set_language(code)
    async with guided_table("small") as (table, _):
        found = {
            f"{guide.id}, {progress.step.id}: {fault}"
            for guide in guides()
            for progress, wanted in walk(table, guide, load_content())
            for fault in (*coaching_faults(table, wanted), *missing_subjects(table, progress))
        }
        tips = set()
        for game in map(game_at, lessons()):
            while tip := due_tip(game):
                coach_tip(scene := scene_of(Hotseat(game)), tip)
                table.show(scene)
                found |= {f"{tip.name}: {fault}" for fault in coaching_faults(table)}
                tips.add(tip.name)
                mark_given(game, tip)
    assert sorted(found) == []
    assert tips == {"white", "pink", "teal", "yellow", "round_end", "final_score"}


async def test_a_copy_of_the_script_of_version_1_runs_with_the_whole_table_on_show():
    guide = script_of_version_1().quick_start
    async with guided_table("small") as (table, _):
        for progress, wanted in walk(table, guide, content_of_version_1(), nudges=False):
            assert [*coaching_faults(table, wanted)] == [], progress.step.id
            assert all(word in table_text(table) for word in ("Round 1", "Largest group", "(o)+", "Wetl."))
