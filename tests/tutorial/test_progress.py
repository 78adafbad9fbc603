import pytest

from tests.tutorial.following import game_at, index_of, lesson_named, script
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.engine.moves import ForestAction
from wingspan_asia.language import speaking
from wingspan_asia.tutorial.progress import GuideProgress, start_guided
from wingspan_asia.tutorial.script import load_script


def test_a_game_goes_on_at_its_saved_step():
    guide = script().quick_start
    assert GuideProgress(guide, game_at(guide, index_of("find_edge"))).step.id == "find_edge"


@pytest.mark.parametrize(
    "saved", [{"step": "x"}, {"step": -4}, {"step": 2}, {"step": 40}, {"step": True}, {"x": 1}]
)
def test_a_step_that_does_not_fit_the_moves_gives_way_to_them(saved):
    guide = script().quick_start
    game = game_at(guide, index_of("find_edge"))
    game.tutorial = saved
    assert GuideProgress(guide, game).step.id == "goal"


def test_a_game_that_left_the_script_is_free():
    guide = script().quick_start
    game = game_at(guide, 0)
    game.play(ForestAction())
    assert GuideProgress(guide, game).step is None


def test_a_game_from_another_position_is_free():
    assert GuideProgress(script().quick_start, game_at(lesson_named("opening"), 0)).step is None


def test_a_finished_guide_stays_finished_when_its_moves_are_taken_back():
    guide = script().quick_start
    game = game_at(guide)
    game.rewind(0)
    assert GuideProgress(guide, game).step is None


def test_a_move_that_names_a_player_follows_their_name():
    script_text = """
        quick_start:
          position: {players: {White: {hand: [Twite, Smew], grassland: [Red Avadavat]}, Black: {}}}
          steps: [{say: x, move: [lay eggs, give Twite to Black]}]
    """
    content = content_from_texts({"tutorial.yaml": script_text})
    guide = load_script(content).quick_start
    with speaking("nl"):
        progress = GuideProgress(guide, start_guided(guide, content))
    progress.index += 1
    assert str(progress.move) == "give Twite to Zwart"
