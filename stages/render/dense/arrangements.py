"""Draws things in rows: on shelves, in a fridge, and in a raised bed."""

from PIL import ImageOps

from haywright.models.figures import Colour
from haywright.stages.render import scene
from haywright.stages.render.dense.camera import open_app, photo, screenshot
from haywright.stages.render.dense.canvas import Canvas, Commission, mix, spread
from haywright.stages.render.sheet import BLACK, HAND, SANS, WHITE, Box, Drawing, Pen

_WOODS = ((178, 132, 84), (120, 82, 54), (208, 178, 132), (226, 224, 218), (74, 76, 82))
# Middling tones, against which both white and black things stand out.
_BACKS = ((196, 184, 166), (170, 182, 184), (186, 190, 172), (200, 178, 160), (176, 176, 182))
# Food is drawn nearer to its true size than one figure's square allows.
_SIZES = dict.fromkeys(("apple", "lemon", "tomato", "egg", "pear"), 0.72) | dict.fromkeys(
    ("yoghurt", "can", "jam"), 0.85
)


def _grained(page: Canvas, job: Commission, box: Box, colour: Colour, cells: tuple[int, int], depth: float) -> None:
    size = (max(1, round(box[2] - box[0])), max(1, round(box[3] - box[1])))
    page.texture(
        box, ImageOps.colorize(scene.noise(job.design, cells, size, 0, 255), mix(colour, BLACK, depth), colour)
    )


def _stand(page: Canvas, job: Commission, row: int, span: tuple[float, float], floor: float, side: float) -> None:
    """Stand one row's things on a shelf."""
    columns = max(job.printed.grid("thing"))[1] + 1
    slack = max(0.0, (span[1] - span[0]) / columns - side) / 2
    for column, x in enumerate(spread(*span, columns)):
        size = side * job.shot.uniform(0.92, 1) * _SIZES.get(job.printed[f"thing_{row}_{column}"], 1)
        page.figure(f"thing_{row}_{column}", x + job.shot.uniform(-slack, slack), floor - size * 0.48, size)


def _label(page: Canvas, job: Commission, x: float, y: float) -> None:
    """The title, on a strip of tape."""
    pen = Pen(job.design.choice((HAND, *SANS)), 24, weight=700)
    half = min(380, pen.width(job.printed["title"])) / 2 + 14
    page.box((x - half, y - 17, x + half, y + 17), (246, 241, 222), 2, (206, 198, 176))
    page.field(x, y, "title", pen, "m", 380)


def shelf(job: Commission) -> Drawing:
    """A shelving unit, seen from the front."""
    design = job.design
    wood, back = design.choice(_WOODS), design.choice(_BACKS)
    rows = max(job.printed.grid("thing"))[0] + 1
    page = Canvas(900, 680, back, job.printed)
    _grained(page, job, (0, 0, 900, 680), back, design.choice(((160, 4), (200, 200))), 0.07)
    crown = 30
    pitch = (662 - crown) / rows
    for row in range(rows):
        top, floor = crown + 18 + row * pitch, crown + (row + 1) * pitch
        page.shadow((0, top - 20, 900, top + 10), 9, 0.4)
        for edge, inward in ((18, 22), (882, -22)):
            page.shape(
                [(edge, top), (edge + inward, top), (edge + inward, floor - 11), (edge, floor)], mix(wood, BLACK, 0.3)
            )
        page.shape([(18, floor), (40, floor - 11), (860, floor - 11), (882, floor)], mix(wood, back, 0.35))
        _stand(page, job, row, (44, 856), floor - 4, min(122, pitch - 26))
    for row in range(rows + 1):
        _grained(page, job, (0, row and crown + row * pitch, 900, crown + row * pitch + 18), wood, (6, 12), 0.2)
    for left in (0, 882):
        _grained(page, job, (left, 0, left + 18, 680), wood, (12, 6), 0.2)
    _label(page, job, design.choice((250, 450, 650)), 25)
    return photo(page, job, "wall")


def fridge(job: Commission) -> Drawing:
    """An open fridge with glass shelves, lit from above."""
    design = job.design
    inside = design.choice(((216, 224, 230), (222, 224, 222), (208, 216, 226)))
    rows = max(job.printed.grid("thing"))[0] + 1
    page = Canvas(700, 900, design.choice(((232, 232, 230), (168, 172, 178), (60, 62, 68))), job.printed)
    page.box((14, 14, 686, 886), (128, 130, 134), 20)
    page.box((22, 22, 678, 878), mix(inside, BLACK, 0.14), 16)
    page.shape([(26, 24), (674, 24), (650, 62), (50, 62)], mix(inside, WHITE, 0.5))
    page.box((50, 62, 650, 860), inside)
    page.box((70, 34, 130, 52), (255, 253, 236), 9, mix(inside, BLACK, 0.1))
    _label(page, job, 350, 43)
    page.dot(590, 43, 11, WHITE, (150, 154, 160), 1.5)
    page.line([(590, 43), (596, 35)], (90, 94, 100), 2)
    trim = design.choice(((238, 240, 242), (176, 182, 190)))
    for row in range(rows):
        floor = 62 + (row + 1) * 780 / rows
        for x in spread(310, 390, 6) if row == 0 else ():
            page.box((x - 2, floor - 132, x + 2, floor - 120), mix(inside, BLACK, 0.2), 2)
        page.shadow((40, floor + 8, 660, floor + 22), 7, 0.16)
        page.shape([(24, floor + 4), (50, floor - 20), (650, floor - 20), (676, floor + 4)], (170, 208, 208), 0.5)
        _stand(page, job, row, (46, 654), floor - 5, 122)
        page.box((22, floor + 2, 678, floor + 14), trim, 3, mix(trim, BLACK, 0.25))
    for y in (70, 790):
        page.box((686, y, 700, y + 44), (110, 112, 116), 3)
    return photo(page, job, "wall", corner=22)


def garden_bed(job: Commission) -> Drawing:
    """A garden planner's view of a raised bed, divided by string into squares."""
    design = job.design
    page = open_app(job, wide=True).canvas
    rows, columns = (last + 1 for last in max(job.printed.grid("thing")))
    _grained(
        page,
        job,
        (0, 76, 896, 672),
        design.choice(((126, 168, 92), (196, 190, 176), (148, 176, 104))),
        (400, 260),
        0.22,
    )
    left, top, right, bottom = 52.0, 116.0, 844.0, 636.0
    page.shadow((left - 14, top - 12, right + 26, bottom + 26), 6, 0.45)
    _grained(
        page,
        job,
        (left, top, right, bottom),
        design.choice(((104, 76, 56), (88, 68, 54), (116, 88, 64))),
        (300, 200),
        0.25,
    )
    wood = design.choice(_WOODS[::2])
    for y in (top - 20, bottom):
        _grained(page, job, (left - 20, y, right + 20, y + 20), wood, (6, 12), 0.22)
    for x in (left - 20, right):
        _grained(page, job, (x, top, x + 20, bottom), wood, (12, 6), 0.28)
    for column in range(1, columns):
        x = left + column * (right - left) / columns
        page.line([(x, top - 8), (x, bottom + 8)], (226, 214, 184), 1.5)
    for row, y in enumerate(spread(top, bottom, rows)):
        if row:
            page.line([(left - 8, y - 65), (right + 8, y - 65)], (226, 214, 184), 1.5)
        for column, x in enumerate(spread(left, right, columns)):
            page.figure(f"thing_{row}_{column}", x, y - 3, 102)
    return screenshot(page)
