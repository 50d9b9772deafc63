"""Read each fact of the sidecar again in its turn or its picture, and solve each question again."""

import re
from collections.abc import Iterator
from datetime import timedelta

from haywright.common.errors import InputError
from haywright.manifests.plans import Fact
from haywright.manifests.sidecar import PlacedFact
from haywright.questions import registry, values
from haywright.validators.audit.documents import DocumentReader, UnreadableError
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, AuditedSession, Release
from haywright.validators.turns.phrases import contains_phrase

_RULES = {
    "text": "Each written fact stands in its turn, and parses to its value",
    "session_date": "Each date given by a session's date is that date",
    "document": "Each fact on a document is read there by OCR",
    "photo": "Each photo that a fact rests on is in its turn (what it shows is for `vet` to confirm)",
}
_RELEASED_AS = {"question_type": "type", "question_subtype": "subtype"} | {
    name: name for name in ("answer_form", "old_answer", "acceptable_answers", "options", "nuggets")
}
_CONTEXT = 12
_WORD_BEFORE, _WORD_AFTER = re.compile(r"(?:\w[.,]?)*$", re.ASCII), re.compile(r"^(?:[.,]?\w)*", re.ASCII)


def facts(release: Release) -> Iterator[Finding]:
    if release.sidecar is None:
        yield Finding("facts", "unverifiable", "Facts can be read again only with a sidecar")
        return
    tallies = {carrier: Tally(f"facts.{carrier}", rule) for carrier, rule in _RULES.items()}
    used, reader = set(), DocumentReader(release)
    longest = {s.id: s for s in sorted(release.sessions, key=lambda session: len(session.turns))}
    for session in release.sessions:
        for placed in release.placed.get(session.id, ()):
            fact = placed.fact
            if session.turn(fact.turn_id) is None and (session is not longest[session.id] or not release.interleaved):
                continue  # the history ends before this turn
            used.add(fact.carrier)
            try:
                fault = _fault(release, session, placed, reader)
            except UnreadableError:
                tallies[fact.carrier].skip()
                continue
            if fault is None and fact.carrier == "photo":
                tallies["photo"].skip()
            else:
                tallies[fact.carrier].add(fault, f"{fact.id} in {session.id}")
    yield from (tally.finding() for carrier, tally in tallies.items() if carrier in used)


def _fault(release: Release, session: AuditedSession, placed: PlacedFact, reader: DocumentReader) -> str | None:
    fact, turn = placed.fact, session.turn(placed.fact.turn_id)
    if turn is None:
        return f"its turn {fact.turn_id} is missing"
    if missing := [cue for cue in fact.cues if cue not in turn.text and not contains_phrase(turn.text, cue)]:
        return f"its turn does not say {missing[0]!r}"
    if fact.slot_id and (placed.file not in turn.files or release.sizes[placed.file or ""] is None):
        return "its picture is missing from its turn"
    shown = release.pictures.get(placed.file or "")
    if fact.entity and shown and shown.entity not in (None, fact.entity):
        return f"its picture shows {shown.entity}, not {fact.entity}"
    if fact.carrier == "text":
        return _text_fault(placed, turn.text)
    if fact.carrier == "session_date":
        return _date_fault(fact, session, turn.text)
    if fact.carrier == "document":
        if not states(read := reader.value(placed), fact):
            return f"its document says {read!r}, not {fact.value!r}"
        if placed.subject_region:
            about = reader.field(placed.file or "", placed.subject_region)
            return (
                None
                if contains_phrase(about, fact.subject)
                else f"its document is about {about!r}, not {fact.subject!r}"
            )
    return None


def _text_fault(placed: PlacedFact, text: str) -> str | None:
    fact, start, end = placed.fact, placed.start, placed.end
    surface = fact.surface or fact.value
    if start is None or end is None:
        if fact.surface is None:
            raise UnreadableError  # a paraphrase, with no words of its own to look for
        return f"its turn does not say {surface!r}"
    span = text[start:end]
    if span != surface and not contains_phrase(span, surface):
        return f"its span says {span!r}, not {surface!r}"
    # The span may have become part of a longer number or word.
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    whole = _WORD_BEFORE.findall(before)[0] + span + _WORD_AFTER.findall(after)[0]
    return None if states(whole, fact) else f"its span says {whole!r}, which is not {fact.value!r}"


def _date_fault(fact: Fact, session: AuditedSession, text: str) -> str | None:
    if session.date is None:
        return "its session has no date"
    surface = fact.surface or ""
    if surface and not contains_phrase(text, surface):
        return f"its turn does not say {surface!r}"
    if (days := values.days_ago(surface) if surface else 0) is None:
        raise UnreadableError
    meant = session.date.date() - timedelta(days)
    return None if fact.value.startswith(meant.isoformat()) else f"{surface!r} then was {meant}, not {fact.value}"


def states(text: str, fact: Fact) -> bool:
    """Whether the text, parsed afresh, gives the fact's value."""
    if fact.value_type in ("money", "integer"):
        return any(each.equals(wanted) for wanted in values.numbers(fact.value) for each in values.numbers(text))
    if fact.value_type == "date":
        written = [each for each in values.dates(text) if not each.other_reading]
        return any(each.equals(wanted) for wanted in values.dates(fact.value) for each in written)
    if fact.value_type == "time":
        return [each.value for each in values.times(text)] == [each.value for each in values.times(fact.value)]
    if fact.value_type == "datetime":
        day_part, _, time_part = fact.value.partition("T")
        parts = [("date", day_part, values.dates(text)), ("time", time_part, values.times(text))]
        given = [fact.replace(value_type=kind, value=value) for kind, value, found in parts if found]
        return bool(given) and all(states(text, part) for part in given)
    if fact.value_type in ("phrase", "entity"):
        return fact.value == text or contains_phrase(text, fact.value)
    return contains_phrase(text, fact.surface or fact.value)


def answers(release: Release) -> Iterator[Finding]:
    tally = Tally("answers", "Each whole history, solved again, gives the released answer")
    for item in release.items:
        if item.id in release.questions and item.date:
            tally.add(_answer_fault(release, item), item.place)
        else:
            tally.skip()
    yield tally.finding()


def _answer_fault(release: Release, item: AuditedItem) -> str | None:
    planned = release.questions[item.id]
    question = planned.replace(date=item.date.replace(second=59)) if item.date else planned
    try:
        solved = registry.solve(question, release.facts(item))
    except (InputError, KeyError, ValueError, ArithmeticError) as error:
        return f"it cannot be solved: {error!r}"
    if solved != item.answer:
        return f"the history gives {'no single answer' if solved is None else repr(solved)}, not {item.answer!r}"
    for name, planned_name in _RELEASED_AS.items():
        if (item.fields.get(name) or None) != (getattr(planned, planned_name) or None):
            return f"its {name} is not the sidecar's"
    return None


CHECKS = (facts, answers)
