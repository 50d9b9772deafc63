import json
from dataclasses import replace

import pytest

from haywright.common.errors import InputError
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, read_rows, write_rows
from haywright.evaluation.run import add_predictions, evaluate, score
from haywright.evaluation.scoring.ordering import by_shared_words, ordering_scores
from tests.doubles.benchmarks import beam_folder

ROW = Prediction(run="m / s", dataset="d", question_id="q", question="Why?", gold="a long reason", prediction="because")


@pytest.fixture
def scored(out, configure):
    def scored(row, **settings):
        write_rows(out / PREDICTIONS, Prediction, [row])
        score(out, configure(**settings))
        return read_rows(out / SCORES, Scored)[0]

    return scored


def test_open_answers_go_to_the_judge_and_are_unscored_without_one(scored, reader):
    assert (scored(ROW).score, scored(ROW).scorer) == (None, "needs_judge")
    reader.replies["judge"] = 'Sure:\n```json\n{"reason": "same", "score": 1}\n```'
    row = scored(replace(ROW, rivals=["the old reason"]), judged=True)
    assert (row.score, row.judge) == (1, "rules and grader")
    assert all(part in reader.texts("judge")[0] for part in ("Why?", "a long reason", "because", "the old reason"))


def test_closed_forms_reach_the_judge_only_in_the_papers_mode(scored, reader):
    reader.replies["judge"] = "1"
    hedged = replace(ROW, form="integer", gold="3", prediction="3 or 4")
    assert (scored(hedged, judged=True).score, reader.requests) == (0, [])
    assert scored(hedged, judged=True, judge_mode="all").score == 1


TANGLED = replace(ROW, form="integer", gold="18", question="How many came?", prediction="You invited 18, and 15 came.")


def test_without_a_judge_an_unsure_reply_gets_no_score(scored):
    assert (scored(TANGLED).score, scored(TANGLED).scorer) == (None, "unsure")


@pytest.mark.parametrize(
    ("stance", "answer", "expected"),
    [("answers", "15", 0), ("answers", 18, 1), ("guesses", "18", 0), ("declines", None, 0)],
)
def test_the_judge_extracts_without_the_gold_and_the_rules_compare(scored, reader, stance, answer, expected):
    reader.replies["judge_extract"] = json.dumps({"stance": stance, "answer": answer})
    row = scored(replace(TANGLED, gold="eighteen"), judged=True)
    assert (row.score, row.scorer, row.refused) == (expected, "extracted", stance == "declines")
    assert len(reader.requests) == 1 and "eighteen" not in reader.texts("judge_extract")[0]
    assert json.loads(row.details)["extracted"] == str(answer or "")


def test_a_phrase_in_other_words_is_compared_by_the_judge(scored, reader):
    reader.replies |= {"judge_extract": '{"stance": "answers", "answer": "a settee"}', "judge": "1"}
    row = replace(ROW, form="phrase", gold="couch", prediction="After much thought you bought a settee for the lounge.")
    assert (scored(row).score, scored(row, judged=True).score) == (0, 1)
    assert "a settee" in reader.texts("judge")[0] and "lounge" not in reader.texts("judge")[0]


def test_a_judge_that_gives_no_verdict_is_a_visible_failure(scored, reader):
    reader.replies["judge"] = '{"score": 7}'
    row = scored(ROW, judged=True)
    assert (row.score, len(reader.requests)) == (0, 3)
    assert "no valid score" in row.judge_error


def test_nuggets_keep_half_points_and_the_judge_sees_the_question(tmp_path, out, configure, reader):
    reader.replies["judge_nugget"] = lambda text: json.dumps({"score": 0.5 if "is polite" in text else 1})
    reader.replies["judge_event"] = '{"score": 0}'
    (run,) = evaluate(beam_folder(tmp_path / "chat"), out, configure(judged=True)).runs
    assert {name: each.mean for name, each in run.by_ability.items()} == {
        "abstention": 1,
        "event_ordering": 0,
        "information_extraction": 0.75,
    }
    assert all("What is my locker" in text for text in reader.texts("judge_nugget"))
    assert not any("->->" in text for text in reader.texts("answer"))


@pytest.mark.parametrize(
    ("response", "tau_norm", "f1"),
    [
        ("In order:\n1. the dentist\n2. a flight\n3. the concert", 1, 1),
        ("1) dentist 2) flight 3) concert", 1, 1),
        ("Here is the order.\ndentist\nflight\nconcert", 1, 1),
        ("The dentist, the flight, and then the concert.", 1, 1),
        ("concert, flight, dentist", 0, 1),
        ("concert -> flight -> dentist", 0, 1),
        ("concert flight dentist", 0, 0),
        ("concert\nflight\ndentist", 0, 1),
        ("flight\ndentist\nconcert", 2 / 3, 1),
        ("dentist", (2 / 6**0.5 + 1) / 2, 0.5),
        ("nothing comes to mind", 0, 0),
        ("", 0, 0),
    ],
)
def test_event_ordering_is_kendalls_tau_b(response, tau_norm, f1):
    assert ordering_scores(response, ["dentist", "flight", "concert"], by_shared_words) == pytest.approx(
        {"tau_norm": tau_norm, "f1": f1}
    )


