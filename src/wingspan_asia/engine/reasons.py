"""Why a move is refused: a code, the numbers behind it, and the rule that decides. `text` words it."""

from typing import Any, Final, NamedTuple

# Code → the id of its rule in the manual. The comments name each code's values.
RULES: Final = {
    "seat-count": "sets",  # mode, n, least, most
    "sets-missing": "sets",  # mode, sets
    "too-few-birds": "sets",  # n, have
    "too-few-bonus-cards": "sets",  # n, have
    "too-few-goals": "sets",  # n, have
    "game-over": "score",
    "other-question": "turn",  # topic, player
    "not-offered": "turn",
    "not-optional": "costs",  # topic
    "not-in-hand": "cards",  # bird
    "not-drawn": "powers",  # card
    "not-on-mat": "powers",  # bird
    "wrong-habitat": "play-habitat",  # bird, habitat, habitats
    "row-full": "play-habitat",  # habitat
    "other-row": "white",  # habitat
    "eggs-short": "play-eggs",  # column, n, have
    "food-short": "play-food",  # bird, n, have
    "payment-not-held": "play-food",  # food, n, have
    "payment-wrong": "two-for-one",  # bird, foods
    "nothing-to-ignore": "white",  # bird
    "space-taken": "map",  # space, player
    "space-region": "map",  # space, region, habitat
    "space-nest": "map-match",  # space, symbol, bird, nest
    "space-food": "map-match",  # space, symbol, foods
    "space-waived": "house-waived",  # space, symbol
    "space-wingspan": "map-match",  # space, symbol, bird, wingspan
    "space-beak": "map-match",  # space, symbol, bird, beak
    "space-beak-forward": "house-beak",  # space, bird
    "no-reset-token": "reset",
    "reset-too-soon": "reset",
    "reset-not-your-turn": "reset",
    "wrong-food": "powers",  # food, foods
    "no-such-die": "feeder",  # face
    "faces-differ": "reroll",  # n
    "reroll-too-late": "reroll",
    "no-reroll-for-supply": "reroll",
    "no-food": "caches",  # food
    "not-cached": "caches",  # food, bird
    "same-food": "powers",  # food
    "not-rolled": "dice",  # food
    "no-nest": "eggs",  # bird
    "nest-full": "eggs",  # bird, n
    "far-over-limit": "pink",  # bird, n, over
    "no-egg": "eggs",  # bird
    "bird-unfit": "powers",  # bird
    "had-its-share": "powers",  # bird
    "not-in-tray": "tray",  # bird
    "deck-only": "cards",
    "tray-only": "cards",
    "middle-only": "tray",
    "deck-empty": "house-empty-deck",
    "tray-full": "tray",
    "cost-short": "costs",  # n, have
    "not-another-player": "powers",
    "not-last-in-row": "moving",  # bird
    "same-row": "moving",  # habitat
    "wrong-color": "copy",  # bird, color
    "copy-loop": "copy",  # bird
    "not-your-bonus": "bonus-cards",  # card
    "already-kept": "setup",  # food
    "not-all-actions": "powers",  # n
    "too-many-eggs": "powers",  # n, have
    "no-egg-laid-here": "powers",
    "no-dice": "dice",
    "nothing-counted": "powers",
    "nothing-to-steal": "powers",  # food
}


class Reason(NamedTuple):
    """Cards and players are given by name, so that a reason is plain data."""

    code: str
    values: dict[str, Any]

    @property
    def rule(self) -> str:
        return RULES[self.code]


def because(code: str, **values: Any) -> Reason:
    return Reason(code, values)


NOT_OFFERED: Final = because("not-offered")
