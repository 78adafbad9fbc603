"""The expansions beside players' names and a user's own files."""

from collections import Counter

import pytest

import wingspan_asia as wa
from tests.checker.drafts import drafted, edited
from tests.content.samples import FACTS, SPARROW, built_in, data_refusal, flock, refusal
from wingspan_asia.checker.files import parse_scenarios
from wingspan_asia.content.loader import content_from_texts, load_content
from wingspan_asia.content.terms import EXPANSIONS
from wingspan_asia.engine import cards_in_play
from wingspan_asia.errors import WingspanError
from wingspan_asia.text.legend import icon_legend
from wingspan_asia.text.parse import parse_move

OWN_KEA = SPARROW.replace("Garden Sparrow", "Kea") + flock()
OWN_EUROPE = f"birds:\n  - {{name: Dodo, {FACTS}}}\n"


def scenario(text, content=None):
    return parse_scenarios(content or load_content(), text)[0]


def test_a_content_has_just_the_expansions_asked_for():
    core = load_content()
    both = core.for_sets(["oceania", "asia", "europe"])
    counts = Counter(bird.set for bird in both.birds.values())
    assert counts == {"asia": 90, "base": 180, "europe": 81, "oceania": 95}
    assert both is core.with_all_sets()
    assert both.for_sets(["asia"]) is core
    assert both.for_sets(["oceania"]).birds["Kea"] is both.birds["Kea"]
    assert "Kea" not in both.for_sets(["europe"]).birds


def test_a_game_without_expansions_reads_none(monkeypatch):
    content = content_from_texts({"birds.yaml": built_in("birds.yaml")})
    monkeypatch.setattr(content.source, "file", None)
    assert (
        scenario("players: {Kea: {hand: [Rook]}, Emu: {}}\nsteps: [draw cards]", content).start.content
        is content
    )


def test_historian_is_left_out_only_beside_asia():
    def has_historian(*sets):
        return "Historian" in map(str, cards_in_play(load_content(), sets)[1])

    assert has_historian("base", "europe")
    assert not has_historian("asia", "base", "europe")


@pytest.mark.parametrize("name", ["Kea", "Emu", "Tūī", "tui", "Emoe"])
def test_a_player_may_be_named_after_a_bird_whose_set_is_not_chosen(name, tmp_path):
    wa.save(wa.new_game([name, "Nectar"], sets=["asia", "europe"]), tmp_path / "game.json")
    assert wa.load(tmp_path / "game.json")
    with pytest.raises(WingspanError, match="is a bird of Oceania"):
        wa.new_game([name, "Bo"], sets=["asia", "oceania"])
    with pytest.raises(WingspanError, match="is a bird of Oceania"):
        scenario(f"sets: asia, Oceania\nplayers: [{name}, Bo]")


@pytest.mark.parametrize(
    ("file", "text", "name"),
    [
        ("birds.yaml", OWN_KEA, "Kea"),
        ("birds.yaml", OWN_KEA.replace("Kea", "Kakapo"), "Kakapo"),
        ("bonus_cards.yaml", built_in("bonus_cards.yaml") + "- {name: Emu, sets: asia, each: 1}\n", "Emu"),
    ],
    ids=["bird", "without macrons", "bonus card"],
)
def test_ones_own_card_stops_only_the_set_that_has_its_name(file, text, name):
    content = content_from_texts({file: text})
    assert len(content.for_sets(["europe"]).birds) == len(content.birds) + 81
    assert content.birds.items() <= content.with_all_sets().birds.items()
    with pytest.raises(WingspanError, match=f"sets: the Oceania set already has the name '{name}'"):
        scenario("sets: [asia, oceania]", content)


def test_ones_own_goal_stops_only_the_set_that_has_its_name():
    files = ("goal_tiles.yaml", "automa.yaml")
    content = content_from_texts({name: built_in(name).replace("nesting-bowl", "no-eggs") for name in files})
    assert scenario("mode: standard\nsets: [asia, oceania]\ngoals: [no-eggs]", content)
    with pytest.raises(WingspanError, match="the Europe set already has the name 'no-eggs'"):
        content.for_sets(["europe"])


