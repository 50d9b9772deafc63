"""Plans one BEAM conversation: a narrative, its sub-plans, the planted facts and the questions."""

import math
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from haywright.common.keys import seeded, short_id
from haywright.manifests.images import Entity
from haywright.manifests.plans import Fact, Persona, Question, SessionPlan, Slot, TurnPlan
from haywright.ontology.records import Profile
from haywright.questions.solutions import ConversationPlan
from haywright.suites.beam.abilities import ABILITIES, solve
from haywright.suites.beam.domains import DomainName, Project, load_domain
from haywright.suites.beam.event_ordering import setback_beat
from haywright.suites.beam.information_extraction import ADVISER, PHOTO, adviser_beat, photo_beat
from haywright.suites.beam.multi_session_reasoning import EFFORT
from haywright.suites.beam.story import DAY, Beat, Probe, ProjectPart, Story, amounts, listed, spelled
from haywright.suites.beam.talk import Talk
from haywright.suites.beam.views import FOLLOW_UP, MAIN, REPLY, BeamFact, BeamLabels, BeamPersona, BeamSession, BeamTurn

PROJECT_DAYS = 180
MOST_SPARES_PER_PROJECT = 50_000  # a third of the minutes in which a session can start
_FEWEST_SESSIONS = 4  # the longest probe has four beats
_SETBACK_CHANCE = 0.2
_DIRECTIONS = {
    MAIN: "Make the message about this one point.",
    FOLLOW_UP: "Ask a follow-up question about the assistant's last answer.",
    REPLY: "Answer the assistant's question first, then ask about the next step.",
}

PhotoPicker = Callable[[str], tuple[Entity, str]]
"""From a slot's id to an entity and the sha256 of a picture of it."""


@dataclass(frozen=True)
class BeamShape:
    projects: int
    exchanges: int
    questions_per_ability: int
    spare_sessions: int


def plan_conversation(
    seed: int,
    number: int,
    profile: Profile,
    domain: DomainName,
    shape: BeamShape,
    photos: PhotoPicker | None = None,
    earlier: Container[str] = (),
) -> ConversationPlan:
    """More spare sessions only add to a plan: everything else stays as it was.

    The facts of a persona in `earlier` were planned by an earlier release, so its spare sessions state none.
    """
    planner = _BeamPlanner(seed, number, profile, domain, shape, photos)
    return planner.plan(spare_facts=planner.id not in earlier)


