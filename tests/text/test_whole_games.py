"""Everything that the engine says in random games of every mode can be put into words."""

import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.engine.tabletop import CONTENT, TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.engine import flow, scoring
from wingspan_asia.engine.view import view
from wingspan_asia.language import has_text, languages, messages, speaking
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.moves import move_label, move_sentence
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.pending import pending_text
from wingspan_asia.text.points import explain_score, outline
from wingspan_asia.text.questions import PROMPT_CELLS, explanation, prompt
from wingspan_asia.text.reasons import reason_text

ENGINE_SOURCE = "".join(path.read_text("utf-8") for path in Path(engine.__file__).parent.rglob("*.py"))


def check_question(state, names):
    seen = view(state, flow.question(state).seat)
    question = flow.question(seen)
    asked = prompt(seen, question)
    assert asked.startswith(f"{names[question.seat]}, ")
    assert cell_len(asked) <= PROMPT_CELLS
    refused = flow.refused(state)
    labels = [move_label(seen, question, move) for move in (*question.moves, *dict(refused))]
    assert len(set(labels)) == len(labels), labels
    for move in question.moves:
        assert parse_move(CONTENT, names, str(move)) == move
    return [
        asked,
        explanation(seen, question),
        *labels,
        *(move_sentence("A", move) for move in question.moves),
        *(reason_text(reason) for _, reason in refused),
        *(pending_text(seen, item) for item in flow.pending(seen)),
    ]


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("table", TABLES)
def test_a_whole_game_has_words_for_everything(table, code):
    texts, events = [], []
    with speaking(code):
        for state, move in random_game(table, seed=languages().index(code)):
            names = [seat.name for seat in state.seats]
            texts += check_question(state, names)
            end, happened = flow.apply(state, move)
            events += happened
            texts += [line.text for line in log_lines(names, [event.for_seat(-1) for event in happened])]
        texts += [line.text for line in log_lines(names, events, verbose=True, goals=CONTENT.goals)]
        for seat in range(len(names)):
            whole = explain_score(end, seat)
            assert sum(part.value for part in whole.parts) == scoring.score(end, seat).total
            for category in whole.parts:
                assert category.value == (sum(part.value for part in category.parts) or len(category.spaces))
            texts += [text for _, text in outline(whole)]
    assert [text for text in texts if not text or re.search(r"[{}\[\]_\n]|None|  ", text)] == []


def test_every_kind_of_event_in_the_engine_has_a_text():
    kinds = set(re.findall(r'emit\(\s*"(\w+)"', ENGINE_SOURCE))
    worded = {part for key in messages("en", "events") for part in key.split(".")[:2]}
    assert len(kinds) > 40
    assert kinds - worded == {"action", "power"}  # the lines after them tell these


def test_every_topic_in_the_engine_has_a_prompt_and_an_explanation():
    topics = set(re.findall(r'(?:topic = |return self\.(?:use\.)?seat, )"(\w+)"', ENGINE_SOURCE))
    keys = {".".join(key.split(".")[:2]) for key in messages("en", "questions")}
    assert len(topics) > 25
    for topic in topics:
        assert f"prompt.{topic}" in keys or {f"gain.{topic}", f"ask.{topic}"} <= keys
        assert f"help.{topic}" in keys


def test_every_topic_can_be_named_in_a_refusal_or_a_lapse():
    lapsing = set(re.findall(r'fizzle\(\s*state, [\w.]+, "(\w+)"', ENGINE_SOURCE))
    lapsing |= set(re.findall(r'ask_times\(state, .*, "(\w+)"\)', ENGINE_SOURCE))
    asking = {key.split(".")[1] for key in messages("en", "questions") if key.startswith("help.")}
    assert len(lapsing) > 8
    assert [topic for topic in lapsing | asking if not has_text(f"reasons.task.{topic}")] == []
