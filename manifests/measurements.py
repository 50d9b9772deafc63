"""What `score` measures and `screen` decides, on the way from sightings to images."""

from haywright.manifests.images import Image
from haywright.manifests.records import Record, Table


class Measurement(Record):
    """What recognises one stored picture and its copies. Blank pictures have none, since they all hash alike."""

    sha256: str
    phash: str
    embedding: bytes  # SigLIP's, of unit length, as little-endian float16
    embedding_model: str


class ScoredSighting(Image):
    """A sighting with the scores that thresholds are applied to. `relevance` and the `_odds` are log-odds."""

    file_size: int | None = None
    contrast: float | None = None
    person_odds: float | None = None
    logo_odds: float | None = None
    stock_odds: float | None = None
    rival_odds: float | None = None  # that it shows a rival of its entity instead
    approved: bool = False  # by a reviewer, whatever the checks say


class Compared(Record):
    """A picture whose search for copies is done. Each confirmed pair is listed under one of its two pictures."""

    sha256: str
    copies: list[str]
    method: str  # a key of the settings and the encoder that were used


class RelevanceBar(Record):
    """The least `relevance` that an entity's own pictures suggest. It is kept, so that no verdict shifts later."""

    entity: str
    embedding_model: str
    least: float


class Lettering(Record):
    """A line of text read in a picture. Its box is in fractions of the width and height."""

    text: str
    confidence: float
    left: float
    top: float
    right: float
    bottom: float


MEASUREMENTS = Table("measurements", Measurement)
SCORED = Table("scored", ScoredSighting)
SCREENED = Table("screened", ScoredSighting)
COMPARED = Table("compared", Compared)
RELEVANCE_BARS = Table("relevance_bars", RelevanceBar)
