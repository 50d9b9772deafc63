"""Draws a floor plan, and a network of coloured lines."""

import random
from itertools import accumulate, pairwise

from haywright.models.figures import PAINTS, Colour
from haywright.questions.pictures.details import EMPTY
from haywright.stages.render.dense.camera import photo, screenshot
from haywright.stages.render.dense.canvas import PAPERS, Canvas, Commission, mix, spread
from haywright.stages.render.sheet import (
    ACCENTS,
    BLACK,
    GREY,
    NARROW,
    SANS,
    SERIF,
    SLAB,
    WHITE,
    Box,
    Drawing,
    Pen,
)

_WALL = (48, 48, 52)
_FLOORS = ((243, 232, 212), (236, 226, 214), (240, 238, 230), (232, 236, 224), (244, 228, 220))
# Furniture as (left, top, right, bottom, corner), measured from a room's outer left corner.
_BED = ((8, 16, 88, 84, 4), (12, 21, 28, 47, 5), (12, 53, 28, 79, 5), (36, 16, 88, 84, 3))
_SOFA = ((14, 18, 112, 54, 7), (24, 28, 62, 54, 3), (64, 28, 102, 54, 3), (40, 64, 88, 84, 8))
_BATH = ((8, 14, 94, 54, 4), (13, 19, 89, 49, 15), (8, 62, 18, 86, 2), (18, 65, 42, 83, 9))
_COUNTER = (
    (6, 12, 128, 44, 0),
    (6, 44, 36, 88, 0),
    (48, 18, 78, 38, 5),
    (90, 16, 101, 27, 6),
    (106, 16, 117, 27, 6),
    (90, 29, 101, 40, 6),
    (106, 29, 117, 40, 6),
)
_TABLE = (*((x, y, x + 20, y + 14, 4) for x in (36, 64, 92) for y in (18, 70)), (28, 29, 120, 73, 8))
_DESK = ((8, 16, 96, 48, 2), (38, 21, 66, 27, 1), (38, 52, 66, 78, 10))
_SHELVES = ((6, 14, 30, 50, 0), (6, 50, 30, 86, 0), (38, 14, 74, 48, 2), (45, 20, 67, 42, 11))
_FURNITURE = {
    **dict.fromkeys(("bedroom", "guest room", "nursery"), _BED),
    **dict.fromkeys(("living room", "lounge", "playroom"), _SOFA),
    "bathroom": _BATH,
    "toilets": tuple(part for x in (14, 54, 94) for part in ((x, 12, x + 26, 22, 2), (x + 4, 22, x + 22, 48, 9))),
    **dict.fromkeys(("dining room", "boardroom"), _TABLE),
    **dict.fromkeys(("study", "reception", "accounts", "sales", "studio", "library", "workshop"), _DESK),
    "kitchen": _COUNTER,
}


def floor_plan(job: Commission) -> Drawing:
    """An agent's drawing: two rows of furnished rooms along a hall, with windows in the outer walls."""
    design, printed = job.design, job.printed
    accent, paper = design.choice(ACCENTS), design.choice(PAPERS)
    pen = Pen(design.choice((*SANS, SERIF)), 25, weight=600)
    page = Canvas(896, 672, paper, printed)
    page.field(40, 40, "title", Pen(design.choice((pen.family, NARROW, SLAB)), 30, accent, 700), room=800)
    top, hall, bottom = 84, (312, 384), 612
    page.box((44, top, 852, bottom), (246, 242, 234))
    tinted = design.random() < 0.7
    for row, (outer, inner) in enumerate(((top, hall[0]), (bottom, hall[1]))):
        columns = [column for r, column in printed.grid("room") if r == row]
        widths = [float(printed[f"size_{row}_{column}"].split()[0]) for column in columns]
        edges = [44 + 808 * width / sum(widths) for width in accumulate(widths, initial=0.0)]
        for column, (left, right) in enumerate(pairwise(edges)):
            floor = design.choice(_FLOORS) if tinted else WHITE
            page.box((left - 2, min(outer, inner) - 2, right + 2, max(outer, inner) + 2), floor, 0, _WALL, 4)
            _furnish(page, (left, outer, right, inner), printed[f"room_{row}_{column}"], floor, design)
            _sockets(page, f"sockets_{row}_{column}", (left + right) / 2 + 18, inner + (13 if row else -13))
            y = (outer + inner) / 2 + (-18 if row else 2)
            page.field((left + right) / 2, y, f"room_{row}_{column}", pen, "m", right - left - 18)
            page.field((left + right) / 2, y + 27, f"size_{row}_{column}", pen.but(21, GREY, 400), "m")
    page.box((38, top - 6, 858, bottom + 6), None, 0, _WALL, 12)
    for row, column in printed.grid("spots"):
        room, name = page.regions[f"room_{row}_{column}"], f"spots_{row}_{column}"
        x, y = (room[0] + room[2]) / 2, (top, bottom)[row]
        windows = 0 if printed[name] == EMPTY else len(printed[name].split())
        for n in range(windows):
            at = x + 50 * (n - (windows - 1) / 2)
            _window(page, (at - 17, y - 7, at + 17, y + 7))
        page.mark(name, x, y, 74, 11)
    door = design.choice((44, 852))
    page.box((door - 7, 326, door + 7, 370), (246, 242, 234))
    page.line([(door, 370), (door + (44 if door < 99 else -44), 370)], _WALL, 2)
    page.arc(door, 370, 44, *((270, 360) if door < 99 else (180, 270)), GREY)
    page.text(448, 348, "hall", pen.but(21, GREY, 400), "m")
    _window(page, (42, 638, 76, 652))
    page.text(86, 645, "window", pen.but(20, GREY, 400))
    _socket(page, 200, 645)
    page.text(216, 645, "socket", pen.but(20, GREY, 400))
    page.text(856, 645, "For illustration only. Not to scale.", pen.but(17, GREY, 400), "r")
    return photo(page, job, "table", paper=True) if job.shot.random() < 0.6 else screenshot(page)


