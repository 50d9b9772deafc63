"""A thread is all that the student says of one matter: the earlier turns, and the anchor that a question is about."""

from dataclasses import dataclass, replace
from random import Random

from haywright.suites.amber.material import CANNOT_TELL, INDIFFERENT, Deck, Material
from haywright.suites.amber.mix import QuestionKind
from haywright.suites.amber.views import Asked


@dataclass(frozen=True)
class StudentTurn:
    """One turn of the student's, and the fact that it states."""

    subject: str
    predicate: str
    value: str
    cue: str
    """The mentor's question that leads to it."""
    sentence: str
    voice: str
    surface: str | None = None
    cause: str | None = None
    friend: str | None = None


@dataclass(frozen=True)
class Thread:
    kind: QuestionKind
    earlier: list[StudentTurn]
    anchor: StudentTurn
    ask: Asked
    options: list[str]
    emotion: str | None = None  # at the anchor
    detail_question: str = ""

    @property
    def implicit(self) -> bool:
        return self.emotion is not None and self.anchor.predicate != "declares"


def change(before: str, after: str) -> str:
    return f"first {before}, now {after}"


class Weaver:
    """Makes one conversation's threads. No matter comes twice, and no experience until all are used."""

    def __init__(self, material: Material, student: str, random: Random) -> None:
        self.material, self.student, self.random = material, student, random
        self._matters = random.sample(material.matters, len(material.matters))
        self.deck = Deck(random)
        self._unused: dict[str, list[tuple[str, str]]] = {}

    def thread(self, kind: QuestionKind) -> Thread:
        matter, place = self._matters.pop()
        if kind.content.endswith("fact"):
            return self._fact(kind, matter, place)
        # Two pleasant and two unpleasant feelings are on offer, so the tone of voice cannot settle the question.
        # Nobody talks a pleasant feeling through until it passes.
        pleasant = self.random.random() < 0.5 and kind.adversarial != "pseudo_conflict"
        alike, unlike = (self._emotions(valence) for valence in (pleasant, not pleasant))
        emotion, offered = alike[0], [*alike, *unlike, INDIFFERENT]
        if kind.level == "0":
            anchor = self._declaration(matter, emotion)
            if kind.task == "explanation":
                told = self._experience(matter, emotion)
                anchor = replace(anchor, sentence=f"{anchor.sentence} {told.sentence}", cause=told.cause)
            return Thread(kind, [], anchor, "feeling", offered, emotion)
        if kind.adversarial == "insufficient_evidence":
            return Thread(kind, [self._detail(matter)[0]], self._mention(matter, None), "feeling", offered)
        if kind.reasoning == "trajectory-based":
            before, other = self.random.sample(unlike, 2)
            earlier = [self._experience(matter, before), self._experience(matter, emotion, changed=True)]
            pairs = [(before, emotion), (emotion, before), (other, alike[1]), (alike[1], other)]
            return Thread(kind, earlier, self._mention(matter, None), "change", [change(*p) for p in pairs], emotion)
        earlier = [self._experience(matter, emotion)]
        if kind.adversarial == "pseudo_conflict":
            (cue, says), cause = self.material.moved_on, self.material.moved_on_cause
            earlier.append(
                StudentTurn(matter, "feels", INDIFFERENT, cue, says.format(it=matter), self._voice(None), cause=cause)
            )
            return Thread(kind, earlier, self._dismissal(matter, None), "feeling", offered, INDIFFERENT)
        if kind.reasoning == "conflict-resolution":
            return Thread(kind, earlier, self._dismissal(matter, pleasant), "feeling", offered, emotion)
        if kind.adversarial == "pseudo_relevant_history":
            earlier.append(self._friend(matter, self.random.choice([alike[1], *unlike])))
        far = kind.reasoning == "multi-hop"
        earlier += [self._link(matter, place)] * far
        if kind.content == "long_term_explicit_emotion":
            causes = [cause for _, cause in self.material.emotions[emotion].experiences]
            return Thread(
                kind, earlier, self._declaration(place if far else matter, emotion, far), "cause", causes, emotion
            )
        return Thread(
            kind, earlier, self._mention(place if far else matter, pleasant, far), "feeling", offered, emotion
        )

    def _fact(self, kind: QuestionKind, matter: str, place: str) -> Thread:
        beat, question, values = self._detail(matter)
        if kind.level == "0":
            return Thread(kind, [], beat, "detail", values, detail_question=question)
        far = kind.reasoning == "multi-hop"
        earlier = [beat, *[self._link(matter, place)] * far]
        anchor = self._mention(place if far else matter, None, far)
        return Thread(kind, earlier, anchor, "detail", values, detail_question=question)

    def _emotions(self, pleasant: bool) -> list[str]:
        """Two of one valence. The first has the most experiences left."""
        names = [name for name, emotion in self.material.emotions.items() if emotion.pleasant == pleasant]
        self.random.shuffle(names)
        first = max(names, key=lambda name: len(self._left(name)))
        return [first, self.random.choice([name for name in names if name != first])]

    def _left(self, emotion: str) -> list[tuple[str, str]]:
        if emotion not in self._unused:
            experiences = self.material.emotions[emotion].experiences
            self._unused[emotion] = self.random.sample(experiences, len(experiences))
        return self._unused[emotion]

    def _voice(self, pleasant: bool | None) -> str:
        """Half the time a feeling colours the voice, and then only as pleasant or not."""
        plain = pleasant is None or self.random.random() < 0.5
        return self.random.choice(self.material.voices["plain" if plain else "pleasant" if pleasant else "unpleasant"])

    def _experience(self, matter: str, emotion: str, changed: bool = False) -> StudentTurn:
        left = self._left(emotion)
        said, cause = left.pop() if left else self.random.choice(self.material.emotions[emotion].experiences)
        cue, ending = self.deck.draw(self.material.changes) if changed else (self.deck.draw(self.material.prompts), "")
        sentence = f"{said.format(it=matter)} {ending}".strip()
        return StudentTurn(matter, "feels", emotion, cue, sentence, self.material.emotions[emotion].voice, cause=cause)

    def _detail(self, matter: str) -> tuple[StudentTurn, str, list[str]]:
        detail = self.material.details[self.deck.draw(range(len(self.material.details)))]
        values = self.random.sample(detail.values, 4)
        sentence = self.deck.draw(detail.says).format(it=matter, value=values[0])
        beat = StudentTurn(matter, "detail", values[0], detail.cue, sentence, self._voice(None), surface=values[0])
        return beat, detail.asks, values

    def _link(self, matter: str, place: str) -> StudentTurn:
        cue, says = self.deck.draw(self.material.links)
        return StudentTurn(place, "hosts", matter, cue, says.format(it=matter, place=place), self._voice(None), matter)

    def _friend(self, matter: str, emotion: str) -> StudentTurn:
        friend = self.random.choice([name for name in self.material.students if name != self.student])
        cue, says = self.material.friend
        sentence = says.format(friend=friend, emotion=emotion, it=matter)
        return StudentTurn(matter, "friend_feels", emotion, cue, sentence, self._voice(None), emotion, friend=friend)

    def _mention(self, subject: str, pleasant: bool | None, is_place: bool = False) -> StudentTurn:
        cue, says = self.deck.draw(self.material.place_mentions if is_place else self.material.mentions)
        return StudentTurn(
            subject, "mentions", subject, cue, says.format(it=subject, place=subject), self._voice(pleasant)
        )

    def _dismissal(self, matter: str, pleasant: bool | None) -> StudentTurn:
        cue, says = self.deck.draw(self.material.dismissals)
        return StudentTurn(matter, "dismisses", matter, cue, says.format(it=matter), self._voice(pleasant))

    def _declaration(self, subject: str, emotion: str, is_place: bool = False) -> StudentTurn:
        cue, says = self.deck.draw(self.material.declarations)
        sentence = says.format(emotion=emotion, it=f"what goes on at {subject}" if is_place else subject)
        return StudentTurn(subject, "declares", emotion, cue, sentence, self.material.emotions[emotion].voice, emotion)


def shown_options(thread: Thread, random: Random) -> list[str]:
    """Every judgment offers the way out, so that its presence says nothing."""
    return [*random.sample(thread.options, len(thread.options)), CANNOT_TELL]
