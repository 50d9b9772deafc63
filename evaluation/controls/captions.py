"""Put words in the place of pictures: a caption written without sight of any question, and the text that OCR reads."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache

from haywright.common.keys import content_key
from haywright.evaluation.answering import Workers
from haywright.evaluation.cache import Cache
from haywright.evaluation.systems.blind import fill_markers
from haywright.evaluation.systems.protocol import Turn
from haywright.evaluation.systems.tools import Tools, digest
from haywright.manifests.replies import Usage
from haywright.models.chat.messages import BadReply
from haywright.models.decode import decode
from haywright.models.ocr import Ocr

CAPTION_WORDS = 60
CAPTION_TOKENS = 200
PURPOSE = "control_captioner"


@dataclass(frozen=True)
class InWords:
    """What stands in for a picture: the reply to a prompt and, with `ocr`, the text that OCR reads."""

    prompt: str
    ocr: bool = False


CAPTION = InWords(
    f"Write a caption of at most {CAPTION_WORDS} words for this picture, in ordinary sentences. It will be stored in "
    "the picture's place. Say what the picture shows, and give the details that seem to matter most."
)
CAPTION_AND_OCR = replace(CAPTION, ocr=True)
# A large model answers this one in shorthand, and copies out most of a table.
PACKED_CAPTION = InWords(
    f"Write a caption of at most {CAPTION_WORDS} words for this picture. It will be stored in the picture's place, so "
    "that later questions can be answered from it. Say what the picture shows, with as many of its details as fit."
)


class Captions:
    """Each picture is captioned once for each prompt, and read once. Call it from one thread."""

    def __init__(self, tools: Tools, workers: Workers, read_text: Callable[[bytes], str]) -> None:
        self._tools, self._workers, self._read_text = tools, workers, read_text
        self._captions: dict[tuple[str, str], Future[str]] = {}

    def order(self, turns: Iterable[Turn], kind: InWords) -> None:
        """Start on these turns' captions, so that many are written at once."""
        for image in (image for turn in turns for image in turn.images):
            if (key := (digest(image), kind.prompt)) not in self._captions:
                self._captions[key] = self._workers.submit(self._caption, image, kind.prompt)

    def in_words(self, turn: Turn, kind: InWords) -> Turn | None:
        """Return the turn with words for pictures; None if the model would not caption one."""
        fillings = []
        for image in turn.images:
            printed = self._read_text(image) if kind.ocr else ""
            if not (caption := self._captions[digest(image), kind.prompt].result()):
                return None
            fillings.append(f"[photo: {caption}]" + (f" [text in the photo: {printed}]" if printed else ""))
        return replace(turn, text=fill_markers(turn.text, fillings), images=())

    def _caption(self, image: bytes, prompt: str) -> str:
        try:
            return " ".join(self._tools.describe(image, prompt, PURPOSE, CAPTION_TOKENS).split()[:CAPTION_WORDS])
        except BadReply:
            return ""


def text_reader(stored: Cache) -> Callable[[bytes], str]:
    """Return a function that reads a picture's text. Its readings are stored like replies, so takedowns reach them."""
    engine = cache(Ocr)

    def read(image: bytes) -> str:
        key = content_key("ocr", digest(image))
        with stored.asking(key, [digest(image)]):
            if (known := stored.replies.get(key)) is not None:
                return known.text
            text = " | ".join(line.text for line in engine().read(decode(image).image))
            stored.replies.put(key, text, Usage())
            return text

    return read
