"""What `screen` tells the user when it has rejected a great deal."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection

from haywright.manifests.measurements import ScoredSighting
from haywright.stages.base import Context
from haywright.stages.screen.rules import Rules

_NAMED_IN_A_NOTE = 8
_GATES = {
    "too_small": "min_side",
    "blank": "blank",
    "person": "person",
    "watermark": "watermark",
    "logo": "watermark",
    "name_printed": "name_printed",
}
_LOWER = "Lower it, or set it to null."
_CURES = {
    "relevance": "Check that each entity is named after what its pictures show. Or set a lower number, or null.",
    "min_clip_score": _LOWER,
    "min_siglip_score": _LOWER,
    "min_caption_score": _LOWER,
    "min_side": _LOWER,
    "watermark": "Take pictures from another source, or set it to null.",
}


def note_losses(context: Context, rows: Collection[ScoredSighting], rules: Rules) -> None:
    """Name each gate that rejected most pictures, and the entities that are left with none."""
    decoded = [row for row in rows if row.width]
    rejections = Counter(gate for row in decoded if row.reasons for gate in _gates(row, rules))
    for gate, count in rejections.most_common():
        if count * 2 > len(decoded):
            cure = _CURES.get(gate, "Set it to false to keep them.")
            value = str(getattr(rules.settings, gate)).lower()
            context.note(f"screen.{gate} ({value}) rejected {count} of {len(decoded)} pictures. {cure}")
    usable: dict[str, bool] = defaultdict(bool)
    for row in decoded:
        if row.entity:
            usable[row.entity] |= row.kept
    if empty := sorted(entity for entity, has_one in usable.items() if not has_one):
        more = f" and {len(empty) - _NAMED_IN_A_NOTE} more" if len(empty) > _NAMED_IN_A_NOTE else ""
        context.note(
            f"No picture passed for {', '.join(empty[:_NAMED_IN_A_NOTE])}{more}. "
            "manifests/images.parquet gives the reasons."
        )


def _gates(row: ScoredSighting, rules: Rules) -> set[str]:
    gates = {_GATES[reason] for reason in row.reasons if reason in _GATES}
    if "irrelevant" in row.reasons:
        gates.update(rules.failed_gates(row) or ["min_caption_score"])
    return gates
