"""Each failure is the request's (BadReply), passing (waited out), or the whole run's (InputError or Stopped)."""

import pytest

from haywright.common.errors import InputError, Stopped
from haywright.models.chat import BadReply, PromptTooLong
from tests.doubles.server import completion, refusal
from tests.support.requests import ask

NOT_ANSWERS = [
    (200, b"<html>Sign in to the network</html>"),
    (200, b""),
    (200, [1, 2]),
    (200, {"status": "ok"}),
    (200, {"choices": None, "error": {"code": 429, "message": "The upstream is busy"}}),
    (200, {"error": "overloaded"}),
    (200, {"choices": [{"message": {"content": "Half a"}, "finish_reason": "error", "error": {"code": "502"}}]}),
    refusal("Too many tokens, please wait before trying again.", 429),
]


def only_for(word, answer):
    return lambda body, headers: answer if word in str(body["messages"]) else None


def test_the_wait_that_a_server_asks_for_is_kept(serve, waits):
    gemini = (429, [{"error": {"details": [{"retryDelay": "45.8s"}]}}])
    chat, _ = serve((429, {}, {"Retry-After": "7"}), gemini, (503, {}, {"retry-after-ms": "9000"}))
    assert chat.complete(ask()).text == "Hello."
    assert waits == [7, 45.8, 9]


def test_a_lasting_outage_stops_the_run(serve, waits):
    chat, _ = serve(outage_s=60)
    serve.server.fail(500)
    with pytest.raises(Stopped, match="keeps failing"):
        chat.complete(ask())
    assert 50 < sum(waits) <= 60


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (refusal("insufficient_quota", 429), Stopped),
        (refusal("quota GenerateRequestsPerDayPerProject", 429), Stopped),
        (refusal("no such model", 404), InputError),
        (refusal("Unrecognized request argument: top_z"), InputError),
        (refusal("This model's maximum context length is 4096 tokens"), PromptTooLong),
        (refusal("flagged by the content policy"), BadReply),
        ((200, completion("Fine.", prompt_tokens=2048)), PromptTooLong),
        ((200, completion("Fine.", prompt_tokens=512)), PromptTooLong),
        (refusal("Your credit balance is too low to access the API"), Stopped),
        ((200, {"error": {"code": 402, "message": "Add credits"}}), Stopped),
        ((429, {}, {"Retry-After": "86400"}), Stopped),
        (refusal("who are you", 401), InputError),
        (refusal("image input is not supported - hint: provide the mmproj", 500), InputError),
        (refusal("Request too large for gpt-4o on tokens per min (TPM): Limit 30000", 429), PromptTooLong),
        (refusal("prompt and max_tokens together exceed context limit: 4400 + 2048 > 5000"), PromptTooLong),
        (refusal("The input token count (9) exceeds the maximum number of tokens allowed (8)."), PromptTooLong),
        (refusal("Range of input length should be [1, 30720]"), PromptTooLong),
        (refusal("the model takes at most 1024, prompt and answer (`--max-model-len`)."), PromptTooLong),
        ((200, {"error": {"message": "prompt is too long"}}), PromptTooLong),
        (refusal("this model requires moderation, and your input was flagged", 403), BadReply),
        (refusal("Input data may contain inappropriate content."), BadReply),
        (refusal("Content Exists Risk"), BadReply),
    ],
)
def test_errors_that_waiting_cannot_cure_come_at_once(serve, answer, error):
    chat, script = serve(answer)
    with pytest.raises(error) as caught:
        chat.complete(ask("word " * 5000))
    assert caught.type is error
    assert len(script.bodies) == 1


@pytest.mark.parametrize("answer", NOT_ANSWERS)
def test_what_is_not_an_answer_is_waited_out_and_stops_the_run_if_it_lasts(serve, waits, replies, answer):
    chat, _ = serve(answer, answer, outage_s=5)
    assert chat.complete(ask()).text == "Hello."
    assert replies.usage.calls == 1
    serve.server.intercept = lambda *_: answer
    with pytest.raises(Stopped, match="keeps failing"):
        chat.complete(ask("Next."))


def test_a_server_that_gives_only_empty_replies_is_down(serve, replies):
    chat, script = serve(*[(200, completion(""))] * 9)
    with pytest.raises(Stopped, match="only empty"):
        chat.complete(ask())
    assert replies.usage.calls == len(script.bodies) == 4


@pytest.mark.parametrize("status", [400, 403, 422, 451, 500, 504])
def test_an_unknown_wording_is_the_request_s_fault_only_if_a_trial_request_passes(serve, waits, replies, status):
    chat, _ = serve(outage_s=5)
    serve.server.intercept = only_for("boat", refusal("Nein.", status))
    with pytest.raises(BadReply, match="Nein"):
        chat.complete(ask("A boat."))
    assert replies.usage.calls == 1  # the trial
    serve.server.intercept = only_for("", refusal("Nein.", status))
    with pytest.raises(Stopped if status >= 500 else InputError, match="key" if status == 403 else "Nein"):
        chat.complete(ask("A car."))


def test_a_server_that_passes_only_trials_stops_the_run(serve):
    chat, _ = serve()
    serve.server.intercept = only_for("boat", refusal("Nein."))
    for _ in range(20):
        with pytest.raises(BadReply):
            chat.complete(ask("A boat."))
    with pytest.raises(InputError):
        chat.complete(ask("A boat."))


def test_a_request_waits_its_turn_for_as_long_as_others_are_answered(serve, waits):
    chat, _ = serve(outage_s=30)

    def starve(body, headers):
        if "Starved" in str(body) and sum(waits) < 300:
            chat.complete(ask(f"Call {len(waits)}."))
            return refusal("Rate limit reached for requests per min", 429)
        return None

    serve.server.intercept = starve
    assert chat.complete(ask("Starved.")).text == "Starved."
    assert sum(waits) >= 300


def test_a_prompt_that_was_read_in_part_is_on_the_meter(serve, replies):
    chat, _ = serve((200, completion("Rain", prompt_tokens=512)))
    with pytest.raises(PromptTooLong):
        chat.complete(ask("word " * 3600))
    assert replies.usage.input_tokens == 512
