"""The `assemble` stage: interleave each question's evidence with other sessions of the same life, to each budget."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import TypeVar

from haywright.manifests.plans import Fact, Question, Slot
from haywright.manifests.release import SHORTEST_LENGTH, as_shared, length_label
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
from haywright.manifests.takedowns import Bans
from haywright.models.tokens import TokenSettings, image_tokens
from haywright.stages.assemble.histories import Assembler
from haywright.stages.assemble.life import Pins, WrittenLife
from haywright.stages.assemble.measuring import Card, SessionReader, card_of
from haywright.stages.assemble.quotas import TAKEN_DOWN, Quotas
from haywright.stages.assemble.together import CONFLICT, NO_ROOM
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.reviews import apply_reviews
from haywright.stages.shared.assemble_settings import AssembleSettings
from haywright.stages.shared.released_pictures import picture_sizes, view_size

_Owned = TypeVar("_Owned", Question, Fact)


@dataclass(frozen=True)
class Assemble(Stage):
    name = "assemble"
    version = 2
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
        bans = Bans(context.read(TOMBSTONES))
        taken_down = {s.id for s in sessions if any(bans.has_hash(p.sha256) for t in s.turns for p in t.pictures)}
        cards = self._measure(context, questions, [s for s in sessions if s.kept and s.id not in taken_down])
        usable = {card.id for life in cards.values() for card in life}
        slots: dict[str, list[Slot]] = defaultdict(list)
        for slot in context.read(SLOTS):
            slots[slot.session_id].append(slot)
        sizes = picture_sizes(sessions)
        questions = [_after_losses(q, usable, taken_down, slots) if q.kept else q for q in questions]
        questions = [_with_its_photos(q, bans, sizes) if q.kept else q for q in questions]
        carried = {
            q.id: sum(image_tokens(*view_size(each, sizes[each.sha256], self.tokens)) for each in q.pictures)
            for q in questions
            if q.kept and q.pictures
        }
        # A conversation is one history already.
        shared = self.assemble.shared and not any(question.conversation_id for question in questions)
        layout = (self.seed, tuple(sorted(set(self.lengths))), self.assemble.min_fill, self.assemble.text_per_image)
        lives = _Lives(context, Assembler(*layout, shared), cards, carried)
        previous = context.previous(QUESTIONS)
        quotas = Quotas(context.read(QUOTAS), previous, first=lives.pins.keys() if shared else ())
        questions, histories = lives.together(questions, quotas, previous) if shared else lives.build(questions)
        questions = quotas.apply(questions)
        for message in quotas.shortfalls(questions):
            context.shortfall(message)
        if waiting := sum(question.reasons == [TAKEN_DOWN] for question in questions):
            context.note(f"Questions dropped by a takedown: {waiting}. The next build replaces their pictures.")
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


class _Lives:
    """Hands each persona's questions and sessions to the assembler."""

    def __init__(
        self, context: Context, assembler: Assembler, cards: dict[str, list[Card]], carried: dict[str, int]
    ) -> None:
        self._context, self._assembler, self._cards, self._carried = context, assembler, cards, carried
        self._facts = _by_persona(fact for fact in context.read(FACTS) if fact.kept)
        self.pins: dict[str, Pins] = {}
        for history in context.previous(HISTORIES):
            if history.recipe == assembler.recipe:
                self.pins.setdefault(history.question_id, {})[history.budget] = history.session_ids

    def build(self, questions: list[Question]) -> tuple[list[Question], list[History]]:
        """The questions, with those that got no history rejected, and the others' histories."""
        lives = [self._life(name, own) for name, own in _by_persona(q for q in questions if q.kept).items()]
        outcomes, histories = {question.id: question for question in questions}, []
        for life, built in zip(lives, self._context.map(self._assembler, lives), strict=True):
            if isinstance(built, Failure):
                self._context.note(f"The histories of persona {life.questions[0].persona_id} failed: {built.detail}")
                outcomes |= {question.id: question.failed(built.reason) for question in life.questions}
            else:
                outcomes |= {name: outcomes[name].rejected(reason) for name, reason in built.rejections.items()}
                histories += built.histories
        return list(outcomes.values()), histories

    def together(
        self, questions: list[Question], quotas: Quotas, previous: list[Question]
    ) -> tuple[list[Question], list[History]]:
        """The same for shared histories. A spare takes room there, so it joins only once a place is free."""
        if any(question.reasons == [TAKEN_DOWN] for question in questions):
            # The room that a takedown frees lets no question in unseen.
            left_out = {q.id: q.reasons for q in previous if q.reasons in ([CONFLICT], [NO_ROOM])}
            questions = [q.rejected(*left_out[q.id]) if q.kept and q.id in left_out else q for q in questions]
        while True:
            chosen = _with_a_last_question([question for question in quotas.apply(questions) if question.kept])
            built, histories = self.build([as_shared(question) for question in chosen])
            if not (lost := {question.id: question for question in built if not question.kept}):
                break
            questions = [
                q.replace(status=lost[q.id].status, reasons=lost[q.id].reasons) if q.id in lost else q
                for q in questions
            ]
        placed = {question.id: question for question in _labelled(self._context, chosen, histories)}
        return [placed.get(question.id, question) for question in questions], histories

    def _life(self, name: str, own: list[Question]) -> WrittenLife:
        pins = {q.id: self.pins.get(q.id, {}) for q in own if self._assembler.shared or not q.conversation_id}
        carried = {q.id: self._carried[q.id] for q in own if q.id in self._carried}
        return WrittenLife(own, self._cards[name], self._facts[name], pins, carried)


def _with_a_last_question(questions: list[Question]) -> list[Question]:
    """A life whose questions are all asked early would have no whole history, so its first one is asked at the end."""
    late = {own[0].id for own in _by_persona(questions).values() if all(question.early_date for question in own)}
    return [question.replace(early_date=None) if question.id in late else question for question in questions]


def _labelled(context: Context, questions: list[Question], histories: list[History]) -> list[Question]:
    """Label each question with the first length that has room for it."""
    shortest = {history.question_id: history.budget for history in sorted(histories, key=lambda each: -each.budget)}
    counts = sorted(Counter(history.budget for history in histories).items())
    if len({count for _, count in counts}) > 1:
        context.note(
            "A life's evidence does not all fit the shorter lengths, so they hold fewer questions: "
            f"{', '.join(f'{count} at {length_label(budget)}' for budget, count in counts)}. "
            "For the same questions at every length, raise the shortest length or plan.personas."
        )
    return [
        question.replace(labels=question.labels | {SHORTEST_LENGTH: str(shortest[question.id])})
        for question in questions
    ]


def _with_its_photos(question: Question, bans: Bans, stored: Container[str]) -> Question:
    """Reject a question that shows part of a photo which is gone."""
    if any(bans.has_hash(picture.sha256) for picture in question.pictures):
        return question.rejected(TAKEN_DOWN)
    return question if all(p.sha256 in stored for p in question.pictures) else question.rejected("session_missing")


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
    return question.rejected("session_missing" if taken_down.isdisjoint(lost) else TAKEN_DOWN)


def _kind(slot: Slot) -> str | None:
    return slot.document.template if slot.document else slot.category


def _by_persona(rows: Iterable[_Owned]) -> dict[str, list[_Owned]]:
    groups: dict[str, list[_Owned]] = defaultdict(list)
    for row in rows:
        groups[row.persona_id].append(row)
    return groups
