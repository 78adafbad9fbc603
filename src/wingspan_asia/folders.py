"""Where the user's files are."""

import os
from pathlib import Path

HOME_VARIABLE = "WINGSPAN_ASIA_HOME"
_APP_NAME = "wingspan-asia"


def home() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return expanded(chosen)
    from platformdirs import user_data_path

    return user_data_path(_APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """For files that can be made again."""
    if os.environ.get(HOME_VARIABLE):
        return home() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path(_APP_NAME, appauthor=False)


def expanded(path: str | os.PathLike[str]) -> Path:
    """With `~` spelled out, which not every shell does."""
    try:
        return Path(path).expanduser()
    except (RuntimeError, ValueError):
        return Path(path)
