"""Write a BEAM release in BEAM's own layout."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from haywright.manifests.formats.beam import CHAT, QUESTIONS
from haywright.manifests.formats.conversations import Released, released_conversations, remove_stale, write_json
from haywright.manifests.formats.streams import JsonObject, length_label
from haywright.manifests.plans import Question
from haywright.manifests.release import DATE_FORMAT, IMAGES_FOLDER, RELEASE_FOLDER
from haywright.manifests.store import Location, Store
from haywright.manifests.tables import RELEASED_IMAGES
from haywright.suites.beam.views import MAIN, BeamLabels, BeamQuery, BeamSession, BeamTurn

_PLANS_FROM = 10_000_000  # at this size BEAM wraps its batches in one object per plan
_GOLD_FIELDS = {
    "abstention": "ideal_response",
    "contradiction_resolution": "ideal_answer",
    "instruction_following": "expected_compliance",
    "preference_following": "expected_compliance",
    "summarization": "ideal_summary",
}
_SOURCE_GROUPS = {
    "contradiction_resolution": ("first_statement", "second_statement"),
    "knowledge_update": ("original_info", "updated_info"),
    "temporal_reasoning": ("first_event", "second_event"),
}
_PLACES = ("1st", "2nd", "3rd", "4th")


def export_beam(workspace: Location, to: Path) -> list[Path]:
    """Write ``to/<size>/<number>/`` for each conversation at each length, and return those folders."""
    store = Store.open(workspace)
    conversations = released_conversations(store, "beam")
    files = {image.sha256: image.file for image in store.read_released(RELEASED_IMAGES)}
    folders = []
    for conversation in conversations:
        folder = to / length_label(conversation.budget) / str(conversation.number)
        turns = [turn for session in conversation.sessions for turn in session.turns]
        ids = {turn.id: number for number, turn in enumerate(turns)}
        remove_stale(path for path in (folder / IMAGES_FOLDER).rglob("*") if path.is_file())
        for file in {files[picture.sha256] for turn in turns for picture in turn.pictures}:
            target = folder / IMAGES_FOLDER / file
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(store.files.read(f"{RELEASE_FOLDER}/{IMAGES_FOLDER}/{file}"))
        probes = defaultdict(list)
        for question in conversation.questions:
            probes[question.type].append(_probe(question, conversation, ids))
        write_json(folder / CHAT, _chat(conversation, ids, files))
        write_json(folder / QUESTIONS, dict(sorted(probes.items())))
        folders.append(folder)
    return folders


def _chat(conversation: Released, ids: Mapping[str, int], files: Mapping[str, str]) -> list[JsonObject]:
    """A session is a batch, and a main question with its follow-ups is one entry of ``turns``."""
    plans: dict[str, list[JsonObject]] = defaultdict(list)
    for number, session in enumerate(conversation.sessions, 1):
        threads: list[list[JsonObject]] = []
        for turn in session.turns:
            message: JsonObject = {"role": turn.role, "id": ids[turn.id]}
            if not threads:
                message["time_anchor"] = f"{session.date:%B-%d-%Y}"
            kind = BeamTurn.of(turn.details).message_type
            if not threads or kind == MAIN:
                threads.append([])
                message["index"] = f"{number},{len(threads)}"
            if turn.role == "user":
                message["question_type"] = kind or MAIN
            message["content"] = turn.text
            if turn.pictures:
                message["images"] = [f"{IMAGES_FOLDER}/{files[picture.sha256]}" for picture in turn.pictures]
            threads[-1].append(message)
        ours = {"session_id": session.id, "date": session.date.strftime(DATE_FORMAT)}
        plans[f"plan-{BeamSession.of(session.details).plan}"].append(
            {"batch_number": number, "time_anchor": None, "turns": threads} | ours
        )
    if conversation.budget >= _PLANS_FROM:
        return [{name: batches} for name, batches in plans.items()]
    return [batch for batches in plans.values() for batch in batches]


def _probe(question: Question, conversation: Released, ids: Mapping[str, int]) -> JsonObject:
    sources = [ids[evidence.turn_id] for evidence in question.evidence]
    probe: JsonObject = {
        "question": question.text,
        _GOLD_FIELDS.get(question.type, "answer"): question.answer,
        "difficulty": BeamLabels.of(question.labels).difficulty,
        **_descriptions(question, conversation, sources),
    }
    if groups := _SOURCE_GROUPS.get(question.type):
        probe["source_chat_ids"] = dict(zip(groups, (sources[:-1], sources[-1:]), strict=True))
    elif sources:
        probe["source_chat_ids"] = sources
    return probe | {
        "rubric": question.nuggets,
        "question_id": question.id,
        "question_subtype": question.subtype,
        "persona_id": question.persona_id,
        "token_budget": conversation.budget,
        "question_date": question.date.strftime(DATE_FORMAT),
        "answer_form": question.answer_form,
        "old_answer": question.old_answer,
        "acceptable_answers": question.acceptable_answers,
        "labels": question.labels,
    }


def _descriptions(question: Question, conversation: Released, sources: list[int]) -> dict[str, Any]:
    """The fields in which BEAM's files describe a question of each ability. No scorer reads them."""
    facts = [conversation.facts[evidence.fact_id] for evidence in question.evidence if evidence.fact_id]
    labels, subject = BeamLabels.of(question.labels), BeamQuery.of(question.query).subject
    said, nuggets, variant = [fact.sentence for fact in facts], question.nuggets, labels.variant
    references = {"conversation_references": [f"chat_id: {source}" for source in sources]}
    compliance = {"compliance_indicators": nuggets, "non_compliance_signs": [f"Not so: {each}" for each in nuggets]}
    match question.type:
        case "abstention":
            return {"abstention_type": variant, "why_unanswerable": question.answer, "plan_reference": subject}
        case "contradiction_resolution":
            tested = {"topic_questioned": subject, "tests_for": "; ".join(nuggets)}
            return {"contradiction_type": variant} | tested | references
        case "event_ordering":
            order = [f"{place}: {event}" for place, event in zip(_PLACES, nuggets, strict=True)]
            return {"ordering_type": variant, "total_mentions": len(order), "ordering_tested": order} | references
        case "information_extraction":
            tested_facts = [f"{fact.predicate} of {fact.subject}" for fact in facts]
            return {"question_type": variant, "conversation_reference": said[0], "key_facts_tested": tested_facts}
        case "instruction_following":
            return {"instruction_type": variant, "instruction_being_tested": said[0]} | compliance
        case "knowledge_update":
            confusion = f"The earlier value was {question.old_answer}."
            return {
                "update_type": variant,
                "tests_retention_of": said[-1],
                "potential_confusion": confusion,
            } | references
        case "multi_session_reasoning":
            return {"reasoning_type": variant, "sessions_required": len(facts), "reasoning_steps": said} | references
        case "preference_following":
            return {"preference_type": variant, "preference_being_tested": said[0]} | compliance
        case "summarization":
            return {
                "summarization_type": variant,
                "bullet_points_covered": len(facts),
                "conversation_sessions": sources,
                "key_elements_tested": [fact.value for fact in facts],
                "synthesis_required": f"Joining {len(facts)} statements about {subject} into one account",
            }
        case _:
            points = [f"{fact.value}: {fact.predicate} {fact.subject}" for fact in facts]
            working = labels.rationale
            return {"temporal_type": variant, "time_points": points, "calculation_required": working} | references
