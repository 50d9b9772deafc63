"""Writes turns with a model that follows instructions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from haywright.manifests.plans import Role
from haywright.models.chat import IMAGE_MARKER, Chat, Message, Request
from haywright.models.chat.text import plain_sentences
from haywright.stages.dialogue.phrasebook import Phrasebook
from haywright.stages.dialogue.statements import planned_text
from haywright.stages.shared.scene import Draft, Scene, SharedPicture
from haywright.validators.turns import END_MARKER, TurnRules

# The writer marks a photo's place with this, since <image> in a prompt stands for a picture that is sent along.
PHOTO_WORD = "[PHOTO]"
_UNSEEN_PHOTO = "(photo)"
_TURNS_AHEAD = 6
_OWN_LABEL = re.compile(r"^\W{0,2}(?:person|user|assistant)\W{0,2}:\**\s*", re.I)


class InstructedWriter:
    """Writes either side. The model words the planned facts for `paraphrases` attempts; then they are put in."""

    def __init__(self, chat: Chat, phrases: Phrasebook, paraphrases: int) -> None:
        self._chat = chat
        self._phrases = phrases
        self._paraphrases = paraphrases

    def draft(self, scene: Scene, earlier: Sequence[Draft], attempt: int, feedback: Sequence[str]) -> Draft:
        """Write the turn that follows `earlier`."""
        paraphrase = attempt < self._paraphrases
        rules = replace(scene.cues[len(earlier)].rules, wants_end_marker=paraphrase)
        planned = "" if paraphrase else planned_text(rules, self._phrases.lines("photo_lines")[0])
        room = len(planned.split())
        directions = _directions(scene, len(earlier), rules, room, feedback, paraphrase=paraphrase)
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
        parts = [self._phrases.about(scene, role)]
        if scene.life:
            parts.append(self._phrases.about(scene, f"{role}_life"))
        return Message("system", "\n\n".join(parts).replace(IMAGE_MARKER, _UNSEEN_PHOTO))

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


def _directions(
    scene: Scene, place: int, rules: TurnRules, room: int, feedback: Sequence[str], *, paraphrase: bool
) -> str:
    cue = scene.cues[place]
    lines = [f"Length: {rules.min_words} to {max(rules.min_words, rules.max_words - room)} words."]
    if cue.direction:
        lines.append(cue.direction)
    if cue.opening:
        lines.append(f"Lead in with this, in your own words: {cue.opening}")
    if paraphrase:
        lines += [f"Say this, in your own words: {statement}" for statement in rules.statements]
        lines += [f"Keep these words exactly: {phrase}" for phrase in rules.must_say]
        if rules.photos:
            lines.append(f"Photos to share: {rules.photos}. Put {PHOTO_WORD} where each one goes.")
    if cue.request:
        lines.append(f"Then ask this, in your own words: {cue.request}")
    lines += _on_pictures(scene, place)
    lines += _on_what_follows(scene, place)
    if rules.closes:
        lines.append(
            "This is the last message, so ask no question." + (f" End it with {END_MARKER}" if paraphrase else "")
        )
    lines += [f"An earlier try was turned down. {reason}" for reason in feedback]
    return "\n".join(f"- {' '.join(line.split())}" for line in lines).replace(IMAGE_MARKER, PHOTO_WORD)


def _on_pictures(scene: Scene, place: int) -> Iterator[str]:
    is_user = scene.cues[place].rules.role == "user"
    for shared_at, cue in enumerate(scene.cues[: place + 1]):
        for picture in cue.pictures:
            if shared_at == place:
                lead = f"This message shares {picture.shown_as}. Point at it in whatever words come naturally."
            elif shared_at == place - 1 and not is_user:
                lead = f"The person has just shared {picture.shown_as}. Take it up, and use it in your answer."
            else:
                lead = f"The person shared {picture.shown_as} earlier."
            yield f"{lead} {_limits(picture)}"


def _limits(picture: SharedPicture) -> str:
    if picture.withheld:
        return f"Leave this unsaid, without remarking that you do: {picture.withheld}."
    return "Talk about it freely." + (f" It shows: {picture.content}" if picture.content else "")


def _on_what_follows(scene: Scene, place: int) -> Iterator[str]:
    """A writer that knows what is coming neither contradicts it nor gets there first."""
    rules, later = scene.cues[place].rules, scene.cues[place + 1 :]
    if rules.role == "user":
        coming = [fact for cue in later[:_TURNS_AHEAD] if cue.rules.role == "user" for fact in cue.rules.statements]
        if coming:
            said = " ".join(coming).replace(f" {IMAGE_MARKER}", "")
            yield f"Kept for later messages, so neither say nor contradict it: {said}"
    else:
        if rules.must_say:
            yield "Offer nothing else in the place of what you are told to say."
        if later and later[0].request and later[0].rules.role == "user":
            yield f"The person will ask this next, so leave it for then: {later[0].request}"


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
