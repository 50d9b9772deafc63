"""The `assemble` stage: interleave each question's evidence with other sessions of the same life, to each budget."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from haywright.manifests.plans import Fact, Question, Slot
from haywright.manifests.sessions import History, Session
from haywright.manifests.tables import (
    FACTS,
    HISTORIES,
    QUESTIONS,
    QUOTAS,
    REVIEWS,
    SESSIONS,
    SLOTS,
    TOMBSTONES,
    VETTED_QUESTIONS,
)
from haywright.models.tokens import TokenSettings
from haywright.stages.assemble.histories import Assembler, Life
from haywright.stages.assemble.measuring import Card, SessionReader, card_of
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.reviews import apply_reviews
from haywright.stages.shared.assemble_settings import AssembleSettings

_Owned = TypeVar("_Owned", Question, Fact)
_TAKEN_DOWN = "taken_down"
_CURES = {
    "too_little_text": "plan more sessions for each persona, or lower the longest length or assemble.min_fill",
    "evidence_too_long": "raise the shortest length, or shorten the sessions",
}


@dataclass(frozen=True)
class Assemble(Stage):
    name = "assemble"
    inputs = (VETTED_QUESTIONS, QUOTAS, SESSIONS, SLOTS, FACTS, TOMBSTONES, REVIEWS)
    outputs = (QUESTIONS, HISTORIES)

    seed: int
    lengths: list[int]
    tokens: TokenSettings
    assemble: AssembleSettings

    def run(self, context: Context) -> None:
        questions, sessions = apply_reviews(
            context.read(VETTED_QUESTIONS), context.read(SESSIONS), context.read(REVIEWS), self.assemble.accepted_only
        )
        removed = {tombstone.sha256 for tombstone in context.read(TOMBSTONES)}
        taken_down = {s.id for s in sessions if any(p.sha256 in removed for turn in s.turns for p in turn.pictures)}
        cards = self._measure(context, questions, [s for s in sessions if s.kept and s.id not in taken_down])
        usable = {card.id for life in cards.values() for card in life}
        slots: dict[str, list[Slot]] = defaultdict(list)
        for slot in context.read(SLOTS):
            slots[slot.session_id].append(slot)
        questions = [_after_losses(q, usable, taken_down, slots) if q.kept else q for q in questions]
        questions, histories = self._build(context, questions, cards)
        questions = _fill_quotas(context, questions)
        released = {question.id for question in questions if question.kept}
        context.write(QUESTIONS, questions)
        context.write(HISTORIES, [history for history in histories if history.question_id in released])

    def _measure(self, context: Context, questions: list[Question], sessions: list[Session]) -> dict[str, list[Card]]:
        """Each persona's sessions, as cards."""
        secrets = {name: sorted({s for q in own for s in q.secrets}) for name, own in _by_persona(questions).items()}
        items = [([turn.text for turn in s.turns], secrets.get(s.persona_id, [])) for s in sessions]
        cards: dict[str, list[Card]] = defaultdict(list)
        for session, reading in zip(sessions, context.map(SessionReader(self.tokens), items), strict=True):
            if isinstance(reading, Failure):
                context.note(f"Session {session.id} could not be measured, and is in no history: {reading.detail}")
            else:
                cards[session.persona_id].append(card_of(session, reading, self.tokens))
        return cards

    def _build(
        self, context: Context, questions: list[Question], cards: dict[str, list[Card]]
    ) -> tuple[list[Question], list[History]]:
        settings = self.assemble
        assembler = Assembler(self.seed, tuple(sorted(set(self.lengths))), settings.min_fill, settings.text_per_image)
        pins: dict[str, dict[int, list[str]]] = defaultdict(dict)
        for history in context.previous(HISTORIES):
            if history.recipe == assembler.recipe:
                pins[history.question_id][history.budget] = history.session_ids
        facts = _by_persona(fact for fact in context.read(FACTS) if fact.kept)
        lives = [
            Life(own, cards[name], facts[name], {q.id: pins[q.id] for q in own if not q.conversation_id})
            for name, own in _by_persona(q for q in questions if q.kept).items()
        ]
        outcomes, histories = {question.id: question for question in questions}, []
        for life, built in zip(lives, context.map(assembler, lives), strict=True):
            if isinstance(built, Failure):
                context.note(f"The histories of persona {life.questions[0].persona_id} failed: {built.detail}")
                outcomes |= {question.id: question.failed(built.reason) for question in life.questions}
            else:
                outcomes |= {name: outcomes[name].rejected(reason) for name, reason in built.rejections.items()}
                histories += built.histories
        return list(outcomes.values()), histories


