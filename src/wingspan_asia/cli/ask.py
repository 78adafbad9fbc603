"""`ask`: answer a rule question."""

import click

from wingspan_asia.cli import options
from wingspan_asia.cli.exit_codes import OK
from wingspan_asia.cli.parameters import argument, json_flag
from wingspan_asia.errors import printable
from wingspan_asia.language import tr


@argument("words", "QUESTION", "cli.help.question", nargs=-1, required=True)
@json_flag
def command(ctx: click.Context, words: tuple[str, ...], as_json: bool) -> int:
    import gc
    import json
    import shutil
    import textwrap

    from wingspan_asia.checker.ask.asking import ask, topics

    gc.disable()  # building the index makes many objects and no garbage
    try:
        answers = ask(options.content(ctx), " ".join(words))
    finally:
        gc.enable()
    if as_json:
        print(json.dumps({"answers": [answer.as_json() for answer in answers]}, indent=2))
        return OK
    from wingspan_asia.text.rules import citation

    blocks = [[each.question, each.text, *([citation(each.rule)] if each.rule else [])] for each in answers]
    width = max(shutil.get_terminal_size().columns - 1, 20)
    for at, (heading, *lines) in enumerate(blocks or [[tr("ask.nothing"), *topics()]]):
        print("\n" * bool(at) + textwrap.fill(printable(heading), width))
        for line in lines:
            print(textwrap.fill(printable(line), width, initial_indent="  ", subsequent_indent="  "))
    return OK