def _window(page: Canvas, box: Box) -> None:
    page.box(box, (96, 176, 244), 0, PAINTS["blue"], 1.5)


def _sockets(page: Canvas, name: str, x: float, y: float) -> None:
    number = 0 if page.printed[name] == EMPTY else len(page.printed[name].split())
    for n in range(number):
        _socket(page, x + 24 * (n - (number - 1) / 2), y)
    page.mark(name, x, y, 59, 10)


def _socket(page: Canvas, x: float, y: float) -> None:
    page.box((x - 7.5, y - 7.5, x + 7.5, y + 7.5), PAINTS["orange"], 3)
    for side in (-2.5, 2.5):
        page.dot(x + side, y, 1.1, WHITE)


def _furnish(page: Canvas, room: Box, name: str, floor: Colour, design: random.Random) -> None:
    """Draw the furniture along the outer wall, and the door to the hall. The room's box runs from outer to inner."""
    left, outer, right, inner = room
    inward, flipped = (1 if inner > outer else -1), design.random() < 0.5
    for x0, y0, x1, y1, corner in _FURNITURE.get(name, _SHELVES):
        xs = sorted(right - x if flipped else left + x for x in (x0, x1))
        ys = sorted(outer + inward * y for y in (y0, y1))
        page.box((xs[0], ys[0], xs[1], ys[1]), mix(floor, WHITE, 0.7), corner, (140, 136, 130), 1.2)
    hinge = left + 7
    page.box((hinge, inner - 3, hinge + 34, inner + 3), floor)
    page.line([(hinge, inner), (hinge, inner - inward * 34)], _WALL, 2)
    page.arc(hinge, inner, 34, *((270, 360) if inward > 0 else (0, 90)), GREY)


def route_map(job: Commission) -> Drawing:
    """Lines that run across a town, and cross each other between stops."""
    design, printed = job.design, job.printed
    lines, length = (last + 1 for last in max(printed.grid("stop")))
    paper, accent = design.choice(PAPERS), design.choice(ACCENTS)
    pen = Pen(design.choice(SANS), 15 if length > 5 else 24, weight=600)
    page = Canvas(920, 690, paper, printed)
    for _ in range(5):
        x, y = design.uniform(0, 800), design.uniform(80, 600)
        page.box(
            (x, y, x + design.uniform(90, 200), y + design.uniform(60, 130)), mix(paper, (120, 190, 110), 0.17), 22
        )
    x, bend = design.uniform(200, 700), design.choice((-150, 150))
    page.line(
        [(x, 60), (x, 250), (x + bend, 400), (x + bend, 520), (x + 2 * bend, 700)], mix(paper, (90, 170, 230), 0.25), 34
    )
    page.box((0, 0, 920, 68), accent)
    page.dot(40, 34, 17, None, WHITE, 5)
    page.field(72, 35, "title", pen.but(32, WHITE, 700), room=820)
    xs, lanes = spread(18, 902, length), spread(84, 690, lines)
    order, orders = list(range(lines)), []
    for _ in xs:
        orders.append(list(order))
        swap = design.randrange(lines - 1)
        order[swap], order[swap + 1] = order[swap + 1], order[swap]
    gap = xs[1] - xs[0]
    places = [[(x, lanes[orders[n].index(line)] + 6) for n, x in enumerate(xs)] for line in range(lines)]
    for line, stops in enumerate(places):
        track = [point for x, y in stops for point in ((x - gap * 0.36, y), (x + gap * 0.36, y))]
        track = [(stops[0][0] - 30, stops[0][1]), *track[1:-1], (stops[-1][0] + 30, stops[-1][1])]
        page.line(track, paper, 15)
        page.line(track, PAINTS[printed[f"swatch_{line}_0"]], 10)
    for line, stops in enumerate(places):
        for n, (x, y) in enumerate(stops):
            page.line([(x - 30, y), (x + 30, y)], PAINTS[printed[f"swatch_{line}_{n}"]], 10)
            page.dot(x, y, 10, WHITE, BLACK, 3)
            page.mark(f"swatch_{line}_{n}", x + 21, y, 7, 2.5)
            # A name goes on the side where its line does not turn away.
            turns = [other[1] - y for other in stops[max(0, n - 1) : n + 2]]
            below = min(turns) < 0 <= -max(turns)
            name, room = f"stop_{line}_{n}", gap - 6
            away = pen.size * 0.7 + 1 + pen.size * 0.6 * _rows(pen, printed[name], room)
            page.wrapped(x, y + away if below else y - away, name, pen, room)
    if design.random() < 0.5:
        page.box((0, 0, 920, 690), None, 8, (120, 124, 130), 7)
        return photo(page, job, "wall", corner=8)
    return photo(page, job, "table", paper=True)


def _rows(pen: Pen, text: str, room: float) -> int:
    return 2 if " " in text and pen.width(text) > room else 1
