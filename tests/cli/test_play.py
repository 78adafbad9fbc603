import pytest

from wingspan_asia.content.settings import Settings
from wingspan_asia.saves.preferences import Preferences, save_preferences
from wingspan_asia.saves.store import list_saves

BOTH = ("asia", "base")


@pytest.fixture
def play(cli, launched):
    def start(line):
        assert cli("play", *line.split()) == (0, "", "")
        return launched["run_game"][0]

    return start


@pytest.mark.parametrize(("line", "offers"), [("", True), ("--seed 1", False)])
def test_a_seeded_game_offers_no_lesson(play, launched, line, offers):
    play(line)
    assert launched["run_game"][3] is offers


@pytest.mark.parametrize(
    ("line", "names", "bots"),
    [
        ("", "White Black", {}),
        ("--lang nl", "Wit Zwart", {}),
        ("--names Ada,[b]Bo", "Ada [b]Bo", {}),
        ("--bot easy", "White Computer", {1: "easy"}),
        ("--bot Hard --names Ada", "Ada Computer", {1: "hard"}),
        ("--bot normal --mode standard --names A,B,C", "A B C", {2: "normal"}),
        ("--mode flock", "White Black Red Green Blue Yellow", {}),
        ("--mode solo", "White Automa", {}),
        ("--mode solo --names Ada", "Ada Automa", {}),
        ("--mode solo --names Ada,automa", "Ada Automa", {}),
    ],
)
def test_the_seats_fit_the_mode(play, line, names, bots):
    game = play(line)
    assert ([seat.name for seat in game.state.seats], game.bots) == (names.split(), bots)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", Settings()),
        ("--sets Base,asia,base", Settings(sets=BOTH)),
        ("--mode flock", Settings(mode="flock", sets=BOTH)),
        ("--mode standard --scoring blue", Settings(mode="standard", scoring="blue")),
        ("--mode solo --difficulty eagle-eyed", Settings(mode="solo", difficulty="eagle_eyed")),
        ("--mode solo --difficulty eagle_eyed", Settings(mode="solo", difficulty="eagle_eyed")),
        ("--mode solo --scoring green", Settings(mode="solo", solo_goals="standard")),
        ("--mode solo --automubon", Settings(mode="solo", solo_goals="standard", automubon=True)),
        (
            "--mode solo --sets asia,oceania --raoutoma",
            Settings(mode="solo", sets=("asia", "oceania"), solo_goals="standard", raoutoma=True),
        ),
    ],
)
def test_the_options_become_settings(play, line, expected):
    assert play(line).state.mode.settings == expected


def test_a_seed_repeats_the_deal_and_no_seed_does_not(play):
    assert play("--seed -7").state == play("--seed -7").state
    assert play("").state != play("").state


def test_hands_are_as_asked_or_else_as_last_time(play):
    assert play("").hands == "hidden"
    save_preferences(Preferences(hands="open"))
    assert (play("").hands, play("--hands hidden").hands) == ("open", "hidden")


def test_a_game_is_saved_before_its_first_move_to_resume_or_replay(cli, play, launched):
    game = play("--hands hidden --bot easy")
    [save] = list_saves()
    assert cli("resume").code == cli("replay", save.path.stem).code == 0
    for again in (launched["run_game"][0], launched["run_replay"][0]):
        assert again is not game
        assert (again.state, again.hands, again.bots) == (game.state, "hidden", {1: "easy"})


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--names A,B,C", "3"),
        ("--mode flock --names A,B,C,D", "4"),
        ("--mode flock --sets asia", "base"),
        ("--mode solo --names A,B", "one name"),
        ("--mode solo --bot easy", "Automa"),
        ("--difficulty eagle", "solo"),
        ("--scoring blue", "blue scoring"),
        ("--bot best", "easy, normal or hard"),
        ("--hands up", "hidden or open"),
        ("--names Ada,ada", "ada"),
        ("--names Ada,Rook", "bird"),
        ("--names Ada,", "16"),
        ("--names Ada,\x1b[31m", "\\x1b"),
        ("--seed " + "9" * 200, "digits"),
    ],
)
def test_an_impossible_table_is_reported_before_the_missing_terminal(cli, line, complaint):
    code, out, err = cli("play", *line.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert complaint in err
    assert "terminal" not in err
