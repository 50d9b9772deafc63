"""Brings a workspace's head from format 1 to format 2. Tables, results, replies and the release stay as they are.

In format 1 a stage's recipe hashed our own prompts and material together with the user's pack, so any new release made
it stale. `format1.json` holds the hashes of that material, to tell the two apart, and the presets of the time.
"""

import hashlib
import json
from functools import cache
from importlib import resources
from typing import Any

from haywright.common.errors import InputError
from haywright.common.keys import content_key
from haywright.manifests.head import Head, Recipe
from haywright.manifests.store import Store
from haywright.ontology import Pack, load_pack
from haywright.pipeline.config import recorded_config
from haywright.pipeline.runner.stage_order import select_stages
from haywright.stages.base import Stage


def migrate(store: Store) -> None:
    """Update the head in memory. The next commit stores it."""
    head = store.head
    if head.format_version > 1:
        return
    config = recorded_config(store)
    try:
        pack = load_pack(config.pack)
        stages = {stage.name: (stage, stage.probe()) for stage in select_stages(config) if hasattr(stage, "pack")}
    except (InputError, OSError):  # the user's files have moved, so these stages will run again and keep their rows
        store.head = _as_format2(head, {})
        return
    digest = _format1_digest(pack)
    # How these three stages hashed the digest with their other files. The rest read nothing but the pack.
    probes = {"plan": digest} | {name: [digest, stages[name][1]] for name in ("topics", "dialogue")}
    same = {
        name: content_key(probe) == head.stages[name].recipe.probe
        for name, probe in probes.items()
        if name in head.stages
    }
    recipes = {
        name: _recipe(head.stages[name].recipe, stage, pack, same.get(name, any(same.values())))
        for name, (stage, _) in stages.items()
        if name in head.stages
    }
    store.head = _as_format2(head, recipes)


def _as_format2(head: Head, recipes: dict[str, Recipe]) -> Head:
    stages = {
        name: state.model_copy(update={"recipe": recipes.get(name, state.recipe)})
        for name, state in head.stages.items()
    }
    return head.model_copy(update={"format_version": 2, "stages": stages, "presets": _format1()["presets"]})


def _recipe(old: Recipe, stage: Stage, pack: Pack, files_unchanged: bool) -> Recipe:
    """Format 1 cannot say which part of a pack was edited. The stage then runs again, and keeps what still stands."""
    settings = old.settings
    if pack.digests:
        settings = {key: value for key, value in settings.items() if key != "pack"}
        settings |= {f"pack.{part}": digest for part, digest in pack.digests.items()}
    probe = content_key(stage.probe()) if files_unchanged else ""
    return old.model_copy(update={"settings": settings, "probe": probe})


def _format1_digest(pack: Pack) -> str:
    built_in = [(part, bytes.fromhex(digest)) for part, digest in _format1()["pack"]]
    files = [*built_in, *pack.file_digests.values()]
    return hashlib.sha256(b"".join(part.encode() + digest for part, digest in files)).hexdigest()


@cache
def _format1() -> dict[str, Any]:
    return dict(json.loads((resources.files("haywright.pipeline") / "format1.json").read_bytes()))
