"""What a model's wording must pass before it replaces the planned one."""

import re
from collections.abc import Sequence

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.chat.text import sentences
from haywright.ontology.names import fold
from haywright.questions import values
from haywright.stages.abstract.mentions import CALENDAR_NAMES
from haywright.validators.turns.phrases import find_phrases, words

# Words on which a date, an order or a comparison can hang. Each group is one meaning.
_MEANINGS = (
    *fold(CALENDAR_NAMES).replace("|may|", "|").split("|"),
    *"yesterday tomorrow ago last next before after first days? weeks? months? years? each half".split(),  # noqa: SIM905
    "today|this morning|this afternoon|this evening|tonight",
    "longer|longest|more|most",
    "shorter|shortest|less|least|fewer",
    "earlier|earliest",
    "later|latest",
    r"not|never|no|cannot|without|\w+n't",
    "will|going to|plan to|planning to|\\w+'ll",
)
_FIRST_PERSON = re.compile(r"\b(?:i|my|me|mine|we|our|us)\b")
_PROPER_NOUN = re.compile(r"(?<=[a-z,;] )[A-ZÀ-Þ][^\W\d_]+")
_MARKUP = re.compile(r"[\n<>{}*#`()\[\]]")
# Words that may come and go without changing what happened.
_SMALL_WORDS = frozenset(
    words("""
        a an the this that these those it its i me my mine we us our you your of in on at to for by with about as and or
        so then there is am are was were be been do does did have has had i'm i've i'd can could would please just
        actually anyway well oh way come think tell remind remember recall know again exactly what which one
    """)
)
_SYNONYMS = {
    word: group for group in ("pay paid cost spend spent", "take took run ran last lasted") for word in words(group)
}


def rewording_fault(
    planned: str, reworded: str, keep: Sequence[str], secrets: Sequence[str], *, judged: bool = False
) -> str | None:
    """Return why `reworded` cannot stand in for `planned`, in words fit to send back to the model, or None.

    `keep` holds phrases that must survive letter for letter, and `secrets` phrases that must not be brought in.
    Rules cannot tell a synonym from another event, so a rewording that will not be `judged` may change no telling word.
    """
    old, new = fold(planned), fold(reworded)
    if set(_MARKUP.findall(reworded)) - set(_MARKUP.findall(planned)):
        return "it must be one plain paragraph, with no brackets"
    if planned.count(IMAGE_MARKER) != reworded.count(IMAGE_MARKER):
        return f"it must keep each {IMAGE_MARKER}, and add none"
    if not len(old) // 2 <= len(new) <= 2 * len(old) + 40:
        return "it must be about as long as the original"
    if lost := [phrase for phrase in keep if not re.search(rf"(?<!\w){re.escape(fold(phrase))}(?!\w)", new)]:
        return f"it must contain {lost[0]!r} exactly"
    if doubled := [phrase for phrase in keep if new.count(fold(phrase)) > max(1, old.count(fold(phrase)))]:
        return f"it must not repeat {doubled[0]!r}"
    if values.signature(planned) != values.signature(reworded):
        return "it must have the same numbers, in the same order, and no others"
    for meaning in _MEANINGS:
        before, after = (re.search(rf"\b(?:{meaning})\b", text) for text in (old, new))
        if before and not after:
            return f"it must keep the word {before[0]!r}"
        if after and not before:
            return f"it must not add the word {after[0]!r}"
    if ("?" in old) != ("?" in new) or (_FIRST_PERSON.search(old) and not _FIRST_PERSON.search(new)):
        return "it must stay in the first person, and be a question only if the original is one"
    if "?" in old and sorted(keep, key=lambda p: old.find(fold(p))) != sorted(keep, key=lambda p: new.find(fold(p))):
        return "it must name things in the same order"
    if any(fold(name) not in new for name in _PROPER_NOUN.findall(planned)):
        return "it must keep every name"
    if any(fold(name) not in old for name in _PROPER_NOUN.findall(reworded)) or _brings_in(secrets, planned, reworded):
        return "it must add no name or detail"
    return None if judged else _changed_word(planned, reworded)


def _changed_word(planned: str, reworded: str) -> str | None:
    old, new = _telling_words(planned), _telling_words(reworded)
    if lost := [word for stem, word in old.items() if stem not in new]:
        return f"it must keep the word {lost[0]!r}"
    added = [word for stem, word in new.items() if stem not in old]
    return f"it must not add the word {added[0]!r}" if added else None


def _telling_words(text: str) -> dict[str, str]:
    """Each word as it is written, under a key that its forms share: "paint" for "painted"."""
    stems = ((stem, word) for word in re.findall(r"[\w'’]+", text) for stem in words(word) if stem not in _SMALL_WORDS)
    return {_SYNONYMS.get(stem) or re.sub(r"(?<=\w{3})(?:e|ed|ing)$", "", stem): word for stem, word in stems}


def _brings_in(secrets: Sequence[str], planned: str, reworded: str) -> bool:
    return not {found.phrase for found in find_phrases(reworded, secrets)} <= {
        found.phrase for found in find_phrases(planned, secrets)
    }


def safe_sentences(background: str, secrets: Sequence[str], known: str = "") -> list[str]:
    """Return the whole sentences of a background that hold no secret, and no number or date to rival a fact.

    A sentence with a name that is not in `known` goes too: "a weekend in Paris" gives a tower away.
    """
    whole = re.findall(r"[^\s.!?][^.!?\n]*[.!?]+[\"\u201d]?", background)
    return [
        sentence
        for sentence in dict.fromkeys(whole)
        if len(sentence.split()) >= 4
        and not re.search(rf"\d|[$€£¥₹]|\b(?:{CALENDAR_NAMES})\b", sentence)
        and not values.unplanned(sentence, ())
        and not _MARKUP.search(sentence)
        and not find_phrases(sentence, secrets)
        and all(name in known for name in _PROPER_NOUN.findall(sentence))
    ]


def without_secrets(life: str, secrets: Sequence[str]) -> str:
    """Return the sentences of a life that hold none of a session's secrets, since the writers may repeat any."""
    if not find_phrases(life, secrets):
        return life
    return " ".join(sentence for sentence in sentences(life) if not find_phrases(sentence, secrets))
