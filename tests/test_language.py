"""The catalogue as a whole: complete in every language, and holding what the source asks of it."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml

import wingspan_asia
from wingspan_asia.language import (
    DATA_DIR,
    ENGLISH,
    has_text,
    language,
    languages,
    listing,
    messages,
    speaking,
    tr,
)

LOCALES = DATA_DIR / "locales"
# Card names are keyed by the English ones, so English lists none: tests/text/test_names.py covers that area.
AREAS = sorted({path.stem for path in LOCALES.glob("*/*.yaml")} - {"names"})
TRANSLATIONS = [code for code in languages() if code != ENGLISH]


def placeholders(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None}


def needed(message):
    return placeholders(message) | ({"n"} if isinstance(message, dict) else set())


@pytest.mark.parametrize("code", TRANSLATIONS)
@pytest.mark.parametrize("area", AREAS)
def test_a_translation_has_the_same_keys_and_placeholders(code, area):
    english, translated = messages(ENGLISH, area), messages(code, area)
    assert translated.keys() == english.keys()
    mismatched = []
    for key, message in english.items():
        # A language may spell a number out, or need a plural where English doesn't.
        free = {"n"} if isinstance(message, dict) or isinstance(translated[key], dict) else set()
        if placeholders(message) - free != placeholders(translated[key]) - free:
            mismatched.append(key)
    assert mismatched == []


@pytest.mark.parametrize("code", languages())
def test_every_text_is_a_string_with_named_placeholders(code):
    for area in AREAS:
        for key, message in messages(code, area).items():
            forms = message.values() if isinstance(message, dict) else [message]
            assert all(isinstance(form, str) for form in forms), f"{area}.{key}"
            assert all(name.isidentifier() for name in placeholders(message)), f"{area}.{key}"


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        keys = [key.value for key, _ in node.value]
        yield from {key for key in keys if keys.count(key) > 1}
        for _, value in node.value:
            yield from repeated_keys(value)


def test_no_key_is_given_twice():
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    for path in LOCALES.glob("*/*.yaml"):
        assert list(repeated_keys(yaml.compose(path.read_text(encoding="utf-8"), loader))) == [], path


def keys_in(expression):
    if isinstance(expression, ast.IfExp):
        return [*keys_in(expression.body), *keys_in(expression.orelse)]
    return [expression] if isinstance(expression, ast.Constant | ast.JoinedStr) else []


@pytest.fixture(scope="module")
def uses():
    """Each key that the source spells out, wholly or in part: its place, its expression and the call."""
    found = []
    for path in Path(wingspan_asia.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if not re.search(r"\b(tr|WingspanError)\(", source):
            continue
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) in ("tr", "WingspanError"):
                found += [(f"{path.name}:{call.lineno}", key, call) for key in keys_in(call.args[0])]
    return found


def test_every_key_in_the_source_exists(uses):
    everything = "\n".join(f"{area}.{key}" for area in AREAS for key in messages(ENGLISH, area))
    missing = []
    for place, key, _ in uses:
        if isinstance(key, ast.Constant):
            exists = has_text(key.value)
        else:
            parts = (re.escape(part.value) if isinstance(part, ast.Constant) else ".*" for part in key.values)
            exists = re.search(f"^{''.join(parts)}$", everything, re.MULTILINE)
        if not exists:
            missing.append(f"{place} {ast.unparse(key)}")
    assert len(uses) > 100
    assert missing == []


@pytest.mark.parametrize("code", languages())
def test_every_call_fills_all_placeholders(uses, code):
    unfilled = []
    for place, key, call in uses:
        given = {keyword.arg for keyword in call.keywords}
        if isinstance(key, ast.Constant) and None not in given:
            area, _, name = key.value.partition(".")
            if lacking := needed(messages(code, area).get(name, "")) - given:
                unfilled.append(f"{place} {key.value} {sorted(lacking)}")
    assert unfilled == []


def test_every_key_in_a_binding_exists():
    sources = (path.read_text(encoding="utf-8") for path in Path(wingspan_asia.__file__).parent.rglob("*.py"))
    arguments = " ".join(found for source in sources for found in re.findall(r"Binding\((.*)", source))
    keys = re.findall(rf'(?<!f)"((?:{"|".join(AREAS)})\.\w+\.[\w.]+)"', arguments)
    assert len(keys) > 10
    assert [key for key in keys if not has_text(key)] == []


def test_the_number_picks_the_plural_form():
    assert [tr("cards.nest", nest="x", n=n) for n in (0, 1, 2)] == ["x", "x, 1 egg", "x, 2 eggs"]
    assert tr("cards.points", n=0) == "0 points"


def test_a_language_without_a_text_falls_back_to_english():
    with speaking("tlh"):
        assert tr("words.food.seed") == "seed"
    assert language() == ENGLISH


def test_an_unknown_key_is_a_programming_error():
    with pytest.raises(KeyError, match=r"words\.nonsense"):
        tr("words.nonsense")


def test_a_value_is_never_read_as_a_template():
    assert listing(["{most}", "{0}"]) == "{most} and {0}"


def test_listing():
    assert [listing(list("abc")[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    with speaking("nl"):
        assert listing(["a", "b"], "or") == "a of b"
