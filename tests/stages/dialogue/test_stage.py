import io
import json
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

import pytest
from PIL import Image as Pixels
from pydantic import ValidationError

from haywright.common.errors import Stopped
from haywright.manifests.documents import DocumentField, DocumentSpec
from haywright.manifests.images import Entity, Image
from haywright.manifests.plans import Persona, SessionPlan, Slot, TurnPlan
from haywright.manifests.replies import ReplyLog
from haywright.manifests.tables import ENTITIES, IMAGES, PERSONAS, SCRIPTS, SESSIONS, SLOTS
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings
from haywright.models.tokens import TokenCounter, TokenSettings
from haywright.ontology import load_pack
from haywright.stages.dialogue import Dialogue, DialogueSettings
from haywright.stages.dialogue.pictures import Album
from haywright.stages.dialogue.pool import SessionPool
from haywright.validators.turns import CHECKS
from tests.doubles import embedder
from tests.doubles.chat import scripted
from tests.doubles.prose import prose
from tests.doubles.server import ScriptedServer, completion
from tests.support import MemoryContext

FACT = "I paid $45.00 to climb the tower in this photo."
SHORT = {"user_words": (15, 60), "assistant_words": (25, 70)}


def session(number, *, evidence=False, rank=None):
    turns = [TurnPlan(id=f"t{number}_{place}", role=("user", "assistant")[place % 2]) for place in range(4)]
    if evidence:
        planned = {"sentences": [f"{FACT} <image>"], "must_say": ["$45.00"], "must_not_say": ["Eiffel Tower"]}
        turns[2] = turns[2].replace(fact_ids=["f1"], slot_ids=["slot"], **planned)
    date = datetime(2024, 1, 1) + timedelta(days=number)
    return SessionPlan(
        id=f"s{number}", persona_id="p", date=date, style="chat", topic="city breaks", turns=turns, spare_rank=rank
    )


def workspace(folder, spares=0):
    context = MemoryContext(folder)
    picture = io.BytesIO()
    Pixels.new("RGB", (120, 90), "blue").save(picture, "PNG")
    sha256 = context.blobs.put(picture.getvalue())
    context.write(IMAGES, [Image(id="i", entity="Eiffel Tower", source="folder", sha256=sha256, width=120, height=90)])
    context.write(ENTITIES, [Entity(name=name, category="tower") for name in ("Eiffel Tower", "Big Ben")])
    shown = {"entity": "Eiffel Tower", "category": "tower", "sha256": sha256}
    context.write(SLOTS, [Slot(id="slot", persona_id="p", session_id="s0", **shown)])
    context.write(PERSONAS, [Persona(id="p", name="Ada", profile="Ada is a nurse.")])
    context.write(SCRIPTS, [session(0, evidence=True), *(session(n + 1, rank=spares - n) for n in range(spares))])
    return context


def stage(writer, length=100, judge=None, **settings):
    hashing = EmbedderSettings(backend=embedder.BACKEND)
    return Dialogue(
        0, [length], None, writer, None, judge, hashing, TokenSettings(), DialogueSettings(**SHORT | settings)
    )


def test_every_turn_passes_and_every_attempt_is_on_record(tmp_path):
    sessions = workspace(tmp_path, 40).run(stage(scripted(0.2), 5000, judge=scripted())).read(SESSIONS)
    turns = [turn for found in sessions if found.kept for turn in found.turns]
    assert FACT in sessions[0].turns[2].text
    assert [(picture.slot_id, picture.width) for picture in sessions[0].turns[2].pictures] == [("slot", 120)]
    assert any(verdict.outcome == "fail" for turn in turns for verdict in turn.verdicts)
    for turn in turns:
        assert [(found.check, found.outcome) for found in turn.verdicts[-7:]] == [(name, "pass") for name in CHECKS]
        assert {found.attempt for found in turn.verdicts} == set(range(turn.verdicts[-1].attempt + 1))
        assert turn.text.count("<image>") == len(turn.pictures)
        assert "[END]" not in turn.text


def test_spares_are_written_by_rank_until_the_pool_is_full_and_never_twice(tmp_path):
    context = workspace(tmp_path, 60)
    first = context.run(stage(scripted(), 3000)).read(SESSIONS)
    counter = TokenCounter(TokenSettings())
    assert 1.3 * 3000 - 20 <= sum(counter.session([turn.text for turn in found.turns]) for found in first) < 1.6 * 3000
    assert [found.id for found in first[1:]] == [f"s{number}" for number in range(62 - len(first), 61)]
    second = context.run(stage(scripted(), 6000, pool=1.4)).read(SESSIONS)
    assert all(found in second for found in first)
    assert context.computed["dialogue"] == len(second) > len(first)


