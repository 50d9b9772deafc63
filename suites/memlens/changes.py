"""Tells of one thing that changes several times, and offers questions on its latest state and its earlier ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from haywright.manifests.plans import AnswerForm
from haywright.ontology.arcs import Changes
from haywright.questions import pictures
from haywright.questions.gallery import Cast, Pictured
from haywright.questions.ledger import DETAILS
from haywright.questions.operators import Query, query
from haywright.questions.pictures import Detail, Picture
from haywright.suites.memlens import showing
from haywright.suites.memlens.asking import offer
from haywright.suites.memlens.diary import divided
from haywright.suites.memlens.showing import Shown, naming
from haywright.suites.memlens.telling import Script, Telling
from haywright.suites.memlens.world import Unfit, Value

_MOST_STEPS = 5
# So that the version shown last is the right answer no more often than any other.
_DECLINED_LAST = 0.7
_LATEST_DETAILS = 2
_ASK_CHANGE = (
    "Think back to the change I showed you on {date}. {question}",
    "I showed you an update on {date}. {question}",
)

State = Value | Pictured | Picture


@dataclass(frozen=True)
class Step:
    """One version, on the day that it was told."""

    day: date
    state: State
    script: Script
    shown: Shown | None


@dataclass(frozen=True)
class History:
    """A series as it was told."""

    key: str
    series: Changes
    cast: Cast | None
    kept: Sequence[Step]
    declined: Step

    @property
    def steps(self) -> list[Step]:
        return [*self.kept, self.declined]


def tell_changes(telling: Telling, name: str, series: Changes) -> History:
    """Raises Unfit."""
    rng, key = telling.rng, f"{telling.arc.name}/{name}"
    count = min(telling.rules.size + 1, _MOST_STEPS)
    cast = showing.cast_for(telling, series, count + 1, 3) if series.photos else None
    drawn: Sequence[State] = (
        cast.members if cast else telling.draw(series.values, count + 1, 3) if series.values else ()
    )
    count = min(count, len(drawn) or count)
    days = [telling.diary.day_in(span, rng) for span in divided(telling.span(series.weeks), count + 1)]
    declined_at = count if rng.random() < _DECLINED_LAST else rng.randrange(1, count)
    kept: list[Step] = []
    for number, day in enumerate(days):
        declines = number == declined_at
        if series.picture:
            # A version that is turned down after the last one takes back what that one changed.
            before = kept[-2 if number == count and declines else -1].state if kept else None
            state = _next_picture(telling, series, key, before, day)
        elif declines:
            state = (
                drawn[count] if len(drawn) > count else rng.choice([each for each in drawn if each != kept[-1].state])
            )
        else:
            state = drawn[len(kept)]
        patterns = series.declined if declines else series.says if kept else series.first
        script = telling.script(name, day, series.chats, number)
        step = _tell_step(telling, key, series, cast, script, state, patterns, ":declined" if declines else ":changed")
        if declines:
            declined = step
        else:
            kept.append(step)
    return History(key, series, cast, kept, declined)


def _next_picture(telling: Telling, series: Changes, key: str, before: State | None, day: date) -> State:
    assert series.picture is not None
    if isinstance(before, Picture):
        return pictures.changed(before, telling.rng, day)
    if not showing.is_dense(telling, series.picture):
        raise Unfit("a kind of picture that can change")
    return showing.lay_out(telling, series.picture, key, day)


def _tell_step(
    telling: Telling,
    key: str,
    series: Changes,
    cast: Cast | None,
    script: Script,
    state: State,
    patterns: Sequence[str],
    status: str,
) -> Step:
    day, shown = script.date.date(), None
    words = {
        "value": state.written if isinstance(state, Value) else "",
        "thing": state.phrase if isinstance(state, Pictured) else "",
    }
    sentence = telling.sentence(patterns, **words)
    script.say(0, sentence)
    script.fact(0, key, key + status, str(day), "date", carrier="session_date", sentence=sentence)
    beside = script.turn(1 if series.shows and telling.rng.random() < telling.rules.level.apart else 0)
    if series.shows:
        script.say(beside, telling.sentence(series.shows, **words))
    if isinstance(state, Picture):
        shown = showing.show_picture(telling, script, beside, state)
    elif isinstance(state, Value):
        unit = telling.world.profile.currency if state.form == "money" else None
        script.fact(
            0, str(day), f"{key}:is", state.canonical, state.form, unit=unit, surface=state.written, sentence=sentence
        )
    elif cast:
        showing.show_photo(telling, script, beside, cast, state, str(day), f"{key}:is")
    return Step(day, state, script, shown)


class ChangeAsker:
    """Offers every question that the series' wording allows."""

    def __init__(self, telling: Telling, history: History) -> None:
        self.telling, self.history, self.rng = telling, history, telling.rng
        self.series, self.kept = history.series, history.kept

    def ask_all(self) -> None:
        last, number = self.kept[-1], self.rng.randrange(len(self.kept) - 1)
        earlier, until = self.kept[number], self.kept[number + 1].day
        # Strictly between two changes, where there is such a day.
        day = earlier.day + timedelta(
            self.rng.randint(1, (until - earlier.day).days - 1) if (until - earlier.day).days > 1 else 0
        )
        if last.shown:
            self._of_pictures(earlier, day)
            return
        form: AnswerForm = last.state.form if isinstance(last.state, Value) else "phrase"
        before = self.kept[-2].state
        old = before.written if isinstance(before, Value) else before.label if isinstance(before, Pictured) else None
        variant = "photos" if self.history.cast else "words"
        self._offer("knowledge_update", variant, self.series.now, form, self._state(None), old_answer=old)
        self._offer("knowledge_update", "as_of", self.series.then, form, self._state(day), day)

    def _of_pictures(self, earlier: Step, day: date) -> None:
        last, declined = self.kept[-1], self.history.declined
        moved = self._compared(self.kept[-2], last, same=False)
        moved.sort(key=lambda pair: declined.day > last.day and self._value(declined, pair[1].key) == pair[1].value)
        for old, new in moved[:_LATEST_DETAILS]:
            self._offer(
                "knowledge_update",
                "pictures",
                self.series.now,
                new.form,
                self._state(None, new),
                detail=new,
                old_answer=old.answer,
            )
        differing, agreeing = (self._compared(earlier, last, same=same) for same in (False, True))
        for old, _ in differing[:1]:
            self._offer("knowledge_update", "as_of", self.series.then, old.form, self._state(day, old), day, old)
        for old, _ in (differing[-1], agreeing[0]) if differing and agreeing else ():
            asked = query("same", self._state(day, old), self._state(None, old))
            self._offer("entity_resolution", "then_and_now", self.series.same, "yes_no", asked, day, old)
        self._what_changed()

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
            self._offer(
                "knowledge_update",
                "what_changed",
                _ASK_CHANGE,
                change.detail.form,
                asked,
                after.day,
                change.detail,
                question,
            )

    def _compared(self, one: Step, other: Step, *, same: bool) -> list[tuple[Detail, Detail]]:
        """In a random order, the details of the asked sort on which two versions agree, or differ."""
        first, second = (step.shown.details(self.series.of) if step.shown else {} for step in (one, other))
        pairs = [
            (old, second[key])
            for key, old in first.items()
            if key in second and (old.value == second[key].value) == same
        ]
        return self.rng.sample(pairs, len(pairs))

    def _value(self, step: Step, key: str) -> str | None:
        detail = step.shown.find(key) if step.shown else None
        return detail.value if detail else None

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

    def _offer(
        self,
        subtype: str,
        variant: str,
        patterns: Sequence[str],
        form: AnswerForm,
        asked: Query,
        day: date | None = None,
        detail: Detail | None = None,
        question: str = "",
        old_answer: str | None = None,
    ) -> None:
        if not patterns:
            return
        words = {"date": self.telling.world.spell(day) if day else "", **(naming(detail) if detail else {})}
        text, shown = self.telling.sentence(patterns, question=question, **words), self.kept[0].shown
        read = (shown.picture, detail) if shown and detail else None
        among = [step.script for step in self.history.steps]
        offer(
            self.telling,
            subtype,
            variant,
            text,
            form,
            asked,
            among,
            keep=list(words.values()),
            read=read,
            all_rivals=True,
            old_answer=old_answer,
        )
