"""The subtypes, and how many questions of each a plan should hold."""

from haywright.common.errors import InputError
from haywright.common.validation import suggest
from haywright.stages.shared.plan_settings import PlanSettings
from haywright.suites.memlens import (
    answer_refusal,
    arithmetic,
    counting,
    duration_comparison,
    entity,
    entity_resolution,
    knowledge_update,
    order_ranking,
    previnfo,
    temporal_info_extraction,
)

SUBTYPES = {
    module.TYPE.subtype: module.TYPE
    for module in (
        answer_refusal,
        arithmetic,
        counting,
        duration_comparison,
        entity,
        entity_resolution,
        knowledge_update,
        order_ranking,
        previnfo,
        temporal_info_extraction,
    )
}


def weights(settings: PlanSettings) -> dict[str, float]:
    """The subtypes in use, and their weights."""
    for subtype in settings.mix.keys() - SUBTYPES.keys():
        raise InputError(f"plan.mix: there is no subtype {subtype!r}. {suggest(subtype, SUBTYPES)}")
    given = settings.mix or {subtype: float(kind.share) for subtype, kind in SUBTYPES.items()}
    return {subtype: weight for subtype, weight in sorted(given.items()) if weight}


def quotas(settings: PlanSettings) -> dict[str, int]:
    """Questions per subtype. Each gets one before any gets two, and a larger total lowers none."""
    shares = weights(settings)
    counts = dict.fromkeys(shares, 0)
    for _ in range(settings.questions):
        counts[max(shares, key=lambda subtype: (not counts[subtype], shares[subtype] / (counts[subtype] + 0.5)))] += 1
    return {subtype: wanted for subtype, wanted in counts.items() if wanted}
