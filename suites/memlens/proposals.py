"""A strong writer proposes attributes and events that fit a category. Code keeps the values and the answers."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from haywright.manifests.records import Record
from haywright.models.chat import Chat, Message, Request
from haywright.ontology import Pack
from haywright.ontology.attributes import About, Attribute, Attributes, Event
from haywright.questions.gallery import Gallery
from haywright.stages.base import Context, Failure
from haywright.stages.writer_worker import WriterWorker

AnyAbout = TypeVar("AnyAbout", bound=About)

MOST_TOKENS = 2000
_KINDS = {
    "first name": "names",
    "surname": "surnames",
    "city": "cities",
    "language": "languages",
    "number": "##",
    "code": "@##",
}


class ProposedAttribute(Record):
    name: str
    values: str
    sentences: list[str]
    questions: list[str]
    topics: list[str]


class ProposedEvent(Record):
    name: str
    did: str
    do: str
    topics: list[str]


class Proposal(Record):
    attributes: list[ProposedAttribute]
    events: list[ProposedEvent]


@dataclass(frozen=True)
class Propose(WriterWorker[str, Proposal]):
    """Sends one category's prompt."""

    name = "propose"
    result = Proposal

    def ask(self, prompt: str, chat: Chat) -> Proposal:
        request = Request((Message("user", prompt),), "propose", MOST_TOKENS, seed=self.seed)
        return chat.complete_json(request, Proposal)


def proposal_prompts(gallery: Gallery, pack: Pack, words: Attributes, count: int) -> dict[str, str]:
    """A prompt for each category that has rivals."""
    members = defaultdict(list)
    for entity in gallery.entities.values():
        members[entity.category].append(entity)
    prompts = {}
    for name, entities in members.items():
        if name is None or len(entities) < 2:
            continue
        category = pack.category(name)
        taken = [entry.sentences[0] for entry in words.attributes if entities[0].fits(entry.applies_to)]
        taken += [entry.did for entry in words.events if entities[0].fits(entry.applies_to)]
        prompts[name] = pack.prompt(
            "propose_attributes",
            noun=category.noun,
            plural=category.plural,
            examples=" and ".join(entity.phrase for entity in entities[:2]),
            count=count,
            kinds=", ".join(_KINDS),
            taken="; ".join(taken).replace("{entity}", "ENTITY").replace("{value}", "VALUE"),
        )
    return prompts


def with_proposals(context: Context, worker: Propose, prompts: dict[str, str], words: Attributes) -> Attributes:
    """Add the proposals that fit their slots, and say how many did not."""
    attributes, events, refused = list(words.attributes), list(words.events), 0
    for category, proposal in zip(prompts, context.map(worker, list(prompts.values())), strict=True):
        if isinstance(proposal, Failure):
            context.note(f"The writer proposed nothing usable for {category!r}; the pack's attributes serve instead.")
            continue
        refused += sum(not _add(attributes, Attribute, proposed, category) for proposed in proposal.attributes)
        refused += sum(not _add(events, Event, proposed, category) for proposed in proposal.events)
    if refused:
        context.note(f"{refused} proposed attributes and events were left out as malformed or repeated.")
    return words.model_copy(update={"attributes": tuple(attributes), "events": tuple(events)})


def _add(entries: list[AnyAbout], shape: type[AnyAbout], proposed: BaseModel, category: str) -> bool:
    fields = proposed.model_dump()
    if re.search(r"[\d<>{}]", " ".join(map(str, fields.values()))):
        return False
    fields = {
        name: _slotted(value) if isinstance(value, str) else list(map(_slotted, value))
        for name, value in fields.items()
    }
    if "values" in fields:
        fields["values"] = _KINDS.get(fields["values"].strip().lower(), "")
    try:
        entry = shape.model_validate({**fields, "applies_to": [category]})
    except ValidationError:
        return False
    # Two entries with one meaning would let a life answer the same question twice.
    if any(entry.name == other.name or _wording(entry) & _wording(other) for other in entries):
        return False
    entries.append(entry)
    return True


def _slotted(text: str) -> str:
    return re.sub(r"(?:\b(?:[Tt]he|[Aa]n?) )?ENTITY", "{entity}", text).replace("VALUE", "{value}")


def _wording(entry: About) -> set[str]:
    return {text.casefold() for text in (*getattr(entry, "questions", ()), getattr(entry, "do", "")) if text}
