"""Says whether a stage must run, and why."""

import json
from collections.abc import Mapping
from typing import Any

from haywright.common.keys import content, content_key
from haywright.manifests.head import Recipe, TableState
from haywright.manifests.release import RELEASE_FOLDER
from haywright.manifests.store import Store
from haywright.stages.base import Stage

RELEASING_STAGE = "export"
_CHANGES_NAMED = 3


def recipe_of(stage: Stage, store: Store, tables: Mapping[str, TableState]) -> Recipe:
    inputs = {t.name: tables[t.name].digest if t.name in tables else store.digest(t) for t in stage.inputs}
    settings = flatten(content(stage))
    return Recipe(version=stage.version, settings=settings, inputs=inputs, probe=content_key(stage.probe()))


def stale_because(stage: Stage, recipe: Recipe, store: Store) -> list[str]:
    """Empty when the stage is fresh."""
    state = store.head.stages.get(stage.name)
    if state is None:
        return ["it has not run yet"]
    old, reasons = state.recipe, []
    if old.version != recipe.version:
        reasons.append(f"its version changed from {old.version} to {recipe.version}")
    changed = [key for key in recipe.settings | old.settings if old.settings.get(key) != recipe.settings.get(key)]
    for key in changed[:_CHANGES_NAMED]:
        before, after = (json.dumps(each.settings.get(key), ensure_ascii=False) for each in (old, recipe))
        reasons.append(f"{key} changed from {before} to {after}")
    if len(changed) > _CHANGES_NAMED:
        reasons.append(f"{len(changed) - _CHANGES_NAMED} more settings changed")
    if inputs := [name for name, digest in recipe.inputs.items() if old.inputs.get(name) != digest]:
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
