"""`score`: decode each picture once, and store its size, hash, embedding and scores. It applies no threshold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import Field

from haywright.common.settings import Settings
from haywright.manifests.images import Entity, Sighting
from haywright.manifests.measurements import MEASUREMENTS, SCORED, Measurement, ScoredSighting
from haywright.manifests.tables import ENTITIES, FORMER_SIGHTINGS, SIGHTINGS
from haywright.models.decode import BLANK_CONTRAST, MAX_PIXELS
from haywright.models.encoders import ClipSettings, SiglipSettings, unpack_embeddings
from haywright.ontology import load_pack
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.score.embed import Embed, Embedded, embed_texts
from haywright.stages.score.prompts import FIXED_TEXTS, Prompts, phrasings

Scores = dict[str | None, dict[str, dict[str, float]]]  # by entity, then by picture: columns of `Candidate`

_MEASURED = ("file_size", "width", "height", "phash", "contrast")
_PICTURES_PER_CATEGORY_VOTE = 3
_CLEAR_LEAD = 1.0  # log-odds. Short of it the family is used: "this place" is vague, but "this mosque" may be false


class ScoreSettings(Settings):
    """Decoding, and the texts that a picture is compared with."""

    max_pixels: int = Field(MAX_PIXELS, gt=0, description="A larger picture is rejected as `too_large`, undecoded.")
    queries: bool = Field(
        False, description="Judge relevance by the entity's search query, such as `iris flower`, and not by its name."
    )
    rivals: bool = Field(
        False,
        description="Also compare a picture with the other entities of its topic in the pack. "
        "`screen.relevance: auto` rejects one that plainly shows a rival.",
    )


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
        shown: dict[str | None, list[str]] = defaultdict(list)
        for row in sightings:
            if row.kept and row.sha256 in usable:
                shown[row.entity].append(row.sha256 or "")
        entities = {entity.name: entity for entity in context.read(ENTITIES)}
        scores = self._scores(context, entities, shown, usable) if usable else {}
        categories = self._categories(context, entities, scores, usable)

        def scored(row: Sighting) -> ScoredSighting:
            found = scores.get(row.entity, {}).get(row.sha256 or "", {}) if row.kept else {}
            result = pictures.get(row.sha256 or "") if row.kept else None
            return _candidate(row, result, {**found, "category": categories.get(row.entity or "")})

        context.write(SCORED, map(scored, sightings))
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
        return embed_texts(context, self._worker(), wanted)

    def _subject(self, entity: Entity | None, name: str) -> str:
        return entity.queries[0] if self.score.queries and entity and entity.queries else name

    def _rivals(self, names: Iterable[str]) -> dict[str, list[str]]:
        """For each name that the pack knows, the others of its topic."""
        if not self.score.rivals:
            return {}
        pack = load_pack(self.pack)
        topics = {subject.name: topic.subjects for topic in pack.topics for subject in topic.subjects}
        return {
            name: [(self.score.queries and other.query) or other.name for other in topics[own.name] if other != own]
            for name in names
            if (own := pack.find(name))
        }

    def _scores(
        self,
        context: Context,
        entities: Mapping[str, Entity],
        shown: Mapping[str | None, list[str]],
        pictures: Mapping[str, Embedded],
    ) -> Scores:
        subjects = {name: self._subject(entities.get(name), name) for name in sorted(filter(None, shown))}
        rivals = self._rivals(subjects)
        named = [*subjects, *subjects.values(), *(rival for others in rivals.values() for rival in others)]
        texts = self._embed_texts(context, [*FIXED_TEXTS, *(text for name in named for text in phrasings(name))])
        prompts = Prompts.of(texts)
        scores: Scores = {}
        for name, hashes in shown.items():
            # In double precision, so that a picture's scores do not depend on which others are in the matrix.
            matrices = [
                unpack_embeddings([pictures[sha256].embeddings[which] for sha256 in hashes]).astype(float)
                for which in range(len(self._worker().encoders))
            ]
            columns = prompts.looks(matrices[0])
            if name:
                columns["relevance"] = prompts.relevance(matrices[0], subjects[name])
                if rivals.get(name):
                    columns["rival_odds"] = prompts.rival_odds(matrices[0], subjects[name], rivals[name])
                described = texts[phrasings(name)[0]].embeddings
                for column, matrix, text in zip(("siglip_score", "clip_score"), matrices, described, strict=False):
                    columns[column] = np.round(matrix @ unpack_embeddings([text])[0], 4).tolist()
            rows = (dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True))
            scores[name] = dict(zip(hashes, rows, strict=True))
        return scores

    def _categories(
        self, context: Context, entities: Mapping[str, Entity], scores: Scores, pictures: Mapping[str, Embedded]
    ) -> dict[str, str | None]:
        """Each entity's category or, failing that, the one that its best pictures look like."""
        categories = {name: entity.category for name, entity in entities.items()}
        if unplaced := [name for name in scores if name and not categories.get(name)]:
            options = list(load_pack(self.pack).categories.values())
            texts = self._embed_texts(context, (option.visual for option in options))
            phrases = unpack_embeddings([texts[option.visual].embeddings[0] for option in options])
            phrases *= texts[options[0].visual].logit_scale or 1
            for name in unplaced:
                ranked = sorted((found["relevance"], sha256) for sha256, found in scores[name].items())
                best = [pictures[sha256].embeddings[0] for _, sha256 in ranked[-_PICTURES_PER_CATEGORY_VOTE:]]
                odds = phrases @ unpack_embeddings(best).mean(axis=0)
                second, first = np.argsort(odds)[-2:]
                sure = odds[first] - odds[second] >= _CLEAR_LEAD
                categories[name] = options[first].name if sure else options[first].family
        return categories


def _candidate(sighting: Sighting, result: Embedded | Failure | None, scores: Mapping[str, Any]) -> ScoredSighting:
    known = {**vars(sighting), **scores}
    if isinstance(result, Embedded) and not result.reason:
        return ScoredSighting(**known, **{name: getattr(result, name) for name in _MEASURED})
    row = ScoredSighting(**known)
    if result is None:
        return row.failed("missing") if row.kept else row
    if isinstance(result, Failure):
        return row.failed(result.reason).replace(detail=result.detail)
    return row.rejected(result.reason or "").replace(detail=result.detail, file_size=result.file_size)
