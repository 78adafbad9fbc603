"""Putting a step or a tip into the scene."""

from collections import deque
from collections.abc import Collection

from wingspan_asia.content.records import Bird, Space
from wingspan_asia.engine.moves import PLACE_RESET, Move, PlaceToken, RowAction
from wingspan_asia.language import tr
from wingspan_asia.play.features import ROW_FEATURE, Feature
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.menus.picks import things_of
from wingspan_asia.play.scene import Coach, Remark, Scene, scene_of
from wingspan_asia.play.things import Button, Thing
from wingspan_asia.text import styles
from wingspan_asia.text.cards import wingspan_and_beak
from wingspan_asia.text.icons import NEST_ICONS
from wingspan_asia.text.names import short_name
from wingspan_asia.text.text_layout import text
from wingspan_asia.tutorial.guides import GuideStep
from wingspan_asia.tutorial.progress import GuideProgress
from wingspan_asia.tutorial.tips import Tip


def step_scene(hotseat: Hotseat, progress: GuideProgress) -> Scene:
    """The table at the present step, without what later steps teach."""
    step = progress.step
    assert step
    scene = scene_of(hotseat, "brief" if step.rest_of_play else "stepwise", progress.move)
    scene.hidden = progress.guide.hidden_at(progress.index)
    if "log" in scene.hidden:
        scene.changed = frozenset()
    if "later_goals" in scene.hidden:
        scene.known_goals = range(1, scene.state.round + 1)
    scene.status = Remark(
        tr("tutorial.progress", step=step.number, steps=progress.steps[-1].number), "accent"
    )
    coach_step(scene, progress)
    traits = _traits_to_match(scene)
    if step.find:
        _hold_question(scene, step.seat, step.card, tr("tutorial.find"), "enter")
        scene.start = step.card or _wrong_answer(scene, step)
    elif not step.move:
        _hold_question(scene, step.seat, step.card, tr("tutorial.go_on"), "space")
    if scene.menu:
        scene.menu = guided_menu(scene.menu, progress)
        scene.menu.prompt = f"{scene.menu.prompt} {traits}".strip()
    elif traits:
        scene.heading = traits
    return scene


def _traits_to_match(scene: Scene) -> str:
    """A guide places the token when the bird lies on the mat, which doesn't show its wingspan and beak."""
    if not (scene.question and scene.question.topic == "place" and (bird := scene.question.bird)):
        return ""
    return f"{short_name(bird)}: {NEST_ICONS[bird.nest]} {wingspan_and_beak(bird)}"


def _wrong_answer(scene: Scene, step: GuideStep) -> Thing | None:
    """For the cursor to start on, among things of the kind that is asked for."""
    state = scene.state
    things = (
        state.content.spaces.values() if isinstance(step.find[0], Space) else state.seats[scene.seat].hand
    )
    return next((thing for thing in things if thing not in step.find), None)


def guided_menu(menu: Menu, progress: GuideProgress) -> Menu:
    """Without the choices that later steps teach. The cursor starts on the way, but in a task off it."""
    step, right, hidden = progress.step, progress.right_moves, progress.guide.hidden_at(progress.index)
    assert step
    if step.rest_of_five:
        return menu
    menu.choices = [
        choice
        for choice in menu.choices
        if choice.answers[0] in right or not _is_untaught(choice.answers[0], hidden)
    ]
    leading = leading_choice(menu, progress)
    if menu.payment and "two_for_one" in hidden and leading and leading.moves:
        menu.choices, menu.how = [leading], ""
    wrong = (choice for choice in menu.choices if not is_right(choice, menu, progress))
    if start := next(wrong, leading) if step.is_task else leading:
        menu.start = start.thing
    return menu


def leading_choice(menu: Menu, progress: GuideProgress) -> Choice | None:
    """The choice that makes the step's moves, or else the first on the shortest way there."""
    step = progress.step
    if not (step and step.rest_of_play):
        return menu.choice_for(progress.move)
    wanted = {step.move, *step.rest_of_play}
    paths, seen = deque((choice, choice) for choice in menu.choices), set()
    while paths:
        first, last = paths.popleft()
        if wanted <= {*last.moves}:
            return first
        if last.opens and step.move in last.answers and placing_move(last) in (None, *wanted):
            opened = last.opens()
            if (key := (opened.prompt, opened.payment)) not in seen:
                seen.add(key)
                paths.extend((first, further) for further in opened.choices)
    return None


def placing_move(choice: Choice) -> Move | None:
    if isinstance(choice.thing, Space):
        return PlaceToken(choice.thing.id)
    return PLACE_RESET if choice.thing == Button(PLACE_RESET) else None


def is_right(choice: Choice, menu: Menu, progress: GuideProgress) -> bool:
    if progress.step and progress.step.rest_of_play:
        leading = leading_choice(menu, progress)
        return leading is not None and leading.thing == choice.thing
    return any(move in choice.answers for move in progress.right_moves)


def _is_untaught(move: Move, hidden: Collection[Feature]) -> bool:
    if isinstance(move, RowAction):
        return ROW_FEATURE[move.habitat] in hidden
    return move == PLACE_RESET and "reset" in hidden


def coach_step(scene: Scene, progress: GuideProgress) -> None:
    step, move = progress.step, progress.move
    assert step
    needs = {"card"} if step.card and "card" not in scene.hidden else set()
    things = [*step.find, *(things_of(scene.state, scene.question, move) if move and scene.question else ())]
    seat, tray = scene.state.seats[scene.seat], scene.state.table_of(scene.seat).tray
    needs |= {"hand" for thing in things if thing in (*seat.hand, *seat.held)}
    needs |= {"tray" for thing in things if thing in tray}
    scene.coach = Coach("", [text(progress.text(step.say))], step.pane, needs)


def coach_nudge(scene: Scene, progress: GuideProgress, menu: Menu, would: str) -> None:
    """In place of the step's words: what the other choice would do, why we take another, and which."""
    step, wanted = progress.step, leading_choice(menu, progress)
    if step and scene.coach:
        choose = tr("tutorial.nudge.choose", option=wanted.label) if wanted else ""
        if wanted and len(wanted.key) == 1 and not isinstance(wanted.thing, Space):
            # The prompt may have no room for the whole label.
            choose = tr("tutorial.nudge.press", key=wanted.key)
        if wanted and isinstance(wanted.thing, Bird):  # it is chosen on the table, where it has no label
            choose = tr("tutorial.nudge.choose_bird", bird=short_name(wanted.thing))
        scene.coach.paragraphs = [text(would, " ", progress.text(step.why), " ", (choose, styles.accent()))]


def coach_tip(scene: Scene, tip: Tip) -> None:
    scene.coach = Coach(tr("tutorial.tip.title"), [text(tip.text)], tip.pane, ["card"] * bool(tip.bird))
    _hold_question(scene, tip.seat, tip.bird, tr("tutorial.go_on"), "space")


def _hold_question(scene: Scene, seat: int | None, card: Bird | None, message: str, key: str) -> None:
    scene.drop_question(message, key)
    scene.card = card
    if seat is not None:
        scene.seat = seat
