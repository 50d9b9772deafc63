"""Clocks and calendars, where the time or the date is the picture itself."""

import calendar as months
import math
import random
from datetime import date, datetime, time

from PIL import Image, ImageDraw

from haywright.models.figures import Colour
from haywright.ontology.names import MONTHS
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
    UndrawableError,
)

_DIALS = (((250, 249, 245), BLACK), ((244, 236, 214), (48, 34, 24)), ((32, 36, 44), (244, 242, 232)))
_RIMS = ((30, 30, 34), (112, 72, 40), (150, 154, 160), (168, 132, 58), (150, 36, 40), (30, 70, 110))
_DISPLAYS = (
    ((14, 12, 12), (255, 82, 60)),
    ((10, 16, 14), (96, 240, 150)),
    ((176, 190, 168), (26, 32, 28)),
    ((12, 14, 24), (150, 210, 255)),
    ((24, 24, 26), (245, 245, 240)),
)
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_SMOOTH = 2  # Pillow does not anti-alias shapes, so dials are drawn larger and reduced


def _moment(fields: Fields) -> time:
    try:
        return datetime.strptime(fields.get("time", ""), "%H:%M").time()
    except ValueError:
        raise UndrawableError(f"a clock needs the field time as HH:MM, not {fields.get('time')!r}") from None


def analogue_clock(fields: Fields, rng: random.Random) -> tuple[Sheet, Image.Image]:
    """Draw a wall clock with an AM/PM window. Returns the sheet and its outline."""
    moment = _moment(fields)
    (face, ink), rim = rng.choice(_DIALS), rng.choice(_RIMS)
    side, family = 600, rng.choice((*SANS, SLAB, NARROW))
    centre, radius = side / 2, side / 2 - rng.choice((18, 26, 34))
    minute_angle, hour_angle = moment.minute * 6.0, moment.hour % 12 * 30 + moment.minute / 2

    def at(angle: float, reach: float, aside: float = 0, scale: int = _SMOOTH) -> tuple[float, float]:
        sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        x, y = centre + radius * reach * sin + aside * cos, centre - radius * reach * cos + aside * sin
        return x * scale, y * scale

    dial = Sheet(side * _SMOOTH, rim, height=side * _SMOOTH)
    middle = at(0, 0)
    dial.draw.circle(middle, (radius + 6) * _SMOOTH, _mix(rim, BLACK, 0.35))
    dial.draw.circle(middle, radius * _SMOOTH, face)
    for tick in range(60):
        dial.draw.line((*at(tick * 6, 0.91 if tick % 5 else 0.88), *at(tick * 6, 0.97)), ink, 4 if tick % 5 else 12)
    numerals = Pen(family, rng.choice((46, 54)) * _SMOOTH, ink, rng.choice((500, 700)))
    for hour in range(1, 13) if rng.random() < 0.8 else (3, 6, 9, 12):
        dial.put(*at(hour * 30, 0.75), str(hour), numerals, "mm")
    # The window goes where neither hand covers it.
    clear = max(
        (180, 0, 90, 270), key=lambda a: min(abs((a - h + 180) % 360 - 180) for h in (minute_angle, hour_angle))
    )
    x, y = at(clear, 0.38)
    dial.draw.rounded_rectangle((x - 84, y - 48, x + 84, y + 48), 14, _mix(face, ink, 0.1))
    dial.put(x, y, "AM" if moment.hour < 12 else "PM", Pen("Inter", 34 * _SMOOTH, ink, 600), "mm")
    taper = rng.choice((0.55, 1.0))
    for angle, reach, half in ((hour_angle, 0.49, 10.0), (minute_angle, 0.86, 5.5)):
        corners = (
            (-0.09, -half),
            (reach - 0.03, -half * taper),
            (reach, 0),
            (reach - 0.03, half * taper),
            (-0.09, half),
        )
        dial.draw.polygon([at(angle, along, aside) for along, aside in corners], ink)
    dial.draw.circle(middle, 15 * _SMOOTH, ink)
    dial.draw.circle(middle, 5 * _SMOOTH, rim)

    sheet = Sheet(side, face, margin=90)
    sheet.image.paste(dial.image.reduce(_SMOOTH))
    sheet.mark("time", (0, 0, side, side))
    sheet.y = side + 44
    _captions(sheet, fields, Pen(family, 36, ink, 500), "time")
    has_plate = sheet.y > side + 44
    sheet.y = sheet.y + 18 if has_plate else side
    sheet.finish(0)
    outline = Image.new("L", (side * _SMOOTH, sheet.image.height * _SMOOTH))
    ImageDraw.Draw(outline).circle(middle, side - 2, 255)
    if has_plate:
        ImageDraw.Draw(outline).rounded_rectangle((140, 2 * side + 52, 2 * side - 140, outline.height - 1), 24, 255)
    return sheet, outline.reduce(_SMOOTH)


