"""Plans the MemLens suite."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from haywright.common.errors import InputError
from haywright.common.keys import content_key
from haywright.common.validation import suggest
from haywright.manifests.images import Entity, Image
from haywright.manifests.plans import Question, Quota, SessionPlan
from haywright.manifests.records import Table
from haywright.manifests.replies import Usage
from haywright.manifests.tables import ENTITIES, FACTS, IMAGES, OUTLINES, PERSONAS, PLANNED_QUESTIONS, QUOTAS, SLOTS
from haywright.ontology import Pack, load_pack
from haywright.ontology.attributes import Attributes
from haywright.questions.gallery import Gallery
from haywright.stages.base import Context
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.stages.shared.session_costs import EVIDENCE_SHARE, Costs
from haywright.suites.memlens import mix
from haywright.suites.memlens.details import Detail, ReadDetail
from haywright.suites.memlens.filler import fillers
from haywright.suites.memlens.life import Life
from haywright.suites.memlens.photo_details import wants_details, with_details
from haywright.suites.memlens.pins import STORYLINES
from haywright.suites.memlens.planner import Planner, make_lives
from haywright.suites.memlens.proposals import MOST_TOKENS, Propose, proposal_prompts, with_proposals
from haywright.suites.memlens.storyline import Storyline

# A life has at least one picture for so many tokens of the longest history.
_TOKENS_PER_PICTURE = 3000
_PROMPT_TOKENS = 900


class Planning:
    """One run of the planner."""

    def __init__(self, request: PlanRequest) -> None:
        self.seed, self.lengths, self.pack, self.plan = request.seed, request.lengths, request.pack, request.plan
        self.writer, self.vision, self.earlier = request.writer, request.vision, request.earlier
        self.tokens, self.dialogue = request.tokens, request.dialogue

    def check(self) -> None:
        mix.weights(self.plan)
        pack = load_pack(self.pack)
        for screen in pack.attributes.screens:
            if screen.template not in ("app_screen", "chat_screen", *pack.documents):
                raise InputError(
                    f"{self.pack}, screens.{screen.name}: there is no template {screen.template!r}. "
                    "Use app_screen or chat_screen, or add it to the pack's documents.yaml."
                )

    def estimate(self, context: Context) -> Usage | None:
        if not (self.writer.trusted and self.plan.proposals):
            return None
        kinds = {entity.category for entity in context.read(ENTITIES)} or load_pack(self.pack).categories
        return self.writer.usage(len(kinds), len(kinds) * _PROMPT_TOKENS, len(kinds) * MOST_TOKENS // 2)

    def sketch(self) -> dict[str, list[Any]]:
        """By table name, what these settings give if every entity of the pack has photos. For estimates."""
        pack = load_pack(self.pack)
        entities, images = _imagined(pack)
        words, lives = pack.attributes, make_lives(self.seed, self.plan, pack.personas)
        planner = Planner(self.seed, self.plan, "", lives, Gallery(entities, images, pack), words, ())
        tables = self._tables(planner, planner.asked(mix.quotas(self.plan)), lives)
        return {ENTITIES.name: entities, **{table.name: rows for table, rows in tables.items()}}

    def run(self, context: Context) -> PlanRows:
        settings, pack = self.plan, load_pack(self.pack)
        gallery = Gallery(context.read(ENTITIES), context.read(IMAGES), pack)
        self._note_unknown_kinds(context, pack, gallery)
        words = pack.attributes
        basis = content_key(self.seed, words, pack.personas, settings.rivals, settings.exchanges, settings.year)
        if self.writer.trusted and settings.proposals:
            prompts = proposal_prompts(gallery, pack, words, settings.proposals)
            words = with_proposals(context, Propose(self.writer, self.seed), prompts, words)
        lives, quotas = make_lives(self.seed, settings, pack.personas), mix.quotas(settings)
        held = Counter(question.subtype for question in self.earlier.questions if question.kept)
        quotas = {subtype: wanted - held[subtype] for subtype, wanted in quotas.items() if wanted > held[subtype]}
        planner = Planner(self.seed, settings, basis, lives, gallery, words, context.previous(STORYLINES))
        asked = self._with_details(context, planner.asked(quotas), lives, gallery, pack, words)

        tables = self._tables(planner, asked, lives)
        for subtype, wanted in quotas.items():
            questions = [question for question in tables[PLANNED_QUESTIONS] if question.subtype == subtype]
            self._report(context, subtype, wanted, questions, planner.lacking.get(subtype))
        context.write(STORYLINES, planner.storylines)
        for persona in self.earlier.personas:
            life = Life(0, persona.id, lives[0].profile, lives[0].start)
            tables[OUTLINES] += self._spares(life, [], words.topics())
        return PlanRows(*(tables[each] for each in (PERSONAS, OUTLINES, SLOTS, FACTS, PLANNED_QUESTIONS, QUOTAS)))

    def _note_unknown_kinds(self, context: Context, pack: Pack, gallery: Gallery) -> None:
        """Not an error in `check`, since a source may bring categories that the pack does not list."""
        known = {"landmark", *pack.categories, *(category.family for category in pack.categories.values())}
        known |= {entity.category for entity in gallery.entities.values() if entity.category}
        for kind, place in pack.attributes.kinds().items():
            if kind not in known:
                context.note(f"{self.pack}, {place}: applies_to names no category {kind!r}. {suggest(kind, known)}")

    def _tables(
        self, planner: Planner, asked: dict[str, list[Storyline]], lives: Sequence[Life]
    ) -> dict[Table[Any], list[Any]]:
        told, outlines = self._with_spares(planner, asked, lives)
        kinds, quotas = mix.SUBTYPES, mix.quotas(self.plan)
        return {
            PERSONAS: [lives[number].persona() for number in sorted({storyline.persona for storyline in told})],
            SLOTS: [slot for storyline in told for slot in storyline.slots],
            FACTS: [fact for storyline in told for fact in storyline.facts],
            OUTLINES: outlines,
            PLANNED_QUESTIONS: [question for storylines in asked.values() for question in self._ranked(storylines)],
            QUOTAS: [Quota(type=kinds[name].type, subtype=name, wanted=count) for name, count in quotas.items()],
        }

    def _with_spares(
        self, planner: Planner, asked: dict[str, list[Storyline]], lives: Sequence[Life]
    ) -> tuple[list[Storyline], list[SessionPlan]]:
        """Every storyline that may be written, and the outlines of those and of the filler."""
        told = [storyline for storylines in asked.values() for storyline in storylines]
        outlines = [session for storyline in told for session in storyline.sessions]
        # The pack's own topics, since proposals change as categories are added.
        topics = load_pack(self.pack).attributes.topics()
        pictures: Counter[int] = Counter()
        for storyline in told:
            pictures[storyline.persona] += len(storyline.slots)
        for number, shown in sorted(pictures.items()):
            haystack = self._haystack(planner, lives[number], shown)
            outlines += self._spares(lives[number], haystack, topics)
            told += haystack
        return told, outlines

    def _with_details(
        self,
        context: Context,
        asked: dict[str, list[Storyline]],
        lives: Sequence[Life],
        gallery: Gallery,
        pack: Pack,
        words: Attributes,
    ) -> dict[str, list[Storyline]]:
        if self.vision is None or not self.vision.trusted or "previnfo" not in asked:
            return asked
        photos = [
            (slot.sha256, gallery.entities[slot.entity].phrase)
            for storyline in filter(wants_details, asked["previnfo"])
            for slot in storyline.slots
            if slot.sha256 and slot.entity
        ]
        worker = ReadDetail(self.vision, self.tokens, pack.prompts["spot_detail"], pack.prompts["confirm_detail"])
        details = {
            sha256: (read.thing, read.colour)
            for (sha256, _), read in zip(photos, context.map(worker, photos), strict=True)
            if isinstance(read, Detail) and read.thing
        }
        if photos:
            context.note(
                f"The vision model read and confirmed a detail in {len(details)} of {len(dict(photos))} photos."
            )
        detailed = [
            with_details(storyline, details, lives[storyline.persona], gallery, words)
            if wants_details(storyline)
            else storyline
            for storyline in asked["previnfo"]
        ]
        return {**asked, "previnfo": detailed}

    def _ranked(self, storylines: Sequence[Storyline]) -> Iterator[Question]:
        """One question of each variant comes first, so that the smallest quota is as varied as it can be."""
        costs, room = Costs(self.dialogue, self.tokens), EVIDENCE_SHARE * min(self.lengths)
        firsts: dict[str, Question] = {}
        rest = []
        for storyline in storylines:
            for question in storyline.questions:
                needed = (session for session in storyline.sessions if session.id not in question.excluded_session_ids)
                if costs.most(needed) > room:
                    question = question.rejected("evidence_too_long")
                if not question.kept or firsts.setdefault(storyline.variant, question) is not question:
                    rest.append(question)
        return (question.replace(rank=rank) for rank, question in enumerate((*firsts.values(), *rest)))

    def _report(self, context: Context, subtype: str, wanted: int, ranked: list[Question], lacking: str | None) -> None:
        planned = sum(question.kept for question in ranked)
        if planned >= wanted:
            return
        if any("evidence_too_long" in question.reasons for question in ranked):
            why = (
                f"their evidence could take over {EVIDENCE_SHARE:.0%} of {min(self.lengths):,} tokens. "
                "Raise the shortest of lengths, or lower plan.exchanges, plan.rivals, tokens.image_tokens "
                "or the words of a turn"
            )
        else:
            why = f"more would need {lacking}. Add photos of more entities, raise plan.personas, or change plan.mix"
        context.shortfall(f"Planned {planned} of {wanted} {subtype} questions: {why}.")

    def _haystack(self, planner: Planner, life: Life, pictures: int) -> list[Storyline]:
        more, found = planner.haystack(life), []
        while pictures < max(self.lengths) / _TOKENS_PER_PICTURE and (storyline := next(more, None)):
            found.append(storyline)
            pictures += len(storyline.slots)
        return found

    def _spares(self, life: Life, haystack: Sequence[Storyline], topics: Sequence[str]) -> list[SessionPlan]:
        """The haystack and, in turn with it, enough filler for the pool even if every turn comes out short."""
        costs, filler, tokens = Costs(self.dialogue, self.tokens), [], 0.0
        for session in fillers(self.seed, life, topics, self.plan.exchanges):
            filler.append(session)
            tokens += costs.least([session])
            if tokens >= self.dialogue.pool * max(self.lengths):
                break
        pictured = [session for storyline in haystack for session in storyline.sessions]
        mixed = [session for pair in zip_longest(filler, pictured) for session in pair if session]
        return [session.replace(spare_rank=rank) for rank, session in enumerate(mixed)]


def _imagined(pack: Pack) -> tuple[list[Entity], list[Image]]:
    entities = [
        Entity(name=subject.name, category=subject.category, topic=topic.name)
        for topic in pack.topics
        for subject in topic.subjects
    ]
    names = [(entity.name, f"{entity.name} {number}") for entity in entities for number in range(2)]
    return entities, [Image(id=name, entity=entity, source="", sha256=name) for entity, name in names]
