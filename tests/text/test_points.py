from tests.engine.tabletop import BIRDS, CONTENT, deal, lay_out
from wingspan_asia.engine import view
from wingspan_asia.text.points import explain_bonus, explain_goal, explain_score, outline

WHITE = {
    "grassland": [{"bird": "Rook", "eggs": 2, "tucked": 1, "cached": {"fish": 2, "seed": 1}}, "Brown Shrike"],
    "bonus": ["Pellet Dissector"],
    "tokens": ["A1", "A2", "D4"],
    "food": {"seed": 2},
}


def lines(part):
    return ["  " * depth + text for depth, text in outline(part)]


def test_a_score_goes_down_to_birds_and_spaces():
    whole = explain_score(lay_out(WHITE), 0)
    parts = {part.key: part for part in whole.parts}
    assert {key: part.value for key, part in parts.items()} == {
        "birds": 7,
        "bonus": 3,
        "goals": 0,
        "eggs": 2,
        "cached": 3,
        "tucked": 1,
        "map": 2,
    }
    assert lines(whole)[:2] == ["White: 18 points", "  For a tie: 2 food left."]
    assert lines(parts["birds"]) == ["Birds: 7 points", "  Rook: 1 point", "  Brown Shrike: 6 points"]
    assert lines(parts["map"]) == [
        "Largest group: 2 points",
        "  Linked: A1 and A2.",
        "  Not in this group: D4.",
    ]
    assert parts["map"].spaces == ("A1", "A2")
    assert parts["eggs"].birds == (BIRDS["Rook"],)


def test_a_bonus_card_shows_its_count_and_its_next_step():
    part = explain_bonus(lay_out(WHITE), 0, CONTENT.bonus_cards["Pellet Dissector"])
    assert lines(part)[0] == "Pellet Dissector: 3 points"
    assert lines(part)[-3:] == ["  It counts 2 now.", "  With 2 more it pays 6 points.", "  Rook (2 fish): 2"]


def test_another_seats_bonus_card_stays_unnamed():
    text = lines(explain_score(view(lay_out(WHITE), 1), 0))
    assert text[0] == "White: 15 points"
    assert "    A hidden bonus card: ?" in text
    assert "Pellet" not in "".join(text)


def test_a_goal_still_to_come_shows_the_tokens_that_count():
    part = explain_goal(lay_out(WHITE, {"tokens": ["F1"]}, goals=["edge"]), 1, 0)
    assert (part.label, part.value, part.spaces) == ("Goal 1, Tokens on the edge", 2, ("A1", "A2"))
    assert part.details[-1] == "So far: White 2, Black 1. That would score 2 points."


def test_a_scored_goal_keeps_the_counts_of_then():
    state = lay_out({"turns": 0, "tokens": ["A1"]}, {"turns": 0}, goals=["edge"])
    state.seats[1].tokens = frozenset({"F1", "F2"})
    part = explain_goal(state, 1, 0)
    assert (part.value, part.details[-1]) == (2, "When it was scored: White 1, Black 0.")


def test_a_standard_goal_shows_the_birds_that_count():
    state = lay_out({"grassland": WHITE["grassland"]}, mode="standard", goals=["eggs-grassland"])
    part = explain_goal(state, 1, 0)
    assert (part.value, lines(part)[-1]) == (2, "  Rook: 2")
    assert part.details[-1].endswith("That would score 4 points.")


def test_a_goal_that_nobody_has_begun_shows_its_count_and_the_tie():
    text = lines(explain_goal(lay_out(goals=["edge", "wetland"]), 2, 0))
    assert text[0] == "Goal 2, Wetland tokens: 0"
    assert "  So far: White 0, Black 0. That would score 3 points (a tie)." in text


def test_the_automas_score():
    state = deal("solo", 0)
    seat = state.seats[1]
    seat.automa = seat.automa._replace(face_up=(BIRDS["Rook"],), face_down=(BIRDS["Smew"],), eggs=3, caches=9)
    assert lines(explain_score(state, 1)) == [
        "B: 10 points",
        "  For a tie: 1 cache token left.",
        "  Birds: 5 points",
        "    Rook: 1 point",
        "    1 face-down bird at 4: 4 points",
        "  Round goals: 0 points",
        "  Eggs: 5 points",
        "    Eggs laid: 3 points",
        "    9 cache tokens at 4 to an egg: 2 points",
        "  Largest group: 0 points",
    ]
