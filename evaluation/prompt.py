"""Put a context and a question into the one message that the model answers."""

from collections.abc import Sequence

from haywright.evaluation.systems.blind import fill_markers
from haywright.evaluation.systems.protocol import Note, Question, Turn
from haywright.models.chat.messages import IMAGE_MARKER, Message

_SYSTEM = (
    "You answer questions about past conversations, using only what they contain. "
    'If they do not contain the answer, reply "Insufficient information".'
)
_SHORT = "Give the answer alone, as briefly as you can."
_FULL = "Reply in full, and follow any standing instructions and preferences that the user has stated."
_EXPLAIN = "Answer in a few sentences, and say what in the conversations shows it."
_ASKS = {
    "option": "Reply with the letter of one option.",
    "turn_set": "Reply with the ids of the turns alone, written like D2:5.",
}


def instruction(suite: str, form: str, ability: str) -> str:
    """Say what kind of reply is wanted. It depends on nothing that tells an answerable question from the others."""
    if suite == "beam":
        return "List one item per line." if ability == "event_ordering" else _FULL
    return _ASKS.get(form, _EXPLAIN if suite == "amber" else _SHORT)


def messages(context: Sequence[Turn | Note], question: Question, wanted: str, *, show_ids: bool) -> tuple[Message, ...]:
    """Lay out turns in time order under their session's date, then notes as ranked, then the question."""
    lines: list[str] = []
    images: list[bytes] = []
    session = None
    for turn in sorted({each for each in context if isinstance(each, Turn)}, key=lambda t: (t.session, t.position)):
        if turn.session != session:
            session = turn.session
            # Without its number, a session reads the same at every length, and so shares its cached reply.
            name = f"of {turn.date}" if turn.date and not show_ids else f"{session} {turn.date}"
            lines.append(f"\n## Session {name}".rstrip())
        lines.append(f"[{turn.id}] " * show_ids + f"{turn.speaker}: {_marked(turn)}")
        images += turn.images
    if notes := [each for each in context if isinstance(each, Note)]:
        lines.append("\n## From memory")
    for note in notes:
        cited = f"[{', '.join(note.sources)}] " if show_ids and note.sources else ""
        lines.append(f"- {cited}{_marked(note)}")
        images += note.images
    lines.append(f"\n{wanted}")
    if question.date:
        lines.append(f"Today is {question.date}.")
    lines.append(f"Question: {question.text.replace(IMAGE_MARKER, '')}")
    return Message("system", _SYSTEM), Message("user", "\n".join(lines).strip(), tuple(images))


def _marked(piece: Turn | Note) -> str:
    return fill_markers(piece.text, [IMAGE_MARKER] * len(piece.images))
