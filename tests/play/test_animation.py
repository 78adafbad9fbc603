"""The frames in which a move is told."""

import random

from tests.engine.tabletop import BIRDS, lay_out, make
from tests.play.choosing import new_hotseat, stages
from wingspan_asia import engine
from wingspan_asia.engine import events as ev
from wingspan_asia.play.animation import GLOW, PAUSE, STEP, TUMBLE, TUMBLES, animate
from wingspan_asia.play.things import RowLabel, Supply


def frames_of(state):
    return animate(engine.view(state), [event.visible_to() for event in state.log])


def play_turn(state, *moves):
    make(state, *moves)
    while not state.at_turn_start:
        engine.advance(state, state.moves[0])
    return state


def test_the_cube_walks_the_row_from_right_to_left_and_what_changed_glows():
    state = lay_out(
        {"forest": ["Azure Tit", "Willow Tit"]}, feeder=["fish", "fish", "rodent", "fruit", "seed"]
    )
    frames = frames_of(play_turn(state, "gain food", "take fish", "take fish"))
    assert [(frame.seconds, frame.seat, frame.cube) for frame in frames] == [
        (STEP, 0, RowLabel(0, "forest")),
        (PAUSE, 0, BIRDS["Willow Tit"]),
        (PAUSE, 0, BIRDS["Azure Tit"]),
    ]
    assert [frame.glow for frame in frames[:2]] == [{Supply(0, "fish")}, {BIRDS["Willow Tit"]}]
    assert frames[1].remark.text.startswith("Willow Tit: ")


def test_a_played_bird_and_its_token_glow_once():
    state = lay_out({"hand": ["Azure Tit"], "food": {"invertebrate": 1, "seed": 1}})
    (frame,) = frames_of(play_turn(state, "play Azure Tit in forest"))[:1]
    assert (frame.seconds, frame.seat, frame.cube) == (GLOW, 0, None)
    assert {BIRDS["Azure Tit"], state.content.spaces["A2"]} <= frame.glow


def test_the_feeder_tumbles_with_dice_of_one_width():
    frames = frames_of(make(lay_out(feeder=["fish"]), "gain food", "reroll feeder"))
    tumbling = [frame.feeder for frame in frames if frame.seconds == TUMBLE]
    assert len(set(tumbling)) == len(tumbling) == TUMBLES
    assert all(len(dice) == 5 and "/" not in "".join(dice) for dice in tumbling)


def test_a_roll_ends_on_the_real_dice():
    state = play_turn(lay_out({"forest": ["Forest Owlet"]}), "gain food")
    roll = next(event for event in state.log if isinstance(event, ev.DiceRolled))
    *tumbling, result = animate(state, [roll])
    assert [frame.seconds for frame in tumbling] == [TUMBLE] * TUMBLES
    assert result.remark.tone == ("good" if roll.hit else "bad")
    assert result.remark.text.startswith("White rolls [")
    assert result.remark.text.count("[") == len(roll.faces)


def test_a_hunt_turns_its_cards_one_by_one():
    state = lay_out({"forest": ["Eurasian Eagle-Owl"]}, deck=["Azure Tit", "Black Stork"])
    frames = frames_of(play_turn(state, "gain food"))
    assert [(frame.card.name, *frame.remark) for frame in frames if frame.seconds > PAUSE] == [
        ("Azure Tit", "Azure Tit, 22 cm: 22 is under 110", "good"),
        ("Black Stork", "Black Stork, 155 cm: 177 is not under 110", "bad"),
    ]


def test_nothing_is_told_of_nothing():
    assert animate(lay_out(), []) == []


def test_every_frame_of_a_game_takes_time_and_shows_no_hidden_card():
    hotseat, since = new_hotseat("mixed duet", 3), 0
    for _ in stages(hotseat, random.Random(3)):
        game = hotseat.game
        hands = [seat.hand for at, seat in enumerate(game.state.seats) if at not in hotseat.open_seats]
        events = hotseat.visible(game.events(since))
        shown = {getattr(event, "card", None) for event in game.events(since) if event.visible_to() == event}
        hidden = {card for hand in hands for card in hand} - shown
        for frame in animate(hotseat.view(), events):
            assert frame.seconds > 0
            assert hidden.isdisjoint({frame.card, *frame.glow})
        since = len(game.history)
