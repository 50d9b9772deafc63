"""Draws a timetable, a month's calendar, and tables such as a rota."""

import calendar

from haywright.models.figures import PAINTS
from haywright.stages.render.dense.boards import open_whiteboard
from haywright.stages.render.dense.camera import open_app, photo, screenshot
from haywright.stages.render.dense.canvas import PAPERS, Canvas, Commission, mix, spread
from haywright.stages.render.sheet import ACCENTS, BLACK, GREY, HAND, NARROW, SANS, SERIF, SLAB, WHITE, Drawing, Pen

_INKS = ((28, 44, 130), (30, 30, 36), (160, 30, 40), (20, 96, 60))


def timetable(job: Commission) -> Drawing:
    """A poster in a frame, with a stop in each row and a service in each column."""
    design, printed = job.design, job.printed
    accent, paper = design.choice(ACCENTS), design.choice((*PAPERS, (252, 236, 150)))
    rows, columns = (last + 1 for last in max(printed.grid("time")))
    pen = Pen(design.choice(SANS), 16 if columns > 5 else 27)
    page = Canvas(900, 680, paper, printed)
    page.box((0, 0, 900, 104), accent)
    page.dot(64, 58, 28, WHITE)
    page.box((50, 42, 78, 70), accent, 6)
    page.box((54, 47, 74, 57), WHITE, 2)
    for x in (56.0, 72.0):
        page.dot(x, 64, 2.2, WHITE)
        page.box((x - 3, 69, x + 3, 75), accent, 1)
    page.field(110, 58, "title", Pen(design.choice((pen.family, NARROW)), 38, WHITE, 700), room=750)
    page.text(34, 130, design.choice(("Departures", "Daily service", "Outbound")), pen.but(21, accent, 700))
    ys, half = spread(152, 622, rows), 235 / rows
    for row, y in enumerate(ys):
        if row % 2 == 0:
            page.box((24, y - half, 876, y + half), mix(paper, accent, 0.11))
    page.line([(42, ys[0]), (42, ys[-1])], accent, 5)
    for row, y in enumerate(ys):
        page.dot(42, y, 7, WHITE, accent, 3)
        page.field(60, y, f"row_{row}", pen.but(weight=600), room=196)
        for column, x in enumerate(spread(264, 876, columns)):
            page.field(x, y, f"time_{row}_{column}", pen.but(weight=400 if row else 700), "m")
    for column in range(columns):
        x = 264 + column * 612 / columns
        page.line([(x, 152), (x, 622)], mix(paper, accent, 0.35))
    page.text(
        34,
        644,
        design.choice(("Times may vary on public holidays.", "Please have your ticket ready.")),
        pen.but(17, GREY),
    )
    page.box((0, 0, 900, 680), None, 10, design.choice(((150, 154, 160), (52, 54, 60))), 11)
    return photo(page, job, "wall", corner=10)


