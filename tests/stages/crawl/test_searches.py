"""Each search source against a loopback server that gives the documented replies."""

import html
import json
from itertools import islice

import pytest

from haywright.stages.crawl.downloader import Downloader
from haywright.stages.crawl.settings import DownloadSettings
from haywright.stages.crawl.sources import commons, engines, openverse
from haywright.stages.crawl.sources.search import BlockedError, Service
from haywright.stages.shared.sources.candidates import Candidate
from tests.doubles.website import Reply, Website

PATHS = {
    commons.search: "/w/api.php",
    openverse.search: "/v1/images/",
    engines.bing: "/images/async",
    engines.baidu: "/search/acjson",
    engines.google: "/search",
    engines.flickr: "/services/rest/",
}


@pytest.fixture
def site():
    with Website() as site:
        yield site


def ask(site, search, *replies, query="Eiffel Tower", licenses=(), limit=None):
    site.serve(PATHS[search], *replies)
    downloader = Downloader(DownloadSettings(allow_private=True, host_pause=0, retries=0), "me@example.org")
    return list(islice(search(query, Service(downloader, licenses, mirror=site.url)), limit))


def commons_page(index, **info):
    return {"title": f"File:{index}.jpg", "index": index, "imageinfo": [{"url": f"https://media.test/{index}", **info}]}


def bing_page(*urls):
    tiles = (html.escape(json.dumps({"murl": url, "purl": "https://page.test/", "t": "A tower"})) for url in urls)
    return "".join(f'<div class="imgpt"><a m="{tile}"></a></div>' for tile in tiles).encode()


def test_commons_pages_in_rank_order_with_credits(site):
    artist = '<a href="//x.test">Ana &amp; Bo</a><span style="display: none">Ana</span>'
    credited = commons_page(
        1,
        thumburl="https://thumb.test/1",
        descriptionurl="https://commons.test/File:1.jpg",
        extmetadata={"Artist": {"value": artist}, "LicenseShortName": {"value": "CC BY-SA 4.0"}},
    )
    position = {"gsroffset": 50, "continue": "gsroffset||"}
    first = {"continue": position, "query": {"pages": [commons_page(2, extmetadata=[]), credited, {"index": 3}]}}
    found = ask(
        site, commons.search, first, {"query": {"pages": [commons_page(51)]}}, query='Notre-Dame: "the" -church'
    )
    assert found == [
        Candidate("https://thumb.test/1", "https://commons.test/File:1.jpg", "CC BY-SA 4.0", "Ana & Bo", "1.jpg"),
        Candidate("https://media.test/2", title="2.jpg"),
        Candidate("https://media.test/51", title="51.jpg"),
    ]
    assert site.requests[0].query["gsrsearch"] == "filetype:bitmap Notre-Dame the church"
    assert (site.requests[1].query["gsroffset"], site.requests[1].query["continue"]) == ("50", "gsroffset||")
    assert "/robots.txt" not in site.paths


def test_openverse_keeps_within_its_limits(site, monkeypatch):
    monkeypatch.setenv("OPENVERSE_TOKEN", "secret")

    def page(query):
        if int(query["page_size"]) > 20 or int(query["page"]) * int(query["page_size"]) > 240:
            return Reply(status=401)
        result = {
            "license": "by-sa",
            "license_version": "2.0",
            "creator": None,
            "foreign_landing_url": "https://p.test",
        }
        results = [{**result, "url": f"https://m.test/{query['page']}/{n}", "mature": n == 5} for n in range(20)]
        return {"page_count": 500, "results": results}

    found = ask(site, openverse.search, page, licenses=("cc-by-sa", "public-domain", "unknown"))
    assert len(found) == 12 * 19
    assert found[0] == Candidate("https://m.test/1/0", "https://p.test", "CC BY-SA 2.0")
    assert site.requests[0].query["license"] == "by-sa,pdm"
    assert site.requests[0].headers["Authorization"] == "Bearer secret"
    site.requests.clear()
    assert len(ask(site, openverse.search, page, limit=19)) == 19
    assert len(site.requests) == 1


def test_bing_keeps_whole_urls_and_encodes_the_query(site):
    urls = ["https://m.test/a.png", "https://m.test/b.jpg?w=800"]
    found = ask(site, engines.bing, bing_page(*urls), query="R&B C#")
    assert found == [Candidate(url, "https://page.test/", title="A tower") for url in urls]
    assert [request.query["q"] for request in site.requests] == ["R&B C#"] * 2


