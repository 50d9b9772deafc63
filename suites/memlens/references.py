"""How a question refers to an occasion, and to a detail of its picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from haywright.ontology.records import PLACEHOLDER
from haywright.questions.gallery import Pictured
from haywright.questions.ledger import DETAILS
from haywright.questions.operators import Query, query
from haywright.questions.pictures import Detail
from haywright.suites.memlens.asking import QuestionDraft, offer
from haywright.suites.memlens.occasions import Occasion, ToldOccasions
from haywright.suites.memlens.showing import evenly, naming
from haywright.suites.memlens.telling import RELATION, Telling

Sightings = list[tuple[Occasion, Detail]]
"""One detail, in each of the pictures that have it."""


@dataclass(frozen=True)
class Reference:
    """Words that pick out one thing, and the query that proves it."""

    text: str
    query: Query
    keep: Sequence[str] = ()


def given(text: str) -> Query:
    return query("given", text=text)


class Asker:
    """What all the questions on one series of occasions share."""

    def __init__(self, telling: Telling, run: ToldOccasions) -> None:
        self.telling, self.run, self.rng = telling, run, telling.rng
        self.series, self.key, self.occasions = run.series, run.key, run.occasions
        # One question must not call the same person both by name and by relation.
        wordings = self.series.model_dump_json(include={"ask": True, "pick": {"asks"}, "ends": {"asks"}, "facts": True})
        self._people_named = set(PLACEHOLDER.findall(wordings))

    def offer(self, subtype: str, variant: str, draft: QuestionDraft, *, all_rivals: bool = False) -> None:
        """Offer a question whose rivals are the other occasions."""
        among = [occasion.script for occasion in self.occasions]
        offer(self.telling, subtype, variant, draft, among, all_rivals=all_rivals)

    def refer(self, occasion: Occasion, *, by_photo: bool = True, plainly: bool = False) -> Reference | None:
        """A name that the occasion's own chat says would give it away to a search for words, unless asked `plainly`."""
        level, name = self.telling.rules.level, occasion.name
        if occasion.entity and by_photo:
            return self.pictured(occasion.entity)
        hidden = plainly or not occasion.named_in_words or not level.by_link
        if occasion.links and not plainly and (not hidden or self.rng.random() < level.by_link):
            return self._linked(occasion)
        text = self.telling.word(self.series.called, name=name.written)
        return Reference(text, self._named(given(name.canonical)), [name.written]) if hidden else None

    def pictured(self, entity: Pictured) -> Reference:
        """The occasions whose photo shows the entity."""
        which = query("which", given(entity.label), predicate=f"{self.key}:shows")
        return Reference(self.telling.word(self.series.pictured, thing=entity.phrase), which, [entity.label])

    def groups(self, pattern: str) -> Iterator[tuple[str, Reference]]:
        """The occasions that a count or a total is over: those of each recurring subject or name, or all."""
        if "{it}" not in pattern:
            yield self.telling.sentence((pattern,)), Reference("", query("every", predicate=f"{self.key}:day"))
            return
        references = {it.text: it for each in self.occasions if (it := self.refer(each, plainly=True))}
        yield from ((self.telling.sentence((pattern,), it=it.text), it) for it in references.values())

    def value(self, reference: Reference, predicate: str, field: str = "") -> Query:
        return query("value", reference.query, predicate=self.key + predicate, text=field)

    def picked(self, it: Reference) -> Query:
        """The detail of the item that the person said they picked."""
        sort = self.series.pick.sort if self.series.pick else ""
        return query("value", it.query, self.value(it, ":pick"), predicate=self.key + DETAILS, text=f"{sort}:")

    def worth_asking(self, details: Sequence[Detail], count: int) -> list[Detail]:
        """Up to so many, of the sorts that the series asks about."""
        sorts = sorted({detail.sort for detail in details if detail.sort in (self.series.ask.details or [detail.sort])})
        drawn = (self.rng.choice(sorts) for _ in range(count if sorts else 0))
        found = [evenly([detail for detail in details if detail.sort == sort], self.rng) for sort in drawn]
        return list({detail.key: detail for detail in found}.values())

    def wording(self, detail: Detail, it: Reference) -> str:
        """The series' own question for a detail, or else that of the kind of picture."""
        if wordings := self.series.ask.details.get(detail.sort):
            return self.telling.sentence(wordings, it=it.text, **naming(detail))
        return detail.ask(self.telling.word((self.series.picture and self.series.picture.called) or "{it}", it=it.text))

    def record(self, key: str) -> Sightings:
        """Enter a detail in the ledger for every picture that has it, so that each is the others' rival."""
        found = []
        for occasion in self.occasions:
            if occasion.shown and (detail := occasion.shown.find(key)):
                occasion.shown.record(self.telling, occasion.id, self.key, detail)
                found.append((occasion, detail))
        return found

    def shared_details(self, fewest: int, most: int) -> list[Sightings]:
        """Up to `most` details of the sort `ask.of` that at least `fewest` pictures have."""
        keys = [key for each in self.occasions if each.shown for key in each.shown.details(self.series.ask.of)]
        shared = [key for key in dict.fromkeys(keys) if keys.count(key) >= fewest]
        self.rng.shuffle(shared)
        # One for each number of pictures, so that the counts vary.
        varied = list({keys.count(key): key for key in shared}.values())
        return [self.record(key) for key in [*varied, *(key for key in shared if key not in varied)][:most]]

    def _linked(self, occasion: Occasion) -> Reference:
        link = self.rng.choice(occasion.links)
        who, person = given("me"), {}
        if (
            link.role
            and link.role not in self._people_named
            and self.rng.random() < self.telling.rules.level.by_relation
        ):
            who = query("value", given(link.role), predicate=RELATION)
            person = {link.role: self.telling.world.relation(link.role)}
        elif link.role:
            who = given(self.telling.world.names[link.role])
        text = self.telling.word(link.called, **person)
        return Reference(text, self._named(query("value", who, predicate=link.predicate)), [text])

    def _named(self, name: Query) -> Query:
        return query("which", name, predicate=self.key + (":day" if self.run.by_calendar else ":name"))
