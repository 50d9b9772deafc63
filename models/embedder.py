"""Text embeddings: from a sentence-transformers model, an embeddings endpoint, or the user's own class."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import Field, model_validator

from haywright.common.errors import InputError, Stopped
from haywright.common.plugins import load_plugin
from haywright.common.settings import Settings, operational
from haywright.models.addresses import Address, BackendName, VariableName, api_key, choose_backend
from haywright.models.endpoint import Endpoint, Refused, json_field, key_refused
from haywright.models.hub import LOADING, model_folder
from haywright.models.wordings import Trouble

log = logging.getLogger(__name__)

_REMEMBERED = 4096
_TEXTS_PER_REQUEST = 64
_CHARACTERS_PER_TOKEN = 4
_FEWEST_CHARACTERS = 200
_HARMLESS = "Hello."


class EmbedderSettings(Settings):
    """The model that turns text into vectors."""

    model: str = Field(
        "sentence-transformers/all-MiniLM-L6-v2",
        min_length=1,
        description="A sentence-transformers model's name or folder, or the endpoint's name for its model.",
    )
    backend: BackendName = Field(
        "local", description="`local`, `openai` (assumed when base_url is set) or `package.module:Class`."
    )
    max_tokens: int | None = Field(
        None,
        ge=8,
        description="Tokens read of each text; for an endpoint, four characters count as one. Unset, all that fit.",
    )
    base_url: Address | None = operational(
        None, description="The endpoint's address, such as http://localhost:8000/v1."
    )
    api_key_env: VariableName | None = operational(
        None, description="The environment variable with the key. Unset, only api.openai.com gets OPENAI_API_KEY."
    )
    outage_s: float = operational(120.0, ge=0, description="Seconds of failures after which the run stops, resumably.")
    device: Literal["auto", "cpu", "cuda"] = operational("auto", description="Where a local model runs.")

    _choose_backend = model_validator(mode="before")(choose_backend)

    def check(self) -> None:
        """Raise InputError if an endpoint's address or key is missing. Loads and sends nothing."""
        if self.backend == "openai":
            api_key(self.base_url, self.api_key_env)

    def prefetch(self) -> None:
        """Download a local model."""
        if self.backend == "local":
            model_folder(self.model)


class EmbedderBackend(Protocol):
    """What `backend: "package.module:Class"` must be. The class is called with the EmbedderSettings."""

    def embed(self, texts: Sequence[str]) -> ArrayLike:
        """One vector per text, of any length. May be called from many threads at once."""
        ...


class Embedder:
    """Thread-safe. Loads its model when first used, and remembers the texts it saw last."""

    def __init__(self, settings: EmbedderSettings) -> None:
        self.settings = settings
        self._lock = threading.Lock()
        self._recent: OrderedDict[str, NDArray[np.float32]] = OrderedDict()

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length per text, so that a dot product is a cosine.

        The row of a text that an endpoint refuses is all zeros.
        """
        if not texts:
            return np.zeros((0, 0), np.float32)
        with self._lock:
            backend = self._backend
            vectors = {text: self._recent[text] for text in texts if text in self._recent}
        if new := [text for text in dict.fromkeys(texts) if text not in vectors]:
            rows = np.asarray(backend.embed(new), np.float32)
            if rows.ndim != 2 or len(rows) != len(new) or not np.isfinite(rows).all():
                raise InputError(f"the embedder {self.settings.model} did not give one finite vector for each text")
            vectors.update(zip(new, rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-12), strict=True))
        with self._lock:
            for text in texts[-_REMEMBERED:]:
                self._recent[text] = vectors[text].copy()
                self._recent.move_to_end(text)
            while len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return np.stack([vectors[text] for text in texts])

    @cached_property
    def _backend(self) -> EmbedderBackend:
        kind: Any = {"local": _LocalBackend, "openai": _RemoteBackend}.get(self.settings.backend)
        with LOADING:
            backend: EmbedderBackend = (kind or load_plugin(self.settings.backend))(self.settings)
        return backend


def open_embedder(settings: EmbedderSettings) -> Embedder:
    """The embedder that the settings describe."""
    settings.check()
    return Embedder(settings)


class _LocalBackend:
    def __init__(self, settings: EmbedderSettings) -> None:
        folder = model_folder(settings.model)
        import transformers
        from sentence_transformers import SentenceTransformer

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._model = SentenceTransformer(
                str(folder), device=None if settings.device == "auto" else settings.device
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(
                f"{settings.model} cannot be loaded as an embedder: {str(error).splitlines()[0]}"
            ) from error
        if settings.max_tokens is not None:
            positions = getattr(self._model[0].auto_model.config, "max_position_embeddings", settings.max_tokens)
            self._model.max_seq_length = min(settings.max_tokens, positions)
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> ArrayLike:
        with self._lock:
            return np.asarray(self._model.encode(list(texts), show_progress_bar=False))


class _RemoteBackend:
    """Shortens a text that the server refuses, as a local model reads only the start of a long one."""

    def __init__(self, settings: EmbedderSettings) -> None:
        self._settings = settings
        key = api_key(settings.base_url, settings.api_key_env)
        self._endpoint = Endpoint(
            settings.base_url or "", "/embeddings", ("data",), key=key, timeout_s=120, outage_s=settings.outage_s
        )

    def embed(self, texts: Sequence[str]) -> ArrayLike:
        limit = self._settings.max_tokens and self._settings.max_tokens * _CHARACTERS_PER_TOKEN
        texts = [text[:limit] or " " for text in texts]  # OpenAI refuses empty text
        batches = (texts[start : start + _TEXTS_PER_REQUEST] for start in range(0, len(texts), _TEXTS_PER_REQUEST))
        return [vector for batch in batches for vector in self._vectors(batch)]

    def _vectors(self, texts: Sequence[str], blamed: bool = False) -> list[Any]:
        try:
            return _rows(self._endpoint.post({"model": self._settings.model, "input": texts}, {}, self._trial))
        except Refused as error:
            refusal = error
        if not blamed and not self._endpoint.is_fault_of_request(refusal, self._trial):
            if refusal.status == 403:
                raise key_refused(self._endpoint.base_url, refusal.status)
            raise InputError(f"{self._endpoint.base_url} refused to embed with {self._settings.model} ({refusal})")
        if half := len(texts) // 2:
            return self._vectors(texts[:half], True) + self._vectors(texts[half:], True)
        (text,) = texts
        if refusal.trouble in (Trouble.TOO_LONG, Trouble.UNEXPLAINED) and len(text) > _FEWEST_CHARACTERS:
            return self._vectors([text[: len(text) * 2 // 3]], True)
        log.warning("%s refused to embed a text: %s", self._endpoint.base_url, refusal)
        return [[0.0] * len(vector) for vector in self._vectors([_HARMLESS], True)] if text != _HARMLESS else []

    def _trial(self) -> list[Any]:
        return _rows(self._endpoint.send({"model": self._settings.model, "input": [_HARMLESS]}, {}))


def _rows(answer: dict[str, Any]) -> list[Any]:
    rows = sorted(json_field(answer, "data", list), key=lambda row: json_field(row, "index", int))
    if not rows or not all(json_field(row, "embedding", list) for row in rows):
        raise Stopped("The embeddings endpoint answered without embeddings. Run again when it is back.")
    return [row["embedding"] for row in rows]
