"""Questions on a series of occasions that have no answer, worded like those that have one."""

from haywright.questions.ledger import DETAILS
from haywright.questions.operators import query
from haywright.suites.memlens.asking import QuestionDraft
from haywright.suites.memlens.occasions import Occasion
from haywright.suites.memlens.references import Asker


def refuse(asker: Asker, variant: str, draft: QuestionDraft) -> None:
    """Offer the draft as a refusal. It keeps the hint of the answerable questions that it imitates."""
    untold = draft.but(form="refusal", looks_like=draft.form, query=query("untold", draft.query))
    asker.offer("answer_refusal", variant, untold)


def ask_forgotten(asker: Asker, occasion: Occasion, noun: str, draft: QuestionDraft) -> None:
    """Its evidence is the statement and the request to forget it."""
    facts = (fact for script in asker.telling.scripts for fact in script.facts)
    said = [fact for fact in facts if (fact.subject, fact.predicate) == (occasion.id, draft.query.predicate)]
    refuse(asker, "forgotten", draft.but(evidence=said, old_answer=occasion.told[noun].written))


def ask_never_shown(asker: Asker) -> None:
    """About a rival entity that no chat shows."""
    asked = [(noun, told) for noun, told in asker.series.facts.items() if told.asks]
    if asker.run.unseen and asked:
        (noun, told), it = asker.rng.choice(asked), asker.pictured(asker.run.unseen)
        text = asker.telling.sentence(told.asks, it=it.text)
        refuse(
            asker, "never_shown", QuestionDraft(text, asker.run.form_of(noun), asker.value(it, f":the {noun}"), it.keep)
        )


def ask_absent_detail(asker: Asker) -> None:
    """About something that could be in a picture, and is not."""
    occasion = asker.rng.choice(asker.occasions)
    if not (occasion.shown and (it := asker.refer(occasion))):
        return
    forms = {detail.sort: detail.form for detail in occasion.shown.picture.details}
    # "How many" of something that is not there has an answer: none.
    absent = [detail for detail in occasion.shown.picture.absent if forms.get(detail.sort, "integer") != "integer"]
    for detail in asker.worth_asking(absent, 1):
        asker.record(detail.key)
        text, unread = asker.wording(detail, it), asker.value(it, DETAILS, detail.key)
        draft = QuestionDraft(text, forms[detail.sort], unread, [*it.keep, *detail.named], context=[it.query])
        refuse(asker, "absent_detail", draft)
