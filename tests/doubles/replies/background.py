import re

from tests.doubles.prose import prose


def respond(ask):
    shown = re.search(r"a photo of: (.*)", ask.last)[1]
    slip = " They paid $417 for it on a trip to Paris." if ask.invalid else ""
    return f"They have been thinking about a photo of {shown} for a while.{slip} {prose(ask.random, 50)}"
