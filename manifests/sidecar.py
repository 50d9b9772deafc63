"""The release's sidecar: where each fact stands, and what each question's solver needs. It gives the answers away."""

from haywright.manifests.images import Region
from haywright.manifests.plans import Fact, Question
from haywright.manifests.records import Record


def spoken_words(fact: Fact) -> list[str]:
    """What a session may say for a fact. A value that only a picture carries is not among it."""
    return [*fact.cues, fact.surface or "", fact.sentence] if fact.carrier == "text" else fact.cues


class PlacedFact(Record):
    """A fact and its place: characters `start` to `end` of its turn, a picture's `file`, or a `region` of that."""

    fact: Fact
    start: int | None = None
    end: int | None = None
    file: str | None = None
    region: Region | None = None
    subject_region: Region | None = None  # where the document says what the fact is about


class ShownPicture(Record):
    """What a released file shows: a photo of `entity`, or a document drawn from `template`."""

    file: str
    phash: str
    entity: str | None = None
    template: str | None = None
    kinds: dict[str, str] = {}  # by session id: the category or template that the text calls it by
    names: list[str] = []  # the entity's name and aliases
    free_in: list[str] = []  # the sessions that may name it, since no question rests on it there
    regions: list[Region] = []  # of a dense picture that a fact rests on: all that it prints
    view_of: str | None = None  # for a question's picture: the file of the photo that it shows part of


class Sidecar(Record):
    """`sidecar.json`."""

    questions: list[Question]
    facts: list[PlacedFact]
    pictures: list[ShownPicture]
    sources: dict[str, str] = {}  # who wrote each session, or the file it was imported from
    imported: list[str] = []  # the sessions that were not written from a plan
    asides: dict[str, list[str]] = {}  # by session id: planned sums, dates and times that are no fact
