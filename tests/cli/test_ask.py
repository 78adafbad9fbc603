import json


def test_the_json_has_exactly_its_fields(cli):
    code, out, err = cli("ask", "can", "coot", "live in the forest", "--json")
    assert (code, err, list(json.loads(out))) == (0, "", ["answers"])
    assert json.loads(out)["answers"][0] == {
        "kind": "computed",
        "question": "Can Eurasian Coot live in the forest?",
        "text": "No, Eurasian Coot can live only in the wetland.",
        "rule": "play-habitat",
        "card": "Eurasian Coot",
        "verdict": "no",
    }


def test_an_answer_is_the_question_a_sentence_and_the_rule(cli):
    question, text, rule = cli("ask", "hand limit", "--lang", "nl").out.splitlines()[:3]
    assert question == "Is er een limiet aan de kaarten in mijn hand?"
    assert (text[:6], rule) == ("  Nee,", "  Regel 1.1: Voorbereiding")


def test_no_answer_offers_topics(cli):
    assert json.loads(cli("ask", "blub \x1b[2J", "--json").out) == {"answers": []}
    code, out, _ = cli("ask", "blub")
    assert code == 0
    assert "No answer fits" in out
    assert "How does the duet map work?" in out


def test_a_long_question_is_bad_input(cli):
    assert cli("ask", "egg " * 50_000) == (
        2,
        "",
        "wingspan-asia: a question can have at most 400 characters\n",
    )
