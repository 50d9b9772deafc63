"""The `topics` stage: decides which entities a benchmark is about."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from haywright.common.errors import InputError
from haywright.common.keys import content_key, seeded
from haywright.common.settings import Settings
from haywright.common.validation import suggest
from haywright.manifests.images import Entity
from haywright.manifests.replies import Usage
from haywright.manifests.tables import ENTITIES
from haywright.models.chat import ChatSettings
from haywright.ontology import Pack, Subject, load_pack, name_key
from haywright.questions.suite import suite_traits
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.shared.sources.candidates import OwnEntity
from haywright.stages.shared.sources.listing import Sources, own_entities
from haywright.stages.topics.sampling import sample_subjects
from haywright.stages.topics.subtopics import ProposeSubtopics

_PAPER_SHARES = {"identification": 0.4, "experience": 0.4, "document": 0.2}


class TopicsSettings(Settings):
    """Which entities to take from the ontology. Sources that bring their own, such as a folder, need none of this."""

    entities: int = Field(
        default=120,
        ge=1,
        description="Entities to search for, rounded up to whole sets of rivals. A larger number only adds.",
    )
    tracks: dict[str, Annotated[float, Field(ge=0)]] = Field(
        default_factory=dict,
        description="Each track's share of the entities; 0 leaves it out. "
        "Unset: identification 0.4, experience 0.4, document 0.2, and equal shares for a pack's own tracks.",
    )
    subtopics: int = Field(
        default=0, ge=0, le=100, description="Subtopics that the writer proposes for each topic, to vary the sessions."
    )


@dataclass(frozen=True, kw_only=True)
class Topics(Stage):
    """Takes the entities that the sources bring, and samples the ontology for the sources that search."""

    name = "topics"
    outputs = (ENTITIES,)

    seed: int = 0
    suite: str = "memlens"
    pack: Path | None = None
    writer: ChatSettings
    crawl: Sources
    topics: TopicsSettings = field(default_factory=TopicsSettings)

    def check(self) -> None:
        pack = load_pack(self.pack)
        for track in self.topics.tracks:
            if track not in (tracks := {topic.track for topic in pack.topics}):
                raise InputError(f"topics.tracks: the ontology has no track {track!r}. {suggest(track, tracks)}")
        if self.topics.subtopics:
            self.writer.check()

    def probe(self) -> Any:
        return content_key(self._own())

    def estimate(self, context: Context) -> Usage | None:
        if not self.topics.subtopics:
            return None
        calls = len({(entity.group, entity.topic) for entity in self._entities(load_pack(self.pack)) if entity.topic})
        return self.writer.usage(calls, calls * 80, calls * self.topics.subtopics * 8)

    def run(self, context: Context) -> None:
        pack = load_pack(self.pack)
        entities = self._entities(pack)
        if self._searches() and len(entities) < self.topics.entities:
            context.note(f"The ontology has {len(entities)} of the {self.topics.entities} entities asked for.")
        context.write(ENTITIES, self._with_subtopics(entities, pack, context) if self.topics.subtopics else entities)

    def _searches(self) -> bool:
        return suite_traits(self.suite).uses_photos and bool(self.crawl.searches)

    def _own(self) -> list[OwnEntity]:
        return own_entities(self.crawl) if suite_traits(self.suite).uses_photos else []

    def _entities(self, pack: Pack) -> list[Entity]:
        own = self._own()
        known = [pack.find(entity.name) for entity in own]
        entities = [_enriched(entity, subject, own) for entity, subject in zip(own, known, strict=True)]
        if self._searches():
            sampled = sample_subjects(pack.topics, self.topics.entities, self.seed, _PAPER_SHARES | self.topics.tracks)
            entities += [_entity(subject) for subject in sampled if subject not in known]
        return entities

    def _with_subtopics(self, entities: list[Entity], pack: Pack, context: Context) -> list[Entity]:
        count = self.topics.subtopics
        topics = list(dict.fromkeys((entity.group, entity.topic) for entity in entities if entity.topic))
        prompts = [pack.prompt("subtopics", count=count, group=group, topic=topic) for group, topic in topics]
        results = context.map(ProposeSubtopics(self.writer, self.seed, count), prompts)
        found = {topic: got.names for topic, got in zip(topics, results, strict=True) if not isinstance(got, Failure)}
        if len(found) < len(topics):
            context.note(f"{len(topics) - len(found)} of {len(topics)} topics got no subtopics from the writer.")
        return [
            entity.replace(subtopics=names, subtopic=seeded(self.seed, entity.name).choice(names))
            if entity.topic and (names := found.get((entity.group, entity.topic)))
            else entity
            for entity in entities
        ]


def _entity(subject: Subject) -> Entity:
    return Entity(
        name=subject.name,
        aliases=list(subject.aliases),
        giveaways=list(subject.giveaways),
        category=subject.category,
        queries=[subject.query or subject.name],
        track=subject.track,
        group=subject.group,
        topic=subject.topic,
    )


def _enriched(own: OwnEntity, subject: Subject | None, everyone: list[OwnEntity]) -> Entity:
    """Keep the source's name and category, and add what the ontology knows."""
    entity = _entity(subject) if subject else Entity(name=own.name, queries=[own.name])
    # Folders `cat` and `kitten` are two entities, whatever the ontology says.
    taken = {name_key(other.name) for other in everyone} if subject else set()
    aliases = [
        *own.aliases,
        *(name for name in (entity.name, *entity.aliases) if subject and name_key(name) not in taken),
    ]
    category = own.category.strip().lower() if own.category else entity.category
    return entity.replace(name=own.name, aliases=list(dict.fromkeys(aliases)), category=category)
