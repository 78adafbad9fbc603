"""Which mode the settings mean."""

from functools import cache
from typing import Final

from wingspan_asia.engine.modes.duet import Duet
from wingspan_asia.engine.modes.flock import Flock
from wingspan_asia.engine.modes.solo import Solo
from wingspan_asia.engine.modes.standard import Mode
from wingspan_asia.engine.settings import ModeName, Settings

MODES: Final[dict[ModeName, type[Mode]]] = {"duet": Duet, "standard": Mode, "flock": Flock, "solo": Solo}


@cache
def mode_for(settings: Settings) -> Mode:
    return MODES[settings.mode](settings)
