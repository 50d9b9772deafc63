"""The machines of one run. Ray starts only when some result is missing."""

import contextlib
from functools import cached_property
from typing import Any

from pydantic import Field

from haywright.common.settings import Settings
from haywright.manifests.files import Files
from haywright.manifests.spending import Spending
from haywright.pipeline.runner import ray_cluster
from haywright.pipeline.runner.actor_pool import Pool
from haywright.pipeline.runner.progress import Reporter
from haywright.stages.base import Worker


class RunSettings(Settings):
    """How a build uses its machines and money. None of this changes a result."""

    cpus: int | None = Field(None, ge=1, description="CPUs for the embedded Ray. Unset, all of them.")
    gpus: int = Field(0, ge=0, description="Refuse to start with fewer GPUs than this. All that are found are used.")
    max_workers: int | None = Field(None, ge=1, description="The most processes that one step may run at once.")
    max_cost: float | None = Field(
        None, ge=0, description="Stop, resumably, once the workspace's model calls have cost this much."
    )


class Compute(contextlib.ExitStack):
    """Use in a `with` block, which shuts down whatever was started."""

    def __init__(self, files: Files, settings: RunSettings, address: str | None, reporter: Reporter) -> None:
        super().__init__()
        self._files, self._settings, self._address = files, settings, address
        self._pool: Pool | None = None
        self.reporter = reporter
        self.spending = Spending(files)

    @cached_property
    def ray(self) -> Any:
        ray = self.enter_context(ray_cluster.connect(self._address, self._settings.cpus))
        self.callback(self.close_pool)
        ray_cluster.check_nodes(ray, self._files, self._settings.gpus)
        return ray

    def pool(self, worker: Worker[Any, Any]) -> Pool:
        """One pool lives at a time, so an idle one never holds the CPUs that the next one needs."""
        if self._pool is None or self._pool.worker != worker:
            self.close_pool()
            cap = self._settings.max_cost
            cost_left = None if cap is None else cap - self.spending.cost
            self._pool = Pool(self.ray, worker, self._files, self._settings.max_workers, cost_left)
        return self._pool

    def close_pool(self) -> None:
        if self._pool:
            self._pool.close()
        self._pool = None
