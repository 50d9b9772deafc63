"""Find each fact's place in the released sessions."""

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
        region = regions.get((fact.slot_id or "", fact.field or ""))
        yield PlacedFact(fact=fact.replace(stage_key=None), start=start, end=end, file=next(shown, None), region=region)


def _span(fact: Fact, turn: Turn) -> tuple[int, int] | tuple[None, None]:
    if fact.carrier != "text":
        return None, None
    surface = fact.surface or fact.value
    # Whole words first, so that "5" is not placed inside "$15".
    spans = [(found.start, found.end) for found in find_phrases(turn.text, [surface])]
    for start, end in spans:
        if (exact := turn.text.find(surface, max(0, start - len(surface)), end + len(surface))) >= 0 and (
            exact <= start and end <= exact + len(surface)
        ):
            return exact, exact + len(surface)
    if spans:
        return spans[0]
    exact = turn.text.find(surface)
    return (exact, exact + len(surface)) if exact >= 0 else (None, None)
