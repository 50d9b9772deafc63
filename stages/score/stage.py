"""`score`: decode each picture once, and store its size, hash, embedding and scores. It applies no threshold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from pydantic import Field

from haywright.common.errors import Stopped
from haywright.common.settings import Settings
from haywright.manifests.images import Sighting
from haywright.manifests.measurements import MEASUREMENTS, SCORED, Candidate, Measurement
from haywright.manifests.tables import ENTITIES, FORMER_SIGHTINGS, SIGHTINGS
from haywright.models.decode import BLANK_CONTRAST, MAX_PIXELS
from haywright.models.encoders import ClipSettings, SiglipSettings, unpack_embeddings
from haywright.ontology import load_pack
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.score.embed import Embed, Embedded
from haywright.stages.score.prompts import FIXED_TEXTS, Prompts, phrasings

_PICTURES_PER_CATEGORY_VOTE = 3
_CLEAR_LEAD = 1.0  # log-odds. Short of it the family is used: "this place" is vague, but "this mosque" may be false


class ScoreSettings(Settings):
    """Decoding."""

    max_pixels: int = Field(MAX_PIXELS, gt=0, description="A larger picture is rejected as `too_large`, undecoded.")


@dataclass(frozen=True)
class Score(Stage):
    score: ScoreSettings = field(default_factory=ScoreSettings)
    siglip: SiglipSettings = field(default_factory=SiglipSettings)
    clip: ClipSettings | None = None
    pack: Path | None = None

    name = "score"
    inputs = (SIGHTINGS, FORMER_SIGHTINGS, ENTITIES)
    outputs = (SCORED, MEASUREMENTS)

    def check(self) -> None:
        for encoder in self._worker().encoders:
            encoder.check()

    def run(self, context: Context) -> None:
        sightings = context.read(SIGHTINGS)
        # Former ones stay measured, so that a takedown finds their copies.
        former = {row.sha256 for row in context.read(FORMER_SIGHTINGS) if row.sha256 and context.blobs.has(row.sha256)}
        hashes = sorted(former | {row.sha256 for row in sightings if row.kept and row.sha256})
        pictures = dict(zip(hashes, context.map(self._worker(), [("picture", h) for h in hashes]), strict=True))
        usable = {h: result for h, result in pictures.items() if isinstance(result, Embedded) and result.embeddings}
        rows = [_measured(row, pictures.get(row.sha256 or "") if row.kept else None) for row in sightings]
        if usable:
            rows = self._scored(context, rows, usable)
        context.write(SCORED, self._categorised(context, rows, usable))
        model = self.siglip.identity()
        context.write(
            MEASUREMENTS,
            (
                Measurement(sha256=sha256, phash=picture.phash, embedding=picture.embeddings[0], embedding_model=model)
                for sha256, picture in usable.items()
                if picture.phash and (picture.contrast or 0) >= BLANK_CONTRAST
            ),
        )

    def _worker(self) -> Embed:
        return Embed(self.siglip, self.clip, self.score.max_pixels)

    def _embed_texts(self, context: Context, wanted: Iterable[str]) -> dict[str, Embedded]:
        texts, embedded = list(dict.fromkeys(wanted)), {}
        for text, result in zip(texts, context.map(self._worker(), [("text", t) for t in texts]), strict=True):
            if isinstance(result, Failure):
                raise Stopped(f"Could not embed the text {text!r}: {result.detail}. Run again with --retry-failed.")
            embedded[text] = result
        return embedded

    def _scored(self, context: Context, rows: list[Candidate], pictures: Mapping[str, Embedded]) -> list[Candidate]:
        names = sorted({row.entity for row in rows if row.kept and row.entity})
        texts = self._embed_texts(context, [*FIXED_TEXTS, *(text for name in names for text in phrasings(name))])
        vectors = {text: [unpack_embeddings([e])[0] for e in found.embeddings] for text, found in texts.items()}
        prompts = Prompts({text: found[0] for text, found in vectors.items()}, texts[FIXED_TEXTS[0]].logit_scale or 1)

        def scored(row: Candidate) -> Candidate:
            if not row.kept or row.sha256 is None or row.sha256 not in pictures:
                return row
            picture = [unpack_embeddings([embedding])[0] for embedding in pictures[row.sha256].embeddings]
            scores = prompts.looks(picture[0])
            if row.entity:
                scores["relevance"] = prompts.relevance(picture[0], row.entity)
                subject = vectors[phrasings(row.entity)[0]]
                for column, ours, theirs in zip(("siglip_score", "clip_score"), picture, subject, strict=False):
                    scores[column] = round(float(ours @ theirs), 4)
            return row.replace(**scores)

        return [scored(row) for row in rows]

    def _categorised(
        self, context: Context, rows: list[Candidate], pictures: Mapping[str, Embedded]
    ) -> list[Candidate]:
        """Give each row its entity's category or, failing that, the one that the entity's best pictures look like."""
        categories = {entity.name: entity.category for entity in context.read(ENTITIES)}
        unplaced = defaultdict(set)
        for row in rows:
            if row.entity and row.sha256 and row.relevance is not None and not categories.get(row.entity):
                unplaced[row.entity].add((row.relevance, row.sha256))
        if unplaced:
            options = list(load_pack(self.pack).categories.values())
            texts = self._embed_texts(context, (option.visual for option in options))
            phrases = unpack_embeddings([texts[option.visual].embeddings[0] for option in options])
            phrases *= texts[options[0].visual].logit_scale or 1
            for entity, ranked in unplaced.items():
                best = [pictures[sha256].embeddings[0] for _, sha256 in sorted(ranked)[-_PICTURES_PER_CATEGORY_VOTE:]]
                odds = phrases @ unpack_embeddings(best).mean(axis=0)
                second, first = np.argsort(odds)[-2:]
                sure = odds[first] - odds[second] >= _CLEAR_LEAD
                categories[entity] = options[first].name if sure else options[first].family
        return [row.replace(category=categories.get(row.entity or "")) for row in rows]


def _measured(sighting: Sighting, result: Embedded | Failure | None) -> Candidate:
    row = Candidate(**dict(sighting))
    if result is None:
        return row.failed("missing") if row.kept else row
    if isinstance(result, Failure):
        return row.failed(result.reason).replace(detail=result.detail)
    if result.reason:
        return row.rejected(result.reason).replace(detail=result.detail, file_size=result.file_size)
    return row.replace(
        **{name: getattr(result, name) for name in ("file_size", "width", "height", "phash", "contrast")}
    )
