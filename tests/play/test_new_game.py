"""Who starts, and in which colours."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.saves.playing import CONTENT, TABLES, play_on, played, resumed, saved
from wingspan_asia.engine import score, winners
from wingspan_asia.play import new_game
from wingspan_asia.play.new_game import rematch, settings_for, start_game
from wingspan_asia.text.player_colors import PLAYER_COLORS, colors_for


def starter(game):
    game = game.copy()
    while game.state.phase == "setup":
        play_on(game, 1)
    return game.state.first


@pytest.mark.parametrize("mode", ["duet", "standard", "flock"])
def test_any_seat_can_be_made_to_start(mode):
    seats = list(range(len(TABLES[mode])))
    games = [start_game(CONTENT, settings_for(mode), TABLES[mode], 1, first=seat) for seat in seats]
    assert [starter(game) for game in games] == seats
    assert games[starter(played(0, mode))].state.chance.seed == 1


def test_the_loser_starts_the_rematch_in_the_same_colours():
    old = played(1000)
    old.colors = ("red", "")
    [winner] = winners(old.state)
    new = rematch(old)
    assert (starter(new), new.colors) == (1 - winner, ("red", ""))


@pytest.mark.parametrize("first", [0, 1])
def test_after_a_shared_win_the_other_player_starts(monkeypatch, first):
    old = play_on(start_game(CONTENT, settings_for("duet"), TABLES["duet"], 1, first=first), 80)
    monkeypatch.setattr(new_game, "winners", lambda state: [0, 1])
    monkeypatch.setattr(new_game, "score", lambda state, seat: score(state, 0))
    assert starter(rematch(old)) == 1 - first


def test_colours_are_saved_and_a_save_without_them_has_none():
    game = played(3)
    assert resumed(saved(game))[0].colors == ()
    game.colors = ("", "green")
    assert resumed(saved(game))[0].colors == ("", "green")


@pytest.mark.parametrize(
    ("names", "chosen", "colors"),
    [
        (["Anna", "Ben"], [], ("white", "purple")),
        (["ZWART", "White", "rood"], [], ("black", "white", "red")),
        (["Anna", "Wit"], [], ("purple", "white")),
        (["Black", "Zwart"], [], ("black", "white")),
        (["Black", "Ben"], ["mauve", "black", "red"], ("white", "black")),
    ],
)
def test_a_choice_goes_before_a_name(names, chosen, colors):
    assert colors_for(names, chosen) == colors


words = st.sampled_from([*PLAYER_COLORS, "", "Anna", "Zwart"])


@given(st.lists(words, max_size=7), st.lists(words, max_size=9))
def test_no_two_players_share_a_colour(names, chosen):
    assert len(set(colors_for(names, chosen)) & set(PLAYER_COLORS)) == len(names)
