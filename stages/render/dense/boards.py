"""Draws a whiteboard with sticky notes, a pill box and a seating plan."""

import math

from haywright.models.figures import PAINTS
from haywright.questions.pictures.details import EMPTY
from haywright.stages.render import scene
from haywright.stages.render.dense.camera import photo
from haywright.stages.render.dense.canvas import PAPERS, Canvas, Commission, mix, spread
from haywright.stages.render.sheet import ACCENTS, BLACK, HAND, SANS, SERIF, SLAB, WHITE, Drawing, Pen

_NOTES = {
    "yellow": (253, 236, 104),
    "pink": (252, 158, 198),
    "green": (158, 226, 128),
    "blue": (134, 200, 248),
    "orange": (255, 168, 72),
}
_MARKERS = ((26, 50, 150), (30, 30, 36), (22, 100, 66))


def open_whiteboard(job: Commission) -> tuple[Canvas, Pen]:
    """A framed board, smeared by old writing, with its title on it."""
    page = Canvas(896, 672, WHITE, job.printed)
    page.texture((0, 0, 896, 672), scene.noise(job.shot, (14, 9), (448, 336), 236, 252).convert("RGB"))
    page.box((0, 0, 896, 672), None, 10, job.design.choice(((176, 180, 186), (60, 62, 68), (190, 160, 116))), 11)
    pen = Pen(HAND, 26, job.design.choice(_MARKERS))
    title = page.field(36, 50, "title", pen.but(36, weight=700), room=700)
    page.line([(34, 73), (title[2] / 2, 70), (title[2] + 8, 74)], pen.colour, 2.5)
    x = job.shot.uniform(620, 740)
    page.box((x, 652, x + 96, 664), (232, 232, 232), 5, (150, 150, 150))
    page.box((x + 72, 651, x + 104, 665), pen.colour, 5)
    return page, pen


def whiteboard(job: Commission) -> Drawing:
    """Columns of sticky notes."""
    shot, printed = job.shot, job.printed
    page, pen = open_whiteboard(job)
    columns = len(printed.series("column"))
    # More columns mean smaller notes, and more of them in each.
    rows, across, down, size = (9, 59, 24, 18) if columns > 4 else (5, 71, 45, 26)
    xs, ys, slack = spread(20, 876, columns), spread(132, 648, rows), (428 / columns - across) / 2
    for column, x in enumerate(xs):
        page.field(x, 106, f"column_{column}", pen.but(size + 4, weight=700), "m")
        if column:
            page.line([(x - 428 / columns + shot.uniform(-2, 2), y) for y in (90, 270, 460, 640)], pen.colour, 2.5)
    page.line([(x, 128 + shot.uniform(-2, 2)) for x in (28, 300, 600, 868)], pen.colour, 2.5)
    for row, column in printed.grid("note"):
        x, y, skew = (
            xs[column] + shot.uniform(-slack, slack),
            ys[row] + shot.uniform(-1, 2),
            shot.uniform(-1, 1) * down / 13,
        )
        colour = _NOTES[printed[f"swatch_{row}_{column}"]]
        page.shadow((x - across + 3, y - down + 9, x + across + 2, y + down + 4), 3, 0.3)
        corners = [
            (x - across - skew / 2, y - down + skew),
            (x + across - skew / 2, y - down - skew),
            (x + across + skew / 2, y + down - skew),
            (x - across + skew / 2, y + down + skew),
        ]
        page.shape(corners, colour)
        page.shape(
            [*corners[:2], (corners[1][0], corners[1][1] + 12), (corners[0][0], corners[0][1] + 12)], BLACK, 0.04
        )
        page.wrapped(x, y + 1, f"note_{row}_{column}", Pen(HAND, size, (32, 32, 44), 700), 2 * across - 14)
        page.mark(f"swatch_{row}_{column}", x, y, across * 0.85, down * 0.8)
    return photo(page, job, "wall", corner=10)


