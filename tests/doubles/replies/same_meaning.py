"""Finds the meaning kept when no word of the original is lost."""

import re


def respond(ask):
    original, reworded = (
        set(re.findall(r"\w+", line.lower())) for line in re.findall(r"^(?:Original|Reworded): (.*)$", ask.last, re.M)
    )
    lost = sorted(original - reworded)
    return {"same": not lost, "difference": " ".join(lost)}
