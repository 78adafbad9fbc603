import codecs

import pytest

from tests.content.samples import refusal
from wingspan_asia.content.decoding import MOST_BYTES, decode, read_text
from wingspan_asia.content.reader import parse_documents

TEXT = "title: Koël’s nest\neggs: 2\n"


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode().replace("’".encode(), "’".encode("cp1252")),
    ],
)
def test_every_common_encoding_gives_the_same_text(data):
    assert decode(data, "f") == TEXT


@pytest.mark.parametrize(
    "typed",
    [
        'a:\r\n  - ">2"\r\n  - Koël\r\n',
        'a:\r  - ">2"\r  - Koël\r\x1a',
        "a:\n\xa0\xa0-\xa0“>2”\n  - Koe\u0308l\u200b\n",
        "a:\n  – „>2” # more than two\n  • Koël\n",
        "a:\t\n  -\t‘>2’\n  - Koël\n\t# done\n\t\n",
        "\ufeffa:\n  - '>2'\n  - Koël\n```\n",
    ],
)
def test_what_editors_put_in_is_undone_and_lines_keep_their_numbers(typed):
    (document,) = parse_documents(typed, "f")
    assert document.value == {"a": [">2", "Koël"]}
    assert document.line_of(("a", 1)) == 3


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ('"the “big”, old one"', "the “big”, old one"),
        ("“Big” birds", "“Big” birds"),
        ("[‘Pallas’s Gull’, “a: b”]", ["Pallas’s Gull", "a: b"]),
        ("{“White.eggs”: “it's”}", {"White.eggs": "it's"}),
    ],
)
def test_curled_quotes_are_quotes_only_around_a_whole_value(typed, value):
    assert parse_documents(f"a: {typed}", "f")[0].value == {"a": value}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"#" * (MOST_BYTES + 1), "larger than the limit of 2 MB", id="large"),
        (TEXT.encode("utf-16")[:-1], "not a text file"),
        (b"PK\x03\x04 a word processor's own format", "line 1: the control character \\x03"),
    ],
)
def test_a_file_that_is_no_usable_text_is_refused(tmp_path, data, cause):
    (tmp_path / "f.yaml").write_bytes(data)
    assert cause in refusal(lambda: parse_documents(read_text(tmp_path / "f.yaml"), "f.yaml"))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    assert refusal(read_text, tmp_path / "f.yaml") == f"{tmp_path / 'f.yaml'}: there is no such file"
    assert refusal(read_text, tmp_path) == f"{tmp_path}: this is a folder, not a file"
    assert "can't be read" in refusal(read_text, tmp_path / "a\0b")
