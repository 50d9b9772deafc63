"""The `vet` stage: reject questions that need no history or no picture, or that their evidence does not answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from haywright.common.settings import Settings
from haywright.manifests.plans import Question
from haywright.manifests.replies import Usage
from haywright.manifests.tables import FACTS, SESSIONS, SLOTS, VETTED_QUESTIONS, WORDED_QUESTIONS
from haywright.models.chat import ChatSettings
from haywright.models.tokens import TokenSettings
from haywright.ontology import load_pack
from haywright.questions.suite import suite_traits
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.pins import pinned_rows, unchanged_ids
from haywright.stages.vet import models, rules
from haywright.stages.vet.cases import CaseMaker, needed_sessions
from haywright.stages.vet.models import Case, PromptWorker

ModelCheck = Literal["question_only", "text_judge", "photo", "evidence_answer", "forced_answer", "captions"]


@dataclass(frozen=True)
class _Check:
    """A model check that rejects a question, with `reason`, if any of its cases scores `failing`."""

    name: ModelCheck
    worker: type[PromptWorker[Case, models.CheckScore]]
    cases: Callable[[CaseMaker, Question], list[Case]]
    failing: float
    reason: str


_CHECKS = (
    _Check("question_only", models.QuestionOnly, CaseMaker.alone, 1, "prior_knowledge"),
    _Check("text_judge", models.TextJudge, CaseMaker.without_pictures, 1, "answered_by_text"),
    _Check("photo", models.PhotoShows, CaseMaker.photos, 0, "photo_unconfirmed"),
    _Check("evidence_answer", models.EvidenceAnswer, CaseMaker.with_evidence, 0, "unanswered_from_evidence"),
)
_SEEING = ("photo", "evidence_answer", "captions")
_TOKENS_PER_SESSION, _TOKENS_PER_PROMPT, _TOKENS_PER_REPLY = 2000, 250, 80

Questions = dict[str, Question]


class VetSettings(Settings):
    """Which questions are fit to release."""

    checks: list[ModelCheck] = Field(
        ["question_only", "text_judge", "photo", "evidence_answer", "forced_answer"],
        description="What models are asked. `photo`, `evidence_answer` and `captions` need a trusted `vision` model, "
        "and the others a trusted `judge`; without one they do not run. `forced_answer` and `captions` only label.",
    )
    reject_caption_answerable: bool = Field(
        False, description="Run `captions`, and reject the questions that can be answered from the pictures' captions."
    )


@dataclass(frozen=True)
class Vet(Stage):
    name = "vet"
    version = 2
    inputs = (WORDED_QUESTIONS, SESSIONS, FACTS, SLOTS)
    outputs = (VETTED_QUESTIONS,)

    pack: Path | None
    judge: ChatSettings | None
    vision: ChatSettings | None
    tokens: TokenSettings
    vet: VetSettings

    def check(self) -> None:
        for model in filter(None, map(self._model, self._wanted)):
            model.check()

    def estimate(self, context: Context) -> Usage | None:
        questions = [q for q in context.read(WORDED_QUESTIONS) if q.kept and suite_traits(q.suite).has_haystack]
        evidence = sum(len(question.evidence_session_ids) for question in questions)
        shown = [name for question in questions for name in needed_sessions(question)]
        words, pictures = len(shown) * _TOKENS_PER_SESSION, len(set(shown))
        # Calls, and the tokens that all of them read beyond the prompt itself.
        work = {
            "question_only": (len(questions), 0),
            "text_judge": (len(questions), words),
            "photo": (evidence, evidence * self.tokens.image_tokens),
            "evidence_answer": (len(questions), evidence * (_TOKENS_PER_SESSION + self.tokens.image_tokens)),
            "forced_answer": (len(questions), words),
            "captions": (len(questions) + pictures, words + pictures * self.tokens.image_tokens),
        }
        usages = [
            model.usage(calls, calls * _TOKENS_PER_PROMPT + read, calls * _TOKENS_PER_REPLY)
            for check, (calls, read) in work.items()
            if (model := self._model(check))
        ]
        return sum(usages, Usage()) if usages else None

    def run(self, context: Context) -> None:
        maker, worded, pinned = CaseMaker(context, self.tokens), context.read(WORDED_QUESTIONS), _pinned(context)
        questions = {q.id: _by_rule(q, maker) if q.kept else q for q in worded if q.id not in pinned}
        if (unrun := [check for check in self._wanted if not self._model(check)]) and _open(questions):
            context.note(f"Not run, for want of a trusted `judge` or `vision` model: {', '.join(unrun)}.")
        for check in _CHECKS:
            cases = {q.id: check.cases(maker, q) for q in _open(questions)}
            for name, scores in self._ask(context, check.name, check.worker, cases).items():
                questions[name] = _judged(questions[name], check.name, scores, check.failing, check.reason)
        if "captions" in self._wanted:
            questions |= self._by_captions(context, maker, questions)
        cases = {q.id: maker.without_pictures(q) for q in _open(questions)}
        for name, scores in self._ask(context, "forced_answer", models.ForcedAnswer, cases).items():
            # A label is no verdict. Without the model's, the plan's stands.
            if scores and isinstance(scores[0], models.CheckScore):
                label = rules.dependence(scores[0].value, rules.chance(questions[name], maker.facts(questions[name])))
                questions[name] = _labelled(questions[name], image_dependence=label, image_dependence_by="model")
        vetted = pinned | questions
        context.write(VETTED_QUESTIONS, (vetted[question.id].replace(rank=question.rank) for question in worded))

    def _by_captions(self, context: Context, maker: CaseMaker, questions: Questions) -> Questions:
        """Label the questions by whether captions answer them, and reject those if the settings say so."""
        pictures = {question.id: maker.to_caption(question) for question in _open(questions)}
        results = self._ask(context, "captions", models.Captioner, pictures)
        cases = {
            name: maker.with_captions(questions[name], [caption.text for caption in captions])
            for name, captions in results.items()
            if captions and not any(isinstance(caption, Failure) for caption in captions)
        }
        results |= self._ask(context, "captions", models.CaptionAnswer, cases)
        changed = {}
        for name, scores in results.items():
            changed[name] = questions[name]
            if name in cases and isinstance(scores[0], models.CheckScore):
                changed[name] = _labelled(changed[name], caption_answerable="yes" if scores[0].value else "no")
            if self.vet.reject_caption_answerable:
                changed[name] = _judged(changed[name], "captions", scores, 1, "answered_by_captions")
        return changed

    def _ask(
        self, context: Context, check: str, worker: type[PromptWorker[Any, Any]], items: Mapping[str, Sequence[Any]]
    ) -> dict[str, list[Any]]:
        """The results of each question that has items. They are empty if no model runs the check."""
        items = {name: own for name, own in items.items() if own}
        if not (model := self._model(check)):
            return {name: [] for name in items}
        asker = worker(model, load_pack(self.pack).prompts[worker.purpose], self.pack)
        results = iter(context.map(asker, [item for own in items.values() for item in own]))
        return {name: [next(results) for _ in own] for name, own in items.items()}

    @property
    def _wanted(self) -> list[str]:
        return list(dict.fromkeys([*self.vet.checks, *["captions"] * self.vet.reject_caption_answerable]))

    def _model(self, check: str) -> ChatSettings | None:
        model = self.vision if check in _SEEING else self.judge
        return model if model and model.trusted and check in self._wanted else None


def _pinned(context: Context) -> Questions:
    """The verdicts that still stand: the question, its sessions and the checks are as they were."""
    settings = ("judge", "vision", "tokens", "vet", "pack.prompts")
    earlier = pinned_rows(context, VETTED_QUESTIONS, WORDED_QUESTIONS, settings)
    sessions = unchanged_ids(context, SESSIONS) if earlier else set()
    return {name: question for name, question in earlier.items() if sessions.issuperset(needed_sessions(question))}


def _open(questions: Questions) -> list[Question]:
    """Those that the next model check is for."""
    return [question for question in questions.values() if question.kept and suite_traits(question.suite).has_haystack]


def _by_rule(question: Question, maker: CaseMaker) -> Question:
    if not maker.is_complete(question):
        return question.rejected("session_missing")
    if not suite_traits(question.suite).has_haystack:
        return question
    facts = maker.facts(question)
    if reason := rules.broken_rule(question, maker.sessions(question), facts):
        return _noted(question, "rules", "fail").rejected(reason)
    dependence = rules.ESSENTIAL if rules.rests_on_pictures(question, facts) else rules.TEXT_SUFFICIENT
    return _noted(question, "rules", "pass").replace(labels={"image_dependence": dependence} | question.labels)


def _judged(question: Question, check: str, scores: Sequence[Any], failing: float, reason: str) -> Question:
    failures = [score.reason for score in scores if isinstance(score, Failure)]
    if failures or not scores:
        question = _noted(question, check, "not_run")
        return question.failed(failures[0]) if failures else question
    failed = any(score.value == failing for score in scores)
    return _noted(question, check, "fail").rejected(reason) if failed else _noted(question, check, "pass")


def _noted(question: Question, check: str, outcome: str) -> Question:
    return question.replace(checks=question.checks | {check: outcome})


def _labelled(question: Question, **labels: str) -> Question:
    return question.replace(labels=question.labels | labels)
