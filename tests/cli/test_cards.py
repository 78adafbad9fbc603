import json

import pytest


def found(cli, *arguments):
    code, out, err = cli("cards", "--json", *arguments)
    assert (code, err) == (0, "")
    return json.loads(out)


@pytest.mark.parametrize(
    ("options", "birds", "bonus_cards"),
    [([], 90, 14), (["--sets", "base"], 180, 26), (["--sets", "asia,base"], 270, 37)],
)
def test_a_plain_listing_has_the_whole_set(cli, options, birds, bonus_cards):
    cards = found(cli, *options)
    assert (len(cards["birds"]), len(cards["bonus_cards"])) == (birds, bonus_cards)
    assert all(card["text"] for card in cards["bonus_cards"])


def test_a_bird_s_json_has_its_printed_facts_in_any_language(cli):
    [bird] = found(cli, "smaragdduif", "--lang", "nl")["birds"]
    assert "eieren" in bird.pop("text")
    assert bird == {
        "name": "Asian Emerald Dove",
        "name_nl": "Smaragdduif",
        "scientific": "Chalcophaps indica",
        "set": "asia",
        "points": 6,
        "habitats": ["forest", "grassland"],
        "cost": ["seed", "fruit", "fruit"],
        "cost_is_choice": False,
        "nest": "platform",
        "egg_limit": 2,
        "wingspan": 44,
        "beak": "left",
        "color": "white",
        "predator": False,
        "flocking": False,
        "notes": [],
    }


def test_a_card_comes_with_its_notes(cli):
    [note] = found(cli, "yellow bittern")["birds"][0]["notes"]
    assert (note["id"], note["verdict"], note["rule"]) == ("bittern-empty-slot", "no", "tray")
    assert f"- {note['question']} {note['answer']}" in " ".join(cli("cards", "yellow bittern").out.split())
    assert len(found(cli, "forest ranger")["bonus_cards"][0]["notes"]) == 3


def test_a_query_may_be_several_words(cli):
    code, out, _ = cli("cards", "asian", "koel")
    assert code == 0
    assert out.startswith("Asian Koel · 4 points")
    assert "(pink)" in out


def test_a_card_of_the_other_set_is_found_unless_the_sets_were_named(cli):
    assert [bird["set"] for bird in found(cli, "barn owl")["birds"]] == ["base"]
    assert found(cli, "barn owl", "--sets", "asia")["birds"] == []
    assert "add --sets asia,base" in cli("cards", "barn owl", "--sets", "asia").err


def test_a_slip_shows_what_comes_close_but_is_no_match_in_json(cli):
    _, out, err = cli("cards", "zebra dvoe")
    assert out.startswith("Zebra Dove")
    assert "come close" in err
    assert found(cli, "zebra dvoe") == {"birds": [], "bonus_cards": []}


def test_no_match_is_said_in_plain_text(cli):
    assert cli("cards", "\x1b[2Jqqq") == (0, "", "No card matches '\\x1b[2Jqqq'.\n")
