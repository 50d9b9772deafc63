"""``haywright init``."""

from pathlib import Path

from haywright import pipeline
from haywright.pipeline.commands.options import SetOption


def command(
    preset: str | None = None,
    /,
    *,
    to: Path = Path("haywright.yaml"),
    about: str | None = None,
    overrides: SetOption = None,
) -> int:
    """Write a commented config to edit, or draft a whole domain pack.

    Parameters
    ----------
    preset
        What to start from: sample, web, memlens, cluster, beam or amber. By default sample, or web with --about.
    to
        The file to write. It must not exist yet.
    about
        A subject, such as "bird watching in Kenya". The writer drafts a pack for it, beside the config.
        Name the model with --set writer.model=NAME --set writer.base_url=URL.
    """
    path = pipeline.init(preset, to, about=about, overrides=overrides or ())
    if about is not None:
        from haywright.ontology import load_pack

        folder = path.with_name(f"{path.stem}-pack")
        pack = load_pack(folder)
        entities = sum(len(topic.subjects) for topic in pack.topics)
        print(
            f"Drafted {folder}: {entities} entities, {len(pack.personas)} personas, {len(pack.arcs)} arcs "
            f"and {len(pack.pictures)} kinds of picture."
        )
    print(f"Wrote {path}. Edit it, then run: haywright preview {path} --out preview.html")
    print(f"To build it: haywright build {path} --out runs/{preset or path.stem}")
    return 0
