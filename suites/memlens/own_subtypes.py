"""Asks a life the questions of a user's own subtype."""

from collections.abc import Iterator
from datetime import timedelta

from haywright.common.keys import seeded, short_id
from haywright.manifests.plans import Evidence, Question
from haywright.questions.registry import solve
from haywright.suites.memlens.diary import late_evening
from haywright.suites.memlens.subtypes import HINTS, Subtype
from haywright.suites.memlens.year import Year


def proposed(path: str, kind: Subtype, year: Year) -> Iterator[Question]:
    """Those of its proposals that its solver answers alike from the whole life and from their own sessions."""
    free = {slot.session_id for slot in year.slots if slot.free}
    after = max(period.last for period in year.periods) + timedelta(1)
    for proposal in kind.propose([fact for fact in year.facts if fact.session_id not in free]) if kind.propose else ():
        evidence = {fact.session_id for fact in proposal.evidence}
        sessions = evidence | {fact.session_id for fact in proposal.rivals}
        question = Question(
            id=short_id("q", year.persona.id, path, proposal.text),
            persona_id=year.persona.id,
            suite="memlens",
            type=kind.type,
            subtype=kind.subtype,
            type_path=path,
            text=proposal.text,
            format_hint=HINTS.get(proposal.form),
            date=late_evening(after, seeded(year.persona.id, proposal.text)),
            answer="",
            answer_form=proposal.form,
            query=proposal.query,
            evidence=[Evidence(session_id=f.session_id, turn_id=f.turn_id, fact_id=f.id) for f in proposal.evidence],
            distractor_session_ids=sorted(sessions - evidence),
        )
        answer = solve(question, year.facts)
        if answer is not None and answer == solve(question, (f for f in year.facts if f.session_id in sessions)):
            yield question.replace(answer=answer)
