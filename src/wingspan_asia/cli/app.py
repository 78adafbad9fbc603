"""The commands. Their modules import what they need when they run, so that `--help` is quick."""

import sys
from collections.abc import Sequence

import click

from wingspan_asia.cli import ask, cards, check, menu, play, replay, resume, score, simulate, tutorial
from wingspan_asia.cli.exit_codes import BAD_INPUT, FAILED, INTERNAL_ERROR, INTERRUPTED
from wingspan_asia.cli.streams import forget_stdout, is_closed_pipe, tolerate_any_encoding
from wingspan_asia.cli.usage import PROGRAM, Command, Program
from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.language import tr

app = Program(
    PROGRAM,
    callback=click.pass_context(menu.command),
    invoke_without_command=True,
    help="cli.about.program",
    add_help_option=False,
)
for module in (play, resume, replay, tutorial, ask, check, score, cards, simulate):
    name = module.__name__.rpartition(".")[2]
    declare = app.command(name, cls=Command, help=f"cli.about.{name}", add_help_option=False)
    declare(click.pass_context(module.command))


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and give its exit code."""
    tolerate_any_encoding()
    try:
        code = app.main(arguments, PROGRAM, standalone_mode=False)
        sys.stdout.flush()
    except click.Abort:
        return INTERRUPTED
    except WingspanError as error:
        return _print_error(str(error), BAD_INPUT)
    except OSError as error:
        forget_stdout()
        if is_closed_pipe(error):
            return FAILED
        return _print_error(tr("cli.system_error", reason=error), BAD_INPUT)
    except Exception as error:
        from wingspan_asia.saves.report import write_report

        return _print_error(tr("cli.unexpected", file=write_report(None, error, None)), INTERNAL_ERROR)
    return int(code or 0)


def _print_error(message: str, code: int) -> int:
    print(f"{PROGRAM}: {printable(message)}", file=sys.stderr)
    return code
