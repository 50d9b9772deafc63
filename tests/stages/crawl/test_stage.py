import io
import json
import os
from datetime import UTC, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from PIL import Image, ImageOps
from pydantic import ValidationError

from haywright.common.errors import InputError, Stopped
from haywright.common.keys import sha256
from haywright.manifests.images import Entity, Tombstone
from haywright.manifests.tables import ENTITIES, SIGHTINGS, TOMBSTONES
from haywright.models.decode import decode, phash
from haywright.models.keypoints import keypoints
from haywright.stages.base import Failure
from haywright.stages.crawl import Crawl, CrawlSettings, own_entities
from tests.doubles.website import Reply, Website
from tests.support import MemoryContext

LOOPBACK = {"allow_private": True, "host_pause": 0, "retries": 0}


@pytest.fixture
def site():
    with Website() as site:
        yield site


@pytest.fixture
def context(tmp_path):
    return MemoryContext(tmp_path / "workspace")


def crawl(context, *searched, **settings):
    settings = CrawlSettings(**{"contact": "me@example.org", "download": LOOPBACK, **settings})
    names = [*searched, *(entity.name for entity in own_entities(settings))]
    context.write(ENTITIES, [Entity(name=name, queries=[name]) for name in names])
    return context.run(Crawl(settings)).previous(SIGHTINGS)


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def bury(context, data, **fields):
    stone = Tombstone(sha256=sha256(data), takedown_id="t", reason="asked", taken_at=datetime.now(UTC), **fields)
    context.write(TOMBSTONES, [stone])


def openverse(site, results):
    """Serve `results`, a list of dicts for each query, and return the settings that search them."""

    def page(query):
        hits = results[query["q"]]
        return hits if isinstance(hits, Reply) else {"page_count": 1, "results": hits}

    site.serve("/v1/images/", page)
    return {"sources": "openverse", "mirrors": {"openverse": site.url}}


def test_the_sample_is_stored_with_its_credits(context):
    rows = crawl(context)
    assert len(rows) == 13
    assert all(row.kept and decode(context.blobs.get(row.sha256)).width > 300 for row in rows)
    pagoda = next(row for row in rows if row.entity == "pagoda")
    assert (pagoda.author, pagoda.license_url) == ("danielbuechele", "https://creativecommons.org/licenses/by/2.0/")


def test_folders_that_differ_in_a_closing_sign_are_different_entities(context, tmp_path):
    names = ("C", "C#", "C++", "red kite", "red+kite")
    rows = crawl(context, folder=write(tmp_path / "photos", {f"{name}/1.jpg": name for name in names}))
    assert sorted(row.entity for row in rows) == ["C", "C#", "C++", "red kite", "red kite"]


def test_a_folder_with_credits_as_a_spreadsheet_saves_them(context, tmp_path):
    credits = "\ufeffFile;Author;Licence;Source URL;Aliases\r\n.\\Cat\\A.JPG;Ana;CC0;https://p.test/a;kitty|puss\r\n;;;;\r\ngone.jpg;Bo;;;\r\n"
    files = {"Cat/a.jpg": "a", "Cat/old/b": "b", "Cafe\u0301/c.png": "c", "Cat/.DS_Store": "", "Cat/Thumbs.db": ""}
    folder = write(tmp_path / "photos", {**files, "Credits.csv": credits})
    (folder / "Cat/loop").symlink_to(folder)
    rows = crawl(context, folder=folder)
    assert [(row.entity, row.file, row.author, row.source_url) for row in rows] == [
        ("Café", "Café/c.png", None, "folder:Café/c.png"),
        ("Cat", "Cat/a.jpg", "Ana", "https://p.test/a"),
        ("Cat", "Cat/old/b", None, "folder:Cat/old/b"),
    ]
    assert own_entities(CrawlSettings(folder=folder))[1].aliases == ("kitty", "puss")
    assert "gone.jpg" in context.notes[0]
    assert str(tmp_path) not in "".join(row.model_dump_json() for row in rows)


def test_only_changed_files_are_read_again(context, tmp_path):
    folder = write(tmp_path / "photos", {"Cat/a.jpg": "a", "Cat/b.jpg": "b", "Cat/c.jpg": "c"})
    (folder / "Cat/d.jpg").symlink_to("nowhere")
    stage = Crawl(CrawlSettings(folder=folder))
    before, probe = crawl(context, folder=folder), stage.probe()
    assert (before[3].status, before[3].reasons) == ("failed", ["unreadable"])
    assert stage.probe() == probe
    os.utime(folder / "Cat/a.jpg", (0, 0))
    write(folder, {"Cat/b.jpg": "changed"})
    assert stage.probe() != probe
    after = crawl(context, folder=folder)
    assert context.computed["read_file"] == 4 + 2
    assert (after[0], after[1].sha256) == (before[0], sha256(b"changed"))


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.jsonl", "list.json", "list.parquet"])
def test_url_lists(context, site, tmp_path, name):
    url = site.serve("/a.jpg", b"pixels")
    row = {"Image URL": url, "label": "Cat", "author": None}
    write(
        tmp_path,
        {
            "list.txt": f"# mine\r\n\r\n{url}\tCat\r\n{url}\tcat",
            "list.csv": f"Image URL,Label\n{url},Cat",
            "list.jsonl": json.dumps(row),
            "list.json": json.dumps([row], indent=1),
        },
    )
    pq.write_table(pa.Table.from_pylist([row]), tmp_path / "list.parquet")
    [sighting] = crawl(context, urls=tmp_path / name)
    assert (sighting.entity, sighting.source_url, context.blobs.get(sighting.sha256)) == ("Cat", url, b"pixels")


