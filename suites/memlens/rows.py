"""The rows of one life: what its chosen questions need, and enough spare sessions to fill its histories."""

import math
from collections.abc import Container, Sequence
from itertools import zip_longest

from haywright.common.keys import content_key
from haywright.manifests.plans import Fact, Question, SessionPlan
from haywright.questions.ledger import DETAILS
from haywright.questions.registry import predicates
from haywright.stages.shared.planning import PlanRows
from haywright.suites.memlens.selection import needed
from haywright.suites.memlens.subtypes import query_of
from haywright.suites.memlens.year import FREE_SHARE, Year


def life_rows(year: Year, questions: Sequence[Question], pictures: float, planned_before: Container[str]) -> PlanRows:
    """`pictures` is how many the longest history could use. Further ones would be drawn for nothing."""
    required = {name for question in questions for name in needed(question)}
    is_free = {slot.session_id: slot.free for slot in year.slots}
    others = sorted((each for each in year.sessions if each.id not in required), key=lambda each: content_key(each.id))
    free, unasked, plain = ([each for each in others if is_free.get(each.id) is kind] for kind in (True, False, None))
    owed = math.ceil(len(required & is_free.keys()) * FREE_SHARE / (1 - FREE_SHARE))
    required |= {session.id for session in free[:owed]}
    # A picture that was planned for a question, and then not asked about, is still not talked of freely.
    room = min(math.ceil(pictures), len(free) / FREE_SHARE if free else math.inf) - len(required & is_free.keys())
    offered = enumerate(_in_turn(free[owed:], unasked))
    shown = [session for number, session in offered if number < room or session.id in planned_before]
    spares = _in_turn(year.filler, _in_turn(shown, plain))
    sessions = [session for session in year.sessions if session.id in required]
    sessions += [session.replace(spare_rank=rank) for rank, session in enumerate(spares)]
    told, read = {session.id for session in sessions}, _printed_facts(year.facts, questions)
    return PlanRows(
        personas=[year.persona],
        sessions=sessions,
        slots=[slot for slot in year.slots if slot.session_id in told],
        facts=[f for f in year.facts if f.session_id in told and (f.carrier != "document" or f.id in read)],
    )


def _printed_facts(facts: Sequence[Fact], questions: Sequence[Question]) -> set[str]:
    """Of what documents print, only what these questions rest on or compete with. The audit reads each by OCR."""
    printed = {fact.id: fact for fact in facts if fact.carrier == "document"}
    wanted: set[str] = set()
    for question in questions:
        named, asked = predicates(question), query_of(question)
        fields = {printed[each.fact_id].field for each in question.evidence if each.fact_id in printed}
        fields |= {part.text for part in asked.walk()} if asked else set()
        wanted.update(
            fact.id
            for fact in printed.values()
            if named is None or fact.predicate in named
            if asked is None or not fact.predicate.endswith(DETAILS) or fact.field in fields
        )
    return wanted


def _in_turn(first: Sequence[SessionPlan], second: Sequence[SessionPlan]) -> list[SessionPlan]:
    return [session for pair in zip_longest(first, second) for session in pair if session]
