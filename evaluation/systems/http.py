"""A memory system behind the Agent Memory Leaderboard's Add and Search contract."""

import base64
import io
import uuid
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from PIL import Image
from pydantic import AfterValidator, BaseModel, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from haywright.evaluation.systems.blind import without_pictures
from haywright.evaluation.systems.http_client import BodyRefused, MemoryServer, server_address
from haywright.evaluation.systems.protocol import Note, Question, Session, Turn
from haywright.models.addresses import VariableName
from haywright.models.chat.messages import IMAGE_MARKER, BadReply, Message

# Shorter texts ("Thanks!") recur in a history, so they do not say which turn a result came from.
_TELLING_LENGTH = 16


class _ImageUrl(BaseModel):
    url: str


class _Part(BaseModel):
    text: str | None = None
    image_url: _ImageUrl | str | None = None


class _Result(BaseModel):
    content: str | list[_Part]
    created_at: str | float | None = None


class _Found(BaseModel):
    data: list[_Result]


class HttpMemory:
    """One history's memory, under a user id that no other history or run has."""

    fills_budget = True

    def __init__(
        self,
        url: Annotated[str, AfterValidator(server_address)],
        top_k: PositiveInt = 10,
        images: bool = True,
        api_key_env: VariableName | None = None,
        retries: NonNegativeInt = 6,
        timeout_s: PositiveFloat = 1800,
    ) -> None:
        self._server = MemoryServer(url, api_key_env, retries, timeout_s)
        self._top_k, self._images = top_k, images
        self._user = f"haywright-{uuid.uuid4().hex}"
        self._turns: list[tuple[str, str, tuple[bytes, ...]]] = []
        self.cost: float | None = None
        self.remark: str | None = None

    def add(self, session: Session) -> None:
        """Send one session, and wait until it is searchable."""
        if not (turns := [turn for turn in session.turns if turn.text.strip() or turn.images]):
            return
        when = {} if (moment := _milliseconds(session.date)) is None else {"timestamp": moment}

        def body(images: bool) -> dict[str, Any]:
            return {
                "request_id": uuid.uuid4().hex,
                "user_id": self._user,
                "session_id": f"{self._user}-{session.number}",
                "messages": [
                    {"role": turn.role, "content": _content(turn, images, _speaker(turn)), **when} for turn in turns
                ],
            }

        if self._post("/add", body, any(turn.images for turn in turns)).get("success") is not True:
            raise BadReply(f"{self._server.url}/add did not answer with success: true")
        self._turns += [(turn.id, _bare(turn.text), turn.images) for turn in turns]

    def search(self, question: Question) -> list[Note]:
        """Return the server's results in its own order."""

        def body(images: bool) -> dict[str, Any]:
            return {"query": _content(question, images), "user_id": self._user, "top_k": self._top_k}

        try:
            results = _Found.model_validate(self._post("/search", body, bool(question.images))).data[: self._top_k]
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"][:3]))
            raise BadReply(f"{self._server.url}/search answered out of contract ({place}: {first['msg']})") from None
        read = [_read(result.content) for result in results]
        sources = [self._sources(text, images) for text, images in read]
        # Recall would be understated for a server that rewrites what it stores, so it is then not measured at all.
        verbatim = all(found or len(text) < _TELLING_LENGTH for found, (text, _) in zip(sources, read, strict=True))
        return [
            Note(_dated(text, result.created_at), images, found if verbatim else None)
            for result, (text, images), found in zip(results, read, sources, strict=True)
        ]

    def close(self) -> None:
        """Close the connection. The contract has no call that deletes a user."""
        self._server.close()

    def _post(self, path: str, body: Callable[[bool], dict[str, Any]], has_pictures: bool) -> dict[str, Any]:
        try:
            reply = self._server.post(path, body(self._images))
        except BodyRefused:
            if not (self._images and has_pictures):
                raise
            reply = self._server.post(path, body(False))
            self.remark = "the server refused requests with pictures, so they were sent again as text alone"
        if isinstance(cost := reply.get("cost"), int | float):
            self.cost = (self.cost or 0.0) + cost
        return reply

    def _sources(self, text: str, images: Sequence[bytes]) -> tuple[str, ...]:
        """Find the turns that a result quotes, or is quoted from. A picture may recur, so words decide first."""
        bare = _bare(text)
        quoted = [
            (name, shown)
            for name, said, shown in self._turns
            if bare == said or (min(len(said), len(bare)) >= _TELLING_LENGTH and (said in bare or bare in said))
        ]
        pictured = [name for name, shown in quoted if set(shown) & set(images)]
        if pictured:
            return (*pictured, *(name for name, shown in quoted if not shown))
        if quoted and bare:
            return tuple(name for name, _ in quoted)
        return tuple(name for name, _, shown in self._turns if set(shown) & set(images))


def _speaker(turn: Turn) -> str:
    """The contract has roles only, so a speaker with a name of their own is named in the text."""
    return "" if turn.speaker.lower() == turn.role else f"{turn.speaker}: "


def _content(piece: Turn | Question, images: bool, prefix: str = "") -> str | list[dict[str, Any]]:
    if not (images and piece.images):
        return prefix + without_pictures(piece).text
    return [
        {"type": "text", "text": part}
        if isinstance(part, str)
        else {"type": "image_url", "image_url": {"url": _data_url(part)}}
        for part in Message("user", prefix + piece.text, piece.images).parts()
    ]


def _data_url(image: bytes) -> str:
    return f"data:{Image.open(io.BytesIO(image)).get_format_mimetype()};base64,{base64.b64encode(image).decode()}"


def _read(content: str | list[_Part]) -> tuple[str, tuple[bytes, ...]]:
    """Return a result's text and its inline pictures. An address in place of a picture is never fetched."""
    if isinstance(content, str):
        return content, ()
    words, images = [], []
    for part in content:
        url = part.image_url.url if isinstance(part.image_url, _ImageUrl) else part.image_url or ""
        if url.startswith("data:image/"):
            try:
                images.append(base64.b64decode(url.partition(",")[2]))
                Image.open(io.BytesIO(images[-1]))
            except (ValueError, OSError, Image.DecompressionBombError):
                raise BadReply("a search result holds a picture that cannot be read") from None
            words.append(IMAGE_MARKER)
        elif part.text:
            words.append(part.text.strip())
    return " ".join(words), tuple(images)


def _bare(text: str) -> str:
    return " ".join(text.replace(IMAGE_MARKER, " ").replace("[photo]", " ").split()).casefold()


def _dated(text: str, created_at: str | float | None) -> str:
    if isinstance(created_at, float):
        # Unix time comes in seconds or in milliseconds, and no history reaches the year 5000.
        seconds = created_at / 1000 if abs(created_at) > 1e11 else created_at
        created_at = f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M}"
    return f"({created_at}) {text}" if created_at else text


def _milliseconds(date: str) -> int | None:
    """Read a session's date, as its benchmark spells it, as Unix time. A date with no zone is taken as UTC."""
    from dateutil import parser

    try:
        moment = parser.parse(date, fuzzy=True, default=datetime(1, 1, 1))
    except (ValueError, OverflowError):
        return None
    return None if moment.year == 1 else int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)
