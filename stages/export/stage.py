"""The `export` stage: write the release in MemLens's format, with its pictures and its sidecar."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from haywright.common.settings import Settings
from haywright.manifests import tables
from haywright.manifests.release import (
    INDEX_FILE,
    RELEASE_FORMAT,
    SIDECAR_FILE,
    TOKENIZER_FILE,
    ReleasedPicture,
    ReleaseIndex,
    as_shared,
    dataset_file,
)
from haywright.models.hub import model_file
from haywright.models.tokens import TokenSettings
from haywright.stages.base import Context, Stage
from haywright.stages.export.items import ItemWriter
from haywright.stages.export.pictures import release_pictures
from haywright.stages.export.sidecar import make_sidecar
from haywright.stages.reviews import apply_reviews
from haywright.stages.shared.assemble_settings import AssembleSettings


class ExportSettings(Settings):
    """What the release holds."""

    image_urls: bool = Field(
        True, description="Give each photo's source address and caption, as MemLens does. Both may name its entity."
    )
    address_field: Literal["source_url", "image_url"] | None = Field(
        None,
        description="The field that holds a photo's source address. MemLens's runner fetches `image_url` in place of "
        "the released file. Unset, it is `source_url`, unless the workspace has released `image_url` before.",
    )


@dataclass(frozen=True)
class Export(Stage):
    name = "export"
    version = 2
    inputs = (
        tables.QUESTIONS,
        tables.HISTORIES,
        tables.SESSIONS,
        tables.FACTS,
        tables.SLOTS,
        tables.PERSONAS,
        tables.SCRIPTS,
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
        # A conversation is one history already.
        shared = self.assemble.shared and not any(question.conversation_id for question in questions.values())
        questions = {name: as_shared(question) for name, question in questions.items()} if shared else questions
        pictures = release_pictures(context, sessions.values(), questions.values(), self.tokens)
        address_field = self._address_field(context)
        described = self._described(context, pictures.of_sessions, address_field)
        writer = ItemWriter(sessions, described, pictures.of_questions)
        budgets, digest = sorted({*self.lengths, *(history.budget for history in histories)}), hashlib.sha256()

        def hashed(chunks: Iterable[bytes]) -> Iterator[bytes]:
            for chunk in chunks:
                digest.update(chunk)
                yield chunk

        for budget in budgets:
            items = ((questions[history.question_id], history) for history in histories if history.budget == budget)
            context.release(dataset_file(budget), hashed(writer.array(items)))
        sidecar = make_sidecar(context, list(questions.values()), sessions, pictures)
        context.release(SIDECAR_FILE, sidecar.model_dump_json(exclude_defaults=True).encode())
        index = ReleaseIndex(
            format_version=RELEASE_FORMAT,
            suite=self.suite,
            fingerprint=digest.hexdigest()[:16],  # pictures are named after their content, so this covers them
            questions=len(questions),
            files={dataset_file(budget): budget for budget in budgets},
            tokens=self._release_tokenizer(context),
            rules=self.assemble.model_dump(include={"min_fill", "text_per_image", *["shared"] * shared}),
        )
        context.release(INDEX_FILE, index.model_dump_json(indent=2).encode() + b"\n")
        context.write(tables.RELEASED_IMAGES, (row.replace(address_field=address_field) for row in pictures.rows))

    def _release_tokenizer(self, context: Context) -> dict[str, Any]:
        """The `tokens` settings. A tokenizer that only this machine has goes into the release."""
        if not Path(self.tokens.tokenizer).expanduser().exists():
            return self.tokens.model_dump()
        context.release(TOKENIZER_FILE, model_file(self.tokens.tokenizer, TOKENIZER_FILE).read_bytes())
        return self.tokens.model_dump() | {"tokenizer": TOKENIZER_FILE}

    def _address_field(self, context: Context) -> str:
        """A workspace keeps the field that it has released before, unless the settings name one."""
        earlier = context.previous(tables.RELEASED_IMAGES, even_if_forced=True)
        return self.export.address_field or (earlier[0].address_field if earlier else "source_url")

    def _described(self, context: Context, files: dict[str, str], address_field: str) -> dict[str, ReleasedPicture]:
        described = {sha256: ReleasedPicture(file=file) for sha256, file in files.items()}
        for row in sorted(context.read(tables.IMAGES), key=lambda row: row.kept) if self.export.image_urls else ():
            if picture := described.get(row.sha256 or ""):
                online = (row.source_url or "").startswith(("http://", "https://"))
                setattr(picture, address_field, row.source_url if online else None)
                picture.blip_caption = row.caption
        if any(picture.image_url for picture in described.values()):
            context.note(
                "MemLens's runner fetches each `image_url` in place of the released file, and the address may name "
                "what the photo shows. Set export.address_field: source_url to prevent that."
            )
        return described
