"""Lay the controls' figures out as tables."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from haywright.evaluation.controls.conditions import CONDITIONS, DEFECTS
from haywright.evaluation.report.cells import NOTHING, Cell, ReportTable, counts, gap, percent, share, words
from haywright.evaluation.report.statistics import Estimate
from haywright.evaluation.report.validity import EXPOSED, Figure, Validity


def main_tables(validity: Validity) -> list[ReportTable]:
    """Return the ladder, the figures drawn from it, and the planted defects."""
    ladder = ReportTable(
        "Controls: the ladder",
        f"Accuracy in percent, with 95% intervals, of {validity.reader} on {validity.asked} of the dataset's "
        f"{validity.questions} questions. Failed calls and unscored replies are left out.",
        ["The reader has", "Accuracy", "Right", "Scored", "Left out", "Chance"],
        [
            (
                words(rung.meaning),
                [
                    replace(percent(_overall(rung.accuracy)), n=None),
                    *counts(rung.right, rung.accuracy.overall.n if rung.accuracy else 0, rung.failed + rung.unscored),
                    share(rung.chance),
                ],
            )
            for rung in validity.ladder.values()
        ],
    )
    figures = [
        ("Pictures minus captions", _overall(validity.caption_gap), gap),
        ("Pictures minus captions and OCR text", _overall(validity.caption_and_ocr_gap), gap),
        ("Smallest gap that the dataset detects", validity.detectable_gap, _unshaded),
        ("Rival answers that pass", validity.false_passes, _unshaded),
        ("Rival answers that the judge alone passes", validity.false_passes_judge_alone, _unshaded),
    ]
    findings = ReportTable(
        "Controls: findings",
        "In points, with 95% intervals. The smallest gap is the one between two systems that a paired test on all the "
        "dataset's questions finds four times in five. Rival answers are wrong answers that the history makes "
        f"plausible; they were scored by {validity.judge}. A dash: not measured.",
        ["Figure", "Points", "Over"],
        [(name, [cell(value), *(counts(value.n) if value else [NOTHING])]) for name, value, cell in figures],
    )
    defects = ReportTable(
        "Controls: planted defects",
        "Each defect is asked the questions that should expose it, over their evidence and rivals. It is exposed if it "
        f"costs {100 * EXPOSED:.0f} points or more. A dash: not run, or the dataset has no such question.",
        ["A memory that", "Healthy", "Defective", "Drop", "Questions", "Exposed"],
        [(f"{words(CONDITIONS[n].meaning)} ({CONDITIONS[n].ability})", _defect(validity, n)) for n in DEFECTS],
    )
    return [table for table in (ladder, findings, defects) if table.rows]


def detail_tables(validity: Validity) -> list[ReportTable]:
    """Return the breakdowns, and the questions that look broken."""
    by_ability = validity.detectable_gap_by_ability
    tables = [
        _breakdown(validity, "ability", lambda figure: figure.by_ability),
        _breakdown(validity, "grain", lambda figure: figure.by_grain),
        _breakdown(validity, "kind of picture", lambda figure: figure.by_picture_kind),
        ReportTable(
            "Controls: smallest gap by ability",
            "In points, if systems disagree on each ability as often as they do overall.",
            ["Ability", "Points", "Questions"],
            [(words(name), [_unshaded(each), *counts(each.n)]) for name, each in by_ability.items()],
        ),
        ReportTable(
            "Controls: questions that look broken",
            "The reader may be at fault instead, so look at each under Questions.",
            ["Id", "Why", "Question", "Gold"],
            [(e.question_id, [Cell(e.reason), Cell(e.question[:300]), Cell(e.gold[:100])]) for e in validity.broken],
            prose=True,
        ),
    ]
    return [table for table in tables if table.rows]


def _overall(figure: Figure | None) -> Estimate | None:
    return figure.overall if figure else None


def _unshaded(value: Estimate | None) -> Cell:
    return replace(percent(value), n=None, shade=None)


def _defect(validity: Validity, name: str) -> list[Cell]:
    if not (found := validity.defects.get(name)):
        return [NOTHING] * 5
    verdict = Cell("yes" if found.exposed else "NO")
    return [share(found.healthy.mean), share(found.defective.mean), gap(found.drop), *counts(found.drop.n), verdict]


def _breakdown(validity: Validity, what: str, part: Callable[[Figure], Mapping[str, Estimate]]) -> ReportTable:
    columns = {name: part(rung.accuracy) for name, rung in validity.ladder.items() if rung.accuracy}
    gaps = part(validity.caption_gap) if validity.caption_gap else {}
    return ReportTable(
        f"Controls by {what}",
        "Accuracy in percent on each rung of the ladder, and the points that captions lose.",
        [words(what), *columns, "Caption gap"],
        [
            (words(key), [*(percent(column.get(key)) for column in columns.values()), gap(gaps.get(key))])
            for key in sorted({key for column in columns.values() for key in column})
        ],
    )
