"""`haywright takedown`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from haywright.common.errors import InputError
from haywright.pipeline.commands.lookup import gather, print_nearest
from haywright.pipeline.commands.printing import abridged, printable

if TYPE_CHECKING:
    from haywright.manifests.receipts import Receipt

_NO_MATCH = (
    "No stored picture matches. Nothing was changed. "
    "To ban a picture before it is crawled, give its URL, or its whole hash as sha256:HASH."
)


def command(
    workspace: str,
    /,
    *what: str,
    reason: str,
    author: list[str] | None = None,
    site: list[str] | None = None,
    list_file: Annotated[Path | None, Parameter(name="--list")] = None,
    yes: bool = False,
    json: bool = False,
) -> int:
    """Remove pictures and all their copies for good, and repair the release. It shows its plan first.

    Parameters
    ----------
    workspace
        The --out folder of a build.
    what
        A sha256 or its first digits, a pHash, a URL, or an image file. A URL, or a hash written as sha256:HASH, is
        banned even if it has not been crawled.
    reason
        Why, for the receipt.
    author
        Every picture credited to this author, now and in later crawls.
    site
        Every picture from this site or its subdomains, now and in later crawls.
    list_file
        A text file with one more WHAT on each line.
    yes
        Do not ask before removing.
    json
        Print the receipt as JSON.
    """
    from haywright.manifests.receipts import REMOVAL_LIST
    from haywright.pipeline.takedown import takedown

    out, plans = sys.stderr if json else sys.stdout, []

    def confirm(plan: "Receipt") -> bool:
        plans.append(plan)
        lines = [*_plan_lines(plan, workspace), *_other_cases(plan, workspace)]
        print(*map(printable, lines), sep="\n", file=out, flush=True)
        return yes or plan.finished_at is not None or _ask()

    queries = gather(what, author, site, list_file)
    receipt = takedown(workspace, queries, reason, confirm=confirm)
    if json:
        print(receipt.model_dump_json(indent=1) if receipt else "null")
    if receipt is None:
        print("Nothing was changed." if plans else _NO_MATCH, file=sys.stderr)
        for query in () if plans else queries:
            print_nearest(workspace, query)
        return 1
    lines = [
        f"Pictures removed: {len(receipt.pictures)}. Questions dropped: {len(receipt.questions_dropped)}; "
        f"repaired: {len(receipt.questions_repaired)}. Stored answers purged: {receipt.answers_purged}.",
        *(f"Banned: the {ban.kind} {ban.value}" for ban in receipt.bans),
        *(
            f"Stale: {_shown(workspace, path)}. Export it again, and replace what was published."
            for path in receipt.stale_exports
        ),
        *(
            f"Not reached: the evaluation {_shown(workspace, path)}. Delete it yourself."
            for path in receipt.evaluations_not_reached
        ),
        f"Receipt: {workspace.rstrip('/')}/{receipt.file}",
        f"Removal list for downloaders: {workspace.rstrip('/')}/{REMOVAL_LIST}",
    ]
    print(*map(printable, lines), sep="\n", file=out)
    return 0


def _plan_lines(plan: "Receipt", workspace: str) -> list[str]:
    if plan.finished_at:
        return [f"This was taken down on {plan.finished_at.date()}. Checking that nothing is left."]
    effects = {
        "Sessions that show them leave the release": plan.sessions,
        "Questions that are dropped": plan.questions_dropped,
        "Questions whose histories are filled again": plan.questions_repaired,
        "Exported copies in the workspace are deleted": [_shown(workspace, path) for path in plan.exported_files],
        "Exports become stale": [_shown(workspace, path) for path in plan.stale_exports],
        "Evaluations are purged": [_shown(workspace, path) for path in plan.evaluations],
        "No stored picture matches": plan.unmatched,
        "Later crawls refuse": [f"the {ban.kind} {ban.value}" for ban in plan.bans],
    }
    purged = f"Stored answers that are deleted: {plan.answers_purged}, and {plan.replies_purged} cached model replies."
    return [
        f"Pictures to be removed for good ({len(plan.pictures)}){':' if plan.pictures else '.'}",
        *(
            f"  {picture.sha256}  {picture.entity or ''}  {' '.join(picture.urls)}".rstrip()
            for picture in plan.pictures
        ),
        *(f"{effect} ({len(names)}): {abridged(names)}" for effect, names in effects.items() if names),
        *[purged] * bool(plan.evaluations),
    ]


def _other_cases(plan: "Receipt", workspace: str) -> list[str]:
    """Point out the stored pictures whose addresses differ only in letter case from one that matched nothing."""
    from haywright.pipeline.lookup import lookup

    urls = [ban.value for ban in plan.bans if ban.kind == "url" and ban.value in map(str.strip, plan.unmatched)]
    return [
        f"Not removed: {row['sha256']}, whose address differs from {row['query']} in letter case."
        for row in (lookup(workspace, urls, files=False) if urls else ())
        if row["match"] == "url" and row["sha256"] and not row["takedown"]
    ]


def _shown(workspace: str, path: str) -> str:
    return path if "://" in workspace else os.path.normpath(Path(workspace).resolve() / path)


def _ask() -> bool:
    print("Go ahead? This cannot be undone. [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline()):
        raise InputError("No answer, so nothing was changed. Pass --yes to go ahead without being asked.")
    return answer.strip().lower() in ("y", "yes")
