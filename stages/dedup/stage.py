"""`dedup`: group the copies of each photograph, keep the best clean one, and write the `images` table."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from haywright.manifests.images import Image
from haywright.manifests.measurements import COMPARED, MEASUREMENTS, SCREENED, ScoredSighting
from haywright.manifests.tables import IMAGES, TOMBSTONES
from haywright.stages.base import Context, Stage
from haywright.stages.shared.copies.groups import Copies, DedupSettings, group_copies, preference

_IMAGE_FIELDS = tuple(Image.model_fields)


@dataclass(frozen=True)
class Dedup(Stage):
    dedup: DedupSettings = field(default_factory=DedupSettings)

    name = "dedup"
    inputs = (SCREENED, MEASUREMENTS, COMPARED, TOMBSTONES)
    outputs = (IMAGES,)

    def run(self, context: Context) -> None:
        rows = context.read(SCREENED)
        copies = group_copies(context, rows, context.read(MEASUREMENTS), self.dedup, context.read(COMPARED))
        clean = defaultdict(list)
        for row in rows:
            if row.kept and row.sha256:
                clean[copies.group(row.sha256)].append(row)
        winners = {group: _winners(members) for group, members in clean.items()}
        context.write(IMAGES, (_image(row, copies, winners) for row in rows))
        for sha256 in {row.sha256 for row in rows if row.sha256 and copies.is_taken_down(row.sha256)}:
            context.blobs.remove(sha256)


def _winners(copies: Sequence[ScoredSighting]) -> list[str]:
    """The ids to keep: those a reviewer approved, or else the best copy filed under the entity it shows best."""
    if approved := [row.id for row in copies if row.approved]:
        return approved
    shown = min(copies, key=lambda row: (row.relevance is None, -(row.relevance or 0), row.entity or "")).entity
    return [min((row for row in copies if row.entity == shown), key=preference).id]


def _image(row: ScoredSighting, copies: Copies, winners: dict[str, list[str]]) -> Image:
    group, values = copies.group(row.sha256 or ""), vars(row)
    image = {name: values[name] for name in _IMAGE_FIELDS}
    if row.sha256:
        image["duplicate_group"] = group[:16]
        if copies.is_taken_down(row.sha256):
            image |= {"status": "rejected", "reasons": ["taken_down"]}
        elif group in winners and row.id not in winners[group] and (row.kept or row.reasons == ["surplus"]):
            image |= {"status": "rejected", "reasons": ["duplicate"]}
    return Image.model_validate(image)