def test_text_only_spares_are_written_even_when_picture_sessions_fill_the_pool():
    pictured = [session(number, evidence=True) for number in range(12)]
    spares = [session(20 + rank, evidence=rank == 0, rank=rank) for rank in range(9)]
    chosen = SessionPool(
        [*pictured, *spares], wanted=1000, text_only_share=0.5, expected=lambda _plan: 100
    ).next_round()
    assert chosen == [*pictured, *spares[1:6]]


def test_a_leak_is_fed_back_and_the_agents_get_neither_a_secret_photo_nor_its_name(tmp_path):
    bodies = []

    def leak_once(body, _headers):
        bodies.append(json.dumps(body))
        if len(bodies) == 4:
            return 200, completion("The Eiffel Tower is a fine sight, and worth the climb on any clear day. [END]")
        return None

    with ScriptedServer(intercept=leak_once) as server:
        (written,) = workspace(tmp_path).run(stage(server.settings(sees_images=True))).read(SESSIONS)
    assert written.kept
    assert "ngram_leakage" in [found.check for found in written.turns[3].verdicts if found.outcome == "fail"]
    assert not any("image_url" in body for body in bodies)
    assert ["Eiffel" in body for body in bodies] == [False, False, False, False, True]


def test_the_agents_see_a_photo_that_nothing_asks_about(tmp_path):
    bodies = []
    with ScriptedServer(intercept=lambda body, _: bodies.append(json.dumps(body))) as server:
        living(tmp_path, free=True).run(stage(server.settings(sees_images=True), 10))
    assert ["image_url" in body for body in bodies] == [False, False, True, True]


def test_a_writer_that_ignores_its_facts_has_them_put_in(tmp_path):
    def ramble(body, _headers):
        return 200, completion(prose(Random(json.dumps(body)), 25))

    with ScriptedServer(intercept=ramble) as server:
        (written,) = workspace(tmp_path).run(stage(server.settings())).read(SESSIONS)
    assert written.kept
    assert f"{FACT} <image>" in written.turns[2].text
    assert written.turns[2].verdicts[-1].attempt == 4


def test_a_small_model_behind_an_endpoint_never_reads_the_fact_and_its_lists_become_prose(tmp_path):
    bodies = []
    with ScriptedServer(intercept=lambda body, _: bodies.append(json.dumps(body))) as server:
        (written,) = workspace(tmp_path).run(stage(server.settings(strong=False), length=10)).read(SESSIONS)
    assert written.kept
    assert f"{FACT} <image>" in written.turns[2].text
    assert not any("45.00" in body for body in bodies)
    assert not any(mark in written.turns[1].text for mark in ("*", "$", "1.", "\n"))


def test_a_small_models_excuses_and_promises_of_lists_are_left_out(tmp_path):
    advice = prose(Random(0), 30)
    reply = f"As an AI assistant, I cannot travel. However, here are some tips. {advice} Follow these steps to begin."
    with ScriptedServer(intercept=lambda *_: (200, completion(reply))) as server:
        (written,) = workspace(tmp_path).run(stage(server.settings(strong=False))).read(SESSIONS)
    assert written.turns[1].text == advice


def test_stock_turns_save_a_session_that_a_small_model_keeps_failing(tmp_path):
    with ScriptedServer(intercept=lambda *_: (200, completion("The Eiffel Tower, of course."))) as server:
        (written,) = workspace(tmp_path).run(stage(server.settings(strong=False))).read(SESSIONS)
    assert written.kept
    assert [turn.verdicts[-1].attempt for turn in written.turns] == [0, 4, 0, 4]
    assert not any("Eiffel" in turn.text for turn in written.turns)


@pytest.mark.parametrize(
    ("finish", "status", "reason"), [("stop", "rejected", "length"), ("length", "failed", "no_reply")]
)
def test_a_hopeless_turn_costs_its_session_after_a_bounded_number_of_tries(tmp_path, finish, status, reason):
    calls, text = [], "No." if finish == "stop" else "Well"
    with ScriptedServer(intercept=lambda body, _: calls.append(body) or (200, completion(text, finish))) as server:
        (written,) = workspace(tmp_path).run(stage(server.settings(), attempts=2)).read(SESSIONS)
    assert (written.status, written.reasons) == (status, [reason])
    assert len(calls) == (2 if finish == "stop" else 4)  # a reply that is cut off is asked for once more


