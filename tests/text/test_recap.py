import re

import pytest
from rich.cells import cell_len

from tests.engine.tabletop import CONTENT, TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.engine import events as ev
from wingspan_asia.language import ENGLISH, messages, speaking
from wingspan_asia.text.icons import use_emoji
from wingspan_asia.text.recap import recap, recap_lines
from wingspan_asia.text.recap_clauses import KINDS

NAMES = ["Anna", "Ben"]
TAILORBIRD, PIGEON, ROOK, SMEW, OWL = (
    CONTENT.birds[name] for name in ("Common Tailorbird", "Rock Pigeon", "Rook", "Smew", "Eurasian Eagle-Owl")
)
PLAY = [
    ev.ActionChosen(0, "play"),
    ev.BirdPlayed(0, TAILORBIRD, "forest", 2),
    ev.EggDiscarded(0, ROOK),
    ev.FoodPaid(0, ("seed", "seed"), 0),
    ev.TokenPlaced(0, "C4", "seed"),
    ev.FoodGained(0, "fish", "feeder"),
]
LAY = [
    ev.ActionChosen(0, "eggs"),
    ev.EggLaid(0, ROOK),
    ev.PowerUsed(0, OWL),
    ev.PreyTurnedOver(0, SMEW, 62, 62, 50, False),
    ev.CardsDiscarded(0, (SMEW,)),
    ev.PowerUsed(0, PIGEON),
    *[ev.EggLaid(0, PIGEON)] * 2,
    ev.EggLaid(1, TAILORBIRD),
]


@pytest.mark.parametrize(
    ("events", "cells", "text"),
    [
        (PLAY, 70, "Anna played Common Tailorbird on C4, took 🐟, paid 2🌾 🥚."),
        (PLAY, 52, "Anna played Tailorbird on C4, took 🐟, paid 2🌾 🥚."),
        (PLAY, 46, "Anna played Tailorbird on C4, took 🐟 (+1)"),
        (PLAY, 30, "l: what happened"),
        (PLAY, 15, ""),
        (LAY, 70, "Anna laid 3🥚, missed Smew (62 cm); Ben laid 🥚."),
        (LAY, 41, "Anna laid 3🥚; Ben laid 🥚 (+1 more)"),
        ([ev.EggLaid(0, ROOK), ev.EggLaid(1, SMEW)], 70, "Anna laid 🥚, as did Ben."),
        (LAY, 32, "Anna laid 3🥚; Ben laid 🥚 (+1)"),
        ([ev.ActionChosen(1, "food")], 70, "Ben took no food."),
        ([ev.TurnStarted(0, 1, 8)], 70, ""),
    ],
)
def test_the_least_important_clauses_go_first(emoji, events, cells, text):
    assert recap(NAMES, events, cells) == text


def test_each_power_gets_a_line_with_what_the_other_player_got(emoji):
    assert [line.text for line in recap_lines(NAMES, LAY)] == [
        "Anna laid 🥚.",
        "Eurasian Eagle-Owl: Anna missed Smew (62 cm).",
        "Rock Pigeon: Anna laid 2🥚; Ben laid 🥚.",
    ]


def test_it_follows_the_language_and_the_emoji_setting(emoji):
    assert "🐟" in recap(NAMES, PLAY, 99)
    use_emoji(False)
    with speaking("nl"):
        assert (
            recap(NAMES, PLAY, 70) == "Anna speelde Snijdervogel op C4, pakte 1 vis, betaalde 2 zaden, 1 ei."
        )


def test_only_a_card_from_the_tray_is_named():
    draws = [ev.CardDrawn(0, ROOK, "tray"), ev.CardDrawn(0, SMEW, "deck", seen_by=(0,))]
    assert recap(NAMES, draws, 70) == "Anna drew Rook and 1 from the deck."


def test_every_kind_of_clause_has_its_words():
    assert set(KINDS) <= messages(ENGLISH, "recap").keys()


@pytest.mark.parametrize("table", TABLES)
def test_the_turns_of_a_whole_game_fit_and_keep_their_secrets(table, each_language):
    turns = [[]]
    for state, move in random_game(table, seed=len(each_language + table)):
        for event in engine.apply(state, move)[1]:
            turns += [[]] * isinstance(event, ev.TurnStarted)
            turns[-1].append(event)
    names = [seat.name for seat in state.seats]
    for events in turns:
        public = [event.visible_to() for event in events]
        lines = recap_lines(names, events)
        assert lines
        assert lines == recap_lines(names, public)
        assert not any(re.search(r"[{}]|  |None| [.,;]", line.text) for line in lines), lines
        for cells in (0, 20, 60, 150):
            assert cell_len(text := recap(names, events, cells)) <= cells
            assert text == recap(names, public, cells)
