"""Write the data of a Hub folder: questions by length and split, pictures and their attribution."""

import json
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from haywright.common.keys import sha256
from haywright.common.userfiles import csv_bytes
from haywright.manifests.formats.streams import records
from haywright.manifests.release import IMAGES_FOLDER
from haywright.pipeline.publish.layout import PictureLayout, pictures_of
from haywright.pipeline.publish.rows import IMAGE_TABLE, IMAGES, QUESTIONS, Attribution, question_row
from haywright.pipeline.publish.splits import Footprint

_ROWS_PER_GROUP = 16  # a row can be a megabyte, and the Hub's viewer reads whole groups


@dataclass
class ReleaseSurvey:
    """What one pass over a release finds out, by question id."""

    digests: dict[str, str] = field(default_factory=dict)
    strata: dict[str, tuple[str, str]] = field(default_factory=dict)
    footprints: dict[str, Footprint] = field(default_factory=dict)
    question_files: dict[str, list[str]] = field(default_factory=dict)  # the pictures that it carries


def survey(files: Iterable[Path], photo_of: Mapping[str, str]) -> ReleaseSurvey:
    """`photo_of` names the photograph in each released file. Files are named after their content."""
    found = ReleaseSurvey()
    photos: dict[str, frozenset[str]] = defaultdict(frozenset)
    for item in (item for file in files for item in records(file)):
        name = item["question_id"]
        content = json.dumps([found.digests.get(name), item], sort_keys=True)
        found.digests[name] = sha256(content.encode())[:16]
        found.strata[name] = (item["question_type"], item["question_subtype"])
        photos[name] |= {photo_of[image["file"]] for image in pictures_of(item)}
        found.question_files[name] = [image["file"] for image in item.get("question_images", ())]
        found.footprints[name] = Footprint(item["persona_id"] or name, photos[name])
    return found


def write_questions(
    folder: Path, file: Path, label: str, splits: Mapping[str, str], canary: str, layout: PictureLayout
) -> dict[str, int]:
    """Write one length as `data/LABEL/SPLIT.parquet` and as JSON, and return how many rows each split has."""
    (folder / "data" / label).mkdir(parents=True)
    counts: Counter[str] = Counter()
    writers: dict[str, pq.ParquetWriter] = {}
    items = (
        {**layout.move_pictures(item), "split": splits[item["question_id"]], "canary": canary} for item in records(file)
    )
    with ExitStack() as stack:
        twin = stack.enter_context((folder / file.name).open("w", encoding="utf-8", newline="\n"))
        twin.write("[")
        while batch := list(islice(items, _ROWS_PER_GROUP)):
            twin.write((",\n" if counts else "\n") + ",\n".join(json.dumps(item, ensure_ascii=False) for item in batch))
            for split in {item["split"] for item in batch}:
                if split not in writers:
                    path = folder / "data" / label / f"{split}.parquet"
                    writers[split] = stack.enter_context(pq.ParquetWriter(path, QUESTIONS, compression="zstd"))
                rows = [question_row(item) for item in batch if item["split"] == split]
                writers[split].write_table(pa.Table.from_pylist(rows, QUESTIONS))
                counts[split] += len(rows)
        twin.write("\n]\n")
    return dict(sorted(counts.items()))


def write_pictures(folder: Path, release: Path, pictures: list[Attribution]) -> None:
    """Copy the pictures that may be shared, and credit all of them."""
    rows = [asdict(picture) for picture in pictures]
    pq.write_table(pa.Table.from_pylist(rows, IMAGES), folder / IMAGE_TABLE)
    (folder / "ATTRIBUTION.csv").write_bytes(csv_bytes(IMAGES.names, rows))
    (folder / IMAGES_FOLDER).mkdir()
    for picture in pictures:
        source, target = release / IMAGES_FOLDER / Path(picture.file).name, folder / IMAGES_FOLDER / picture.file
        if not picture.withheld:
            target.parent.mkdir(exist_ok=True)
            shutil.copyfile(source, target)
    # Git and the Hub's uploader skip these, so a restored picture is not published by accident.
    ignored = "".join(f"/{IMAGES_FOLDER}/{picture.file}\n" for picture in pictures if picture.withheld)
    (folder / ".gitignore").write_text(ignored, encoding="utf-8")
