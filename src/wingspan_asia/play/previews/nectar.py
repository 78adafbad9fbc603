"""What the table says about nectar: who has spent most, and when it is about to spoil."""

from wingspan_asia import engine
from wingspan_asia.content.records import Space
from wingspan_asia.content.terms import HABITATS, Habitat
from wingspan_asia.engine import GameState
from wingspan_asia.engine import moves as mv
from wingspan_asia.language import tr
from wingspan_asia.play import labels
from wingspan_asia.play.menus.menu import Choice, Menu
from wingspan_asia.play.scene import Remark, Scene
from wingspan_asia.play.things import Slot
from wingspan_asia.text import styles
from wingspan_asia.text.icons import icon_or_word
from wingspan_asia.text.parts import Part

_SPENDING = (mv.Play, mv.RowAction, mv.PayFood)


def spent_mark(state: GameState, seat: int, habitat: Habitat) -> Part:
    """`🌸3▴`: the nectar on a row, marked if it is the most, or shares that."""
    counts = [each.nectar_in(habitat) for each in state.seats]
    n, most = counts[seat], max(counts)
    mark = "" if not n or n < most else "▴" if counts.count(most) == 1 else "="
    icon = labels.food("nectar")[0] if n < 10 or not mark else ""
    return [icon, (str(n), styles.bold() if n else styles.muted()), (mark, styles.tone("good"))]


def spent_by_row(state: GameState, seat: int) -> str:
    """`🌸 F3 G1 W0`"""
    rows = (f"{labels.initial(habitat)}{state.seats[seat].nectar_in(habitat)}" for habitat in HABITATS)
    return f"{icon_or_word('nectar')} {' '.join(rows)}"


def standing(state: GameState, seat: int, habitat: Habitat) -> list[Remark]:
    if not state.components.nectar_points:
        return []
    n = state.seats[seat].nectar_in(habitat)
    best = max(other.nectar_in(habitat) for at, other in enumerate(state.seats) if at != seat)
    points = tr("cards.points", n=state.mode.nectar_points(state, habitat)[seat])
    return [Remark(tr("table.nectar.standing", nectar=icon_or_word("nectar"), n=n, best=best, points=points))]


def gain_by_spending(state: GameState, seat: int, habitat: Habitat, n: int) -> list[Remark]:
    """The points that so much more nectar on a row would bring, as things stand."""
    if not n:
        return []
    after = state.copy()
    after.seats[seat].add_nectar(habitat, n)
    gain = engine.score(after, seat).nectar - engine.score(state, seat).nectar
    return [Remark(tr("table.nectar.gain", n=gain, nectar=icon_or_word("nectar")), "good")] if gain else []


def gain_by_paying(scene: Scene, menu: Menu) -> list[Remark]:
    """The same for the payment that a menu proposes, once the bird's row is known."""
    if not menu.card or not menu.payment:
        return []
    rows = [thing.region for thing in menu.chosen if isinstance(thing, Space)]
    rows += [thing.habitat for thing in menu.chosen if isinstance(thing, Slot)]
    habitat, *others = rows or menu.card.habitats
    n = 0 if others else menu.payment.foods.count("nectar")
    return gain_by_spending(scene.state, scene.seat, habitat, n)


def spoiling(scene: Scene, choice: Choice | None) -> list[Remark]:
    """A warning at a choice that could still spend the nectar, or that would gain some too late."""
    state, question = scene.state, scene.question
    if not choice or not question or not engine.nectar_spoils_next(state, question.seat):
        return []
    move, nectar = choice.answers[0], icon_or_word("nectar")
    if isinstance(move, mv.TakeDie | mv.TakeSplitDie | mv.GainFood):
        return [Remark(tr("table.nectar.too_late"), "bad")] if move.food == "nectar" else []
    n = state.seats[question.seat].food["nectar"]
    if n and (isinstance(move, _SPENDING) or mv.DiscardFood("nectar") in question.moves):
        return [Remark(tr("table.nectar.spoils", n=n, nectar=nectar), "bad")]
    return []
