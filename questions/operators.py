"""Questions as operators over the ledger. Running a query gives its answer and the facts that the answer rests on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal

from haywright.manifests.plans import REFUSAL_ANSWER, Fact
from haywright.manifests.records import Record
from haywright.questions.base import PossibleAnswer, only, spell
from haywright.questions.ledger import FORGOTTEN, Ledger
from haywright.questions.wording import spell_money

Operator = Literal[
    "given", "which", "every", "value", "in_force", "count", "sum", "distinct", "same", "order", "longer", "changed",
    "untold",
]  # fmt: skip


class Query(Record):
    """An operator and its arguments. `_OPERATORS` says what each one does."""

    op: Operator
    predicate: str = ""
    text: str = ""
    args: list["Query"] = []

    def walk(self) -> Iterator["Query"]:
        """This query and all those inside it."""
        yield self
        for arg in self.args:
            yield from arg.walk()

    @property
    def hops(self) -> int:
        """The longest chain of look-ups in which each needs the result of the one before."""
        return max((arg.hops for arg in self.args), default=0) + bool(self.predicate)


def query(op: Operator, *args: Query, predicate: str = "", text: str = "") -> Query:
    """Shorthand for building one."""
    return Query(op=op, predicate=predicate, text=text, args=list(args))


@dataclass(frozen=True)
class QueryResult:
    """The values that a query gives, the facts that state them, and every fact that was used on the way."""

    values: Sequence[str]
    stating: Sequence[Fact] = ()
    used: Sequence[Fact] = ()

    @property
    def one(self) -> str:
        """The value, if the query picks out exactly one."""
        if len(self.values) != 1:
            raise Unsettled
        return self.values[0]

    @property
    def answer(self) -> str:
        """The one value, as a gold answer writes it."""
        value = self.one
        return _spelt(self.stating[0]) if self.stating else value


class Unsettled(Exception):
    """The facts give no answer, or more than one."""


def run(asked: Query, ledger: Ledger) -> QueryResult:
    """Raises Unsettled."""
    if asked.op == "untold":
        return _untold(asked.args[0], ledger)
    args = [run(arg, ledger) for arg in asked.args]
    found = _OPERATORS[asked.op](asked, args, ledger)
    used = {fact.id: fact for each in (*args, found) for fact in (*each.used, *each.stating)}
    return QueryResult(found.values, found.stating, list(used.values()))


def answer(asked: Query, ledger: Ledger) -> str | None:
    """None if the facts do not settle it."""
    try:
        return run(asked, ledger).answer
    except Unsettled:
        return None


def rivals(asked: Query, ledger: Ledger) -> list[PossibleAnswer]:
    """The answers that the facts offer, right or wrong, oldest first."""
    if asked.op in ("untold", "changed"):
        return rivals(asked.args[0], ledger)
    if asked.op in ("same", "longer"):
        return [PossibleAnswer(each) for each in (("Yes", "No") if asked.op == "same" else "AB")]
    if asked.op in ("count", "distinct"):
        subjects = {name for part in asked.walk() for name in ledger.subjects(part.predicate, part.text)}
        return [PossibleAnswer(str(count + 1)) for count in range(max(2, len(subjects)))]
    try:
        args = [run(arg, ledger) for arg in asked.args[asked.op == "value" :]]
        if asked.op == "order":
            right = _order(asked, args, ledger).one
            return [
                PossibleAnswer(order)
                for order in (right, _brackets(range(len(args))), _brackets(range(len(args))[::-1]))
            ]
        if asked.op == "sum":
            parts = [_spelt(fact) for arg in args for fact in arg.stating]
            return [PossibleAnswer(amount) for amount in (*parts, _sum(asked, args, ledger).one)]
        field = asked.text + (args[0].one if args else "")
    except Unsettled:
        return []
    said = (ledger.statements(subject, asked.predicate, field) for subject in ledger.subjects(asked.predicate, field))
    offered = sorted((fact for facts in said for fact in facts), key=lambda fact: fact.stated_at)
    return [PossibleAnswer(_spelt(fact), fact.session_id) for fact in offered if fact.value_type != FORGOTTEN]


def _given(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """`text`, as the question states it."""
    return QueryResult([asked.text])


def _which(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """The subjects whose value is the argument. A month stands for any date in it."""
    wanted = args[0].one
    facts = [
        fact
        for fact in _all(asked, ledger)
        if fact.value == wanted or (fact.value_type == "date" and fact.value.startswith(wanted))
    ]
    return QueryResult([fact.subject for fact in facts], used=facts)


def _every(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """The subjects that have the predicate at all."""
    facts = _all(asked, ledger)
    return QueryResult([fact.subject for fact in facts], used=facts)


def _all(asked: Query, ledger: Ledger) -> list[Fact]:
    standing = (
        ledger.standing(name, asked.predicate, asked.text) for name in ledger.subjects(asked.predicate, asked.text)
    )
    if not (facts := [fact for fact in standing if fact]):
        raise Unsettled
    return facts


def _value(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """The value of each subject. The field is `text`, completed by a second argument if there is one."""
    field = asked.text + (args[1].one if len(args) > 1 else "")
    standing = [ledger.standing(subject, asked.predicate, field) for subject in args[0].values]
    facts = [fact for fact in standing if fact]
    if not facts or len(facts) < len(standing):
        raise Unsettled
    replaced = [said for fact in facts for said in ledger.statements(fact.subject, asked.predicate, field)]
    return QueryResult([fact.value for fact in facts], facts, replaced)


def _in_force(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """Of the dates on which something changed, the last one up to the date in `text`, or the last of all."""
    changes = [fact for name in ledger.subjects(asked.predicate) for fact in ledger.statements(name, asked.predicate)]
    if not (until := [fact for fact in changes if not asked.text or fact.value <= asked.text]):
        raise Unsettled
    return QueryResult([until[-1].value], used=until)


def _count(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    if not args[0].values:
        raise Unsettled
    return QueryResult([str(len(args[0].values))])


def _distinct(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    return QueryResult([str(len(set(args[0].values)))])


def _sum(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """The total of all the arguments' values, if they are in one unit."""
    facts = [fact for arg in args for fact in arg.stating]
    total, unit = sum((Decimal(fact.value) for fact in facts), Decimal()), only(fact.unit or "" for fact in facts)
    if unit is None:
        raise Unsettled
    return QueryResult([spell_money(total, unit) if unit else str(total)])


