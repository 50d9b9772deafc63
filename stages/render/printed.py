"""Things printed on paper: receipts, tickets, and the layouts that a pack defines."""

import random

from haywright.ontology.records import PLACEHOLDER, Template
from haywright.stages.render.screens import open_screen
from haywright.stages.render.sheet import (
    ACCENTS,
    BLACK,
    GREY,
    MONO,
    NARROW,
    SANS,
    SLAB,
    WHITE,
    Fields,
    Pen,
    Sheet,
    numbered,
)

_PAPERS = ((252, 252, 250), (248, 246, 238), (250, 247, 232), (243, 245, 247))
_CARDS = (*_PAPERS, (252, 240, 205), (226, 238, 248), (250, 230, 226), (228, 242, 228))
_STREETS = ("Mill Lane", "Station Road", "Harbour Street", "Park Avenue", "Market Square", "Elm Street", "Canal Walk")
_FAREWELLS = ("Thank you!", "Please keep this receipt", "See you again soon", "Customer copy", "Have a good day")
_SMALL_PRINT = ("Keep for inspection", "Not transferable", "Void if detached", "Show at the entrance", "No refunds")
_PAYMENTS = ("Prices include tax", "Paid by card", "Contactless payment", "Paid in full")


def receipt(fields: Fields, rng: random.Random) -> Sheet:
    """Draw a till roll or a shop's own stationery."""
    thermal = rng.random() < 0.6
    ink = rng.choice(((40, 40, 46), (52, 52, 66), (34, 38, 70))) if thermal else BLACK
    pen = Pen(MONO, 27, ink, 500) if thermal else Pen(rng.choice((*SANS, SLAB)), 28, ink)
    accent = ink if thermal else rng.choice(ACCENTS)
    dash, align = (rng.choice((6, 12)), "m") if thermal else (0, rng.choice("lm"))
    sheet = Sheet(rng.choice((520, 560)) if thermal else 600, rng.choice(_PAPERS))
    if not thermal:
        sheet.draw.rectangle((0, 0, sheet.width, 14), accent)
    if "title" in fields:
        heading = Pen(rng.choice((pen.family, pen.family, NARROW, SLAB)), rng.choice((36, 40)), accent, 700)
        sheet.line(fields["title"], heading, align, "title")
    sheet.line(f"{rng.randint(2, 240)} {rng.choice(_STREETS)}", pen.but(22), align)
    sheet.rule(ink, dash)

    items = numbered(fields, "item")
    prices = {item: price for item in items if (price := item.replace("item", "price")) in fields}
    details = [name for name in fields if name not in ("title", "total", *items, *prices.values())]
    details_first = rng.random() < 0.6
    if details and details_first:
        _rows(sheet, fields, details, pen)
        sheet.rule(ink, dash)
    # A lone item costs the whole total: a net price beside it would be a second answer to "what did I pay?".
    lone_price = fields.get("total", "") if len(items) == 1 else ""
    for item in items:
        price = fields[prices[item]] if item in prices else lone_price
        sheet.row(fields[item], price, pen, prices.get(item), label_field=item)
    if "total" in fields:
        if items:
            sheet.rule(ink, dash)
        sheet.row(rng.choice(("TOTAL", "Total", "Total paid")), fields["total"], pen.but(36, accent, 700), "total")
        if rng.random() < 0.6:
            sheet.line(rng.choice(_PAYMENTS), pen.but(22), align)
    if details and not details_first:
        sheet.rule(ink, dash)
        _rows(sheet, fields, details, pen)
    sheet.y += 20
    small_print = [
        ("Till", f"{rng.randint(1, 12):02}"),
        ("Transaction", f"T{rng.randint(100_000, 999_999)}"),
        ("Terminal", f"****{rng.randint(100, 999)}"),
        ("Status", rng.choice(("APPROVED", "Complete"))),
    ]
    # Short receipts get more small print, as a till pads them; long ones need the room to stay legible.
    while small_print and sheet.y < 560:
        left, right = small_print.pop(rng.randrange(len(small_print)))
        if left.lower() not in fields:
            sheet.row(left, right, pen.but(22))
    sheet.y += 16
    if rng.random() < 0.6:
        sheet.barcode(rng, ink)
    sheet.line(rng.choice(_FAREWELLS), pen.but(23), "m")
    return sheet.finish(40)


def _rows(sheet: Sheet, fields: Fields, names: list[str], pen: Pen) -> None:
    for name in names:
        sheet.row(fields.label(name), fields[name], pen, name)


