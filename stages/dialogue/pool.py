"""Decides how many of a persona's spare sessions to write."""

from collections import deque
from collections.abc import Callable, Container, Iterable

from haywright.manifests.plans import SessionPlan

# A round of a few sessions keeps a model nearly idle, so a top-up errs towards too many.
_CAUTION = 0.8


def has_pictures(plan: SessionPlan) -> bool:
    return any(turn.slot_ids for turn in plan.turns)


class SessionPool:
    """One persona's sessions: those that must be written, then spares in rank order until there are enough."""

    def __init__(
        self,
        plans: Iterable[SessionPlan],
        wanted: float,
        text_only_share: float,
        expected: Callable[[SessionPlan], float],
    ) -> None:
        plans = list(plans)
        self._required = [plan for plan in plans if plan.spare_rank is None]
        spares = [plan for plan in plans if plan.spare_rank is not None]
        self._spares = deque(sorted(spares, key=lambda plan: (plan.spare_rank, plan.id)))
        self._wanted = wanted
        self._wanted_text_only = text_only_share * wanted
        self._expected = expected
        self._tokens = self._text_only_tokens = self._expected_tokens = 0.0

    def next_round(self) -> list[SessionPlan]:
        """The sessions that should bring the pool to its size, judging by how long the earlier ones turned out."""
        scale = _CAUTION * self._tokens / self._expected_tokens if self._tokens else 1.0
        chosen, self._required = self._required, []
        tokens = self._tokens + scale * sum(map(self._expected, chosen))
        text_only = self._text_only_tokens + scale * sum(
            self._expected(plan) for plan in chosen if not has_pictures(plan)
        )
        passed_over = []
        while self._spares and (tokens < self._wanted or text_only < self._wanted_text_only):
            plan = self._spares.popleft()
            if has_pictures(plan) and tokens >= self._wanted:
                passed_over.append(plan)
                continue
            chosen.append(plan)
            tokens += scale * self._expected(plan)
            text_only += 0 if has_pictures(plan) else scale * self._expected(plan)
        self._spares.extendleft(reversed(passed_over))
        return chosen

    def take(self, ids: Container[str]) -> list[SessionPlan]:
        """Those of the remaining spares that have these ids."""
        chosen = [plan for plan in self._spares if plan.id in ids]
        self._spares = deque(plan for plan in self._spares if plan.id not in ids)
        return chosen

    def add(self, plan: SessionPlan, tokens: int) -> None:
        """Count a session that was written."""
        self._tokens += tokens
        self._expected_tokens += self._expected(plan)
        self._text_only_tokens += 0 if has_pictures(plan) else tokens
