"""The questions that a series of occasions offers."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from haywright.manifests.plans import AnswerForm
from haywright.questions.gallery import Pictured
from haywright.questions.ledger import DETAILS
from haywright.questions.operators import Query, query
from haywright.questions.pictures import Detail
from haywright.suites.memlens.asking import Reference, given, offer
from haywright.suites.memlens.occasions import Occasion, Run
from haywright.suites.memlens.showing import evenly, naming
from haywright.suites.memlens.telling import RELATION, Script, Telling

_TEMPORAL = "temporal_info_extraction"
_DETAILS_PER_PICTURE = 2
_MOST_PAIRS = 3
_MOST_COUNTED = 9


class Asker:
    """Offers every question that the series' wording allows."""

    def __init__(self, telling: Telling, run: Run) -> None:
        self.telling, self.run, self.rng = telling, run, telling.rng
        self.series, self.key, self.occasions = run.series, run.key, run.occasions
        self.scripts: list[Script] = [occasion.script for occasion in run.occasions]

    def ask_all(self) -> None:
        for occasion in self.occasions:
            self._facts(occasion)
            self._day_and_subject(occasion)
            if occasion.shown:
                self._details(occasion)
        self._refusals()
        self._counts()
        self._totals()
        self._identities()
        self._durations()

    def refer(self, occasion: Occasion, *, by_photo: bool = True, plainly: bool = False) -> Reference | None:
        """A name that the occasion's own chat says would give it away to a search for words, unless asked `plainly`."""
        level, name = self.telling.rules.level, occasion.name
        if occasion.entity and by_photo:
            return self._pictured(occasion.entity)
        hidden = plainly or not occasion.named_in_words or not level.by_link
        if occasion.links and not plainly and (not hidden or self.rng.random() < level.by_link):
            link = self.rng.choice(occasion.links)
            who, person = given("me"), {}
            if link.role and self.rng.random() < level.by_relation:
                who = query("value", given(link.role), predicate=RELATION)
                person = {link.role: self.telling.world.relation(link.role)}
            elif link.role:
                who = given(self.telling.world.names[link.role])
            text = self.telling.word(link.called, **person)
            return Reference(text, self._named(query("value", who, predicate=link.predicate)), [text])
        text = self.telling.word(self.series.called, name=name.written)
        return Reference(text, self._named(given(name.canonical)), [name.written]) if hidden else None

    def value(self, reference: Reference, predicate: str, field: str = "") -> Query:
        return query("value", reference.query, predicate=self.key + predicate, text=field)

    def _named(self, name: Query) -> Query:
        return query("which", name, predicate=self.key + (":day" if self.run.by_calendar else ":name"))

    def _pictured(self, entity: Pictured) -> Reference:
        which = query("which", given(entity.label), predicate=f"{self.key}:shows")
        return Reference(self.telling.word(self.series.pictured, thing=entity.phrase), which, [entity.label])

    def _facts(self, occasion: Occasion) -> None:
        for noun, told in self.series.facts.items():
            if not told.asks or not (it := self.refer(occasion)):
                continue
            text, asked = self.telling.sentence(told.asks, it=it.text), self.value(it, f":the {noun}")
            form = next((each.told[noun].form for each in self.occasions if noun in each.told), "phrase")
            if noun not in occasion.told:
                self._refuse("never_given", text, form, asked, it, context=[it.query])
            elif self.run.forgotten == (occasion, noun):
                said = [
                    f
                    for s in self.telling.scripts
                    for f in s.facts
                    if (f.subject, f.predicate) == (occasion.id, asked.predicate)
                ]
                self._refuse(
                    "forgotten",
                    text,
                    form,
                    asked,
                    it,
                    context=[it.query],
                    evidence=said,
                    old_answer=occasion.told[noun].written,
                )
            elif self.run.corrected == (occasion, noun):
                old = occasion.told[noun].written
                offer(
                    self.telling,
                    "knowledge_update",
                    "correction",
                    text,
                    form,
                    asked,
                    self.scripts,
                    keep=it.keep,
                    old_answer=old,
                )
            else:
                subtype = _TEMPORAL if told.printed and form == "time" else "previnfo" if told.printed else "entity"
                variant = "assistant_said" if told.request else "attribute"
                variant = "clock" if subtype == _TEMPORAL else "screen" if told.printed else variant
                offer(self.telling, subtype, variant, text, form, asked, self.scripts, keep=it.keep)

    def _day_and_subject(self, occasion: Occasion) -> None:
        ask, telling = self.series.ask, self.telling
        if ask.when and (occasion.entity or not self.run.by_calendar) and (it := self.refer(occasion)):
            written = any(fact.predicate.endswith(":day") and fact.carrier == "text" for fact in occasion.script.facts)
            text, variant = telling.sentence(ask.when, it=it.text), "written_date" if written else "session_date"
            offer(telling, _TEMPORAL, variant, text, "date", self.value(it, ":day"), self.scripts, keep=it.keep)
        if ask.which and (it := self.refer(occasion, by_photo=False)):
            text = telling.sentence(ask.which, it=it.text)
            offer(telling, "previnfo", "photo", text, "phrase", self.value(it, ":shows"), self.scripts, keep=it.keep)

    def _details(self, occasion: Occasion) -> None:
        """The asked details are drawn only now that the picture is laid out."""
        assert occasion.shown is not None
        picture, pick = occasion.shown.picture, self.series.pick
        for detail in self._worth_asking(picture.details, _DETAILS_PER_PICTURE):
            if detail != occasion.picked and (it := self.refer(occasion)):
                self._record(detail.key)
                subtype = _TEMPORAL if detail.form in ("date", "time") else "previnfo"
                text, asked = self._wording(detail, it), self.value(it, DETAILS, detail.key)
                variant = "spatial" if picture.of.spatial else "detail"
                offer(
                    self.telling,
                    subtype,
                    variant,
                    text,
                    detail.form,
                    asked,
                    self.scripts,
                    keep=[*it.keep, *detail.named],
                    read=(picture, detail),
                )
        if pick and (detail_picked := occasion.picked) and (it := self.refer(occasion)):
            for other in self.occasions:
                self._record(other.picked.key if other.picked else "")
            subtype = _TEMPORAL if detail_picked.form in ("date", "time") else "entity"
            text = self.telling.sentence(pick.asks, it=it.text)
            offer(
                self.telling,
                subtype,
                "alignment",
                text,
                detail_picked.form,
                self._picked(it),
                self.scripts,
                keep=it.keep,
                read=(picture, detail_picked),
            )

    def _picked(self, it: Reference) -> Query:
        sort = self.series.pick.sort if self.series.pick else ""
        return query("value", it.query, self.value(it, ":pick"), predicate=self.key + DETAILS, text=f"{sort}:")

    def _worth_asking(self, details: Sequence[Detail], count: int) -> list[Detail]:
        sorts = sorted({detail.sort for detail in details if detail.sort in (self.series.ask.details or [detail.sort])})
        drawn = (self.rng.choice(sorts) for _ in range(count if sorts else 0))
        found = [evenly([detail for detail in details if detail.sort == sort], self.rng) for sort in drawn]
        return list({detail.key: detail for detail in found}.values())

    def _wording(self, detail: Detail, it: Reference) -> str:
        if wordings := self.series.ask.details.get(detail.sort):
            return self.telling.sentence(wordings, it=it.text, **naming(detail))
        return detail.ask(self.telling.word((self.series.picture and self.series.picture.called) or "{it}", it=it.text))

    def _record(self, key: str) -> list[tuple[Occasion, Detail]]:
        """Enter a detail in the ledger for every picture that has it, so that each is the others' rival."""
        found = []
        for occasion in self.occasions:
            if occasion.shown and (detail := occasion.shown.find(key)):
                occasion.shown.record(self.telling, occasion.id, self.key, detail)
                found.append((occasion, detail))
        return found

    def _refusals(self) -> None:
        asked = [(noun, told) for noun, told in self.series.facts.items() if told.asks]
        if self.run.unseen and asked:
            (noun, told), it = self.rng.choice(asked), self._pictured(self.run.unseen)
            form = next((each.told[noun].form for each in self.occasions if noun in each.told), "phrase")
            self._refuse(
                "never_shown", self.telling.sentence(told.asks, it=it.text), form, self.value(it, f":the {noun}"), it
            )
        occasion = self.rng.choice(self.occasions)
        if occasion.shown and (it := self.refer(occasion)):
            forms = {detail.sort: detail.form for detail in occasion.shown.picture.details}
            # "How many" of something that is not there has an answer: none.
            absent = [
                detail for detail in occasion.shown.picture.absent if forms.get(detail.sort, "integer") != "integer"
            ]
            for detail in self._worth_asking(absent, 1):
                self._record(detail.key)
                text, unread = self._wording(detail, it), self.value(it, DETAILS, detail.key)
                self._refuse(
                    "absent_detail", text, forms[detail.sort], unread, it, context=[it.query], keep=detail.named
                )

    def _refuse(
        self,
        variant: str,
        text: str,
        form: AnswerForm,
        asked: Query,
        it: Reference,
        keep: Sequence[str] = (),
        **fields: object,
    ) -> None:
        """Its hint is that of the answerable questions that it imitates."""
        untold = query("untold", asked)
        offer(
            self.telling,
            "answer_refusal",
            variant,
            text,
            "refusal",
            untold,
            self.scripts,
            keep=[*it.keep, *keep],
            looks_like=form,
            **fields,
        )  # type: ignore[arg-type]

    def _groups(self, pattern: str) -> Iterator[tuple[str, Reference]]:
        """The occasions that a count or a total is over: those of each recurring subject or name, or all."""
        if "{it}" not in pattern:
            yield self.telling.sentence((pattern,)), Reference("", query("every", predicate=f"{self.key}:day"))
            return
        references = {it.text: it for each in self.occasions if (it := self.refer(each, plainly=True))}
        yield from ((self.telling.sentence((pattern,), it=it.text), it) for it in references.values())

    def _shared_details(self, fewest: int, most: int) -> list[list[tuple[Occasion, Detail]]]:
        """Up to `most` details of the sort `ask.of` that so many pictures have, each with those pictures."""
        keys = [key for each in self.occasions if each.shown for key in each.shown.details(self.series.ask.of)]
        shared = [key for key in dict.fromkeys(keys) if keys.count(key) >= fewest]
        self.rng.shuffle(shared)
        # One for each number of pictures, so that the counts vary.
        varied = list({keys.count(key): key for key in shared}.values())
        return [self._record(key) for key in [*varied, *(key for key in shared if key not in varied)][:most]]

    def _counts(self) -> None:
        if not self.series.ask.count:
            return
        pattern, telling = self.telling.pattern(self.series.ask.count), self.telling
        if "{item}" not in pattern:
            for text, it in self._groups(pattern):
                variant = "occasions" if "{it}" not in pattern else "photos" if self.run.cast else "documents"
                offer(
                    telling,
                    "counting",
                    variant,
                    text,
                    "integer",
                    query("count", it.query),
                    self.scripts,
                    keep=it.keep,
                    all_rivals=True,
                )
            return
        sample = next(
            (d for each in self.occasions if each.shown for d in each.shown.details(self.series.ask.of).values()), None
        )
        adds = sample is not None and "count" in sample.serves
        for having in self._shared_details(len(self.occasions) if adds else 1, 3):
            (occasion, detail), every = having[0], query("every", predicate=self.key + DETAILS, text=having[0][1].key)
            if occasion.shown and not (
                adds and sum(int(each.value) for _, each in having) > _MOST_COUNTED + len(having)
            ):
                asked = (
                    query("sum", query("value", every, predicate=every.predicate, text=detail.key))
                    if adds
                    else query("count", every)
                )
                text, variant = telling.sentence((pattern,), **naming(detail)), "added_up" if adds else "items"
                offer(
                    telling,
                    "counting",
                    variant,
                    text,
                    "integer",
                    asked,
                    self.scripts,
                    keep=detail.named,
                    read=(occasion.shown.picture, detail),
                    all_rivals=True,
                )

    def _totals(self) -> None:
        if not self.series.ask.total:
            return
        pattern, telling = self.telling.pattern(self.series.ask.total), self.telling
        paid = next(
            (noun for each in self.occasions for noun, value in each.told.items() if value.form == "money"), None
        )
        if "{item}" in pattern:
            for having in self._shared_details(2, 2):
                (occasion, detail), every = (
                    having[0],
                    query("every", predicate=self.key + DETAILS, text=having[0][1].key),
                )
                asked = query("sum", query("value", every, predicate=every.predicate, text=detail.key))
                text = telling.sentence((pattern,), **naming(detail))
                assert occasion.shown is not None
                offer(
                    telling,
                    "arithmetic",
                    "item_total",
                    text,
                    "money",
                    asked,
                    self.scripts,
                    keep=detail.named,
                    read=(occasion.shown.picture, detail),
                    all_rivals=True,
                )
        elif paid:
            for text, it in self._groups(pattern):
                asked = query("sum", self.value(it, f":the {paid}"))
                offer(
                    telling, "arithmetic", "payments", text, "money", asked, self.scripts, keep=it.keep, all_rivals=True
                )
        elif (first := self.occasions[0]).shown and all(
            each.picked and each.picked.form == "money" for each in self.occasions
        ):
            assert first.picked is not None
            asked = query("sum", *(self._picked(Reference("", given(each.id))) for each in self.occasions))
            offer(
                telling,
                "arithmetic",
                "picked_total",
                telling.sentence((pattern,)),
                "money",
                asked,
                self.scripts,
                read=(first.shown.picture, first.picked),
            )
        elif self._record("total"):
            for text, it in self._groups(pattern):
                offer(
                    telling,
                    "arithmetic",
                    "receipts",
                    text,
                    "money",
                    query("sum", self.value(it, DETAILS, "total")),
                    self.scripts,
                    keep=it.keep,
                    all_rivals=True,
                )

    def _identities(self) -> None:
        ask, telling = self.series.ask, self.telling
        if ask.different:
            asked = query(
                "distinct", query("value", query("every", predicate=f"{self.key}:shows"), predicate=f"{self.key}:shows")
            )
            offer(
                telling,
                "entity_resolution",
                "how_many_different",
                telling.sentence(ask.different),
                "integer",
                asked,
                self.scripts,
                keep=["different"],
            )
        if not ask.same:
            return
        compared: list[tuple[bool, Occasion, Occasion, Detail | None]] = []
        if self.run.cast:
            compared = [
                (one.entity == other.entity, one, other, None) for one, other in combinations(self.occasions, 2)
            ]
        for having in self._shared_details(2, 4):
            compared += [(a.value == b.value, one, other, a) for (one, a), (other, b) in combinations(having, 2)]
        # One Yes and one No, or neither: the series' wording must not tell which it is.
        pairs = {pair[0]: pair[1:] for pair in self.rng.sample(compared, len(compared))}
        for one, other, detail in pairs.values() if len(pairs) == 2 else ():
            first, second = (self.refer(each, by_photo=False, plainly=detail is None) for each in (one, other))
            if first and second:
                values = [
                    self.value(it, DETAILS, detail.key) if detail else self.value(it, ":shows")
                    for it in (first, second)
                ]
                text = telling.sentence(
                    ask.same, first=first.text, second=second.text, **(naming(detail) if detail else {})
                )
                read = (one.shown.picture, detail) if one.shown and detail else None
                variant, keep = "two_pictures" if detail else "two_photos", [*first.keep, *second.keep]
                offer(
                    telling,
                    "entity_resolution",
                    variant,
                    text,
                    "yes_no",
                    query("same", *values),
                    self.scripts,
                    keep=keep,
                    read=read,
                )

    def _durations(self) -> None:
        pairs = list(combinations([each for each in self.occasions if each.ended], 2))
        for pair in self.rng.sample(pairs, min(_MOST_PAIRS, len(pairs))):
            references = [it for each in self.rng.sample(pair, 2) if (it := self.refer(each, plainly=not each.links))]
            if self.series.ends and len(references) == 2:
                listed = [f"({letter}) {it.text}" for letter, it in zip("AB", references, strict=True)]
                days = [self.value(it, predicate) for it in references for predicate in (":day", ":end")]
                text = self.telling.sentence(self.series.ends.asks, first=listed[0], second=listed[1])
                options = [it.text for it in references]
                offer(
                    self.telling,
                    "duration_comparison",
                    "spans",
                    text,
                    "option",
                    query("longer", *days),
                    self.scripts,
                    keep=listed,
                    options=options,
                )


