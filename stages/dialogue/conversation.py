"""Writes one session turn by turn, and writes a turn again until it passes the checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from haywright.models.chat import BadReply, PromptTooLong
from haywright.stages.dialogue.statements import planned_text
from haywright.stages.shared.scene import Draft, Scene
from haywright.validators.turns import END_MARKER, Chain, Verdict, faults


class Writer(Protocol):
    """One of the two agents."""

    def draft(self, scene: Scene, earlier: Sequence[Draft], attempt: int, feedback: Sequence[str]) -> Draft:
        """Write the turn that follows `earlier`. `feedback` says why earlier attempts at it failed."""
        ...


@dataclass(frozen=True)
class Attempt:
    """One try at a turn, with what each check said of it."""

    turn: int
    number: int
    text: str
    verdicts: tuple[Verdict, ...]


@dataclass
class Conversation:
    """The accepted turns and every attempt. `failures` is empty if the session is complete."""

    turns: list[Draft] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    failures: list[Verdict] = field(default_factory=list)


def converse(scene: Scene, writers: Mapping[str, Writer], chain: Chain, attempts: int) -> Conversation:
    """Write the scene with one writer per role. It is given up at a turn that fails `attempts` times."""
    conversation = Conversation()
    for cue in scene.cues:
        draft = _write_turn(scene, conversation, writers[cue.rules.role], chain, 1 if cue.scripted else attempts)
        if draft is None:
            conversation.failures = [found for found in conversation.attempts[-1].verdicts if found.outcome == "fail"]
            break
        conversation.turns.append(replace(draft, text=draft.text.replace(END_MARKER, "").strip()))
    return conversation


def _write_turn(scene: Scene, conversation: Conversation, writer: Writer, chain: Chain, attempts: int) -> Draft | None:
    place = len(conversation.turns)
    cue = scene.cues[place]
    earlier = tuple(turn.text for turn in conversation.turns)
    feedback: list[str] = []
    for number in range(attempts):
        try:
            if cue.scripted:
                draft = Draft(planned_text(cue.rules, ""), replace(cue.rules, min_words=0))
            else:
                draft = writer.draft(scene, conversation.turns, number, feedback)
        except BadReply as error:
            conversation.attempts.append(Attempt(place, number, "", (Verdict("reply", "fail", str(error)),)))
            if isinstance(error, PromptTooLong):
                return None
            continue
        verdicts = chain.check(draft.text, replace(draft.rules, earlier=earlier))
        conversation.attempts.append(Attempt(place, number, draft.text, verdicts))
        reasons = faults(verdicts)
        if not reasons:
            return draft
        feedback += [reason for reason in reasons if reason not in feedback]
    return None
