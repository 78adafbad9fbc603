"""Previews of what the players share: the map's spaces, the goals and the deck."""

from collections.abc import Sequence
from typing import NamedTuple

from wingspan_asia import engine
from wingspan_asia.content.records import Space
from wingspan_asia.engine import GoalChange
from wingspan_asia.engine.moves import PLACE_RESET, PlaceToken
from wingspan_asia.language import tr
from wingspan_asia.play.menus.menu import Menu
from wingspan_asia.play.scene import ALL_ROUNDS, Remark, Scene
from wingspan_asia.text.icons import icon_or_word
from wingspan_asia.text.names import goal_name, goal_text, habitat_name, symbol_name


def space(scene: Scene, menu: Menu | None, at: Space) -> list[Remark]:
    state, name = scene.state, Remark(at.id, "strong")
    where = Remark(f"{habitat_name(at.region)}, {symbol_name(at.symbol)}", "muted")
    if (owner := state.owner_of(at.id)) is not None:
        groups = engine.groups(state.content.spaces, state.seats[owner].tokens)
        n = next(len(group) for group in groups if at.id in group)
        token = tr("table.space.token", player=state.seats[owner].name, n=1 if "group" in scene.hidden else n)
        bonus = [Remark(tr("table.space.bonus_space"), "muted")] if shows_bonus(scene, at) else []
        return [name, where, *bonus, Remark(token)]
    changes = [] if _is_out_of_reach(scene, menu, at) else token_changes(scene, at)
    if menu and menu.choice_of(at) and "group" not in scene.hidden:
        # A goal that was made up is not spoken of, so the token may well count for it.
        to_come = (round_ for round_ in ALL_ROUNDS if not state.is_goal_scored(round_, scene.seat))
        key = "nothing" if all(round_ in scene.known_goals for round_ in to_come) else "no_bonus_or_link"
        return [name, *(changes or [Remark(tr(f"table.space.{key}"), "muted")]), where]
    return [name, where, *changes]


def _is_out_of_reach(scene: Scene, menu: Menu | None, at: Space) -> bool:
    """For the bird that is being played, if one is."""
    if menu and menu.card and menu.prices:
        return at in menu.refusals
    return PLACE_RESET in scene.state.moves and PlaceToken(at.id) not in scene.state.moves


def shows_bonus(scene: Scene, at: Space) -> bool:
    return at.bonus and "map_bonus" not in scene.hidden


def space_in_full(scene: Scene, at: Space) -> list[Remark]:
    """With the goals by name, where there is room for more than a line."""
    where = f"{at.id}: {habitat_name(at.region)}, {symbol_name(at.symbol)}"
    if scene.state.owner_of(at.id) is not None:
        return [Remark(where, "strong"), *space(scene, None, at)[2:]]
    return [Remark(where, "strong"), *token_changes(scene, at, in_full=True)]


def token_changes(scene: Scene, at: Space, in_full: bool = False) -> list[Remark]:
    """The bonus, this round's goal, the group, and then the later goals."""
    group, largest, goals = engine.preview_token(scene.state, scene.seat, at.id)
    remarks = [_goal_change(scene, change, in_full) for change in goals if change.round in scene.known_goals]
    if "group" in scene.hidden:
        group = 0
    if group > max(largest, 1):
        grows = Remark(tr("table.space.group_grows", before=largest, after=group), "good")
        remarks.insert(sum(change.round == scene.state.round for change in goals), grows)
    elif group > 1:
        remarks.append(Remark(tr("table.space.group", n=group), "muted"))
    if shows_bonus(scene, at):
        icons = {"die": icon_or_word("die"), "egg": icon_or_word("egg")}
        remarks.insert(
            0,
            Remark(tr(f"table.space.{'bonus_in_full' if in_full else 'bonus'}.{at.region}", **icons), "good"),
        )
    return remarks


def _goal_change(scene: Scene, change: GoalChange, named: bool) -> Remark:
    state, seat = scene.state, scene.seat
    name = goal_name(state.goals[change.round - 1]) if named else tr("table.space.goal", round=change.round)
    words = f"{name}: {change.before}→{change.counts[seat]}"
    hurts = state.goals[change.round - 1].fewest
    if change.round != state.round:
        return Remark(tr("table.space.fewest", change=words), "bad") if hurts else Remark(words)
    rival = max(state.clockwise(seat)[1:], key=change.points.__getitem__)
    lead = change.points[seat] - change.points[rival]
    standing = "leads" if lead > 0 else "trails" if lead < 0 else "ties"
    words += ", " + tr(f"table.space.{standing}", player=state.seats[rival].name, n=change.counts[rival])
    return Remark(words, "bad" if hurts else "good")


def spaces_for(scene: Scene, round_: int) -> list[Space]:
    """The free spaces where a token would change the count for a goal."""
    state = scene.state
    free = [
        at for at in state.content.spaces.values() if state.mode.has_map and state.owner_of(at.id) is None
    ]
    return [
        at
        for at in free
        if any(change.round == round_ for change in engine.preview_token(state, scene.seat, at.id).goals)
    ]


class GoalPreview(NamedTuple):
    title: Remark
    about: Remark | None = None  # None where a position sets no goal
    standings: Sequence[Remark] = ()

    def remarks(self) -> list[Remark]:
        return [*filter(None, [self.about]), self.title, *self.standings]


def goal(scene: Scene, round_: int) -> GoalPreview:
    state, tile = scene.state, scene.state.goals[round_ - 1]
    is_known = round_ in scene.known_goals
    name = goal_name(tile) if is_known else tr("editor.goal_not_set")
    title = Remark(tr("screen.card.goal", round=round_, goal=name), "strong")
    if not is_known:
        return GoalPreview(title)
    if state.is_goal_scored(round_, 0):
        figures = [tr("screen.points", n=seat.goal_points[round_ - 1]) for seat in state.seats]
    else:
        counts, points = state.mode.standings(state, round_)
        figures = [tr("table.goal.standing", count=n, n=won) for n, won in zip(counts, points, strict=True)]
    standings = [
        Remark(f"{seat.name} {figure}", "muted") for seat, figure in zip(state.seats, figures, strict=True)
    ]
    return GoalPreview(title, Remark(goal_text(tile)), () if tile.counts == "nothing" else standings)


def largest_groups(scene: Scene) -> GoalPreview:
    spaces = scene.state.content.spaces
    sizes = (f"{seat.name} {len(engine.largest_group(spaces, seat.tokens))}" for seat in scene.state.seats)
    title, about = Remark(tr("table.goal.group"), "strong"), Remark(tr("table.goal.group_text"))
    return GoalPreview(title, about, [Remark(size, "muted") for size in sizes])


def deck(scene: Scene) -> list[Remark]:
    table = scene.state.table_of(scene.seat)
    piles = tr("table.deck.piles", deck=len(table.deck), discards=len(table.discard))
    return [Remark(tr("table.deck.top"), "strong"), Remark(piles, "muted")]
