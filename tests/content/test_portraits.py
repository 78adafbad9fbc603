import re
import subprocess
import sys
from dataclasses import fields, replace
from math import dist

import pytest

from tests.content.samples import SPARROW, built_in, data_refusal, flock, refusal
from tests.content.test_manual import MANUAL
from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.content.painting import BACKDROPS, paint, silhouette
from wingspan_asia.content.portrait_loader import load_portraits
from wingspan_asia.content.portraits import PARTS, PATTERNS, Portrait, PortraitsFile, Shape

RED, BLUE = (255, 0, 0), (0, 0, 255)
COLORS = "colors: {pure red: ff0000, pure blue: '#0000FF'}\n"


@pytest.fixture(scope="module")
def birds():
    return load_content().with_all_sets().birds


@pytest.fixture(scope="module")
def portraits():
    return load_portraits(load_content().with_all_sets())


@pytest.fixture(scope="module")
def pictures(birds, portraits):
    return {name: paint(bird, portraits) for name, bird in birds.items()}


def mirrored(picture):
    return tuple(row[::-1] for row in picture)


def shape(*rows, name="block", keys=""):
    rows = [row.ljust(18, ".") for row in (*rows, *[""] * (12 - len(rows)))]
    return f"shapes:\n- name: {name}\n{keys}  rows:\n" + "".join(f"  - {row}\n" for row in rows)


def smew(keys):
    return f"birds:\n- {{name: Smew, {keys}}}\n"


def painted(text, name="Smew", **changes):
    content = content_from_texts({"portraits.yaml": text})
    return paint(replace(content.birds[name], **changes), load_portraits(content))


def test_every_bird_has_a_portrait_of_18_by_12_dots(portraits, pictures):
    assert [name for name in pictures if name not in portraits.birds] == []
    assert {tuple(map(len, picture)) for picture in pictures.values()} == {(18,) * 12}


def test_no_two_portraits_are_the_same_even_in_a_mirror(pictures):
    assert len({min(picture, mirrored(picture)) for picture in pictures.values()}) == len(pictures)


def test_the_expansions_portraits_pass_the_checks():
    assert content_from_texts({"portraits.yaml": built_in("expansion_portraits.yaml")})


def test_the_built_in_file_passes_the_checks_and_a_copy_survives_fewer_birds(pictures):
    content = content_from_texts({"portraits.yaml": built_in("portraits.yaml"), "birds.yaml": flock(13)})
    assert paint(load_content().birds["Smew"], load_portraits(content)) == pictures["Smew"]


def test_each_bill_points_the_way_that_the_beak_counts(birds, portraits, monkeypatch):
    marked = load_portraits(content_from_texts({"portraits.yaml": COLORS}))
    for name, bird in birds.items():
        own = portraits.birds.find(name)
        assert portraits.shapes.find(own.shape).head_on == (bird.beak in ("forward", "both")), name
        probe = Portrait(name=name, shape=own.shape, bill="pure red", eye="pure blue")
        monkeypatch.setattr(marked, "birds", {name: probe})
        bill, eye = (
            [column for row in paint(bird, marked) for column, dot in enumerate(row) if dot == color]
            for color in (RED, BLUE)
        )
        ahead = sum(bill) / len(bill) - sum(eye) / len(eye)
        assert (ahead > 0) - (ahead < 0) == {"right": 1, "left": -1}.get(bird.beak, 0), name


def test_a_changed_beak_turns_the_bird(pictures):
    assert painted(COLORS, beak="left") == mirrored(pictures["Smew"])
    head_on = painted(COLORS, beak="both")
    assert head_on == mirrored(head_on)
    assert head_on[-1] == pictures["Smew"][-1]  # it still swims
    side = painted(COLORS, "Barn Owl", beak="right")
    assert side != mirrored(side)


@pytest.mark.parametrize("color", ["black", "white", "gray"])
def test_a_bird_of_one_colour_stands_out_from_its_backdrop(color):
    picture = painted(smew(f"shape: crow, body: {color}"))
    assert picture[0][0] in BACKDROPS
    assert dist(picture[0][0], picture[7][12]) > (100 if color == "gray" else 150)


def test_the_eye_shows_on_a_black_head():
    stripe, eye = painted(shape("xe") + smew("shape: block, body: black"))[0][:2]
    assert dist(stripe, eye) > 100


def test_a_silhouette_has_an_open_eye_and_no_scenery(birds):
    content = content_from_texts({"portraits.yaml": shape("ccc", "ceB", "ccc", "=~") + smew("shape: block")})
    rows = silhouette(birds["Smew"], load_portraits(content))
    assert ["".join(".#"[dot] for dot in row[:4]) for row in rows[:4]] == ["###.", "#.#.", "###.", "...."]


def test_a_shape_without_a_bird_gives_an_empty_silhouette(birds):
    content = content_from_texts({"portraits.yaml": shape("~") + smew("shape: block")})
    assert not any(map(any, silhouette(birds["Smew"], load_portraits(content))))


