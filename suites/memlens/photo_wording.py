"""The variants of question on real photos, and their words."""

from dataclasses import dataclass

from haywright.manifests.plans import AnswerForm
from haywright.questions.pictures.details import Grain

_TYPES = {"answer_refusal": "answer_refusal", "temporal_info_extraction": "temporal_reasoning"}


@dataclass(frozen=True)
class Variant:
    """One way to ask about a photo."""

    name: str
    subtype: str
    rests_on: str
    """A sort of detail, or `view`."""
    form: AnswerForm
    grain: Grain
    questions: tuple[str, ...]
    sentences: tuple[str, ...] = ()
    """What the user says beside the photo, where the answer takes words as well."""

    @property
    def type(self) -> str:
        """The ability that it tests."""
        return _TYPES.get(self.subtype, "information_extraction")


HINTS: dict[AnswerForm, str] = {
    "phrase": "Answer in a few words.",
    "refusal": "Answer in a few words.",  # as for the answerable questions that it imitates
    "integer": "Answer with a number.",
    "date": "Answer with a date, as YYYY/MM/DD.",
}
WITHHELD = {
    "colour": "the colour of the {thing}",
    "count": "how many {thing} there are",
    "side": "where the {thing} is",
    "words": "any writing in the photo",
    "absent": "what is or is not in the background",
}
_COLOUR = (
    "What colour was the {thing} in the photo I sent from {occasion}?",
    "In my photo from {occasion}, what colour was the {thing}?",
    "I'm trying to picture {occasion} again. What colour was the {thing} in the photo?",
)

# As in the paper, an `entity` question names the subject and never mentions a photo.
VARIANTS = (
    Variant(
        "photo_alignment",
        "entity",
        "colour",
        "phrase",
        "fine_detail",
        (
            "When I told you about {entity} from {occasion}, something else had caught my eye. What colour was it?",
            "What colour was the thing that I said I liked, near {entity} from {occasion}?",
        ),
        (
            "The {thing} caught my eye too, and I really like it.",
            "I like the {thing} in this one as well; it caught my eye at once.",
        ),
    ),
    Variant(
        "photo_counting",
        "entity",
        "count",
        "integer",
        "fine_detail",
        (
            "How many {thing} could be seen with {entity} from {occasion}?",
            "Think back to {entity} from {occasion}. How many {thing} were in view?",
        ),
    ),
    Variant(
        "photo_spatial",
        "entity",
        "side",
        "phrase",
        "region",
        (
            "As I faced {entity} from {occasion}, was the {thing} on the left or on the right?",
            "From where I stood, was the {thing} left or right of {entity} from {occasion}?",
        ),
    ),
    Variant(
        "photo_arithmetic",
        "entity",
        "count",
        "integer",
        "fine_detail",
        (
            "How many {thing} were there altogether when I saw {entity} from {occasion}?",
            "Think back to {entity} from {occasion}. How many {thing} were there in all?",
        ),
        (
            "There were another {value} {thing} just out of shot.",
            "I couldn't fit everything in: {value} more {thing} were outside the frame.",
        ),
    ),
    Variant("photo_colour", "previnfo", "colour", "phrase", "fine_detail", _COLOUR),
    Variant(
        "photo_words",
        "previnfo",
        "words",
        "phrase",
        "text",
        (
            "What did it say on the {thing} in the photo I sent from {occasion}?",
            "In my photo from {occasion}, what was written on the {thing}?",
        ),
    ),
    Variant(
        "photo_count",
        "previnfo",
        "count",
        "integer",
        "fine_detail",
        (
            "How many {thing} were in the photo I sent from {occasion}?",
            "In my photo from {occasion}, how many {thing} could you see?",
        ),
    ),
    Variant(
        "photo_position",
        "previnfo",
        "side",
        "phrase",
        "region",
        (
            "In my photo from {occasion}, was the {thing} to the left or the right of the main subject?",
            "Was the {thing} left or right of the main subject in the photo I sent from {occasion}?",
        ),
    ),
    Variant("absent_detail", "answer_refusal", "absent", "refusal", "fine_detail", _COLOUR),
    Variant(
        "view_when",
        "temporal_info_extraction",
        "view",
        "date",
        "region",
        (
            "I only kept this crop of one of my photos. On what date did I send you the whole thing?",
            "This is cut from a photo that I once showed you. What day was that?",
            "I'm dating pictures for an album, and this is part of one that I sent you. When did I send it?",
        ),
    ),
    Variant(
        "view_with_whom",
        "previnfo",
        "view",
        "phrase",
        "region",
        (
            "This is cut from a photo that I once showed you. Who was with me that time?",
            "I'd like to send this crop of one of my photos to whoever was there with me. Who was it?",
        ),
    ),
    Variant(
        "view_where",
        "previnfo",
        "view",
        "phrase",
        "region",
        (
            "I only kept this crop of one of my photos. Where was I when I took it?",
            "I'm labelling an album, and this is part of a photo that I sent you. Where was it taken?",
        ),
    ),
)
