"""The columns that a URL list and a folder's tables may have, under the names people give them."""

import re
from collections.abc import Mapping

from haywright.stages.shared.sources.candidates import Candidate, OwnEntity

SPELLINGS = {
    "file": ("file", "filename", "file_name", "file_path", "path", "image", "photo"),
    "entity": (
        "entity",
        "label",
        "subject",
        "name",
        "common_name",
        "class_name",
        "class",
        "species",
        "scientific_name",
    ),
    "license": ("license", "licence"),
    "author": ("author", "creator", "photographer", "artist"),
    "title": ("title", "caption"),
    "category": ("category",),
    "aliases": ("aliases", "alias"),
}
# Any column of addresses: url, image_url, OriginalURL, link...
URL_COLUMN = re.compile(r"(?P<url>(?!https?_)\w*(?:url|uri|link)s?|url_\w{1,8}|src|img_?src)")
_OF_A_PAGE = re.compile(r"page|landing|permalink")
_OF_A_PICTURE = re.compile(r"image|img|photo|picture|original|file|media|download|content|large|src")
_OF_SOMETHING_ELSE = re.compile(r"licen[cs]e|author|creator|profile|user|sound|audio|video|wiki")


def known_cells(row: Mapping[str, object]) -> dict[str, str]:
    """Return the row's filled cells under their standard names."""
    cells = {
        _letters(name): ("|".join(map(str, value)) if isinstance(value, list) else str(value)).strip()
        for name, value in row.items()
        if value is not None
    }
    found = _addresses([_letters(name) for name in row], cells)
    for column, spellings in SPELLINGS.items():
        if filled := [text for spelling in spellings if (text := cells.get(_letters(spelling)))]:
            # `csv_cell` writes a quote mark before text that a spreadsheet would run.
            found[column] = re.sub(r"^'(?=[=+@-])", "", filled[0])
    return found


def described(cells: Mapping[str, str], source: str) -> tuple[OwnEntity, Candidate]:
    """Return what a row says; it must have `entity` and `url`."""
    aliases = tuple(filter(None, map(str.strip, cells.get("aliases", "").replace(";", "|").split("|"))))
    return (
        OwnEntity(" ".join(cells["entity"].split()), source, aliases, cells.get("category")),
        Candidate(cells["url"], cells.get("page_url"), cells.get("license"), cells.get("author"), cells.get("title")),
    )


def _addresses(names: list[str], cells: Mapping[str, str]) -> dict[str, str]:
    """The picture's address and its page's. Beside a column that says it is of a picture, a plain `url` is the page."""
    columns = [name for name in names if URL_COLUMN.fullmatch(name) or name.startswith("url") or name == "page"]
    columns = [name for name in columns if _OF_A_PAGE.search(name) or not _OF_SOMETHING_ELSE.search(name)]
    pages = [name for name in columns if _OF_A_PAGE.search(name)]
    rest = sorted((name for name in columns if name not in pages), key=lambda name: ("thumb" in name, name != "url"))
    pictures = [name for name in rest if _OF_A_PICTURE.search(name) and "thumb" not in name]
    if pictures:
        pages += [name for name in rest if name in ("url", "link", "sourceurl")]
    chosen = {"url": pictures or rest, "page_url": pages}
    return {role: filled[0] for role, own in chosen.items() if (filled := [cells[n] for n in own if cells.get(n)])}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
