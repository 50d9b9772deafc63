"""A whole suite in one file: each person mentions a locker's number, and is asked for it later."""

import re
from datetime import datetime

from haywright.common.keys import seeded
from haywright.common.settings import Settings
from haywright.manifests.plans import Evidence, Fact, Persona, Question, SessionPlan, TurnPlan
from haywright.manifests.store import Store
from haywright.manifests.tables import QUESTIONS
from haywright.models.chat import Reply
from haywright.suites import PlanRows, QuestionType, Suite
from haywright.validators.audit.findings import Tally


class LockerSettings(Settings):
    people: int = 1


def plan(request, context):
    rows = PlanRows()
    for person in (f"person{number}" for number in range(request.options.people)):
        locker, day = str(seeded(request.seed, person).randrange(100, 1000)), datetime(2024, 5, 1, 9)
        said, where = f"My locker is number {locker}.", {"session_id": f"{person}_chat", "turn_id": f"{person}_1"}
        fact = Fact(
            id=f"{person}_locker", persona_id=person, stated_at=day, subject="me", predicate="locker", value=locker,
            value_type="integer", surface=locker, sentence=said, **where,
        )  # fmt: skip
        turns = [
            TurnPlan(id=fact.turn_id, role="user", fact_ids=[fact.id], sentences=[said], must_say=[locker]),
            TurnPlan(id=f"{person}_2", role="assistant"),
        ]
        rows.personas.append(Persona(id=person, name="Ada", profile="Ada has joined a gym."))
        rows.facts.append(fact)
        rows.sessions.append(
            SessionPlan(id=fact.session_id, persona_id=person, date=day, style="chat", topic="the gym", turns=turns)
        )
        rows.questions.append(
            Question(
                id=f"{person}_asks", persona_id=person, suite="", type="recall", subtype="locker",
                date=datetime(2024, 6, 1), text="Which locker is mine?", answer=locker, answer_form="integer",
                conversation_id=person, evidence=[Evidence(fact_id=fact.id, **where)],
            )
        )  # fmt: skip
    return rows


def three_digits(release):
    tally = Tally("lockers.digits", "Every answer has three digits")
    for item in release.items:
        tally.add(None if len(item.answer) == 3 else "it has not", item.place)
    yield tally.finding()


def export_answers(workspace, to):
    to.mkdir(exist_ok=True)
    (to / "answers.txt").write_text("\n".join(question.answer for question in Store.open(workspace).read(QUESTIONS)))


LOCKERS = Suite(
    title="Lockers",
    question_types=(QuestionType("recall", "locker", lambda question, facts: facts[-1].value if facts else None),),
    has_haystack=False,
    uses_photos=False,
    plan=plan,
    settings=LockerSettings,
    audit_checks=(three_digits,),
    exporters={"lockers": export_answers},
)


class Reader:
    """A model under test that finds the number in its prompt."""

    def __init__(self, settings):
        pass

    def generate(self, request):
        return Reply(re.search(r"number (\d{3})", " ".join(message.text for message in request.messages))[1])
