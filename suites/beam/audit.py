"""The audit's checks of a BEAM release."""

from collections import defaultdict
from collections.abc import Iterator

from haywright.suites.beam.abilities import ABILITIES, solve
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, Release
from haywright.validators.audit.solved import rubrics_agree


def check_beam(release: Release) -> Iterator[Finding]:
    yield rubrics_agree(release, solve)
    yield from _conversations(release)


def _conversations(release: Release) -> Iterator[Finding]:
    conversations: dict[str, list[AuditedItem]] = defaultdict(list)
    for item in release.items:
        conversations[f"{item.fields.get('conversation_id')} at {item.budget}"].append(item)
    shared = Tally("beam.one_conversation", "The questions of a conversation share one history at each length")
    covered = Tally("beam.abilities", "Every conversation has questions on all ten abilities")
    for place, items in conversations.items():
        shared.add("its histories differ" if len({item.sessions for item in items}) > 1 else None, place)
        missing = ABILITIES.keys() - {item.fields["question_type"] for item in items}
        covered.add(f"nothing on {', '.join(sorted(missing))}" if missing else None, place)
    yield shared.finding()
    yield covered.finding()
