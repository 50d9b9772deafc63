import json
import threading
from contextlib import contextmanager

import pytest
from flask import request
from werkzeug.serving import make_server

from examples.memory_server import create_app
from haywright.common.errors import InputError
from haywright.evaluation.run import answer, evaluate
from tests.doubles.benchmarks import life_folder


@contextmanager
def served(key=None, meddle=lambda path, body: None):
    """The example server. `meddle` may answer in its place. Yields its address and the requests that it got."""
    app, seen = create_app(key), []

    @app.before_request
    def watch():
        if request.method == "POST":
            seen.append((request.path, request.get_json()))
            return meddle(*seen[-1])
        return None

    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}", seen
    finally:
        server.shutdown()
        server.server_close()


@pytest.fixture
def life(tmp_path):
    return life_folder(tmp_path / "life")


def test_the_example_server_gets_pictures_dates_and_its_key(life, out, configure, reader, monkeypatch):
    with served("sesame") as (url, seen):
        with pytest.raises(InputError, match="HAYWRIGHT_SYSTEM_KEY"):
            evaluate(life, out, configure(url))
        monkeypatch.setenv("HAYWRIGHT_SYSTEM_KEY", "sesame")
        (run,) = evaluate(life, out, configure(f"{url}/(top_k=1)")).runs[1:]
    assert (run.accuracy.mean, run.evidence_recall) == (1, 1)
    assert [path for path, _ in seen] == ["/add", "/search"] * 6
    first = seen[0][1]["messages"][0]
    assert first["timestamp"] == 1714557600000 and [part["type"] for part in first["content"]] == ["image_url", "text"]
    assert all(text.count("<image>") == 1 and "(2024-05-0" in text for text in reader.texts("answer"))
    assert not any(secret in json.dumps(seen) for secret in ("sess_", "q_000", "SOURCE CAPTION", "has_answer"))
    assert not any(b"sesame" in path.read_bytes() for path in out.rglob("*") if path.is_file())


def test_stored_results_are_said_to_be_reused_and_force_asks_again_under_a_new_user(run, life, out, server):
    with served() as (url, seen):
        asking = ("eval", life, "--system", url, "--model", "reader", "--base-url", server.url, "--out", out)
        assert "reused" not in run(*asking)[2]
        assert "6 stored results were reused" in run(*asking)[2] and len(seen) == 12
        assert run(*asking, "--force")[0] == 0
    assert len(seen) == 24 and len({body["user_id"] for _, body in seen}) == 2
    assert run(*asking)[0] == 0
    status, _, complaint = run(*asking, "--force")
    assert status == 2 and "No memory system answers" in complaint and (out / "report.html").exists()


def test_a_passing_failure_is_tried_again_with_the_same_request(life, out, configure):
    statuses = iter([429, 503, 409])

    def busy(path, body):
        return (status := next(statuses, None)) and ({}, status, {"Retry-After": "0"})

    with served(meddle=busy) as (url, seen):
        assert evaluate(life, out, configure(url)).runs[0].accuracy.mean == 1
    assert seen[0] == seen[1] == seen[2] == seen[3] != seen[5]


def test_a_server_that_takes_text_only_still_runs_and_the_report_says_so(life, out, configure):
    def strict(path, body):
        return ({}, 422) if "image_url" in json.dumps(body) else None

    with served(meddle=strict) as (url, _):
        summary = evaluate(life, out, configure(url))
    assert (summary.runs[0].accuracy.mean, summary.runs[0].evidence_recall) == (1, 0)
    assert "as text alone" in summary.notes[0]


def test_a_picture_that_recurs_does_not_make_another_turn_evidence(life, out, configure):
    def misled(path, body):  # lockers 0 and 3 share the red picture
        if path == "/search":
            body["query"] = body["query"].replace("locker3", "locker0")

    with served(meddle=misled) as (url, _):
        rows = answer(life, out, configure(f"{url}(top_k=1)"))
    assert [row.question_id for row in rows if row.evidence_recall == 0] == ["q_00000003"]


def test_rewritten_results_have_no_recall_and_a_declared_cost_is_added_up(life, out, configure):
    def rewriting(path, body):
        return {"data": [{"id": 1, "content": "The user owns several lockers."}], "cost": 0.5, "success": True}

    with served(meddle=rewriting) as (url, _):
        (run,) = evaluate(life, out, configure(url)).runs
    assert (run.evidence_recall, run.system_cost) == (None, 6)


@pytest.mark.parametrize(
    ("route", "reply", "error"),
    [
        ("/add", {"success": False}, "success: true"),
        ("/add", ({}, 500, {"Retry-After": "0"}), "failed 7 times (HTTP 500"),
        ("/search", "<html>", "no JSON object"),
        ("/search", {"results": []}, "out of contract (data"),
        ("/search", {"data": [{"content": [{"image_url": {"url": "data:image/png;base64,AAAA"}}]}]}, "cannot be read"),
    ],
)
def test_a_reply_out_of_contract_is_a_failed_call(life, out, configure, route, reply, error):
    with served(meddle=lambda path, body: reply if path == route else None) as (url, _):
        rows = answer(life, out, configure(url, subset=1))
    assert error in rows[0].error


@pytest.mark.parametrize(
    ("address", "message"),
    [("127.0.0.1:8080", "as http://"), ("http://me:secret@127.0.0.1:8080", "no password"), ("ftp://x", "in full")],
)
def test_a_bad_address_is_refused(life, out, configure, address, message):
    with pytest.raises(InputError, match=message):
        answer(life, out, configure(address))
