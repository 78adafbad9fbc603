"""`cards` on a terminal."""

import io
import sys
from dataclasses import replace

import pytest
from rich.console import Console
from rich.text import Text

from wingspan_asia.content.loader import load_content
from wingspan_asia.content.painting import columns_around_head, paint, silhouette
from wingspan_asia.content.portrait_loader import load_portraits
from wingspan_asia.text.half_blocks import portrait_lines


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def on_terminal(cli, monkeypatch):
    def run(*arguments, encoding="utf-8", **variables):
        terminal = Terminal(io.BytesIO(), encoding=encoding, newline="\n")
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", terminal)
            # On Windows, Rich asks the real console for its colours, whatever the variables say.
            patch.setattr("rich.console.WINDOWS", False)
            for name, value in variables.items():
                patch.setenv(name, value)
            assert cli("cards", *arguments).code == 0
        terminal.seek(0)
        return terminal.read()

    return run


def dots(output):
    """The picture at the top left, read back from the colour codes."""
    rows = []
    for line in map(Text.from_ansi, output.splitlines()[:6]):
        styles = [line.get_style_at_offset(Console(), column) for column in range(18)]
        upper = (
            style.color if cell == "▀" else style.bgcolor
            for style, cell in zip(styles, line.plain, strict=False)
        )
        rows += [
            tuple(color.get_truecolor() for color in upper),
            tuple(style.bgcolor.get_truecolor() for style in styles),
        ]
    return tuple(rows)


@pytest.mark.parametrize("columns", [40, 60, 80, 200])
def test_a_bird_is_shown_with_its_portrait_and_all_its_text(cli, on_terminal, columns):
    content = load_content()
    output = on_terminal("great hornbill", COLUMNS=str(columns))
    assert dots(output) == paint(content.birds["Great Hornbill"], load_portraits(content))
    plain = Text.from_ansi(output).plain
    assert "".join(plain.replace("▀", " ").split()) == "".join(cli("cards", "great hornbill").out.split())
    assert max(map(len, plain.splitlines())) < columns


def test_with_256_colours_dark_brown_does_not_turn_olive(on_terminal):
    output = on_terminal("golden eagle", COLORTERM="")
    assert "38;2;" not in output
    assert (95, 95, 0) not in {dot for row in dots(output) for dot in row}


@pytest.mark.parametrize("variables", [{"TERM": "xterm", "COLORTERM": ""}, {"NO_COLOR": "1"}])
def test_sixteen_colours_or_none_get_a_silhouette(on_terminal, variables):
    content = load_content()
    output = on_terminal("smew", **variables)
    lines = [line.ljust(18)[:18] for line in output.splitlines()[:6]]
    rows = tuple(tuple(cell in inked for cell in line) for line in lines for inked in ("▀█", "▄█"))
    assert rows == silhouette(content.birds["Smew"], load_portraits(content))
    assert "\x1b" not in output


def test_no_color_counts_where_the_console_is_not_told_of_it(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    content = load_content()
    console = Console(file=io.StringIO(), color_system="truecolor", no_color=False)
    assert [line.spans for line in portrait_lines(content, content.birds["Smew"], console)] == [[]] * 6


def test_a_dumb_terminal_json_and_long_lists_are_as_in_a_pipe(cli, on_terminal):
    assert on_terminal("smew", TERM="dumb", COLORTERM="") == cli("cards", "smew").out
    assert on_terminal("smew", "--json") == cli("cards", "smew", "--json").out
    assert on_terminal("eurasian") == cli("cards", "eurasian").out


def test_an_encoding_without_half_blocks_gets_the_text_alone(cli, on_terminal):
    assert on_terminal("smew", encoding="latin-1") == cli("cards", "smew").out


def test_a_pipe_gets_no_portrait_even_with_force_color(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert cli("cards", "smew").out.startswith("Smew · ")


def test_a_users_portrait_is_shown(on_terminal, tmp_path):
    (tmp_path / "portraits.yaml").write_text(
        "{colors: {x: '010203'}, birds: [{name: Smew, shape: duck, head: x}]}"
    )
    assert (1, 2, 3) in dots(on_terminal("smew", "--data", tmp_path))[1]


def test_a_narrow_portrait_keeps_the_side_of_the_head():
    box = load_content()
    portraits = load_portraits(box)
    for bird in box.birds.values():
        columns = range(18)[columns_around_head(bird, portraits, 10)]
        assert len(columns) == 10
        assert columns_around_head(bird, portraits, 18) == slice(0, 18)
        if bird.beak in ("left", "right"):
            other = replace(bird, beak="left" if bird.beak == "right" else "right")
            assert range(18)[::-1][columns_around_head(other, portraits, 10)] == columns[::-1]
    assert columns_around_head(box.birds["Red Avadavat"], portraits, 10).start > 4
    assert columns_around_head(box.birds["Eurasian Eagle-Owl"], portraits, 10) == slice(4, 14)
