"""Answers from the pixels as `read_photo` does, unless the reply is one of the invalid share."""

import re

from tests.doubles.replies.read_photo import look


def respond(ask):
    colour, number, side = look(ask.images[0])
    known = {"What colour": colour, "How many": str(number), "Is the ": side, "Is there": "no"}
    asked = re.findall(r"^\d+\. (What colour|How many|Is the |Is there)", ask.last, re.MULTILINE)
    return {"answers": ["unsure" if ask.invalid else known[start] for start in asked]}
