import html
import json
import re
import subprocess
import sys
from collections import Counter
from unittest import mock

import httpx
import pytest
from sklearn.metrics import cohen_kappa_score

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.manifests import tables
from haywright.manifests.journals import review_digest
from haywright.manifests.store import Store
from haywright.pipeline import build, export
from haywright.pipeline.review.agreement import Agreement
from haywright.pipeline.review.server import create_app
from haywright.pipeline.takedown import takedown
from tests.support.reviews import answerable, kept, released, replace_table

ORIGIN = {"Origin": "http://localhost"}


def visitor(run, name="Ada"):
    client = create_app(run).test_client()
    client.post("/reviewer", data={"name": name}, headers=ORIGIN)
    return client


def decide(client, kind, item, decision, **form):
    digest = item.sha256 if kind == "image" else review_digest(item)
    form = {"digest": digest, "decision": decision, "reason": "why", **form}
    return client.post(f"/{kind}s/{item.id}", data=form, headers=ORIGIN)


def test_every_link_leads_to_a_page(run):
    """Every question's page is opened, and two of each other kind."""
    client, seen, opened = visitor(run), set(), Counter()
    waiting = ["/", "/images?reason=duplicate", "/sessions?role=evidence&page=99"]
    while waiting:
        path = html.unescape(waiting.pop())
        kind = re.sub(r"\w*[0-9a-f]{8}\w*|\d+", "", path)
        if path in seen or (kind != "/questions/" and opened[kind] >= 2):
            continue
        seen.add(path)
        opened[kind] += 1
        response = client.get(path, follow_redirects=True)
        assert response.status_code == 200, path
        if response.mimetype == "text/html":
            waiting += re.findall(r'(?:href|src)="(/[^"]*)"', response.text)
    assert {"/review/haystack", "/review/mine", "/blind/answer", "/lookup"} <= seen


def test_a_questions_page_shows_a_picture_that_came_in_another_turn_than_the_facts(run):
    sessions = {session.id: session for session in kept(run, tables.SESSIONS)}
    question, rival = next(
        (question, sessions[name])
        for question in answerable(run)
        for name in question.distractor_session_ids
        if any(turn.pictures for turn in sessions[name].turns)
    )
    turns = [turn.replace(fact_ids=[]) if turn.pictures else turn for turn in rival.turns]
    replace_table(run, tables.SESSIONS, list((sessions | {rival.id: rival.replace(turns=turns)}).values()))
    distractors = visitor(run).get(f"/questions/{question.id}").text.partition("<h2>Distractors</h2>")[2]
    assert all(picture.sha256 in distractors for turn in turns for picture in turn.pictures)


def test_other_sites_and_other_files_are_refused(run):
    client, question = visitor(run), answerable(run)[0]
    assert client.get("/", headers={"Host": "rebound.example.test"}).status_code == 400
    for headers in ({}, {"Origin": "https://other.example.test"}, {"Origin": "http://localhost:1"}):
        form = {"digest": review_digest(question), "decision": "accept"}
        assert client.post(f"/questions/{question.id}", data=form, headers=headers).status_code == 403
    assert Store(run).read(tables.REVIEWS) == []
    for path in ("/pictures/small/..%2f..%2fhead.json", "/static/../server.py", f"/pictures/large/{'0' * 64}"):
        assert client.get(path).status_code == 404
    file = next((run / "release").rglob("*.jpg"))
    assert "/images/" in client.get("/lookup", query_string={"what": sha256(file.read_bytes())}).text
    assert "/images/" not in client.get("/lookup", query_string={"what": file}).text
    assert "2 found" in client.get("/lookup", query_string={"what": kept(run, tables.IMAGES)[0].sha256}).text


def test_the_next_build_honours_decisions(run):
    client, before = visitor(run), released(run)
    refused, reworded = answerable(run)[:2]
    assert decide(client, "question", refused, "reject", reason="").status_code == 422
    assert decide(client, "question", refused, "reject").status_code == 303
    assert "must keep" in decide(client, "question", reworded, "revise", text="What was it?").text
    assert decide(client, "question", reworded, "revise", text=f"Remind me. {reworded.text}").status_code == 303
    build(None, run, allow_partial=True, quiet=True)
    assert before.keys() - released(run).keys() == {refused.id}
    assert released(run)[reworded.id]["question"].startswith("Remind me.")

    build(None, run, allow_partial=True, overrides=["assemble.accepted_only=true"], quiet=True)
    assert released(run) == {}
    for session in kept(run, tables.SESSIONS):
        if session.id in reworded.evidence_session_ids:
            decide(client, "session", session, "accept")
    build(None, run, allow_partial=True, quiet=True)
    assert list(released(run)) == [reworded.id]


def test_a_revised_turn_passes_the_checks_again(run):
    scripts = {script.id: script for script in kept(run, tables.SCRIPTS)}
    client, question = visitor(run), next(q for q in answerable(run) if q.subtype == "entity")
    session = next(each for each in kept(run, tables.SESSIONS) if each.id == question.evidence[0].session_id)
    turn, plan = next(pair for pair in zip(session.turns, scripts[session.id].turns, strict=True) if pair[0].pictures)
    leaky = decide(client, "session", session, "revise", **{turn.id: f"It is the {plan.must_not_say[0]}. {turn.text}"})
    assert leaky.status_code == 422
    assert decide(client, "session", session, "revise", **{turn.id: f"Hello again! {turn.text}"}).status_code == 303
    build(None, run, quiet=True)
    assert "Hello again!" in json.dumps(released(run)[question.id])


