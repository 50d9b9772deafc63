"""The check that text alone still leaves open what a picture shows."""

import re

from pydantic import BaseModel

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.chat import BadReply, Chat, Message, Request
from haywright.models.chat.text import sentences
from haywright.validators.turns.leakage import names_in
from haywright.validators.turns.phrases import find_phrases, words
from haywright.validators.turns.verdicts import TurnRules, Verdict, verdict

_CHECK = "ambiguity"
_ABOUT_PHOTO = re.compile(rf"\b(?:photo(?:graph)?|picture|pic|image|screenshot|shot)s?\b|{IMAGE_MARKER}", re.I)
_POINTS_BACK = re.compile(r"(?:it|that|this|they|those)\b", re.I)
_IDENTIFIES = re.compile(
    r"\b(?:(?:looks|seems) like|(?:appears|seems) to be|must be|could be"
    r"|shows|depicts|i recogni[sz]e|i can see) (?:an?|the)\b"
    r"(?! (?:lovely|nice|great|good|wonderful|fun|beautiful|fine|lot|perfect)\b)"
    r"|\b(?:is|it's|are) (?:called|known as|named|famous for)\b",
    re.I,
)
_QUESTION = """\
Below is part of a chat. Its photos have been removed, and each is marked (photo).
From the words alone, say exactly what the photos show: the particular place, species, product or printed value.
Set "certain" to true only if the words leave one reasonable answer.
A bare kind of thing, such as "a bridge", is no answer.

{text}"""


class _Guess(BaseModel):
    shows: str
    certain: bool


def check_ambiguity(text: str, rules: TurnRules, judge: Chat | None) -> Verdict:
    """The turn does not identify a photo, and a judge that reads the session so far cannot either.

    Rules catch only blunt cases, so without a trusted judge a turn that they let through is `not_run`.
    """
    if not rules.must_not_say or not rules.photos_so_far:
        return verdict(_CHECK, None)
    if sentence := _identifying_sentence(text, rules):
        return verdict(_CHECK, f'"{sentence}" says what the photo shows; leave that to the photo.')
    if judge is None or not judge.settings.trusted:
        return Verdict(_CHECK, "not_run", "the rules found nothing, and there is no trusted judge")
    chat = "\n\n".join((*rules.earlier, text)).replace(IMAGE_MARKER, "(photo)")
    request = Request((Message("user", _QUESTION.format(text=chat)),), "ambiguity", max_tokens=200, temperature=0)
    try:
        guess = judge.complete_json(request, _Guess)
    except BadReply as error:
        return Verdict(_CHECK, "not_run", f"the judge gave no usable answer: {error}")
    resolved = guess.certain and find_phrases(guess.shows, rules.must_not_say)
    return verdict(
        _CHECK, "A reader could tell what the photo shows without seeing it; say less about it." if resolved else None
    )


def _identifying_sentence(text: str, rules: TurnRules) -> str | None:
    planned = " ".join((*rules.statements, *rules.must_say, *rules.known))
    allowed = set(words(planned))
    names = [secret for secret in rules.must_not_say if any(map(str.isalpha, secret))]
    just_shared = bool(rules.earlier) and IMAGE_MARKER in rules.earlier[-1]
    # A marker belongs to the sentence before it.
    for sentence in sentences(re.sub(rf"([.!?])((?: {IMAGE_MARKER})+)", r"\2\1", text)):
        if find_phrases(sentence, names):
            return sentence
        about_photo = bool(_ABOUT_PHOTO.search(sentence) or (just_shared and _POINTS_BACK.match(sentence)))
        if about_photo and sentence.replace(f" {IMAGE_MARKER}", "") not in planned:
            claim = _IDENTIFIES.search(sentence)
            if (claim and claim[0] not in planned) or not allowed.issuperset(words(" ".join(names_in(sentence)))):
                return sentence
        just_shared = about_photo
    return None
