"""Finds a text model's files: in a folder, in the Hugging Face cache, or by downloading them."""

import threading
from pathlib import Path

from haywright.common.errors import InputError

LOADING = threading.RLock()
"""Held while a model loads. Neither importing transformers nor its `from_pretrained` is safe on two threads."""

_SMALL_FILES = ["*.json", "*.txt", "*.model", "*.jinja"]
_OTHER_RUNTIMES = ["onnx/*", "openvino/*", "runs/*", "original/*"]


def model_folder(model: str) -> Path:
    """The model's files on this machine. A cached model is used without asking the hub, so offline nodes work."""
    if Path(model).expanduser().is_dir():
        return Path(model).expanduser()
    from huggingface_hub import snapshot_download

    def fetch(weights: str, *, cached: bool) -> Path | None:
        patterns = [*_SMALL_FILES, weights]
        folder = snapshot_download(
            model, allow_patterns=patterns, ignore_patterns=_OTHER_RUNTIMES, local_files_only=cached
        )
        return Path(folder) if any(Path(folder).rglob(weights)) else None

    for cached in (True, False):
        try:
            if folder := fetch("*.safetensors", cached=cached) or fetch("pytorch_model*.bin", cached=cached):
                return folder
        except Exception as error:
            if not cached:
                raise _unavailable(model, error) from error
    raise InputError(f"the model {model} has no weights that transformers can load (.safetensors or .bin)")


def model_file(model: str, name: str) -> Path:
    """One file of a model, or `model` itself if that is the path of a file."""
    path = Path(model).expanduser()
    if path.is_file():
        return path
    if path.is_dir():
        if not (path / name).is_file():
            raise InputError(f"the folder {model} has no {name}")
        return path / name
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(model, name, local_files_only=True))
    except (OSError, ValueError):
        pass
    try:
        return Path(hf_hub_download(model, name))
    except Exception as error:
        raise _unavailable(model, error) from error


def _unavailable(model: str, error: Exception) -> InputError:
    detail = next(iter(str(error).splitlines()), type(error).__name__)
    return InputError(
        f"{model} is not a folder here, and could not be downloaded from the Hugging Face Hub ({detail}). "
        "Check the name; for a machine without internet, run `haywright prefetch` where there is some."
    )
