"""The rules by which a turn leaves open what a picture shows. The judge's half is in `judging`."""

import re

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.chat.text import sentences
from haywright.validators.turns.leakage import names_in
from haywright.validators.turns.phrases import find_phrases, words
from haywright.validators.turns.verdicts import AWAITING_JUDGE, CheckResult, TurnRules, verdict

_CHECK = "ambiguity"
_ABOUT_PHOTO = re.compile(rf"\b(?:photo(?:graph)?|picture|pic|image|screenshot|shot)s?\b|{IMAGE_MARKER}", re.I)
_POINTS_BACK = re.compile(r"(?:it|that|this|they|those)\b", re.I)
_PRAISE = "lovely|nice|great|good|wonderful|fun|beautiful|fine|lot|perfect"
_IDENTIFIES = re.compile(
    r"\b(?:(?:looks|seems) like|(?:appears|seems) to be|must be|could be|depicts|i recogni[sz]e|i can see"
    # "It shows the friendship has lasted" is about no picture.
    rf"|(?:photo(?:graph)?|picture|pic|image|screenshot|shot) shows) (?:an?|the) (?!(?:{_PRAISE})\b)(?P<what>\w+)"
    r"|\b(?:is|it's|are) (?:called|known as|named|famous for)\b",
    re.I,
)


def check_ambiguity(text: str, rules: TurnRules, judged: bool = False) -> CheckResult:
    """The turn does not say what a hidden picture shows.

    The rules catch only blunt cases, so a turn that they let through is `not_run`. They also mistake some harmless
    remarks on a picture, so they stand aside if the session will be `judged`.
    """
    if not rules.must_not_say or not rules.photos_so_far or rules.free_pictures:
        return verdict(_CHECK, None)
    if not judged and (sentence := _identifying_sentence(text, rules)):
        return verdict(_CHECK, f'"{sentence}" says what the photo shows; leave that to the photo.')
    return CheckResult(_CHECK, "not_run", AWAITING_JUDGE)


def _identifying_sentence(text: str, rules: TurnRules) -> str | None:
    planned = " ".join((*rules.planned, *rules.background))
    allowed = set(words(planned))
    kinds = set(words(" ".join(rules.subjects)))
    names = [secret for secret in rules.must_not_say if any(map(str.isalpha, secret))]
    just_shared = bool(rules.earlier) and IMAGE_MARKER in rules.earlier[-1]
    # A marker belongs to the sentence before it.
    for sentence in sentences(re.sub(rf"([.!?])((?: {IMAGE_MARKER})+)", r"\2\1", text)):
        if find_phrases(sentence, names):
            return sentence
        about_photo = bool(_ABOUT_PHOTO.search(sentence) or (just_shared and _POINTS_BACK.match(sentence)))
        if about_photo and sentence.replace(f" {IMAGE_MARKER}", "") not in planned:
            claim = _IDENTIFIES.search(sentence)
            if claim and claim[0] not in planned and kinds.isdisjoint(words(claim["what"] or "")):
                return sentence
            if not allowed.issuperset(words(" ".join(names_in(sentence)))):
                return sentence
        just_shared = about_photo
    return None
