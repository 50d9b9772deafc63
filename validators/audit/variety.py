"""How varied the questions, answers and pictures are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from haywright.questions.matching import normalise
from haywright.validators.audit.findings import CheckOutcome, Finding, Tally
from haywright.validators.audit.release import AuditedItem, Release

_FEWEST_ITEMS = 20
_MOST_OF_ONE_SKELETON = 0.5
_MOST_NEAR_DUPLICATES = 0.1
_MOST_OF_ONE_ANSWER = 0.75
_MOST_OF_ONE_PICTURE = 0.1
_ALIKE = 95
# Counted as a frame's words; rarer ones are what fills its blanks.
_FRAME_SHARE = 0.05
_NAME_OR_NUMBER = re.compile(r"(?<=[\w,] )[A-Z][\w'’-]*|\S*\d\S*")


def by_subtype(release: Release) -> Iterator[Finding]:
    for subtype, items in release.by_subtype.items():
        yield _dominance("skeletons", "question skeleton", skeletons(items), _MOST_OF_ONE_SKELETON, subtype)
        if answers := [normalise(item.answer) for item in items if item.form != "refusal"]:
            yield _dominance("answers", "answer", answers, _MOST_OF_ONE_ANSWER, subtype)


def skeletons(items: list[AuditedItem]) -> list[str]:
    """Each question with its names, numbers and rare words blanked."""
    texts = [_NAME_OR_NUMBER.sub(" _ ", item.question.partition("\n")[0]).lower() for item in items]
    questions = [re.findall(r"\w+", text) for text in texts]
    holding = Counter(word for question in questions for word in set(question))
    least = max(2, _FRAME_SHARE * len(items))
    blanked = (" ".join(word if holding[word] >= least else "_" for word in question) for question in questions)
    return [re.sub(r"_(?: _)+", "_", skeleton) for skeleton in blanked]


def _dominance(name: str, noun: str, values: list[str], limit: float, subtype: str | None = None) -> Finding:
    counts = Counter(values)
    commonest, most = counts.most_common(1)[0]
    share = most / len(values)
    return Finding(
        f"variety.{name}",
        _within(share, limit, len(values)),
        f"No {noun} makes up more than {limit:.0%}",
        {"items": len(values), "distinct": len(counts)},
        {"commonest_share": share},
        [commonest],
        subtype,
    )


def _within(share: float, limit: float, count: int) -> CheckOutcome:
    return "inconclusive" if count < _FEWEST_ITEMS else "verified" if share <= limit else "failed"


def duplicates(release: Release) -> Iterator[Finding]:
    from rapidfuzz import fuzz, process

    items = release.shortest
    tally = Tally("variety.duplicates", "No question is asked twice of the same evidence")
    first: dict[tuple[object, ...], str] = {}
    for item in items:
        asked = (normalise(item.question), item.question_files)
        earlier = first.setdefault((asked, item.fields.get("persona_id"), item.evidence_sessions, item.date), item.id)
        tally.add(None if earlier == item.id else f"it repeats {earlier}", item.id)
    yield tally.finding()

    # The same wording with another answer is another question: it is asked of another life.
    by_answer: dict[str, list[AuditedItem]] = defaultdict(list)
    for item in items:
        by_answer[normalise(item.answer)].append(item)
    near = []
    for group in by_answer.values():
        texts = [normalise(item.question.partition("\n")[0]) for item in group]
        for number, text in enumerate(texts):
            if alike := process.extractOne(text, texts[:number], scorer=fuzz.ratio, score_cutoff=_ALIKE):
                near.append(f"{group[number].id} and {group[alike[2]].id}")
    share = len(near) / len(items)
    yield Finding(
        "variety.near_duplicates",
        _within(share, _MOST_NEAR_DUPLICATES, len(items)) if release.interleaved else "unverifiable",
        f"At most {_MOST_NEAR_DUPLICATES:.0%} of questions nearly repeat another's words and answer",
        {"items": len(items), "near_duplicates": len(near)},
        {"share": share},
        near[:5],
    )


def picture_reuse(release: Release) -> Iterator[Finding]:
    if not release.sizes:
        return
    items = release.shortest
    sessions = Counter(file for files in {s.id: s.files for s in release.sessions}.values() for file in set(files))
    evidence = Counter(
        file
        for item in items
        for file in {file for s in item.sessions if s.id in item.evidence_sessions for file in s.files}
    )
    share = max(evidence.values(), default=0) / len(items)
    outcome = _within(share, _MOST_OF_ONE_PICTURE, len(items))
    yield Finding(
        "variety.pictures",
        # A dozen photos cannot be spread thinly over any number of questions.
        "inconclusive" if outcome == "failed" and len(items) < 5 * _FEWEST_ITEMS else outcome,
        f"No picture is evidence for more than {_MOST_OF_ONE_PICTURE:.0%} of the questions",
        {"items": len(items), "pictures": len(sessions), "reused": sum(count > 1 for count in sessions.values())},
        {"commonest_share": share, "sessions_per_picture": sessions.total() / len(sessions)},
    )


CHECKS = (by_subtype, duplicates, picture_reuse)
