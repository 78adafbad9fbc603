from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from wingspan_asia.checker.ask.asking import LONGEST_QUESTION, ask, topics
from wingspan_asia.checker.ask.computed import counts, lives_in
from wingspan_asia.checker.ask.entries import direct_answer, direct_answer_keys
from wingspan_asia.content.loader import load_content
from wingspan_asia.content.records import Bird
from wingspan_asia.content.terms import HABITATS
from wingspan_asia.engine import counts_for
from wingspan_asia.errors import WingspanError
from wingspan_asia.language import speaking
from wingspan_asia.text.names import card_name, the_habitat
from wingspan_asia.text.rules import rule

CONTENT = load_content()
BIRDS = list(CONTENT.birds.values())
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


def test_the_answer_is_in_the_language_that_is_set():
    assert first("gelijkspel").question == "Who wins a tied game?"
    with speaking("nl"):
        assert first("tiebreaker").question == "Wie wint bij een gelijke stand?"


def test_every_direct_answer_is_found_by_its_own_question(code):
    for answer in map(direct_answer, direct_answer_keys()):
        assert answer in ask(CONTENT, answer.question)
        assert rule(answer.rule)


def test_a_dutch_answer_opens_as_its_verdict_says():
    with speaking("nl"):
        for answer in map(direct_answer, direct_answer_keys()):
            opening = answer.text.replace(":", ",").partition(",")[0]
            assert {"Ja": "yes", "Nee": "no"}.get(opening) == answer.verdict, answer


def test_every_topic_has_an_answer(code):
    assert all(ask(CONTENT, topic) for topic in topics())


def test_every_bird_with_every_habitat(code):
    wording = {"en": "can {} live in {}", "nl": "mag de {} in {}"}[code]
    for at, bird in enumerate(BIRDS):
        for habitat in HABITATS:
            assert lives_in(CONTENT, bird, habitat).verdict == ("yes" if habitat in bird.habitats else "no")
        habitat = HABITATS[at % len(HABITATS)]
        assert first(wording.format(card_name(bird), the_habitat(habitat))) == lives_in(
            CONTENT, bird, habitat
        )


def test_every_bird_with_every_bonus_card(code):
    """Each pair is worked out; of each bird, one pair is also asked for in words."""
    wording = {"en": "does {} count for {}", "nl": "telt de {} voor de {}"}[code]
    cards = list(CONTENT.bonus_cards.values())
    for at, bird in enumerate(BIRDS):
        for card in cards:
            assert (counts(bird, card).verdict or "maybe") == counts_for(bird, card)
        card = cards[at % len(cards)]
        assert first(wording.format(card_name(bird), card_name(card))) == counts(bird, card)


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


def test_a_long_question_is_refused_with_the_limit():
    with pytest.raises(WingspanError, match=str(LONGEST_QUESTION)):
        ask(CONTENT, "e" * (LONGEST_QUESTION + 1))


@given(
    st.lists(
        st.text(max_size=12) | st.sampled_from(["koel", "egg", "b4", '"', "NOT", "*", "{bird}"]), max_size=20
    )
)
def test_any_text_gets_at_most_three_different_answers(words):
    answers = ask(CONTENT, " ".join(words))
    assert len(set(answers)) == len(answers) <= 3
