"""Says whether a stage must run, and why."""

import dataclasses
import json
from collections.abc import Mapping
from typing import Any

from haywright.common.keys import content, content_key
from haywright.manifests.head import Recipe, TableState
from haywright.manifests.release import RELEASE_FOLDER
from haywright.manifests.store import Store
from haywright.ontology import load_pack
from haywright.stages.base import Stage

RELEASING_STAGE = "export"
_CHANGES_NAMED = 3


def recipe_of(stage: Stage, store: Store, tables: Mapping[str, TableState]) -> Recipe:
    inputs = {t.name: tables[t.name].digest if t.name in tables else store.digest(t) for t in stage.inputs}
    return Recipe(version=stage.version, settings=settings_of(stage), inputs=inputs, probe=content_key(stage.probe()))


def settings_of(stage: Stage) -> dict[str, Any]:
    """By dotted key. The user's pack counts by the content of its parts, wherever it lies."""
    settings = content(stage)
    if pack := getattr(stage, "pack", None):
        settings["pack"] = load_pack(pack).digests
    return flatten(settings)


def changed_settings(stage: Stage, old: Recipe) -> list[str]:
    """The keys that differ from a recipe's. A section that only one of two versions of the stage reads is no change."""
    now = settings_of(stage)
    changed = [key for key in now | old.settings if old.settings.get(key) != now.get(key)]
    if old.version == stage.version:
        return changed
    shared = {key.partition(".")[0] for key in old.settings} & {field.name for field in dataclasses.fields(stage)}  # type: ignore[arg-type]
    return [key for key in changed if key.partition(".")[0] in shared]


def is_outdated(stage: Stage, store: Store) -> bool:
    """Whether the stage's tables hold the work of an earlier version of it."""
    state = store.head.stages.get(stage.name)
    return state is not None and state.oldest_version < stage.version


def stale_because(stage: Stage, recipe: Recipe, store: Store) -> list[str]:
    """Empty when the stage is fresh."""
    state = store.head.stages.get(stage.name)
    if state is None:
        return ["it has not run yet"]
    old, reasons = state.recipe, []
    changed = changed_settings(stage, old)
    for key in changed[:_CHANGES_NAMED]:
        before, after = (json.dumps(each.settings.get(key), ensure_ascii=False) for each in (old, recipe))
        reasons.append(f"{key} changed" + ("" if key.startswith("pack.") else f" from {before} to {after}"))
    if len(changed) > _CHANGES_NAMED:
        reasons.append(f"{len(changed) - _CHANGES_NAMED} more settings changed")
    if inputs := [name for name, digest in recipe.inputs.items() if old.inputs.get(name, digest) != digest]:
        reasons.append(f"its input changed ({', '.join(inputs)})")
    if old.probe != recipe.probe:
        reasons.append("the files that it reads changed")
    if not all(map(store.intact, state.tables.values())):
        reasons.append("one of its tables is missing or damaged")
    if stage.name == RELEASING_STAGE and store.head.release:
        found = store.files.sizes(RELEASE_FOLDER)
        if any(found.get(name) != size for name, size in store.head.release.files.items()):
            reasons.append("a released file is missing or altered")
    return reasons


def flatten(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, Mapping) else {f"{prefix}{key}": value}
    return flat