def test_a_changed_item_asks_for_a_new_review(run):
    client, session = visitor(run), kept(run, tables.SESSIONS)[0]
    decide(client, "session", session, "accept")
    build(None, run, overrides=["dialogue.assistant_words=[25, 55]"], allow_partial=True, quiet=True)
    assert "no longer count" in client.get(f"/sessions/{session.id}").text
    assert "Go back, reload" in decide(client, "session", session, "accept").text


def test_an_image_override_and_a_takedown_show(run):
    client = visitor(run)
    first, second = kept(run, tables.IMAGES)[:2]
    decide(client, "image", first, "reject")
    build(None, run, until="dedup", quiet=True)
    assert first.id not in {image.id for image in kept(run, tables.IMAGES)}
    assert client.get(f"/pictures/small/{second.sha256}").status_code == 200
    takedown(run, [second.sha256], "asked")
    assert client.get(f"/pictures/small/{second.sha256}").status_code == 404
    assert "taken_down" in client.get(f"/images/{second.id}").text


def test_agreement_is_cohens_kappa(run):
    labels = {"Ada": ["accept", "accept", "reject", "reject"], "Ben": ["accept", "reject", "reject", "reject"]}
    for name, decisions in labels.items():
        client = visitor(run, name)
        for question, decision in zip(kept(run, tables.QUESTIONS), decisions, strict=False):
            decide(client, "question", question, decision)
    kappa = cohen_kappa_score(*labels.values())
    assert Agreement.of(list(zip(*labels.values(), strict=True))).kappa == pytest.approx(kappa)
    assert f"{kappa:.3f}" in client.get("/review").text
    assert Agreement.of([("accept", "accept")]).kappa is None


def test_blind_answers_and_grades_are_scored(run, tmp_path):
    from haywright.evaluation.rows import SCORES, Scored, write_rows

    client, questions = visitor(run), kept(run, tables.QUESTIONS)
    assert "evidence" not in client.get("/blind/answer").text
    for question, text in ((questions[0], questions[0].answer), (questions[1], "a wild guess")):
        client.post("/blind/answer", data={"id": question.id, "answer": text}, headers=ORIGIN)
    row = Scored(run="secret-model", dataset="", question_id="q", prediction="12", score=1.0, scorer="rule", judge="")
    write_rows(tmp_path / "eval" / SCORES, Scored, [row])
    Store(run).note_export("eval", tmp_path / "eval")
    page = client.get("/blind/grade").text
    assert "secret-model" not in page
    key = re.search(r'name="id" value="(\w+)"', page)[1]
    client.post("/blind/grade", data={"id": key, "decision": "reject"}, headers=ORIGIN)
    stored = {
        entry.question_id: (entry.correct, entry.judge_correct) for entry in Store(run).read(tables.BLIND_ANSWERS)
    }
    assert stored == {questions[0].id: (True, None), questions[1].id: (False, None), "q": (False, True)}
    assert "0%" in client.get("/blind").text


def test_rejecting_a_picture_rejects_its_copies(run):
    image = kept(run, tables.IMAGES)[0]
    decide(visitor(run), "image", image, "reject")
    build(None, run, until="dedup", quiet=True)
    assert image.duplicate_group not in {row.duplicate_group for row in kept(run, tables.IMAGES)}


def test_accepting_ones_own_revision_keeps_it_and_publishing_waits_for_the_build(run, tmp_path):
    client, question = visitor(run), answerable(run)[0]
    text = f"Remind me. {question.text}"
    assert decide(client, "question", question, "revise", text=f"{text} <image>").status_code == 422
    decide(client, "question", question, "revise", text=text)
    decide(client, "question", question, "accept", text=text)
    for format in ("hf", "memlens", "lmeb"):
        with pytest.raises(InputError, match="older than the latest reviews"):
            export(run, format, tmp_path / "hub")
    build(None, run, quiet=True)
    assert released(run)[question.id]["question"].startswith("Remind me.")
    assert export(run, "hf", tmp_path / "hub").is_dir()


def test_the_command_serves_the_app(run):
    command = [sys.executable, "-c", "from haywright.pipeline.cli import main; main()", "review", run, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            assert "Review rounds" in httpx.get(f"{address}review", trust_env=False).text
        finally:
            server.terminate()


def test_a_revision_may_hold_an_options_letter_but_not_its_words(run):
    question = answerable(run)[0].replace(answer="A", answer_form="option", options=["the blue tent", "the kayak"])
    replace_table(run, tables.VETTED_QUESTIONS, [question])
    for addition, status in ((" The blue tent?", 422), (" Take a guess.", 303)):
        assert decide(visitor(run), "question", question, "revise", text=question.text + addition).status_code == status


def test_a_new_plan_shows_its_own_questions(run):
    client, before = visitor(run), kept(run, tables.QUESTIONS)
    build(None, run, overrides={"seed": 5}, until="plan", allow_partial=True, quiet=True)
    planned = kept(run, tables.PLANNED_QUESTIONS)
    page = client.get("/questions").text
    assert set(re.findall(r'href="/questions/(\w+)"', page)) >= {question.id for question in planned[:3]}
    assert not any(question.id in page for question in before if question.id not in {each.id for each in planned})
    assert all("not written yet" in client.get(path).text for path in ("/sessions", f"/questions/{planned[0].id}"))


def test_an_unexpected_error_is_a_page_too(run):
    with mock.patch("haywright.pipeline.review.overview.status", side_effect=KeyError):
        response = visitor(run).get("/")
    assert (response.status_code, response.mimetype) == (500, "text/html")
    assert "Haywright has a fault" in response.text