def test_the_editor_has_an_expansions_cards_once_its_set_is_on():
    with pytest.raises(WingspanError, match=r'Red Kite is a card of Europe\. Type "europe"'):
        edited().read("red kite")
    draft = drafted("oceania, kakapo, red kite, 3 forest")
    assert (draft.sets, draft.problems()) == (["asia", "europe", "oceania"], [])
    assert {"Kākāpō", "Red Kite"} <= set(draft.named())


def test_names_are_typed_without_macrons_and_keep_their_old_meaning():
    content = load_content().for_sets(EXPANSIONS)
    typed = {"kakapo": "Kākāpō", "Tui": "Tūī", "Oriole": "Black-Naped Oriole", "Robin": "European Robin"}
    assert {name: str(parse_move(content, [], f"play {name} in forest").card) for name in typed} == typed


@pytest.mark.parametrize("text", ["tray: [Kea]", "steps: [play kea in forest]"])
def test_a_card_of_a_set_that_is_not_chosen_is_placed(text):
    with pytest.raises(WingspanError, match="Kea is in the set oceania"):
        scenario(text)


@pytest.mark.parametrize(
    "text", ["tray: [Kakapoo]", "feeder: [nectr]", "players: {A: {food: [nectr]}}", "steps: [take nectr]"]
)
def test_nothing_of_an_expansion_is_proposed_without_it(text):
    with pytest.raises(WingspanError) as caught:
        scenario(text)
    assert "nectar" not in str(caught.value)
    assert "Kākāpō" not in str(caught.value)


def test_the_legend_has_the_icons_of_the_sets_played():
    def meanings(content):
        return {meaning for group in icon_legend(content) for _, meaning in group}

    assert meanings(None) == meanings(load_content().for_sets(["europe"]))
    assert meanings(load_content().for_sets(["oceania"])) - meanings(None) == {"nectar", "flightless"}


def test_ones_own_expansion_takes_the_place_of_the_built_in_one():
    content = content_from_texts({"europe.yaml": OWN_EUROPE})
    birds, _ = cards_in_play(content, ("base", "europe"))
    assert [bird.name for bird in birds if bird.set == "europe"] == ["Dodo"]
    assert "Dodo" not in content.birds


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (OWN_EUROPE.replace("bowl", "bowel"), 2, "did you mean bowl?"),
        (OWN_EUROPE + f"  - {{name: dodo, {FACTS}}}\n", 3, "used twice"),
        (OWN_EUROPE.replace("[]", "[nectar]"), 2, "the set europe is played without nectar"),
        (OWN_EUROPE + "bonus_cards:\n  - {name: Keeper, sets: europe}\n", 4, "each"),
        (OWN_EUROPE + "goal_tiles:\n  - [{id: a, counts: birds}, {id: b, counts: eggs}]\n", 4, "Automa"),
    ],
    ids=["value", "name", "food", "bonus card", "goal"],
)
def test_ones_own_expansion_is_checked(text, line, cause):
    message = data_refusal("europe.yaml", text)
    assert message.startswith(f"europe.yaml, line {line}:")
    assert cause in message


def test_a_bird_of_asia_cannot_name_nectar():
    text = SPARROW + "  power: {color: brown, do: [gain: {food: nectar}]}\n" + flock()
    assert "the set asia is played without nectar" in data_refusal("birds.yaml", text)


def test_unrelated_files_stop_only_the_set_that_they_are_named_after(tmp_path):
    for name in ("europe.yaml", "europa.yaml", "oceana.yml"):
        (tmp_path / name).write_text("title: A holiday\n")
    content = load_content(tmp_path)
    assert content.with_all_sets().expansions == ("oceania",)
    assert "europe.yaml, line 1: A holiday: unknown key" in refusal(content.for_sets, ["europe"])
    (tmp_path / "oceana.yml").write_text(OWN_EUROPE)
    assert refusal(load_content, tmp_path).endswith("did you mean oceania.yaml?")


def test_looking_up_an_expansions_bird_points_to_its_set_even_if_others_match(cli):
    assert "1 card of another set matches" in cli("cards", "Emu")[2]
    assert "another set" not in cli("cards", "Koel")[2]
