"""CLIP, through open_clip."""

from __future__ import annotations

import functools
import json
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from haywright.common.errors import InputError
from haywright.models.encoders.base import Encoder, EncoderSettings, View
from haywright.models.encoders.torch_encoder import TorchEncoder

if TYPE_CHECKING:
    from torch import Tensor

_LOCAL, _HUB = "local-dir:", "hf-hub:"


class ClipSettings(EncoderSettings):
    """A second opinion on relevance."""

    model: str = Field(
        "ViT-L-14-quickgelu", description="An open_clip architecture, `hf-hub:ORG/REPO` or `local-dir:FOLDER`."
    )
    pretrained: str = Field(
        "openai",
        description="An open_clip tag or a checkpoint file; ignored with `hf-hub:` and `local-dir:`. "
        "A file of OpenAI's weights needs a `-quickgelu` architecture.",
    )

    def _built_in(self) -> type[Encoder]:
        return Clip


class Clip(TorchEncoder):
    """The CLIP encoder."""

    settings: ClipSettings

    @classmethod
    def view(cls, settings: ClipSettings) -> View:
        return _view(settings.model, settings.pretrained)

    @classmethod
    def prefetch(cls, settings: ClipSettings) -> None:
        _create(settings)  # the only way to have open_clip fetch every file, the tokenizer's too

    def _load(self) -> tuple[Any, Sequence[float], Sequence[float]]:
        model, self._tokenizer = _create(self.settings)
        preprocessing = model.visual.preprocess_cfg
        return model, preprocessing["mean"], preprocessing["std"]

    def _image_features(self, pixels: Tensor) -> Tensor:
        features: Tensor = self.model.encode_image(pixels)
        return features

    def _text_features(self, texts: list[str]) -> Tensor:
        features: Tensor = self.model.encode_text(self._tokenizer(texts).to(self.device))
        return features


def _create(settings: ClipSettings) -> tuple[Any, Any]:
    import open_clip

    logging.getLogger("open_clip").setLevel(logging.CRITICAL)  # it logs each error that it then raises
    tag = _tag(settings.model, settings.pretrained)
    try:
        # Unlike `create_model`, this raises where it would otherwise keep random weights.
        model = open_clip.create_model_from_pretrained(
            settings.model,
            None if settings.model.startswith((_LOCAL, _HUB)) else settings.pretrained,
            force_quick_gelu=tag.get("quick_gelu", False),  # a mismatch is only a warning there
            return_transform=False,
        )
        return model, open_clip.get_tokenizer(settings.model)
    except Exception as error:
        raise _unavailable(settings.model, settings.pretrained, error) from error


@functools.cache
def _view(model: str, pretrained: str) -> View:
    import open_clip

    try:
        if model.startswith((_LOCAL, _HUB)):
            config = json.loads(_config_file(model).read_text(encoding="utf-8"))
            architecture, preprocessing = config["model_cfg"], config.get("preprocess_cfg", {})
        else:
            architecture, preprocessing = open_clip.get_model_config(model.replace("/", "-")), _tag(model, pretrained)
    except Exception as error:
        raise _unavailable(model, pretrained, error) from error
    if architecture is None:
        raise InputError(f"clip.model: open_clip has no architecture called {model}. See `open_clip.list_models()`.")
    side, mode = architecture["vision_cfg"].get("image_size", 224), preprocessing.get("resize_mode", "shortest")
    if not isinstance(side, int) or mode not in ("shortest", "squash"):
        raise InputError(f"clip.model: {model} pads its input or is not square. Plug it in through `clip.backend`.")
    return View(side, crop=mode == "shortest")


def _config_file(model: str) -> Path:
    if model.startswith(_LOCAL):
        return Path(model.removeprefix(_LOCAL)) / "open_clip_config.json"
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(model.removeprefix(_HUB), "open_clip_config.json"))


def _tag(model: str, pretrained: str) -> dict[str, Any]:
    import open_clip

    return dict(open_clip.get_pretrained_cfg(model.replace("/", "-"), pretrained) or {})


def _unavailable(model: str, pretrained: str, error: Exception) -> InputError:
    return InputError(
        f"clip: cannot get the weights of {model} ({pretrained}): {' '.join(str(error).split())[:200]}. Run "
        "`haywright prefetch` where there is internet, set `clip.pretrained` to a checkpoint file, "
        "or set `clip: null` to use SigLIP alone."
    )
