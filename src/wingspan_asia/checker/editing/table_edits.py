"""The edits about all but single cards: supplies, tokens, dice, turns and the way of playing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from wingspan_asia.checker.draft import PositionDraft
from wingspan_asia.checker.editing.details import read_details
from wingspan_asia.checker.editing.edits import Change, Edit, Request, seat_setting, setting
from wingspan_asia.checker.editing.nectar_edits import spent_nectar_edits
from wingspan_asia.checker.editing.vocabulary import habitat_words, is_number, keywords
from wingspan_asia.checker.typed_moves import MOST_ROLLS, face_words, typed_faces
from wingspan_asia.checker.word_matching import WordCosts, cost, word_costs
from wingspan_asia.checker.words import dice_words
from wingspan_asia.content.settings import DIFFICULTIES, MODE_NAMES, SCORINGS, Settings
from wingspan_asia.content.terms import (
    ACTIONS,
    CARD_SETS,
    CORE_SETS,
    DICE,
    EXPANSIONS,
    HABITATS,
    ROUNDS,
    ROW_ACTION,
    TRAY_SLOTS,
    CardSet,
    Face,
    Food,
)
from wingspan_asia.engine import mode_for
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import listing, tr
from wingspan_asia.play.things import Die, Supply
from wingspan_asia.position.foods import default_feeder
from wingspan_asia.text.names import face_name, food_count, set_name, symbol_name


def table_edits(request: Request) -> Iterator[Edit]:
    for group in (
        _supply,
        _cubes,
        spent_nectar_edits,
        _tokens,
        _modes,
        *(() if request.state.over else (_dice, _clock, _piles)),
    ):
        yield from group(request)


def _seat_edit(
    request: Request, key: str, change: Change, *about: WordCosts, rank: float = 0, **values: Any
) -> Edit:
    values["player"] = request.player.name
    return Edit(key, change, values, about, rank, counts="n" in values, seat=request.seat)


def _counts(request: Request, usual: Sequence[int]) -> Sequence[int]:
    return usual if request.n is None else [request.n]


def automa_counts(request: Request) -> dict[str, int]:
    if not (automa := request.player.automa):
        return {}
    held = {
        "automa_face_down": len(automa.face_down),
        "automa_eggs": automa.eggs,
        "automa_caches": automa.caches,
    }
    return held | ({} if request.state.mode.has_map else {"automa_cubes": automa.cubes})


def seat_count_edit(request: Request, key: str, n: int) -> Edit:
    def change(draft: PositionDraft) -> None:
        player, own = draft.player(request.seat), key.removeprefix("automa_")
        (player if own == key else player.setdefault("automa", {}))[own] = n

    return _seat_edit(request, key, change, n=n)


def food_edit(request: Request, food: Food, n: int) -> Edit:
    def change(draft: PositionDraft) -> None:
        player = draft.player(request.seat)
        player["food"] = {**player.get("food", {}), food: n}

    return _seat_edit(request, "food", change, face_words(food), food=food_count(food, n), n=n)


def _foods_listed(typed: Sequence[str], foods: Sequence[Food]) -> dict[Food, int]:
    """`2 fish 1 seed`, if every word is a food or its count and no food comes twice."""
    with suppress(WingspanError):
        details = read_details(typed, foods)
        listed = {food: details.counts[food] for food in foods if food in details.counts}
        if len(typed) == 2 * len(listed):
            return listed
    return {}


def _supply(request: Request) -> Iterator[Edit]:
    seat, player = request.seat, request.player
    for key, now in automa_counts(request).items():
        yield seat_count_edit(request, key, *_counts(request, [now + 1]))
    if player.automa:
        return
    foods = _foods_listed(request.typed, request.state.components.foods)
    if len(foods) > 1:
        words = listing([food_count(food, n) for food, n in foods.items()])
        edit = _seat_edit(request, "food", seat_setting(seat, food=player.food | foods), food=words)
        edit.whole, edit.rank = True, len(foods) / 2
        edit.then = "next" if isinstance(request.cursor, Supply) else None
        yield edit
    for food in request.state.components.foods:
        edit = food_edit(request, food, *_counts(request, [player.food[food] + 1]))
        edit.rank = -2 * isinstance(request.cursor, Supply)
        yield edit
    if request.says("none"):
        yield _seat_edit(request, "no_food", seat_setting(seat, food={}))
    for food in (food for food in request.state.components.foods if player.food[food]):
        change = seat_setting(seat, food={**player.food, food: 0})
        yield _seat_edit(
            request, "remove", change, face_words(food), card=food_count(food, player.food[food])
        )


def _cubes(request: Request) -> Iterator[Edit]:
    seat, player, n = request.seat, request.player, request.n
    # Without a word such as `did`, these would fit any talk of eggs, food or cards.
    if player.automa or not any(cost([word], keywords("cubes")) is not None for word in request.words):
        return
    for action in ACTIONS:
        others = [each for each in player.action_cubes if each != action]
        words = tr(f"editor.action.{action}")
        about = [word_costs(words), *(habitat_words(row) for row in HABITATS if ROW_ACTION[row] == action)]
        if n is None:
            key = "unused" if action in player.action_cubes else "used"
            change = seat_setting(seat, used=others + [action] * (key == "used"))
            yield _seat_edit(request, key, change, *about, action=words, rank=2)
        elif n <= request.state.turns_in(request.state.round):
            change = seat_setting(seat, used=others + [action] * n)
            yield _seat_edit(request, "cubes", change, *about, action=words, n=n, rank=2)


def tokens_edit(request: Request, ids: Sequence[str], put: bool = True) -> Edit:
    def change(draft: PositionDraft) -> None:
        draft.set_tokens(request.seat if put else None, ids)

    spaces = request.state.content.spaces
    names = [f"{each} ({symbol_name(spaces[each].symbol)})" for each in ids] if len(ids) < 3 else ids
    edit = _seat_edit(request, "tokens" if put else "no_tokens", change, spaces=listing(names), n=len(ids))
    edit.whole = True
    return edit


def _tokens(request: Request) -> Iterator[Edit]:
    if request.state.mode.has_map and not request.player.automa:
        for n in _counts(request, [request.player.reset + 1, *[0] * bool(request.player.reset)]):
            yield seat_count_edit(request, "reset", n)


def feeder_edit(request: Request, faces: Sequence[Face]) -> Edit:
    def change(draft: PositionDraft) -> None:
        if not 0 < len(faces) <= DICE:
            raise WingspanError("editor.refused.dice", n=DICE)
        draft.table(request.player.table)["feeder"] = list(faces)

    return Edit("feeder", change, {"faces": dice_words(faces[: DICE + 1])})


def _dice(request: Request) -> Iterator[Edit]:
    state, table = request.state, request.player.table

    def feeder(faces: Sequence[Face]) -> Change:
        return feeder_edit(request, faces).change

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
            word for word in request.typed if len(word) > 2 and cost([word], keywords(key)) in (0, 1, 1.5)
        ]
        is_meant = said or (key == "feeder" and isinstance(request.cursor, Die))
        faces = typed_faces(state.components, " ".join(word for word in request.typed if word not in said))
        if is_meant and faces and not is_number(request.typed[-1]):
            yield Edit(key, showing(faces), {"faces": dice_words(faces)}, rank=-1, whole=True)
        for face in state.components.all_faces:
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
        draft.data["turn"] = name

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
    if request.n is not None:
        change_points = seat_setting(request.seat, goal_points=request.n)
        yield _seat_edit(request, "goal_points", change_points, n=request.n, rank=2.3)


def empty_tray_edit(request: Request, slot: int) -> Edit:
    def change(draft: PositionDraft) -> None:
        draft.tray(request.player.table)[slot] = None

    return Edit("tray_empty", change, {"n": slot + 1}, rank=2.5, counts=True)


def _piles(request: Request) -> Iterator[Edit]:
    for slot in range(TRAY_SLOTS):
        if request.n in (None, slot + 1):
            yield empty_tray_edit(request, slot)
    for rest in ("deck", "discard", "out"):
        if rest != request.draft.data.get("rest", "deck"):
            yield Edit(f"rest_{rest}", setting(rest=rest), rank=2.5)


def _mixes(sets: tuple[CardSet, ...]) -> list[list[CardSet]]:
    return [*([each] for each in sets), list(sets)]


def _sets(request: Request) -> Iterator[Edit]:
    """`europe` alone adds that to the sets that are on, and `asia europe` is just those two."""
    own = {each: word_costs(set_name(each), [each]) for each in CARD_SETS}
    named = {each for each in CARD_SETS if any(cost([word], own[each]) is not None for word in request.words)}
    meant = named if named & set(CORE_SETS) else {*named, *request.draft.sets}
    for core, added in product(_mixes(CORE_SETS), [[], *_mixes(EXPANSIONS)]):
        sets = [*core, *added]
        names = listing([set_name(each) for each in sets])
        change = partial(PositionDraft.change_sets, sets=sets)
        about = (word_costs(names, sets), keywords("game"))
        yield Edit("sets", change, {"sets": names}, about, 0.5 + 0.1 * len(meant ^ set(sets)))


def _modes(request: Request) -> Iterator[Edit]:
    tables = [(mode, Settings(mode=mode)) for mode in MODE_NAMES]
    game = (keywords("game"),)
    for key, settings in [*tables, ("solo_standard", Settings(mode="solo", solo_goals="standard"))]:
        for seats in mode_for(settings).seat_counts:
            if request.n in (None, 1 if settings.mode == "solo" else seats):
                change = partial(PositionDraft.change_mode, settings=settings, seats=seats)
                yield Edit(f"mode_{key}", change, {"n": seats}, game, 0.4, counts=True)
    yield from _sets(request)
    mode = request.state.mode
    for scoring in () if mode.has_map else SCORINGS:
        yield Edit(f"scoring_{scoring}", setting(scoring=scoring), about=game, rank=0.6)
    for level in DIFFICULTIES if mode.settings.mode == "solo" else ():
        name = level.replace("_", "-")
        yield Edit("difficulty", setting(difficulty=level), {"level": name}, (word_costs(name), *game), 0.6)
