"""Blind mode: people answer questions and grade predictions, without seeing the gold answer or the judge's verdict."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from haywright.common.keys import content_key
from haywright.evaluation.rows import SCORES, Prediction, Scored, read_rows
from haywright.evaluation.scoring import score_one
from haywright.manifests.journals import EVALUATION, BlindAnswer, reviewer_key
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session
from haywright.manifests.tables import BLIND_ANSWERS, EXPORTS
from haywright.pipeline.review.agreement import Agreement
from haywright.pipeline.review.catalog import catalog, decisions
from haywright.pipeline.review.showing import named_reviewer, reviewer

pages = Blueprint("blind", __name__, url_prefix="/blind")

_PASS_MARK = 0.5


@pages.get("")
def results() -> str:
    answers, grades, names = defaultdict(list), defaultdict(list), dict[str, str]()
    for entry in _entries():
        name = names.setdefault(reviewer_key(entry.reviewer), entry.reviewer)
        if entry.run is None:
            answers[name].append(entry.correct)
        elif entry.judge_correct is not None:
            grades[name].append((entry.correct, entry.judge_correct))
    return render_template(
        "blind.html",
        answers=answers,
        agreement={name: Agreement.of(pairs) for name, pairs in grades.items()},
        predictions=len(_predictions()),
        own=list(reversed(_own_answers(reviewer()).values())),
        questions=_questions(),
    )


@pages.route("/answer", methods=["GET", "POST"])
def answer() -> Response | str:
    """The next question, or with `id` one to answer again. `after` skips one."""
    name, questions = named_reviewer(), _questions()
    if request.method == "POST":
        question = questions.get(request.form.get("id", "")) or abort(404, "This question is no longer released.")
        text = request.form.get("answer", "").strip() or abort(400, "Type an answer, or skip the question.")
        _store(question_id=question.id, reviewer=name, answer=text, correct=_is_right(question, text))
        return redirect(url_for(".answer", after=question.id), 303)
    given, order = _own_answers(name), sorted(questions, key=lambda each: content_key(reviewer_key(name), each))
    start = order.index(after) + 1 if (after := request.args.get("after", "")) in questions else 0
    waiting = [each for each in (*order[start:], *order[:start]) if each not in given]
    if (shown := questions.get(request.args.get("id") or next(iter(waiting), ""))) is None:
        return redirect(url_for(".results"), 303)
    return render_template(
        "answer.html",
        question=shown,
        sessions=_reading(shown),
        left=len(waiting),
        earlier=given.get(shown.id),
        last=next(reversed(given.values()), None),
    )


@pages.route("/grade", methods=["GET", "POST"])
def grade() -> Response | str:
    name = named_reviewer()
    done = {content_key(entry.run, entry.question_id, entry.answer) for entry in _entries(name)}
    waiting = {key: row for key, row in _predictions().items() if key not in done}
    if request.method == "POST":
        if row := waiting.get(request.form.get("id", "")):
            _store(
                question_id=row.question_id,
                reviewer=name,
                answer=row.prediction,
                correct=request.form.get("decision") == "accept",
                run=row.run,
                judge_correct=None if row.score is None else row.score >= _PASS_MARK,
            )
        return redirect(url_for(".grade", after=request.form.get("id")), 303)
    if not waiting:
        return redirect(url_for(".results"), 303)
    key = min(waiting, key=lambda key: (key <= request.args.get("after", ""), key))
    return render_template("grade.html", key=key, row=waiting[key], left=len(waiting))


def _entries(name: str | None = None) -> list[BlindAnswer]:
    """Everyone's or one person's, oldest first. Of a person's answers to one question, the last counts."""
    last: dict[tuple[str | None, ...], BlindAnswer] = {}
    for entry in sorted(catalog().store.read(BLIND_ANSWERS), key=lambda entry: entry.answered_at):
        if name is None or reviewer_key(entry.reviewer) == reviewer_key(name):
            graded = None if entry.run is None else entry.answer
            last[reviewer_key(entry.reviewer), entry.question_id, entry.run, graded] = entry
    return sorted(last.values(), key=lambda entry: entry.answered_at)


def _own_answers(name: str) -> dict[str, BlindAnswer]:
    return {entry.question_id: entry for entry in _entries(name) if entry.run is None}


def _store(**fields: Any) -> None:
    catalog().store.append(BLIND_ANSWERS, BlindAnswer(answered_at=datetime.now(UTC), **fields))


def _questions() -> dict[str, Question]:
    return {each.id: each for each in map(decisions().released, catalog().reviewable) if each.kept}


def _is_right(question: Question, text: str) -> bool | None:
    """As `haywright score` decides it without a judge. None where that would need one."""
    row = Prediction(
        dataset="",
        question_id=question.id,
        suite=question.suite,
        ability=question.type,
        subtype=question.subtype,
        tags=["unanswerable"] if question.answer_form == "refusal" or question.type == "abstention" else [],
        question=question.asked,
        gold=question.answer,
        form=question.answer_form,
        acceptable=question.acceptable_answers,
        rivals=[question.old_answer] if question.old_answer else [],
        options=question.options,
        nuggets=question.nuggets,
        prediction=text,
    )
    score = score_one(row, None, "open", "rules").score
    return None if score is None else score >= _PASS_MARK


def _reading(question: Question) -> list[Session]:
    """The evidence among its distractors, unmarked, and nothing after the turn that the question is asked at."""
    wanted = {*question.evidence_session_ids, *question.distractor_session_ids}
    if anchor := catalog().anchor_session(question):
        wanted.add(anchor.id)
    written = (decisions().released(session) for name, session in catalog().sessions.items() if name in wanted)
    sessions, asked = list[Session](), catalog().asked_on(question)
    for session in sorted(
        (each for each in written if each.kept and (anchor or each.date <= asked)), key=lambda each: each.date
    ):
        ids = [turn.id for turn in session.turns]
        if anchor and session.id == anchor.id:
            return [*sessions, session.replace(turns=session.turns[: ids.index(question.anchor_turn_id) + 1])]
        sessions.append(session)
    return sessions


def _predictions() -> dict[str, Scored]:
    """Those of the evaluations that were run on this workspace, under keys that reveal nothing."""
    store = catalog().store
    folders = {note.path for note in store.read(EXPORTS) if note.format == EVALUATION}
    rows = (row for folder in sorted(folders) for row in read_rows(store.anchor / folder / SCORES, Scored))
    return {content_key(row.run, row.question_id, row.prediction): row for row in rows if row.prediction}
