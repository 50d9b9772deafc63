"""Finds a claim about the user's life wherever a person is said to have sent something."""


def respond(ask):
    return "No idea." if ask.invalid else {"tells_of_life": " came from " in ask.last}
