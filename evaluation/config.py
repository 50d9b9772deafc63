"""The settings of an evaluation: models by systems by lengths."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PositiveInt, ValidationError, model_validator

from haywright.common.errors import InputError
from haywright.common.settings import Settings
from haywright.common.userfiles import parse_yaml, read_yaml
from haywright.common.validation import describe
from haywright.manifests.formats.streams import length_in
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings
from haywright.models.encoders import SiglipSettings
from haywright.models.tokens import TokenSettings

JudgeMode = Literal["open", "all"]
ControlName = Literal[
    "rivals",
    "evidence",
    "no_pictures",
    "captions",
    "captions_ocr",
    "packed_captions",
    "no_history",
    "forced_guess",
    "everything",
    "loses_pictures",
    "loses_dates",
    "keeps_first",
    "keeps_newest",
    "never_forgets",
    "always_answers",
    "ignores_assistant",
    "rival_answers",
]


def _parse_model(value: Any) -> Any:
    return {"model": value} if isinstance(value, str) else value


def _parse_system(value: Any) -> Any:
    """Let a system be written as ``name`` or ``name(option=value, ...)``."""
    if not isinstance(value, str):
        return value
    if not (call := re.fullmatch(r"\s*([^\s()]+)\s*(?:\(((?:\s*\w+\s*=[^,]+,?)*)\))?\s*", value)):
        raise ValueError("write a system as name, or name(option=value, option=value)")
    options = {key: parse_yaml(given, value) for key, given in re.findall(r"(\w+)\s*=([^,]+)", call[2] or "")}
    return {"name": call[1], "options": options}


def _parse_controls(value: Any) -> Any:
    if isinstance(value, bool):
        return {} if value else None
    return {"only": value} if isinstance(value, list) else value


def _parse_control(value: Any) -> Any:
    return value.strip().lower().replace("-", "_") if isinstance(value, str) else value


def _parse_subset(value: Any) -> Any:
    if isinstance(value, int) or (isinstance(value, str) and value.lstrip("-").isdecimal()):
        if int(value) < 1:
            raise ValueError("a subset needs at least one question")
        return int(value)
    return value


def _parse_length(value: Any) -> Any:
    """Let a length be written as 32k."""
    return length_in(value) or value if isinstance(value, str) else value


class SystemSettings(Settings):
    """One system under test. A bare string is its name."""

    name: str = Field(description="A built-in system, or your own as `package.module:Class` or `http://HOST:PORT`.")
    options: dict[str, Any] = Field({}, description="Keyword arguments for the system's class.")
    label: str | None = Field(None, description="Its name in the report. By default, the name and the options.")

    @property
    def title(self) -> str:
        """Its name in the report."""
        options = ", ".join(f"{key}={value}" for key, value in sorted(self.options.items()))
        return self.label or (f"{self.name}({options})" if options else self.name)


class ModelSettings(ChatSettings):
    """One model under test. A bare string is a local model's name."""

    sees_images: bool = Field(True, description="Whether the model is shown the photos. Turn it off for a text model.")
    label: str | None = Field(None, description="Its name in the report. By default, the model's.")
    context_tokens: PositiveInt | None = Field(
        None, description="The most tokens of context to send it. Unset, the model's own refusal is the limit."
    )

    @property
    def title(self) -> str:
        """Its name in the report."""
        return self.label or self.model.rstrip("/").rpartition("/")[2] + ("" if self.sees_images else " (no images)")


class ControlSettings(Settings):
    """Which validity controls to run. `true` runs them all."""

    only: list[Annotated[ControlName, BeforeValidator(_parse_control)]] = Field(
        [], description="The controls to run now. Empty: all. Results of earlier runs in the folder stay."
    )
    everything: PositiveInt = Field(100, description="The most questions to ask over their whole history.")