_ORDERINGS = (
    "I'm writing up my diary. In what order did these happen: {events}?",
    "Help me get the story straight by putting these in order: {events}.",
    "I've lost track of what came first. Can you sort these by date: {events}?",
    "What was the sequence here, from first to last: {events}?",
    "I'm sorting my notes by date, so how should these run: {events}?",
)
_FEWEST_EVENTS, _EVENTS_PER_SERIES = 3, 2


def ask_order(telling: Telling, askers: Sequence[Asker]) -> None:
    """The order of an arc's events, from up to two of its series."""
    askers = [asker for asker in askers if asker.series.ask.event][:2]
    most = 2 * telling.rules.size if len(askers) == 2 else telling.rules.size + _EVENTS_PER_SERIES
    events = []
    for asker in askers:
        chosen = telling.rng.sample(asker.occasions, min(len(asker.occasions), most // len(askers)))
        for it in filter(None, (asker.refer(occasion, plainly=True) for occasion in chosen)):
            events.append((telling.word(asker.series.ask.event or "", it=it.text), asker.value(it, ":day")))
    if len(events) >= _FEWEST_EVENTS:
        telling.rng.shuffle(events)
        listed = [f"({number}) {label}" for number, (label, _) in enumerate(events, 1)]
        text, asked = (
            telling.sentence(_ORDERINGS, events="; ".join(listed)),
            query("order", *(day for _, day in events)),
        )
        offer(telling, "order_ranking", "events", text, "ordering", asked, [], keep=listed)
