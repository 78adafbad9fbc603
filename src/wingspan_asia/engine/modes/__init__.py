"""The ways to play. Each gives the answers that `engine/mode.py` lists."""

from functools import cache
from typing import Final

from wingspan_asia.content.settings import ModeName, Settings
from wingspan_asia.engine.modes.duet import Duet
from wingspan_asia.engine.modes.flock import Flock
from wingspan_asia.engine.modes.solo import Solo
from wingspan_asia.engine.modes.standard import Standard
from wingspan_asia.engine.state import Mode

_MODES: Final[dict[ModeName, type[Standard]]] = {
    "duet": Duet,
    "standard": Standard,
    "flock": Flock,
    "solo": Solo,
}


@cache
def mode_for(settings: Settings) -> Mode:
    return _MODES[settings.mode](settings)
