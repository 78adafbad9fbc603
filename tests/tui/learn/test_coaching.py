"""Every step, nudge and tip fits on screen, beside what it points at."""

import pytest

from tests.tui.driving import SMALL, running
from tests.tui.playing import path_to
from tests.tui.pointing import in_each_language
from tests.tutorial.following import game_at, guides, script
from wingspan_asia.language import set_language
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.scene import scene_of
from wingspan_asia.tui.learn.coaching import coach_nudge, coach_step, coach_tip
from wingspan_asia.tui.learn.guided import GuidedScreen
from wingspan_asia.tutorial.nudges import would_do
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import due_tip, mark_given

at_each_size = pytest.mark.parametrize("size", [SMALL, (120, 30)], ids=["small", "medium"])


def faults(table, wanted=None):
    def text_of(pane):
        return " ".join(pane.render_line(y).text for y in range(pane.size.height)).replace("▌", " ")

    coach = table.scene.coach
    panes = [pane for pane in table.panes if pane.size.area]
    words = "".join(coach.paragraphs[0].plain.split())
    hosts = [pane for pane in panes if words in "".join(text_of(pane).split())]
    if not hosts:
        yield "the text is cut"
    if coach.points_at and coach.points_at not in {pane.SUBJECT for pane in panes if pane not in hosts}:
        yield f"{coach.points_at} is covered"
    if wanted and wanted not in {thing for _, thing in table.places()}:
        yield "the choice is out of sight"
    if not wanted and not any(table.scene.message in text_of(pane) for pane in panes):
        yield "how to go on is out of sight"


def faults_of_guide(table, guide):
    """At each step, in each menu that it leads through, and after the longest nudge there."""
    progress = GuideProgress(guide, game_at(guide, 0))
    hotseat = Hotseat(progress.game)
    while step := progress.step:
        hotseat.summaries.clear()
        move = progress.move
        scene = scene_of(hotseat, "stepwise", move)
        coach_step(scene, progress)
        table.show(scene)
        found = [] if move else [*faults(table)]
        for choice in path_to(scene.menu, move) if move else ():
            found += faults(table, choice.thing)
            others = [other.answers for other in table.menu.choices if move not in other.answers]
            if answers := [would_do(scene.state, scene.question, moves, move) for moves in others]:
                coach_nudge(scene, progress, table.menu, max(answers, key=len))
                table.point_at(choice.thing)
                found += (f"after a nudge, {fault}" for fault in faults(table, choice.thing))
            if choice.opens:
                coach_step(scene, progress)
                table.open_menu(choice.opens())
        yield from (f"{guide.id}, {step.id}: {fault}" for fault in found)
        progress.advance(hotseat)


def a_table(size):
    return running(lambda: GuidedScreen(game_at(script().quick_start), None), size)


@in_each_language
@at_each_size
async def test_every_step_and_nudge_fits_beside_what_it_points_at(code, size):
    set_language(code)
    async with a_table(size) as pilot:
        found = [fault for guide in guides() for fault in faults_of_guide(pilot.app.screen.table, guide)]
    assert not found, "\n".join(found)


@in_each_language
@at_each_size
async def test_every_tip_fits(code, size):
    set_language(code)
    fitting = set()
    async with a_table(size) as pilot:
        table = pilot.app.screen.table
        for game in map(game_at, script().lessons):
            while tip := due_tip(game):
                scene = scene_of(Hotseat(game))
                coach_tip(scene, tip)
                table.show(scene)
                assert [*faults(table)] == [], tip.name
                fitting.add(tip.name)
                mark_given(game, tip)
    assert fitting == {"white", "pink", "teal", "yellow", "round_end", "final_score"}
