"""Writes turns with a model that follows instructions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from haywright.manifests.plans import Role
from haywright.models.chat import IMAGE_MARKER, Chat, Message, Request
from haywright.models.chat.text import plain_sentences
from haywright.ontology.records import PLACEHOLDER
from haywright.stages.dialogue.phrasebook import Phrasebook
from haywright.stages.dialogue.statements import planned_text
from haywright.stages.shared.scene import Cue, Draft, Scene
from haywright.validators.turns import END_MARKER, TurnRules

# The writer marks a photo's place with this, since <image> in a prompt stands for a picture that is sent along.
PHOTO_WORD = "[PHOTO]"
_UNSEEN_PHOTO = "(photo)"
_OWN_LABEL = re.compile(r"^\W{0,2}(?:person|user|assistant)\W{0,2}:\**\s*", re.I)


class InstructedWriter:
    """Writes either side. The model words the planned facts for `paraphrases` attempts; then they are put in."""

    def __init__(self, chat: Chat, phrases: Phrasebook, paraphrases: int) -> None:
        self._chat = chat
        self._phrases = phrases
        self._paraphrases = paraphrases

    def draft(self, scene: Scene, earlier: Sequence[Draft], attempt: int, feedback: Sequence[str]) -> Draft:
        """Write the turn that follows `earlier`."""
        cue = scene.cues[len(earlier)]
        paraphrase = attempt < self._paraphrases
        rules = replace(cue.rules, wants_end_marker=paraphrase)
        planned = "" if paraphrase else planned_text(rules, self._phrases.lines("photo_lines")[0])
        room = len(planned.split())
        directions = _directions(cue, rules, room, feedback, paraphrase=paraphrase)
        lay_out = self._user_messages if rules.role == "user" else self._assistant_messages
        request = Request(
            (self._system(scene, rules.role), *lay_out(scene, earlier, directions)),
            "dialogue",
            max_tokens=2 * rules.max_words + 50,
            seed=scene.seed,
            attempt=attempt,
            enough_words=None if paraphrase else rules.min_words,
        )
        text = _OWN_LABEL.sub("", self._chat.complete(request).text).replace(PHOTO_WORD, IMAGE_MARKER)
        if not paraphrase:
            text = _around(planned, text, rules)
        return Draft(text, rules)

    def _system(self, scene: Scene, role: str) -> Message:
        values = {"persona": scene.persona, "date": scene.date, "topic": scene.topic, "background": scene.background}
        return Message(
            "system", PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), self._phrases.text(role))
        )

    def _user_messages(self, scene: Scene, earlier: Sequence[Draft], directions: str) -> list[Message]:
        """The chat as a transcript. Handed the turns with their roles swapped, models drift back to assisting."""
        lines = [f"{'Person' if draft.rules.role == 'user' else 'Assistant'}: {draft.text}" for draft in earlier]
        text = "The chat so far:\n\n" + "\n\n".join(lines) if lines else "The chat has not begun."
        cues = scene.cues[: len(earlier) + 1]
        if cues[-1].photos and self._chat.settings.sees_images:
            text += "\n\nWhat the person is about to share: " + " ".join([IMAGE_MARKER] * len(cues[-1].photos))
        photos = tuple(photo for cue in cues for photo in cue.photos)
        return [
            self._message("user", f"{text}\n\nWrite the person's next message, and nothing else.\n{directions}", photos)
        ]

    def _assistant_messages(self, scene: Scene, earlier: Sequence[Draft], directions: str) -> list[Message]:
        messages = [
            self._message(draft.rules.role, draft.text, cue.photos)
            for draft, cue in zip(earlier, scene.cues, strict=False)
        ]
        note = f"(Directions for your reply, which the person does not see.)\n{directions}"
        if not messages or messages[-1].role != "user":
            return [*messages, Message("user", note)]
        return [*messages[:-1], replace(messages[-1], text=f"{messages[-1].text}\n\n{note}")]

    def _message(self, role: Role, text: str, photos: tuple[bytes, ...]) -> Message:
        if self._chat.settings.sees_images and photos:
            return Message(role, text, photos)
        return Message(role, text.replace(IMAGE_MARKER, _UNSEEN_PHOTO))


def _directions(cue: Cue, rules: TurnRules, room: int, feedback: Sequence[str], *, paraphrase: bool) -> str:
    lines = [f"Length: {rules.min_words} to {max(rules.min_words, rules.max_words - room)} words."]
    if cue.direction:
        lines.append(cue.direction)
    if paraphrase:
        lines += [f"Say this, in your own words: {statement}" for statement in rules.statements]
        lines += [f"Keep these words exactly: {phrase}" for phrase in rules.must_say]
        if rules.photos:
            lines.append(f"Photos to share: {rules.photos}. Put {PHOTO_WORD} where each one goes.")
    if rules.closes:
        lines.append(
            "This is the last message, so ask no question." + (f" End it with {END_MARKER}" if paraphrase else "")
        )
    lines += [f"An earlier try was turned down. {reason}" for reason in feedback]
    return "\n".join(f"- {' '.join(line.split())}" for line in lines).replace(IMAGE_MARKER, PHOTO_WORD)


def _around(planned: str, written: str, rules: TurnRules) -> str:
    """The planned sentences after the model's first, and as much of the rest as fits."""
    if rules.technical:
        return f"{planned} {written}".strip()
    kept = plain_sentences(written.replace(IMAGE_MARKER, "").replace(END_MARKER, ""))
    while len(kept) > 1 and (
        len(" ".join([planned, *kept]).split()) > rules.max_words or (rules.closes and kept[-1].endswith("?"))
    ):
        kept.pop()
    before = 1 if len(kept) > 1 else 0
    return " ".join(part for part in (*kept[:before], planned, *kept[before:]) if part)
