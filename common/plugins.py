"""Loads a user's own class from an import path."""

import importlib
import os
import sys
from typing import Any

from haywright.common.errors import InputError


def load_plugin(path: str) -> Any:
    """Return the object named by `package.module:Name`. The current folder is searched too."""
    module, _, name = path.partition(":")
    if not module or not name:
        raise InputError(f"{path!r} is not an import path. Write it as package.module:ClassName.")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError) as error:
        raise InputError(f"Cannot load {path!r}: {error}. Install its package, or add it to PYTHONPATH.") from error