def test_outages_and_the_spending_cap_change_nothing_and_cost_nothing_twice(tmp_path):
    with ScriptedServer(invalid_share=0.1) as server:
        writer = server.settings(outage_s=0, concurrency=4, output_price=1000)
        calm = workspace(tmp_path / "calm", 30).run(stage(writer, 4000)).read(SESSIONS)
        calls = len(server.log)
        server.log.clear()

        context = workspace(tmp_path / "rough", 30)
        server.fail(500, after=9)
        with pytest.raises(Stopped, match="keeps failing"):
            context.run(stage(writer, 4000))
        server.recover()
        context.replies, context.loaded = ReplyLog(context.files, cost_left=0.5), {}
        with pytest.raises(Stopped, match="spending cap"):
            context.run(stage(writer, 4000))
        context.replies, context.loaded = ReplyLog(context.files), {}
        server.fail(429, times=3)
        assert context.run(stage(server.settings(), 4000)).read(SESSIONS) == calm
    assert sum(call.status == 200 for call in server.log) <= calls + 4


def test_the_estimate_is_near_what_is_used(tmp_path):
    context = workspace(tmp_path, 60)
    dialogue = replace(stage(scripted(0.1, input_price=1, output_price=5), 20_000), dialogue=DialogueSettings())
    estimate = dialogue.estimate(context)
    assert estimate.cost == pytest.approx(context.run(dialogue).replies.usage.cost, rel=0.3)


def test_filler_files_replace_spares_until_they_run_out(tmp_path):
    path = tmp_path / "ultra.jsonl"
    path.write_text("\n".join(json.dumps({"id": f"c{n}", "data": [f"Question {n}?", "An answer."]}) for n in range(3)))
    sessions = workspace(tmp_path, 20).run(stage(scripted(), 1500, filler_files=[path])).read(SESSIONS)
    assert sorted(found.source for found in sessions[-3:]) == ["ultra.jsonl#c0", "ultra.jsonl#c1", "ultra.jsonl#c2"]
    assert {found.source for found in sessions[:-3]} == {"scripted"}


def test_the_judge_keeps_out_borrowed_chats_that_could_overrule_a_fact(tmp_path):
    path = tmp_path / "ultra.jsonl"
    said = ["The postcard came from Ottoline.", "Every postcard on my fridge is hers.", "Why is the sky blue?"]
    path.write_text("\n".join(json.dumps({"data": [text, "I see."]}) for text in said))
    context = workspace(tmp_path, 6).run(stage(scripted(), 600, judge=scripted(), filler_files=[path]))
    assert [found.source for found in context.read(SESSIONS) if found.source != "scripted"] == ["ultra.jsonl#3"]
    assert "own_life 1, by_the_judge 1" in context.notes[-1]


def living(folder, **slot):
    """A session as a planner that knows the life outlines it."""
    context, plan = workspace(folder), session(0, evidence=True)
    turns = list(plan.turns)
    turns[0] = turns[0].replace(opening="Back from a weekend away.", request="How do I keep travel notes?")
    turns[2] = turns[2].replace(request="What is a fair price for a viewpoint?")
    turns[3] = turns[3].replace(sentences=["I would try the Wayfarer pass."], must_say=["Wayfarer"])
    if slot.get("free"):
        turns[2] = turns[2].replace(must_not_say=[])
    context.write(SCRIPTS, [plan.replace(turns=turns, life="She lives with Marta.", reason="She wants a diary.")])
    context.write(SLOTS, [each.replace(shown_as="a view from a street", **slot) for each in context.read(SLOTS)])
    return context


def prompts_of(context, intercept=lambda *_: None, **settings):
    """The written session, and each request's purpose and text."""
    asked = []

    def record(body, headers):
        asked.append((headers["X-Haywright-Purpose"], json.dumps(body["messages"])))
        return intercept([purpose for purpose, _ in asked])

    with ScriptedServer(intercept=record) as server:
        (written,) = context.run(stage(server.settings(**settings), 10, judge=server.settings())).read(SESSIONS)
    return written, asked


def test_the_writers_know_the_life_and_the_judge_reads_the_session_once(tmp_path):
    written, asked = prompts_of(living(tmp_path))
    assert [purpose for purpose, _ in asked] == [*["dialogue"] * 4, "fidelity", "ambiguity"]
    prompts = [prompt for _, prompt in asked]
    assert all("She lives with Marta." in prompt for prompt in prompts[:5])
    assert all(told in prompts[place] for told in ("She wants a diary.", "Ada is a nurse.") for place in (0, 4))
    assert all("a view from a street" in prompt and "which tower it is" in prompt for prompt in prompts[2:4])
    assert ["Eiffel" in prompt for prompt in prompts] == [False] * 5 + [True]
    assert "Big Ben" in prompts[5]
    assert "Wayfarer" in written.turns[3].text
    assert {found.outcome for turn in written.turns for found in turn.verdicts} == {"pass"}


