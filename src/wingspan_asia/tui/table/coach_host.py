"""Which pane gives up its place to a guide's words, a hint or an answer."""

from collections.abc import Sequence

from wingspan_asia.play.scene import Coach
from wingspan_asia.tui.table.pane import Pane
from wingspan_asia.tui.table.panes.hand import HandPane

COACH_HOSTS = ("card", "log", "others", "tray", "hand")  # in order of preference
LEAST_COACH_HEIGHT = 3


def make_room(coach: Coach, panes: Sequence[Pane]) -> None:
    """Words that fit no free pane get the tray's place, and as much of the hand's as they need."""
    shown = [pane for pane in panes if pane.size.width]
    tray = next((pane for pane in shown if pane.id == "tray"), None)
    if not tray:
        return
    hand = next(pane for pane in panes if isinstance(pane, HandPane))
    both, need = tray.size.height + hand.size.height, tray.height_for(coach)
    others = [pane for pane in shown if pane.SUBJECT in COACH_HOSTS and pane not in (tray, hand)]
    keeps_hand = "hand" in coach.needs
    fits = any(pane.size.height >= LEAST_COACH_HEIGHT and pane.fits(coach) for pane in others)
    if fits or "tray" in coach.needs or (not keeps_hand and need <= both - LEAST_COACH_HEIGHT):
        tray.styles.height = None
    else:
        tray.styles.height = max(min(need, both - (2 if keeps_hand else 1)), LEAST_COACH_HEIGHT)


def coach_host(coach: Coach, shown: Sequence[Pane]) -> Pane | None:
    hosts = [
        pane
        for name in COACH_HOSTS
        for pane in shown
        if name == pane.SUBJECT and pane.size.height >= LEAST_COACH_HEIGHT
    ]
    free = [pane for pane in hosts if pane.SUBJECT not in (coach.points_at, *coach.needs)] or hosts
    return next(
        (pane for pane in free if pane.fits(coach)),
        max(free, key=lambda pane: pane.size.area, default=None),
    )
