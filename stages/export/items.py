"""Write items in MemLens's format, one session at a time."""

from collections.abc import Iterable, Iterator, Mapping

from pydantic import TypeAdapter

from haywright.manifests.plans import Question
from haywright.manifests.release import DATE_FORMAT, ReleasedItem, ReleasedPicture, ReleasedTurn
from haywright.manifests.sessions import History, Session

_TURNS = TypeAdapter(list[ReleasedTurn])
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class ItemWriter:
    """Serialises each session once, however many histories show it."""

    def __init__(
        self, sessions: Mapping[str, Session], pictures: Mapping[str, ReleasedPicture], views: Mapping[str, list[str]]
    ) -> None:
        """`pictures` go by the stored picture's hash, and `views` lists each question's own files."""
        self._sessions, self._pictures, self._views = sessions, pictures, views
        self._as_haystack: dict[str, bytes] = {}

    def array(self, items: Iterable[tuple[Question, History]]) -> Iterator[bytes]:
        """A JSON array with one item on each line."""
        yield b"["
        for number, (question, history) in enumerate(items):
            yield b",\n" if number else b"\n"
            yield from self._item(question, [self._sessions[name] for name in history.session_ids])
        yield b"\n]\n"

    def _item(self, question: Question, sessions: list[Session]) -> Iterator[bytes]:
        evidence = set(question.evidence_session_ids)
        fields = ReleasedItem(
            question_id=question.id,
            question_type=question.type,
            question_subtype=question.subtype,
            question=question.asked,
            answer=question.answer,
            question_date=_spelled(question),
            haystack_dates=[_spelled(session) for session in sessions],
            haystack_session_ids=[session.id for session in sessions],
            haystack_sessions=[],
            answer_session_ids=[session.id for session in sessions if session.id in evidence],
            old_answer=question.old_answer,
            suite=question.suite,
            persona_id=question.persona_id,
            conversation_id=question.conversation_id,
            anchor_turn_id=question.anchor_turn_id,
            answer_form=question.answer_form,
            acceptable_answers=question.acceptable_answers,
            options=question.options,
            nuggets=question.nuggets,
            labels=question.labels,
            question_images=[ReleasedPicture(file=file) for file in self._views.get(question.id, ())],
        )
        yield fields.model_dump_json(exclude={"haystack_sessions"})[:-1].encode() + b',"haystack_sessions":['
        for number, session in enumerate(sessions):
            if session.id in evidence or (question.anchor_turn_id and session is sessions[-1]):
                marked = {each.turn_id for each in question.evidence if each.session_id == session.id}
                turns = self._turns(session, marked, question.anchor_turn_id)
            elif (turns := self._as_haystack.get(session.id, b"")) == b"":
                turns = self._as_haystack[session.id] = self._turns(session, set(), None)
            yield b"," + turns if number else turns
        yield b"]}"

    def _turns(self, session: Session, evidence: set[str], last: str | None) -> bytes:
        turns = []
        for turn in session.turns:
            turns.append(
                ReleasedTurn(
                    role=turn.role,
                    content=turn.text,
                    images=[self._pictures[picture.sha256] for picture in turn.pictures],
                    has_answer=turn.id in evidence,
                    turn_id=turn.id,
                    details=turn.details,
                )
            )
            if turn.id == last:
                break
        return _TURNS.dump_json(turns)


def _spelled(dated: Question | Session) -> str:
    # strftime would name the day in the user's language.
    return dated.date.strftime(DATE_FORMAT.replace("%a", _DAYS[dated.date.weekday()]))
