import io
import re

import pytest
from PIL import Image

from tests.doubles.chat import scripted
from tests.doubles.lives import Lives


@pytest.fixture
def lives(tmp_path):
    return Lives(tmp_path, personas=1, stories=1, filler=0)


@pytest.fixture
def reply(monkeypatch):
    """Sets the scripted reply for a purpose."""
    from tests.doubles import chat

    usual, special = chat._responder, {}
    monkeypatch.setattr(chat, "_responder", lambda purpose: special.get(purpose) or usual(purpose))
    return special.__setitem__


def test_without_a_trusted_model_its_checks_are_not_run(lives):
    for question in lives.write().vet(judge=scripted(strong=False)).values():
        assert question.kept and question.labels == {"image_dependence": "essential"}
        assert question.checks.pop("rules") == "pass"
        assert list(question.checks.values()) == ["not_run"] * 4
    assert "question_only" in lives.context.notes[0] and not lives.context.computed


def test_the_rules_reject_what_text_gives_away(lives):
    first, second, third = lives.questions
    lives.questions[0] = first.replace(text=f"Who was with me, {first.answer.upper()} perhaps?")
    lives.questions[1] = second.replace(secrets=["this bridge"])
    told = lives.session("p0")
    lives.fact(told, subject=third.query["subject"], predicate="outing0", value=third.answer, value_type="phrase")
    third.distractor_session_ids.append(told.id)
    reasons = [question.reasons for question in lives.write().vet().values()]
    assert reasons == [["answer_in_question"], ["leak"], ["answered_by_text"]]


def test_an_unwritten_distractor_rejects_the_question(lives):
    lives.sessions[1] = lives.sessions[1].rejected("length")
    assert [question.reasons for question in lives.write().vet().values()] == [["session_missing"]] * 3


def test_the_judge_rejects_what_it_knows_or_reads(lives, reply):
    known, read, _ = lives.questions
    reply("vet_question_only", lambda ask: {"known": True, "answer": known.answer})
    reply("vet_text_judge", lambda ask: {"answerable_without_image": read.text in ask.last and not ask.images})
    vetted = lives.write().vet(judge=scripted())
    assert [question.reasons for question in vetted.values()] == [["prior_knowledge"], ["answered_by_text"], []]


def test_one_call_labels_image_dependence_against_chance_and_passes_no_check(lives, reply):
    def guess(ask):
        (number,) = (number for number, question in enumerate(lives.questions) if question.text in ask.last)
        assert "<image>" not in ask.last and "[photo removed]" in ask.last
        # Among three rivals, the first is the model's favourite, and right, but hardly above chance.
        right = (0.5, 0.7, 0.95)[number]
        odds = {lives.questions[number].answer: right, "Nobody": 1 - right}
        return {"guesses": [{"answer": answer, "probability": share} for answer, share in odds.items()]}

    reply("vet_forced_answer", guess)
    vetted = lives.write().vet(judge=scripted()).values()
    assert [question.labels["image_dependence"] for question in vetted] == [
        "essential",
        "supportive",
        "text_sufficient",
    ]
    assert lives.context.computed["vet.forced_answer"] == 3
    assert not any("forced_answer" in question.checks for question in vetted)


def test_a_labeller_that_gives_no_reply_leaves_the_plans_label(lives, reply):
    reply("vet_forced_answer", lambda ask: "")
    for question in lives.write().vet(judge=scripted()).values():
        assert question.kept and question.labels == {"image_dependence": "essential"}


def test_captions_are_written_blind_and_label_or_reject_what_they_answer(lives, reply):
    told, guessed, _ = lives.show_in_question(0), *lives.questions[1:]

    def caption(ask):
        assert len(ask.images) == 1 and "Bridge" not in ask.prompt and "outing" not in ask.prompt
        return {"caption": "arch " * 80}

    def answer(ask):
        asked = told if told.text.removeprefix("<image>") in ask.last else guessed
        assert not ask.images and ask.last.count(f"[picture: {'arch ' * 59}arch]") == 3 + (asked is told)
        return {"known": asked is told, "answer": asked.answer}

    reply("vet_caption", caption)
    reply("vet_caption_answer", answer)
    vetted = lives.write().vet(vision=scripted(), checks=["captions"]).values()
    assert [(q.labels["caption_answerable"], q.kept) for q in vetted] == [("yes", True), ("no", True), ("no", True)]
    assert lives.context.computed["vet.caption"] == 4 and not any("captions" in q.checks for q in vetted)
    vetted = lives.vet(vision=scripted(), checks=[], reject_caption_answerable=True).values()
    assert [(q.checks["captions"], q.reasons) for q in vetted] == [
        ("fail", ["answered_by_captions"]),
        *[("pass", [])] * 2,
    ]
    assert {q.checks["captions"] for q in lives.vet(checks=[], reject_caption_answerable=True).values()} == {"not_run"}


def test_every_photo_of_a_refusal_is_confirmed(lives, reply):
    lives.questions = [lives.questions[0].replace(answer_form="refusal", evidence=[])]
    reply("vet_photo", lambda ask: {"matches": "no" if "Charles" in ask.last else "yes"})
    assert [question.reasons for question in lives.write().vet(vision=scripted()).values()] == [["photo_unconfirmed"]]


def test_the_vision_model_sees_the_picture_in_a_question(lives, reply):
    lives.questions = [lives.show_in_question(0)]
    reply("vet_evidence_answer", lambda ask: {"answer": lives.questions[0].answer if len(ask.images) == 2 else "?"})
    assert [question.checks["evidence_answer"] for question in lives.write().vet(vision=scripted()).values()] == [
        "pass"
    ]


def test_the_vision_model_confirms_photos_and_answers_at_released_size(lives, reply):
    lives.tokens = lives.tokens.model_copy(update={"image_tokens": 4})

    def answer(ask):
        assert [Image.open(io.BytesIO(image)).size for image in ask.images] == [lives.tokens.released_size(112, 84)]
        return {"answer": "Nobody" if "Rialto" in ask.last else re.search(r"this bridge with (\w+)", ask.last)[1]}

    reply("vet_photo", lambda ask: {"matches": "unsure" if "Tower Bridge" in ask.last else "yes"})
    reply("vet_evidence_answer", answer)
    reasons = [question.reasons for question in lives.write().vet(vision=scripted()).values()]
    assert reasons == [["photo_unconfirmed"], ["unanswered_from_evidence"], []]


def test_unusable_replies_fail_the_question_and_pass_nothing(lives):
    for question in lives.write().vet(judge=scripted(invalid_share=1.0)).values():
        assert (question.status, question.checks["question_only"]) == ("failed", "not_run")
