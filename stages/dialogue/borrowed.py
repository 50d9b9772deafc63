"""Filler from other people's chats: ShareGPT files, and UltraChat in its original and its 200k layout."""

import hashlib
import heapq
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError
from haywright.manifests.formats.streams import records
from haywright.models.chat import IMAGE_MARKER
from haywright.stages.dialogue.own_life import speaks_of_own_life
from haywright.stages.dialogue.personal_data import personal_data

_ROLES = {"human": "user", "user": "user"} | dict.fromkeys(
    ("gpt", "chatgpt", "assistant", "bard", "bing", "model"), "assistant"
)
# ShareGPT was scraped from web pages, and some of it still has their markup.
_MARKUP = re.compile(rf"{IMAGE_MARKER}|^<(?:div|p)\b")


@dataclass(frozen=True)
class BorrowedChat:
    """A chat whose turns alternate, from the user's first to the assistant's last."""

    source: str
    """The file's name and the record's id, or its number if it has none."""
    turns: tuple[str, ...]

    @property
    def digest(self) -> str:
        """The same for the same words, whichever file they came from."""
        return hashlib.sha256(repr(self.turns).encode()).hexdigest()


def shortened(chat: BorrowedChat, most_words: int) -> BorrowedChat:
    """The chat's first exchanges, as many as fit."""
    return BorrowedChat(chat.source, _exchanges(list(zip(cycle(("user", "assistant")), chat.turns)), most_words))


def sample_chats(
    files: Sequence[Path], count: int, seed: int, most_words: int
) -> tuple[list[BorrowedChat], Counter[str]]:
    """Up to `count` clean chats in a seeded order that more chats only extend, and why others were passed over.

    Each is cut to the whole exchanges that fit `most_words`. Only `count` chats are ever held.
    """
    passed_over: Counter[str] = Counter()
    best: list[tuple[int, str]] = []
    held: dict[str, BorrowedChat] = {}
    for source, turns in (chat for path in files for chat in _read(path)):
        chat = BorrowedChat(source, _exchanges(turns, most_words))
        digest = chat.digest
        entry = (int(hashlib.sha256(f"{seed}/{digest}".encode()).hexdigest(), 16), digest)
        if len(best) >= count and (not best or entry < best[0]):
            continue
        if reason := "duplicate" if digest in held else _flaw(chat):
            passed_over[reason] += 1
            continue
        held[digest] = chat
        heapq.heappush(best, entry)
        if len(best) > count:
            del held[heapq.heappop(best)[1]]
    return [held[digest] for _, digest in sorted(best, reverse=True)], passed_over


def _flaw(chat: BorrowedChat) -> str | None:
    if not chat.turns:
        return "no_short_exchange"
    if any(_MARKUP.search(turn) for turn in chat.turns):
        return "markup"
    if any(map(personal_data, chat.turns)):
        return "personal_data"
    return "own_life" if speaks_of_own_life(chat.turns) else None


def _exchanges(turns: Sequence[tuple[str, str]], most_words: int) -> tuple[str, ...]:
    start = next((place for place, (role, _) in enumerate(turns) if role == "user"), len(turns))
    kept: list[str] = []
    for (asker, question), (answerer, answer) in zip(turns[start::2], turns[start + 1 :: 2], strict=False):
        # Text without spaces, such as Chinese or a data dump, is far longer than its count of words.
        most_words -= sum(max(len(text.split()), len(text.encode()) // 7) for text in (question, answer))
        if (asker, answerer) != ("user", "assistant") or not question or not answer or most_words < 0:
            break
        kept += [question, answer]
    return tuple(kept)


def _read(path: Path) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    for number, record in enumerate(records(path), 1):
        try:
            turns = [(role, text.strip()) for role, text in _turns(record) if role != "system"]
        except (KeyError, TypeError, AttributeError):
            raise InputError(
                f"{path}, record {number}: not a chat. Each record needs `conversations` or `messages` "
                "(a list of from and value, or of role and content) or `data` (a list of texts)."
            ) from None
        yield f"{path.name}#{record.get('id') or record.get('prompt_id') or number}", turns


def _turns(record: dict[str, Any]) -> list[tuple[str, str]]:
    if isinstance(record.get("data"), list):
        return [(("user", "assistant")[place % 2], text or "") for place, text in enumerate(record["data"])]
    turns = record[next((key for key in ("conversations", "conversation") if key in record), "messages")]
    return [_turn(turn) for turn in turns]


def _turn(turn: dict[str, Any]) -> tuple[str, str]:
    """Files mix the two layouts' keys freely, and may give a text as a list of parts."""
    who = turn["from" if "from" in turn else "role"].lower()
    text = turn[next((key for key in ("value", "content") if key in turn), "text")] or ""
    if isinstance(text, list):
        text = "\n".join(part if isinstance(part, str) else part.get("text") or IMAGE_MARKER for part in text)
    return _ROLES.get(who, who), text