def ticket(fields: Fields, rng: random.Random) -> Sheet:
    """Draw an admission or travel ticket, upright or with a stub at its side."""
    accent, paper, wide = rng.choice(ACCENTS), rng.choice(_CARDS), rng.random() < 0.55
    family = rng.choice((*SANS, SLAB, MONO))
    sheet = Sheet(800 if wide else 540, paper)
    sheet.right -= 130 if wide else 0
    heading = Pen(rng.choice((family, NARROW)), 42, accent, 700)
    _banner(sheet, fields.get("title", "Ticket"), heading, filled=rng.random() < 0.7, field="title" in fields)

    names = [name for name in fields if name != "title"]
    value = Pen(family, 33, BLACK, 600)
    middle = (sheet.left + sheet.right) / 2
    while names:
        paired = len(names) > 1 and all(value.width(fields[name]) < middle - sheet.left - 30 for name in names[:2])
        spans = [(sheet.left, middle - 20), (middle + 10, sheet.right)] if paired else [(sheet.left, sheet.right)]
        top = bottom = sheet.y
        for span in spans:
            name, sheet.y = names.pop(0), top
            sheet.line(fields.label(name).upper(), Pen(family, 22, GREY, 500), span=span)
            sheet.line(fields[name], value, field=name, span=span)
            bottom = max(bottom, sheet.y)
        sheet.y = bottom + 16
    if not wide:
        sheet.rule(GREY, dash=8, gap=20)
        sheet.barcode(rng, BLACK, 70)
    sheet.line(rng.choice(_SMALL_PRINT), Pen(family, 21, GREY), "l" if wide else "m")
    sheet.finish(at_least=340)
    if wide:
        _stub(sheet, rng, paper)
    return sheet


def _stub(sheet: Sheet, rng: random.Random, paper: tuple[int, int, int]) -> None:
    left, height = sheet.width - 136, sheet.image.height
    sheet.draw.rectangle((left, 0, sheet.width, height), paper)
    for dot in range(6, height, 18):
        sheet.draw.ellipse((left - 3, dot, left + 3, dot + 6), GREY)
    y = 44
    while y < height - 48:
        bar = rng.choice((2, 3, 6))
        sheet.draw.rectangle((left + 32, y, sheet.width - 32, y + bar - 1), BLACK)
        y += bar + rng.choice((2, 4, 5))


def _banner(sheet: Sheet, text: str, pen: Pen, *, filled: bool, field: bool) -> None:
    bottom = 48 + len(pen.wrap(text, sheet.right - sheet.left)) * pen.size * 1.36
    sheet.draw.rectangle((0, 0 if filled else bottom - 5, sheet.width, bottom), pen.colour)
    sheet.y = 24
    sheet.line(text, pen.but(colour=WHITE) if filled else pen, field="title" if field else None)
    sheet.y = bottom + 26


def from_template(template: Template, fields: Fields, rng: random.Random) -> Sheet:
    """Draw a pack's layout. A line whose field is not planned is left out, and an unplaced field gets a row."""
    placed = [line for line in template.lines if set(PLACEHOLDER.findall(line)) <= set(fields)]
    used = {name for line in (template.title, *placed) for name in PLACEHOLDER.findall(line)}

    def fill(text: str) -> str:
        return PLACEHOLDER.sub(lambda match: fields.get(match[1], ""), text).strip()

    def claim(text: str) -> None:
        # Every field in a piece of text shares that text's region.
        box = sheet.regions.pop("title", None)
        for name in PLACEHOLDER.findall(text):
            if box and name in fields:
                regions.setdefault(name, box)

    regions: dict[str, tuple[float, float, float, float]] = {}
    if template.look == "screen":
        sheet, pen, _ = open_screen(fill(template.title), rng, "title")
    else:
        slip = template.look == "slip"
        pen = Pen(MONO, 27, weight=500) if slip else Pen(rng.choice((*SANS, SLAB)), 29)
        width = {"slip": 540, "sheet": 640, "card": 720}[template.look]
        sheet = Sheet(width, rng.choice(_CARDS if template.look == "card" else _PAPERS))
        heading = pen.but(38, BLACK if slip else rng.choice(ACCENTS), 700)
        _banner(sheet, fill(template.title), heading, filled=not slip and rng.random() < 0.5, field=True)
    claim(template.title)
    spacing = rng.choice((8, 14, 20))
    for line in placed:
        left, bar, right = line.partition("|")
        if line == "---":
            sheet.rule(GREY, dash=8 if template.look == "slip" else 0)
        elif bar:
            sheet.row(fill(left), fill(right), pen.but(weight=600), "title", label_pen=pen, label_field="title")
        else:
            sheet.line(fill(line), pen, field="title")
        claim(line)
        sheet.y += spacing
    sheet.regions = regions
    for name in fields:
        if name not in used:
            sheet.row(
                "" if name == "title" else fields.label(name), fields[name], pen.but(weight=600), name, label_pen=pen
            )
            sheet.y += spacing
    return sheet.finish(at_least={"sheet": 760, "screen": 800}.get(template.look, 0))
