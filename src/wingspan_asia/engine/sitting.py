"""Which tables are possible."""

from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import ROUNDS, TRAY_SLOTS
from wingspan_asia.engine.modes.choice import mode_for
from wingspan_asia.engine.reasons import Reason, because
from wingspan_asia.engine.settings import Settings
from wingspan_asia.engine.setup import DEALT_BIRDS, DEALT_BONUS_CARDS, cards_in_play


def why_no_game(content: Content, settings: Settings, seats: int) -> Reason | None:
    """The reason why so many seats, the Automa's included, can't play this way."""
    mode = mode_for(settings)
    counts = mode.seat_counts
    if seats not in counts:
        return because("seat-count", mode=settings.mode, n=seats, least=counts[0], most=counts[-1])
    if not set(mode.needs_sets) <= set(settings.sets):
        return because("sets-missing", mode=settings.mode, sets=mode.needs_sets)
    birds, bonus_cards = cards_in_play(content, settings.sets)
    groups = [mode.table_for(seat) for seat in range(seats)]
    needed = len(set(groups)) * (TRAY_SLOTS + DEALT_BIRDS * max(map(groups.count, groups)))
    if len(birds) < needed:
        return because("too-few-birds", n=needed, have=len(birds))
    if len(bonus_cards) < seats * DEALT_BONUS_CARDS:
        return because("too-few-bonus-cards", n=seats * DEALT_BONUS_CARDS, have=len(bonus_cards))
    if (tiles := len(mode.tiles(content))) < ROUNDS:
        return because("too-few-goals", n=ROUNDS, have=tiles)
    return None
