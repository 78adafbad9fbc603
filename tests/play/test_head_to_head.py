"""The record of two players, and its chart."""

from hypothesis import given, seed, settings
from hypothesis import strategies as st
from rich.style import Style
from rich.text import Text

from wingspan_asia.play.head_to_head import GameResult, PlayerResult, head_to_heads
from wingspan_asia.text.record_chart import WON, Band, record_chart

DECK = frozenset({"Rook", "Smew", "Twite"})


def result(*players, winners=None):
    """Each player is a name, points and birds."""
    best = max(points for _, points, *_ in players)
    won = winners or [name for name, points, *_ in players if points == best]
    return GameResult(
        tuple(PlayerResult(name, "red", n, name in won, frozenset(birds)) for name, n, *birds in players),
        DECK,
    )


def test_games_add_up_whatever_the_case_and_the_seats():
    others, record = head_to_heads(
        [
            result(("anna", 70, "Rook"), ("BEN", 60, "Smew")),
            result(("Cas", 1), ("Anna", 2)),
            result(("Anna", 99), ("Ben", 1), ("Cas", 1)),
            result(("Anna", 50, "Rook"), ("Ben", 50)),
            result(("Ben", 80, "Rook"), ("Anna", 80), winners=["Ben"]),
            result(("Anna", 3), ("Cas", 4)),
        ]
    )
    assert others.is_of(["cas", "ANNA"])
    assert not record.is_of(["Anna", "Ben", "Cas"])
    assert [(p.name, p.scores, p.wins, p.birds) for p in record.players] == [
        ("Ben", [60, 50, 80], 1, {"Smew": 1, "Rook": 1}),
        ("Anna", [70, 50, 80], 1, {"Rook": 2}),
    ]
    assert (record.games, record.shared, record.birds_seen) == (3, 1, 2)
    assert dict(record.birds) == {"Rook": 3, "Smew": 1, "Twite": 0}


def test_a_result_in_words():
    assert result(("Anna", 60), ("Ben", 70)).summary() == "Ben wins 70–60"
    assert result(("Anna", 60), ("Ben", 60), winners=["Anna"]).summary() == "Anna wins the tie, 60–60"
    assert result(("Anna", 60), ("Ben", 60)).summary() == "Anna and Ben share the win with 60"
    assert result(("Anna", 60), ("Ben", 61), ("Cas", 3)).summary() == "Ben wins with 61"


@seed(1)
@settings(max_examples=40, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.integers(0, 200), st.integers(0, 200)), min_size=1, max_size=90),
    st.integers(40, 180),
    st.integers(4, 20),
)
def test_a_chart_fits_its_box_and_marks_the_latest_wins(games, width, height):
    (record,) = head_to_heads(result(("Anna", a), ("Ben", b)) for a, b in games)
    assert sum(player.wins for player in record.players) + record.shared == len(games)
    bands = [Band(Text(p.name), Style(), p.scores, p.won) for p in record.players]
    _, lines = record_chart(bands, width, height)
    assert len(lines) <= height
    assert max(line.cell_len for line in lines) <= width
    shown = games[-(width - len("Anna ")) :]
    assert lines[-1].plain.count(WON) == sum(b >= a for a, b in shown)
