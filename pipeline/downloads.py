"""Fetches a config's models ahead of time, and says which revisions are here."""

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
    from huggingface_hub import constants

    revisions = {}
    for settings in config.model_settings():
        name = getattr(settings, "tokenizer", None) or settings.model
        reference = Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "refs", "main")
        revision = reference.read_text().strip() if reference.is_file() else None
        revisions[Path(name).name if Path(name).is_absolute() else name] = revision
    return revisions
