"""Proposes one attribute and one event that fit their slots, and one of each that does not."""

import re


def respond(ask):
    if ask.invalid:
        return '{"attributes": ['
    kind = re.search(r"concern (.+?), such as", ask.last)[1]
    attribute = {
        "name": f"pen pal on {kind}",
        "values": "first name",
        "sentences": [f"Of all {kind}, my pen pal VALUE likes ENTITY best."],
        "questions": [f"Which pen pal likes ENTITY best of all {kind}?"],
        "topics": ["writing to pen pals"],
    }
    event = {
        "name": f"club talk on {kind}",
        "did": f"brought up the ENTITY at a club for {kind}",
        "do": f"bring up the ENTITY at a club for {kind}",
        "topics": ["joining a club"],
    }
    return {
        "attributes": [attribute, {**attribute, "name": "no slot", "sentences": ["It was lovely."]}],
        "events": [event, {**event, "name": "own number", "did": "saw ENTITY 3 times", "do": "see ENTITY 3 times"}],
    }
