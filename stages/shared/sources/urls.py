"""Lists of image URLs: text, CSV, JSONL or Parquet."""

import re
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.userfiles import read_text
from haywright.stages.shared.sources.candidates import Listing
from haywright.stages.shared.sources.columns import URL_COLUMN, described, known_cells
from haywright.stages.shared.sources.tables import Rows, table_rows

_ADDRESS = re.compile(r"https?://", re.I)
_PICTURE = r"\.(?:jpe?g|png|webp|gif|avif|heic|tiff?|bmp)"
# An address may itself hold commas and even spaces, so it ends at its last picture suffix, or else at a space.
_ADDRESS_AND_REST = re.compile(
    rf"(.*?)(https?://(?:(?!\shttp).)*{_PICTURE}(?:[?#/]\S*?)?(?=[,;|]?\s|[,;|][^/=]*$|$)|https?://\S+?(?=[,;|]?\s|$))(.*)",
    re.I,
)
_LICENCE = re.compile(r"cc[ -]?(?:0|by)\b|public domain|all rights reserved", re.I)
_NO_NAME = re.compile(rf"^[\W\d_]*$|\d{{4}}|^[0-9a-f]{{16,}}$|{_PICTURE}$|^(?:train|val|test)$|(?:\S+\s+){{6}}", re.I)


def add_urls(found: Listing, path: Path) -> None:
    """List a file of URLs, or a folder of such files. Rows with no entity show the one the file is named after."""
    files = sorted(file for file in path.glob("[!.]*") if file.is_file()) if path.is_dir() else [path]
    if not files:
        raise InputError(f"crawl.urls: {path} is empty. Put a list of URLs in it, or name the list itself.")
    for file in files:
        _add_file(found, file)


def _add_file(found: Listing, path: Path) -> None:
    """A row without an address costs only that row, unless most rows are like it."""
    faults: list[str] = []
    good = 0
    rows = _plain_list(path, found.warnings) or table_rows(
        path, URL_COLUMN, lambda line: faults.append(f"line {line}: more cells than columns")
    )
    for place, row in rows:
        cells = {"entity": path.stem, **known_cells(row)}
        url = cells.get("url", "")
        if re.match(r"\w+://[^/?#]*@", url):
            raise InputError(f"{path}, {place}: the URL holds a login, which would be stored and published. Remove it.")
        if _ADDRESS.match(url):
            good += 1
        else:
            faults.append(f"{place}: " + (f"{url[:80]!r} is not a web address" if url else "there is no `url`"))
        if url:  # the crawl rejects one that is no address as `bad_url`
            found.add(*described(cells, "urls"))
    if len(faults) > good:
        raise InputError(f"{path}, {faults[0]}. Give each row a url that starts with http:// or https://.")
    if not good:
        raise InputError(f"{path} lists no URLs. Give one on each line, or a table with a `url` column.")
    if faults:
        found.warnings.append(f"{path.name} has {len(faults)} rows that cannot be fetched, first {faults[0]}")


def _plain_list(path: Path, warnings: list[str]) -> Rows | None:
    """The rows of a file with an address on each line and no header. None for any other file."""
    if path.suffix.lower() == ".parquet":
        return None
    numbered = enumerate(map(str.strip, read_text(path).split("\n")), 1)
    lines = {number: text for number, text in numbered if text and not text.startswith(("#", "//"))}
    first = next((number for number, text in lines.items() if _ADDRESS.search(text)), None)
    above = " ".join(text for number, text in lines.items() if first is None or number < first).lower()
    if any(text[0] in "[{" for text in list(lines.values())[:1]):
        return None
    if any(map(URL_COLUMN.fullmatch, re.findall(r"\w+", above))):
        return None
    rows = {number: _cells(text) for number, text in lines.items()}
    if any(len(row) > 1 for row in rows.values()):
        number, row = max(rows.items(), key=lambda entry: len(entry[1]))
        read_as = ", ".join(f"{text[:40]!r} as the {column}" for column, text in row.items() if column != "url")
        warnings.append(f"{path.name} has no header. Line {number} was read with {read_as}; a header line changes that")
    return ((f"line {number}", row) for number, row in rows.items())


def _cells(line: str) -> dict[str, str]:
    """A line's address, and its other columns by how they look. An id or a caption is not an entity's name."""
    parts = line.split("\t")
    if len(parts) == 1 and (found := _ADDRESS_AND_REST.fullmatch(line.replace('"', "")[:8000])):
        parts = [*re.split("[;|,]", found[1]), found[2], *re.split("[;|,]", found[3])]
    parts = [part.strip() for part in parts if part.strip()]
    cells: dict[str, str] = {}
    for part in parts:
        if _ADDRESS.match(part):
            cells.setdefault("page_url" if "url" in cells else "url", part)
        else:
            cells.setdefault(
                "license" if _LICENCE.match(part) else "title" if _NO_NAME.search(part) else "entity", part
            )
    return cells if "url" in cells else {"url": line}
