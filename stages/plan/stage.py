"""Runs the suite's planner and writes the plan's tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.common.validation import describe
from haywright.manifests.plans import Quota
from haywright.manifests.replies import Usage
from haywright.manifests.tables import ENTITIES, IMAGES
from haywright.models.chat import ChatSettings
from haywright.models.tokens import TokenSettings
from haywright.ontology import load_pack
from haywright.stages.base import Context, Stage
from haywright.stages.plan.earlier import earlier_lives, merged
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.stages.shared.plan_settings import PlanSettings
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.stages.suite import load_suite


@dataclass(frozen=True)
class Plan(Stage):
    """Plans lives and their facts, and computes every gold answer from them."""

    name = "plan"
    version = 2
    inputs = (ENTITIES, IMAGES)
    outputs = tuple(PlanRows().tables())

    seed: int
    suite: str
    lengths: Sequence[int]
    pack: Path | None
    writer: ChatSettings
    vision: ChatSettings | None
    tokens: TokenSettings
    dialogue: DialogueSettings
    plan: PlanSettings

    def check(self) -> None:
        load_pack(self.pack)
        request = self._request()
        if check := load_suite(self.suite).check:
            check(request)

    def estimate(self, context: Context) -> Usage | None:
        estimate = load_suite(self.suite).estimate
        return estimate(self._request(), context) if estimate else None

    def sketch(self) -> Mapping[str, list[Any]]:
        """By table name, about what these settings give. For estimates."""
        sketch = load_suite(self.suite).sketch
        return sketch(self._request()) if sketch else {}

    def run(self, context: Context) -> None:
        suite, earlier = load_suite(self.suite), PlanRows()
        if not context.changed("seed", "suite", *suite.replans_on):
            earlier = earlier_lives(context, suite.planner_version)
        for warning in load_pack(self.pack).warnings:
            context.note(warning)
        if earlier.personas:
            context.note(f"Lives that stay as an earlier release planned them: {len(earlier.personas)}.")
        planned = suite.plan(replace(self._request(), earlier=earlier), context)
        planned.personas = [persona.replace(planner_version=suite.planner_version) for persona in planned.personas]
        planned.questions = [question.replace(suite=self.suite) for question in planned.questions]
        rows = merged(earlier, planned)
        wanted = sorted(Counter((question.type, question.subtype) for question in rows.questions).items())
        rows.quotas = rows.quotas or [Quota(type=kind, subtype=subtype, wanted=n) for (kind, subtype), n in wanted]
        for table, its_rows in rows.tables().items():
            context.write(table, its_rows)

    def _request(self) -> PlanRequest:
        settings = load_suite(self.suite).settings
        try:
            options = getattr(self.plan, self.suite, None) or settings.model_validate(self.plan.options)
        except ValidationError as error:
            raise InputError(f"plan.options: {describe(error, settings)}") from None
        return PlanRequest(
            seed=self.seed,
            lengths=self.lengths,
            pack=self.pack,
            writer=self.writer,
            vision=self.vision,
            tokens=self.tokens,
            dialogue=self.dialogue,
            plan=self.plan,
            options=options,
        )
