import pyarrow.parquet as pq

from haywright.common.keys import sha256
from haywright.evaluation.report import compare
from haywright.evaluation.run import evaluate
from haywright.evaluation.takedown import Purged, purge


def everything(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_takedown_removes_what_came_from_the_picture_and_nothing_else(dataset, out, configure, reader, tmp_path):
    # Only question 1's history holds the green picture.
    green = sha256((dataset / "release_images" / "needle_images" / "green.png").read_bytes())
    captions = iter(["first caption", "TELLTALE caption", "third caption"])
    reader.replies["caption"] = lambda text: next(captions)
    reader.replies["answer"] = lambda text: "TELLTALE answer" if "locker1" in text else "fine"
    reader.replies["judge"] = lambda text: '{"reason": "TELLTALE verdict", "score": 0}' if "TELLTALE" in text else "1"
    config = configure("caption", "full", model={"concurrency": 1}, judged=True, judge_mode="all")
    evaluate(dataset, out, config)
    compare([out], tmp_path / "compared")
    compare([tmp_path / "compared"], tmp_path / "again")
    assert all(f"TELLTALE {what}".encode() in everything(out) for what in ("caption", "answer", "verdict"))

    stored = everything(out)
    assert purge(out, [green], dry_run=True) == Purged(replies=6, predictions=4) and everything(out) == stored
    assert purge(out, [green]) == Purged(replies=6, predictions=4)
    for folder in (out, tmp_path / "compared", tmp_path / "again"):
        assert b"TELLTALE" not in everything(folder) and b"green.png" not in everything(folder)
        assert b"locker1 code is" not in everything(folder) and b"locker2 code is" in everything(folder)
        assert "q_00000001" not in pq.read_table(folder / "scores.parquet")["question_id"].to_pylist()
        assert "A takedown removed 4 of 16" in (folder / "report.html").read_text()
    assert purge(out, [green]) == purge(tmp_path / "deleted", [green]) == Purged()

    reader.requests.clear()
    reader.replies["caption"] = "another caption"
    evaluate(dataset, out, config)
    assert len(reader.requests) == 6
