"""Reads details from real photos. A detail counts only if a second reading, which knows nothing of the first, agrees.

The second reading of words is by OCR. That of everything else is by the vision model, on the mirrored photo.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from PIL import Image, ImageOps
from pydantic import BaseModel

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.models.decode import DecodeError, decode, encode_jpeg
from haywright.models.ocr import Ocr
from haywright.models.tokens import TokenSettings
from haywright.ontology.names import name_words
from haywright.ontology.records import fill
from haywright.stages.base import Context, Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources

COLOURS = ("black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")
COUNTS = ("2", "3", "4", "5", "6")
SIDES = ("left", "right")

Sort = Literal["colour", "count", "side", "words", "absent"]

_OF_EACH_SORT = 2
_PLAIN_WORDS = re.compile(r"[a-z-]+(?: [a-z-]+){0,2}")
_SHORT_TEXT = re.compile(r"[\w'&.-]{2,20}(?: [\w'&.-]{1,20}){0,3}")
_NUMBER_WORDS = dict(zip(("two", "three", "four", "five", "six"), COUNTS, strict=True))
_VALUES = {"colour": COLOURS, "count": COUNTS, "side": SIDES, "absent": ("no",)}
_CHECKS = {
    "colour": f"What colour is the {{}}? Choose from: {', '.join(COLOURS)}.",
    "count": "How many {} are there?",
    "side": "Is the {} to the left or to the right of the main subject, as you look at the photo?",
    "absent": "Is there any {} in the photo, yes or no?",
}


class PhotoDetail(Record):
    """The colour, number or side of a thing, the words on it, or that it is not there."""

    sort: Sort
    thing: str
    value: str


class PhotoReading(Record):
    """The details of one photo on which both readings agree."""

    details: list[PhotoDetail] = []


class _Coloured(BaseModel):
    thing: str
    colour: str


class _Counted(BaseModel):
    things: str
    number: int


class _Sided(BaseModel):
    thing: str
    side: str


class _Written(BaseModel):
    thing: str
    text: str


class _FirstReading(BaseModel):
    colours: list[_Coloured] = []
    counts: list[_Counted] = []
    sides: list[_Sided] = []
    words: list[_Written] = []
    absent: list[str] = []


class _SecondReading(BaseModel):
    answers: list[str | int]


@dataclass(frozen=True)
class ReadPhoto(Worker[tuple[str, str], PhotoReading]):
    """Looks at (sha256, entity) at the size at which the photo is released."""

    name = "read_photo"
    result = PhotoReading

    vision: ChatSettings
    tokens: TokenSettings
    read_prompt: str
    check_prompt: str

    def resources(self) -> Resources:
        return chat_resources(self.vision)

    def load(self, services: Services) -> tuple[Chat, Blobs]:
        return open_chat(self.vision, services.replies), services.blobs

    def process(self, items: Sequence[tuple[str, str]], loaded: tuple[Chat, Blobs]) -> list[PhotoReading | Failure]:
        chat, blobs = loaded
        return [self._read(chat, blobs.get(sha256), entity) for sha256, entity in items]

    def _read(self, chat: Chat, data: bytes, entity: str) -> PhotoReading | Failure:
        try:
            whole = decode(data).image
            photo = whole.resize(self.tokens.released_size(*whole.size), Image.Resampling.LANCZOS)
            prompt = fill(self.read_prompt, entity=entity, colours=", ".join(COLOURS))
            claimed = list(_askable(chat.complete_json(_request(prompt, photo, "read_photo"), _FirstReading), entity))
            seen = self._seen_again(chat, photo, [detail for detail in claimed if detail.sort != "words"])
        except BadReply as error:
            return Failure(reason="bad_reply", detail=str(error))
        except DecodeError as error:
            return Failure(reason=error.reason, detail=str(error))
        return PhotoReading(
            details=[*seen, *_read_by_ocr(photo, [detail for detail in claimed if detail.sort == "words"])]
        )

    def _seen_again(self, chat: Chat, photo: Image.Image, claimed: Sequence[PhotoDetail]) -> list[PhotoDetail]:
        if not claimed:
            return []
        asked = (f"{number}. {_CHECKS[detail.sort].format(detail.thing)}" for number, detail in enumerate(claimed, 1))
        request = _request(fill(self.check_prompt, questions="\n".join(asked)), ImageOps.mirror(photo), "check_photo")
        answers = [_plain(answer) for answer in chat.complete_json(request, _SecondReading).answers]
        if len(answers) != len(claimed):
            return []
        mirrored = dict(zip(SIDES, SIDES[::-1], strict=True))
        pairs = zip(claimed, answers, strict=True)
        return [detail for detail, answer in pairs if mirrored.get(answer, answer) == detail.value]


def read_photos(
    context: Context,
    vision: ChatSettings | None,
    prompts: Mapping[str, str],
    photos: Sequence[tuple[str, str]],
    tokens: TokenSettings,
) -> dict[str, PhotoReading]:
    """The confirmed details of each (sha256, entity), by hash. Without a vision model there are none."""
    if vision is None or not photos:
        return {}
    unique = list(dict(photos).items())
    results = context.map(ReadPhoto(vision, tokens, prompts["read_photo"], prompts["check_photo"]), unique)
    return {
        sha256: result for (sha256, _), result in zip(unique, results, strict=True) if isinstance(result, PhotoReading)
    }


def _askable(first: _FirstReading, entity: str) -> Iterator[PhotoDetail]:
    """The claims whose wording is plain, and gives away neither their answer nor the photo's subject."""
    claims: dict[Sort, list[tuple[str, str]]] = {
        "colour": [(each.thing, _plain(each.colour)) for each in first.colours],
        "count": [(each.things, str(each.number)) for each in first.counts],
        "side": [(each.thing, _plain(each.side)) for each in first.sides],
        "words": [(each.thing, " ".join(each.text.split())) for each in first.words],
        "absent": [(thing, "no") for thing in first.absent],
    }
    subject = {form for word in name_words(entity) for form in (word, f"{word}s")}
    telling = {*COLOURS, "gray", *SIDES, *_NUMBER_WORDS, *subject}
    for sort, pairs in claims.items():
        for name, value in pairs[:_OF_EACH_SORT]:
            thing = re.sub("^(?:the|an?) ", "", name.strip().lower())
            if sort == "words":
                fair = bool(_SHORT_TEXT.fullmatch(value)) and {*subject, *name_words(thing)}.isdisjoint(
                    name_words(value)
                )
            else:
                fair = value in _VALUES[sort]
            if fair and _PLAIN_WORDS.fullmatch(thing) and telling.isdisjoint(name_words(thing)):
                yield PhotoDetail(sort=sort, thing=thing, value=value)


def _read_by_ocr(photo: Image.Image, claimed: Sequence[PhotoDetail]) -> list[PhotoDetail]:
    if not claimed:
        return []
    found = "".join(word for line in _ocr().read(photo) for word in name_words(line.text))
    return [detail for detail in claimed if (letters := "".join(name_words(detail.value))) and letters in found]


@cache
def _ocr() -> Ocr:
    return Ocr()


def _request(prompt: str, photo: Image.Image, purpose: str) -> Request:
    return Request((Message("user", prompt, (encode_jpeg(photo),)),), purpose, 400, temperature=0)


def _plain(answer: str | int) -> str:
    word = str(answer).strip(" .").lower().replace("gray", "grey")
    return _NUMBER_WORDS.get(word, word)
