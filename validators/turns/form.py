"""The checks on a turn's form: its length, its photos and its ending."""

import re

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.chat.text import sentences
from haywright.validators.turns.verdicts import END_MARKER, CheckResult, TurnRules, verdict

_RUN = 4
_MOST_REPEATED = 0.3
_MOST_ECHOED = 0.6
_SPEAKER_LABEL = re.compile(r"^\W{0,2}(user|assistant|human|ai|system)\W{0,2}:|<\|\w+\|>", re.I | re.M)
_PLACEHOLDER = re.compile(r"\[(?!END\])[^\]\n]{2,40}\]")
_LAYOUT = re.compile(r"^\s*(?:[-*•]|\d+[.)]|#+)\s|```", re.M)
_EMOJI = re.compile("[\U0001f300-\U0001faff\u2600-\u27bf]")
_USER_OUT_OF_ROLE = re.compile(
    r"\bas an ai\b|\blanguage model\b|\bhow (can|may) i (help|assist) you\b|\bi(?:'m| am) here to (help|assist)\b"
    r"|\b(happy|glad) to (help|assist)\b|\bi hope (this|that) helps\b|\bfeel free to ask\b|\byou're welcome\b"
    r"|\bwould you like me to\b|^\W*the (person|user|chat)\b",
    re.I,
)
_ASSISTANT_OUT_OF_ROLE = re.compile(
    r"\bmy (own )?(wife|husband|partner|kids?|son|daughter|mum|mom|dad|friends?|house|home|garden|kitchen|job|life)\b"
    r"|\bi(?:'ve| have) been (?!trained|asked|told)\w+ing\b|\bi (went|bought|visited|ate|cooked|grew up)\b",
    re.I,
)
_PICTURE = r"(?:photo(?:graph)?|picture|pic|image|screenshot|snapshot)s?"
_SHARES_PHOTO = re.compile(
    rf"\b(?:here(?:'s| is| are)|attach(?:ed|ing)|i(?:'m| am) (?:sending|sharing))\b[^.!?]{{0,25}}\b{_PICTURE}\b"
    rf"|\b(?:this|attached) {_PICTURE}\b",
    re.I,
)
_SAW_PHOTO = re.compile(
    rf"\bthanks?\b[^.!?]{{0,25}}\b{_PICTURE}\b|\b{_PICTURE} you(?:'ve| have)? (?:just )?(?:sent|shared|attached)\b"
    rf"|\b(?:in|from) (?:your|this) (?:photo|picture|image|screenshot)\b",
    re.I,
)
_BLIND = re.compile(
    rf"\b(?:can't|cannot|unable to|not able to|don't) (?:\w+ )?(?:see|view|open)\b[^.!?]{{0,25}}\b{_PICTURE}", re.I
)
_FINISHED = re.compile(rf"(?:[.!?…][\"'”’)*]*|{IMAGE_MARKER})$")
_BROKEN_OFF = re.compile(r"\b(?:the|an|and|or|but|because|such as|including|your|my)[.!?]$|[,:;][.!?]$")


def check_length(text: str, rules: TurnRules) -> CheckResult:
    """The turn is one speaker's prose, of the asked length, and does not get there by repeating."""
    text = _prose(text)
    count = len(text.split())
    if not rules.min_words <= count <= rules.max_words:
        return verdict("length", f"It has {count} words; write {rules.min_words} to {rules.max_words}.", count)
    return verdict("length", _format_fault(text, rules) or _repetition(text, rules), count)


def check_photo_directive(text: str, rules: TurnRules) -> CheckResult:
    """The turn marks each photo it shares, and speaks of none that is not there."""
    markers = text.count(IMAGE_MARKER)
    unplanned = _unplanned(_prose(text), rules)
    fault = None
    if markers != rules.photos:
        fault = f"It has {markers} photo markers and needs {rules.photos}."
    elif not rules.photos_so_far and (_SHARES_PHOTO if rules.role == "user" else _SAW_PHOTO).search(unplanned):
        fault = "It speaks of a photo, but none was shared."
    elif rules.role == "assistant" and rules.photos_so_far and _BLIND.search(unplanned):
        fault = "It says that the photo cannot be seen."
    return verdict("photo_directive", fault)


def check_end_marker(text: str, rules: TurnRules) -> CheckResult:
    """The turn ends on a finished sentence, and the session ends on its last turn and no other."""
    body = text.rstrip().removesuffix(END_MARKER).rstrip()
    signed_off = body != text.rstrip()
    fault = None
    if END_MARKER in body or (signed_off and not rules.closes):
        fault = f"It has {END_MARKER}, but the conversation does not end there."
    elif rules.closes and rules.wants_end_marker and not signed_off:
        fault = f"It is the last message, and must end with {END_MARKER}."
    elif not rules.technical and (not _FINISHED.search(body) or _BROKEN_OFF.search(body)):
        fault = "Its last sentence is unfinished."
    elif rules.closes and rules.role == "assistant" and _ends_on_own_question(body, rules):
        fault = "It is the last message, and must not end with a question."
    return verdict("end_marker", fault)


def _ends_on_own_question(text: str, rules: TurnRules) -> bool:
    """A planned suggestion, such as "How about Fern?", asks for no reply."""
    return text.endswith("?") and not text.endswith(rules.statements)


def _prose(text: str) -> str:
    return text.replace(IMAGE_MARKER, " ").replace(END_MARKER, " ").replace("’", "'")


def _unplanned(text: str, rules: TurnRules) -> str:
    for statement in filter(None, (*rules.statements, *rules.stock)):
        text = text.replace(_prose(statement).strip(), " ")
    return text


def _format_fault(text: str, rules: TurnRules) -> str | None:
    text = _unplanned(text, rules)
    if _SPEAKER_LABEL.search(text):
        return "It has a speaker's label; write one message and nothing else."
    if slip := (_USER_OUT_OF_ROLE if rules.role == "user" else _ASSISTANT_OUT_OF_ROLE).search(text):
        return f'It says "{slip[0]}", which the {rules.role} would not.'
    if not rules.technical and (_LAYOUT.search(text) or _PLACEHOLDER.search(text) or _EMOJI.search(text)):
        return "It has a list, a heading, a placeholder or an emoji; write plain prose."
    return None


def _repetition(text: str, rules: TurnRules) -> str | None:
    text = _unplanned(text, rules)
    runs = _runs(text)
    if rules.technical or len(runs) < _RUN:
        return None
    long_sentences = [sentence for sentence in sentences(text) if len(sentence.split()) > _RUN]
    if len(set(runs)) < (1 - _MOST_REPEATED) * len(runs) or len(set(long_sentences)) < len(long_sentences):
        return "It repeats itself."
    for turn in rules.earlier[-2:]:
        said = set(_runs(turn))
        if sum(run in said for run in runs) > _MOST_ECHOED * len(runs):
            return "It repeats an earlier message."
    return None


def _runs(text: str) -> list[tuple[str, ...]]:
    words = text.lower().split()
    return list(zip(*(words[start:] for start in range(_RUN)), strict=False))
