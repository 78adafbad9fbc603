"""The birds whose portraits the menu shows: others each day."""

from datetime import date
from random import Random

from rich.console import Console
from rich.text import Text

from wingspan_asia.content.records import Bird, Content
from wingspan_asia.text.half_blocks import portrait_lines

MOST_BIRDS = 7


def portraits_of_the_day(content: Content, console: Console) -> list[tuple[Bird, list[Text]]]:
    """Birds of Asia, or none where the console shows no pictures."""
    birds = [bird for bird in content.birds.values() if bird.set == "asia"]
    chosen = Random(_day()).sample(birds, min(MOST_BIRDS, len(birds)))
    return [(bird, lines) for bird in chosen if (lines := portrait_lines(content, bird, console))]


def _day() -> int:
    return date.today().toordinal()