@pytest.mark.parametrize(
    ("files", "setting", "message"),
    [
        ({"x/a.txt": "http://p.test/a\nb.jpg\nc.jpg"}, "urls", r"a.txt, line 2: 'b.jpg' is not a web address"),
        ({"x/a.jsonl": '{"url": '}, "urls", "a.jsonl, line 1: not valid JSON"),
        ({"x/a.txt": "http://me:secret@p.test/a"}, "urls", "holds a login"),
        ({"x/a.parquet": "text"}, "urls", "cannot be read as Parquet"),
        ({"x/notes.txt": ""}, "folder", "holds no pictures"),
        (
            {"x/A/1.jpg": "", "x/B/1.jpg": "", "x/credits.csv": "file,author\n1.jpg,Ana"},
            "folder",
            "line 2: 1.jpg could be",
        ),
    ],
)
def test_bad_files_are_refused_before_any_work(tmp_path, files, setting, message):
    with pytest.raises(InputError, match=message):
        Crawl(CrawlSettings(**{setting: write(tmp_path, files) / "x"})).check()


def test_settings_say_what_is_wrong(monkeypatch):
    monkeypatch.delenv("HAYWRIGHT_CONTACT", raising=False)
    with pytest.raises(InputError, match=r"crawl\.contact"):
        Crawl(CrawlSettings(sources=["commons"])).check()
    with pytest.raises(ValidationError, match="Did you mean 'commons'"):
        CrawlSettings(sources=["comons"])
    with pytest.raises(ValidationError, match="add unknown"):
        CrawlSettings(sources=["bing"], licenses=["CC0"])


def test_losses_are_made_up_from_later_results_and_never_asked_for_twice(context, site):
    site.serve("/robots.txt", b"User-agent: *\nDisallow: /private")
    results = [
        {"url": site.serve("/reserved.jpg", b"0"), "license": "by-nc"},
        *({"url": site.url + path, "license": "by"} for path in ("/private.jpg", "/gone.jpg")),
        *({"url": site.serve(f"/{number}.jpg", b"%d" % number), "license": "by"} for number in (1, 2, 3)),
    ]
    settings = {**openverse(site, {"Cat": results}), "per_entity": 2, "licenses": ["CC BY"]}
    rows = crawl(context, "Cat", **settings)
    assert [row.reasons for row in rows] == [["license"], ["robots"], ["not_found"], [], []]
    assert not {"/reserved.jpg", "/private.jpg", "/3.jpg"} & set(site.paths)
    assert context.notes == []
    site.requests.clear()
    assert crawl(context, "Cat", **settings) == rows
    assert site.requests == []


def test_blocked_is_not_no_hits_and_only_failures_are_retried(context, site):
    owl = [{"url": site.serve("/owl.jpg", Reply(status=503), b"owl")}, {"url": site.url + "/gone.jpg"}]
    results = {"Cat": Reply(status=403), "Dodo": [], "Owl": owl}
    settings = openverse(site, results)
    rows = crawl(context, *results, **settings)
    assert [(row.status, *row.reasons) for row in rows] == [
        ("failed", "blocked"), ("rejected", "no_hits"), ("failed", "server_error"), ("rejected", "not_found"),
    ]  # fmt: skip
    assert "openverse blocked 1 searches" in context.notes[0]
    assert "Dodo: 0 of 20 pictures (1 no_hits)" in context.notes
    assert "--retry-failed" in context.shortfalls[0]
    context.results = {key: result for key, result in context.results.items() if not isinstance(result, Failure)}
    results["Cat"] = []
    site.requests.clear()
    assert crawl(context, *results, **settings)[2].kept
    assert site.paths == ["/v1/images/", "/owl.jpg"]


