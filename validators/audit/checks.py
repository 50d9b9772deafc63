"""Finds the checks. A check is a function from a release to its findings, listed in its module's `CHECKS`."""

import importlib
import pkgutil
from collections.abc import Iterator
from pathlib import Path

from haywright.validators.audit.findings import Finding
from haywright.validators.audit.release import Release

_FIRST = ("facts", "leaks", "structure", "budgets", "pictures")


def run_checks(release: Release) -> Iterator[Finding]:
    """The findings of every module in this folder, correctness first."""
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    for name in dict.fromkeys([*_FIRST, *names]):
        for check in getattr(importlib.import_module(f"{__package__}.{name}"), "CHECKS", ()):
            yield from check(release)