class EvalConfig(Settings):
    """What `haywright eval --config` reads."""

    models: list[Annotated[ModelSettings, BeforeValidator(_parse_model)]] = Field(
        [], description="The models that answer."
    )
    systems: list[Annotated[SystemSettings, BeforeValidator(_parse_system)]] = Field(
        [SystemSettings(name="full")], min_length=1, description="The systems that choose what each model reads."
    )
    lengths: list[Annotated[PositiveInt, BeforeValidator(_parse_length)]] = Field(
        [], description="Context lengths to run, such as 32k. Empty: all that the dataset has."
    )
    subset: Annotated[int | Path | None, BeforeValidator(_parse_subset)] = Field(
        None,
        description="A number of questions, stratified by ability and subtype; or a JSON file with `question_ids`.",
    )
    seed: int = Field(0, description="Chooses the subset.")
    answer_tokens: PositiveInt = Field(2048, description="The longest answer. Thinking models need about 16384.")
    overflow: Literal["report", "cut"] = Field(
        "report",
        description="A context that does not fit is a failed call, or loses its earliest or lowest-ranked turns.",
    )
    retrieved_tokens: PositiveInt | None = Field(
        None, description="The budget of every system: the model reads at most this many tokens of what it returns."
    )
    controls: Annotated[ControlSettings | None, BeforeValidator(_parse_controls)] = Field(
        None, description="Run the validity controls, with the first model as reader."
    )
    judge: Annotated[ChatSettings, BeforeValidator(_parse_model)] | None = Field(
        None, description="The model that grades."
    )
    judge_mode: JudgeMode = Field("open", description="`open`: rules score closed forms. `all`: the judge scores all.")
    budget: float | None = Field(
        None, ge=0, description="Stop, resumably, once this output folder has cost so many dollars."
    )
    locomo_captions: bool = Field(False, description="Show LoCoMo's captions, which it publishes in place of photos.")
    embedder: EmbedderSettings = Field(default_factory=EmbedderSettings, description="The systems' text embedder.")
    siglip: SiglipSettings = Field(default_factory=SiglipSettings, description="The multimodal memory's encoder.")
    tokens: TokenSettings = Field(default_factory=TokenSettings, description="Counts tokens for limits and estimates.")

    @property
    def systems_to_run(self) -> list[SystemSettings]:
        """The systems, but not the default one beside the controls, which cap its cost themselves."""
        return self.systems if self.controls is None or "systems" in self.model_fields_set else []

    @model_validator(mode="after")
    def _consistent(self) -> "EvalConfig":
        for what, titles in (("models", [m.title for m in self.models]), ("systems", [s.title for s in self.systems])):
            if twice := next((title for title in titles if titles.count(title) > 1), None):
                raise ValueError(f"two {what} are both called {twice!r}; give one a label")
        if self.judge_mode == "all" and self.judge is None:
            raise ValueError("judge_mode 'all' needs a judge")
        paid = [each for each in (*self.models, self.judge) if each and each.is_paid]
        if self.budget is not None and (free := [each for each in paid if not (each.input_price or each.output_price)]):
            raise ValueError(f"a budget needs input_price and output_price, and {free[0].model} has neither")
        return self


def load_config(
    path: Path | None, overrides: Mapping[str, Any] | None = None, each_model: Mapping[str, Any] | None = None
) -> EvalConfig:
    """Read a YAML config, if one is given. ``overrides`` replace its keys, and ``each_model`` those of every model."""
    data = (read_yaml(path) if path else None) or {}
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected keys and values, such as `models:` and `systems:`.")
    if path and isinstance(data.get("subset"), str) and not data["subset"].isdecimal():
        data["subset"] = path.parent / data["subset"]
    overrides = dict(overrides or {})
    if isinstance(stated := _parse_controls(data.get("controls")), dict) and isinstance(
        overrides.get("controls"), dict
    ):
        overrides["controls"] = stated | overrides["controls"]
    data |= overrides
    if isinstance(data.get("models"), list):
        models = map(_parse_model, data["models"])
        data["models"] = [{**each, **(each_model or {})} if isinstance(each, dict) else each for each in models]
    try:
        config = EvalConfig.model_validate(data)
    except ValidationError as error:
        raise InputError((f"{path}: " if path else "") + describe(error, EvalConfig)) from None
    for model in filter(None, (*config.models, config.judge, config.embedder)):
        model.check()
    return config
