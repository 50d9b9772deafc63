"""`haywright restore`."""

import json as jsonlib
from dataclasses import asdict
from pathlib import Path

from haywright.pipeline.commands.printing import printable


def command(
    folder: Path,
    /,
    *,
    contact: str = "",
    originals: Path | None = None,
    allow_private: bool = False,
    json: bool = False,
) -> int:
    """Check a published dataset's files, and download and verify the pictures that it withholds.

    Parameters
    ----------
    folder
        A copy of a folder written by `export --format hf`.
    contact
        Your e-mail or web address, sent to the hosts. By default, HAYWRIGHT_CONTACT.
    originals
        A folder in which to look for the originals first, by their hashes.
    allow_private
        Allow downloads from loopback and private addresses.
    json
        Print the fate of each file as JSON.
    """
    from haywright.pipeline.publish import restore
    from haywright.stages.crawl.settings import DownloadSettings

    result = restore(
        folder, contact=contact, originals=originals, download=DownloadSettings(allow_private=allow_private)
    )
    if json:
        print(jsonlib.dumps(asdict(result), indent=1))
    else:
        lines = [
            *(f"Damaged: {name} fails its checksum. Download it again." for name in result.damaged),
            *(f"Deleted: {name} was taken down." for name in result.removed),
            *(f"Missing: {name} ({why})" for name, why in sorted(result.missing.items())),
            f"Withheld pictures: {len(result.restored) + len(result.reencoded)} restored, "
            f"{len(result.present)} already there, {len(result.missing)} missing.",
        ]
        if result.reencoded:
            lines.append(
                f"{len(result.reencoded)} have the right original, but this JPEG library encodes them differently."
            )
        print(*map(printable, lines), sep="\n")
    return 1 if result.missing or result.damaged else 0
