"""The `export` stage: write the release in MemLens's format, with its pictures and its sidecar."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from haywright.common.errors import Stopped
from haywright.common.settings import Settings
from haywright.manifests import tables
from haywright.manifests.images import ReleasedImage
from haywright.manifests.plans import Question
from haywright.manifests.records import FORMAT_VERSION
from haywright.manifests.release import (
    IMAGES_FOLDER,
    INDEX_FILE,
    SIDECAR_FILE,
    TOKENIZER_FILE,
    ReleasedPicture,
    ReleaseIndex,
    dataset_file,
    picture_file,
)
from haywright.manifests.sessions import Session
from haywright.manifests.sidecar import ShownPicture, Sidecar
from haywright.models.hub import model_file
from haywright.models.tokens import TokenSettings
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.export.items import ItemWriter
from haywright.stages.export.sidecar import place_facts
from haywright.stages.reviews import apply_reviews
from haywright.stages.shared.assemble_settings import AssembleSettings
from haywright.stages.shared.released_pictures import PictureEncoder, released_bytes


class ExportSettings(Settings):
    """What the release holds."""

    image_urls: bool = Field(
        True, description="Give each photo's source address and caption, as MemLens does. Both may name its entity."
    )


@dataclass(frozen=True)
class Export(Stage):
    name = "export"
    inputs = (
        tables.QUESTIONS,
        tables.HISTORIES,
        tables.SESSIONS,
        tables.FACTS,
        tables.SLOTS,
        tables.ENTITIES,
        tables.IMAGES,
        tables.RENDERINGS,
        tables.TOMBSTONES,
        tables.REVIEWS,
    )
    outputs = (tables.RELEASED_IMAGES,)

    suite: str
    lengths: list[int]
    tokens: TokenSettings
    assemble: AssembleSettings
    export: ExportSettings

    def run(self, context: Context) -> None:
        # Ids are hashes, so their order mixes the subtypes and the personas.
        histories = sorted(context.read(tables.HISTORIES), key=lambda history: history.question_id)
        questions = {q.id: q for q in sorted(context.read(tables.QUESTIONS), key=lambda q: q.id) if q.kept}
        shown = {name for history in histories for name in history.session_ids}
        _, revised = apply_reviews([], context.read(tables.SESSIONS), context.read(tables.REVIEWS), False)
        sessions = {session.id: session for session in revised if session.id in shown}
        images, hashes = self._release_pictures(context, sessions.values())
        writer = ItemWriter(sessions, self._described(context, images))
        budgets, digest = sorted({*self.lengths, *(history.budget for history in histories)}), hashlib.sha256()

        def hashed(chunks: Iterable[bytes]) -> Iterator[bytes]:
            for chunk in chunks:
                digest.update(chunk)
                yield chunk

        for budget in budgets:
            items = ((questions[history.question_id], history) for history in histories if history.budget == budget)
            context.release(dataset_file(budget), hashed(writer.array(items)))
        sidecar = _sidecar(context, questions.values(), sessions, images, hashes)
        context.release(SIDECAR_FILE, sidecar.model_dump_json(exclude_defaults=True).encode())
        index = ReleaseIndex(
            format_version=FORMAT_VERSION,
            suite=self.suite,
            fingerprint=digest.hexdigest()[:16],  # pictures are named after their content, so this covers them
            questions=len(questions),
            files={dataset_file(budget): budget for budget in budgets},
            tokens=self._release_tokenizer(context),
            rules=self.assemble.model_dump(include={"min_fill", "text_per_image"}),
        )
        context.release(INDEX_FILE, index.model_dump_json(indent=2).encode() + b"\n")
        context.write(tables.RELEASED_IMAGES, images)

    def _release_tokenizer(self, context: Context) -> dict[str, Any]:
        """The `tokens` settings. A tokenizer that only this machine has goes into the release."""
        if not Path(self.tokens.tokenizer).expanduser().exists():
            return self.tokens.model_dump()
        context.release(TOKENIZER_FILE, model_file(self.tokens.tokenizer, TOKENIZER_FILE).read_bytes())
        return self.tokens.model_dump() | {"tokenizer": TOKENIZER_FILE}

    def _release_pictures(
        self, context: Context, sessions: Iterable[Session]
    ) -> tuple[list[ReleasedImage], dict[str, str]]:
        """Write the pictures. Returns their rows, and each file's perceptual hash."""
        pictures = (picture for session in sessions for turn in session.turns for picture in turn.pictures)
        sized = sorted({(p.sha256, *self.tokens.released_size(p.width, p.height)) for p in pictures})
        removed = {name for each in context.read(tables.TOMBSTONES) for name in (each.sha256, *each.released_sha256)}
        if barred := sorted(removed.intersection(picture[0] for picture in sized)):
            raise Stopped(f"A history shows {barred[0]}, which was taken down. Build again with --from assemble.")
        images, hashes = [], {}
        for picture, encoded in zip(sized, context.map(PictureEncoder(), sized), strict=True):
            sha256, width, height = picture
            if isinstance(encoded, Failure):
                raise Stopped(
                    f"The picture {sha256} cannot be released: {encoded.detail or encoded.reason}. "
                    "Build again with --retry-failed, or take it down."
                )
            if encoded.sha256 in removed:
                raise Stopped(f"The picture {sha256} has the pixels of one that was taken down. Take it down too.")
            file = picture_file(encoded.sha256)
            if file not in hashes:
                stored = context.blobs.has(encoded.sha256, sha256)
                data = context.blobs.get(encoded.sha256, sha256) if stored else released_bytes(picture, context.blobs)
                context.release(f"{IMAGES_FOLDER}/{file}", data)
            hashes[file] = encoded.phash
            images.append(
                ReleasedImage(sha256=sha256, released_sha256=encoded.sha256, file=file, width=width, height=height)
            )
        return images, hashes

    def _described(self, context: Context, images: list[ReleasedImage]) -> dict[str, ReleasedPicture]:
        described = {image.sha256: ReleasedPicture(file=image.file) for image in images}
        for row in sorted(context.read(tables.IMAGES), key=lambda row: row.kept) if self.export.image_urls else ():
            if picture := described.get(row.sha256 or ""):
                online = (row.source_url or "").startswith(("http://", "https://"))
                picture.image_url, picture.blip_caption = row.source_url if online else None, row.caption
        return described


