"""The results of saved games."""

from tests.saves.playing import VERSION_1, edit, play_on, played, saved
from wingspan_asia.engine import score
from wingspan_asia.saves.disk import backup_of
from wingspan_asia.saves.results import all_results
from wingspan_asia.saves.store import read_game

TO_THE_END = 9999


def points(game):
    return [score(game.state, seat).total for seat in range(len(game.state.seats))]


def listed_points():
    return [[player.points for player in result.players] for result in all_results()[0]]


def test_games_are_in_the_order_of_their_names_and_one_begun_in_version_1_counts():
    old, new = play_on(read_game(VERSION_1 / "duet.json"), TO_THE_END), played(TO_THE_END)
    for game, name in ((new, "2025-03-09-2015-duet"), (old, "2025-03-08-2015-duet-2")):
        path = saved(game)
        path.rename(path.with_stem(name))
    assert listed_points() == [points(old), points(new)]


def test_damaged_saves_are_counted_and_unfinished_ones_are_not():
    saved(played(5))
    good, no_turns, not_over = (saved(played(n)) for n in (TO_THE_END, TO_THE_END, 5))
    cut_short = saved(played(len(played(TO_THE_END).history) - 1), last_moves=1)
    cut_short.write_bytes(cut_short.read_bytes()[:5000])
    assert backup_of(cut_short).exists()
    edit(no_turns, lambda data: data.update(turns=[]))
    edit(not_over, lambda data: data["summary"].update(over=True))
    good.with_stem("rubbish").write_bytes(b"\xff{")
    results, damaged = all_results()
    assert (len(results), damaged) == (1, 4)


def test_a_changed_file_is_read_again():
    first, second = played(TO_THE_END), played(TO_THE_END, "solo")
    path = saved(first)
    assert listed_points() == [points(first)]
    saved(second).replace(path)
    assert listed_points() == [points(second)]
