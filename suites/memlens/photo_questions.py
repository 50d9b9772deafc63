"""Questions on a life's real photos: on details that a model read in them, and on a new view of part of one."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from haywright.common.keys import short_id
from haywright.manifests.plans import IMAGE_MARKER, Evidence, Fact, Question, QuestionPicture, Slot
from haywright.manifests.records import Record
from haywright.ontology.records import fill
from haywright.questions.wording import sentence
from haywright.suites.memlens.photo_reading import PhotoDetail, PhotoReading
from haywright.suites.memlens.photo_solver import OUT_OF_SHOT, POINTED_AT, SHARED_ON, SHOWN, TYPE, TYPE_PATH
from haywright.suites.memlens.photo_wording import HINTS, VARIANTS, WITHHELD, Variant

_MOST_RIVALS = 3
_VIEW_SIDE = 0.5


@dataclass(frozen=True)
class SharedPhoto:
    """A crawled photo in a session that is always written."""

    slot: Slot
    turn_id: str
    when: datetime
    name: str
    phrase: str
    """`the heron`."""
    noun: str
    """`bird`."""
    occasion: str
    """A noun phrase that picks out this one session."""
    company: Fact | None = None
    place: Fact | None = None


class PhotoOffer(Record):
    """A finished question, and what the plan must gain if it is taken."""

    question: Question
    slot_id: str
    facts: list[Fact]
    """One with a `sentence` is said in its turn."""
    hidden: list[str] = []
    """What the photo's session must not say."""
    withheld: str | None = None
    """For `Slot.withheld`."""


def photo_questions(
    shared: Sequence[SharedPhoto], readings: Mapping[str, PhotoReading], asked_at: datetime, rng: random.Random
) -> list[PhotoOffer]:
    """At most one question for each photo, with the variants as evenly mixed as the photos allow."""
    offers: list[PhotoOffer] = []
    used: Counter[str] = Counter()
    for photo in rng.sample(shared, len(shared)):
        others = [other for other in shared if other.slot.session_id != photo.slot.session_id]
        asking = _Asking(photo, others, asked_at, rng)
        details = readings.get(photo.slot.sha256 or "", PhotoReading()).details
        possible = [*(offer for detail in details for offer in asking.on_detail(detail)), *asking.on_view()]
        if possible:
            rng.shuffle(possible)
            offers.append(min(possible, key=lambda offer: used[offer.question.labels["variant"]]))
            used[offers[-1].question.labels["variant"]] += 1
    return offers


