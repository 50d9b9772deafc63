"""A vision model reads a colour from a photo, and a second look that knows nothing of the first must agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import ImageOps
from pydantic import BaseModel

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.models.decode import decode, encode_jpeg
from haywright.models.tokens import TokenSettings
from haywright.ontology.names import name_words
from haywright.ontology.records import fill
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources

_COLOURS = ("black", "white", "grey", "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown")
_PLAIN_WORDS = re.compile(r"[a-z-]+(?: [a-z-]+){0,2}")


class Detail(Record):
    """Both are empty if nothing was found, or the two looks disagreed."""

    thing: str = ""
    colour: str = ""


class _Colour(BaseModel):
    colour: str = ""


@dataclass(frozen=True)
class ReadDetail(Worker[tuple[str, str], Detail]):
    """Looks at (sha256, entity) at the size at which the photo is released."""

    name = "read_detail"
    result = Detail

    vision: ChatSettings
    tokens: TokenSettings
    spot_prompt: str
    confirm_prompt: str

    def resources(self) -> Resources:
        return chat_resources(self.vision)

    def load(self, services: Services) -> tuple[Chat, Blobs]:
        return open_chat(self.vision, services.replies), services.blobs

    def process(self, items: Sequence[tuple[str, str]], loaded: tuple[Chat, Blobs]) -> list[Detail | Failure]:
        chat, blobs = loaded
        return [self._read(chat, blobs.get(sha256), entity) for sha256, entity in items]

    def _read(self, chat: Chat, data: bytes, entity: str) -> Detail | Failure:
        image = decode(data).image
        size, colours = self.tokens.released_size(*image.size), ", ".join(_COLOURS)
        try:
            prompt = fill(self.spot_prompt, entity=entity, colours=colours)
            first = chat.complete_json(_request(prompt, encode_jpeg(image, size), "spot_detail"), Detail)
            thing, colour = first.thing.strip().lower().removeprefix("the "), _plain(first.colour)
            gives_away = set(name_words(thing)) & {*_COLOURS, "gray", *name_words(entity)}
            if colour not in _COLOURS or gives_away or not _PLAIN_WORDS.fullmatch(thing):
                return Detail()
            prompt = fill(self.confirm_prompt, thing=thing, colours=colours)
            mirrored = encode_jpeg(ImageOps.mirror(image), size)
            second = chat.complete_json(_request(prompt, mirrored, "confirm_detail"), _Colour)
        except BadReply as error:
            return Failure(reason="bad_reply", detail=str(error))
        return Detail(thing=thing, colour=colour) if _plain(second.colour) == colour else Detail()


def _request(prompt: str, photo: bytes, purpose: str) -> Request:
    return Request((Message("user", prompt, (photo,)),), purpose, 100, temperature=0)


def _plain(colour: str) -> str:
    return colour.strip().lower().replace("gray", "grey")
