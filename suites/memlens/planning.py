"""Plans the MemLens suite: lives, then the questions that fill the quotas, then the rows that those need."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from haywright.common.errors import InputError
from haywright.common.keys import content_key
from haywright.common.progress import track
from haywright.common.validation import suggest
from haywright.manifests.plans import Persona, Question, Quota, SessionPlan
from haywright.manifests.tables import ENTITIES, IMAGES, OUTLINES, PLANNED_QUESTIONS
from haywright.ontology import load_pack
from haywright.ontology.arcs import ANY_PHOTO, Arc
from haywright.questions.gallery import Gallery
from haywright.stages.base import Context
from haywright.stages.shared.plan_settings import QUESTIONS_PER_PERSONA, PlanSettings
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.stages.shared.session_costs import EVIDENCE_SHARE, Costs
from haywright.suites.memlens import mix
from haywright.suites.memlens.filler import fillers
from haywright.suites.memlens.library import Library
from haywright.suites.memlens.looking_closer import shared_photos, with_photo_questions
from haywright.suites.memlens.own_subtypes import proposed
from haywright.suites.memlens.photo_reading import read_photos
from haywright.suites.memlens.pins import YEARS, refilled, surviving
from haywright.suites.memlens.rows import life_rows
from haywright.suites.memlens.selection import Selection, needed
from haywright.suites.memlens.subtypes import SUBTYPES
from haywright.suites.memlens.telling import LifeRules
from haywright.suites.memlens.trial import imagined, try_arc
from haywright.suites.memlens.world import World
from haywright.suites.memlens.year import Year, YearPlanner

log = logging.getLogger(__name__)

# A life has at least one picture for so many tokens of the longest history.
_TOKENS_PER_PICTURE = 3000
# A life offers about so many times the questions that it is asked, which leaves a choice.
_CHOICE = 1.6
_FRUITLESS_LIVES = 3


class Planning:
    """One run of the planner."""

    def __init__(self, request: PlanRequest) -> None:
        self._request, self._settings, self._pack = request, request.plan, load_pack(request.pack)
        settings, pack = self._settings, self._pack
        self._library, self._costs = Library.of(pack), Costs(request.dialogue, request.tokens)
        self._subtypes = {(kind := mix.subtype_of(name)).subtype: kind for name in settings.mix or SUBTYPES}
        shape = (settings.exchanges, settings.rivals, settings.difficulty, request.tokens.image_tokens)
        self._rules = LifeRules(request.seed, *shape, pack.pools, pack.pictures)
        own = [pack.digests.get(part) for part in ("arcs", "attributes", "personas", "pictures")]
        self._basis = content_key(
            request.seed, settings.year, settings.exchanges, settings.rivals, settings.difficulty, own
        )
        self._lacking: Counter[str] = Counter()
        self._years: dict[int, Year] = {}
        """By number, every life that was ever planned on this basis."""

    def check(self) -> None:
        for fault in self._faults([arc for arc in self._library.own if arc not in self._pack.attribute_arcs]):
            raise InputError(fault)

    def _faults(self, arcs: Sequence[Arc]) -> Iterator[str]:
        gallery = Gallery(*imagined(self._pack), self._pack) if arcs else None
        for arc in arcs:
            try:
                try_arc(arc, self._pack, gallery, needs_photos=False)
            except InputError as error:
                yield f"{self._pack.file_of(arc)}, {error}"

    def sketch(self) -> dict[str, list[Any]]:
        """By table name, what these settings give if every entity of the pack has photos. For estimates."""
        entities, images = imagined(self._pack)
        rows, _ = self._plan(Gallery(entities, images, self._pack), None)
        return {ENTITIES.name: entities, **rows.by_name()}

    def run(self, context: Context) -> PlanRows:
        gallery = Gallery(context.read(ENTITIES), context.read(IMAGES), self._pack)
        self._note_faults_of_pack(context, gallery)
        for year in context.previous(YEARS):
            if year.basis == self._basis:
                self._years[year.number] = refilled(year, gallery)
                for slot in self._years[year.number].slots:
                    if slot.sha256:
                        gallery.use(slot.sha256, year.number)
        rows, selection = self._plan(gallery, context)
        for subtype, wanted in self._quotas().items():
            if (planned := len(selection.chosen[subtype])) < wanted:
                context.shortfall(
                    f"Planned {planned} of {wanted} {subtype} questions: {self._why(subtype, selection)}."
                )
        context.write(YEARS, self._years.values())
        return rows

    def _quotas(self) -> dict[str, int]:
        """What the lives of an earlier release leave to be planned."""
        held = Counter(question.subtype for question in self._request.earlier.questions if question.kept)
        return {name: wanted - held[name] for name, wanted in mix.quotas(self._settings).items() if wanted > held[name]}

    def _plan(self, gallery: Gallery, context: Context | None) -> tuple[PlanRows, Selection]:
        # A life that is planned afresh may reuse ids, but owes nothing to the last plan.
        last_run = context if self._years else None
        before = last_run.previous(PLANNED_QUESTIONS) if last_run else []
        years, selection = self._choose(gallery, context, before)
        ranked = [q.replace(rank=rank) for chosen in selection.chosen.values() for rank, q in enumerate(chosen)]
        asked = defaultdict(list)
        for question in ranked:
            asked[question.persona_id].append(question)
        once_asked = {question.id for question in before}
        rows = PlanRows(questions=ranked, quotas=self._quota_rows())
        planned_before = {session.id for session in last_run.previous(OUTLINES)} if last_run else set()
        for year in (year for year in years if year.persona.id in asked):
            filler = self._filler(self._world(year.number), year)
            self._years[year.number] = self._years[year.number].replace(filler=filler)
            pictures = max(self._request.lengths) / _TOKENS_PER_PICTURE
            life = life_rows(year.replace(filler=filler), asked[year.persona.id], pictures, planned_before)
            rows.personas += life.personas
            rows.sessions += life.sessions
            rows.slots += life.slots
            rows.facts += life.facts
            rows.questions += [
                question for question in year.questions if question.id in once_asked and not question.kept
            ]
        for persona in self._request.earlier.personas:
            rows.sessions += self._filler_for_earlier(persona)
        return rows, selection

    def _choose(
        self, gallery: Gallery, context: Context | None, before: Iterable[Question]
    ) -> tuple[list[Year], Selection]:
        """Unless `plan.personas` is set, lives are added for as long as they help with a quota that is short."""
        settings, quotas, first = self._settings, self._quotas(), len(self._request.earlier.personas)
        targets = {subtype: wanted + math.ceil(wanted * settings.spare_share) for subtype, wanted in quotas.items()}
        selection = Selection(self._subtypes, self._fits, self._rules.level)
        count = settings.personas or math.ceil(sum(quotas.values()) / QUESTIONS_PER_PERSONA)
        lives = {question.persona_id for question in before}
        if not settings.personas:
            count = max(
                [count, *(number - first + 1 for number, year in self._years.items() if year.persona.id in lives)]
            )
        years = self._lives(range(first, first + count * bool(quotas)), gallery, context)
        for year in years:
            selection.add(year)
        selection.keep(before, targets)
        selection.fill(targets)

        def missing() -> int:
            return sum(max(0, wanted - len(selection.chosen[subtype])) for subtype, wanted in quotas.items())

        fruitless = 0
        while (short := missing()) and not settings.personas and fruitless < _FRUITLESS_LIVES:
            years += self._lives(range(first + len(years), first + len(years) + 1), gallery, context)
            selection.add(years[-1])
            selection.fill(targets)
            fruitless = fruitless + 1 if missing() == short else 0
        # A life that gave nothing is not pinned, so that it is planned afresh once there are more photos.
        used = {question.persona_id for chosen in selection.chosen.values() for question in chosen} | lives
        self._years = {number: year for number, year in self._years.items() if year.persona.id in used or year.filler}
        return years, selection

    def _world(self, number: int) -> World:
        return World.of(self._request.seed, number, self._pack.personas, self._settings.year)

    def _lives(self, numbers: range, gallery: Gallery, context: Context | None) -> list[Year]:
        """These lives as they stand, of which those that are not pinned are planned now."""
        weights, request = mix.weights(self._settings), self._request
        per_weight = _CHOICE * QUESTIONS_PER_PERSONA / sum(weights.values())
        planners = [YearPlanner(self._world(n), gallery, self._rules) for n in numbers if n not in self._years]
        for planner in track(planners, "planning lives"):
            planner.plan(
                self._library, {name: weight * per_weight for name, weight in weights.items() if name in SUBTYPES}
            )
            self._lacking.update(map(str, planner.lacking.values()))
            log.info(
                "Life %d has the arcs: %s", planner.world.number, ", ".join(each.arc.name for each in planner.tellings)
            )
        shared = [shared_photos(planner) for planner in planners]
        photos = [(photo.slot.sha256 or "", photo.name) for own in shared for photo in own]
        vision = request.vision if request.vision and request.vision.trusted else None
        readings = read_photos(context, vision, self._pack.prompts, photos, request.tokens) if context else {}
        for planner, own in zip(planners, shared, strict=True):
            self._years[planner.world.number] = with_photo_questions(
                planner.year(self._basis, self._library), planner, own, readings
            )
        return [self._with_own_subtypes(surviving(self._years[number], gallery)) for number in numbers]

    def _with_own_subtypes(self, year: Year) -> Year:
        own = (proposed(path, mix.subtype_of(path), year) for path in self._settings.mix if path not in SUBTYPES)
        return year.replace(questions=[*year.questions, *(question for each in own for question in each)])

    def _fits(self, question: Question, sessions: Mapping[str, SessionPlan]) -> bool:
        return self._costs.most(sessions[name] for name in needed(question)) <= EVIDENCE_SHARE * min(
            self._request.lengths
        )

    def _filler(self, world: World, year: Year) -> list[SessionPlan]:
        """The life's pinned filler, and more until it alone fills the pool even if every turn comes out short."""
        filler, wanted = list(year.filler), self._request.dialogue.pool * max(self._request.lengths)
        tokens, taken = self._costs.least(filler), {key for each in filler for key in (each.id, each.date)}
        more = islice(fillers(world, year, self._library.everyday, self._rules), len(filler), None)
        while tokens < wanted:
            if taken.isdisjoint(((session := next(more)).id, session.date)):
                filler.append(session)
                tokens += self._costs.least([session])
        return filler

    def _filler_for_earlier(self, persona: Persona) -> Sequence[SessionPlan]:
        """Such a life has no world, so it gets only the chats that assume nothing."""
        world = replace(self._world(0), id=persona.id, traits=frozenset(), names={"me": persona.name.split()[0]})
        year = Year(
            basis="",
            number=0,
            persona=persona,
            claims=[],
            periods=[],
            away=[],
            sessions=[],
            slots=[],
            facts=[],
            questions=[],
        )
        return [session.replace(spare_rank=rank) for rank, session in enumerate(self._filler(world, year))]

    def _quota_rows(self) -> list[Quota]:
        quotas = mix.quotas(self._settings)
        return [Quota(type=self._subtypes[name].type, subtype=name, wanted=count) for name, count in quotas.items()]

    def _why(self, subtype: str, selection: Selection) -> str:
        if subtype in selection.too_long:
            return (
                f"their evidence could take over {EVIDENCE_SHARE:.0%} of {min(self._request.lengths):,} tokens. "
                "Raise the shortest of lengths, or lower plan.exchanges, plan.rivals, tokens.image_tokens "
                "or the words of a turn"
            )
        lack = "".join(f"; most of all, arcs lacked {what}" for what, _ in self._lacking.most_common(1))
        return f"the lives offer no more{lack}. Add photos of more entities, raise plan.personas, or change plan.mix"

    def _note_faults_of_pack(self, context: Context, gallery: Gallery) -> None:
        """Not errors in `check`, since a source may bring categories that the pack does not list."""
        pack = self._pack
        known = {"landmark", ANY_PHOTO, *pack.categories, *(category.family for category in pack.categories.values())}
        known |= {topic.name.lower() for topic in pack.topics}
        known |= {kind.lower() for each in gallery.entities.values() for kind in (each.category, each.topic) if kind}
        for arc in pack.arcs:
            for kind in {kind.lower() for series in arc.series.values() for kind in series.photos} - known:
                context.note(f"{self._request.pack}, {arc.name}: there is no category {kind!r}. {suggest(kind, known)}")
        # An entry of `attributes` that gives nothing is passed over, where an arc that does is an error.
        for fault in self._faults(pack.attribute_arcs):
            context.note(f"{fault} It is left out.")
        if self._settings.proposals not in (0, PlanSettings().proposals):
            context.note("plan.proposals has no effect. To have a model write arcs for a subject, run `init --about`.")
