"""Plans pictures that hold more than a caption can: what each shows, and every question that it answers.

Nothing here draws. `render` draws a picture's `spec`, and the audit reads the asked details back from the pixels.
"""

import random
from dataclasses import replace
from datetime import date

from haywright.common.errors import InputError
from haywright.common.validation import suggest
from haywright.ontology.pictures import PictureKind
from haywright.questions.pictures import arrangements, bills, boards, chart, chat, maps, schedules, seats, tables
from haywright.questions.pictures.details import Change, Detail, Printed
from haywright.questions.pictures.kind import Kind, PlannedPicture
from haywright.questions.pictures.theme import Theme

__all__ = [
    "KINDS",
    "LAYOUTS",
    "Change",
    "Detail",
    "Kind",
    "PlannedPicture",
    "Printed",
    "Theme",
    "changed",
    "changes",
    "differences",
    "fits",
    "plan_picture",
]

FEWEST_TOKENS = 256

KINDS = {
    kind.name: kind
    for module in (bills, schedules, chat, maps, seats, arrangements, chart, boards, tables)
    for kind in module.KINDS
}
"""The built-in kinds."""
LAYOUTS = KINDS | {tables.TABLE.name: tables.TABLE}
"""The kind behind each dense `DocumentSpec.template`. A pack's kinds are all tables."""


def fits(image_tokens: int) -> bool:
    """Whether dense pictures can be read when they are released at this size."""
    return image_tokens >= FEWEST_TOKENS


def plan_picture(kind: str | PictureKind, theme: Theme, rng: random.Random) -> PlannedPicture:
    """Lay out a picture of a built-in kind, or of a pack's."""
    if isinstance(kind, str) and kind not in KINDS:
        raise InputError(f"there is no kind of picture called {kind!r}. {suggest(kind, KINDS)}")
    found = KINDS[kind] if isinstance(kind, str) else tables.from_pack(kind)
    if theme.topic and theme.topic not in found.topics:
        raise InputError(f"a {found.name} has no topic {theme.topic!r}; use {', '.join(found.topics)}")
    if not fits(theme.image_tokens):
        raise InputError(f"a {found.name} is too dense to read; raise tokens.image_tokens to {FEWEST_TOKENS} or more")
    theme = replace(theme, topic=theme.topic or next(iter(found.topics)))
    return PlannedPicture(found, theme, Printed({"title": theme.title, **found.lay_out(theme, rng)}, theme.topic))


def changed(picture: PlannedPicture, rng: random.Random, day: date) -> PlannedPicture:
    """The same thing on a later day, when some of it has moved or gone."""
    if picture.of.change is None:
        raise InputError(
            f"a {picture.kind} does not change; these do: {', '.join(k for k in KINDS if KINDS[k].changes)}"
        )
    theme = replace(picture.theme, day=day)
    return PlannedPicture(picture.of, theme, Printed(picture.of.change(picture.printed, theme, rng), theme.topic))


def differences(before: PlannedPicture, after: PlannedPicture) -> list[tuple[Detail, Detail]]:
    """The questions that both pictures answer, and answer differently."""
    later = {detail.key: detail for detail in after.details}
    return [(old, later[old.key]) for old in before.details if old.key in later and later[old.key].value != old.value]


def changes(before: PlannedPicture, after: PlannedPicture) -> list[Change]:
    """The questions on what changed, which neither picture answers alone."""
    return list(before.of.compare(before, after)) if before.of.compare else []
