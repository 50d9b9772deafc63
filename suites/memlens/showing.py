"""Puts photos and drawn pictures into chats, and records what they show."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product

from haywright.manifests.documents import DocumentField, DocumentSpec
from haywright.manifests.plans import Fact, Slot
from haywright.ontology.arcs import ANY_PHOTO, DrawnPicture, Series
from haywright.questions.gallery import Cast, Pictured
from haywright.questions.ledger import DETAILS
from haywright.questions.pictures import KINDS, Detail, PlannedPicture, Theme, fits, plan_picture
from haywright.questions.wording import currency_sign, price
from haywright.suites.memlens.telling import PlannedChat, Telling
from haywright.suites.memlens.world import Unfit

TEMPLATES = {
    "receipt": "a receipt",
    "ticket": "a ticket",
    "clock": "a clock",
    "calendar": "a calendar page with one day ringed",
    "app_screen": "a screenshot of an app",
    "chat_screen": "a screenshot of a message",
}
"""The simple documents, which print only the fields that they are given."""


class NoPhotos(Unfit):
    """Too few entities fit a series."""


@dataclass(frozen=True)
class Shown:
    """A dense picture in a chat."""

    picture: PlannedPicture
    script: PlannedChat
    turn: int
    slot: Slot
    me: str

    def details(self, sort: str) -> dict[str, Detail]:
        """By key, those of one sort that are worth asking. A history need not give the person's own name."""
        return {
            detail.key: detail for detail in self.picture.details if detail.sort == sort and self.me not in detail.named
        }

    def find(self, key: str) -> Detail | None:
        """One detail, whether or not it is worth asking by itself."""
        try:
            return self.picture.detail(key)
        except KeyError:
            return None

    def record(self, telling: Telling, subject: str, series: str, detail: Detail) -> Fact:
        """Enter one of its details in the ledger."""
        unit = telling.world.profile.currency if detail.form == "money" else None
        fields = {"carrier": "document", "field": detail.key, "slot_id": self.slot.id, "surface": detail.answer}
        return self.script.fact(self.turn, subject, series + DETAILS, detail.value, detail.form, unit=unit, **fields)


def cast_for(telling: Telling, series: Series, size: int, fewest: int, photos: int = 1) -> Cast:
    """Rival entities that the arc's own words do not name, and that the life has not shown if that can be helped."""
    kinds = tuple(kind for kind in series.photos if kind != ANY_PHOTO)
    # Beside named kinds, `any` is what to fall back on.
    choices = [kinds, ()] if kinds and ANY_PHOTO in series.photos else [kinds]
    gallery, world = telling.gallery, telling.world
    named = gallery.named_in(f"{telling.arc.words} {world.summary()}")
    tries = [(named | telling.shown, photos), *([(named, photos), (named, 1)] if telling.may_repeat else [])]
    for (avoid, each), wanted in product(tries, choices):
        cast = gallery.cast(
            wanted, size, fewest, each, world.number, telling.rng, avoid, across_split=telling.may_repeat
        )
        if cast:
            telling.shown.update(member.name for member in cast.members)
            return cast
    raise NoPhotos(f"{fewest} entities with kept photos" + (f" among {', '.join(kinds[:3])}" if choices[-1] else ""))


def show_photo(
    telling: Telling, script: PlannedChat, turn: int, cast: Cast, entity: Pictured, subject: str, predicate: str
) -> Fact:
    """Share a photo, which alone says which entity is meant."""
    taken = [slot.sha256 for other in telling.scripts for slot in other.slots if slot.sha256]
    slot = script.show(
        turn,
        entity=entity.name,
        category=cast.category,
        sha256=telling.gallery.photo(entity, telling.world.number, taken),
        shown_as=f"a photo of {'an' if cast.noun[0] in 'aeiou' else 'a'} {cast.noun}" if cast.category else "a photo",
    )
    said = next((text for text in script.turns[turn].sentences if entity.label.casefold() in text.casefold()), "")
    fields = {"carrier": "photo", "entity": entity.name, "slot_id": slot.id, "sentence": said}
    return script.fact(turn, subject, predicate, entity.label, "entity", **fields)


def is_dense(telling: Telling, document: DrawnPicture) -> bool:
    """Whether it is a kind with details of its own, and not a template."""
    return document.kind in KINDS or document.kind in telling.rules.picture_kinds


def lay_out(telling: Telling, document: DrawnPicture, identity: str, day: date, name: str = "") -> PlannedPicture:
    """Plan a dense picture. One `identity` always has the same design."""
    rules, world = telling.rules, telling.world
    if not fits(rules.image_tokens):
        raise Unfit("larger pictures. Raise tokens.image_tokens")
    currency, amounts = world.profile.currency, document.amounts
    if amounts and document.kind != "chart":
        amounts = float(price(round(amounts[0] * 100), currency)), float(price(round(amounts[1] * 100), currency))
    named = [telling.word(person) for person in document.people]
    strangers = [person for person in world.region.women + world.region.men if person not in world.names.values()]
    theme = Theme(
        identity=f"{world.id}/{telling.arc.name}/{identity}",
        title=telling.word(document.title, name=name),
        day=day,
        currency=currency_sign(currency),
        words=[telling.word(word) for word in document.words],
        people=[*named, *telling.rng.sample(strangers, len(strangers))],
        topic=document.topic,
        amounts=amounts,
        image_tokens=rules.image_tokens,
        streets=world.region.streets,
    )
    return plan_picture(rules.picture_kinds.get(document.kind, document.kind), theme, telling.rng)


def show_picture(telling: Telling, script: PlannedChat, turn: int, picture: PlannedPicture) -> Shown:
    """Share a dense picture."""
    slot = script.show(turn, document=picture.spec, shown_as=picture.shown_as)
    return Shown(picture, script, turn, slot, telling.world.names["me"])


def show_form(
    telling: Telling,
    script: PlannedChat,
    turn: int,
    document: DrawnPicture,
    name: str,
    day: date,
    printed: Mapping[str, str],
) -> Slot:
    """Share a simple document, with these texts by label among its other fields."""
    written = telling.world.spell(day)
    rows = [(label, telling.draw(values, 1, date=written)[0].written) for label, values in document.fields.items()]
    for row in printed.items():
        rows.insert(len(rows) if row[0] == "Total" else telling.rng.randint(0, len(rows)), row)
    title = telling.word(document.title, name=name)
    rows = rows if document.kind == "clock" else [(title_label(document), title), *rows]
    fields = [DocumentField(name=field_name(label), label=label, text=text) for label, text in rows]
    spec = DocumentSpec(template=document.kind, title=title, fields=fields)
    return script.show(turn, document=spec, shown_as=TEMPLATES.get(document.kind, "a document"))


def evenly(details: Sequence[Detail], rng: random.Random) -> Detail:
    """Draw an answer, and then a detail that has it, so that no answer is a good guess."""
    value = rng.choice(sorted({detail.value for detail in details}))
    return rng.choice([detail for detail in details if detail.value == value])


def title_label(document: DrawnPicture) -> str:
    """The label of the field that holds a document's title."""
    return "Merchant" if document.kind == "receipt" else "Title"


def field_name(label: str) -> str:
    """`booking_code` for `Booking code`."""
    return "_".join(label.lower().split())


def naming(detail: Detail) -> dict[str, str]:
    """The placeholders by which an arc's question names a detail."""
    return dict(zip(("item", "other"), (*detail.named, "", ""), strict=False))
