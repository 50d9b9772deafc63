"""The total of payments made in several sessions, at least one of which only a receipt gives."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from haywright.manifests.plans import Fact, Question
from haywright.ontology.attributes import Priced
from haywright.ontology.records import fill
from haywright.questions.base import Candidate, only
from haywright.questions.wording import price, spell_money
from haywright.suites.memlens.statements import document
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate

_PAYMENTS = 3


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """The sum paid for the subject, if all of it is in one currency."""
    return _total([fact for fact in facts if fact.subject == question.query["subject"]])


def candidates(question: Question, facts: Sequence[Fact]) -> list[Candidate]:
    """Each payment suggests the total of its own subject."""
    by_subject = defaultdict(list)
    for fact in facts:
        by_subject[fact.subject].append(fact)
    return [Candidate(total, fact.session_id) for fact in facts if (total := _total(by_subject[fact.subject]))]


def _total(payments: Sequence[Fact]) -> str | None:
    currency = only(payment.unit or "" for payment in payments)
    return spell_money(sum((Decimal(payment.value) for payment in payments), Decimal()), currency) if currency else None


def receipts(draft: Draft) -> None:
    """Receipts from two shops of one kind."""
    errand = draft.take(draft.words.errands, "errands")
    merchants = draft.distinct(errand.merchants, 2, "titles")
    days = draft.days(2 * _PAYMENTS)
    for merchant in merchants:
        for _ in range(_PAYMENTS):
            draft.tell(
                days.pop(), _receipt(draft, errand, merchant, "merchant", merchant, draft.any_value(errand.items))
            )
    for merchant in merchants:
        _ask(draft, errand, merchant, draft.word_question("ask_total_at", merchant=merchant), merchant)


def keepsakes(draft: Draft) -> None:
    """Things bought because of two rival entities: some told beside a photo, some on a receipt alone."""
    entry, cast = draft.take_with_cast(draft.words.keepsakes, "keepsakes", size=2)
    days = draft.days(2 * _PAYMENTS)
    for entity in cast.members:
        pictured = min(len(entity.photos), _PAYMENTS - 1)
        for _ in range(pictured):
            fact = _payment(draft, entry, entity.name)
            text = draft.word("bought", goods=fill(entry.one, entity=entity.phrase), price=fact["surface"])
            draft.tell(days.pop(), Statement(text, fact, shows=entity))
        for _ in range(_PAYMENTS - pictured):
            item = fill(entry.printed, entity=entity.label)
            draft.tell(days.pop(), _receipt(draft, entry, entity.name, "item", draft.any_value(entry.merchants), item))
    for entity in cast.members:
        text = draft.word_question("ask_total_on", goods=fill(entry.many, entity=entity.phrase))
        _ask(draft, entry, entity.name, text, entity.label)


def _payment(draft: Draft, entry: Priced, subject: str) -> dict[str, str]:
    currency = draft.life.profile.currency
    while True:
        amount = price(draft.rng.randrange(entry.lowest * 100, entry.highest * 100, 5), currency)
        if all(Decimal(fact.value) != amount for fact in draft.facts):
            break
    fact = {"subject": subject, "predicate": predicate(entry), "value": str(amount), "value_type": "money"}
    return {**fact, "unit": currency, "surface": spell_money(amount, currency)}


def _receipt(draft: Draft, entry: Priced, subject: str, subject_field: str, merchant: str, item: str) -> Statement:
    payment = _payment(draft, entry, subject)
    fact = {**payment, "carrier": "document", "field": "total", "details": {"subject_field": subject_field}}
    slip = document("receipt", merchant, {"Merchant": merchant, "Item": item, "Total": payment["surface"]})
    return Statement(draft.word("receipt"), fact, document=slip, hides=(merchant, payment["surface"]))


def _ask(draft: Draft, entry: Priced, subject: str, text: str, name: str) -> None:
    evidence = [fact for fact in draft.facts if fact.subject == subject]
    draft.ask(text, "money", {"predicate": predicate(entry), "subject": subject}, evidence, [name])


TYPE = Subtype("multi_session_reasoning", "arithmetic", solve, candidates, variants=(receipts, keepsakes), share=50)
