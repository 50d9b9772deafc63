"""Describe the release for the audit: each fact's place, and what each picture shows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from haywright.manifests import tables
from haywright.manifests.documents import DocumentSpec
from haywright.manifests.images import Rendering
from haywright.manifests.plans import Fact, Question, Slot
from haywright.manifests.sessions import Session, Turn
from haywright.manifests.sidecar import PlacedFact, ShownPicture, Sidecar, spoken_words
from haywright.questions import values
from haywright.questions.suite import suite_traits
from haywright.stages.base import Context
from haywright.stages.export.pictures import ReleasedPictures
from haywright.validators.turns.phrases import find_phrases


def make_sidecar(
    context: Context, questions: Sequence[Question], sessions: Mapping[str, Session], released: ReleasedPictures
) -> Sidecar:
    slots, renderings = {slot.id: slot for slot in context.read(tables.SLOTS)}, context.read(tables.RENDERINGS)
    kept = (fact for fact in context.read(tables.FACTS) if fact.kept)
    facts = list(place_facts(kept, sessions, renderings, released.of_sessions))
    pictures = _shown(context, sessions.values(), slots, released)
    regions = {rendering.slot_id: rendering.regions for rendering in renderings if rendering.dense}
    for placed in facts:
        if placed.file and placed.fact.slot_id in regions:
            pictures[placed.file] = pictures[placed.file].replace(regions=regions[placed.fact.slot_id])
    for question in questions:
        for picture, file in zip(question.pictures, released.of_questions.get(question.id, ()), strict=True):
            source = released.of_sessions[picture.sha256]
            pictures[file] = ShownPicture(file=file, phash=released.phashes[file], view_of=source)
    written = [session for session in sessions.values() if not session.imported]
    has_haystack = any(suite_traits(question.suite).has_haystack for question in questions)
    return Sidecar(
        questions=[question.replace(stage_key=None) for question in questions],
        facts=facts,
        pictures=[pictures[file] for file in sorted(pictures)],
        sources={session.id: session.source for session in sessions.values() if session.source},
        imported=[session.id for session in sessions.values() if session.imported],
        asides=_asides(context, written, facts, slots) if has_haystack else {},
    )


def _shown(
    context: Context, sessions: Iterable[Session], slots: Mapping[str, Slot], released: ReleasedPictures
) -> dict[str, ShownPicture]:
    aliases = {entity.name: entity.aliases for entity in context.read(tables.ENTITIES)}
    pictures: dict[str, ShownPicture] = {}
    for picture in (picture for session in sessions for turn in session.turns for picture in turn.pictures):
        file, slot = released.of_sessions[picture.sha256], slots[picture.slot_id]
        template = slot.document.template if slot.document else None
        names = [slot.entity, *aliases.get(slot.entity, ())] if slot.entity else []
        first = ShownPicture(
            file=file, phash=released.phashes[file], entity=slot.entity, template=template, names=names
        )
        shown = pictures.setdefault(file, first)
        shown.kinds[slot.session_id] = template or slot.category or "photo"
        if slot.free:
            shown.free_in.append(slot.session_id)
    return pictures


def _asides(
    context: Context, sessions: Iterable[Session], facts: Iterable[PlacedFact], slots: Mapping[str, Slot]
) -> dict[str, list[str]]:
    """The sums, dates and times that a session took from its script or a free picture, and not from a fact."""
    scripts = {script.id: script for script in context.read(tables.SCRIPTS)}
    profiles = {persona.id: persona.profile for persona in context.read(tables.PERSONAS)}
    of_facts: dict[str, list[str]] = defaultdict(list)
    for placed in facts:
        of_facts[placed.fact.session_id] += spoken_words(placed.fact)
    asides = {}
    for session in (session for session in sessions if session.id in scripts):
        text = "\n".join(turn.text for turn in session.turns)
        if not (said := values.unplanned(text, of_facts[session.id])):
            continue
        planned = [profiles.get(session.persona_id, ""), scripts[session.id].topic]
        for turn in scripts[session.id].turns:
            free = (slots[name].document for name in turn.slot_ids if slots[name].free)
            planned += [turn.opening or "", *turn.sentences, turn.request or ""]
            planned += [text for document in free if document for text in _printed(document)]
        invented = values.unplanned(text, planned)
        if own := [words for words in dict.fromkeys(said) if words not in invented]:
            asides[session.id] = own
    return asides


def _printed(document: DocumentSpec) -> list[str]:
    return [document.title, *(f"{field.label}: {field.text}" for field in document.fields)]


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
