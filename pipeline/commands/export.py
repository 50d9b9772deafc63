"""``haywright export``."""

from pathlib import Path
from typing import Annotated

from cyclopts import Group, Parameter

from haywright import pipeline

_HUB = Parameter(group=Group("For the hf format", sort_key=1))


def command(
    workspace: str,
    /,
    *,
    format: str,
    to: Path,
    name: Annotated[str | None, _HUB] = None,
    release_version: Annotated[str | None, _HUB] = None,
    contact: Annotated[str | None, _HUB] = None,
    license: Annotated[str | None, _HUB] = None,
    url: Annotated[str | None, _HUB] = None,
    creator: Annotated[str | None, _HUB] = None,
    previous: Annotated[Path | None, _HUB] = None,
    all_pixels: Annotated[bool, _HUB] = False,
) -> int:
    """Write the release in another format.

    Parameters
    ----------
    workspace
        The --out of a build.
    format
        memlens, longmemeval, vlmevalkit, lmeb, beam, amber, hf for the Hugging Face Hub, or your own as
        package.module:function.
    to
        The folder to write.
    name
        The dataset's name.
    release_version
        Its version. By default it rises when items changed.
    contact
        Where removal requests go.
    license
        The licence of the generated text.
    url
        The address at which it will be published, for the citation and the Croissant file.
    creator
        Who made it, for the same two.
    previous
        An earlier export to list the changes against. By default the workspace's last.
    all_pixels
        Include the pictures that have no licence to redistribute.
    """
    given = {
        "name": name,
        "version": release_version,
        "contact": contact,
        "license": license,
        "url": url,
        "creator": creator,
        "previous": previous,
        "all_pixels": all_pixels,
    }
    folder = pipeline.export(workspace, format, to, **{key: value for key, value in given.items() if value})
    print(f"Wrote {folder}")
    if format.lower() == "hf":
        from haywright.pipeline.publish.versions import VERSION_FILE, read_publication

        publication = read_publication(folder / VERSION_FILE)
        print(f"It is version {publication.version}.")
        if not publication.contact:
            print("It names no contact for removal requests: add one with --contact.")
        if not (publication.url and publication.creator):
            print("Its citation and Croissant file need --url and --creator to be complete.")
    return 0
