import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.saves.playing import data_of, edit, play_on, played, resumed, saved
from tests.strategies import CHARACTERS
from wingspan_asia import engine
from wingspan_asia.engine import winners
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import languages, speaking
from wingspan_asia.play import saved_turns
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.timeline import Timeline
from wingspan_asia.saves import reading
from wingspan_asia.saves.reading import load, load_data
from wingspan_asia.saves.store import list_saves
from wingspan_asia.saves.writing import SaveEncoder
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.questions import prompt


def in_mid_turn():
    """A game whose open turn has two moves or more."""
    return next(game for game in map(played, range(40, 90)) if len(data_of(game)["turns"][-1]["moves"]) > 1)


def test_loading_plays_only_the_last_turn(monkeypatch):
    data, opened, read_position = data_of(played(100)), [], reading.read_position
    for module in (reading, saved_turns):
        monkeypatch.setattr(module, "read_position", lambda *args: opened.append(1) or read_position(*args))
    game = load_data(data).game
    assert len(opened) == 1
    assert game.state_before(3) == played(100).state_before(3)
    assert game.state_before(4) == played(100).state_before(4)
    assert len(opened) == 2


@pytest.mark.parametrize("move", ["place reset", "fly away", "\x1b[2J"])
def test_a_move_that_no_longer_applies_resumes_just_before_it(move):
    game = in_mid_turn()
    path = saved(game)
    edit(path, lambda data: data["turns"][-1]["moves"][-1].update(move=move))
    loaded, [notice] = resumed(path)
    assert loaded.state == game.state_before(len(game.history) - 1)
    assert "just before it" in notice
    assert notice.isprintable()


def test_an_unusable_position_is_reached_from_the_one_before():
    game = in_mid_turn()
    data = data_of(game)
    data["turns"][-1]["position"]["tray"] = ["Dodo"]
    loaded = load_data(data)
    assert (loaded.game.state, loaded.notices) == (game.state, [])
    assert data_of(loaded.game) == data_of(game)


@pytest.mark.parametrize("turn", [0, 2])
@pytest.mark.parametrize(
    ("damage", "start_is_known"),
    [
        (lambda turn: turn["moves"][0].update(move="place reset"), True),
        (lambda turn: turn["moves"][-1].update(seat=1 - turn["moves"][-1]["seat"]), True),
        (lambda turn: turn["position"].update(tray=["Dodo"]), False),
        (lambda turn: turn.update(position=data_of(played(0, "standard"))["turns"][0]["position"]), False),
    ],
)
def test_an_older_turn_that_no_longer_plays_is_the_only_gap(turn, damage, start_is_known):
    path, original = saved(played(60)), played(60)
    edit(path, lambda data: damage(data["turns"][turn]))
    game, notices = resumed(path)
    assert (game.state, notices) == (original.state, [])
    start, end = list(game.positions)[turn : turn + 2]
    known = [at for at in range(61) if game.has_state(at)]
    assert known == [at for at in range(61) if not start + start_is_known <= at < end]
    assert [game.state_before(at) for at in known] == [original.state_before(at) for at in known]
    assert Timeline(game).first == known[0]
    hotseat = Hotseat(game)
    while (index := hotseat.choice_to_undo()) is not None:
        hotseat.go_back(index, hotseat.consent_for(index))
    assert len(game.history) == known[0]
    assert resumed(saved(game, 3))[0].state == game.state


@pytest.mark.parametrize("name", ["\x1b[31mAda", "Zebra Dove", "A" * 17, "", "bo"])
def test_names_are_checked_like_typed_ones(name):
    data = json.loads(SaveEncoder().encode(played(20)).replace(b'"Ada"', json.dumps(name).encode()))
    with pytest.raises(WingspanError) as refusal:
        load_data(data)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    "event",
    [
        None,
        ["lay", 0, {}, None],
        ["lay", 9, {"bird": "Zebra Dove"}, None],
        ["lay", 0, {"bird": "\x1b[2J"}, None],
        ["goal", -1, {"round": 1, "goal": "nothing", "counts": [1], "points": "x"}, None],
    ],
)
def test_an_event_that_makes_no_sense_is_left_out(event):
    data = data_of(played(30))
    data["turns"][1]["moves"][0]["events"].append(event)
    loaded = load_data(data)
    assert loaded.game.history == played(30).history
    assert "left out" in loaded.notices[0]


@pytest.mark.parametrize(
    "change", [{"hands": "up"}, {"bots": {"2": "easy"}}, {"bots": {"1": "best"}}, {"turns": []}]
)
def test_the_damaged_place_is_named(change):
    with pytest.raises(WingspanError, match=f"damaged at '{next(iter(change))}"):
        load_data(data_of(played()) | change)


WORDS = st.sampled_from(["Ada", "Rock Pigeon", "Forester", "fish", "forest", "over", "flock", "undo", "A1"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text(CHARACTERS, max_size=4)
    | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


def places(value, trail=()):
    """The trail to every value, but for the long tails of the decks."""
    if isinstance(value, dict | list):
        keys = list(value) if isinstance(value, dict) else range(2 if len(value) > 12 else len(value))
        for key in keys:
            yield (*trail, key)
            yield from places(value[key], (*trail, key))


def use_in_every_way(path):
    with suppress(WingspanError):
        game = load(path).game
        names = [seat.name for seat in game.state.seats]
        for code in languages():
            with speaking(code):
                for seat in range(len(names)):
                    lines = log_lines(
                        names, [event.visible_to(seat) for event in game.events()], verbose=True
                    )
                    assert all(line.text.isprintable() for line in lines)
        for state in map(game.state_before, filter(game.has_state, range(len(game.history) + 1))):
            assert state.over or prompt(state, engine.question(state))
        assert winners(play_on(game, 5).state)
        assert SaveEncoder().encode(game)


@pytest.mark.parametrize("mode", ["duet", "solo"])
@pytest.mark.slow_after(1)
def test_whatever_value_is_changed_only_the_product_s_errors_come_out(mode, home):
    text = SaveEncoder().encode(played(22, mode))
    path = home / "saves" / "fuzzed.json"
    path.parent.mkdir()

    @settings(max_examples=60)
    @given(st.sampled_from(list(places(json.loads(text)))), VALUES, st.booleans())
    def change(trail, value, remove):
        data = parent = json.loads(text)
        for key in trail[:-1]:
            parent = parent[key]
        parent[trail[-1]] = value
        if remove:
            del parent[trail[-1]]
        path.write_text(json.dumps(data))
        assert len(list_saves()) == 1
        use_in_every_way(path)

    change()


@given(st.floats(0, 1), st.binary(max_size=4), st.integers(0, 4))
def test_whatever_bytes_are_changed_only_the_product_s_errors_come_out(tmp_path, where, noise, cut):
    text = SaveEncoder().encode(played(22))
    at = int(where * len(text))
    (path := tmp_path / "fuzzed.json").write_bytes(text[:at] + noise + text[at + cut :])
    use_in_every_way(path)


def test_a_resumed_game_remembers_the_cards_that_were_taken_openly():
    def shown(state):
        return [seat.shown for seat in state.seats]

    game = played(100)
    loaded = load_data(data_of(game)).game
    assert any(shown(game.state))
    for index in (70, 100):
        assert shown(loaded.state_before(index)) == shown(game.state_before(index))
