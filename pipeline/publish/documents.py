"""Write a Hub folder's dataset card, datasheet and Croissant file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2
import yaml

from haywright.manifests.images import RENDERED
from haywright.pipeline.publish.checksums import sha256_of
from haywright.pipeline.publish.croissant import croissant
from haywright.pipeline.publish.example import Example
from haywright.pipeline.publish.provenance import Provenance
from haywright.pipeline.publish.rows import IMAGE_TABLE, IMAGES, QUESTIONS, Attribution
from haywright.pipeline.publish.statements import RAI_FIELDS, plain
from haywright.pipeline.publish.versions import Publication
from haywright.stages.crawl.licenses import FAMILIES, UNKNOWN, license_family


@dataclass(frozen=True)
class Contents:
    """What the documents describe. `counts` has the rows of each length and split."""

    publication: Publication
    says: Mapping[str, str]
    counts: Mapping[str, Mapping[str, int]]
    abilities: Mapping[str, int]
    subset_size: int
    pictures: Sequence[Attribution]
    made: Provenance
    example: Example | None


def write_documents(folder: Path, contents: Contents) -> None:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["plain"] = plain
    values = vars(contents) | {
        "front_matter": _front_matter(contents),
        "splits": sorted({split for rows in contents.counts.values() for split in rows}),
        "columns": {column.name: column.metadata[b"description"].decode() for column in QUESTIONS},
        "licenses": _licenses(contents.pictures),
        "shortest": next(label for label, rows in contents.counts.items() if "test" in rows),
    }
    for name in ("README.md", "DATASHEET.md"):
        (folder / name).write_text(
            environment.get_template(f"{name}.j2").render(values), encoding="utf-8", newline="\n"
        )
    tables = {_table(label, split): QUESTIONS for label, rows in contents.counts.items() for split in rows}
    tables |= {IMAGE_TABLE: IMAGES} if contents.pictures else {}
    texts = {
        "description": contents.says["description"],
        **{term: contents.says[name] for name, term in RAI_FIELDS.items()},
    }
    metadata = croissant(contents.publication, texts, tables, {name: sha256_of(folder / name) for name in tables})
    (folder / "croissant.json").write_text(json.dumps(metadata, indent=1) + "\n", encoding="utf-8")


def _front_matter(contents: Contents) -> str:
    files = {label: {split: _table(label, split) for split in rows} for label, rows in contents.counts.items()}
    files |= {"images": {"train": IMAGE_TABLE}} if contents.pictures else {}
    configs = [
        {"config_name": name, "data_files": [{"split": split, "path": path} for split, path in paths.items()]}
        | ({} if position else {"default": True})
        for position, (name, paths) in enumerate(files.items())
    ]
    card = {
        "pretty_name": contents.publication.name,
        "license": contents.publication.license,
        "language": ["en"],
        "task_categories": ["question-answering", *["visual-question-answering"] * bool(contents.pictures)],
        "tags": ["long-term-memory", "long-context", "benchmark", "synthetic"],
        "configs": configs,
    }
    return yaml.safe_dump(card, sort_keys=False, allow_unicode=True)


def _licenses(pictures: Sequence[Attribution]) -> dict[str, list[int]]:
    """Included and withheld pictures by licence. A source's own words stay out of the card, which is Markdown."""
    counts: dict[str, list[int]] = {}
    for picture in pictures:
        family = license_family(picture.license)
        name = family if family in (*FAMILIES, UNKNOWN) else "other"
        if picture.source == RENDERED:
            name = f"drawn for this dataset, {plain(picture.license or UNKNOWN)}"
        counts.setdefault(name, [0, 0])[picture.withheld] += 1
    return dict(sorted(counts.items()))


def _table(label: str, split: str) -> str:
    return f"data/{label}/{split}.parquet"
