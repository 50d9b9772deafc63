import numpy as np
import pytest

from haywright.common.errors import InputError, Stopped
from haywright.models.embedder import EmbedderSettings, open_embedder
from tests.doubles.embedder import BACKEND
from tests.doubles.server import ScriptedServer, refusal

TEXTS = [f"text number {number}" for number in range(70)] + ["text number 3"]


def test_a_plug_in_and_an_endpoint_give_the_same_unit_rows():
    direct = open_embedder(EmbedderSettings(backend=BACKEND)).embed(TEXTS)
    with ScriptedServer() as server:
        embedder = open_embedder(EmbedderSettings(base_url=server.url))
        remote = embedder.embed(TEXTS)
    assert direct.dtype == np.float32
    np.testing.assert_allclose(np.linalg.norm(direct, axis=1), 1, rtol=1e-5)
    np.testing.assert_array_equal(direct, remote)
    np.testing.assert_array_equal(embedder.embed(TEXTS[3:4])[0], direct[-1])  # remembered: the server is gone


def test_too_few_vectors_are_an_error():
    with ScriptedServer(intercept=lambda *_: (200, {"data": [{"embedding": [1.0]}]})) as server:
        embedder = open_embedder(EmbedderSettings(base_url=server.url))
        with pytest.raises(InputError, match="one finite vector for each text"):
            embedder.embed(["one", "two"])


@pytest.mark.parametrize("wording", ["One input is over the maximum context length.", "Nein."])
def test_a_long_text_is_shortened_and_a_flagged_one_is_zero(wording):
    def refuse(body, headers):
        if any("rude" in text for text in body["input"]):
            return refusal("The input was flagged.")
        return refusal(wording) if any(len(text) > 1000 for text in body["input"]) else None

    with ScriptedServer(intercept=refuse) as server:
        boat, long, rude, car = open_embedder(EmbedderSettings(base_url=server.url)).embed(
            ["boat", "boat " * 5000, "rude", "car"]
        )
    assert boat @ long > 0.9 > boat @ car
    assert car.any() and not rude.any()


def test_max_tokens_limits_what_an_endpoint_is_sent():
    sent = []
    with ScriptedServer(intercept=lambda body, _: sent.extend(body["input"])) as server:
        open_embedder(EmbedderSettings(base_url=server.url, max_tokens=10)).embed(["boat " * 5000])
    assert sent == ["boat " * 8]


@pytest.mark.parametrize(("answer", "error"), [((200, b"<html>"), Stopped), (refusal("Nein."), InputError)])
def test_an_endpoint_that_embeds_nothing_ends_the_run(answer, error):
    with ScriptedServer(intercept=lambda *_: answer) as server, pytest.raises(error):
        open_embedder(EmbedderSettings(base_url=server.url, outage_s=0)).embed(["one", "two"])


@pytest.mark.models
def test_the_real_model_follows_meaning():
    kitten, cat, tax = open_embedder(EmbedderSettings()).embed(["a kitten sleeps", "the cat is napping", "tax returns"])
    assert kitten @ cat > kitten @ tax + 0.3
