import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.samples import refusal
from wingspan_asia.content.decoding import decode
from wingspan_asia.content.reader import parse_documents
from wingspan_asia.errors import FileError


def values(text):
    return [document.value for document in parse_documents(text, "f")]


def test_only_null_is_special():
    text = "No: [on, 010, 1:30, 2024-01-02, 1e3, true, null, ~, 'null', !!str null]\nnull:"
    words = ["on", "010", "1:30", "2024-01-02", "1e3", "true", None, None, "null", "null"]
    assert values(text) == [{"No": words, "null": None}]


def test_empty_documents_are_dropped_and_the_others_know_their_line():
    documents = parse_documents("---\n# nothing\n---\na: 1\n---\n---\nb: 2\n---\n", "f")
    assert [(d.line, d.value) for d in documents] == [(4, {"a": "1"}), (7, {"b": "2"})]


def test_a_written_key_wins_over_merged_ones_and_the_first_merge_over_the_next():
    (merged,) = values("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 3, <<: [*a, *b]}")
    assert merged[2] == {"x": "3", "y": "1", "z": "2"}


def test_a_trail_finds_its_line_however_the_keys_were_typed():
    (document,) = parse_documents("Players:\n  White:\n    Hands:\n      - a\n      - b\n", "f")
    assert document.line_of(("players", "White", "hand", 1)) == 5
    assert document.line_of(("players", "White", "food")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a:\n\tb: 1", "line 2: this line is indented with a tab"),
        ("a:\n  b: 1\n  \tc: 2", "line 3: this line is indented with a tab"),
        ("a: 1\nb: 2\n'a': 3", "line 3: the key 'a' is given twice, first on line 1"),
        ("a: 1\nb: [1,\nc: 2\n", "line 2: a bracket isn't closed"),
        ('a: 1\nb: "x\nc: 2\n', "line 2: a quotation mark isn't closed"),
        ("a: 1\nb\nc: 2", "line 2: a key needs a colon"),
        ("title: Koel: a trap", "line 1: a colon can't stand here"),
        ("- a\nb: 1", "line 2: this line doesn't fit the ones above"),
        ("a: >2\nb: 1", "line 1: '>' begins an empty block of text"),
        ("a: >=2", "line 1: a value that begins with a symbol needs quotes"),
        ("a: {b: >2}", "line 1: a value that begins with a symbol needs quotes"),
        ("a: !!python/name:os.getcwd", "line 1: the tag '!!python/name:os.getcwd' isn't allowed"),
        ("%TAG ! x\n---\na: 1", "line 1: the tag '%TAG' isn't allowed"),
        ("a: &x 1\n---\nb: *x", "line 3: the alias *x has no anchor"),
        ("a: &x [*x]", "line 1: the alias *x stands inside its own anchor"),
        ("<<: 1", "line 1: '<<' takes keys with values"),
        ("[a]: 1", "line 1: a key must be plain text"),
        ("a: 1\nb: \x1b[31m", "line 2: the control character \\x1b"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(text, message):
    assert refusal(values, text).startswith(f"f, {message}")


def nested(levels, inside=""):
    return "[" * levels + inside + "]" * levels


def test_nesting_is_limited_to_32_levels_through_aliases_too():
    assert values(nested(32))
    assert values(f"- &a {nested(16)}\n- {nested(15, '*a')}")
    too_deep = [nested(33), f"- &a {nested(16)}\n- {nested(16, '*a')}", "[" * 100_000, "- " * 100_000]
    for text in too_deep:
        assert "deeper than the limit of 32" in refusal(values, text)


def test_values_are_limited_to_200_000_with_aliases_expanded():
    def holding(n):
        return f"[&a [{'x,' * 999}], {'*a,' * 198} {'x,' * (n - 199_001)}]"

    assert values(holding(200_000))
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(30))
    long_text = f"[&a {'x' * 100_000}, {'*a,' * 1000}]"
    for text in (holding(200_001), bomb, long_text):
        assert "more than the limit of 200,000 values" in refusal(values, text)


def test_the_reader_works_without_libyaml(monkeypatch):
    monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    assert values("a: &x [No, ~, '']\nb: *x\n---\n") == [{"a": ["No", None, ""], "b": ["No", None, ""]}]
    assert "line 2: this line is indented with a tab" in refusal(values, "a:\n\tb: 1")


WORDS = st.text("aeNo01 :#'\"-[é", max_size=6)
TREES = st.recursive(
    st.none() | WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=8
)
PIECES = [
    *"[]{},:?-#|>!%@'\"\\“”‘’\t\n\r\0 a",
    ": ",
    "- ",
    "\n  ",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
    "...\n",
    "\\U",
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(TREES, st.booleans())
def test_what_pyyaml_writes_reads_back_equal(tree, flow):
    assert values(yaml.safe_dump([tree], default_flow_style=flow, allow_unicode=True)) == [[tree]]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=15).map("".join).map(str.encode))
def test_any_bytes_give_documents_or_a_printable_file_error(data):
    try:
        message = "".join(document.file for document in parse_documents(decode(data, "f"), "f"))
    except FileError as error:
        message = str(error)
    assert message.isprintable()
