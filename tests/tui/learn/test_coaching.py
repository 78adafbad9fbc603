"""Every step, nudge and tip fits on screen, beside what it points at."""

import pytest

from tests.tui.driving import SMALL, WIDE
from tests.tutorial.following import game_at, guides, script
from wingspan_asia.language import languages, speaking
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.tui.learn.coaching import coach_nudge, coach_step, coach_tip, wanted_option
from wingspan_asia.tui.table.panes.layout import arrange
from wingspan_asia.tui.table.scene import Pick
from wingspan_asia.tui.table.scene_builder import build_scene
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import due_tip, mark_given


def scenes(guide):
    """Each step, each list that it leads through, and there the longest answer to another choice."""
    progress = GuideProgress(guide, game_at(guide, 0))
    hotseat = Hotseat(progress.game)
    while step := progress.step:
        hotseat.summaries.clear()
        scene, picker = build_scene(hotseat)
        coach_step(scene, progress)
        if not step.move:
            yield step, scene, (SMALL, WIDE)
        while step.move:
            at = wanted_option(picker, progress.move)
            scene.heading, scene.options, scene.cursor = picker.choices.prompt, picker.options, at
            coach_step(scene, progress)
            scene.coach.option = at
            yield step, scene, (SMALL, WIDE)
            answers = []
            for other in picker.options[:at] + picker.options[at + 1 :]:
                coach_nudge(scene, progress, picker, other)
                answers.append(scene.coach.lines)
            if answers:
                scene.coach.lines = max(answers, key=lambda lines: lines[0].cell_len)
                yield step, scene, (SMALL,)
            if moves := picker.pick(at):
                hotseat.play(*moves)
                break
        progress.index += 1


def faults(scene, size):
    panes, coach = arrange(scene, *size), scene.coach

    def shown(name):
        return panes[name].sheet.lines[: panes[name].height] if name in panes else []

    said = " ".join(line.plain for line in shown("coach")).split()
    if said != f"{coach.title} {coach.lines[0].plain}".split():
        yield "the text is cut"
    if size == SMALL and len(shown("coach")) > 4:
        yield "more than four lines"
    if coach.pane and (not shown(coach.pane) or len(shown(coach.pane)) < len(panes[coach.pane].sheet)):
        yield f"{coach.pane} is cut"
    seen = "\n".join(line.plain for line in shown("question"))
    if coach.option is not None:
        rows = [hit.y for hit in panes["question"].sheet.hits if hit.target == Pick(coach.option)]
        if not rows or rows[0] >= panes["question"].height:
            yield "the option is out of sight"
    elif scene.message[0].plain not in seen:
        yield "how to go on is out of sight"


@pytest.mark.parametrize("code", languages())
def test_every_step_and_nudge_fits_beside_what_it_points_at(code):
    with speaking(code):
        found = [
            (guide.id, step.id, size, fault)
            for guide in guides()
            for step, scene, sizes in scenes(guide)
            for size in sizes
            for fault in faults(scene, size)
        ]
    assert found == []


@pytest.mark.parametrize("code", languages())
def test_every_tip_fits(code):
    fitting = set()
    with speaking(code):
        for game in map(game_at, script().lessons):
            while tip := due_tip(game):
                scene, _ = build_scene(Hotseat(game))
                coach_tip(scene, tip)
                assert [*faults(scene, SMALL), *faults(scene, WIDE)] == [], tip.name
                fitting.add(tip.name)
                mark_given(game, tip)
    assert fitting == {"white", "pink", "teal", "yellow", "round_end", "final_score"}
