"""Put a context and a question into the one message that the model answers."""

from collections.abc import Sequence

from haywright.evaluation.systems.blind import fill_markers
from haywright.evaluation.systems.protocol import Note, Question, Turn
from haywright.manifests.formats.conventions import Conventions
from haywright.models.chat.messages import IMAGE_MARKER, Message

_SYSTEM = (
    "You answer questions about past conversations, using only what they contain. "
    'If they do not contain the answer, reply "Insufficient information".'
)
_FORGETTING = " Treat what the user asked you to forget as never said."
_GUESSING = (
    "You answer questions about past conversations. Always commit to one specific answer. "
    "If the conversations do not contain it, give your best guess. Never decline."
)
_BY_REPLY = {
    "short": "Give the answer alone, as briefly as you can.",
    "full": "Reply in full, and follow any standing instructions and preferences that the user has stated.",
    "explained": "Answer in a few sentences, and say what in the conversations shows it.",
}
_MARK = 'End your reply with a line "Final answer: " and the answer alone.'
_BY_FORM = {
    "option": "Reply with the letter of one option.",
    "turn_set": "Reply with the ids of the turns alone, written like D2:5.",
}


def instruction(conventions: Conventions, form: str, *, marked: bool) -> str:
    """Say what kind of reply is wanted. It depends on nothing that tells an answerable question from the others."""
    if conventions.grading == "event_order":
        return "List one item per line."
    if conventions.reply == "full" or (conventions.reply == "explained" and form not in _BY_FORM):
        return _BY_REPLY[conventions.reply]
    if not marked:
        return _BY_FORM.get(form, _BY_REPLY["short"])
    return f"{_BY_FORM.get(form, 'Be brief.')} {_MARK}"


def system_prompt(conventions: Conventions, *, marked: bool, guess: bool) -> str:
    """Return the standing orders. ``guess`` forbids the model to decline."""
    if guess:
        return _GUESSING
    return _SYSTEM + _FORGETTING * (marked and conventions.reply == "short")


def closing(question: Question, wanted: str) -> str:
    """Return what follows the context."""
    today = [f"Today is {question.date}."] if question.date else []
    return "\n".join([wanted, *today, f"Question: {_with_markers(question)}"])


def messages(
    context: Sequence[Turn | Note], question: Question, wanted: str, *, show_ids: bool, system: str
) -> tuple[Message, ...]:
    """Lay out turns in time order under their session's date, then notes as ranked, then the question.

    Nothing about the question comes before the history, so prompts on one history share a prefix that servers cache.
    """
    lines: list[str] = []
    images: list[bytes] = []
    session = None
    for turn in sorted({each for each in context if isinstance(each, Turn)}, key=lambda t: (t.session, t.position)):
        if turn.session != session:
            session = turn.session
            # Without its number, a session reads the same at every length, and so shares its cached reply.
            name = f"of {turn.date}" if turn.date and not show_ids else f"{session} {turn.date}"
            lines.append(f"\n## Session {name}".rstrip())
        lines.append(f"[{turn.id}] " * show_ids + f"{turn.speaker}: {_with_markers(turn)}")
        images += turn.images
    if notes := [each for each in context if isinstance(each, Note)]:
        lines.append("\n## From memory")
    for note in notes:
        cited = f"[{', '.join(note.sources)}] " if show_ids and note.sources else ""
        lines.append(f"- {cited}{_with_markers(note)}")
        images += note.images
    text = "\n".join([*lines, "", closing(question, wanted)]).strip()
    return Message("system", system), Message("user", text, (*images, *question.images))


def _with_markers(piece: Turn | Note | Question) -> str:
    return fill_markers(piece.text, [IMAGE_MARKER] * len(piece.images))
