"""Answers as small models do: with a preamble, a list and a made-up price."""

from tests.doubles.prose import sentence


def respond(ask):
    if ask.invalid:
        return "Sure!"
    if "Write one short question" in ask.last:
        return f'A question might be: "How do I handle the {sentence(ask.random).partition(" the ")[2][:-1]}?"'
    tips = [f"{number}. **Tip**: {sentence(ask.random)}" for number in range(1, 9)]
    return "\n".join(["Some tips:", "It costs about $20.", *tips])