class _BeamPlanner:
    def __init__(
        self, seed: int, number: int, profile: Profile, domain: DomainName, shape: BeamShape, photos: PhotoPicker | None
    ) -> None:
        self.id, self.number, self.shape, self.photos = short_id("persona", "beam", seed, number), number, shape, photos
        self.random = random = seeded(self.id)
        material = load_domain(domain)
        projects = random.sample(material.projects, len(material.projects))[: shape.projects]
        names = [name for name in material.names if name not in profile.name]
        people = dict(zip(random.sample(names, 4), random.sample(material.relations, 4), strict=True))
        self.story = Story(material, projects, people, profile.currency, random, photos is not None)
        self.start = datetime(2019, 1, 1) + timedelta(days=random.randrange(730))
        self.taken: set[datetime] = set()
        circle = listed(f"{name} ({relation})" for name, relation in people.items())
        about = (
            f"{profile.name}, {profile.age}, {profile.occupation} in {profile.city}; "
            f"{random.choice(material.temperaments)}. Manner of writing: {profile.style}. "
            f"People in their life: {circle}."
        )
        timeline = "; ".join(f"from {spelled(self._day(n, 0))}, {each.aim}" for n, each in enumerate(projects))
        details = BeamPersona(domain=domain, relationships=circle, narrative=timeline).stored()
        self.domain, self.talk, self.background = domain, Talk(self.story, self.id), ""
        self.out = ConversationPlan(Persona(id=self.id, name=profile.name, profile=about, details=details))

    def plan(self, *, spare_facts: bool) -> ConversationPlan:
        probes: list[tuple[str, int, Project, Probe]] = []
        for ability, module in ABILITIES.items():
            for rank in range(self.shape.questions_per_ability):
                project = self.story.draw("projects", self.story.projects)
                # Numbering on from earlier conversations lets small ones cover every variant between them.
                number = self.number * self.shape.questions_per_ability + rank
                probes.append((ability, rank, project, module.plant(self.story, project, number)))
        self.background = self.talk.off_limits([beat for *_, probe in probes for beat in probe.beats])
        for place, project in enumerate(self.story.projects):
            self._core(place, [probe for _, _, owner, probe in probes if owner is project])
        required, facts = [session.id for session in self.out.sessions], list(self.out.facts)
        self.out.questions = [
            self._question(ability, rank, probe, required, facts) for ability, rank, _, probe in probes
        ]
        for rank in range(self.shape.spare_sessions):
            self._spare(rank, spare_facts)
        return self.out

    def _day(self, place: int, day: int) -> datetime:
        return self.start + timedelta(days=place * PROJECT_DAYS + day)

    def _core(self, place: int, probes: Sequence[Probe]) -> None:
        """The sessions of one project that every length holds: its opening, and those with planted facts."""
        project, room = self.story.projects[place], self._threads
        count = max(_FEWEST_SESSIONS, math.ceil((sum(len(probe.beats) for probe in probes) + 1) / room))
        opening = Beat(project.name, "aim", project.aim, f"I have just started {project.aim}.")
        sessions: list[list[Beat]] = [[opening], *([] for _ in range(count - 1))]
        for probe in sorted(probes, key=lambda probe: -len(probe.beats)):
            while len(free := [n for n, beats in enumerate(sessions) if len(beats) < room]) < len(probe.beats):
                sessions.append([])
            # The emptiest sessions go first, so that the short probes placed last still find room.
            self.random.shuffle(free)
            free.sort(key=lambda n: len(sessions[n]))
            for n, beat in zip(sorted(free[: len(probe.beats)]), probe.beats, strict=True):
                sessions[n].append(beat)
        days = [0, *sorted(self.random.sample(range(8, PROJECT_DAYS), len(sessions) - 1))]
        for n, (day, beats) in enumerate(zip(days, sessions, strict=True)):
            first = int(n == 0)
            beats[first:] = self.random.sample(beats[first:], len(beats) - first)
            self._session(f"core/{place}/{n}", place, day, beats, None)

    @property
    def _threads(self) -> int:
        """Main questions per session. The other exchanges are follow-ups and replies."""
        return math.ceil(self.shape.exchanges * 0.6)

    def _spare(self, rank: int, has_facts: bool) -> None:
        """A session like the others, whose facts are readings of the day that no question asks about."""
        story, random = self.story, seeded(self.id, "spare", rank)
        place = rank % len(story.projects)
        kinds = [*story.domain.measures, EFFORT, ADVISER, *[PHOTO] * story.has_photos]
        free = [
            (part, kind) for part in story.parts(story.projects[place]) for kind in kinds if story.is_free(part, kind)
        ]
        day = random.randrange(1, PROJECT_DAYS)
        beats = [self._reading(part, kind, day) for part, kind in random.sample(free, min(len(free), self._threads))]
        project = story.projects[place]
        if random.random() < _SETBACK_CHANCE and (
            events := [e for e in story.domain.setbacks if (project.name, e) not in story.claimed]
        ):
            beats[-1] = setback_beat(project, random.choice(events))
        self._session(f"spare/{rank}", place, day, beats if has_facts else [], rank)

    def _reading(self, part: ProjectPart, kind: str, day: int) -> Beat:
        """Each number drifts one way through its project, so that any choice of sessions is consistent."""
        if kind == PHOTO:
            return photo_beat(part)
        lasting = seeded(self.id, str(part), kind)
        if kind == ADVISER:
            return adviser_beat(part, lasting.choice(sorted(self.story.people)))
        if kind == EFFORT:
            effort = self.story.domain.effort
            return self.story.measured(part, kind, effort, amounts(effort, lasting, 1)[0])
        measure = self.story.domain.measures[kind]
        first, last = amounts(measure, lasting, 2)
        if measure.trend:
            first, last = sorted((first, last), reverse=measure.trend == "down")
        amount = first + round((last - first) * day / PROJECT_DAYS / measure.step) * measure.step
        return self.story.measured(part, kind, measure, amount)

    def _session(self, label: str, place: int, day: int, beats: Sequence[Beat], rank: int | None) -> None:
        random, material, project = seeded(self.id, label), self.story.domain, self.story.projects[place]
        while (date := self._day(place, day) + timedelta(minutes=random.randrange(8 * 60, 22 * 60))) in self.taken:
            pass
        self.taken.add(date)
        phase = day * len(material.phases) // PROJECT_DAYS
        sub_plan = place * len(material.phases) + phase + 1
        focus = random.choice([part for part in self.story.parts(project) if self.story.is_free(part, "")])
        session = SessionPlan(
            id=short_id("sess", self.id, label, digits=12),
            persona_id=self.id,
            date=date,
            style="beam",
            topic=project.subject,
            background=self.background,
            life=self.talk.life(place, day, material.phases[phase]),
            reason=self.talk.reason(beats, focus, self._threads),
            turns=[],
            spare_rank=rank,
            details=BeamSession(domain=self.domain, plan=place + 1, sub_plan=sub_plan).stored(),
        )
        mains = {0, *random.sample(range(1, self.shape.exchanges), self._threads - 1)}
        waiting, turns = list(beats), list[TurnPlan]()
        for exchange in range(self.shape.exchanges):
            kind = MAIN if exchange in mains else random.choice((FOLLOW_UP, REPLY))
            turn = TurnPlan(
                id=f"{session.id}_{len(turns)}",
                role="user",
                direction=_DIRECTIONS[kind],
                details=BeamTurn(message_type=kind).stored(),
            )
            if kind == MAIN:
                beat = waiting.pop(0) if waiting else None
                turn = turn.replace(request=self.talk.asks(beat, focus))
                turn = self._state(beat, self.talk.says(beat, focus), session, turn) if beat else turn
            elif kind == REPLY:
                asked, *replies = random.choice(material.check_ins)
                turns[-1] = turns[-1].replace(sentences=[asked])
                turn = turn.replace(sentences=[random.choice(replies)])
            turns += [turn, TurnPlan(id=f"{session.id}_{len(turns) + 1}", role="assistant")]
        hidden = [name for turn in turns for name in turn.must_not_say]
        self.out.sessions.append(
            session.replace(turns=[turn.replace(must_not_say=hidden) for turn in turns] if hidden else turns)
        )

    def _state(self, beat: Beat, sentence: str, session: SessionPlan, turn: TurnPlan) -> TurnPlan:
        fact = Fact(
            id=f"fact_{turn.id.removeprefix('sess_')}",
            persona_id=self.id,
            session_id=session.id,
            turn_id=turn.id,
            stated_at=session.date,
            subject=beat.subject,
            predicate=beat.predicate,
            value=beat.value,
            value_type=beat.value_type,
            unit=beat.unit,
            surface=beat.surface,
            cues=list(beat.cues),
            sentence=sentence,
            details=BeamFact(over=beat.over).stored(),
        )
        if DAY in sentence:
            day = session.date - timedelta(days=1)
            fact = fact.replace(
                value=f"{day:%Y-%m-%d}", surface=spelled(day), sentence=sentence.replace(DAY, spelled(day))
            )
        elif beat.value_type == "date":
            fact = fact.replace(value=f"{session.date:%Y-%m-%d}", carrier="session_date")
        elif beat.predicate == PHOTO and self.photos:
            slot = short_id("slot", turn.id, digits=12)
            entity, sha256 = self.photos(slot)
            self.out.slots.append(
                Slot(
                    id=slot,
                    persona_id=self.id,
                    session_id=session.id,
                    entity=entity.name,
                    category=entity.category,
                    sha256=sha256,
                )
            )
            fact = fact.replace(value=entity.name, entity=entity.name, carrier="photo", slot_id=slot)
            turn = turn.replace(slot_ids=[slot], must_not_say=[entity.name, *entity.aliases, *entity.giveaways])
        self.out.facts.append(fact)
        must_say = [*fact.cues, *filter(None, [fact.surface])]
        return turn.replace(fact_ids=[fact.id], sentences=[fact.sentence], must_say=must_say)

    def _question(self, ability: str, rank: int, probe: Probe, required: list[str], facts: Sequence[Fact]) -> Question:
        question = Question(
            id=short_id("q", self.id, ability, rank),
            persona_id=self.id,
            suite="beam",
            type=ability,
            subtype=ability,
            text=probe.text,
            date=self._day(len(self.story.projects), 1) + timedelta(hours=12),
            answer="",
            answer_form="open",
            query=probe.query.stored(),
            secrets=list(probe.secrets),
            conversation_id=self.id,
            rank=rank,
            labels=BeamLabels(variant=probe.subtype, difficulty=probe.difficulty, domain=self.domain).stored(),
        )
        question = solve(question, facts).applied_to(question)
        return question.replace(
            distractor_session_ids=[each for each in required if each not in question.evidence_session_ids]
        )
