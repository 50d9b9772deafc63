"""Haywright's Python API. Each command of the command line is a thin call of one function here."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from haywright.pipeline.building import build, curate
    from haywright.pipeline.config import load_config
    from haywright.pipeline.downloads import prefetch
    from haywright.pipeline.exporting import export
    from haywright.pipeline.ledger import status
    from haywright.pipeline.template import init

__all__ = ["build", "curate", "export", "init", "load_config", "prefetch", "status"]

# Imported on first use, so that `haywright --help` and `lookup` load none of the stages.
_MODULES = {
    "build": "building",
    "curate": "building",
    "export": "exporting",
    "init": "template",
    "load_config": "config",
    "prefetch": "downloads",
    "status": "ledger",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
