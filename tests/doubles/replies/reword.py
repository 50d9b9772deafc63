import re

_OPENERS = ("By the way,", "Oh, and", "So,", "Actually,", "Come to think of it,", "Well,", "Anyway,")


def respond(ask):
    text = re.search(r"^(?:Sentence|Question): (.*)", ask.messages[0][1], re.M)[1]
    if ask.invalid:
        return f"{text} It was 417 in all."
    first = text.split()[0]
    return f"{ask.random.choice(_OPENERS)} {text if re.match(r'I[^a-z]', text) else first.lower() + text[len(first) :]}"
