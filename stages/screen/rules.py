"""Thresholds applied to stored scores. Each function returns the row with its verdict so far."""

from __future__ import annotations

import math
from collections.abc import Sequence

from haywright.manifests.measurements import Candidate
from haywright.models.decode import BLANK_CONTRAST
from haywright.stages.screen.lettering import from_stock_host, printed_mark, prints_name
from haywright.stages.screen.settings import ScreenSettings
from haywright.stages.screen.workers import Captioned, Inspection

# Values of `stock_odds`: that of an ordinary travel photo, and one that is enough without other evidence.
_USUAL_STOCK, _SURE_STOCK = 3.0, 7.0
_STOCK_WEIGHT = 0.1
_SURE_LOGO = 2.0


def apply_scores(row: Candidate, settings: ScreenSettings) -> Candidate:
    """The checks that cost nothing once `score` has run."""
    failed = {
        "too_small": settings.min_side and min(row.width or 0, row.height or 0) < settings.min_side,
        "blank": settings.blank and _below(row.contrast, BLANK_CONTRAST),
        "irrelevant": _below(row.relevance, settings.relevance)
        or _below(row.clip_score, settings.min_clip_score)
        or (settings.min_caption_score is None and _below(row.siglip_score, settings.min_siglip_score)),
        "person": settings.person and (row.person_odds or 0) > 0,
    }
    if settings.watermark:
        hosted = from_stock_host((row.source_url, row.page_url), settings.stock_hosts)
        at_least = 1.0 if hosted else _probability((row.stock_odds or 0) - _SURE_STOCK)
        if at_least >= settings.watermark:
            row = row.replace(watermark_score=at_least).rejected("watermark")
    reasons = [reason for reason, holds in failed.items() if holds]
    return row.rejected(*reasons) if reasons else row


def apply_inspection(row: Candidate, found: Inspection, names: Sequence[str], settings: ScreenSettings) -> Candidate:
    if settings.watermark:
        mark = printed_mark(found.lettering) or ("logo" if (row.logo_odds or 0) > _SURE_LOGO else None)
        stock = row.stock_odds or 0
        odds = max(found.overlay + _STOCK_WEIGHT * (stock - _USUAL_STOCK), stock - _SURE_STOCK)
        score = 1.0 if mark or row.watermark_score == 1 else _probability(odds)
        row = row.replace(watermark_score=score)
        if score >= settings.watermark:
            row = row.rejected(mark or "watermark")
    if settings.name_printed and prints_name(found.lettering, names):
        row = row.rejected("name_printed")
    return row


def apply_caption(row: Candidate, found: Captioned, settings: ScreenSettings) -> Candidate:
    row = row.replace(caption=found.caption, caption_score=found.score)
    siglip_passes = settings.min_siglip_score is not None and not _below(row.siglip_score, settings.min_siglip_score)
    return row.rejected("irrelevant") if _below(found.score, settings.min_caption_score) and not siglip_passes else row


def _probability(odds: float) -> float:
    return round(0.5 + math.tanh(odds / 2) / 2, 4)


def _below(score: float | None, threshold: float | None) -> bool:
    return score is not None and threshold is not None and score < threshold
