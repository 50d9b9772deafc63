"""Picks one question to show on the dataset card, with the turns that answer it."""

import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

_ITEMS_TRIED = 100
_MOST_TURNS = 3
_TURN_LENGTH = 500


@dataclass(frozen=True)
class Example:
    lines: list[str]  # plain text
    pictures: list[str]  # their paths in the published folder


def pick_example(items: Iterable[dict[str, Any]], included: Mapping[str, str]) -> Example | None:
    """A question that a few turns answer, with pictures if there is one whose pictures are all published.

    `included` gives the path of each released file whose pixels are published.
    """
    fallback = None
    for item in islice(items, _ITEMS_TRIED):
        dated = zip(item["haystack_dates"], item["haystack_sessions"], strict=True)
        evidence = [(day, turn) for day, turns in dated for turn in turns if turn["has_answer"]]
        if not 0 < len(evidence) <= _MOST_TURNS:
            continue
        said = [(f"{day}, {turn['role']}", turn["content"]) for day, turn in evidence]
        said += [(f"{item['question_date']}, question", item["question"]), ("Answer", item["answer"])]
        lines = [line for speaker, text in said for line in _paragraph(speaker, text)]
        shown = [*(image for _, turn in evidence for image in turn["images"]), *item.get("question_images", ())]
        if shown and all(image["file"] in included for image in shown):
            return Example(lines, [included[image["file"]] for image in shown])
        fallback = fallback or Example(lines, [])
    return fallback


def _paragraph(speaker: str, text: str) -> list[str]:
    short = textwrap.shorten(text, _TURN_LENGTH, placeholder=" [...]")
    return textwrap.wrap(f"{speaker}: {short}", 100, subsequent_indent="  ")
