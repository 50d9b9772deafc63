"""What a judge is asked once a session is written: is it true to its plan, and do its pictures still matter?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.chat import BadReply, Chat, Message, Request
from haywright.ontology.names import name_key
from haywright.validators.turns.verdicts import CheckResult, TurnRules, verdict

Reply = TypeVar("Reply", bound=BaseModel)

_FIDELITY = """\
A writer made up the chat below from a plan. Check it against the plan.

What the writer was told of the person's life, and of this chat:
{life}

Facts:
{facts}

The chat:
{chat}

Set "stated" to false if any of these happens:
- A message leaves out a fact that is planned for it, or changes what happened. Any wording will do.
- A message contradicts a planned fact or the person's life, or the assistant takes back a planned fact.
- The person reports something lasting that neither the life nor the facts hold: a new relative, friend, pet, home, \
job, illness, large purchase or trip. Moods, worries, small details of the moment and the assistant's advice are fine.
Then give the number of the first such message in "message", and say in "problem" what is wrong with it."""

_AMBIGUITY = """\
The pictures have been taken out of the chat below. Answer each question from the words alone.

The chat:
{chat}

Questions:
{questions}

Give one answer for each question, in order. Copy the likeliest option into "choice".
Set "certain" to true only if the words rule out every other option, and then give in "message" the number of the \
message that gives it away."""


@dataclass(frozen=True)
class Choice:
    """Something that only a picture may settle, as a question with its right answer among its rivals."""

    question: str
    answer: str
    options: tuple[str, ...]
    turn: int
    """The place of the turn that shares the picture."""


@dataclass(frozen=True)
class Ruling:
    """The judge's verdict on a session, and for a failure the place of the turn at fault."""

    verdict: CheckResult
    turn: int | None = None


class _Reading(BaseModel):
    stated: bool
    message: int | None = None
    problem: str | None = None


class _Pick(BaseModel):
    choice: str
    certain: bool
    message: int | None = None


class _Picks(BaseModel):
    answers: list[_Pick]


def judge_fidelity(judge: Chat, texts: Sequence[str], rules: Sequence[TurnRules], life: str) -> Ruling:
    """Each planned fact is stated with its meaning, and nothing contradicts the life or adds to it."""
    planned = [(place, fact) for place, own in enumerate(rules) for fact in own.statements]
    facts = "\n".join(f"- Message {place + 1}: {_shown(fact)}" for place, fact in planned)
    stated = {fact for _, fact in planned}
    told = dict.fromkeys(text for own in rules for text in (life, *own.background, *own.known) if text not in stated)
    life = "\n".join(f"- {_shown(text)}" for text in told if text)
    prompt = _FIDELITY.format(life=life or "(nothing)", facts=facts or "(none)", chat=_transcript(texts, rules))
    try:
        reading = _ask(judge, "fidelity", prompt, _Reading)
    except BadReply as error:
        return _unanswered("fidelity", error)
    if reading.stated:
        return Ruling(verdict("fidelity", None))
    fault = f"It departs from the plan. {reading.problem or ''}".strip()
    return Ruling(verdict("fidelity", fault), _place(reading.message, texts, planned[0][0] if planned else 0))


def judge_ambiguity(judge: Chat, texts: Sequence[str], rules: Sequence[TurnRules], choices: Sequence[Choice]) -> Ruling:
    """A reader without the pictures cannot be sure of any right answer among its rivals."""
    questions = "\n".join(
        f"{number}. {choice.question} Options: {' | '.join(map(_shown, choice.options))}"
        for number, choice in enumerate(choices, 1)
    )
    prompt = _AMBIGUITY.format(chat=_transcript(texts, rules), questions=questions)
    try:
        picks = _ask(judge, "ambiguity", prompt, _Picks).answers
    except BadReply as error:
        return _unanswered("ambiguity", error)
    if len(picks) != len(choices):
        return _unanswered("ambiguity", f"{len(picks)} answers to {len(choices)} questions")
    for choice, pick in zip(choices, picks, strict=True):
        if pick.certain and name_key(pick.choice) == name_key(_shown(choice.answer)):
            fault = "A reader could tell from it what the picture shows; say nothing that sets it apart from its kind."
            return Ruling(verdict("ambiguity", fault), _place(pick.message, texts, choice.turn))
    return Ruling(verdict("ambiguity", None))


def _ask(judge: Chat, purpose: str, prompt: str, shape: type[Reply]) -> Reply:
    return judge.complete_json(Request((Message("user", prompt),), purpose, 400, temperature=0), shape)


def _unanswered(check: str, why: object) -> Ruling:
    return Ruling(CheckResult(check, "not_run", f"the judge gave no usable answer: {why}"))


def _place(message: int | None, texts: Sequence[str], otherwise: int) -> int:
    return message - 1 if message and 1 <= message <= len(texts) else otherwise


def _transcript(texts: Sequence[str], rules: Sequence[TurnRules]) -> str:
    return "\n".join(
        f"[{number}] {'Person' if own.role == 'user' else 'Assistant'}: {_shown(text)}"
        for number, (text, own) in enumerate(zip(texts, rules, strict=True), 1)
    )


def _shown(text: str) -> str:
    """On one line, so that no text can pass for another message."""
    return " ".join(text.replace(IMAGE_MARKER, "(picture)").split())
