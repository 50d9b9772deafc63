"""Records of the picture side: entities, where each picture was seen, and what became of it."""

from pydantic import AwareDatetime

from haywright.manifests.records import Record, Row

RENDERED = "rendered"  # the `source` of a drawn document


class Entity(Row):
    """Something that can be recognised in a photo. Its name is its id."""

    name: str
    aliases: list[str] = []
    giveaways: list[str] = []  # descriptions that identify it as surely as its name
    category: str | None = None  # anaphor category; null until a picture suggests one
    queries: list[str] = []
    track: str | None = None
    group: str | None = None
    topic: str | None = None
    subtopic: str | None = None
    subtopics: list[str] = []  # all that a model proposed for the topic; sessions draw their angle from them


class Sighting(Row):
    """One candidate that a source offered for one entity. `sha256` is null when nothing was downloaded."""

    id: str
    entity: str | None
    source: str
    query: str | None = None
    rank: int = 0  # position in the source's results
    sha256: str | None = None
    source_url: str | None = None
    page_url: str | None = None
    file: str | None = None  # for local sources: the path inside the source's folder
    license: str | None = None
    license_url: str | None = None
    author: str | None = None
    source_caption: str | None = None
    retrieved_at: AwareDatetime | None = None
    detail: str | None = None  # a sentence on why the row was rejected or failed


class Image(Sighting):
    """A sighting with its measurements and its verdict. A score is null where its check did not run."""

    category: str | None = None
    phash: str | None = None
    width: int | None = None
    height: int | None = None
    caption: str | None = None
    clip_score: float | None = None
    siglip_score: float | None = None
    caption_score: float | None = None
    relevance: float | None = None  # ranks an entity's pictures: higher is better
    watermark_score: float | None = None
    duplicate_group: str | None = None


class Region(Record):
    """Where a document shows one field, as fractions of its width and height."""

    field: str
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Rendering(Image):
    """A drawn document. Its `source` is `rendered`."""

    slot_id: str
    template: str
    regions: list[Region] = []
    dense: bool = False  # laid out by `questions.pictures`, whose details follow from all the regions together


class ReleasedImage(Row):
    """The re-encoded file that stands for a stored picture in the release."""

    sha256: str
    released_sha256: str
    file: str  # relative to release/release_images/
    address_field: str = "image_url"  # the key under which the release gives the picture's source address
    width: int
    height: int


class Tombstone(Record):
    """What remains of a picture that was taken down: enough to recognise its copies, and no pixels.

    One with an empty `sha256` stands for no picture, and only bans its `urls`, `sites` and `authors`.
    Read tombstones through `takedowns.Bans`.
    """

    sha256: str
    takedown_id: str
    reason: str
    taken_at: AwareDatetime
    urls: list[str] = []
    released_sha256: list[str] = []
    sites: list[str] = []  # set when a whole site or author was taken down: nothing more of theirs is fetched
    authors: list[str] = []
    exact_only: bool = False  # match by hash alone, as for a drawn document, whose siblings look alike
    phash: str | None = None
    embedding: bytes | None = None
    embedding_model: str | None = None
    keypoints: bytes | None = None
