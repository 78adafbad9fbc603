"""Reads the portraits, apart from the other data, so that only a command that shows one waits for them."""

from dataclasses import replace
from functools import cache, lru_cache

from wingspan_asia.content.built_in import load_built_in
from wingspan_asia.content.files import PORTRAITS
from wingspan_asia.content.names import Names
from wingspan_asia.content.portraits import Portraits, PortraitsFile
from wingspan_asia.content.records import Content

# A file of their own, so that the menu doesn't wait for them.
EXPANSION_PORTRAITS = "expansion_portraits.yaml"


@lru_cache(maxsize=4)
def load_portraits(content: Content, file: str = PORTRAITS) -> Portraits:
    """The built-in portraits, and over them those of the user's file, which errors call `file`."""
    if not content.expansions and PORTRAITS not in content.replaced:
        return Portraits(_built_in_file(PORTRAITS))
    first, second = map(_built_in_file, (PORTRAITS, EXPANSION_PORTRAITS))
    built_in = replace(first, shapes=first.shapes + second.shapes, birds=first.birds + second.birds)
    if PORTRAITS not in content.replaced:
        return Portraits(built_in)
    from wingspan_asia.content.checks.portraits import portrait_faults
    from wingspan_asia.content.reader import only_document
    from wingspan_asia.content.schema import read_records

    document = only_document(content.replaced[PORTRAITS], file)
    own = read_records(PortraitsFile, document)
    # A copy of the built-in file stays good when the user takes birds out of the game.
    birds = Names.of([*content.with_all_sets().birds, *(portrait.name for portrait in built_in.birds)])
    for location, cause in portrait_faults(own, built_in, birds):
        raise document.error(location, cause)
    return Portraits(own, built_in)


@cache
def _built_in_file(name: str) -> PortraitsFile:
    return load_built_in(name, PortraitsFile)
