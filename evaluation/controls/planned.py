"""What a release's sidecar knows of each question beyond its item: its rivals, and the values that replace others."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.manifests.formats.readers import Benchmark
from haywright.manifests.plans import Fact, Question
from haywright.manifests.release import SIDECAR_FILE
from haywright.manifests.sidecar import Sidecar
from haywright.questions.matching import normalise
from haywright.questions.registry import candidates
from haywright.questions.suite import built_in_suites


@dataclass(frozen=True)
class Planned:
    """Empty for a dataset that has no sidecar."""

    rival_sessions: frozenset[str] = frozenset()
    updating_sessions: frozenset[str] = frozenset()
    """Those that give one of the evidence's facts another value than it first had."""
    rival_answers: tuple[str, ...] = ()


def read_planned(benchmark: Benchmark) -> dict[str, Planned]:
    """Return each question's plan by its id."""
    path = benchmark.parts[0].files[0].parent / SIDECAR_FILE
    if not path.is_file():
        return {}
    try:
        sidecar = Sidecar.model_validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(f"{path} is damaged. Build the release again, or download it again.") from None
    by_session: dict[str, list[Fact]] = defaultdict(list)
    for placed in sidecar.facts:
        by_session[placed.fact.session_id].append(placed.fact)
    planned = {}
    for question in sidecar.questions:
        sessions = dict.fromkeys([*question.evidence_session_ids, *question.distractor_session_ids])
        facts = sorted((fact for name in sessions for fact in by_session[name]), key=lambda fact: fact.stated_at)
        asked = {each.fact_id for each in question.evidence}
        evidence = [fact for fact in facts if fact.id in asked]
        planned[question.id] = Planned(
            frozenset(question.distractor_session_ids),
            _updating_sessions(evidence, facts),
            _rival_answers(question, evidence, facts),
        )
    return planned


def _updating_sessions(evidence: Sequence[Fact], facts: Sequence[Fact]) -> frozenset[str]:
    asked = {(fact.subject, fact.predicate) for fact in evidence}
    first: dict[tuple[str, str], Fact] = {}
    updating = set()
    for fact in facts:
        if (about := (fact.subject, fact.predicate)) in asked:
            told = first.setdefault(about, fact)
            if fact.value != told.value and fact.session_id != told.session_id:
                updating.add(fact.session_id)
    return frozenset(updating)


def _rival_answers(question: Question, evidence: Sequence[Fact], facts: Sequence[Fact]) -> tuple[str, ...]:
    """The wrong answers that its solver offers, or else the other values of the predicate that answers it."""
    right = {normalise(each) for each in (question.answer, *question.acceptable_answers)}
    # A dataset may be a stranger's, so no module that it names is imported.
    is_ours = question.suite in built_in_suites() and not question.type_path
    offered = [each.answer for each in candidates(question, facts)] if is_ours else []
    answering = [fact for fact in evidence if right & {normalise(fact.value), normalise(fact.surface or fact.value)}]
    values, kinds = {fact.value for fact in answering}, {(fact.predicate, fact.value_type) for fact in answering}
    alike = (fact for fact in facts if (fact.predicate, fact.value_type) in kinds)
    rivals = offered or [fact.surface or fact.value for fact in alike if fact.value not in values]
    return tuple(dict.fromkeys(rival for rival in rivals if normalise(rival) not in right))
