"""How fast `check` is, and how much memory a search takes at its limit.

Each figure is of one whole run of the command, start-up included. Peak memory needs Linux or macOS.

    python benchmarks/checker.py
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from wingspan_asia.content.loader import load_content
from wingspan_asia.content.terms import BASIC_FOODS, HABITATS

CASES = Path(__file__).parents[1] / "tests" / "cases"
ORDINARY = 250


def ordinary(dice: random.Random) -> dict[str, Any]:
    """Four birds a player, two cards in hand and one action. Its `must` takes a search of every ending."""
    birds = [bird for bird in load_content().birds.values() if bird.set == "asia"]
    dice.shuffle(birds)
    players = {}
    for name in ("White", "Black"):
        seat: dict[str, Any] = {habitat: [] for habitat in HABITATS}
        for bird in (birds.pop() for _ in range(4)):
            entry = {"bird": bird.name, "eggs": dice.randint(0, min(bird.egg_limit, 2))}
            seat[dice.choice(bird.habitats)].append(entry)
        food = dict.fromkeys(dice.sample(BASIC_FOODS, 2), 1)
        players[name] = seat | {"hand": [birds.pop().name, birds.pop().name], "food": food}
    action = dice.choice(["gain food", "lay eggs", "draw cards"])
    return {"players": players, "steps": [action], "must": {"White.turns": 7, "turn": "Black"}}


def endless(**table: Any) -> dict[str, Any]:
    """A turn with far more than 200,000 states: drawing and tucking with a large hand."""
    wetland = ["Eurasian Coot", "Baya Weaver", "Rosy Starling", "Red Avadavat", "Little Egret"]
    hand = [bird.name for bird in load_content().birds.values() if bird.name not in wetland][:14]
    seats = {name: {} for name in table.pop("names", "AB")} | {"A": {"wetland": wetland, "hand": hand}}
    return table | {"players": seats, "steps": ["draw cards"], "must": {"round": 1}}


def five_egg_powers() -> dict[str, Any]:
    """The eggs can be laid in millions of ways, most of which the claim can't tell apart."""
    white = {
        "grassland": ["Green Pheasant", "Rock Pigeon", "Zebra Dove", "Himalayan Monal", "Common Iora"],
        "forest": ["Azure Tit", "Brambling", "Willow Tit"],
        "wetland": ["Smew", "Mandarin Duck"],
        "food": {"seed": 2, "fish": 1},
    }
    black = {
        "forest": ["Asian Koel", "Black Stork"],
        "wetland": ["Eurasian Coot", "Little Egret"],
        "food": {"seed": 1},
    }
    return {
        "players": {"White": white, "Black": black},
        "steps": ["lay eggs"],
        "must": {"White.eggs": "<=11"},
    }


def measure(label: str, *files: Path) -> None:
    command = [sys.executable, "-m", "wingspan_asia", "check", "--json", *map(str, files)]
    with tempfile.TemporaryFile() as out:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        out.seek(0)
        report = json.load(out)
    if errors := report.get("errors"):
        raise SystemExit(f"{label}: {errors[0]['cause']}")
    results = report["scenarios"]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{label}: {sum(result['ok'] for result in results)} of {len(results)} hold, "
        f"{sum(result['states'] for result in results):,} states, {seconds:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {megabytes:.0f} MB"
    )


def main() -> None:
    dice = random.Random(0)
    generated = {
        f"{ORDINARY} ordinary scenarios": [ordinary(dice) for _ in range(ORDINARY)],
        "a must over five grassland egg powers": [five_egg_powers()],
        "a duet search at the limit": [endless()],
        "a flock search at the limit": [endless(mode="flock", sets=["asia", "base"], names="ABCDEFG")],
    }
    measure("tests/cases", *sorted(CASES.glob("*.yaml")))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "generated.yaml"
        for label, scenarios in generated.items():
            path.write_text("\n---\n".join(map(json.dumps, scenarios)), encoding="utf-8")
            measure(label, path)


if __name__ == "__main__":
    main()