def month_calendar(job: Commission) -> Drawing:
    """A wall calendar, filled in by hand with whichever pen was near."""
    design, shot, printed = job.design, job.shot, job.printed
    accent, paper = design.choice(ACCENTS), design.choice(PAPERS)
    pen = Pen(design.choice((*SANS, SLAB, SERIF)), 21, weight=600)
    page = Canvas(920, 690, paper, printed)
    filled = design.random() < 0.5
    if filled:
        page.box((0, 0, 920, 88), accent)
    for x in spread(30, 890, 30):
        page.dot(x, 14, 4, (70, 66, 62))
        page.line([(x - 1, 0), (x, 14)], (170, 172, 176), 3)
    page.field(24, 56, "month", pen.but(38, WHITE if filled else accent, 700))
    page.field(896, 58, "title", pen.but(24, WHITE if filled else GREY), "r", 480)
    days, entries = printed.grid("day"), printed.grid("entry")
    weeks = max(days)[0] + 1
    xs, ys, across, down = spread(12, 908, 7), spread(122, 678, weeks), 64, 278 / weeks
    for column, x in enumerate(xs):
        page.text(x, 106, calendar.day_abbr[column], pen.but(19, accent), "m")
        for row, y in enumerate(ys):
            tint = 0.1 if (row, column) not in days else 0.05 * (column > 4)
            page.box(
                (x - across, y - down, x + across, y + down), mix(paper, accent, tint), 0, mix(paper, BLACK, 0.4), 0.6
            )
    for row, column in days:
        page.field(xs[column] - across + 8, ys[row] - down + 17, f"day_{row}_{column}", pen)
    for row, column in entries:
        x, y, ink = xs[column] + shot.uniform(-1, 1), ys[row // 2] + shot.uniform(-2, 2), shot.choice(_INKS)
        if f"time_{row}_{column}" in printed:
            y += 14 + (down - 14) * (row % 2 - 0.5)
            hand = Pen(HAND, 16, ink, 700)
            time = page.field(x - across + 4, y, f"time_{row}_{column}", hand.but(15))
            page.wrapped(time[2] + 6, y, f"entry_{row}_{column}", hand, x + across - time[2] - 8, "l")
        else:
            page.wrapped(x, y + 14, f"entry_{row}_{column}", Pen(HAND, 25, ink, 700), 116)
    return photo(page, job, "wall", paper=True)


def table(job: Commission) -> Drawing:
    """Rows and columns of words, numbers or colours: on paper, on a whiteboard, or in an app."""
    design, printed = job.design, job.printed
    looks = ("paper", "screen", "whiteboard")
    look = printed.topic if printed.topic in looks else design.choice(looks)
    if look == "screen":
        app = open_app(job, wide=True)
        page, pen, rule = app.canvas, app.pen.but(24), app.rule
        page.box((14, 90, 882, 660), app.card, 14)
    elif look == "whiteboard":
        page, pen = open_whiteboard(job)
        rule = mix(pen.colour, WHITE, 0.4)
    else:
        page, pen, rule = (
            Canvas(896, 672, design.choice(PAPERS), printed),
            Pen(design.choice((*SANS, SLAB, SERIF)), 24),
            GREY,
        )
        page.field(32, 52, "title", pen.but(36, design.choice(ACCENTS), 700), room=830)
        page.dot(448, 14, 8, design.choice(ACCENTS))
    rows, columns, meanings = (len(printed.series(stem)) for stem in ("row", "column", "meaning"))
    bottom = 584 if meanings else 640
    xs, ys = spread(226, 864, columns), spread(142, bottom, rows)
    across, down = 319 / columns, (bottom - 142) / rows / 2
    strong = pen.but(weight=700 if pen.family == HAND else 600)
    corner = design.choice((0, 6, 14)) if look != "paper" else 0
    for column, x in enumerate(xs):
        page.field(x, 118, f"column_{column}", strong, "m", 2 * across - 6)
        page.line([(x - across, 100), (x - across, bottom)], rule)
    for row, y in enumerate(ys):
        page.line([(30, y - down), (864, y - down)], rule)
        page.field(34, y, f"row_{row}", strong, room=184)
        for column, x in enumerate(xs):
            if meanings:
                name = f"swatch_{row}_{column}"
                if look == "whiteboard":
                    x, radius = x + job.shot.uniform(-8, 8), min(down - 4, 21)
                    page.dot(x + 2, y + 2, radius, (170, 172, 176))
                    page.dot(x, y, radius, PAINTS[printed[name]])
                else:
                    page.box(
                        (x - across + 5, y - down + 5, x + across - 5, y + down - 5), PAINTS[printed[name]], corner
                    )
                page.mark(name, x, y, 9)
            else:
                page.field(x, y, f"cell_{row}_{column}", pen, "m", 2 * across - 8)
    page.line([(30, bottom), (864, bottom)], rule)
    for n in range(meanings):
        x = 46 + n * 834 / meanings
        page.box(
            (x - 13, 607, x + 13, 633), PAINTS[printed[f"swatch_{n}"]], 13 if look == "whiteboard" else min(corner, 6)
        )
        page.mark(f"swatch_{n}", x, 620, 7)
        page.wrapped(x + 21, 620, f"meaning_{n}", pen.but(23), 834 / meanings - 42, "l")
    return (
        screenshot(page)
        if look == "screen"
        else photo(page, job, "wall", paper=look == "paper", corner=10 * (look != "paper"))
    )
