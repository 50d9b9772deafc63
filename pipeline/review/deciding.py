"""The pages of single items, and the decisions made on them."""

from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, abort, current_app, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from haywright.common.errors import InputError
from haywright.manifests.journals import Review, ReviewKind
from haywright.manifests.tables import REVIEWS
from haywright.pipeline.review.catalog import catalog, decisions
from haywright.pipeline.review.decisions import UnderReview
from haywright.pipeline.review.revisions import Edit, revision_faults, text_marks
from haywright.pipeline.review.rounds import ROUNDS, previous_in_round
from haywright.pipeline.review.showing import named_reviewer, reviewer

pages = Blueprint("deciding", __name__)


@pages.get("/<any(question, session, image):kind>s/<item_id>")
def show(kind: ReviewKind, item_id: str) -> str:
    return _page(_subject(kind, item_id))


@pages.post("/<any(question, session, image):kind>s/<item_id>")
def decide(kind: ReviewKind, item_id: str) -> Response | tuple[str, int]:
    decision: Any = request.form.get("decision")
    if decision not in ("accept", "reject", "revise", "withdraw") or (decision, kind) == ("revise", "image"):
        abort(400, "The decision is accept, reject, withdraw or, for text, revise.")
    with current_app.extensions["workspace"].deciding:
        subject, name = _subject(kind, item_id), named_reviewer()
        if request.form.get("digest") != subject.digest:
            raise InputError("A build changed this item while the page was open. Go back, reload it and decide again.")
        edit, reason = Edit.of(subject.item, request.form), request.form.get("reason", "").strip()
        if problems := _objections(subject, decision, edit, reason):
            return _page(subject, problems, edit.changes), 422
        if _is_news(subject, name, decision):
            review = Review(
                kind=kind,
                item_id=item_id,
                digest=subject.digest,
                shown=request.form.get("shown") or subject.shown,
                reviewer=name,
                decision=decision,
                reason=reason,
                revision=edit.changes if decision == "revise" else {},
                reviewed_at=datetime.now(UTC),
            )
            catalog().store.append(REVIEWS, review)
    round_name = _round()
    if request.args.get("from") == "mine":
        return redirect(url_for("rounds.mine"), 303)
    if round_name and decision != "withdraw":
        return redirect(url_for("rounds.next_item", name=round_name, after=item_id), 303)
    return redirect(url_for(".show", kind=kind, item_id=item_id, round=round_name), 303)


def _objections(subject: UnderReview, decision: str, edit: Edit, reason: str) -> list[str]:
    """Why the decision cannot be stored as it is."""
    if decision == "accept" and edit.changes:
        return ["You have edited the text. Choose Revise to keep your edit, or discard the edit before you accept."]
    if decision == "accept" and request.form.get("shown", subject.shown) != subject.shown:
        return ["The text was revised while your page was open. Read it as it is now, and decide again."]
    problems = ["Give a reason."] if decision in ("revise", "reject") and not reason else []
    if decision == "revise":
        problems += [
            f"Someone revised this text while your page was open. It now reads: “{text}” Revise again to replace it."
            for text in edit.overtaken
        ] or revision_faults(catalog(), subject.item, edit.changes)
    return problems


def _is_news(subject: UnderReview, name: str, decision: str) -> bool:
    """Accepting one's own standing revision, or withdrawing nothing, changes nothing."""
    if decision == "withdraw":
        return bool(subject.by(name))
    last = subject.decision_of(name)
    return not (decision == "accept" and last and last.decision == "revise")


def _subject(kind: ReviewKind, item_id: str) -> UnderReview:
    item = catalog().item(kind, item_id)
    return decisions().on(item or abort(404, f"The workspace has no {kind} {item_id}. A build may have replaced it."))


def _round() -> str | None:
    return name if (name := request.args.get("round")) in ROUNDS else None


def _page(subject: UnderReview, problems: list[str] | None = None, draft: dict[str, str] | None = None) -> str:
    more: dict[str, Any] = {}
    if subject.kind == "image":
        more["copies"] = catalog().images_where("duplicate_group", subject.item["duplicate_group"])
        shown = catalog().sessions.values()
        more["sessions"] = [s for s in shown if any(p.sha256 == subject.digest for t in s.turns for p in t.pictures)]
    earlier = [each for each in decisions().standing(subject.kind) if each.item_id == subject.id]
    return render_template(
        f"{subject.kind}.html",
        subject=subject,
        item=subject.item,
        draft=draft or {},
        marks=text_marks(subject.item),
        problems=problems,
        # Until they have decided, a reviewer sees nothing of the others' decisions.
        unaided=bool(reviewer()) and not subject.decision_of(reviewer()),
        outdated=sum(review.digest != subject.digest for review in earlier),
        round=_round(),
        previous=previous_in_round(name, subject.id) if (name := _round()) else None,
        **more,
    )
