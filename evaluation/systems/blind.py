"""The one door from a dataset to a system: labels, ids, file names, URLs and captions stop here."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from haywright.evaluation.systems.protocol import Note, Question, Session, Turn
from haywright.evaluation.systems.tools import NO_PICTURE
from haywright.manifests.formats import items
from haywright.models.chat.messages import IMAGE_MARKER

Piece = TypeVar("Piece", bound=Turn | Note | Question)


def blind_history(item: items.Item, *, captions: bool = False) -> list[Session]:
    """Return the history as far as the anchor turn, as a system may see it.

    ``captions`` shows the dataset's caption where it publishes no pixels.
    """
    return [
        Session(
            number,
            session.date,
            tuple(
                Turn(
                    _shown_id(turn, number, position),
                    number,
                    position,
                    session.date,
                    turn.role.strip().lower(),
                    turn.speaker or turn.role.capitalize(),
                    _text(turn, captions),
                    _pixels(turn.images),
                )
                for position, turn in enumerate(session.turns, 1)
            ),
        )
        for number, session in enumerate(item.visible_sessions(), 1)
    ]


def _pixels(pictures: Sequence[items.ItemPicture]) -> tuple[bytes, ...]:
    return tuple(_read(each.path, each.path.stat().st_mtime_ns) for each in pictures if each.path)


@lru_cache(maxsize=256)
def _read(path: Path, changed: int) -> bytes:
    return path.read_bytes()


def _shown_id(turn: items.ItemTurn, session: int, position: int) -> str:
    # A-MBER's answers cite its own ids, which are positions already.
    return turn.id if re.fullmatch(r"D\d+:\d+", turn.id) else f"D{session}:{position}"


def _text(turn: items.ItemTurn, captions: bool) -> str:
    fillings = [
        IMAGE_MARKER if each.path else f"[photo: {each.caption}]" if captions and each.caption else NO_PICTURE
        for each in turn.images
    ]
    return (f"(delivery: {turn.delivery}) " if turn.delivery else "") + fill_markers(turn.text, fillings)


def fill_markers(text: str, fillings: Sequence[str]) -> str:
    """Put one filling at each marker. As in MemLens, they go first if there is no marker, and any surplus last."""
    first, *rest = text.split(IMAGE_MARKER)
    if not rest:
        return " ".join([*fillings, text])
    padded = [*fillings, *[""] * len(rest)]
    return " ".join([first + "".join(map("".join, zip(padded, rest, strict=False))), *fillings[len(rest) :]])


def without_pictures(piece: Piece) -> Piece:
    """Return a turn, a note or a question as text alone."""
    return replace(piece, text=piece.text.replace(IMAGE_MARKER, NO_PICTURE), images=())


def words_of(question: Question) -> str:
    """Return what a text search should look for."""
    return question.text.replace(IMAGE_MARKER, "").strip()


def blind_question(item: items.Item, history: Sequence[Session]) -> Question:
    """Return the question with its options and, in A-MBER, the turn that it is about."""
    lines = [item.question]
    if item.anchor_turn:
        anchor = without_pictures(history[-1].turns[-1])
        lines.insert(0, f"The latest turn is [{anchor.id}] {anchor.speaker}: {anchor.text}")
    if not all(option in item.question for option in item.options):
        lines += [f"{chr(ord('A') + n)}. {option}" for n, option in enumerate(item.options)]
    return Question("\n".join(lines), item.question_date, _pixels(item.question_images))


def evidence(item: items.Item, history: Sequence[Session], *, whole_sessions: bool = False) -> list[list[Turn]]:
    """Return the pieces of evidence: single turns where the dataset labels them, else sessions."""
    pairs = list(zip(item.visible_sessions(), history, strict=True))
    if item.evidence_turns and not (whole_sessions and item.evidence_sessions):
        wanted = set(item.evidence_turns)
        turns = (pair for source, shown in pairs for pair in zip(source.turns, shown.turns, strict=True))
        return [[shown] for source, shown in turns if source.id in wanted]
    return [list(shown.turns) for source, shown in pairs if source.id in item.evidence_sessions]


def evidence_turns(item: items.Item, history: Sequence[Session]) -> list[Turn]:
    """Return all the evidence, in the unit by which its benchmark labels it."""
    pieces = evidence(item, history, whole_sessions=item.conventions.evidence_level == "session")
    return [turn for piece in pieces for turn in piece]


def untraceable(context: Sequence[Turn | Note]) -> bool:
    """Whether a context is made only of notes that name no sources."""
    return bool(context) and all(isinstance(each, Note) and each.sources is None for each in context)


def turn_ids(piece: Turn | Note) -> tuple[str, ...]:
    """Return the ids of the turns that a piece of context stands for."""
    return (piece.id,) if isinstance(piece, Turn) else tuple(piece.sources or ())


def evidence_recall(
    pieces: Sequence[Sequence[Turn]], context: Sequence[Turn | Note], *, words_suffice: bool = False
) -> float | None:
    """Return the share of the evidence that the model was shown.

    A turn with a picture counts only if the turn, or a note that cites it, came with a picture.
    """
    if not pieces or untraceable(context):
        return None
    in_words = {name for each in context for name in turn_ids(each)}
    in_pixels = in_words if words_suffice else {name for each in context if each.images for name in turn_ids(each)}
    found = [any(turn.id in (in_pixels if turn.images else in_words) for turn in piece) for piece in pieces]
    return sum(found) / len(found)
