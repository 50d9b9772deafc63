"""Draws a till receipt, an invoice and a menu."""

from haywright.stages.render.dense.camera import photo
from haywright.stages.render.dense.canvas import PAPERS, Canvas, Commission, mix, spread
from haywright.stages.render.sheet import (
    ACCENTS,
    BLACK,
    GREY,
    HAND,
    MONO,
    NARROW,
    SANS,
    SERIF,
    SLAB,
    WHITE,
    Drawing,
    Pen,
)


def till_receipt(job: Commission) -> Drawing:
    """A till roll, with a line for each item."""
    design, lines = job.design, len(job.printed.series("item"))
    ink = design.choice(((40, 40, 46), (52, 52, 66), (34, 38, 70)))
    size = 27
    pen = Pen(design.choice((MONO, MONO, *SANS)), size, ink, 500)
    page = Canvas(design.choice((610, 650)), 372 + lines * size * 1.26, design.choice(PAPERS), job.printed)
    left, middle, right, dash = 28, page.width / 2, page.width - 28, design.choice((3, 6, 10))
    heading = Pen(design.choice((pen.family, NARROW, SLAB, SERIF)), 38, ink, 700)
    if design.random() < 0.3:
        page.box((left, 18, right, 72), ink, design.choice((0, 10)))
        heading = heading.but(34, WHITE)
    page.field(middle, 45, "title", heading, "m", right - left - 24)
    page.field(middle, 90, "address", pen.but(size - 1), "m")
    page.field(left, 126, "date", pen)
    page.field(right, 126, "time", pen, "r")
    page.dashes(left, right, 150, ink, dash)
    bottom = page.height - 212
    for n, y in enumerate(spread(160, bottom, lines)):
        page.field(left, y, f"quantity_{n}", pen)
        page.text(left + size * 0.95, y, "x", pen.but(size - 4))
        price = page.field(right, y, f"price_{n}", pen, "r")
        item = page.field(left + size * 2.1, y, f"item_{n}", pen, room=price[0] - left - size * 2.1 - 14)
        # Without a leader, a tilted line seems to end in its neighbour's price.
        page.dashes(item[2] + 18, price[0] - 16, y + 7, mix(WHITE, ink, 0.55), 3)
    page.dashes(left, right, bottom + 10, ink, dash)
    page.text(left, bottom + 42, design.choice(("TOTAL", "Total", "TO PAY")), pen.but(32, weight=700))
    page.field(right, bottom + 42, "total", pen.but(32, weight=700), "r")
    served, _ = page.text(left, bottom + 82, design.choice(("Served by", "Cashier:")), pen.but(size - 3))
    page.field(served[2] + 12, bottom + 82, "cashier", pen.but(size - 1))
    page.text(right, bottom + 82, f"Card **{job.shot.randint(1000, 9999)}", pen.but(size - 3), "r")
    x = left + 80
    while x < right - 80:
        bar = job.shot.choice((2, 2, 4, 6))
        page.box((x, bottom + 110, x + bar - 1, bottom + 152), ink)
        x += bar + job.shot.choice((2, 4, 5))
    page.text(
        middle,
        bottom + 178,
        design.choice(("Thank you!", "Please keep this receipt", "See you again soon")),
        pen.but(21),
        "m",
    )
    return photo(page, job, "table", paper=True)


