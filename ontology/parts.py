"""One reader for each part of a pack. Each takes that part's files, in order."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.common.userfiles import read_yaml
from haywright.common.validation import describe, suggest
from haywright.ontology.names import name_key
from haywright.ontology.reading import is_table, mapping, named_rows, parse, table_rows
from haywright.ontology.records import PLACEHOLDER, Category, Profile, Subject, Template, Topic

_SHORT_CATEGORY = ("family", "plural", "visual", "anaphors")
# No longer used, but a pack may still replace them.
_RETIRED_PROMPTS = {
    "chat_asides",
    "chat_returns",
    "chat_reactions",
    "beam_asides",
    "propose_attributes",
    "spot_detail",
    "confirm_detail",
}


def read_categories(paths: Sequence[Path]) -> dict[str, Category]:
    """Read anaphor categories. Only the name is required."""
    found = {}
    for path in paths:
        for place, given in _keyed_rows(path):
            try:
                category = Category.named(given.pop("name"), **given)
            except ValidationError as error:
                raise InputError(f"{path}, {place}: {describe(error, Category)}") from None
            found[category.name] = category
    return found


def _keyed_rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    if is_table(path):
        yield from table_rows(path, Category)
        return
    for name, given in mapping(read_yaml(path), path, "top level", "'category: {family: ..., plural: ...}'").items():
        keys = dict(zip(_SHORT_CATEGORY, given, strict=False)) if isinstance(given, list) else given or {}
        yield name, {**mapping(keys, path, name, f"the keys {', '.join(_SHORT_CATEGORY)}"), "name": name}


def read_topics(paths: Sequence[Path]) -> tuple[Topic, ...]:
    """Read entities and gather them by topic. No name or alias may stand for two entities."""
    topics: dict[tuple[str, str, str], list[Subject]] = {}
    seen: dict[str, str] = {}
    for path in paths:
        for place, row in _entity_rows(path):
            if isinstance(row, dict) and "category" in row:
                row.setdefault("topic", row["category"])
            subject = parse(Subject, row, path, place)
            for key in dict.fromkeys(map(name_key, (subject.name, *subject.aliases))):
                if key in seen:
                    raise InputError(f"{path}, {place}: {key!r} already names {seen[key]}. Remove or rename one.")
                seen[key] = f"{subject.name!r} ({path.name}, {place})"
            topics.setdefault((subject.track, subject.group, subject.topic), []).append(subject)
    if not topics:
        raise InputError(f"{paths[0]} lists no entity. Add some, or delete the file to use the built-in ones.")
    return tuple(
        Topic(track=track, group=group, name=name, subjects=tuple(subjects))
        for (track, group, name), subjects in topics.items()
    )


def _entity_rows(path: Path) -> Iterator[tuple[str, Any]]:
    if is_table(path):
        yield from table_rows(path, Subject)
        return
    data = read_yaml(path)
    if isinstance(data, list):
        yield from ((f"entry {number}", row) for number, row in enumerate(data, 1))
    else:
        yield from _tree_rows(data, path, ())


def _tree_rows(node: Any, path: Path, above: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    levels = ("track", "group", "topic", "category")
    place = " > ".join(above) or "top level"
    if len(above) < len(levels):
        expected = f"a {levels[len(above)]} as a key; entities nest as {' > '.join(levels)} > [entities]"
        for key, child in mapping(node, path, place, expected).items():
            yield from _tree_rows(child, path, (*above, key))
        return
    if not isinstance(node, list):
        raise InputError(f"{path}, {place}: expected a list of entities, such as [First, Second | its alias].")
    for entry in node:
        given = _short_entity(entry) if isinstance(entry, str) else mapping(entry, path, place, "a name in quotes")
        yield place, {**dict(zip(levels, above, strict=True)), **given}


def _short_entity(entry: str) -> dict[str, Any]:
    """Read `Name | alias | ~giveaway | =search query`."""
    name, *rest = (piece.strip() for piece in entry.split("|"))
    return {
        "name": name,
        "aliases": [piece for piece in rest if not piece.startswith(("~", "="))],
        "giveaways": [piece[1:] for piece in rest if piece.startswith("~")],
        "query": next((piece[1:] for piece in rest if piece.startswith("=")), None),
    }


def read_personas(paths: Sequence[Path]) -> tuple[Profile, ...]:
    """Read persona seeds."""
    profiles = tuple(parse(Profile, row, path, place) for path in paths for place, row in named_rows(path, Profile))
    if not profiles:
        raise InputError(f"{paths[0]} lists no persona. Add some, or delete the file to use the built-in ones.")
    return profiles


def read_prompts(paths: Sequence[Path], replacing: Mapping[str, str] | None = None) -> dict[str, str]:
    """Read prompts. One that replaces a built-in prompt may use only that prompt's placeholders."""
    found = {}
    for path in paths:
        if is_table(path):
            prompts = {row["name"]: row.get("text") for _, row in table_rows(path)}
        else:
            prompts = mapping(read_yaml(path), path, "top level", "'prompt name: text'")
        for name, text in prompts.items():
            if not isinstance(text, str) or not text.strip():
                raise InputError(f"{path}, {name}: expected the prompt's text.")
            if replacing is not None and name in _RETIRED_PROMPTS and name not in replacing:
                continue
            if replacing is not None:
                _check_replacement(name, text, replacing, path)
            found[name] = text.strip()
    return found


def _check_replacement(name: str, text: str, built_in: Mapping[str, str], path: Path) -> None:
    if name not in built_in:
        raise InputError(f"{path}: there is no prompt called {name!r}. {suggest(name, built_in)}")
    allowed = set(PLACEHOLDER.findall(built_in[name]))
    for used in PLACEHOLDER.findall(text):
        if used not in allowed:
            cure = suggest(used, allowed) if allowed else "This prompt takes none."
            raise InputError(f"{path}, {name}: unknown placeholder {{{used}}}. {cure}")


def read_documents(paths: Sequence[Path]) -> dict[str, Template]:
    """Read document templates, by the kind of document that each one draws."""
    found = {}
    for path in paths:
        if is_table(path):
            for place, row in table_rows(path):
                kind = row.pop("name")
                row["lines"] = [line for line in row.get("lines", "").splitlines() if line.strip()]
                found[kind] = parse(Template, row, path, place)
        else:
            for kind, given in mapping(read_yaml(path), path, "top level", "'kind: {title: ..., lines: []}'").items():
                found[kind] = parse(Template, given, path, kind)
    return found
