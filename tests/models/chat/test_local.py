import io
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from PIL import Image
from skimage import data

from haywright.common.errors import InputError
from haywright.models.chat import ChatSettings, Message, PromptTooLong, Request, open_chat
from haywright.models.chat.local.batching import Batcher
from haywright.models.chat.text import has_said_enough, sentences

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_sentences_survive_abbreviations_and_decimals():
    text = 'Dr. Lee paid $4.50 at St. Mary. "Why?" So do I.\nUnfinished'
    assert sentences(text) == ["Dr. Lee paid $4.50 at St. Mary.", '"Why?"', "So do I.", "Unfinished"]
    assert [has_said_enough(text, 3) for text in ("It is done.", "Done.", "It costs 4.", "Ask for Dr.")] == [
        True,
        False,
        False,
        False,
    ]


def test_the_batcher_keeps_groups_apart_and_survives_an_error():
    batches = []
    together = threading.Barrier(12)

    def run(jobs):
        batches.append(jobs)
        return [12 // job for job in jobs]

    def submit(job):
        together.wait()
        return batcher.submit(job, job % 2)

    batcher = Batcher(run, 4)
    with pytest.raises(ZeroDivisionError):
        batcher.submit(0, 0)
    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(submit, range(1, 13))) == [12 // job for job in range(1, 13)]
    assert all(len(batch) <= 4 and len({job % 2 for job in batch}) == 1 for batch in batches)
    assert len(batches) < 13


def test_a_batch_that_runs_out_of_memory_is_halved(monkeypatch):
    import torch

    from haywright.models.chat.local.padded import PaddedEngine

    def run(_engine, jobs):
        if len(jobs) > 2 or "huge" in jobs:
            raise torch.OutOfMemoryError
        return [job.upper() for job in jobs]

    monkeypatch.setattr(PaddedEngine, "_run", run)
    engine = PaddedEngine(None, None, Mock(), 8)
    assert engine._run_shrinking(list("abcde")) == list("ABCDE")
    with pytest.raises(PromptTooLong):
        engine._run_shrinking(["huge"])


def tiny_llama(attention):
    import torch
    from transformers import AutoModelForCausalLM, LlamaConfig

    torch.manual_seed(0)
    shape = {"hidden_size": 128, "intermediate_size": 256, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = LlamaConfig(vocab_size=100, num_hidden_layers=2, initializer_range=0.1, **shape)
    return AutoModelForCausalLM.from_config(config, attn_implementation=attention).eval().requires_grad_(False)


def test_packed_pieces_and_a_reused_beginning_give_the_logits_of_plain_attention():
    import torch

    from haywright.models.chat.local import packed

    plain, model = tiny_llama("sdpa"), tiny_llama(packed.ATTENTION)
    first, second = list(range(1, 12)), [1, 2, 3, 4, 50, 60, 70]
    one, other = packed.KeyValueCache(model.config, 20), packed.KeyValueCache(model.config, 20)
    packed.read(model, [(one, first[:-1])])
    other.copy_start(one, one.shared_length(second))
    assert other.tokens == [1, 2, 3, 4]
    logits = packed.read(model, [(other, second[4:]), (one, first[-1:])])
    expected = torch.stack([plain(torch.tensor([tokens])).logits[0, -1] for tokens in (second, first)])
    torch.testing.assert_close(logits, expected, atol=1e-4, rtol=1e-4)


def test_eight_bits_keep_small_activations_beside_a_huge_one():
    import torch

    from haywright.models.chat.local import int8

    torch.manual_seed(0)
    layer = torch.nn.Sequential(torch.nn.Linear(256, 64)).requires_grad_(False)
    rows = torch.randn(4, 256)
    rows[0] *= 1000
    rows[1:, 7] = 60
    layer[0].weight[:, 7] = 0
    expected = layer(rows)
    int8.quantize(layer)
    assert ((layer(rows) - expected).norm(dim=1) / expected.norm(dim=1)).max() < 0.1


@pytest.mark.models
@pytest.mark.parametrize("continuous", [True, False])
def test_a_real_model_answers_and_continues_in_either_engine(replies, monkeypatch, continuous):
    monkeypatch.setattr("haywright.models.chat.local.packed.is_supported", lambda _config: continuous)
    chat = open_chat(ChatSettings(model=SMALL, temperature=0, quantize=continuous), replies)
    capitals = {"France": "Paris", "Japan": "Tokyo", "the United Kingdom": "London"}
    requests = [
        Request((Message("user", f"What is the capital of {land}?"),), "test", enough_words=1) for land in capitals
    ]
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(chat.complete, requests))
    assert all(city in answer.text for city, answer in zip(capitals.values(), answers, strict=True))

    begun = (Message("user", "List three fruits with prices."), Message("assistant", "Apples cost"))
    rest = chat.complete(Request(begun, "test", enough_words=8, continues=True, prose_only=True)).text
    assert rest.startswith(" ")
    assert rest.endswith((".", "!", "?"))
    assert not any(character.isdigit() or character == "\n" for character in rest)
    with pytest.raises(PromptTooLong):
        chat.complete(Request((Message("user", "word " * 9000),), "test"))


@pytest.mark.models
def test_a_real_vision_model_sees_the_picture(replies):
    chat = open_chat(
        ChatSettings(model="HuggingFaceTB/SmolVLM-256M-Instruct", sees_images=True, temperature=0), replies
    )
    picture = io.BytesIO()
    Image.fromarray(data.chelsea()).save(picture, "PNG")
    request = Request((Message("user", "What animal is this?", (picture.getvalue(),)),), "test", 12, accept_cut=True)
    assert "cat" in chat.complete(request).text.lower()


def test_a_folder_without_a_model_is_a_clear_error(replies, tmp_path):
    with pytest.raises(InputError, match="cannot be loaded as a chat model"):
        open_chat(ChatSettings(model=str(tmp_path)), replies).complete(Request((Message("user", "Hi"),), "test"))
