"""Keys under which format 1 stored paid work. If one of these changes, users pay for that work again."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from haywright.common import keys
from haywright.common.keys import content_key
from haywright.manifests.plans import Evidence, TurnPlan
from haywright.models.chat import Chat, ChatSettings, Message, Request
from haywright.models.embedder import EmbedderSettings
from haywright.models.encoders import ClipSettings, SiglipSettings
from haywright.stages.crawl import CrawlSettings
from haywright.stages.crawl.workers import Searcher

HELLO = (Message("user", "Hello"),)


def test_a_reply_keeps_its_key():
    chat = Chat(ChatSettings(model="m", base_url="http://localhost:1/v1"), None)
    assert chat.key(Request(HELLO, "dialogue")) == "69b5fab6d8746b7d7b74bdab5458b4ad036a698de6a6155d1bf63ab61164c53f"


@pytest.mark.parametrize(
    ("value", "key"),
    [
        (ChatSettings(), "8fb90d42e13e801b"),
        (EmbedderSettings(), "b8a68ac23849b53e"),
        (SiglipSettings(), "a49b49fc7c258984"),
        (ClipSettings(), "cfe5d5cebf121e78"),
        (Evidence(session_id="s", turn_id="t"), "d2bb13f2a9fd0860"),
        (TurnPlan(id="t", role="user"), "ab0bf9b63a20a5b5"),
        (Searcher(CrawlSettings()), "e10808d43975dc40"),
    ],
)
def test_settings_and_records_keep_their_keys(value, key):
    assert content_key(value)[:16] == key


def test_an_added_field_enters_a_key_only_when_it_is_set():
    @dataclass(frozen=True)
    class LaterRequest(Request):
        top_p: float | None = None

    class LaterSettings(ChatSettings):
        stops: list[str] = []

    assert content_key(LaterRequest(HELLO, "x")) == content_key(Request(HELLO, "x"))
    assert content_key(LaterRequest(HELLO, "x", top_p=0.5)) != content_key(Request(HELLO, "x"))
    assert content_key(LaterSettings()) == content_key(ChatSettings()) != content_key(LaterSettings(stops=["."]))


def test_no_class_whose_name_is_part_of_format_1_was_renamed():
    root = Path(__file__).parents[2]
    source = "".join(file.read_text() for marker in root.glob("*/py.typed") for file in marker.parent.rglob("*.py"))
    listed = json.loads(Path(keys.__file__).with_name("format1_fields.json").read_text())
    assert not listed.keys() - set(re.findall(r"^class (\w+)", source, re.M)), "rename it in format1_fields.json too"
