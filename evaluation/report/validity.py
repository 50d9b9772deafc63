"""Reduce the controls' scores to the figures that say whether a dataset is valid."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from haywright.evaluation.controls.conditions import (
    CONDITIONS,
    DEFECTS,
    HEALTHY,
    JUDGED_RIVAL_ANSWERS,
    LADDER,
    RIVAL_ANSWERS,
)
from haywright.evaluation.controls.stored import Controlled
from haywright.evaluation.report.statistics import PASS_MARK, Estimate, detectable_gap, over_rows, widened
from haywright.evaluation.rows import Scored

# A planted defect counts as exposed if it lowers its own ability by this much.
EXPOSED = 0.2
_GAP_BASIS = (HEALTHY, "captions", "captions_ocr", "everything")
_Values = list[tuple[Scored, float]]


@dataclass(frozen=True)
class Figure:
    """A mean over some questions, and over those of each ability and label."""

    overall: Estimate
    by_ability: dict[str, Estimate]
    by_grain: dict[str, Estimate]
    by_picture_kind: dict[str, Estimate]


@dataclass(frozen=True)
class Rung:
    """One condition's accuracy. Failed calls and unscored replies are counted, and left out of it."""

    meaning: str
    accuracy: Figure | None
    right: int
    failed: int
    unscored: int
    chance: float | None


@dataclass(frozen=True)
class Defect:
    """A planted defect against the healthy memory, on the same questions."""

    meaning: str
    ability: str
    healthy: Estimate
    defective: Estimate
    drop: Estimate
    exposed: bool


@dataclass(frozen=True)
class Suspect:
    """A question that looks broken."""

    question_id: str
    question: str
    gold: str
    reason: str


@dataclass(frozen=True)
class Validity:
    """Shares are from 0 to 1. What was not measured is None, or is missing from its mapping."""

    dataset: str
    reader: str
    judge: str
    length: int | None
    questions: int
    asked: int
    ladder: dict[str, Rung]
    caption_gap: Figure | None
    caption_and_ocr_gap: Figure | None
    defects: dict[str, Defect]
    detectable_gap: Estimate | None
    detectable_gap_by_ability: dict[str, Estimate]
    broken: list[Suspect]
    false_passes: Estimate | None
    false_passes_judge_alone: Estimate | None


def assess(about: Controlled, controls: Sequence[Scored], runs: Sequence[Scored] = ()) -> Validity:
    """``runs`` are the folder's systems, which show how far real memories disagree on these questions."""
    own = [row for row in controls if (row.model, row.length) == (about.reader, about.length)]
    by_name: dict[str, list[Scored]] = defaultdict(list)
    for row in sorted(own, key=lambda row: row.question_id):
        by_name[row.system].append(row)
    by_run: dict[str, list[Scored]] = defaultdict(list)
    for row in runs:
        if (row.dataset, row.length) == (about.dataset, about.length):
            by_run[row.run].append(row)
    memories = list(by_run.values()) if len(by_run) > 1 else [by_name[name] for name in _GAP_BASIS]
    differences = [paired for pair in combinations(memories, 2) if len(paired := _paired(*pair)) > 1]
    total, healthy = sum(about.abilities.values()), by_name[HEALTHY]
    with_pictures = healthy if any(row.pictures for row in own) else []
    return Validity(
        dataset=about.dataset,
        reader=about.reader,
        judge=own[0].judge if own else "nothing",
        length=about.length,
        questions=total,
        asked=len({row.question_id for row in own}),
        ladder={name: _rung(name, by_name[name]) for name in LADDER if by_name[name]},
        caption_gap=_figure(_paired(with_pictures, by_name["captions"]), lowest=-1),
        caption_and_ocr_gap=_figure(_paired(with_pictures, by_name["captions_ocr"]), lowest=-1),
        defects={name: found for name in DEFECTS if (found := _defect(name, healthy, by_name[name]))},
        detectable_gap=detectable_gap(differences, total),
        detectable_gap_by_ability={
            name: gap for name, size in sorted(about.abilities.items()) if (gap := detectable_gap(differences, size))
        },
        broken=_suspects(by_name),
        false_passes=_share_passed(by_name[RIVAL_ANSWERS]),
        false_passes_judge_alone=_share_passed(by_name[JUDGED_RIVAL_ANSWERS]),
    )