def invoice(job: Commission) -> Drawing:
    """A firm's headed paper, with quantities and unit prices."""
    design, lines = job.design, len(job.printed.series("item"))
    accent, paper = design.choice(ACCENTS), design.choice(PAPERS)
    pen = Pen(design.choice((*SANS, SLAB, SERIF)), 21 if lines > 10 else 24)
    bottom = 248 + max(520, 27 * lines)
    page = Canvas(max(680, 0.7 * (bottom + 132)), bottom + 132, paper, job.printed)
    left, right, banded = 34, page.width - 34, design.random() < 0.5
    if banded:
        page.box((0, 0, page.width, 116), accent)
    else:
        page.box((0, 0, 12, page.height) if design.random() < 0.5 else (0, 0, page.width, 12), accent)
    page.field(
        left,
        50,
        "title",
        Pen(design.choice((pen.family, NARROW)), 36, WHITE if banded else accent, 700),
        room=right - left,
    )
    page.field(left, 90, "address", pen.but(20, WHITE if banded else GREY))
    for x, label, name in ((left, "Reference", "number"), (240, "Issued", "date"), (460, "Due", "due")):
        page.text(x, 146, label.upper(), pen.but(17, GREY, 600))
        page.field(x, 173, name, pen.but(weight=600))
    page.box((left - 8, 208, right + 8, 244), mix(paper, accent, 0.16), design.choice((0, 6)))
    columns = ((right - 294, "Qty", "quantity"), (right - 154, "Each", "rate"), (right, "Amount", "price"))
    page.text(left, 226, "Description", pen.but(19, accent, 700))
    for x, label, _ in columns:
        page.text(x, 226, label, pen.but(19, accent, 700), "r")
    striped, half = design.random() < 0.5, (bottom - 248) / lines / 2
    for n, y in enumerate(spread(248, bottom, lines)):
        if not striped:
            page.line([(left - 8, y + half), (right + 8, y + half)], mix(paper, BLACK, 0.18))
        elif n % 2:
            page.box((left - 8, y - half, right + 8, y + half), mix(paper, accent, 0.06))
        page.field(left, y, f"item_{n}", pen, room=right - 356)
        for x, _, stem in columns:
            page.field(x, y, f"{stem}_{n}", pen, "r", 130)
    page.line([(right - 316, bottom + 12), (right + 8, bottom + 12)], accent, 2.5)
    page.text(right - 306, bottom + 42, "Total", pen.but(27, accent, 700))
    page.field(right, bottom + 42, "total", pen.but(27, accent, 700), "r")
    page.text(
        left,
        bottom + 98,
        design.choice(("All prices include tax.", "Please quote the reference.", "Thank you for your custom.")),
        pen.but(18, GREY),
    )
    return photo(page, job, "table", paper=True)


def menu(job: Commission) -> Drawing:
    """A printed card, or a chalkboard."""
    design, printed = job.design, job.printed
    chalk = design.random() < 0.4
    paper = (
        design.choice(((38, 44, 42), (34, 34, 38), (32, 56, 46)))
        if chalk
        else design.choice((*PAPERS, (247, 238, 216)))
    )
    accent = design.choice(((250, 220, 130), (250, 180, 170), (170, 220, 240))) if chalk else design.choice(ACCENTS)
    dishes = printed.grid("dish")
    longest = max(n for _, n in dishes) + 1
    pen = Pen(
        HAND if chalk else design.choice((SERIF, SLAB, *SANS)),
        (23 if longest > 4 else 27) + 2 * chalk,
        (240, 240, 232) if chalk else BLACK,
    )
    depth = max(224, 32 * longest)
    page = Canvas(900, 232 + 2 * depth, paper, printed)
    if chalk:
        page.box((0, 0, 900, page.height), None, 0, design.choice(((128, 88, 50), (176, 138, 92))), 16)
    else:
        page.box((14, 14, 886, page.height - 14), None, design.choice((0, 14)), accent, design.choice((1, 3)))
    heading = Pen(HAND if chalk else design.choice((SERIF, NARROW, SLAB)), 44, accent, 700)
    page.field(450, 60, "title", heading, "m", 780)
    page.line([(370, 96), (530, 96)], accent, 2)
    for section in range(len(printed.series("section"))):
        left, top = (44, 476)[section % 2], (128, 178 + depth)[section // 2]
        page.field(left, top, f"section_{section}", heading.but(28))
        for n, y in enumerate(spread(top + 22, top + 22 + depth, longest)):
            if (section, n) in dishes:
                price = page.field(left + 380, y, f"price_{section}_{n}", pen.but(weight=700 if chalk else 600), "r")
                dish = page.field(left, y, f"dish_{section}_{n}", pen, room=price[0] - left - 16)
                page.dashes(dish[2] + 14, price[0] - 12, y + 7, mix(paper, pen.colour, 0.4), 2)
    return photo(page, job, "wall" if chalk else "table", paper=not chalk)
