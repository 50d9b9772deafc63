"""The rounds that lead a reviewer from one item to the next, their progress, and a person's own decisions."""

from collections import Counter
from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from haywright.manifests.journals import ReviewKind, reviewer_key
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session
from haywright.pipeline.review.agreement import between_reviewers
from haywright.pipeline.review.catalog import catalog, decisions
from haywright.pipeline.review.decisions import KINDS
from haywright.pipeline.review.showing import Page, named_reviewer

pages = Blueprint("rounds", __name__)

ROUNDS: dict[str, ReviewKind] = {"questions": "question", "evidence": "session", "haystack": "session"}


@pages.get("/review")
def progress() -> str:
    rows = []
    for name in ROUNDS:
        items = _round_items(name)
        subjects = [decisions().on(item) for item in items if decisions().has(item.id)]
        outcomes = Counter(subject.outcome or "changed" for subject in subjects)
        pairs = between_reviewers((subject.reviews for subject in subjects), decisions().name)
        rows.append({"name": name, "size": len(items), "outcomes": outcomes, "pairs": pairs})
    return render_template("rounds.html", rounds=rows)


@pages.get("/review/<any(questions, evidence, haystack):name>")
def next_item(name: str) -> Response:
    """The next item that this reviewer has not decided in its present wording."""
    reviewer, items, left = named_reviewer(), _round_items(name), request.args.get("after")
    after = next((place + 1 for place, item in enumerate(items) if item.id == left), 0)
    for item in (*items[after:], *items[:after]):
        if not decisions().has(item.id) or not decisions().on(item).decision_of(reviewer):
            return redirect(
                url_for("deciding.show", kind=ROUNDS[name], item_id=item.id, round=name, previous=left), 303
            )
    return redirect(url_for(".progress", round=name, previous=left), 303)


@pages.get("/review/mine")
def mine() -> str:
    """The reviewer's decisions, newest first."""
    reviewer = named_reviewer()
    standing = sorted(
        (each for kind in KINDS for each in decisions().standing(kind)), key=lambda each: each.reviewed_at
    )
    own = [review for review in reversed(standing) if reviewer_key(review.reviewer) == reviewer_key(reviewer)]
    page = Page.of(len(own))
    items = [(review, catalog().item(review.kind, review.item_id)) for review in page.cut(own)]
    rows = [(review, item and decisions().on(item)) for review, item in items]
    return render_template("mine.html", rows=rows, page=page)


def previous_in_round(name: str, item_id: str) -> str | None:
    """The item that the reviewer has just left, or else the one before this in the round."""
    ids, left = [item.id for item in _round_items(name)], request.args.get("previous")
    if left in ids and left != item_id:
        return left
    return ids[ids.index(item_id) - 1] if item_id in ids[1:] else None


def _round_items(name: str) -> Sequence[Question | Session]:
    if name == "questions":
        return catalog().reviewable
    evidence = catalog().evidence_for
    return [each for each in catalog().sessions.values() if each.kept and (each.id in evidence) == (name == "evidence")]
