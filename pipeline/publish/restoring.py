"""Fetch the pixels that a published folder withholds, and verify the whole folder."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.common.userfiles import read_csv
from haywright.manifests.plans import QuestionPicture
from haywright.manifests.release import IMAGES_FOLDER
from haywright.models.decode import DecodeError, decode, encode_jpeg
from haywright.models.views import new_view
from haywright.pipeline.publish.checksums import damaged_files, inside, sha256_of
from haywright.pipeline.publish.layout import PictureLayout
from haywright.pipeline.publish.rows import IMAGE_TABLE, REMOVED_FILE, Attribution
from haywright.stages.crawl.downloader import Downloader
from haywright.stages.crawl.host_rules import FetchError, interleave_hosts
from haywright.stages.crawl.settings import DownloadSettings, operator_contact
from haywright.stages.shared.sources.candidates import Listing
from haywright.stages.shared.sources.folder import picture_files
from haywright.stages.shared.sources.sample import add_sample


@dataclass
class Restored:
    """The fate of each withheld file. `reencoded` ones come from the right original but differ from the released
    bytes, as happens with another JPEG library. `damaged` lists published files that fail their checksums, and
    `removed` the leftovers of earlier versions that were deleted because they have been taken down."""

    present: list[str] = field(default_factory=list)
    restored: list[str] = field(default_factory=list)
    reencoded: list[str] = field(default_factory=list)
    missing: dict[str, str] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def restore(
    folder: Path | str,
    *,
    contact: str = "",
    originals: Path | str | None = None,
    download: DownloadSettings | None = None,
) -> Restored:
    """Fill in the withheld pictures of an `hf` export. Only an original with the published hash is accepted.

    Each is taken from `originals`, a folder, if it is there, and otherwise downloaded politely in `contact`'s name.
    """
    folder, download = Path(folder), download or DownloadSettings()
    result = Restored(damaged=damaged_files(folder), removed=_delete_taken_down(folder))
    wanted = []
    for picture in _withheld(folder):
        path = inside(folder / IMAGES_FOLDER, picture.file)
        if path.is_file() and sha256_of(path) == picture.released_sha256:
            result.present.append(picture.file)
        else:
            wanted.append(picture)
    local = {sha256_of(path): path for path in _local_files(wanted, originals)}
    online = any(_is_online(picture) and picture.sha256 not in local for picture in wanted)
    downloader = Downloader(download, operator_contact(contact, "--contact") if online else "")

    def fill(picture: Attribution) -> None:
        try:
            original = local[picture.sha256].read_bytes() if picture.sha256 in local else _fetch(picture, downloader)
            data = _as_released(original, picture)
        except (FetchError, DecodeError) as error:
            result.missing[picture.file] = f"{error.reason}: {error}"
            return
        path = inside(folder / IMAGES_FOLDER, picture.file)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)  # a file cut short fails its hash next time, and is fetched again
        exact = sha256(data) == picture.released_sha256
        (result.restored if exact else result.reencoded).append(picture.file)

    with closing(downloader), ThreadPoolExecutor(download.concurrency) as pool:
        list(pool.map(fill, interleave_hosts(wanted, lambda picture: picture.source_url or "")))
    return result


def _as_released(original: bytes, picture: Attribution) -> bytes:
    image = decode(original).image
    if picture.view:
        image = new_view(image, QuestionPicture.model_validate_json(picture.view))
    return encode_jpeg(image, (picture.width, picture.height))


def _delete_taken_down(folder: Path) -> list[str]:
    listed = read_csv(folder / REMOVED_FILE, ["file"]) if (folder / REMOVED_FILE).is_file() else ()
    # An earlier version may have had the other layout.
    paths = {PictureLayout(nested).path(row["file"]) for _, row in listed if row["file"] for nested in (False, True)}
    names = sorted(name for name in paths if inside(folder / IMAGES_FOLDER, name).is_file())
    for name in names:
        (folder / IMAGES_FOLDER / name).unlink()
    return names


def _withheld(folder: Path) -> list[Attribution]:
    try:
        pictures = [Attribution(**row) for row in pq.read_table(folder / IMAGE_TABLE).to_pylist()]
    except (OSError, pa.ArrowException, TypeError) as error:
        raise InputError(f"{folder / IMAGE_TABLE} cannot be read ({error}). Download the release again.") from error
    return [picture for picture in pictures if picture.withheld]


def _local_files(wanted: list[Attribution], originals: Path | str | None) -> Iterator[Path]:
    if originals is not None:
        if not Path(originals).is_dir():
            raise InputError(f"--originals: {originals} is not a folder. Name the one that holds the pictures.")
        yield from (path for path in picture_files(Path(originals)) if path.is_file())
    if any(picture.source == "sample" for picture in wanted):
        add_sample(sample := Listing())
        yield from (offer.file.path for offer in sample.offers if offer.file)


def _is_online(picture: Attribution) -> bool:
    return (picture.source_url or "").lower().startswith(("http://", "https://"))


def _fetch(picture: Attribution, downloader: Downloader) -> bytes:
    if not _is_online(picture):
        raise FetchError("no_url", "it came from a folder; pass that folder as --originals")
    data = downloader.download(picture.source_url or "")
    if sha256(data) != picture.sha256:
        raise FetchError("changed", f"{picture.source_url} now gives other bytes")
    return data
