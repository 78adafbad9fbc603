"""A game in play needs no screen."""

import subprocess
import sys

from tests.saves.playing import CONTENT, play_on, played
from wingspan_asia.engine import FACE_DOWN, score
from wingspan_asia.engine.events import ActionChosen, EggLaid
from wingspan_asia.engine.moves import ForestAction, GrasslandAction
from wingspan_asia.play.autofill import can_fill, fill
from wingspan_asia.play.game_record import GameRecord
from wingspan_asia.play.hotseat import Hotseat
from wingspan_asia.play.new_game import rematch
from wingspan_asia.play.news import changed_things, recent_events
from wingspan_asia.play.round_summary import summarize_round
from wingspan_asia.position.data import read_position

PLAYERS = {
    "Ada": {"hand": ["Smew"], "forest": ["Azure Tit", "Willow Tit"]},
    "Bo": {"hand": ["Twite"], "forest": ["Common Iora"]},
}


def hotseat_with(players=PLAYERS, **table):
    game = GameRecord.from_state(read_position(CONTENT, {"sets": ["asia", "base"], "players": players}))
    for name, value in table.items():
        setattr(game, name, value)
    return Hotseat(game)


def lay_eggs(hotseat):
    hotseat.play(GrasslandAction())
    assert can_fill(hotseat.question)
    hotseat.play(*fill(hotseat.deciders_view()))


def test_no_module_of_the_package_loads_a_screen():
    script = (
        "import importlib, pkgutil, sys, wingspan_asia.play as play\n"
        "for module in pkgutil.iter_modules(play.__path__, 'wingspan_asia.play.'):\n"
        "    importlib.import_module(module.name)\n"
        "print([name for name in ('textual', 'wingspan_asia.tui') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_bots_move_is_played_only_at_the_turn_that_it_was_chosen_for():
    hotseat = hotseat_with(bots={1: "easy"})
    assert hotseat.bot_turn() is None
    lay_eggs(hotseat)
    turn, made = hotseat.bot_turn(), len(hotseat.game.history)
    move = turn.choose()
    assert hotseat.play_for_bot(turn, move)
    assert hotseat.game.history[made].move == str(move)
    hotseat.go_back(hotseat.turn_to_undo())
    assert not hotseat.play_for_bot(turn, move)
    assert hotseat.game.history == []


def test_hints_use_and_explain_a_hand_only_while_it_shows():
    bo = {"hand": ["Twite"], "forest": ["Asian Koel", "Black Stork"], "grassland": ["Zebra Dove"]}
    hotseat = hotseat_with({"Ada": {"hand": ["Smew"], "forest": ["Azure Tit"]}, "Bo": bo}, hands="hidden")
    hotseat.show_hand()
    hotseat.play(GrasslandAction())
    hidden = hotseat.hint_request()
    assert hidden.view().seats[1].hand == [FACE_DOWN]
    assert {(len(hint.steps), *hint.reasons, hint.next_turn) for hint in hidden.hints()} == {(1, "")}
    hotseat.show_hand()
    hotseat.show_hand()
    shown = hotseat.hint_request()
    assert [seat.hand for seat in shown.view().seats] == [[FACE_DOWN], [CONTENT.birds["Twite"]]]
    assert all(hint.reasons for hint in shown.hints())
    assert (hotseat.may_show(hidden), hotseat.may_show(shown)) == (False, True)
    hotseat.play(hotseat.question.moves[0])
    assert not hotseat.may_show(shown)


def test_the_other_players_turn_is_news():
    hotseat = hotseat_with()
    lay_eggs(hotseat)
    news = recent_events(hotseat, hotseat.seat_in_front).news
    laid = [event.bird for event in news if isinstance(event, EggLaid)]
    assert (hotseat.seat_in_front, len(laid)) == (1, 2)
    assert changed_things(hotseat.view(), news) == set(laid)


def test_eggs_that_are_laid_one_by_one_are_all_news():
    hotseat = hotseat_with({"Ada": PLAYERS["Ada"] | {"grassland": ["Rook"], "food": {"seed": 1}}, "Bo": {}})
    hotseat.play(GrasslandAction())
    for _ in range(2):
        hotseat.play(hotseat.question.moves[0])
    assert hotseat.question.cause == "trade"
    assert sum(isinstance(event, EggLaid) for event in recent_events(hotseat, 0).news) == 2


def test_a_round_summary_leaves_bonus_cards_out():
    ada = {"turns": 1, "bonus": ["Forester"], "forest": ["Azure Tit", "Willow Tit", "Brambling"]}
    game = hotseat_with({"Ada": ada, "Bo": {"turns": 0}}).game
    while game.state.round == 1:
        play_on(game, 1)
    summary, points = summarize_round(game, 1), score(game.state, 0)
    assert points.bonus == 4
    assert (summary.results[0].total, summary.next_round.round) == (points.total - 4, 2)


def test_a_rematch_keeps_the_table_and_deals_anew():
    old = played(10, "solo")
    old.hands = "hidden"
    new = rematch(old)
    assert [seat.name for seat in new.state.seats] == [seat.name for seat in old.state.seats]
    assert (new.state.mode.settings, new.hands, new.history) == (old.state.mode.settings, "hidden", [])
    assert new.state.chance.seed != old.state.chance.seed


def test_an_action_is_no_news_while_its_gain_is_still_to_be_picked():
    hotseat = hotseat_with()
    hotseat.play(ForestAction())
    assert not any(isinstance(event, ActionChosen) for event in recent_events(hotseat, 0).events)
    hotseat.play(hotseat.question.moves[0])
    assert any(isinstance(event, ActionChosen) for event in recent_events(hotseat, 0).events)


def test_nor_while_a_new_feeder_is_offered_before_the_gain():
    players = {"Ada": {"forest": ["Azure Tit"], "food": {"fish": 1}}, "Bo": {}}
    state = read_position(CONTENT, {"sets": ["asia", "oceania"], "players": players})
    hotseat = Hotseat(GameRecord.from_state(state))
    hotseat.play(ForestAction())
    assert "discard fish" in map(str, hotseat.question.moves)
    assert not any(isinstance(event, ActionChosen) for event in recent_events(hotseat, 0).events)
