"""Phone screenshots of made-up pages."""

from PIL import Image, ImageDraw, ImageFont, ImageOps

SCREEN = (1080, 2340)
# The tiles of each kind of page, as (left, top, width, height). A picture is cropped to fill its tile.
LAYOUTS = {
    "article": [(48, 700, 984, 656)],
    "feed": [(0, 330, 1080, 1080), (0, 1750, 1080, 1080)],  # the second is half off the screen
    "chat": [(440, 520, 600, 450), (40, 1350, 420, 560)],
    "results": [(24 + 528 * (n % 2), 400 + 520 * (n // 2), 504, 340) for n in range(6)],
    "grid": [(361 * (n % 3), 800 + 361 * (n // 3), 358, 358) for n in range(9)],
    "thumbnails": [(40, 330 + 330 * n, 200, 200) for n in range(5)],
}
_WORDS = "Twelve places to see before the summer is over, and where to eat when you get there. " * 3


def screenshot(pictures, layout, dark=False):
    paper, ink = ("#121212", "#e8e8e8") if dark else ("white", "#202020")
    screen = Image.new("RGB", SCREEN, paper)
    pen, font, tiles = ImageDraw.Draw(screen), ImageFont.load_default(38), LAYOUTS[layout]
    pen.rectangle((0, 0, SCREEN[0], 210), "#2a5bd7")
    pen.text((40, 120), "9:41   travel.example.org", "white", font)
    for line, top in enumerate(range(240, SCREEN[1], 58)):
        beside = [left + width for left, y, width, height in tiles if y - 58 < top < y + height + 12]
        pen.text((max(beside, default=10) + 30, top), _WORDS[line * 7 % 80 :][:52], ink, font)
    for picture, (left, top, width, height) in zip(pictures, tiles, strict=False):
        corners = Image.new("L", (width, height))
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), 0 if layout == "grid" else 18, 255)
        screen.paste(ImageOps.fit(picture, (width, height), Image.Resampling.LANCZOS), (left, top), corners)
        pen.ellipse((left + width - 60, top + 14, left + width - 16, top + 58), "#303030")  # a button over it
    return screen
