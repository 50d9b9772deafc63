"""The pages that only show: the overview, the lists, and lookup."""

import dataclasses
import json
from typing import Any

import pyarrow as pa
from flask import Blueprint, redirect, render_template, request
from pyarrow import compute
from werkzeug.wrappers import Response

from haywright.common.errors import InputError
from haywright.pipeline.audit import audit
from haywright.pipeline.ledger import status
from haywright.pipeline.lookup import lookup
from haywright.pipeline.review.catalog import catalog
from haywright.pipeline.review.showing import Page

pages = Blueprint("browsing", __name__)


@pages.get("/")
def overview() -> str:
    store = catalog().store
    state = status(store.files.location)
    name = _audit_file(state.fingerprint)
    findings = json.loads(store.files.read(name)) if store.files.exists(name) else None
    return render_template("overview.html", status=state, findings=findings)


@pages.post("/audit")
def run_audit() -> Response:
    store = catalog().store
    name = _audit_file(store.release_index().fingerprint)
    findings = [dataclasses.asdict(finding) for finding in audit(store.files.location).findings]
    store.files.write(name, json.dumps(findings).encode())
    return redirect("/#audit", 303)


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
    rows, evidence = list(catalog().sessions.values()), catalog().evidence_for
    choices: dict[str, list[str]] = {"status": sorted({row.status for row in rows}), "role": ["evidence", "haystack"]}
    if role := request.args.get("role"):
        rows = [row for row in rows if (row.id in evidence) == (role == "evidence")]
    return _listing("sessions.html", rows, choices, "status")


@pages.get("/questions")
def questions() -> str:
    rows = sorted(catalog().questions.values(), key=lambda row: (not row.kept, row.type, row.subtype, row.rank))
    choices = {name: sorted({getattr(row, name) for row in rows}) for name in ("status", "type", "subtype")}
    return _listing("questions.html", rows, choices, *choices)


@pages.route("/lookup", methods=["GET", "POST"])
def find() -> str:
    upload, text = request.files.get("picture"), request.values.get("what", "").strip()
    query: Any = upload.read() if upload else text
    found, problem = None, None
    try:
        found = lookup(catalog().store.files.location, [query], files=False) if query else None
    except InputError as error:
        problem = str(error)
    return render_template("lookup.html", what=text, found=found, problem=problem)


def _listing(template: str, rows: list[Any], choices: dict[str, list[str]], *columns: str) -> str:
    for column in columns:
        if value := request.args.get(column):
            rows = [row for row in rows if getattr(row, column) == value]
    page = Page.of(len(rows))
    return render_template(template, rows=page.cut(rows), page=page, choices=choices)


def _distinct(column: pa.ChunkedArray) -> list[str]:
    return sorted(filter(None, compute.unique(column).to_pylist()))


def _audit_file(fingerprint: str | None) -> str:
    return f"store/audits/{fingerprint}.json"
