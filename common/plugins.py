"""The one loader of what a config can name: suites, question types, formats, sources, models and systems."""

import importlib
import os
import sys
from collections.abc import Mapping
from typing import Any

from haywright.common.errors import InputError
from haywright.common.validation import suggest


def load_plugin(name: str, kind: type = object, built_in: Mapping[str, str] | None = None) -> Any:
    """Return the object named by `package.module:Name`, which must be a `kind`. The current folder is searched too.

    `built_in` gives the import paths of the short names that may be used instead.
    """
    path = (built_in or {}).get(name, name)
    module, _, attribute = path.partition(":")
    if not module or not attribute:
        known = f" {suggest(name, built_in)} For your own, write" if built_in else " Write it as"
        problem = "is not built in" if built_in else "is not an import path"
        raise InputError(f"{name!r} {problem}.{known} package.module:Name.")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError) as error:
        raise InputError(f"Cannot load {path!r}: {error}. Install its package, or add it to PYTHONPATH.") from error
    if not isinstance(found, kind):
        raise InputError(f"{path!r} is a {type(found).__name__}. Name a {kind.__name__}.")
    return found
