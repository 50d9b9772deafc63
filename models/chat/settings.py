"""Which chat model to use, and how to reach it."""

import re
from typing import Any, Literal

from pydantic import Field, model_validator

from haywright.common.settings import Settings, operational
from haywright.manifests.replies import Usage
from haywright.models.addresses import Address, BackendName, VariableName, api_key, choose_backend
from haywright.models.chat.programs import Program, Server
from haywright.models.hub import model_folder


class ChatSettings(Settings):
    """A chat model: on this machine, behind an OpenAI-compatible endpoint, or the user's own class."""

    model: str = Field(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        min_length=1,
        description="The endpoint's name for the model; or, for a local one, its Hugging Face name or folder.",
    )
    backend: BackendName = Field(
        "local", description="`local`, `openai` (assumed when base_url is set) or `package.module:Class`."
    )
    strong: bool | None = Field(
        None,
        description="Whether the model can be trusted to paraphrase a fact and to judge. "
        "Unset, a local model is not, nor is a served one whose name gives a size under 7B, and any other is.",
    )
    sees_images: bool = Field(False, description="Whether the model is shown the photos.")
    temperature: float | None = Field(
        None, ge=0, le=2, description="Sampling temperature for writing. Unset, it is the model's own (0.7 if local)."
    )
    extra_body: dict[str, Any] = Field(
        default_factory=dict, description="More fields for each request to an endpoint, such as `reasoning_effort`."
    )
    quantize: bool = Field(True, description="Run a local text model in 8 bits on a CPU, for speed.")
    tile_images: bool = Field(
        False, description="Let a local vision model cut each image into tiles: sharper, and many times slower."
    )
    serve: Program | None = Field(
        None, description="Start the model's server too: `vllm`, `llama.cpp` or `transformers`. It replaces base_url."
    )
    serve_gpus: int = operational(1, ge=1, description="GPUs for each replica of a served model.")
    serve_context: int | None = operational(
        None, ge=256, description="Tokens in a served request and its reply. Unset, the model's (llama.cpp: 8,192)."
    )
    serve_args: list[str | int | float] = operational([], description="More arguments for the server's command line.")
    base_url: Address | None = operational(
        None, description="The endpoint's address, such as http://localhost:8000/v1."
    )
    api_key_env: VariableName | None = operational(
        None, description="The environment variable with the key. Unset, only api.openai.com gets OPENAI_API_KEY."
    )
    concurrency: int = operational(
        32,
        ge=1,
        le=1024,
        description="Requests in flight at once (in a build, for each replica); a local model's batch size.",
    )
    timeout_s: float = operational(300.0, gt=0, description="Seconds to wait for one reply from an endpoint.")
    outage_s: float = operational(120.0, ge=0, description="Seconds of failures after which the run stops, resumably.")
    device: Literal["auto", "cpu", "cuda"] = operational("auto", description="Where a local or served model runs.")
    input_price: float = operational(0.0, ge=0, description="Price of a million input tokens.")
    cached_input_price: float | None = operational(
        None, ge=0, description="Price of a million input tokens from the provider's cache. Unset, it is input_price."
    )
    output_price: float = operational(0.0, ge=0, description="Price of a million output tokens.")

    _choose_backend = model_validator(mode="before")(choose_backend)

    @property
    def is_local(self) -> bool:
        """Whether the model runs in the calling process."""
        return self.backend == "local"

    @property
    def is_paid(self) -> bool:
        """Whether calls may cost money, so that a spending cap needs the prices."""
        return not self.is_local and not self.serve

    @property
    def server(self) -> Server | None:
        """The server to start for it, if any."""
        if self.serve is None:
            return None
        return Server(self.serve, self.model, self.serve_gpus, self.serve_context, tuple(map(str, self.serve_args)))

    @property
    def trusted(self) -> bool:
        """`strong`, with its default applied."""
        if self.strong is not None:
            return self.strong
        return not (_named_small(self.model) if self.serve else self.is_local)

    def cost(self, input_tokens: int, output_tokens: int, cached_input_tokens: int = 0) -> float:
        """The price of so many tokens. The cached ones are part of `input_tokens`."""
        discount = 0.0 if self.cached_input_price is None else self.input_price - self.cached_input_price
        full = input_tokens * self.input_price + output_tokens * self.output_price
        return (full - cached_input_tokens * discount) / 1e6

    def usage(self, calls: int, input_tokens: int, output_tokens: int, cached_input_tokens: int = 0) -> Usage:
        """So many calls and tokens, with their cost if a price is set."""
        priced = self.input_price or self.output_price
        return Usage(
            calls=calls,
            input_tokens=input_tokens,
            output_tokens=output_tokens,
            cached_input_tokens=cached_input_tokens,
            cost=self.cost(input_tokens, output_tokens, cached_input_tokens) if priced else None,
        )

    def check(self) -> None:
        """Raise InputError if an endpoint's address or key is missing. Loads and sends nothing."""
        if self.backend == "openai" and not self.serve:
            api_key(self.base_url, self.api_key_env)

    def check_server(self) -> None:
        """Raise InputError if the model is served, and this machine lacks the program."""
        if self.server:
            self.server.check()

    def prefetch(self) -> None:
        """Download a local or served model. llama.cpp downloads its own."""
        if self.is_local or self.serve in ("vllm", "transformers"):
            model_folder(self.model)


def _named_small(model: str) -> bool:
    """Whether a name such as `SmolLM2-360M` or `Qwen3-1.7B` gives a size, and none of 7B or more."""
    sizes = re.findall(r"(\d+(?:\.\d+)?)([mb])(?![a-z0-9])", model.rstrip("/").rpartition("/")[2].lower())
    # "1M" is the length of a context.
    billions = [
        float(count) / (1000 if unit == "m" else 1) for count, unit in sizes if unit == "b" or float(count) > 50
    ]
    return bool(billions) and max(billions) < 7
