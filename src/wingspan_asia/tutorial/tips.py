"""One tip for each thing that the quick start leaves out, the first time that it comes up."""

from typing import Final, NamedTuple

from wingspan_asia.content.records import Bird
from wingspan_asia.language import tr
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.text.names import card_name

NEW_COLORS: Final = ("white", "pink", "teal", "yellow")


class Tip(NamedTuple):
    name: str
    pane: str | None = None
    seat: int | None = None
    bird: Bird | None = None

    @property
    def text(self) -> str:
        return tr(f"tutorial.tip.{self.name}", bird=card_name(self.bird) if self.bird else "")


def due_tip(game: GameRecord) -> Tip | None:
    """A power is explained as its bird lands, so before it acts, whether or not it will ask anything."""
    state = game.state
    tips = [
        Tip(bird.power.color, "mat", index, bird)
        for index, seat in enumerate(state.seats)
        for bird in seat.birds()
        if bird.power and bird.power.color in NEW_COLORS
    ]
    if state.phase == "round_end" or state.round > 1:
        tips.append(Tip("round_end", "goals"))
    if state.over:
        tips.append(Tip("final_score"))
    return next((tip for tip in tips if tip.name not in _given(game)), None)


def mark_given(game: GameRecord, tip: Tip) -> None:
    game.tutorial["tips"] = [*_given(game), tip.name]


def _given(game: GameRecord) -> list[object]:
    given = game.tutorial.get("tips")
    return given if isinstance(given, list) else []
