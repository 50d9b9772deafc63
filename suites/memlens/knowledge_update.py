"""The last of four choices, each shown only in a photo, among others that were considered and declined."""

from collections.abc import Sequence
from datetime import timedelta

from haywright.manifests.plans import Fact, Question
from haywright.questions.base import only, stated_values
from haywright.suites.memlens.life import DAYS
from haywright.suites.memlens.statements import seen
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate

_STEPS = 4
_CHOSEN, _DECLINED = "chosen", "declined"


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """What was chosen last."""
    chosen = [fact for fact in facts if fact.subject == _CHOSEN]
    return only(fact.value for fact in chosen if fact.stated_at == chosen[-1].stated_at)


def four_steps(draft: Draft) -> None:
    """Three times in four, a declined choice comes last: the latest photo is right no more often than any other."""
    choice, cast = draft.take_with_cast(draft.words.choices, "choices", size=_STEPS, fewest=_STEPS)
    last_day = draft.life.start + timedelta(days=DAYS - 1)
    days = sorted(draft.days(_STEPS, apart=2))
    while days[-1] == last_day:
        days = sorted(draft.days(_STEPS, apart=2))
    evidence = []
    for step, (entity, day) in enumerate(zip(cast.members, days, strict=True)):
        text = draft.word("changed" if step else "chose", role=choice.role, entity=entity.phrase)
        evidence += draft.tell(day, Statement(text, seen(_CHOSEN, predicate(choice), entity), shows=entity))
    between = draft.rng.sample(range(_STEPS - 1), 2)
    for step in (between[0], _STEPS - 1 if draft.number % _STEPS else between[1]):
        until = days[step + 1] if step + 1 < _STEPS else last_day + timedelta(days=1)
        day = days[step] + timedelta(days=draft.rng.randrange(1, (until - days[step]).days))
        entity = draft.rng.choice([member for member in cast.members if member != cast.members[step]])
        text = draft.word("declined", role=choice.role, entity=entity.phrase)
        draft.tell(day, Statement(text, seen(_DECLINED, predicate(choice), entity), shows=entity))
    draft.ask(
        draft.word_question("ask_current", role=choice.role),
        "phrase",
        {"predicate": predicate(choice)},
        evidence,
        [choice.role],
        old_answer=cast.members[-2].label,
        acceptable_answers=list(cast.members[-1].aliases),
    )


TYPE = Subtype("knowledge_update", "knowledge_update", solve, stated_values, variants=(four_steps,), share=116)
