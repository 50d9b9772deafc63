import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError, Stopped
from haywright.manifests.replies import Usage
from haywright.models.chat import BadReply, ChatSettings, Message, Request, open_chat
from tests.doubles.server import completion, refusal
from tests.support.requests import ask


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
    ],
)
def test_an_unusable_reply_is_neither_accepted_nor_stored(serve, answer):
    chat, _ = serve(*[(200, answer)] * 3)
    with pytest.raises(BadReply):
        chat.complete(ask())
    assert chat.complete(ask()).text == "Hello."


def test_a_request_that_was_stopped_starts_over_and_every_try_is_counted(serve, replies):
    unusable = 200, completion("<think>still going")
    chat, script = serve(unusable, refusal("insufficient_quota", 429), unusable)
    with pytest.raises(Stopped):
        chat.complete(ask())
    assert chat.complete(ask()).text == "Hello."
    first, second, *again = (body["seed"] for body in script.bodies)
    assert again == [first, second] and replies.usage.calls == 3


@pytest.mark.parametrize(
    "raw",
    [
        "<think>hm</think>\nYes.",
        "hm</think>Yes.",
        "<thought>No?</thought>\n\nYes.",
        "<THINKING>one</THINKING><thinking>two</thinking> Yes.",
        "<reasoning>hm</reasoning><answer>Yes.</answer>",
        "<seed:think>hm</seed:think>Yes.",
        "[THINK]hm[/THINK]Yes.",
        "◁think▷hm◁/think▷Yes.",
        "<|begin_of_thought|>hm<|end_of_thought|><|begin_of_solution|>Yes.<|end_of_solution|>",
        "<|channel|>analysis<|message|>hm<|end|><|start|>assistant<|channel|>final<|message|>Yes.",
        "<|channel>thought\nhm<channel|>Yes.",
        "<scratchpad>hm</scratchpad>Yes.",
        "Yes. <thought>That was easy.</thought>",
        [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "Yes."}],
        "Ye\ud83ds.",
    ],
)
def test_only_the_answer_is_kept(serve, raw):
    chat, _ = serve((200, completion(raw)))
    assert chat.complete(ask()).text == "Yes."


def test_markup_that_is_not_reasoning_stays(serve):
    text = "Wrap it in <analysis>…</analysis> and <output>, I think."
    chat, _ = serve((200, completion(text)))
    assert chat.complete(ask()).text == text


def test_reasoning_in_a_reply_that_was_stored_earlier_is_dropped(serve, replies):
    chat, script = serve()
    replies.put(chat.key(ask()), "<thought>No?</thought> Yes.", Usage())
    assert (chat.complete(ask()).text, script.bodies) == ("Yes.", [])


def test_cached_tokens_are_counted_and_priced(serve, replies):
    answer = completion("Yes.")
    answer["usage"] = {"prompt_tokens": 1000, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 800}}
    chat, _ = serve((200, answer), input_price=2, cached_input_price=0.5, output_price=10)
    assert chat.complete(ask()).cached_input_tokens == chat.complete(ask()).cached_input_tokens == 800
    assert replies.usage.cost == pytest.approx((200 * 2 + 800 * 0.5 + 10 * 10) / 1e6)


def test_a_cut_reply_is_taken_only_on_request(serve):
    cut = (200, completion("One two three. Four fi", "length"))
    chat, _ = serve(cut, cut)
    assert chat.complete(ask(enough_words=3)).text == "One two three."
    assert chat.complete(ask(accept_cut=True)).text == "One two three. Four fi"


@pytest.mark.parametrize("options", [{}, {"accept_cut": True}])
@pytest.mark.parametrize(
    "out_of_tokens",
    [
        (200, completion("", "length")),
        (200, completion("<thinking>Let me see", "length")),
        (
            200,
            completion('{"sta', "length")
            | {"usage": {"prompt_tokens": 9, "completion_tokens": 3, "total_tokens": 109}},
        ),
        refusal("Could not finish the message because max_tokens or model output limit was reached."),
    ],
)
def test_a_reasoning_model_gets_room_from_then_on(serve, out_of_tokens, options):
    chat, script = serve(out_of_tokens)
    assert chat.complete(ask(max_tokens=100, **options)).text == "Hello."
    chat.complete(ask("Next.", max_tokens=100))
    assert [body["max_tokens"] > 4000 for body in script.bodies] == [False, True, True]


def test_a_model_that_never_stops_reasoning_is_paid_once_a_request_and_then_stops_the_run(serve):
    chat, script = serve(*[(200, completion("", "length"))] * 9)
    for text in ("One.", "Two."):
        with pytest.raises(BadReply):
            chat.complete(ask(text))
    with pytest.raises(InputError, match="reasoning_effort"):
        chat.complete(ask("Three."))
    assert len(script.bodies) == 3 + 1 + 1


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


def test_a_key_goes_only_where_it_was_named_and_into_no_message_or_file(serve, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-for-openai")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Key: also-for-openai")
    monkeypatch.setenv("MY_KEY", "sk-mine")
    chat, script = serve()
    chat.complete(ask())
    assert "Authorization" not in script.headers[0]
    assert "for-openai" not in str(script.headers[0])
    chat, script = serve(refusal("unknown field from sk-mine"), api_key_env="MY_KEY")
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


def test_azure_s_older_address_is_refused_with_the_newer_one():
    with pytest.raises(ValidationError, match="/openai/v1"):
        ChatSettings(base_url="https://r.openai.azure.com/openai/deployments/d?api-version=2024-10-21")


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
