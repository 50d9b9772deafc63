"""The built-in ontology, and domain packs that replace it part by part."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.validation import suggest
from haywright.ontology import cautions, parts
from haywright.ontology.arcs import Arc, read_arcs
from haywright.ontology.attributes import Attributes, load_attributes, unused_keys
from haywright.ontology.names import name_key, without_qualifier
from haywright.ontology.pictures import PictureKind, read_picture_kinds
from haywright.ontology.records import Category, Profile, Subject, Template, Topic, fill
from haywright.ontology.simple_arcs import simple_arcs

PARTS = ("entities", "categories", "personas", "arcs", "attributes", "prompts", "documents", "pictures")
_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv")
_OTHER_DATA = (".xlsx", ".xls", ".ods", ".numbers", ".json", ".jsonl", ".parquet", ".toml", ".txt")
_BUILT_IN = Path(__file__).parent / "data"
_UNKNOWN = Category.named(
    "subject",
    visual="a photo",
    anaphors=("what is in this photo", "what you can see here", "what is pictured here"),
)

FilesByPart = Mapping[str, tuple[Path, ...]]


@dataclass(frozen=True)
class Pack:
    """Everything a benchmark is about. Each part is read when first used."""

    own: FilesByPart = field(repr=False)
    built_in: FilesByPart = field(repr=False)

    def _files(self, part: str) -> tuple[Path, ...]:
        return self.own[part] or self.built_in[part]

    @cached_property
    def file_digests(self) -> dict[Path, tuple[str, bytes]]:
        """The part and the hash of each of the user's own files, in order."""
        files = sorted((file, part) for part, files in self.own.items() for file in files)
        return {file: (part, hashlib.sha256(file.read_bytes()).digest()) for file, part in files}

    @property
    def digests(self) -> dict[str, str]:
        """A hash of the user's own files, for each part that has any. Built-in material is covered by versions."""
        return {
            part: hashlib.sha256(b"".join(self.file_digests[file][1] for file in files)).hexdigest()[:12]
            for part, files in self.own.items()
            if files
        }

    @cached_property
    def topics(self) -> tuple[Topic, ...]:
        """The topics, each with its entities."""
        return parts.read_topics(self._files("entities"))

    @cached_property
    def categories(self) -> dict[str, Category]:
        """The anaphor categories: ours, then the pack's, then any that only its entities name."""
        found = parts.read_categories((*self.built_in["categories"], *self.own["categories"]))
        if self.own["entities"]:
            named = sorted({subject.category for topic in self.topics for subject in topic.subjects} - set(found))
            found |= {name: Category.named(name) for name in named}
        return found

    @cached_property
    def personas(self) -> tuple[Profile, ...]:
        """The persona seeds."""
        return parts.read_personas(self._files("personas"))

    @cached_property
    def attributes(self) -> Attributes:
        """The pack's entries in the short format."""
        return load_attributes(self.own["attributes"])

    @property
    def pools(self) -> Mapping[str, tuple[str, ...]]:
        """The lists of values that an arc may name."""
        return self.attributes.pools

    @cached_property
    def _written_arcs(self) -> dict[str, tuple[Path, Arc]]:
        return read_arcs(self.own["arcs"])

    @cached_property
    def arcs(self) -> tuple[Arc, ...]:
        """The pack's own arcs, and those that its attributes amount to."""
        return (*(arc for _, arc in self._written_arcs.values()), *self.attribute_arcs)

    @cached_property
    def attribute_arcs(self) -> tuple[Arc, ...]:
        """Those that its attributes amount to."""
        return simple_arcs(self.attributes, self.own["attributes"][0]) if self.own["attributes"] else ()

    @property
    def built_in_arcs(self) -> tuple[Arc, ...]:
        """The library, less the arcs that the pack replaces by using their names."""
        replaced = {arc.name for arc in self.arcs}
        return tuple(arc for arc in _library(self.built_in["arcs"]) if arc.name not in replaced)

    @cached_property
    def pictures(self) -> dict[str, PictureKind]:
        """The pack's own kinds of dense picture."""
        return read_picture_kinds(self.own["pictures"])

    @cached_property
    def warnings(self) -> list[str]:
        """What is allowed in the pack, but probably not meant."""
        found = [warning for file in self.file_digests for warning in cautions.not_english(file)]
        named = {values[0] for arc in self.arcs for _, values in arc.value_lists()}
        for file in self.own["attributes"]:
            for why, keys in unused_keys(file, named).items():
                found += cautions.without_effect(file, keys, why)
        for file in self.own["prompts"]:
            retired = [name for name in parts.read_prompts([file]) if name not in self.prompts]
            found += cautions.without_effect(file, retired, "no stage sends such a prompt any more")
        return found

    @cached_property
    def prompts(self) -> dict[str, str]:
        """Every prompt by name; a pack replaces them one by one."""
        ours = parts.read_prompts(self.built_in["prompts"])
        return ours | parts.read_prompts(self.own["prompts"], replacing=ours)

    @cached_property
    def documents(self) -> dict[str, Template]:
        """Templates by kind of document. One named after a built-in kind, such as `receipt`, replaces its layout."""
        return parts.read_documents((*self.built_in["documents"], *self.own["documents"]))

    @cached_property
    def _by_name(self) -> dict[str, Subject]:
        subjects = (subject for topic in self.topics for subject in topic.subjects)
        return {name_key(name): subject for subject in subjects for name in (subject.name, *subject.aliases)}

    def file_of(self, arc: Arc) -> Path:
        """The file that one of the pack's own arcs comes from."""
        return self._written_arcs[arc.name][0] if arc.name in self._written_arcs else self.own["attributes"][0]

    def category(self, name: str | None) -> Category:
        """Return the category called `name`. An unlisted one gets plain phrases, and None gets generic ones."""
        key = (name or "").strip().lower()[:60]
        return (self.categories.get(key) or Category.named(key)) if key else _UNKNOWN

    def find(self, name: str) -> Subject | None:
        """Return the entity that has this name or alias, however it is spelt, or None."""
        return self._by_name.get(name_key(name)) or self._by_name.get(name_key(without_qualifier(name)))

    def prompt(self, name: str, /, **values: object) -> str:
        """The prompt called `name`, with its `{placeholders}` filled."""
        return fill(self.prompts[name], **values)


