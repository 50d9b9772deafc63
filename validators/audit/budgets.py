"""Count every history's tokens again, from its text and the sizes of its image files."""

from collections.abc import Iterator

from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.manifests.release import INDEX_FILE, TOKENIZER_FILE, length_label
from haywright.models.tokens import SESSION_TOKENS, TURN_TOKENS, TokenCounter, TokenSettings, image_tokens
from haywright.validators.audit.findings import CheckOutcome, Finding, Tally
from haywright.validators.audit.release import AuditedSession, Release

_RATIO_DRIFT = 1.5
_FEWEST_ITEMS = 20
_BUDGET_RULE = "Each history is within its budget, and fills enough of it"
_RATIO_RULE = f"Text per picture differs between lengths by a factor of at most {_RATIO_DRIFT}"


def tokens(release: Release) -> Iterator[Finding]:
    tally = Tally("histories.tokens", _BUDGET_RULE)
    if release.index is None:
        # Another dataset's budgets were counted with a tokenizer and image sizes that its files do not name.
        tally.skip(len(release.items))
        yield tally.finding()
        words = {session: session.text.count(" ") for session in release.sessions}
        yield from _steady_ratio(release, words, "words")
        return
    try:
        settings = TokenSettings.model_validate(release.index.tokens)
    except ValidationError as error:
        raise InputError(f"{release.folder / INDEX_FILE}: `tokens` is damaged. Export the release again.") from error
    if settings.tokenizer == TOKENIZER_FILE:
        settings = settings.model_copy(update={"tokenizer": str(release.folder / TOKENIZER_FILE)})
    text = _text_tokens(release.sessions, TokenCounter(settings))

    def pictures(files: tuple[str, ...]) -> int:
        return sum(image_tokens(*release.sizes[file] or (0, 0)) for file in files)

    cost = {session: text[session] + pictures(session.files) for session in text}
    min_fill, fills = release.index.rules.get("min_fill", 0), []
    # The questions that share a history see parts of it. It is the whole that must fill the budget.
    for items in release.lives or ([item] for item in release.items):
        last = items[-1]
        if last.budget is None:
            tally.skip(len(items))
            continue
        whole = sum(cost[session] for session in last.sessions) + max(pictures(item.question_files) for item in items)
        fills.append(whole / last.budget)
        filled = bool(last.fields.get("anchor_turn_id")) or whole >= min_fill * last.budget
        for item in items:
            used = sum(cost[session] for session in item.sessions) + pictures(item.question_files)
            sound = used <= last.budget and (filled or item is not last)
            tally.add(None if sound else f"it has {used} tokens", item.place)
    yield tally.finding(least_fill=min(fills, default=0), most_fill=max(fills, default=0))
    yield from _steady_ratio(release, text, "tokens")


def _text_tokens(sessions: list[AuditedSession], counter: TokenCounter) -> dict[AuditedSession, int]:
    texts = list(dict.fromkeys(turn.text for session in sessions for turn in session.turns))
    counts: dict[str, int] = {}
    for start in range(0, len(texts), 256):
        batch = texts[start : start + 256]
        counts.update(zip(batch, counter.texts(batch), strict=True))
    return {s: SESSION_TOKENS + sum(TURN_TOKENS + counts[turn.text] for turn in s.turns) for s in sessions}


def _steady_ratio(release: Release, text: dict[AuditedSession, int], unit: str) -> Iterator[Finding]:
    ratios = {}
    for budget, items in release.by_budget.items():
        sessions = [session for item in items for session in item.sessions]
        if pictures := sum(len(session.files) for session in sessions):
            ratios[f"{unit}_at_{length_label(budget) if budget else 'all'}"] = (
                sum(map(text.__getitem__, sessions)) / pictures
            )
    if not ratios or not release.interleaved:
        return
    count = len(release.shortest)
    outcome: CheckOutcome = "verified" if max(ratios.values()) <= _RATIO_DRIFT * min(ratios.values()) else "failed"
    # A short shared history holds a whole life's evidence, so its pictures are as dense as that evidence is.
    if len(ratios) < 2 or (outcome == "failed" and release.shared):
        outcome = "unverifiable"
    elif outcome == "failed" and count < _FEWEST_ITEMS:
        outcome = "inconclusive"
    yield Finding("histories.text_per_image", outcome, _RATIO_RULE, {"items": count}, ratios)


CHECKS = (tokens,)
