"""The pages of single items, the decisions made on them, and the rounds that lead from one to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from haywright.common.errors import InputError
from haywright.manifests.journals import Review, ReviewKind, review_digest
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session
from haywright.manifests.tables import REVIEWS
from haywright.pipeline.review.agreement import between_reviewers
from haywright.pipeline.review.catalog import catalog, reviews
from haywright.pipeline.review.revisions import revision_faults
from haywright.pipeline.review.showing import named_reviewer
from haywright.stages.reviews import revised, ruling, standing_reviews

pages = Blueprint("rounds", __name__)

ROUNDS: dict[str, ReviewKind] = {"questions": "question", "evidence": "session", "haystack": "session"}


@dataclass(frozen=True)
class Subject:
    """Something to decide on."""

    kind: ReviewKind
    id: str
    digest: str
    item: Any


@pages.get("/review")
def progress() -> str:
    rows = []
    for name, kind in ROUNDS.items():
        standing, items = standing_reviews(reviews(), kind), _round_items(name)
        touched = {item_id for item_id, _ in standing}
        current = [standing.get((item.id, review_digest(item)), []) for item in items if item.id in touched]
        decisions = Counter(decided.decision if (decided := ruling(each)) else "changed" for each in current)
        rows.append({"name": name, "items": len(items), "decisions": decisions, "pairs": between_reviewers(current)})
    return render_template("rounds.html", rounds=rows)


@pages.get("/review/<any(questions, evidence, haystack):name>")
def next_item(name: str) -> Response:
    """The next item that this reviewer has not decided in its present form."""
    reviewer, items = named_reviewer(), _round_items(name)
    mine = {(review.item_id, review.digest) for review in reviews() if review.reviewer == reviewer}
    after = next((place + 1 for place, item in enumerate(items) if item.id == request.args.get("after")), 0)
    for item in (*items[after:], *items[:after]):
        if (item.id, review_digest(item)) not in mine:
            return redirect(url_for(".show", kind=ROUNDS[name], item_id=item.id, round=name), 303)
    return redirect(url_for(".progress"), 303)


@pages.get("/<any(question, session, image):kind>s/<item_id>")
def show(kind: ReviewKind, item_id: str) -> str:
    return _page(_subject(kind, item_id))


@pages.post("/<any(question, session, image):kind>s/<item_id>")
def decide(kind: ReviewKind, item_id: str) -> Response | tuple[str, int]:
    subject, form = _subject(kind, item_id), request.form
    decision: Any = form.get("decision")
    if decision not in ("accept", "reject", "revise") or (decision, kind) == ("revise", "image"):
        abort(400, "The decision is accept, reject or, for text, revise.")
    if form.get("digest") != subject.digest:
        raise InputError("A build changed this item while the page was open. Go back, reload it and decide again.")
    reviewer, reason, revision = named_reviewer(), form.get("reason", "").strip(), _revision(subject.item)
    problems = [] if reason or decision == "accept" else ["Give a reason."]
    if decision == "revise":
        problems += revision_faults(catalog(), subject.item, revision)
    if problems:
        return _page(subject, problems, revision), 422
    own = [review for review in _standing(subject) if review.reviewer == reviewer]
    if decision == "accept" and revision and own and own[0].revision == revision:
        # The page showed their own revision, so that is what they accept.
        decision, reason = "revise", reason or own[0].reason
    review = Review(
        kind=kind,
        item_id=item_id,
        digest=subject.digest,
        reviewer=reviewer,
        decision=decision,
        reason=reason,
        revision=revision if decision == "revise" else {},
        reviewed_at=datetime.now(UTC),
    )
    catalog().store.append(REVIEWS, review)
    if (name := request.args.get("round")) in ROUNDS:
        return redirect(url_for(".next_item", name=name, after=item_id), 303)
    return redirect(url_for(".show", kind=kind, item_id=item_id), 303)


def _round_items(name: str) -> Sequence[Question | Session]:
    if name == "questions":
        return catalog().reviewable
    evidence = catalog().evidence_for
    return [each for each in catalog().sessions.values() if each.kept and (each.id in evidence) == (name == "evidence")]


def _subject(kind: ReviewKind, item_id: str) -> Subject:
    if kind == "image":
        row = next(iter(catalog().images_where("id", item_id)), None) or abort(404)
        return Subject(kind, item_id, row["sha256"] or "", row)
    item = (catalog().questions if kind == "question" else catalog().sessions).get(item_id) or abort(404)
    return Subject(kind, item_id, review_digest(item), item)


def _revision(item: Any) -> dict[str, str]:
    """The texts of the form that differ from the item's."""
    texts = {"text": item.text} if isinstance(item, Question) else {t.id: t.text for t in getattr(item, "turns", ())}
    given = {name: request.form.get(name, text).replace("\r\n", "\n").strip() for name, text in texts.items()}
    return {name: text for name, text in given.items() if text != texts[name].strip()}


def _standing(subject: Subject) -> list[Review]:
    own = [review for review in reviews() if review.item_id == subject.id]
    return standing_reviews(own, subject.kind).get((subject.id, subject.digest), [])


def _page(subject: Subject, problems: list[str] | None = None, draft: dict[str, str] | None = None) -> str:
    own = [review for review in reviews() if review.item_id == subject.id]
    standing = _standing(subject)
    decided, item = ruling(standing), subject.item
    if decided and decided.revision:
        item = revised(item, decided.revision)
    more: dict[str, Any] = {}
    if subject.kind == "image":
        more["copies"] = catalog().images_where("duplicate_group", item["duplicate_group"])
        shown = catalog().sessions.values()
        more["sessions"] = [s for s in shown if any(p.sha256 == subject.digest for t in s.turns for p in t.pictures)]
    return render_template(
        f"{subject.kind}.html",
        subject=subject,
        item=item,
        draft=draft or {},
        problems=problems,
        standing=standing,
        outdated=sum(review.digest != subject.digest for review in own),
        **more,
    )
