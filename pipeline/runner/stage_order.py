"""The stages, in the order they run."""

import dataclasses
from typing import Any

from haywright.common.errors import InputError
from haywright.common.validation import suggest
from haywright.pipeline.config import Config
from haywright.stages.abstract import Abstract
from haywright.stages.assemble import Assemble
from haywright.stages.base import Stage
from haywright.stages.crawl import Crawl
from haywright.stages.dedup import Dedup
from haywright.stages.dialogue import Dialogue
from haywright.stages.export import Export
from haywright.stages.plan import Plan
from haywright.stages.render import Render
from haywright.stages.score import Score
from haywright.stages.screen import Screen
from haywright.stages.topics import Topics
from haywright.stages.vet import Vet

STAGES: tuple[Any, ...] = (Topics, Crawl, Score, Screen, Dedup, Plan, Render, Abstract, Dialogue, Vet, Assemble, Export)
STAGE_NAMES: tuple[str, ...] = tuple(stage.name for stage in STAGES)


def select_stages(
    config: Config, only: str | None = None, start: str | None = None, until: str | None = None
) -> list[Stage]:
    """The chosen stages, each given the config keys that its fields name."""
    if only and (start or until):
        raise InputError("--only cannot be combined with --from or --until. Give one or the other.")
    first, last = _position(only or start or STAGE_NAMES[0]), _position(only or until or STAGE_NAMES[-1])
    if first > last:
        raise InputError(f"--from {start} comes after --until {until}. The order is: {', '.join(STAGE_NAMES)}.")
    return [
        stage(**{field.name: getattr(config, field.name) for field in dataclasses.fields(stage)})
        for stage in STAGES[first : last + 1]
    ]


def _position(name: str) -> int:
    if name.lower() not in STAGE_NAMES:
        raise InputError(f"There is no stage {name!r}. {suggest(name, STAGE_NAMES)}")
    return STAGE_NAMES.index(name.lower())
