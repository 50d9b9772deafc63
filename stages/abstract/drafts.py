"""From outlines and planned questions to scripts and worded questions, with or without a model's help."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from haywright.common.keys import seeded
from haywright.manifests.images import Entity
from haywright.manifests.plans import Persona, Question, SessionPlan, TurnPlan
from haywright.manifests.tables import (
    ENTITIES,
    FACTS,
    OUTLINES,
    PERSONAS,
    PLANNED_QUESTIONS,
    SCRIPTS,
    SLOTS,
    WORDED_QUESTIONS,
)
from haywright.models.chat import IMAGE_MARKER
from haywright.ontology import Pack
from haywright.questions.suite import suite_traits
from haywright.stages.abstract.checks import safe_sentences, without_secrets
from haywright.stages.abstract.script import Scripter, choose_mask, names_of, said_in, without_marked_names
from haywright.stages.abstract.settings import AbstractSettings
from haywright.stages.abstract.writing import Job
from haywright.stages.base import Context
from haywright.stages.pins import pinned_rows


class Drafts:
    """The plan with its names hidden, and the jobs whose results may improve on its wording."""

    def __init__(self, context: Context, settings: AbstractSettings, pack: Pack, seed: int, *, trusted: bool) -> None:
        self._seed, self._pack = seed, pack
        self._entities = {entity.name: entity for entity in context.read(ENTITIES)}
        self._personas: Mapping[str, Persona] = {persona.id: persona for persona in context.read(PERSONAS)}
        self._questions = context.read(PLANNED_QUESTIONS)
        self._sessions = [
            (scripter, [scripter.turn(turn) for turn in scripter.outline.turns])
            for scripter in _scripters(context, self._entities, pack, seed)
        ]
        choices = ("seed", "writer", "judge", "abstract", "pack.prompts", "pack.categories")
        self._pinned_questions = pinned_rows(context, WORDED_QUESTIONS, PLANNED_QUESTIONS, choices)
        self._pinned_scripts = pinned_rows(context, SCRIPTS, OUTLINES, choices)
        # An entity with a new alias has more to hide.
        before = {entity.name: entity for entity in context.previous(ENTITIES)}
        renamed = {
            name
            for name, now in self._entities.items()
            if name in before and set(names_of(now)) - set(names_of(before[name]))
        }
        for scripter, _ in self._sessions:
            if not renamed.isdisjoint(scripter.masks):
                self._pinned_scripts.pop(scripter.outline.id, None)
        open_to_model = [
            (scripter, turns)
            for scripter, turns in self._sessions
            if _is_open(scripter.outline) and (settings.spares or scripter.outline.spare_rank is None)
            if scripter.outline.id not in self._pinned_scripts
        ]
        self.jobs: list[Job] = []
        if trusted if settings.backgrounds is None else settings.backgrounds:
            self.jobs += [
                self._background_job(scripter)
                for scripter, _ in open_to_model
                if settings.backgrounds or not scripter.outline.reason
            ]
        if settings.reword:
            self.jobs += [
                job for scripter, turns in open_to_model for turn in turns for job in self._fact_jobs(scripter, turn)
            ]
        if trusted if settings.reword is None else settings.reword:
            self.jobs += [
                self._question_job(q)
                for q in self._questions
                if q.kept and suite_traits(q.suite).has_haystack and q.id not in self._pinned_questions
            ]

    def _background_job(self, scripter: Scripter) -> Job:
        outline = scripter.outline
        angles = [
            angle for name in scripter.masks if name in self._entities for angle in self._entities[name].subtopics
        ]
        topic = f"{outline.topic} ({seeded(self._seed, outline.id).choice(angles)})" if angles else outline.topic
        # A writer that is never told a name writes nothing that must be masked.
        shown = ", ".join(f"a certain {mask.noun}" for mask in scripter.masks.values()) or "nothing in particular"
        topic = scripter.hide(topic)
        prompt = self._pack.prompt("background", persona=self._profile(outline), topic=topic, entities=shown)
        return Job(outline.id, "background", prompt)

    def _fact_jobs(self, scripter: Scripter, turn: TurnPlan) -> Iterator[Job]:
        for index, sentence in enumerate(turn.sentences):
            if turn.role == "user" and IMAGE_MARKER not in sentence:
                keep = scripter.phrases_to_keep(turn, sentence)
                persona = self._profile(scripter.outline)
                prompt = self._pack.prompt("reword_fact", persona=persona, keep=_listed(keep), text=sentence)
                secrets = (*turn.must_not_say, *turn.rivals)
                yield Job(_sentence_id(scripter, turn, index), "reword", prompt, sentence, keep, secrets)

    def _question_job(self, question: Question) -> Job:
        # Later lines hold options or events to order, which are never reworded.
        text = self._asked(question).partition("\n")[0]
        keep = said_in(text, [*question.must_say, *question.options, *question.query.values(), *self._entities])
        prompt = self._pack.prompt("reword_question", keep=_listed(keep), text=text)
        answers = (question.answer, question.old_answer or "", *question.acceptable_answers)
        secrets = (*(answer for answer in answers if len(answer) > 1), *question.secrets)  # option A is no secret
        return Job(question.id, "reword", prompt, text, keep, secrets)

    def _asked(self, question: Question) -> str:
        has_stray_marker = question.text.count(IMAGE_MARKER) > len(question.pictures)
        return without_marked_names(question.text, self._entities) if has_stray_marker else question.text

    def _profile(self, outline: SessionPlan) -> str:
        persona = self._personas[outline.persona_id]
        return persona.profile if persona.name in persona.profile else f"{persona.name}. {persona.profile}"

    def scripts(self, written: Mapping[str, str]) -> Iterator[SessionPlan]:
        secrets: dict[str, list[str]] = defaultdict(list)
        for question in self._questions:
            secrets[question.persona_id] += question.secrets
        for scripter, drafts in self._sessions:
            outline = scripter.outline
            if pinned := self._pinned_scripts.get(outline.id):
                yield pinned.replace(spare_rank=outline.spare_rank)
                continue
            turns = [scripter.with_markers(_reworded(scripter, turn, written)) for turn in drafts]
            script = outline.replace(turns=turns, topic=scripter.hide(outline.topic))
            hidden = [phrase for turn in turns for phrase in turn.must_not_say]
            script = script.replace(
                background=outline.background and scripter.hide(outline.background),
                reason=outline.reason and scripter.hide(outline.reason),
                life=outline.life and without_secrets(outline.life, hidden),
            )
            if outline.id in written:
                unsaid = [*hidden, *(rival for turn in turns for rival in turn.rivals)]
                known = f"{self._profile(outline)} {script.topic} AI"
                safe = safe_sentences(written[outline.id], [*unsaid, *secrets[outline.persona_id]], known)
                script = script.replace(background=" ".join(safe[:5]) or None)
            yield script

    def worded_questions(self, written: Mapping[str, str]) -> Iterator[Question]:
        for question in self._questions:
            if pinned := self._pinned_questions.get(question.id):
                yield pinned.replace(rank=question.rank)
                continue
            first, newline, rest = self._asked(question).partition("\n")
            text = written.get(question.id, first) + newline + rest
            labels = question.labels | {"wording": "planned" if written.get(question.id, first) == first else "model"}
            yield question.replace(text=text, labels=labels) if suite_traits(question.suite).has_haystack else question


def _scripters(context: Context, entities: Mapping[str, Entity], pack: Pack, seed: int) -> Iterator[Scripter]:
    facts = {fact.id: fact for fact in context.read(FACTS)}
    slots = {slot.id: slot for slot in context.read(SLOTS)}
    for outline in context.read(OUTLINES):
        stated = [facts[fact].entity for turn in outline.turns for fact in turn.fact_ids if fact in facts]
        shown = {slots[s].entity: slots[s].category for turn in outline.turns for s in turn.slot_ids if s in slots}
        own = [slots[slot] for turn in outline.turns for slot in turn.slot_ids if slot in slots]
        free = {slot.entity for slot in own if slot.free} - {slot.entity for slot in own if not slot.free}
        names = [name for name in dict.fromkeys((*shown, *stated)) if name and name not in free]
        hidden = [entities.get(name) or Entity(name=name) for name in names]
        unsaid = [name for entity in hidden for name in names_of(entity)]
        # The slot's category rules: the plan widens it where the exact one would tell rivals apart.
        masks = {
            entity.name: choose_mask(entity, shown.get(entity.name, entity.category), pack, unsaid, seed, outline.id)
            for entity in hidden
        }
        yield Scripter(outline, facts, slots, masks)


def _is_open(outline: SessionPlan) -> bool:
    """Whether the plan leaves a session's wording to a model: filler has none, and other suites bring their own."""
    return outline.kept and outline.background is None and any(turn.slot_ids or turn.fact_ids for turn in outline.turns)


def _reworded(scripter: Scripter, turn: TurnPlan, written: Mapping[str, str]) -> TurnPlan:
    if not turn.sentences or not _is_open(scripter.outline):
        return turn
    sentences = [written.get(_sentence_id(scripter, turn, index), text) for index, text in enumerate(turn.sentences)]
    wording = "planned" if sentences == turn.sentences else "model"
    return turn.replace(sentences=sentences, details=turn.details | {"wording": wording})


def _sentence_id(scripter: Scripter, turn: TurnPlan, index: int) -> str:
    return f"{scripter.outline.id}/{turn.id}/{index}"


def _listed(phrases: tuple[str, ...]) -> str:
    return ", ".join(f'"{phrase}"' for phrase in phrases) or "(nothing)"
