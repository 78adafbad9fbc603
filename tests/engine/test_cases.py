"""The cases in `cases/`: a position, and exactly the outcomes that its turn can have.

A case is a scenario's position (with `white` and `black` for the usual two seats) and:
- `birds`: each is tried in the place of THIS. As a mapping, it also gives each a word for IT.
- `row`: where THIS lives, if not in its first habitat.
- `steps`: the moves to begin with. Without them, the case opens where the power of THIS comes up.
- `watch`: what to count. `White.food.seed` adds up everything that bears those three labels.
- `outcomes`: every set of those counts that some ending has, and no other. `0-2` is each of 0, 1 and 2.
Whatever the players have that isn't watched has to be the same in every ending, unless it bears the label
under `ignore`.
"""

import json
from itertools import product
from pathlib import Path

import pytest
import yaml

from tests.engine.tabletop import BIRDS, CONTENT, belongings, endings, lay_out, make, options, surroundings
from wingspan_asia import engine
from wingspan_asia.content.terms import FACES, FOODS, HABITATS

ROW_ACTIONS = dict(zip(HABITATS, ("gain food", "lay eggs", "draw cards"), strict=True))
LABELS = {
    *("food", "eggs", "tucked", "cached", "hand", "bonus", "caches", *HABITATS, *FACES),
    *("spent nectar", *(f"{habitat} row" for habitat in HABITATS)),
    *("feeder", "tray", "discard", "reset", "spent", "bonus points", "tokens"),
    *(*BIRDS, *CONTENT.bonus_cards, *CONTENT.spaces),
}


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml")):
        for case in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
            birds = case.pop("birds", [None])
            for bird, word in (birds if isinstance(birds, dict) else dict.fromkeys(birds)).items():
                text = json.dumps(case).replace("THIS", bird or "THIS").replace("IT", str(word))
                yield pytest.param(bird, json.loads(text), id=f"{bird or path.stem}: {case['title']}")


CASES = list(read_cases())


def open_at_power(bird, row, case):
    """White has the bird, and everything before its power has been declined or paid."""
    seats = case.get("players") or {
        "White": case.setdefault("white", {}),
        "Black": case.setdefault("black", {}),
    }
    white, color = seats["White"], bird.power.color if bird.power else "white"
    if color == "white":
        return play_from_hand(bird, row, white, case)
    if bird.name not in json.dumps(white, ensure_ascii=False):
        white.setdefault(row, []).append(bird.name)
    if color != "brown":
        for seat in seats.values():
            seat["turns"] = 0
        return lay_out(round=4 if color == "yellow" else 1, **case)
    state = make(lay_out(**case), ROW_ACTIONS[row])
    while engine.question(state).cause in ("action", "trade"):
        make(state, "skip")
    return state


def play_from_hand(bird, row, white, case):
    """The bird's food comes on top of what the case gives. Its eggs come from the first bird with any."""
    cost = sorted(
        ("rodent" if food == "wild" else food for food in bird.cost[: 1 if bird.cost_is_choice else None]),
        key=FOODS.index,
    )
    white["hand"] = [*white.get("hand", ()), bird.name]
    supply = white.setdefault("food", {})
    for food in cost:
        supply[food] = supply.get(food, 0) + 1
    state = make(lay_out(**case), f"play {bird.name} in {row}")
    while (question := engine.question(state)).bird is bird:
        moves = {"pay": f"pay {' + '.join(cost)}", "place": "place reset"}
        make(state, moves.get(question.topic, next(iter(options(state)))))
    return state


def spelled_out(outcome):
    spans = [[int(end) for end in span.split("-")] for span in str(outcome).split()]
    return product(*(range(span[0], span[-1] + 1) for span in spans))


@pytest.mark.parametrize(("bird", "case"), CASES)
def test_the_turn_has_exactly_these_outcomes(bird, case):
    watches = [set(watch.split(".")) for watch in case.pop("watch")]
    expected = {counts for outcome in case.pop("outcomes") for counts in spelled_out(outcome)}
    free = [*watches, {case.pop("ignore", None)}]
    if steps := case.pop("steps", None):
        state = make(lay_out(**case), *steps)
    else:
        state = open_at_power(BIRDS[bird], case.pop("row", BIRDS[bird].habitats[0]), case)
    assert set().union(*watches) <= LABELS | {seat.name for seat in state.seats}

    outcomes, unwatched = set(), set()
    for ending in endings(state):
        owned = belongings(ending)
        counts = owned + surroundings(ending)
        outcomes.add(tuple(sum(counts[label] for label in counts if w <= set(label)) for w in watches))
        unwatched.add(frozenset(item for item in owned.items() if not any(w <= set(item[0]) for w in free)))
    assert outcomes == expected
    assert len(unwatched) == 1, frozenset.union(*unwatched) - frozenset.intersection(*unwatched)


def test_every_bird_has_a_case():
    assert {case.values[0] for case in CASES} - {None} == set(BIRDS)
