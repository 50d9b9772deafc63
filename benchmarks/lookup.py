"""Time `haywright lookup` on a workspace with a million image rows: python benchmarks/lookup.py [ROWS]

The rows are made up, with columns as long as a crawl's. Each time is the median of three whole runs of the command,
from the start of Python, with the file in the page cache.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import compute, parquet

from haywright.manifests.head import Recipe, StageState, TableState
from haywright.manifests.images import Image
from haywright.manifests.records import arrow_schema
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, SIGHTINGS
from haywright.manifests.views import refresh_manifests


def make_workspace(folder: Path, count: int) -> dict[str, str]:
    """Write the tables as the store would, and return one row from the middle."""
    random = np.random.default_rng(0)

    def digits(length: int, prefix: str = "") -> pa.Array:
        text = pa.py_buffer(random.bytes(count * length // 2).hex().encode())
        column = pa.FixedSizeBinaryArray.from_buffers(pa.binary(length), count, [None, text]).cast(pa.string())
        return compute.binary_join_element_wise(prefix, column, "")

    filled = {
        "id": digits(16, "img_"),
        "entity": digits(4, "entity "),
        "source": pa.repeat("commons", count),
        "sha256": digits(64),
        "phash": digits(16),
        "duplicate_group": digits(16),
        "source_url": digits(40, "https://media.example.org/thumb/"),
        "page_url": digits(24, "https://example.org/wiki/File:"),
        "author": digits(4, "author "),
        "source_caption": digits(32),
        "siglip_score": pa.array(random.random(count)),
        "status": pa.repeat("kept", count),
    }
    schema = arrow_schema(Image)
    table = pa.table([filled.get(field.name, pa.nulls(count, field.type)) for field in schema], schema=schema)
    store, states = Store(folder), {}
    (folder / "store/tables").mkdir(parents=True)
    for name, rows in ((IMAGES.name, table), (SIGHTINGS.name, table.select(arrow_schema(SIGHTINGS.record).names))):
        states[name] = TableState(file=f"store/tables/{name}.parquet", digest=name, counts={}, reasons={})
        parquet.write_table(rows, folder / states[name].file, compression="zstd", row_group_size=4096)
    recipe = Recipe(version=1, settings={}, inputs={}, probe="")
    store.commit(stages={"dedup": StageState(recipe=recipe, key="", code_version="", seconds=0, tables=states)})
    refresh_manifests(store)
    return dict(table.slice(count // 2, 1).to_pylist()[0])


def main(count: int = 1_000_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        row = make_workspace(Path(folder), count)
        queries = {
            "sha256": row["sha256"],
            "sha256 prefix": row["sha256"][:12].upper(),
            "pHash, one bit off": f"{int(row['phash'], 16) ^ 1:016x}",
            "unknown sha256": "0" * 64,
            "URL": row["source_url"],
        }
        for name, query in queries.items():
            command = [str(Path(sys.executable).with_name("haywright")), "lookup", folder, query, "--json"]
            seconds = []
            for _ in range(3):
                started = time.perf_counter()
                done = subprocess.run(command, capture_output=True, text=True)
                seconds.append(time.perf_counter() - started)
                if (row["sha256"] in done.stdout) == name.startswith("unknown") or done.returncode > 1:
                    raise SystemExit(f"{name}: wrong answer\n{done.stdout}{done.stderr}")
            print(f"{name:<20}{statistics.median(seconds):.2f} s on {count:,} rows")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
