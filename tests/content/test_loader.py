import json
import pickle
from collections import Counter

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.content.samples import SPARROW, built_in, data_refusal, flock, plain, refusal
from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.content.terms import EXPANSIONS
from wingspan_asia.errors import FileError
from wingspan_asia.language import DATA_DIR


def test_the_box_is_complete():
    content = load_content()
    assert Counter(bird.set for bird in content.birds.values()) == {"asia": 90, "base": 180}
    assert Counter(name for card in content.bonus_cards.values() for name in card.sets) == {
        "asia": 14,
        "base": 26,
    }
    assert (len(content.spaces), len(content.duet_tiles), len(content.standard_tiles)) == (36, 6, 8)
    assert content is load_content() is content_from_texts({})


def test_the_built_in_files_pass_the_checks_of_a_users_files():
    assert plain(load_content(DATA_DIR).for_sets(EXPANSIONS)) == plain(load_content().with_all_sets())


def test_a_folder_replaces_files_by_name_and_its_texts_give_the_same_content_again(tmp_path):
    text = (SPARROW + flock()).replace("\n", "\r\n") + "---\r\n"
    (tmp_path / "Birds.YAML").write_bytes(text.encode("utf-16"))
    for bystander in ("notes.txt", "birds.yaml.bak", "bird.yaml", "koel.yaml"):
        (tmp_path / bystander).touch()
    content = load_content(tmp_path)
    assert (len(content.birds), len(content.bonus_cards)) == (13, len(load_content().bonus_cards))
    assert content.replaced == {"birds.yaml": text}
    assert plain(content_from_texts(content.replaced)) == plain(content)
    assert plain(pickle.loads(pickle.dumps(content))) == plain(content)


@pytest.mark.parametrize("name", ["bird.yaml", "birds.yml", "birds.yaml.txt", "brids.yaml", "my_birds.yaml"])
def test_a_misspelt_file_is_not_passed_over(tmp_path, name):
    (tmp_path / "duet_map.yaml").write_text(built_in("duet_map.yaml"), encoding="utf-8")
    (tmp_path / name).touch()
    assert refusal(load_content, tmp_path).endswith(f"is called '{name}'; did you mean birds.yaml?")


def test_what_is_no_folder_is_refused(tmp_path):
    assert refusal(load_content, tmp_path / "gone").endswith("gone: there is no such folder")
    assert "this is a file; --data takes the folder" in refusal(load_content, DATA_DIR / "birds.yaml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n---\n", "birds.yaml: the file is empty"),
        ("[]\n---\n[]", "birds.yaml, line 3: a data file is one document"),
        ("birds: []", "birds.yaml, line 1: expected a list, but found keys with values"),
        ("hello", "birds.yaml, line 1: expected a list, but found 'hello'"),
    ],
)
def test_a_data_file_is_one_document_of_the_right_shape(text, message):
    assert data_refusal("birds.yaml", text).startswith(message)


def places(tree):
    for key, value in enumerate(tree) if isinstance(tree, list) else tree.items():
        yield tree, key
        if isinstance(value, list | dict):
            yield from places(value)


SAMPLES = {
    name: built_in(name) for name in ("bonus_cards.yaml", "duet_map.yaml", "goal_tiles.yaml", "automa.yaml")
}
SAMPLES["birds.yaml"] = "\n- name".join(built_in("birds.yaml").split("\n- name")[:16])
TREES = {name: pickle.dumps(yaml.safe_load(text)) for name, text in SAMPLES.items()}
JUNK = [None, "", "x", "this", -1, 0, 10**30, 1.5, True, [], [None], [[]], {}, {"x": 1}, {"then": []}, "\x1b"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(list(TREES)), st.integers(0, 10_000), st.sampled_from(JUNK))
def test_any_value_anywhere_gives_content_or_a_file_error(name, where, junk):
    tree = pickle.loads(TREES[name])
    spots = list(places(tree))
    holder, key = spots[where % len(spots)]
    holder[key] = junk
    try:
        named = list(content_from_texts({name: json.dumps(tree)}).replaced)
    except FileError as error:
        named = [str(error)[: len(name)]]
    assert named == [name]
