"""The `vet` stage: reject questions that need no history or no picture, or that their evidence does not answer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field

from haywright.common.settings import Settings
from haywright.manifests.plans import Fact, Question
from haywright.manifests.replies import Usage
from haywright.manifests.sessions import Session
from haywright.manifests.tables import FACTS, SESSIONS, SLOTS, VETTED_QUESTIONS, WORDED_QUESTIONS
from haywright.models.chat import ChatSettings
from haywright.models.tokens import TokenSettings
from haywright.ontology import load_pack
from haywright.questions.suite import suite_traits
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.pins import pinned_rows, unchanged_ids
from haywright.stages.vet import models
from haywright.stages.vet.models import Case, Score
from haywright.stages.vet.rules import ESSENTIAL, SUPPORTIVE, TEXT_SUFFICIENT, broken_rule, rests_on_pictures

ModelCheck = Literal["question_only", "text_judge", "photo", "evidence_answer", "forced_answer"]

_WORKERS = {
    "question_only": models.QuestionOnly,
    "text_judge": models.TextJudge,
    "photo": models.PhotoShows,
    "evidence_answer": models.EvidenceAnswer,
    "forced_answer": models.ForcedAnswer,
}
# The score that fails each check, and the reason that it gives.
_FAILS = {
    "question_only": (1, "prior_knowledge"),
    "text_judge": (1, "answered_by_text"),
    "photo": (0, "photo_unconfirmed"),
    "evidence_answer": (0, "unanswered_from_evidence"),
}
_SEEING = ("photo", "evidence_answer")
_TOKENS_PER_SESSION, _TOKENS_PER_PROMPT, _TOKENS_PER_REPLY = 2000, 250, 80


class VetSettings(Settings):
    """Which questions are fit to release."""

    checks: list[ModelCheck] = Field(
        list(get_args(ModelCheck)),
        description="The model checks to run. `photo` and `evidence_answer` need a trusted `vision` model, "
        "and the others a trusted `judge`; without one they are recorded as not run.",
    )


@dataclass(frozen=True)
class Vet(Stage):
    name = "vet"
    inputs = (WORDED_QUESTIONS, SESSIONS, FACTS, SLOTS)
    outputs = (VETTED_QUESTIONS,)

    pack: Path | None
    judge: ChatSettings | None
    vision: ChatSettings | None
    tokens: TokenSettings
    vet: VetSettings

    def check(self) -> None:
        for model in filter(None, map(self._model, _WORKERS)):
            model.check()

    def estimate(self, context: Context) -> Usage | None:
        questions = [q for q in context.read(WORDED_QUESTIONS) if q.kept and suite_traits(q.suite).has_haystack]
        evidence = sum(len(question.evidence_session_ids) for question in questions)
        shown = evidence + sum(len(question.distractor_session_ids) for question in questions)
        # Calls, and the tokens that all of them read beyond the prompt itself.
        work = {
            "question_only": (len(questions), 0),
            "text_judge": (len(questions), shown * _TOKENS_PER_SESSION),
            "photo": (evidence, evidence * self.tokens.image_tokens),
            "evidence_answer": (len(questions), evidence * (_TOKENS_PER_SESSION + self.tokens.image_tokens)),
            "forced_answer": (
                len(questions) * models.FORCED_ANSWERS,
                shown * _TOKENS_PER_SESSION * models.FORCED_ANSWERS,
            ),
        }
        usages = [
            model.usage(calls, calls * _TOKENS_PER_PROMPT + read, calls * _TOKENS_PER_REPLY)
            for check, (calls, read) in work.items()
            if (model := self._model(check))
        ]
        return sum(usages, Usage()) if usages else None

    def run(self, context: Context) -> None:
        world = _World(context, self.tokens)
        worded, pinned = context.read(WORDED_QUESTIONS), _pinned(context)
        questions = [world.by_rule(q) if q.kept else q for q in worded if q.id not in pinned]
        skipped = []
        for check in _WORKERS:
            cases = {q.id: world.cases(check, q) for q in questions if q.kept and suite_traits(q.suite).has_haystack}
            cases = {name: own for name, own in cases.items() if own}
            if model := self._model(check):
                worker = _WORKERS[check]
                asker = worker(model, load_pack(self.pack).prompts[worker.purpose], self.pack)  # type: ignore[abstract]
                results = iter(context.map(asker, [case for own in cases.values() for case in own]))
                scores = {name: [next(results) for _ in own] for name, own in cases.items()}
                questions = [_scored(q, check, scores[q.id]) if q.id in scores else q for q in questions]
            elif cases:
                skipped.append(check)
                questions = [_noted(q, check, "not_run") if q.id in cases else q for q in questions]
        if skipped := [check for check in skipped if check in self.vet.checks]:
            context.note(f"Not run, for want of a trusted `judge` or `vision` model: {', '.join(skipped)}.")
        vetted = pinned | {question.id: question for question in questions}
        context.write(VETTED_QUESTIONS, (vetted[question.id].replace(rank=question.rank) for question in worded))

    def _model(self, check: str) -> ChatSettings | None:
        model = self.vision if check in _SEEING else self.judge
        return model if model and model.trusted and check in self.vet.checks else None


def _pinned(context: Context) -> dict[str, Question]:
    """The verdicts that still stand: the question, its sessions and the checks are as they were."""
    earlier = pinned_rows(
        context, VETTED_QUESTIONS, WORDED_QUESTIONS, ("judge", "vision", "tokens", "vet", "pack.prompts")
    )
    sessions = unchanged_ids(context, SESSIONS) if earlier else set()
    return {name: question for name, question in earlier.items() if sessions.issuperset(_needed(question))}


class _World:
    """The sessions and facts that questions refer to."""

    def __init__(self, context: Context, tokens: TokenSettings) -> None:
        self.tokens = tokens
        self.sessions = {session.id: session for session in context.read(SESSIONS) if session.kept}
        self.entities = {slot.id: slot.entity for slot in context.read(SLOTS) if slot.entity and slot.sha256}
        self.facts: dict[str, list[Fact]] = defaultdict(list)
        for fact in context.read(FACTS):
            if fact.kept:
                self.facts[fact.session_id].append(fact)

    def by_rule(self, question: Question) -> Question:
        if any(name not in self.sessions for name in _needed(question)):
            return question.rejected("session_missing")
        if not suite_traits(question.suite).has_haystack:
            return question
        facts = self._facts(question)
        if reason := broken_rule(question, self._in_order(_needed(question)), facts):
            return _noted(question, "rules", "fail").rejected(reason)
        dependence = ESSENTIAL if rests_on_pictures(question, facts) else TEXT_SUFFICIENT
        return _noted(question, "rules", "pass").replace(labels={"image_dependence": dependence} | question.labels)

    def cases(self, check: str, question: Question) -> list[Case]:
        """What a check is shown of a question; nothing if the check does not apply to it."""
        if question.answer_form in ("refusal", "open"):
            return []
        case = Case(
            question.asked,
            f"{question.date:%Y/%m/%d %H:%M}",
            question.answer,
            question.answer_form,
            tuple(question.acceptable_answers),
            tuple(question.options),
        )
        if check == "question_only":
            return [case]
        if check not in _SEEING:
            if not rests_on_pictures(question, self._facts(question)):
                return []
            return [replace(case, transcript=_transcript(self._in_order(_needed(question))))]
        evidence = self._in_order(question.evidence_session_ids)
        shown = [picture for session in evidence for turn in session.turns for picture in turn.pictures]
        sized = [(picture.sha256, *self.tokens.released_size(picture.width, picture.height)) for picture in shown]
        if check == "evidence_answer":
            return [replace(case, transcript=_transcript(evidence), pictures=tuple(sized))]
        named = ((self.entities.get(picture.slot_id), size) for picture, size in zip(shown, sized, strict=True))
        return [Case(answer=entity, pictures=(size,)) for entity, size in named if entity]

    def _facts(self, question: Question) -> list[Fact]:
        return [fact for name in _needed(question) for fact in self.facts[name]]

    def _in_order(self, names: Sequence[str]) -> list[Session]:
        return sorted((self.sessions[name] for name in names), key=lambda session: session.date)


def _needed(question: Question) -> list[str]:
    return list(dict.fromkeys([*question.evidence_session_ids, *question.distractor_session_ids]))


def _transcript(sessions: Sequence[Session]) -> str:
    return "\n\n".join(
        "\n".join([f"[Session of {session.date:%Y/%m/%d %H:%M}]", *(f"{t.role}: {t.text}" for t in session.turns)])
        for session in sessions
    )


def _noted(question: Question, check: str, outcome: str) -> Question:
    return question.replace(checks=question.checks | {check: outcome})


def _scored(question: Question, check: str, results: Sequence[Score | Failure]) -> Question:
    if failures := [result.reason for result in results if isinstance(result, Failure)]:
        return _noted(question, check, "not_run").failed(failures[0])
    values = [result.value for result in results if isinstance(result, Score)]
    if check == "forced_answer":
        dependence = TEXT_SUFFICIENT if values[0] == 1 else SUPPORTIVE if values[0] > 0.5 else ESSENTIAL
        return _noted(question, check, "pass").replace(labels=question.labels | {"image_dependence": dependence})
    failing, reason = _FAILS[check]
    return _noted(question, check, "fail").rejected(reason) if failing in values else _noted(question, check, "pass")
