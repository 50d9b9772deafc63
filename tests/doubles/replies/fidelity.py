"""Finds a fact stated when most of its words are in its message."""

import re


def respond(ask):
    if ask.invalid:
        return '{"stated": '
    messages = dict(re.findall(r"^\[(\d+)\] \w+: (.*)$", ask.last, re.M))
    for number, fact in re.findall(r"^- Message (\d+): (.*)$", ask.last, re.M):
        said, words = set(re.findall(r"\w+", messages[number].lower())), re.findall(r"\w+", fact.lower())
        if sum(word in said for word in words) < 0.7 * len(words):
            return {"stated": False, "message": int(number), "problem": f"Missing: {fact}"}
    return {"stated": True}
