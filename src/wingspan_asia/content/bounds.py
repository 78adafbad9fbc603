"""The ranges that numbers and lists in the data files keep to. Pydantic enforces them."""

from collections.abc import Callable
from typing import Annotated, Any

from wingspan_asia.content.terms import DICE, ROUNDS, Food


class Within:
    """Bounds a number, or the length of a list. It speaks pydantic's protocol without importing it."""

    def __init__(self, least: int, most: int) -> None:
        self.least = least
        self.most = most

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Any]) -> dict[str, Any]:
        if source is int:
            return {**handler(source), "ge": self.least, "le": self.most}
        return {**handler(source), "min_length": self.least, "max_length": self.most, "fail_fast": True}


Few = Annotated[int, Within(1, 5)]
FewOrNone = Annotated[int, Within(0, 5)]
Some = Annotated[int, Within(1, 20)]
SomeOrNone = Annotated[int, Within(0, 20)]
Points = Annotated[int, Within(0, 99)]
Centimetres = Annotated[int, Within(1, 999)]
Dice = Annotated[int, Within(1, DICE)]
Round = Annotated[int, Within(1, ROUNDS)]
Foods = Annotated[tuple[Food, ...], Within(1, 5)]
EACH_ROUND = Within(ROUNDS, ROUNDS)
