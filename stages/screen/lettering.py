"""What the text read in a picture, and the address it came from, say about it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

from rapidfuzz import fuzz

from haywright.manifests.measurements import Lettering
from haywright.ontology.names import fold, name_words, without_qualifier

STOCK_HOSTS = (
    "123rf.com", "agefotostock.com", "alamy.com", "alamyimages.fr", "bigstockphoto.com", "canstockphoto.com",
    "colourbox.com", "depositphotos.com", "dreamstime.com", "fotolia.com", "fotosearch.com", "ftcdn.net",
    "gettyimages.com", "istockphoto.com", "pixtastock.com", "pond5.com", "sciencephoto.com", "shutterstock.com",
    "stock.adobe.com", "stocksy.com", "superstock.com", "vectorstock.com",
)  # fmt: skip
_AGENCIES = (
    "123rf", "adobestock", "agefotostock", "alamy", "bigstock", "canstock", "colourbox", "depositphotos", "dreamstime",
    "envato", "fotolia", "freepik", "gettyimages", "istock", "pixta", "pngtree", "pond5", "shutterstock", "stockphoto",
    "stocksy", "unsplash", "vecteezy", "vectorstock", "watermark",
)  # fmt: skip
_CLAIM = re.compile(
    r"©.{3}|\(c\) ?\w{3}|copyright|all rights|www\.|https?:|\w{3}\.(com|net|org|info|io|co|de|fr|ru|cn)\b|(^|\s)@\w{3}"
    r"|image ?id|#\d{6}|photo(graph)?( by|:)|photography|^(sample|preview|proof|do not copy)$",
    re.IGNORECASE,
)
_LEGIBLE, _CERTAIN = 0.6, 0.9
_MARGIN = 0.12  # of the height: where credits, footer bars and logos sit
_CORNER = 0.3  # of the width


def from_stock_host(urls: Iterable[str | None], hosts: Sequence[str]) -> bool:
    """Whether any address is on one of `hosts`, or on a subdomain of one."""
    suffixes = tuple("." + host.lower().strip(".") for host in hosts)
    for url in filter(None, urls):
        try:
            host = urlsplit(url).hostname or ""
        except ValueError:
            continue
        if f".{host.rstrip('.')}".endswith(suffixes):
            return True
    return False


def printed_mark(lines: Sequence[Lettering]) -> str | None:
    """`watermark` for a claim of ownership, tiled text or a footer; `logo` for lettering in a corner; else None."""
    legible = [line for line in lines if line.confidence >= _LEGIBLE]
    if any(claims_ownership(line.text) for line in legible):
        return "watermark"
    words = [line for line in legible if line.confidence >= _CERTAIN and _is_word(line.text)]
    if any(count >= 3 for count in Counter(_squeeze(line.text) for line in words).values()):
        return "watermark"
    at_edge = [line for line in words if not _MARGIN < (line.top + line.bottom) / 2 < 1 - _MARGIN]
    if any(_CORNER < (line.left + line.right) / 2 < 1 - _CORNER for line in at_edge):
        return "watermark"
    return "logo" if at_edge else None


def claims_ownership(text: str) -> bool:
    """Whether a line is a credit, a web address or an agency's name."""
    return bool(_CLAIM.search(text)) or _names_agency(text)


def prints_name(lines: Sequence[Lettering], names: Iterable[str]) -> bool:
    """Whether the text spells one of `names`, allowing for misread letters and for a name that spans lines."""
    words = [word for line in lines if line.confidence >= _LEGIBLE for word in _words(line.text)]
    text = "".join(words)
    for name in names:
        whole = "".join(name_words(without_qualifier(name)))
        if not whole:
            continue
        if len(whole) < 7 and whole.isascii():  # "cat" is not printed in "location"
            if whole in {"".join(words[start : start + span]) for start in range(len(words)) for span in (1, 2, 3)}:
                return True
        elif _holds(text, whole, 85):
            return True
    return False


def _names_agency(text: str) -> bool:
    squeezed = _squeeze(text)
    return any(_holds(squeezed, name, 80) if len(name) > 7 else name in squeezed for name in _AGENCIES)


def _holds(text: str, wanted: str, likeness: int) -> bool:
    compare = fuzz.partial_ratio if len(text) >= len(wanted) else fuzz.ratio
    return bool(compare(wanted, text) >= likeness)


def _is_word(text: str) -> bool:
    """Rows of windows and arches read as "mmmm" or "0000"."""
    squeezed = _squeeze(text)
    return len(set(squeezed)) >= 3


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def _squeeze(text: str) -> str:
    return "".join(_words(text))
