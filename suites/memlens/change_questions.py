"""Questions on a thing that changed: its latest state, its state on an earlier day, and what changed."""

from collections.abc import Sequence
from datetime import date, timedelta

from haywright.manifests.plans import AnswerForm
from haywright.questions import pictures
from haywright.questions.gallery import Pictured
from haywright.questions.ledger import DETAILS
from haywright.questions.operators import Query, query
from haywright.questions.pictures import Detail
from haywright.suites.memlens.asking import QuestionDraft, offer
from haywright.suites.memlens.changes import Step, ToldChanges
from haywright.suites.memlens.showing import naming
from haywright.suites.memlens.telling import Telling
from haywright.suites.memlens.world import DrawnValue

_UPDATE = "knowledge_update"
_LATEST_DETAILS = 2
_ASK_CHANGE = (
    "I was asked about a change that I made in the version that I showed you on {date}. {question}",
    "I may undo a change that I made in the version that I showed you on {date}. {question}",
)


class ChangeAsker:
    """Offers every question that the series' wording allows."""

    def __init__(self, telling: Telling, history: ToldChanges) -> None:
        self.telling, self.history, self.rng = telling, history, telling.rng
        self.series, self.kept = history.series, history.kept

    def ask_all(self) -> None:
        number = self.rng.randrange(len(self.kept) - 1)
        earlier = self.kept[number]
        # Strictly between two changes, where there is such a day.
        between = (self.kept[number + 1].day - earlier.day).days - 1
        day = earlier.day + timedelta(self.rng.randint(1, between) if between > 0 else 0)
        if self.kept[-1].shown:
            self._latest_details()
            self._earlier_details(earlier, day)
            self._what_changed()
        else:
            self._whole(day)

    def _whole(self, day: date) -> None:
        before, last = (step.state for step in self.kept[-2:])
        form: AnswerForm = last.form if isinstance(last, DrawnValue) else "phrase"
        old = (
            before.written if isinstance(before, DrawnValue) else before.label if isinstance(before, Pictured) else None
        )
        latest = self._draft(self.series.now, form, self._state(None)).but(old_answer=old)
        self._offer(_UPDATE, "photos" if self.history.cast else "words", latest)
        if self.series.then:
            self._offer(_UPDATE, "as_of", self._draft(self.series.then, form, self._state(day), day))

    def _latest_details(self) -> None:
        last, declined = self.kept[-1], self.history.declined
        moved = self._compared(self.kept[-2], last, same=False)
        # First those on which the version shown last would mislead.
        moved.sort(key=lambda pair: declined.day > last.day and declined.value(pair[1].key) == pair[1].value)
        for old, new in moved[:_LATEST_DETAILS]:
            draft = self._draft(self.series.now, new.form, self._state(None, new), detail=new)
            self._offer(_UPDATE, "pictures", draft.but(old_answer=old.answer))

    def _earlier_details(self, earlier: Step, day: date) -> None:
        series = self.series
        differing, agreeing = (self._compared(earlier, self.kept[-1], same=same) for same in (False, True))
        if series.then and differing:
            old, _ = differing[0]
            self._offer(_UPDATE, "as_of", self._draft(series.then, old.form, self._state(day, old), day, old))
        if series.same and differing and agreeing:
            for old, _ in (differing[-1], agreeing[0]):
                asked = query("same", self._state(day, old), self._state(None, old))
                self._offer("entity_resolution", "then_and_now", self._draft(series.same, "yes_no", asked, day, old))

    def _what_changed(self) -> None:
        number, document = self.rng.randrange(1, len(self.kept)), self.series.picture
        before, after = self.kept[number - 1 : number + 1]
        if not (before.shown and after.shown and document and document.called):
            return
        if found := pictures.changes(before.shown.picture, after.shown.picture):
            change = self.rng.choice(found)
            old, new = self._state(before.day, change.before), self._state(after.day, change.after)
            asked = query("changed", *((old, new) if change.detail is change.before else (new, old)))
            question = change.ask(self.telling.word(document.called))
            draft = self._draft(_ASK_CHANGE, change.detail.form, asked, after.day, change.detail, question)
            self._offer(_UPDATE, "what_changed", draft)

    def _compared(self, one: Step, other: Step, *, same: bool) -> list[tuple[Detail, Detail]]:
        """In a random order, the details of the asked sort on which two versions agree, or differ."""
        first, second = (step.shown.details(self.series.of) if step.shown else {} for step in (one, other))
        both = [(old, second[key]) for key, old in first.items() if key in second]
        pairs = [(old, new) for old, new in both if (old.value == new.value) == same]
        return self.rng.sample(pairs, len(pairs))

    def _state(self, day: date | None, detail: Detail | None = None) -> Query:
        """The query for its state on a day, or at the last. Every version's detail enters the ledger, as a rival."""
        key = self.history.key
        in_force = query("in_force", predicate=f"{key}:changed", text=str(day or ""))
        if detail is None:
            return query("value", in_force, predicate=f"{key}:is")
        for step in self.history.steps:
            if step.shown and (its := step.shown.find(detail.key)):
                step.shown.record(self.telling, str(step.day), key, its)
        return query("value", in_force, predicate=key + DETAILS, text=detail.key)

    def _draft(
        self,
        patterns: Sequence[str],
        form: AnswerForm,
        asked: Query,
        day: date | None = None,
        detail: Detail | None = None,
        question: str = "",
    ) -> QuestionDraft:
        words = {"date": self.telling.world.spell(day) if day else "", **(naming(detail) if detail else {})}
        text, shown = self.telling.sentence(patterns, question=question, **words), self.kept[0].shown
        return QuestionDraft(
            text, form, asked, list(words.values()), read=(shown.picture, detail) if shown and detail else None
        )

    def _offer(self, subtype: str, variant: str, draft: QuestionDraft) -> None:
        offer(self.telling, subtype, variant, draft, [step.script for step in self.history.steps], all_rivals=True)
