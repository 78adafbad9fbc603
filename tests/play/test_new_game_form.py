import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.saves.playing import CONTENT
from wingspan_asia.content.settings import Settings
from wingspan_asia.play.new_game_form import ANSWERS, PLAYERS, NewGameForm


def answer(form, **answers):
    for question, value in answers.items():
        form.choose(question, value)
    return " ".join(form.questions())


def test_only_what_applies_is_asked_and_counts():
    form = NewGameForm(CONTENT)
    assert answer(form, mode="solo") == "mode sets difficulty goals"
    assert answer(form, goals="standard", scoring="blue", automubon="with").endswith("scoring automubon")
    assert answer(form, mode="standard", seats="5", first="5") == "mode seats sets scoring first hands"
    assert form.settings == Settings(mode="standard", scoring="blue")
    assert answer(form, mode="duet") == "mode sets first hands"
    assert (form.settings, form.seats, form.answers()["first"]) == (Settings(), 2, "random")


def test_bots_get_names_of_their_own_and_nobody_may_be_the_automa():
    form = NewGameForm(CONTENT, ["automa"])
    form.set_player(1, "hard")
    assert "hands" not in form.questions()
    form.set_player(0, "easy")
    assert (form.names, form.name_faults()) == (["Computer 1", "Computer"], {})
    answer(form, mode="solo")
    assert (form.bots, list(form.name_faults())) == ({}, [0])


def test_a_colour_for_a_name_undoes_the_last_choice_but_not_the_next():
    form = NewGameForm(CONTENT, ["Anna", "Ben"], ["green", "pink"])
    form.set_name(1, "Zwart")
    assert form.colors == ("green", "black")
    assert "green" not in form.free_colors(1)
    form.set_color(1, "red")
    assert form.colors == ("green", "red")


ANY_CHOICES = st.fixed_dictionaries(
    {},
    optional={
        question: st.sampled_from([*answers, "nonsense"])
        for question, answers in {**ANSWERS, "player_1": PLAYERS, "player_2": PLAYERS}.items()
    },
)


@settings(max_examples=40)
@given(ANY_CHOICES, st.lists(st.sampled_from(["", "red", "mauve"]), max_size=9))
def test_whatever_was_kept_starts_a_game_and_is_kept_again(choices, colors):
    form = NewGameForm(CONTENT, [], colors, choices)
    game = form.start()
    again = NewGameForm(CONTENT, form.kept_names(), form.kept_colors(), form.kept_choices())
    assert (again.answers(), again.bots, again.colors) == (form.answers(), game.bots, game.colors)


@pytest.mark.parametrize(
    ("kept", "sets"), [("both", ("asia", "base")), ("base,oceania", ("base", "oceania")), ("mars", ("asia",))]
)
def test_the_sets_are_remembered(kept, sets):
    form = NewGameForm(CONTENT, choices={"sets": kept})
    assert NewGameForm(CONTENT, choices=form.kept_choices()).settings.sets == sets


def test_sets_that_cannot_be_played_are_refused():
    form = NewGameForm(CONTENT, ["Kea"])
    form.tick("asia", False)
    assert form.table_fault() == "Tick at least one set."
    form.tick("europe", True)
    assert "Europe is an expansion" in form.table_fault()
    form.choose("mode", "flock")
    assert (form.settings.sets, form.table_fault(), form.name_faults()) == (
        ("asia", "base", "europe"),
        None,
        {},
    )
    form.tick("oceania", True)
    assert list(form.name_faults()) == [0]


def test_raoutoma_is_an_answer_only_with_oceania():
    choices = {"mode": "solo", "goals": "standard", "automubon": "raoutoma"}
    assert not NewGameForm(CONTENT, choices=choices).settings.raoutoma
    settings = NewGameForm(CONTENT, choices=choices | {"sets": "asia,oceania"}).settings
    assert (settings.raoutoma, settings.automubon) == (True, False)
