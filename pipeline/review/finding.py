"""The lookup page: pictures by hash, address or likeness, with all that uses them."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from haywright.common.errors import InputError
from haywright.pipeline.lookup import lookup, nearest
from haywright.pipeline.review.catalog import catalog
from haywright.pipeline.review.showing import Page

pages = Blueprint("finding", __name__)


@pages.route("/lookup", methods=["GET", "POST"])
def find() -> Response | str:
    upload, workspace = request.files.get("picture"), catalog().store.files.location
    texts = [text.strip() for text in request.values.getlist("what") if text.strip()]
    for kind, items in (("question", catalog().questions), ("session", catalog().sessions)):
        if texts and texts[0].lower() in items:
            return redirect(url_for("deciding.show", kind=kind, item_id=texts[0].lower()), 303)
    picture = upload.read() if upload else None
    queries: list[Any] = texts if picture is None else [picture]
    found, guesses, problem = [], [], None
    try:
        found = lookup(workspace, queries, files=False) if queries else []
        guesses = nearest(workspace, picture, files=False) if picture and not found else []
    except InputError as error:
        problem = str(error)
    rows = list({(row["id"], row["sha256"]): row for row in found or guesses}.values())
    page = Page.of(len(rows))
    # An upload cannot be sent again by the Back button, so the page's address becomes a search for what it found.
    matched = dict.fromkeys(row["sha256"] for row in found if row["match"] != "copy")
    return render_template(
        "lookup.html",
        what=" ".join(texts[:1]),
        asked=bool(queries) and not problem,
        rows=[row | {"has_page": _has_page(row)} for row in page.cut(rows)],
        guessed=bool(guesses),
        page=page,
        problem=problem,
        address=url_for(".find", what=list(matched)) if upload else None,
    )


def _has_page(row: dict[str, Any]) -> bool:
    """A picture may have left the tables, and another may have its id now."""
    return any(other["sha256"] == row["sha256"] for other in catalog().images_where("id", row["id"]))
