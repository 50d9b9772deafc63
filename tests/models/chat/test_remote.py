import io
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError, Stopped
from haywright.models.chat import BadReply, ChatSettings, Message, PromptTooLong, Request, open_chat
from tests.doubles.server import ScriptedServer, completion


def ask(text="Hello.", **options):
    return Request((Message("user", text),), "echo", **options)


class Script:
    """Gives the listed answers in turn, then lets the echo through. Keeps what was sent."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.bodies = []
        self.headers = []

    def __call__(self, body, headers):
        self.bodies.append(body)
        self.headers.append(headers)
        return self.answers.pop(0) if self.answers else None


def refusal(message, status=400):
    return status, {"error": {"message": message}}


@pytest.fixture
def serve(replies):
    with ScriptedServer() as server:

        def start(*answers, **settings):
            server.intercept = Script(*answers)
            return open_chat(server.settings(**settings), replies), server.intercept

        start.server = server
        yield start


@pytest.fixture
def waits(monkeypatch):
    """Skips the client's waits, and lists them."""
    waited = []

    class Clock:
        sleep = staticmethod(waited.append)
        monotonic = staticmethod(lambda: time.monotonic() + sum(waited))

    monkeypatch.setattr("haywright.models.endpoint.time", Clock)
    return waited


def test_a_reply_is_paid_for_once_per_attempt_wherever_the_server_moves(serve, replies):
    chat, script = serve()
    first = chat.complete(ask())
    moved = open_chat(ChatSettings(model="scripted", base_url="http://127.0.0.1:9/v1", concurrency=2), replies)
    again = moved.complete(ask())
    assert (first.text, first.cached, again.text, again.cached) == ("Hello.", False, "Hello.", True)
    assert again.output_tokens == first.output_tokens > 0
    chat.complete(ask(attempt=1))
    assert len({body["seed"] for body in script.bodies}) == len(script.bodies) == 2


@pytest.mark.parametrize(
    "answer",
    [
        completion(""),
        completion(None),
        completion("It was a dark and", "length"),
        completion("Some words.", "content_filter"),
        completion("<think>still going"),
        {"choices": None},
        {"choices": [{"message": None}]},
        {"choices": [{"message": {"content": "No.", "refusal": "No."}}]},
        [1, 2],
        b"<html>proxy</html>",
    ],
)
def test_an_unusable_reply_is_neither_accepted_nor_stored(serve, answer):
    chat, _ = serve(*[(200, answer)] * 3)
    with pytest.raises(BadReply):
        chat.complete(ask())
    assert chat.complete(ask()).text == "Hello."


@pytest.mark.parametrize(
    "raw", ["<think>hm</think>\nYes.", "hm</think>Yes.", [{"type": "text", "text": "Yes."}], "Ye\ud83ds."]
)
def test_only_the_answer_is_kept(serve, raw):
    chat, _ = serve((200, completion(raw)))
    assert chat.complete(ask()).text == "Yes."


def test_a_cut_reply_is_taken_only_on_request(serve):
    cut = (200, completion("One two three. Four fi", "length"))
    chat, _ = serve(cut, cut)
    assert chat.complete(ask(enough_words=3)).text == "One two three."
    assert chat.complete(ask(accept_cut=True)).text == "One two three. Four fi"


def test_a_reasoning_model_gets_room_from_then_on(serve):
    chat, script = serve((200, completion("", "length")))
    chat.complete(ask(max_tokens=100))
    chat.complete(ask("Next.", max_tokens=100))
    assert [body["max_tokens"] > 4000 for body in script.bodies] == [False, True, True]


def test_refused_fields_are_dropped_for_good(serve):
    chat, script = serve(
        refusal("Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        refusal("'temperature' does not support 0.2 with this model."),
        (400, [{"error": {"message": 'Unknown name "seed": Cannot find field.'}}]),
    )
    chat.complete(ask(temperature=0.2))
    chat.complete(ask("Next.", temperature=0.2))
    assert len(script.bodies) == 5
    assert set(script.bodies[-1]) == {"model", "messages", "max_completion_tokens"}


class Pet(BaseModel):
    legs: int


def test_json_falls_back_to_plain_text_and_is_validated(serve):
    chat, script = serve(
        refusal("response_format json_schema is unavailable"),
        refusal("response_format json_object is unavailable"),
        (200, completion('{"legs": "many"}')),
        (200, completion('Sure!\n```json\n{"legs": 4}\n```')),
    )
    assert chat.complete_json(ask(), Pet) == chat.complete_json(ask(), Pet) == Pet(legs=4)
    assert [body.get("response_format", {}).get("type") for body in script.bodies] == [
        "json_schema",
        "json_object",
        None,
        None,
    ]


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
    assert 30 < sum(waits) <= 60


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
    ],
)
def test_errors_that_waiting_cannot_cure_come_at_once(serve, answer, error):
    chat, script = serve(answer)
    with pytest.raises(error):
        chat.complete(ask("word " * 5000))
    assert len(script.bodies) == 1


def test_a_key_goes_only_where_it_was_named_and_into_no_message_or_file(serve, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    monkeypatch.setenv("MY_KEY", "sk-mine")
    chat, script = serve()
    chat.complete(ask())
    assert "Authorization" not in script.headers[0]
    chat, script = serve(refusal("odd request from sk-mine"), api_key_env="MY_KEY")
    with pytest.raises(InputError) as caught:
        chat.complete(ask("Next."))
    chat.complete(ask("Next."))
    assert script.headers[0]["Authorization"] == "Bearer sk-mine"
    assert "sk-mine" not in str(caught.value)
    assert not any(b"sk-mine" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    with pytest.raises(InputError, match="NO_SUCH_KEY"):
        serve(api_key_env="NO_SUCH_KEY")


@pytest.mark.parametrize(
    "settings",
    [
        {"base_url": "localhost:8000"},
        {"base_url": "http://me:pw@localhost/v1"},
        {"api_key_env": "sk-abc"},
        {"backend": "vllm"},
    ],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(ValidationError):
        ChatSettings(**settings)


def test_images_are_sent_as_jpeg_at_their_markers(serve):
    webp = io.BytesIO()
    Image.new("RGBA", (40, 30), "red").save(webp, "WEBP")
    chat, script = serve()
    chat.complete(Request((Message("user", "Before <image> after", (webp.getvalue(),)),), "echo"))
    before, image, after = script.bodies[0]["messages"][0]["content"]
    assert (before["text"], after["text"]) == ("Before ", " after")
    assert image["image_url"]["url"].startswith("data:image/jpeg;base64,/9j/")


def test_no_more_requests_fly_than_the_settings_allow(serve):
    chat, _ = serve(concurrency=3)
    serve.server.delay = 0.02
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(chat.complete, [ask(f"Call {number}.") for number in range(24)]))
    log = serve.server.log
    assert len(log) == 24
    assert max(sum(other.started <= call.started < other.ended for other in log) for call in log) <= 3
