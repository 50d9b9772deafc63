"""``haywright build``."""

from typing import Annotated

from cyclopts import Parameter

from haywright import pipeline
from haywright.pipeline.commands.options import SetOption


def command(
    config: str | None = None,
    /,
    *,
    out: str,
    only: str | None = None,
    start: Annotated[str | None, Parameter(name="--from")] = None,
    until: str | None = None,
    force: bool = False,
    upgrade: bool = False,
    retry_failed: bool = False,
    dry_run: bool = False,
    allow_partial: bool = False,
    overrides: SetOption = None,
    address: str | None = None,
) -> int:
    """Build a dataset. Only what is missing or stale is computed.

    Parameters
    ----------
    config
        A YAML file, or a preset: sample, web, memlens, cluster, beam or amber.
        By default the workspace's last, or sample.
    out
        The workspace: a folder, or an s3:// address.
    only
        Run this stage alone: topics, crawl, score, screen, dedup, plan, render, abstract, dialogue, vet, assemble
        or export.
    start
        Start at this stage.
    until
        Stop after this stage.
    force
        Compute the chosen stages again. Downloads and model replies are still reused.
    upgrade
        Move to this release's presets, planning and prompts. What an earlier release wrote is written again.
    retry_failed
        Try the failed rows again.
    dry_run
        Say what would run and what it would cost, and change nothing.
    allow_partial
        Release what there is when a stage makes less than was asked for.
    address
        Join this Ray cluster (HOST:PORT, or auto) rather than starting one on this machine.
    """
    from haywright.pipeline.summary import print_status

    status = pipeline.build(
        config,
        out,
        only=only,
        start=start,
        until=until,
        force=force,
        upgrade=upgrade,
        retry_failed=retry_failed,
        dry_run=dry_run,
        allow_partial=allow_partial,
        overrides=overrides or (),
        address=address,
    )
    print_status(status)
    return 0
