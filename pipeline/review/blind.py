"""Blind mode: people answer questions and grade predictions, without seeing the gold answer or the judge's verdict."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from haywright.common.keys import content_key
from haywright.evaluation.rows import SCORES, Scored, read_rows
from haywright.manifests.journals import BlindAnswer
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session
from haywright.manifests.tables import BLIND_ANSWERS, EXPORTS
from haywright.pipeline.review.agreement import Agreement
from haywright.pipeline.review.catalog import catalog, reviews
from haywright.pipeline.review.showing import named_reviewer
from haywright.questions.matching import match
from haywright.stages.reviews import apply_reviews

pages = Blueprint("blind", __name__, url_prefix="/blind")

_PASS_MARK = 0.5


@pages.get("")
def results() -> str:
    answers, grades = defaultdict(list), defaultdict(list)
    for entry in catalog().store.read(BLIND_ANSWERS):
        if entry.run is None:
            answers[entry.reviewer].append(entry.correct)
        elif entry.judge_correct is not None:
            grades[entry.reviewer].append((entry.correct, entry.judge_correct))
    agreement = {name: Agreement.of(pairs) for name, pairs in grades.items()}
    return render_template("blind.html", answers=answers, agreement=agreement, predictions=len(_predictions()))


@pages.route("/answer", methods=["GET", "POST"])
def answer() -> Response | str:
    reviewer = named_reviewer()
    done = {entry.question_id for entry in _own_entries(reviewer) if entry.run is None}
    questions, sessions = apply_reviews([*catalog().questions.values()], [*catalog().sessions.values()], reviews())
    waiting = {q.id: q for q in questions if q.kept and q.id not in done}
    if request.method == "POST":
        if question := waiting.get(request.form.get("id", "")):
            text = request.form.get("answer", "").strip() or abort(400, "Type an answer.")
            _store(question_id=question.id, reviewer=reviewer, answer=text, correct=_is_right(question, text))
        return redirect(url_for(".answer"), 303)
    if not waiting:
        return redirect(url_for(".results"), 303)
    question = waiting[min(waiting, key=lambda name: content_key(reviewer, name))]
    return render_template("answer.html", question=question, sessions=_reading(question, sessions), left=len(waiting))


@pages.route("/grade", methods=["GET", "POST"])
def grade() -> Response | str:
    reviewer = named_reviewer()
    done = {content_key(entry.run, entry.question_id, entry.answer) for entry in _own_entries(reviewer)}
    waiting = {key: row for key, row in _predictions().items() if key not in done}
    if request.method == "POST":
        if row := waiting.get(request.form.get("id", "")):
            _store(
                question_id=row.question_id,
                reviewer=reviewer,
                answer=row.prediction,
                correct=request.form.get("decision") == "accept",
                run=row.run,
                judge_correct=None if row.score is None else row.score >= _PASS_MARK,
            )
        return redirect(url_for(".grade"), 303)
    if not waiting:
        return redirect(url_for(".results"), 303)
    key = min(waiting)
    return render_template("grade.html", key=key, row=waiting[key], left=len(waiting))


def _own_entries(reviewer: str) -> list[BlindAnswer]:
    return [entry for entry in catalog().store.read(BLIND_ANSWERS) if entry.reviewer == reviewer]


def _store(**fields: Any) -> None:
    catalog().store.append(BLIND_ANSWERS, BlindAnswer(answered_at=datetime.now(UTC), **fields))


def _is_right(question: Question, text: str) -> bool | None:
    rivals = [question.old_answer] if question.old_answer else []
    accepted, options = question.acceptable_answers, question.options
    score = match(question.answer_form, text, question.answer, acceptable=accepted, rivals=rivals, options=options)
    return None if score is None else score >= _PASS_MARK


def _reading(question: Question, written: list[Session]) -> list[Session]:
    """The evidence among its distractors, unmarked, and nothing after the anchor turn."""
    wanted = {*question.evidence_session_ids, *question.distractor_session_ids}
    sessions: list[Session] = []
    for session in sorted((s for s in written if s.id in wanted), key=lambda s: s.date):
        ids = [turn.id for turn in session.turns]
        if question.anchor_turn_id in ids:
            return [*sessions, session.replace(turns=session.turns[: ids.index(question.anchor_turn_id or "") + 1])]
        sessions.append(session)
    return sessions


def _predictions() -> dict[str, Scored]:
    """Those of the evaluations that were run on this workspace, under keys that reveal nothing."""
    store = catalog().store
    folders = {note.path for note in store.read(EXPORTS) if note.format == "eval"}
    rows = (row for folder in sorted(folders) for row in read_rows(store.anchor / folder / SCORES, Scored))
    return {content_key(row.run, row.question_id, row.prediction): row for row in rows if row.prediction}
