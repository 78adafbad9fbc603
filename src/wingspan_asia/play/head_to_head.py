"""The record of two players: what their finished games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wingspan_asia.content.names import fold
from wingspan_asia.engine import cards_in_play, score, winners
from wingspan_asia.language import listing, tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.text.player_colors import colors_for


class PlayerResult(NamedTuple):
    name: str
    color: str
    points: int
    won: bool  # alone or not
    birds: frozenset[str]  # on the mat at the end


class GameResult(NamedTuple):
    players: tuple[PlayerResult, ...]
    deck: frozenset[str]  # the birds of the sets that were played with

    @property
    def shared(self) -> bool:
        return sum(player.won for player in self.players) > 1

    def summary(self) -> str:
        """Who won, as a list of games has it."""
        players = listing([player.name for player in self.players if player.won])
        best, second = sorted((player.points for player in self.players), reverse=True)[:2]
        if self.shared or len(self.players) > 2:
            return tr(f"scores.result.{'shared' if self.shared else 'of_many'}", players=players, n=best)
        how = "of_two" if best > second else "tie_break"
        return tr(f"scores.result.{how}", players=players, scores=f"{best}–{second}")


def result_of(game: GameRecord) -> GameResult:
    state, won = game.state, winners(game.state)
    colors = colors_for([seat.name for seat in state.seats], game.colors)
    players = (
        PlayerResult(
            seat.name, colors[at], score(state, at).total, at in won, frozenset(b.name for b in seat.birds())
        )
        for at, seat in enumerate(state.seats)
    )
    birds, _ = cards_in_play(state.content, state.mode.settings.sets)
    return GameResult(tuple(players), frozenset(bird.name for bird in birds))


class PlayerRecord(NamedTuple):
    name: str
    color: str
    scores: list[int]  # by game
    won: list[bool]  # by game, shared wins included
    wins: int  # alone
    birds: Counter[str]  # in how many games each was played


@dataclass(frozen=True, slots=True)
class HeadToHead:
    players: tuple[PlayerRecord, ...]  # seated, spelt and coloured as in their latest game
    games: int
    shared: int
    birds: Counter[str]  # of both players, with 0 for those of their sets that neither has played

    @property
    def birds_seen(self) -> int:
        return len(+self.birds)

    def is_of(self, names: Sequence[str]) -> bool:
        return _pair(names) == _pair(player.name for player in self.players)


def head_to_heads(results: Iterable[GameResult]) -> list[HeadToHead]:
    """From games in the order in which they were played. The pair that played last comes first."""
    by_pair: dict[tuple[str, ...], list[GameResult]] = {}
    for result in results:
        pair = _pair(player.name for player in result.players)
        if len(pair) == 2:
            by_pair[pair] = [*by_pair.pop(pair, ()), result]
    return [_head_to_head(games) for games in reversed(by_pair.values())]


def _pair(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(map(fold, names)))


def _head_to_head(games: list[GameResult]) -> HeadToHead:
    players = tuple(_player_record(latest, games) for latest in games[-1].players)
    birds = Counter(dict.fromkeys(frozenset[str]().union(*(game.deck for game in games)), 0))
    for player in players:
        birds.update(player.birds)
    return HeadToHead(players, len(games), sum(game.shared for game in games), birds)


def _player_record(latest: PlayerResult, games: list[GameResult]) -> PlayerRecord:
    own = [next(each for each in game.players if fold(each.name) == fold(latest.name)) for game in games]
    return PlayerRecord(
        latest.name,
        latest.color,
        scores=[result.points for result in own],
        won=[result.won for result in own],
        wins=sum(result.won and not game.shared for result, game in zip(own, games, strict=True)),
        birds=Counter(bird for result in own for bird in result.birds),
    )
