"""The edits about goals: which tile lies on a round, and who won it."""

from collections.abc import Iterator, Sequence
from functools import partial

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.edits import Edit, Request
from wingspan_asia.checker.editing.vocabulary import keywords
from wingspan_asia.checker.word_matching import cost, word_costs
from wingspan_asia.content.records import Goal
from wingspan_asia.content.terms import ROUNDS
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing
from wingspan_asia.play.things import RoundGoal
from wingspan_asia.text.names import goal_name

_RANK, _RANK_BY_WHOLE_NAME = -3.0, -3.2  # of a tile among the suggestions; the lowest comes first


def goal_edits(request: Request) -> Iterator[Edit]:
    """With the cursor on a goal, they need neither the word `goal` nor the round."""
    state, cursor = request.state, request.cursor
    is_there = isinstance(cursor, RoundGoal)
    round_ = (
        request.n if request.n is not None else cursor.round if isinstance(cursor, RoundGoal) else state.round
    )
    if not 1 <= round_ <= ROUNDS or request.named or not (is_there or request.says("goal")):
        return
    for tile in state.mode.tiles(state.content):
        for goal in dict.fromkeys(tile):
            change = partial(_lay_tile, goals=state.goals, round_=round_, goal=goal, tile=tile)
            about = (dict.fromkeys(word_costs(goal_name(goal)), 0.1), word_costs(goal.id))
            rank = _RANK_BY_WHOLE_NAME if about[0].keys() <= set(request.words) else _RANK
            edit = Edit("goal", change, {"n": round_, "goal": goal_name(goal)}, about, rank, counts=True)
            edit.then = "next" if is_there and round_ >= state.round else None
            yield edit
    for seats in winner_choices(request):
        edit = winner_edit(request, round_, seats)
        words = keywords("tie") if seats[1:] else word_costs(state.seats[seats[0]].name)
        # `goal 2` alone lists the tiles.
        if any(cost([word], words) is not None for word in request.words):
            edit.about, edit.rank, edit.counts = (words,), -3.5, True
            edit.then = "next" if is_there else None
            yield edit


def _lay_tile(
    draft: PositionDraft, goals: Sequence[Goal], round_: int, goal: Goal, tile: Sequence[Goal]
) -> None:
    """A tile lies on one round only. A round that had it by chance gets the one that was here."""
    for other, each in enumerate(goals, 1):
        if each in tile and other != round_ and other in draft.goals:
            raise WingspanError("editor.refused.tile", n=other, goal=goal_name(each))
    laid = [goals[round_ - 1] if each in tile else each for each in goals]
    laid[round_ - 1] = goal
    draft.data["goals"] = [each.id for each in laid]
    draft.goals |= {round_}


def winner_choices(request: Request) -> list[tuple[int, ...]]:
    """Only on the duet map do the winners alone decide the points."""
    return [(0,), (1,), (0, 1)] if request.state.mode.has_map else []


def winner_edit(request: Request, round_: int, seats: Sequence[int]) -> Edit:
    state = request.state
    goal = state.goals[round_ - 1]
    counts = [int((at in seats) != goal.fewest) for at in range(len(state.seats))]
    points = state.mode.goal_rule.award(state.content.goal_points, round_, goal, counts)

    def change(draft: PositionDraft) -> None:
        if round_ == ROUNDS and (not state.over or round_ in draft.goals):
            raise WingspanError("editor.refused.last_goal")
        if state.round <= round_ < ROUNDS:
            draft.data["round"] = round_ + 1
        for seat, n in enumerate(points):
            draft.set_goal_points(seat, round_, n)

    values = {"n": round_, "players": listing([state.seats[at].name for at in seats]), "next": round_ + 1}
    return Edit("winner" if round_ < state.round or round_ == ROUNDS else "winner_on", change, values)


def points_edit(request: Request, round_: int, seat: int, n: int) -> Edit:
    change = partial(PositionDraft.set_goal_points, seat=seat, round_=round_, n=n)
    return Edit("round_points", change, {"player": request.state.seats[seat].name, "round": round_, "n": n})


def no_goal_edit(round_: int) -> Edit:
    def change(draft: PositionDraft) -> None:
        draft.goals -= {round_}
        for seat in range(len(draft.names)):
            draft.set_goal_points(seat, round_, 0)

    return Edit("no_goal", change, {"n": round_})
