"""Entities, photos and a `plan` stage for tests that need no pixels."""

from haywright.common.keys import sha256
from haywright.manifests.images import Entity, Image
from haywright.manifests.tables import ENTITIES, IMAGES, PLANNED_QUESTIONS
from haywright.models.chat import ChatSettings
from haywright.models.tokens import TokenSettings
from haywright.ontology import load_pack
from haywright.stages.plan import Plan, PlanSettings
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.suites.memlens.telling import planned_words
from haywright.suites.memlens.trial import imagined
from tests.support.context import MemoryContext


def ontology_entities(every=1):
    """The entities of every nth built-in topic."""
    return [
        Entity(name=subject.name, aliases=list(subject.aliases), category=subject.category, topic=topic.name)
        for topic in load_pack().topics[::every]
        for subject in topic.subjects
    ]


def photographed(folder, entities, photos):
    """A context in which each entity has so many kept photos."""
    context = MemoryContext(folder)
    context.write(ENTITIES, entities)
    context.write(IMAGES, [photo(entity, number) for entity in entities for number in range(photos)])
    return context


def photo(entity, number):
    name = f"{entity.name} {number}"
    return Image(id=name, entity=entity.name, source="test", category=entity.category, sha256=sha256(name.encode()))


def plan_stage(*, seed=0, lengths=(32768,), pack=None, writer=None, vision=None, tokens=None, dialogue=None, **plan):
    return Plan(
        seed=seed,
        suite="memlens",
        lengths=lengths,
        pack=pack,
        writer=writer or ChatSettings(),
        vision=vision,
        tokens=tokens or TokenSettings(),
        dialogue=dialogue or DialogueSettings(),
        plan=PlanSettings(**plan),
    )


def planned(folder, pack=None, photos=3, **settings):
    """A context with a plan for a pack, each of whose entities has photos."""
    entities, _ = imagined(load_pack(pack))
    return photographed(folder / "run", entities, photos).run(plan_stage(pack=pack, **settings))


def asked(plan):
    """The questions that stand."""
    return [question for question in plan.read(PLANNED_QUESTIONS) if question.kept]


def words_of(session):
    """All that a session's plan has the two sides say."""
    return " ".join(planned_words(turn) for turn in session.turns)
