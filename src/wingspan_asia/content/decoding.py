"""From a file's bytes to plain text, whichever editor or word processor saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from wingspan_asia.errors import FileError, WingspanError

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024

# UTF-32 first: its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# A byte that isn't UTF-8 is read as Windows-1252, so a file that two editors worked on reads well too.
_STRAY_BYTES = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0x100)
}

_LINE_BREAK = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]|\x1a\\Z")
_BULLET = re.compile(r"^( *+)(?:[–—•][ \t]|-\t)", re.MULTILINE)
# The indentation of a comment or an empty line, which may hold tabs, and the fences of a pasted code block.
_NOISE = re.compile(r"^(?:[ \t]++(?=#|$)|```[a-z]*+ *+$)", re.MULTILINE)
# Normalising takes quadratic time on a long run of accents, so it is done a few lines at a time.
_CHUNK = re.compile(".{1,300}(?=\n)|.{1,300}", re.DOTALL)
# A whole key or value in quotes. Straight ones are matched too, so that what they enclose is left alone.
_QUOTED = r"""(?mx) (?:^|(?<=[ \t\[{,]))
    (?: "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+' | [“”„](?P<double>[^“”„\n]*+)[“”] | [‘‚](?P<single>[^‘‚\n]*?)’ )
    (?=[ \t]*+(?:[,:\]}\#]|$))"""


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FileError(str(path), None, _unreadable(path, error)) from None
    return decode(data, str(path))


def _unreadable(path: Path, error: Exception) -> WingspanError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return WingspanError("errors.file.missing")
    if isinstance(error, IsADirectoryError | PermissionError):
        # Windows refuses a folder as it refuses a locked file.
        with suppress(OSError):
            if path.is_dir():
                return WingspanError("errors.file.folder")
        return WingspanError("errors.file.forbidden")
    return WingspanError("errors.file.unreadable", reason=getattr(error, "strerror", None) or error)


def check_size(size: int, file: str) -> None:
    if size > MOST_BYTES:
        raise FileError(file, None, WingspanError("errors.limit.size", most=MOST_MEGABYTES))


def decode(data: bytes, file: str) -> str:
    check_size(len(data), file)
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise FileError(file, None, WingspanError("errors.file.not_text")) from None
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("utf-8-sig", "surrogateescape").translate(_STRAY_BYTES)


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows by the zero that is half of every Latin letter.
    start = data[:1000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) * 4 <= len(start):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def tidy(text: str) -> str:
    """The text without what word processors put in by themselves. Every line keeps its number."""
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text)))
    text = _NOISE.sub("", _BULLET.sub(r"\1- ", text))
    if not text.isascii():
        text = _CHUNK.sub(lambda lines: unicodedata.normalize("NFC", lines[0]), text)
    if any(quote in text for quote in "“”‘‚"):
        text = re.sub(_QUOTED, _straighten, text)
    return text


def _straighten(match: re.Match[str]) -> str:
    if match.lastgroup is None:
        return match[0]
    return "'" + match[match.lastgroup].replace("'", "''") + "'"
