"""Counts and sums over a series of occasions."""

from haywright.manifests.plans import AnswerForm
from haywright.questions.ledger import DETAILS
from haywright.questions.operators import query
from haywright.suites.memlens.asking import QuestionDraft
from haywright.suites.memlens.references import Asker, Reference, Sightings, given
from haywright.suites.memlens.showing import naming

_MOST_COUNTED = 9


def ask_counts(asker: Asker) -> None:
    """How many occasions there were, in how many pictures an item is, or how many of it they show together."""
    if not asker.series.ask.count:
        return
    pattern = asker.telling.pattern(asker.series.ask.count)
    if "{item}" in pattern:
        _count_items(asker, pattern)
        return
    variant = "occasions" if "{it}" not in pattern else "photos" if asker.run.cast else "documents"
    for text, it in asker.groups(pattern):
        asker.offer(
            "counting", variant, QuestionDraft(text, "integer", query("count", it.query), it.keep), all_rivals=True
        )


def ask_totals(asker: Asker) -> None:
    """Money spent: on one item, in stated payments, on what was picked each time, or on whole receipts."""
    if not asker.series.ask.total:
        return
    pattern, occasions = asker.telling.pattern(asker.series.ask.total), asker.occasions
    paid = next((noun for each in occasions for noun, value in each.told.items() if value.form == "money"), None)
    if "{item}" in pattern:
        for sightings in asker.shared_details(2, 2):
            draft = _over_pictures(asker, pattern, sightings, "money", adds=True)
            asker.offer("arithmetic", "item_total", draft, all_rivals=True)
    elif paid:
        _sum_groups(asker, "payments", pattern, f":the {paid}")
    elif all(each.picked and each.picked.form == "money" for each in occasions):
        _sum_picked(asker, pattern)
    elif asker.record("total"):
        _sum_groups(asker, "receipts", pattern, DETAILS, "total")


def _count_items(asker: Asker, pattern: str) -> None:
    details = (d for each in asker.occasions if each.shown for d in each.shown.details(asker.series.ask.of).values())
    sample = next(details, None)
    adds = sample is not None and "count" in sample.serves
    for sightings in asker.shared_details(len(asker.occasions) if adds else 1, 3):
        if not adds or sum(int(detail.value) for _, detail in sightings) <= _MOST_COUNTED + len(sightings):
            draft = _over_pictures(asker, pattern, sightings, "integer", adds=adds)
            asker.offer("counting", "added_up" if adds else "items", draft, all_rivals=True)


def _over_pictures(asker: Asker, pattern: str, sightings: Sightings, form: AnswerForm, *, adds: bool) -> QuestionDraft:
    """The sum of a detail over the pictures that have it, or their number."""
    (occasion, detail), predicate = sightings[0], asker.key + DETAILS
    every = query("every", predicate=predicate, text=detail.key)
    asked = query("sum", query("value", every, predicate=predicate, text=detail.key)) if adds else query("count", every)
    text = asker.telling.sentence((pattern,), **naming(detail))
    return QuestionDraft(text, form, asked, detail.named, read=occasion.read(detail))


def _sum_groups(asker: Asker, variant: str, pattern: str, predicate: str, field: str = "") -> None:
    for text, it in asker.groups(pattern):
        draft = QuestionDraft(text, "money", query("sum", asker.value(it, predicate, field)), it.keep)
        asker.offer("arithmetic", variant, draft, all_rivals=True)


def _sum_picked(asker: Asker, pattern: str) -> None:
    first = asker.occasions[0]
    asked = query("sum", *(asker.picked(Reference("", given(each.id))) for each in asker.occasions))
    draft = QuestionDraft(asker.telling.sentence((pattern,)), "money", asked, read=first.read(first.picked))
    asker.offer("arithmetic", "picked_total", draft)
