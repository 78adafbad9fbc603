"""The results of games that were played on cardboard: a file each, which the record counts."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BaseModel, Field, NaiveDatetime

from wingspan_asia.errors import printable
from wingspan_asia.folders import home
from wingspan_asia.play.head_to_head import GameResult, PlayerResult
from wingspan_asia.saves.disk import SUFFIX, remove, write_whole
from wingspan_asia.text.player_colors import colors_for

MOST_BYTES: Final = 1_000_000
_Name = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(printable)]


class _Player(BaseModel):
    name: _Name
    points: Annotated[int, Field(ge=0, le=1_000_000)]
    won: bool
    birds: list[_Name] = []


class _ScoredGame(BaseModel):
    """A later release may add keys, which this one passes over."""

    version: Literal[1]
    when: NaiveDatetime
    players: Annotated[list[_Player], Field(min_length=2)]
    deck: list[_Name] = []


def _folder() -> Path:
    return home() / "scored"


def result_path(when: datetime) -> Path:
    return _folder() / f"{when:%Y-%m-%d-%H%M%S-%f}{SUFFIX}"


def write_result(when: datetime, result: GameResult) -> None:
    """`when` tells the games apart, so a corrected result replaces the earlier one."""
    players = [
        _Player(name=p.name, points=p.points, won=p.won, birds=sorted(p.birds)) for p in result.players
    ]
    game = _ScoredGame(version=1, when=when, players=players, deck=sorted(result.deck))
    _folder().mkdir(parents=True, exist_ok=True)
    write_whole(result_path(when), game.model_dump_json(indent=1).encode() + b"\n")


def remove_result(when: datetime) -> None:
    remove(result_path(when))


def scored_results() -> tuple[list[tuple[datetime, GameResult]], int]:
    """And the number of files that can't be read."""
    results, damaged = [], 0
    for path in _folder().glob(f"*{SUFFIX}"):
        try:
            with path.open("rb") as file:
                game = _ScoredGame.model_validate_json(file.read(MOST_BYTES))
        except (OSError, ValueError):
            damaged += 1
            continue
        colors = colors_for([player.name for player in game.players], ())
        players = (
            PlayerResult(player.name, color, player.points, player.won, frozenset(player.birds))
            for player, color in zip(game.players, colors, strict=False)
        )
        results.append((game.when, GameResult(tuple(players), frozenset(game.deck))))
    return results, damaged
