"""Dialogue styles. A session plan's `style` names a module here, whose `adapt` has the last word on its scene.

A style S also takes its prompts and phrases from the pack's entries `S_user`, `S_assistant`, `S_moves` and so on,
and falls back on those of `chat`.
"""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache

from haywright.common.errors import InputError
from haywright.manifests.plans import SessionPlan
from haywright.stages.dialogue.scene import Scene

Style = Callable[[Scene, SessionPlan], Scene]


@cache
def find_style(name: str) -> Style:
    """The `adapt` function of the style with this name."""
    known = sorted(module.name for module in pkgutil.iter_modules(__path__))
    if name not in known:
        raise InputError(f"There is no dialogue style called {name!r}. The styles are: {', '.join(known)}.")
    style: Style = importlib.import_module(f"{__name__}.{name}").adapt
    return style
