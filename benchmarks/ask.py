"""How fast a question is answered: from the shell, and key by key in the box. The box needs a Unix.

python benchmarks/ask.py
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from screen import Terminal

RUNS = 7
QUESTIONS = {
    "a rule": "can I pay for a bird with cached food",
    "a card, with a typo": "does the philipine eagle get to reroll",
    "an expansion's card": "does the greylag goose place two tokens",
    "400 characters of typos": ("rerolll dobbelsten koell smeww anatomsit " * 10)[:400],
}
TYPED = "may my koel lay an egg on a full nest when the other player lays eggs"


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def from_shell(question: str, home: str) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    command = [sys.executable, "-m", "wingspan_asia", "ask", question]
    began, cpu = time.perf_counter(), children_cpu()
    subprocess.run(command, env=os.environ | {"WINGSPAN_ASIA_HOME": home}, check=True, capture_output=True)
    return time.perf_counter() - began, children_cpu() - cpu


def report(label: str, runs: list[tuple[float, float]]) -> None:
    clock, cpu = (statistics.median(each) for each in zip(*runs, strict=True))
    print(f"{label}: median {clock:.2f} s ({cpu:.2f} s of CPU)")


def in_the_box() -> None:
    terminal = Terminal("check")
    terminal.wait_for(b"For example")
    waits = []
    for letter in TYPED:
        began = time.perf_counter()
        os.write(terminal.fd, letter.encode())
        waits.append(1000 * (terminal.drain(0.12, patience=2) - began))
    terminal.process.kill()
    terminal.process.wait()
    slow = statistics.quantiles(waits, n=20)[-1]
    print(
        f"key to repaint in the box: median {statistics.median(waits):.0f} ms, 95th percentile {slow:.0f} ms"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for at, (label, question) in enumerate(QUESTIONS.items()):
            homes = [f"{folder}/{at}-{run}" for run in range(RUNS)]
            report(label, [from_shell(question, home) for home in homes])
        os.environ["WINGSPAN_ASIA_HOME"] = folder
        in_the_box()


if __name__ == "__main__":
    main()
