"""What solvers, the audit and evaluation need to know of a suite. `Suite`, in `stages/`, adds how it is built."""

import importlib.util
import pkgutil
from dataclasses import dataclass
from functools import cache

from haywright.common.plugins import load_plugin
from haywright.questions.base import QuestionType

_PACKAGE = "haywright.suites"


@dataclass(frozen=True, kw_only=True)
class SuiteTraits:
    """Shared code asks for one of these traits, and never compares a suite's name."""

    title: str
    """As its paper writes it."""
    question_types: tuple[QuestionType, ...]
    has_haystack: bool = True
    """Each history hides a question's evidence among other sessions. Otherwise it is one whole conversation."""
    uses_photos: bool = True
    cites_turns: bool = False
    """Questions and answers name turns by id, so readers and export formats must keep the ids."""


@cache
def built_in_suites() -> dict[str, str]:
    """The import path of each suite that comes with Haywright: every folder of `suites/` declares one `SUITE`."""
    spec = importlib.util.find_spec(_PACKAGE)
    folders = pkgutil.iter_modules(spec.submodule_search_locations if spec else [])
    return {folder.name: f"{_PACKAGE}.{folder.name}:SUITE" for folder in folders if folder.ispkg}


@cache
def suite_traits(name: str) -> SuiteTraits:
    """The traits of a built-in suite, or of the one at `package.module:Name`."""
    traits: SuiteTraits = load_plugin(name, SuiteTraits, built_in_suites())
    return traits
