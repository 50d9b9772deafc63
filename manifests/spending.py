"""What each stage has spent on model calls, over every run in a workspace."""

import contextlib
import threading
import uuid

from haywright.manifests.files import Files, padded
from haywright.manifests.replies import Usage

_FOLDER = "store/usage"


class Spending:
    """The sum of every meter's file, as they stand now."""

    def __init__(self, files: Files) -> None:
        self.by_stage: dict[str, Usage] = {}
        for name in files.sizes(_FOLDER):
            stage = name.split("/")[-2]
            with contextlib.suppress(ValueError):  # cut short by a power failure
                self.by_stage[stage] = self.by_stage.get(stage, Usage()) + Usage.model_validate_json(files.read(name))

    @property
    def cost(self) -> float:
        return sum(usage.cost or 0.0 for usage in self.by_stage.values())


class Meter:
    """One process's spending on one stage, in a file of its own. Thread-safe."""

    def __init__(self, files: Files, stage: str) -> None:
        self._files, self._name = files, f"{_FOLDER}/{stage}/{uuid.uuid4().hex}.json"
        self._adding, self._writing = threading.Lock(), threading.Lock()
        self._total, self._added, self._written = Usage(), 0, 0

    def add(self, usage: Usage) -> None:
        """Returns once the file includes this usage. Threads that wait together share one write."""
        with self._adding:
            self._total += usage
            mine = self._added = self._added + 1
        with self._writing:
            if self._written < mine:
                with self._adding:
                    total, included = self._total, self._added
                self._files.write(self._name, padded(total.model_dump_json()))
                self._written = included
