"""The costly checks: reading a picture's text, looking for faint marks, and captioning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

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

_INSPECTED_SIDE = 768
_CAPTIONED_SIDE = 512
_MISSING = Failure(reason="missing", detail="the file is no longer in the workspace")


class Inspection(Record):
    lettering: list[Lettering]
    overlay: float  # log-odds of a see-through mark


@dataclass(frozen=True)
class Inspect(Worker[str, Inspection]):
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
        return Inspection(lettering=lettering, overlay=round(detector.score(image), 3))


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
