"""`haywright lookup`."""

import json as jsonlib
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from haywright.pipeline.commands.printing import abridged, printable

_MOST_GUESSED = 10  # unmatched queries: for a longer list, nobody reads the guesses


def command(
    workspace: str,
    /,
    *what: str,
    author: list[str] | None = None,
    site: list[str] | None = None,
    list_file: Annotated[Path | None, Parameter(name="--list")] = None,
    json: bool = False,
) -> int:
    """Find pictures, with their provenance, their copies and all that uses them.

    Parameters
    ----------
    workspace
        The --out folder of a build.
    what
        A sha256 or its first digits (of the original or the released file), a pHash, a URL, an image file, or a
        screenshot that shows the picture.
    author
        Every picture credited to this author.
    site
        Every picture from this site or its subdomains.
    list_file
        A text file with one more WHAT on each line.
    json
        Print a list with one object per matching image.
    """
    from haywright.pipeline.lookup import lookup

    queries = gather(what, author, site, list_file)
    found = lookup(workspace, queries)
    if json:
        print(jsonlib.dumps(found, indent=1))
    elif found:
        print("\n\n".join(map(_paragraph, found)))
    answered = {row["query"] for row in found}
    for query in queries:
        if query not in answered:
            print(f"No picture matches {printable(query)}", file=sys.stderr)
    if len(unmatched := [query for query in queries if query not in answered]) <= _MOST_GUESSED:
        for query in unmatched:
            print_nearest(workspace, query)
    return 0 if found else 1


def print_nearest(workspace: str, query: str) -> None:
    """For a picture that matched nothing, list the stored ones most like it on the standard error."""
    from haywright.pipeline.lookup import nearest

    if rows := nearest(workspace, query):
        print(f"The nearest to {printable(query)}, which may be other photographs:", file=sys.stderr)
    for row in rows:
        about = filter(None, [row["entity"], row["author"], row["page_url"] or row["source_url"]])
        print(f"  {row['sha256'][:16]}  {printable(', '.join(about))}", file=sys.stderr)


def gather(what: Sequence[str], authors: list[str] | None, sites: list[str] | None, file: Path | None) -> list[str]:
    """All the queries of a command line."""
    from haywright.pipeline.lookup.queries import listed_in

    labelled = [*(f"author:{name}" for name in authors or ()), *(f"site:{name}" for name in sites or ())]
    return [*what, *labelled, *(listed_in(file) if file else ())]


def _paragraph(row: dict[str, Any]) -> str:
    removal = row["takedown"]
    lines = {
        "matches": f"{row['query']} ({'a copy' if row['match'] == 'copy' else 'by ' + row['match']})",
        "entity": row["entity"],
        "status": ", ".join([row["status"], *(row["reasons"] or ())]),
        "taken down": removal and f"{removal['at']}: {removal['reason']} ({removal['id']})",
        "source": row["source"] and f"{row['source']} {row['source_url'] or ''}".strip(),
        "page": row["page_url"],
        "credit": f"{row['author'] or 'unknown author'}, {row['license'] or 'unknown licence'}",
        "retrieved": row["retrieved_at"],
        "picture": row["width"] and f"{row['width']}x{row['height']}, pHash {row['phash']}",
        "released as": ", ".join(
            f"{file['file'] or 'a file now gone'} (sha256 {file['sha256']})" for file in row["released"]
        ),
        "sessions": abridged(row["sessions"]),
        "questions": abridged(row["questions"]),
        "evidence for": abridged(row["evidence_for"]),
        "exports": ", ".join(f"{export['path']} ({export['format']})" for export in row["exports"]),
    }
    body = [f"  {name:<13}{printable(text)}" for name, text in lines.items() if text]
    return "\n".join([row["sha256"] or "not downloaded", *body])
