"""From what people ask for to a new game. What can't be played raises a `WingspanError`."""

import secrets
from collections.abc import Sequence
from typing import Final

from wingspan_asia.content.names import fold
from wingspan_asia.content.records import Content
from wingspan_asia.content.settings import ModeName, Scoring, Settings
from wingspan_asia.content.terms import CARD_SETS, CardSet, Difficulty
from wingspan_asia.engine import deal, mode_for, score, why_no_game, winners
from wingspan_asia.engine.events import RoundStarted
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.position.names import AUTOMA_NAME, check_player_names
from wingspan_asia.text.reasons import reason_text

_DRAWN_SEEDS: Final = 10**9  # short enough to type again
_MOST_SEED_DIGITS: Final = 99  # what a position can hold


def settings_for(
    mode: ModeName,
    sets: Sequence[CardSet] | None = None,
    scoring: Scoring | None = None,
    difficulty: Difficulty | None = None,
    automubon: bool = False,
    raoutoma: bool = False,
) -> Settings:
    """What is left out gets the mode's default. In solo, `scoring` or an Automa card means standard goals."""
    default = Settings()
    if mode != "solo" and (difficulty or automubon or raoutoma):
        raise WingspanError("saves.start.only_in_solo")
    if mode in ("duet", "flock") and scoring not in (None, default.scoring):
        raise WingspanError("saves.start.own_scoring")
    if sets is None:
        sets = mode_for(Settings(mode=mode)).needs_sets or default.sets
    return Settings(
        mode=mode,
        sets=tuple(card_set for card_set in CARD_SETS if card_set in sets),
        scoring=scoring or default.scoring,
        difficulty=difficulty or default.difficulty,
        solo_goals="standard" if mode == "solo" and (scoring or automubon or raoutoma) else "map",
        automubon=automubon,
        raoutoma=raoutoma,
    )


def check_table(content: Content, settings: Settings, seats: int) -> None:
    if reason := why_no_game(content, settings, seats):
        raise WingspanError("saves.start.no_game", reason=reason_text(reason))


def draw_seed() -> int:
    return secrets.randbelow(_DRAWN_SEEDS)


def start_game(
    content: Content,
    settings: Settings,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    bot: str | None = None,
    first: int | None = None,
) -> GameRecord:
    """The Automa gets a seat of its own. A `bot` takes the last seat, or a new one beside a single name.

    `first` is the seat that starts, in place of a draw. Against the Automa, the player always does.
    """
    seats = seat_names(settings, names, bot)
    check_table(content, settings, len(seats))
    check_player_names(content.for_sets(settings.sets), seats)
    if seed is None:
        seed = draw_seed()
    elif abs(seed) >= 10**_MOST_SEED_DIGITS:
        raise WingspanError("saves.start.long_seed", most=_MOST_SEED_DIGITS)
    if first is not None and settings.mode != "solo":
        seed = _seed_for_first(content, settings, seats, seed, range(len(seats))[first])
    game = GameRecord.start(content, settings, seats, seed)
    if bot:
        game.bots = {len(seats) - 1: bot}
    return game


def _seed_for_first(content: Content, settings: Settings, seats: Sequence[str], seed: int, first: int) -> int:
    """The next seed whose draw that seat wins. So a seed alone still settles the whole game."""
    while (state := deal(content, settings, seats, seed)).mode.draw_first(state) != first:
        seed += 1
    return seed


def rematch(old: GameRecord) -> GameRecord:
    """A new deal for the same players and settings, which the loser starts."""
    names = [seat.name for seat in old.state.seats if not seat.automa]
    game = start_game(old.state.content, old.state.mode.settings, names, first=_next_starter(old))
    game.hands, game.bots, game.colors = old.hands, old.bots, old.colors
    return game


def _next_starter(old: GameRecord) -> int:
    """The loser with the fewest points. Among equals, the next one after the seat that started."""
    state = old.state
    started = next((event.seat for event in old.events() if isinstance(event, RoundStarted)), state.first)
    won = winners(state)
    seats = state.clockwise((started + 1) % len(state.seats))
    return min(seats, key=lambda seat: (seat in won, score(state, seat).total))


def seat_names(settings: Settings, typed: Sequence[str] | None, bot: str | None) -> list[str]:
    solo = settings.mode == "solo"
    if typed is None:
        people = mode_for(settings).seat_counts[0] - bool(solo or bot)
        names = [tr(f"saves.start.name.{seat + 1}") for seat in range(people)]
    else:
        names = [name.strip(" ") for name in typed]
    if solo:
        if len(names) == 2 and fold(names[1]) == fold(AUTOMA_NAME):
            names.pop()
        if len(names) != 1:
            raise WingspanError("saves.start.one_name")
        names.append(AUTOMA_NAME)
    elif bot and (typed is None or len(names) == 1):
        names.append(tr("saves.start.bot_name"))
    return names
