"""The rules, and every question about them. Pure and seeded: no screen, file, clock or global random source.

Other packages use the names below, and the types in `moves`, `events`, `reasons`, `questions` and `ids`.
Start reading at `flow.py`.
"""

from wingspan_asia.engine import verbs as _verbs  # noqa: F401  (importing it registers every verb)
from wingspan_asia.engine.activation import Activation
from wingspan_asia.engine.bonus import (
    COMBINATION_COUNTS,
    bonus_points,
    bonus_progress,
    counted_caches,
    counted_combinations,
    counts_for,
    depends_on_birds_only,
    next_tier,
)
from wingspan_asia.engine.chance import Chance
from wingspan_asia.engine.dealing import cards_in_play, deal, draw_goals, empty_game, why_no_game
from wingspan_asia.engine.duet_map import groups, largest_group
from wingspan_asia.engine.fingerprint import Fingerprint, Fingerprints
from wingspan_asia.engine.flow import (
    RefusedError,
    advance,
    apply,
    as_listed,
    decider,
    is_idle_power,
    obvious,
    pending,
    question,
    refused,
    rule_for,
    settle,
    topic,
    why_not,
    why_not_now,
)
from wingspan_asia.engine.goal_rules import GoalRule
from wingspan_asia.engine.goals import counted_birds, counted_tokens, filled_columns, goal_count
from wingspan_asia.engine.mat import row_for_nectar
from wingspan_asia.engine.modes import mode_for
from wingspan_asia.engine.modes.automa_score import automa_goal_count, automa_points
from wingspan_asia.engine.modes.flock import active_pairs
from wingspan_asia.engine.modes.solo import BONUS_CARDS_TO_COPY_FROM
from wingspan_asia.engine.payment import Shortfall, costs, shortfall
from wingspan_asia.engine.playing import can_pay_food, why_not_play
from wingspan_asia.engine.positions import (
    is_position,
    most_eggs,
    open_position,
    possible_habitats,
    tokens_to_place,
)
from wingspan_asia.engine.previews import (
    GoalChange,
    PlayPlan,
    Reach,
    bonus_cards_for,
    bonus_gain,
    eggs_short,
    is_affordable,
    open_rows,
    play_plans,
    preview_token,
    reach,
    ways_to_pay,
    why_not_reach,
)
from wingspan_asia.engine.rounds import nectar_spoils_next, use_end_power
from wingspan_asia.engine.row import Row
from wingspan_asia.engine.scoring import Score, score, winners, winners_by
from wingspan_asia.engine.seat import FACE_DOWN, FACE_DOWN_BONUS, Automa, HeldShare, Seat
from wingspan_asia.engine.selectors import color_of, has_nest, matches, preview_counts
from wingspan_asia.engine.silence import Silence, SilenceCause, rule_for_no_effect
from wingspan_asia.engine.state import GameState, Mode, Phase, Table
from wingspan_asia.engine.traits import counts_double, has_play_options, play_option
from wingspan_asia.engine.turn import is_before_end_of_turn, trade_of, use_power_alone
from wingspan_asia.engine.verbs.feeder import face_of
from wingspan_asia.engine.verbs.luck import odds_of_rolling
from wingspan_asia.engine.views import birds_in, bonus_cards_in, recall_shown, revealed, sample, view
from wingspan_asia.engine.ways import USUAL, Way, can_lie_sideways, payable_in_cards, points_lost, put_on_mat

__all__ = [  # noqa: RUF022  (grouped by purpose)
    # The state
    "GameState", "Seat", "Row", "Table", "Automa", "HeldShare", "Activation", "Mode", "Phase", "Chance",
    "FACE_DOWN", "FACE_DOWN_BONUS", "Fingerprint", "Fingerprints",
    # Playing
    "deal", "why_no_game", "mode_for", "cards_in_play", "settle", "question", "decider", "topic", "apply",
    "advance", "as_listed", "RefusedError",
    # Asking about a move
    "why_not", "refused", "rule_for", "obvious", "is_idle_power", "pending", "is_before_end_of_turn",
    "active_pairs", "face_of", "trade_of", "nectar_spoils_next", "row_for_nectar",
    # Asking why a power does nothing
    "Silence", "SilenceCause", "rule_for_no_effect", "why_not_now",
    # Asking about a card
    "costs", "can_pay_food", "ways_to_pay", "matches", "counts_for",
    "preview_counts",
    "has_nest", "odds_of_rolling", "shortfall", "Shortfall", "use_power_alone", "open_rows", "why_not_play",
    "is_affordable", "eggs_short", "bonus_cards_for",
    # Asking about the ways to play it
    "play_plans", "PlayPlan", "Way", "USUAL", "has_play_options", "play_option", "payable_in_cards",
    "can_lie_sideways", "points_lost", "put_on_mat",
    # Asking about the map
    "reach", "Reach", "why_not_reach", "preview_token", "GoalChange",
    # Points
    "score", "Score", "winners", "bonus_progress", "bonus_points", "depends_on_birds_only", "goal_count",
    "counted_tokens", "counted_birds", "groups", "largest_group", "GoalRule",
    "next_tier", "counted_caches", "automa_points", "automa_goal_count", "bonus_gain",
    "winners_by", "use_end_power", "COMBINATION_COUNTS", "counted_combinations", "filled_columns", "color_of",
    "counts_double", "BONUS_CARDS_TO_COPY_FROM",
    # What a player may know
    "view", "sample", "revealed", "recall_shown",
    # Laying out a position, and checking one
    "empty_game", "draw_goals", "open_position", "is_position", "possible_habitats", "most_eggs",
    "tokens_to_place", "birds_in", "bonus_cards_in",
]  # fmt: skip
