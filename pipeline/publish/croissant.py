"""Croissant 1.0 metadata, with the Responsible-AI fields."""

from collections.abc import Mapping
from typing import Any

import pyarrow as pa

from haywright.pipeline.publish.versions import Publication

_PARQUET = "application/x-parquet"
_TERMS = (
    "citeAs column equivalentProperty extract field fileProperty fileObject fileSet format includes isLiveDataset "
    "jsonPath key md5 parentField path recordSet references regex repeated replace samplingRate separator source "
    "subField transform"
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}
_TYPES = {pa.string(): "sc:Text", pa.int64(): "sc:Integer", pa.bool_(): "sc:Boolean"}


def croissant(
    publication: Publication,
    statements: Mapping[str, str],
    tables: Mapping[str, pa.Schema],
    checksums: Mapping[str, str],
) -> dict[str, Any]:
    """Describe the Parquet files in `tables`. `statements` holds the description and the `rai:` texts."""
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": publication.name,
        "version": publication.version,
        "identifier": publication.fingerprint,
        "datePublished": publication.published,
        "license": publication.license_url,
        "url": publication.address,
        "creator": {"@type": "sc:Organization", "name": publication.author},
        "citeAs": publication.citation,
        "inLanguage": "en",
        **statements,
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": path,
                "name": path,
                "contentUrl": path,
                "encodingFormat": _PARQUET,
                "sha256": checksums[path],
            }
            for path in tables
        ],
        "recordSet": [_record_set(path, schema) for path, schema in tables.items()],
    }


def _record_set(path: str, schema: pa.Schema) -> dict[str, Any]:
    """Croissant has no type for lists of lists, so the sessions and pictures are described only in the card."""
    name = path.removeprefix("data/").removesuffix(".parquet").replace("/", "_")
    fields = []
    for column in schema:
        repeated = pa.types.is_list(column.type)
        if kind := _TYPES.get(column.type.value_type if repeated else column.type):
            fields.append(
                {
                    "@type": "cr:Field",
                    "@id": f"{name}/{column.name}",
                    "name": column.name,
                    "description": column.metadata[b"description"].decode(),
                    "dataType": kind,
                    **({"repeated": True} if repeated else {}),
                    "source": {"fileObject": {"@id": path}, "extract": {"column": column.name}},
                }
            )
    return {"@type": "cr:RecordSet", "@id": name, "name": name, "field": fields}
