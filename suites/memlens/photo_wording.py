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
    "I'm painting the picture from {occasion}, and my printout is black and white. What colour is the {thing}?",
    "I'm choosing a mount for a print of the picture from {occasion}, and haven't got it here. "
    "What colour is the {thing} in it?",
    "Settle a family argument about the picture from {occasion}, since I can't find it. What colour was the {thing}?",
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
            "I'm choosing paint, and remember loving the shade of something near {entity} from {occasion}. "
            "What colour was it?",
            "I told you that I liked the colour of something near {entity} from {occasion}, and now I want wool to "
            "match. What colour was it?",
        ),
        (
            "I really like the colour of the {thing}, too.",
            "The {thing} in this one is such a lovely shade.",
        ),
    ),
    Variant(
        "photo_counting",
        "entity",
        "count",
        "integer",
        "fine_detail",
        (
            "I'm drawing {entity} from {occasion} from memory. How many {thing} should I put in?",
            "I'm at my art class, drawing {entity} from {occasion} without my reference. How many {thing} are there?",
        ),
    ),
    Variant(
        "photo_spatial",
        "entity",
        "side",
        "phrase",
        "region",
        (
            "I'm drawing {entity} from {occasion} from memory. Does the {thing} go on the left or on the right?",
            "My print of {entity} from {occasion} looks mirrored. Should the {thing} be on the left or on the right?",
        ),
    ),
    Variant(
        "photo_arithmetic",
        "entity",
        "count",
        "integer",
        "fine_detail",
        (
            "I'm describing {entity} from {occasion} in my diary. How many {thing} were there altogether?",
            "I want my caption for {entity} from {occasion} to be right. How many {thing} were there in all?",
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
            "I meant to look it up, and I've lost the picture from {occasion}. What did it say on the {thing}?",
            "My print of the picture from {occasion} is too blurry to read. What was written on the {thing}?",
        ),
    ),
    Variant(
        "photo_count",
        "previnfo",
        "count",
        "integer",
        "fine_detail",
        (
            "I think the print shop cropped the picture from {occasion}. How many {thing} are in the one I sent you?",
            "I fear my retouching erased something in the picture from {occasion}. How many {thing} should it have?",
        ),
    ),
    Variant(
        "photo_position",
        "previnfo",
        "side",
        "phrase",
        "region",
        (
            "I suspect that my copy of the picture from {occasion} got flipped. "
            "In the one I sent you, is the {thing} left or right of {entity}?",
            "The print shop is on the phone about trimming the picture from {occasion}, and I want to keep the "
            "{thing}. Is it left or right of {entity}?",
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
            "I've lost the original of this one, which I once sent you. On what date was that?",
            "I'm putting my photos in order, and this copy has no date. What day did I show you the original?",
            "I want to date this one for my album. When did I send you the full picture?",
        ),
    ),
    Variant(
        "view_with_whom",
        "previnfo",
        "view",
        "phrase",
        "region",
        (
            "I've just come across this one again, and I know I showed you the original. Who was with me that day?",
            "I'd like to put this on a card for whoever was with me when I took it. Who was that?",
        ),
    ),
    Variant(
        "view_where",
        "previnfo",
        "view",
        "phrase",
        "region",
        (
            "A friend has asked where I took this one, and I can't remember. Where was I?",
            "I'm writing captions for my album, and I once sent you the full picture. Where was this taken?",
        ),
    ),
)
