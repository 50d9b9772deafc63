"""A build's config: a preset, then the user's file over it, then `--set` over both."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError, create_model, field_validator, model_validator

from haywright.common.errors import InputError
from haywright.common.settings import Settings
from haywright.common.userfiles import parse_yaml, read_yaml
from haywright.common.validation import explain, section_model
from haywright.manifests.release import length_label
from haywright.manifests.store import Location, Store
from haywright.models.chat import ChatSettings
from haywright.models.embedder import EmbedderSettings
from haywright.models.encoders import ClipSettings, SiglipSettings
from haywright.models.tokens import TokenSettings
from haywright.pipeline.runner.machines import RunSettings
from haywright.questions.suite import built_in_suites
from haywright.stages.abstract import AbstractSettings
from haywright.stages.assemble import AssembleSettings
from haywright.stages.crawl import CrawlSettings
from haywright.stages.dedup import DedupSettings
from haywright.stages.dialogue import DialogueSettings
from haywright.stages.export import ExportSettings
from haywright.stages.plan import PlanSettings
from haywright.stages.render import RenderSettings
from haywright.stages.score import ScoreSettings
from haywright.stages.screen import ScreenSettings
from haywright.stages.suite import load_suite
from haywright.stages.topics import TopicsSettings
from haywright.stages.vet import VetSettings

_PRESETS_FOLDER = resources.files("haywright.pipeline") / "presets"
PRESETS = tuple(sorted(file.name.removesuffix(".yaml") for file in _PRESETS_FOLDER.iterdir()))
OTHER_ROLES = ("assistant", "judge", "vision")
# A preset's short turns suit a small model. This section replaces them for a strong writer, if the user has not set
# the words of a turn and no history is shorter than its `from_length`.
_FOR_STRONG_WRITER = "for_strong_writer"
MIN_LENGTH, MAX_LENGTH = 1024, 2**25

Overrides = Mapping[str, Any] | Sequence[str]


def _plan_section() -> type[PlanSettings]:
    """`plan`, with a section for each built-in suite that has settings of its own."""
    own = {name: load_suite(name).settings for name in built_in_suites()}
    sections: dict[str, Any] = {
        name: (settings, Field(default_factory=settings, description=f"For `suite: {name}`."))
        for name, settings in own.items()
        if settings.model_fields
    }
    return create_model("PlanSection", __base__=PlanSettings, __module__=__name__, **sections)


PlanSection: Any = _plan_section()


class Config(Settings):
    seed: int = Field(0, description="Every random choice comes from this and the id of the item it is made for.")
    suite: str = Field(
        "memlens",
        description=f"Which kind of benchmark to build: {', '.join(built_in_suites())}, or `package.module:Name`.",
    )
    lengths: list[int] = Field(
        [32768], min_length=1, description="The token budgets of the histories. `32k` is 32,768 and `1m` is 1,048,576."
    )
    pack: Path | None = Field(None, description="A domain pack that replaces the built-in ontology.")
    writer: ChatSettings = Field(default_factory=ChatSettings, description="Plays the user, and writes backgrounds.")
    assistant: ChatSettings | None = Field(None, description="Plays the assistant. Unset, the writer does.")
    judge: ChatSettings | None = Field(None, description="Judges turns and questions. Unset, those checks do not run.")
    vision: ChatSettings | None = Field(None, description="Looks at photos. Unset, those checks do not run.")
    embedder: EmbedderSettings = Field(default_factory=EmbedderSettings, description="The text embedder.")
    tokens: TokenSettings = Field(default_factory=TokenSettings, description="How text and images are counted.")
    siglip: SiglipSettings = Field(default_factory=SiglipSettings, description="The main image-text encoder.")
    clip: ClipSettings | None = Field(None, description="A second image-text encoder. `{}` turns it on.")
    topics: TopicsSettings = Field(default_factory=TopicsSettings, description="Which entities to look for.")
    crawl: CrawlSettings = Field(default_factory=CrawlSettings, description="Where pictures come from.")
    score: ScoreSettings = Field(default_factory=ScoreSettings, description="How pictures are measured.")
    screen: ScreenSettings = Field(default_factory=ScreenSettings, description="Which pictures are kept.")
    dedup: DedupSettings = Field(default_factory=DedupSettings, description="What counts as a copy.")
    plan: PlanSection = Field(default_factory=PlanSection, description="The personas and their questions.")
    render: RenderSettings = Field(default_factory=RenderSettings, description="How documents are drawn.")
    abstract: AbstractSettings = Field(default_factory=AbstractSettings, description="Backgrounds and rewording.")
    dialogue: DialogueSettings = Field(default_factory=DialogueSettings, description="How sessions are written.")
    vet: VetSettings = Field(default_factory=VetSettings, description="Which questions are kept.")
    assemble: AssembleSettings = Field(default_factory=AssembleSettings, description="How histories are filled.")
    export: ExportSettings = Field(default_factory=ExportSettings, description="How the release is written.")
    run: RunSettings = Field(default_factory=RunSettings, description="Machines and money.")

    @model_validator(mode="before")
    @classmethod
    def _share_writer(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return data | {role: data.get("writer", {}) for role in OTHER_ROLES if data.get(role) == "writer"}

    @field_validator("suite")
    @classmethod
    def _names_a_suite(cls, name: str) -> str:
        try:
            load_suite(name)
        except InputError as error:
            raise ValueError(str(error)) from None
        return name

    @field_validator("lengths", mode="before")
    @classmethod
    def _parse_lengths(cls, value: Any) -> list[int]:
        given = re.split(r"[,;] *| +", value.strip()) if isinstance(value, str) else value
        lengths = set()
        for length in given if isinstance(given, list | tuple) else [given]:
            match = re.fullmatch(r"(\d{1,12}) ?([km]?)", str(length).lower())
            tokens = int(match[1]) * {"": 1, "k": 2**10, "m": 2**20}[match[2]] if match else 0
            if not MIN_LENGTH <= tokens <= MAX_LENGTH:
                raise ValueError(f"{length!r} is not a length from 1k to 32m. Write them like [8k, 16k, 32768]")
            lengths.add(tokens)
        if len(set(map(length_label, lengths))) < len(lengths):
            raise ValueError("two of these would share one file name, as 32000 and 32k do. Remove one")
        return sorted(lengths)

    def model_settings(self) -> list[Any]:
        """The settings of every model that the config names."""
        chats = (self.writer, self.assistant, self.judge, self.vision)
        return [model for model in (*chats, self.embedder, self.tokens, self.siglip, self.clip) if model]


def preset_text(name: str) -> str:
    if name.lower() not in PRESETS:
        raise InputError(f"There is no preset or config file {name!r}. The presets are: {', '.join(PRESETS)}.")
    return (_PRESETS_FOLDER / f"{name.lower()}.yaml").read_text("utf-8")


def current_presets() -> dict[str, dict[str, Any]]:
    """The settings of each preset, as this release has them."""
    return {name: _preset(name) for name in PRESETS}


def _preset(name: str) -> dict[str, Any]:
    own = parse_yaml(preset_text(name), name)
    return _merge(_preset(own.pop("preset")), own) if "preset" in own else dict(own)


def load_config(source: Location = "sample", overrides: Overrides = ()) -> Config:
    """Read a preset by name, or a YAML file, which starts from the preset that its `preset` key names or `sample`.

    `overrides` are `KEY=VALUE` strings, or a mapping of dotted keys to values.
    """
    return read_config(source, overrides, {})


def read_config(source: Location, overrides: Overrides, presets: Mapping[str, dict[str, Any]]) -> Config:
    """Like `load_config`, with a workspace's own copies of the presets in place of this release's."""
    path = Path(source).expanduser()
    own: Any = {"preset": str(source)}
    if str(source).lower() not in PRESETS and (path.suffix or len(path.parts) > 1 or path.is_file()):
        own = read_yaml(path) or {}
        if not isinstance(own, dict):
            raise InputError(f"{path}: expected keys and values, such as `lengths: [8k]`. `haywright init` writes one.")
    preset = str(own.pop("preset", "sample"))
    base = dict(presets.get(preset.lower()) or _preset(preset))
    for_strong = base.pop(_FOR_STRONG_WRITER, {})
    own.pop(_FOR_STRONG_WRITER, None)  # `init` copies it with the rest of the preset

    def resolved(data: dict[str, Any]) -> Config:
        return _resolve(data, overrides, str(source), path.absolute().parent, must_exist=True)

    config = resolved(_merge(base, own))
    if not (for_strong and config.writer.trusted):
        return config
    plain = _resolve(base, (), preset, path.absolute().parent, must_exist=False)
    if (
        config.dialogue.user_words != plain.dialogue.user_words
        or config.dialogue.assistant_words != plain.dialogue.assistant_words
    ):
        return config
    changes = {key: value for key, value in for_strong.items() if key != "from_length"}
    longer = resolved(_merge(_merge(base, changes), _without(own, base)))
    return longer if min(longer.lengths) >= for_strong["from_length"] else config


def _without(own: Mapping[str, Any], base: Mapping[str, Any]) -> dict[str, Any]:
    """A config less what merely repeats its preset."""
    return {
        key: _without(value, base[key])
        if isinstance(value, Mapping) and key in base and key in Config.model_fields
        else value
        for key, value in own.items()
        if key not in base or value != base[key]
    }


def recorded_config(
    store: Store, data: Mapping[str, Any] | None = None, overrides: Overrides = (), must_exist: bool = False
) -> Config:
    """The config of a workspace's last build."""
    origin = f"the config recorded in {store.files.location}"
    data = data or store.head.config
    shared = {role: "writer" for role in OTHER_ROLES if data.get(role) and data[role] == data.get("writer")}
    return _resolve({**data, **shared}, overrides, origin, store.anchor, must_exist)


