"""Which of two spans was longer. Only the photos say which start belongs to which end."""

from collections.abc import Sequence
from datetime import date, timedelta

from haywright.manifests.plans import Fact, Question
from haywright.ontology.records import fill
from haywright.questions.base import SEPARATOR, Candidate, only
from haywright.questions.gallery import Pictured
from haywright.suites.memlens.life import DAYS
from haywright.suites.memlens.statements import dated, relative
from haywright.suites.memlens.storyline import Draft, Subtype, predicate

_MOST_SPANS = 3
# Far enough apart that counting the first or the last day in or out changes no answer.
_LENGTHS = range(8, 60, 4)


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """A or B; None if a date is missing or the two are equal."""
    lengths = []
    for subject in question.query["subjects"].split(SEPARATOR):
        start, end = (
            only(fact.value for fact in facts if (fact.subject, fact.predicate) == (subject, name))
            for name in question.query["predicate"].split(SEPARATOR)
        )
        if start is None or end is None:
            return None
        lengths.append(date.fromisoformat(end) - date.fromisoformat(start))
    return None if lengths[0] == lengths[1] else "AB"[lengths[1] > lengths[0]]


def candidates(question: Question, facts: Sequence[Fact]) -> list[Candidate]:
    """Each session suggests the option that it is about."""
    letters = dict(zip(question.query["subjects"].split(SEPARATOR), "AB", strict=True))
    return [Candidate(letters[fact.subject], fact.session_id) for fact in facts if fact.subject in letters]


def spans(draft: Draft) -> None:
    """Rival entities, each with a session for its start and a later one for its end."""
    span, cast = draft.take_with_cast(draft.words.spans, "spans", size=min(draft.size, _MOST_SPANS))
    names = f"{predicate(span)}:start", f"{predicate(span)}:end"
    # The first member is in both questions. Its span is the middle one in length, and ends first or last,
    # so that "whichever came up last" answers exactly one of the two.
    count = len(cast.members)
    drawn = sorted(draft.rng.sample(_LENGTHS, count), reverse=draft.rng.random() < 0.5)
    lengths = dict(zip(cast.members, [drawn.pop(1), *drawn], strict=True))
    ends = sorted(draft.rng.sample(range(_LENGTHS[-1] // 2, DAYS), count), reverse=draft.rng.random() < 0.5)
    for (entity, length), offset in zip(lengths.items(), ends, strict=True):
        end = draft.life.start + timedelta(days=offset)
        _tell(draft, names[0], span.started, entity, end - timedelta(days=length), before=end)
        _tell(draft, names[1], span.ended, entity, end, before=date.max)
    for index, rival in enumerate(cast.members[1:]):
        longer_first = (draft.number + index) % 2 == 0
        pair = sorted((cast.members[0], rival), key=lambda entity: lengths[entity], reverse=longer_first)
        options = [fill(span.label, entity=entity.phrase) for entity in pair]
        listed = [f"({letter}) {option}" for letter, option in zip("AB", options, strict=True)]
        subjects = [entity.name for entity in pair]
        query = {"predicate": SEPARATOR.join(names), "subjects": SEPARATOR.join(subjects)}
        evidence = [fact for fact in draft.facts if fact.subject in subjects]
        text = draft.word_question("ask_longer", first=listed[0], second=listed[1])
        draft.ask(text, "option", query, evidence, listed, options=options)


def _tell(draft: Draft, name: str, did: str, entity: Pictured, happened: date, before: date) -> None:
    """Tell it on the day, or with its date some days later."""
    first, last = draft.life.start, draft.life.start + timedelta(days=DAYS - 1)
    if happened >= first and draft.rng.random() < 0.5:
        draft.tell(happened, relative(draft, name, did, entity, happened, "today"))
        return
    day = min(max(happened + timedelta(days=draft.rng.randint(2, 7)), first), last, before - timedelta(days=1))
    draft.tell(day, dated(draft, name, did, entity, happened))


TYPE = Subtype("temporal_reasoning", "duration_comparison", solve, candidates, variants=(spans,), share=91)
