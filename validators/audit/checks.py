"""The checks that every release gets. A check is a function from a release to its findings."""

from collections.abc import Callable, Iterable, Iterator

from haywright.validators.audit import (
    budgets,
    concealment,
    facts,
    leaks,
    pictures,
    question_pictures,
    shortcuts,
    structure,
    variety,
)
from haywright.validators.audit.findings import Finding
from haywright.validators.audit.release import Release

Check = Callable[[Release], Iterable[Finding]]

_CORRECTNESS: tuple[Check, ...] = (
    *facts.CHECKS,
    *leaks.CHECKS,
    *structure.CHECKS,
    *budgets.CHECKS,
    *pictures.CHECKS,
    *question_pictures.CHECKS,
)
_STATISTICS: tuple[Check, ...] = (*concealment.CHECKS, *shortcuts.CHECKS, *variety.CHECKS)


def run_checks(release: Release, of_suite: Iterable[Check] = ()) -> Iterator[Finding]:
    """The findings of every check, correctness first."""
    for check in (*_CORRECTNESS, *of_suite, *_STATISTICS):
        yield from check(release)
