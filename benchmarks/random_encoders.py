"""The real architectures with random weights, for timing alone. `score.py --random-weights` plugs them in."""

from __future__ import annotations

import zlib
from typing import Any

import torch

from haywright.models.encoders import View
from haywright.models.encoders.clip import Clip
from haywright.models.encoders.siglip import Siglip

SIGLIP_SHAPES = {
    "google/siglip-base-patch16-224": {"image_size": 224, "patch_size": 16},
    "google/siglip-so400m-patch14-384": {
        "image_size": 384,
        "patch_size": 14,
        "hidden_size": 1152,
        "intermediate_size": 4304,
        "num_hidden_layers": 27,
        "num_attention_heads": 16,
    },
}


class RandomSiglip(Siglip):
    @classmethod
    def view(cls, settings: Any) -> View:
        return View(SIGLIP_SHAPES[settings.model]["image_size"])

    def _load(self) -> Any:
        from transformers import SiglipConfig, SiglipModel

        vision = SIGLIP_SHAPES[self.settings.model]
        text = {name: size for name, size in vision.items() if name not in ("image_size", "patch_size")}
        text |= {"bos_token_id": None, "eos_token_id": None}
        self._tokenizer = _made_up_tokens
        return SiglipModel(SiglipConfig(text_config=text, vision_config=vision)), [0.5] * 3, [0.5] * 3


class RandomClip(Clip):
    def _load(self) -> Any:
        import open_clip

        self._tokenizer = open_clip.get_tokenizer(self.settings.model)
        return open_clip.create_model(self.settings.model), open_clip.OPENAI_DATASET_MEAN, open_clip.OPENAI_DATASET_STD


def _made_up_tokens(texts: list[str], max_length: int, **_: Any) -> dict[str, torch.Tensor]:
    return {"input_ids": torch.tensor([[zlib.crc32(text.encode()) % 32_000] * max_length for text in texts])}
