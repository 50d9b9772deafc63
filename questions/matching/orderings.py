"""Read the order in which a reply puts a question's numbered events."""

import re


def match_ordering(text: str, gold: str) -> bool:
    wanted = re.findall(r"\d+", gold)
    text = re.sub(r"\d{4}[/-]\d\d?[/-]\d\d?|\d\d?:\d\d", "", text)
    if text.count("\n") >= len(wanted) - 1:
        text = re.sub(r"(?m)^\s*\d+[.):] +(?=.*\d)", "", text)
    glue = r"(?:[ ()\[\],;>→<'\"#\n-]|\b(?:and|then|finally|events?|followed by)\b)"
    runs = [re.findall(r"\d+", run) for run in re.findall(rf"(?i)\d+(?:{glue}+\d+)*", text)]
    runs = [list(run[0]) if len(run) == 1 and len(wanted) > 2 else run for run in runs]
    complete = {tuple(run) for run in runs if len(run) >= len(wanted) and set(run) <= set(wanted)}
    if complete:
        return complete == {tuple(wanted)}
    return (re.findall(r"\((\d+)\)", text) or re.findall(r"\b\d+\b", text)) == wanted
