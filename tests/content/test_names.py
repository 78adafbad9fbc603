import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wingspan_asia.content.names import Names, fold
from wingspan_asia.errors import WingspanError

BIRDS = Names.of(["Zebra Dove", "Olive-Backed Sunbird", "Pallas's Gull", "Indische koël", "Finch", "Canary"])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  ZEBRA\xa0dove ", "Zebra Dove"),
        ("zebra_doves", "Zebra Dove"),
        ("olive backed sunbird", "Olive-Backed Sunbird"),
        ("Olivebacked Sunbird", "Olive-Backed Sunbird"),
        ("Olive–Backed Sunbird", "Olive-Backed Sunbird"),
        ("Pallas’s Gull", "Pallas's Gull"),
        ("Pallas´s Gull", "Pallas's Gull"),
        ("pallass gull", "Pallas's Gull"),
        ("indische koel", "Indische koël"),
        ("Indische koe\u0308l", "Indische koël"),
        ("Finches", "Finch"),
        ("canaries", "Canary"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, name):
    assert BIRDS.find(typed) == name


def test_a_name_wins_over_another_names_plural():
    names = Names({"turns": 0, "turn": 1})
    assert (names.get("Turns"), names.get("turn"), "turns" in names) == (0, 1, True)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Zebra Dvoe", "no bird 'Zebra Dvoe'; did you mean Zebra Dove?"),
        ("sunbird", "no bird 'sunbird'; did you mean Olive-Backed Sunbird?"),
        ("\x1b[2J", "no bird '\\x1b[2J'; choose from Zebra Dove, Olive-Backed Sunbird, Pallas's Gull,"),
    ],
)
def test_a_typo_is_refused_with_what_to_type(typed, message):
    with pytest.raises(WingspanError) as caught:
        BIRDS.find(typed, "errors.unknown.bird")
    assert str(caught.value).startswith(message)


def test_an_error_quotes_only_the_start_of_a_long_text():
    assert len(str(BIRDS.refusal("x" * 100_000))) < 200


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(st.characters(max_codepoint=0x24F)))
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)
