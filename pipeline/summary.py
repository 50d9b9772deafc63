"""Prints a workspace's status as a table."""

from rich import box, filesize
from rich.console import Console
from rich.table import Table

from haywright.manifests.replies import Usage
from haywright.pipeline.forecast import Forecast
from haywright.pipeline.ledger import Status

_NOTES_SHOWN = 6


def print_status(status: Status) -> None:
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = 140
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for name in ("Stage", "Rows", "Kept", "Rejected", "Failed", "Seconds", "Reasons"):
        left = name in ("Stage", "Rows", "Reasons")
        table.add_column(name, justify="left" if left else "right", no_wrap=name != "Reasons")
    for stage in status.stages:
        filled = [rows for rows in stage.tables if rows.kept or rows.rejected or rows.failed]
        for position, rows in enumerate(filled or stage.tables[:1]):
            name, seconds = ("", "") if position else (stage.name, f"{stage.seconds:.1f}")
            reasons = ", ".join(f"{reason} {count:,}" for reason, count in rows.reasons.items())
            table.add_row(name, rows.name, f"{rows.kept:,}", f"{rows.rejected:,}", f"{rows.failed:,}", seconds, reasons)
    if table.row_count:
        console.print(table)
    for line in remarks(status):
        console.print(line, soft_wrap=True)


def remarks(status: Status) -> list[str]:
    """What there is to say beside the table, one sentence or two at a time."""
    lines = []
    for stage in status.stages:
        if stage.usage.calls:
            lines.append(f"{stage.name} has used {_describe(stage.usage)}.")
        lines += [f"{stage.name}: {note}" for note in stage.notes[:_NOTES_SHOWN]]
        if len(stage.notes) > _NOTES_SHOWN:
            lines.append(f"{stage.name}: {len(stage.notes) - _NOTES_SHOWN} more notes; `status --json` has them all.")
        lines += [f"{stage.name} ran short: {shortfall}" for shortfall in stage.shortfalls]
    for stage in status.stages:
        if not stage.fresh:
            estimate = f" With nothing cached it needs about {_describe(stage.estimate)}." if stage.estimate else ""
            lines.append(f"{stage.name} is stale: {'; '.join(stage.why)}.{estimate}")
    if fresh := [stage.name for stage in status.stages if stage.fresh]:
        lines.append(f"Fresh: {', '.join(fresh)}.")
    if outdated := [stage.name for stage in status.stages if stage.outdated]:
        lines.append(f"Kept from an earlier release: {', '.join(outdated)}. `build --upgrade` does them again.")
    if status.running:
        lines.append("A build or takedown is running in this workspace.")
    if status.fingerprint:
        lines.append(
            f"Release: {status.questions:,} questions in {status.workspace}/release ({status.fingerprint[:12]})."
        )
    return lines + (_total(status.forecast) if status.forecast else [])


def _total(forecast: Forecast) -> list[str]:
    captions = f" ({forecast.captions:,} of the calls are captions)" if forecast.captions else ""
    size = f" ({filesize.decimal(forecast.download_bytes)})" if forecast.downloads else ""
    lines = [
        f"Total, with nothing cached: about {_describe(forecast.usage)}{captions}; "
        f"{forecast.downloads:,} picture downloads{size}; {filesize.decimal(forecast.disk_bytes)} of disk."
    ]
    if forecast.models_to_download:
        lines.append(f"Models still to download, which that leaves out: {', '.join(forecast.models_to_download)}.")
    return lines


def _describe(usage: Usage) -> str:
    cost = f", costing {usage.cost:,.2f}" if usage.cost else ""
    return f"{usage.calls:,} model calls, {usage.input_tokens:,} tokens in and {usage.output_tokens:,} out{cost}"