def test_a_data_folder_without_portraits_keeps_the_built_in_ones(pictures, tmp_path):
    (tmp_path / "components.yaml").write_text(built_in("components.yaml"), encoding="utf-8")
    content = load_content(tmp_path)
    assert paint(content.birds["Smew"], load_portraits(content)) == pictures["Smew"]


def test_parts_take_the_colour_of_their_group_and_marks_go_on_top():
    keys = "shape: block, head: pure red, throat: pure blue, breast: pure red scaled pure blue"
    picture = painted(COLORS + shape("cftC", "bbuu") + smew(keys + ", dots: {pure blue: [a1, L18]}"))
    assert picture[0][:4] == (BLUE, RED, BLUE, picture[5][5])
    assert picture[1][:4] == (RED, BLUE, RED, BLUE)
    assert picture[11][17] == BLUE


def test_own_birds_get_their_portrait_or_a_plain_one_and_the_others_stay(pictures):
    example = re.findall(r"```yaml\n(.*?)```", MANUAL.partition("## Portraits")[2], re.DOTALL)[0]
    content = content_from_texts(
        {"birds.yaml": built_in("birds.yaml") + SPARROW + flock(2), "portraits.yaml": example}
    )
    own = load_portraits(content)
    sparrow, first, second, kept = (
        paint(content.birds[name], own) for name in ("Garden Sparrow", "Bird 0", "Bird 1", "Smew")
    )
    assert (0x6B, 0x8E, 0x23) in sparrow[1]
    assert first == second not in (sparrow, *pictures.values())
    assert kept == pictures["Smew"]


def test_names_may_be_spelled_loosely():
    loose = "Birds:\n- {Name: SMEW, Shape: Long Tailed Dove, Tail-tip: RED Barred White}"
    assert painted(loose) == painted(smew("shape: long-tailed dove, tail_tip: red barred white"))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("birds:\n- {name: Smeww, shape: duck}", "line 2: Smeww: no bird 'Smeww'; did you mean Smew?"),
        (smew("shape: dukc"), "line 2: Smew: no shape 'dukc'; did you mean duck?"),
        (smew("body: red"), "line 2: Smew: the key 'shape' is missing"),
        (smew("shape: duck, crwon: red"), "line 2: Smew: unknown key 'crwon'; did you mean crown?"),
        (smew("shape: duck,\n  tail: blakc"), "line 3: Smew: tail: no colour 'blakc'; did you mean black?"),
        (smew("shape: duck, tail: red barred x"), "line 2: Smew: tail: no colour 'x'"),
        (smew("shape: duck, tail: ''"), "line 2: Smew: tail: no colour ''"),
        (smew("shape: duck, dots: {redd: A1}"), "line 2: Smew: no colour 'redd'"),
        (smew("shape: duck, dots: {red: A19}"), "line 2: Smew: a dot is a row and a column from A1 to L18"),
        (smew("shape: duck") + "- {name: smews, shape: duck}", "line 3: smews: the name 'Smew' is used"),
        ("colors:\n  mud: f80", "line 2: a colour is six hex digits, as in ff8800, and not 'f80'"),
        ("colors:\n  mud: #ff8800", "line 2: mud: expected text, but found nothing"),
        (shape("", "c" * 19), "line 5: block: a shape is 18 dots wide, and this row is 19"),
        (shape("cq"), "line 4: block: 'q' stands for no part of a bird"),
        (shape(*"c" * 13), "line 3: block: rows: at most 12 rows are allowed"),
        (shape(keys="  turned: dukc\n"), "line 3: block: no shape 'dukc'"),
        (shape(keys="  turned: duck\n"), "line 3: block: of a shape and its 'turned' shape"),
        (shape(name="owl"), "line 2: owl: this replaces a built-in shape, so it needs 'head_on: true'"),
    ],
)
def test_a_bad_file_is_refused_with_line_and_cause(text, error):
    assert data_refusal("portraits.yaml", text).startswith(f"portraits.yaml, {error}")


def test_an_error_names_the_file_in_the_users_folder(tmp_path):
    (tmp_path / "portraits.yaml").write_text(smew("shape: dukc"))
    assert refusal(load_content, tmp_path).startswith(f"{tmp_path / 'portraits.yaml'}, line 2")


def test_portraits_are_loaded_only_when_asked_for_and_then_from_the_cache():
    script = (
        "from wingspan_asia.content import cache; cache.BUILT_IN /= 'nothing';"
        "import sys; from wingspan_asia.content.loader import load_content; content = load_content();"
        "print('wingspan_asia.content.portraits' in sys.modules);"
        "from wingspan_asia.content.portrait_loader import load_portraits; load_portraits(content);"
        "print('pydantic' in sys.modules)"
    )
    starts = [subprocess.check_output([sys.executable, "-c", script], text=True).split() for _ in range(2)]
    assert starts == [["False", "True"], ["False", "False"]]


def test_the_manual_names_every_key_pattern_and_letter():
    words = [
        *PATTERNS,
        *(field.name for record in (PortraitsFile, Shape, Portrait) for field in fields(record)),
    ]
    letters = [f"`{name}` {part.letter}" for name, part in PARTS.items() if part.letter]
    assert [text for text in (*(f"`{word}`" for word in words), *letters) if text not in MANUAL] == []
