"""Questions on one occasion: what was said of it, when it was, and what its picture shows."""

from haywright.questions.ledger import DETAILS
from haywright.suites.memlens.asking import QuestionDraft
from haywright.suites.memlens.occasions import Occasion
from haywright.suites.memlens.references import Asker
from haywright.suites.memlens.refusals import ask_forgotten, refuse

_TEMPORAL = "temporal_info_extraction"
_DETAILS_PER_PICTURE = 2


def ask_look_ups(asker: Asker) -> None:
    """Offer every one that the series' wording allows."""
    for occasion in asker.occasions:
        _ask_facts(asker, occasion)
        _ask_day(asker, occasion)
        _ask_subject(asker, occasion)
        _ask_details(asker, occasion)
        _ask_picked(asker, occasion)


def _ask_facts(asker: Asker, occasion: Occasion) -> None:
    run = asker.run
    for noun, told in asker.series.facts.items():
        if not told.asks or not (it := asker.refer(occasion)):
            continue
        text = asker.telling.sentence(told.asks, it=it.text)
        draft = QuestionDraft(text, run.form_of(noun), asker.value(it, f":the {noun}"), it.keep)
        if noun not in occasion.told:
            refuse(asker, "never_given", draft.but(context=[it.query]))
        elif run.forgotten == (occasion, noun):
            ask_forgotten(asker, occasion, noun, draft.but(context=[it.query]))
        elif run.corrected == (occasion, noun):
            asker.offer("knowledge_update", "correction", draft.but(old_answer=occasion.told[noun].written))
        elif not told.printed:
            variant = "assistant_said" if told.request else "attribute" if occasion.entity else "told"
            asker.offer("entity", variant, draft)
        elif draft.form == "time":
            asker.offer(_TEMPORAL, "clock", draft)
        else:
            asker.offer("previnfo", "screen", draft)


def _ask_day(asker: Asker, occasion: Occasion) -> None:
    when = asker.series.ask.when
    if when and (occasion.entity or not asker.run.by_calendar) and (it := asker.refer(occasion)):
        written = any(fact.predicate.endswith(":day") and fact.carrier == "text" for fact in occasion.script.facts)
        draft = QuestionDraft(asker.telling.sentence(when, it=it.text), "date", asker.value(it, ":day"), it.keep)
        asker.offer(_TEMPORAL, "written_date" if written else "session_date", draft)


def _ask_subject(asker: Asker, occasion: Occasion) -> None:
    which = asker.series.ask.which
    if which and (it := asker.refer(occasion, by_photo=False)):
        draft = QuestionDraft(asker.telling.sentence(which, it=it.text), "phrase", asker.value(it, ":shows"), it.keep)
        asker.offer("previnfo", "photo", draft)


def _ask_details(asker: Asker, occasion: Occasion) -> None:
    """The asked details are drawn only now that the picture is laid out."""
    if not occasion.shown:
        return
    picture, picked = occasion.shown.picture, set(occasion.picked.named if occasion.picked else ())
    for detail in asker.worth_asking(picture.details, _DETAILS_PER_PICTURE):
        if detail != occasion.picked and picked.isdisjoint(detail.named) and (it := asker.refer(occasion)):
            asker.record(detail.key)
            text, asked = asker.wording(detail, it), asker.value(it, DETAILS, detail.key)
            draft = QuestionDraft(text, detail.form, asked, [*it.keep, *detail.named], read=(picture, detail))
            subtype = _TEMPORAL if detail.form in ("date", "time") else "previnfo"
            asker.offer(subtype, "spatial" if picture.of.spatial else "detail", draft)


def _ask_picked(asker: Asker, occasion: Occasion) -> None:
    """Words say which item mattered, and the picture says the rest."""
    pick, detail = asker.series.pick, occasion.picked
    if pick and detail and occasion.shown and (it := asker.refer(occasion)):
        for other in asker.occasions:
            asker.record(other.picked.key if other.picked else "")
        text = asker.telling.sentence(pick.asks, it=it.text)
        draft = QuestionDraft(text, detail.form, asker.picked(it), it.keep, read=(occasion.shown.picture, detail))
        asker.offer(_TEMPORAL if detail.form in ("date", "time") else "entity", "alignment", draft)
