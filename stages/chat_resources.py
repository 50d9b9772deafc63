"""Sizes a worker that calls chat models."""

from haywright.models.chat import ChatSettings
from haywright.stages.base import Resources


def chat_resources(*models: ChatSettings | None) -> Resources:
    """One item per call, on as many threads as the busiest model has slots.

    An endpoint's slots are shared by the whole cluster, so one process holds them all. A served model's are
    each replica's, so it gets a process for each. Local models get one process per GPU, or else per node.
    """
    used = [model for model in models if model is not None]
    concurrency = max((model.concurrency for model in used), default=1)
    local = [model for model in used if model.is_local]
    if not local:
        served = bool(used) and all(model.serve for model in used)
        return Resources(concurrency=concurrency, max_workers=None if served else 1, cpus=0)
    return Resources(
        concurrency=concurrency,
        max_workers=None if len(local) == len(used) else 1,
        cpus=None,
        gpu=any(model.device != "cpu" for model in local),
    )
