"""Questions that compare occasions: same or not, which lasted longer, and in what order."""

from collections.abc import Sequence
from itertools import combinations

from haywright.questions.ledger import DETAILS
from haywright.questions.operators import query
from haywright.questions.pictures import Detail
from haywright.suites.memlens.asking import QuestionDraft, offer
from haywright.suites.memlens.occasions import FEWEST_EVENTS, Occasion
from haywright.suites.memlens.references import Asker
from haywright.suites.memlens.showing import naming
from haywright.suites.memlens.telling import Telling

_MOST_PAIRS = 3
_EVENTS_PER_SERIES = 2
_ORDERINGS = (
    "I'm writing up my diary. In what order did these happen: {events}?",
    "Help me get the story straight by putting these in order: {events}.",
    "I'm putting together a look back at my year. Can you sort these by date: {events}?",
    "I forgot to date these in my notebook. From first to last, how did they go: {events}?",
    "I'm sorting my notes by date, so how should these run: {events}?",
)


def ask_different(asker: Asker) -> None:
    """How many different subjects the photos show."""
    if wordings := asker.series.ask.different:
        shows = f"{asker.key}:shows"
        asked = query("distinct", query("value", query("every", predicate=shows), predicate=shows))
        draft = QuestionDraft(asker.telling.sentence(wordings), "integer", asked, ["different"])
        asker.offer("entity_resolution", "how_many_different", draft)


def ask_same(asker: Asker) -> None:
    """One Yes and one No, or neither: the series' wording must not tell which it is."""
    if not asker.series.ask.same:
        return
    compared: list[tuple[bool, Occasion, Occasion, Detail | None]] = []
    if asker.run.cast:
        compared = [(one.entity == other.entity, one, other, None) for one, other in combinations(asker.occasions, 2)]
    for sightings in asker.shared_details(2, 4):
        compared += [(a.value == b.value, one, other, a) for (one, a), (other, b) in combinations(sightings, 2)]
    pairs = {pair[0]: pair[1:] for pair in asker.rng.sample(compared, len(compared))}
    for one, other, detail in pairs.values() if len(pairs) == 2 else ():
        _ask_pair(asker, one, other, detail)


def _ask_pair(asker: Asker, one: Occasion, other: Occasion, detail: Detail | None) -> None:
    first, second = (asker.refer(each, by_photo=False, plainly=detail is None) for each in (one, other))
    if not (first and second):
        return
    compared, words = ((DETAILS, detail.key), naming(detail)) if detail else ((":shows", ""), {})
    asked = query("same", asker.value(first, *compared), asker.value(second, *compared))
    text = asker.telling.sentence(asker.series.ask.same, first=first.text, second=second.text, **words)
    draft = QuestionDraft(text, "yes_no", asked, [*first.keep, *second.keep], read=one.read(detail))
    asker.offer("entity_resolution", "two_pictures" if detail else "two_photos", draft)


def ask_durations(asker: Asker) -> None:
    """Which of two occasions that have ended lasted longer."""
    rng, ends = asker.rng, asker.series.ends
    pairs = list(combinations([each for each in asker.occasions if each.ended], 2))
    for pair in rng.sample(pairs, min(_MOST_PAIRS, len(pairs))):
        references = [it for each in rng.sample(pair, 2) if (it := asker.refer(each, plainly=not each.links))]
        if ends and len(references) == 2:
            options = [it.text for it in references]
            listed = [f"({letter}) {option}" for letter, option in zip("AB", options, strict=True)]
            days = [asker.value(it, predicate) for it in references for predicate in (":day", ":end")]
            text = asker.telling.sentence(ends.asks, first=listed[0], second=listed[1])
            draft = QuestionDraft(text, "option", query("longer", *days), listed, options=options)
            asker.offer("duration_comparison", "photos" if asker.run.cast else "spans", draft)


def ask_order(telling: Telling, askers: Sequence[Asker]) -> None:
    """The order of an arc's events, from up to two of its series."""
    askers = [asker for asker in askers if asker.series.ask.event][:2]
    most = 2 * telling.rules.size if len(askers) == 2 else telling.rules.size + _EVENTS_PER_SERIES
    events = []
    for asker in askers:
        chosen = telling.rng.sample(asker.occasions, min(len(asker.occasions), most // len(askers)))
        for it in filter(None, (asker.refer(occasion, plainly=True) for occasion in chosen)):
            events.append((telling.word(asker.series.ask.event or "", it=it.text), asker.value(it, ":day")))
    if len(events) >= FEWEST_EVENTS:
        telling.rng.shuffle(events)
        listed = [f"({number}) {label}" for number, (label, _) in enumerate(events, 1)]
        text = telling.sentence(_ORDERINGS, events="; ".join(listed))
        draft = QuestionDraft(text, "ordering", query("order", *(day for _, day in events)), listed)
        offer(telling, "order_ranking", "events", draft, among=[])