def digital_clock(fields: Fields, rng: random.Random) -> Sheet:
    """Draw a bedside or desk clock, in 12-hour form with AM/PM or in 24-hour form."""
    moment = _moment(fields)
    (panel, glow), case = rng.choice(_DISPLAYS), rng.choice((*_RIMS, (232, 230, 224)))
    family = rng.choice((MONO, NARROW, *SANS))
    sheet = Sheet(720, panel, margin=60)
    if rng.random() < 0.6:
        digits, suffix = f"{moment.hour % 12 or 12}:{moment.minute:02}", "AM" if moment.hour < 12 else "PM"
    else:
        digits, suffix = f"{moment:%H:%M}", "24H"
    sheet.put(310, 175, digits, Pen(family, 150, glow, rng.choice((500, 700))), "mm", "time")
    sheet.put(625, 120, suffix, Pen("Inter", 40, glow, 600), "mm", "time")
    sheet.y = 280
    _captions(sheet, fields, Pen(family, 38, glow, 500), "time")
    sheet.finish(64)
    frame = (-14, -14, sheet.width + 13, sheet.image.height + 13)
    sheet.draw.rounded_rectangle(frame, 60, outline=_mix(case, BLACK, 0.4), width=50)
    sheet.draw.rounded_rectangle(frame, 60, outline=case, width=44)
    for button in range(rng.randint(2, 4)):
        sheet.draw.rounded_rectangle((90 + button * 70, 10, 136 + button * 70, 19), 4, _mix(case, GREY, 0.6))
    return sheet


def calendar(fields: Fields, rng: random.Random) -> Sheet:
    """Draw a month's page, with the day ringed in marker pen."""
    try:
        day = date.fromisoformat(fields.get("date", ""))
    except ValueError:
        raise UndrawableError(f"a calendar needs the field date as YYYY-MM-DD, not {fields.get('date')!r}") from None
    accent, family, first = rng.choice(ACCENTS), rng.choice((*SANS, SLAB)), rng.choice((months.MONDAY, months.SUNDAY))
    marker = rng.choice(((222, 30, 40), (20, 90, 230), (232, 40, 140)))
    sheet, cell, filled = Sheet(700, rng.choice((WHITE, (250, 249, 244))), margin=28), 92, rng.random() < 0.6
    if filled:
        sheet.draw.rectangle((0, 0, sheet.width, 132), accent)
    for x in range(40, sheet.width - 20, 31):
        sheet.draw.rounded_rectangle((x, -6, x + 7, 22), 4, (60, 60, 64))
    sheet.y = 44
    heading = Pen(rng.choice((family, NARROW)), 52, WHITE if filled else accent, 700)
    sheet.line(f"{MONTHS[day.month - 1]} {day.year}", heading, rng.choice("lm"), "date")
    for column in range(7):
        sheet.put(28 + cell * (column + 0.5), 164, _WEEKDAYS[(first + column) % 7], Pen(family, 24, GREY, 600), "mm")
    weeks, boxed, height = months.Calendar(first).monthdayscalendar(day.year, day.month), rng.random() < 0.5, 80
    for row, week in enumerate(weeks):
        for column, number in enumerate(week):
            left, top = 28 + cell * column, 192 + height * row
            edge = (left, top, left + cell, top + (height if boxed else 0))
            sheet.draw.rectangle(edge, outline=(206, 206, 206))
            if number:
                sheet.put(left + cell / 2, top + height / 2, str(number), Pen(family, 33, BLACK, 500), "mm")
            if number == day.day:
                _ring(sheet, left + cell / 2, top + height / 2, marker, rng)
                sheet.mark("date", (left, top, left + cell, top + height))
    sheet.y = 192 + height * len(weeks) + 24
    _captions(sheet, fields, Pen(SLAB, 32, marker, 500), "date")
    return sheet.finish(24)


def _ring(sheet: Sheet, x: float, y: float, colour: Colour, rng: random.Random) -> None:
    """Circle a day by hand: a little more than one turn, not quite closed."""
    start = rng.uniform(0, math.tau)
    turns = ((start + step / 40 * math.tau, 0.93 + step / 400) for step in range(45))
    points = [(x + 39 * grow * math.cos(angle), y + 33 * grow * math.sin(angle)) for angle, grow in turns]
    sheet.draw.line(points, colour, 5, joint="curve")


def _captions(sheet: Sheet, fields: Fields, pen: Pen, shown: str) -> None:
    for name, value in fields.items():
        if name != shown:
            sheet.line(value if name in ("title", "date") else f"{fields.label(name)}: {value}", pen, "m", name)


def _mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
