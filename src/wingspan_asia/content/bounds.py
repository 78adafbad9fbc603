"""The ranges that numbers and lists in the data files keep to.

`schema.py` turns these into pydantic's constraints. The records can't use those themselves, or the ones in
`annotated_types`, because every command imports the records and would start more slowly.
"""

from typing import Annotated, NamedTuple

from wingspan_asia.content.terms import DICE, ROUNDS, Food


class Between(NamedTuple):
    """The lowest and the highest value of a number."""

    least: int
    most: int


class Length(NamedTuple):
    """How long a list may be. An error says what it holds, in the words of `errors.counted.<of>`."""

    least: int
    most: int | None
    of: str = "entries"


class NoneAs(NamedTuple):
    """The word that a file writes for `None`, where a value that was left out must stay an error."""

    word: str


OneToFive = Annotated[int, Between(1, 5)]
ZeroToFive = Annotated[int, Between(0, 5)]
OneToTwenty = Annotated[int, Between(1, 20)]
ZeroToTwenty = Annotated[int, Between(0, 20)]
Points = Annotated[int, Between(0, 99)]
Centimetres = Annotated[int, Between(1, 999)]
Wingspan = Annotated[Centimetres | None, NoneAs("flightless")]
DiceCount = Annotated[int, Between(1, DICE)]
RoundNumber = Annotated[int, Between(1, ROUNDS)]
Foods = Annotated[tuple[Food, ...], Length(1, 6, "foods")]
EACH_ROUND = Length(ROUNDS, ROUNDS, "rounds")
