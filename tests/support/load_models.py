"""Loads and runs each kind of model once. tests/test_plain_install.py runs this without the dev dependencies."""

import importlib.util
import json
import sys
from pathlib import Path
from unittest import mock

import open_clip
import torch
from PIL import Image
from transformers.utils.import_utils import is_serve_available

from haywright.models.chat import ChatSettings, Message, Request
from haywright.models.chat.local.backend import LocalBackend
from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.models.encoders import ClipSettings, SiglipSettings
from haywright.models.endpoint import Endpoint
from haywright.models.ocr import Ocr
from haywright.models.overlay import OverlayDetector
from haywright.models.tokens import TokenCounter, TokenSettings

TEXT_MODEL, VISION_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolVLM-256M-Instruct"
TINY_CLIP = {
    "embed_dim": 8,
    "vision_cfg": {"image_size": 32, "layers": 1, "width": 64, "patch_size": 16},
    "text_cfg": {"context_length": 77, "vocab_size": 49408, "width": 8, "heads": 1, "layers": 1},
}


def load(model):
    return LocalBackend(ChatSettings(model=model))


sys.OpenCV_REPLACE_SYS_PATH_0 = True  # or OpenCV cannot load from behind a link
assert importlib.util.find_spec("pytest") is None, "the dev dependencies are not hidden"
picture = Image.new("RGB", (224, 224), "red")

hello = Request((Message("user", "Hello."),), "echo", 1)
assert load(TEXT_MODEL).generate(hello).output_tokens
# As on a GPU. Without one, `device_map="auto"` puts the weights on the CPU, through the same libraries.
with mock.patch("haywright.models.chat.local.backend._wants_gpu", return_value=True):
    assert load(TEXT_MODEL).generate(hello).output_tokens
    load(VISION_MODEL)
assert is_serve_available(), "`transformers serve` lacks a library"
assert Endpoint("http://127.0.0.1:9/v1", "/", (), key=None, timeout_s=1, outage_s=0)._client()
assert open_embedder(EmbedderSettings()).embed(["Hello."]).any()
assert TokenCounter(TokenSettings()).text("Hello.")

torch.save(open_clip.CLIP(**TINY_CLIP).state_dict(), "open_clip_pytorch_model.bin")
Path("open_clip_config.json").write_text(json.dumps({"model_cfg": TINY_CLIP}))
for settings in (SiglipSettings(), ClipSettings(model=f"local-dir:{Path.cwd()}")):
    encoder = settings.load()
    assert encoder.embed_images([picture]).any() and encoder.embed_texts(["red"]).any()
assert Ocr().read(picture) == []
assert OverlayDetector().score(Image.new("RGB", picture.size)) < 0  # the log-odds of a mark
