import json
from unittest import mock

import pytest

from haywright.common.errors import InputError
from haywright.models.chat import Reply
from haywright.ontology import load_pack
from haywright.pipeline import init
from haywright.pipeline.config import load_config
from tests.doubles.chat import BACKEND, ScriptedChat

WRITER = {"writer.backend": BACKEND, "writer.base_url": None, "writer.model": "scripted", "writer.strong": True}
BIRDS = ["Lilac-breasted roller", "Superb starling", "Secretarybird", "Hamerkop", "Marabou stork"]
WALKS = {
    "weeks": 12,
    "occasions": {
        "walks": {
            "names": ["Reed Bank", "Salt Flats", "Acacia Loop", "Old Quarry", "Fig Tree Ford"],
            "called": "the walk at {name}",
            "photos": "bird",
            "says": ["I walked at {name} {when}."],
            "shows": ["I saw {thing}."],
            "facts": {
                "fee": {
                    "values": "money 5-40",
                    "says": ["The guide charged {value}."],
                    "asks": ["What did I pay on the day I photographed {it}?"],
                }
            },
            "chats": ["walking quietly | Everything flies off. How do I get closer? | When is the light best?"],
        }
    },
}
UNPLANNABLE = {"occasions": {"walks": WALKS["occasions"]["walks"] | {"names": ["Reed Bank"]}}}
LOG = {
    "name": "hide_log",
    "noun": "hide log",
    "shown_as": "a log of counts from the hides",
    "rows": ["North", "South", "East", "West"],
    "columns": ["Dawn", "Noon", "Dusk"],
    "questions": ["What did {picture} give for {row} at {column}?"],
}
REPLIES = {
    "draft_entities": {
        "entities": [
            *({"name": name, "category": "bird", "topic": "birds"} for name in BIRDS),
            {"name": "hamerkop", "category": "bird"},
            {"name": "Baobab", "category": "tree"},
            {"category": "bird"},
        ],
        "categories": [{"name": "bird", "family": "animal"}],
    },
    "draft_personas": {
        "personas": [
            {"name": "Wanjiru Kamau", "age": 41, "occupation": "ranger", "city": "Nakuru", "currency": "kes"},
            {"name": "Baby Otieno", "age": 2, "occupation": "none", "city": "Kisumu"},
        ]
    },
    "draft_outline": {
        "pictures": [LOG],
        "stories": [{"name": name, "story": "Some walks."} for name in ("sound", "mended", "hopeless")],
    },
}


def drafter(request):
    """Of its three arcs, one is sound, one is mended when it is sent back, and one never plans."""
    reply = REPLIES.get(request.purpose)
    if reply is None:
        story = request.messages[0].parts()[0].split("as an arc: ")[1].split(".")[0]
        told_why = "leaves no rival" in request.messages[-1].parts()[0]
        reply = WALKS if story == "sound" or (story == "mended" and told_why) else UNPLANNABLE
    return Reply(json.dumps(reply), 1, 1)


def test_a_drafted_pack_keeps_what_passes_and_names_the_rest(tmp_path):
    with mock.patch.object(ScriptedChat, "generate", side_effect=drafter), pytest.warns(UserWarning) as warned:
        path = init(to=tmp_path / "birds.yaml", about="bird watching", overrides=WRITER)
    pack = load_pack(load_config(path).pack)
    assert [subject.name for topic in pack.topics for subject in topic.subjects] == BIRDS
    assert [(persona.name, persona.currency) for persona in pack.personas] == [("Wanjiru Kamau", "KES")]
    assert [arc.name for arc in pack.arcs] == ["sound", "mended"] and list(pack.pictures) == ["hide_log"]
    dropped = [str(each.message) for each in warned if str(each.message).startswith("Dropped")]
    causes = [("hamerkop", "twice"), ("Baobab", "no rival"), ("None", "name"), ("Baby", "age"), ("hopeless", "rival")]
    assert len(dropped) == len(causes)
    assert all(any(name in line and cause in line for line in dropped) for name, cause in causes)


@pytest.mark.filterwarnings("ignore:Dropped")
def test_a_draft_that_was_cut_short_does_not_pay_again(tmp_path):
    def cut_short(request):
        if request.purpose == "draft_outline":
            raise KeyboardInterrupt
        return drafter(request)

    with mock.patch.object(ScriptedChat, "generate", side_effect=cut_short), pytest.raises(KeyboardInterrupt):
        init(to=tmp_path / "birds.yaml", about="bird watching", overrides=WRITER)
    with mock.patch.object(ScriptedChat, "generate", side_effect=drafter) as model:
        init(to=tmp_path / "birds.yaml", about="bird watching", overrides=WRITER)
    assert {call.args[0].purpose for call in model.call_args_list} == {"draft_outline", "draft_arc"}


def test_drafting_refuses_a_small_model_and_a_folder_in_use(tmp_path):
    with pytest.raises(InputError, match="needs a strong model"):
        init("sample", tmp_path / "birds.yaml", about="bird watching")
    (tmp_path / "birds-pack").mkdir()
    (tmp_path / "birds-pack/entities.yaml").write_text("mine")
    with pytest.raises(InputError, match="drafting would replace"):
        init(to=tmp_path / "birds.yaml", about="bird watching", overrides=WRITER)
    assert (tmp_path / "birds-pack/entities.yaml").read_text() == "mine"
