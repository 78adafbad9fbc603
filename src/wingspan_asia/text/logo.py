"""The menu's title and its kingfisher, drawn with half blocks: two square dots to a cell."""

from collections.abc import Mapping
from itertools import groupby, zip_longest

from rich.style import Style
from rich.text import Text

from wingspan_asia.text.palettes import Palette

BLANK = "."
TITLE = """
w...w.w.w...w..www..www.www...ww..w...w.....aa...aaa.a..aa.
w...w.w.ww..w.w....w....w..w.w..w.ww..w....a..a.a....a.a..a
w.w.w.w.w.w.w.w.ww..ww..www..wwww.w.w.w....aaaa..aa..a.aaaa
w.w.w.w.w..ww.w..w....w.w....w..w.w..ww....a..a....a.a.a..a
.w.w..w.w...w..www.www..w....w..w.w...w....a..a.aaa..a.a..a
"""
KINGFISHER = """
...........bbbbb............
.........bbcbcbcbb..........
........bbbbbbbbbbb.........
........bbooooeoobbkkkkk....
.......bwwooooooookkkkkkkkkk
.......bwwbbbbbbbwwrrrr.....
......bbbbbbbbwwww..........
.....cbbbbbooowww...........
....ccbbbbbboooooo..........
....cbbcbbbboooooo..........
...ccbbbbcbbooooooo.........
...cbbcbbbbbooooooo.........
..ccbbbbbbboooooo...........
..cbbbbbbbooooooo...........
..cbbbbbboooooo........gg...
.cbbbbbooooooo........ggg...
.bbbb...r..r.........tgg....
bbb.tttrrtrrttttttttt.......
bbttttt..........tttttt.gg..
b.....................ttggg.
"""
PLUMAGE = {
    "b": "#1f86c4",
    "c": "#55d0e8",
    "o": "#ec8a35",
    "e": "#101215",
    "k": "#78828d",
    "r": "#d9503c",
    "t": "#8a6a48",
    "g": "#4f9e63",
}


def title_picture(palette: Palette) -> Text:
    return _drawn(TITLE, {"w": palette.ink, "a": palette.accent})


def bird_picture(palette: Palette) -> Text:
    return _drawn(KINGFISHER, {**PLUMAGE, "w": "#f4f0e6" if palette.dark else "#e2d9c3"})


def _drawn(picture: str, inks: Mapping[str, str]) -> Text:
    def cells(upper: str, lower: str, n: int) -> str | tuple[str, Style]:
        if upper == BLANK:
            return " " * n if lower == BLANK else ("▄" * n, Style(color=inks[lower]))
        if upper == lower:
            return ("█" * n, Style(color=inks[upper]))
        return ("▀" * n, Style(color=inks[upper], bgcolor=inks.get(lower)))

    def line(upper: str, lower: str) -> Text:
        runs = groupby(zip(upper, lower, strict=True))
        return Text.assemble(*(cells(*dots, len(list(run))) for dots, run in runs))

    rows = picture.split()
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=BLANK * len(rows[0]))
    return Text("\n").join(line(upper, lower) for upper, lower in pairs)
