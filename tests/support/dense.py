"""Dense pictures for tests."""

import random
from datetime import date

from haywright.ontology.pictures import PictureKind
from haywright.questions.pictures import KINDS, Theme, plan_picture

_SHEET = {
    "noun": "inspection sheet",
    "shown_as": "a weekly inspection sheet",
    "rows": [f"Pump {letter}" for letter in "ABCDEFGHJKLM"],
    "columns": ["Seals", "Bearings", "Oil", "Belts", "Guards"],
    "questions": ["What did {picture} record for the {column} of {row}?"],
}
PACK_KINDS = {
    "readings": PictureKind(name="readings", numbers=(10, 90), look="screen", **_SHEET),
    "statuses": PictureKind(
        name="statuses",
        values=["good", "worn", "replace"],
        as_colours=True,
        count_questions=["How many parts of {row} were marked {value} on {picture}?"],
        **_SHEET,
    ),
}
EVERY_KIND = [*KINDS, *PACK_KINDS]


def picture(kind, seed=0, **theme):
    rng = random.Random(f"{kind}{seed}")
    topics = list(KINDS[kind].topics) if kind in KINDS else [""]
    usual = {"identity": f"{kind}{seed}", "title": "Harbour Road", "day": date(2025, 1 + seed % 12, 14)}
    return plan_picture(PACK_KINDS.get(kind, kind), Theme(**usual | {"topic": topics[seed % len(topics)]} | theme), rng)
