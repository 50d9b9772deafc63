"""Crawled text and long lists, made fit for a terminal."""

import re
from collections.abc import Sequence

_IDS_SHOWN = 12


def printable(text: object) -> str:
    """Crawled text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(text))


def abridged(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _IDS_SHOWN} more" if len(ids) > _IDS_SHOWN else ""
    return ", ".join(ids[:_IDS_SHOWN]) + more
