"""The report's view of each question, and the filters that choose among them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from haywright.evaluation.controls.conditions import JUDGED_RIVAL_ANSWERS, RIVAL_ANSWERS
from haywright.evaluation.report.cells import words
from haywright.evaluation.report.statistics import PASS_MARK
from haywright.evaluation.report.summary import failure_of
from haywright.evaluation.rows import UNSURE, Scored
from haywright.evaluation.traces import Hit, Passage, Trace, Traces
from haywright.manifests.formats.streams import length_label

# Beyond these, a list of choices is no help.
_MOST_LABEL_VALUES = 40
_MOST_RUNS_PAIRED = 12
_PASSAGES_SHOWN = 10
# Whole sessions come from a system that returns the history itself, whose start tells little.
_SESSIONS_SHOWN, _SESSION_LINES = 3, 4
_CAUSES = {
    "retrieval": "the evidence did not reach the model",
    "reasoning": "the model had the evidence",
    "answered_unanswerable": "it answered where it should decline",
}

FilterChoice = tuple[str, str]
"""A filter's name and one of its values."""


@dataclass(frozen=True)
class Answer:
    """One run's answer to a question."""

    row: Scored
    is_control: bool

    @property
    def name(self) -> str:
        """The run's name."""
        return f"control: {self.row.system}" if self.is_control else self.row.run

    @property
    def outcome(self) -> str:
        """right, wrong, unsure, unscored or failed."""
        if self.row.error or self.row.judge_error:
            return "failed"
        if self.row.score is None:
            return "unsure" if self.row.scorer == UNSURE else "unscored"
        return "right" if self.row.score >= PASS_MARK else "wrong"

    @property
    def cause(self) -> str:
        """Why a wrong answer is wrong, if that is known."""
        if self.outcome != "wrong":
            return ""
        return "the evidence lost its picture" if self.row.lost_picture else _CAUSES.get(failure_of(self.row), "")

    @property
    def details(self) -> str:
        """What the scorer noted."""
        return "; ".join(f"{name}: {value}" for name, value in json.loads(self.row.details or "{}").items())


@dataclass(frozen=True)
class QuestionView:
    """A question at one length, with every run's answer."""

    number: int
    answers: list[Answer]

    @property
    def row(self) -> Scored:
        """A row, for what all of them say of the question."""
        return self.answers[0].row

    def choices(self, paired: bool) -> Iterator[FilterChoice]:
        """Yield the filters' values under which it is listed."""
        yield "Ability", words(self.row.ability)
        yield "Subtype", words(self.row.subtype)
        yield "Length", length_label(self.row.length)
        yield from (("Label", words(tag)) for tag in self.row.tags)
        for answer in self.answers:
            yield "Outcome", f"{answer.name}: {answer.outcome}"
            if answer.cause and not answer.is_control:
                yield "Outcome", f"{answer.name}: wrong, and {answer.cause}"
        for first, second in permutations([each for each in self.answers if not each.is_control], 2):
            if first.outcome == "right" != second.outcome:
                yield "Flipped", "Between any two runs"
                if paired:
                    yield "Flipped", f"Right in {first.name}, not in {second.name}"


@dataclass(frozen=True)
class Filters:
    """Each filter's values as (CSS class, text), and each view's classes. The page filters by CSS, with no script."""

    options: dict[str, list[tuple[str, str]]]
    classes: list[str]


@dataclass(frozen=True)
class Excerpt:
    """The passages of a trace that the page has room for, each with its rank, and how many others there are."""

    passages: list[tuple[int, Hit, Passage]]
    others: int


def views(runs: Sequence[Scored], controls: Sequence[Scored]) -> list[QuestionView]:
    """Group the answers by question."""
    grouped: dict[tuple[str, int], list[Answer]] = defaultdict(list)
    for rows, is_control in ((runs, False), (controls, True)):
        for row in sorted(rows, key=lambda row: row.run):
            if row.system not in (RIVAL_ANSWERS, JUDGED_RIVAL_ANSWERS):
                grouped[row.question_id, row.length or 0].append(Answer(row, is_control))
    return [QuestionView(number, grouped[place]) for number, place in enumerate(sorted(grouped), 1)]


def filters(all_views: Sequence[QuestionView]) -> Filters:
    """Offer the values that narrow the list. Every outcome and flip is offered, since its count is news too."""
    paired = len({a.name for view in all_views for a in view.answers if not a.is_control}) <= _MOST_RUNS_PAIRED
    chosen = [dict.fromkeys(view.choices(paired)) for view in all_views]
    counts = Counter(choice for own in chosen for choice in own)
    values = Counter(text.partition(":")[0] for name, text in counts if name == "Label")
    classes: dict[FilterChoice, str] = {}
    options: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for (name, text), count in sorted(counts.items()):
        narrows = count < len(all_views) and not (
            name == "Label" and values[text.partition(":")[0]] > _MOST_LABEL_VALUES
        )
        if text and (narrows or name in ("Outcome", "Flipped")):
            classes[name, text] = f"f{len(classes)}"
            options[name].append((classes[name, text], f"{text} ({count})"))
    return Filters(dict(options), [" ".join(classes[c] for c in own if c in classes) for own in chosen])


def excerpt(traces: Traces, hits: Sequence[Hit]) -> Excerpt:
    """Choose the first passages, and the later ones that hold evidence."""
    ranked = list(enumerate(hits, 1))
    whole_sessions = len(hits) > _PASSAGES_SHOWN and len(traces.passage(hits[0]).lines) > _SESSION_LINES
    first = _SESSIONS_SHOWN if whole_sessions else _PASSAGES_SHOWN
    chosen = ranked[:first] + [each for each in ranked[first:] if each[1].evidence][:_PASSAGES_SHOWN]
    return Excerpt([(rank, hit, traces.passage(hit)) for rank, hit in chosen], len(hits) - len(chosen))


def any_trace(traces: Traces, view: QuestionView) -> Trace | None:
    """Return one of a question's traces, for its gold evidence and its own pictures."""
    return next(filter(None, (traces.trace(answer.row.trace) for answer in view.answers)), None)
