"""One answer to a question."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["rule", "situation", "card", "computed"]
Verdict = Literal["yes", "no"]


@dataclass(frozen=True, slots=True)
class Answer:
    kind: Kind
    question: str  # as it was understood
    text: str
    rule: str | None = None
    card: str | None = None  # the English name
    verdict: Verdict | None = None
    example: str | None = None  # the name of the situation to step through

    def as_json(self) -> dict[str, str | None]:
        return {key: getattr(self, key) for key in ("kind", "question", "text", "rule", "card", "verdict")}
