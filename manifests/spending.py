"""What each stage has spent on model calls, over every run in a workspace."""

import contextlib
import uuid

from haywright.manifests.files import Files
from haywright.manifests.replies import Usage

_FOLDER = "store/usage"


class Spending:
    """Each run keeps one file per stage up to date, so a killed run's share still counts."""

    def __init__(self, files: Files) -> None:
        self._files, self._run = files, uuid.uuid4().hex
        self._this_run: dict[str, Usage] = {}
        self.by_stage: dict[str, Usage] = {}
        for name in files.sizes(_FOLDER):
            stage = name.split("/")[-2]
            with contextlib.suppress(ValueError):  # cut short by a power failure
                self.by_stage[stage] = self.by_stage.get(stage, Usage()) + Usage.model_validate_json(files.read(name))

    @property
    def cost(self) -> float:
        return sum(usage.cost or 0.0 for usage in self.by_stage.values())

    def add(self, stage: str, usage: Usage) -> None:
        if usage != Usage():
            self.by_stage[stage] = self.by_stage.get(stage, Usage()) + usage
            self._this_run[stage] = self._this_run.get(stage, Usage()) + usage
            self._files.write(f"{_FOLDER}/{stage}/{self._run}.json", self._this_run[stage].model_dump_json().encode())
