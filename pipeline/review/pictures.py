"""Serves stored pictures. Each is encoded anew: a crawled file may be a page in disguise, and no thumbnail is kept."""

import re

from flask import Blueprint, Response, abort, render_template
from PIL import Image

from haywright.manifests.blobs import DamagedPicture
from haywright.models.decode import DecodeError, decode, encode_jpeg
from haywright.models.views import new_view
from haywright.pipeline.review.catalog import catalog

pages = Blueprint("pictures", __name__, url_prefix="/pictures")

_SIDES = {"small": 320, "large": 1280, "full": 2560}


@pages.get("/<sha256>")
def viewer(sha256: str) -> str:
    """A page around the picture, since a browser's Back button would show a bare one from memory."""
    _check(sha256)
    return render_template("picture.html", sha256=sha256)


@pages.get("/<any(small, large, full):size>/<sha256>")
def picture(size: str, sha256: str) -> Response:
    return Response(encode_jpeg(_stored(sha256, _SIDES[size]), _SIDES[size]), mimetype="image/jpeg")


@pages.get("/asked/<question_id>/<int:number>")
def asked(question_id: str, number: int) -> Response:
    """The new view of a photo that a question carries."""
    question = catalog().questions.get(question_id)
    if question is None or number >= len(question.pictures):
        abort(404)
    wanted = question.pictures[number]
    return Response(encode_jpeg(new_view(_stored(wanted.sha256), wanted), _SIDES["large"]), mimetype="image/jpeg")


def _check(sha256: str) -> None:
    if catalog().bans.has_hash(sha256):
        abort(404, "This picture was removed by a takedown.")
    if not re.fullmatch(r"[0-9a-f]{64}", sha256) or not catalog().store.blobs.has(sha256):
        abort(404, "The workspace holds no such picture.")


def _stored(sha256: str, at_least: int | None = None) -> Image.Image:
    _check(sha256)
    try:
        return decode(catalog().store.blobs.get(sha256), at_least=at_least).image
    except (FileNotFoundError, DamagedPicture, DecodeError) as error:
        abort(404, f"This picture cannot be shown: {error}")
