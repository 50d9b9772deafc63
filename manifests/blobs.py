"""Pictures, stored under the hash of their bytes. Pixels live here and in the release, and nowhere else."""

from dataclasses import dataclass

from haywright.common import keys
from haywright.common.errors import InputError
from haywright.manifests.files import Files

_EMPTY = keys.sha256(b"")


class DamagedPicture(InputError):
    """A stored file no longer has the hash that it is named after."""


@dataclass(frozen=True)
class Blobs:
    files: Files

    def put(self, data: bytes, made_from: str | None = None) -> str:
        """Store bytes and return their sha256. A copy names the picture it was `made_from`, and goes with it."""
        sha256 = keys.sha256(data)
        if not self._is_sound(sha256, made_from):
            self.files.write(_name(sha256, made_from), data)
        return sha256

    def get(self, sha256: str, made_from: str | None = None) -> bytes:
        """Raises FileNotFoundError for a picture that is not stored, and DamagedPicture if its bytes have changed."""
        name = _name(sha256, made_from)
        data = self.files.read(name)
        if keys.sha256(data) != sha256:
            raise DamagedPicture(
                f"{self.files.location}/{name} is damaged. Restore it from a backup, or run "
                "`haywright build --only export --force`, which makes it again from its source."
            )
        return data

    def has(self, sha256: str, made_from: str | None = None) -> bool:
        """A damaged copy counts as missing, since it can be made again."""
        return self._is_sound(sha256, made_from) if made_from else self.files.exists(_name(sha256, None))

    def originals(self) -> set[str]:
        """The hash of every stored picture that is not a copy. An emptied file counts as missing."""
        return {name[-64:] for name, size in self.files.sizes("store/blobs").items() if size or name.endswith(_EMPTY)}

    def remove_damaged(self) -> list[str]:
        """Read every original, and delete those whose bytes have changed. Returns their hashes."""
        damaged = [name[-64:] for name in self.files.sizes("store/blobs") if not self._is_sound(name[-64:], None)]
        for sha256 in damaged:
            self.files.delete(_name(sha256, None))
        return damaged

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

    def _is_sound(self, sha256: str, made_from: str | None) -> bool:
        try:
            return keys.sha256(self.files.read(_name(sha256, made_from))) == sha256
        except FileNotFoundError:
            return False


def _name(sha256: str, made_from: str | None) -> str:
    return f"store/derived/{made_from}/{sha256}" if made_from else f"store/blobs/{sha256[:2]}/{sha256}"
