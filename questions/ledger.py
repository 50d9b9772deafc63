"""What a history says is true: typed facts, in which a later statement replaces or withdraws an earlier one."""

from collections import defaultdict
from collections.abc import Iterable

from haywright.manifests.plans import Fact

FORGOTTEN = "forgotten"
"""The value type of a fact that asks for its subject's value to be forgotten."""
DETAILS = ":details"
"""Ends the predicate that all the details of a picture share."""


class Ledger:
    """Facts by predicate, subject and field. A field tells apart the many details of one picture."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self._entries: dict[tuple[str, str], dict[str, list[Fact]]] = defaultdict(dict)
        for fact in sorted(facts, key=lambda fact: fact.stated_at):
            field = fact.field if fact.predicate.endswith(DETAILS) else None
            self._entries[fact.predicate, field or ""].setdefault(fact.subject, []).append(fact)

    def subjects(self, predicate: str, field: str = "") -> list[str]:
        """Those of which the predicate was ever stated, in the order in which they first came up."""
        return list(self._entries.get((predicate, field), ()))

    def statements(self, subject: str, predicate: str, field: str = "") -> list[Fact]:
        """All that was said of it, oldest first: a value, then any corrections or a request to forget it."""
        return self._entries.get((predicate, field), {}).get(subject, [])

    def standing(self, subject: str, predicate: str, field: str = "") -> Fact | None:
        """The statement that holds; None if there is none, or the person asked for it to be forgotten."""
        said = self.statements(subject, predicate, field)
        return said[-1] if said and said[-1].value_type != FORGOTTEN else None
