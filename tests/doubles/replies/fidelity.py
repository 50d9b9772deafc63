"""Finds a fact stated when most of its words are in the message."""

import re


def respond(ask):
    if ask.invalid:
        return '{"stated": '
    facts, message = ask.last.partition("Facts:\n")[2].split("\n\nMessage:\n")
    said = set(re.findall(r"\w+", message.lower()))
    for fact in facts.splitlines():
        words = re.findall(r"\w+", fact.lower())
        if sum(word in said for word in words) < 0.7 * len(words):
            return {"stated": False, "problem": f"Missing: {fact}"}
    return {"stated": True}
