"""Writes one session turn by turn. A turn is written again until it passes the checks, and then the judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from haywright.common.progress import track
from haywright.models.chat import BadReply, PromptTooLong
from haywright.stages.dialogue.statements import planned_text
from haywright.stages.shared.scene import Draft, Scene
from haywright.validators.turns import END_MARKER, Chain, CheckResult, Ruling, faults


class Writer(Protocol):
    """One of the two agents."""

    def draft(self, scene: Scene, earlier: Sequence[Draft], attempt: int, feedback: Sequence[str]) -> Draft:
        """Write the turn that follows `earlier`. `feedback` says why earlier attempts at it failed."""
        ...


@dataclass
class Attempt:
    """One try at a turn, with what each check said of it."""

    text: str
    verdicts: Sequence[CheckResult]

    def amend(self, ruling: CheckResult) -> None:
        """Take the judge's verdict in place of the rules'. A pass by the rules stands if the judge had no answer."""
        self.verdicts = [
            ruling if own.check == ruling.check and (own.outcome, ruling.outcome) != ("pass", "not_run") else own
            for own in self.verdicts
        ]


@dataclass
class Conversation:
    """Every attempt at each turn; the last is the turn's text. With `failures`, the last turn was given up."""

    attempts: list[list[Attempt]]
    failures: list[CheckResult] = field(default_factory=list)


def converse(scene: Scene, writers: Mapping[str, Writer], chain: Chain, attempts: int) -> Conversation:
    """Write the scene with one writer per role. It is given up when a turn, or the whole, fails `attempts` times."""
    return _Session(scene, writers, chain, attempts).write()


class _Session:
    def __init__(self, scene: Scene, writers: Mapping[str, Writer], chain: Chain, most_attempts: int) -> None:
        self._scene, self._writers, self._chain, self._most_attempts = scene, writers, chain, most_attempts
        self._accepted: list[Draft] = []
        self._attempts: list[list[Attempt]] = [[] for _ in scene.cues]

    def write(self) -> Conversation:
        for _ in range(self._most_attempts):
            for _ in track(self._scene.cues[len(self._accepted) :], "turns"):
                if not self._write_turn():
                    return self._given_up()
            at_fault = self._review()
            if at_fault is None:
                return Conversation(self._attempts)
            # The later turns answered the faulty one, so they go with it.
            del self._accepted[at_fault:]
        return self._given_up()

    def _given_up(self) -> Conversation:
        attempts = self._attempts[: len(self._accepted) + 1]
        return Conversation(attempts, [found for found in attempts[-1][-1].verdicts if found.outcome == "fail"])

    def _write_turn(self) -> bool:
        scene, accepted = self._scene, self._accepted
        cue, attempts = scene.cues[len(accepted)], self._attempts[len(accepted)]
        earlier = tuple(turn.text for turn in accepted)
        failed = sum(bool(faults(attempt.verdicts)) for attempt in attempts)
        for number in range(failed, 1 if cue.scripted else self._most_attempts):
            try:
                if cue.scripted:
                    text = f"{cue.opening} {planned_text(cue.rules, '')} {cue.request}".strip()
                    draft = Draft(text, replace(cue.rules, min_words=0), fixed=True)
                else:
                    draft = self._writers[cue.rules.role].draft(scene, accepted, number, _feedback(attempts))
            except BadReply as error:
                attempts.append(Attempt("", [CheckResult("reply", "fail", str(error))]))
                if isinstance(error, PromptTooLong):
                    return False
                continue
            verdicts = self._chain.check(draft.text, replace(draft.rules, earlier=earlier), scene.choices)
            if faults(verdicts):
                attempts.append(Attempt(draft.text, verdicts))
                continue
            accepted.append(replace(draft, text=draft.text.replace(END_MARKER, "").strip()))
            attempts.append(Attempt(accepted[-1].text, verdicts))
            return True
        return False

    def _review(self) -> int | None:
        """Put the judge's rulings on record. Returns the place of the turn at fault, if there is one."""
        texts, rules = [turn.text for turn in self._accepted], [turn.rules for turn in self._accepted]
        for ruling in self._chain.review(texts, rules, self._scene.life, self._scene.choices):
            if self._blames_the_plan(ruling):
                ruling = Ruling(
                    CheckResult("fidelity", "not_run", f"the judge faulted the plan. {ruling.verdict.reason}")
                )
            if ruling.turn is not None:
                self._attempts[ruling.turn][-1].amend(ruling.verdict)
                return ruling.turn
            for attempts in self._attempts:
                attempts[-1].amend(ruling.verdict)
        return None

    def _blames_the_plan(self, ruling: Ruling) -> bool:
        """A turn in the plan's own words cannot depart from the plan."""
        return ruling.verdict.check == "fidelity" and ruling.turn is not None and self._accepted[ruling.turn].fixed


def _feedback(attempts: Sequence[Attempt]) -> list[str]:
    reasons = (reason for attempt in attempts if attempt.text for reason in faults(attempt.verdicts))
    return list(dict.fromkeys(reasons))
