"""The thresholds that depend on the SigLIP checkpoint, and those that depend on the entity."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from haywright.manifests.measurements import RelevanceBar, ScoredSighting

ENOUGH_PICTURES = 8
SPREADS_BELOW_MEDIAN = 0.73
_LOWEST_SHARE = 0.8  # of the checkpoint's threshold: no entity's bar is lower, however poor its pictures
_HIGHEST_SHARE = 0.88  # of the median: pictures that all score alike are all kept


@dataclass(frozen=True)
class Calibration:
    """Log-odds measured for one checkpoint by `benchmarks/screening.py`."""

    relevance: float  # the least, for an entity with few pictures
    usual_stock: float  # the `stock_odds` of an ordinary travel photo
    sure_stock: float  # `stock_odds` that need no other evidence
    sure_logo: float


BASE_224 = Calibration(relevance=10.7, usual_stock=3.0, sure_stock=7.0, sure_logo=2.0)
_MEASURED = {
    "siglip-base-patch16-224": BASE_224,
    "siglip-so400m-patch14-384": Calibration(relevance=12.5, usual_stock=-1.0, sure_stock=3.5, sure_logo=2.0),
}


def calibration_of(embedding_model: str) -> Calibration | None:
    """The checkpoint is known by its name, on the hub or as a folder."""
    return next((found for name, found in _MEASURED.items() if name in embedding_model.lower()), None)


def relevance_bars(
    rows: Iterable[ScoredSighting], model: str, checkpoint: Calibration, earlier: Iterable[RelevanceBar]
) -> list[RelevanceBar]:
    """A bar for each entity with enough pictures. An earlier one stays, or new pictures would unseat used ones."""
    bars = {bar.entity: bar for bar in earlier if bar.embedding_model == model}
    relevances: dict[str, dict[str | None, float]] = defaultdict(dict)
    for row in rows:
        if row.entity and row.entity not in bars and row.relevance is not None:
            relevances[row.entity][row.sha256] = row.relevance
    for entity, own in relevances.items():
        if (least := least_relevance(list(own.values()), checkpoint)) is not None:
            bars[entity] = RelevanceBar(entity=entity, embedding_model=model, least=least)
    return [bars[entity] for entity in sorted(bars)]


def least_relevance(
    relevances: Sequence[float], checkpoint: Calibration, spreads: float = SPREADS_BELOW_MEDIAN
) -> float | None:
    """How far below an entity's usual picture one may score. None if too few pictures are plausible to say.

    A famous subject scores high, and so do its look-alikes. The spread is taken from the upper part of the scores,
    which wrong pictures seldom reach.
    """
    floor = _LOWEST_SHARE * checkpoint.relevance
    plausible = [relevance for relevance in relevances if relevance >= floor]
    if len(plausible) < ENOUGH_PICTURES:
        return None
    low, median, high = np.quantile(plausible, [0.3, 0.5, 0.9]).tolist()
    return round(float(max(floor, min(median - spreads * (high - low), _HIGHEST_SHARE * median))), 3)
