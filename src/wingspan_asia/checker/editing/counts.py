"""The numbers that belong to the thing under the cursor. A digit sets one, and + and − change it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wingspan_asia.checker.editing.card_edits import details_edit
from wingspan_asia.checker.editing.details import Details, usual_cache
from wingspan_asia.checker.editing.edits import Edit, Request
from wingspan_asia.checker.editing.goal_edits import points_edit
from wingspan_asia.checker.editing.nectar_edits import spent_nectar_edit
from wingspan_asia.checker.editing.places import bird_at, is_spent_nectar
from wingspan_asia.checker.editing.stand_ins import hand_size_edit
from wingspan_asia.checker.editing.table_edits import automa_counts, feeder_edit, food_edit, seat_count_edit
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import HABITATS, Face
from wingspan_asia.language import tr
from wingspan_asia.play.things import NEW_HAND_CARD, Die, Player, RoundGoal, RowLabel, Supply
from wingspan_asia.text.icons import icon
from wingspan_asia.text.names import face_name, fit, habitat_name


class Count(NamedTuple):
    label: str
    n: int
    edit: Callable[[int], Edit]


def counts_at(request: Request) -> list[Count]:
    state, player, cursor = request.state, request.player, request.cursor
    if bird := bird_at(state, cursor):
        return _on_bird(request, bird)
    match cursor:
        case Supply():
            return [
                Count(icon(food), n, partial(food_edit, request, food)) for food, n in player.food.items()
            ]
        case RowLabel() if is_spent_nectar(state, cursor):
            return [
                Count(habitat_name(habitat), n, partial(spent_nectar_edit, request, habitat))
                for habitat, n in zip(HABITATS, player.nectar, strict=True)
            ]
        case Player():
            held = automa_counts(request) or {"turns": player.turns, "reset": player.reset}
            unused = {"reset"} if not state.mode.has_map else set()
            unused |= {"turns", "reset"} if state.over else set()
            return [
                Count(tr(f"editor.count.{key}"), n, partial(seat_count_edit, request, key))
                for key, n in held.items()
                if key not in unused
            ]
        case RoundGoal(round_) if round_ < state.round:
            cells = 12 if len(state.seats) < 4 else 2
            return [
                Count(
                    fit(seat.name, cells),
                    seat.goal_points[round_ - 1],
                    partial(points_edit, request, round_, at),
                )
                for at, seat in enumerate(state.seats)
            ]
        case Die(face):
            return [
                Count(
                    face_name(face),
                    state.table_of(request.seat).feeder.count(face),
                    partial(_dice, request, face),
                )
            ]
    if cursor == NEW_HAND_CARD:
        return [Count(tr("editor.count.cards"), len(player.hand), partial(hand_size_edit, request))]
    return []


def _on_bird(request: Request, bird: Bird) -> list[Count]:
    def edit(key: str, n: int) -> Edit:
        return details_edit(request, bird, Details(counts={key: n}))

    player = request.player
    cached = Counter(player.cached.get(bird, ()))
    first, *others = cached or [usual_cache(bird, request.state.components.foods)]
    return [
        Count(tr("editor.count.eggs"), player.eggs[bird], partial(edit, "eggs")),
        Count(tr("editor.count.cached", food=icon(first)), cached[first], partial(edit, first)),
        Count(tr("editor.count.tucked"), len(player.tucked.get(bird, ())), partial(edit, "tucked")),
        *(Count(icon(food), cached[food], partial(edit, food)) for food in others),
    ]


def _dice(request: Request, face: Face, n: int) -> Edit:
    others = [each for each in request.state.table_of(request.seat).feeder if each != face]
    return feeder_edit(request, [*others, *[face] * n])
