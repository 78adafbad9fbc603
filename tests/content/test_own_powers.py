"""Whatever power the checks accept, the engine can play to the end of a game."""

import json
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from random import Random
from typing import get_args, get_origin, get_type_hints

import pytest

from tests.content.samples import built_in, parts
from tests.engine.tabletop import CONTENT, make, options
from wingspan_asia.content.checks.foods import food_faults
from wingspan_asia.content.checks.powers import power_faults
from wingspan_asia.content.loader import content_from_texts
from wingspan_asia.content.reader import only_document
from wingspan_asia.content.records import Bird
from wingspan_asia.content.schema import read_records
from wingspan_asia.content.settings import Settings
from wingspan_asia.content.steps import VERBS, Power, Step
from wingspan_asia.engine import advance, deal, settle
from wingspan_asia.errors import FileError
from wingspan_asia.position.data import read_position

MOST_DECISIONS = 20_000

type_hints = cache(get_type_hints)


def invent(annotation, random):
    """Something of this type, as a file would have it. It may well break a rule."""
    options = parts(annotation)
    record = next(filter(is_dataclass, options), None)
    if record is Step:
        verb = random.choice(list(VERBS))
        return {verb: invent(VERBS[verb], random)}
    if get_origin(options[0]) is tuple:
        return [invent(get_args(options[0])[0], random) for _ in range(random.randint(1, 2))]
    if record and (random.random() < 0.3 or int not in options):
        keys = type_hints(record)
        required = {field.name for field in fields(record) if field.default is MISSING}
        chance = min(0.4, 1.5 / len(keys))
        return {key: invent(keys[key], random) for key in keys if key in required or random.random() < chance}
    words = [word for option in options for word in get_args(option)]
    numbers = [1, 2, 3, 5] * (int in options)
    return random.choice([*words, *numbers] or [True if bool in options else "Anatomist"])


def invent_bird(name, random):
    facts = {"name": name, "points": 1, "habitats": ["forest", "grassland", "wetland"], "cost": []}
    facts |= {"nest": "star", "egg_limit": 4, "wingspan": 2, "beak": "left", "predator": True}
    while True:
        text = f"- {json.dumps(facts | {'power': invent(Power, random)})}\n"
        with suppress(FileError):
            bird = read_records(tuple[Bird, ...], only_document(text, "f"))[0]
            if not any(power_faults((), bird.power, ["Anatomist"])) and not any(
                food_faults([bird], CONTENT.components)
            ):
                return text


def invent_content(random):
    return content_from_texts({"birds.yaml": "".join(invent_bird(f"Bird {i}", random) for i in range(30))})


def play(content, settings, seats, random):
    state = deal(content, settings, list("ABCDEFG"[:seats]), random.randrange(10**6))
    settle(state)
    for _ in range(MOST_DECISIONS):
        if not state.moves:
            break
        plays = [move for move in state.moves if move.verb == "play"]
        advance(state, random.choice(plays if plays and random.random() < 0.5 else state.moves))
    return state


@pytest.mark.parametrize("seed", range(8))
def test_games_with_invented_powers_come_to_an_end(seed):
    random = Random(seed)
    content = invent_content(random)
    for mode, seats in (("duet", 2), ("standard", 3), ("solo", 2)):
        state = play(content, Settings(mode=mode), seats, random)
        assert not state.stack
        assert state.seats[0].birds()
        assert all(n >= 0 for seat in state.seats for n in (*seat.food.values(), *seat.eggs.values()))


def test_a_token_that_the_opponent_puts_on_the_reset_space_leaves_ones_own_usable():
    host = """
- {name: Host, points: 1, habitats: [grassland], cost: [], nest: none, egg_limit: 0, wingspan: 20, beak: left,
   power: {color: brown, do: [players: {who: others, do: [play_bird: {habitat: grassland}]}]}}
"""
    content = content_from_texts({"birds.yaml": built_in("birds.yaml") + host})
    players = {"White": {"grassland": ["Host"], "reset": 1}, "Black": {"hand": ["Rook"], "food": "seed"}}
    state = read_position(content, {"players": players})
    settle(state)
    make(state, "lay eggs", "use Host", "play Rook in grassland", "place reset")
    assert (state.turn, list(options(state))) == (0, ["end turn", "reset tray", "reset feeder"])
