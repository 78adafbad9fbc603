from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import CHARACTERS
from wingspan_asia.checker.ask import index_data
from wingspan_asia.checker.ask.asking import LONGEST_QUESTION, ask, topics
from wingspan_asia.checker.ask.computed import counts, lives_in
from wingspan_asia.checker.ask.entries import direct_answer, direct_answer_keys, is_of_expansions
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import FOODS, HABITATS
from wingspan_asia.engine import counts_for
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import speaking
from wingspan_asia.text.names import card_name, the_habitat
from wingspan_asia.text.rules import rule

CONTENT = load_content()
ALL_SETS = CONTENT.with_all_sets()
BIRDS = list(ALL_SETS.birds.values())
SAMPLES = yaml.load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.fixture(params=["en", "nl"])
def code(request):
    with speaking(request.param):
        yield request.param


def first(question):
    return ask(CONTENT, question)[0]


def test_most_sample_questions_find_their_answer():
    found = {
        question: [each.rule in right or each.card in right for each in ask(CONTENT, question)]
        for question, right in SAMPLES.items()
        if right
    }
    assert sum(hits[:1] == [True] for hits in found.values()) >= 0.92 * len(found)
    assert sum(map(any, found.values())) >= 0.97 * len(found)


def test_most_off_topic_questions_get_no_answer():
    answered = [bool(ask(CONTENT, question)) for question, right in SAMPLES.items() if not right]
    assert sum(answered) <= 0.15 * len(answered)


@pytest.mark.parametrize(
    ("question", "kind", "rule_id", "card", "verdict"),
    [
        ("May my Koel answer twice?", "computed", "pink", "Asian Koel", "no"),
        ("can I pay for a bird with cached food?", "rule", "play-food", None, "no"),
        ("wie wint bij gelijke stand", "rule", "score", None, None),
        ("does an egg from a brown power wake my koel", "situation", "pink", "Asian Koel", "no"),
        ("can rook's token go on a4", "computed", "map-match", "Rook", "no"),
        ("hoeveel eieren passen er op de roek", "computed", "eggs", "Rook", None),
        ("how many eggs does golden pheasant give", "card", "white", "Golden Pheasant", None),
        ("wat doet de keep", "card", "teal", "Brambling", None),
        ("what does the peacock do", "card", "white", "Indian Peafowl", None),
        ("waar mag mijn fiche als ik de meerkoet speel", "computed", "map-match", "Eurasian Coot", None),
        ("bird says discard a berry to tuck 2, nectar ok?", "rule", "nectar", None, "no"),
        ("mag nectar voor de rups van een bruine vogel", "rule", "nectar", None, "no"),
        ("only one nectar die left can i reroll", "rule", "oceania-dice", None, "yes"),
        ("what does cettis warbler do", "card", "teal", "Cetti's Warbler", None),
        ("can I pay for the rook with nectar", "computed", "nectar", "Rook", "yes"),
        ("does my long tailed tit count twice for birds in forest", "rule", "sideways", None, "no"),
        ("can the grey heron go sideways", "computed", "sideways", "Grey Heron", "yes"),
        ("can I play the rook on top of another bird", "computed", "on-top", "Rook", "no"),
        ("can the ringneck go sideways", "computed", "house-copied-way", "Rose-Ringed Parakeet", None),
        ("is de emoe een loopvogel", "computed", "flightless", "Emu", "yes"),
        ("does emu count for passerine specialist", "computed", "bonus-cards", "Emu", "yes"),
        ("does emu count for large bird specialist", "computed", "bonus-cards", "Emu", "yes"),
        ("does tui count for bird bander", "computed", "bonus-cards", "Tūī", "no"),
        ("can the token of tui go on d5", "computed", "map-match", "Tūī", "no"),
    ],
)
def test_the_first_answer(question, kind, rule_id, card, verdict):
    answer = first(question)
    assert (answer.kind, answer.rule, answer.card, answer.verdict) == (kind, rule_id, card, verdict)


def test_a_note_goes_before_the_card_s_text():
    answer = first("eagle owl exactly 110")
    assert (answer.kind, answer.card, answer.verdict) == ("card", "Eurasian Eagle-Owl", "no")


def test_the_card_s_text_stays_among_many_notes():
    assert first("myna") in ask(CONTENT, "myna what can it copy")


@pytest.mark.parametrize("question", ["do I keep my food", "bird feeder empty", "when do teal powers work"])
def test_ordinary_words_name_no_card(question):
    assert first(question).card is None


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("does Hawfinch get anything if its food isn't in the birdfeeder after the reset", "card"),
        ("does Hawfinch count for birdfeeder", "computed"),
        ("does Hawfinch count for the bird feeder", "computed"),
    ],
)
def test_the_birdfeeder_beside_a_bird_is_not_always_the_bonus_card(question, kind):
    assert first(question).kind == kind


def test_the_answer_is_in_the_language_that_is_set():
    assert first("gelijkspel").question == "Who wins a tied game?"
    with speaking("nl"):
        assert first("tiebreaker").question == "Wie wint bij een gelijke stand?"


@pytest.mark.slow_after(1)
def test_every_direct_answer_is_found_by_its_own_question(code):
    for answer in map(direct_answer, direct_answer_keys()):
        assert answer in ask(ALL_SETS if is_of_expansions(answer.rule) else CONTENT, answer.question)
        assert rule(answer.rule)


