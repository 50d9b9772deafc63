import gzip
import shutil
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from itertools import pairwise

import httpcore2
import pytest

from haywright.common.retry import retry_after
from haywright.stages.crawl.downloader import Downloader
from haywright.stages.crawl.host_rules import FetchError, opt_out
from haywright.stages.crawl.settings import DownloadSettings
from tests.doubles.website import Reply, Website


@pytest.fixture
def site():
    with Website() as site:
        yield site


def downloader(**settings):
    settings = DownloadSettings(**{"allow_private": True, "host_pause": 0, **settings})
    return Downloader(settings, "me@example.org", resolver=lambda host, port: {"127.0.0.1": [host]}[host])


def refusal(client, url):
    with pytest.raises(FetchError) as caught:
        client.download(url)
    return caught.value.reason, caught.value.retryable


def test_names_itself_and_the_operator_on_every_request(site):
    assert downloader().download(site.serve("/a b/é.jpg", b"pixels")) == b"pixels"
    assert site.paths == ["/robots.txt", "/a b/é.jpg"]
    for request in site.requests:
        assert request.headers["User-Agent"].startswith("Haywright/")
        assert "(me@example.org)" in request.headers["User-Agent"]


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ("User-agent: *\nDisallow: /*.jpg$", False),
        ("User-agent: *\nDisallow: /\nAllow: /img/", True),
        ("User-agent: *\nDisallow: /img\nAllow: /img", True),
        ("\ufeffUser-agent: haywright\r\nDisallow: /img\r\n\r\nUser-agent: *\r\nAllow: /", False),
        ("User-agent: other\nDisallow: /", True),
        ("#" * 490_000 + "\nUser-agent: *\nDisallow: /\n" + "#" * 200_000, False),
    ],
    ids=["wildcard", "longest", "tie", "own group", "other group", "huge"],
)
def test_obeys_robots_txt(site, rules, allowed):
    site.serve("/robots.txt", rules.encode())
    url = site.serve("/img/a.jpg", b"pixels")
    if allowed:
        assert downloader().download(url) == b"pixels"
    else:
        assert refusal(downloader(), url) == ("robots", False)
        assert site.paths == ["/robots.txt"]


def test_a_forbidden_robots_txt_allows_and_a_broken_one_does_not(site):
    url = site.serve("/a.jpg", b"pixels")
    site.serve("/robots.txt", Reply(status=503))
    assert refusal(downloader(), url) == ("robots_unreachable", True)
    assert "/a.jpg" not in site.paths
    site.serve("/robots.txt", Reply(status=403))
    assert downloader().download(url) == b"pixels"


def test_robots_txt_and_bans_hold_after_a_redirect(site):
    with Website() as other:
        other.serve("/robots.txt", b"User-agent: *\nDisallow: /private")
        url = site.serve("/a.jpg", Reply(status=302, headers={"Location": other.serve("/private/a.jpg", b"pixels")}))
        assert refusal(downloader(), url) == ("robots", False)
        banning = Downloader(
            DownloadSettings(allow_private=True, host_pause=0), "me", is_banned=lambda u: "private" in u
        )
        assert refusal(banning, url) == ("taken_down", False)
        assert other.paths == ["/robots.txt"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["noai, max-image-preview:large"], "noai"),
        (["max-image-preview:large, NoImageAI"], "noimageai"),
        (["max-image-preview: none"], None),
        (["nofollow", "none"], "none"),
        (["googlebot: noindex, noai"], None),
        (["googlebot: nofollow, Haywright: noml"], "noml"),
        (["googlebot: nofollow", "noindex"], "noindex"),
        (["unavailable_after: Friday, 25 Jun 2100 15:00:00 PST, noai"], "noai"),
        (["all"], None),
    ],
)
def test_reads_opt_outs(lines, expected):
    assert opt_out(lines) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (Reply(b"pixels", headers={"X-Robots-Tag": "noai"}), ("opt_out", False)),
        (Reply(status=404), ("not_found", False)),
        (Reply(status=403), ("forbidden", False)),
        (Reply(status=500), ("server_error", True)),
        (Reply(status=302, headers={"Location": "/a.jpg"}), ("too_many_redirects", False)),
        (Reply(status=302, headers={"Location": "file:///a.jpg"}), ("bad_url", False)),
        (Reply(b"x" * 2000), ("too_large", False)),
        (Reply([b"x" * 600] * 3), ("too_large", False)),
        (Reply(gzip.compress(b"x" * 100_000), headers={"Content-Encoding": "gzip"}), ("too_large", False)),
        (Reply([b"half"], headers={"Content-Length": "8"}), ("unreachable", True)),
        (Reply([b"x"] * 500, drip=0.02), ("timeout", True)),
    ],
)
def test_says_why_a_download_failed_and_whether_to_retry(site, reply, expected):
    assert refusal(downloader(max_bytes=1000, deadline=1), site.serve("/a.jpg", reply)) == expected


