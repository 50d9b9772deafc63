"""Text that gives away what a question or a picture should hide."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from haywright.manifests.sidecar import spoken_words
from haywright.questions import values
from haywright.questions.matching import mentions, places
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import Release
from haywright.validators.turns.phrases import PhraseFinder, find_phrases

_LAST_CHOICE = re.compile(r"[\w,] or (?:(?:the|an?|my|in|at|on|with|to|from|for) ){0,2}$", re.I)
_EARLIER_CHOICE = re.compile(r"(?: \w+){0,3}(?:, [^,?.]{1,40})*,? or (?!not\b|so\b|some|what|was\b|did\b|is\b)\w", re.I)
_LETTERED_CHOICE = re.compile(r"(?:^|\s)\(?[A-H][.)] (?:the |an? )?$")


def gives_answer_away(question: str, answer: str, form: str) -> bool:
    """Whether a question holds its own answer in any notation, other than once among the choices that it offers."""
    if form != "phrase":
        return form in ("money", "date", "time") and mentions(question, answer, form) > 0
    found = places(question, answer)
    if len(found) != 1:
        return bool(found)
    before, after = question[: found[0][0]], question[found[0][1] :]
    return not (_LAST_CHOICE.search(before) or _LETTERED_CHOICE.search(before) or _EARLIER_CHOICE.match(after))


def answers_in_questions(release: Release) -> Iterator[Finding]:
    tally = Tally("leaks.question", "No question holds its answer")
    for item in release.shortest:
        # The hint is the same for a whole subtype, and its example is no clue.
        hint = planned.format_hint if (planned := release.questions.get(item.id)) else None
        given_away = gives_answer_away(item.question.removesuffix(hint or ""), item.answer, item.form)
        tally.add(f"it says {item.answer!r}" if given_away else None, item.id)
    yield tally.finding()


def secrets(release: Release) -> Iterator[Finding]:
    tally = Tally("leaks.secrets", "No text of a history holds its question's secrets")
    finder = PhraseFinder(secret for question in release.questions.values() for secret in question.secrets)
    held = cache(lambda session: {found.phrase for found in finder.find(session.text)})
    for item in release.items:
        if (question := release.questions.get(item.id)) is None:
            tally.skip()
            continue
        hits = ((s.id, secret) for s in item.sessions for secret in question.secrets if secret in held(s))
        tally.add(next((f"{session} says {secret!r}" for session, secret in hits), None), item.place)
    yield tally.finding()


def names_of_photos(release: Release) -> Iterator[Finding]:
    tally = Tally("leaks.names", "No session names what its photo shows, unless no question rests on it")
    for session in release.sessions:
        shown = [release.pictures.get(file) for file in session.files]
        if None in shown:
            tally.skip()
        elif names := [name for each in shown if each and session.id not in each.free_in for name in each.names]:
            found = find_phrases(session.text, names)
            tally.add(f"it says {found[0].phrase!r}" if found else None, session.id)
    if release.interleaved:
        yield tally.finding()


def stray_values(release: Release) -> Iterator[Finding]:
    """A value that the sidecar does not know of is one that no solver has weighed."""
    if not release.interleaved:
        return
    tally = Tally("leaks.stray_values", "Every sum, date and time in a session was planned")
    imported = set(release.sidecar.imported) if release.sidecar else set()
    planned: dict[str, list[str]] = defaultdict(list)
    for name, placed in release.placed.items():
        planned[name] += [words for each in placed for words in spoken_words(each.fact)]
    for session in release.sessions:
        if release.sidecar is None or session.id in imported:
            tally.skip()
        else:
            stray = values.unplanned(session.text, [*planned[session.id], *release.sidecar.asides.get(session.id, ())])
            tally.add(f"it says {stray[0]!r}" if stray else None, session.id)
    yield tally.finding()


CHECKS = (answers_in_questions, secrets, names_of_photos, stray_values)
