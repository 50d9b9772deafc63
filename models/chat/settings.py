"""Which chat model to use, and how to reach it."""

from typing import Any, Literal

from pydantic import Field, model_validator

from haywright.common.settings import Settings, operational
from haywright.manifests.replies import Usage
from haywright.models.endpoint import Address, BackendName, VariableName, api_key, choose_backend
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
        "Unset, a local model is not and any other is.",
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
    base_url: Address | None = operational(
        None, description="The endpoint's address, such as http://localhost:8000/v1."
    )
    api_key_env: VariableName | None = operational(
        None, description="The environment variable with the key. Unset, only api.openai.com gets OPENAI_API_KEY."
    )
    concurrency: int = operational(
        32, ge=1, le=1024, description="Requests in flight at once; a local model's batch size."
    )
    timeout_s: float = operational(300.0, gt=0, description="Seconds to wait for one reply from an endpoint.")
    outage_s: float = operational(120.0, ge=0, description="Seconds of failures after which the run stops, resumably.")
    device: Literal["auto", "cpu", "cuda"] = operational("auto", description="Where a local model runs.")
    input_price: float = operational(0.0, ge=0, description="Price of a million input tokens.")
    output_price: float = operational(0.0, ge=0, description="Price of a million output tokens.")

    _choose_backend = model_validator(mode="before")(choose_backend)

    @property
    def is_local(self) -> bool:
        """Whether the model runs in the calling process."""
        return self.backend == "local"

    @property
    def trusted(self) -> bool:
        """`strong`, with its default applied."""
        return not self.is_local if self.strong is None else self.strong

    def cost(self, input_tokens: int, output_tokens: int) -> float:
        """The price of so many tokens."""
        return (input_tokens * self.input_price + output_tokens * self.output_price) / 1e6

    def usage(self, calls: int, input_tokens: int, output_tokens: int) -> Usage:
        """So many calls and tokens, with their cost if a price is set."""
        cost = self.cost(input_tokens, output_tokens) if self.input_price or self.output_price else None
        return Usage(calls=calls, input_tokens=input_tokens, output_tokens=output_tokens, cost=cost)

    def check(self) -> None:
        """Raise InputError if an endpoint's address or key is missing. Loads and sends nothing."""
        if self.backend == "openai":
            api_key(self.base_url, self.api_key_env)

    def prefetch(self) -> None:
        """Download a local model."""
        if self.is_local:
            model_folder(self.model)
