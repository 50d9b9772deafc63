"""Draws screenshots: a group chat, a seat map and a bar chart."""

from haywright.models.figures import PAINTS
from haywright.questions.pictures.chart import GRIDLINES
from haywright.questions.pictures.seats import TAKEN
from haywright.stages.render.dense.camera import App, open_app, screenshot
from haywright.stages.render.dense.canvas import Commission, mix, spread
from haywright.stages.render.sheet import ACCENTS, BLACK, WHITE, Drawing


def group_chat(job: Commission) -> Drawing:
    """Messages from several people, each with a name and a time."""
    app, senders = open_app(job, wide=False), job.printed.series("sender")
    page, pen = app.canvas, app.pen.but(17 if len(senders) > 8 else 27)
    tints = job.design.sample(ACCENTS, len(ACCENTS))
    corner, half = job.design.choice((8, 18)), 372 / len(senders) - pen.size / 9
    for n, y in enumerate(spread(84, 828, len(senders))):
        tint = tints[sorted(set(senders)).index(senders[n]) % len(tints)]
        page.dot(38, y + half - 21, min(20, half - 3), mix(tint, WHITE, 0.25))
        page.text(38, y + half - 21, senders[n][:1], pen.but(min(20, pen.size), WHITE, 600), "m")
        right = 100 + min(550, max(250, pen.width(job.printed[f"message_{n}"])) + 10)
        page.box((68, y - half, right, y + half), app.card, corner)
        small = pen.but(pen.size - 3, tint if app.card == WHITE else mix(tint, WHITE, 0.55), 700)
        page.field(84, y - pen.size * 0.6, f"sender_{n}", small)
        page.field(right - 14, y - pen.size * 0.6, f"sent_{n}", small.but(colour=app.faint, weight=400), "r")
        page.field(84, y + pen.size * 0.56, f"message_{n}", pen, room=550)
    page.box((18, 836, 590, 882), app.card, 23)
    page.text(40, 859, "Message", pen.but(21, app.faint))
    page.dot(626, 859, 23, app.accent)
    page.shape([(617, 848), (639, 859), (617, 870)], WHITE)
    return screenshot(page)


def seat_map(job: Commission) -> Drawing:
    """A booking page, on which free seats are coloured and sold ones grey."""
    printed = job.printed
    cabin = printed.topic in ("plane", "train")
    rows, columns = len(printed.series("row")), len(printed.series("column"))
    app = open_app(job, wide=not cabin, may_be_dark=False)
    page, pen = app.canvas, app.pen.but(17 if rows > 12 else 23, weight=600)
    middle, bottom = page.width / 2, page.height - 78
    if cabin:
        reach = 44 * columns + 30
        if printed.topic == "plane":
            for side in (-1, 1):
                page.shape(
                    [(middle, 300), (middle + side * 340, 470), (middle + side * 340, 600), (middle, 540)], app.rule
                )
        page.box(
            (middle - reach, 88, middle + reach, bottom + 8),
            app.card,
            56 if printed.topic == "plane" else 22,
            app.faint,
            2,
        )
        xs, ys, heads = spread(middle - reach + 56, middle + reach - 56, columns), spread(146, bottom - 14, rows), 124
    else:
        page.box((14, 88, 882, bottom + 6), app.card, 14)
        page.shape([(230, 98), (666, 98), (640, 128), (256, 128)], app.rule)
        page.text(middle, 113, "SCREEN" if printed.topic == "cinema" else "STAGE", pen.but(18, app.faint), "m")
        xs, ys, heads = spread(92, 804, columns), spread(170, bottom, rows), 152
    xs = [x + (28 if cabin else 16) * (1 if x > middle else -1) for x in xs]
    half = min(xs[1] - xs[0], ys[1] - ys[0]) * 0.39
    for column, x in enumerate(xs):
        page.field(x, heads, f"column_{column}", pen.but(colour=app.faint), "m")
    for row, y in enumerate(ys):
        page.field(middle if cabin else 46, y, f"row_{row}", pen, "m")
        if not cabin:
            page.text(850, y, printed[f"row_{row}"], pen, "m")
        for column, x in enumerate(xs):
            name = f"swatch_{row}_{column}"
            _seat(app, x, y, half, printed[name])
            page.mark(name, x, y - half * 0.2, half * 0.5)
    free = next((colour for colour in printed.grid("swatch").values() if colour != TAKEN), "green")
    for x, colour, meaning in ((44, free, "Free"), (170, TAKEN, "Taken")):
        _seat(app, x, page.height - 36, 15, colour)
        page.text(x + 26, page.height - 36, meaning, app.pen)
    page.box(
        (page.width - 210, page.height - 59, page.width - 20, page.height - 13), app.accent, job.design.choice((8, 23))
    )
    page.text(page.width - 115, page.height - 36, "Continue", pen.but(21, WHITE), "m")
    return screenshot(page)


def _seat(app: App, x: float, y: float, half: float, colour: str) -> None:
    paint = mix(PAINTS[colour], WHITE, 0.35 if colour == TAKEN else 0)
    app.canvas.box((x - half * 1.08, y - half * 0.35, x + half * 1.08, y + half), mix(paint, BLACK, 0.2), half * 0.35)
    app.canvas.box((x - half * 0.8, y - half, x + half * 0.8, y + half * 0.62), paint, half * 0.35)


def chart(job: Commission) -> Drawing:
    """A dashboard's bars. No bar has its figure written on it."""
    app, printed = open_app(job, wide=True), job.printed
    page, pen = app.canvas, app.pen
    bars = [int(bar) for bar in printed.series("bar")]
    page.box((14, 90, 882, 660), app.card, 14)
    page.field(36, 122, "measure", pen.but(26, weight=600), room=520)
    monthly = not printed["column_0"].isdigit()
    for at, tab in zip((650, 735, 820), ("Week", "Days", "Year"), strict=True):
        chosen = tab == ("Year" if monthly else "Days")
        page.box((at - 39, 105, at + 39, 139), app.accent if chosen else app.rule, 17)
        page.text(at, 122, tab, pen.but(18, WHITE if chosen else app.faint), "m")
    top, base, left, right = 172, 612, 92, 812
    small = pen.but(19 if len(bars) > 14 else 22, app.faint, 500)
    for tick in range(GRIDLINES + 1):
        y = top + (base - top) * tick / GRIDLINES
        page.line([(left, y), (right, y)], mix(app.rule, app.faint, 0.25 if tick % 2 else 0.6), 1)
        page.field(left - 8, y, f"tick_{tick}", small, "r", 66)
        page.text(right + 8, y, printed[f"tick_{tick}"], small, room=58)
    paint = PAINTS[job.design.choice(("blue", "green", "orange", "purple", "red"))]
    half, corner = 360 / len(bars) * job.design.choice((0.6, 0.72)), job.design.choice((0, 4))
    for n, x in enumerate(spread(left, right, len(bars))):
        page.box((x - half, base - (base - top) * bars[n] / GRIDLINES, x + half, base), paint, corner)
        page.mark(f"bar_{n}", x, (top + base) / 2, half / 2, (base - top) / 2)
        page.field(x, base + 22, f"column_{n}", small, "m")
    return screenshot(page)
