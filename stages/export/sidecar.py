"""Find each fact's place in the released sessions."""

import re
from collections.abc import Iterable, Iterator, Mapping

from haywright.manifests.images import Rendering
from haywright.manifests.plans import Fact
from haywright.manifests.sessions import Session, Turn
from haywright.manifests.sidecar import PlacedFact
from haywright.validators.turns.phrases import find_phrases


def place_facts(
    facts: Iterable[Fact], sessions: Mapping[str, Session], renderings: Iterable[Rendering], files: Mapping[str, str]
) -> Iterator[PlacedFact]:
    """The facts of these sessions. `files` names each stored picture's released file."""
    regions = {(each.slot_id, region.field): region for each in renderings for region in each.regions}
    for fact in facts:
        session = sessions.get(fact.session_id)
        turn = next((turn for turn in session.turns if turn.id == fact.turn_id), None) if session else None
        if session is None or turn is None:
            continue
        shown = (files[p.sha256] for each in session.turns for p in each.pictures if p.slot_id == fact.slot_id)
        start, end = _span(fact, turn)
        yield PlacedFact(
            fact=fact.replace(stage_key=None),
            start=start,
            end=end,
            file=next(shown, None),
            region=regions.get((fact.slot_id or "", fact.field or "")),
            subject_region=regions.get((fact.slot_id or "", fact.details.get("subject_field", ""))),
        )


def _span(fact: Fact, turn: Turn) -> tuple[int, int] | tuple[None, None]:
    if fact.carrier != "text":
        return None, None
    surface = fact.surface or fact.value
    # Whole words first, so that "5" is not placed inside "$15".
    spans = [(found.start, found.end) for found in find_phrases(turn.text, [surface])]
    exact = [hit.span() for hit in re.finditer(re.escape(surface), turn.text)]
    whole = [(start, end) for start, end in exact if any(start <= first and last <= end for first, last in spans)]
    return next(iter([*whole, *spans, *exact]), (None, None))
