"""A question subtype as a user would write it in a package of their own."""

from collections import defaultdict
from decimal import Decimal

from haywright.suites.memlens import Proposal, Subtype


def solve(question, facts):
    standing = {fact.subject: fact for fact in facts}  # a correction comes later, and wins
    amounts = [fact for fact in standing.values() if fact.value_type == "money"]
    return max(amounts, key=lambda fact: Decimal(fact.value)).surface if amounts else None


def propose(facts):
    told = defaultdict(list)
    for fact in facts:
        if fact.carrier == "text" and ":the " in fact.predicate:
            told[fact.predicate].append(fact)
    for predicate, its in told.items():
        if len(its) > 1 and its[0].value_type == "money":
            series, _, noun = predicate.partition("/")[2].partition(":the ")
            yield Proposal(f"What was the highest {noun} among my {series}?", "money", {"predicate": predicate}, its)


DEAREST = Subtype("multi_session_reasoning", "dearest", solve, propose=propose)
