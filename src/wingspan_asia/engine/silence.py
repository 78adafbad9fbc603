"""Why a power doesn't act where a player might expect it to.

These are no events, so they are in no log or save. A state records them only if `state.silences` is a list.
"""

from typing import Final, Literal, NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.engine.events import NoEffect
from wingspan_asia.engine.ids import RuleId

SilenceCause = Literal[
    "spent", "own_action", "partner", "not_in_turn", "eggs_not_action", "rodent_not_action", "played_into",
    "no_option", "not_taken", "not_its_moment", "not_on_mat", "no_power", "own_turn", "round_end",
    "food_not_action", "counts_double",
]  # fmt: skip

# For any other cause, the rule is that of the power's colour.
_RULES: Final[dict[SilenceCause, RuleId]] = {
    "partner": "flock-powers",
    "own_turn": "pink-any-player",
    "counts_double": "count-double",
    "played_into": "play-habitat",
    "no_option": "powers",
    "not_taken": "powers",
    "not_on_mat": "powers",
}


class Silence(NamedTuple):
    seat: int  # the bird's owner
    bird: Bird
    cause: SilenceCause
    at: int = 0  # how many events were in the log by then

    @property
    def rule(self) -> RuleId:
        return _RULES.get(self.cause) or self.bird.color or "powers"


def rule_for_no_effect(event: NoEffect) -> RuleId:
    """For a power that had its moment, but no target, or a condition that wasn't met."""
    return event.why.rule if event.why else "powers"
