"""Writes turns with a small model, which cannot be trusted to follow instructions.

It can be trusted to finish a sentence. So each turn is begun for it, in its own chat format, and it writes on.
The user's turns are the plan's own words, as far as the plan has any. The model never reads the planned sentences
among them: what it has not seen, it cannot garble.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from haywright.models.chat import BadReply, Chat, Message, Request
from haywright.models.chat.text import plain_sentences, sentences
from haywright.stages.dialogue.phrasebook import Phrasebook
from haywright.stages.dialogue.statements import planned_text
from haywright.stages.shared.scene import Cue, Draft, Scene
from haywright.validators.turns import TurnRules
from haywright.validators.turns.fidelity import unplanned_values

Option = TypeVar("Option")

_TEMPERATURE = 0.7
_FEWEST_WORDS = 6
_QUESTION_WORDS = 1  # one sentence: in a second, it may start quoting the instructions that it was trained on
_LONGEST_QUESTION = 60
_LAST_SENTENCE_WORDS = 30
_ASKING_ATTEMPTS = 2
_QUESTION = re.compile(r"\b(?:What|How|Why|Which|Where|When|Is|Are|Can|Could|Should|Do|Does)\b[^\"“”:]{10,}\?")
# The user's next turn would not answer a question, and no list follows the promise of one.
_LEFT_HANGING = re.compile(
    r"(?:for (?:example|instance)\.|let's|first(?:ly)?,)|.*(?:\b(?:steps|these \w+)\.$|\?$)", re.I
)
# Wherever these stand, they promise a list that never comes, or excuse the model from answering.
_EMPTY = re.compile(
    r"\bhere(?:'s| are| is) (?:an?|some|how|what)\b|\bthe (?:following|below)\b|\bas follows\b"
    r"|\bthese (?:are general|(?:\w+ )?(?:steps|tips|guidelines))\b"
    r"|\bas an? (?:\w+ )?AI\b|\bI(?:'m| am) (?:an AI|here to|not (?:able|equipped))\b"
    r"|\bI (?:don't|do not) have (?:the|any)\b|\bI can (?:\w+ )?(?:provide|offer|suggest)\b"
    r"|\bmy (?:main|primary) function\b",
    re.I,
)


@dataclass(frozen=True)
class Place:
    """The attempt at a turn that is being written."""

    scene: Scene
    earlier: Sequence[Draft]
    attempt: int

    @property
    def cue(self) -> Cue:
        return self.scene.cues[len(self.earlier)]

    def random(self, name: str) -> Random:
        return Random(f"{self.scene.seed}/{name}/{len(self.earlier)}")

    def pick(self, options: Sequence[Option], name: str, *, anew: bool = False) -> Option:
        """None comes twice in a session until the list is used up. With `anew`, each attempt gets another."""
        shuffled = Random(f"{self.scene.seed}/{name}").sample(options, len(options))
        return shuffled[(len(self.earlier) // 2 - anew * self.attempt) % len(options)]


def _joined(*parts: str) -> str:
    return " ".join(part for part in parts if part)


class GuidedWriter:
    """Writes either side. A retry gets another opening and another seed, since feedback would be lost on it.

    After `tries` attempts a stock question or answer stands in, so that one bad turn does not cost a question.
    """

    def __init__(self, chat: Chat, phrases: Phrasebook, tries: int) -> None:
        self._chat = chat
        self._phrases = phrases
        self._tries = tries

    def draft(self, scene: Scene, earlier: Sequence[Draft], attempt: int, feedback: Sequence[str]) -> Draft:
        """Write the turn that follows `earlier`."""
        rules = scene.cues[len(earlier)].rules
        write = self._user if rules.role == "user" else self._assistant
        return write(Place(scene, earlier, attempt), rules)

    def _user(self, at: Place, rules: TurnRules) -> Draft:
        rules = replace(rules, min_words=min(rules.min_words, _FEWEST_WORDS))
        photo_line = at.pick(self._phrases.lines("photo_lines"), "photo_lines")
        planned = planned_text(rules, photo_line)
        # The plan's words would fail again as they did the first time.
        opening, request = ("", "") if at.attempt else (at.cue.opening, at.cue.request)
        lead = opening or at.cue.lead
        if request:
            rules = replace(rules, min_words=1, stock=(lead, photo_line, request))
            begun = self._answer_opening(at, request)
            return Draft(_joined(lead, planned, request), rules, _joined(lead, request), begun, fixed=True)
        if not at.earlier and not lead:
            lead = at.pick(self._phrases.lines("openers"), "openers").replace("{topic}", at.scene.topic)
        move = at.pick(self._phrases.moves("moves" if at.earlier else "first_moves"), "moves", anew=True)
        written = self._question(at, lead, move.asks) if at.attempt < self._tries else None
        question = written or self._stock(at, "stock_questions")
        rules = replace(rules, stock=(lead, photo_line) if written else (lead, photo_line, question))
        begun = at.pick(move.answers, "answers") if written else ""
        return Draft(_joined(lead, planned, question), rules, _joined(lead, question), begun)

    def _answer_opening(self, at: Place, request: str) -> str:
        """Left to begin an answer itself, the model often apologises, or announces a list."""
        moves = [move for move in self._phrases.moves("moves") if request.startswith(move.asks)]
        if answers := [answer for move in moves for answer in move.answers]:
            return at.pick(answers, "answers")
        return at.pick(self._phrases.lines("answer_openings"), "answers") if request.endswith("?") else ""

    def _assistant(self, at: Place, rules: TurnRules) -> Draft:
        asked = at.earlier[-1] if at.earlier else None
        planned = planned_text(rules, "")
        courtesy = ""
        if asked and asked.rules.photos:
            picture = at.scene.cues[len(at.earlier) - 1].pictures[0]
            kind = picture.kind if picture.kind in picture.shown_as else "picture"
            courtesy = at.pick(self._phrases.lines("photo_thanks"), "photo_thanks").replace("{kind}", kind)
        elif asked and asked.rules.statements and "?" not in asked.text:
            courtesy = at.pick(self._phrases.lines("noted"), "noted")
        if planned and rules.must_say:
            # A question will ask what the assistant said, and the model might add a rival to it.
            return Draft(
                _joined(courtesy, planned), replace(rules, min_words=1, stock=(courtesy,)), planned, fixed=True
            )
        room = rules.max_words - len(f"{courtesy} {planned}".split())
        words = at.random("words").randint(rules.min_words, max(rules.min_words, room - _LAST_SENTENCE_WORDS))
        # An opening that has failed twice may be what fails.
        opening = (at.cue.lead or (asked.answer_opening if asked else "")) if at.attempt < 2 else ""
        if at.attempt < self._tries:
            written = self._answer(at, opening, words, 2 * rules.max_words)
            kept = [sentence for sentence in written if sentence in opening or not _EMPTY.search(sentence)]
            rules = replace(rules, stock=(courtesy, *sentences(opening)[:-1]))
        else:
            kept = sentences(self._stock(at, "stock_answers"))
            rules = replace(rules, min_words=min(rules.min_words, _FEWEST_WORDS), stock=(courtesy, *kept))
        while len(kept) > 1 and (_LEFT_HANGING.match(kept[-1]) or len(" ".join(kept).split()) > room):
            kept.pop()
        answer = " ".join(kept)
        parts = (answer, planned) if planned.endswith("?") else (planned, answer)
        return Draft(_joined(courtesy, *parts), rules, answer)

    def _question(self, at: Place, lead: str, opening: str) -> str | None:
        begun = Message("user", _joined(lead, opening))
        return opening + self._write(at, [*self._history(at), begun], _QUESTION_WORDS, _LONGEST_QUESTION, begun=True)

    def _answer(self, at: Place, opening: str, words: int, max_tokens: int) -> list[str]:
        messages = [*self._history(at), *([Message("assistant", opening)] if opening else [])]
        return sentences(opening + self._write(at, messages, words, max_tokens, begun=bool(opening)))

    def _stock(self, at: Place, name: str) -> str:
        return at.pick(self._phrases.lines(name), name, anew=True).replace("{topic}", at.scene.topic)

    def _history(self, at: Place) -> list[Message]:
        turns = [Message(draft.rules.role, draft.context or draft.text) for draft in at.earlier]
        return [Message("system", self._phrases.about(at.scene, "small_system")), *turns]

    def _write(self, at: Place, messages: Sequence[Message], words: int, max_tokens: int, *, begun: bool) -> str:
        temperature = self._chat.settings.temperature
        request = Request(
            tuple(messages),
            "guided_dialogue",
            max_tokens=max_tokens,
            temperature=_TEMPERATURE if temperature is None else temperature,
            seed=at.scene.seed + len(at.earlier),
            attempt=at.attempt,
            enough_words=words,
            continues=begun,
            prose_only=True,
        )
        return self._chat.complete(request).text


class RemoteGuidedWriter(GuidedWriter):
    """For a small model behind an endpoint, where no sentence can be begun for it and no token forbidden."""

    def _question(self, at: Place, lead: str, opening: str) -> str | None:
        if at.attempt < _ASKING_ATTEMPTS:
            said = at.earlier[-1].context if at.earlier else f"The subject is {at.scene.topic}."
            asking = Message("user", self._phrases.text("small_question").replace("{said}", said))
            with suppress(BadReply):
                for sentence in plain_sentences(self._write(at, [asking], 1, _LONGEST_QUESTION, begun=False)):
                    if question := _QUESTION.search(sentence):
                        return question[0]
        return None

    def _answer(self, at: Place, opening: str, words: int, max_tokens: int) -> list[str]:
        written = plain_sentences(self._write(at, self._history(at), 1, max_tokens, begun=False))
        return [sentence for sentence in dict.fromkeys(written) if not unplanned_values(sentence, ())]