def test_baidu_and_google_are_read_by_icrawler(site):
    assert ask(site, engines.baidu, {"data": [{"hoverURL": "https://m.test/a.jpg"}, {}]}) == [
        Candidate("https://m.test/a.jpg")
    ]
    assert ask(site, engines.google, b'<script>["https://m.test/b.png"]</script>') == [
        Candidate("https://m.test/b.png")
    ]


def test_flickr_gives_credits_and_keeps_its_key_out_of_errors(site, monkeypatch):
    monkeypatch.setenv("FLICKR_APIKEY", "secret")
    photo = {"id": "7", "owner": "9@N0", "ownername": "Ana", "license": "4", "title": "", "url_c": "https://m.test/7"}
    found = ask(site, engines.flickr, {"stat": "ok", "photos": {"pages": 1, "photo": [photo]}}, licenses=("cc-by",))
    assert found == [Candidate("https://m.test/7", "https://www.flickr.com/photos/9@N0/7", "CC BY 2.0", "Ana")]
    assert (site.requests[0].query["api_key"], site.requests[0].query["license"]) == ("secret", "4,11")
    with pytest.raises(BlockedError) as caught:
        ask(site, engines.flickr, Reply(status=500))
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("search", "reply"),
    [
        (commons.search, {"batchcomplete": True}),
        (openverse.search, {"page_count": 0, "results": []}),
        (engines.flickr, {"stat": "ok", "photos": {"pages": 0, "photo": []}}),
        (engines.bing, lambda query: b"<html></html>" if "Eiffel" in query["q"] else bing_page("https://m.test/a.jpg")),
    ],
)
def test_no_hits_is_an_empty_result(site, search, reply):
    assert ask(site, search, reply) == []


@pytest.mark.parametrize(
    ("search", "reply"),
    [
        *((search, reply) for search in PATHS for reply in (Reply(status=429), b"<html>Are you a robot?</html>")),
        (commons.search, {"error": {"code": "ratelimited", "info": "slow down"}}),
        (engines.flickr, {"stat": "fail", "message": "Invalid API Key"}),
        (engines.baidu, {"antiFlag": 1, "message": "Forbid spider access"}),
    ],
)
def test_a_refusal_is_not_taken_for_no_hits(site, search, reply):
    with pytest.raises(BlockedError):
        ask(site, search, reply)


@pytest.mark.parametrize(
    ("width", "fetched"),
    [(4000, "thumb/a/ab/Owl.jpg/1280px-Owl.jpg"), (1024, "thumb/a/ab/Owl.jpg/960px-Owl.jpg"), (200, "a/ab/Owl.jpg")],
)
def test_wikimedia_is_asked_for_standard_thumbnails(site, width, fetched):
    root = "https://upload.test/wikipedia/commons/"
    original = f"{root}a/ab/Owl.jpg?utm_source=commons&utm_campaign=imageinfo"
    found = ask(site, commons.search, {"query": {"pages": [commons_page(1, thumburl=original, width=width)]}})
    found += ask(site, openverse.search, {"page_count": 1, "results": [{"url": original, "width": width}]})
    assert [hit.url for hit in found] == [root + fetched] * 2


def test_openverse_gets_a_token_and_renews_one_that_is_refused(site, monkeypatch):
    assert "at least 1,600 requests" in openverse.allowance_warning(1600) and not openverse.allowance_warning(120)
    monkeypatch.setenv("OPENVERSE_CLIENT_ID", "me")
    monkeypatch.setenv("OPENVERSE_CLIENT_SECRET", "secret")
    site.serve("/v1/auth_tokens/token/", *({"access_token": token, "expires_in": 43200} for token in "ab"))
    page = {"page_count": 3, "results": [{"url": "https://m.test/1"}]}
    assert len(ask(site, openverse.search, page, Reply(status=401), page)) == 3
    assert site.requests[0].query == {"grant_type": "client_credentials", "client_id": "me", "client_secret": "secret"}
    sent = [request.headers["Authorization"] for request in site.requests]
    assert sent == [None, "Bearer a", "Bearer a", None, "Bearer b", "Bearer b"]
    assert not openverse.allowance_warning(1600)


def test_baidu_is_read_past_a_bad_escape_and_a_broken_page(site):
    pages = [b'{"data":[{"hoverURL":"https://m.test/%d","title":"a \\x26 \\u12 b\\\\"}]}' % n for n in (1, 2)]
    assert [hit.url[-1] for hit in ask(site, engines.baidu, pages[0], b'{"data":[', pages[1])] == ["1", "2"]


def test_flickr_knows_the_licences_of_version_4(site):
    photo = {"id": "7", "owner": "9", "license": "12", "url_c": "https://m.test/7"}
    assert ask(site, engines.flickr, {"stat": "ok", "photos": {"photo": [photo]}})[0].license == "CC BY-SA 4.0"
