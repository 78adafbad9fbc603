"""Painting every step of a guide on one table, which is much quicker than pressing its keys."""

from contextlib import asynccontextmanager

from tests.tui.playing import path_to
from tests.tui.table.looking import lines, shown_panes, table_for
from tests.tutorial.following import game_at, script
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.scene import Remark
from wingspan_asia.tui.learn.guided import GuidedScreen
from wingspan_asia.tutorial.coaching import coach_nudge, coach_step, guided_menu, step_scene
from wingspan_asia.tutorial.nudges import would_do
from wingspan_asia.tutorial.progress import GuideProgress, start_guided


@asynccontextmanager
async def guided_table(size):
    async with table_for(game_at(script().quick_start, 0).state, size, GuidedScreen) as (table, pilot):
        yield table, pilot


def walk(table, guide, content, nudges=True):
    """Show each step, each menu that it leads through, and the longest nudge there.

    Yields the progress, and the thing to choose if there is one.
    """
    progress = GuideProgress(guide, start_guided(guide, content, 1))
    hotseat = Hotseat(progress.game)
    table.screen.progress = progress  # for the key bar
    while step := progress.step:
        hotseat.summaries.clear()
        table.show(scene := step_scene(hotseat, progress))
        move = None if step.rest_of_five else progress.move
        if not move:
            yield progress, None
        if step.is_task and nudges:
            table.say(Remark(progress.text(step.why)))
            yield progress, None
            table.point_at(table.cursor)
        for choice in path_to(scene.menu, move, *step.rest_of_play) if move else ():
            yield progress, choice.thing
            others = [other.answers for other in table.menu.choices if move not in other.answers]
            if others and nudges and not step.is_task:
                woulds = (
                    would_do(scene.state, scene.question, moves, move, scene.hidden) for moves in others
                )
                coach_nudge(scene, progress, table.menu, max(woulds, key=len))
                table.point_at(choice.thing)
                yield progress, choice.thing
            if choice.opens:
                coach_step(scene, progress)
                table.open_menu(guided_menu(choice.opens(), progress))
        progress.advance(hotseat)


def coach_pane(table):
    """The pane that shows the coach's words in full, if any does."""
    words = "".join(table.scene.coach.paragraphs[0].plain.split())
    texts = ((pane, "".join("".join(lines(pane)).replace("▌", "").split())) for pane in shown_panes(table))
    return next((pane for pane, text in texts if words in text), None)


def coaching_faults(table, wanted=None):
    coach, host = table.scene.coach, coach_pane(table)
    if not host:
        yield "the text is cut"
    if coach.points_at not in {None, *(pane.SUBJECT for pane in shown_panes(table) if pane is not host)}:
        yield f"{coach.points_at} is covered"
    if wanted and wanted not in {thing for _, thing in table.places()}:
        yield "the choice is out of sight"
    if not any(table.scene.message in line for pane in shown_panes(table) for line in lines(pane)):
        yield "how to go on is out of sight"
