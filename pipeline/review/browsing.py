"""The lists of images, sessions and questions."""

from typing import Any

import pyarrow as pa
from flask import Blueprint, render_template, request
from pyarrow import compute

from haywright.pipeline.review.catalog import catalog, decisions
from haywright.pipeline.review.showing import Page

pages = Blueprint("browsing", __name__)

_FILTERED_LABELS = ("variant", "difficulty", "grain", "picture_kind")


@pages.get("/images")
def images() -> str:
    rows = catalog().images
    reasons = compute.list_flatten(rows["reasons"])
    choices = {"status": _distinct(rows["status"]), "reason": _distinct(reasons), "source": _distinct(rows["source"])}
    if reason := request.args.get("reason"):
        rows = rows.take(compute.list_parent_indices(rows["reasons"]).filter(compute.equal(reasons, reason)))
    for column in ("status", "source"):
        if value := request.args.get(column):
            rows = rows.filter(compute.equal(rows[column], value))
    if entity := request.args.get("entity", "").strip():
        rows = rows.filter(compute.match_substring(rows["entity"], entity, ignore_case=True))
    page = Page.of(len(rows))
    return render_template("images.html", images=page.cut(rows).to_pylist(), page=page, choices=choices)


@pages.get("/sessions")
def sessions() -> str:
    rows, evidence = map(decisions().released, catalog().sessions.values()), catalog().evidence_for
    described = [
        (row, f"{row.id} {row.topic}", {"status": row.status, "role": "evidence" if row.id in evidence else "haystack"})
        for row in rows
    ]
    return _listing("sessions.html", described)


@pages.get("/questions")
def questions() -> str:
    rows = map(decisions().released, catalog().questions.values())
    described = [
        (
            row,
            f"{row.id} {row.text} {row.answer}",
            {"status": row.status, "type": row.type, "subtype": row.subtype}
            | {name: row.labels[name] for name in _FILTERED_LABELS if name in row.labels},
        )
        for row in sorted(rows, key=lambda row: (not row.kept, row.type, row.subtype, row.rank))
    ]
    return _listing("questions.html", described)


def _listing(template: str, described: list[tuple[Any, str, dict[str, str]]]) -> str:
    """Each row comes with the text that the search box looks in, and its value for each filter."""
    names = dict.fromkeys(name for _, _, values in described for name in values)
    choices = {name: sorted({values[name] for _, _, values in described if name in values}) for name in names}
    wanted = {name: value for name in names if (value := request.args.get(name))}
    search = request.args.get("q", "").strip().casefold()
    rows = [row for row, text, values in described if wanted.items() <= values.items() and search in text.casefold()]
    page = Page.of(len(rows))
    return render_template(template, rows=page.cut(rows), page=page, choices=choices)


def _distinct(column: pa.ChunkedArray) -> list[str]:
    return sorted(filter(None, compute.unique(column).to_pylist()))
