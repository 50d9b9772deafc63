"""How many questions of each subtype a plan should hold."""

from haywright.common.errors import InputError
from haywright.common.plugins import load_plugin
from haywright.common.validation import suggest
from haywright.stages.shared.plan_settings import PlanSettings
from haywright.suites.memlens.subtypes import SUBTYPES, Subtype


def subtype_of(name: str) -> Subtype:
    """One of the paper's subtypes, or a user's at `package.module:Name`."""
    if ":" not in name:
        if name not in SUBTYPES:
            raise InputError(f"plan.mix: there is no subtype {name!r}. {suggest(name, SUBTYPES)}")
        return SUBTYPES[name]
    own: Subtype = load_plugin(name, Subtype)
    if own.propose is None or own.subtype in SUBTYPES:
        raise InputError(f"plan.mix: give {name} a `propose` function, and a subtype name that is not one of ours.")
    return own


def weights(settings: PlanSettings) -> dict[str, float]:
    """The subtypes in use, and their weights."""
    given = {subtype_of(name).subtype: weight for name, weight in settings.mix.items()}
    given = given or {subtype: float(kind.share) for subtype, kind in SUBTYPES.items()}
    return {subtype: weight for subtype, weight in sorted(given.items()) if weight}


def quotas(settings: PlanSettings) -> dict[str, int]:
    """Questions per subtype. Each gets one before any gets two, and a larger total lowers none."""
    shares = weights(settings)
    counts = dict.fromkeys(shares, 0)
    for _ in range(settings.questions):
        counts[max(shares, key=lambda subtype: (not counts[subtype], shares[subtype] / (counts[subtype] + 0.5)))] += 1
    return {subtype: wanted for subtype, wanted in counts.items() if wanted}
