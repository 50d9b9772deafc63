"""A script cannot read evidence, so builds with this double leave `evidence_answer` out of `vet.checks`."""


def respond(ask):
    return "" if ask.invalid else {"answer": "I cannot tell."}
