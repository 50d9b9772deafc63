"""The columns that a URL list and a folder's credits.csv may have, under the names people give them."""

import re
from collections.abc import Mapping

from haywright.stages.crawl.candidates import Candidate, OwnEntity

SPELLINGS = {
    "file": ("file", "filename", "file_name", "file_path", "path", "image", "photo"),
    "url": ("url", "source_url", "image_url", "file_url", "link"),
    "page_url": ("page_url", "page", "landing_url", "foreign_landing_url"),
    "entity": ("entity", "label", "subject", "name"),
    "license": ("license", "licence"),
    "author": ("author", "creator", "photographer", "artist"),
    "title": ("title", "caption"),
    "category": ("category",),
    "aliases": ("aliases", "alias"),
}


def known_cells(row: Mapping[str, object]) -> dict[str, str]:
    """Return the row's filled cells under their standard names."""
    cells = {
        _letters(name): "|".join(map(str, value)) if isinstance(value, list) else str(value)
        for name, value in row.items()
        if value is not None
    }
    found = {}
    for column, spellings in SPELLINGS.items():
        if filled := [text for spelling in spellings if (text := cells.get(_letters(spelling), "").strip())]:
            found[column] = filled[0]
    return found


def described(cells: Mapping[str, str], source: str) -> tuple[OwnEntity, Candidate]:
    """Return what a row says; it must have `entity` and `url`."""
    aliases = tuple(filter(None, (alias.strip() for alias in re.split(r"[|;]", cells.get("aliases", "")))))
    return (
        OwnEntity(" ".join(cells["entity"].split()), source, aliases, cells.get("category")),
        Candidate(cells["url"], cells.get("page_url"), cells.get("license"), cells.get("author"), cells.get("title")),
    )


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
