from haywright.pipeline import build
from haywright.pipeline.summary import remarks
from tests.support.folders import contents


def test_a_dry_run_totals_calls_captions_downloads_and_disk(tmp_path):
    own = {"crawl.contact": "me@example.org", "topics.entities": 100, "plan.questions": 10, "writer.input_price": 1}
    status = build("cluster", tmp_path, dry_run=True, overrides=own | {"screen.captions": True})
    total, stages = status.forecast, {stage.name: stage.estimate for stage in status.stages if stage.estimate}
    assert total.captions == stages["screen"].calls == 100 * 6 * 1.5
    assert total.usage.calls == sum(usage.calls for usage in stages.values()) > total.captions
    assert total.usage.cost > 0
    assert total.downloads == 100 * 20
    assert total.disk_bytes > total.download_bytes > 0
    assert "Qwen/Qwen3-VL-32B-Instruct-FP8" in total.models_to_download
    assert "2,000 picture downloads (600.0 MB)" in remarks(status)[-2]
    assert contents(tmp_path) == {}


def test_the_disk_that_a_dry_run_foresees_is_within_twice_what_the_build_took(run):
    taken = sum(map(len, contents(run).values()))
    assert taken / 2 < build(None, run, dry_run=True, force=True).forecast.disk_bytes < taken * 2
    assert build(None, run, dry_run=True).forecast.disk_bytes == 0
