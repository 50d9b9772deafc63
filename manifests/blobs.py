"""Pictures, stored under the hash of their bytes. Pixels live here and in the release, and nowhere else."""

from dataclasses import dataclass

from haywright.common import keys
from haywright.manifests.files import Files


@dataclass(frozen=True)
class Blobs:
    files: Files

    def put(self, data: bytes, made_from: str | None = None) -> str:
        """Store bytes and return their sha256. A copy names the picture it was `made_from`, and goes with it."""
        sha256 = keys.sha256(data)
        if not self.has(sha256, made_from):
            self.files.write(_name(sha256, made_from), data)
        return sha256

    def get(self, sha256: str, made_from: str | None = None) -> bytes:
        """Raises FileNotFoundError for a picture that is not stored."""
        return self.files.read(_name(sha256, made_from))

    def has(self, sha256: str, made_from: str | None = None) -> bool:
        return self.files.exists(_name(sha256, made_from))

    def derived(self, sha256: str) -> list[str]:
        """The hashes of everything made from a picture."""
        return [name.rpartition("/")[2] for name in self.files.sizes(f"store/derived/{sha256}")]

    def derivations(self) -> list[tuple[str, str]]:
        """The hash of each picture that something was made from, with the hash of what was made."""
        return [(name[-129:-65], name[-64:]) for name in self.files.sizes("store/derived")]

    def remove(self, sha256: str) -> None:
        """Delete a picture and everything made from it."""
        self.files.delete_folder(f"store/derived/{sha256}")
        self.files.delete(_name(sha256, None))


def _name(sha256: str, made_from: str | None) -> str:
    return f"store/derived/{made_from}/{sha256}" if made_from else f"store/blobs/{sha256[:2]}/{sha256}"
