"""Drafts each part of a pack in turn, and writes it as a file that the user can edit."""

import json
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from haywright.common.errors import InputError
from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog
from haywright.models.chat import ChatSettings, open_chat, serving
from haywright.ontology import Pack, Profile, Subject, load_pack, name_key
from haywright.ontology.arcs import Arc
from haywright.ontology.pictures import PictureKind
from haywright.ontology.records import Label, Part, Text
from haywright.pipeline.drafting.asking import Drafter
from haywright.questions.pictures import KINDS, Theme, plan_picture
from haywright.suites.memlens.trial import try_arc

REPLIES_FOLDER = "_replies"

_ENTITIES, _PERSONAS, _ARCS = 60, 8, 8
_FEWEST_RIVALS = 2
# The prompts speak of these placeholders, so each stands for itself.
_QUOTED = {name: f"{{{name}}}" for name in ("picture", "row", "column", "it", "item", "other")}


class _Family(Part):
    name: Label
    family: Label


class _Story(Part):
    name: Label
    story: Text


class _Entities(BaseModel):
    entities: list[Subject]
    categories: list[_Family]


class _Personas(BaseModel):
    personas: list[Profile]


class _Outline(BaseModel):
    pictures: list[PictureKind]
    stories: list[_Story]


def draft_pack(about: str, folder: Path, writer: ChatSettings) -> list[str]:
    """Write a pack into `folder`, and return what was left out and why.

    Replies are stored there too, so a draft that was cut short resumes without paying again.
    """
    with serving(writer):
        asker, ours = Drafter(open_chat(writer, ReplyLog(Files(folder), folder=REPLIES_FOLDER))), load_pack()
        reply = asker.lists("draft_entities", ours.prompt("draft_entities", about=about, count=_ENTITIES), _Entities)
        entities = _with_rivals(asker.fitting("entity", reply["entities"], Subject), asker.dropped)
        if not entities:
            raise InputError(f"The model named no usable entities for {about!r}. Say more of what is photographed.")
        _write(folder / "entities.yaml", map(_plain, entities))
        used = {entity.category for entity in entities} - ours.categories.keys()
        families = [each for each in asker.fitting("category", reply["categories"], _Family) if each.name in used]
        _write(folder / "categories.yaml", {each.name: {"family": each.family} for each in families})

        reply = asker.lists("draft_personas", ours.prompt("draft_personas", about=about, count=_PERSONAS), _Personas)
        personas = asker.fitting("persona", reply["personas"], Profile)
        _write(folder / "personas.yaml", map(_plain, personas))

        shown = ", ".join(dict.fromkeys(f"{each.topic} (category: {each.category})" for each in entities))
        prompt = ours.prompt("draft_outline", about=about, categories=shown, count=_ARCS, **_QUOTED)
        reply = asker.lists("draft_outline", prompt, _Outline)
        pictures = asker.fitting("picture", reply["pictures"], PictureKind)
        _write(folder / "pictures.yaml", map(_plain, pictures))

        arcs = _arcs(asker, about, shown, asker.fitting("story", reply["stories"], _Story), load_pack(folder))
        _write(folder / "arcs.yaml", map(_plain, arcs))
    load_pack(folder)
    return asker.dropped


def _with_rivals(entities: Sequence[Subject], dropped: list[str]) -> list[Subject]:
    """No name may stand for two entities, and each entity needs another of its category."""
    names = {name_key(entity.name) for entity in entities}
    kept: dict[str, Subject] = {}
    for entity in entities:
        aliases = {name_key(alias): alias for alias in entity.aliases if name_key(alias) not in names}
        names |= aliases.keys()
        kept.setdefault(name_key(entity.name), entity.model_copy(update={"aliases": tuple(aliases.values())}))
    sizes = Counter(entity.category for entity in kept.values())
    alone = [entity for entity in kept.values() if sizes[entity.category] < _FEWEST_RIVALS]
    dropped += [f"entity {entity.name!r}: it has no rival in the category {entity.category!r}." for entity in alone]
    return [entity for entity in kept.values() if entity not in alone]


def _arcs(asker: Drafter, about: str, categories: str, stories: Sequence[_Story], pack: Pack) -> list[Arc]:
    """Each arc is planned on trial, and the model is told what would not plan."""
    example = min(
        (
            arc
            for arc in pack.built_in_arcs
            if arc.changes and any(each.photos and each.links for each in arc.occasions.values())
        ),
        key=lambda arc: len(arc.words),
    )
    values = {"about": about, "categories": categories, "kinds": _kinds(pack), "example": json.dumps(_plain(example))}
    values |= {"pools": ", ".join(pack.pools), **_QUOTED}

    def write(story: _Story) -> Arc | str:
        def planned(reply: dict[str, Any]) -> Arc:
            arc = Arc.model_validate(reply | {"name": story.name})
            if not try_arc(arc, pack):
                raise InputError("It offers no question. Give its series facts with `asks`, or an `ask` section.")
            return arc

        try:
            prompt = pack.prompt("draft_arc", story=f"{story.name}. {story.story}", **values)
            arc: Arc = asker.checked("draft_arc", prompt, Arc, planned)
        except InputError as error:
            return f"arc {story.name!r}: {str(error).removeprefix(f'arc {story.name!r}, ')}"
        return arc

    with ThreadPoolExecutor(_ARCS) as threads:
        written = list(threads.map(write, stories))
    asker.dropped += [each for each in written if isinstance(each, str)]
    return [each for each in written if isinstance(each, Arc)]


def _kinds(pack: Pack) -> str:
    """A line for each kind of picture that an arc may name."""
    lines = []
    for name, kind in (KINDS | pack.pictures).items():
        theme = Theme(identity=name, title="Title", day=date(2024, 5, 1))
        picture = plan_picture(kind if isinstance(kind, PictureKind) else name, theme, random.Random(0))
        sorts = ", ".join(dict.fromkeys(detail.sort for detail in picture.details))
        topics = "; ".join(f"{topic} = {words}" for topic, words in picture.of.topics.items())
        lines.append(f"- {name}{' (can change)' * picture.of.changes}. Topics: {topics}. Sorts: {sorts}.")
    return "\n".join(lines)


def _plain(entry: BaseModel) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude_defaults=True)


def _write(path: Path, entries: Iterable[Any]) -> None:
    """A part without entries gets no file, and the built-in one serves."""
    if data := entries if isinstance(entries, dict) else list(entries):
        path.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120), "utf-8")
