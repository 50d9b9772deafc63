"""Writes turns with a small local model, which cannot be trusted to follow instructions.

It can be trusted to finish a sentence. So each turn is begun for it, in its own chat format, and it writes on.
It never reads the planned sentences, which are put around its words: what it has not seen, it cannot garble.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from haywright.models.chat import Chat, Message, Request
from haywright.models.chat.text import sentences
from haywright.stages.dialogue.phrasebook import Phrasebook
from haywright.stages.dialogue.scene import Cue, Draft, Scene
from haywright.stages.dialogue.statements import planned_text

Option = TypeVar("Option")

_QUESTION_WORDS = 3
_LONGEST_QUESTION = 60
_LAST_SENTENCE_WORDS = 25
_PROMISES_MORE = re.compile(
    r"(?:here(?:'s| are| is)|for (?:example|instance)\.|let's)\b|.*\b(?:following|as follows|these steps)\.$", re.I
)


class GuidedWriter:
    """Writes either side. A retry gets another opening and another seed, since feedback would be lost on it."""

    def __init__(self, chat: Chat, phrases: Phrasebook) -> None:
        self._chat = chat
        self._phrases = phrases

    def draft(self, scene: Scene, earlier: Sequence[Draft], attempt: int, feedback: Sequence[str]) -> Draft:
        """Write the turn that follows `earlier`."""
        cue = scene.cues[len(earlier)]
        write = self._user if cue.rules.role == "user" else self._assistant
        return write(scene, cue, earlier, attempt)

    def _user(self, scene: Scene, cue: Cue, earlier: Sequence[Draft], attempt: int) -> Draft:
        place = len(earlier) // 2

        def pick(name: str) -> str:
            return _pick(self._phrases.lines(name), scene, name, place)

        lead = pick("reactions") if earlier else pick("openers").replace("{topic}", scene.topic)
        moves = self._phrases.moves("moves" if earlier else "first_moves")
        move = _pick(moves, scene, "moves", place + attempt * len(scene.cues) // 2 + attempt)
        rest = self._continue(
            scene, earlier, Message("user", f"{lead} {move.asks}"), _QUESTION_WORDS, _LONGEST_QUESTION, attempt
        )
        question = move.asks + rest
        text = f"{lead} {question}"
        if planned := planned_text(cue.rules, pick("photo_lines")):
            back = pick("returns")
            resumed = (
                question
                if question.startswith(("I ", "I'")) or not back.endswith((",", ":"))
                else question[0].lower() + question[1:]
            )
            text = f"{lead} {pick('asides')} {planned} {back} {resumed}"
        rules = replace(cue.rules, min_words=min(cue.rules.min_words, 6))
        return Draft(text, rules, True, f"{lead} {question}", _pick(move.answers, scene, "answers", place))

    def _assistant(self, scene: Scene, cue: Cue, earlier: Sequence[Draft], attempt: int) -> Draft:
        rules = cue.rules
        asked = earlier[-1] if earlier else None
        courtesy = ""
        if asked and (asked.rules.photos or asked.rules.statements):
            kind = "photo_thanks" if asked.rules.photos else "noted"
            courtesy = _pick(self._phrases.lines(kind), scene, kind, len(earlier) // 2)
        # An opening that has failed twice may be what fails.
        opening = asked.answer_opening if asked and attempt < 2 else ""
        most = max(rules.min_words, rules.max_words - _LAST_SENTENCE_WORDS - len(f"{courtesy} {opening}".split()))
        words = Random(f"{scene.seed}/{len(earlier)}").randint(rules.min_words, most)
        rest = self._continue(scene, earlier, Message("assistant", opening), words, 2 * rules.max_words, attempt)
        kept = sentences(opening + rest)
        while len(kept) > 1 and (
            _PROMISES_MORE.match(kept[-1])
            or kept[-1].endswith("?")
            or len(" ".join([courtesy, *kept]).split()) > rules.max_words
        ):
            kept.pop()
        answer = " ".join(kept)
        text = " ".join(part for part in (courtesy, answer, planned_text(rules, "")) if part)
        return Draft(text, rules, True, answer)

    def _continue(
        self, scene: Scene, earlier: Sequence[Draft], begun: Message, words: int, max_tokens: int, attempt: int
    ) -> str:
        history = [Message(draft.rules.role, draft.context or draft.text) for draft in earlier]
        request = Request(
            (Message("system", self._phrases.text("small_system")), *history, *([begun] if begun.text else [])),
            "dialogue",
            max_tokens=max_tokens,
            seed=scene.seed + len(earlier),
            attempt=attempt,
            enough_words=words,
            continues=bool(begun.text),
            prose_only=True,
        )
        return self._chat.complete(request).text


def _pick(options: Sequence[Option], scene: Scene, name: str, place: int) -> Option:
    """The phrase for this place in the session. None comes twice until the list is used up."""
    return Random(f"{scene.seed}/{name}").sample(options, len(options))[place % len(options)]
