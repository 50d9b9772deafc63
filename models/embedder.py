"""Text embeddings: from a sentence-transformers model, an embeddings endpoint, or the user's own class."""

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
from haywright.models.endpoint import Address, BackendName, Endpoint, Refused, VariableName, api_key, choose_backend
from haywright.models.hub import LOADING, model_folder

_REMEMBERED = 4096
_TEXTS_PER_REQUEST = 64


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
        None, ge=8, description="A local model reads this many tokens of each text. Unset, it is the model's own limit."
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
        """One row of unit length per text, so that a dot product is a cosine."""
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
    def __init__(self, settings: EmbedderSettings) -> None:
        self._settings = settings
        self._endpoint = Endpoint(settings.base_url, settings.api_key_env, timeout_s=120, outage_s=settings.outage_s)

    def embed(self, texts: Sequence[str]) -> ArrayLike:
        vectors = []
        for start in range(0, len(texts), _TEXTS_PER_REQUEST):
            batch = [text or " " for text in texts[start : start + _TEXTS_PER_REQUEST]]  # OpenAI refuses empty text
            try:
                answer = self._endpoint.post("/embeddings", {"model": self._settings.model, "input": batch})
                rows = sorted(answer["data"], key=lambda row: row.get("index") or 0)
                vectors += [row["embedding"] for row in rows]
            except Refused as refusal:
                raise InputError(
                    f"{self._settings.base_url} refused to embed with {self._settings.model} ({refusal})"
                ) from None
            except (KeyError, TypeError, AttributeError):
                raise Stopped(f"{self._settings.base_url} answered without embeddings; run again to retry") from None
        return vectors
