"""The rules that every history keeps: its size, its order, its evidence, and how it grows with the budget."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from haywright.manifests.plans import IMAGE_MARKER
from haywright.manifests.release import SHORTEST_LENGTH
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, AuditedSession, Release


def items_agree(release: Release) -> Iterator[Finding]:
    tally = Tally("items.complete", "Each question stands once at each length, and is the same at all")
    copies: dict[str, list[AuditedItem]] = defaultdict(list)
    for item in release.items:
        copies[item.id].append(item)
    for name in dict.fromkeys([*copies, *(release.questions if release.whole else ())]):
        own, question = copies[name], release.questions.get(name)
        budgets = [item.budget for item in own]
        only = question.labels.get("budget") if question else None
        start = question.labels.get(SHORTEST_LENGTH, "") if question and release.shared else ""
        due = [budget for budget in release.budgets if not start.isdecimal() or (budget or 0) >= int(start)]
        absent = [budget for budget in due if budget not in budgets and only in (None, str(budget))]
        if len(set(budgets)) < len(budgets):
            tally.add("it stands twice in one file", name)
        elif absent:
            tally.add(f"it is missing at {absent[0]}", name)
        elif (
            len({(item.question, item.answer, item.date, item.evidence_sessions, item.question_files) for item in own})
            > 1
        ):
            tally.add("its text, answer, date, pictures or evidence differs between lengths", name)
        elif release.sidecar and (question is None or any(item.question != question.asked for item in own)):
            tally.add("the sidecar does not describe this question", name)
        else:
            tally.add(None)
    yield tally.finding()


def order(release: Release) -> Iterator[Finding]:
    rising = Tally("histories.dates", "Session dates rise, and none is after the question")
    once = Tally("histories.repeats", "No history holds a session twice")
    wording = {session: hash(tuple((turn.text, turn.files) for turn in session.turns)) for session in release.sessions}
    for item in release.items:
        dates = [session.date for session in item.sessions if session.date]
        if len(dates) < len(item.sessions) or item.date is None:
            if release.index:
                rising.add("a date cannot be read", item.place)
            else:
                rising.skip()
        elif step := next(((a, b) for a, b in pairwise(dates) if a >= b), None):
            rising.add(f"{step[1]} follows {step[0]}", item.place)
        else:
            rising.add(f"{dates[-1]} is after the question" if dates and dates[-1] > item.date else None, item.place)
        seen = Counter(key for session in item.sessions for key in (session.id, wording[session]))
        twice = next((s.id for s in item.sessions if seen[s.id] > 1 or seen[wording[s]] > 1), None)
        once.add(twice and f"{twice} is repeated", item.place)
    yield rising.finding()
    yield once.finding()


def nesting(release: Release) -> Iterator[Finding]:
    tally = Tally("histories.nested", "Each history is a subset of the next longer one")
    shorter: dict[str, AuditedItem] = {}
    for item in (item for items in release.by_budget.values() for item in items):
        if before := shorter.get(item.id):
            held = set(item.sessions)
            lost = next((session.id for session in before.sessions if session not in held), None)
            tally.add(lost and f"{lost} is missing or changed", item.place)
        shorter[item.id] = item
    if len(release.by_budget) == 1:
        tally.skip(len(release.items))
    yield tally.finding()


def sharing(release: Release) -> Iterator[Finding]:
    if not release.shared:
        return
    tally = Tally("histories.shared", "Each question sees its life's one history, exactly as far as its own date")
    for items in release.lives:
        whole = items[-1].sessions
        for item in items:
            unseen = whole[len(item.sessions) :]
            if item.fields.get("conversation_id") != item.fields.get("persona_id"):
                tally.add("its conversation_id is not its life's", item.place)
            elif item.sessions != whole[: len(item.sessions)]:
                tally.add(f"its history is not the beginning of {items[-1].id}'s", item.place)
            else:
                missed = next((s.id for s in unseen if s.date and item.date and s.date < item.date), None)
                tally.add(missed and f"it lacks {missed}, which is earlier than the question", item.place)
    yield tally.finding()


def evidence(release: Release) -> Iterator[Finding]:
    tally = Tally("histories.evidence", "Each history holds its evidence, marked as such, and nothing that is barred")
    for item in release.items:
        tally.add(_evidence_fault(release, item), item.place)
    yield tally.finding()


def _evidence_fault(release: Release, item: AuditedItem) -> str | None:
    held = {session.id for session in item.sessions}
    if missing := sorted(item.evidence_sessions - held):
        return f"the evidence session {missing[0]} is not in the history"
    if stray := sorted({session for session, _ in item.evidence_turns} - item.evidence_sessions):
        return f"{stray[0]} has a turn marked has_answer, but is not listed as evidence"
    if (question := release.questions.get(item.id)) is None:
        return None
    if item.evidence_turns != {(each.session_id, each.turn_id) for each in question.evidence}:
        return "the turns marked has_answer are not its evidence"
    if missing := sorted(set(question.distractor_session_ids) - held):
        return f"the distractor {missing[0]} is not in the history"
    if barred := sorted(held.intersection(question.excluded_session_ids)):
        return f"it holds {barred[0]}, which is barred"
    anchor = question.anchor_turn_id
    if anchor and [turn.id for session in item.sessions[-1:] for turn in session.turns[-1:]] != [anchor]:
        return f"it does not end with the anchor turn {anchor}"
    return None


def turns(release: Release) -> Iterator[Finding]:
    tally = Tally("sessions.turns", "The speakers alternate, no turn is empty, and each picture has its marker")
    for session in release.sessions:
        tally.add(_turn_fault(session, strict=release.index is not None), session.id)
    yield tally.finding()


def _turn_fault(session: AuditedSession, strict: bool) -> str | None:
    for turn in session.turns:
        markers = turn.text.count(IMAGE_MARKER)
        if not turn.text.strip() and not turn.files:
            return f"turn {turn.id} is empty"
        # MemLens's format lets pictures go without markers.
        if markers != len(turn.files) and (markers or strict):
            return f"turn {turn.id} has {markers} markers for {len(turn.files)} pictures"
    if strict and (again := next((b for a, b in pairwise(session.turns) if a.role == b.role), None)):
        return f"turn {again.id} has the same speaker as the one before"
    return None if session.turns else "it has no turns"


CHECKS = (items_agree, order, nesting, sharing, evidence, turns)
