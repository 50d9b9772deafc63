"""From a session's outline, which has true names, to its script, which has anaphors and image markers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from haywright.common.keys import seeded
from haywright.manifests.images import Entity
from haywright.manifests.plans import IMAGE_MARKER, Fact, SessionPlan, Slot, TurnPlan
from haywright.ontology import Pack
from haywright.ontology.names import fold
from haywright.stages.abstract.masking import Mask, mask_text
from haywright.stages.abstract.mentions import find_mentions
from haywright.validators.turns import without_signals


def names_of(entity: Entity) -> tuple[str, ...]:
    """Return every phrase that identifies an entity."""
    return (entity.name, *entity.aliases, *entity.giveaways)


def choose_mask(entity: Entity, category: str | None, pack: Pack, unsaid: Sequence[str], *seed: object) -> Mask:
    """Pick an anaphor from the entity's category, or from a broader one if that would say a name in `unsaid`."""
    own = pack.category(category)
    for kind in (own, pack.category(own.family), pack.category(None)):
        phrases = [phrase for phrase in kind.anaphors if not find_mentions(f"{phrase}, {kind.noun}", unsaid)]
        if phrases:
            break
    anaphor = seeded(*seed, entity.name).choice(phrases or kind.anaphors)
    return Mask(
        names_of(entity),
        anaphor,
        kind.noun,
        kind.plural,
        located=pack.category(entity.category or category).family == "place",
    )


@dataclass(frozen=True)
class Scripter:
    """Hides the entities that one session shows."""

    outline: SessionPlan
    facts: Mapping[str, Fact]
    slots: Mapping[str, Slot]
    masks: Mapping[str, Mask]
    """By entity name."""

    def hide(self, text: str, turn: TurnPlan | None = None) -> str:
        """Replace every hidden name in `text`.

        In the turn that shows it, an entity is its anaphor. In other turns it is in "my photo", and outside the turns
        it is only its kind.
        """
        shown = {self.slots[slot].entity for slot in (turn.slot_ids if turn else ()) if slot in self.slots}
        for slot in (self.slots[slot] for each in self.outline.turns for slot in each.slot_ids if slot in self.slots):
            if slot.free and slot.entity:
                text = without_marked_names(text, [slot.entity])
        literal = [*turn.must_say, *(fact.surface or "" for fact in self._facts(turn))] if turn else []
        for name, mask in self.masks.items():
            others = [other for key, its in self.masks.items() if key != name for other in its.names]
            spoken = mask
            if name not in shown:
                spoken = replace(mask, anaphor=f"the {mask.noun} in my photo", pointing=turn is not None)
            # A planned value such as "in Bergen" must not be taken for the entity's location.
            values = [phrase for phrase in literal if not find_mentions(phrase, mask.names)]
            text = mask_text(text, spoken, [*others, *values])
        return text

    def turn(self, turn: TurnPlan) -> TurnPlan:
        """Return a turn with its names hidden and forbidden. Its markers are placed later, by `with_markers`."""
        planned = turn.sentences or [fact.sentence for fact in self._facts(turn) if fact.sentence]
        sentences = [self.hide(sentence, turn) for sentence in planned]
        names = [name for mask in self.masks.values() for name in mask.names]
        return turn.replace(
            sentences=sentences,
            must_say=[phrase for phrase in dict.fromkeys(turn.must_say) if self.hide(phrase, turn) == phrase],
            must_not_say=list(dict.fromkeys([*turn.must_not_say, *names])),
            direction=turn.direction and self.hide(turn.direction),
            opening=turn.opening and _without_markers(self.hide(turn.opening, turn)),
            request=turn.request and _without_markers(self.hide(turn.request, turn)),
        )

    def with_markers(self, turn: TurnPlan) -> TurnPlan:
        """Put each picture's marker after the sentence that speaks of it, keeping the pictures in order."""
        slot_ids = turn.slot_ids
        if not turn.sentences or " ".join(turn.sentences).count(IMAGE_MARKER) == len(slot_ids):
            return turn
        sentences = list(map(_without_markers, turn.sentences))
        planned = next(plan.sentences for plan in self.outline.turns if plan.id == turn.id)
        planned = planned or [fact.sentence for fact in self._facts(turn) if fact.sentence]
        place = 0
        for slot_id in slot_ids:
            about = {fact.sentence for fact in self._facts(turn) if fact.slot_id == slot_id}
            entity = (self.slots[slot_id].entity if slot_id in self.slots else None) or ""
            names = self.masks[entity].names if entity in self.masks else (entity,)
            speaking = (
                index
                for index in range(place, len(planned))
                if planned[index] in about or find_mentions(planned[index], names)
            )
            place = next(speaking, len(sentences) - 1)
            sentences[place] += f" {IMAGE_MARKER}"
        return turn.replace(sentences=sentences)

    def phrases_to_keep(self, turn: TurnPlan, sentence: str) -> tuple[str, ...]:
        """Return what a rewording of one of the turn's sentences must repeat letter for letter."""
        parts = [part for fact in self._facts(turn) for part in (fact.surface, fact.subject, *fact.cues) if part]
        anaphors = [mask.anaphor.removeprefix("the ") for mask in self.masks.values()]
        return said_in(sentence, [*turn.must_say, *parts, *anaphors])

    def _facts(self, turn: TurnPlan) -> list[Fact]:
        return [self.facts[fact] for fact in turn.fact_ids if fact in self.facts]


def said_in(text: str, phrases: Iterable[str]) -> tuple[str, ...]:
    """Return the parts of `text` that spell one of `phrases` as whole words, each once and in order."""
    lowered = text.lower()
    present = {phrase.lower() for phrase in phrases if phrase.strip() and phrase.lower() in lowered}
    if not present:
        return ()
    longest_first = "|".join(map(re.escape, sorted(present, key=lambda phrase: (-len(phrase), phrase))))
    found = re.findall(rf"(?<!\w)(?:{longest_first})(?!\w)", text, re.IGNORECASE)
    return tuple({fold(part): part for part in found}.values())


def without_marked_names(text: str, names: Iterable[str]) -> str:
    """Return `text` with round brackets in those of `names` that would pass for a marker, such as "<image>"."""
    for name in names:
        if name in text:
            text = text.replace(name, without_signals(name))
    return text


def _without_markers(text: str) -> str:
    return text.replace(f" {IMAGE_MARKER}", "").replace(IMAGE_MARKER, "").strip()
