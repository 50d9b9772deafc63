"""The release's sidecar: where each fact stands, and what each question's solver needs. It gives the answers away."""

from haywright.manifests.images import Region
from haywright.manifests.plans import Fact, Question
from haywright.manifests.records import Record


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


class Sidecar(Record):
    """`sidecar.json`."""

    questions: list[Question]
    facts: list[PlacedFact]
    pictures: list[ShownPicture]
    sources: dict[str, str] = {}  # who wrote each session, or the file it was imported from
    imported: list[str] = []  # the sessions that were not written from a plan