def _after_losses(question: Question, usable: set[str], taken_down: set[str], slots: dict[str, list[Slot]]) -> Question:
    """Reject a question that lost evidence, or the last rival of one of its pictures."""
    needed = [*question.evidence_session_ids, *question.distractor_session_ids]
    lost = [name for name in needed if name not in usable]
    if not lost:
        return question
    left = [name for name in question.distractor_session_ids if name in usable]
    pictured: dict[str | None, set[str]] = defaultdict(set)
    for slot in (slot for name in needed if name in usable for slot in slots[name]):
        pictured[_kind(slot)].add(slot.entity or slot.id)
    rivals_remain = left and all(len(pictured[_kind(slot)]) != 1 for name in lost for slot in slots[name])
    if rivals_remain and usable.issuperset(question.evidence_session_ids):
        return question.replace(distractor_session_ids=left)
    return question.rejected("session_missing" if taken_down.isdisjoint(lost) else _TAKEN_DOWN)


def _kind(slot: Slot) -> str | None:
    return slot.document.template if slot.document else slot.category


def _fill_quotas(context: Context, questions: list[Question]) -> list[Question]:
    """Keep each subtype's lowest ranks. A question that is taken down holds its place, so that none enters unseen."""
    placed = {q.id for q in context.previous(QUESTIONS) if q.kept or q.reasons == [_TAKEN_DOWN]}
    wanted: Counter[tuple[str, str]] = Counter()
    for quota in context.read(QUOTAS):
        wanted[quota.type, quota.subtype] += quota.wanted
    filled: Counter[tuple[str, str]] = Counter()
    losses: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    outcomes = {}
    for question in sorted(questions, key=lambda question: (question.rank, question.id)):
        subtype = (question.type, question.subtype)
        if not question.kept and not (question.reasons == [_TAKEN_DOWN] and question.id in placed):
            losses[subtype].update(question.reasons[:1])
            question = question.rejected("surplus") if question.reasons == [_TAKEN_DOWN] else question
        elif filled[subtype] < wanted[subtype]:
            filled[subtype] += 1
        else:
            question = question.rejected("surplus")
        outcomes[question.id] = question
    for subtype, count in wanted.items():
        if filled[subtype] < count:
            context.shortfall(f"{subtype[1]}: {filled[subtype]} of {count} questions ({_explain(losses[subtype])})")
    if waiting := sum(question.reasons == [_TAKEN_DOWN] for question in outcomes.values()):
        context.note(f"Questions dropped by a takedown: {waiting}. The next build replaces their pictures.")
    return [outcomes[question.id] for question in questions]


def _explain(losses: Counter[str]) -> str:
    if not losses:
        return "no more could be planned"
    lost = ", ".join(f"{count} {reason}" for reason, count in losses.most_common())
    return "; ".join([f"lost: {lost}", *(cure for reason, cure in _CURES.items() if reason in losses)])


def _by_persona(rows: Iterable[_Owned]) -> dict[str, list[_Owned]]:
    groups: dict[str, list[_Owned]] = defaultdict(list)
    for row in rows:
        groups[row.persona_id].append(row)
    return groups
