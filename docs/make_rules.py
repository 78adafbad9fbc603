"""Writes docs/rules.md from the rules that the game itself shows."""

import textwrap
from pathlib import Path

from wingspan_asia.language import ENGLISH, speaking
from wingspan_asia.text.rules import sections

PAGE = Path(__file__).with_name("rules.md")
INTRODUCTION = """\
<!-- Made by docs/make_rules.py from data/locales/en/rules.yaml. Edit that file, not this one. -->
# The rules

These are the rules that the game enforces, in this project's own words. You can also read and search them in
the game, and a refused move cites one by its number. A **house reading** settles a point that the published
rules leave open; they have sections of their own. What is marked **second-hand** comes from a summary of a
rulebook that wasn't at hand. [Ways to play](modes.md) shows how to start each mode.
"""


def page() -> str:
    parts = [INTRODUCTION]
    with speaking(ENGLISH):
        for section in sections():
            parts.append(f"## {section.number} {section.title}\n")
            for rule in section.rules:
                text = textwrap.fill(rule.text, 110, break_on_hyphens=False)
                parts.append(f"### {rule.number} {rule.title}\n\n{text}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