def pill_box(job: Commission) -> Drawing:
    """An open organiser from above, with a compartment for each day and time."""
    design, shot, printed = job.design, job.shot, job.printed
    body = design.choice(((226, 228, 230), (214, 226, 222), (228, 222, 210), (218, 216, 230)))
    well = design.choice(((84, 88, 94), (70, 72, 76), (98, 100, 102)))
    rows = len(printed.series("row"))
    page = Canvas(920, 150 + 122 * rows, body, printed)
    pen = Pen(design.choice(SANS), 24, design.choice(ACCENTS), 700)
    page.box((3, 3, 917, page.height - 3), None, 32, mix(body, WHITE, 0.6), 4)
    page.box((250, 20, 670, 66), (250, 247, 232), 3, mix(body, BLACK, 0.15))
    page.field(460, 45, "title", Pen(HAND, 28, (30, 40, 110), 700), "m", 400)
    xs = spread(132, 902, 7)
    for column, x in enumerate(xs):
        page.field(x, 100, f"column_{column}", pen, "m")
    for row, y in enumerate(spread(122, page.height - 24, rows)):
        page.field(72, y, f"row_{row}", pen.but(22), "m", 108)
        for column, x in enumerate(xs):
            page.box((x - 51, y - 56, x + 52, y + 58), mix(body, WHITE, 0.6), 14)
            page.box((x - 50, y - 56, x + 50, y + 55), mix(well, BLACK, 0.45), 13)
            page.box((x - 46, y - 49, x + 49, y + 54), well, 12)
            name = f"spots_{row}_{column}"
            page.mark(name, x + 1, y + 2, 43, 46)
            pills = [] if printed[name] == EMPTY else printed[name].split()
            for colour, (u, v) in zip(
                pills, shot.sample([(-1, -1), (1, -1), (-1, 1), (1, 1)], len(pills)), strict=True
            ):
                _pill(
                    page,
                    x + 1 + 21 * u + shot.uniform(-2, 2),
                    y + 2 + 23 * v + shot.uniform(-4, 4),
                    colour,
                    shot.uniform(0, math.pi),
                )
    return photo(page, job, "table", corner=34)


def _pill(page: Canvas, x: float, y: float, colour: str, angle: float) -> None:
    """Red and blue tablets are oblong, and the others round with a score."""
    paint, oblong = PAINTS[colour], colour in ("red", "blue")
    paint = mix(paint, WHITE, 0.12)
    reach, radius = (7, 9.5) if oblong else (0, 14)
    u, v = math.cos(angle), math.sin(angle)
    for shift, fill, shrink in ((2.5, (36, 38, 42), 0), (0, mix(paint, BLACK, 0.16), 0), (-0.8, paint, 1.6)):
        for along in range(-reach, reach + 1):
            page.dot(x + shift + u * along, y + shift + v * along, radius - shrink, fill)
    if oblong:
        page.line([(x - 3 - u * 5, y - 3 - v * 5), (x - 3 + u * 5, y - 3 + v * 5)], mix(paint, WHITE, 0.4), 2)
    else:
        page.line([(x - u * 9, y - v * 9), (x + u * 9, y + v * 9)], mix(paint, BLACK, 0.16), 1.2)


def seating_plan(job: Commission) -> Drawing:
    """Round tables, with each guest's name at their chair."""
    design, printed = job.design, job.printed
    accent, paper = design.choice(ACCENTS), design.choice(PAPERS)
    family = design.choice((SERIF, SLAB, HAND, *SANS))
    tables = len(printed.series("table"))
    across = math.ceil(math.sqrt(tables))
    pen = Pen(family, (16 if across > 2 else 26) + (family == HAND), weight=700 if family == HAND else 500)
    page = Canvas(920, 690, paper, printed)
    page.box((10, 10, 910, 680), None, 0, mix(paper, accent, 0.6), 1.5)
    page.field(460, 48, "title", Pen(design.choice((SERIF, family)), 36, accent, 700), "m", 640)
    leaf = mix(paper, design.choice(((70, 120, 70), accent)), 0.55)
    for side in (-1, 1):
        page.line([(460 + side * 335, 50), (460 + side * 432, 50)], leaf, 1.5)
        for step in range(5):
            x: float = 460 + side * (345 + step * 18)
            for up in (-1, 1):
                page.shape(
                    [(x, 50), (x + side * 3, 50 + up * 9), (x + side * 15, 50 + up * 14), (x + side * 11, 50 + up * 4)],
                    leaf,
                )
    centres = [(x, y) for y in spread(84, 676, math.ceil(tables / across)) for x in spread(14, 906, across)]
    radius, cloth = 22 if across > 2 else 52, mix(paper, accent, design.choice((0.08, 0.18)))
    chairs, beside = radius * 1.28, radius * 1.35 + 4
    for table, (x, y) in enumerate(centres[:tables]):
        page.dot(x, y, radius, cloth, accent, 2)
        page.field(x, y, f"table_{table}", Pen(SLAB, pen.size + 4, accent, 700), "m")
        for seat in range(6):
            u, v = math.sin(seat * math.pi / 3), -math.cos(seat * math.pi / 3)
            name = f"guest_{table}_{seat}"
            page.dot(x + chairs * u, y + chairs * v, radius / 5, mix(paper, accent, 0.55))
            if seat % 3 == 0:
                page.field(x, y + (chairs + pen.size * 1.1) * v, name, pen, "m", 170)
            else:
                room = 446 / across - beside - 2
                page.field(x + math.copysign(beside, u), y + chairs * 1.3 * v, name, pen, "l" if u > 0 else "r", room)
    return photo(page, job, design.choice(("table", "wall")), paper=True)