def test_a_dutch_answer_opens_as_its_verdict_says():
    with speaking("nl"):
        for answer in map(direct_answer, direct_answer_keys()):
            opening = answer.text.replace(":", ",").partition(",")[0]
            assert {"Ja": "yes", "Nee": "no"}.get(opening) == answer.verdict, answer


def test_every_topic_has_an_answer(code):
    assert all(ask(CONTENT, topic) for topic in topics())


@pytest.mark.slow_after(1)
def test_every_bird_with_every_habitat(code):
    """Each bird is asked about in one language here, and in the other with the bonus cards."""
    wording = {"en": "can {} live in {}", "nl": "mag de {} in {}"}[code]
    for at, bird in enumerate(BIRDS[code == "nl" :: 2]):
        for habitat in HABITATS:
            assert lives_in(CONTENT, bird, habitat).verdict == ("yes" if habitat in bird.habitats else "no")
        habitat = HABITATS[at % len(HABITATS)]
        assert first(wording.format(card_name(bird), the_habitat(habitat))) == lives_in(
            CONTENT, bird, habitat
        )


@pytest.mark.slow_after(1)
def test_every_bird_with_every_bonus_card(code):
    """Each pair is worked out in one language; of each bird, one pair is also asked for in words."""
    wording = {"en": "does {} count for {}", "nl": "telt de {} voor de {}"}[code]
    cards = list(ALL_SETS.bonus_cards.values())
    for at, bird in enumerate(BIRDS):
        for card in cards[code == "nl" :: 2]:
            assert (counts(bird, card).verdict or "maybe") == counts_for(bird, card)
        card = cards[at % len(cards)]
        if at % 2 == (code == "en"):
            assert first(wording.format(card_name(bird), card_name(card))) == counts(bird, card)


def test_europe_s_bonus_cards_go_by_the_printed_card_of_every_set():
    bander, diet = ALL_SETS.bonus_cards["Bird Bander"], ALL_SETS.bonus_cards["Diet Specialist"]
    for bird in BIRDS:
        assert counts(bird, bander).verdict == ("yes" if len(bird.habitats) > 1 else "no")
        has_three = len(bird.cost) == 3 and not bird.cost_is_choice
        assert counts(bird, diet).verdict == ("yes" if has_three else "no")


def test_a_count_that_depends_says_on_what():
    assert first("does smew count for oologist").text.startswith("That depends on the eggs on it.")


def test_a_token_s_spaces_are_listed_by_region():
    assert "in the wetland B3 (platform nest)" in first("where can the token of black stork go").text


def test_a_bird_of_the_user_s_own_is_answered_from_its_data():
    bird = Bird(
        name="Dodo",
        points=9,
        habitats=("forest",),
        cost=(),
        nest="ground",
        egg_limit=1,
        wingspan=9,
        beak="left",
    )
    content = replace(CONTENT, birds={"Dodo": bird})
    assert ask(content, "can dodo live in the wetland")[0].verdict == "no"
    assert ask(content, "dodo points")[0].text == "Dodo is worth 9 points."


def test_a_bird_of_the_user_s_own_may_have_the_name_of_an_expansion_s():
    own = replace(CONTENT.birds["Rook"], name="Kea")
    content = replace(CONTENT, birds={"Kea": own})
    assert ask(content, "can kea live in the grassland")[0].verdict == "yes"
    assert ask(content, "can tui live in the wetland")[0].verdict == "no"


def test_a_nectar_cost_reaches_every_food_space_of_the_bird_s_region():
    foods = [each for each in CONTENT.spaces.values() if each.region == "forest" and each.symbol in FOODS]
    text = first("where can the token of tui go").text
    assert all(f"{space.id} (" in text for space in foods)
    assert text.endswith("matches every food space.")


def test_with_oceania_in_play_the_rows_are_those_of_its_mat():
    question = "how many eggs does the grassland give"
    assert first(question).rule == "actions"
    assert ask(CONTENT.for_sets(["oceania"]), question)[0].rule == "oceania-mat"


@pytest.mark.parametrize(
    "question", ["owl", "which bonus cards does rook count for", "pay with cached food", "reroll the dice"]
)
def test_a_question_about_asia_gets_nothing_of_the_expansions(question):
    answers = ask(CONTENT, question)
    assert answers
    for answer in answers:
        assert not is_of_expansions(answer.rule)
        assert answer.card is None or answer.card in CONTENT.birds
        assert "Diet Specialist" not in answer.text
        assert "Bird Bander" not in answer.text


def test_the_index_comes_from_the_cache_as_it_was_worked_out(monkeypatch):
    written = index_data.index_data(ALL_SETS)
    assert written == index_data.work_out(ALL_SETS)
    monkeypatch.delattr(index_data, "work_out")
    assert index_data.index_data(ALL_SETS) == written


def test_a_long_question_is_refused_with_the_limit():
    with pytest.raises(WingspanError, match=str(LONGEST_QUESTION)):
        ask(CONTENT, "e" * (LONGEST_QUESTION + 1))


@given(
    st.lists(
        st.text(CHARACTERS, max_size=12) | st.sampled_from(["koel", "egg", "b4", '"', "NOT", "*", "{bird}"]),
        max_size=20,
    )
)
def test_any_text_gets_at_most_three_different_answers(words):
    answers = ask(CONTENT, " ".join(words))
    assert len(set(answers)) == len(answers) <= 3
