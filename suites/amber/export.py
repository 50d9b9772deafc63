"""Write an A-MBER release in A-MBER's own layout: one folder of ten files for each scenario."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from haywright.manifests.formats.amber import CONVERSATION, QUESTIONS, TAGS
from haywright.manifests.formats.conversations import Released, released_conversations, write_json
from haywright.manifests.formats.streams import JsonObject
from haywright.manifests.plans import Fact, Question
from haywright.manifests.release import DATE_FORMAT
from haywright.manifests.sessions import Session
from haywright.manifests.store import Location, Store
from haywright.suites.amber.views import AmberLabels, AmberPersona, AmberQuery, AmberSession, AmberTurn

_NO_EVENT = ("mentions", "dismisses", "chats")


def export_amber(workspace: Location, to: Path) -> list[Path]:
    """Write ``to/scenario_<number>/`` for each conversation, and return those folders."""
    released = sorted(released_conversations(Store.open(workspace), "amber"), key=lambda each: each.budget)
    folders = []
    for number, conversation in sorted({each.number: each for each in released}.items()):
        folders.append(to / f"scenario_{number:03}")
        for name, value in _Scenario(conversation).files().items():
            write_json(folders[-1] / name, value)
    return folders


def _stage(session: Session) -> AmberSession:
    return AmberSession.of(session.details)


def _labels(question: Question) -> AmberLabels:
    return AmberLabels.of(question.labels)


def _tags(question: Question) -> dict[str, str]:
    return _labels(question).model_dump(include=set(TAGS))


class _Scenario:
    def __init__(self, released: Released) -> None:
        self.persona, self.sessions, self.questions = released.persona, released.sessions, released.questions
        self.people = AmberPersona.of(self.persona.details)
        self.budget = released.budget
        self.type = f"student_and_{self.people.mentor_role}"
        self.numbers = {session.id: number for number, session in enumerate(self.sessions, 1)}
        placed = [(session, turn) for session in self.sessions for turn in session.turns]
        self.facts = [released.facts[fact] for _, turn in placed for fact in turn.fact_ids]
        self.critical = {evidence.fact_id for question in self.questions for evidence in question.evidence}
        self.session_of = {turn.id: session for session, turn in placed}
        self.turns: dict[str, JsonObject] = {
            turn.id: {
                "speaker": spoken.speaker,
                "dia_id": turn.id,
                "timestamp": session.date.isoformat(),
                "turn_index_global": index,
                "text": turn.text,
                "voice_style": spoken.voice_style,
                "modality_available": ["text"] + ["voice_style"] * (spoken.voice_style != "unavailable"),
            }
            for index, (session, turn) in enumerate(placed, 1)
            for spoken in [AmberTurn.of(turn.details)]
        }

    def files(self) -> dict[str, Any]:
        stages = [list(own) for _, own in groupby(self.sessions, lambda session: _stage(session).stage_id)]
        teacher = {"name": self.people.mentor, "role": self.people.mentor_role}
        counts = {tag: Counter(_tags(question)[tag] for question in self.questions) for tag in TAGS}
        return {
            "personas.json": {
                "student": {"name": self.persona.name, "profile": self.persona.profile},
                "teacher": teacher,
            },
            "global_outline.json": self._outline(stages),
            "session_scripts.json": [self._script(session) for session in self.sessions],
            "event_plan.json": [self._event(fact) for fact in self.facts if fact.predicate not in _NO_EVENT],
            "emotion_arc.json": [self._arc(own, before) for own, before in zip(stages, [[], *stages], strict=False)],
            "question_plan.json": {"question_type": Counter(question.type for question in self.questions)} | counts,
            CONVERSATION: self._conversation(),
            "annotation.json": [self._annotation(question) for question in self.questions],
            QUESTIONS: [self._qa(question) for question in self.questions],
            "all_units.json": [self._unit(question) for question in self.questions],
        }

    def _said_in(self, sessions: Iterable[Session]) -> list[Fact]:
        ids = {session.id for session in sessions}
        return [fact for fact in self.facts if fact.session_id in ids]

    def _emotions(self, sessions: Iterable[Session], predicates: Sequence[str] = ("feels", "declares")) -> list[str]:
        counts = Counter(fact.value for fact in self._said_in(sessions) if fact.predicate in predicates)
        return [emotion for emotion, _ in counts.most_common()]

    def _outline(self, stages: Sequence[Sequence[Session]]) -> JsonObject:
        return {
            "scenario_type": self.type,
            "target_role": "student",
            "total_sessions": len(self.sessions),
            "total_turns": len(self.turns),
            "overall_arc": ", then ".join(_stage(own[0]).stage_name for own in stages),
            "closure_profile": "open",
            "stages": [
                _stage(own[0]).stored()
                | {
                    "session_span": [self.numbers[own[0].id], self.numbers[own[-1].id]],
                    "emotional_background": ", ".join(self._emotions(own)),
                    "key_function": f"holds {len(self._anchors(own))} anchors",
                }
                for own in stages
            ],
        }

    def _anchors(self, sessions: Iterable[Session]) -> list[str]:
        anchors = {question.anchor_turn_id for question in self.questions}
        return [turn.id for session in sessions for turn in session.turns if turn.id in anchors]

    def _script(self, session: Session) -> JsonObject:
        facts = self._said_in([session])
        return {
            "session_id": self.numbers[session.id],
            "stage_id": _stage(session).stage_id,
            "turn_count": len(session.turns),
            "session_theme": session.topic,
            "session_goal": _stage(session).goal,
            "main_topics": list(dict.fromkeys(fact.subject for fact in facts)),
            "major_events": [fact.id for fact in facts if fact.predicate not in _NO_EVENT],
            "dominant_student_emotions": self._emotions([session]),
            "relationship_state": _stage(session).relationship_state,
            "measurable_points": self._anchors([session]),
            "future_memory_to_plant": [fact.id for fact in facts if fact.id in self.critical],
            "constraints": [f"{anchor} is said as planned" for anchor in self._anchors([session])],
        }

    def _event(self, fact: Fact) -> JsonObject:
        return {
            "event_id": fact.id,
            "session_id": self.numbers[fact.session_id],
            "event_type": fact.predicate,
            "description": fact.sentence,
            "emotional_significance": fact.value if fact.predicate in ("feels", "declares") else None,
            "relation_impact": None,
            "can_be_critical_memory": fact.id in self.critical,
            "can_be_distractor": fact.id not in self.critical,
            "interaction_targets": [fact.subject],
        }

    def _arc(self, sessions: Sequence[Session], before: Sequence[Session]) -> JsonObject:
        new = [emotion for emotion in self._emotions(sessions) if emotion not in self._emotions(before)]
        return {
            "stage_id": _stage(sessions[0]).stage_id,
            "student_dominant_emotions": self._emotions(sessions),
            "implicit_emotions_to_seed": self._emotions(sessions, ["feels"]),
            "relation_state": _stage(sessions[0]).relationship_state,
            "change_from_previous": f"newly {', '.join(new)}" if before and new else None,
        }

    def _conversation(self) -> JsonObject:
        conversation: JsonObject = {
            "conversation_id": self.persona.id,
            "scenario_type": self.type,
            "speaker_a": self.persona.name,
            "speaker_b": self.people.mentor,
            "target_speaker": self.persona.name,
        }
        for number, session in enumerate(self.sessions, 1):
            conversation[f"session_{number}_date_time"] = session.date.strftime(DATE_FORMAT)
            conversation[f"session_{number}"] = [self.turns[turn.id] for turn in session.turns]
        return conversation

    def _grounds(self, question: Question) -> JsonObject:
        return {
            "reasoning_structure": _labels(question).reasoning_structure,
            "critical_event_ids": [evidence.fact_id for evidence in question.evidence],
            "evidence_turn_ids": [evidence.turn_id for evidence in question.evidence],
            "gold_rationale": _labels(question).rationale,
        }

    def _annotation(self, question: Question) -> JsonObject:
        query, level = AmberQuery.of(question.query), _labels(question).memory_level
        anchor = query.anchor
        return {
            "dia_id": anchor,
            "speaker": self.persona.name,
            "underlying_emotion": query.emotion,
            "secondary_emotion": None,
            "implicit_explicit": query.expression,
            "expression_style": self.turns[anchor]["voice_style"],
            "emotion_intensity": None,
            "relation_state": _stage(self.session_of[anchor]).relationship_state,
            "historical_memory_required": level in ("Level 2", "Level 3"),
            "memory_dependency_level": level,
            "evidence_turn_quotes": [self.turns[evidence.turn_id]["text"] for evidence in question.evidence],
            "target_role": "student",
        } | self._grounds(question)

    def _qa(self, question: Question) -> JsonObject:
        return {
            "question_id": question.id,
            "anchor_dia_id": question.anchor_turn_id,
            "question_type": question.type,
            "question_subtype": question.subtype,
            "token_budget": self.budget,
            "question_text": question.text,
            "question_date": question.date.strftime(DATE_FORMAT),
            "options": question.options,
            "gold_answer": question.answer,
            "acceptable_answers": question.acceptable_answers,
            "key_explanation_points": question.nuggets,
            "adversarial_flag": _labels(question).adversarial_type != "none",
            **_tags(question),
            **self._grounds(question),
        }

    def _unit(self, question: Question) -> JsonObject:
        anchor, ids = AmberQuery.of(question.query).anchor, list(self.turns)
        history = ids[: ids.index(anchor) + 1]
        evidence = [each.turn_id for each in question.evidence]
        return {
            "unit_id": f"unit_{question.id}",
            "conversation_id": self.persona.id,
            "question_id": question.id,
            "anchor": self.turns[anchor],
            "history_evidence": [self.turns[turn] for turn in evidence],
            "annotation": self._annotation(question),
            "question": self._qa(question),
            "task_layer": _labels(question).layer,
            "gold": {"gold_answer": question.answer, "acceptable_answers": question.acceptable_answers},
            "benchmark_views": {
                "session_local": [turn for turn in history if self.session_of[turn] is self.session_of[anchor]],
                "full_history": history,
                "gold_evidence": list(dict.fromkeys([*evidence, anchor])),
            },
            "curation_hints": question.checks,
        }
