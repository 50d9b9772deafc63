"""Find a system's class by name, and check its options before any model loads."""

import difflib
import hashlib
import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from haywright.common.errors import InputError
from haywright.common.plugins import load_plugin
from haywright.evaluation.systems import context, retrievers
from haywright.evaluation.systems.http import HttpMemory
from haywright.evaluation.systems.http_client import check_server
from haywright.evaluation.systems.light import Light
from haywright.evaluation.systems.mem0 import Mem0
from haywright.evaluation.systems.protocol import MemorySystem
from haywright.evaluation.systems.tools import Tools

# The one system that depends on labels. The harness selects its turns; it never sees why.
EVIDENCE = "evidence"
# How many results a system is asked for when a budget of tokens, not a count, is to be the limit.
_PLENTY = 100

SYSTEMS: dict[str, Callable[..., MemorySystem]] = {
    "full": context.FullContext,
    "bm25": retrievers.Bm25Memory,
    "dense": retrievers.DenseMemory,
    "hybrid": retrievers.HybridMemory,
    "multimodal": retrievers.MultimodalMemory,
    "caption": retrievers.CaptionMemory,
    "light": Light,
    "mem0": Mem0,
    "session": context.LastSession,
    "session-first": retrievers.SessionFirst,
    "no-context": context.NoContext,
    "text-only": context.TextOnly,
    EVIDENCE: context.FullContext,
}


@dataclass(frozen=True)
class System:
    """A class with checked options. ``version`` changes with a plug-in's source file, so an edit runs it again."""

    name: str
    make: Callable[..., MemorySystem]
    options: Mapping[str, Any]
    version: str

    def __call__(self, tools: Tools) -> MemorySystem:
        """Make an empty memory."""
        wanted = {"tools": tools} if "tools" in inspect.signature(self.make).parameters else {}
        return self.make(**wanted, **self.options)

    @property
    def repeats_history(self) -> bool:
        """Whether all its prompts on one history begin alike, so that a server can cache that beginning."""
        return self.name != EVIDENCE and getattr(self.make, "repeats_history", False)

    def filling_budget(self) -> "System":
        """The same system, returning enough results to fill a budget of tokens unless its ``top_k`` was given."""
        fills = getattr(self.make, "fills_budget", False)
        return replace(self, options={"top_k": _PLENTY, **self.options}) if fills else self

    def check(self) -> None:
        """Raise InputError if the system is a server that cannot be reached."""
        if self.make is HttpMemory:
            check_server(self.name, self.options.get("api_key_env"))


def find_system(name: str, options: Mapping[str, Any]) -> System:
    """Look up a built-in name, a server's address or a ``package.module:Class``."""
    if "://" in name:
        return System(name, HttpMemory, _typed(name, HttpMemory, {**options, "url": name}), "")
    if re.fullmatch(r"[\w.-]+:\d+(/.*)?", name):
        raise InputError(f"Write the address of the system in full, as http://{name}.")
    if ":" in name:
        make = load_plugin(name)
        if missing := [method for method in ("add", "search") if not callable(getattr(make, method, None))]:
            raise InputError(
                f"The system {name} lacks {' and '.join(missing)}. It needs add(session) and search(question)."
            )
        if any(inspect.iscoroutinefunction(getattr(make, method)) for method in ("add", "search")):
            raise InputError(f"The system {name} has an async method. Use a plain one that calls asyncio.run.")
        source = getattr(inspect.getmodule(make), "__file__", None)
        _check_names(name, make, options)
        version = hashlib.sha256(Path(source).read_bytes()).hexdigest() if source else ""
        return System(name, make, options, version)
    plain = name.lower().replace("_", "-")
    if plain not in SYSTEMS:
        close = "".join(f" Did you mean {each!r}?" for each in difflib.get_close_matches(plain, SYSTEMS, 1, 0.4))
        raise InputError(
            f"There is no system {name!r}.{close} Use one of {', '.join(SYSTEMS)}, "
            "package.module:Class, or http://HOST:PORT."
        )
    return System(plain, SYSTEMS[plain], _typed(name, SYSTEMS[plain], options), "")


def _check_names(name: str, make: Callable[..., MemorySystem], options: Mapping[str, Any]) -> None:
    signature = inspect.signature(make)
    known = {key: each for key, each in signature.parameters.items() if key != "tools"}
    try:
        signature.replace(parameters=list(known.values())).bind(**options)
    except TypeError as error:
        raise InputError(f"The system {name}: {error}. Its options are: {', '.join(known) or 'none'}.") from error


def _typed(name: str, make: Callable[..., MemorySystem], options: Mapping[str, Any]) -> dict[str, Any]:
    """Check the options of one of our own classes against its annotations."""
    _check_names(name, make, options)
    known, checked = inspect.signature(make).parameters, {}
    for key in options:
        try:
            checked[key] = TypeAdapter(known[key].annotation).validate_python(options[key])
        except ValidationError as error:
            raise InputError(f"The system {name}, option {key}: {error.errors()[0]['msg']}.") from error
    return checked
