"""Help and usage errors in the user's language, in place of Click's own English ones."""

import shutil
import textwrap

import click

from wingspan_asia.cli.locale import default_language
from wingspan_asia.cli.options import GlobalOptions, choice, refusal
from wingspan_asia.cli.parameters import Argument, WholeNumber
from wingspan_asia.errors import WingspanError
from wingspan_asia.folders import expanded
from wingspan_asia.language import languages, set_language, tr
from wingspan_asia.version import VERSION

PROGRAM = "wingspan-asia"
_LANG, _DATA, _VERSION, _HELP = "--lang", "--data", "--version", "--help"
_WIDEST = 100


class Command(click.Command):
    allow_extra_args = True  # refused below, in the user's language

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _usage_error(ctx, error) from None
        if extra:
            raise WingspanError("cli.usage.extra", text=extra[0], command=ctx.command_path)
        return extra


class Program(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        set_language(default_language())
        given, args = _take_global_options(args)
        if _LANG in given:
            set_language(choice(_LANG, _value(given, _LANG).replace("-", "_").split("_")[0], languages()))
        ctx.obj = GlobalOptions(expanded(_value(given, _DATA)) if _DATA in given else None)
        if _HELP in given or _VERSION in given:
            print(self._help(args) if _HELP in given else f"{PROGRAM} {VERSION}")
            ctx.exit()
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _usage_error(ctx, error) from None

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str, click.Command, list[str]]:
        return args[0], self._command(args[0]), args[1:]

    def _help(self, args: list[str]) -> str:
        if args and not args[0].startswith("-"):
            return _help(f"{PROGRAM} {args[0]}", self._command(args[0]), {})
        return _help(PROGRAM, self, {name: tr(str(command.help)) for name, command in self.commands.items()})

    def _command(self, name: str) -> click.Command:
        if name not in self.commands:
            raise refusal("cli.usage.no_command", name, self.commands)
        return self.commands[name]


def _take_global_options(args: list[str]) -> tuple[dict[str, str], list[str]]:
    """They may stand before or after the command, and the language must be known before any other error."""
    given: dict[str, str] = {}
    rest: list[str] = []
    words = iter(args)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif word in (_VERSION, _HELP, "-h"):
            given[_VERSION if word == _VERSION else _HELP] = ""
        elif option in (_LANG, _DATA):
            given[option] = value if equals else next(words, "")
        else:
            rest.append(word)
    return given, rest


def _value(given: dict[str, str], option: str) -> str:
    if not given[option] or given[option].startswith("--"):
        raise WingspanError("cli.usage.needs_value", option=option)
    return given[option]


def _usage_error(ctx: click.Context, error: click.UsageError) -> WingspanError:
    if isinstance(error, click.NoSuchOption | click.BadOptionUsage):
        return _option_error(ctx.command, error.option_name)
    if not isinstance(error, click.BadParameter) or (param := error.param) is None:
        return WingspanError("cli.usage.other", command=ctx.command_path)
    name = param.opts[0] if isinstance(param, click.Option) else _metavar(param)
    if isinstance(error, click.MissingParameter):
        return WingspanError("cli.usage.missing", option=name, command=ctx.command_path)
    if not isinstance(param.type, WholeNumber):
        return WingspanError("cli.usage.bad_value", option=name, command=ctx.command_path)
    least, most = param.type.min, param.type.max
    bounds = "none" if least is None else "least" if most is None else "both"
    return WingspanError(f"cli.usage.number.{bounds}", option=name, least=least, most=most)


def _option_error(command: click.Command, typed: str) -> WingspanError:
    options = _options(command)
    if typed in (_VERSION, _HELP) or (typed in options and options[typed].is_flag):
        return WingspanError("cli.usage.takes_no_value", option=typed)
    if typed in options:
        return WingspanError("cli.usage.needs_value", option=typed)
    # Typed before any command, it may be meant for one.
    commands = command.commands if isinstance(command, click.Group) else {}
    if owner := next((name for name in commands if typed in _options(commands[name])), None):
        return WingspanError("cli.usage.belongs_to", option=typed, command=f"{PROGRAM} {owner}")
    return refusal("cli.usage.no_option", typed, [*options, _LANG, _DATA, _VERSION, _HELP])


def _options(command: click.Command) -> dict[str, click.Option]:
    return {param.opts[0]: param for param in command.params if isinstance(param, click.Option)}


def _metavar(param: click.Parameter) -> str:
    return tr(f"cli.metavar.{param.metavar}")


def _help(path: str, command: click.Command, commands: dict[str, str]) -> str:
    width = min(max(shutil.get_terminal_size().columns, 60), _WIDEST) - 1
    arguments, slots = {}, [f"[{tr('cli.metavar.COMMAND')}]"] if commands else []
    for param in (param for param in command.params if isinstance(param, Argument)):
        slot = _metavar(param) + ("..." if param.nargs < 0 else "")
        arguments[slot] = tr(param.key)
        slots.append(slot if param.required else f"[{slot}]")
    options = {
        name + ("" if option.is_flag else f" {_metavar(option)}"): tr(str(option.help))
        for name, option in _options(command).items()
    }
    options[f"{_LANG} {'|'.join(languages())}"] = tr("cli.help.lang")
    options[f"{_DATA} {tr('cli.metavar.DIR')}"] = tr("cli.help.data")
    options[_VERSION] = tr("cli.help.version")
    options["-h, --help"] = tr("cli.help.help")
    parts = [
        tr("cli.heading.usage", line=" ".join([path, *slots])),
        textwrap.fill(tr(str(command.help)), width),
    ]
    for heading, rows in {"commands": commands, "arguments": arguments, "options": options}.items():
        if rows:
            parts.append("\n".join([tr(f"cli.heading.{heading}"), *_columns(rows, width)]))
    return "\n\n".join(parts)


def _columns(rows: dict[str, str], width: int) -> list[str]:
    indent = max(map(len, rows)) + 4
    return [
        textwrap.fill(
            text,
            width,
            initial_indent=f"  {name}".ljust(indent),
            subsequent_indent=" " * indent,
            break_on_hyphens=False,
        )
        for name, text in rows.items()
    ]
