"""The players' colours."""

from rich.style import Style

from wingspan_asia.tui.common import styles

SEAT_COLORS = ("#f4f0e6", "#dd94e6", "#7fd8e6", "#ffab70", "#b4e07a", "#ff9aa8", "#aab4ff")


def seat_style(seat: int) -> Style:
    """For a chip with the player's name, and for their tokens."""
    color = SEAT_COLORS[seat % len(SEAT_COLORS)]
    # The first seat's near-white would vanish on a light page.
    if seat or styles.colors().dark:
        return styles.style(styles.ON_BRIGHT, color, True)
    return styles.style("#ffffff", "#3a4048", True)


def seat_ink(seat: int) -> Style:
    """For lines and cubes in the player's colour, on the page or on a mat."""
    color = seat_style(seat).bgcolor
    return styles.style(color.name if color else None)