def _scores(rows: Iterable[Scored]) -> _Values:
    """A failed call says nothing of the dataset, and as a wrong answer it would flatter a defect or a gap."""
    return [(row, row.score) for row in rows if row.score is not None and not row.error and not row.judge_error]


def _paired(first: Iterable[Scored], second: Iterable[Scored]) -> _Values:
    theirs = {row.question_id: score for row, score in _scores(second)}
    return [(row, score - theirs[row.question_id]) for row, score in _scores(first) if row.question_id in theirs]


def _estimate(values: _Values, lowest: float = 0) -> Estimate:
    return widened(over_rows([row for row, _ in values], [value for _, value in values]), lowest)


def _figure(values: _Values, lowest: float = 0) -> Figure | None:
    def by(names: Sequence[str]) -> dict[str, Estimate]:
        return {
            name: _estimate([value for value, own in zip(values, names, strict=True) if own == name], lowest)
            for name in sorted(filter(None, set(names)))
        }

    if not values:
        return None
    grains, kinds = ([row.label(label) for row, _ in values] for label in ("grain", "picture_kind"))
    return Figure(_estimate(values, lowest), by([row.ability for row, _ in values]), by(grains), by(kinds))


def _rung(name: str, rows: Sequence[Scored]) -> Rung:
    scores = _scores(rows)
    failed = sum(bool(row.error or row.judge_error) for row in rows)
    return Rung(
        CONDITIONS[name].meaning,
        _figure(scores),
        right=sum(score >= PASS_MARK for _, score in scores),
        failed=failed,
        unscored=len(rows) - len(scores) - failed,
        chance=_chance([row for row, _ in scores]) if CONDITIONS[name].needs_evidence else None,
    )


def _chance(rows: Sequence[Scored]) -> float | None:
    """Where there is nothing to choose among, a blind guess is the gold answer to another question of that form."""
    forms, golds = Counter(row.form for row in rows), Counter((row.form, row.gold.casefold()) for row in rows)
    chances = [
        row.chance or (golds[row.form, row.gold.casefold()] - 1) / max(1, forms[row.form] - 1)
        for row in rows
        if row.chance is not None
    ]
    return fmean(chances) if chances else None


def _defect(name: str, healthy: Sequence[Scored], defective: Sequence[Scored]) -> Defect | None:
    if not (drops := _paired(healthy, defective)):
        return None
    before, drop = _scores(row for row, _ in drops), _estimate(drops, lowest=-1)
    after = [(row, score - lost) for (row, score), (_, lost) in zip(before, drops, strict=True)]
    condition, exposed = CONDITIONS[name], round(drop.mean, 9) >= EXPOSED
    return Defect(condition.meaning, condition.ability, _estimate(before), _estimate(after), drop, exposed)


def _share_passed(rows: Sequence[Scored]) -> Estimate | None:
    """A reply that the rules were unsure of did not pass."""
    graded = [(row, float((row.score or 0) >= PASS_MARK)) for row in rows if not row.judge_error]
    return _estimate(graded) if any(row.score is not None for row, _ in graded) else None


def _suspects(by_name: Mapping[str, Sequence[Scored]]) -> list[Suspect]:
    def outcomes(name: str, *, right: bool) -> list[Scored]:
        return [row for row, score in _scores(by_name[name]) if (score >= PASS_MARK) == right]

    def open_ended(row: Scored) -> bool:
        """A choice among a few is often right by luck."""
        return row.form not in ("option", "yes_no", "ordering", "integer")

    findings = {
        "wrong with its evidence alone": outcomes("evidence", right=False),
        "wrong with its evidence and rivals": outcomes(HEALTHY, right=False),
        "guessed with no history": [row for row in outcomes("no_history", right=True) if open_ended(row)],
        "answered without the picture that it should need": [
            row
            for row in (*outcomes("no_pictures", right=True), *outcomes("loses_pictures", right=True))
            if CONDITIONS["loses_pictures"].asks(row)
        ],
    }
    suspects: dict[str, Suspect] = {}
    for reason, rows in findings.items():
        for row in rows:
            suspects.setdefault(row.question_id, Suspect(row.question_id, row.question, row.gold, reason))
    return list(suspects.values())