def record(config: Config, store: Store) -> dict[str, Any]:
    """The config as plain data, with every path made relative to the workspace."""

    def relative(key: str, path: Any) -> Any:
        return type(path)(store.relative(path)) if os.path.isabs(path) else path

    return dict(_map_paths(config, relative).model_dump(mode="json"))


def parse_overrides(overrides: Overrides) -> dict[str, Any]:
    return dict(overrides) if isinstance(overrides, Mapping) else dict(map(_parse_override, overrides))


def with_changes(data: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A config's data with these dotted keys set."""
    for key, value in changes.items():
        data = _set(data, key.split("."), value)
    return data


def _resolve(data: dict[str, Any], overrides: Overrides, origin: str, folder: Path, must_exist: bool) -> Config:
    changes = parse_overrides(overrides)
    shared = set()
    # A role that is the writer follows the writer's changes, and then takes its own.
    for key, value in sorted(changes.items(), key=lambda change: change[0].partition(".")[0] != "writer"):
        role, dot, _ = key.partition(".")
        if role in OTHER_ROLES and dot and data.get(role) == "writer":
            data = data | {role: data.get("writer", {})}
            shared.add(role)
        data = _set(data, key.split("."), value)
    shared |= {role for role in OTHER_ROLES if data.get(role) == "writer"}

    def overridden(key: str) -> bool:
        role, dot, rest = key.partition(".")
        keys = [key, f"writer{dot}{rest}"] if role in shared else [key]
        return any(f"{own}.".startswith(f"{name}.") or name.startswith(f"{own}.") for own in keys for name in changes)

    def place(key: str) -> str:
        return ": ".join(filter(None, ("--set" if overridden(key) else origin, key)))

    def absolute(key: str, path: Any) -> Any:
        full = Path(os.path.normpath((Path.cwd() if overridden(key) else folder) / Path(path).expanduser()))
        if (must_exist or overridden(key)) and not full.exists():
            raise InputError(f"{place(key)}: {full} does not exist. A path in a config file starts from that file.")
        return type(path)(full)

    try:
        return _map_paths(Config.model_validate(data), absolute)
    except ValidationError as error:
        raise InputError("\n".join(f"{place(key)}: {problem}" for key, problem in explain(error, Config))) from None


def _parse_override(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise InputError(f"--set {text}: expected KEY=VALUE, such as --set plan.questions=50.")
    return key.strip(), parse_yaml(value, f"--set {key}")


def _merge(base: Mapping[str, Any], over: Mapping[str, Any], model: type[BaseModel] | None = Config) -> dict[str, Any]:
    """Sections merge key by key. Any other value, a table of weights too, replaces the one before."""
    merged = dict(base)
    for key, value in over.items():
        section = _section(model, key)
        if value is None and model and section and model.model_fields[key].default is not None:
            continue  # a section whose keys are all commented out
        nested = section and isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merge(base[key], value, section) if nested else value
    return merged


def _set(data: Any, steps: Sequence[str], value: Any, model: type[BaseModel] | None = Config) -> dict[str, Any]:
    data, (key, *rest) = data if isinstance(data, Mapping) else {}, steps
    if rest:
        return {**data, key: _set(data.get(key), rest, value, _section(model, key))}
    return _merge(data, {key: value}, model)


def _section(model: type[BaseModel] | None, key: str) -> type[BaseModel] | None:
    return section_model(model.model_fields[key].annotation) if model and key in model.model_fields else None


def _is_elsewhere(settings: Any) -> bool:
    """Whether an endpoint holds the model, so that a name like a path is one on the endpoint's own machine."""
    recorded_as_relative = settings.model.startswith("../")  # as format 1 did
    return bool(getattr(settings, "base_url", None)) and not recorded_as_relative


def _map_paths(value: Any, change: Callable[[str, Any], Any], key: str = "") -> Any:
    """Apply `change` to each Path, and to each model name that is written as a path."""
    if isinstance(value, BaseModel):
        fields = ((name, old) for name, old in value if not (name == "model" and _is_elsewhere(value)))
        changed = {name: _map_paths(old, change, f"{key}.{name}".lstrip(".")) for name, old in fields}
        return value.model_copy(update={name: new for name, new in changed.items() if new != getattr(value, name)})
    if isinstance(value, list | tuple):
        return type(value)(_map_paths(item, change, key) for item in value)
    if isinstance(value, Path) or (isinstance(value, str) and value.startswith(("/", "./", "../", "~/"))):
        return change(key, value)
    return value
