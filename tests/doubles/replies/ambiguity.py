"""Guesses the first option, and is never sure."""

import re


def respond(ask):
    if ask.invalid:
        return "I am not sure."
    firsts = re.findall(r"^\d+\. .* Options: (.*?) \|", ask.last.rpartition("\nQuestions:\n")[2], re.M)
    return {"answers": [{"choice": first, "certain": False} for first in firsts]}
