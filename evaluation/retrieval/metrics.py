"""LMEB's ranking metrics."""

import math
from collections.abc import Mapping, Sequence

CUTOFFS = (1, 5, 10, 25, 50)


def ndcg(ranking: Sequence[str], relevant: Mapping[str, int], k: int) -> float:
    """NDCG@k as trec_eval defines it: the gain is the grade, discounted by log2(rank + 1)."""
    ideal = _discounted(sorted(relevant.values(), reverse=True)[:k])
    return _discounted([relevant.get(name, 0) for name in ranking[:k]]) / ideal if ideal else 0.0


def capped_recall(ranking: Sequence[str], relevant: Mapping[str, int], k: int) -> float:
    """Relevant documents in the top k, over as many as could fit there."""
    wanted = {name for name, grade in relevant.items() if grade > 0}
    return len(wanted.intersection(ranking[:k])) / min(k, len(wanted)) if wanted else 0.0


def all_metrics(ranking: Sequence[str], relevant: Mapping[str, int]) -> dict[str, float]:
    """Both metrics at every cut-off."""
    metrics = {"ndcg": ndcg, "recall_cap": capped_recall}
    return {f"{name}_at_{k}": metric(ranking, relevant, k) for name, metric in metrics.items() for k in CUTOFFS}


def _discounted(gains: Sequence[int]) -> float:
    return sum(gain / math.log2(rank + 1) for rank, gain in enumerate(gains, 1))