@dataclass(frozen=True)
class _Asking:
    """The questions that one photo could give."""

    photo: SharedPhoto
    others: Sequence[SharedPhoto]
    asked_at: datetime
    rng: random.Random

    def on_detail(self, detail: PhotoDetail) -> Iterator[PhotoOffer]:
        photo, thing = self.photo, detail.thing
        # Other subjects of its kind come first, since the chat calls them all by the same word.
        rivals = sorted(self.others, key=lambda other: (other.noun != photo.noun, other.name == photo.name))
        subject = f"{thing} in {photo.slot.id}"
        predicate = f"photo:{'colour' if detail.sort == 'absent' else detail.sort}"
        kind = "integer" if detail.sort == "count" else "phrase"
        read = _seen(photo, subject, predicate, detail.value, kind).replace(read_by_model=True)
        telling = {"colour": [f"{detail.value} {thing}"], "words": [detail.value]}.get(detail.sort, [])
        for variant in (variant for variant in VARIANTS if variant.rests_on == detail.sort):
            query, facts, hidden = {"predicate": predicate, "subject": subject}, [read], [thing, *telling]
            if variant.name == "photo_alignment":
                said = self._said(variant, photo.slot.id, POINTED_AT, thing, "phrase", thing)
                query, facts = query | {"subject": photo.slot.id, "through": POINTED_AT}, [said, read]
                hidden = telling
            elif variant.name == "photo_arithmetic":
                if not (photo.company or photo.place):
                    continue  # only someone who was there knows what lay outside the frame
                said = self._said(variant, subject, OUT_OF_SHOT, str(self.rng.randint(2, 9)), "integer", thing)
                query, facts, hidden = query | {"through": OUT_OF_SHOT}, [said, read], []
            elif detail.sort == "absent":
                query, facts = query | {"photo": photo.slot.sha256 or ""}, []
            question = self._question(variant, query, facts, rivals, thing)
            labels = {"answer_source": "read_by_model"} | ({} if facts else {"recipe": variant.name})
            yield PhotoOffer(
                question=question.replace(
                    acceptable_answers=["gray"] if question.answer == "grey" else [],
                    secrets=telling if detail.sort == "colour" else [],
                    labels=question.labels | labels,
                ),
                slot_id=photo.slot.id,
                facts=facts or [_seen(photo, photo.slot.id, SHOWN, photo.name, "entity")],
                hidden=hidden,
                withheld=fill(WITHHELD[detail.sort], thing=thing),
            )

    def on_view(self) -> Iterator[PhotoOffer]:
        photo = self.photo
        if any(other.slot.sha256 == photo.slot.sha256 for other in self.others):
            return
        alike = [other for other in self.others if other.name == photo.name]
        shown = _seen(photo, photo.slot.id, SHOWN, photo.name, "entity")
        for variant in (variant for variant in VARIANTS if variant.rests_on == "view"):
            if (told := _occasion_fact(photo, variant)) is None:
                continue
            theirs = [(other, _occasion_fact(other, variant)) for other in alike]
            rivals = [(other, fact) for other, fact in theirs if fact and fact.value != told.value][:_MOST_RIVALS]
            if not rivals:
                continue
            query = {"predicate": told.predicate, "subject": told.subject, "slot": photo.slot.id}
            question = self._question(variant, query, [shown, told], [other for other, _ in rivals])
            beside = [fact.session_id for _, fact in rivals if fact.session_id not in question.evidence_session_ids]
            question = question.replace(
                text=f"{IMAGE_MARKER} {question.text}",
                pictures=[self._view()],
                distractor_session_ids=list(dict.fromkeys((*question.distractor_session_ids, *beside))),
            )
            # Company and place are in the plan already.
            dates = [fact for fact in (told, *(fact for _, fact in rivals)) if fact.predicate == SHARED_ON]
            yield PhotoOffer(question=question, slot_id=photo.slot.id, facts=[shown, *dates])

    def _view(self) -> QuestionPicture:
        """A quarter of the photo that reaches over its middle, so that it is never only sky or ground."""
        left, top = (round(0.25 + self.rng.choice((-1, 1)) * self.rng.uniform(0.05, 0.17), 3) for _ in "xy")
        box = [left, top, round(left + _VIEW_SIDE, 3), round(top + _VIEW_SIDE, 3)]
        return QuestionPicture(sha256=self.photo.slot.sha256 or "", box=box, seed=self.rng.randrange(2**31))

    def _said(self, variant: Variant, subject: str, predicate: str, value: str, kind: str, thing: str) -> Fact:
        text = sentence(self.rng.choice(variant.sentences), thing=thing, value=value)
        cues = [] if value == thing else [thing]
        return _fact(self.photo, subject, predicate, value, kind, surface=value, sentence=text, cues=cues)

    def _question(
        self,
        variant: Variant,
        query: dict[str, str],
        evidence: Sequence[Fact],
        rivals: Sequence[SharedPhoto],
        thing: str = "",
    ) -> Question:
        photo = self.photo
        text = sentence(self.rng.choice(variant.questions), thing=thing, entity=photo.phrase, occasion=photo.occasion)
        sessions = dict.fromkeys((photo.slot.session_id, *(other.slot.session_id for other in rivals[:_MOST_RIVALS])))

        question = Question(
            id=short_id("q", photo.slot.id, variant.name, thing),
            persona_id=photo.slot.persona_id,
            suite="memlens",
            type=variant.type,
            subtype=variant.subtype,
            type_path=TYPE_PATH,
            text=text,
            format_hint=HINTS[variant.form],
            date=self.asked_at,
            answer="",
            answer_form=variant.form,
            query=query,
            must_say=[words for words in (thing, photo.name) if words and words in text],
            evidence=[Evidence(session_id=f.session_id, turn_id=f.turn_id, fact_id=f.id) for f in evidence],
            distractor_session_ids=[name for name in sessions if all(fact.session_id != name for fact in evidence)],
            labels={"variant": variant.name, "grain": variant.grain, "picture_kind": "photo"},
        )
        return question.replace(answer=TYPE.solve(question, evidence))


def _occasion_fact(photo: SharedPhoto, variant: Variant) -> Fact | None:
    if variant.form == "date":
        return _fact(photo, photo.slot.id, SHARED_ON, photo.when.date().isoformat(), "date", carrier="session_date")
    return photo.company if variant.name == "view_with_whom" else photo.place


def _seen(photo: SharedPhoto, subject: str, predicate: str, value: str, kind: str) -> Fact:
    return _fact(photo, subject, predicate, value, kind, carrier="photo", entity=photo.name, slot_id=photo.slot.id)


def _fact(photo: SharedPhoto, subject: str, predicate: str, value: str, kind: str, **more: Any) -> Fact:
    return Fact(
        id=short_id("fact", subject, predicate, digits=12),
        persona_id=photo.slot.persona_id,
        session_id=photo.slot.session_id,
        turn_id=photo.turn_id,
        stated_at=photo.when,
        subject=subject,
        predicate=predicate,
        value=value,
        value_type=kind,
        **more,
    )
