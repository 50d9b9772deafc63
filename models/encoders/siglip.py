"""SigLIP and SigLIP 2 (fixed resolution), through transformers."""

from __future__ import annotations

import functools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from haywright.common.errors import InputError
from haywright.models.encoders.base import Encoder, EncoderSettings, View
from haywright.models.encoders.torch_encoder import TorchEncoder

if TYPE_CHECKING:
    from torch import Tensor

DEFAULT_SIGLIP = "google/siglip-base-patch16-224"
_PREPROCESSING = "preprocessor_config.json"
_TEXT_LENGTH = 64  # SigLIP pools the last position, so any other padding ruins the embedding


class SiglipSettings(EncoderSettings):
    """The encoder behind relevance, watermark scores and the search for copies."""

    model: str = Field(
        DEFAULT_SIGLIP,
        description="A Hugging Face id or a local folder. The paper uses `google/siglip-so400m-patch14-384`.",
    )
    revision: str | None = Field(None, description="A commit or tag of the model's repository, to pin its weights.")

    def _built_in(self) -> type[Encoder]:
        return Siglip


class Siglip(TorchEncoder):
    """The SigLIP encoder."""

    settings: SiglipSettings

    @classmethod
    def view(cls, settings: SiglipSettings) -> View:
        return View(_preprocessing(settings.model, settings.revision)["size"]["height"])

    @classmethod
    def prefetch(cls, settings: SiglipSettings) -> None:
        _folder(settings.model, settings.revision)

    def _load(self) -> tuple[Any, Sequence[float], Sequence[float]]:
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        name, revision = self.settings.model, self.settings.revision
        folder, preprocessing = _folder(name, revision), _preprocessing(name, revision)
        try:
            model, report = transformers.SiglipModel.from_pretrained(folder, output_loading_info=True)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        except Exception as error:
            raise _unavailable(name, error) from error
        if report["missing_keys"]:  # transformers would fill them with random numbers
            raise InputError(f"siglip.model: {name} lacks some of SigLIP's weights. Name a whole SigLIP checkpoint.")
        return model, preprocessing["image_mean"], preprocessing["image_std"]

    def _image_features(self, pixels: Tensor) -> Tensor:
        features: Tensor = self.model.vision_model(pixel_values=pixels).pooler_output
        return features

    def _text_features(self, texts: list[str]) -> Tensor:
        tokens = self._tokenizer(
            [text.lower() for text in texts],  # SigLIP 2's tokenizer may not
            padding="max_length",
            max_length=_TEXT_LENGTH,
            truncation=True,
            return_tensors="pt",
        )
        features: Tensor = self.model.text_model(input_ids=tokens["input_ids"].to(self.device)).pooler_output
        return features


@functools.cache
def _folder(model: str, revision: str | None, weights: bool = True) -> Path:
    """The checkpoint on this machine. A cached one is used without asking the hub, so that offline nodes work."""
    if Path(model).expanduser().is_dir():
        return Path(model).expanduser()
    from huggingface_hub import snapshot_download

    files = ["*.json", "*.model", "*.safetensors"] if weights else [_PREPROCESSING]
    fetch = functools.partial(snapshot_download, model, revision=revision, allow_patterns=files)
    try:
        cached = Path(fetch(local_files_only=True))
        if (cached / _PREPROCESSING).exists() and (not weights or any(cached.glob("*.safetensors"))):
            return cached
    except (OSError, ValueError):
        pass
    try:
        return Path(fetch())
    except Exception as error:
        raise _unavailable(model, error) from error


@functools.cache
def _preprocessing(model: str, revision: str | None) -> dict[str, Any]:
    try:
        found = json.loads((_folder(model, revision, weights=False) / _PREPROCESSING).read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise _unavailable(model, error) from error
    if "height" not in found.get("size", {}):
        raise InputError(f"siglip.model: {model} is not a fixed-resolution SigLIP model. Try {DEFAULT_SIGLIP}.")
    return dict(found)


def _unavailable(model: str, error: Exception) -> InputError:
    return InputError(
        f"siglip.model: cannot get the weights of {model} ({' '.join(str(error).split())[:200]}). Check the name, "
        "run `haywright prefetch` where there is internet, or give the path of a folder that holds the model."
    )
