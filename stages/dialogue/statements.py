"""Puts a turn's planned sentences and photo markers into words without a model."""

from haywright.models.chat import IMAGE_MARKER
from haywright.validators.turns import TurnRules


def planned_text(rules: TurnRules, photo_line: str) -> str:
    """The planned sentences, followed by a marker for each photo that they do not mark themselves."""
    text = " ".join(rules.statements) or (photo_line if rules.photos else "")
    return " ".join([text, *[IMAGE_MARKER] * (rules.photos - text.count(IMAGE_MARKER))]).strip()
