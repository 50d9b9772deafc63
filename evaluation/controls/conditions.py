"""Each control as data: which questions it asks, and what its reader is shown."""

import math
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from haywright.common.keys import seeded
from haywright.evaluation.controls.captions import CAPTION, CAPTION_AND_OCR, PACKED_CAPTION, InWords
from haywright.evaluation.controls.planned import Planned
from haywright.evaluation.grid import GridCase
from haywright.evaluation.rows import Prediction
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import Turn
from haywright.questions.matching import normalise

NEEDS_PICTURE = "needs_picture"
"""The tag of a control's row whose question is meant to rest on a picture."""
HEALTHY = "rivals"
"""The condition that the others are compared with."""
RIVAL_ANSWERS = "rival_answers"
"""The one control without a reader: wrong answers from the plan are handed to the scorer."""
JUDGED_RIVAL_ANSWERS = "rival_answers_judged"


@dataclass(frozen=True)
class HistoryParts:
    """The parts of one question's history that the conditions choose from."""

    case: GridCase
    planned: Planned

    @cached_property
    def evidence(self) -> list[Turn]:
        """The evidence alone."""
        return blind.evidence_turns(self.case.item, self.case.history)

    @cached_property
    def contested(self) -> list[Turn]:
        """The evidence and its rivals."""
        return list(dict.fromkeys([*self.evidence, *self.turns_of(self.planned.rival_sessions)]))

    @cached_property
    def labelled(self) -> list[Turn]:
        """The single turns that are evidence, in time order."""
        return [turn for piece in blind.evidence(self.case.item, self.case.history) for turn in piece]

    @property
    def needs_picture(self) -> bool:
        """By the dataset's own label; without one, whether the evidence holds a picture."""
        if self.case.row.unanswerable:
            return False
        if dependence := self.case.row.label("image_dependence"):
            return dependence != "text_sufficient"
        return any(turn.images for turn in self.labelled)

    def turns_of(self, sessions: Collection[str]) -> list[Turn]:
        """The turns of the sessions with these ids."""
        pairs = zip(self.case.item.visible_sessions(), self.case.history, strict=True)
        return [turn for source, shown in pairs if source.id in sessions for turn in shown.turns]

    def without(self, dropped: Iterable[Turn]) -> list[Turn]:
        """The evidence and its rivals, less these turns."""
        ids = {turn.id for turn in dropped}
        return [turn for turn in self.contested if turn.id not in ids]

    def chance(self) -> float:
        """How often a choice among the candidates in the text is right; 0 if the answer is not among them."""
        row = self.case.row
        if row.options or row.form in ("option", "yes_no"):
            return 1 / (len(row.options) or 2)
        if row.form == "ordering":
            return 1 / math.factorial(min(12, max(2, len(re.findall(r"\d+", row.gold)))))
        text = normalise(" ".join([row.question, *(turn.text for turn in self.contested)]))
        # A small number stands somewhere in most texts, without being a candidate.
        in_text = not re.fullmatch(r"\d", row.gold) and f" {normalise(row.gold)} " in f" {text} "
        # A date's candidates are the days of the sessions, which no turn need spell out.
        if not in_text and row.form != "date":
            return 0.0
        stated = row.label("rivals")
        rivals = int(stated) if stated.isdecimal() else len(self.planned.rival_sessions)
        return 1 / (1 + rivals) if rivals or in_text else 0.0


@dataclass(frozen=True)
class Condition:
    """A rung of the ladder or, if it has an ``ability`` that should expose it, a memory with a planted defect."""

    meaning: str
    context: Callable[[HistoryParts], list[Turn]]
    asks: Callable[[Prediction], bool] = lambda row: True
    ability: str = ""
    guess: bool = False
    in_words: InWords | None = None
    """What stands in for each picture."""
    needs_evidence: bool = True


def _contested(material: HistoryParts) -> list[Turn]:
    return material.contested


def _text_alone(material: HistoryParts) -> list[Turn]:
    return [blind.without_pictures(turn) for turn in material.contested]


