"""Thresholds applied to stored scores. Each function returns the row with its verdict so far."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from haywright.manifests.measurements import ScoredSighting
from haywright.models.decode import BLANK_CONTRAST
from haywright.stages.screen.calibration import BASE_224, Calibration
from haywright.stages.screen.lettering import claims_ownership, from_stock_host, printed_mark, prints_name
from haywright.stages.screen.settings import ScreenSettings
from haywright.stages.screen.workers import Captioned, Inspection

_STOCK_WEIGHT = 0.1
_SURE_RIVAL = 2.0  # log-odds


@dataclass(frozen=True)
class Rules:
    """The settings, with what they leave to the checkpoint and to each entity's own pictures."""

    settings: ScreenSettings
    checkpoint: Calibration
    bars: Mapping[str, float]  # the least relevance, for the entities that have enough pictures to set their own

    def failed_gates(self, row: ScoredSighting) -> list[str]:
        """The settings by which a row is `irrelevant`, judged by its stored scores."""
        settings, gates = self.settings, []
        if settings.relevance != "auto":
            gates += ["relevance"] * _below(row.relevance, settings.relevance)
        elif (
            _below(row.relevance, self.bars.get(row.entity or "", self.checkpoint.relevance))
            or (row.rival_odds or 0) > _SURE_RIVAL
        ):
            gates.append("relevance")
        if _below(row.clip_score, settings.min_clip_score):
            gates.append("min_clip_score")
        if settings.min_caption_score is None and _below(row.siglip_score, settings.min_siglip_score):
            gates.append("min_siglip_score")
        return gates

    def apply_scores(self, row: ScoredSighting) -> ScoredSighting:
        """The checks that cost nothing once `score` has run."""
        settings = self.settings
        failed = {
            "too_small": settings.min_side and min(row.width or 0, row.height or 0) < settings.min_side,
            "blank": settings.blank and _below(row.contrast, BLANK_CONTRAST),
            "irrelevant": self.failed_gates(row),
            "person": settings.person and (row.person_odds or 0) > 0,
        }
        if settings.watermark:
            hosted = from_stock_host((row.source_url, row.page_url), settings.stock_hosts)
            at_least = 1.0 if hosted else _probability((row.stock_odds or 0) - self._looks.sure_stock)
            if at_least >= settings.watermark:
                row = row.replace(watermark_score=at_least).rejected("watermark")
        reasons = [reason for reason, holds in failed.items() if holds]
        return row.rejected(*reasons) if reasons else row

    def apply_inspection(self, row: ScoredSighting, found: Inspection, names: Sequence[str]) -> ScoredSighting:
        settings, looks = self.settings, self._looks
        if settings.watermark:
            mark = "watermark" if any(map(claims_ownership, found.edge_text)) else printed_mark(found.lettering)
            mark = mark or ("logo" if (row.logo_odds or 0) > looks.sure_logo else None)
            stock = row.stock_odds or 0
            odds = max(found.overlay + _STOCK_WEIGHT * (stock - looks.usual_stock), stock - looks.sure_stock)
            score = 1.0 if mark or row.watermark_score == 1 else _probability(odds)
            row = row.replace(watermark_score=score)
            if score >= settings.watermark:
                row = row.rejected(mark or "watermark")
        if settings.name_printed and prints_name(found.lettering, names):
            row = row.rejected("name_printed")
        return row

    @property
    def _looks(self) -> Calibration:
        return self.checkpoint if self.settings.faint_marks else BASE_224


def apply_caption(row: ScoredSighting, found: Captioned, settings: ScreenSettings) -> ScoredSighting:
    row = row.replace(caption=found.caption, caption_score=found.score)
    siglip_passes = settings.min_siglip_score is not None and not _below(row.siglip_score, settings.min_siglip_score)
    return row.rejected("irrelevant") if _below(found.score, settings.min_caption_score) and not siglip_passes else row


def _probability(odds: float) -> float:
    return round(0.5 + math.tanh(odds / 2) / 2, 4)


def _below(score: float | None, threshold: float | None) -> bool:
    return score is not None and threshold is not None and score < threshold
