"""Reads the data files into one `Content`. The YAML reader and pydantic are imported only if needed."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from wingspan_asia.content.built_in import load_built_in, validate_built_in
from wingspan_asia.content.cache import CACHE_FILE, cached
from wingspan_asia.content.decoding import read_text
from wingspan_asia.content.expansions import Expansions
from wingspan_asia.content.files import (
    EXPANSION_FILES,
    FILE_NAMES,
    PORTRAITS,
    SCHEMAS,
    DataFiles,
    ExpansionFile,
)
from wingspan_asia.content.records import Content
from wingspan_asia.content.terms import Expansion
from wingspan_asia.language import DATA_DIR


def load_content(data_dir: Path | None = None) -> Content:
    """The built-in content, with the files in `data_dir` replacing those of the same name.

    It has no expansions yet: see `Content.for_sets`.
    """
    if data_dir is None:
        return _built_in_content()
    from wingspan_asia.content.data_folder import data_files

    paths = data_files(data_dir, FILE_NAMES)
    texts = {name: read_text(path) for name, path in paths.items()}
    return _with_replacements(texts, {name: str(path) for name, path in paths.items()})


def content_from_texts(replaced: Mapping[str, str]) -> Content:
    """The content that a game was begun with, from its `Content.replaced`."""
    return (
        _with_replacements(replaced, {name: name for name in replaced}) if replaced else _built_in_content()
    )


def _with_replacements(texts: Mapping[str, str], files: Mapping[str, str]) -> Content:
    from wingspan_asia.content.data_folder import is_expansion
    from wingspan_asia.content.reader import only_document
    from wingspan_asia.content.replacing import replace_files

    documents = {name: only_document(texts[name], files[name]) for name in SCHEMAS if name in texts}
    expansions = Expansions(_built_in_expansion, files)
    content = replace_files(_built_in_files(), documents).content(texts, expansions)
    for expansion, name in EXPANSION_FILES.items():
        if is_expansion(texts.get(name, "")):
            expansions.file(content, expansion)
    if PORTRAITS in texts:
        from wingspan_asia.content.portrait_loader import load_portraits

        load_portraits(content, files[PORTRAITS])  # so that a mistake stops the command, and not a game
    return content


@cache
def _built_in_content() -> Content:
    return _built_in_files().content({}, Expansions(_built_in_expansion))


@cache
def _built_in_files() -> DataFiles:
    return cached([DATA_DIR / name for name in SCHEMAS], validate_built_in_files, DataFiles, CACHE_FILE)


def validate_built_in_files() -> DataFiles:
    return DataFiles(*map(validate_built_in, SCHEMAS, SCHEMAS.values()))


@cache
def _built_in_expansion(expansion: Expansion) -> ExpansionFile:
    return load_built_in(EXPANSION_FILES[expansion], ExpansionFile)
