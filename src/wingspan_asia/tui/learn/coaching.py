"""Putting a step or a tip into the scene."""

from wingspan_asia.content.records import Bird
from wingspan_asia.engine.moves import Move
from wingspan_asia.language import tr
from wingspan_asia.text.reasons import reason_text
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tui.table.options import Option
from wingspan_asia.tui.table.picker import Picker
from wingspan_asia.tui.table.scene import Coach, Scene
from wingspan_asia.tutorial.nudges import would_do
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import Tip


def coach_step(scene: Scene, progress: GuideProgress) -> None:
    step = progress.step
    assert step
    title = tr("tutorial.progress", step=step.number, steps=progress.steps[-1].number)
    scene.coach = Coach(title, [text(progress.text(step.say))], step.pane)
    if step.move is None:
        _hold_question(scene, step.seat, step.card)
        if step.at:  # it looks back on a turn, so the header stays with the mat
            scene.turn_of = step.seat


def coach_nudge(scene: Scene, progress: GuideProgress, picker: Picker, chosen: Option) -> None:
    """In place of the step's words: what the chosen option does, why we take another, and which."""
    step, move = progress.step, progress.move
    if not (step and move and scene.coach):
        return
    if chosen.moves:
        would = would_do(scene.state, picker.question, chosen.moves, move)
    else:
        would = reason_text(chosen.reason) if chosen.reason else tr("tutorial.nudge.no_bird")
    wanted = wanted_option(picker, move)
    choose = "" if wanted is None else tr("tutorial.nudge.choose", option=picker.options[wanted].label)
    scene.coach.lines = [text(would, " ", progress.text(step.why), " ", (choose, styles.accent()))]


def coach_tip(scene: Scene, tip: Tip) -> None:
    scene.coach = Coach(tr("tutorial.tip.title"), [text(tip.text)], tip.pane)
    _hold_question(scene, tip.seat, tip.bird)


def _hold_question(scene: Scene, seat: int | None, card: Bird | None) -> None:
    scene.question = scene.speaker = None
    scene.heading, scene.message, scene.card = "", [text((tr("tutorial.go_on"), styles.accent()))], card
    if seat is not None:
        scene.seat = seat


def wanted_option(picker: Picker, move: Move | None) -> int | None:
    """The option that is the move, or that opens the list which holds it."""
    return next((at for at, option in enumerate(picker.options) if move in option.moves), None)
