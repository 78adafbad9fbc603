"""Everything that the engine says in random games of every mode can be put into words."""

import re

import pytest
from rich.cells import cell_len

from tests.engine.tabletop import CONTENT, TABLES, random_game
from wingspan_asia import engine
from wingspan_asia.engine import view
from wingspan_asia.language import languages, speaking
from wingspan_asia.text.events import log_lines
from wingspan_asia.text.moves import move_label, move_sentence
from wingspan_asia.text.parse import parse_move
from wingspan_asia.text.pending import pending_text
from wingspan_asia.text.points import explain_score, outline
from wingspan_asia.text.questions import PROMPT_CELLS, explanation, prompt
from wingspan_asia.text.reasons import reason_text


def check_question(state, names):
    seen = view(state, engine.question(state).seat)
    question = engine.question(seen)
    asked = prompt(seen, question)
    assert asked.startswith(f"{names[question.seat]}, ")
    assert cell_len(asked) <= PROMPT_CELLS
    refused = engine.refused(state)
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
        *(pending_text(seen, item) for item in engine.pending(seen)),
    ]


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow_after(4)
def test_a_whole_game_has_words_for_everything(table, code):
    texts, events = [], []
    with speaking(code):
        for state, move in random_game(table, seed=languages().index(code)):
            names = [seat.name for seat in state.seats]
            texts += check_question(state, names)
            end, happened = engine.apply(state, move)
            events += happened
            texts += [line.text for line in log_lines(names, [event.visible_to() for event in happened])]
        texts += [line.text for line in log_lines(names, events, verbose=True)]
        for seat in range(len(names)):
            whole = explain_score(end, seat)
            assert sum(part.value for part in whole.parts) == engine.score(end, seat).total
            for category in whole.parts:
                assert category.value == (sum(part.value for part in category.parts) or len(category.spaces))
            texts += [text for _, text in outline(whole)]
    assert [text for text in texts if not text or re.search(r"[{}\[\]_\n]|None|  ", text)] == []
