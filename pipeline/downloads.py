"""Fetches a config's models ahead of time, and says which revisions are here."""

import re
from pathlib import Path

from haywright.manifests.store import Location
from haywright.pipeline.config import Config, Overrides, load_config


def prefetch(config: Location = "sample", *, overrides: Overrides = ()) -> list[str]:
    """Download every model and tokenizer that a build needs into the Hugging Face cache, and return their names."""
    resolved = load_config(config, overrides)
    for settings in resolved.model_settings():
        settings.prefetch()
    return list(model_revisions(resolved))


def model_revisions(config: Config) -> dict[str, str | None]:
    """Each model's commit on the hub. It is null for an endpoint's model and for a local folder."""
    return {Path(name).name if Path(name).is_absolute() else name: _revision(name) for name in _names(config)}


def missing_models(config: Config) -> list[str]:
    """The models that would come from the hub, and are not in this machine's cache."""
    from_hub = [name for name, here in _names(config).items() if here and re.fullmatch(r"[\w-]+/[\w.-]+", name)]
    return [name for name in from_hub if not Path(name).exists() and not _revision(name)]


def _names(config: Config) -> dict[str, bool]:
    """Each model's name, and whether its files are loaded here rather than by an endpoint or a plug-in."""
    names: dict[str, bool] = {}
    for settings in config.model_settings():
        name = getattr(settings, "tokenizer", None) or settings.model
        here = getattr(settings, "backend", None) in (None, "local") or bool(getattr(settings, "serve", None))
        names[name] = here or names.get(name, False)
    return names


def _revision(name: str) -> str | None:
    from huggingface_hub import constants

    reference = Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "refs", "main")
    return reference.read_text().strip() if reference.is_file() else None
