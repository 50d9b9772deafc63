"""What a reviewer changed in a question or a session, and whether it passes the checks that the model's text did."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, cast

from haywright.common.keys import content_key
from haywright.manifests.plans import IMAGE_MARKER, Question
from haywright.manifests.sessions import Session
from haywright.pipeline.review.catalog import Catalog
from haywright.pipeline.runner.stage_order import select_stages
from haywright.questions.matching import mentions
from haywright.stages.dialogue import Dialogue
from haywright.stages.reviews import revised
from haywright.validators.audit.leaks import gives_answer_away
from haywright.validators.turns import contains_phrase


@dataclass(frozen=True)
class Edit:
    """The texts that a form changes, and the present wording of those that someone else has changed meanwhile."""

    changes: dict[str, str]
    overtaken: list[str]

    @classmethod
    def of(cls, item: Any, form: Mapping[str, str]) -> "Edit":
        """A field counts as edited if it differs from what the page showed, of which the form keeps a mark."""
        changes, overtaken = {}, []
        for name, text in _texts(item).items():
            given, shown = _tidy(form.get(name, text)), form.get(f"was:{name}", _mark(text))
            if _mark(given) not in (shown, _mark(text)):
                changes[name] = given
                overtaken += [text] if shown != _mark(text) else []
        return cls(changes, overtaken)


def text_marks(item: Any) -> dict[str, str]:
    """A short hash of each text that can be edited, by its form field."""
    return {name: _mark(text) for name, text in _texts(item).items()}


def _texts(item: Any) -> dict[str, str]:
    if isinstance(item, Question):
        return {"text": item.text}
    return {turn.id: turn.text for turn in item.turns} if isinstance(item, Session) else {}


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _mark(text: str) -> str:
    return content_key(_tidy(text))[:16]


def revision_faults(catalog: Catalog, item: Question | Session, revision: dict[str, str]) -> list[str]:
    """Why the revision cannot be stored. Empty if it can."""
    if not revision:
        return ["Nothing was changed. Edit the text, or accept it as it is."]
    if isinstance(item, Question):
        return _question_faults(catalog.questions[item.id], revised(item, revision).text)
    dialogue = cast(Dialogue, select_stages(catalog.config, only="dialogue")[0])
    verdicts = dialogue.check_revision(
        catalog.store.read, item.id, [turn.text for turn in revised(item, revision).turns]
    )
    return [
        f"Turn {number}, {verdict.check}: {verdict.detail}"
        for number, (turn, found) in enumerate(zip(item.turns, verdicts, strict=True), 1)
        if turn.id in revision
        for verdict in found
        if verdict.outcome == "fail"
    ]


def _question_faults(built: Question, text: str) -> list[str]:
    if not text:
        return ["The question is empty."]
    found = [f'It must keep "{phrase}".' for phrase in built.must_say if not contains_phrase(text, phrase)]
    if text.count(IMAGE_MARKER) != len(built.pictures):
        found.append(f"It must hold {IMAGE_MARKER} once for each of its pictures, and it has {len(built.pictures)}.")
    if _adds_answer(built, text):
        found.append("It gives the answer away.")
    return found


def _adds_answer(built: Question, text: str) -> bool:
    """A question that offers choices names its answer already, so a revision is held to the build's wording."""
    form = built.answer_form
    if gives_answer_away(text, built.answer, form) and not gives_answer_away(built.text, built.answer, form):
        return True
    if form == "option":  # its letter may be an ordinary word, so the option's own words are counted
        answers = [
            option for letter, option in zip(ascii_uppercase, built.options, strict=False) if letter == built.answer
        ]
    else:
        answers = [built.answer, *built.acceptable_answers]
    return any(mentions(text, answer, form) > mentions(built.text, answer, form) for answer in answers)
