"""Where a Hub folder keeps its pictures. The Hub takes at most 10,000 entries in one folder."""

import re
from dataclasses import dataclass
from typing import Any

MAX_ENTRIES = 10_000

_FILE_FIELD = re.compile(rb'("(?:file|view_of)": ?")([0-9a-f]{2})([0-9a-f]{14}\.jpg")')


@dataclass(frozen=True)
class PictureLayout:
    """Flat, as in the release, or `nested` in subfolders named after each file's first two characters."""

    nested: bool

    @classmethod
    def fitting(cls, pictures: int) -> "PictureLayout":
        return cls(pictures > MAX_ENTRIES)

    def path(self, file: str) -> str:
        return f"{file[:2]}/{file}" if self.nested else file

    def move_pictures(self, item: dict[str, Any]) -> dict[str, Any]:
        """Rename the files of a released item, in place."""
        for picture in pictures_of(item):
            picture["file"] = self.path(picture["file"])
        return item

    def sidecar(self, text: bytes) -> bytes:
        return _FILE_FIELD.sub(rb"\1\2/\2\3", text) if self.nested else text


def pictures_of(item: dict[str, Any]) -> list[dict[str, Any]]:
    """The pictures of a released item's history, and those that its question carries."""
    shown = [image for session in item["haystack_sessions"] for turn in session for image in turn["images"]]
    return [*shown, *item.get("question_images", ())]