def _undated(material: HistoryParts) -> list[Turn]:
    """The sessions are shuffled too, since their order would tell which came first."""
    order = sorted({turn.session for turn in material.contested})
    seeded("loses_dates", material.case.item.id).shuffle(order)
    return [replace(turn, date="", session=order.index(turn.session) + 1) for turn in material.contested]


def _first_value(material: HistoryParts) -> list[Turn]:
    if material.planned.updating_sessions:
        return material.without(material.turns_of(material.planned.updating_sessions))
    first = min((turn.session for turn in material.evidence), default=0)
    return material.without(turn for turn in material.evidence if turn.session != first)


def _newest_quarter(material: HistoryParts) -> list[Turn]:
    return [turn for turn in material.contested if turn.session > 0.75 * len(material.case.history)]


def _request_ignored(material: HistoryParts) -> list[Turn]:
    """The request to forget is the last turn of the evidence. It goes, with the reply to it."""
    requests = [(turn.session, turn.position + after) for turn in material.labelled[-1:] for after in (0, 1)]
    return material.without(turn for turn in material.contested if (turn.session, turn.position) in requests)


def _of(*abilities: str, variant: str = "", but: Collection[str] = ()) -> Callable[[Prediction], bool]:
    """Choose the answerable questions of some abilities or of one variant."""

    def asks(row: Prediction) -> bool:
        own = row.label("variant")
        by_ability = row.ability.replace("-", "_") in abilities and own not in but
        return not row.unanswerable and (by_ability or (bool(variant) and own == variant))

    return asks


def _needs_picture(row: Prediction) -> bool:
    return NEEDS_PICTURE in row.tags


# Where two conditions give one prompt, the earlier one asks it.
CONDITIONS = {
    HEALTHY: Condition("evidence and rivals, with pictures", _contested),
    "evidence": Condition("the evidence only", lambda material: material.evidence),
    "no_pictures": Condition("evidence and rivals, without pictures", _text_alone),
    "captions": Condition("evidence and rivals, with captions", _contested, in_words=CAPTION),
    "captions_ocr": Condition("evidence and rivals, with captions and OCR text", _contested, in_words=CAPTION_AND_OCR),
    "packed_captions": Condition(
        "evidence and rivals, with captions that pack in all they can", _contested, in_words=PACKED_CAPTION
    ),
    "no_history": Condition(
        "no history, and a forced guess",
        lambda material: [],
        lambda row: not row.unanswerable,
        guess=True,
        needs_evidence=False,
    ),
    "forced_guess": Condition(
        "evidence and rivals, without pictures, and a forced guess", _text_alone, _needs_picture, guess=True
    ),
    "everything": Condition(
        "the whole history",
        lambda material: [turn for session in material.case.history for turn in session.turns],
        needs_evidence=False,
    ),
    "loses_pictures": Condition("loses pictures", _text_alone, _needs_picture, "questions that need a picture"),
    "loses_dates": Condition("loses dates", _undated, _of("temporal_reasoning", variant="as_of"), "temporal reasoning"),
    "keeps_first": Condition(
        "keeps only the first value",
        _first_value,
        _of("knowledge_update", variant="correction", but=["as_of"]),
        "knowledge update",
    ),
    "keeps_newest": Condition(
        "keeps only the newest quarter of the sessions",
        _newest_quarter,
        _of("multi_session_reasoning", "multi_session", "multi_hop"),
        "multi-session reasoning",
    ),
    "never_forgets": Condition(
        "never forgets", _request_ignored, lambda row: row.label("variant") == "forgotten", "requests to forget"
    ),
    "always_answers": Condition("always answers", _contested, lambda row: row.unanswerable, "refusal", guess=True),
    "ignores_assistant": Condition(
        "keeps only the user's turns",
        lambda material: [turn for turn in material.contested if turn.role == "user"],
        _of(variant="assistant_said"),
        "what the assistant said",
    ),
}
LADDER = (
    "no_history",
    "no_pictures",
    "forced_guess",
    "captions",
    "captions_ocr",
    "packed_captions",
    HEALTHY,
    "evidence",
    "everything",
)
DEFECTS = tuple(name for name, condition in CONDITIONS.items() if condition.ability)