def test_a_host_that_asks_for_a_wait_delays_its_rows(context, site, tmp_path, monkeypatch):
    monkeypatch.setattr("haywright.stages.crawl.workers._PATIENCE_SECONDS", 0.2)
    busy = site.serve("/a.jpg", Reply(status=429, headers={"Retry-After": "1"}), b"a")
    urls = write(tmp_path, {"Cat.txt": f"{busy}\n{site.serve('/b.jpg', b'b')}"}) / "Cat.txt"
    assert all(row.kept for row in crawl(context, urls=urls, download={**LOOPBACK, "concurrency": 1}))
    assert site.paths == ["/robots.txt", "/a.jpg", "/a.jpg", "/b.jpg"]
    assert all(row.kept for row in crawl(context, urls=urls)) and len(site.paths) == 4


def test_a_wait_of_hours_stops_the_build_unless_the_host_may_be_skipped(context, site, tmp_path):
    urls = write(tmp_path, {"Cat.txt": site.serve("/a.jpg", Reply(status=429, headers={"Retry-After": "7200"}))})
    with pytest.raises(Stopped, match=r"1 downloads are waiting.*Run the same command after"):
        crawl(context, urls=urls / "Cat.txt")
    (row,) = crawl(context, urls=urls / "Cat.txt", download={**LOOPBACK, "skip_waiting_hosts": True})
    assert (row.status, row.reasons, site.paths.count("/a.jpg")) == ("failed", ["rate_limited"], 1)


def test_a_junk_row_costs_only_itself(context, site, tmp_path):
    urls = write(tmp_path, {"Cat.txt": f"{site.serve('/a.jpg', b'a')}\nUNSURE\n{site.serve('/b.jpg', b'b')}"})
    assert [row.reasons for row in crawl(context, urls=urls / "Cat.txt")] == [[], ["bad_url"], []]
    assert "line 2: 'UNSURE'" in context.notes[0]


def test_a_source_that_keeps_refusing_is_left_alone(context, site):
    results = {f"Cat {number}": Reply(status=403) for number in range(6)}
    rows = crawl(context, *results, **openverse(site, results), download={**LOOPBACK, "concurrency": 1})
    assert [row.reasons for row in rows] == [["blocked"]] * 6
    assert len(site.requests) == 3


def test_a_search_of_the_users_own(context, site, tmp_path, monkeypatch):
    code = "from haywright.stages.crawl import Candidate\n"
    code += f"def search(query, service): yield Candidate({site.url!r} + '/' + query)"
    monkeypatch.syspath_prepend(write(tmp_path, {"own_source.py": code}))
    site.serve("/Cat", b"pixels")
    [row] = crawl(context, "Cat", sources=["own_source:search"])
    assert (row.source, row.sha256) == ("own_source:search", sha256(b"pixels"))


def test_raising_a_limit_fetches_what_it_refused(context, site, tmp_path):
    urls = write(tmp_path, {"Cat.txt": f"{site.serve('/big.jpg', b'x' * 100)}\n{site.serve('/small.jpg', b'x')}"})
    rows = crawl(context, urls=urls / "Cat.txt", download={**LOOPBACK, "max_bytes": 10})
    assert [row.reasons for row in rows] == [["too_large"], []]
    context.loaded.clear()
    assert all(row.kept for row in crawl(context, urls=urls / "Cat.txt"))
    assert site.paths.count("/small.jpg") == 1


def test_what_was_taken_down_is_neither_fetched_nor_stored(context, site):
    results = [
        {"url": site.serve("/old.jpg", b"removed")},
        {"url": site.serve("/mirror.jpg", b"removed")},
        {"url": site.serve("/other.jpg", b"other"), "creator": "ANA  Lima"},
        {"url": site.serve("/hosted.jpg", b"hosted"), "foreign_landing_url": "https://blog.gone.test/post"},
        {"url": site.serve("/fine.jpg", b"fine"), "foreign_landing_url": "https://notgone.test/post"},
    ]
    bury(context, b"removed", urls=[f"{site.url}/old.jpg"], authors=["Ana Lima"], sites=["gone.test"])
    rows = crawl(context, "Cat", **openverse(site, {"Cat": results}))
    assert [row.reasons for row in rows] == [["taken_down"]] * 4 + [[]]
    assert not {"/old.jpg", "/other.jpg", "/hosted.jpg"} & set(site.paths)
    assert not context.blobs.has(sha256(b"removed"))


def test_an_edited_copy_of_a_removed_picture_is_not_stored(context, tmp_path):
    photos = {row.entity: context.blobs.get(row.sha256) for row in crawl(context)}
    image = decode(photos["pagoda"]).image
    bury(context, photos["pagoda"], phash=phash(image), keypoints=keypoints(image))
    edited = io.BytesIO()
    ImageOps.mirror(image.crop((40, 30, 600, 400))).resize((500, 330), Image.Resampling.BICUBIC).save(edited, "JPEG")
    rows = crawl(
        context, folder=write(tmp_path / "photos", {"A/copy.jpg": edited.getvalue(), "A/other.jpg": photos["rocket"]})
    )
    assert [row.reasons for row in rows] == [["taken_down"], []]
    assert not context.blobs.has(rows[0].sha256)
