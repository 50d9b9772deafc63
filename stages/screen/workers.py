"""The costly checks: reading a picture's text, looking for faint marks, and captioning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageOps

from haywright.manifests.blobs import Blobs
from haywright.manifests.measurements import Lettering
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.models.decode import decode, encode_jpeg
from haywright.models.embedder import Embedder, EmbedderSettings, open_embedder
from haywright.models.ocr import Ocr
from haywright.models.overlay import OverlayDetector
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources
from haywright.stages.screen.lettering import printed_mark

_INSPECTED_SIDE = 768
_EDGE = 0.09  # of the shorter side
_LEGIBLE_AT_EDGE = 0.8
_CAPTIONED_SIDE = 512
_MISSING = Failure(reason="missing", detail="the file is no longer in the workspace")


class Inspection(Record):
    lettering: list[Lettering]
    overlay: float  # log-odds of a see-through mark
    edge_text: list[str] = []  # what a closer look at the edges read


@dataclass(frozen=True)
class Inspect(Worker[str, Inspection]):
    faint_marks: bool = False

    name = "inspect"
    result = Inspection

    def resources(self) -> Resources:
        return Resources(batch_size=4)

    def load(self, services: Services) -> tuple[Blobs, Ocr, OverlayDetector]:
        return services.blobs, Ocr(threads=services.threads), OverlayDetector()

    def process(self, items: Sequence[str], loaded: tuple[Blobs, Ocr, OverlayDetector]) -> list[Inspection | Failure]:
        return [self._inspect(sha256, *loaded) for sha256 in items]

    def _inspect(self, sha256: str, blobs: Blobs, ocr: Ocr, detector: OverlayDetector) -> Inspection | Failure:
        if not blobs.has(sha256):
            return _MISSING
        image = decode(blobs.get(sha256), at_least=_INSPECTED_SIDE).image
        lettering = []
        for line in ocr.read(image):
            left, top, right, bottom = (
                round(edge / whole, 3) for edge, whole in zip(line.box, image.size * 2, strict=True)
            )
            lettering.append(
                Lettering(text=line.text, confidence=line.confidence, left=left, top=top, right=right, bottom=bottom)
            )
        found = Inspection(lettering=lettering, overlay=round(detector.score(image, faint=self.faint_marks), 3))
        if self.faint_marks and not printed_mark(lettering):
            read = ocr.read(_edges(image))
            return found.replace(edge_text=[line.text for line in read if line.confidence >= _LEGIBLE_AT_EDGE])
        return found


def _edges(image: Image.Image) -> Image.Image:
    """A picture's four edges as lines of one page, upright and at full contrast, where small credits can be read."""
    grey, (width, height) = image.convert("L"), image.size
    depth = max(1, round(min(image.size) * _EDGE))
    strips = [
        grey.crop((int(width * start), top, int(width * end), top + depth))
        for top in (0, height - depth)
        for start, end in ((0, 0.55), (0.45, 1))
    ]
    strips.append(grey.crop((0, 0, depth, height)).rotate(-90, expand=True))
    strips.append(grey.crop((width - depth, 0, width, height)).rotate(90, expand=True))
    page = Image.new("RGB", (max(strip.width for strip in strips), len(strips) * (depth + 4)))
    for line, strip in enumerate(strips):
        page.paste(ImageOps.autocontrast(strip, 1), (0, line * (depth + 4)))
    return page


class Captioned(Record):
    caption: str
    score: float | None  # the caption's cosine with the entity's name


@dataclass(frozen=True)
class Caption(Worker[tuple[str, str | None], Captioned]):
    """Items are (sha256, entity). The model is not told the entity."""

    vision: ChatSettings
    embedder: EmbedderSettings
    prompt: str

    name = "caption"
    result = Captioned

    def resources(self) -> Resources:
        return chat_resources(self.vision)

    def load(self, services: Services) -> tuple[Blobs, Chat, Embedder]:
        return services.blobs, open_chat(self.vision, services.replies), open_embedder(self.embedder)

    def process(
        self, items: Sequence[tuple[str, str | None]], loaded: tuple[Blobs, Chat, Embedder]
    ) -> list[Captioned | Failure]:
        return [self._caption(sha256, entity, *loaded) for sha256, entity in items]

    def _caption(
        self, sha256: str, entity: str | None, blobs: Blobs, chat: Chat, embedder: Embedder
    ) -> Captioned | Failure:
        if not blobs.has(sha256):
            return _MISSING
        picture = encode_jpeg(decode(blobs.get(sha256), at_least=_CAPTIONED_SIDE).image, _CAPTIONED_SIDE)
        request = Request((Message("user", self.prompt, (picture,)),), "caption", max_tokens=80, enough_words=8)
        try:
            caption = " ".join(chat.complete(request).text.split())
        except BadReply as error:
            return Failure(reason="no_caption", detail=str(error))
        if entity is None:
            return Captioned(caption=caption, score=None)
        said, wanted = embedder.embed([caption, entity])
        return Captioned(caption=caption, score=round(float(said @ wanted), 4))
