"""The check that BEAM and A-MBER share: an item's answer, rubric and sources all follow from its history."""

from haywright.questions.solutions import Solver, Unsolvable
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, Release


def rubrics_agree(release: Release, solve: Solver) -> Finding:
    tally = Tally("rubrics", "Each answer, rubric and set of source turns is what the history's facts give")
    for item in release.items:
        if item.id in release.questions:
            tally.add(_disagreement(release, item, solve), item.place)
        else:
            tally.skip()
    return tally.finding()


def _disagreement(release: Release, item: AuditedItem, solve: Solver) -> str | None:
    question = release.questions[item.id].replace(options=item.fields.get("options") or [])
    try:
        solution = solve(question, release.facts(item))
    except Unsolvable as error:
        return str(error)
    if solution.answer != item.answer:
        return f"the answer should be {solution.answer!r}"
    if list(solution.nuggets) != (item.fields.get("nuggets") or []):
        return f"the rubric should be {list(solution.nuggets)}"
    if {(fact.session_id, fact.turn_id) for fact in solution.sources} != item.evidence_turns:
        return f"the source turns should be {[fact.turn_id for fact in solution.sources]}"
    return None
