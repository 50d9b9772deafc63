"""The `abstract` stage: backgrounds, rewording, and anaphors in place of names."""

from dataclasses import dataclass, field
from pathlib import Path

from haywright.manifests.replies import Usage
from haywright.manifests.tables import (
    ENTITIES,
    FACTS,
    OUTLINES,
    PERSONAS,
    PLANNED_QUESTIONS,
    SCRIPTS,
    SLOTS,
    WORDED_QUESTIONS,
)
from haywright.models.chat import ChatSettings
from haywright.ontology import load_pack
from haywright.stages.abstract.drafts import Drafts
from haywright.stages.abstract.settings import AbstractSettings
from haywright.stages.abstract.writing import Wording, Write
from haywright.stages.base import Context, Stage


@dataclass(frozen=True, kw_only=True)
class Abstract(Stage):
    """Turns outlines into scripts, and planned questions into worded ones."""

    name = "abstract"
    version = 2
    inputs = (ENTITIES, PERSONAS, SLOTS, FACTS, OUTLINES, PLANNED_QUESTIONS)
    outputs = (SCRIPTS, WORDED_QUESTIONS)

    seed: int = 0
    pack: Path | None = None
    writer: ChatSettings
    judge: ChatSettings | None = None
    abstract: AbstractSettings = field(default_factory=AbstractSettings)

    def check(self) -> None:
        load_pack(self.pack)
        for model in filter(None, (self.writer, self.judge)):
            model.check()

    def estimate(self, context: Context) -> Usage:
        jobs = self._drafts(context).jobs
        sent = sum(len(job.prompt) // 4 for job in jobs)
        received = sum(len(job.planned) // 4 if job.planned else 110 for job in jobs)
        usage = self.writer.usage(len(jobs), sent, received)
        if judge := self._judge:
            compared = [100 + len(job.planned) // 2 for job in jobs if job.planned]
            usage += judge.usage(len(compared), sum(compared), 20 * len(compared))
        return usage

    def run(self, context: Context) -> None:
        drafts = self._drafts(context)
        results = context.map(Write(self.writer, self.seed, self._judge), drafts.jobs)
        written = {
            job.id: result.text
            for job, result in zip(drafts.jobs, results, strict=True)
            if isinstance(result, Wording) and result.text
        }
        if len(written) < len(results):
            context.note(
                f"{len(results) - len(written)} of {len(results)} texts stay as planned, for want of a sound reply."
            )
        has_subtopics = any(entity.subtopics for entity in context.read(ENTITIES))
        if has_subtopics and not self.abstract.backgrounds and any(each.reason for each in context.read(OUTLINES)):
            context.note("topics.subtopics has no effect on the chats of arcs unless abstract.backgrounds is true.")
        context.write(SCRIPTS, drafts.scripts(written))
        context.write(WORDED_QUESTIONS, drafts.worded_questions(written))

    @property
    def _judge(self) -> ChatSettings | None:
        return self.judge if self.judge and self.judge.trusted else None

    def _drafts(self, context: Context) -> Drafts:
        return Drafts(context, self.abstract, load_pack(self.pack), self.seed, trusted=self.writer.trusted)
