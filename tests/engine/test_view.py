from collections import Counter
from dataclasses import fields, is_dataclass

import pytest

from tests.engine.tabletop import TABLES, events, lay_out, make, names, options, random_game
from wingspan_asia import engine
from wingspan_asia.content.records import Card
from wingspan_asia.engine import birds_in, bonus_cards_in, revealed, sample, view
from wingspan_asia.engine.state import Frame

TRAY = ["Brant", "Mallard", "Osprey"]


def known(seen):
    """All that the engine will tell about a view."""
    return seen, seen.moves, engine.question(seen), engine.pending(seen), engine.refused(seen)


def cards_in_frames(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, Frame) and is_dataclass(value):
        for field in fields(value):
            yield from cards_in_frames(getattr(value, field.name))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from cards_in_frames(item)


def hidden_from(state, seat):
    seen = view(state, seat)
    remembered = {card for other in seen.seats for card in other.shown}
    return {*birds_in(state), *bonus_cards_in(state)} - {*birds_in(seen), *bonus_cards_in(seen), *remembered}


@pytest.mark.parametrize("table", TABLES)
def test_other_hidden_cards_and_other_luck_give_the_same_view(table):
    for at, (state, _) in enumerate(random_game(table, 3)):
        seat = engine.question(state).seat
        if at % 7 == 0:
            seen = view(state, seat)
            other = sample(seen, at)
            assert known(view(other, seat)) == known(seen)
            assert Counter(birds_in(other)) == Counter(birds_in(state))
            assert Counter(bonus_cards_in(other)) == Counter(bonus_cards_in(state))


@pytest.mark.parametrize("table", ["duet", "mixed duet", "standard", "solo"])
def test_no_hidden_card_is_named_by_a_view_or_its_events(table):
    for state, move in random_game(table, 4):
        after, happened = engine.apply(state, move)
        if after.over:
            break
        # What was in sight before the move, or has been shown by it, is no secret.
        secret = hidden_from(state, 0) & hidden_from(after, 0)
        seen = view(after, 0)
        assert not secret & set(cards_in_frames(seen.stack))
        if not any(event.kind in ("hunt", "score_bonus", "reshuffle", "automa_card") for event in happened):
            told = repr((known(seen), [event.visible_to(0) for event in happened]))
            assert not [card for card in secret if repr(card.name) in told or f"={card.name}," in told]


def test_a_card_taken_from_the_tray_is_in_every_sample_but_one_from_the_deck_is_not():
    start = lay_out({"wetland": ["Smew", "Canvasback"], "hand": ["Rook"]}, tray=TRAY)
    state = make(start, "draw cards", "draw Osprey", "draw from deck")
    seen = view(state, 1)
    assert names(seen.seats[0].hand) == ["?"] * 3
    hands = [set(names(sample(seen, seed).seats[0].hand)) for seed in range(4)]
    assert set.intersection(*hands) == {"Osprey"}


def test_a_view_does_not_tell_which_card_was_tucked():
    seen = []
    for card in ("Osprey", "Rook"):
        state = lay_out({"wetland": ["Red-Winged Blackbird"], "hand": ["Rook"]}, tray=TRAY)
        make(state, "draw cards", "draw Osprey", f"tuck {card} under Red-Winged Blackbird")
        seen.append((view(state, 1), view(state, 1).seats[0].shown))
    assert seen[0] == seen[1]


def recalled_and_live(state):
    recalled = state.copy()
    engine.recall_shown(recalled, state.log)
    return [[names(seat.shown) for seat in each.seats] for each in (recalled, state)]


def test_the_log_does_not_tell_who_kept_which_card_of_a_draft():
    white = {"hand": ["American Oystercatcher"], "food": {"invertebrate": 2}}
    state = make(lay_out(white, mode="standard", tray=TRAY), "play American Oystercatcher in wetland")
    make(state, "draw Brant", "draw Mallard", "draw Osprey")
    while engine.topic(state) == "draft":
        engine.advance(state, state.moves[0])
    assert state.seats[0].hand
    assert recalled_and_live(state) == [[[], []]] * 2


