"""From a kind of document and its fields to a picture."""

import random
from collections.abc import Mapping

from PIL import Image

from haywright.ontology import Template
from haywright.stages.render import printed, scene, screens, timepieces
from haywright.stages.render.sheet import Box, Drawing, Fields, UndrawableError

KINDS = ("receipt", "ticket", "clock", "calendar", "app_screen", "chat_screen")
_LONGEST_FIELD = 400


def draw_document(
    kind: str,
    fields: Mapping[str, str],
    seed: int | str,
    *,
    labels: Mapping[str, str] | None = None,
    template: Template | None = None,
    wear: float = 1.0,
) -> Drawing:
    """Draw one document. The same arguments give the same pixels; `seed` picks the layout, type and wear."""
    rng = random.Random(f"{seed}")
    shown = Fields(fields, labels or {})
    if any(len(value) > _LONGEST_FIELD for value in shown.values()):
        raise UndrawableError(f"a field is longer than {_LONGEST_FIELD} characters; shorten it")
    image, boxes = _from_template(template, shown, rng, wear) if template else _built_in(kind, shown, rng, wear)
    return Drawing(image, {name: _as_fractions(box, image) for name, box in boxes.items()})


def _built_in(kind: str, fields: Fields, rng: random.Random, wear: float) -> tuple[Image.Image, dict[str, Box]]:
    if kind in ("app_screen", "chat_screen"):
        sheet = (screens.app if kind == "app_screen" else screens.chat)(fields, rng)
        return sheet.image, sheet.regions
    if kind == "clock":
        if (fields.pop("style", None) or rng.choice(("analogue", "digital"))) == "digital":
            sheet = timepieces.digital_clock(fields, rng)
            return scene.photograph(sheet, scene.outline(sheet, rng, 44), rng, tilt=2)
        # A turned dial would show another minute.
        return scene.photograph(*timepieces.analogue_clock(fields, rng), rng, tilt=0, on_wall=True)
    if kind not in KINDS:
        raise UndrawableError(f"no layout for {kind!r}; use {', '.join(KINDS)}, or add it to the pack's documents.yaml")
    sheet = {"receipt": printed.receipt, "ticket": printed.ticket, "calendar": timepieces.calendar}[kind](fields, rng)
    hung = kind == "calendar"
    sheet.image = scene.worn(sheet.image, rng, wear * (0.4 if hung else 1))
    shape = scene.outline(sheet, rng, 18 if kind == "ticket" else 0, torn=kind == "receipt" and rng.random() < 0.7)
    return scene.photograph(sheet, shape, rng, tilt=1.2 if hung else 2.5, on_wall=hung)


def _from_template(
    template: Template, fields: Fields, rng: random.Random, wear: float
) -> tuple[Image.Image, dict[str, Box]]:
    sheet = printed.from_template(template, fields, rng)
    if template.look == "screen":
        return sheet.image, sheet.regions
    sheet.image = scene.worn(sheet.image, rng, wear)
    shape = scene.outline(sheet, rng, 18 if template.look == "card" else 0, torn=template.look == "slip")
    return scene.photograph(sheet, shape, rng, tilt=2)


def _as_fractions(box: Box, image: Image.Image) -> Box:
    padded = (box[0] - 4, box[1] - 4, box[2] + 4, box[3] + 4)
    left, top, right, bottom = (
        round(min(1.0, max(0.0, edge / side)), 4) for edge, side in zip(padded, image.size * 2, strict=True)
    )
    return left, top, right, bottom
