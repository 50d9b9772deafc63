"""Plans one A-MBER conversation: two people, their sessions turn by turn, and a question for each thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from haywright.common.keys import seeded, short_id
from haywright.manifests.plans import Fact, Persona, Question, SessionPlan, TurnPlan
from haywright.questions.solutions import ConversationPlan
from haywright.suites.amber.material import load_material
from haywright.suites.amber.mix import QuestionKind
from haywright.suites.amber.tasks import CHOICES, solve, wording
from haywright.suites.amber.threads import StudentTurn, Thread, Weaver, shown_options
from haywright.suites.amber.views import AmberFact, AmberLabels, AmberPersona, AmberQuery, AmberSession, AmberTurn

DELIVERIES = {"missing": "unavailable", "ambiguous": "unclear"}
"""The `voice_style` of an anchor and the turn before it, under each modality condition."""
VERBATIM = "Say exactly this."
"""The direction of an anchor turn: a paraphrase could name the feeling, or add a clue to it."""
_DAILY_LIFE = "daily life"
_ROLES = ("counsellor", "teacher")

TurnRun = list[tuple[StudentTurn, Thread | None]]
"""Turns of the student's that follow each other. The thread is given with its anchor."""


@dataclass(frozen=True)
class AmberShape:
    sessions: int
    small_talk: int


def plan_conversation(
    seed: int, number: int, kinds: Sequence[QuestionKind], shape: AmberShape, stressed: int = 0
) -> ConversationPlan:
    """`stressed` counts the modality items of earlier conversations, since the two conditions take turns."""
    return _AmberPlanner(seed, number, shape, stressed).plan(kinds)


