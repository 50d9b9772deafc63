"""``haywright prefetch``."""

from haywright import pipeline
from haywright.pipeline.commands.options import SetOption


def command(config: str = "sample", /, *, overrides: SetOption = None) -> int:
    """Download a config's models and tokenizers, for nodes without internet.

    Parameters
    ----------
    config
        A YAML file, or a preset's name.
    """
    print(f"Ready: {', '.join(pipeline.prefetch(config, overrides=overrides or ()))}")
    return 0