def test_a_choice_among_drawn_cards_leaves_the_rest_of_the_hand_remembered():
    state = make(
        lay_out({"wetland": ["Audouin's Gull"]}, sets=["asia", "base", "europe"], tray=TRAY), "draw cards"
    )
    make(state, "draw Osprey", "use Audouin's Gull")
    engine.advance(state, state.moves[0])
    assert events(state, "tuck")
    assert recalled_and_live(state) == [[["Osprey"], []]] * 2


@pytest.mark.parametrize("table", ["mixed duet", "standard", "solo"])
def test_the_remembered_cards_are_in_the_hand_and_follow_from_the_log(table):
    log, remembered = [], 0
    for state, move in random_game(table, 5):
        assert all(set(seat.shown) <= set(seat.hand) for seat in state.seats)
        if state.at_turn_start:
            recalled = state.copy()
            engine.recall_shown(recalled, log)
            assert [seat.shown for seat in recalled.seats] == [seat.shown for seat in state.seats]
            remembered += len(state.seats[0].shown)
        log += engine.apply(state, move)[1]
    assert remembered


def test_a_view_has_no_seed_and_no_fixed_rolls():
    chance = view(lay_out(seed=99, rolls=["fish"]), 0).chance
    assert (chance.seed, chance.rolls, chance.counters) == (0, (), {})


def test_a_secret_question_shows_its_moves_to_its_own_seat_alone():
    state = lay_out({"hand": ["Indian Vulture", "Rook"]}, tray=TRAY)
    assert "play Indian Vulture in grassland" in options(view(state, 0))
    assert known(view(state, 1)) == known(view(lay_out({"hand": ["Twite", "Smew"]}, tray=TRAY), 1))


def test_cards_being_shared_out_are_hidden():
    state = make(lay_out({"wetland": ["Mandarin Duck"], "turns": 0}, {"turns": 0}), "use Mandarin Duck")
    assert names(view(state, 1).seats[0].held) == ["?"] * 5
    assert "?" not in names(view(state, 0).seats[0].held)


def test_bonus_cards_shown_to_a_vulture_stay_hidden_from_the_rest():
    players = {"White": {"grassland": ["Indian Vulture"]}, "Black": {}, "Red": {"bonus": ["Forester"]}}
    state = lay_out(mode="standard", round=4, players={k: v | {"turns": 0} for k, v in players.items()})
    make(state, "use Indian Vulture")
    assert "copy Forester" in options(view(state, 0))
    assert "Forester" not in names(cards_in_frames(view(state, 1).stack))


def test_a_gift_is_seen_by_giver_and_receiver():
    players = {"White": {"forest": ["Satyr Tragopan"], "hand": ["Rook"]}, "Black": {}, "Red": {}}
    state = make(lay_out(mode="standard", players=players), "gain food", "skip", "skip", "give Rook to Red")
    (gift,) = events(state, "give")
    assert names(gift.visible_to(seat).card for seat in range(3)) == ["Rook", None, "Rook"]


def test_the_log_does_not_tell_whether_an_extra_bird_could_have_been_played():
    logs = []
    for card in ("Black Vulture", "Brant"):
        state = lay_out(
            {"hand": ["Small Minivet", card], "food": {"invertebrate": 1}}, tray=[None] * 3, rest="out"
        )
        make(state, "play Small Minivet in forest", "place A1")
        logs.append((state if state.at_turn_start else make(state, "skip")).log)
    assert logs[0] == logs[1]


def test_a_sample_depends_on_its_seed_and_can_be_played_on():
    seen = view(lay_out({"hand": ["Rook"]}, {"hand": ["Twite", "Smew"]}), 1)
    assert sample(seen, 1) == sample(seen, 1)
    assert sample(seen, 1).tables[0].deck != sample(seen, 2).tables[0].deck
    assert names(sample(seen, 1).seats[1].hand) == ["Twite", "Smew"]
    assert "gain food" in options(sample(seen, 1))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [(["draw cards", "draw from deck"], True), (["gain food", "take fish"], False), (["reset feeder"], True)],
)
def test_which_moves_reveal_luck(moves, expected):
    state = lay_out({"reset": 1})
    assert revealed(state.copy(), make(state, *moves)) == expected