class _AmberPlanner:
    def __init__(self, seed: int, number: int, shape: AmberShape, stressed: int) -> None:
        self.id, self.shape, self.stressed = short_id("persona", "amber", seed, number), shape, stressed
        self.random = random = seeded(self.id)
        self.material = material = load_material()
        self.student, self.mentor = random.choice(material.students), random.choice(material.mentors)
        self.role = _ROLES[number % len(_ROLES)]
        # In midweek, so that "yesterday" and "tomorrow" are school days.
        self.start = datetime.fromisocalendar(random.randrange(2021, 2025), random.randint(2, 8), random.randint(2, 4))
        profile = f"{self.student}, a student of {random.randint(15, 17)}; {random.choice(material.temperaments)}."
        details = AmberPersona(mentor=self.mentor, mentor_role=self.role).stored()
        self.out = ConversationPlan(Persona(id=self.id, name=self.student, profile=profile, details=details))
        self.weaver = Weaver(material, self.student, random)
        self.anchors: list[tuple[Thread, str, SessionPlan, str]] = []

    def plan(self, kinds: Sequence[QuestionKind]) -> ConversationPlan:
        sessions: list[list[TurnRun]] = [[] for _ in range(self.shape.sessions)]
        # Far-reaching threads have the least choice of sessions, so they are placed first.
        for thread in sorted(map(self.weaver.thread, kinds), key=lambda thread: thread.kind.level, reverse=True):
            self._place(thread, sessions)
        for number, runs in enumerate(sessions, 1):
            for _ in range(max(self.shape.small_talk, not runs)):
                cue, line = self.weaver.deck.draw(self.material.small_talk)
                voice = self.random.choice(self.material.voices["plain"])
                chat = StudentTurn(_DAILY_LIFE, "chats", line, cue, line, voice)
                runs.insert(0, [(chat, None)])  # a meeting starts light
            self._session(number, runs)
        self.out.questions = [self._question(rank, *anchor) for rank, anchor in enumerate(self.anchors)]
        return self.out

    def _place(self, thread: Thread, sessions: list[list[TurnRun]]) -> None:
        def quietest(first: int, last: int) -> int:
            return min(range(first, last + 1), key=lambda n: (sum(map(len, sessions[n])), self.random.random()))

        def put(run: TurnRun, session: int, after: int = 0) -> int:
            place = self.random.randint(after, len(sessions[session]))
            sessions[session].insert(place, run)
            return place + 1

        level, last = int(thread.kind.level), len(sessions) - 1
        if level < 2:
            put([*((beat, None) for beat in thread.earlier), (thread.anchor, thread)], quietest(0, last))
            return
        # A change of feeling needs two sessions before the anchor's, or at level 2 the anchor's own.
        home = quietest(level - 1, last)
        session = home - 1 if level == 2 else quietest(0, home - 2)
        after = put([(thread.earlier[0], None)], session)
        for beat in thread.earlier[1:]:
            latest = home if level == 2 else home - 1
            later = quietest(min(session + 1, latest), latest)
            session, after = later, put([(beat, None)], later, after if later == session else 0)
        put([(thread.anchor, thread)], home, after if session == home else 0)

    def _session(self, number: int, runs: Sequence[TurnRun]) -> None:
        material, random, draw = self.material, self.random, self.weaver.deck.draw
        stage = (number - 1) * len(material.stages) // self.shape.sessions
        name, relation, goal = material.stages[stage]
        session = SessionPlan(
            id=short_id("sess", self.id, number, digits=12),
            persona_id=self.id,
            date=self.start + timedelta(weeks=number - 1, minutes=random.randrange(9 * 60, 16 * 60, 5)),
            style="amber",
            topic="how school is going",
            background=f"{self.student} is meeting {self.mentor}, a school {self.role}. "
            f"Their relationship is {relation}.",
            life=self._life(number),
            turns=[],
            details=AmberSession(
                stage_id=str(stage + 1), stage_name=name, goal=goal, relationship_state=relation
            ).stored(),
        )
        turns: list[TurnPlan] = []

        def say(sentence: str, voice: str | None = None, **more: object) -> None:
            mentor = len(turns) % 2
            voice = voice or random.choice(material.voices["mentor" if mentor else "plain"])
            details = AmberTurn(speaker=self.mentor if mentor else self.student, voice_style=voice).stored()
            turn = TurnPlan(id=f"D{number}:{len(turns) + 1}", role="assistant" if mentor else "user", details=details)
            turns.append(turn.replace(sentences=[sentence], **more))

        say(draw(material.greetings if number > 1 else material.first_greetings))
        welcome = draw(material.welcomes if number > 1 else material.first_welcomes)
        for beat, thread in (step for run in runs for step in run):
            say(beat.cue if len(turns) > 1 else f"{welcome} {beat.cue}")
            fact = self._fact(beat, session, f"D{number}:{len(turns) + 1}")
            say(beat.sentence, beat.voice, fact_ids=[fact.id], must_say=[*fact.cues, *filter(None, [fact.surface])])
            if thread:
                turns[-2:] = self._anchor(thread, session, *turns[-2:])
        say(draw(material.last_prompts))
        say(draw(material.farewells))
        say(draw(material.goodbyes))
        self.out.sessions.append(session.replace(turns=turns))

    def _life(self, number: int) -> str:
        """It names what has been spoken of, and none of what was said, which the writers would repeat."""
        if number == 1:
            return f"{self.student} and {self.mentor} are meeting for the first time, and will meet weekly."
        matters = dict.fromkeys(fact.subject for fact in self.out.facts if fact.subject != _DAILY_LIFE)
        life = f"This is weekly meeting number {number} of {self.student} and {self.mentor}."
        return life + (f" In earlier ones {self.student} has spoken of {', '.join(matters)}." if matters else "")

    def _fact(self, beat: StudentTurn, session: SessionPlan, turn_id: str) -> Fact:
        fact = Fact(
            id=short_id("fact", self.id, turn_id, digits=12),
            persona_id=self.id,
            session_id=session.id,
            turn_id=turn_id,
            stated_at=session.date,
            subject=beat.subject,
            predicate=beat.predicate,
            value=beat.value,
            value_type="phrase",
            surface=beat.surface,
            cues=[beat.subject] if beat.subject in beat.sentence else [],
            sentence=beat.sentence,
            details=AmberFact(cause=beat.cause, friend=beat.friend).stored(),
        )
        self.out.facts.append(fact)
        return fact

    def _anchor(self, thread: Thread, session: SessionPlan, before: TurnPlan, anchor: TurnPlan) -> list[TurnPlan]:
        condition = "normal"
        if thread.kind.task == "modality_stress":
            condition = list(DELIVERIES)[self.stressed % len(DELIVERIES)]
            self.stressed += 1
            before, anchor = (
                t.replace(details=t.details | AmberTurn(voice_style=DELIVERIES[condition]).stored())
                for t in (before, anchor)
            )
        self.anchors.append((thread, anchor.id, session, condition))
        return [before, anchor.replace(direction=VERBATIM)]

    def _question(self, rank: int, thread: Thread, turn_id: str, session: SessionPlan, condition: str) -> Question:
        kind = thread.kind
        stress = condition != "normal" or kind.adversarial != "none"
        core = kind.content == "long_term_implicit_emotion"
        query = AmberQuery(
            anchor=turn_id,
            ask=thread.ask,
            student=self.student,
            emotion=thread.emotion,
            expression=("implicit" if thread.implicit else "explicit") if thread.emotion else None,
        )
        question = Question(
            id=short_id("q", self.id, turn_id),
            persona_id=self.id,
            suite="amber",
            type=kind.task,
            subtype=kind.task,
            text=wording(thread, self.student, turn_id, seeded(self.id, turn_id)),
            date=session.date + timedelta(hours=1),
            answer="",
            answer_form="open",
            options=shown_options(thread, self.random) if kind.task in CHOICES else [],
            query=query.stored(),
            conversation_id=self.id,
            anchor_turn_id=turn_id,
            rank=rank,
            labels=AmberLabels(
                memory_level=f"Level {kind.level}",
                reasoning_structure=kind.reasoning,
                content_type=kind.content,
                modality_condition=condition,
                adversarial_type=kind.adversarial,
                layer="stress_test" if stress else "core" if core else "diagnostic",
            ).stored(),
        )
        question = solve(question, self.out.facts).applied_to(question)
        shown = [each.id for each in self.out.sessions if each.date <= session.date]
        return question.replace(distractor_session_ids=[s for s in shown if s not in question.evidence_session_ids])
