"""The checks that a turn does not give away, in its words or in its meaning, what only a picture may show."""

import re
from functools import lru_cache

import numpy as np

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.chat.text import sentences
from haywright.models.embedder import Embedder
from haywright.validators.turns.phrases import find_phrases, words
from haywright.validators.turns.verdicts import END_MARKER, CheckResult, TurnRules, verdict

_RUN = 3
_SHORTEST_REST = 0.6  # scaling up a shorter rest would only magnify noise
_SMALL_WORDS = frozenset(words("a an the of in on at to for by with from and or is was are it its this that my i"))
_NAME_IN_MID_SENTENCE = re.compile(r"(?<=[\w,;] )[^\W\d_]{4,}")


def names_in(text: str) -> list[str]:
    """The capitalised words that do not open a sentence."""
    return [word for word in _NAME_IN_MID_SENTENCE.findall(text) if word[0].isupper()]


def check_ngram_leakage(text: str, rules: TurnRules) -> CheckResult:
    """The turn holds no secret phrase, no run of three words from one, and no telling part of a secret name."""
    if not rules.must_not_say:
        return verdict("ngram_leakage", None)
    leak = next((text[found.start : found.end] for found in find_phrases(text, _secrets(rules))), None)
    if leak is None:
        planned = " ".join((*rules.planned, *rules.background))
        secret_runs, name_parts = _secret_parts(rules.must_not_say)
        shared = (_runs(text) & secret_runs) - _runs(planned) if secret_runs else set()
        name_parts -= set(words(planned))
        parts = (name for name in names_in(text) if name_parts.intersection(words(name)))
        leak = " ".join(min(shared)) if shared else next(parts, None)
    return verdict("ngram_leakage", f'It says "{leak}", which must stay unsaid.' if leak else None)


def check_semantic_leakage(text: str, rules: TurnRules, embedder: Embedder | None, threshold: float) -> CheckResult:
    """No sentence is close in meaning to what sets a secret apart from others of its kind.

    Any remark on bridges resembles a bridge's name more than "the red span over the bay" does. So the meaning of
    what may be talked about is first taken out of each secret's vector, and sentences are compared with the rest.
    """
    recognisable = rules.must_not_say if rules.recognisable is None else rules.recognisable
    secrets = [secret for secret in recognisable if re.search(r"[^\W\d_]{3}", secret)]
    planned = {sentence for statement in (*rules.statements, *rules.stock) for sentence in _sentences(statement)}
    written = [sentence for sentence in _sentences(text) if not any(sentence.endswith(fact) for fact in planned)]
    if not secrets or not written:
        return verdict("semantic_leakage", None)
    if embedder is None:
        return CheckResult("semantic_leakage", "not_run", "there is no embedder")
    vectors = embedder.embed([*secrets, *written, *rules.subjects])
    if not vectors.any(axis=1).all():
        return CheckResult("semantic_leakage", "not_run", "the embedder refused one of the texts")
    of_secrets, of_written, of_subjects = np.split(vectors, [len(secrets), len(secrets) + len(written)])
    if len(of_subjects):
        open_meanings, _ = np.linalg.qr(of_subjects.T)
        of_secrets = of_secrets - of_secrets @ open_meanings @ open_meanings.T
    lengths = np.linalg.norm(of_secrets, axis=1, keepdims=True).clip(_SHORTEST_REST)
    closeness = (of_written @ (of_secrets / lengths).T).max(axis=1)
    closest = written[closeness.argmax()]
    fault = f'"{closest}" comes too close to what must stay unsaid.' if closeness.max() >= threshold else None
    return verdict("semantic_leakage", fault, round(float(closeness.max()), 3))


def _secrets(rules: TurnRules) -> list[str]:
    """All but a figure that the plan itself uses for something else, as "3 March" beside a hidden "$3.00"."""
    stated = " ".join(rules.statements)
    return [
        secret
        for secret in rules.must_not_say
        if any(map(str.isalpha, secret)) or secret in stated or not find_phrases(stated, (secret,))
    ]


def _sentences(text: str) -> list[str]:
    return sentences(re.sub(rf" ?(?:{IMAGE_MARKER}|{re.escape(END_MARKER)})", "", text))


def _runs(text: str) -> set[tuple[str, ...]]:
    content = [word for word in words(text) if word not in _SMALL_WORDS]
    return set(zip(*(content[start:] for start in range(_RUN)), strict=False))


@lru_cache(maxsize=256)
def _secret_parts(secrets: tuple[str, ...]) -> tuple[frozenset[tuple[str, ...]], frozenset[str]]:
    capitalised = (word for secret in secrets for word in secret.split() if word[0].isupper())
    return frozenset(run for secret in secrets for run in _runs(secret)), frozenset(words(" ".join(capitalised)))
