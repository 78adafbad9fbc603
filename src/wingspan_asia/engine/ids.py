"""The ids by which the engine names questions and rules. The catalogue has words for each of them."""

from typing import Literal

# What a question is about.
Topic = Literal[
    "take_each", "gain_together", "steal", "give_food", "remove_die",
    "take", "gain", "cache", "cache_own", "cache_die", "uncache", "swap_out", "lay", "group", "draw",
    "tuck_hand", "tuck_deck", "tuck_tray", "give", "play_another", "score_bonus", "copy_bonus",
    "way", "pay_cards",
    "discard_bonus",
    "keep_five", "keep_bonus", "action", "ignore", "pay_eggs", "pay", "place", "reset_first", "end_turn",
    "discard_owed", "order", "use", "either", "cost_food", "cost_egg", "cost_card", "cost_any", "swap_in",
    "cache_gained", "catch", "sift_keep", "sift_tuck", "sift_give", "draft", "clear_tray", "migrate",
    "give_bird", "copy", "repeat", "start_with", "player", "roll_again", "hunt_on", "reroll_dice",
    "spend_cache", "sift_either",
]  # fmt: skip

# What a step that had no effect set out to do: the topic of its question, or its verb if it asks nothing.
Task = Literal[Topic, "if", "activate", "tuck", "roll", "hunt", "hunt_food"]

# What steps run for: a row's gain, its trade, a bonus space, a power, or a share in another player's power.
Cause = Literal["action", "trade", "map", "power", "share"]

# The rules of the manual that the engine cites.
RuleId = Literal[
    "steal", "house-no-theft", "house-flock-theft", "house-automa-theft", "house-gained",
    "setup", "turn", "play-habitat", "play-eggs", "play-food", "two-for-one", "actions", "trade", "take-less",
    "feeder", "reroll", "eggs", "cards", "tray", "map", "map-match", "map-bonus", "reset", "powers", "costs",
    "brown", "white", "pink", "teal", "yellow", "copy", "dice", "caches", "moving", "bonus-cards", "score",
    "sets", "house-empty-deck", "house-wild", "house-waived", "house-beak", "house-copier-given",
    "sideways", "on-top", "replacing", "cards-for-food", "house-token-stays", "house-copied-way",
    "house-replacing", "house-sideways", "late-birds",
    "house-pink-unused", "house-roll", "house-pairs", "house-zero-tie", "house-flock-zero",
    "house-automa-gift", "flock-powers",
    "house-automa-cubes", "house-each-egg",
    "nectar", "nectar-spoils", "oceania-dice", "oceania-mat", "spendable-caches", "house-nectar-map",
    "house-two-tokens", "house-flightless-map", "automa-additions",
    "turn-end-powers", "house-smallest", "house-turn-end", "pink-any-player",
    "counting-others", "count-double",
]  # fmt: skip
