"""All luck is a hash of seed, stream and counter, so a game repeats on any machine and Python version."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import shake_128
from struct import unpack
from typing import TypeVar

from wingspan_asia.content.terms import Face

T = TypeVar("T")


@dataclass(slots=True)
class Chance:
    seed: int
    counters: dict[str, int] = field(default_factory=dict)
    rolls: tuple[Face, ...] = ()  # what the next dice are fixed to show

    def copy(self) -> "Chance":
        return Chance(self.seed, self.counters.copy(), self.rolls)

    def numbers(self, stream: str, n: int) -> tuple[int, ...]:
        count = self.counters.get(stream, 0)
        self.counters[stream] = count + 1
        return unpack(f"<{n}Q", shake_128(f"{self.seed} {stream} {count}".encode()).digest(8 * n))

    def below(self, stream: str, limit: int) -> int:
        return self.numbers(stream, 1)[0] % limit

    def shuffled(self, stream: str, items: Sequence[T]) -> list[T]:
        keys = self.numbers(stream, len(items))
        return list(map(items.__getitem__, sorted(range(len(items)), key=keys.__getitem__)))

    def roll(self, stream: str, dice: Sequence[Sequence[Face]]) -> tuple[Face, ...]:
        faces = self.rolls[: len(dice)]
        self.rolls = self.rolls[len(dice) :]
        if free := dice[len(faces) :]:
            numbers = self.numbers(stream, len(free))
            faces += tuple([die[n % len(die)] for die, n in zip(free, numbers, strict=True)])
        return faces
