"""``haywright curate``."""

from pathlib import Path

from haywright import pipeline
from haywright.pipeline.commands.options import SetOption


def command(folder: Path, /, *, out: str, overrides: SetOption = None) -> int:
    """Run every image check on every file of a folder.

    Parameters
    ----------
    folder
        Pictures, in one subfolder for each entity.
    out
        The workspace to write.
    """
    from haywright.pipeline.summary import print_status

    status = pipeline.curate(folder, out, overrides=overrides or ())
    print_status(status)
    print(f"Every file's verdict is in {status.workspace}/manifests/images.parquet")
    return 0
