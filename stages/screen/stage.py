"""`screen`: apply thresholds to the stored scores, then run the costly checks until each entity has enough pictures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.journals import Review
from haywright.manifests.measurements import COMPARED, MEASUREMENTS, RELEVANCE_BARS, SCORED, SCREENED, ScoredSighting
from haywright.manifests.tables import ENTITIES, REVIEWS, TOMBSTONES
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings
from haywright.models.encoders import ClipSettings
from haywright.ontology import load_pack
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.reviews import ruling, standing_reviews
from haywright.stages.screen.calibration import BASE_224, calibration_of, relevance_bars
from haywright.stages.screen.notes import note_losses
from haywright.stages.screen.rules import Rules, apply_caption
from haywright.stages.screen.settings import ScreenSettings
from haywright.stages.screen.workers import Caption, Inspect
from haywright.stages.shared.copies.groups import Copies, DedupSettings, group_copies, preference


@dataclass(frozen=True)
class Screen(Stage):
    screen: ScreenSettings = field(default_factory=ScreenSettings)
    dedup: DedupSettings = field(default_factory=DedupSettings)
    clip: ClipSettings | None = None
    vision: ChatSettings | None = None
    embedder: EmbedderSettings = field(default_factory=EmbedderSettings)
    pack: Path | None = None

    name = "screen"
    inputs = (SCORED, MEASUREMENTS, ENTITIES, REVIEWS, TOMBSTONES)
    outputs = (SCREENED, COMPARED, RELEVANCE_BARS)

    def check(self) -> None:
        if self.screen.min_clip_score is not None and self.clip is None:
            raise InputError("screen.min_clip_score needs a CLIP model. Add `clip: {}`, or set the threshold to null.")
        if self._captions and self.vision is None:
            raise InputError("screen.captions and screen.min_caption_score need a model under `vision`. Name one.")

    def run(self, context: Context) -> None:
        # An erased copy cannot be compared again, so its verdict is remembered.
        erased = (
            [row for row in context.previous(SCREENED) if "taken_down" in row.reasons]
            if context.read(TOMBSTONES)
            else []
        )
        scored, measurements = context.read(SCORED), context.read(MEASUREMENTS)
        rules = self._rules(context, scored, measurements[0].embedding_model if measurements else "")
        # The quota counts distinct pictures, so copies must be known already. `dedup` reuses the comparisons.
        copies = group_copies(context, [*erased, *scored], measurements, self.dedup, context.previous(COMPARED))
        context.write(COMPARED, copies.compared)
        del measurements  # they are most of the memory that a large crawl takes
        names = {entity.name: [entity.name, *entity.aliases] for entity in context.read(ENTITIES)}
        approved, refused = _reviewed(scored, context.read(REVIEWS))
        refused = {(entity, copies.group(sha256 or "")) for entity, sha256 in refused}
        rows, open_rows = {row.id: row for row in scored}, []
        for row in scored:
            if copies.is_taken_down(row.sha256):
                rows[row.id] = row.rejected("taken_down")
            elif row.kept and row.id in approved:
                rows[row.id] = row.replace(approved=True)
            elif row.kept:
                row = rules.apply_scores(row)
                is_refused = (row.entity, copies.group(row.sha256 or "")) in refused
                rows[row.id] = row.rejected("review") if is_refused else row
                open_rows.append(rows[row.id])
        if self.screen.every_check:
            checked = self._check(context, open_rows, names, rules)
        else:
            checked = self._fill_quotas(context, [row for row in rows.values() if row.kept], copies, names, rules)
        rows.update((row.id, row) for row in checked)
        context.write(SCREENED, rows.values())
        note_losses(context, rows.values(), rules)

    @property
    def _captions(self) -> bool:
        return self.screen.captions or self.screen.min_caption_score is not None

    def _rules(self, context: Context, scored: Sequence[ScoredSighting], model: str) -> Rules:
        checkpoint, automatic = calibration_of(model), self.screen.relevance == "auto"
        if automatic and model and not checkpoint:
            context.note(
                f"The thresholds of `screen` were not measured with {model}. Check them in `haywright review`."
            )
        checkpoint = checkpoint or BASE_224
        bars = relevance_bars(scored, model, checkpoint, context.previous(RELEVANCE_BARS)) if automatic else []
        context.write(RELEVANCE_BARS, bars)
        return Rules(self.screen, checkpoint, {bar.entity: bar.least for bar in bars})

    def _fill_quotas(
        self, context: Context, rows: list[ScoredSighting], copies: Copies, names: Mapping[str, list[str]], rules: Rules
    ) -> list[ScoredSighting]:
        """Each round checks the best unchecked copy of as many photographs as each entity still lacks."""
        waiting = _ranked(rows, copies)
        lacking = {entity: self.screen.per_entity if entity else len(queue) for entity, queue in waiting.items()}
        done = [row for row in rows if row.approved]
        for entity, group in {(row.entity, copies.group(row.sha256 or "")) for row in done}:
            lacking[entity] -= 1
            done += [row.rejected("surplus") for row in waiting[entity].pop(group) if not row.approved]
        while batch := [
            members.pop(0) for e, queue in waiting.items() for members in [*queue.values()][: max(0, lacking[e])]
        ]:
            for row in self._check(context, batch, names, rules):
                done.append(row)
                queue, group = waiting[row.entity], copies.group(row.sha256 or "")
                lacking[row.entity] -= row.kept
                if row.kept or not queue[group]:
                    done += [other.rejected("surplus") for other in queue.pop(group)]
        return done + [row.rejected("surplus") for queue in waiting.values() for rest in queue.values() for row in rest]

    def _check(
        self, context: Context, rows: list[ScoredSighting], names: Mapping[str, list[str]], rules: Rules
    ) -> list[ScoredSighting]:
        rows = list(rows)
        if self.screen.watermark or self.screen.name_printed:
            for at, found in enumerate(
                context.map(Inspect(self.screen.faint_marks), [row.sha256 or "" for row in rows])
            ):
                row = rows[at]
                if isinstance(found, Failure):
                    rows[at] = _unchecked(row, found)
                else:
                    printed = names.get(row.entity, [row.entity]) if row.entity else []
                    rows[at] = rules.apply_inspection(row, found, printed)
        if self.vision and self._captions:
            prompt = load_pack(self.pack).prompt("caption")
            wanted = [
                at for at, row in enumerate(rows) if row.kept or (self.screen.every_check and row.status != "failed")
            ]
            items = [(rows[at].sha256 or "", rows[at].entity) for at in wanted]
            for at, said in zip(wanted, context.map(Caption(self.vision, self.embedder, prompt), items), strict=True):
                if isinstance(said, Failure):
                    rows[at] = _unchecked(rows[at], said)
                else:
                    rows[at] = apply_caption(rows[at], said, self.screen)
        return rows


def _unchecked(row: ScoredSighting, failure: Failure) -> ScoredSighting:
    """A check that broke is not a pass. A row that is rejected anyway stays so."""
    return (row.failed(failure.reason) if row.kept else row).replace(detail=failure.detail)


def _ranked(rows: Sequence[ScoredSighting], copies: Copies) -> dict[str | None, dict[str, list[ScoredSighting]]]:
    """By entity: its photographs, the most relevant first; and of each, its copies, the best first."""
    ranked: dict[str | None, dict[str, list[ScoredSighting]]] = defaultdict(dict)
    for row in sorted(rows, key=lambda row: (-(row.relevance or 0), row.sha256 or "")):
        ranked[row.entity].setdefault(copies.group(row.sha256 or ""), []).append(row)
    for queue in ranked.values():
        for members in queue.values():
            members.sort(key=preference)
    return ranked


def _reviewed(
    rows: Sequence[ScoredSighting], reviews: Sequence[Review]
) -> tuple[set[str], set[tuple[str | None, str | None]]]:
    """The ids that reviewers accepted, and the (entity, file) pairs that they rejected."""
    standing = standing_reviews(reviews, "image")
    decided = [
        (row, review.decision) for row in rows if (review := ruling(standing.get((row.id, row.sha256 or ""), [])))
    ]
    accepted = {row.id for row, decision in decided if decision == "accept"}
    return accepted, {(row.entity, row.sha256) for row, decision in decided if decision == "reject"}
