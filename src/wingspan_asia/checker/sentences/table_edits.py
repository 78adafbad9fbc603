"""The edits about all but single cards: supplies, tokens, dice, turns, goals and the way of playing."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Final

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.sentences.edits import Change, Edit, Request, seat_setting, setting
from wingspan_asia.checker.sentences.matching import (
    WordCosts,
    counted_faces,
    face_words,
    keywords,
    spoken,
    word_cost,
)
from wingspan_asia.checker.words import dice_words
from wingspan_asia.content.records import Goal
from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS, Settings
from wingspan_asia.content.terms import (
    ACTIONS,
    CARD_SETS,
    DICE,
    ROUNDS,
    SPLIT_FACE,
    TRAY_SLOTS,
    Face,
)
from wingspan_asia.engine import mode_for
from wingspan_asia.language import listing, tr
from wingspan_asia.position.foods import default_feeder
from wingspan_asia.text.names import face_name, food_count, goal_name, set_name, symbol_name

MOST_ROLLS: Final = 20


def table_edits(request: Request) -> Iterator[Edit]:
    for group in (_supply, _tokens, _dice, _clock, _goals, _piles, _modes):
        yield from group(request)


def _seat_edit(
    request: Request, key: str, change: Change, *about: WordCosts, rank: float = 0, **values: Any
) -> Edit:
    values["player"] = request.player.name
    return Edit(key, change, values, about, rank, counts="n" in values, seat=request.seat)


def _counts(request: Request, usual: Sequence[int]) -> Sequence[int]:
    return usual if request.n is None else [request.n]


def _supply(request: Request) -> Iterator[Edit]:
    seat, player = request.seat, request.player
    if automa := player.automa:
        held = {"eggs": automa.eggs, "caches": automa.caches, "face_down": len(automa.face_down)}
        for key, now in (held | ({} if request.state.mode.has_map else {"cubes": automa.cubes})).items():
            (n,) = _counts(request, [now + 1])
            change = seat_setting(seat, automa={**request.draft.player(seat).get("automa", {}), key: n})
            yield _seat_edit(request, f"automa_{key}", change, n=n)
        return
    several = counted_faces(request.typed) or []
    foods = {food: n for food, n in several if food != SPLIT_FACE}
    if len(foods) == len(several) > 1:
        words = listing([food_count(food, n) for food, n in foods.items()])
        edit = _seat_edit(request, "food", seat_setting(seat, food=player.food | foods), food=words)
        edit.whole, edit.rank = True, len(several)
        yield edit
    for food in request.state.components.foods:
        (n,) = _counts(request, [player.food[food] + 1])
        change = seat_setting(seat, food={**player.food, food: n})
        yield _seat_edit(request, "food", change, face_words(food), food=food_count(food, n), n=n)
    if request.says("none"):
        yield _seat_edit(request, "no_food", seat_setting(seat, food={}))
    for food in (food for food in request.state.components.foods if player.food[food]):
        change = seat_setting(seat, food={**player.food, food: 0})
        yield _seat_edit(
            request, "remove", change, face_words(food), card=food_count(food, player.food[food])
        )
    # Without a word such as `did`, these would fit any talk of eggs, food or cards.
    done = any(word_cost(word, keywords("unused")) is not None for word in request.words)
    for action in ACTIONS if done else ():
        used = [each for each in player.action_cubes if each != action] + [action] * (
            action not in player.action_cubes
        )
        words = tr(f"check.action.{action}")
        key = "unused" if action in player.action_cubes else "used"
        yield _seat_edit(request, key, seat_setting(seat, used=used), spoken(words), action=words, rank=2)


def _tokens(request: Request) -> Iterator[Edit]:
    state, seat, player = request.state, request.seat, request.player
    if not state.mode.has_map:
        return
    spaces = {space.id.lower(): space for space in state.content.spaces.values()}

    def toggling(*ids: str) -> Change:
        return partial(PositionDraft.toggle_tokens, seat=seat, spaces=ids)

    several = [spaces[word].id for word in dict.fromkeys(request.typed) if word in spaces]
    if len(several) > 1 and len(several) == len(request.typed):
        edit = _seat_edit(request, "tokens", toggling(*several), spaces=listing(several))
        edit.whole = True
        yield edit
    for word, space in spaces.items():
        key = "no_token" if space.id in player.tokens else "token"
        values: dict[str, Any] = {"space": space.id, "symbol": symbol_name(space.symbol)}
        yield _seat_edit(request, key, toggling(space.id), {word: 0}, **values, rank=0.1)
    for n in () if player.automa else _counts(request, [player.reset + 1, *[0] * bool(player.reset)]):
        yield _seat_edit(request, "reset", seat_setting(seat, reset=n), n=n)


def faces_in(words: Sequence[str], most: int) -> list[Face]:
    """The dice that the words list; none if they are something else."""
    return [face for face, n in counted_faces(words) or () for _ in range(min(n, most + 1))][: most + 1]


def _dice(request: Request) -> Iterator[Edit]:
    state, table = request.state, request.player.table

    def feeder(faces: Sequence[Face]) -> Change:
        return lambda draft: draft.table(table).update(feeder=list(faces))

    def rolls(faces: Sequence[Face]) -> Change:
        return setting(rolls=list(faces))

    kinds = (
        ("feeder", feeder, state.tables[table].feeder, DICE),
        ("rolls", rolls, state.chance.rolls, MOST_ROLLS),
    )
    if request.n and request.n <= DICE and request.says("dice"):
        left = [*state.tables[table].feeder, *default_feeder(state.components)][: request.n]
        yield Edit("feeder", feeder(left), {"faces": dice_words(left)}, counts=True)
    for key, showing, now, most in kinds:
        said = [
            word for word in request.typed if len(word) > 2 and word_cost(word, keywords(key)) in (0, 1, 1.5)
        ]
        if said and (faces := faces_in([word for word in request.typed if word not in said], most)):
            yield Edit(key, showing(faces), {"faces": dice_words(faces)}, rank=-1, whole=True)
        for face in dict.fromkeys(state.components.faces):
            edit = partial(Edit, values={"face": face_name(face)}, about=(face_words(face), keywords(key)))
            if face in now and (len(now) > 1 or key == "rolls"):
                fewer = list(now)
                fewer.remove(face)
                yield edit(f"{key}_less", showing(fewer), rank=0.7)
            if len(now) < most:
                yield edit(f"{key}_more", showing([*now, face]), rank=0.8)


def _clock(request: Request) -> Iterator[Edit]:
    state = request.state

    def turn(draft: PositionDraft, name: str) -> None:
        draft.data["turn"], draft.asked = name, []

    for index in request.seats:
        name = state.seats[index].name
        yield Edit("turn", partial(turn, name=name), {"player": name}, rank=0.1 * (index == state.turn))
        yield Edit("first", setting(first=name), {"player": name}, rank=0.2)
    for n in _counts(request, [1, 0, 2, 3, 4, 5, 6, 7]):
        yield _seat_edit(request, "turns", seat_setting(request.seat, turns=n), n=n, rank=0.3)
    for n in range(1, ROUNDS + 1):
        if request.n in (None, n):
            yield Edit("round", setting(round=n), {"n": n}, counts=True)

    def last_turn(draft: PositionDraft, turns: int) -> None:
        for index in range(len(state.seats)):
            draft.player(index)["turns"] = turns * (index == request.seat)
        turn(draft, request.player.name)

    yield _seat_edit(request, "last_turn", partial(last_turn, turns=1), rank=0.25)
    yield Edit("round_end", partial(last_turn, turns=0), rank=0.1)


def _goals(request: Request) -> Iterator[Edit]:
    state = request.state
    round_ = request.n or state.round

    def change(draft: PositionDraft, goal: Goal, tile: Sequence[Goal]) -> None:
        # A tile lies on one round only, so it changes places with the one that was here.
        goals = [state.goals[round_ - 1] if each in tile else each for each in state.goals]
        goals[round_ - 1] = goal
        draft.data["goals"] = [each.id for each in goals]
        draft.goals |= {round_}

    for tile in state.mode.tiles(state.content) if round_ <= ROUNDS else ():
        for goal in tile:
            values = {"n": round_, "goal": goal_name(goal)}
            about = (dict.fromkeys(spoken(goal_name(goal)), 0.1), spoken(goal.id))
            yield Edit("goal", partial(change, goal=goal, tile=tile), values, about, 2.2, counts=True)
    if request.n is not None:
        change_points = seat_setting(request.seat, goal_points=request.n)
        yield _seat_edit(request, "goal_points", change_points, n=request.n, rank=2.3)


def _piles(request: Request) -> Iterator[Edit]:
    def empty(draft: PositionDraft, slot: int) -> None:
        draft.tray(request.player.table)[slot] = None

    for slot in range(TRAY_SLOTS):
        if request.n in (None, slot + 1):
            yield Edit("tray_empty", partial(empty, slot=slot), {"n": slot + 1}, rank=2.5, counts=True)
    for rest in ("deck", "discard", "out"):
        if rest != request.draft.data.get("rest", "deck"):
            yield Edit(f"rest_{rest}", setting(rest=rest), rank=2.5)


def _modes(request: Request) -> Iterator[Edit]:
    tables = [(mode, Settings(mode=mode)) for mode in MODE_NAMES]
    game = (keywords("game"),)
    for key, settings in [*tables, ("solo_standard", Settings(mode="solo", solo_goals="standard"))]:
        for seats in mode_for(settings).seat_counts:
            if request.n in (None, 1 if settings.mode == "solo" else seats):
                change = partial(PositionDraft.change_mode, settings=settings, seats=seats)
                yield Edit(f"mode_{key}", change, {"n": seats}, game, 0.4, counts=True)
    for sets in (*([each] for each in CARD_SETS), list(CARD_SETS)):
        names = listing([set_name(each) for each in sets])
        yield Edit("sets", setting(sets=sets), {"sets": names}, (spoken(names, sets), *game), 0.5)
    mode = request.state.mode
    for scoring in () if mode.has_map else SCORINGS:
        yield Edit(f"scoring_{scoring}", setting(scoring=scoring), about=game, rank=0.6)
    for level in DIFFICULTIES if mode.settings.mode == "solo" else ():
        name = level.replace("_", "-")
        yield Edit("difficulty", setting(difficulty=level), {"level": name}, (spoken(name), *game), 0.6)
