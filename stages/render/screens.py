"""Phone screenshots: an app's detail page, and a chat."""

import random
from dataclasses import dataclass

from haywright.models.figures import Colour
from haywright.stages.render.sheet import (
    ACCENTS,
    BLACK,
    GREY,
    SANS,
    WHITE,
    Fields,
    Pen,
    Sheet,
    numbered,
)

_WIDTH, _HEIGHT = 600, 800


@dataclass(frozen=True)
class AppColours:
    """The colours of one app."""

    accent: Colour
    card: Colour
    faint: Colour


def open_screen(title: str, rng: random.Random, field: str | None) -> tuple[Sheet, Pen, AppColours]:
    """Start a screenshot with its status bar and title bar. The bar shows no time, which would be an unplanned fact."""
    dark = rng.random() < 0.3
    theme = AppColours(rng.choice(ACCENTS), (44, 46, 52) if dark else WHITE, (170, 174, 182) if dark else GREY)
    page = (18, 18, 22) if dark else rng.choice(((241, 242, 246), (238, 234, 226), (233, 239, 245)))
    pen = Pen(rng.choice(SANS), 28, (240, 240, 244) if dark else BLACK)
    bar, ink = (theme.accent, WHITE) if rng.random() < 0.55 else (theme.card, pen.colour)
    sheet = Sheet(_WIDTH, page, margin=44)
    heading, span = pen.but(32, ink, 600), (76, _WIDTH - 64)
    bottom = 80 + len(heading.wrap(title, span[1] - span[0])) * heading.size * 1.36
    draw = sheet.draw
    draw.rectangle((0, 0, _WIDTH, bottom), bar)
    for step in range(rng.randint(2, 4)):
        draw.rounded_rectangle((478 + step * 9, 28 - step * 4, 483 + step * 9, 34), 1, ink)
    draw.rounded_rectangle((528, 16, 566, 34), 5, outline=ink, width=2)
    draw.rounded_rectangle((532, 20, 532 + rng.randint(8, 30), 30), 2, ink)
    draw.rectangle((568, 22, 570, 28), ink)
    draw.line((44, 66, 30, 80, 44, 94), ink, 4, joint="curve")
    for dot in range(3):
        draw.ellipse((562, 65 + dot * 12, 568, 71 + dot * 12), ink)
    sheet.y = 60
    sheet.line(title, heading, rng.choice("lm"), field, span)
    sheet.y = bottom + 36
    return sheet, pen, theme


def app(fields: Fields, rng: random.Random) -> Sheet:
    """Draw an app's page of labelled values, as cards or as a list."""
    sheet, pen, theme = open_screen(fields.get("title", "Details"), rng, "title" if "title" in fields else None)
    as_cards = rng.random() < 0.5
    for name, value in fields.items():
        if name == "title":
            continue
        if as_cards:
            strong, span = pen.but(34, weight=600), (sheet.left + 12, sheet.right)
            height = 46 + 46 * len(strong.wrap(value, span[1] - span[0]))
            sheet.draw.rounded_rectangle((24, sheet.y - 14, _WIDTH - 24, sheet.y + height), 16, theme.card)
            sheet.draw.rounded_rectangle((36, sheet.y + 4, 40, sheet.y + height - 18), 2, theme.accent)
            sheet.line(fields.label(name), pen.but(24, theme.faint), span=span)
            sheet.line(value, strong, field=name, span=span)
            sheet.y += 40
        else:
            sheet.row(fields.label(name), value, pen.but(30, weight=600), name, label_pen=pen.but(colour=theme.faint))
            sheet.rule(theme.faint, gap=20)
    sheet.finish(120, _HEIGHT)
    bottom = sheet.image.height
    sheet.draw.rounded_rectangle((44, bottom - 110, _WIDTH - 44, bottom - 44), rng.choice((10, 33)), theme.accent)
    action = rng.choice(("Done", "Share", "Save", "View details", "Close"))
    sheet.put(_WIDTH / 2, bottom - 77, action, pen.but(colour=WHITE, weight=600), "mm")
    sheet.draw.rounded_rectangle((220, bottom - 18, 380, bottom - 12), 3, theme.faint)
    return sheet


def chat(fields: Fields, rng: random.Random) -> Sheet:
    """Draw a conversation: `message` fields on the left and `reply` fields on the right."""
    sheet, pen, theme = open_screen(fields.get("title", "Messages"), rng, "title" if "title" in fields else None)
    for name in ("date", "time"):
        if name in fields:
            sheet.line(fields[name], pen.but(24, theme.faint), "m", name)
            sheet.y += 20
    spoken = numbered(fields, "message", "reply")
    bubbles: list[tuple[str | None, str, bool]] = [(name, fields[name], name.startswith("reply")) for name in spoken]
    rest = [name for name in fields if name not in ("title", "date", "time", *spoken)]
    bubbles += [(name, f"{fields.label(name)}: {fields[name]}", False) for name in rest]
    if len(bubbles) <= 3:
        opening = rng.choice(("Hey, got a minute?", "Any news?", "Hi! How is it going?", "Did you find out?"))
        bubbles.insert(0, (None, opening, not (bubbles and bubbles[0][2])))
        bubbles.append((None, rng.choice(("Great, thanks!", "Got it", "Perfect", "Noted!")), not bubbles[-1][2]))
    corner = rng.choice((12, 26))
    for field, text, mine in bubbles:
        lines = pen.wrap(text, 420)
        width = max(map(pen.width, lines)) + 1
        left = _WIDTH - 44 - width if mine else 44
        box = (left - 20, sheet.y - 12, left + width + 20, sheet.y + len(lines) * pen.size * 1.36 + 10)
        sheet.draw.rounded_rectangle(
            box, corner, theme.accent if mine else theme.card, corners=(True, True, not mine, mine)
        )
        sheet.line(text, pen.but(colour=WHITE) if mine else pen, field=field, span=(left, left + width))
        sheet.y += 40
    sheet.finish(90, _HEIGHT)
    bottom = sheet.image.height
    sheet.draw.rounded_rectangle((24, bottom - 80, 504, bottom - 24), 28, theme.card)
    sheet.put(50, bottom - 52, "Message", pen.but(25, theme.faint), "lm")
    sheet.draw.ellipse((520, bottom - 80, 576, bottom - 24), theme.accent)
    sheet.draw.polygon((539, bottom - 65, 563, bottom - 52, 539, bottom - 39), WHITE)
    return sheet
