"""Plans a whole year of one life: chooses its arcs, tells them, and gathers every question that they offer."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from haywright.common.keys import seeded
from haywright.manifests.plans import Fact, Persona, Question, SessionPlan, Slot
from haywright.manifests.records import Record
from haywright.ontology.arcs import ANY_PHOTO, Arc, Changes, Occasions
from haywright.ontology.world import relatives
from haywright.questions.gallery import Cast, Gallery
from haywright.suites.memlens.change_questions import ChangeAsker
from haywright.suites.memlens.changes import tell_changes
from haywright.suites.memlens.comparisons import ask_different, ask_durations, ask_order, ask_same
from haywright.suites.memlens.diary import Diary, divided
from haywright.suites.memlens.library import Library
from haywright.suites.memlens.look_ups import ask_look_ups
from haywright.suites.memlens.occasions import ToldOccasions, tell_occasions
from haywright.suites.memlens.recap import tell_recap
from haywright.suites.memlens.references import Asker
from haywright.suites.memlens.refusals import ask_absent_detail, ask_never_shown
from haywright.suites.memlens.telling import RELATION, LifeRules, PlannedChat, Telling
from haywright.suites.memlens.totals import ask_counts, ask_totals
from haywright.suites.memlens.world import Unfit, World
from haywright.validators.turns.phrases import PhraseFinder, contains_phrase

_USUAL_ARCS, _MOST_ARCS = 12, 18
_MOST_OF_ONE_AREA, _MOST_UPHEAVALS = 2, 3
# How many times likelier an arc is if it suits the person, shows real photos, or was dealt to this life.
_SUITED, _WITH_PHOTOS, _DEALT = 4, 2, 4
# Each arc is dealt to one of so many lives in a row, so that those of a small build differ.
_LIVES_PER_DEAL = 3
_DAYS_OF_INTRODUCTIONS = 210
FREE_SHARE = 0.36
"""Of the chats with a picture, the share that no question is about."""
# Shorter values, such as a floor or a count, come up in any chat by chance.
_SHORTEST_RIVAL = 4
_ASKS = (
    ask_look_ups,
    ask_never_shown,
    ask_absent_detail,
    ask_counts,
    ask_totals,
    ask_different,
    ask_same,
    ask_durations,
)


class Period(Record):
    """Days through which a sentence is true of a life."""

    first: date
    last: date
    text: str = ""


class Year(Record):
    """A life as it is pinned. Only some of its questions are asked, and only some of its sessions written."""

    basis: str  # a key of the settings and data that it was planned from
    number: int
    persona: Persona
    claims: list[str]
    periods: list[Period]
    away: list[Period]
    sessions: list[SessionPlan]
    slots: list[Slot]
    facts: list[Fact]
    questions: list[Question]
    filler: list[SessionPlan] = []


def life_on(day: date, periods: Iterable[Period]) -> str:
    """What the writer is told of a life."""
    return " ".join(period.text for period in periods if period.first <= day <= period.last)


@dataclass
class YearPlanner:
    """Plans one life. What it tells depends on no quota, so a larger build changes none of it."""

    world: World
    gallery: Gallery
    rules: LifeRules
    lacking: dict[str, Unfit] = field(default_factory=dict)
    """By arc and series, what could not be told."""
    tellings: list[Telling] = field(default_factory=list)
    runs: list[tuple[Telling, ToldOccasions]] = field(default_factory=list)
    """The series of occasions that may be asked about."""

    def __post_init__(self) -> None:
        self._diary, self._rng = Diary(self.world), seeded(self.rules.seed, self.world.id, "year")
        self._introductions = [self._introduce(role) for role in self.world.roles]
        self._shown: set[str] = set()

    def plan(self, library: Library, wanted: Mapping[str, float]) -> None:
        """Tell the usual number of arcs, and further ones only where they offer a subtype that is still short."""
        # Trips come first, so that nothing at home is planned for their days.
        for arc in sorted(self._shuffled(library.own), key=lambda arc: arc.away is None):
            if len(self.tellings) < _MOST_ARCS and self._may_join(arc, own=True):
                self.accept(self.tell(arc, may_repeat=True))
        covered = set(self._offered())
        stock = self._shuffled(library.stock)
        if not library.own:
            stock[:_USUAL_ARCS] = sorted(stock[:_USUAL_ARCS], key=lambda arc: arc.away is None)
        any_subject = [arc for arc in stock if any(ANY_PHOTO in series.photos for series in arc.series.values())]
        # Those that found no unshown photos get a second chance, in which they may show some again.
        for number, arc in enumerate([*stock, *any_subject]):
            usual = not library.own and len(self.tellings) < _USUAL_ARCS and number < len(stock)
            offered = self._offered()
            short = {subtype for subtype, count in wanted.items() if offered[subtype] < count} - covered
            if len(self.tellings) >= _MOST_ARCS or not (usual or short):
                break
            if self._may_join(arc, own=library.is_narrow):
                may_repeat = library.is_narrow or (not usual and arc in any_subject)
                telling = self.tell(arc, may_repeat=may_repeat, may_be_free=usual)
                telling.questions = [question for question in telling.questions if question.subtype not in covered]
                if usual or any(question.subtype in short for question in telling.questions):
                    self.accept(telling)
        if not library.own:
            self._make_up_free_chats(stock)

    def _make_up_free_chats(self, arcs: Sequence[Arc]) -> None:
        """The arcs that were added for their questions have lowered the share of pictures that none is about."""
        told = {telling.arc.name for telling in self.tellings}
        for arc in (arc for arc in arcs if arc.name not in told):
            if self._owes_free_chats() and self._may_join(arc, own=False):
                telling = self.tell(arc)
                if any(slot.free for script in telling.scripts for slot in script.slots):
                    self.accept(telling)

    def tell(self, arc: Arc, *, may_repeat: bool = False, may_be_free: bool = True) -> Telling:
        """Tell each of the arc's series that fits. Raises InputError for a fault in the arc."""
        rng = seeded(self.rules.seed, self.world.id, arc.name)
        start, people, shown = self.world.start, self._introductions, set(self._shown)
        telling = Telling(arc, self._diary.of(arc), self.gallery, self.rules, rng, start, people, shown, may_repeat)
        try:
            telling.start = self._diary.start_of(arc, rng)
            for name, values in arc.cast.items():
                telling.cast[name] = telling.draw(values, 1)[0].written
        except Unfit as lack:
            self.lacking[arc.name] = lack
            return telling
        self._diary.away += [telling.span(arc.away)] if arc.away else []
        askers = []
        for name, series in rng.sample(list(arc.series.items()), len(arc.series)):
            scripts, questions = len(telling.scripts), len(telling.questions)
            try:
                askers += self._tell_series(telling, name, series, free=may_be_free and self._owes_free_chats(telling))
            except Unfit as lack:
                self.lacking[f"{arc.name}, {name}"] = lack
                del telling.scripts[scripts:], telling.questions[questions:]
        ask_order(telling, askers)
        self.runs += [(telling, asker.run) for asker in askers]
        if telling.scripts:
            self._tell_further_chats(telling)
        del self._diary.away[len(self._diary.away) - bool(arc.away) :]
        return telling

    def accept(self, telling: Telling) -> None:
        if not telling.scripts:
            return
        self.tellings.append(telling)
        self._shown, self._diary.booked = telling.shown, telling.diary.booked
        self._diary.away += [telling.span(telling.arc.away)] if telling.arc.away else []
        for slot in (slot for script in telling.scripts for slot in script.slots if slot.sha256):
            self.gallery.use(slot.sha256 or "", self.world.number)

    def year(self, basis: str, library: Library) -> Year:
        """The life, with each chat told what is true on its day."""
        world, periods = self.world, self._periods()
        scripts = [script for telling in self.tellings for script in telling.scripts]
        # Introductions are made before the trips are known.
        scripts += self._introductions
        scripts.sort(key=lambda script: script.date)
        questions = [question for telling in self.tellings for question in telling.questions]
        said = " . ".join([*map(self._unmasked, scripts), *(period.text for period in periods), library.everyday_words])
        secrets = PhraseFinder(secret for question in questions for secret in question.secrets)
        spoken = {found.phrase for found in secrets.find(said)}
        return Year(
            basis=basis,
            number=world.number,
            persona=world.persona(),
            claims=[claim for telling in self.tellings for claim in telling.arc.claims],
            periods=periods,
            away=[Period(first=first, last=last) for first, last in self._diary.away],
            sessions=[script.outline(life_on(script.date.date(), periods)) for script in scripts],
            slots=[slot for script in scripts for slot in script.slots],
            facts=[fact for script in scripts for fact in script.facts],
            # A word that the life says elsewhere, of something else, gives nothing away.
            questions=[q.replace(secrets=[secret for secret in q.secrets if secret not in spoken]) for q in questions],
        )

    def _introduce(self, role: str) -> PlannedChat:
        world, person = self.world, relatives()[role]
        day = world.start + timedelta(self._rng.randrange(_DAYS_OF_INTRODUCTIONS))
        moment = self._diary.moment(day, self._rng)
        script = PlannedChat(self._diary.world, f"introducing {role}", moment, person.chat, self.rules.exchanges)
        sentence, name = world.sentence(person.says, relation=world.relation(role)), world.names[role]
        script.say(0, sentence)
        script.fact(0, role, RELATION, name, "phrase", surface=name, sentence=sentence)
        return script

    def _shuffled(self, arcs: Sequence[Arc]) -> list[Arc]:
        allowed = [arc for arc in arcs if self.world.allows(arc)]
        return sorted(allowed, key=lambda arc: self._rng.expovariate(self._likelihood(arc)))

    def _likelihood(self, arc: Arc) -> float:
        deal, seat = divmod(self.world.number, _LIVES_PER_DEAL)
        dealt = seeded(self.rules.seed, arc.name, deal).randrange(_LIVES_PER_DEAL) == seat
        with_photos = any(series.photos for series in arc.series.values())
        return float(_SUITED ** self.world.is_about(arc.suits) * _WITH_PHOTOS**with_photos * _DEALT**dealt)

    def _may_join(self, arc: Arc, *, own: bool) -> bool:
        told = [telling.arc for telling in self.tellings]
        if any(other is arc or set(arc.claims) & set(other.claims) for other in told):
            return False
        if arc.away and any(not other.away for other in told):
            return own
        crowded = sum(other.area == arc.area for other in told) >= _MOST_OF_ONE_AREA
        return own or not (crowded or (arc.after and sum(bool(other.after) for other in told) >= _MOST_UPHEAVALS))

    def _offered(self) -> Counter[str]:
        return Counter(question.subtype for telling in self.tellings for question in telling.questions)

    def _owes_free_chats(self, *unfinished: Telling) -> bool:
        slots = [slot for each in (*self.tellings, *unfinished) for script in each.scripts for slot in script.slots]
        return sum(slot.free for slot in slots) + self.rules.size / 2 < FREE_SHARE * len(slots)

    def _tell_series(self, telling: Telling, name: str, series: Occasions | Changes, *, free: bool) -> list[Asker]:
        first_script, first_question = len(telling.scripts), len(telling.questions)
        asker: Asker | ChangeAsker
        if isinstance(series, Occasions):
            run = tell_occasions(telling, name, series)
            tell_recap(telling, run, name)
            asker, cast = Asker(telling, run), run.cast
        else:
            history = tell_changes(telling, name, series)
            asker, cast = ChangeAsker(telling, history), history.cast
        scripts = telling.scripts[first_script:]
        if free and (series.photos or series.picture):
            for script in scripts:
                script.slots = [slot.replace(free=True) for slot in script.slots]
                script.facts = [fact for fact in script.facts if fact.carrier != "document"]
            return []
        if isinstance(asker, Asker):
            for ask in _ASKS:
                ask(asker)
        else:
            asker.ask_all()
        names = self._conceal(scripts, cast)
        offered = telling.questions[first_question:]
        telling.questions[first_question:] = [q.replace(secrets=[*q.secrets, *names]) for q in offered]
        return [asker] if isinstance(asker, Asker) else []

    def _conceal(self, scripts: Sequence[PlannedChat], cast: Cast | None) -> list[str]:
        """Tell each chat what only its picture may show, and which values belong to its rivals."""
        names = [name for member in cast.members for name in member.names] if cast else []
        if any(PhraseFinder(names).find(" . ".join(map(self._unmasked, scripts)))):
            raise Unfit("sentences that do not hold the names they should hide")
        told = [f for script in scripts for f in script.facts if f.carrier == "text" and f.value_type != "date"]
        for script in scripts:
            printed = [fact for fact in script.facts if fact.carrier == "document"]
            distinctive = [f.surface for f in printed if f.value_type == "money" or ":" not in (f.field or "")]
            text = script.text
            script.secrets = [*names, *(value for value in distinctive if value and not contains_phrase(text, value))]
            own = {fact.predicate for fact in script.facts}
            values = (fact.surface or "" for fact in told if fact.predicate in own and fact.session_id != script.id)
            script.rivals = [v for v in values if len(v) >= _SHORTEST_RIVAL and not contains_phrase(text, v)]
        return names

    def _unmasked(self, script: PlannedChat) -> str:
        """The words of a chat that will be left once its photo's subject is masked."""
        text = script.text
        for slot in script.slots:
            if slot.entity and not slot.free:
                phrase = self.gallery.entities[slot.entity].phrase
                text = text.replace(phrase, "it").replace(phrase[0].upper() + phrase[1:], "it")
        return text

    def _tell_further_chats(self, telling: Telling) -> None:
        chats = telling.arc.chats
        for number, span in enumerate(divided(telling.span(), min(len(chats), 7 * telling.arc.weeks)) if chats else ()):
            if days := self._diary.free_days(span):
                telling.script("chats", telling.rng.choice(days), chats, number)

    def _periods(self) -> list[Period]:
        world = self.world
        periods = [Period(first=world.start, last=world.end, text=world.summary())]
        if "no pet" in world.traits and not any("pet" in telling.arc.claims for telling in self.tellings):
            periods.append(periods[0].replace(text=world.word("{me} has no pets.")))
        for telling in self.tellings:
            arc, (first, last) = telling.arc, telling.span()
            last = max(last, *(script.date.date() for script in telling.scripts))
            spans = [
                (arc.before, world.start, first - timedelta(1)),
                (arc.during, first, last),
                (arc.after, last + timedelta(1), world.end),
                (arc.away and "{me} is away on that trip now.", *telling.span(arc.away)),
            ]
            for text, since, until in spans:
                if text and since <= until:
                    periods.append(Period(first=since, last=until, text=telling.sentence((text,))))
        return periods
