"""Follows a turn's directions in scripted prose. An invalid reply breaks one of them."""

import re

from tests.doubles.prose import sentences


def respond(ask):
    directions = ask.last[ask.last.rindex("- Length: ") :]
    least, most = map(int, re.match(r"- Length: (\d+) to (\d+)", directions).groups())
    role = "user" if "Write the person's next message" in ask.last else "assistant"
    planned = re.findall(r"^- (?:Lead in with|Say|Then ask) this, in your own words: (.*)$", directions, re.M)
    for phrase in re.findall(r"^- Keep these words exactly: (.*)$", directions, re.M):
        if phrase.lower() not in " ".join(planned).lower():
            planned.append(f"Keep in mind {phrase}.")
    photos = re.search(r"^- Photos to share: (\d+)", directions, re.M)
    planned += ["[PHOTO]"] * ((int(photos[1]) if photos else 0) - " ".join(planned).count("[PHOTO]"))

    used = len(" ".join(planned).split())
    written = sentences(ask.random, ask.random.randint(least, max(least, most - 20)) - used, role)
    place = ask.random.randint(0, len(written))
    text = " ".join([*written[:place], *planned, *written[place:]])
    if ask.invalid:
        return ask.random.choice(
            [
                "Sure.",
                "",
                f"{text} [PHOTO]",
                f"{text} It came to $987.65 in the end.\nUser: and then",
                f"[END] {text}",
                "<think>Let me plan this turn",
            ]
        )
    return f"{text} [END]" if "End it with [END]" in directions else text
