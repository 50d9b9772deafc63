"""The pictures that questions carry."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from haywright.manifests.plans import IMAGE_MARKER, QuestionPicture
from haywright.models.decode import DecodeError, decode
from haywright.models.views import new_view
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, Release

_THUMBNAIL = (16, 16)
_MOST_DIFFERENCE = 6  # the mean difference of two thumbnails' colours, out of 255


def views(release: Release) -> Iterator[Finding]:
    rule = "Each picture in a question has its marker, and is a new view of a photo in the question's evidence"
    tally = Tally("pictures.questions", rule)
    planned = {name for name, question in release.questions.items() if question.pictures}
    items = [i for i in release.shortest if i.question_files or IMAGE_MARKER in i.question or i.id in planned]
    for item in items:
        if item.id in release.questions:
            tally.add(_fault(release, item), item.id)
        else:
            tally.skip()
    if items:
        yield tally.finding()


def _fault(release: Release, item: AuditedItem) -> str | None:
    planned, markers = release.questions[item.id].pictures, item.question.count(IMAGE_MARKER)
    if not markers == len(planned) == len(item.question_files):
        return f"it has {markers} markers and {len(item.question_files)} pictures, of {len(planned)} planned"
    evidence = {file for session in item.sessions if session.id in item.evidence_sessions for file in session.files}
    for picture, file in zip(planned, item.question_files, strict=True):
        source = shown.view_of if (shown := release.pictures.get(file)) else None
        if source is None or source not in evidence:
            return f"{file} is no view of a picture in its evidence"
        if not _shows(release, file, source, picture):
            return f"{file} does not show the planned part of {source}"
    return None


def _shows(release: Release, file: str, source: str, picture: QuestionPicture) -> bool:
    """Cut the view again from the released photo, and compare."""
    try:
        given, photo = (decode(release.path(name).read_bytes()).image for name in (file, source))
    except (OSError, DecodeError):
        return False
    one, other = (
        np.asarray(each.resize(_THUMBNAIL, Image.Resampling.BOX), float) for each in (given, new_view(photo, picture))
    )
    return bool(np.abs(one - other).mean() <= _MOST_DIFFERENCE)


CHECKS = (views,)
