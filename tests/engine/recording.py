"""Seeded games written down a decision to a line, to show that a change leaves play as it was.

A line has the seat, the topic, the move, and a digest of the legal and refused moves, the obvious move
and the events. `python -m tests.engine.recording` renews the files, for when a rule is meant to change.
"""

import json
from hashlib import sha256
from pathlib import Path
from random import Random

from wingspan_asia import engine
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.settings import Settings
from wingspan_asia.saves.log_writer import event_data

FOLDER = Path(__file__).with_name("recorded")
BOTH = ("asia", "base")
TABLES = {
    "duet": (Settings(), 2),
    "duet-mixed": (Settings(sets=BOTH), 2),
    "standard-green": (Settings(mode="standard", sets=BOTH), 3),
    "standard-blue": (Settings(mode="standard", sets=("base",), scoring="blue"), 2),
    "flock-6": (Settings(mode="flock", sets=BOTH), 6),
    "flock-7": (Settings(mode="flock", sets=BOTH), 7),
    "solo-map": (Settings(mode="solo", sets=BOTH), 2),
    "solo-standard": (Settings(mode="solo", sets=BOTH, solo_goals="standard", automubon=True), 2),
}


def decisions(table, seed):
    """Each state of a game with its move and events, and then the last state. Birds are played eagerly."""
    settings, seats = TABLES[table]
    luck = Random(seed).random
    state = engine.deal(load_content(), settings, list("ABCDEFG"[:seats]), seed)
    engine.settle(state)
    while state.moves:
        keen = [move for move in state.moves if move.verb == "play"]
        keen = keen or [move for move in state.moves if move.verb != "skip" or luck() < 0.2]
        move = keen[int(luck() * len(keen))]
        after, events = engine.apply(state, move)
        yield state, move, events
        state = after
    yield state, None, []


def transcript(table, seed):
    lines = []
    for state, move, events in decisions(table, seed):
        if question := engine.question(state):
            refused = [[str(move), reason.code] for move, reason in engine.refused(state)]
            facts = [
                list(map(str, question.moves)),
                refused,
                str(engine.obvious(state)),
                list(map(event_data, events)),
            ]
            digest = sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:6]
            lines.append(f"{question.seat} {question.topic}: {move} {digest}")
    scores = [engine.score(state, seat) for seat in range(len(state.seats))]
    return lines + [" ".join(map(str, score if score.nectar else score[:-1])) for score in scores]


if __name__ == "__main__":
    for name in TABLES:
        (FOLDER / f"{name}.txt").write_text("\n".join(transcript(name, 1)) + "\n", encoding="utf-8")