def test_a_judge_matches_paraphrased_events(scored, reader):
    reader.replies["judge_event"] = lambda text: "2" if "flew" in text else "1"
    row = replace(
        ROW, suite="beam", ability="event_ordering", nuggets=["dentist", "flight"], prediction="I flew\nA filling"
    )
    assert json.loads(scored(row, judged=True).details) == {"tau_norm": 0, "f1": 1}


def test_ambers_judge_weighs_five_criteria(scored, reader):
    names = "core_answer_correct key_point_coverage rationale_alignment unsupported_claims insufficiency_handling"
    reader.replies["judge_weighted"] = json.dumps(dict(zip(names.split(), [1, 0.5, 0, 1, 1], strict=True)))
    assert scored(replace(ROW, suite="amber"), judged=True).score == pytest.approx(0.65)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "p.jsonl",
            '\ufeff{"question_id": "q_00000000", "hypothesis": "100"}\r\n\r\n{"question_id": "q_00000001", '
            '"hypothesis": 7}\r\n',
        ),
        (
            "p.json",
            '{"args": {}, "data": [{"question_id": "q_00000000", "prediction": "100"}, {"question_id": '
            '"q_00000001", "prediction": "7"}]}',
        ),
        (
            "p.jsonl",
            '{"id": "q_00000000", "output": "100", "loss": NaN}\n{"id": "q_00000001", "output": "7"}\n',
        ),
        pytest.param("p.csv", f"id,output,trace\nq_00000000,100,{'x' * 200_000}\nq_00000001,7,\n", id="long cell"),
        ("p.csv", "Question_ID;Prediction\r\nq_00000000;100\r\n;\r\nq_00000001;7\r\n"),
    ],
)
def test_outside_predictions_are_scored_over_all_questions(dataset, out, configure, tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    add_predictions(dataset / "dataset_8k.json", tmp_path / name, out, configure())
    (run,) = score(out, configure()).runs
    assert (run.run, run.accuracy.mean, run.answers, run.failed_calls) == ("p / outside", 0.25, 4, 2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"question_id": "other", "prediction": ""}', "record 1: the dataset has no question 'other'"),
        ('{"question_id": "q_00000000", "prediction": ""}\n' * 2, "record 2: q_00000000 is answered twice"),
        ('{"question_id": "q_00000000", "answer": "100"}', "record 1: needs question_id and one of"),
    ],
)
def test_bad_predictions_are_refused(dataset, out, configure, tmp_path, content, message):
    (tmp_path / "p.jsonl").write_text(content)
    with pytest.raises(InputError, match=message):
        add_predictions(dataset, tmp_path / "p.jsonl", out, configure(lengths=["8k"]))


@pytest.fixture
def locomo(tmp_path):
    """Two of its questions read the same."""
    chat = {"speaker_a": "Ines", "session_1": [{"speaker": "Ines", "dia_id": "D1:1", "text": "Hello."}]}
    asked = [("What did Ines buy?", "kayak"), ("What does she play?", "oboe"), ("What does she play?", "tuba")]
    qa = [{"question": question, "answer": answer, "category": 4} for question, answer in asked]
    (tmp_path / "locomo.json").write_text(json.dumps([{"sample_id": "c", "conversation": chat, "qa": qa}]))
    return tmp_path / "locomo.json"


BOUGHT, PLAYS = {"question": " what did Ines buy? ", "response": "A kayak"}, {"question": "What does she play?"}


@pytest.mark.parametrize(
    ("content", "scores"),
    [
        ({"0": [BOUGHT], "1": [PLAYS | {"response": "oboe"}] * 2}, [1, 1, 0]),
        ([{"sample_id": "c", "qa": [PLAYS | {"answer": "tuba", "gpt-4_prediction": "Tuba"}]}], [0, 0, 1]),
        ([BOUGHT | {"id": 7}], [1, 0, 0]),
        ("Question;Response\nWhat did Ines buy?;kayak\n", [1, 0, 0]),
    ],
)
def test_results_without_ids_are_matched_by_their_questions(locomo, out, configure, tmp_path, content, scores):
    path = tmp_path / ("p.csv" if isinstance(content, str) else "p.json")
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    add_predictions(locomo, path, out, configure())
    score(out, configure())
    assert [row.score for row in read_rows(out / SCORES, Scored)] == scores


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([PLAYS | {"response": "tuba"}], "only some of the questions that read"),
        ([BOUGHT, BOUGHT], "record 2: .* is answered twice"),
        ([{"question": "Who?", "response": ""}], "record 1: the dataset has no question 'Who\\?'"),
    ],
)
def test_a_text_that_names_no_single_question_is_refused(locomo, out, configure, tmp_path, content, message):
    (tmp_path / "p.json").write_text(json.dumps(content))
    with pytest.raises(InputError, match=message):
        add_predictions(locomo, tmp_path / "p.json", out, configure())
