"""Putting a step or a tip into the scene."""

from wingspan_asia.content.records import Bird
from wingspan_asia.engine.moves import PlaceToken, Play
from wingspan_asia.language import tr
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.menus.picks import things_of
from wingspan_asia.play.scene import Coach, Remark, Scene
from wingspan_asia.tui.common import styles
from wingspan_asia.tui.common.text_layout import text
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import Tip


def coach_step(scene: Scene, progress: GuideProgress) -> None:
    step, move = progress.step, progress.move
    assert step
    title = tr("tutorial.progress", step=step.number, steps=progress.steps[-1].number)
    needs = {"card"} if step.card or isinstance(move, Play | PlaceToken) else set()
    if move and scene.question:
        things, seat = things_of(scene.state, scene.question, move), scene.state.seats[scene.seat]
        needs |= {"hand"} if things[0] in seat.hand else set()
        needs |= {"tray"} if things[0] in scene.state.table_of(scene.seat).tray else set()
    scene.coach = Coach("", [text(progress.text(step.say))], step.pane, needs)
    scene.status = Remark(title, "accent")
    if move is None:
        _hold_question(scene, step.seat, step.card)


def coach_nudge(scene: Scene, progress: GuideProgress, menu: Menu, would: str) -> None:
    """In place of the step's words: what the other choice would do, why we take another, and which."""
    step, wanted = progress.step, menu.choice_for(progress.move)
    if step and scene.coach:
        choose = tr("tutorial.nudge.choose", option=wanted.label) if wanted else ""
        scene.coach.paragraphs = [text(would, " ", progress.text(step.why), " ", (choose, styles.accent()))]


def coach_tip(scene: Scene, tip: Tip) -> None:
    scene.coach = Coach(tr("tutorial.tip.title"), [text(tip.text)], tip.pane, ["card"] * bool(tip.bird))
    _hold_question(scene, tip.seat, tip.bird)


def _hold_question(scene: Scene, seat: int | None, card: Bird | None) -> None:
    scene.drop_question(tr("tutorial.go_on"), "space")
    scene.card = card
    if seat is not None:
        scene.seat = seat
