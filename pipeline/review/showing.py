"""What every page shares: paging, the reviewer's name, and the templates' helpers."""

import math
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote, urlencode

from flask import Blueprint, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from haywright.common.errors import InputError
from haywright.manifests.plans import IMAGE_MARKER
from haywright.manifests.release import length_label
from haywright.manifests.sessions import Session, Turn
from haywright.pipeline.review.catalog import catalog, decisions

pages = Blueprint("showing", __name__)

PER_PAGE = 48
_NAME_LENGTH = 60


@dataclass(frozen=True)
class Page:
    total: int
    number: int
    last: int

    @classmethod
    def of(cls, total: int) -> "Page":
        last = max(1, math.ceil(total / PER_PAGE))
        return cls(total, min(max(request.args.get("page", 1, type=int), 1), last), last)

    @property
    def start(self) -> int:
        return (self.number - 1) * PER_PAGE

    def cut(self, rows: Any) -> Any:
        return rows[self.start : self.start + PER_PAGE]

    def link(self, number: int) -> str:
        return "?" + urlencode({**request.args.to_dict(), "page": number})


def reviewer() -> str:
    return unquote(request.cookies.get("reviewer", ""))


def named_reviewer() -> str:
    if not reviewer():
        raise InputError("Enter your name at the top of the page first: every decision is stored under one.")
    return decisions().name(reviewer())


@pages.post("/reviewer")
def set_reviewer() -> AnyResponse:
    response = redirect(request.referrer if (request.referrer or "").startswith(request.host_url) else "/", 303)
    name = " ".join(request.form.get("name", "").split())[:_NAME_LENGTH]
    response.set_cookie("reviewer", quote(name), max_age=365 * 86400, samesite="Strict", httponly=True)
    return response


@pages.app_context_processor
def shared_names() -> dict[str, Any]:
    return {
        "reviewer": reviewer(),
        "catalog": catalog,
        "decisions": decisions,
        "length_label": length_label,
        "pieces": _pieces,
        "excerpt": _excerpt,
    }


def _excerpt(session: Session, turn_ids: Container[str]) -> list[Turn]:
    """These turns and those with a picture, which need not come in the turn that speaks of it."""
    return [turn for turn in session.turns if turn.id in turn_ids or turn.pictures]


def _pieces(text: str, shown: Iterable[Any]) -> list[Any]:
    """A text, with each of its pictures after the sentence that points at it."""
    pictures, pieces = list(shown), list[Any]()
    for piece in re.split(rf"({re.escape(IMAGE_MARKER)}[^.!?<]*[.!?]*)", text):
        if piece.startswith(IMAGE_MARKER) and pictures:
            pieces += [f"{str(pieces.pop()).rstrip()}{piece.removeprefix(IMAGE_MARKER)}".strip(), pictures.pop(0)]
        else:
            pieces.append(piece.lstrip())
    return [*pieces, *pictures]
