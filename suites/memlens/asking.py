"""Turns a query and its wording into a question: its answer, evidence, rivals and labels all follow from the ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from haywright.common.keys import short_id
from haywright.manifests.plans import AnswerForm, Evidence, Fact, Question
from haywright.questions import operators
from haywright.questions.ledger import Ledger
from haywright.questions.operators import Query, Unsettled, query
from haywright.questions.pictures import Detail, Picture
from haywright.questions.wording import content_words
from haywright.suites.memlens.diary import late_evening
from haywright.suites.memlens.subtypes import HINTS, SUBTYPES, stored
from haywright.suites.memlens.telling import Script, Telling, planned_words
from haywright.validators.turns.phrases import contains_phrase

_ASKED_EARLY = 0.5
_LEAST_WAIT = timedelta(10)


@dataclass(frozen=True)
class Reference:
    """Words that pick out one thing, and the query that proves it."""

    text: str
    query: Query
    keep: Sequence[str] = ()


def given(text: str) -> Query:
    return query("given", text=text)


def offer(
    telling: Telling,
    subtype: str,
    variant: str,
    text: str,
    form: AnswerForm,
    asked: Query,
    among: Sequence[Script],
    *,
    keep: Sequence[str] = (),
    context: Sequence[Query] = (),
    evidence: Sequence[Fact] = (),
    read: tuple[Picture, Detail] | None = None,
    all_rivals: bool = False,
    **fields: Any,
) -> None:
    """Add a question, unless the facts do not settle it, it has no rival answer, or it holds its own.

    Its rivals come from `among`. `context` picks out what a refusal's history must hold for the question to make sense.
    """
    ledger = Ledger([*telling.people.values(), *(fact for script in telling.scripts for fact in script.facts)])
    try:
        found = operators.run(asked, ledger)
        needed = [fact for each in context for fact in operators.run(each, ledger).used]
        answer = found.answer
    except Unsettled:
        return
    could_be = read[1].rivals if read else ()
    others = {each.answer for each in operators.rivals(asked, ledger)} - {answer}
    if form != "refusal" and (
        not (others or could_be) or (form in ("phrase", "money") and contains_phrase(text, answer))
    ):
        return
    facts = sorted(evidence or found.used, key=lambda fact: fact.stated_at)
    sessions = {fact.session_id for fact in facts}
    rivals = [fact.session_id for fact in needed] + [s.id for s in _rivals(telling, among, facts, needed, all_rivals)]
    labels = {
        "variant": variant,
        "difficulty": telling.rules.difficulty,
        "hops": str(max(1, asked.hops - 1)),
        "rivals": str(max(len(others), len(could_be))),
        "shared_words": str(len(content_words(text) & content_words(_said(telling, facts)))),
        **_picture_labels(telling, facts, read),
        **({"recipe": variant} if form == "refusal" else {}),
    }
    world, rng = telling.world, telling.rng
    last = max([*(script.date for script in telling.scripts), *(fact.stated_at for fact in (*facts, *needed))]).date()
    early = last + _LEAST_WAIT + timedelta(rng.randrange(60))
    stating = found.stating[0] if found.stating else None
    aliases = telling.gallery.entities[stating.entity].aliases if stating and stating.entity else ()
    telling.questions.append(
        Question(
            id=short_id("q", world.id, telling.arc.name, len(telling.questions), text),
            persona_id=world.id,
            suite="memlens",
            type=SUBTYPES[subtype].type,
            subtype=subtype,
            text=text,
            format_hint=HINTS[fields.pop("looks_like", form)],
            date=late_evening(world.end + timedelta(rng.randint(1, 14)), rng),
            early_date=late_evening(early, rng) if early < world.end and rng.random() < _ASKED_EARLY else None,
            answer=answer,
            answer_form=form,
            acceptable_answers=list(read[1].acceptable if read else aliases),
            query=stored(asked, could_be),
            must_say=[phrase for phrase in dict.fromkeys(keep) if phrase and phrase in text],
            evidence=[Evidence(session_id=f.session_id, turn_id=f.turn_id, fact_id=f.id) for f in facts],
            distractor_session_ids=[name for name in dict.fromkeys(rivals) if name not in sessions],
            secrets=list(read[1].secrets) if read and form != "refusal" else [],
            labels=labels,
            **fields,
        )
    )


def _rivals(
    telling: Telling, among: Sequence[Script], facts: Sequence[Fact], needed: Sequence[Fact], every: bool
) -> list[Script]:
    """Enough chats to make up a full series with the evidence, and at least one. Other subjects come first."""
    taken = {fact.session_id for fact in (*facts, *needed)}
    subjects = {slot.entity for script in among if script.id in taken for slot in script.slots} - {None}
    free = [script for script in telling.rng.sample(among, len(among)) if script.id not in taken]
    free.sort(key=lambda script: any(slot.entity in subjects for slot in script.slots))
    return free if every else free[: max(1, telling.rules.size - (len(among) - len(free)))]


def _said(telling: Telling, facts: Sequence[Fact]) -> str:
    """The planned words of the turns, without the names that `abstract` will take out."""
    turns = {fact.turn_id for fact in facts}
    said = [planned_words(turn) for script in telling.scripts for turn in script.turns if turn.id in turns]
    text = " ".join([*said, *(fact.sentence for fact in facts)])
    for fact in facts:
        text = text.replace(fact.value, "") if fact.entity else text
    return text


def _picture_labels(telling: Telling, facts: Sequence[Fact], read: tuple[Picture, Detail] | None) -> Mapping[str, str]:
    if read:
        return {"picture_kind": read[0].kind, "grain": read[1].grain}
    slots = {slot.id: slot for script in telling.scripts for slot in script.slots}
    for slot in (slots[fact.slot_id] for fact in facts if fact.slot_id):
        return (
            {"picture_kind": slot.document.template, "grain": "text"}
            if slot.document
            else {"picture_kind": "photo", "grain": "subject"}
        )
    return {}
