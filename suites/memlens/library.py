"""Which arcs a plan draws on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from haywright.ontology import Pack
from haywright.ontology.arcs import Arc


@dataclass(frozen=True)
class Library:
    """A pack's own arcs come first. Ours then serve only for the subtypes that those do not offer."""

    own: Sequence[Arc]
    stock: Sequence[Arc]
    everyday: Sequence[Arc]
    is_narrow: bool
    """Whether the pack has a subject of its own, so that every question should be about its entities."""

    @classmethod
    def of(cls, pack: Pack) -> "Library":
        narrow = bool(pack.own["entities"])
        stock = [_photos_only(arc) if narrow else arc for arc in pack.built_in_arcs]
        return cls(
            own=[arc for arc in pack.arcs if arc.series],
            stock=[arc for arc in stock if arc.series],
            everyday=[arc for arc in (*pack.arcs, *pack.built_in_arcs) if not arc.series],
            is_narrow=narrow,
        )

    @cached_property
    def everyday_words(self) -> str:
        return " . ".join(arc.words for arc in self.everyday)


def _photos_only(arc: Arc) -> Arc:
    kept = {
        kind: {name: each for name, each in getattr(arc, kind).items() if each.photos}
        for kind in ("occasions", "changes")
    }
    return arc.model_copy(update=kept)
