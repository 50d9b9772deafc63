"""What the writers are told of each picture, and what the judge is asked about it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from haywright.common.keys import content_key
from haywright.manifests.documents import DocumentSpec
from haywright.manifests.images import Entity
from haywright.manifests.plans import SessionPlan, Slot
from haywright.ontology import Pack
from haywright.stages.shared.scene import SharedPicture
from haywright.validators.turns import Choice, find_phrases, without_signals

_MOST_RIVALS = 4
_MOST_FIELDS_ASKED = 3
_LONGEST_CONTENT = 1500


class Album:
    """Every slot of the plan, so that a picture can be set beside its rivals."""

    def __init__(self, slots: Iterable[Slot], entities: Iterable[Entity], pack: Pack) -> None:
        self._slots = {slot.id: slot for slot in slots}
        self._entities = {entity.name: entity for entity in entities}
        self._pack = pack
        self._subjects: dict[str | None, set[str]] = defaultdict(set)
        self._printed: dict[tuple[str, str, str], set[str]] = defaultdict(set)
        for slot in self._slots.values():
            if slot.document:
                for field in slot.document.fields:
                    self._printed[slot.persona_id, slot.document.template, field.name].add(field.text)
            elif slot.entity:
                self._subjects[slot.category].add(slot.entity)
        for entity in self._entities.values():
            self._subjects[entity.category].add(entity.name)

    def pictures(self, plan: SessionPlan) -> Mapping[str, SharedPicture]:
        """The session's pictures by slot."""
        secrets = {secret for turn in plan.turns for secret in turn.must_not_say}
        placed = [(place, self._slots[slot]) for place, turn in enumerate(plan.turns) for slot in turn.slot_ids]
        return {
            slot.id: self._document(slot, slot.document, place, secrets)
            if slot.document
            else self._photo(slot, place, secrets)
            for place, slot in placed
        }

    def _photo(self, slot: Slot, place: int, secrets: set[str]) -> SharedPicture:
        own = self._pack.category(slot.category)
        # A kind may itself be the secret, as when the entity is "bridge".
        nouns = (own.noun, self._pack.category(own.family).noun)
        kind = next((noun for noun in nouns if not find_phrases(noun, secrets)), self._pack.category(None).noun)
        picture = SharedPicture(slot.shown_as or f"a photo of {_one(kind)}", kind)
        if slot.free:
            return replace(picture, content=without_signals(slot.entity or ""))
        # The subject's name is a secret even where a question asks only for a detail.
        unsaid = (f"which {kind} it is, and whatever would tell", slot.withheld)
        picture = replace(picture, withheld="; ".join(filter(None, unsaid)))
        if not slot.entity:
            return picture
        entity = self._entities.get(slot.entity) or Entity(name=slot.entity)
        rivals = _rivals(self._subjects[slot.category], entity.name, secrets, slot.id)
        question = f"What does the picture in message {place + 1} show?"
        return replace(
            picture,
            names=(entity.name, *entity.aliases, *entity.giveaways),
            choices=tuple(_choice(question, entity.name, rivals, place)),
        )

    def _document(self, slot: Slot, document: DocumentSpec, place: int, secrets: set[str]) -> SharedPicture:
        kind = document.template.replace("_", " ")
        kind = "picture" if find_phrases(kind, secrets) else kind
        picture = SharedPicture(slot.shown_as or _one(kind), kind)
        if slot.free:
            lines = list(dict.fromkeys([document.title, *_legible(document)]))
            while len(lines) > 1 and sum(map(len, lines)) > _LONGEST_CONTENT:
                lines.pop()
            return replace(picture, content=without_signals("; ".join(lines)))
        choices: list[Choice] = []
        for field in document.fields:
            # A field with no label cannot be asked for, and is guarded word for word instead.
            if field.label and field.text in secrets and len(choices) < _MOST_FIELDS_ASKED:
                others = self._printed[slot.persona_id, document.template, field.name]
                question = f'What does the picture in message {place + 1} give for "{field.label}"?'
                choices += _choice(question, field.text, _rivals(others, field.text, secrets, slot.id), place)
        withheld = slot.withheld or "any name, figure or other detail in it, and where anything is in it"
        return replace(picture, withheld=withheld, choices=tuple(choices))


def _legible(document: DocumentSpec) -> Iterator[str]:
    """A figure with no label means nothing away from its place on the page, so it is left out."""
    for field in document.fields:
        if field.label:
            yield f"{field.label}: {field.text}"
        elif any(map(str.isalpha, field.text)):
            yield field.text


def _rivals(others: set[str], answer: str, secrets: set[str], seed: str) -> tuple[str, ...]:
    """Those that the session also keeps secret are the plan's own rivals, so they come first."""
    planned = sorted((others & secrets) - {answer})
    return tuple(_shuffled(planned or sorted(others - {answer})[: 10 * _MOST_RIVALS], seed)[:_MOST_RIVALS])


def _choice(question: str, answer: str, rivals: Sequence[str], place: int) -> Iterator[Choice]:
    if rivals:
        yield Choice(question, answer, tuple(_shuffled([answer, *rivals], question)), place)


def _shuffled(options: Iterable[str], seed: str) -> list[str]:
    return sorted(options, key=lambda option: content_key(seed, option))


def _one(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
