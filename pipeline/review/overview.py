"""The first page: the stages' funnel, the build's notes, and the last audit."""

import json
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, redirect, render_template
from werkzeug.wrappers import Response

from haywright.manifests.store import Store
from haywright.pipeline.audit import audit
from haywright.pipeline.ledger import status
from haywright.pipeline.review.catalog import catalog
from haywright.pipeline.summary import remarks

pages = Blueprint("overview", __name__)


@pages.get("/")
def overview() -> str:
    store = catalog().store
    state = status(store.files.location)
    return render_template("overview.html", status=state, notes=remarks(state), audit=_audit(store, state.fingerprint))


@pages.post("/audit")
def run_audit() -> Response:
    store = catalog().store
    name = _audit_file(store.release_index().fingerprint)
    verdict = audit(store.files.location).as_json() | {"at": f"{datetime.now(UTC):%d %b %Y, %H:%M:%S} UTC"}
    store.files.write(name, json.dumps(verdict).encode())
    return redirect("/#audit", 303)


def _audit(store: Store, fingerprint: str | None) -> dict[str, Any] | None:
    """The last audit of this release. It is only a cache, so one that cannot be read is as good as none."""
    try:
        verdict = json.loads(store.files.read(_audit_file(fingerprint)))
    except (FileNotFoundError, ValueError):
        return None
    return verdict if isinstance(verdict, dict) else {"findings": verdict}  # the first format had only these


def _audit_file(fingerprint: str | None) -> str:
    return f"store/audits/{fingerprint}.json"
