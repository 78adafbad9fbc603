import pytest

from tests.engine.tabletop import BIRDS, lay_out, make
from wingspan_asia.engine import events as ev
from wingspan_asia.language import speaking
from wingspan_asia.text.events import LogLine, log_lines

NAMES = ["Anna", "Ben"]
ROOK, SMEW, TIT = BIRDS["Rook"], BIRDS["Smew"], BIRDS["Willow Tit"]


def told(events, **options):
    return [line.text for line in log_lines(NAMES, events, **options) if not line.heading]


def test_a_bird_its_payment_and_its_token():
    anna = {
        "hand": ["Brown Shrike"],
        "food": {"invertebrate": 1, "rodent": 1},
        "grassland": [{"bird": "Rook", "eggs": 1}],
    }
    state = make(lay_out(anna), "play Brown Shrike in grassland", "place E5", "lay egg on Rook")
    assert log_lines(NAMES, state.log) == [
        LogLine(0, "Anna's turn (8 left)", heading=True),
        LogLine(0, "Anna plays Brown Shrike in the grassland, paying 1 invertebrate, 1 rodent and 1 egg."),
        LogLine(0, "Anna places a token on E5 (under 50 cm)."),
        LogLine(0, "Bonus space: Anna lays 1 egg on Rook."),
        LogLine(1, "Ben's turn (8 left)", heading=True),
    ]
    assert told(state.log, verbose=True)[0] == (
        "Anna plays Brown Shrike in the grassland (column 2), "
        "paying 1 invertebrate, 1 rodent and 1 egg from Rook."
    )
    with speaking("nl"):
        assert told(state.log)[0] == (
            "Anna speelt Bruine klauwier in de weide en betaalt 1 ongewervelde, 1 knaagdier en 1 ei."
        )


def test_two_for_one_is_told():
    state = make(lay_out({"hand": ["Zebra Dove"], "food": {"fish": 2}}), "play Zebra Dove in grassland")
    assert told(state.log)[0].endswith("paying 2 fish (two foods stood in for one).")


def test_a_roll_that_cannot_miss_is_no_hit():
    state = lay_out({"forest": ["Olive-Backed Sunbird"]}, rolls=["rodent"])
    make(state, "gain food", "skip", "use Olive-Backed Sunbird")
    assert "Olive-Backed Sunbird: Anna rolls rodent." in told(state.log)


def test_an_action_that_comes_to_nothing_is_traced_in_plain_words():
    state = make(lay_out(), "lay eggs")
    assert "Anna can't lay an egg. No suitable bird has room for one." in told(state.log, verbose=True)


def test_a_row_with_its_trade_and_a_power_that_both_share_in():
    anna = {"grassland": ["Rock Pigeon"], "wetland": ["Smew"], "food": {"fish": 1}}
    state = lay_out(anna, {"grassland": ["Rook"]})
    make(state, "lay eggs", "lay egg on Smew", "lay egg on Rock Pigeon", "discard fish", "lay egg on Smew")
    make(state, "use Rock Pigeon", "lay egg on Rock Pigeon", "skip", "lay egg on Rook")
    assert told(state.log) == [
        "Anna lays 1 egg on Smew and 1 on Rock Pigeon.",
        "Trade: Anna pays 1 fish and lays 1 egg on Smew.",
        "Rock Pigeon: Anna lays 1 egg on it.",
        "Rock Pigeon: Ben lays 1 egg on Rook.",
    ]


def test_an_action_gains_nothing_only_once_it_is_over():
    state = make(lay_out(), "gain food")
    assert told(state.log) == ["Anna chooses to gain food."]
    assert told(make(state, "skip").log) == ["Anna chooses to gain food, but takes none."]


def test_a_hidden_card_is_only_counted():
    state = make(lay_out(deck=["Rook"]), "draw cards", "draw from deck")
    assert told([each.visible_to(0) for each in state.log]) == ["Anna draws Rook from the deck."]
    assert told([each.visible_to(1) for each in state.log]) == ["Anna draws 1 card from the deck."]


def test_only_the_trace_says_why_a_power_did_nothing():
    state = make(lay_out({"grassland": ["Brown Shrike"]}), "lay eggs", "skip", "use Brown Shrike")
    assert told(state.log) == ["Anna chooses to lay eggs, but lays none.", "Anna uses Brown Shrike."]
    assert "Brown Shrike: Anna can't cache food. Anna has no invertebrate." in told(state.log, verbose=True)


def test_only_the_trace_names_a_house_reading():
    state = lay_out({"turns": 0}, {"turns": 0}, goals=["edge"])
    assert told(state.log) == [
        "Round 1 ends.",
        "Goal 1, Tokens on the edge: Anna 0, Ben 0.",
        "Anna scores 2 points.",
        "Ben scores 2 points.",
    ]
    cited = told(state.log, verbose=True)[4]
    assert cited.startswith("House reading ")
    assert cited.endswith(": A duet goal tied at nothing.")


@pytest.mark.parametrize(("card", "name"), [("A", "A"), ("automubon", "Automubon Society")])
def test_an_automa_card_has_its_name_and_not_its_id(card, name):
    assert told([ev.AutomaCardTurned(1, card, "play_bird", "none")]) == [
        f"Ben turns over card {name}: play a bird."
    ]


def test_a_hunt_is_one_sentence():
    first = ev.PreyTurnedOver(0, ROOK, wingspan=90, total=90, under=110, hit=True)
    second = ev.PreyTurnedOver(0, SMEW, wingspan=60, total=150, under=110, hit=False)
    hunt = [
        ev.PowerUsed(0, BIRDS["Eurasian Eagle-Owl"]),
        first,
        second,
        ev.CardsDiscarded(0, (ROOK, SMEW)),
    ]
    assert told(hunt) == [
        "Eurasian Eagle-Owl: Anna turns over Rook (90 cm) and Smew (60 cm), "
        "but 150 cm in all is not under 110."
    ]


def test_a_discard_that_was_owed_is_no_part_of_the_last_power():
    cache = ev.FoodCached(0, "seed", TIT, source="supply")
    events = [ev.PowerUsed(0, TIT), cache, ev.CardsDiscarded(0, (ROOK,), owed=True)]
    assert told(events) == ["Willow Tit: Anna caches 1 seed.", "Anna discards Rook."]


def test_the_automa_says_what_it_did_and_why():
    events = [
        ev.AutomaCardTurned(1, name="C", action="play_bird", side="none"),
        ev.AutomaTookFaceDown(1),
        ev.AutomaTokenPlaced(
            1, why="goal", space="F6", corner="bottom_right", symbols="nest", region="forest"
        ),
        ev.TrayRefilled(ev.NOBODY, (ROOK,), table=0),
    ]
    assert [line.text for line in log_lines(["Anna", "Automa"], events)] == [
        "Automa turns over card C: play a bird.",
        "No tray bird fits its bonus card, so Automa takes a card from the deck face down.",
        "Automa places a token on F6: from the bottom right, the first free space that helps with the goal.",
    ]


def test_an_undo_is_on_record_and_a_name_stays_text():
    (line,) = log_lines(["{n}\x1b"], [ev.LuckUndone(0)])
    assert line.text == r"{n}\x1b takes back a move after something was revealed, by agreement."