@pytest.mark.parametrize(
    "url", ["ftp://localhost/a.jpg", "a.jpg", "http://", "http://me:secret@localhost/a", "http://[x"]
)
def test_refuses_what_is_not_a_web_address(url):
    assert refusal(downloader(), url) == ("bad_url", False)


def test_waits_as_long_as_retry_after_asks(site):
    url = site.serve("/a.jpg", Reply(status=429, headers={"Retry-After": "1"}), b"pixels")
    assert downloader().download(url) == b"pixels"
    assert site.requests[-1].at - site.requests[-2].at >= 1
    assert 50 < retry_after(formatdate(time.time() + 60, usegmt=True)) <= 60
    assert retry_after("soon") is None


def test_leaves_a_host_alone_that_asks_for_hours(site):
    client = downloader()
    url = site.serve("/a.jpg", Reply(status=429, headers={"Retry-After": "7200"}))
    assert refusal(client, url) == refusal(client, site.serve("/b.jpg", b"pixels")) == ("rate_limited", True)
    assert site.paths == ["/robots.txt", "/a.jpg"]


@pytest.mark.parametrize(("pause", "robots"), [(0.1, b""), (0, b"User-agent: *\nCrawl-delay: 0.1")])
def test_threads_share_one_pace(site, pause, robots):
    site.serve("/robots.txt", robots)
    client = downloader(host_pause=pause)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(client.download, [site.serve(f"/{number}.jpg", b"pixels") for number in range(4)]))
    times = [request.at for request in site.requests[1:]]
    assert len(times) == 4
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.1


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_https_checks_the_certificate_against_the_name(tmp_path, monkeypatch):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
    names = "-subj /CN=photos.test -addext subjectAltName=DNS:photos.test"
    subprocess.run(f"{make} {names}".split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    monkeypatch.setattr("urllib.request.getproxies", dict)
    tls, site = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Website()
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    site.socket = tls.wrap_socket(site.socket, server_side=True)
    site.serve("/a.jpg", b"pixels")
    client = Downloader(DownloadSettings(allow_private=True, host_pause=0), "me", resolver=lambda *_: ["127.0.0.1"])
    with site:
        assert client.download(f"https://photos.test:{site.server_port}/a.jpg") == b"pixels"
        with pytest.raises(FetchError, match="CERTIFICATE_VERIFY_FAILED"):
            client.download(f"https://other.test:{site.server_port}/a.jpg")


class FakeNetwork:
    """Stands in for DNS and for sockets, so that the guard is tested without sending anything."""

    def __init__(self, monkeypatch, names, replies=()):
        self.names, self.replies, self.connected = names, list(replies), []
        monkeypatch.setattr(httpcore2.SyncBackend, "connect_tcp", self.connect)
        monkeypatch.setattr("urllib.request.getproxies", dict)
        self.client = Downloader(DownloadSettings(host_pause=0), "me", resolver=lambda host, port: names[host])

    def connect(self, address, port, seconds):
        self.connected.append(address)
        return httpcore2.MockStream([self.replies.pop(0) + b"\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"])


@pytest.mark.parametrize(
    "address",
    ["127.0.0.1", "10.0.0.8", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1", "::1", "fd00::1",
     "fe80::1", "::ffff:10.0.0.8", "64:ff9b::a00:8", "2002:a00:8::"],
)  # fmt: skip
def test_refuses_private_addresses(monkeypatch, address):
    network = FakeNetwork(monkeypatch, {"photos.test": ["93.184.216.34", address]})
    assert refusal(network.client, "http://photos.test/a.jpg") == ("private_address", False)
    assert network.connected == []


def test_refuses_a_private_address_on_a_later_hop(monkeypatch):
    names = {"photos.test": ["93.184.216.34"], "inside.test": ["10.0.0.8"]}
    replies = [b"HTTP/1.1 404 Not Found", b"HTTP/1.1 302 Found\r\nLocation: http://inside.test/a.jpg"]
    network = FakeNetwork(monkeypatch, names, replies)
    assert refusal(network.client, "http://photos.test/a.jpg") == ("private_address", False)
    assert network.connected == ["93.184.216.34"] * 2


def test_goes_through_the_proxy_of_the_environment(site, monkeypatch):
    monkeypatch.setenv("http_proxy", site.url)
    monkeypatch.setenv("no_proxy", "")
    site.serve("/a.jpg", b"pixels")
    names = {"photos.test": ["93.184.216.34"], "inside.test": ["10.0.0.8"]}
    client = Downloader(DownloadSettings(host_pause=0), "me", resolver=lambda host, port: names[host])
    direct = httpcore2.SyncBackend.connect_tcp

    def only_to_the_proxy(self, address, port, seconds):
        assert address == "127.0.0.1"
        return direct(self, address, port, seconds)

    monkeypatch.setattr(httpcore2.SyncBackend, "connect_tcp", only_to_the_proxy)
    assert client.download("http://photos.test/a.jpg") == b"pixels"
    assert site.requests[-1].headers["Host"] == "photos.test"
    assert refusal(client, "http://inside.test/a.jpg") == ("private_address", False)
