"""Coping with standard streams that are no terminal, lack Unicode, or are closed by their reader."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import TextIO

from wingspan_asia.errors import WingspanError, printable
from wingspan_asia.language import tr

_HANDLER = "wingspan-look-alike"
_LOOK_ALIKES = str.maketrans(
    {"·": "-", "–": "-", "—": "-", "‘": "'", "’": "'", "“": '"', "”": '"', "×": "x", "→": ">", "─": "-"}
)


def need_terminal() -> None:
    """Call it last, so that a bad argument is reported first."""
    if not (_is_terminal(sys.stdin) and _is_terminal(sys.stdout)):
        raise WingspanError("cli.no_terminal")


def prints_to_terminal() -> bool:
    return _is_terminal(sys.stdout)


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def note(key: str, **values: object) -> None:
    """Print a remark on stderr, so that it stays out of piped output."""
    sys.stdout.flush()
    print(printable(tr(key, **values)), file=sys.stderr)


def tolerate_any_encoding() -> None:
    codecs.register_error(_HANDLER, _look_alike)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed before the program started
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_LOOK_ALIKES)
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(c if c.isascii() else "?" for c in letters), error.end


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a bad file name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def forget_stdout() -> None:
    """Drop what can't be written, or Python would try again at exit and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
