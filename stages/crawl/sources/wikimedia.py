"""Wikimedia throttles requests for original files, and serves thumbnails at standard widths only."""

import re

_WIDTHS = (1280, 960, 500, 330, 250)
_ORIGINAL = re.compile(
    r"(https?://[^/]+/wikipedia/[\w-]+)/([0-9a-f]/[0-9a-f]{2})/([^/?]+\.(?:jpe?g|png|gif))(?:\?.*)?", re.I
)


def thumbnail(url: str, width: object) -> str:
    """The widest standard thumbnail that is narrower than an original. Other addresses only lose their tracking."""
    original = _ORIGINAL.fullmatch(url)
    narrower = [each for each in _WIDTHS if each < width] if isinstance(width, int) else [500]
    if original and narrower:
        return f"{original[1]}/thumb/{original[2]}/{original[3]}/{narrower[0]}px-{original[3]}"
    return re.sub(r"\?utm_\w+=[^&]*(?:&utm_\w+=[^&]*)*$", "", url)
