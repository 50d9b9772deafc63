"""Agrees with the first look, unless the reply is one of the invalid share."""

from tests.doubles.replies.spot_detail import mean_colour


def respond(ask):
    return {"colour": "" if ask.invalid else mean_colour(ask.images[0])}