def test_a_photo_with_an_asked_detail_keeps_its_subject_unsaid_too(tmp_path):
    _, asked = prompts_of(living(tmp_path, withheld="the colour of the flag"))
    assert "which tower it is" in asked[3][1] and "the colour of the flag" in asked[3][1]


def test_a_free_document_is_told_without_its_bare_figures(tmp_path):
    printed = [("", "minutes studied"), ("", "90"), ("Total", "12"), ("", "Practice")]
    fields = [DocumentField(name=text, label=label, text=text) for label, text in printed]
    chart = DocumentSpec(template="chart", title="Practice", fields=fields)
    slot = Slot(id="slot", persona_id="p", session_id="s", document=chart, free=True)
    turn = TurnPlan(id="t", role="user", slot_ids=["slot"])
    plan = SessionPlan(id="s", persona_id="p", date=datetime(2024, 5, 1), style="chat", topic="study", turns=[turn])
    assert Album([slot], [], load_pack()).pictures(plan)["slot"].content == "Practice; minutes studied; Total: 12"


def test_a_picture_that_nothing_asks_about_is_discussed_freely(tmp_path):
    _, asked = prompts_of(living(tmp_path, free=True))
    assert "Talk about it freely. It shows: Eiffel Tower" in asked[3][1]
    assert [purpose for purpose, _ in asked[4:]] == ["fidelity"]


@pytest.mark.parametrize(
    ("check", "ruling"),
    [
        ("fidelity", {"stated": False, "message": 3, "problem": "She has no sister."}),
        ("ambiguity", {"answers": [{"choice": "Eiffel Tower", "certain": True, "message": 3}]}),
    ],
)
def test_a_session_is_written_again_from_the_turn_that_the_judge_faults(tmp_path, check, ruling):
    def once(purposes):
        return (200, completion(json.dumps(ruling))) if (purposes[-1], purposes.count(check)) == (check, 1) else None

    written, asked = prompts_of(living(tmp_path / "once"), once)
    assert written.kept
    assert [turn.verdicts[-1].attempt for turn in written.turns] == [0, 0, 1, 1]
    assert [found.check for found in written.turns[2].verdicts if found.outcome == "fail"] == [check]
    assert "An earlier try was turned down" in [prompt for purpose, prompt in asked if purpose == "dialogue"][4]

    def always(purposes):
        return (200, completion(json.dumps(ruling))) if purposes[-1] == check else None

    written, _ = prompts_of(living(tmp_path / "always"), always)
    assert (written.status, written.reasons, len(written.turns)) == ("rejected", [check], 3)


def test_a_small_models_user_speaks_the_plans_own_words(tmp_path):
    written, asked = prompts_of(living(tmp_path), strong=False)
    assert written.turns[0].text == "Back from a weekend away. How do I keep travel notes?"
    assert written.turns[2].text == f"{FACT} <image> What is a fair price for a viewpoint?"
    assert written.turns[3].text.endswith(". I would try the Wayfarer pass.")
    assert [purpose for purpose, _ in asked].count("guided_dialogue") == 1


def test_a_session_whose_picture_is_gone_is_rejected_unwritten(tmp_path):
    context = workspace(tmp_path)
    context.write(IMAGES, [])
    assert context.run(stage(scripted())).read(SESSIONS)[0].reasons == ["missing_picture"]
    assert context.replies.usage.calls == 0


def test_a_revised_session_meets_the_same_checks(tmp_path):
    dialogue = stage(scripted())
    context = workspace(tmp_path).run(dialogue)
    texts = [turn.text for turn in context.read(SESSIONS)[0].turns]
    texts[0], texts[2] = "I love the Eiffel Tower.", texts[2].replace("45", "54")
    verdicts = dialogue.check_revision(context.read, "s0", texts)
    failed = [[found.check for found in turn if found.outcome == "fail"] for turn in verdicts]
    assert failed == [["ngram_leakage"], [], ["fidelity"], []]


def test_a_backward_word_range_is_refused():
    with pytest.raises(ValidationError, match="fewest and the most"):
        DialogueSettings(user_words=(90, 40))


@pytest.mark.models
def test_a_small_real_model_writes_around_the_planned_sentence(tmp_path):
    (written,) = (
        workspace(tmp_path).run(stage(ChatSettings(model="HuggingFaceTB/SmolLM2-135M-Instruct"))).read(SESSIONS)
    )
    assert written.kept, written.turns[-1]
    assert "city breaks" in written.turns[0].text
    assert f"{FACT} <image>" in written.turns[2].text
