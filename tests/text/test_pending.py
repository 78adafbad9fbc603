from tests.engine.tabletop import lay_out, make
from wingspan_asia import engine
from wingspan_asia.language import speaking
from wingspan_asia.text.pending import pending_text


def to_come(state):
    return [pending_text(state, item) for item in engine.pending(state)]


def test_the_trade_then_a_pink_power_then_the_row():
    state = lay_out({"grassland": ["Rook", "Rock Pigeon", "Brown Shrike"]}, {"forest": ["Asian Koel"]})
    assert to_come(make(state, "lay eggs")) == [
        "White's trade",
        "Black's pink power may answer: Asian Koel",
        "White's brown powers, in this order: Brown Shrike, Rock Pigeon and Rook",
    ]
    with speaking("nl"):
        assert to_come(state)[0] == "De ruil van White"


def test_the_end_of_a_round():
    state = lay_out({"turns": 0, "wetland": ["Common Teal"]}, {"turns": 0}, goals=["edge"])
    assert to_come(state)[-2:] == ["Black's teal powers", "Goal 1 is scored: Tokens on the edge"]
