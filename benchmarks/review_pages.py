"""Times the review app's pages on a workspace with many images: python benchmarks/review_pages.py [--images N]"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parent.parent))

from haywright.common.keys import sha256
from haywright.manifests import tables
from haywright.manifests.store import Store
from haywright.manifests.views import refresh_manifests
from haywright.pipeline.review.server import create_app
from tests.doubles.workspace import small_workspace


def inflate(store: Store, count: int) -> None:
    rows = store.read(tables.IMAGES)
    for number in range(count - len(rows)):
        name = sha256(str(number).encode())
        rows.append(rows[number % 64].replace(id=name[:16], sha256=name, duplicate_group=name[:12]))
    dedup = store.head.stages["dedup"]
    grown = dedup.model_copy(update={"tables": {"images": store.write_table(tables.IMAGES, rows, dedup.key)}})
    store.commit(stages=store.head.stages | {"dedup": grown})
    refresh_manifests(store)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, default=100_000)
    with tempfile.TemporaryDirectory() as folder:
        store = Store.open(small_workspace(SimpleNamespace(getbasetemp=lambda: Path(folder)), Path(folder, "copy")))
        image, question = store.read(tables.IMAGES)[0], store.read(tables.QUESTIONS)[0]
        inflate(store, parser.parse_args().images)
        app = create_app(store.files.location)
        app.extensions["workspace"].catalog().warm_up()
        lists = ["/", "/images", "/images?reason=duplicate&entity=koala&page=50", "/sessions", "/questions", "/review"]
        for path in [*lists, f"/images/{image.id}", f"/questions/{question.id}", f"/lookup?what={image.sha256}"]:
            started = time.perf_counter()
            status = app.test_client().get(path).status_code
            print(f"{time.perf_counter() - started:6.3f} s  {status}  {path[:60]}")


if __name__ == "__main__":
    main()