def _same(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    return QueryResult(["Yes" if args[0].one == args[1].one else "No"])


def _changed(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """The first value, which the question finds by its difference from the others."""
    return QueryResult(args[0].values, args[0].stating)


def _order(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """The arguments' numbers by date, if no two share one."""
    days = [arg.one for arg in args]
    if len(set(days)) < len(days):
        raise Unsettled
    return QueryResult([_brackets(sorted(range(len(days)), key=days.__getitem__))])


def _longer(asked: Query, args: list[QueryResult], ledger: Ledger) -> QueryResult:
    """A or B, from the start and end of one span and then of the other."""
    days = [date.fromisoformat(arg.one) for arg in args]
    first, second = days[1] - days[0], days[3] - days[2]
    if first == second:
        raise Unsettled
    return QueryResult(["AB"[second > first]])


def _untold(asked: Query, ledger: Ledger) -> QueryResult:
    """A refusal, for as long as nothing answers the query."""
    if answer(asked, ledger) is not None:
        raise Unsettled
    return QueryResult([REFUSAL_ANSWER])


def _brackets(order: Sequence[int]) -> str:
    return "".join(f"({index + 1})" for index in order)


def _spelt(fact: Fact) -> str:
    return spell_money(Decimal(fact.value), fact.unit) if fact.value_type == "money" and fact.unit else spell(fact)


_OPERATORS: dict[Operator, Callable[[Query, list[QueryResult], Ledger], QueryResult]] = {
    "given": _given,
    "which": _which,
    "every": _every,
    "value": _value,
    "in_force": _in_force,
    "count": _count,
    "sum": _sum,
    "distinct": _distinct,
    "same": _same,
    "changed": _changed,
    "order": _order,
    "longer": _longer,
}
