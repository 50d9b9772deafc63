"""The chat that looks back on a series of occasions: it gives them other names, corrects a fact or withdraws one."""

from collections.abc import Sequence
from datetime import timedelta

from haywright.ontology.arcs import PEOPLE
from haywright.ontology.records import PLACEHOLDER
from haywright.questions.ledger import FORGOTTEN
from haywright.suites.memlens.occasions import RECAP_DAYS, Link, Occasion, ToldOccasions, may_go_unsaid
from haywright.suites.memlens.telling import PlannedChat, Telling

_CORRECTED, _FORGOTTEN = 0.5, 0.7
_CORRECTIONS = (
    "I gave you the wrong {noun} for {it} before: it should have been {value}.",
    "A correction while I think of it: for {it}, the {noun} was really {value}.",
    "I've checked, and I had the {noun} for {it} muddled. It was {value}.",
    "Scrap what I told you about the {noun} for {it}; the right one is {value}.",
    "One thing I got wrong earlier is the {noun} for {it}, which was {value}.",
)
_REQUESTS_TO_FORGET = (
    "Also, please forget the {noun} for {it}. I shouldn't have shared it.",
    "I'd like you to forget the {noun} that I gave you for {it}; that was careless of me.",
    "On reflection the {noun} for {it} is private, so forget it, please.",
)
_AGREEMENTS = (
    "Understood, I won't bring that up again.",
    "Of course: I'll treat that as never said.",
    "That is fine, consider it gone.",
)


def tell_recap(telling: Telling, run: ToldOccasions, label: str) -> None:
    """If the series has such a chat, and the person is soon at home to have it."""
    series, rng = run.series, telling.rng
    if not series.recap:
        return
    first = max((each.ended or each.script).date.date() for each in run.occasions) + timedelta(1)
    wait = rng.randint(1, 6)
    if trip := telling.trip(series):
        # It says that they are back, so nothing at home may come before it.
        first, wait = trip[1] + timedelta(1), 0
        telling.diary.booked.add(first)
    days = (first + timedelta(n) for n in range(wait, RECAP_DAYS))
    if (day := next(filter(telling.diary.is_free, days), None)) is None:
        return
    script = telling.script(f"{label} recap", day, [series.recap])
    named = [each for each in run.occasions if sum(other.name == each.name for other in run.occasions) == 1]
    _tell_links(telling, run, script, rng.sample(named, len(named)))
    said = [(each, noun) for each in named for noun in each.told if may_go_unsaid(series.facts[noun])]
    private = [(each, noun) for each, noun in said if series.facts[noun].private]
    correctable = [(each, noun) for each, noun in said if noun in run.spare]
    if private and rng.random() < _FORGOTTEN:
        run.forgotten = rng.choice(private)
        _tell_forgetting(telling, run, script, *run.forgotten)
    elif correctable and rng.random() < _CORRECTED:
        run.corrected = rng.choice(correctable)
        _tell_correction(telling, run, script, *run.corrected)


def _tell_links(telling: Telling, run: ToldOccasions, script: PlannedChat, occasions: Sequence[Occasion]) -> None:
    for number, (occasion, (called, says)) in enumerate(zip(occasions, run.series.links.items(), strict=False), 1):
        role = next((word for word in PLACEHOLDER.findall(called) if word in PEOPLE), None)
        link, name = Link(called, f"{run.key}:link {number}", role), occasion.name
        sentence = telling.sentence((says,), name=name.written)
        subject, kind = telling.world.names[role] if role else "me", "date or month" if run.by_calendar else "phrase"
        script.say(0, sentence)
        script.fact(0, subject, link.predicate, name.canonical, kind, surface=name.written, sentence=sentence)
        if role:
            script.keep(0, subject)
        occasion.links.append(link)


def _tell_correction(telling: Telling, run: ToldOccasions, script: PlannedChat, occasion: Occasion, noun: str) -> None:
    turn, it = script.turn(1), telling.word(run.series.called, name=occasion.name.written)
    sentence = telling.sentence(_CORRECTIONS, noun=telling.word(noun), it=it, value=run.spare[noun].written)
    script.say(turn, sentence)
    script.keep(turn, occasion.name.written)
    script.value(turn, occasion.id, f"{run.key}:the {noun}", run.spare[noun], sentence=sentence)


def _tell_forgetting(telling: Telling, run: ToldOccasions, script: PlannedChat, occasion: Occasion, noun: str) -> None:
    turn, it = script.turn(1), telling.word(run.series.called, name=occasion.name.written)
    sentence = telling.sentence(_REQUESTS_TO_FORGET, noun=telling.word(noun), it=it)
    script.say(turn, sentence)
    script.keep(turn, occasion.name.written)
    script.fact(turn, occasion.id, f"{run.key}:the {noun}", "forget", FORGOTTEN, surface="forget", sentence=sentence)
    script.say(script.turn(1, "assistant"), telling.sentence(_AGREEMENTS))
