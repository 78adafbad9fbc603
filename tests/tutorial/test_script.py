"""A user's own script."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from wingspan_asia.content.expansions import Expansions
from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.errors import FileError
from wingspan_asia.language import DATA_DIR, speaking
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.tutorial.progress import GuideProgress, resumed_guide, start_guided
from wingspan_asia.tutorial.script import load_script

OWN = """\
quick_start:
  position:
    players:
      Ann: {hand: [Zebra Dove], food: {seed: 1}}
      Bob: {}
  steps:
    - say: {en: "Hello {first}.", nl: "Dag {first}."}
      pane: hand
    - say: Play it.
      move: play Zebra Dove in grassland
"""


def content_with(text):
    return content_from_texts({"tutorial.yaml": text})


def test_an_own_script_has_its_own_words_and_names():
    content = content_with(OWN)
    script = load_script(content)
    progress = GuideProgress(script.quick_start, start_guided(script.quick_start, content))
    assert script.lessons == ()
    assert progress.text(progress.step.say) == "Hello Ann."
    with speaking("nl"):
        assert [progress.text(step.say) for step in progress.steps] == ["Dag Ann.", "Play it."]


def test_a_script_as_people_type_it_reads_like_a_clean_one():
    typed = (
        OWN.replace("steps", "Steps")
        .replace("pane: hand", "Pane: HAND")
        .replace("play Zebra D", "Play zebra d")
    )
    steps = [load_script(content_with(text)).quick_start.steps for text in (OWN, typed + "---\n")]
    clean, read = ([(step.pane, str(step.move), step.say) for step in each] for each in steps)
    assert read == clean


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("pane: hand", "pane: hnad", 8, "did you mean hand?"),
        ("pane: hand", "panel: hand", 8, "did you mean pane?"),
        ("pane: hand", "player: Anne", 8, "did you mean Ann?"),
        ("pane: hand", "card: Zebra Dvoe", 8, "did you mean Zebra Dove?"),
        ("[Zebra Dove]", "[Zebra Dvoe]", 4, "did you mean Zebra Dove?"),
        ("Dove in grassland", "Dvoe in grassland", 10, "did you mean Zebra Dove?"),
        ("seed: 1", "fish: 1", 10, "can't be done here"),
        ("play Zebra Dove in grassland", "place A1", 10, "The open question: Ann, what do you do"),
        ("play Zebra Dove in grassland", "[draw cards, draw from deck]", 10, "depends on luck"),
        ("say: Play it.", "id: unheard_of", 9, "needs words"),
        ("say: Play it.", f"say: {'long ' * 100}", 9, "at most 400"),
        ("say: Play it.", "say: x\n      player: Bob", 10, "takes no `player`"),
        ("pane: hand", "teaches: hnad", 8, "did you mean hand?"),
        ("pane: hand", "find_spaces: [Z9]", 8, "Z9"),
        ("pane: hand", "task: true", 8, "goes with a `move`"),
        ("pane: hand", "also: gain food", 8, "goes with a `move`"),
        ("say: Play it.", "say: x\n      find_spaces: A1", 11, "takes no `move`"),
        ("say: Play it.", "say: x\n      also: place A1", 10, "can't be done here"),
        (
            "Dove in grassland",
            "Dove in grassland\n      also: gain food\n    - {say: x, move: place E4}",
            11,
            "no longer",
        ),
        ("nl:", "fr:", 7, "fr"),
        ("    players:", "    mode: standard\n    players:", 2, "duet game"),
        ("quick_start:", "quickstrat:", 1, "did you mean quick_start?"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(FileError) as raised:
        load_script(content_with(OWN.replace(old, new)))
    assert (raised.value.file, raised.value.line) == ("tutorial.yaml", line)
    assert cause in str(raised.value)


def test_the_command_refuses_a_broken_script_in_one_line(cli, tmp_path):
    (tmp_path / "tutorial.yaml").write_text(OWN.replace("hand\n", "hnad\n"), encoding="utf-8")
    code, _, err = cli("--data", tmp_path, "tutorial")
    assert (code, err.count("\n")) == (2, 1)
    assert "tutorial.yaml" in err
    assert "hnad" in err


def test_a_save_goes_on_unguided_where_its_script_is_broken():
    guide = load_script(content_with(OWN)).quick_start
    assert resumed_guide(start_guided(guide, content_with("lessons: 3"))) is None


VALUES = st.recursive(
    st.none() | st.sampled_from(["", "skip", "7", "Ann", "mat", "{x}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["en", "id", "say"]), inner),
    max_leaves=4,
)


@given(
    st.sampled_from(
        [
            "id",
            "move",
            "also",
            "task",
            "find_birds",
            "teaches",
            "pane",
            "player",
            "card",
            "say",
            "why",
            "title",
            "position",
            "steps",
            "lessons",
        ]
    ),
    VALUES,
)
def test_any_value_anywhere_loads_or_gives_a_file_error(key, value):
    data = yaml.safe_load(OWN)
    guide = data["quick_start"]
    holder = (
        data if key == "lessons" else guide if key in ("title", "position", "steps") else guide["steps"][1]
    )
    holder[key] = value
    try:
        outcome = load_script(content_with(yaml.safe_dump(data))).quick_start.steps[0].say.text(first="Ann")
    except FileError as error:
        outcome = str(error)
    assert isinstance(outcome, str)


def test_the_example_in_the_manual_works():
    page = (DATA_DIR.parent / "docs" / "tutorial.md").read_text(encoding="utf-8")
    script = load_script(content_with(page.split("```yaml\n")[1].split("```")[0]))
    assert [str(move) for move in script.quick_start.moves][-1] == "place E4"
    assert script.lessons[0].title.text() == "Eggs"


def test_a_step_about_a_power_that_would_change_nothing_is_still_asked():
    content = content_with("""\
quick_start:
  position:
    players:
      Ann: {grassland: [{bird: Zebra Dove, eggs: 4}]}
      Bob: {}
  steps:
    - {say: Lay eggs., move: lay eggs}
    - {say: Use the dove., move: use Zebra Dove}
""")
    guide = load_script(content).quick_start
    hotseat = Hotseat(start_guided(guide, content))
    progress = GuideProgress(guide, hotseat.game)
    while progress.step:
        progress.advance(hotseat)
    assert [played.move for played in hotseat.game.history] == ["lay eggs", "use Zebra Dove"]
    assert hotseat.skips_idle_powers


def test_a_step_can_name_the_cards_of_its_own_positions_sets_only():
    text = OWN.replace("pane: hand", "card: Kea")
    with pytest.raises(FileError, match="Kea is in the set oceania"):
        load_script(content_with(text))
    guide = load_script(content_with(text.replace("    players:", "    sets: [asia, oceania]\n    players:")))
    assert guide.quick_start.steps[0].card.name == "Kea"


def test_a_mistake_in_an_own_lesson_is_named_before_that_is_opened():
    lesson = "lessons:\n  - {title: x, position: {players: {A: {}, B: {}}}, steps: [{say: x, pane: hnad}]}\n"
    with pytest.raises(FileError, match=r"line 12: .*did you mean hand"):
        load_script(content_with(OWN + lesson))


def test_an_expansion_is_read_only_when_its_lesson_is_opened(monkeypatch):
    read, expand = [], Expansions.expand
    monkeypatch.setattr(Expansions, "expand", lambda *given: read.append(given[-1]) or expand(*given))
    script = load_script(load_content())
    assert read == []
    script.lessons[-1].guide()
    assert set(read) == {("europe",)}
