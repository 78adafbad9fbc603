"""The errors that are a user's to mend. Each reads as one line in the user's language."""

from wingspan_asia.language import tr

_HARMLESS = "\N{NO-BREAK SPACE}\N{ZERO WIDTH JOINER}"


class WingspanError(Exception):
    """The base of every error that the product raises on purpose. `key` names its text in the catalogue."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        # Values often come from a user's file, and must not reach a terminal as control codes.
        return printable(tr(self.key, **self.values))

    def __reduce__(self) -> tuple[object, ...]:
        # By default, pickle and copy call the class with `args`, which fits few of the subclasses.
        return _blank, (type(self), self.args), vars(self)


def _blank(kind: type[WingspanError], args: tuple[object, ...]) -> WingspanError:
    return kind.__new__(kind, *args)


class FileError(WingspanError):
    """A file that can't be used: which one, where, and why."""

    def __init__(self, file: str, line: int | None, cause: WingspanError) -> None:
        key = "errors.in_file" if line is None else "errors.at_line"
        super().__init__(key, file=file, line=line, cause=cause)
        self.file = file
        self.line = line
        self.cause = cause


def printable(text: str) -> str:
    """The text with every control character spelled out."""
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)