def _sidecar(
    context: Context,
    questions: Iterable[Question],
    sessions: dict[str, Session],
    images: list[ReleasedImage],
    hashes: dict[str, str],
) -> Sidecar:
    files = {image.sha256: image.file for image in images}
    slots = {slot.id: slot for slot in context.read(tables.SLOTS)}
    aliases = {entity.name: entity.aliases for entity in context.read(tables.ENTITIES)}
    pictures: dict[str, ShownPicture] = {}
    for picture in (picture for session in sessions.values() for turn in session.turns for picture in turn.pictures):
        file, slot = files[picture.sha256], slots[picture.slot_id]
        template = slot.document.template if slot.document else None
        names = [slot.entity, *aliases.get(slot.entity, ())] if slot.entity else []
        shown = ShownPicture(file=file, phash=hashes[file], entity=slot.entity, template=template, names=names)
        pictures.setdefault(file, shown).kinds[slot.session_id] = template or slot.category or "photo"
    facts = (fact for fact in context.read(tables.FACTS) if fact.kept)
    return Sidecar(
        questions=[question.replace(stage_key=None) for question in questions],
        facts=list(place_facts(facts, sessions, context.read(tables.RENDERINGS), files)),
        pictures=[pictures[file] for file in sorted(pictures)],
        sources={session.id: session.source for session in sessions.values() if session.source},
        imported=[session.id for session in sessions.values() if session.details.get("imported")],
    )