def load_pack(path: Path | None = None) -> Pack:
    """Load the built-in ontology, with whatever parts the pack at `path` replaces.

    `path` is a folder of YAML or CSV files named after the parts (`entities.csv`, `personas.yaml`...), or one
    such file. A faulty pack raises `InputError` here, before any work depends on it.
    """
    files = _pack_files(Path(path)) if path is not None else ()
    return _load(tuple((part, file, file.stat().st_mtime_ns, file.stat().st_size) for part, file in files))


@lru_cache(maxsize=1)
def _library(files: tuple[Path, ...]) -> tuple[Arc, ...]:
    return tuple(arc.model_copy(update={"british": True}) for _, arc in read_arcs(files).values())


@lru_cache(maxsize=8)
def _load(stamped: tuple[tuple[str, Path, int, int], ...]) -> Pack:
    own = tuple((part, file) for part, file, _, _ in stamped)
    pack = Pack(_by_part(own), _by_part(_pack_files(_BUILT_IN)))
    for part, _ in own:
        getattr(pack, {"entities": "topics", "attributes": "arcs"}.get(part, part))
    return pack


def _by_part(files: tuple[tuple[str, Path], ...]) -> FilesByPart:
    return {part: tuple(file for its_part, file in files if its_part == part) for part in PARTS}


def _part_of(file: Path) -> str | None:
    return next((part for part in PARTS if file.stem.lower().startswith(part)), None)


def _pack_files(path: Path) -> tuple[tuple[str, Path], ...]:
    if path.is_file():
        if path.suffix.lower() not in _SUFFIXES:
            raise InputError(f"pack: {path} is neither YAML nor CSV. Give a {', '.join(_SUFFIXES)} file or a folder.")
        return ((_part_of(path) or "entities", path),)
    if not path.is_dir():
        raise InputError(f"pack: {path} does not exist. Give a folder that holds entities.csv or entities.yaml.")
    found = []
    for file in sorted(path.iterdir()):
        if file.suffix.lower() not in _SUFFIXES or file.name.startswith((".", "_", "~")) or not file.is_file():
            continue
        if (part := _part_of(file)) is None:
            cure = suggest(file.stem.lower(), PARTS)
            raise InputError(f"{file} is not named after a part of a pack. {cure} To skip it, start its name with _.")
        found.append((part, file))
    for file in sorted(path.iterdir()):
        # A spreadsheet beside its own CSV is only the source of it.
        if file.suffix.lower() in _OTHER_DATA and (part := _part_of(file)) and part not in dict(found):
            raise InputError(f"{file} is neither YAML nor CSV. Save it as one, or start its name with _ to skip it.")
    if not found:
        raise InputError(f"pack: {path} holds no YAML or CSV file. Add one named after: {', '.join(PARTS)}.")
    return tuple(found)
