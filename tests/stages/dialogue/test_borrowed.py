import json

import pytest

from haywright.common.errors import InputError
from haywright.stages.dialogue.borrowed import sample_chats
from haywright.stages.dialogue.own_life import speaks_of_own_life
from haywright.stages.dialogue.personal_data import personal_data


def sharegpt(name, *turns):
    return {"id": name, "conversations": [{"from": who, "value": text} for who, text in turns]}


def test_all_layouts_give_whole_exchanges_with_their_source(tmp_path):
    first = tmp_path / "share.json"
    chats = [
        sharegpt("a", ("gpt", "left over"), ("human", "Why?"), ("gpt", "Because."), ("human", "And?")),
        sharegpt("b", ("human", "Write to jo@example.org"), ("gpt", "Done.")),
        sharegpt("c", ("human", "Essay?"), ("gpt", "word " * 200)),
    ]
    first.write_text(json.dumps(chats), encoding="utf-8-sig")
    second = tmp_path / "ultra.jsonl"
    messages = [{"role": "user", "content": "Who?"}, {"role": "assistant", "content": "Nobody."}]
    records = [
        {"id": "7", "data": ["How?", "So."]},
        {"prompt_id": "p", "messages": messages},
        {"data": ["How?", "So."]},
    ]
    second.write_text("\r\n".join(map(json.dumps, records)))

    found, passed_over = sample_chats([first, second], 10, seed=0, most_words=100)
    assert {chat.source: chat.turns for chat in found} == {
        "share.json#a": ("Why?", "Because."),
        "ultra.jsonl#7": ("How?", "So."),
        "ultra.jsonl#p": ("Who?", "Nobody."),
    }
    assert passed_over == {"personal_data": 1, "no_short_exchange": 1, "duplicate": 1}


def test_a_record_that_is_no_chat_is_named(tmp_path):
    path = tmp_path / "chats.jsonl"
    path.write_text('{"data": ["a", "b"]}\n{"text": "hello"}\n')
    with pytest.raises(InputError, match=r"chats\.jsonl, record 2: not a chat"):
        sample_chats([path], 5, 0, 100)


def test_asking_for_more_real_chats_only_extends_the_sample(shared_data):
    files = sorted((shared_data / "chats").iterdir())
    few, many = (sample_chats(files, count, 1, 1500)[0] for count in (20, 120))
    assert len(many) == 120
    assert many[:20] == few


@pytest.mark.parametrize(
    "text",
    [
        "Call (415) 555-0132.",
        "+44 20 7946 0958",
        "card 4111 1111 1111 1111",
        "at 12 Elm Tree Road",
        "My name is Jo",
        "password: hunter22",
    ],
)
def test_personal_data_is_found(text):
    assert personal_data(text)


def test_ordinary_figures_are_not_personal_data():
    assert personal_data("From 2011-2014 it grew 1,200,000 to $568.25; see 127.0.0.1. A password is required.") is None


@pytest.mark.parametrize("key", ["conversations", "conversation", "messages"])
@pytest.mark.parametrize(("who", "what"), [("from", "value"), ("role", "content"), ("from", "content")])
def test_the_layouts_keys_may_be_mixed(tmp_path, key, who, what):
    turns = [{who: "User", what: "Why?"}, {who: "assistant", what: [{"type": "text", "text": "Because."}]}]
    (tmp_path / "chats.json").write_text(json.dumps([{key: turns}]))
    assert [chat.turns for chat in sample_chats([tmp_path / "chats.json"], 5, 0, 100)[0]] == [("Why?", "Because.")]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("I got something wrong before. Every postcard came from Ottoline.", True),
        ("Every drink postcard on my fridge came from Ottoline.", True),
        ("We just moved to Leeds. Any tips?", True),
        ("I need a poem about rain. How do I repot my fern?", False),
    ],
)
def test_a_user_who_tells_of_their_own_life_is_found(said, expected):
    assert speaks_of_own_life([said, "I told my friend."]) == expected
