"""Spares Textual work that proves nothing, since the tests start hundreds of apps."""

from inspect import ismethod

import pytest
from textual import _callback
from textual._compositor import Compositor
from textual.css import stylesheet
from textual.css.model import RuleSet


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Each app would parse the same stylesheets again."""
    parse, parsed = stylesheet.parse, {}

    def parse_once(scope, css, read_from, variable_tokens=None, **options):
        colors = tuple(
            token.value for name in ("background", "accent") for token in variable_tokens.get(name, ())
        )
        key = scope, css, read_from, colors, *options.items()
        if key not in parsed:
            parsed[key] = list(parse(scope, css, read_from, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stylesheet, "parse", parse_once)
        patch.setattr(RuleSet, "__hash__", object.__hash__)  # by identity too, but not through Python
        yield


@pytest.fixture(autouse=True, scope="session")
def signatures_read_once():
    """Textual inspects the signature of each callback, anew for every partial."""
    count, counted = _callback._count_parameters, {}

    def count_once(function):
        if not hasattr(function, "__code__") or hasattr(function, "__wrapped__"):
            return count(function)
        key = function.__code__, ismethod(function)
        if key not in counted:
            counted[key] = count(function)
        return counted[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_callback, "_count_parameters", count_once)
        yield


@pytest.fixture(autouse=True)
def frames_drawn_when_read(request, monkeypatch):
    """Without a terminal, a frame is thrown away. Screens are still laid out, and drawn for `screen_text`."""
    if request.node.get_closest_marker("every_frame") or "snap_compare" in request.fixturenames:
        return
    render = Compositor.render_update

    def render_screenshots(compositor, full=False, **options):
        return render(compositor, full, **options) if full else compositor._dirty_regions.clear()

    monkeypatch.setattr(Compositor, "render_update", render_screenshots)
