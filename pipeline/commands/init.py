"""``haywright init``."""

from pathlib import Path

from haywright import pipeline


def command(preset: str = "sample", /, *, to: Path = Path("haywright.yaml")) -> int:
    """Write a commented config to edit.

    Parameters
    ----------
    preset
        What to start from: sample, web, memlens, beam or amber.
    to
        The file to write. It must not exist yet.
    """
    path = pipeline.init(preset, to)
    print(f"Wrote {path}. Edit it, then run: haywright build {path} --out runs/{preset}")
    return 0
