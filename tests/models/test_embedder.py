import numpy as np
import pytest

from haywright.common.errors import InputError
from haywright.models.embedder import EmbedderSettings, open_embedder
from tests.doubles.embedder import BACKEND
from tests.doubles.server import ScriptedServer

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


@pytest.mark.models
def test_the_real_model_follows_meaning():
    kitten, cat, tax = open_embedder(EmbedderSettings()).embed(["a kitten sleeps", "the cat is napping", "tax returns"])
    assert kitten @ cat > kitten @ tax + 0.3
