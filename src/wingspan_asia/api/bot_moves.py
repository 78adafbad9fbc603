"""The computer players, for programs."""

from wingspan_asia import arguments
from wingspan_asia.api.games import Game, Move, record_of
from wingspan_asia.bots.levels import LEVELS, Level
from wingspan_asia.engine import Chance
from wingspan_asia.errors import WingspanError
from wingspan_asia.play.bot_turn import BotTurn
from wingspan_asia.play.new_game import draw_seed
from wingspan_asia.position.names import words


def bot_move(game: Game, level: Level = "normal", seed: int | None = 0) -> Move:
    """A bot's answer to the open question. It sees only what the deciding player may see."""
    record = record_of(game)
    level = words(LEVELS).find(arguments.text("level", level))
    seed = draw_seed() if seed is None else arguments.whole_number("seed", seed)
    if record.state.over:
        raise WingspanError("saves.api.over")
    # With one seed for a whole game, a bot would otherwise err in the same way at every question.
    seed_now = Chance(seed % 2**64).below(f"move {len(record.history)}", 2**32)
    return Move(str(BotTurn(record.state, level, seed_now).choose()))
