"""``haywright preview``."""

from pathlib import Path

from haywright.pipeline.commands.options import SetOption


def command(config: str = "sample", /, *, out: Path, items: int = 30, overrides: SetOption = None) -> int:
    """Show planned questions with their evidence and pictures. No chat model is called.

    Parameters
    ----------
    config
        A YAML file, or a preset.
    out
        The HTML page to write. Its photos are gathered in a workspace beside it.
    items
        How many questions to show.
    """
    from haywright.pipeline.preview import preview

    print(f"Wrote {preview(config, out, items=items, overrides=overrides or ())}. Open it in a browser.")
    return 0
