"""Turns a query and its wording into a question: its answer, evidence, rivals and labels all follow from the ledger."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from haywright.common.keys import short_id
from haywright.manifests.plans import AnswerForm, Evidence, Fact, Question, TurnPlan
from haywright.questions import operators
from haywright.questions.ledger import Ledger
from haywright.questions.operators import Query, Unsettled
from haywright.questions.pictures import Detail, PlannedPicture
from haywright.questions.wording import content_words
from haywright.suites.memlens.diary import late_evening
from haywright.suites.memlens.subtypes import HINTS, SUBTYPES, stored
from haywright.suites.memlens.telling import PlannedChat, Telling, planned_words
from haywright.validators.turns.phrases import contains_phrase

_ASKED_EARLY = 0.5
_LEAST_WAIT = timedelta(10)


@dataclass(frozen=True)
class QuestionDraft:
    """A question's wording and its query, before the ledger has answered it."""

    text: str
    form: AnswerForm
    query: Query
    keep: Sequence[str] = ()
    """The words that a rewording must keep."""
    read: tuple[PlannedPicture, Detail] | None = None
    """The detail that is read from a picture."""
    old_answer: str | None = None
    options: Sequence[str] = ()
    context: Sequence[Query] = ()
    """For a refusal: what its history must hold for the question to make sense."""
    evidence: Sequence[Fact] = ()
    """For a refusal, whose query rests on nothing."""
    looks_like: AnswerForm | None = None
    """For a refusal: the form whose hint it bears."""

    def but(self, **fields: Any) -> "QuestionDraft":
        return replace(self, **fields)


def offer(
    telling: Telling,
    subtype: str,
    variant: str,
    draft: QuestionDraft,
    among: Sequence[PlannedChat],
    *,
    all_rivals: bool = False,
) -> None:
    """Add a question, unless the facts do not settle it, it has no rival answer, or it holds its own.

    Its rivals come from `among`.
    """
    ledger = Ledger(fact for script in (*telling.introductions, *telling.scripts) for fact in script.facts)
    try:
        found = operators.run(draft.query, ledger)
        needed = [fact for each in draft.context for fact in operators.run(each, ledger).used]
        answer = found.answer
    except Unsettled:
        return
    text, form, detail = draft.text, draft.form, draft.read[1] if draft.read else None
    could_be = detail.rivals if detail else ()
    others = {each.answer for each in operators.rivals(draft.query, ledger)} - {answer}
    holds_answer = form in ("phrase", "money") and contains_phrase(text, answer)
    if form != "refusal" and (holds_answer or not (others or could_be)):
        return
    facts = sorted(draft.evidence or found.used, key=lambda fact: fact.stated_at)
    sessions = {fact.session_id for fact in facts}
    rivals = [fact.session_id for fact in needed] + [s.id for s in _rivals(telling, among, facts, needed, all_rivals)]
    asked_at, early = _dates(telling, [*facts, *needed])
    # A count of the bills that hold an item has no price for a rival.
    alike = len(could_be) if detail and (form != "integer" or detail.form == form) else 0
    entity = found.stating[0].entity if found.stating else None
    aliases = telling.gallery.entities[entity].aliases if entity else ()
    telling.questions.append(
        Question(
            id=short_id("q", telling.world.id, telling.arc.name, len(telling.questions), text),
            persona_id=telling.world.id,
            suite="memlens",
            type=SUBTYPES[subtype].type,
            subtype=subtype,
            text=text,
            format_hint=HINTS[draft.looks_like or form],
            date=asked_at,
            early_date=early,
            answer=answer,
            answer_form=form,
            old_answer=draft.old_answer,
            options=list(draft.options),
            acceptable_answers=list(detail.acceptable if detail else aliases),
            query=stored(draft.query, could_be),
            must_say=[phrase for phrase in dict.fromkeys(draft.keep) if phrase and phrase in text],
            evidence=[Evidence(session_id=f.session_id, turn_id=f.turn_id, fact_id=f.id) for f in facts],
            distractor_session_ids=[name for name in dict.fromkeys(rivals) if name not in sessions],
            secrets=list(detail.secrets) if detail and form != "refusal" else [],
            labels=_labels(telling, variant, draft, facts, max(len(others), alike)),
        )
    )


def _dates(telling: Telling, facts: Sequence[Fact]) -> tuple[datetime, datetime | None]:
    """When it is asked, after the year; and for some questions, also a day soon after the arc's last chat."""
    world, rng = telling.world, telling.rng
    last = max([*(script.date for script in telling.scripts), *(fact.stated_at for fact in facts)]).date()
    early = last + _LEAST_WAIT + timedelta(rng.randrange(60))
    asked_at = late_evening(world.end + timedelta(rng.randint(1, 14)), rng)
    return asked_at, late_evening(early, rng) if early < world.end and rng.random() < _ASKED_EARLY else None


def _labels(telling: Telling, variant: str, draft: QuestionDraft, facts: Sequence[Fact], rivals: int) -> dict[str, str]:
    turns = (turn for script in (*telling.scripts, *telling.introductions) for turn in script.turns)
    return {
        "variant": variant,
        "difficulty": telling.rules.difficulty,
        "hops": str(max(1, draft.query.hops - 1)),
        "rivals": str(rivals),
        "shared_words": str(shared_words(draft.text, facts, turns)),
        **_picture_labels(telling, facts, draft.read),
        **({"recipe": variant} if draft.form == "refusal" else {}),
        # A series has one correction at most, so its words give the answer whichever picture it is about.
        **({"image_dependence": "text_sufficient"} if variant == "correction" else {}),
    }


def _rivals(
    telling: Telling, among: Sequence[PlannedChat], facts: Sequence[Fact], needed: Sequence[Fact], every: bool
) -> list[PlannedChat]:
    """Enough chats to make up a full series with the evidence, and at least one. Other subjects come first."""
    taken = {fact.session_id for fact in (*facts, *needed)}
    subjects = {slot.entity for script in among if script.id in taken for slot in script.slots} - {None}
    free = [script for script in telling.rng.sample(among, len(among)) if script.id not in taken]
    free.sort(key=lambda script: any(slot.entity in subjects for slot in script.slots))
    return free if every else free[: max(1, telling.rules.size - (len(among) - len(free)))]


def shared_words(text: str, facts: Sequence[Fact], turns: Iterable[TurnPlan]) -> int:
    """How many content words a question shares with the evidence turn that a search for words would find last."""
    wanted = content_words(text)

    def shared_with(turn: TurnPlan) -> int:
        said = planned_words(turn)
        # `abstract` will take the names of photos' subjects out.
        for name in {fact.value if fact.value_type == "entity" else fact.entity for fact in facts}:
            said = said.replace(name, "") if name else said
        return len(wanted & content_words(said))

    evidence = {fact.turn_id for fact in facts}
    return min((shared_with(turn) for turn in turns if turn.id in evidence), default=0)


def _picture_labels(
    telling: Telling, facts: Sequence[Fact], read: tuple[PlannedPicture, Detail] | None
) -> Mapping[str, str]:
    if read:
        return {"picture_kind": read[0].kind, "grain": read[1].grain}
    slots = {slot.id: slot for script in telling.scripts for slot in script.slots}
    for slot in (slots[fact.slot_id] for fact in facts if fact.slot_id):
        if slot.document:
            return {"picture_kind": slot.document.template, "grain": "text"}
        return {"picture_kind": "photo", "grain": "subject"}
    return {}
