"""Audit a dataset from its released content, trusting no stage that made it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, get_args

from rich.console import Console
from rich.table import Table
from rich.text import Text

from haywright.manifests.release import RELEASE_FOLDER, length_label
from haywright.manifests.store import Store
from haywright.stages.suite import load_suite
from haywright.validators.audit.checks import run_checks
from haywright.validators.audit.findings import CheckOutcome, Finding
from haywright.validators.audit.measures import AuditMeasure, measure
from haywright.validators.audit.release import read_release

_COLOURS = {"verified": "green", "failed": "bold red", "unverifiable": "yellow", "inconclusive": "dim"}


@dataclass(frozen=True)
class Audit:
    """What an audit found."""

    questions: int
    histories: int
    findings: list[Finding]
    measures: list[AuditMeasure] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        """True if no check failed, though some may be unverifiable or inconclusive."""
        return all(finding.outcome != "failed" for finding in self.findings)

    def as_json(self) -> dict[str, Any]:
        outcomes = Counter(finding.outcome for finding in self.findings)
        counts = {outcome: outcomes[outcome] for outcome in get_args(CheckOutcome)}
        return {"passed": self.passed, "outcomes": counts, **asdict(self)}


def audit(location: str | Path) -> Audit:
    """Check a workspace, a release folder, or a file in MemLens's or LongMemEval's format."""
    with _on_disk(location) as path:
        release = read_release(path)
        of_suite = load_suite(release.index.suite).audit_checks if release.index else ()
        findings = list(run_checks(release, of_suite))
        return Audit(len(release.shortest), len(release.items), findings, list(measure(release)))


@contextmanager
def _on_disk(location: str | Path) -> Iterator[Path]:
    if "://" in str(location):
        with Store.open(location).files.on_disk(RELEASE_FOLDER) as path:
            yield path
    else:
        yield Path(location).expanduser()


def print_audit(result: Audit, console: Console | None = None) -> None:
    """The findings as tables, then an example of each failure."""
    console = console or Console()
    table = Table("Check", "Outcome", "Counts and figures", box=None, pad_edge=False)
    for finding in (finding for finding in result.findings if finding.subtype is None):
        table.add_row(Text(finding.check), Text(finding.outcome, _COLOURS[finding.outcome]), _numbers(finding))
    console.print(table)
    _print_grid(console, result, "shortcuts.", "Shortcuts: points gained over the baseline, and style's AUC/baseline")
    _print_grid(console, result, "variety.", "Variety: the commonest one's share, and how many are distinct")
    _print_measures(console, result.measures)
    for finding in (finding for finding in result.findings if finding.outcome == "failed"):
        where = f" ({finding.subtype})" if finding.subtype else ""
        headline = (f"{finding.check}{where} failed.", "bold red")
        console.print(Text.assemble("\n", headline, f" The rule: {finding.summary}."))
        for example in finding.examples or [_numbers(finding)]:
            console.print(Text(f"  {example}"))
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in result.as_json()["outcomes"].items())
    console.print(
        f"\n{result.questions} questions in {result.histories} histories. Checks: {outcomes}.", highlight=False
    )


def _print_measures(console: Console, measures: list[AuditMeasure]) -> None:
    table = Table("Measure", "Length", "Share", "Count", box=None, pad_edge=False)
    for each in measures:
        share = "-" if each.share is None else f"{each.share:.1%}"
        table.add_row(
            each.summary, length_label(each.length) if each.length else "", share, f"{each.count} of {each.total}"
        )
    console.print("\nHow easy and how repetitive it is (lower is better; these fail no audit)", highlight=False)
    console.print(table)


def _print_grid(console: Console, result: Audit, prefix: str, title: str) -> None:
    cells = {(f.subtype, f.check): f for f in result.findings if f.subtype is not None and f.check.startswith(prefix)}
    if not cells:
        return
    checks = list(dict.fromkeys(check for _, check in cells))
    table = Table("Subtype", "Items", *(check.removeprefix(prefix) for check in checks), box=None, pad_edge=False)
    for subtype in sorted({subtype for subtype, _ in cells if subtype}):
        row = [cells.get((subtype, check)) for check in checks]
        items = max(finding.counts.get("items", 0) for finding in row if finding)
        table.add_row(Text(subtype), str(items), *map(_cell, row))
    console.print(f"\n{title} (? inconclusive, ! failed)", highlight=False)
    console.print(table)


def _cell(finding: Finding | None) -> Text:
    if finding is None or not finding.figures:
        return Text("-", "dim")
    figures = finding.figures
    if "points" in figures:
        shown = f"{figures['points']:+.1f}"
    elif "auc" in figures:
        shown = f"{figures['auc']:.2f}/{figures['baseline']:.2f}"
    else:
        shown = f"{figures['commonest_share']:.0%} of {finding.counts['distinct']}"
    return Text(shown + {"failed": " !", "inconclusive": " ?"}.get(finding.outcome, ""), _COLOURS[finding.outcome])


def _numbers(finding: Finding) -> str:
    counts = [f"{count:,} {name}" for name, count in finding.counts.items() if count]
    figures = [
        f"{name} {value:,.0f}" if value >= 100 else f"{name} {value:.3g}" for name, value in finding.figures.items()
    ]
    return ", ".join([*counts, *figures]).replace("_", " ")
