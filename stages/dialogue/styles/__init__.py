"""Dialogue styles. A session plan's `style` names a module here, whose `adapt` has the last word on its scene.

A style S also takes its prompts and phrases from the pack's entries `S_user`, `S_assistant`, `S_moves` and so on,
and falls back on those of `chat`. If the module has a class `Guided`, that steers a small local model.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from haywright.common.errors import InputError
from haywright.manifests.plans import SessionPlan
from haywright.stages.dialogue.guided import GuidedWriter
from haywright.stages.dialogue.scene import Scene


@dataclass(frozen=True)
class Style:
    adapt: Callable[[Scene, SessionPlan], Scene]
    guided: type[GuidedWriter]


@cache
def find_style(name: str) -> Style:
    """The style with this name."""
    known = sorted(module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_"))
    if name not in known:
        raise InputError(f"There is no dialogue style called {name!r}. The styles are: {', '.join(known)}.")
    module = importlib.import_module(f"{__name__}.{name}")
    return Style(module.adapt, getattr(module, "Guided", GuidedWriter))
